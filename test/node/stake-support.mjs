// Made-up bets at Stake. Their results come from the vectors' seed pair and node:crypto.
import { createHmac } from "node:crypto";
import { sha256 } from "./support.mjs";

export const SEED = "f2d261b81706bbb0f838f7888c6a10eefc520ed49a0ad80fc0e9fa5e3886be09";
export const PAIR = { serverSeed: SEED, serverSeedHash: sha256(SEED), clientSeed: "k3v9q0x7ma" };
export const PRIVATE = { ip: "192.0.2.77/32", userId: "a-private-user-id" };
/** Round 1126614 of Crash. */
export const CRASH_HASH = "5844bf329a6334074778ab8a5f0960e24f9eec43f83bbd98ac0a9f8bcd87184e";

export const firstWord = (nonce) =>
  createHmac("sha256", SEED).update(`${PAIR.clientSeed}:${nonce}:0`).digest().readUInt32BE();

/** A card as the archive numbers it. */
export const card = (name) =>
  4 * "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").indexOf(name.slice(0, -1)) +
  "DHSC".indexOf(name.at(-1));

let count = 0;

/** A record of the archive, for a stake of 2 that is paid `multiplier` times. */
export function record(gameName, multiplier, members) {
  return {
    id: `bet-${++count}`,
    iid: `house:${count}`,
    ...PRIVATE,
    type: "casino",
    gameName,
    nonce: 1,
    active: false,
    clientSeed: PAIR.clientSeed,
    serverSeedHash: PAIR.serverSeedHash,
    amount: 2,
    payout: 2 * multiplier,
    payoutMultiplier: Number(Math.fround(multiplier).toPrecision(8)),
    currency: "ltc",
    createdAt: 1700000000000 + count,
    ...members,
  };
}

/** An honest bet on a roll above 50. */
export function dice(nonce) {
  const result = Math.floor((firstWord(nonce) / 2 ** 32) * 10_001) / 100;
  const stateDice = { result, target: 50, condition: "above" };
  return record("dice", result > 50 ? 1.98 : 0, { nonce, stateDice });
}

/** The form that the archive has had since 2024. */
export const wrapped = (data) => ({ id: `row-${data.id}`, user_id: PRIVATE.userId, data });
