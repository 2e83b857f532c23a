// Stake's records outside today's archive. The results are those of the vectors for nonce 1.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, PAIR, record, SEED } from "./stake-support.mjs";
import { audit, summary, verifier } from "./support.mjs";

const audited = (records) => audit(JSON.stringify(records), { seeds: SEED });
const cards = (names) => names.split(" ").map((it) => ({ rank: it.slice(0, -1), suit: it.at(-1) }));

function reply(game, times, state) {
  const { amount, payout, payoutMultiplier, id } = record(game, times);
  const serverSeed = { seed: SEED, seedHash: PAIR.serverSeedHash };
  const seeds = { serverSeed, clientSeed: { seed: PAIR.clientSeed }, nonce: 1 };
  return { id, game, amount, payout, payoutMultiplier, ...seeds, state };
}

const FLIPS = { playedRounds: ["heads"], flips: ["heads"] };
const HANDS = { playerCards: cards("KC 10H KS"), bankerCards: cards("10C KC JS") };

test("a reply is read alone, wrapped or listed, and is one bet with the archive's copy", async () => {
  const archived = dice(1);
  const bet = { ...reply("dice", 1.98, archived.stateDice), id: archived.id };
  for (const held of [bet, { data: { bet: { iid: archived.iid, bet } } }, [{ node: bet }]])
    assert.deepEqual((await audit(JSON.stringify(held))).summary, summary({ verified: 1 }));
  const { counts, exitStatus } = await audited([archived, bet]);
  assert.deepEqual([counts.duplicates, counts.repeats, exitStatus], [1, 0, 0]);
});

test("a reply's game is that of its state, whatever it is called", async () => {
  const bet = reply("diamonds", 0, dice(1).stateDice);
  assert.deepEqual((await audited([bet])).summary, summary({ mismatch: 1 }));
});

test("the reply to placing a bet says what to fetch", () => {
  const { serverSeed, clientSeed, nonce, ...placed } = reply("dice", 1.98, dice(1).stateDice);
  const text = JSON.stringify({ data: { diceRoll: placed } });
  const problem = () => {
    throw verifier.read(text).problem;
  };
  assert.throws(problem, { code: "record_lacks_seeds" });
});

test("Flip is read, and a false coin is caught", async () => {
  assert.deepEqual((await audited([reply("flip", 1.96, FLIPS)])).summary, summary({ verified: 1 }));
  const lost = reply("flip", 0, { ...FLIPS, flips: ["tails"] });
  assert.deepEqual((await audited([lost])).summary, summary({ mismatch: 1 }));
});

test("a shape that no client describes is unreadable, and never a mismatch", async () => {
  for (const [game, state] of [
    ["flip", { ...FLIPS, flips: [1] }],
    ["flip", { ...FLIPS, playedRounds: [] }],
    ["baccarat", { ...HANDS, bankerCards: cards("10C") }],
    ["baccarat", { ...HANDS, result: "dragon" }],
    ["baccarat", { ...HANDS, player: "lots" }],
    ["chicken", { difficulty: "easy", deathPoint: [3, 4], round: 2 }],
    ["chicken", { difficulty: "easy", deathPoint: 0, round: 2 }],
  ]) {
    const report = await audited([reply(game, 0, state)]);
    assert.deepEqual(report.summary, summary({ unreadable: 1 }), JSON.stringify(state));
  }
});

test("Chicken's loss is verified only in the car's own lane", async () => {
  // The first float is 0.91, so the car is in lane 19.
  const made = (deathPoint, round) =>
    reply("chicken", 0, { difficulty: "easy", deathPoint, round });
  assert.deepEqual((await audited([made(19, 19)])).summary, summary({ verified: 1 }));
  assert.deepEqual((await audited([made(19, 18)])).summary, summary({ incomplete: 1 }));
  assert.deepEqual((await audited([made(4, 4)])).summary, summary({ mismatch: 1 }));
  assert.equal((await audited([made(19, 4)])).summary.verified, 0);
});

test("Mines as coordinates count from the bottom left, at Stake alone", () => {
  // The mine is tile 22: the middle of the bottom row.
  const bet = { game: "stake/mines", ...PAIR, nonce: 1, params: { mines: 1 } };
  assert.equal(verifier.verify({ ...bet, claimed: "(3,1)" }).verdict, "verified");
  assert.equal(verifier.verify({ ...bet, claimed: "(3,5)" }).checks.result, "fail");
});

test("a record's win with neither stake nor payout is not verified", async () => {
  const bet = { ...dice(1), amount: null, payout: null };
  assert.notEqual((await audited([bet])).exitStatus, 0);
});

test("honest losses on Roulette's unconfirmed rows are not one-sided", async () => {
  const bets = Array.from({ length: 120 }, (_, index) => {
    const { nonce, stateDice } = dice(index + 1);
    const result = Math.floor(((stateDice.result * 100 + 0.5) / 10_001) * 37);
    const rows = [{ value: "row1", amount: 2 }];
    return record("roulette", result % 3 === 1 ? 3 : 0, { nonce, stateRoulette: { result, rows } });
  });
  const report = await audited(bets);
  assert.deepEqual([report.summary.mismatch, report.concerns], [0, []]);
});
