// Made-up Dice histories: as CSV, as Stake's archive, and as Shuffle's records.
import { createHash, createHmac } from "node:crypto";

const CLIENT_SEED = "m4t8r2w6qa";
const COLUMNS = "id,game,server_seed,server_seed_hash,client_seed,nonce,result";
const BETS_ON_PAIR = 50_000;

export const DICE_HEADER = {
  plain: `${COLUMNS}\n`,
  withPayouts: `${COLUMNS},direction,target,amount,paid\n`,
};

/** @param {string} text */
export const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** @param {number} firstId the id of the pair's first bet */
export const seedOf = (firstId) => sha256(String(firstId));

/**
 * The bets on one seed pair, with nonces from 1. The player backs a roll above a target, raises
 * the stake by half after each loss, and changes the target every thousand bets.
 * @param {number} firstId
 * @param {number} count
 */
function diceBets(firstId, count) {
  const seed = seedOf(firstId);
  const hash = sha256(seed);
  let losses = 0;
  return Array.from({ length: count }, (_, index) => {
    const nonce = index + 1;
    const digest = createHmac("sha256", seed).update(`${CLIENT_SEED}:${nonce}:0`).digest();
    const roll = Math.floor((digest.readUInt32BE() / 2 ** 32) * 10_001) / 100;
    const target = [50.5, 34, 66.67, 10.01][Math.floor(index / 1000) % 4] ?? 0;
    const amount = Number((0.00012345 * 1.5 ** losses).toFixed(8));
    const multiplier = roll > target ? 99 / (100 - target) : 0;
    losses = multiplier ? 0 : losses + 1;
    return { id: firstId + index, seed, hash, nonce, roll, target, amount, multiplier };
  });
}

/**
 * @param {number} firstId it also chooses the server seed
 * @param {number} count
 * @param {{ hasPayouts?: boolean, isTampered?: boolean }} kind
 */
export function diceRows(firstId, count, { hasPayouts, isTampered }) {
  return diceBets(firstId, count).map(({ id, seed, hash, nonce, roll, ...bet }) => {
    const shown = isTampered ? (roll + 7) % 100 : roll;
    const sums = [bet.amount, bet.amount * bet.multiplier].map((sum) => sum.toFixed(8));
    const play = hasPayouts ? `,above,${bet.target.toFixed(2)},${sums}` : "";
    return `b${id},dice,${seed},${hash},${CLIENT_SEED},${nonce},${shown.toFixed(2)}${play}\n`;
  });
}

/**
 * The same bets as JSON records, with every member that Stake's have.
 * @param {number} firstId
 * @param {number} count
 */
export function archiveRecords(firstId, count) {
  const uuid = (/** @type {number} */ id) =>
    `5b9abb30-5b91-498a-80ec-${String(id).padStart(12, "0")}`;
  return diceBets(firstId, count).map(({ id, hash, nonce, roll, target, amount, multiplier }) =>
    JSON.stringify({
      id: uuid(id),
      ip: "192.0.2.1/32",
      iid: `house:${100_000_000_000 + id}`,
      type: "casino",
      nonce,
      value: amount * 61.65228,
      active: false,
      amount,
      gameId: uuid(1),
      mobile: false,
      payout: amount * multiplier,
      userId: uuid(2),
      currency: "ltc",
      gameName: "dice",
      createdAt: 1_700_000_000_000 + 400 * id,
      stateDice: { result: roll, target, condition: "above" },
      updatedAt: 1_700_000_000_000 + 400 * id,
      clientSeed: CLIENT_SEED,
      clientSeedId: uuid(3),
      serverSeedId: uuid(4),
      expectedAmount: amount / 100,
      serverSeedHash: hash,
      payoutMultiplier: Number(Math.fround(multiplier).toPrecision(8)),
    }),
  );
}

/**
 * The same bets as Shuffle's records, with only the members that are read.
 * @param {number} firstId
 * @param {number} count
 */
export function shuffleRecords(firstId, count) {
  return diceBets(firstId, count).map(({ id, seed, hash, nonce, roll, target, ...bet }) => {
    const dice = { userDiceDirection: "ABOVE", userValue: `${target}`, resultValue: `${roll}` };
    return JSON.stringify({
      id: `b${id}`,
      gameSeed: { clientSeed: CLIENT_SEED, seed, hashedSeed: hash },
      gameSeedNonce: nonce,
      shuffleOriginalActions: [{ action: { dice } }],
      amount: bet.amount.toFixed(8),
      payout: (bet.amount * bet.multiplier).toFixed(8),
      currency: "LTC",
    });
  });
}

/**
 * What `onPair` gives for each pair of a history with this many bets.
 * @template Part
 * @param {number} bets
 * @param {(firstId: number, count: number) => Part} onPair
 */
export function byPair(bets, onPair) {
  return Array.from({ length: Math.ceil(bets / BETS_ON_PAIR) }, (_, index) =>
    onPair(index * BETS_ON_PAIR, Math.min(BETS_ON_PAIR, bets - index * BETS_ON_PAIR)),
  );
}
