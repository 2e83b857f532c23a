// The command loses nothing: no input, no earlier output, and no news of a failure.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import {
  audit,
  BET,
  CLI,
  cli,
  diceRow,
  diceRows,
  flags,
  roll,
  save,
  scratch,
  sha256,
  table,
} from "./support.mjs";

const read = (name) => readFileSync(join(scratch, name), "utf8");
const parts = () => readdirSync(scratch).filter((name) => name.endsWith(".part"));
const bets = save("bets.csv", table(diceRow(1)));
const run = (args, stdio) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd: scratch, stdio, encoding: "utf8" });

test("a file on standard input is not overwritten", () => {
  const stdin = openSync(join(scratch, bets));
  const { status, stderr } = run(["audit", "-", "--csv", bets], [stdin, "pipe", "pipe"]);
  assert.deepEqual([status, read(bets)], [2, table(diceRow(1))]);
  assert.match(stderr, /is an input/);
});

test("a run that fails leaves the earlier output as it was", () => {
  for (const args of [
    [bets, "--column", "nonse=x"],
    [bets, "--given", "game"],
    [bets, "--given", "game=dice", "--given", "game=limbo"],
    [bets, "--html", "./kept.csv"],
    [bets, "--html", "no/such/folder.html"],
    [bets, "--html", "."],
    [save("empty.csv", "")],
  ]) {
    const { status } = cli(["audit", ...args, "--csv", save("kept.csv", "earlier")]);
    assert.deepEqual([status, read("kept.csv"), parts()], [2, "earlier", []], String(args));
  }
  assert.match(cli(["audit", bets, "--csv", "new", "--html", "./new"]).stderr, /two outputs/);
});

test("Ctrl-C leaves no part of an export", async () => {
  const args = [CLI, "audit", "-", "--csv", save("stopped.csv", "earlier")];
  const child = spawn(process.execPath, args, { cwd: scratch });
  child.stdin.on("error", () => {}).write(table(...diceRows(20_000)));
  while (!parts().some((name) => statSync(join(scratch, name)).size > 0)) await setTimeout(20);
  child.kill("SIGINT");
  const [, signal] = await once(child, "exit");
  assert.deepEqual([signal, read("stopped.csv"), parts()], ["SIGINT", "earlier", []]);
});

test("a full disk is a failure", () => {
  const full = openSync("/dev/full", "w");
  for (const { status, stderr } of [
    run(["audit", bets], ["pipe", full, "pipe"]),
    run(["audit", bets, "--csv", "/dev/full"]),
    run(["verify", ...flags(BET), "--html", "/dev/full"]),
  ]) {
    assert.equal(status, 2);
    assert.match(stderr, /no space/i);
  }
});

test("an onCsv that rejects, rejects the audit", async () => {
  const onCsv = () => Promise.reject(new Error("disk full"));
  await assert.rejects(audit(table(diceRow(1)), { onCsv }), /disk full/);
});

test("a flag that is echoed stays text", () => {
  const text = "\x1b[2J";
  for (const args of [
    [`--${text}`],
    ["--given", text],
    ["--column", `${text}=a`],
    ["--page", text],
  ]) {
    const { stderr } = cli(["audit", bets, ...args]);
    assert.ok(stderr.includes("⟨U+001B⟩[2J") && !stderr.includes(text), stderr);
  }
});

test("verify writes a report too", () => {
  cli(["verify", ...flags(BET), "--html", "bet.html", "--page", "https://example.com/v"]);
  assert.match(read("bet.html"), /Verified.*43\.05.*href="https:\/\/example.com\/v#game=dice/s);
});

test("a saved report carries the options, and its links give the same findings", () => {
  const seed = "it's $(a) \x1b[2J 种";
  const odd = save("-my bets.csv", `Nr,x,stake,paid\n1,${roll(seed, 1)},10,0\n2,0.01,10,0\n`);
  const given = { game: "dice", server_seed_hash: sha256("def"), client_seed: seed };
  const first = cli([
    ...["audit", `./${odd}`, "--seeds", save("seeds.txt", `def ${sha256("other")}`)],
    ...[
      "--column=nonce=Nr",
      `--column=${odd}:result=x`,
      "--given=direction=below",
      "--given=target=99",
    ],
    ...Object.entries(given).map((pair) => `--given=${pair.join("=")}`),
    ...["--html", "case.html", "--page=https://example.com/", "--json"],
  ]);
  const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const html = unescaped(read("case.html"));
  const report = JSON.parse(first.stdout);
  const again = JSON.parse(cli(["audit", "case.html", "--json"]).stdout);
  assert.deepEqual(
    [again.findings, again.supplied.given],
    [report.findings, report.supplied.given],
  );
  assert.deepEqual(report.owed, [
    { currency: "", inDoubt: false, ifStopped: 0, bets: 2, sum: "20" },
  ]);
  const links = [...html.matchAll(/href="([^"]*)/g)].map((match) => match[1]);
  assert.deepEqual(
    links.map((link) => JSON.parse(cli(["verify", link, "--json"]).stdout).checks),
    report.findings.map(({ checks }) => checks),
  );
  assert.equal(links.length, 2);
  cli(["audit", bets, "--note", "<b>Mine</b>", "--html", "noted.html"]);
  assert.match(read("noted.html"), /&#60;b&#62;Mine/);
});

test("luck is told in words, and a left-over payout at the top", () => {
  const losses = Array.from({ length: 200 }, (_, index) => index + 1)
    .filter((nonce) => Number(roll("abc", nonce)) > 50)
    .slice(0, 30);
  const rows = losses.map((nonce) => `${diceRow(nonce)},below,50,1,-1`);
  const file = table(...rows).replace("result", "result,direction,target,amount,Profit");
  const { stdout } = cli(["audit", save("losses.csv", file)]);
  assert.match(stdout, /of 29 missing bet numbers \(nonces\), 29 would have won/);
  assert.match(stdout.split("\n")[2], /“Profit” in losses.csv was not checked/);
  // (5,001 / 10,001)^30
  assert.match(stdout, /lost 30 over 30 bets\. That is very unlucky: about 1 in 1\.1 billion/);
});

test("a profit is told to six digits, with no exponent", () => {
  // The roll is 43.05, so a bet on one below 50 gains 0.98 times its stake.
  const profits = { "0.00000050": "0.00000049", 1: "0.98", 12345678: "12,098,800" };
  for (const [stake, profit] of Object.entries(profits)) {
    const file = table(`${diceRow(1)},below,50,${stake}`).replace(
      "result",
      "result,direction,target,amount",
    );
    const { stdout } = cli(["audit", save("stake.csv", file)]);
    assert.equal(/You won (\S+) /.exec(stdout)?.[1], profit);
  }
});
