// What is particular to Stake's further games. Their vectors and their cheats have tests of their own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firstNonce, history, honest, PAIR, SEED } from "./adversary/casino.mjs";
import { FURTHER_GAMES } from "./adversary/further.mjs";
import { formOf, recordOf } from "./adversary/routes.mjs";
import { audit, sha256, summary, verifier } from "./support.mjs";

const verify = (form) => verifier.verify(verifier.toRequest(form));
const audited = (records) => audit(JSON.stringify(records), { seeds: SEED });
const codes = (report) => report.hints.map(({ code }) => code);
const SEEDS = { serverSeed: "def", serverSeedHash: sha256("def"), clientSeed: "abc", nonce: "1" };

function withState(game, change) {
  const record = recordOf(honest("stake", game, 1));
  const name = Object.keys(record).find((key) => key.startsWith("state"));
  return { ...record, [name]: { ...record[name], ...change } };
}

test("a shape that no client describes is unreadable, and never a mismatch", async () => {
  for (const [game, change] of [
    ["pump", { _popPoint: 0 }],
    ["moles", { rounds: [{ pick: 1, hit: false, molePositions: [1, 2, 3] }] }],
    ["rock-paper-scissors", { rounds: [2] }],
    ["snakes", { rounds: [{ roll: [0, 5] }] }],
    ["cases", { result: "rare" }],
    ["bars", { board: [0.77, 0.77, 0.77] }],
    ["tarot", { middleMultiplier: 2 }],
    ["packs", { cards: [{ id: 7 }] }],
    ["prime-dice", { condition: "rollAbove" }],
    ["drill", { pick: 0 }],
  ])
    assert.deepEqual(
      (await audited([withState(game, change)])).summary,
      summary({ unreadable: 1 }),
      game,
    );
});

test("Bars' board may be divided by the picks, but a false bar does not hide in that", async () => {
  const bars = honest("stake", "bars", 1).claimed.split(" ");
  const board = bars.map((bar) => bar / 2);
  assert.deepEqual(
    (await audited([withState("bars", { board })])).summary,
    summary({ verified: 1 }),
  );
  const changed = board.with(0, board[0] === 0.2 ? 0.3 : 0.2);
  assert.deepEqual(
    (await audited([withState("bars", { board: changed })])).summary,
    summary({ mismatch: 1 }),
  );
});

test("a Video Poker hand that no holding gives is a mismatch", async () => {
  const {
    stateVideoPoker: { initialHand, _remaining },
  } = withState("video-poker", {});
  // The second spare cannot come without the first.
  const playerHand = initialHand.with(4, _remaining[1]);
  assert.deepEqual(
    (await audited([withState("video-poker", { playerHand })])).summary,
    summary({ mismatch: 1 }),
  );
});

test("free spins are played out, and a record that leaves them out does not pass", async () => {
  const nonce = firstNonce((nonce) =>
    FURTHER_GAMES["tome-of-life"].result(PAIR, nonce).includes("/"),
  );
  const bet = honest("stake", "tome-of-life", nonce);
  assert.deepEqual((await audited([recordOf(bet)])).summary, summary({ verified: 1 }));
  const [claimed] = bet.claimed.split(" / ");
  const times = FURTHER_GAMES["tome-of-life"].times(claimed);
  const { exitStatus } = await audited([
    recordOf({ ...bet, claimed, times, paid: `${10 * times}` }),
  ]);
  assert.notEqual(exitStatus, 0);
});

test("Blue Samurai's payout stays unchecked, and the report says why", () => {
  const form = { game: "stake/blue-samurai", ...SEEDS };
  const claimed = "s6 s9 s3 s8 samurai s4 s9 s3 s9 s6 s9 s1 samurai s6 s2 s7 s5 s3";
  const report = verify({ ...form, claimed, amount: "1", paid: "0" });
  assert.deepEqual(
    [report.verdict, report.checks.result, report.checks.payout],
    ["incomplete", "pass", "unchecked"],
  );
  assert.ok(codes(report).includes("payout_unknown"));
  assert.equal(verify({ ...form, claimed: claimed.replace("s6", "s1") }).verdict, "mismatch");
});

