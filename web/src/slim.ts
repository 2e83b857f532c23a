import { verifierError } from "./errors.js";
import { start } from "./start.js";
import type { Verifier } from "./types.js";
import { createVerifier } from "./verifier.js";

export type * from "./public-types.js";

/** The file `shuffle-verifier/wasm`: its bytes, a response with it, or its compiled module. */
export type WasmSource = ArrayBuffer | ArrayBufferView | Response | WebAssembly.Module;

/** Starts the verifier from the wasm that the caller supplies. Every call gives the same one. */
export function load(wasm: WasmSource | Promise<WasmSource>): Promise<Verifier> {
  return start(async () => {
    const source = await wasm;
    if (!source) throw verifierError({ code: "missing_field", field: "wasm" });
    return source instanceof Response ? source.arrayBuffer() : source;
  }, createVerifier);
}
