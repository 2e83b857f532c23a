/**
 * Every call into the wasm goes through here.
 *
 * A panic, a trap or a lack of memory ends a call without Rust's clean-up: its stack is not given
 * back, and its memory may be half written. So the instance is then replaced by a new one.
 */
import { __wbg_reset_state as startNewInstance } from "../wasm/whole/glue.js";
import { explained, isProblem, isVerifierError } from "./errors.js";

/** One instance's state. It has a failure once a call into it has ended abruptly. */
interface Instance {
  failure?: unknown;
}

let current: Instance = {};
/** Calls can nest, since a getter in a request may call the verifier. */
let runningCalls = 0;

function workingInstance(): Instance {
  if (current.failure && runningCalls === 0) {
    try {
      startNewInstance();
      current = {};
    } catch {
      // There may be no memory for one yet. Calls throw the first failure until there is.
    }
  }
  return current;
}

function callInto<Result>(instance: Instance, call: () => Result): Result {
  if (instance.failure) throw instance.failure;
  runningCalls++;
  try {
    return call();
  } catch (thrown) {
    const error = explained(thrown);
    const isBadInput = isProblem(thrown) || isVerifierError(thrown);
    if (!isBadInput) instance.failure = error;
    throw error;
  } finally {
    runningCalls--;
    // At once, so that the broken instance's memory is released, and no finalizer runs in it.
    workingInstance();
  }
}

/** Makes a call to the glue. Bad input and a lack of memory throw a `VerifierError`. */
export function callWasm<Result>(call: () => Result): Result {
  return callInto(workingInstance(), call);
}

/** An object in the wasm's memory. If its instance fails, every later use throws that failure. */
export class WasmObject<Inner extends { free(): void }> {
  #instance = workingInstance();
  #inner: Inner;

  constructor(create: () => Inner) {
    this.#inner = callInto(this.#instance, create);
  }

  get isLost(): boolean {
    return Boolean(this.#instance.failure);
  }

  use<Result>(call: (inner: Inner) => Result): Result {
    return callInto(this.#instance, () => call(this.#inner));
  }

  free(): void {
    if (!this.isLost) this.use((inner) => inner.free());
  }
}
