import { start } from "./start.js";
import type { Verifier } from "./types.js";
import { unpack } from "./unpack.js";

export type * from "./public-types.js";

/** Starts the verifier from the wasm inside this file. Every call gives the same one. */
export function load(): Promise<Verifier> {
  return start(unpack);
}
