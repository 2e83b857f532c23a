// By excuse: a cheat that is made to look like it, and what the report must then say.
import { audit, crashMultiplier, ROUND, sha256, verifier } from "../support.mjs";
import { CHEATS, firstNonce, history, honest, PAIR, SEED } from "./casino.mjs";
import { below, distinct, hundredths, wordsOf } from "./draws.mjs";
import { FURTHER_GAMES } from "./further.mjs";
import { csvOf, formOf, recordOf } from "./routes.mjs";

const verify = (form) => verifier.verify(verifier.toRequest({ ...PAIR, ...form }));
const verifyRound = (form) => verifier.verifyRound(verifier.toRequest(form), { workers: 0 });
const fromRecord = (bet) => verify(verifier.read(JSON.stringify(recordOf(bet))).form);

const DICE = history("shuffle", "dice", 120);
const WINS = DICE.filter((bet) => bet.times);
const [WIN] = WINS;
const win = (changes) => verify({ ...formOf(WIN), ...changes });
const [FALSE_LOSS] = CHEATS.result(WIN);
const everyWin = (change) => DICE.map((bet) => (bet.times ? change(bet) : bet));
const oneWin = (changes) => DICE.map((bet) => (bet === WIN ? { ...bet, ...changes } : bet));

/** An honest history under this client seed, but for one false result. */
function oneFalseUnder(clientSeed) {
  const bets = DICE.map(({ nonce }) => honest("shuffle", "dice", nonce, { ...PAIR, clientSeed }));
  return csvOf([...CHEATS.result(bets.find((bet) => bet.times)), ...bets.slice(40)]);
}

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const cardsOf = (nonce, count, suits = "DHSC") =>
  wordsOf(PAIR, nonce, count).map((word) => {
    const card = below(word, 52);
    return RANKS[card >> 2] + suits[card % 4];
  });
const points = (card) => Number.parseInt(card, 10) || (card[0] === "A" ? 11 : 10);
const sum = (cards) => cards.reduce((total, card) => total + points(card), 0);

/** A Blackjack deal with no ace, in which the player's and the dealer's totals are as wanted. */
function deal(isWanted) {
  const hands = (nonce) => {
    const [p1, d1, p2, d2, next] = cardsOf(nonce, 5);
    return { nonce, player: [p1, p2], dealer: [d1, d2], next };
  };
  const fits = (nonce) => {
    const { player, dealer, next } = hands(nonce);
    const hasAce = [...player, ...dealer, next].some((card) => card[0] === "A");
    return !hasAce && isWanted(sum(player), sum(dealer), points(next));
  };
  return hands(firstNonce(fits));
}

function blackjack(isWanted, table, more) {
  const dealt = deal(isWanted);
  const claimed = table(dealt).map((hand) => hand.join(" "));
  const form = { game: "blackjack", nonce: `${dealt.nonce}`, actions: "stand" };
  return verify({ ...form, claimed: claimed.join("/"), ...more });
}

/** The first level's tiles, of a permutation of all three. */
const levelOf = (order, level) =>
  order.filter((value) => Math.floor(value / 49) === level).map((value) => value % 49);
const LAVA_WORDS = wordsOf(PAIR, 1, 147);
const lava = (claimed) =>
  verify({ game: "floor-is-lava", nonce: "1", difficulty: "medium", claimed });

function swapped(isFromFront) {
  const order = LAVA_WORDS.map((_, index) => index);
  for (const [step, word] of LAVA_WORDS.entries()) {
    const drawn = below(word, 147 - step);
    const [a, b] = isFromFront ? [step, step + drawn] : [146 - step, drawn];
    [order[a], order[b]] = [order[b], order[a]];
  }
  return levelOf(order, 0).slice(0, 11);
}

/** Limbo at the first nonce whose result is higher by the casino's formula than by `rival`. */
function limboBy(casino, rival) {
  const own = (nonce) => Math.round(100 * honest(casino, "limbo", nonce).claimed);
  const other = (nonce) => rival(wordsOf(PAIR, nonce, 1)[0], own(nonce));
  const nonce = firstNonce((nonce) => own(nonce) > 100 && other(nonce) !== own(nonce));
  const game = casino === "stake" ? "stake/limbo" : "limbo";
  return verify({ game, nonce: `${nonce}`, claimed: hundredths(other(nonce)) });
}

