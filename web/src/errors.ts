/** Turns what the bindings throw into an `Error` with a message. */
import type { Problem } from "./generated.js";
import { describeError, en } from "./messages/errors.js";
import type { VerifierError } from "./types.js";

export type ErrorDetails = Omit<VerifierError, keyof Error>;

export function verifierError(
  given: Partial<ErrorDetails> & Pick<ErrorDetails, "code">,
): VerifierError {
  const details = {
    field: "",
    got: null,
    min: null,
    max: null,
    choices: [],
    step: null,
    hints: [],
    ...given,
  };
  const message = describeError(en, details);
  const error = new Error(details.field ? `${details.field}: ${message}` : message);
  return Object.assign(error, details, { name: "VerifierError" });
}

export function isVerifierError(error: unknown): error is VerifierError {
  return error instanceof Error && error.name === "VerifierError";
}

/** Whether a round's number is given, and lies above every hash that we know of its chain. */
export function needsLaterHash(error: ErrorDetails | undefined): boolean {
  return error?.code === "missing_field" && error.field === "gameHash" && error.got !== null;
}

/** Whether a field is only empty, with nothing more to say about it. */
export function isOnlyEmpty(error: ErrorDetails | undefined): boolean {
  return error?.code === "missing_field" && !needsLaterHash(error);
}

export function isProblem(thrown: unknown): thrown is Problem {
  return (
    typeof thrown === "object" && thrown !== null && !(thrown instanceof Error) && "hints" in thrown
  );
}

/**
 * Rust aborts when it cannot allocate, and an abort is an `unreachable` trap. No panic ends so,
 * because the panic hook throws first. The other wordings are the JavaScript engines' own.
 */
export function isOutOfMemory(thrown: unknown): boolean {
  const text = String(thrown);
  const isAbort = thrown instanceof WebAssembly.RuntimeError && /unreachable/i.test(text);
  return isAbort || /out of memory|allocation failed|could not allocate/i.test(text);
}

/** What the wasm or a worker threw, as the error that the caller should get. */
export function explained(thrown: unknown): unknown {
  if (isProblem(thrown)) return verifierError(thrown);
  if (isVerifierError(thrown) || !isOutOfMemory(thrown)) return thrown;
  return verifierError({ code: "out_of_memory" });
}

export function wrongType(field: string, expected: string, value: unknown): VerifierError {
  const got = typeof value === "number" ? String(value) : typeof value;
  return verifierError({ code: "wrong_type", field, choices: [expected], got });
}

/** Refuses an option that is given and is not a count. */
export function checkCount(field: string, value: unknown): void {
  if (value !== undefined && !(Number.isSafeInteger(value) && (value as number) >= 0)) {
    throw verifierError({ code: "not_whole_number", field, got: String(value) });
  }
}

/** A call's value, or the `VerifierError` that it threw. */
export function attempt<Value>(call: () => Value): { value?: Value; error?: VerifierError } {
  try {
    return { value: call() };
  } catch (error) {
    if (isVerifierError(error)) return { error };
    throw error;
  }
}
