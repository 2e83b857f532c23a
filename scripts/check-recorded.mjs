// Checks that every `{ source, bet }` line of a file of real bets passes its result check.
import { readFileSync } from "node:fs";
import { fail } from "./lib/run.mjs";

/** @type {typeof import("../web/src/index.js")} */
const { load } = await import(new URL("../dist/index.js", import.meta.url).href);
const verifier = await load();
const path = process.argv[2] ?? fail("Usage: node scripts/check-recorded.mjs FILE");
const lines = readFileSync(path, "utf8")
  .split("\n")
  .filter((line) => line.trim());
const failed = lines.filter((line) => {
  const { checks } = verifier.verify(JSON.parse(line).bet);
  return checks.result !== "pass" || checks.commitment === "fail";
});
console.log(`recorded: ${lines.length - failed.length} passed, ${failed.length} failed`);
if (failed.length > 0 || lines.length === 0) fail(failed.join("\n"));
