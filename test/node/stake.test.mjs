// Single bets at Stake: whose rules apply, what is assumed, and its links and chain.
import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../../dist/render.js";
import { CRASH_HASH, firstWord, PAIR, SEED } from "./stake-support.mjs";
import { audit, cli, PAIR as EXAMPLE_PAIR, sha256, summary, verifier } from "./support.mjs";

const bet = (game, members) => verifier.verify({ ...PAIR, game, nonce: 1, ...members });
const codes = ({ hints }) => hints.map(({ code }) => code);
const HANDS = "KC 10H 8H/10C KC 5D";
/** The first five cards of Shuffle's example seeds, dealt in pairs. */
const IN_PAIRS = "7S 10S/4H 9H KD";
const onExample = (game, members) =>
  verifier.verify({ ...EXAMPLE_PAIR, game, nonce: 1, ...members });

test("operators() lists the casinos, and games() alone is Shuffle's", () => {
  assert.deepEqual(verifier.operators(), [
    { id: "shuffle", name: "Shuffle" },
    { id: "stake", name: "Stake" },
  ]);
  assert.ok(
    verifier.games().every(({ id, operator }) => !id.includes("/") && operator === "shuffle"),
  );
  assert.throws(() => verifier.games({ operator: "other" }), { code: "unknown_operator" });
  assert.throws(() => bet("stake/blitz"), { code: "unchecked_game" });
});

test("a bet that fits the other casino's rules gets a hint, both ways", () => {
  const atShuffle = onExample("baccarat", { claimed: IN_PAIRS });
  assert.deepEqual([atShuffle.verdict, atShuffle.explained], ["mismatch", true]);
  assert.deepEqual(
    [atShuffle.hints[0].code, atShuffle.hints[0].fix],
    ["other_operator", { game: "stake/baccarat" }],
  );
  assert.match(describe(atShuffle).lines[0], /fits Stake's rules, and was checked by Shuffle's/);

  const { hints } = onExample("stake/baccarat", { claimed: "7D 4H/10D 9H" });
  assert.deepEqual(hints[0].fix, { game: "baccarat" });
  assert.ok(!codes(bet("baccarat", { claimed: "2C 2H/9C 9D" })).includes("other_operator"));
});

test("the prose names the report's casino, in both languages", () => {
  const report = bet("stake/dice", { serverSeed: PAIR.serverSeedHash });
  for (const lang of ["en", "zh"]) {
    const text = describe(report, { lang }).lines.join("\n");
    assert.match(text, /Stake/);
    assert.doesNotMatch(text, /Shuffle/);
  }
});

test("what no real bet confirms never accuses", () => {
  const paid = { amount: "1", paid: "0.05" };
  const unconfirmed = [
    ["stake/baccarat", { claimed: "KC 10C 8H/10H KC 5D" }, "baccarat_deal"],
    [
      "stake/baccarat",
      { claimed: HANDS, play: { bets: "player:1" }, paid: "1.9" },
      "standard_odds",
    ],
    [
      "stake/dice",
      { claimed: "91", play: { direction: "above", target: 91 }, amount: "1", paid: "11" },
      "tie_on_target",
    ],
    ["stake/flip", { claimed: "heads", play: { guesses: "heads" }, ...paid }, "payout_formula"],
    [
      "stake/chicken",
      { params: { difficulty: "easy" }, claimed: "1+", play: { lanes: 1 }, ...paid },
      "payout_formula",
    ],
  ];
  for (const [game, members, rule] of unconfirmed) {
    const { verdict, assumptions } = bet(game, members);
    assert.deepEqual([game, verdict, assumptions.includes(rule)], [game, "inconclusive", true]);
  }
  assert.equal(bet("stake/baccarat", { claimed: "2C 10H 8H/10C KC 5D" }).verdict, "mismatch");
});

test("a win that a table or a king's `same` gives is owed", () => {
  // The first card is KC.
  const wins = [
    ["stake/plinko", { params: { rows: 8 }, claimed: 5, play: { risk: "expert" } }, 0.1],
    ["stake/wheel", { params: { segments: 50 }, claimed: 45, play: { risk: "low" } }, 1.2],
    [
      "stake/keno",
      { claimed: "37 26 27 36 18 9 35 5 19 32", play: { risk: "high", picks: "37 26" } },
      17.1,
    ],
    ["stake/hilo", { claimed: "KC", play: { startCard: "KD", guesses: "same" } }, 12.87],
  ];
  for (const [game, members, multiplier] of wins) {
    const paying = (share) =>
      bet(game, { ...members, amount: "100", paid: (100 * multiplier * share).toFixed(2) });
    assert.deepEqual(
      [1, 0.5, 0].map((share) => paying(share).verdict),
      ["verified", "mismatch", "mismatch"],
      game,
    );
    assert.deepEqual(paying(0).assumptions, []);
  }
});