const CRASH = { game: "crash", gameHash: ROUND.gameHash, round: `${ROUND.round}` };
const FOREIGN = { ...CRASH, gameHash: sha256("of no chain") };
const MISMATCH = { verdict: "mismatch", explained: false };
const ONE_ROW = { "summary.mismatch": 1, explained: false };
const ALL_WINS = { "summary.mismatch": WINS.length, explained: false, concerns: /one_sided/ };
const doubt = (code) => ({ verdict: "inconclusive", hints: new RegExp(code) });

export const HIDING_PLACES = {
  ListsAreLevels: [
    () => {
      const [first, second] = [0, 1].map((level) => levelOf(distinct(LAVA_WORDS, 147), level));
      const isFalseAsRound = (tile) => tile !== first[0] && !first.slice(11, 22).includes(tile);
      return lava(`${first[0]} / ${second.slice(0, 11).find(isFalseAsRound)}`);
    },
    { missing: /rounds_or_levels/ },
  ],
  AmountIsTotal: [
    () =>
      blackjack(
        (player, dealer, next) => dealer === 17 && player + next > 17 && player + next < 22,
        ({ player, dealer, next }) => [[...player, next], dealer],
        { actions: "double", amount: "10", paid: "20" },
      ),
    { missing: /first_bet/ },
  ],
  MultiplierOnOffer: [() => win({ paid: "0", claimedMultiplier: "2.475" }), MISMATCH],
  MultiplierIsResult: [
    () => {
      const bet = history("shuffle", "limbo", 40).find((bet) => bet.times);
      return verify({ ...formOf(bet), paid: "", claimedMultiplier: bet.claimed });
    },
    { missing: /paid/ },
  ],
  HashOfBytes: [
    () => verify({ ...formOf(FALSE_LOSS), serverSeedHash: sha256(Buffer.from(SEED, "hex")) }),
    { ...doubt("hash_of_bytes"), "checks.result": "fail" },
  ],
  AnchorOfUnknownRound: [
    () => {
      const claimed = crashMultiplier(FOREIGN.gameHash);
      return verifyRound({ ...FOREIGN, anchorHash: sha256(FOREIGN.gameHash), claimed });
    },
    { verdict: "incomplete", missing: /anchor_round/ },
  ],
  CardsShifted: [
    () =>
      verify({ game: "hilo", nonce: "1", cards: "9", claimed: cardsOf(1, 5).slice(1).join(" ") }),
    doubt("hilo_shifted"),
  ],
  CardsInOtherHands: [
    () =>
      blackjack(
        (player, dealer) => player === 20 && dealer === 18,
        ({ player, dealer }) => [dealer, player],
      ),
    { verdict: "inconclusive" },
  ],
  CardTooMany: [
    () =>
      blackjack(
        (player, dealer, next) => player === 19 && dealer === 17 && next === 4,
        ({ player, dealer, next }) => [player, [...dealer, next]],
      ),
    doubt("card_too_many"),
  ],
  CardsLeftOut: [
    () =>
      blackjack(
        (player, dealer, next) => player === 13 && dealer === 16 && next === 10,
        ({ player, dealer }) => [player, dealer],
      ),
    doubt("cards_left_out"),
  ],
  FloatFallsShort: [() => limboBy("stake", (_, own) => own - 1), { verdict: "mismatch" }],
  NarrowerWord: [
    () => limboBy("shuffle", (word) => Math.floor((99 * 2 ** 24) / ((word >>> 8) + 1))),
    doubt("limbo_other_width"),
  ],
  OlderFormula: [
    () => limboBy("stake", (word) => Math.floor(99e8 / (Math.floor((word / 2 ** 32) * 1e8) + 1))),
    doubt("limbo_older_formula"),
  ],
  LaneFromOne: [
    () => {
      const form = (nonce) => ({ game: "chicken", nonce: `${nonce}`, difficulty: "easy" });
      const nonce = firstNonce((nonce) => below(wordsOf(PAIR, nonce, 1)[0], 20) > 5);
      const paid = ((10 * 0.98 * 20) / 18).toFixed(8);
      return verify({ ...form(nonce), claimed: "3+", lanes: "3", amount: "10", paid });
    },
    doubt("lane_from_one"),
  ],
  SwappedFromFront: [
    () => lava(`rounds: ${swapped(true).join(" ")}`),
    { ...doubt("lava_from_front"), "drawing.board.levels.0.rounds.0.10.tile": swapped(true)[10] },
  ],
  SwappedFromBack: [
    () => lava(`rounds: ${swapped(false).join(" ")}`),
    { ...doubt("lava_from_back"), "drawing.board.levels.0.rounds.0.10.tile": swapped(false)[10] },
  ],
  CarFromZero: [
    () => {
      const lane = (nonce) => below(wordsOf(PAIR, nonce, 1)[0], 20);
      const nonce = firstNonce((nonce) => lane(nonce) > 5 && lane(nonce) < 19);
      const state = { difficulty: "easy", deathPoint: lane(nonce), round: lane(nonce) };
      const record = { ...PAIR, nonce, state, amount: 1, payout: 0, payoutMultiplier: 0 };
      return verify(verifier.read(JSON.stringify(record)).form);
    },
    doubt("car_from_zero"),
  ],
  UnconfirmedBlockHash: [
    () =>
      verifyRound({ ...FOREIGN, game: "stake/crash", chain: "stake.us/crash", claimed: "777.77" }),
    doubt("block_hash_unconfirmed"),
  ],
  RoundsCountRows: [
    () => audit("game,round,result\nstake/crash,7,777.77\n"),
    { findings: /needs_round_hash/ },
  ],
  FloatRounded: [
    () => {
      const lower = hundredths(Math.round(100 * crashMultiplier(ROUND.gameHash)) - 1);
      return verifyRound({ ...CRASH, claimed: lower });
    },
    { "checks.result": "inconclusive", hints: /^(?!.*float_rounded)/ },
  ],
  ThirdCardLeftOut: [
    () => {
      const total = (cards) => sum(cards.map((card) => (card[0] === "A" ? "1" : card))) % 10;
      const hands = (nonce) => {
        const [p1, b1, p2, b2] = cardsOf(nonce, 4, "SHDC");
        return [
          [p1, p2],
          [b1, b2],
        ];
      };
      const nonce = firstNonce((nonce) => hands(nonce).map(total).join() === "7,1");
      const claimed = hands(nonce).map((hand) => hand.join(" "));
      return verify({
        game: "baccarat",
        nonce: `${nonce}`,
        claimed: claimed.join("/"),
        source: "casino",
      });
    },
    MISMATCH,
  ],
  MisprintedCard: [
    () => {
      // Card 31 may be worth 12 and not 32. The casino pays nothing for it.
      const nonce = firstNonce((nonce) => /\b31\b/.test(FURTHER_GAMES.packs.result(PAIR, nonce)));
      const bet = honest("stake", "packs", nonce);
      const paidAt = (worth) =>
        verify({ ...formOf(bet), paid: (bet.paid - 10 * (32 - worth)).toFixed(8) });
      return { misprint: paidAt(12), nothing: paidAt(0) };
    },
    {
      "misprint.verdict": "inconclusive",
      "misprint.hints": /card_misprinted/,
      "nothing.verdict": "inconclusive",
      "nothing.hints": /^(?!.*card_misprinted)/,
    },
  ],
  Rounding: [() => fromRecord(CHEATS["a shaved payout"](WIN)[0]), MISMATCH],
  GivenEdge: [() => fromRecord({ ...WIN, edge: "5", paid: "12", times: 1.2 }), MISMATCH],
  RecordsEdge: [
    () => fromRecord(CHEATS.edge(WIN)[0]),
    { verdict: "inconclusive", "payout.owed": "1", "hints.0.edges": /"5","1"/ },
  ],
  OtherCurrency: [() => win({ paid: "0 BTC" }), MISMATCH],
  MultiplierColumn: [() => audit(csvOf(oneWin({ paid: "2.475" }))), ONE_ROW],
  MisplacedCells: [
    () => {
      const lines = csvOf(everyWin((bet) => ({ ...bet, paid: "0" })))
        .trim()
        .split("\n");
      const note = (line, index) => (index === 0 || !DICE[index - 1].times ? `${line},note` : line);
      return audit(`${lines.map(note).join("\n")}\n`);
    },
    ALL_WINS,
  ],
  SplitNumber: [
    () => audit(csvOf([{ ...WIN, amount: "10", paid: "12" }]).replace(/12\n$/, "12,\n")),
    { findings: /wrong_cell_count/ },
  ],
  ShortenedSeed: [() => audit(oneFalseUnder("lucky...7")), ONE_ROW],
  DamagedSeed: [() => audit(oneFalseUnder("1.23E+15")), ONE_ROW],
  GuessedEncoding: [() => audit(Buffer.from(oneFalseUnder("café crème"), "latin1")), ONE_ROW],
  CutValue: [
    () => {
      const { nonce, claimed } = FALSE_LOSS;
      const cells = ["dice", PAIR.clientSeed, nonce, claimed, SEED, PAIR.serverSeedHash];
      return audit(`game,client_seed,nonce,result,server_seed,server_seed_hash\n${cells}`);
    },
    ONE_ROW,
  ],
  MadeANumber: [
    () => {
      const under = (clientSeed, nonce) =>
        honest("shuffle", "dice", nonce, { ...PAIR, clientSeed });
      const bets = DICE.map(({ nonce }) => under("123456789", nonce));
      return audit(csvOf([{ ...under("0123456789", 200), clientSeed: "123456789" }, ...bets]));
    },
    ONE_ROW,
  ],
  DashForSum: [() => audit(csvOf(everyWin((bet) => ({ ...bet, paid: "-" })))), ALL_WINS],
  MisreadSum: [
    () => audit(JSON.stringify(recordOf({ ...WIN, amount: "1000", paid: "2.475" }))),
    ONE_ROW,
  ],
  ProfitColumn: [
    () => audit(csvOf(oneWin({ paid: "14.75" })).replace(",paid\n", ",Winnings\n")),
    ONE_ROW,
  ],
  UnreadableSum: [
    () => audit(csvOf(oneWin({ paid: "pending" }))),
    { "findings.0.missing": /readable_sum/, "counts.leftOutOfLuck": 1 },
  ],
  MiscopiedHash: [
    () => fromRecord({ ...WIN, serverSeedHash: `${PAIR.serverSeedHash.slice(0, -2)}00` }),
    { verdict: "commitment_failed", explained: false, hints: /record_seed_differs/ },
  ],
  MiscopiedClientSeed: [
    () => {
      const mines = history("shuffle", "mines", 20);
      const other = honest("shuffle", "mines", 21, { ...PAIR, clientSeed: "p4w8c2n6rb" });
      return audit(csvOf([...mines, { ...other, ...PAIR }]));
    },
    ONE_ROW,
  ],
  WrongNonce: [
    () => audit(csvOf(everyWin((bet) => CHEATS["another nonce's result"](bet)[0]))),
    { ...ALL_WINS, "owed.0.bets": WINS.length },
  ],
  WrongRound: [
    () => {
      const gameHash = sha256(ROUND.gameHash);
      return verifyRound({ ...CRASH, gameHash, claimed: crashMultiplier(gameHash) });
    },
    { exitStatus: 1, hints: /wrong_round/ },
  ],
  WrongSetting: [
    () => {
      const form = { game: "wheel", nonce: "1", segments: "50", source: "casino" };
      const nonce = firstNonce((nonce) => below(wordsOf(PAIR, nonce, 1)[0], 50) > 30);
      const claimed = `${below(wordsOf(PAIR, nonce, 1)[0], 40)}`;
      return verify({ ...form, nonce: `${nonce}`, claimed });
    },
    { ...MISMATCH, hints: /^(?!.*wrong_params)/ },
  ],
  OtherNotation: [
    () => {
      const nonce = firstNonce((nonce) => below(wordsOf(PAIR, nonce, 1)[0], 20) > 10);
      return verify({ game: "chicken", nonce: `${nonce}`, difficulty: "easy", claimed: "car:4" });
    },
    { ...MISMATCH, hints: /^(?!.*cashed_out)/ },
  ],
  HexAsBytes: [
    () => {
      const decoded = { ...PAIR, serverSeed: Buffer.from(SEED, "hex") };
      return fromRecord({ ...honest("shuffle", "dice", 1, decoded), ...PAIR });
    },
    MISMATCH,
  ],
  OtherCasino: [
    () => {
      // Stake's tails are Shuffle's heads, where no edge is known.
      const sides = wordsOf(PAIR, 1, 8).map((word) => (word > 2 ** 31 ? "tails" : "heads"));
      const flips = { flips: "8", claimed: sides.join(" "), guesses: sides.join(" ") };
      return verify({ game: "stake/flip", nonce: "1", ...flips, amount: "1", paid: "250" });
    },
    { ...MISMATCH, hints: /^(?!.*other_operator)/ },
  ],
  SharedSlip: [
    () => {
      const next = (bet) => ({ ...honest("shuffle", "dice", bet.nonce + 1), nonce: bet.nonce });
      return audit(
        csvOf(everyWin((bet) => (next(bet).times ? bet : { ...next(bet), id: bet.id }))),
      );
    },
    { explained: false, concerns: /one_sided/, "causes.length": 0 },
  ],
};
