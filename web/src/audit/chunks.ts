/** Any kind of file data, as chunks of bytes. */
import { wrongType } from "../errors.js";
import type { HistoryFile } from "../types.js";
import { abandonable } from "../workers/watch.js";
import { unreadable } from "./problems.js";

/** Small enough that one chunk never holds up a page, large enough that messages are few. */
const CHUNK_BYTES = 1 << 17;
const BLOB_READ_BYTES = 1 << 21;

type Data = HistoryFile["data"];

export function isBlob(data: unknown): data is Blob {
  return typeof (data as Blob | undefined)?.arrayBuffer === "function" && "size" in (data as Blob);
}

/** The size, where it is known beforehand. A string's length stands in for its bytes. */
export function sizeOf(data: Data): number | null {
  if (typeof data === "string") return data.length;
  if (ArrayBuffer.isView(data)) return data.byteLength;
  return isBlob(data) ? data.size : null;
}

/** Reuses one buffer, since new ones would pile up. So a piece is valid only until the next. */
async function* blobPieces(blob: Blob): AsyncGenerator<Uint8Array> {
  let start = 0;
  let reader: ReadableStreamBYOBReader | undefined;
  try {
    reader = blob.stream().getReader({ mode: "byob" });
    let buffer = new ArrayBuffer(Math.min(blob.size, BLOB_READ_BYTES));
    while (start < blob.size) {
      const { value, done } = await reader.read(new Uint8Array(buffer));
      if (done) break;
      [start, buffer] = [start + value.length, value.buffer];
      yield value;
    }
  } catch {
    // Safari has no such reader, and Chromium reports a changed file as a network error. The loop
    // below reads the rest in slices, or fails with the true cause.
  } finally {
    if (reader) abandonable(reader.cancel());
  }
  try {
    for (; start < blob.size; start += BLOB_READ_BYTES)
      yield new Uint8Array(await blob.slice(start, start + BLOB_READ_BYTES).arrayBuffer());
  } catch (cause) {
    throw unreadable(cause);
  }
}

async function* pieces(data: Data): AsyncGenerator<string | Uint8Array> {
  if (typeof data === "string" || ArrayBuffer.isView(data)) {
    yield data;
  } else if (isBlob(data)) {
    yield* blobPieces(data);
  } else if (data?.[Symbol.asyncIterator]) {
    yield* data;
  } else {
    throw wrongType("data", "string, Uint8Array, Blob or async iterable", data);
  }
}

async function* bytes(data: Data): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let highSurrogate = "";
  for await (const piece of pieces(data)) {
    if (typeof piece !== "string") {
      if (!ArrayBuffer.isView(piece)) throw wrongType("data", "string or Uint8Array", piece);
      yield new Uint8Array(piece.buffer, piece.byteOffset, piece.byteLength);
      continue;
    }
    for (let start = 0; start < piece.length; start += CHUNK_BYTES) {
      const text = highSurrogate + piece.slice(start, start + CHUNK_BYTES);
      highSurrogate = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      yield encoder.encode(highSurrogate ? text.slice(0, -1) : text);
    }
  }
  yield encoder.encode(highSurrogate);
}

/**
 * Chunks of one size, however the data came, so that the same bytes are always read alike.
 * A chunk that the caller puts in `spent` is filled again.
 */
export async function* chunks(data: Data, spent: Uint8Array[]): AsyncGenerator<Uint8Array> {
  let chunk: Uint8Array = new Uint8Array(CHUNK_BYTES);
  let filled = 0;
  for await (let rest of bytes(data)) {
    while (rest.length > 0) {
      const part = rest.subarray(0, CHUNK_BYTES - filled);
      chunk.set(part, filled);
      filled += part.length;
      rest = rest.subarray(part.length);
      if (filled < CHUNK_BYTES) continue;
      yield chunk;
      const spare = spent.pop();
      chunk = spare?.length === CHUNK_BYTES ? spare : new Uint8Array(CHUNK_BYTES);
      filled = 0;
    }
  }
  if (filled > 0) yield chunk.subarray(0, filled);
}
