// Stake's bet archive. The results are those of the vectors for nonce 1, and the payouts its rules'.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zip } from "../zip.mjs";
import { card, dice, PAIR, PRIVATE, record, SEED, wrapped } from "./stake-support.mjs";
import { audit, cli, save, scratch, summary, verifier } from "./support.mjs";

const audited = (records, seeds = SEED) => audit(JSON.stringify(records), { seeds });
const hand = (cards, ...actions) => [{ cards: cards.split(" ").map(card), actions }];
const EGGS = [[3, 1, 2], [0, 1, 3], [0, 1, 3], [0, 2, 3], ...Array(5).fill([1, 2, 3])];

/** Each game's multiplier and state, and a change that makes its result false. */
const GAMES = {
  dice: [
    99 / 9.01,
    "Dice",
    { result: 91.00000000000001, target: 90.99, condition: "above" },
    { result: 92 },
  ],
  limbo: [1.08, "Limbo", { result: 1.0878, multiplierTarget: 1.08 }, { result: 1.0978 }],
  plinko: [1, "Plinko", { path: [..."RRRRLLRL"], rows: 8, risk: "low" }, { path: [..."RRRRLLLR"] }],
  keno: [
    1.8,
    "Keno",
    {
      drawnNumbers: [36, 25, 26, 35, 17, 8, 34, 4, 18, 31],
      selectedNumbers: [4, 5],
      risk: "medium",
    },
    { drawnNumbers: [37, 25, 26, 35, 17, 8, 34, 4, 18, 31] },
  ],
  mines: [
    (0.99 * 25) / 24,
    "Mines",
    { _mines: [22], minesCount: 1, rounds: [{ field: 3 }] },
    { _mines: [9] },
  ],
  wheel: [9.9, "Wheel", { result: 9, segments: 10, risk: "high" }, { result: 8 }],
  roulette: [
    19,
    "Roulette",
    {
      result: 33,
      numbers: [{ value: "number33", amount: 1 }],
      colors: [{ value: "colorBlack", amount: 1 }],
    },
    { result: 31 },
  ],
  hilo: [
    (0.99 * 13) / 6,
    "Hilo",
    {
      startCard: card("8D"),
      rounds: [
        { card: card("KC"), guess: "higherEqual" },
        { card: card("10H"), guess: "skip" },
      ],
    },
    {
      rounds: [
        { card: card("QC"), guess: "higherEqual" },
        { card: card("10H"), guess: "skip" },
      ],
    },
  ],
  blackjack: [
    1,
    "Blackjack",
    { player: hand("KC 10H", "deal", "stand"), dealer: hand("10C KC", "deal", "push") },
    { player: hand("QD JS", "deal", "stand") },
  ],
  // 0.98 × 4/3 is 1.3066…, which is paid as 1.31.
  "Dragon Tower": [
    1.31,
    "DragonTower",
    { _rounds: EGGS, difficulty: "easy", tilesSelected: [1] },
    { _rounds: [[0, 1, 2], ...EGGS.slice(1)] },
  ],
};

for (const [name, [multiplier, suffix, state, falsehood]] of Object.entries(GAMES))
  test(`${name}: honest, paid short, renamed, and with a false result`, async () => {
    const made = (paid, changes) =>
      record(name, paid, { [`state${suffix}`]: { ...state, ...changes } });
    const honest = made(multiplier);
    assert.deepEqual((await audited([wrapped(honest)])).summary, summary({ verified: 1 }));
    const pasted = verifier.read(JSON.stringify(honest)).form;
    assert.equal(
      verifier.verify(verifier.toRequest({ ...pasted, serverSeed: SEED })).verdict,
      "verified",
    );
    assert.equal((await audited([honest], "")).counts.payoutAsShown.pass, 1);

    const [short] = (await audited([made(0.97 * multiplier)])).findings;
    assert.deepEqual([short.verdict, short.checks.payout], ["mismatch", "fail"]);
    for (const renamed of [
      { gameName: `${name}2` },
      { gameName: name === "dice" ? "limbo" : "dice" },
      { gameName: "crash", type: "crash" },
      { gameName: undefined, game: name },
      { type: "softswiss" },
    ]) {
      const verdicts = [];
      for (const paid of [multiplier, 0])
        verdicts.push(
          (await audited([{ stateOther: { a: 1 }, ...made(paid), ...renamed }])).summary,
        );
      assert.deepEqual(verdicts, [{ verified: 1 }, { mismatch: 1 }].map(summary));
    }
    const [changed] = (await audited([made(multiplier, falsehood)])).findings;
    assert.deepEqual([changed.verdict, changed.checks.result], ["mismatch", "fail"]);
  });

