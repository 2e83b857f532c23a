// The bets in fixtures/bets, as people really bring them, each with its right outcome.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const pathOf = (name) => new URL(`../fixtures/bets/${name}`, import.meta.url).pathname;

export const CASES = readFileSync(pathOf("expected.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map(JSON.parse)
  .map(({ command: [, name], want, right }) => ({ name, path: pathOf(name), want, right }));

/** `want` lists the values allowed at each path of a report, and at `exit`. */
export function assertOutcome({ name, want, right }, outcome) {
  for (const [path, allowed] of Object.entries(want)) {
    const found = path.split(".").reduce((value, step) => value?.[step], outcome);
    assert.ok(allowed.includes(found), `${name} has ${path} = ${found}. ${right}`);
  }
}
