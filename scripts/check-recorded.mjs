// Checks the product against results and bets that were recorded at real casinos. They are not ours
// to publish, so a machine without their folder skips this. A folder that lacks a file fails.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { fail } from "./lib/run.mjs";

const folder = process.argv[2] ?? fail("Usage: node scripts/check-recorded.mjs FOLDER");
if (!existsSync(folder)) {
  console.log(`Recorded results and bets: skipped, since there is no folder ${folder}`);
  process.exit(0);
}

/** @type {typeof import("../web/src/index.js")} */
const { load } = await import(new URL("../dist/index.js", import.meta.url).href);
const verifier = await load();

/** @param {import("../web/src/index.js").BetRequest} bet */
function givesResult(bet) {
  const { checks } = verifier.verify(bet);
  return checks.result === "pass" && checks.commitment !== "fail";
}

/**
 * Gives what is wrong in a file of JSON lines.
 * @param {(line: any) => boolean} agrees
 */
const eachLine = (agrees) => (/** @type {string} */ text) => {
  const lines = text.split("\n").filter((line) => line.trim());
  const failed = lines.filter((line) => !agrees(JSON.parse(line)));
  console.log(`${lines.length - failed.length} of ${lines.length} lines agree`);
  return lines.length > 0 ? failed : ["It has no lines."];
};

/** @param {string} data */
async function checkArchive(data) {
  const { summary, counts } = await verifier.audit([{ name: "archive.json", data }]);
  const { skipped, repeats, payoutAsShown } = counts;
  const { unreadable, verified } = summary;
  const found = { unreadable, verified, skipped, repeats, ...payoutAsShown };
  // No seed is revealed, so only its four Crash bets can be verified. Three payouts are Blue
  // Samurai's, and stay unchecked.
  const wanted = {
    unreadable: 0,
    verified: 4,
    skipped: 0,
    repeats: 0,
    pass: 1175,
    fail: 0,
    inconclusive: 0,
  };
  console.log(JSON.stringify(found));
  return Object.entries(wanted).flatMap(([name, count]) =>
    Reflect.get(found, name) === count ? [] : `${name} should be ${count}.`,
  );
}

const CHECKS = {
  "other-operators.jsonl": eachLine(({ bet }) => givesResult(bet)),
  "stake-calculator.jsonl": eachLine(({ source: _, ...bet }) => givesResult(bet)),
  "stake-more-calculator.jsonl": eachLine(
    ({ source: _, result, ...bet }) =>
      isDeepStrictEqual(verifier.verify(bet).result, result) &&
      givesResult({ ...bet, claimed: result }),
  ),
  "stake-multipliers.jsonl": eachLine(
    ({ source: _, multiplier, ...bet }) =>
      Number(verifier.verify(bet).payout?.multiplier) === Number(multiplier),
  ),
  "stake-archive-sample.json": checkArchive,
};

const missing = Object.keys(CHECKS).filter((name) => !existsSync(join(folder, name)));
if (missing.length > 0) fail(`${folder} lacks ${missing.join(", ")}.`);

for (const [name, check] of Object.entries(CHECKS)) {
  process.stdout.write(`${name}: `);
  const faults = await check(readFileSync(join(folder, name), "utf8"));
  if (faults.length > 0) fail(faults.join("\n"));
}
