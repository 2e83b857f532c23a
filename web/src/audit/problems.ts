/** The errors that cost one file, and let the audit go on. */
import { isVerifierError, verifierError } from "../errors.js";
import type { VerifierError } from "../types.js";

/** As in `crates/wasm/src/audit.rs`. */
const PROBLEMS_OF_ONE_FILE: VerifierError["code"][] = [
  "archive_too_deep",
  "bad_archive",
  "locked_archive",
  "not_text",
  "record_too_large",
  "unknown_compression",
  "unreadable_file",
];

export function isProblemOfFile(error: unknown): error is VerifierError {
  return isVerifierError(error) && PROBLEMS_OF_ONE_FILE.includes(error.code);
}

export const damaged = () => verifierError({ code: "bad_archive" });
export const locked = () => verifierError({ code: "locked_archive" });
export const notText = () => verifierError({ code: "not_text" });
export const onlyImage = () => verifierError({ code: "not_text", got: "image" });
export const packedBy = (got: string) => verifierError({ code: "unknown_compression", got });
export const tooDeep = (max: number) =>
  verifierError({ code: "archive_too_deep", max: String(max) });

/** Only the cause's code is kept, since its message may hold a path of this machine. */
export function unreadable(cause: unknown): VerifierError {
  const { code, name } = cause as NodeJS.ErrnoException;
  return verifierError({ code: "unreadable_file", got: typeof code === "string" ? code : name });
}

/** The data of a file that cannot be had. Reading it throws `problem`. */
export function failingData(problem: VerifierError): AsyncIterable<Uint8Array> {
  return { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(problem) }) };
}
