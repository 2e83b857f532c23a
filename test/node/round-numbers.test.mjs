// Crash and Slide from a round's number. The hashes and results come from node:crypto.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { CRASH_HASH, record } from "./stake-support.mjs";
import { audit, cli, crashMultiplier, ROUND, sha256, summary, verifier } from "./support.mjs";

const below = (hash, steps) => (steps === 0 ? hash : below(sha256(hash), steps - 1));
const alone = { workers: 0 };

function stakeResult(gameHash, chain = "stake.com/crash", rtp = 99n) {
  const { blockHash } = verifier.chains().find(({ id }) => id === chain);
  const word = createHmac("sha256", gameHash).update(blockHash).digest().readUInt32BE();
  return Math.max(100, Number((rtp << 32n) / (BigInt(word) + 1n))) / 100;
}

const unseeded = { nonce: undefined, clientSeed: undefined, serverSeedHash: undefined };
const bet = (seedNumber, result, cashoutAt, times, type = "crash") =>
  record(type, times, { type, ...unseeded, seedNumber, cashoutAt, result });
const summaryOf = async (records, options) =>
  (await audit(JSON.stringify(records), options)).summary;

test("a number alone gives the round, in the package and the command", async () => {
  const round = ROUND.round - 700;
  const claimed = crashMultiplier(below(ROUND.gameHash, 700));
  const report = await verifier.verifyRound({ game: "crash", round, claimed }, alone);
  assert.deepEqual([report.verdict, report.result], ["verified", claimed]);
  assert.equal(
    cli(["verify", "--game=crash", `--round=${round}`, `--claimed=${claimed}`]).status,
    0,
  );
  assert.equal(cli(["chain", `--round=${round}`]).status, 0);
  const { hashes } = await verifier.listRounds({ game: "crash", round, count: 1 }, alone);
  assert.deepEqual(hashes, [below(ROUND.gameHash, 700)]);
});

test("a neighbour's result is not verified, and its round is named", async () => {
  const request = { game: "stake/crash", round: 1126613, claimed: "2.35" };
  const { exitStatus, hints } = await verifier.verifyRound(request, alone);
  assert.notEqual(exitStatus, 0);
  assert.equal(hints.find(({ code }) => code === "nearby_round").round, 1126614);
});

test("a round above every known hash asks for a later one, and a false one does not serve", async () => {
  const request = { game: "crash", chain: "shuffle.us/crash", round: 55_500, claimed: "2.00" };
  const wanted = { code: "missing_field", field: "gameHash", message: /any later round/ };
  await assert.rejects(verifier.verifyRound(request, alone), wanted);
  const anchor = { hash: ROUND.gameHash, round: 60_000 };
  await assert.rejects(verifier.verifyRound({ ...request, anchor }, alone), wanted);
});

test("a later anchor gives a Slide round, and proves nothing about the chain", async () => {
  const hash = sha256("a recent round");
  const claimed = stakeResult(below(hash, 40), "stake.com/slide", 98n).toFixed(2);
  const request = { game: "stake/slide", round: 200_000, anchor: { hash, round: 200_040 } };
  const { checks, verdict, inputs } = await verifier.verifyRound({ ...request, claimed }, alone);
  assert.deepEqual([checks.result, verdict], ["pass", "incomplete"]);
  assert.equal(inputs.gameHash, below(hash, 40));
});

test("an archive's Crash bets are checked whole: how each ended, and its sum", async () => {
  // Round 1126614 ended at 2.35.
  assert.equal(stakeResult(CRASH_HASH), 2.35);
  for (const [result, target, times, verdict] of [
    ["autocashout", 2, 2, "verified"],
    ["busted", 2.36, 0, "verified"],
    ["stopped", 10, 1.5, "verified"],
    ["busted", 2, 0, "mismatch"],
    ["autocashout", 2, 1.9, "mismatch"],
    ["autocashout", 2, 0, "mismatch"],
    ["autocashout", 3, 3, "mismatch"],
    ["stopped", 10, 2.4, "mismatch"],
    ["busted", 2.35, 0, "inconclusive"],
  ]) {
    const found = await summaryOf([bet(1126614, result, target, times)]);
    assert.deepEqual(found, summary({ [verdict]: 1 }), `${result} at ${target}`);
  }
});

test("one later hash serves all earlier bets of a chain that we do not know", async () => {
  const [top, end] = [sha256("the latest round"), below(sha256("the latest round"), 50)];
  const bets = [1, 7, 30].map((steps) => {
    const target = stakeResult(below(top, steps), "stake.com/slide", 98n) + 1;
    return bet(200_050 - steps, "busted", Number(target.toFixed(2)), 0, "slide");
  });
  const known = (hash, round) => ({
    chain: "stake.com/slide",
    anchor: { hash, round },
    trustAnchor: true,
  });
  assert.deepEqual(await summaryOf(bets), summary({ incomplete: 3 }));
  const anchors = [known(end, 200_000), known(top, 200_050)];
  assert.deepEqual(await summaryOf(bets, { anchors }), summary({ verified: 3 }));
  const swapped = [anchors[0], known(sha256("of another chain"), 200_050)];
  const options = { anchors: swapped.map((it) => ({ ...it, trustAnchor: false })) };
  assert.equal((await summaryOf(bets, options)).verified, 0);
});

test("a listed round that fits stake.us is said to", async () => {
  const gameHash = sha256("a round of stake.us");
  const claimed = stakeResult(gameHash, "stake.us/crash").toFixed(2);
  const { hints, exitStatus } = verifier.verify({ game: "stake/crash", gameHash, claimed });
  assert.equal(hints.find(({ code }) => code === "other_block_hash").chain, "stake.us/crash");
  assert.notEqual(exitStatus, 0);
});

test("Shuffle's record of a Crash bet is checked by its round", async () => {
  // The round ended at 8.65.
  const made = (betAt, multiplier) => ({
    id: "a",
    game: { name: "Crash" },
    crashBet: { crashGameId: ROUND.round },
    shuffleOriginalActions: [{ action: { crash: { betAt } } }],
    ...{ amount: "2", payout: `${2 * multiplier}`, multiplier },
  });
  assert.deepEqual(await summaryOf([made("9", 0)]), summary({ verified: 1 }));
  assert.deepEqual(await summaryOf([made("3", 3)]), summary({ verified: 1 }));
  assert.deepEqual(await summaryOf([made("3", 0)]), summary({ inconclusive: 1 }));
});