test("another order of dealing or drawing than the assumed one never accuses", () => {
  // The stream is KC 10H 10C KC 8H 5D KS 3S.
  const orders = [
    ["stake/hilo", { claimed: "10H 10C", play: { startCard: "8D", guesses: "higher skip" } }],
    ["stake/blackjack", { claimed: "KC 10C/10H KC", play: { actions: "stand" } }],
    ["stake/blackjack", { claimed: "KC 5D/10H 8H/10C KC", play: { actions: "split stand stand" } }],
  ];
  for (const [game, members] of orders)
    assert.equal(bet(game, members).verdict, "inconclusive", game);
});

test("payouts follow Stake's own rules", () => {
  const pays = (game, params, play) => bet(game, { params, play }).payout.multiplier;
  // Two eggs of three, twice: 0.98 × 9/4 is 2.205.
  const { result } = bet("stake/dragon-tower", { params: { difficulty: "medium" } });
  const picks = [result[0][0], result[1][0]];
  assert.equal(pays("stake/dragon-tower", { difficulty: "medium" }, { picks }), "2.21");
  assert.equal(pays("stake/flip", {}, { guesses: "heads heads heads" }), "7.84");
  assert.equal(pays("stake/plinko", { rows: 8 }, { risk: "expert" }), "0.1");
  assert.throws(() => pays("plinko", { rows: 8 }, { risk: "expert" }), { code: "unknown_choice" });
});

test("Limbo drops the word's low byte, and the older formula is inconclusive", () => {
  const now = (nonce) => Math.floor((99 * 2 ** 24) / ((firstWord(nonce) >>> 8) + 1));
  const old = (nonce) => Math.floor(99e8 / (Math.floor((firstWord(nonce) / 2 ** 32) * 1e8) + 1));
  let nonce = 1;
  while (now(nonce) === old(nonce)) nonce++;
  const claiming = (hundredths) =>
    bet("stake/limbo", { nonce, claimed: (hundredths / 100).toFixed(2) });
  assert.equal(claiming(now(nonce)).verdict, "verified");
  assert.equal(claiming(old(nonce)).verdict, "inconclusive");
  assert.ok(codes(claiming(old(nonce))).includes("limbo_older_formula"));
  assert.equal(claiming(2 * now(nonce)).verdict, "mismatch");
});

test("links to Stake's calculator and dialogs fill the form", () => {
  const seeds = `clientSeed=a%20b%26c&nonce=7&serverSeed=${SEED}`;
  const form = { serverSeed: SEED, clientSeed: "a b&c", nonce: "7" };
  const calculator = "https://stake.com/provably-fair/calculation";
  const links = [
    [
      `${calculator}?game=dragonTower&${seeds}&dragonTowerDifficulty=hard&minesCount=3`,
      { game: "stake/dragon-tower", ...form, difficulty: "hard" },
    ],
    [
      `See (https://stake.us/provably-fair/calculation?${seeds}&game=keno).`,
      { game: "stake/keno", ...form },
    ],
    [`stake.com/casino/games/baccarat?modal=verify&${seeds}`, { game: "stake/baccarat", ...form }],
    [
      `${calculator}?game=crash&hash=${CRASH_HASH}&seed=00ab`,
      { game: "stake/crash", gameHash: CRASH_HASH, blockHash: "00ab" },
    ],
  ];
  for (const [link, expected] of links) assert.deepEqual(verifier.read(link).form, expected);
  assert.equal(verifier.read(`${calculator}?game=marbles&${seeds}`).problem.code, "unchecked_game");
  const { status, stdout } = cli(["verify", links[0][0]]);
  assert.deepEqual([status, /Casino: Stake/.test(stdout)], [3, true]);
});

