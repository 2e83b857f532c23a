/** The files in a zip file, as streams. zip.js reads the format, and the platform inflates. */
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { takingTurns } from "../workers/turns.js";
import { abandonable } from "../workers/watch.js";
import { decodeText } from "./encoding.js";
import { type Limits, MAX_FILES } from "./limits.js";
import { damaged, locked, packedBy } from "./problems.js";

const [STORED, DEFLATED] = [0, 8];
/** The methods in use that we lack, by their number in the zip format. */
const OTHER_METHODS: Record<number, string> = {
  1: "Shrink",
  6: "Implode",
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "zstd",
  95: "xz",
  98: "PPMd",
};

export interface ZipMember {
  name: string;
  size: number;
  /**
   * Each piece is valid only until the next.
   * @throws `bad_archive`, `locked_archive` or `unknown_compression`, before it gives a byte
   */
  content(): AsyncGenerator<Uint8Array>;
}

/**
 * Gives nothing where zip.js's own reading is right: UTF-8 by the flag, or else code page 437. But
 * Windows writes a name in its user's code page, and the letters of other scripts come in runs.
 */
function guessedName(bytes: Uint8Array, encoding: string): string | undefined {
  const hasRun = bytes.some((byte, index) => byte > 127 && (bytes[index + 1] ?? 0) > 127);
  return encoding !== "utf-8" && hasRun ? decodeText(bytes).text : undefined;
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
  const { BlobReader, ERR_ENCRYPTED_CENTRAL_DIRECTORY, ZipReader } = await import(
    "./zip-library.js"
  );
  const zip = new ZipReader(new BlobReader(blob), {
    useWebWorkers: false,
    // Nothing is written to disk, so no name is unsafe.
    filenameValidation: "tolerant",
    decodeText: (bytes, encoding, type) =>
      type === "filename" ? guessedName(bytes, encoding) : "",
  });
  const entries: FileEntry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (!entry.directory && entries.push(entry) > MAX_FILES) break;
    }
  } catch (error) {
    throw (error as Error).message === ERR_ENCRYPTED_CENTRAL_DIRECTORY ? locked() : damaged();
  }
  limits.addFiles(entries.length);
  // Entries that share their bytes would have them read again and again, to unpack nothing.
  if (entries.reduce((sum, entry) => sum + entry.compressedSize, 0) > blob.size) throw damaged();
  limits.addBytes(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));

  async function* content(entry: FileEntry) {
    if (entry.encrypted) throw locked();
    const method = entry.compressionMethod;
    if (method !== STORED && method !== DEFLATED)
      throw packedBy(OTHER_METHODS[method] ?? String(method));
    // A damaged byte could make an honest bet look false, so the checksum is tested first.
    for await (const _ of inflate(entry, true)) limits.signal?.throwIfAborted();
    for await (const piece of inflate(entry, false)) {
      limits.signal?.throwIfAborted();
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
