// What the command writes: reports that can be reproduced, in which users' text stays text.
import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  BET,
  cli,
  diceRow,
  HEADER,
  history,
  historyPath,
  save,
  scratch,
  sha256,
  table,
  verifier,
} from "./support.mjs";

const read = (name) => readFileSync(join(scratch, name), "utf8");

/** A history with this text in its name, a header, ids, seeds, a currency and bad cells. */
function historyWith(text) {
  const bets = [
    { ...BET, id: text, clientSeed: text, [text]: 1 },
    { ...BET, id: "again", clientSeed: text, claimed: "1.00" },
    { ...BET, clientSeed: text, nonce: 9, serverSeed: null },
    { ...BET, play: { direction: "below", target: 50 }, amount: 1, currency: text },
    ...["game", "nonce", "claimed", "serverSeed", "serverSeedHash"].map((key) => ({
      ...BET,
      nonce: 2,
      [key]: text,
    })),
    { ...BET, params: { [text]: 1 } },
  ];
  return save(
    `${text.replaceAll("/", "")}.jsonl`,
    bets.map((bet) => JSON.stringify(bet)).join("\n"),
  );
}

test("--html gives the same bytes anywhere, and names its input and version", () => {
  cli(["audit", historyPath("disputed.csv"), "--html", "1.html"], { env: { TZ: "UTC" } });
  const copy = save("disputed.csv", history("disputed.csv"));
  cli(["audit", copy, "--html", "2.html", "--workers", "0"], {
    env: { TZ: "Asia/Tokyo", LC_ALL: "de_DE.UTF-8" },
  });
  assert.equal(read("1.html"), read("2.html"));
  for (const text of [
    sha256(history("disputed.csv")),
    verifier.version,
    "What is assumed",
    "b13",
  ]) {
    assert.ok(read("1.html").includes(text), text);
  }
});

test("--html escapes users' text", () => {
  cli(["audit", historyWith('"><img src=x onerror=alert(1)>'), "--html", "markup.html"]);
  assert.match(read("markup.html"), /&#34;&#62;&#60;img src=x/);
  assert.doesNotMatch(read("markup.html"), /<img/);
});

test("a file cannot steer the terminal or forge a line", () => {
  const text = "\x1b[2J\x9b31m\x07\u202e\r\nVerified!";
  const header = save("header.csv", `${HEADER},a\x1b[2J\n${diceRow(1)},1\n`);
  const bet = (change, index) => [
    "verify",
    save(`${index}.json`, JSON.stringify({ ...BET, ...change })),
  ];
  const bets = [{ clientSeed: text }, { game: text }, { nonce: text }, { [text]: 1 }].map(bet);
  const dialog = save("dialog.txt", "Client Seed: a\x1b[2J\nClient Seed: b");
  for (const args of [
    ["audit", historyWith(text)],
    ["audit", header, "--details"],
    ["audit", `none${text}`],
    ["verify", dialog],
    ...bets,
  ]) {
    const { stdout, stderr } = cli(args);
    // The text must be there, spelled out: a command that fails before printing it proves nothing.
    assert.match(stdout + stderr, /⟨U\+001B⟩\[2J/, JSON.stringify(args));
    assert.doesNotMatch(stdout + stderr, /(?![\n\t])[\p{Cc}\p{Cf}]|^Verified!/mu);
  }
});

test("--json spells out control characters too", () => {
  const clientSeed = "\x1b[2J\x9b31m\x7f\u202e";
  const { stdout } = cli([
    "verify",
    save("bet.json", JSON.stringify({ ...BET, clientSeed })),
    "--json",
  ]);
  assert.doesNotMatch(stdout, /(?!\n)[\p{Cc}\p{Cf}]/u);
  assert.equal(JSON.parse(stdout).inputs.clientSeed, clientSeed);
});

test("--csv reads back to the same summary", () => {
  const summaryOf = (...args) => JSON.parse(cli(["audit", "--json", ...args]).stdout).summary;
  const seeds = ["--seeds", historyPath("disputed-seeds.txt")];
  assert.deepEqual(
    summaryOf(historyPath("disputed.csv"), ...seeds, "--csv", "rows.csv"),
    summaryOf("rows.csv"),
  );
});

test("no input is overwritten, under any of its names", () => {
  const name = save("evidence.csv", table(diceRow(1)));
  symlinkSync(name, join(scratch, "alias.csv"));
  for (const output of [
    ["--csv", `./${name}`],
    ["--html", name],
    ["--csv", "alias.csv"],
  ]) {
    const { status, stderr } = cli(["audit", name, ...output]);
    assert.equal(status, 2);
    assert.match(stderr, /is an input, and would be overwritten/);
    assert.equal(read(name), table(diceRow(1)));
  }
});
