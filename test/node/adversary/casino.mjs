// A made-up casino that can play honestly or cheat. It uses node:crypto, and none of our code.

import { sha256 } from "../support.mjs";
import { below, distinct, hundredths, wordsOf } from "./draws.mjs";
import { FURTHER_GAMES } from "./further.mjs";

export const SEED = sha256("the adversary's seed");
export const PAIR = { serverSeed: SEED, serverSeedHash: sha256(SEED), clientSeed: "p4w8c2n6rd" };
export const STAKE = 10;

export function firstNonce(isWanted, from = 1) {
  for (let nonce = from; nonce < 1e6; nonce++) if (isWanted(nonce)) return nonce;
  throw new Error("No nonce is as wanted");
}

const sumOf = (list) => list.split(" ").reduce((sum, item) => sum + Number(item), 0);

function shuffleKeno(words) {
  const drawn = [];
  for (const [index, word] of words.entries()) {
    let tile = Math.ceil((word / 2 ** 32) * (40 - index));
    for (const earlier of drawn.toSorted((a, b) => a - b)) if (earlier <= tile) tile++;
    drawn.push(tile);
  }
  return drawn;
}

/** Each game's terms, its result, and the multiplier of a result under a 1% edge or by its table. */
const COMMON_GAMES = {
  dice: {
    terms: { direction: "above", target: "60" },
    result: (pair, nonce) => hundredths(below(wordsOf(pair, nonce, 1)[0], 10_001)),
    times: (roll) => (Number(roll) > 60 ? 2.475 : 0),
    // The player is paid as if the target had been an easier one.
    otherSetting: 1.98,
  },
  limbo: {
    terms: { target: "3" },
    result(pair, nonce, casino) {
      const [word] = wordsOf(pair, nonce, 1);
      const used = casino === "stake" ? word - (word % 256) : word;
      return hundredths(Math.max(100, Math.floor((99 * 2 ** 32) / (used + 256))));
    },
    times: (result) => (Number(result) >= 3 ? 3 : 0),
    otherSetting: 2,
  },
  mines: {
    terms: { mines: "5", picks: "0 1 2 3" },
    result: (pair, nonce) => distinct(wordsOf(pair, nonce, 5), 25).join(" "),
    times: (mines) => (mines.split(" ").some((tile) => tile < 4) ? 0 : (0.99 * 12_650) / 4_845),
    // As with three mines.
    otherSetting: (0.99 * 12_650) / 7_315,
  },
  plinko: {
    terms: { rows: "8", risk: "high" },
    result: (pair, nonce) =>
      wordsOf(pair, nonce, 8)
        .map((word) => below(word, 2))
        .join(" "),
    times: (path) => [29, 4, 1.5, 0.3, 0.2, 0.3, 1.5, 4, 29][sumOf(path)],
    otherSetting: 1.1,
  },
  wheel: {
    terms: { segments: "10", risk: "low" },
    result: (pair, nonce) => `${below(wordsOf(pair, nonce, 1)[0], 10)}`,
    times: (segment) => [1.5, 1.2, 1.2, 1.2, 0, 1.2, 1.2, 1.2, 1.2, 0][segment],
    otherSetting: 1,
  },
  keno: {
    terms: { risk: "classic", picks: "7" },
    result(pair, nonce, casino) {
      const words = wordsOf(pair, nonce, 10);
      const atStake = () => distinct(words, 40).map((tile) => tile + 1);
      return (casino === "stake" ? atStake() : shuffleKeno(words)).join(" ");
    },
    times: (drawn) => (drawn.split(" ").includes("7") ? 3.96 : 0),
    otherSetting: 2.75,
  },
};

export const GAMES = { shuffle: COMMON_GAMES, stake: { ...COMMON_GAMES, ...FURTHER_GAMES } };
const rulesOf = ({ casino, game }) => GAMES[casino][game];

export const isWin = (bet) => bet.times > 1;

const paying = (bet, times) => ({ ...bet, times, paid: (bet.amount * times).toFixed(8) });
const showing = (bet, claimed) => paying({ ...bet, claimed }, rulesOf(bet).times(claimed));

export function honest(casino, game, nonce, pair = PAIR) {
  const { terms, result } = GAMES[casino][game];
  const id = `house:${1e11 + nonce}`;
  const bet = { casino, game, id, ...pair, nonce, ...terms, amount: STAKE.toFixed(8) };
  return showing(bet, result(pair, nonce, casino));
}

/** Bets 1 to `count`. It leaves out a result on the target, which rests on an assumed rule. */
export function history(casino, game, count) {
  const bets = Array.from({ length: count }, (_, index) => honest(casino, game, index + 1));
  return bets.filter((bet) => Number(bet.claimed) !== Number(bet.target));
}

const lossAfter = ({ casino, game, nonce }) =>
  honest(
    casino,
    game,
    firstNonce((later) => !isWin(honest(casino, game, later)), nonce),
  );

/** A pair under which this bet loses, with its server seed or its client seed changed. */
function losingPair({ casino, game, nonce }, key) {
  const changed = (attempt) => ({ ...PAIR, [key]: sha256(`${key} ${attempt}`) });
  return changed(firstNonce((attempt) => !isWin(honest(casino, game, nonce, changed(attempt)))));
}

/** Each cheat turns a winning bet into the rows that the casino shows for it. */
export const CHEATS = {
  result: (bet) => [showing(bet, lossAfter({ ...bet, nonce: bet.nonce + 5e5 }).claimed)],
  "another nonce's result": (bet) => [showing(bet, lossAfter(bet).claimed)],
  "server seed": (bet) => [honest(bet.casino, bet.game, bet.nonce, losingPair(bet, "serverSeed"))],
  "no payout": (bet) => [paying(bet, 0)],
  "half a payout": (bet) => [paying(bet, bet.times / 2)],
  "a shaved payout": (bet) => [paying(bet, bet.times - 0.005)],
  "only the profit": (bet) => [paying(bet, bet.times - 1)],
  setting: (bet) => [paying(bet, rulesOf(bet).otherSetting ?? 0.8 * bet.times)],
  edge: (bet) => [{ ...paying(bet, (bet.times * 95) / 99), edge: "5" }],
  name: (bet) => [{ ...paying(bet, 0), name: "wild-spin" }],
  "another game's name": (bet) => [{ ...paying(bet, 0), name: "diamonds" }],
  // Where one multiplier is all that there is to see, it is a result too.
  "missing result": (bet) => [
    { ...bet, claimed: null, times: /plinko|wheel|cases|darts/.test(bet.game) ? null : bet.times },
  ],
};

/** These show only in a record, or beside other rows. */
export const CHEATS_IN_HISTORIES = {
  "missing payout": (bet) => [{ ...bet, paid: null, times: null }],
  "missing row": () => [],
  "client seed": (bet) => [honest(bet.casino, bet.game, bet.nonce, losingPair(bet, "clientSeed"))],
  "a loss replayed": (bet) => [{ ...lossAfter(bet), id: bet.id }],
  "a loss replayed under its id": (bet) => [{ ...lossAfter(bet), amount: "20.00000000" }],
};
