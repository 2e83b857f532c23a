// Stake's bets on the page: the switch, pasting, the other tabs, and an embed that did not ask.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  chooseGame,
  enter,
  fixture,
  hostPage,
  offeredGames,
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
const LINK = readFileSync(fixture("stake/link.txt"), "utf8");
const SEED = new URL(LINK).searchParams.get("serverSeed");
const gameOf = (page) => page.locator("#game").evaluate((picker) => picker.value);

test("each of Stake's games has a form, a drawing and an example", async (t) => {
  const page = await open(t);
  await tapInForm(page, "Stake");
  const games = await offeredGames(page);
  assert.equal(games.filter((game) => game.startsWith("stake/")).length, 32);
  for (const game of games) {
    await chooseGame(page, game);
    await tapInForm(page, "Try an example");
    await shows(page, /slide|zoo/.test(game) ? "incomplete" : "verified");
    assert.match(await textOf(page, ".entry"), /Stake/);
    assert.doesNotMatch(await page.locator("shuffle-verifier .result").innerText(), /Shuffle/);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  }
});

test("a hand at Stake that is checked as Shuffle's is a slip, which one tap mends", async (t) => {
  const page = await open(t, `game=baccarat&${SEEDS}&nonce=1&claimed=7S%2010S/4H%209H%20KD`);
  await page.locator("[data-explained] [data-hint=other_operator] button").tap();
  await shows(page, "verified");
  assert.match(await textOf(page, ".inputs"), /^Stake Baccarat/);
  await tapInForm(page, "Shuffle");
  await shows(page, "mismatch");
});

test("a pasted link picks the casino, and a copied dialog keeps the one that is chosen", async (t) => {
  const page = await open(t);
  await paste(page, LINK);
  assert.match(await textOf(page, ".bet"), /Stake Limbo.*1\.75/);
  await paste(page, `Game\nDice\nServer Seed\ndef\nClient Seed\nabc\nNonce\n1`);
  assert.equal(await gameOf(page), "stake/dice");
  await tapInForm(page, "Clear");
  assert.match(await textOf(page, ".steps"), /On Stake.*My Bets/);
});

test("a game that the other casino lacks must be chosen again", async (t) => {
  const page = await open(t, `game=blitz&${SEEDS}&nonce=1&cards=5`);
  await tapInForm(page, "Stake");
  assert.equal(await page.locator(".verdict").count(), 0);
  await chooseGame(page, "stake/dice");
  assert.match(await textOf(page, ".board"), /43\.05/);
});

test("all the bets of a pair are listed by Stake's rules", async (t) => {
  const page = await open(t);
  await paste(page, LINK);
  await tap(page, "All my bets");
  assert.match(await textOf(page, '[data-nonce="7"]'), /Limbo 1\.75/);
  await page.locator('[data-nonce="7"]').tap();
  assert.equal(await gameOf(page), "stake/limbo");
});

test("the archive is audited, first without its seed and then with it", async (t) => {
  const page = await open(t);
  await tap(page, "History");
  await page.locator("#files").setInputFiles(fixture("stake/archive.json"));
  await page.getByText(sha256(SEED)).first().waitFor();
  await page.locator("#seeds").fill(SEED);
  await page.locator("#seeds").blur();
  await page
    .locator(".summary.pass")
    .getByText(/All 40 bets/)
    .waitFor();
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
});

test("a table that names no casino can be said to be Stake's", async (t) => {
  const page = await open(t);
  await tap(page, "History");
  const rows = readFileSync(fixture("stake/casino-column.csv"), "utf8").replace(
    /,(casino|Stake)/g,
    "",
  );

  await page
    .locator("#files")
    .setInputFiles({ name: "bets.csv", mimeType: "text/csv", buffer: Buffer.from(rows) });
  await enter(page, "history-operator", "stake");
  await page
    .locator(".summary.pass")
    .getByText(/All 6 results agree/)
    .waitFor();
});

test("the Chain tab walks Stake's chain", async (t) => {
  const page = await open(t);
  await tap(page, "Crash");
  await enter(page, "chain-chain", "stake.com/crash");
  await tap(page, "Try an example");
  await tap(page, "Check this round");
  await page.getByText("the one that Stake announced").waitFor();
  assert.match(await textOf(page, "[data-linked=true]"), /1,126,614/);
});

const embed = (t, attributes) =>
  hostPage(
    open,
    t,
    `<script src="/verifier.js"></script><shuffle-verifier ${attributes}></shuffle-verifier>`,
  );

test("an embed that does not ask has only Shuffle, and refuses a bet at Stake", async (t) => {
  const page = await embed(t, `link="game=stake/dice&${SEEDS}&nonce=1&claimed=43.05"`);
  await page.getByText("is not a game that can be used here").waitFor();
  assert.equal(await page.evaluate('document.querySelector("shuffle-verifier").report'), null);
  assert.equal((await offeredGames(page)).length, 17);
  assert.equal(await button(page, "Stake").count(), 0);

  await chooseGame(page, "baccarat");
  await enter(page, "claimed", "7S 10S/4H 9H KD");
  await page.locator("[data-hint=other_operator]").waitFor();
  assert.equal(await page.locator("[data-hint=other_operator] button").count(), 0);
  await paste(page, LINK);
  assert.match(await textOf(page, ".paste .error"), /stake\/limbo/);
});

test("an embed asks for Stake with `operators`, or by naming one of its games", async (t) => {
  const both = await embed(t, 'operators="stake shuffle"');
  await button(both, "Shuffle").waitFor();
  assert.equal(await gameOf(both), "stake/dice");

  const fields = `server-seed="def" client-seed="abc" nonce="1" server-seed-hash="${sha256("def")}"`;
  await shows(await embed(t, `game="stake/dice" ${fields} claimed="43.05"`), "verified");
});
