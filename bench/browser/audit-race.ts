/** An audit beside the bare script. It runs in Node and in the browser. */
import type { Verifier } from "../../web/src/types.js";
import { checkArchive, checkTable } from "./bare-script.js";

const ROUNDS = 7;

export interface History {
  bets: number;
  files: Uint8Array[];
  /** Given only for an archive, whose records have none. */
  seeds?: string[];
}

/** The milliseconds of each side's quickest round, of rounds that take turns. */
export async function raceAudit(verifier: Verifier, { bets, files, seeds }: History) {
  const named = files.map((data, index) => ({ name: `day ${index}`, data }));
  const sides = {
    ours: async () => (await verifier.audit(named, { seeds })).summary.verified,
    alone: async () => (await verifier.audit(named, { seeds, workers: 0 })).summary.verified,
    script: async () => (seeds ? checkArchive(files, seeds) : checkTable(files)),
  };
  const quickest = { ours: Infinity, alone: Infinity, script: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of ["ours", "alone", "script"] as const) {
      const start = performance.now();
      const agreed = await sides[side]();
      quickest[side] = Math.min(quickest[side], performance.now() - start);
      if (agreed !== bets) throw new Error(`${side}: ${agreed} of ${bets} bets agree`);
    }
  }
  return quickest;
}
