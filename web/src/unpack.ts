/** Decodes the wasm module inside a bundle, which is plain gzip in base64. */

import { decodeBase64 } from "./base64.js";
import { verifierError } from "./errors.js";

export async function unpack(packed: string): Promise<ArrayBuffer> {
  if (typeof DecompressionStream !== "function") throw verifierError({ code: "wasm_unsupported" });
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const [buffer] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(decodeBase64(packed)),
    writer.close(),
  ]);
  return buffer;
}