test("picks that run on past a mine, and a stake of 0, are no difference", async () => {
  const stateMines = { _mines: [22], minesCount: 1, rounds: [{ field: 22 }, { field: 3 }] };
  const free = { ...dice(2), amount: 0, payout: 0 };
  const report = await audited([record("mines", 0, { stateMines }), free]);
  assert.deepEqual(report.summary, summary({ verified: 2 }));
});

test("a record of a shape that nobody has seen is unreadable", async () => {
  const flip = record("flip", 1.96, { nonce: 2, stateFlip: { flips: ["heads"] } });
  const report = await audited([dice(1), flip, dice(3)]);
  assert.deepEqual(report.summary, summary({ verified: 2, unreadable: 1 }));
});

test("a record's type and game may be in any case", async () => {
  const report = await audited([{ ...dice(1), type: "Casino ", gameName: "DICE" }]);
  assert.deepEqual(report.summary, summary({ verified: 1 }));
});

test("an unfinished bet is incomplete, and is no unpaid win", async () => {
  const stateMines = { minesCount: 1, rounds: [{ field: 3 }] };
  const report = await audited([record("mines", 0, { active: true, stateMines })]);
  assert.deepEqual(report.summary, summary({ incomplete: 1 }));
});

test("a second game's state cannot cover an unpaid win", async () => {
  const stateLimbo = { result: 1.0878, multiplierTarget: 2 };
  const covered = { stateLimbo, ...dice(1), gameName: "limbo", payout: 0, payoutMultiplier: 0 };
  assert.deepEqual((await audited([covered])).summary, summary({ unreadable: 1 }));
});

test("a Roulette place whose name is unconfirmed neither accuses nor hides", async () => {
  // The pocket is 33: black, odd, and in the column of 3, 6, 9.
  for (const [places, multiplier, verdict] of [
    [["parityOdd"], 2, "verified"],
    [["parityOdd"], 0, "inconclusive"],
    [["range2536"], 2, "inconclusive"],
    [["parityEven"], 0, "verified"],
    [["row2"], 0, "verified"],
    [["row1"], 3, "verified"],
    [["row3"], 3, "verified"],
    [["row1"], 0, "inconclusive"],
    [["row3"], 0, "inconclusive"],
    [["row1", "row3"], 1.5, "verified"],
    [["colorBlack"], 0, "mismatch"],
    [["corner7"], 0, "incomplete"],
  ]) {
    const rows = places.map((value) => ({ value, amount: 2 / places.length }));
    const bet = record("roulette", multiplier, { stateRoulette: { result: 33, rows } });
    let csv = "";
    const onCsv = (piece) => (csv += piece);
    const report = await audit(JSON.stringify([bet]), { seeds: SEED, onCsv });
    const expected = summary({ [verdict]: 1 });
    assert.deepEqual(
      [report.summary, (await audit(csv)).summary],
      [expected, expected],
      `${places}`,
    );
    const form = { ...verifier.read(JSON.stringify(bet)).form, serverSeed: SEED };
    const pasted = verifier.verify(verifier.toRequest(form));
    assert.equal(pasted.verdict, verdict);
    if (verdict === "inconclusive") assert.deepEqual(pasted.assumptions, ["roulette_place"]);
  }
});

