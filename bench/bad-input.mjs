// What bad and awkward histories cost, at a usual size and at ten times it, beside a good one.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { byPair, DICE_HEADER, diceRows, sha256 } from "./dice-history.mjs";
import { printHead, printRow } from "./table.mjs";

const AUDIT_FILE = fileURLToPath(new URL("audit-file.mjs", import.meta.url));
const ROUNDS = 3;
const PAIR = `def,${sha256("def")},abc`;
const ANCHOR_DISTANCE = 10_000;

/** @type {(count: number, line: (index: number) => string) => string} */
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

/** @param {number} rows */
const good = (rows) =>
  DICE_HEADER.withPayouts +
  byPair(rows, (first, count) => diceRows(first, count, { hasPayouts: true }).join("")).join("");

/** @param {number} rows */
const junk = (rows) => lines(rows, (at) => `lorem ipsum ${at},dolor,sit amet,consectetur,elit`);

/** @type {(game: string, setting: string, value: string, claim: string) => (rows: number) => string} */
const differing = (game, setting, value, claim) => (rows) =>
  `game,server_seed,server_seed_hash,client_seed,nonce,${setting},result\n` +
  lines(rows, (at) => `${game},${PAIR},${at + 1},${value},${claim}`);

/**
 * The hashes of a made-up chain, by their round.
 * @param {number} rounds
 */
function chain(rounds) {
  const hashes = [sha256("last")];
  while (hashes.length <= rounds) hashes.push(sha256(hashes.at(-1) ?? ""));
  return hashes.reverse();
}

/** @type {(anchorOf: (round: number) => number) => (rows: number) => string} */
export const crash = (anchorOf) => (rows) => {
  const hashes = chain(rows + ANCHOR_DISTANCE);
  const row = (/** @type {number} */ round) =>
    `crash,custom,salt,${hashes[round]},${round},${hashes[anchorOf(round)]},${anchorOf(round)},`;
  const header = "game,chain,block_hash,game_hash,round,anchor_hash,anchor_round,result\n";
  return header + lines(rows, (at) => row(ANCHOR_DISTANCE + at + 1));
};

const TILES = Array.from({ length: 49 }, (_, tile) => tile).join(" ");

/** @type {[name: string, rows: number, make: (rows: number) => string][]} */
const HISTORIES = [
  ["Good Dice rows", 50_000, good],
  ["Junk under a header", 50_000, (rows) => DICE_HEADER.withPayouts + junk(rows)],
  ["Junk after one good row", 50_000, (rows) => good(1) + junk(rows)],
  [
    "Floor is Lava, all differing",
    1_000,
    differing("floor-is-lava", "difficulty", "easy", [TILES, TILES, TILES].join("/")),
  ],
  ["Hilo of 200 cards, all differing", 1_000, differing("hilo", "cards", "200", "7S ".repeat(200))],
  ["Crash rounds", 100_000, crash(() => 0)],
  ["Crash rounds, each with its anchor", 10_000, crash((round) => round - ANCHOR_DISTANCE)],
];

/**
 * The quickest of a few audits, each in a new process, and the most memory that one added.
 * @param {string} path
 */
function measure(path) {
  const runs = Array.from({ length: ROUNDS }, () =>
    JSON.parse(execFileSync(process.execPath, [AUDIT_FILE, path], { encoding: "utf8" })),
  );
  const seconds = Math.min(...runs.map(({ ms }) => ms)) / 1000;
  return `${seconds.toFixed(2)} s, ${Math.max(...runs.map(({ megabytes }) => megabytes))} MB`;
}

export function benchBadInput() {
  const folder = mkdtempSync(join(tmpdir(), "shuffle-verifier-bench-"));
  const path = join(folder, "history.csv");
  printHead(["History", "Rows", "Time, added memory", "At ten times the rows"]);
  try {
    for (const [name, rows, make] of HISTORIES) {
      const cells = [rows, 10 * rows].map((count) => {
        writeFileSync(path, make(count));
        return measure(path);
      });
      printRow([name, rows, ...cells]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
