/** Compiles a wasm module and starts it, or says why this host cannot. */
import { isOutOfMemory, isVerifierError, verifierError } from "./errors.js";

export type Source = () => Promise<BufferSource | WebAssembly.Module>;

/** A module that declares one function type, which returns a SIMD vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
const EMPTY_MODULE = SIMD_PROBE.slice(0, 8);

/** @param wanted an export that only the right module has */
export async function compile(
  source: Source,
  wanted: string,
  init: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>,
): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    throw verifierError({ code: "wasm_unsupported" });
  }
  try {
    const wasm = await source();
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    // The glue keeps its first module for good, so a wrong one must never reach it.
    if (!WebAssembly.Module.exports(module).some(({ name }) => name === wanted))
      throw new Error(`no export named ${wanted}`);
    await init({ module_or_path: module });
    return module;
  } catch (cause) {
    if (isVerifierError(cause)) throw cause;
    if (isOutOfMemory(cause)) throw verifierError({ code: "out_of_memory" });
    // If even the empty module is refused, the host forbids compiling.
    const isBlocked = await WebAssembly.instantiate(new Uint8Array(EMPTY_MODULE)).then(
      () => false,
      () => true,
    );
    throw verifierError({ code: isBlocked ? "wasm_blocked" : "wasm_invalid", got: String(cause) });
  }
}
