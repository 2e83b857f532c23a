// Bets on both sides of the line at which an excuse or a remark stops applying.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHEATS, history, honest, isWin, PAIR, SEED } from "./adversary/casino.mjs";
import { csvOf, formOf, recordOf } from "./adversary/routes.mjs";
import { audit, ROUND, sha256, verifier } from "./support.mjs";

const verify = (form) => verifier.verify(verifier.toRequest(form));
const codes = (report) => report.hints.map(({ code }) => code);
const firstWin = (casino, game) => history(casino, game, 60).find(isWin);
const [DICE, MINES, LIMBO] = ["dice", "mines", "limbo"].map((game) => firstWin("shuffle", game));
/** Its cards are 7S 10S 4H 9H KD, and its roll is 43.05. */
const KNOWN = { serverSeed: "def", serverSeedHash: sha256("def"), clientSeed: "abc", nonce: "1" };

const LAVA = {
  game: "floor-is-lava",
  ...KNOWN,
  difficulty: "medium",
  claimed: "4 5 8 21 25 29 30 32 33 38 48",
};

/** What an audit makes of one row, in a file that ends with this field and no line break. */
async function endingIn(key, form) {
  const { [key]: last, ...others } = form;
  const rows = [
    [...Object.keys(others), key],
    [...Object.values(others), last],
  ];
  return outcomeOf(await audit(rows.join("\n")));
}

const outcomeOf = ({ findings: [first] }) => first?.problem?.code ?? first?.verdict ?? "verified";

test("an edge changes nothing in a game that pays by a table", () => {
  const report = verify({ ...formOf(firstWin("stake", "wheel")), edge: "4" });
  assert.deepEqual([report.verdict, report.overrides], ["verified", []]);
});

test("a table's chance is that of all the entries that pay alike", () => {
  const bet = history("stake", "wheel", 20).find(({ times }) => times === 1.2);
  assert.equal(Number(verify(formOf(bet)).payout.chance), 0.7);
});

test("Stake's Hilo is settled only by cards that agree, and a tie at Dice never is", () => {
  const hilo = { game: "stake/hilo", ...KNOWN, startCard: "2S", guesses: "higher lower" };
  const payout = (form) => verify({ amount: "10", paid: "1", ...form }).checks.payout;
  const won = { ...hilo, guesses: "higher higher" };
  assert.equal(payout({ ...won, claimed: "7S 10S" }), "fail");
  for (const claimed of ["", "7S", "7S 2C"])
    assert.equal(payout({ ...won, claimed }), "inconclusive", claimed);
  assert.equal(
    payout({ game: "stake/dice", ...KNOWN, direction: "above", target: "43.05" }),
    "inconclusive",
  );
});

test("where no edge is known, a win at 5% waits for it, and nothing is said to be owed", () => {
  // Fair odds are 49 ÷ 38, and 95% of them is 1.225.
  const paying = (claimedMultiplier) => verify({ ...LAVA, picks: "0", claimedMultiplier });
  assert.equal(paying("1.22").verdict, "incomplete");
  assert.equal(paying("1.21").verdict, "inconclusive");
  assert.equal(verify({ ...LAVA, picks: "0", amount: "10", paid: "0" }).payout.owed, null);
});

test("a lost bet may show the multiplier on offer, but no other", () => {
  const isOffer = (claimedMultiplier) =>
    codes(verify({ ...LAVA, picks: "4", claimedMultiplier })).includes("multiplier_on_offer");
  assert.deepEqual(["1.20", "1.25", "1.35"].map(isOffer), [false, true, false]);
});

test("only a false loss on a ladder says that the player would have stopped", () => {
  const remarks = (bet) => codes(verify(formOf(bet))).includes("owed_if_stopped");
  assert.equal(remarks(CHEATS.result(firstWin("stake", "mines"))[0]), true);
  assert.equal(remarks(CHEATS["no payout"](firstWin("stake", "mines"))[0]), false);
  assert.equal(remarks(CHEATS.result(DICE)[0]), false);
});

test("a sum may be rounded to the nearest whole number, but not to another, nor to 0.00", () => {
  const stake = { ...formOf(DICE), amount: "0.20" };
  assert.equal(verify({ ...formOf(DICE), paid: "25" }).verdict, "inconclusive");
  assert.equal(verify({ ...formOf(DICE), paid: "24" }).verdict, "mismatch");

  assert.equal(verify({ ...stake, paid: "0.00" }).verdict, "mismatch");
});

test("Limbo's result is no claim of what was paid, but a multiplier beside it is", () => {
  const showing = (claimedMultiplier) => verify({ ...formOf(LIMBO), claimedMultiplier });
  assert.equal(showing(LIMBO.claimed).verdict, "verified");
  assert.equal(showing((Number(LIMBO.claimed) + 0.5).toFixed(2)).verdict, "mismatch");
});

