// Real rounds of three chains.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ROUND, verifier } from "./support.mjs";

const US = {
  chain: "shuffle.us/crash",
  gameHash: "c4b0c1394a9212cb3fc53674e756abba00973a970a4371c322463e8311e6e3e0",
};
const STAKE = {
  game: "crash",
  chain: "custom",
  gameHash: "5844bf329a6334074778ab8a5f0960e24f9eec43f83bbd98ac0a9f8bcd87184e",
  round: 1126614,
  blockHash: "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4",
  anchor: { hash: "78a9757d3be42b74a3f70239078ad9317125fe9ee630d5bdada46de963e56752" },
  claimed: "2.35",
};

test("a full walk finds the published rounds' numbers", async () => {
  for (const [request, expected] of [
    [{ gameHash: ROUND.gameHash }, 1323185],
    [US, 55447],
  ]) {
    const { linked, round, steps, stoppedAt } = await verifier.walkChain({
      ...request,
      full: true,
    });
    assert.deepEqual([linked, round, steps, stoppedAt], [true, expected, expected, "terminating"]);
  }
});

test("a wrong round number or site is not linked", async () => {
  const wrongRound = await verifier.walkChain({ ...US, round: 55448 });
  assert.deepEqual([wrongRound.linked, wrongRound.problem], [false, "wrong_round"]);
  const wrongSite = await verifier.walkChain({ gameHash: US.gameHash });
  assert.deepEqual(
    [wrongSite.linked, wrongSite.foundOn],
    [false, { chain: US.chain, round: 55447 }],
  );
});

test("another multiplier is inconclusive, since the formula is assumed", async () => {
  const verdictOn = async (claimed) =>
    (await verifier.verifyRound({ game: "crash", ...ROUND, claimed })).verdict;
  assert.equal(await verdictOn("8.65"), "verified");
  assert.equal(await verdictOn("8.66"), "inconclusive");
});

test("Stake's round is verified only while the user trusts its anchor", async () => {
  for (const trustAnchor of [false, true, false]) {
    const { verdict, result } = await verifier.verifyRound({ ...STAKE, trustAnchor });
    assert.deepEqual([verdict, result], [trustAnchor ? "verified" : "incomplete", "2.35"]);
  }
});

test("two multipliers tell the formula", () => {
  const { fits } = verifier.fitFormula({ gameHash: ROUND.gameHash, multipliers: ["1.21", "3.71"] });
  assert.deepEqual(
    fits.map(({ formula, edge }) => [formula, edge]),
    [["stream", "1"]],
  );
});
