/** Stands in for web/src/unpack.ts in the page, whose size budget needs xz. */
import { XzReadableStream } from "xz-decompress";
import { packedWasm } from "../../web/src/packed.js";

export function unpack(): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(packedWasm())).arrayBuffer();
}
