/** The limits on a history that are met before the core sees its bytes. */
import { verifierError } from "../errors.js";

export const MAX_BYTES = 2 ** 30;
export const MAX_FILES = 10_000;
/** Zip files and workbooks inside one another. */
export const MAX_ZIP_DEPTH = 3;
export const MAX_FOLDER_DEPTH = 32;
/** A workbook's shared strings are held in memory, and so is what its other lists say. */
export const MAX_STRINGS_BYTES = 2 ** 28;
export const MAX_LIST_BYTES = 2 ** 25;
/** The core reads no longer row. */
const MAX_ROW_LENGTH = 2 ** 20;
/** A real workbook's text is shorter than its XML, unless it repeats long strings. */
const MAX_TEXT_PER_BYTE = 16;
/** Enough for the empty lines above a sheet's last possible row. */
const FREE_TEXT = 2 ** 21;

export function checkSize(bytes: number, max = MAX_BYTES): void {
  if (bytes > max) throw verifierError({ code: "history_too_large", max: String(max) });
}

export function checkRowLength(length: number): void {
  if (length > MAX_ROW_LENGTH)
    throw verifierError({ code: "record_too_large", max: String(MAX_ROW_LENGTH) });
}

export function checkFileCount(files: number): void {
  if (files > MAX_FILES) throw verifierError({ code: "too_many_files", max: String(MAX_FILES) });
}

/** Counts all that one audit unpacks. */
export class Limits {
  readonly signal?: AbortSignal;
  #bytes = 0;
  #files = 0;

  constructor(signal?: AbortSignal) {
    this.signal = signal;
  }

  addBytes(bytes: number): void {
    this.#bytes += bytes;
    checkSize(this.#bytes);
  }

  addFiles(files: number): void {
    this.#files += files;
    checkFileCount(this.#files);
  }
}

/** Counts a workbook's text. A few bytes of a sheet can stand for a long string, or many lines. */
export class TextAllowance {
  #max: number;
  #length = 0;

  constructor(unpackedBytes: number) {
    this.#max = FREE_TEXT + MAX_TEXT_PER_BYTE * unpackedBytes;
  }

  add(length: number): void {
    this.#length += length;
    checkSize(this.#length, this.#max);
  }
}
