// The stream and its draws, from node:crypto and none of our code.
import { createHmac } from "node:crypto";

export function wordsOf({ serverSeed, clientSeed }, nonce, count) {
  const block = (_, index) =>
    createHmac("sha256", serverSeed).update(`${clientSeed}:${nonce}:${index}`).digest();
  const bytes = Buffer.concat(Array.from({ length: Math.ceil(count / 8) }, block));
  return Array.from({ length: count }, (_, index) => bytes.readUInt32BE(4 * index));
}

export const below = (word, n) => Math.floor((word / 2 ** 32) * n);
export const hundredths = (count) => (count / 100).toFixed(2);

export function distinct(words, n) {
  const left = Array.from({ length: n }, (_, index) => index);
  return words.map((word) => left.splice(below(word, left.length), 1)[0]);
}
