/** Stands in for web/src/whole.ts, which the page holds in its last script. That may not have arrived yet. */
import type { Verifier } from "../../web/src/types.js";

declare const ShuffleVerifierWhole: { load(): Promise<Verifier> };

export async function load(): Promise<Verifier> {
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return ShuffleVerifierWhole.load();
}
