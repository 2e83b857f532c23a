/** Compiles the wasm module and starts its one instance. */
import init from "../wasm/glue.js";
import { isOutOfMemory, isVerifierError, verifierError } from "./errors.js";
import type { Verifier } from "./types.js";
import { createVerifier } from "./verifier.js";

/** A module that declares one function type, which returns a SIMD vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
const EMPTY_MODULE = SIMD_PROBE.slice(0, 8);

let started: Promise<Verifier> | undefined;

async function compile(
  source: () => Promise<BufferSource | WebAssembly.Module>,
): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    throw verifierError({ code: "wasm_unsupported" });
  }
  try {
    const wasm = await source();
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    // The glue keeps its first module for good, so a wrong one must never reach it.
    if (!WebAssembly.Module.exports(module).some(({ name }) => name === "verify"))
      throw new Error("no export named verify");
    await init({ module_or_path: module });
    return module;
  } catch (cause) {
    if (isVerifierError(cause)) throw cause;
    if (isOutOfMemory(cause)) throw verifierError({ code: "out_of_memory" });
    // If even the empty module is refused, the cause is the site's Content Security Policy.
    const isBlocked = await WebAssembly.instantiate(new Uint8Array(EMPTY_MODULE)).then(
      () => false,
      () => true,
    );
    throw verifierError({ code: isBlocked ? "wasm_blocked" : "wasm_invalid", got: String(cause) });
  }
}

/** Every call gives the same verifier. A failed start may be tried again. */
export function start(source: () => Promise<BufferSource | WebAssembly.Module>): Promise<Verifier> {
  started ??= compile(source).then(createVerifier, (error) => {
    started = undefined;
    throw error;
  });
  return started;
}
