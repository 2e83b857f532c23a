// Compresses the wasm module for embedding. web/src/unpack.ts undoes it.
//
// Code compresses a tenth better with each kind of operand in a stream of its own, and gzip is the
// one format that every browser undoes natively, and so quickly. Before gzip, the data is:
//
//   256 bytes    each opcode's operand stream (0 for none), plus 8 if an alignment byte comes first
//   8 × int32    where the code section starts and ends in the module; where each stream starts here
//   the module without its code section, then the six streams, of which the first holds the opcodes
//
// A byte mistaken for an opcode costs a little size and nothing else.
import { gzipAsync } from "@gfx/zopfli";

const CODE_SECTION = 10;
const STREAMS = 6;
const AFTER_ALIGNMENT = 8;

/** @param {number} opcode */
function ruleOf(opcode) {
  if (opcode === 0x10) return 1; // call
  if (opcode === 0x41) return 2; // i32.const
  if (opcode >= 0x20 && opcode <= 0x22) return 3; // locals
  if (opcode >= 0x28 && opcode <= 0x3e) return 4 + AFTER_ALIGNMENT; // loads and stores
  return opcode === 0x0c || opcode === 0x0d ? 5 : 0; // branches
}

/** @param {Buffer} wasm */
function findCode(wasm) {
  for (let at = 8; ; ) {
    const id = wasm.readUInt8(at++);
    let size = 0;
    for (let [shift, byte] = [0, 128]; byte > 127; shift += 7) {
      byte = wasm.readUInt8(at++);
      size += (byte & 127) << shift;
    }
    if (id === CODE_SECTION) return { start: at, end: at + size };
    at += size;
  }
}

/** @param {Buffer} wasm */
export async function pack(wasm) {
  const { start, end } = findCode(wasm);
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAMS }, () => []);
  let at = start;
  const move = (/** @type {number} */ stream) => {
    const byte = wasm.readUInt8(at++);
    streams[stream]?.push(byte);
    return byte;
  };
  while (at < end) {
    const rule = ruleOf(move(0));
    if (rule & AFTER_ALIGNMENT) move(0);
    while (rule !== 0 && move(rule & 7) > 127);
  }

  const rules = Buffer.from(Array.from({ length: 256 }, (_, opcode) => ruleOf(opcode)));
  const header = Int32Array.of(start, at, ...streams.map(() => 0));
  const rest = Buffer.concat([wasm.subarray(0, start), wasm.subarray(at)]);
  streams.reduce(
    (offset, stream, index) => {
      header[2 + index] = offset;
      return offset + stream.length;
    },
    rules.length + header.byteLength + rest.length,
  );
  const data = Buffer.concat([
    rules,
    Buffer.from(header.buffer),
    rest,
    ...streams.map((stream) => Buffer.from(stream)),
  ]);
  return Buffer.from(await gzipAsync(data, { numiterations: 3 }));
}
