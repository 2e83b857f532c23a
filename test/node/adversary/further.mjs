// The made-up casino's further games, which only Stake has. Where there is a choice, they are easy.
import { below, distinct, hundredths, wordsOf } from "./draws.mjs";
import TABLES from "./tables.json" with { type: "json" };

const EASY = { difficulty: "easy" };
const items = (text) => text.split(" ");
const numbers = (text) => items(text).map(Number);
const groups = (text) => text.split(" / ").map(numbers);
const sum = (list) => list.reduce((total, item) => total + item, 0);
const product = (list) => list.reduce((total, item) => total * item, 1);

/** A result of `count` words, each of which gives one item. */
const each = (count, item) => (pair, nonce) => wordsOf(pair, nonce, count).map(item).join(" ");

function pick(table, word) {
  let total = 0;
  for (const [value, weight] of table) {
    total += weight;
    if (word * 1e8 <= total * 2 ** 32) return value;
  }
}

/** How many there are of each kind, from the most down: "32" is a full house. */
const shapeOf = (list) =>
  [...new Set(list)]
    .map((kind) => list.filter((item) => item === kind).length)
    .sort()
    .reverse()
    .join("");

const HANDS = ["rock", "paper", "scissors"];
const GEMS = ["green", "purple", "yellow", "red", "cyan", "pink", "blue"];
const RANKS = items("2 3 4 5 6 7 8 9 10 J Q K A");
const cardName = (card) => RANKS[card >> 2] + "DHSC"[card % 4];
const cardsOf = (text) =>
  items(text).map((name) => 4 * RANKS.indexOf(name.slice(0, -1)) + "DHSC".indexOf(name.at(-1)));
const holdingTwo = ([first, second, , , , ...spares]) => [first, second, ...spares.slice(0, 3)];

function pokerPays(hand) {
  const ranks = hand.map((card) => card >> 2).sort((a, b) => a - b);
  const shape = shapeOf(ranks);
  const isFlush = new Set(hand.map((card) => card % 4)).size === 1;
  const isStraight =
    shape === "11111" && (ranks[4] - ranks[0] === 4 || `${ranks}` === "0,1,2,3,12");
  if (isFlush) return isStraight ? (ranks[0] === 8 ? 800 : 60) : 6;
  const hasHighPair = ranks.some((rank, at) => rank >= 9 && rank === ranks[at + 1]);
  return isStraight ? 4 : ({ 41: 22, 32: 9, 311: 3, 221: 2 }[shape] ?? Number(hasHighPair));
}

/** By card, from 240 down: its multiplier and its weight. */
export const PACK = TABLES.packs.flatMap(([times, weight, count]) =>
  Array(count).fill([times, weight]),
);
const CARD_TABLE = PACK.map(([, weight], at) => [240 - at, weight]);
const cardPays = (card) => PACK[240 - card][0];

function dart(pair, nonce) {
  const [angle, distance] = wordsOf(pair, nonce, 2);
  const { radii, wedges, pays } = TABLES.darts;
  const ring = radii.filter((radius) => distance * 1e6 > radius ** 2 * 2 ** 32).length;
  return pays[["bull", "dark", "grey", wedges[below(angle, 18)], "dark"][ring]].toFixed(2);
}

const STRIPS = TABLES.reels.strips.map(items);
const viewOf = (stops) =>
  STRIPS.map((strip, reel) =>
    [-1, 0, 1].map((row) => strip.at((stops[reel] + row) % strip.length)),
  );
const scattersIn = (stops) =>
  viewOf(stops)
    .flat()
    .filter((symbol) => symbol === "scatter").length;

function spinsOf(pair, nonce) {
  const spins = [];
  for (let due = 1; spins.length < due; ) {
    const words = wordsOf(pair, nonce, 5 * (spins.length + 1)).slice(-5);
    spins.push(words.map((word, reel) => below(word, STRIPS[reel].length)));
    if (scattersIn(spins.at(-1)) > 2) due += 15;
  }
  return spins.map((stops) => stops.join(" ")).join(" / ");
}

function linePays(symbols, symbol) {
  const end = symbols.findIndex((other) => other !== symbol && other !== "wild");
  const run = symbols.slice(0, end < 0 ? 5 : end);
  const isDoubled = symbol !== "wild" && run.includes("wild");
  return (
    (run.includes(symbol) ? (TABLES.reels.pays[symbol][run.length - 2] ?? 0) : 0) *
    (isDoubled ? 2 : 1)
  );
}

function spinPays(stops, index) {
  const view = viewOf(stops);
  const lines = TABLES.reels.lines.map((rows) => view.map((reel, at) => reel[rows[at]]));
  const best = (line) =>
    Math.max(...Object.keys(TABLES.reels.pays).map((symbol) => linePays(line, symbol)));
  return (
    (sum(lines.map(best)) / 20 + (TABLES.reels.scatter[scattersIn(stops) - 2] ?? 0)) *
    (index > 0 ? 3 : 1)
  );
}

const slot = (stateName) => ({
  terms: { lines: "20" },
  result: spinsOf,
  times: (spins) => sum(groups(spins).map(spinPays)),
  stateName,
  state: (spins) => ({
    lines: 20,
    rounds: groups(spins).map((offsets) => ({ offsets, bonusRemaining: 0 })),
  }),
});

