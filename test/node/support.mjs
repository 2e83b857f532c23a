// The built package, the fixtures, and expected values worked out with node:crypto.
import { spawnSync } from "node:child_process";
import { createHash, createHmac } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "../../dist/index.js";
import { root } from "../../scripts/lib/run.mjs";

export const verifier = await load();
export const CLI = join(root, "dist/cli.js");

export const historyPath = (name) => join(root, "fixtures/histories", name);
export const history = (name) => readFileSync(historyPath(name));
export const sha256 = (data) => createHash("sha256").update(data).digest("hex");

const firstWord = (key, message) =>
  BigInt(createHmac("sha256", key).update(message).digest().readUInt32BE());
const decimal = (hundredths) =>
  `${hundredths / 100n}.${String(hundredths % 100n).padStart(2, "0")}`;

export function roll(clientSeed, nonce) {
  return decimal((firstWord("def", `${clientSeed}:${nonce}:0`) * 10001n) >> 32n);
}

export function crashMultiplier(gameHash) {
  const blockHash = "000000000000000000033ab71b5fa7edcafe388e5f49719f1de8e1f8d0670460";
  const hundredths = (99n << 32n) / (firstWord(gameHash, blockHash) + 1n);
  return decimal(hundredths < 100n ? 100n : hundredths);
}

export const PAIR = {
  game: "dice",
  serverSeed: "def",
  serverSeedHash: sha256("def"),
  clientSeed: "abc",
};
/** Shuffle's own example. */
export const BET = { ...PAIR, nonce: 1, claimed: "43.05" };
/** A round that shuffle.com published. */
export const ROUND = {
  gameHash: "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0",
  round: 1323185,
};

export const HEADER = "id,game,server_seed,server_seed_hash,client_seed,nonce,result";

/** A Dice bet as a line under `HEADER`, honest unless given another result. */
export function diceRow(nonce, { clientSeed = "abc", id = `b${nonce}`, result } = {}) {
  const cell = (text) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const cells = [
    id,
    "dice",
    "def",
    sha256("def"),
    clientSeed,
    nonce,
    result ?? roll(clientSeed, nonce),
  ];
  return cells.map(cell).join(",");
}

export const table = (...rows) => `${[HEADER, ...rows].join("\n")}\n`;
export const diceRows = (count) => Array.from({ length: count }, (_, index) => diceRow(index + 1));
export const audit = (data, options) =>
  verifier.audit([{ name: "bets", data }], { workers: 0, ...options });

/** A whole summary, from the counts that are not zero. */
export function summary(counts) {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const zeros = {
    verified: 0,
    mismatch: 0,
    commitmentFailed: 0,
    inconclusive: 0,
    incomplete: 0,
    unreadable: 0,
  };
  return { total, ...zeros, ...counts };
}

export const scratch = mkdtempSync(join(tmpdir(), "shuffle-verifier-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Saves a file in the folder that the command runs in, and gives its name. */
export function save(name, data) {
  writeFileSync(join(scratch, name), data);
  return name;
}

export function cli(args, { input, env, cwd = scratch } = {}) {
  const options = {
    cwd,
    input,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C", ...env },
  };
  return spawnSync(process.execPath, [CLI, ...args], options);
}

/** A flat request as the command's flags. */
export function flags(fields) {
  const kebab = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return Object.entries(fields).map(([name, value]) => `--${kebab(name)}=${value}`);
}
