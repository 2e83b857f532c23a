// Made-up Dice histories, as CSV.
import { createHash, createHmac } from "node:crypto";

const CLIENT_SEED = "m4t8r2w6qa";
const COLUMNS = "id,game,server_seed,server_seed_hash,client_seed,nonce,result";

export const DICE_HEADER = {
  plain: `${COLUMNS}\n`,
  withPayouts: `${COLUMNS},direction,target,amount,paid\n`,
};

/** @param {string} text */
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/**
 * The lines of bets on one seed pair, with nonces from 1.
 * @param {number} firstId it also chooses the server seed
 * @param {number} count
 * @param {{ hasPayouts?: boolean, isTampered?: boolean }} kind
 */
export function diceRows(firstId, count, { hasPayouts, isTampered }) {
  const seed = sha256(String(firstId));
  const pair = `${seed},${sha256(seed)},${CLIENT_SEED}`;
  return Array.from({ length: count }, (_, index) => {
    const nonce = index + 1;
    const digest = createHmac("sha256", seed).update(`${CLIENT_SEED}:${nonce}:0`).digest();
    const honest = Math.floor((digest.readUInt32BE() / 2 ** 32) * 10_001);
    const roll = isTampered ? (honest + 7) % 10_001 : honest;
    const play = hasPayouts ? `,above,50.50,1.25,${roll > 5050 ? "2.50" : "0"}` : "";
    return `b${firstId + index},dice,${pair},${nonce},${(roll / 100).toFixed(2)}${play}\n`;
  });
}
