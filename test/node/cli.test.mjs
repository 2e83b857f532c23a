// The command: help, JSON, exit statuses and messages.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  BET,
  cli,
  diceRow,
  flags,
  history,
  historyPath,
  PAIR,
  ROUND,
  save,
  scratch,
  sha256,
  table,
  verifier,
} from "./support.mjs";

const verify = (change) => ["verify", ...flags({ ...BET, ...change })];
const audit = (name, ...rows) => ["audit", save(name, table(...rows))];
const range = { ...PAIR, from: 0, to: 2 };
const disputed = [
  "audit",
  historyPath("disputed.csv"),
  "--seeds",
  historyPath("disputed-seeds.txt"),
];
const nextRound = {
  game: "crash",
  gameHash: ROUND.gameHash,
  round: 2,
  anchorHash: sha256(ROUND.gameHash),
  anchorRound: 1,
  claimed: "8.65",
};

test("--help describes each command, in either language", () => {
  const { status, stdout } = cli(["--help"]);
  assert.equal(status, 0);
  for (const name of ["audit", "verify", "chain", "scan"]) {
    assert.match(stdout, new RegExp(`^  ${name} `, "m"));
    const help = cli([name, "--help"]);
    assert.equal(help.status, 0);
    assert.match(help.stdout, new RegExp(`^Usage: shuffle-verifier ${name} .*Exit status`, "s"));
  }
  assert.match(cli(["scan", "--help", "--lang", "zh"]).stdout, /^用法/);
  assert.match(cli(["--help"], { env: { LC_ALL: "zh_CN.UTF-8" } }).stdout, /^用法/);
});

test("--json prints what the interface returns", async () => {
  const file = { name: "disputed.csv", data: history("disputed.csv") };
  for (const [args, expected] of [
    [verify(), verifier.verify(BET)],
    [["chain", ...flags(ROUND)], await verifier.walkChain(ROUND)],
    [
      ["scan", ...flags({ ...range, atLeast: 40 })],
      await verifier.scan({ ...range, where: { atLeast: 40 } }),
    ],
    [disputed, await verifier.audit([file], { seeds: String(history("disputed-seeds.txt")) })],
  ]) {
    assert.deepEqual(JSON.parse(cli([...args, "--json"]).stdout), expected);
  }
});

for (const [name, args, expected, text] of [
  ["a true bet", verify(), 0, /^Verified.*Client seed: abc/s],
  ["a false result", verify({ claimed: "50" }), 1, /^Mismatch.*43\.05/s],
  ["another seed", verify({ serverSeed: "xyz" }), 1, /^Hash does not match/],
  ["no commitment", verify({ serverSeedHash: "" }), 3, /^Incomplete/],
  ["a bad nonce", verify({ nonce: 1.5 }), 2, /^--nonce: .*1\.5/],
  ["a link", ["verify", `https://example.com/#${new URLSearchParams(BET)}`], 0, /^Verified/],
  ["a record", ["verify", historyPath("shuffle-bet.json")], 0, /94\.87/],
  [
    "a record named like a link",
    ["verify", save("bet#92.json", history("shuffle-bet.json"))],
    0,
    /94\.87/,
  ],
  [
    "a real round",
    ["verify", ...flags({ game: "crash", ...ROUND, claimed: 8.65 })],
    0,
    /^Verified/,
  ],
  ["an anchor on its own", ["verify", ...flags(nextRound)], 3, /^Incomplete/],
  ["a trusted anchor", ["verify", ...flags(nextRound), "--trust-anchor"], 0, /^Verified/],
  ["a round's hash", ["chain", "--game-hash", ROUND.gameHash], 0, /1,323,185/],
  ["a wrong round", ["chain", ...flags({ ...ROUND, round: 1323186 })], 1, /1,323,185/],
  [
    "a walk that gives up",
    ["chain", ...flags({ gameHash: sha256("x"), maxSteps: 1000 })],
    3,
    /1,000/,
  ],
  ["a filter", ["scan", ...flags({ ...range, atLeast: 40 })], 0, /^0\t83\.21\n1\t43\.05\n\n/],
  ["a clean history", ["audit", historyPath("clean.csv")], 0, /^All 60 results agree/],
  ["a disputed history", disputed, 1, /b6.*line 7.*b13.*line 14/s],
  [
    "a nonce used twice",
    audit("twice.csv", diceRow(1), diceRow(1, { id: "other" })),
    1,
    /\(nonce\) 1 is used/,
  ],
  ["a gap", [...audit("gap.csv", diceRow(1), diceRow(3)), "--details"], 0, /have one gap \(2\)/],
  ["one bad row", audit("bad.csv", diceRow(1), diceRow("two")), 3, /two.*line 3/s],
  ["no readable row", audit("worse.csv", diceRow("two")), 2, /two/],
  ["no row", audit("empty.csv"), 2, /^empty\.csv: No bets/],
  [
    "a PDF beside a history",
    ["audit", historyPath("clean.csv"), save("a.pdf", "%PDF-1.7")],
    2,
    /a\.pdf.*CSV/s,
  ],
  ["a missing file", ["audit", "none.csv"], 2, /none\.csv/],
  ["no file", ["audit"], 2, /^Usage/],
  ["an unknown flag", ["scan", "--colour"], 2, /--colour/],
  ["a word for a count", [...disputed, "--max-findings", "all"], 2, /^--max-findings: .*all/],
  ["an unknown command", ["guess"], 2, /"guess"/],
]) {
  test(`${args[0]} exits with ${expected} on ${name}`, () => {
    const { status, stdout, stderr } = cli(args);
    assert.match(stdout + stderr, text);
    assert.equal(status, expected);
  });
}

test("- is standard input", () => {
  assert.match(
    cli(["audit", "-"], { input: history("chinese-utf16.txt") }).stdout,
    /^All 60 results agree/,
  );
  const input = [
    "Dice",
    "Server Seed\ndef",
    `Server Seed (Hashed)\n${sha256("def")}`,
    "客户端种子：abc",
    "Nonce: 1",
  ].join("\n");
  assert.match(cli(["verify", "-", "--claimed", "43.05"], { input }).stdout, /^Verified/);
});

test("a missing column is named, and --column maps it", () => {
  const name = save("columns.csv", table(diceRow(1)).replace("nonce", "Bet no."));
  assert.match(cli(["audit", name]).stderr, /nonce.*--column/);
  assert.equal(cli(["audit", name, "--column", "nonce=Bet no."]).status, 0);
});

test("files of one name are told apart by their folders", () => {
  for (const folder of ["may", "june"]) mkdirSync(join(scratch, folder));
  const names = [save("may/bets.csv", table(diceRow(1))), save("june/bets.csv", table(diceRow(2)))];
  assert.deepEqual(
    JSON.parse(cli(["audit", ...names, "--json"]).stdout).files.map(({ name }) => name),
    names,
  );
});

test("progress stays off a pipe, and errors off standard output", () => {
  const scan = cli(["scan", ...flags({ ...range, to: 500_000 })]);
  assert.deepEqual([scan.status, scan.stderr], [0, ""]);
  assert.match(scan.stdout, /500,001/);
  const refused = cli([...verify({ nonce: "x" }), "--json"]);
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /^--nonce: /);
});

test("--version is the package's", () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  assert.equal(cli(["--version"]).stdout, `${version}\n`);
});
