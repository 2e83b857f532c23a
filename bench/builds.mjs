// Compares builds of the package in Node: `node bench/builds.mjs FOLDER…`, each a copy of dist/.
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DICE_HEADER, diceRows } from "./dice-history.mjs";
import { printHead, printRow } from "./table.mjs";

/** @typedef {import("../web/src/types.js").Verifier} Verifier */

const ROUNDS = 11;
const ROWS = 50_000;
const ON_THIS_THREAD = { workers: 0 };
const PAIR = { serverSeed: "def", clientSeed: "m4t8r2w6qa" };
const ROUND = { gameHash: "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0" };

/** @typedef {(verifier: Verifier) => Promise<number>} Work gives how many operations it did */

/** @type {(request: { game: import("../web/src/generated.js").Game, to: number }) => Work} */
const scan = (request) => async (verifier) =>
  (await verifier.scan({ ...PAIR, from: 1, ...request }, ON_THIS_THREAD)).count;

/** @type {(request: import("../web/src/types.js").WalkRequest) => Work} */
const walk = (request) => async (verifier) =>
  (await verifier.walkChain(request, ON_THIS_THREAD)).steps;

/** @type {(header: string, rows: string[]) => Work} */
function audit(header, rows) {
  const data = new TextEncoder().encode(header + rows.join(""));
  return async (verifier) => {
    const { summary } = await verifier.audit([{ name: "bets", data }], ON_THIS_THREAD);
    if (summary.verified !== ROWS) throw new Error(`Only ${summary.verified} rows were verified`);
    return ROWS;
  };
}

const rows = diceRows(0, ROWS, {});
/** 7,919 shares no factor with the number of rows, so this takes each once, far from the last. */
const shuffled = rows.map((_, index) => rows[(index * 7919) % ROWS] ?? "");

/** @type {Record<string, Work>} */
const WORKS = {
  "Dice scan": scan({ game: "dice", to: 500_000 }),
  "Limbo scan": scan({ game: "limbo", to: 500_000 }),
  "Keno scan": scan({ game: "keno", to: 200_000 }),
  "Chain walk, from one hash": walk({ gameHash: "1".repeat(64), maxSteps: 200_000 }),
  "Chain walk below known hashes": walk({ ...ROUND, round: 1_323_185, full: true }),
  "Chain with multipliers": async (verifier) =>
    (await verifier.listRounds({ ...ROUND, count: 100_000 }, ON_THIS_THREAD)).multipliers.length,
  Audit: audit(DICE_HEADER.plain, rows),
  "Audit, nonces shuffled": audit(DICE_HEADER.plain, shuffled),
  "Audit with payouts": audit(DICE_HEADER.withPayouts, diceRows(0, ROWS, { hasPayouts: true })),
};

/**
 * The processor time of one operation, in ns. Unlike the clock, it leaves out other programs.
 * @param {Work} work
 * @param {Verifier} verifier
 */
async function timeOne(work, verifier) {
  const start = process.cpuUsage();
  const count = await work(verifier);
  const { user, system } = process.cpuUsage(start);
  return (1000 * (user + system)) / count;
}

const folders = process.argv.slice(2).map((folder) => resolve(folder));
/** @type {Verifier[]} */
const verifiers = await Promise.all(
  folders.map(async (folder) => (await import(pathToFileURL(`${folder}/index.js`).href)).load()),
);

printHead(["Work (ns each)", ...folders.map((folder) => basename(folder))]);
for (const [name, work] of Object.entries(WORKS)) {
  const quickest = verifiers.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, verifier] of verifiers.entries())
      quickest[index] = Math.min(quickest[index] ?? 0, await timeOne(work, verifier));
  }
  printRow([name, ...quickest.map(Math.round)]);
}
const wasms = folders.map((folder) => readFileSync(`${folder}/shuffle-verifier.wasm`));
const sizes = wasms.map((wasm) => Math.round(gzipSync(wasm, { level: 9 }).length / 1000));
printRow(["The wasm, gzipped (kB)", ...sizes]);
