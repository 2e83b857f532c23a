/** What a programmer would write to check a Dice history: split it, hash it, and compare floats. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();

interface Bet {
  clientSeed: string;
  nonce: number;
  result: number;
  isAbove: boolean;
  target: number;
  amount: number;
  paid: number;
}

function agrees(key: Uint8Array, bet: Bet): boolean {
  const digest = hmac(sha256, key, encoder.encode(`${bet.clientSeed}:${bet.nonce}:0`));
  const word = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
  const roll = Math.floor((word / 2 ** 32) * 10_001) / 100;
  const isWon = bet.isAbove ? roll > bet.target : roll < bet.target;
  const due = isWon ? (bet.amount * 99) / (bet.isAbove ? 100 - bet.target : bet.target) : 0;
  return Math.abs(roll - bet.result) < 0.005 && Math.abs(due - bet.paid) < 1e-8;
}

/** Each seed as a key, by its hash. */
function keysOf(seeds: string[]): Map<string, Uint8Array> {
  const keys = seeds.map((seed) => encoder.encode(seed));
  return new Map(keys.map((key) => [bytesToHex(sha256(key)), key]));
}

/** Gives how many bets agree. */
export function checkTable([file]: Uint8Array[]): number {
  let [agreed, lastSeed, keys] = [0, "", keysOf([])];
  for (const line of new TextDecoder().decode(file).split("\n").slice(1, -1)) {
    const [, , seed = "", hash = "", clientSeed = "", nonce, result, side, target, amount, paid] =
      line.split(",");
    if (seed !== lastSeed) [lastSeed, keys] = [seed, keysOf([seed])];
    const key = keys.get(hash);
    const bet = {
      clientSeed,
      nonce: Number(nonce),
      result: Number(result),
      isAbove: side === "above",
      target: Number(target),
      amount: Number(amount),
      paid: Number(paid),
    };
    if (key && agrees(key, bet)) agreed++;
  }
  return agreed;
}

/** Gives how many bets agree. */
export function checkArchive(files: Uint8Array[], seeds: string[]): number {
  const keys = keysOf(seeds);
  let agreed = 0;
  for (const file of files) {
    for (const record of JSON.parse(new TextDecoder().decode(file))) {
      const { clientSeed, nonce, amount, payout: paid, stateDice } = record;
      const { result, target, condition } = stateDice;
      const key = keys.get(record.serverSeedHash);
      const bet = {
        clientSeed,
        nonce,
        result,
        isAbove: condition === "above",
        target,
        amount,
        paid,
      };
      if (key && agrees(key, bet)) agreed++;
    }
  }
  return agreed;
}
