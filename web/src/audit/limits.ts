/** The limits on a history that are met before the core sees its bytes. */
import { verifierError } from "../errors.js";

export const MAX_BYTES = 2 ** 30;
export const MAX_FILES = 10_000;
/** Zip files and workbooks inside one another. */
export const MAX_ZIP_DEPTH = 3;
export const MAX_FOLDER_DEPTH = 32;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw verifierError({ code: "history_too_large", max: String(MAX_BYTES) });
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
