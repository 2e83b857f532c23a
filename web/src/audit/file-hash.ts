/** SHA-256 of a file, piece by piece. The platform's own is several times as quick as the wasm's. */
import { Sha256 } from "../../wasm/whole/glue.js";
import { WasmObject } from "../instance.js";
import { nodeModule } from "../workers/node.js";
import { chunks } from "./chunks.js";

/** WebCrypto takes only a whole file, so one is held for it up to this size. */
const MAX_HELD_BYTES = 1 << 22;

/** One buffer serves file after file, since new ones would pile up. */
let spare: Uint8Array<ArrayBuffer> | undefined;

interface FileHash {
  add(chunk: Uint8Array): void;
  digest(): string | Promise<string>;
  free(): void;
}

function inNode(): FileHash | undefined {
  const hash = nodeModule("node:crypto")?.createHash("sha256");
  return (
    hash && { add: (chunk) => hash.update(chunk), digest: () => hash.digest("hex"), free() {} }
  );
}

function inWebCrypto(): FileHash {
  const held = spare ?? new Uint8Array(MAX_HELD_BYTES);
  spare = undefined;
  let size = 0;
  return {
    add(chunk) {
      held.set(chunk, size);
      size += chunk.length;
    },
    async digest() {
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", held.subarray(0, size)));
      return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    },
    free() {
      spare = held;
    },
  };
}

function inWasm(): FileHash {
  const hash = new WasmObject(() => new Sha256());
  return {
    add: (chunk) => hash.use((hash) => hash.update(chunk)),
    digest: () => hash.use((hash) => hash.digest()),
    free: () => hash.free(),
  };
}

/** @param size how many bytes the file has, if that is known */
export function startHash(size?: number): FileHash {
  const canHold = size !== undefined && size <= MAX_HELD_BYTES && globalThis.crypto?.subtle;
  return inNode() ?? (canHold ? inWebCrypto() : inWasm());
}

export async function hashOf(blob: Blob): Promise<string> {
  const hash = startHash(blob.size);
  try {
    for await (const chunk of chunks(blob, [])) hash.add(chunk);
    return await hash.digest();
  } finally {
    hash.free();
  }
}
