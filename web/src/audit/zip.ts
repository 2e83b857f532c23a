/** The files in a zip file, as streams. zip.js reads the format, and the platform inflates. */
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { verifierError } from "../errors.js";
import { takingTurns } from "../workers/turns.js";
import { abandonable } from "../workers/watch.js";
import { decodeText } from "./encoding.js";
import { type Limits, MAX_FILES } from "./limits.js";

/** A file's header, its entry in the directory, and the directory's end. */
const SMALLEST_ZIP_BYTES = 30 + 46 + 22;
const EMPTY_ZIP_BYTES = 22;

export interface ZipMember {
  name: string;
  size: number;
  /**
   * Each piece is valid only until the next.
   * @throws `bad_archive` or `locked_archive`, before it gives a byte
   */
  content(): AsyncGenerator<Uint8Array>;
}

export const damaged = () => verifierError({ code: "bad_archive" });

export function isZip(start: Uint8Array): boolean {
  const mark = String.fromCharCode(...start.subarray(0, 4));
  if (mark === "PK\x05\x06") return start.length >= EMPTY_ZIP_BYTES;
  return mark === "PK\x03\x04" && start.length >= SMALLEST_ZIP_BYTES;
}

/** Frees a piece at once, where the platform can. The collector lets dozens of megabytes pile up. */
function release({ buffer, byteLength }: Uint8Array): void {
  // A larger buffer may hold the next piece too.
  if (byteLength < buffer.byteLength) return;
  (buffer as { transfer?(size: number): unknown }).transfer?.(0);
}

/** zip.js stops at the size that an entry declares, so that size can be trusted as a limit. */
async function* inflate(entry: FileEntry, checkCrc32: boolean): AsyncGenerator<Uint8Array> {
  let fail = (_: unknown) => {};
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (error) => controller.error(error);
    },
  });
  const written = entry.getData(writable, { checkCrc32 });
  written.catch(fail);
  const reader = readable.getReader();
  const giveWay = takingTurns();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      yield next.value;
      release(next.value);
      await giveWay();
    }
    await written;
  } catch {
    throw damaged();
  } finally {
    abandonable(reader.cancel());
  }
}

/** `onRead` is told how many of the zip file's own bytes each step has covered. */
export async function openZip(
  blob: Blob,
  limits: Limits,
  onRead: (bytes: number) => void,
): Promise<ZipMember[]> {
  const { BlobReader, ZipReader } = await import("./zip-library.js");
  const zip = new ZipReader(new BlobReader(blob), {
    useWebWorkers: false,
    // Nothing is written to disk, so no name is unsafe.
    filenameValidation: "tolerant",
    decodeText: (bytes) => decodeText(bytes).text,
  });
  const entries: FileEntry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (!entry.directory && entries.push(entry) > MAX_FILES) break;
    }
  } catch {
    throw damaged();
  }
  limits.addFiles(entries.length);
  limits.addBytes(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));

  async function* content(entry: FileEntry) {
    if (entry.encrypted) throw verifierError({ code: "locked_archive" });
    // A damaged byte could make an honest bet look false, so the checksum is tested first.
    for await (const _ of inflate(entry, true)) limits.signal?.throwIfAborted();
    for await (const piece of inflate(entry, false)) {
      onRead((piece.length * entry.compressedSize) / entry.uncompressedSize);
      yield piece;
    }
  }
  return entries.map((entry) => ({
    name: entry.filename,
    size: entry.uncompressedSize,
    content: () => content(entry),
  }));
}
