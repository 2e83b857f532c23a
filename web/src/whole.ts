/** The verifier on the whole module, which is inside this file. */
import packed from "embedded:whole";
import { start } from "./start.js";
import type { Verifier } from "./types.js";
import { unpack } from "./unpack.js";
import { createVerifier } from "./verifier.js";

export function load(): Promise<Verifier> {
  // Given an arrow function here, the minifier of webpack 5.114 drops the call to `unpack`.
  return start(unpack.bind(null, packed), createVerifier);
}
