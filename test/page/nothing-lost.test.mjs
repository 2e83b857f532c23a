// One box takes anything, nothing that was entered is lost, and nothing stale accuses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  CRASH_HASH,
  DICE,
  diceRoll,
  downloaded,
  enter,
  fixture,
  paste,
  SEEDS,
  sha256,
  shows,
  tap,
  tapInForm,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const values = (page, ...ids) => Promise.all(ids.map((id) => page.locator(`#${id}`).inputValue()));
const SEED = sha256("a revealed seed");
const dialog = (lines) => `Dice\n${lines}\nClient Seed\nabc\nNonce\n1`;
const stakeLink = (seed) =>
  `https://stake.com/provably-fair/calculation?clientSeed=abc&game=dice&nonce=1&serverSeed=${seed}`;

test("a lone value goes to the empty field that it fits, or is asked about", async (t) => {
  const page = await open(t, "game=dice&serverSeed=def");
  for (const text of ["abc", "1", "43.05"]) await paste(page, text);
  assert.deepEqual(await values(page, "clientSeed", "nonce", "claimed"), ["abc", "1", "43.05"]);
  await paste(page, "2");
  assert.equal(await page.locator(".verdict").count(), 0);
  await tap(page, "Bet number (nonce)");
  assert.deepEqual(await values(page, "clientSeed", "nonce"), ["abc", "2"]);
});

test("a dialog that is pasted into a field is read as a dialog, and a seed is left as it is", async (t) => {
  const page = await open(t);
  await paste(
    page,
    dialog(`Server Seed\ndef\nServer Seed (hashed)\n${sha256("def")}`),
    "serverSeed",
  );
  assert.deepEqual(await values(page, "serverSeed", "clientSeed", "nonce"), ["def", "abc", "1"]);
  for (const seed of ["nonce: 7", "client seed: x", "lucky mines"]) {
    await enter(page, "clientSeed", seed);
    assert.deepEqual(await values(page, "clientSeed", "nonce"), [seed, "1"]);
  }
});

test("after an unrevealed dialog the seed's box is empty", async (t) => {
  const page = await open(t);
  await paste(page, dialog(`Server Seed (hashed)\n${sha256(SEED)}`));
  await page.locator("#serverSeed").focus();
  await page.keyboard.insertText(SEED);
  assert.deepEqual(await values(page, "serverSeed", "serverSeedHash"), [SEED, sha256(SEED)]);
  assert.match(await textOf(page, ".match"), /matches/);
});

test("a link keeps the hash and result of the same bet, and so shows a swapped seed", async (t) => {
  for (const [seed, verdict] of [
    ["def", "verified"],
    [SEED, "commitment_failed"],
  ]) {
    const page = await open(t);
    await paste(page, dialog(`Server Seed (hashed)\n${sha256("def")}\nResult\n43.05`));
    await paste(page, stakeLink(seed));
    await shows(page, verdict);
  }
  // This may be another pair with the same client seed, so it is asked about.
  const page = await open(t, `${DICE}&claimed=43.05`);
  await paste(page, stakeLink(SEED));
  assert.equal(await page.locator(".fail").count(), 0);
  await tap(page, "Server seed hash");
  await shows(page, "commitment_failed");
});

test("Back undoes a first paste, a correction and the casino switch", async (t) => {
  const page = await open(t);
  await paste(page, dialog("Server Seed\ndef"));
  await page.goBack();
  await page.locator("#serverSeed:visible").waitFor();
  assert.deepEqual(await values(page, "serverSeed", "nonce"), ["", ""]);

  const slip = await open(t, `${DICE}&claimed=${diceRoll(2)}`);
  await tap(slip, "Correct it");
  await tapInForm(slip, "Stake");
  await slip.goBack();
  await slip.getByText("Shuffle Dice · bet 2").waitFor();
  await slip.goBack();
  await slip.getByText("Did you mean bet 2?").waitFor();
});