test("a link of another casino that has copied Stake's is judged by nobody's rules", () => {
  const query = `game=baccarat&clientSeed=a&nonce=7&serverSeed=${SEED}`;
  const { status, stdout } = cli([
    "verify",
    `https://other.example/provably-fair/calculation?${query}`,
    "--json",
  ]);
  assert.deepEqual([status, stdout], [2, ""]);
});

test("our links write Stake's ids in full", () => {
  assert.match(verifier.toLink({ game: "stake/dragon-tower" }), /game=stake(%2F|\/)dragon-tower/);
});

test("Crash is proved along the built-in chain, and Slide needs an anchor", async () => {
  const round = (members) =>
    verifier.verifyRound({ game: "stake/crash", gameHash: CRASH_HASH, ...members });
  const result = "2.35";
  const proved = await round({ round: 1126614, claimed: result });
  assert.deepEqual(
    [proved.verdict, proved.walk.stoppedAt, proved.assumptions],
    ["verified", "terminating", []],
  );
  assert.doesNotMatch(describe(proved).lines.join(), /have not compared/);
  for (const number of [1126613, 1126615]) {
    const { verdict, hints } = await round({ round: number, claimed: result });
    assert.deepEqual([verdict, hints[0].code], ["commitment_failed", "wrong_round"]);
  }
  // stake.us has a chain that we do not know.
  const elsewhere = await round({ round: 5, gameHash: sha256("elsewhere") });
  assert.deepEqual(
    [elsewhere.verdict, elsewhere.assumptions],
    ["inconclusive", ["chain_numbering"]],
  );
  assert.equal((await round({ round: 1126614, claimed: "77.77" })).verdict, "mismatch");
  assert.equal(
    (await round({ round: 1126614, claimed: result, edge: 1.0001 })).verdict,
    "incomplete",
  );

  const slide = { game: "stake/slide", round: 5 };
  assert.ok((await round(slide)).missing.includes("anchor"));
  const anchored = await round({
    ...slide,
    anchor: { hash: sha256(CRASH_HASH), round: 4 },
    trustAnchor: true,
  });
  assert.equal(anchored.checks.commitment, "pass");
});

test("the waypoints lead from the highest known round to the terminating hash", async () => {
  const gameHash = "d8276461230081da5d9e251397b511bbf792725786c3d9c79b386c665cbba63f";
  const walk = await verifier.walkChain({ chain: "stake.com/crash", gameHash });
  assert.deepEqual([walk.linked, walk.round, walk.stoppedAt], [true, 6987785, "terminating"]);
});

test("a column, or a given value, says whose rules apply to a row", async () => {
  const rows = (header, ...casinos) =>
    [`game,server_seed,server_seed_hash,client_seed,nonce,result,${header}`]
      .concat(
        casinos.map((casino) => `Baccarat,def,${sha256("def")},abc,1,${IN_PAIRS},${casino}`),
        "",
      )
      .join("\n");
  for (const header of ["casino", "Site", "OPERATOR", "平台"]) {
    const report = await audit(
      rows(header, "Stake", " stake.com", "https://www.Stake.us/casino", "Shuffle", "Stakes"),
    );
    assert.deepEqual(report.summary, summary({ verified: 3, mismatch: 1, unreadable: 1 }));
    const unknown = report.findings.find(({ problem }) => problem);
    assert.deepEqual([unknown.problem.code, unknown.inputs.game], ["unknown_operator", undefined]);
  }
  const given = await audit(rows("casino", "", "shuffle.com"), { given: { operator: "stake" } });
  assert.deepEqual(given.summary, summary({ verified: 1, mismatch: 1 }));
  await assert.rejects(audit(rows("casino", ""), { given: { casino: "other" } }), {
    code: "unknown_operator",
  });
});

test("Chicken may pay its multiplier rounded or unrounded, and nothing else", () => {
  let nonce = 1;
  while (firstWord(nonce) < 2 ** 31) nonce++;
  const crossed = { nonce, params: { difficulty: "easy" }, claimed: "2+", play: { lanes: 2 } };
  const paying = (paid) => bet("stake/chicken", { ...crossed, amount: "9", paid }).verdict;
  // 0.98 × 20 ÷ 18 is 1.0888…
  assert.deepEqual(["9.81000000", "9.80000000"].map(paying), ["verified", "verified"]);
  assert.deepEqual(["9.72000000", "9.80500000"].map(paying), ["inconclusive", "inconclusive"]);
});
