/** Starts the one verifier of a bundle. */
import init from "../wasm/whole/glue.js";
import { compile, type Source } from "./compile.js";
import type { Verifier } from "./types.js";

let started: Promise<Verifier> | undefined;

/** Every call gives the same verifier. A failed start may be tried again. */
export function start(
  source: Source,
  createVerifier: (module: WebAssembly.Module) => Verifier,
): Promise<Verifier> {
  started ??= compile(source, "verify", init).then(createVerifier, (error) => {
    started = undefined;
    throw error;
  });
  return started;
}
