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

export function isProblem(thrown: unknown): thrown is Problem {
  return (
    typeof thrown === "object" && thrown !== null && !(thrown instanceof Error) && "hints" in thrown
  );
}

export function guarded<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (thrown) {
    throw isProblem(thrown) ? verifierError(thrown) : thrown;
  }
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

/** A call's value, or the bad input that it refused. */
export function attempt<Value>(call: () => Value): { value?: Value; error?: VerifierError } {
  try {
    return { value: call() };
  } catch (error) {
    if (isVerifierError(error)) return { error };
    throw error;
  }
}