test("a seed with a look-alike letter is named only where it has no hash and does not agree", () => {
  const bet = { ...formOf(DICE), serverSeed: SEED.replace("0", "O") };
  assert.ok(codes(verify({ ...bet, serverSeedHash: "", claimed: "" })).includes("look_alike"));
  assert.ok(
    !codes(verify({ ...bet, claimed: "", serverSeedHash: sha256(bet.serverSeed) })).includes(
      "look_alike",
    ),
  );
  const { result } = verify({ ...bet, serverSeedHash: "" });
  assert.ok(!codes(verify({ ...bet, serverSeedHash: "", claimed: result })).includes("look_alike"));
});

test("a round's hash in capitals is cleaned, and the report says so", () => {
  assert.ok(
    codes(verify({ game: "crash", gameHash: ROUND.gameHash.toUpperCase() })).includes(
      "seed_cleaned",
    ),
  );
});

test("a file's last value is taken to be cut only if more of it could mend the row", async () => {
  const dice = { game: "dice", ...KNOWN, claimed: "43.05" };
  const won = { ...dice, direction: "above", target: "1", amount: "10.00", paid: "10.00" };
  assert.equal(await endingIn("claimed", { ...dice, claimed: "4" }), "cut_value");
  assert.equal(await endingIn("claimed", { ...dice, claimed: "7" }), "mismatch");
  assert.equal(await endingIn("claimed", { ...won, paid: "0.00" }), "mismatch");
  assert.equal(await endingIn("amount", { ...won, amount: "1" }), "cut_value");
  assert.equal(await endingIn("amount", { ...won, paid: "0.00" }), "mismatch");
  assert.equal(await endingIn("game", { ...dice, claimed: "7" }), "mismatch");
  const mines = { game: "mines", ...KNOWN, nonce: "0", mines: "2", claimed: "4" };
  assert.equal(await endingIn("mines", mines), "cut_value");
});

test("a false result under a whole seed with no hash is not put down to a shortened seed", async () => {
  const [bet] = CHEATS.result(DICE);
  assert.equal(outcomeOf(await audit(csvOf([{ ...bet, serverSeedHash: null }]))), "incomplete");
});

test("a low round may only count rows, but a high one, or one with a hash, is taken at its word", async () => {
  const outcome = async (cells) =>
    outcomeOf(await audit(`game,round,result,hash\nstake/crash,${cells}\n`));
  assert.equal(await outcome("12,777.77,"), "needs_round_hash");
  assert.equal(await outcome("1126614,777.77,"), "mismatch");
  const { result, inputs } = verify({ game: "stake/crash", round: "12" });
  assert.equal(await outcome(`12,${result},`), "verified");
  assert.equal(await outcome(`12,777.77,${inputs.gameHash}`), "mismatch");
});

test("a nearby round is offered only for a number that was typed alone", () => {
  const own = verify({ game: "stake/crash", round: "1126614" });
  const next = verify({ game: "stake/crash", round: "1126613" });
  const round = { game: "stake/crash", round: "1126614", claimed: next.result };
  const offered = (form) => verify(form).hints.find(({ code }) => code === "nearby_round")?.fix;
  assert.deepEqual(offered(round), { gameHash: sha256(own.inputs.gameHash), round: "1126613" });
  assert.equal(offered({ ...round, gameHash: own.inputs.gameHash }), undefined);
  assert.equal(offered({ ...round, source: "casino" }), undefined);
});

test("the payout is listed among the checks once a sum is given, and a false seed makes the rest moot", () => {
  const shown = (form) => verify({ game: "dice", ...KNOWN, claimed: "43.05", ...form }).shownChecks;
  assert.deepEqual([shown({}).payout, shown({}).isMoot], [null, false]);
  assert.equal(shown({ amount: "1" }).payout, "unchecked");
  assert.equal(shown({ paid: "1" }).payout, "unchecked");
  assert.equal(shown({ serverSeedHash: sha256("other") }).isMoot, true);
});

test("records whose nonces are all one off are not explained, as a sheet's are", async () => {
  const shifted = history("shuffle", "dice", 40).map((bet) => ({ ...bet, nonce: bet.nonce + 1 }));
  assert.equal((await audit(csvOf(shifted))).explained, true);
  assert.equal((await audit(JSON.stringify(shifted.map(recordOf)))).explained, false);
});

test("a record's edge over 5% is never verified, though it is paid as it says", () => {
  const [bet] = CHEATS.edge(honest("shuffle", "mines", MINES.nonce, PAIR));
  const record = { ...bet, edge: "9", times: (MINES.times * 91) / 99 };
  const { form } = verifier.read(
    JSON.stringify(recordOf({ ...record, paid: (10 * record.times).toFixed(8) })),
  );
  assert.deepEqual(
    [verify(form).verdict, verify(form).checks.payout],
    ["inconclusive", "inconclusive"],
  );
});