test("other games are counted by name, and their nonces are no gap and no repeat", async () => {
  const other = (gameName, nonce) => record(gameName, 4, { nonce, stateOther: {} });
  const slot = { ...record("dice", 7), type: "softswiss", nonce: undefined };
  const records = [dice(1), other("marbles", 2), other("marbles", 2), other("Big Wheel", 3)];
  const report = await audited([...records, dice(3), dice(4), slot]);
  assert.deepEqual(report.summary, summary({ verified: 3 }));
  assert.deepEqual([report.counts.skipped, report.counts.gaps, report.counts.repeats], [4, 0, 0]);
  assert.deepEqual(report.skipped, [
    { game: "stake/Big Wheel", bets: 1 },
    { game: "stake/marbles", bets: 2 },
    { game: "stake/softswiss", bets: 1 },
  ]);
  assert.equal(report.exitStatus, 3);

  const { status, stdout } = cli(["audit", save("other.json", JSON.stringify([records[1]]))]);
  assert.equal(status, 3);
  assert.match(stdout, /^One bet is in games that we do not check: Stake Marbles/);
});

const crash = () =>
  record("crash", 0, {
    type: "crash",
    ...{ nonce: undefined, clientSeed: undefined, serverSeedHash: undefined },
    ...{ seedNumber: 8137327, cashoutAt: 22, result: "busted" },
  });

test("a Crash record says what is needed, and counts once in two files", async () => {
  const bet = { ...crash(), gameName: "crash2" };
  const { findings, luck, counts } = await audited([dice(1), bet, bet], "");
  const [{ verdict, missing, problem }] = findings;
  assert.deepEqual([verdict, missing, problem.got], ["incomplete", ["game_hash"], "8137327"]);
  assert.deepEqual(
    [luck.find(({ game }) => game === "stake/crash").bets, counts.duplicates],
    [1, 1],
  );
});

test("without a seed, the report has luck and the whole hash of the seed that is wanted", () => {
  const records = Array.from({ length: 60 }, (_, index) => dice(index + 1));
  const { stdout } = cli(["audit", save("secret.json", JSON.stringify([...records, crash()]))]);
  assert.match(stdout, /^60 payouts fit the result shown/);
  assert.match(stdout, /LTC over 61 bets\. That is ordinary/);
  assert.ok(stdout.includes(`For 60 bets: the seed whose hash is ${PAIR.serverSeedHash}`));
  assert.match(stdout, /One bet still needs the hash of the round/);
});

test("a zip file of days in both forms is one history", async () => {
  const days = {
    "2023-12-31.json": JSON.stringify([dice(1), dice(2)]),
    "2024-01-08.json": JSON.stringify([dice(3), dice(4)].map(wrapped), null, 2),
    "2024-01-09.json": "[]",
  };
  const report = await verifier.audit([{ name: "archive.zip", data: zip(days) }], { seeds: SEED });
  assert.deepEqual(
    [report.summary, report.counts.gaps, report.exitStatus],
    [summary({ verified: 4 }), 0, 0],
  );
});

test("the player's address and user id reach no output, even from a broken record", () => {
  const broken = [
    { ...dice(2), stateDice: 7 },
    { ...dice(3), nonce: "x" },
    record("diamonds", 0),
    crash(),
  ];
  const whole = JSON.stringify([dice(1), ...broken].map(wrapped));
  for (const text of [
    whole,
    whole.slice(0, whole.lastIndexOf(PRIVATE.ip) + 20),
    whole.replace('"type"', ""),
  ]) {
    const args = ["audit", save("private.json", text), "--csv=out.csv", "--html=out.html"];
    const printed = [cli(args), cli([...args, "--json"])].map((run) => run.stdout + run.stderr);
    const written = ["out.csv", "out.html"].map((name) =>
      readFileSync(join(scratch, name), "utf8"),
    );
    const pasted = JSON.stringify(verifier.read(JSON.stringify(wrapped(dice(1)))));
    assert.match(printed[0], /could not be read/);
    for (const secret of Object.values(PRIVATE))
      assert.ok(![...printed, ...written, pasted].join().includes(secret), secret);
  }
});

test("an export names Stake's games in full, and gives the same verdicts when read again", async () => {
  let csv = "";
  const records = [dice(1), record("marbles", 0, { nonce: 2 }), { ...dice(3), payout: 1 }, crash()];
  const first = await audit(JSON.stringify(records), {
    seeds: SEED,
    onCsv: (piece) => (csv += piece),
  });
  assert.match(csv, /,stake\/dice,/);
  const second = await audit(csv);
  assert.deepEqual([second.summary, second.skipped], [first.summary, first.skipped]);
  assert.deepEqual(first.summary, summary({ verified: 1, mismatch: 1, incomplete: 1 }));
});
