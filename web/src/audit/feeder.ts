/**
 * Gets files to the one worker that judges their rows, in order.
 *
 * That worker parses the first file itself. Later ones are parsed on other workers meanwhile.
 */
import type { VerifierError } from "../types.js";
import type { Calls } from "../workers/calls.js";
import type { Pool } from "../workers/pool.js";
import type { Runner } from "../workers/runner.js";
import { abandonable } from "../workers/watch.js";
import { flatPairs } from "./options.js";
import type { Source } from "./sources.js";

/** Chunks sent and not yet judged. More would only take memory. */
const CHUNKS_AHEAD = 8;
/** A reader must get a whole file ahead to be of use, and a day's archive has a few megabytes. */
const CHUNKS_FOR_READER = 48;
/** More would only wait for the judge. */
const MAX_READERS = 3;

/** Each call resolves to the rows of CSV that the judge wrote meanwhile. */
type Reply = Promise<string | undefined>;

/** The way in for one file's chunks. */
interface Inlet {
  push(chunk: Uint8Array): void;
  /** With a problem, the rest of the file is refused. */
  end(sha256?: string, problem?: VerifierError): void;
}

export class Feeder {
  readonly judge: Runner;
  #pool: Pool;
  #workers?: number;
  #readers: Runner[] = [];
  #mapping: [columns: string[], given: string[]] = [[], []];
  #isFirstFile = true;
  /** Resolves once every call so far has been sent to the judge. */
  #allSent: Promise<unknown> = Promise.resolve();
  #replies: Reply[] = [];

  constructor(pool: Pool, workers?: number) {
    [this.#pool, this.#workers, this.judge] = [pool, workers, pool.take(workers)];
  }

  start(settings: Parameters<Calls["startAudit"]>): Promise<void> {
    this.#mapping = [settings[2], settings[3]];
    return this.judge.call("startAudit", ...settings);
  }

  async open(source: Source): Promise<Inlet> {
    const { name, container, isCase } = source;
    const columns = flatPairs("columns", source.columns);
    const reader = this.#isFirstFile || isCase ? undefined : this.#freestReader();
    this.#isFirstFile = false;
    const started = this.#send(undefined, () =>
      this.judge.call("startFile", name, container, columns),
    );
    if (isCase) this.#send(undefined, () => this.judge.call("readAsCase"));
    await (reader?.call("startReadAhead", ...this.#mapping, columns) ?? started);
    return reader ? this.#through(reader, source) : this.#direct(source);
  }

  /** The oldest reply, if too many are unanswered. */
  dueReply(): Reply | undefined {
    const room = CHUNKS_AHEAD + CHUNKS_FOR_READER * this.#readers.length;
    return this.#replies.length > room ? this.#replies.shift() : undefined;
  }

  lastReplies(): Reply[] {
    return this.#replies.splice(0);
  }

  /** Wasm memory never shrinks, so a worker that has held a history is not kept. */
  stopReaders(): void {
    for (const reader of this.#readers.splice(0)) reader.stop();
  }

  #freestReader(): Runner | undefined {
    const most = Math.min(this.#pool.size(this.#workers), MAX_READERS);
    if (most < 2) return undefined;
    if (this.#readers.length < most && this.#readers.every(({ load }) => load > 0))
      this.#readers.push(this.#pool.take(this.#workers));
    return this.#readers.sort((a, b) => a.load - b.load)[0];
  }

  /** Makes a call to the judge once its input is ready, and after all calls before it. */
  #send<Input>(input: Input | Promise<Input>, call: (input: Input) => Promise<unknown>): Reply {
    const sent = Promise.all([input, this.#allSent]).then(([ready]) => [call(ready as Input)]);
    const reply = abandonable(sent.then(([answer]) => answer) as Reply);
    this.#allSent = sent;
    this.#replies.push(reply);
    return reply;
  }

  #direct({ spent }: Source): Inlet {
    const { judge } = this;
    const push = (chunk: Uint8Array, isLast = false) =>
      this.#send(chunk, () => judge.call("push", chunk, isLast).then(keepingChunk(spent)));
    const refuse = ({ code, got, max }: VerifierError) =>
      this.#send(undefined, () => judge.call("refuseFile", code, got, max));
    return {
      push,
      end: (sha256, problem) => {
        if (problem) refuse(problem);
        else push(new Uint8Array(), true);
        this.#send(undefined, () => judge.call("endFile", sha256));
      },
    };
  }

  #through(reader: Runner, { spent }: Source): Inlet {
    const pass = (found: Promise<Uint8Array>) =>
      this.#send(found, (rows) => this.judge.call("pushFound", rows));
    const push = (chunk: Uint8Array, isLast = false) =>
      pass(reader.call("readAhead", chunk, isLast).then(keepingChunk(spent)));
    return {
      push,
      end: (sha256, problem) => {
        if (!problem) push(new Uint8Array(), true);
        pass(reader.call("endReadAhead", problem?.code, problem?.got, problem?.max));
        this.#send(undefined, () => this.judge.call("endFile", sha256));
      },
    };
  }
}

/** A worker gives each chunk back beside its answer, to be filled again. */
function keepingChunk(spent: Uint8Array[]) {
  return <Answer>([answer, chunk]: [Answer, Uint8Array]) => {
    spent.push(chunk);
    return answer;
  };
}
