// The inputs in fixtures/, as people really bring them, each with its right outcome.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export function casesIn(folder) {
  const pathOf = (name) => new URL(`../fixtures/${folder}/${name}`, import.meta.url).pathname;
  return readFileSync(pathOf("expected.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse)
    .map(({ command: [command, name, ...flags], want, right }) => {
      return { command, name, path: pathOf(name), flags, want, right };
    });
}

export const CASES = casesIn("bets");

/**
 * `want` lists the values allowed at each path of a report, and at `exit`. Its `lacks` lists texts
 * that must not be anywhere in it.
 */
export function assertOutcome({ name, want: { lacks = [], ...want }, right }, outcome) {
  for (const [path, allowed] of Object.entries(want)) {
    const found = path.split(".").reduce((value, step) => value?.[step], outcome);
    assert.ok(allowed.includes(found), `${name} has ${path} = ${found}. ${right}`);
  }
  for (const text of lacks) assert.ok(!JSON.stringify(outcome).includes(text), `${name}: ${text}`);
}
