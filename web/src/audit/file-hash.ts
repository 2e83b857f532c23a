/** SHA-256 of a file, piece by piece. The platform's own is several times as quick as the wasm's. */
import { Sha256 } from "../../wasm/glue.js";
import { WasmObject } from "../instance.js";
import { nodeModule } from "../workers/node.js";
import { chunks } from "./chunks.js";

/** WebCrypto takes only a whole file, so one is held for it up to this size. */
const MAX_HELD_BYTES = 1 << 22;

/** One buffer serves file after file, since new ones would pile up. */
let spare: Uint8Array<ArrayBuffer> | undefined;

export class FileHash {
  #inNode = nodeModule("node:crypto")?.createHash("sha256");
  #inWasm?: WasmObject<Sha256>;
  #held?: Uint8Array<ArrayBuffer>;
  #size = 0;

  static async of(blob: Blob): Promise<string> {
    const hash = new FileHash();
    try {
      for await (const chunk of chunks(blob, [])) hash.add(chunk);
      return await hash.digest();
    } finally {
      hash.free();
    }
  }

  add(chunk: Uint8Array): void {
    if (this.#inNode) {
      this.#inNode.update(chunk);
    } else if (globalThis.crypto?.subtle && this.#size + chunk.length <= MAX_HELD_BYTES) {
      if (!this.#held) [this.#held, spare] = [spare ?? new Uint8Array(MAX_HELD_BYTES), undefined];
      this.#held.set(chunk, this.#size);
    } else {
      this.#wasm().use((hash) => hash.update(chunk));
    }
    this.#size += chunk.length;
  }

  async digest(): Promise<string> {
    if (this.#inNode) return this.#inNode.digest("hex");
    if (this.#inWasm || !this.#held) return this.#wasm().use((hash) => hash.digest());
    const digest = await crypto.subtle.digest("SHA-256", this.#held.subarray(0, this.#size));
    return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join(
      "",
    );
  }

  free(): void {
    this.#inWasm?.free();
    [spare, this.#held] = [this.#held ?? spare, undefined];
  }

  /** It starts with what was held. */
  #wasm(): WasmObject<Sha256> {
    if (this.#inWasm) return this.#inWasm;
    this.#inWasm = new WasmObject(() => new Sha256());
    const held = this.#held?.subarray(0, this.#size);
    if (held) this.#inWasm.use((hash) => hash.update(held));
    return this.#inWasm;
  }
}
