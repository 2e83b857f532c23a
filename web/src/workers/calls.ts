/** What a worker can be asked to do. Where workers are forbidden, the main thread does the same. */
import { Audit, type FinishedAudit, ReadAhead, runTask } from "../../wasm/whole/glue.js";
import { isVerifierError } from "../errors.js";
import { callWasm, WasmObject } from "../instance.js";

export function createCalls() {
  let audit: WasmObject<Audit> | undefined;
  let finished: WasmObject<FinishedAudit> | undefined;
  let readAhead: WasmObject<ReadAhead> | undefined;
  const withReadAhead = (call: (readAhead: ReadAhead) => Uint8Array) => {
    if (!readAhead) throw new Error("No file is open");
    return readAhead.use(call);
  };
  const withAudit = <Result>(call: (audit: Audit) => Result) => {
    if (!audit) throw new Error("No audit is open");
    return audit.use(call);
  };
  const takeCsv = () => withAudit((audit) => audit.takeCsv());
  return {
    runTask: (task: Uint8Array) => callWasm(() => runTask(task)),
    startAudit(...options: ConstructorParameters<typeof Audit>) {
      audit = new WasmObject(() => new Audit(...options));
    },
    startFile: (...file: Parameters<Audit["startFile"]>) =>
      withAudit((audit) => audit.startFile(...file)),
    readAsCase: () => withAudit((audit) => audit.readAsCase()),
    refuseFile: (...problem: Parameters<Audit["refuseFile"]>) =>
      withAudit((audit) => audit.refuseFile(...problem)),
    /** Gives the chunk back, to be filled again. */
    push(chunk: Uint8Array, isLast: boolean): [csv: string, chunk: Uint8Array] {
      withAudit((audit) => audit.push(chunk, isLast));
      return [takeCsv(), chunk];
    },
    startReadAhead(...columns: ConstructorParameters<typeof ReadAhead>) {
      readAhead?.free();
      readAhead = new WasmObject(() => new ReadAhead(...columns));
    },
    readAhead: (chunk: Uint8Array, isLast: boolean): [found: Uint8Array, chunk: Uint8Array] => [
      withReadAhead((file) => file.read(chunk, isLast)),
      chunk,
    ],
    endReadAhead: (...problem: Parameters<ReadAhead["end"]>) =>
      withReadAhead((file) => file.end(...problem)),
    pushFound(found: Uint8Array) {
      withAudit((audit) => audit.pushFound(found));
      return takeCsv();
    },
    endFile(sha256?: string) {
      withAudit((audit) => audit.endFile(sha256));
      return takeCsv();
    },
    step: () => ({ hasMore: withAudit((audit) => audit.step()), csv: takeCsv() }),
    finishAudit() {
      finished = new WasmObject(() => withAudit((audit) => audit.finish()));
      audit = undefined;
      return finished.use((finished) => finished.outline());
    },
    takeCase: () => finished?.use((finished) => finished.takeCase()),
    nextFindings: () => finished?.use((finished) => finished.nextFindings()),
    dispose() {
      audit?.free();
      finished?.free();
      readAhead?.free();
      audit = finished = readAhead = undefined;
    },
  };
}

export type Calls = ReturnType<typeof createCalls>;
export type Message = [name: keyof Calls, ...args: unknown[]];
export type Reply = { value: unknown } | { thrown: unknown };

/** The buffers of the byte arrays among these values, which `postMessage` moves without a copy. */
export function buffersIn(values: unknown[]): ArrayBuffer[] {
  return values.flatMap((value) =>
    value instanceof Uint8Array ? [value.buffer as ArrayBuffer] : [],
  );
}

export function perform(calls: Calls, [name, ...args]: Message): Reply {
  try {
    return { value: (calls[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (thrown) {
    // An `Error` loses its own members between threads, and a plain object keeps them.
    return { thrown: isVerifierError(thrown) ? { ...thrown } : thrown };
  }
}
