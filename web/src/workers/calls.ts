/** What a worker can be asked to do. Where workers are forbidden, the main thread does the same. */
import { Audit, runTask } from "../../wasm/glue.js";

export function createCalls() {
  let audit: Audit | undefined;
  const open = () => {
    if (!audit) throw new Error("No audit is open");
    return audit;
  };
  return {
    runTask,
    startAudit(...options: ConstructorParameters<typeof Audit>) {
      audit = new Audit(...options);
    },
    startFile: (name: string) => open().startFile(name),
    /** Gives the chunk back, to be filled again. */
    push(chunk: Uint8Array, isEncodingGuessed: boolean): [csv: string, chunk: Uint8Array] {
      open().push(chunk, isEncodingGuessed);
      return [open().takeCsv(), chunk];
    },
    endFile(sha256: string) {
      open().endFile(sha256);
      return open().takeCsv();
    },
    step: () => ({ hasMore: open().step(), csv: open().takeCsv() }),
    finishAudit() {
      const finished = open();
      audit = undefined;
      return finished.finish();
    },
    dispose() {
      audit?.free();
      audit = undefined;
    },
  };
}

export type Calls = ReturnType<typeof createCalls>;
export type Message = [name: keyof Calls, ...args: unknown[]];
export type Reply = { value: unknown } | { thrown: unknown };

/** The buffers of the bytes among these values, to move between threads and not copy. */
export function buffersIn(values: unknown[]): ArrayBuffer[] {
  return values.flatMap((value) =>
    value instanceof Uint8Array ? [value.buffer as ArrayBuffer] : [],
  );
}

export function perform(calls: Calls, [name, ...args]: Message): Reply {
  try {
    return { value: (calls[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (thrown) {
    return { thrown };
  }
}
