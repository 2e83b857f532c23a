/** What a caller gives an audit, in one shape, with a way to close every stream in it. */
import { wrongType } from "../errors.js";
import type { HistoryFile, HistoryFolder, HistoryInput } from "../types.js";
import { abandonable } from "../workers/watch.js";
import { isBlob } from "./chunks.js";
import { MAX_FOLDER_DEPTH } from "./limits.js";

export type Input = HistoryFile | HistoryFolder;

type Piece = string | Uint8Array;
/** A Node stream, a web stream, an iterator, or anything else that `for await` takes. */
type Stream = AsyncIterable<Piece> &
  Partial<AsyncIterator<Piece>> &
  Partial<Pick<ReadableStream<Piece>, "getReader">> &
  Partial<NodeJS.EventEmitter> & { destroy?(): unknown };

export function isFolder(input: HistoryInput): input is HistoryFolder {
  return Array.isArray((input as HistoryFolder | undefined)?.files);
}

/** A web stream's own iterator would not cancel it while a read is waiting. */
function iteratorOf(stream: Stream): AsyncIterator<Piece> {
  const reader = stream.getReader?.();
  if (!reader) return stream[Symbol.asyncIterator]();
  return {
    next: () => reader.read() as Promise<IteratorResult<Piece>>,
    async return() {
      abandonable(reader.cancel());
      reader.releaseLock();
      return { done: true, value: undefined };
    },
  };
}

/** A stream that can be closed before it is read, and while a read is waiting. */
class ClosableStream implements AsyncIterable<Piece> {
  #stream: Stream;
  #iterator?: AsyncIterator<Piece>;
  #isClosed = false;

  constructor(stream: Stream) {
    this.#stream = stream;
    // Without a listener, a Node stream that fails before it is read would end the process. The
    // error is not lost: reading the stream throws it.
    stream.on?.("error", () => {});
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Piece> {
    try {
      while (!this.#isClosed) {
        this.#iterator ??= iteratorOf(this.#stream);
        const { done, value } = await this.#iterator.next();
        if (done) return;
        yield value;
      }
    } finally {
      abandonable(this.close());
    }
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const stream = this.#stream;
    stream.destroy?.();
    // Any other iterable has opened nothing until it is asked for an iterator.
    await (this.#iterator ?? (stream.getReader ? iteratorOf(stream) : stream)).return?.();
  }
}

export function takeInputs(given: readonly HistoryInput[]) {
  if (!Array.isArray(given)) throw wrongType("files", "array", given);
  const streams: ClosableStream[] = [];

  function take(input: HistoryInput, depth: number): Input {
    if (isFolder(input)) {
      const { name, columns, files } = input;
      const inner = depth > MAX_FOLDER_DEPTH ? [] : files.map((file) => take(file, depth + 1));
      return { name, columns, files: inner };
    }
    const { name, columns, data } = (input ?? {}) as HistoryFile;
    if (data === undefined && isBlob(input)) return { name, columns, data: input };
    if (!(data as Stream | undefined)?.[Symbol.asyncIterator]) return { name, columns, data };
    const stream = new ClosableStream(data as Stream);
    streams.push(stream);
    return { name, columns, data: stream };
  }

  return {
    inputs: given.map((input) => take(input, 0)),
    /** It waits for none, since a stream that has stalled may never answer. */
    closeStreams() {
      for (const stream of streams) abandonable(stream.close());
    },
  };
}
