/** Decodes the wasm module inside a bundle, which is plain gzip in base64. */
import packed from "embedded:wasm";
import { verifierError } from "./errors.js";

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof decodeBase64 };
  if (fromBase64) return fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

export async function unpack(): Promise<ArrayBuffer> {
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
