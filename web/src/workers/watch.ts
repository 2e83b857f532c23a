/** Options, cancelling and progress, for any long job. */
import { checkCount, verifierError } from "../errors.js";
import type { JobOptions } from "../types.js";

const PROGRESS_MS = 50;

/** Refuses a misspelt option, which would otherwise change a verdict in silence. */
export function checkOptions(options: JobOptions, ...others: string[]): void {
  const known = ["signal", "onProgress", "workers", ...others];
  const field = Object.keys(options).find((name) => !known.includes(name));
  if (field) throw verifierError({ code: "unknown_field", field, choices: known });
  checkCount("workers", options.workers);
}

/** The promise's value, unless the signal aborts first. */
export function unlessAborted<Value>(
  promise: Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Keeps a promise's rejection from counting as unhandled. After a cancel, nobody awaits it. */
export function abandonable<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}

/** Reports progress a few times a second, and always at the end. */
export function progressReporter({ onProgress, signal }: JobOptions) {
  const start = performance.now();
  let last = Number.NEGATIVE_INFINITY;
  return (measure: () => { done: number; total: number | null }, isLast = false) => {
    const now = performance.now();
    if (!onProgress || (!isLast && now - last < PROGRESS_MS)) return;
    last = now;
    const { done, total } = measure();
    const secondsLeft =
      total === null || done === 0 ? null : ((total - done) / done) * ((now - start) / 1000);
    onProgress({ done, total, secondsLeft });
    signal?.throwIfAborted();
  };
}