test("Zoo is proved by an anchor, as Slide is", async () => {
  const gameHash = "8c6ccd93221a2e055e669f1950128dd92ff088683ecf116d7d8276820d45b052";
  const round = { game: "stake/zoo", gameHash, blockHash: "any", round: "9" };
  const claimed = verify(round).result.join(" ");
  const walked = (form) =>
    verifier.verifyRound(verifier.toRequest({ ...round, claimed, ...form }), { workers: 0 });
  assert.ok((await walked({})).missing.includes("anchor"));
  assert.equal(
    (await walked({ anchorHash: sha256(gameHash), anchorRound: "8" })).checks.commitment,
    "pass",
  );
  assert.equal(
    (await walked({ anchorHash: sha256("other"), anchorRound: "8" })).checks.commitment,
    "fail",
  );
});

test("the calculator's links are read", () => {
  for (const [query, wanted] of [
    ["darts&dartsDifficulty=hard", { game: "stake/darts", difficulty: "hard" }],
    ["moles&molesCount=4&pumpDifficulty=easy", { game: "stake/moles", moles: "4" }],
    ["primediceX", { game: "stake/prime-dice" }],
    ["slots", { game: "stake/scarab-spin" }],
    ["slotsTomeOfLife", { game: "stake/tome-of-life" }],
    ["slotsSamurai", { game: "stake/blue-samurai" }],
    ["videoPoker", { game: "stake/video-poker" }],
  ]) {
    const seeds = { clientSeed: "abc", serverSeed: "def", nonce: "1" };
    const link = `https://stake.com/provably-fair/calculation?${new URLSearchParams(seeds)}&game=${query}`;
    assert.deepEqual(verifier.read(link).form, { ...seeds, ...wanted });
  }
});

test("a misspelt game is refused, with the one that was probably meant", () => {
  const meant = (game) => {
    try {
      verify({ ...SEEDS, game });
    } catch ({ code, hints }) {
      return [code, hints?.[0]?.fix.game];
    }
  };
  assert.deepEqual(meant("stake/diamnds"), ["unchecked_game", "stake/diamonds"]);
  assert.deepEqual(meant("plinco"), ["unknown_game", "plinko"]);
  assert.deepEqual(meant("sportsbook"), ["unknown_game", undefined]);
});

test("a scan lists each game's results as the casino drew them", async () => {
  for (const game of Object.keys(FURTHER_GAMES)) {
    const bets = history("stake", game, 60);
    const { params } = verifier.toRequest(formOf(bets[0]));
    const { matches } = await verifier.scan(
      { game: `stake/${game}`, ...PAIR, params, from: 1, to: 60 },
      { workers: 0 },
    );
    for (const { nonce, claimed } of bets) {
      const shown = claimed.split(/[ /]+/);
      // A pack is listed in the order of its cards' numbers.
      if (game === "packs") shown.sort((a, b) => a - b);
      const listed = [matches[nonce - 1].result].flat(2).map(String);
      assert.deepEqual(listed.slice(0, shown.length), shown, `${game}, nonce ${nonce}`);
    }
  }
});

test("a column that is a field of these games means nothing in another game's row", async () => {
  const { serverSeed, serverSeedHash, clientSeed, claimed, paid } = honest("shuffle", "dice", 1);
  const csv = `game,serverSeed,serverSeedHash,clientSeed,nonce,result,condition,target,amount,payout,rolls,lines,pick,hold
dice,${serverSeed},${serverSeedHash},${clientSeed},1,${claimed},above,60,10,${paid},many,2 to 9,mine,no\n`;
  assert.deepEqual((await audit(csv)).summary, summary({ verified: 1 }));
});