test("a rounded export keeps the doubt about a record's edge, and an unpaid win", async () => {
  const exported = async (bet) => {
    const parts = [];
    await audit(JSON.stringify([recordOf(bet)]), {
      seeds: SEED,
      onCsv: (text) => void parts.push(text),
    });
    // A spreadsheet drops the zeros at the end of each sum.
    return audit(
      parts
        .join("")
        .replace(/(\.\d*?)0+,/g, "$1,")
        .replaceAll(".,", ","),
    );
  };
  assert.equal(outcomeOf(await exported(DICE)), "verified");
  assert.equal(outcomeOf(await exported(CHEATS.edge(DICE)[0])), "inconclusive");
  assert.equal(
    outcomeOf(await exported(CHEATS["no payout"](firstWin("stake", "wheel"))[0])),
    "mismatch",
  );
});

const WINS = history("shuffle", "dice", 20).filter(isWin).slice(0, 3);
const verdictsOf = async (text) =>
  (await audit(text)).findings.map((it) => it.problem?.code ?? it.verdict);

test("a blank payout waits only in a file that has payouts, wherever in it they stand", async () => {
  const blank = (bet) => ({ ...bet, paid: null });
  const objects = (bets) => JSON.stringify(bets.map(formOf));
  assert.deepEqual(await verdictsOf(objects(WINS.map(blank))), []);
  assert.deepEqual(await verdictsOf(objects([blank(WINS[0]), WINS[1]])), ["incomplete"]);
  assert.deepEqual(await verdictsOf(objects([WINS[0], blank(WINS[1])])), ["incomplete"]);
});

test("a column holds multipliers only if every win, and more than one, shows it", async () => {
  const times = (bet, unit = "") => ({ ...bet, paid: `2.475${unit}` });
  const [first, second, third] = WINS;
  assert.deepEqual(await verdictsOf(csvOf([times(first), times(second)])), [
    "inconclusive",
    "inconclusive",
  ]);
  assert.deepEqual(await verdictsOf(csvOf([times(first)])), ["mismatch"]);
  assert.deepEqual(await verdictsOf(csvOf([third, times(first), times(second)])), [
    "mismatch",
    "mismatch",
  ]);
  const records = [first, second].map((bet) => recordOf(times(bet)));
  assert.deepEqual(await verdictsOf(JSON.stringify(records)), ["mismatch", "mismatch"]);
  const inCurrency = [first, second].map((bet) => ({ ...times(bet, " BTC"), amount: "10 BTC" }));
  assert.deepEqual(await verdictsOf(csvOf(inCurrency)), ["mismatch", "mismatch"]);
});

test("a record with a stake needs its play, and a typed bet does not", () => {
  const bet = { game: "dice", ...KNOWN, claimed: "43.05", amount: "10" };
  assert.equal(verify(bet).verdict, "verified");
  assert.deepEqual(verify({ ...bet, source: "casino" }).missing, ["play"]);
});

test("a car one lane early is in doubt only in Stake's own record", () => {
  const verdict = (game, source) => {
    const bet = { game, ...KNOWN, difficulty: "medium" };
    return verify({ ...bet, claimed: `${verify(bet).result - 1}`, source }).verdict;
  };
  assert.equal(verdict("stake/chicken", "casino"), "inconclusive");
  assert.equal(verdict("stake/chicken", ""), "mismatch");
  assert.equal(verdict("chicken", "casino"), "mismatch");
});

test("a Blackjack card that the seeds do not give is a mismatch, on a short table or a long one", () => {
  const verdict = (claimed, source) =>
    verify({ game: "blackjack", ...KNOWN, actions: "stand", claimed, source }).verdict;
  assert.equal(verdict("7S 4H/10S"), "incomplete");
  assert.equal(verdict("7S 2C/10S"), "mismatch");
  assert.equal(verdict("7S 4H/10S 9H KD 2C 2C 2C 2C"), "mismatch");
});

test("Hilo's claim may have one card too many only if that is the start card", () => {
  const hilo = { game: "hilo", ...KNOWN, cards: "3" };
  assert.equal(verify({ ...hilo, claimed: "2C 7S 10S 4H" }).verdict, "inconclusive");
  assert.throws(() => verify({ ...hilo, claimed: "7S 10S 4H 9H" }), { code: "too_many" });
  assert.equal(verify({ ...hilo, claimed: "2C" }).verdict, "mismatch");
});

test("a whole round of Floor is Lava needs no question, and one tile does not bring a rival", () => {
  assert.equal(verify(LAVA).verdict, "verified");
  for (let tile = 0; tile < 49; tile++)
    assert.ok(
      !codes(verify({ ...LAVA, claimed: `rounds: ${tile}` })).some((code) =>
        code.startsWith("lava_from"),
      ),
    );
});

test("a payout that differs under a block hash from third parties is in doubt too", () => {
  const round = {
    game: "stake/crash",
    chain: "stake.us/crash",
    gameHash: sha256("a round"),
    claimed: "777.77",
  };
  const { checks } = verify({ ...round, target: "500", amount: "1", paid: "500" });
  assert.deepEqual([checks.result, checks.payout], ["inconclusive", "inconclusive"]);
});
