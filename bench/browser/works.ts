/** Each piece of work, done through our public interface and with a peer's hashing. */
import type { ScanRequest, Verifier } from "../../web/src/types.js";
import type { Peer } from "./peers.js";

export const SERVER_SEED = "8d404b146b46081e396f9c63eff7ddbc891664cd2e3d889078ab309fd8986818";
export const CLIENT_SEED = "m4t8r2w6qa";
const ROUND = 1_323_185;
const GAME_HASH = "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0";
const BLOCK_HASH = "000000000000000000033ab71b5fa7edcafe388e5f49719f1de8e1f8d0670460";
const BATCH = 256;
const WORDS = 2 ** 32;

export interface Work {
  name: string;
  target: number;
  count: number;
  /** Both give a figure that depends on every hash, and the two must be equal. */
  ours(verifier: Verifier, count: number): Promise<number>;
  theirs(peer: Peer, count: number): Promise<number>;
  /** What is timed, where it is not `ours` over `count`. */
  timed?(verifier: Verifier): Promise<unknown>;
}

const bytesOf = (text: string) => new TextEncoder().encode(text);
const wordAt = (d: Uint8Array, at: number) =>
  (((d[at] ?? 0) << 24) | ((d[at + 1] ?? 0) << 16) | ((d[at + 2] ?? 0) << 8) | (d[at + 3] ?? 0)) >>>
  0;

/** The messages of one block for nonces from 1, written in place without making strings. */
function messages(block: number): () => Uint8Array<ArrayBuffer> {
  let nonce = 0;
  let [limit, bytes] = [0, bytesOf("")];
  return () => {
    if (++nonce >= limit) {
      [limit, bytes] = [10 * nonce, bytesOf(`${CLIENT_SEED}:${nonce}:${block}`)];
      return bytes;
    }
    let at = bytes.length - 3;
    for (; bytes[at] === 57; at--) bytes[at] = 48;
    bytes[at] = (bytes[at] ?? 0) + 1;
    return bytes;
  };
}

export async function countMatches(
  peer: Peer,
  count: number,
  wordCount: number,
  matches: (words: Uint32Array) => boolean,
): Promise<number> {
  const sign = await peer.keyed(bytesOf(SERVER_SEED));
  const blocks = Array.from({ length: Math.ceil(wordCount / 8) }, (_, block) => messages(block));
  const words = new Uint32Array(wordCount);
  let matched = 0;
  for (let done = 0; done < count; done += BATCH) {
    const size = Math.min(BATCH, count - done);
    const ready = peer.isAsync
      ? await Promise.all(
          Array.from({ length: size }).flatMap(() => blocks.map((next) => sign(next()))),
        )
      : undefined;
    for (let index = 0; index < size; index++) {
      for (let block = 0; block < blocks.length; block++) {
        const digest =
          ready?.[index * blocks.length + block] ??
          (sign((blocks[block] as () => Uint8Array<ArrayBuffer>)()) as Uint8Array);
        for (let word = 8 * block; word < Math.min(wordCount, 8 * block + 8); word++)
          words[word] = wordAt(digest, 4 * (word % 8));
      }
      if (matches(words)) matched++;
    }
  }
  return matched;
}

function scanning(
  name: string,
  target: number,
  workers: number,
  request: Pick<ScanRequest, "game" | "params" | "where">,
  wordCount: number,
  matches: (words: Uint32Array) => boolean,
): Work {
  return {
    name,
    target,
    count: wordCount > 8 ? 1_000_000 : 2_000_000,
    ours: async (verifier, to) =>
      (
        await verifier.scan(
          { ...request, serverSeed: SERVER_SEED, clientSeed: CLIENT_SEED, from: 1, to },
          { workers },
        )
      ).matched,
    theirs: (peer, count) => countMatches(peer, count, wordCount, matches),
  };
}

const below = (word: number | undefined, n: number) => Math.floor(((word ?? 0) / WORDS) * n);
export const isHighRoll = (words: Uint32Array) => below(words[0], 10_001) >= 9_990;

/** With the first 21 tiles safe, each draw must take one of the last four. */
const areMinesLast = (words: Uint32Array) =>
  below(words[0], 25) >= 21 && below(words[1], 24) >= 21 && below(words[2], 23) >= 21;