/** As in `casino.mjs`, with the `state` that a record has for a result. */
export const FURTHER_GAMES = {
  pump: {
    terms: { difficulty: "medium", pumps: "4" },
    result: (pair, nonce) => `${Math.min(...distinct(wordsOf(pair, nonce, 3), 25))}`,
    times: (safe) => (Number(safe) >= 4 ? (0.98 * 2300) / 1330 : 0),
    state: (safe) => ({
      difficulty: "medium",
      round: Math.min(4, Number(safe) + 1),
      _popPoint: Number(safe) + 1,
    }),
  },
  moles: {
    terms: { moles: "3", picks: "2" },
    result: (pair, nonce) =>
      distinct(wordsOf(pair, nonce, 3), 7)
        .sort()
        .join(" "),
    times: (holes) => (numbers(holes).includes(2) ? (0.98 * 7) / 3 : 0),
    state: (holes) => ({
      molesCount: 3,
      rounds: [{ pick: 2, hit: numbers(holes).includes(2), molePositions: numbers(holes) }],
    }),
  },
  "rock-paper-scissors": {
    terms: { guesses: "rock" },
    result: each(1, (word) => HANDS[below(word, 3)]),
    times: (hand) => ({ rock: 0.98, paper: 0, scissors: 1.96 })[hand],
    stateName: "RockPaperScissors",
    state: (hand) => ({ playerRounds: ["rock"], rounds: [hand] }),
  },
  snakes: {
    terms: { ...EASY, rolls: "1" },
    result: (pair, nonce) => `${sum(wordsOf(pair, nonce, 2).map((word) => below(word, 6) + 1))}`,
    times: (total) => TABLES.snakes.first[total - 2],
    state: (total) => ({ ...EASY, rounds: [{ roll: [total >> 1, total - (total >> 1)] }] }),
  },
  cases: {
    terms: EASY,
    result: each(1, (word) => pick(TABLES.cases, word).toFixed(2)),
    times: Number,
    state: (times) => ({ ...EASY, result: Number(times) }),
  },
  bars: {
    terms: { ...EASY, picks: "0 7" },
    result: each(30, (word) => pick(TABLES.bars, word).toFixed(2)),
    times: (board) => (numbers(board)[0] + numbers(board)[7]) / 2,
    state: (board) => ({ ...EASY, tiles: [0, 7], board: numbers(board) }),
  },
  tarot: {
    terms: EASY,
    result: each(3, (word, at) =>
      pick(TABLES.tarot[at === 1 ? "major" : "minor"], word).toFixed(2),
    ),
    times: (cards) => product(numbers(cards)),
    state(cards) {
      const [leftMultiplier, middleMultiplier, rightMultiplier] = numbers(cards).map(
        (multiplier) => ({ multiplier }),
      );
      return { ...EASY, leftMultiplier, middleMultiplier, rightMultiplier };
    },
  },
  packs: {
    terms: {},
    result: each(5, (word) => pick(CARD_TABLE, word)),
    times: (cards) => sum(numbers(cards).map(cardPays)),
    state: (cards) => ({ cards: numbers(cards).map((card) => ({ multiplier: cardPays(card) })) }),
  },
  darts: { terms: EASY, result: dart, times: Number, state: () => EASY },
  "prime-dice": {
    terms: { condition: "between", targets: "20.00 60.01" },
    result: each(1, (word) => hundredths(below(word, 10_001))),
    times: (roll) => (roll > 20 && roll < 60.01 ? 9900 / 4000 : 0),
    stateName: "PrimeDice",
    state: (roll) => ({
      result: Number(roll),
      condition: "rollBetween",
      target1: 20,
      target2: 60.01,
    }),
  },
  drill: {
    terms: { pick: "1", target: "2.5" },
    result: each(3, (word) =>
      hundredths(Math.max(100, Math.floor((98 * 2 ** 32) / (2 ** 32 - word)))),
    ),
    times: (depths) => (numbers(depths)[1] >= 2.5 ? 2.5 : 0),
    state: (depths) => ({
      pick: 2,
      target: 2.5,
      drillResults: numbers(depths).map((multiplier, at) => ({ drillNumber: at + 1, multiplier })),
    }),
  },
  diamonds: {
    terms: {},
    result: each(5, (word) => GEMS[below(word, 7)]),
    times: (gems) =>
      ({ 5: 50, 41: 5, 32: 4, 311: 3, 221: 2, 2111: 0.1, 11111: 0 })[shapeOf(items(gems))],
    state: (gems) => ({ hand: items(gems.replaceAll("pink", "orange")) }),
  },
  "video-poker": {
    terms: { hold: "0 1" },
    result: (pair, nonce) =>
      distinct(wordsOf(pair, nonce, 10), 52)
        .map(cardName)
        .join(" "),
    times: (cards) => pokerPays(holdingTwo(cardsOf(cards))),
    stateName: "VideoPoker",
    state(text) {
      const cards = cardsOf(text);
      return {
        initialHand: cards.slice(0, 5),
        _remaining: cards.slice(5),
        playerHand: holdingTwo(cards),
      };
    },
  },
  "scarab-spin": slot("Slots"),
  "tome-of-life": slot("SlotsTomeOfLife"),
};
