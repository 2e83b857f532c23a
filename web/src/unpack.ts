/** The package's wasm is gzipped, which every host can undo by itself. */
import { verifierError } from "./errors.js";
import { packedWasm } from "./packed.js";

export async function unpack(): Promise<ArrayBuffer> {
  if (typeof DecompressionStream !== "function") throw verifierError({ code: "wasm_unsupported" });
  return new Response(packedWasm().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
