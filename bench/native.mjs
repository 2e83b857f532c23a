// The crate, compiled for this machine, beside plain loops on the sha2 and hmac crates.
import { fail, output, run } from "../scripts/lib/run.mjs";
import { printHead, printRow } from "./table.mjs";

const BENCH = ["bench", "--locked", "-p", "shuffle-verifier-core", "--bench", "native"];

export function benchNative() {
  run("cargo", [...BENCH, "--no-run"]);
  const lines = output("cargo", BENCH) ?? fail(`Failed: cargo ${BENCH.join(" ")}`);
  printHead(["Native work (ns each)", "ours", "A plain loop", "Quickest rounds", "Goal"]);
  for (const line of lines.split("\n")) {
    /** @type {{ name: string, goal: number | null, ours: number, peer: number }} */
    const { name, goal, ours, peer } = JSON.parse(line);
    const lead = `${(peer / ours).toFixed(2)}×`;
    printRow([name, Math.round(ours), Math.round(peer), lead, goal ? `${goal}×` : ""]);
  }
}
