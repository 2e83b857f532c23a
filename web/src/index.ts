/** The verifier on the small module. The build gives this entry that module's glue, for the whole one's. */
import packed from "embedded:small";
import { betMethods } from "./bet-methods.js";
import { deferredJobs } from "./deferred-jobs.js";
import { start } from "./start.js";
import type { Verifier } from "./types.js";
import { unpack } from "./unpack.js";

export type * from "./public-types.js";

/** Starts the verifier. Every call gives the same one. Its first walk, scan or audit loads more code. */
export function load(): Promise<Verifier> {
  return start(
    () => unpack(packed),
    () => ({ ...betMethods(), ...deferredJobs() }),
  );
}