const drawn = new Uint8Array(10);
function hasKenoHits(words: Uint32Array): boolean {
  let hits = 0;
  for (let draw = 0; draw < 10; draw++) {
    let [tile, place] = [Math.ceil(((words[draw] ?? 0) / WORDS) * (40 - draw)), 0];
    for (; place < draw && (drawn[place] ?? 0) <= tile; place++) tile++;
    for (let at = draw; at > place; at--) drawn[at] = drawn[at - 1] ?? 0;
    drawn[place] = tile;
    if (tile >= 1 && tile <= 10) hits++;
  }
  return hits >= 7;
}

const HEX = bytesOf("0123456789abcdef");

/** Walks `count` steps. Gives the sum of the multipliers on the way, or the last hash's start. */
async function walk(peer: Peer, count: number, wantsMultipliers: boolean): Promise<number> {
  const [text, salt] = [bytesOf(GAME_HASH), bytesOf(BLOCK_HASH)];
  let [sum, last] = [0, 0];
  for (let step = 0; step < count; step++) {
    if (wantsMultipliers) {
      const signed = peer.once(text, salt);
      sum += Math.max(
        100,
        Math.floor(
          (99 * WORDS) / (wordAt(peer.isAsync ? await signed : (signed as Uint8Array), 0) + 1),
        ),
      );
    }
    const digest = peer.isAsync ? await peer.hash(text) : (peer.hash(text) as Uint8Array);
    for (let at = 0; at < 32; at++) {
      text[2 * at] = HEX[(digest[at] ?? 0) >> 4] ?? 0;
      text[2 * at + 1] = HEX[(digest[at] ?? 0) & 15] ?? 0;
    }
    last = wordAt(digest, 0);
  }
  return wantsMultipliers ? sum : last;
}

function walking(
  name: string,
  target: number,
  anchor?: { hash: string; round: number },
  steps = ROUND,
): Work {
  return {
    name,
    target,
    count: steps,
    async timed(verifier) {
      const report = await verifier.walkChain(
        {
          gameHash: GAME_HASH,
          round: ROUND,
          anchor,
          full: true,
          ...(anchor && { chain: "custom" }),
        },
        { workers: 1 },
      );
      if (!report.linked || report.steps !== steps)
        throw new Error(`The walk went wrong: ${JSON.stringify(report)}`);
    },
    async ours(verifier, count) {
      const { hashes } = await verifier.listRounds({
        gameHash: GAME_HASH,
        count: count + 1,
        hashEvery: count,
      });
      return Number.parseInt(hashes[1]?.slice(0, 8) ?? "", 16);
    },
    theirs: (peer, count) => walk(peer, count, false),
  };
}

const listing = (verifier: Verifier, count: number) =>
  verifier.listRounds({ gameHash: GAME_HASH, count }, { workers: 1 });
const dice = { game: "dice", where: { atLeast: "99.90" } } as const;

export const WORKS: Work[] = [
  scanning("Dice scan, one worker", 4, 1, dice, 1, isHighRoll),
  scanning(
    "Limbo scan, one worker",
    5,
    1,
    { game: "limbo", where: { atLeast: "1000" } },
    1,
    (words) => Math.floor((99 * WORDS) / ((words[0] ?? 0) + 256)) >= 100_000,
  ),
  scanning("Dice scan, two workers", 8, 2, dice, 1, isHighRoll),
  scanning(
    "Mines (3) scan, one worker",
    4,
    1,
    {
      game: "mines",
      params: { mines: 3 },
      where: { safe: Array.from({ length: 21 }, (_, tile) => tile) },
    },
    3,
    areMinesLast,
  ),
  scanning(
    "Keno scan, one worker",
    4,
    1,
    { game: "keno", where: { picks: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], atLeast: 7 } },
    10,
    hasKenoHits,
  ),
  // With an anchor of the caller's own, no waypoint is used.
  walking("Chain walk, full, from one hash", 1.7, {
    hash: "2fa7d38b96da183e9973466c322cbf13610fd8f9ae65dacde403cb4878335506",
    round: 0,
  }),
  walking("Chain walk below known hashes, one worker", 4),
  {
    name: "Chain with multipliers, one worker",
    target: 2.6,
    count: 600_000,
    timed: (verifier) => listing(verifier, 600_000),
    ours: async (verifier, count) =>
      (await listing(verifier, count)).multipliers.reduce(
        (sum, text) => sum + Number(text.replace(".", "")),
        0,
      ),
    theirs: (peer, count) => walk(peer, count, true),
  },
];
