/** The hashes that are kept on this device. Nothing is stored until the user asks. */
import { fromJson, KeptError, type KeptHash, type KeptProblem, toJson } from "./format.js";

const KEY = "shuffle-verifier:kept";

export type StoreProblem = KeptProblem | "blocked";

/** It reads the storage each time, since another tab may have changed it. */
export function readKept(): { hashes: KeptHash[]; problem?: StoreProblem } {
  try {
    const text = localStorage.getItem(KEY);
    return { hashes: text === null ? [] : fromJson(text) };
  } catch (error) {
    return { hashes: [], problem: error instanceof KeptError ? error.problem : "blocked" };
  }
}

export function isSameHash(a: KeptHash, b: KeptHash): boolean {
  return (["serverSeedHash", "clientSeed", "nextHash"] as const).every((key) => a[key] === b[key]);
}

/** Replaces the list. Gives the problem, if it could not be stored. */
export function writeKept(hashes: KeptHash[]): StoreProblem | undefined {
  try {
    if (hashes.length > 0) localStorage.setItem(KEY, toJson(hashes));
    else localStorage.removeItem(KEY);
    return undefined;
  } catch {
    return "blocked";
  }
}

/** Adds those that are not there yet. A list that cannot be read is never written over. */
export function addKept(more: KeptHash[]): { added: number; problem?: StoreProblem } {
  const { hashes, problem } = readKept();
  if (problem) return { added: 0, problem };
  const before = hashes.length;
  for (const hash of more) if (!hashes.some((other) => isSameHash(hash, other))) hashes.push(hash);
  hashes.sort((a, b) => b.date.localeCompare(a.date));
  return { added: hashes.length - before, problem: writeKept(hashes) };
}
