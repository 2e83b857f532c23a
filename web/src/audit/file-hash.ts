/** SHA-256 of a file, piece by piece. */
import { Sha256 } from "../../wasm/glue.js";
import { WasmObject } from "../instance.js";
import { chunks } from "./chunks.js";

export class FileHash extends WasmObject<Sha256> {
  constructor() {
    super(() => new Sha256());
  }

  static async of(blob: Blob): Promise<string> {
    const hash = new FileHash();
    try {
      for await (const chunk of chunks(blob, [])) hash.add(chunk);
      return hash.digest();
    } finally {
      hash.free();
    }
  }

  add(chunk: Uint8Array): void {
    this.use((hash) => hash.update(chunk));
  }

  digest(): string {
    return this.use((hash) => hash.digest());
  }
}
