/** The other hashing libraries, each used as well as we know how. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import CryptoJS from "crypto-js";
import { createSHA256 } from "hash-wasm";

/** A digest, valid until the next call. */
type Hash = (message: Uint8Array<ArrayBuffer>) => Uint8Array | Promise<Uint8Array>;

export interface Peer {
  name: string;
  /** The share of the work that it is given, so that a slow peer does not take minutes. */
  share: number;
  /** Whether it returns promises, of which a batch is then kept in flight. */
  isAsync?: boolean;
  hash: Hash;
  /** HMAC under a key that is used many times. */
  keyed(key: Uint8Array<ArrayBuffer>): Hash | Promise<Hash>;
  /** HMAC under a 64-byte key that is used once. */
  once(
    key: Uint8Array<ArrayBuffer>,
    message: Uint8Array<ArrayBuffer>,
  ): Uint8Array | Promise<Uint8Array>;
}

/** HMAC from two plain hashes over reused buffers, which beats keying an HMAC object anew. */
function hmacFrom(hash: (first: Uint8Array, second: Uint8Array) => Uint8Array) {
  const pad = new Uint8Array(64);
  const padded = (key: Uint8Array, byte: number) => {
    for (let index = 0; index < 64; index++) pad[index] = (key[index] ?? 0) ^ byte;
    return pad;
  };
  return (key: Uint8Array, message: Uint8Array) => {
    const inner = hash(padded(key, 0x36), message);
    return hash(padded(key, 0x5c), inner);
  };
}

function noble(): Peer {
  const [fresh, state, out] = [sha256.create(), sha256.create(), new Uint8Array(32)];
  const finish = () => {
    state.digestInto(out);
    return out;
  };
  return {
    name: "@noble/hashes",
    share: 1 / 2,
    hash: (message) => fresh._cloneInto(state).update(message) && finish(),
    keyed(key) {
      const [keyed, working] = [hmac.create(sha256, key), hmac.create(sha256, key)];
      return (message) => {
        keyed._cloneInto(working).update(message).digestInto(out);
        return out;
      };
    },
    once: hmacFrom(
      (first, second) => fresh._cloneInto(state).update(first).update(second) && finish(),
    ),
  };
}

async function hashWasm(): Promise<Peer> {
  const state = await createSHA256();
  return {
    name: "hash-wasm",
    share: 1 / 4,
    hash: (message) => state.init().update(message).digest("binary"),
    keyed(key) {
      const saved = (byte: number) =>
        state
          .init()
          .update(Uint8Array.from({ length: 64 }, (_, index) => (key[index] ?? 0) ^ byte))
          .save();
      const [inner, outer] = [saved(0x36), saved(0x5c)];
      return (message) => {
        const digest = state.load(inner).update(message).digest("binary");
        return state.load(outer).update(digest).digest("binary");
      };
    },
    once: hmacFrom((first, second) => state.init().update(first).update(second).digest("binary")),
  };
}

function cryptoJs(): Peer {
  const out = new DataView(new ArrayBuffer(32));
  const outBytes = new Uint8Array(out.buffer);
  const words = (bytes: Uint8Array) => CryptoJS.lib.WordArray.create(bytes);
  const bytes = (digest: CryptoJS.lib.WordArray) => {
    for (let index = 0; index < 8; index++) out.setInt32(4 * index, digest.words[index] ?? 0);
    return outBytes;
  };
  const state = CryptoJS.algo.SHA256.create();
  return {
    name: "crypto-js",
    share: 1 / 32,
    hash(message) {
      state.reset();
      return bytes(state.finalize(words(message)));
    },
    keyed(key) {
      const keyed = CryptoJS.algo.HMAC.create(CryptoJS.algo.SHA256, words(key));
      return (message) => {
        keyed.reset();
        return bytes(keyed.finalize(words(message)));
      };
    },
    once: (key, message) => bytes(CryptoJS.HmacSHA256(words(message), words(key))),
  };
}

function webCrypto(): Peer {
  const keyed = async (bytes: Uint8Array<ArrayBuffer>) => {
    const key = await crypto.subtle.importKey(
      "raw",
      bytes,
      { name: "HMAC", hash: "SHA-256" },
      false,
      ["sign"],
    );
    return async (message: Uint8Array<ArrayBuffer>) =>
      new Uint8Array(await crypto.subtle.sign("HMAC", key, message));
  };
  return {
    name: "WebCrypto",
    share: 1 / 16,
    isAsync: true,
    hash: async (message) => new Uint8Array(await crypto.subtle.digest("SHA-256", message)),
    keyed,
    once: async (key, message) => (await keyed(key))(message),
  };
}

export async function peers(): Promise<Peer[]> {
  return [noble(), await hashWasm(), cryptoJs(), webCrypto()];
}
