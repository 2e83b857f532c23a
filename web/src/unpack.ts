/** Unpacks the wasm module inside a bundle. scripts/lib/pack.mjs describes the format. */
import packed from "embedded:wasm";
import { verifierError } from "./errors.js";

const OPCODES = 256;
const STREAMS = 6;
const AFTER_ALIGNMENT = 8;

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof decodeBase64 };
  if (fromBase64) return fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** Interleaves the streams again, into `wasm` from `at` up to `end`. */
function joinCode(data: Uint8Array, next: Int32Array, wasm: Uint8Array, at: number, end: number) {
  let opcodes = next[0] as number;
  while (at < end) {
    const opcode = data[opcodes++] as number;
    const rule = data[opcode] as number;
    wasm[at++] = opcode;
    if (rule === 0) continue;
    if (rule & AFTER_ALIGNMENT) wasm[at++] = data[opcodes++] as number;
    let from = next[rule & 7] as number;
    do wasm[at++] = data[from] as number;
    while ((data[from++] as number) > 127);
    next[rule & 7] = from;
  }
}

export async function unpack(): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof DecompressionStream !== "function") throw verifierError({ code: "wasm_unsupported" });
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const [buffer] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(decodeBase64(packed)),
    writer.close(),
  ]);

  const data = new Uint8Array(buffer);
  const header = new Int32Array(buffer.slice(OPCODES, OPCODES + 4 * (STREAMS + 2)));
  const [codeStart = 0, codeEnd = 0, firstStream = 0] = header;
  const rest = data.subarray(OPCODES + header.byteLength, firstStream);
  const wasm = new Uint8Array(rest.length + codeEnd - codeStart);
  wasm.set(rest.subarray(0, codeStart));
  wasm.set(rest.subarray(codeStart), codeEnd);
  joinCode(data, header.subarray(2), wasm, codeStart, codeEnd);
  return wasm;
}
