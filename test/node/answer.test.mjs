// An audit's one sentence and next step, in `describe`, the command and the saved case alike.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { describe } from "../../dist/render.js";
import { root } from "../../scripts/lib/run.mjs";
import { CHEATS, CHEATS_IN_HISTORIES, history, isWin, SEED } from "./adversary/casino.mjs";
import { csvOf, recordOf } from "./adversary/routes.mjs";
import { audit, cli, save, scratch } from "./support.mjs";

const BETS = history("stake", "dice", 200);
const WINS = BETS.filter(isWin);
const changed = (cheat, stolen = WINS.slice(0, 1)) =>
  BETS.flatMap((bet) => (stolen.includes(bet) ? cheat(bet) : [bet]));
const records = (bets) =>
  JSON.stringify(bets.map((bet) => ({ ...recordOf(bet), currency: "usdt" })));
const withSeed = (bets) => [records(bets), SEED];

const ANSWERS = {
  "an honest history": [withSeed(BETS), "All 200 bets are verified."],
  "copies of its bets": [withSeed([...BETS, ...BETS]), "All 200 bets are verified."],
  "an unpaid win, listed twice": [
    withSeed([...changed(CHEATS["no payout"]), ...changed(CHEATS["no payout"])]),
    "One bet differs, and 24.75 USDT is owed.",
    /pay what is owed/,
  ],
  "a secret seed": [
    [records(BETS)],
    "All 200 payouts are right.",
    /^To check the results too, reveal this seed/,
  ],
  "a secret seed and a short payment": [
    [records(changed(CHEATS["half a payout"]))],
    "One payout differs from the result that the casino itself showed, and 12.375 USDT is owed.",
  ],
  "a seed that was swapped": [
    [records(BETS), "a".repeat(64)],
    "One given seed matches the hash of no bet here.",
    /changed/,
  ],
  "a target column by another name": [
    [csvOf(BETS).replace("direction,target", "direction,Ziel").replaceAll(",above,", ",,")],
    "All 200 results agree.",
    /name the column for: .*Target/,
  ],
  "wins taken out": [
    withSeed(changed(CHEATS_IN_HISTORIES["missing row"], WINS)),
    "The bets that are missing would have won far too often.",
  ],
  "a broken row": [[`${csvOf(BETS)}x,dice,,,,y\n`], "One row could not be read."],
};

for (const [name, [[data, seeds = ""], headline, next]] of Object.entries(ANSWERS))
  test(`${name}: ${headline}`, async () => {
    const report = await audit(data, { seeds });
    const said = describe(report);
    assert.equal(said.headline, headline);
    if (next) assert.match(said.lines[0], next);
    assert.doesNotMatch(
      said.lines.join("\n"),
      /: 0\b(?!\.\d)|\b0 (bets|rows)|stake\/|\w_\w|undefined|NaN/,
    );
    assert.match(describe(report, { lang: "zh" }).headline, /^[^a-z]*。$/);

    const { stdout } = cli(["audit", save("bets", data), `--seed=${seeds}`, "--html=case.html"]);
    assert.ok(stdout.startsWith([headline, ...said.lines].join("\n")));
    assert.ok(readFileSync(join(scratch, "case.html"), "utf8").includes(`<h1>${headline}</h1>`));
  });

test("no cheat has a headline that sounds like good news", async () => {
  for (const [name, cheat] of Object.entries({ ...CHEATS, ...CHEATS_IN_HISTORIES })) {
    const { headline } = describe(await audit(records(changed(cheat, WINS)), { seeds: SEED }));
    assert.doesNotMatch(headline, /^All .*(verified|right)/, name);
  }
});

test("a winner is told that they won, and a loser how rare that is", async () => {
  const luckOf = async (bets) => describe(await audit(records(bets))).lines.join("\n");
  assert.match(await luckOf(WINS.slice(0, 4)), /You won 59 USDT over 4 bets\.$/m);
  // Each loses with a chance of 0.6, and 0.6^10 is 1 in 165.
  const losses = BETS.filter((bet) => !isWin(bet)).slice(0, 10);
  assert.match(
    await luckOf(losses),
    /You lost 100 USDT over 10 bets\. That is unlucky: about 1 in 170 /,
  );
});

test("a repeated nonce and each concern name a bet to open", async () => {
  const audited = (cheat, stolen) =>
    audit(records(changed(CHEATS_IN_HISTORIES[cheat], stolen)), { seeds: SEED });
  const [repeat] = (await audited("a loss replayed")).repeats;
  assert.equal(repeat.inputs.nonce, `${repeat.nonce}`);
  const [skipped] = (await audited("missing row", WINS.slice(3))).concerns;
  assert.deepEqual([skipped.inputs.nonce, skipped.inputs.target], [`${WINS[3].nonce}`, "60.00"]);
  const [swapped] = (await audited("client seed", WINS.slice(3, 4))).concerns;
  assert.equal(swapped.inputs.nonce, `${WINS[3].nonce}`);
});

test("an audit's JSON report from each release is described", () => {
  for (const version of ["0.1.0", "0.2.0"]) {
    const path = join(root, "fixtures/released", version, "history-report.json");
    const { headline, lines } = describe(JSON.parse(readFileSync(path, "utf8")));
    assert.match(headline, /differ|does not match|do not match/);
    assert.doesNotMatch(lines.join(), /undefined|NaN/);
  }
});