test("a reload keeps an open question, and a bet that waits for its game", async (t) => {
  const page = await open(t);
  await paste(page, `Server Seed\ndef\nClient Seed\nabc\nNonce\n1\n${sha256("other")}`);
  await page.reload();
  await page.locator(".question").getByRole("button", { name: "Server seed hash" }).tap();
  await page.reload();
  await page.locator('.games > [data-game="limbo"]').tap();
  await shows(page, "commitment_failed");
});

test("a Slide anchor does not outlive a switch to Crash", async (t) => {
  const page = await open(t);
  await tap(page, "Crash");
  await enter(page, "chain-chain", "shuffle.com/slide");
  await page.locator("#chain-anchorHash").fill(SEED);
  await page.locator("#chain-anchorRound").fill("0");
  await enter(page, "chain-chain", "shuffle.com/crash");
  await enter(page, "chain-gameHash", CRASH_HASH);
  await page.locator(".round-multiplier").waitFor();
  assert.match(
    await textOf(page, "main > .columns > .result"),
    /^8\.65× ✓ This round was fixed beforehand/,
  );
});

test("a filter is announced above the list, lists the newest, and goes for “Show that run”", async (t) => {
  const page = await open(t, `game=dice&${SEEDS}&nonce=50000&direction=above&target=50`);
  await tap(page, "All my bets");
  await enter(page, "filter-whereAtLeast", "50");
  assert.match(await textOf(page, ".filtered"), /A filter is on/);
  const newest = Array.from({ length: 40 }, (_, back) => 50_000 - back).find(
    (nonce) => diceRoll(nonce) >= 50,
  );
  assert.equal(await page.locator("button.row").first().getAttribute("data-nonce"), String(newest));
  await tap(page, "Show that run");
  assert.equal(await page.locator(".filtered").count(), 0);
  await page.locator(".badge.lost").first().waitFor();
});

async function keep(page, fragment) {
  await page.evaluate((link) => location.assign(`#${link}`), `game=dice&${fragment}`);
  await tap(page, "Keep on this device");
}

test("a hash that was kept with no client seed can be checked against a seed", async (t) => {
  const page = await open(t);
  await keep(page, `serverSeedHash=${sha256(SEED)}`);
  assert.match(await textOf(page, ".keep"), /Safari may erase/);
  await tap(page, "Before play");
  for (const [seed, said] of [
    [SEED, /This is the seed of that hash/],
    [sha256("swapped"), /it was swapped/],
    [SEED.slice(1), /seems to be mistyped/],
  ]) {
    await enter(page, "kept-0-serverSeed", seed);
    assert.match(await textOf(page, ".kept-hash"), said);
  }
});

test("a warning about a kept hash goes into the saved report", async (t) => {
  const page = await open(t);
  await keep(page, `serverSeedHash=${sha256(SEED)}&clientSeed=abc`);
  await page.evaluate((link) => location.assign(`#${link}`), `${DICE}&claimed=43.05`);
  await shows(page, "verified");
  assert.match(
    await downloaded(page, "Save report"),
    new RegExp(`You kept another hash.*${sha256(SEED)}`),
  );
});

test("a double tap erases one kept hash", async (t) => {
  const page = await open(t, "", { isHasty: true, viewport: { width: 1200, height: 900 } });
  for (const seed of ["a", "b"]) {
    await page.evaluate(
      (link) => location.assign(`#${link}`),
      `game=dice&serverSeedHash=${sha256(seed)}`,
    );
    await button(page, "Keep on this device").press("Enter");
  }
  await tap(page, "Before play");
  await button(page, "Erase").first().dblclick({ delay: 60 });
  assert.equal(await page.locator(".kept-hash").count(), 1);
});

test("a file with a long name, dropped on another tab, is audited and widens nothing", async (t) => {
  const page = await open(t);
  await tap(page, "Crash");
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], `${"history".repeat(20)}.csv`));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    readFileSync(fixture("histories/clean.csv"), "utf8"),
  );
  await page.locator(".audit .verdict.pass").waitFor();
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
});
