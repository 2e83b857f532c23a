// Every vector, through the JavaScript interface.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BET, ROUND, sha256, verifier } from "./support.mjs";

function linesOf(name) {
  const file = new URL(`../../fixtures/vectors/${name}.jsonl`, import.meta.url);
  return readFileSync(file, "utf8").trim().split("\n");
}

/** A saved report or a link must be enough to check the bet again. */
function assertKeptWhole(report, bet, line) {
  assert.deepEqual(verifier.verify(verifier.toRequest(report.inputs)), report, line);
  const linked = verifier.toRequest(verifier.read(`#${verifier.toLink(bet)}`).form);
  assert.deepEqual(verifier.verify(linked).result, report.result, line);
}

for (const [name, count] of Object.entries({
  operator: 11,
  reference: 254,
  edges: 42,
  stake: 108,
})) {
  test(`${name}.jsonl`, () => {
    const lines = linesOf(name);
    assert.equal(lines.length, count);
    for (const line of lines) {
      const { bet, result, prefix } = JSON.parse(line);
      const report = verifier.verify({ ...bet, claimed: result });
      assert.deepEqual(
        prefix ? report.result.slice(0, result.length) : report.result,
        result,
        line,
      );
      assert.equal(report.checks.result, "pass", line);
      assertKeptWhole(report, bet, line);
    }
  });
}

test("stake-more.jsonl, with each exact multiplier", () => {
  const lines = linesOf("stake-more");
  assert.equal(lines.length, 136);
  for (const line of lines) {
    const { result, exactMultiplier, ...bet } = JSON.parse(line);
    const report = verifier.verify({ ...bet, claimed: result });
    assert.deepEqual(
      [report.result, report.checks.result, report.payout?.exact],
      [result, "pass", exactMultiplier],
      line,
    );
    assertKeptWhole(report, bet, line);
  }
});

test("each game has an example whose claimed result passes", () => {
  const games = [verifier.games(), verifier.games({ operator: "stake" })];
  assert.deepEqual(
    games.map(({ length }) => length),
    [17, 32],
  );
  for (const { id, chained, example } of games.flat()) {
    const { game, verdict, checks } = verifier.verify(verifier.toRequest(example));
    // `verify` does not walk a chain, so a round's commitment stays unchecked.
    const expected = chained ? "incomplete" : "verified";
    assert.deepEqual([game, verdict, checks.result], [id, expected, "pass"]);
  }
});

test("the greatest nonce is not rounded", () => {
  const { working } = verifier.verify({ ...BET, nonce: Number.MAX_SAFE_INTEGER });
  assert.equal(working.blocks[0].message, "abc:9007199254740991:0");
});

test("multipliers and money are exact strings", () => {
  const { verdict, payout } = verifier.verify({
    game: "mines",
    serverSeed: "def",
    serverSeedHash: sha256("def"),
    clientSeed: "abc",
    nonce: 0,
    params: { mines: 3 },
    claimed: [20, 21, 4],
    play: { picks: [0, 1] },
    amount: "10",
    paid: "12.85",
  });
  assert.deepEqual([verdict, payout.multiplier, payout.exact], ["verified", "1.28571429", "9/7"]);
});

test("verify does not walk, so it cannot acquit a round", () => {
  const { verdict, checks } = verifier.verify({ game: "crash", ...ROUND, claimed: "8.65" });
  assert.deepEqual(
    [verdict, checks.commitment, checks.result],
    ["incomplete", "unchecked", "pass"],
  );
});
