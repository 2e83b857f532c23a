// The answer stays in view, nothing typed is lost, and the words are plain.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  chooseGame,
  DICE,
  enter,
  fixture,
  foldedText,
  isInView,
  offeredGames,
  paste,
  SEEDS,
  sha256,
  shows,
  tap,
  tapInForm,
  textOf,
  unfold,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const value = (page, id) => page.locator(`#${id}`).inputValue();
const values = (page, ...ids) => Promise.all(ids.map((id) => value(page, id)));
const red = (page) => page.locator(".error, .fail, .difference, [aria-invalid=true]").count();
const SEED = sha256("a revealed seed");
const DIALOG = `Dice\nServer Seed\ndef\nServer Seed (hashed)\n${sha256("def")}\nClient Seed\nabc\nNonce\n1`;

test("a paste scrolls to the question, and a bad value to its field", async (t) => {
  const page = await open(t);
  await paste(page, DIALOG);
  assert.ok(await isInView(page, ".ask"));
  await paste(page, "Result: 143.05");
  assert.ok(await isInView(page, "#claimed-help .error"));
  const linked = await open(t, `${DICE}&amount=ten`);
  await linked.locator("#amount-help .error").waitFor();
  assert.ok(await isInView(linked, "#amount-help .error"));
});

test("nothing is red while a value is half typed", async (t) => {
  const page = await open(t, `${DICE}&claimed=43.05`);
  await unfold(page);
  for (const [id, text] of [
    ["claimed", "43.05"],
    ["serverSeedHash", sha256("def")],
    ["serverSeed", "def"],
  ]) {
    await page.locator(`#${id}`).clear();
    for (const character of text) {
      assert.equal(await red(page), 0, `${id}: ${await value(page, id)}`);
      await page.keyboard.type(character);
    }
    await shows(page, "verified");
  }
  await page.locator("#claimed").fill("99");
  assert.equal(await page.locator(".verdict").count(), 0);
  await tap(page, "Check");
  await shows(page, "mismatch");
  await unfold(page);
  await page.locator("#nonce").fill("x");
  await page.locator("#nonce").blur();
  await page.locator("#nonce-help .error").waitFor();
});

test("no verdict stands beside a paste that could not be read", async (t) => {
  const page = await open(t, `${DICE}&claimed=43.05`);
  for (const text of ["hello there", "{broken", "https://shuffle.com/?modal=bet&md-id=abc"]) {
    await paste(page, text);
    assert.equal(await page.locator(".verdict, .board").count(), 0, text);
    assert.equal(await value(page, "claimed"), "43.05");
  }
  await tap(page, "Drop the paste");
  await shows(page, "verified");
});

test("pasting the revealed seed adds to what was typed", async (t) => {
  for (const pasted of [
    SEED,
    `Server seed: ${SEED}`,
    `Server Seed (Unhashed)\n${SEED}\nClient Seed\nabc`,
  ]) {
    const page = await open(t);
    const typed = { serverSeedHash: sha256(SEED), clientSeed: "abc", nonce: "7", claimed: "12.34" };
    for (const [id, text] of Object.entries(typed)) await enter(page, id, text);
    await paste(page, pasted);
    assert.deepEqual(await values(page, "serverSeed", ...Object.keys(typed)), [
      SEED,
      ...Object.values(typed),
    ]);
  }
});

test("a paste of another bet is never mixed with the one before", async (t) => {
  const page = await open(t, `${DICE}&claimed=43.05&amount=5`);
  await paste(page, "Client seed: abc\nNonce: 2");
  assert.deepEqual(await values(page, "serverSeed", "nonce", "claimed", "amount"), [
    "def",
    "2",
    "",
    "",
  ]);
  await paste(page, `Server seed: ${SEED}\nClient seed: other`);
  assert.deepEqual(await values(page, "serverSeedHash", "nonce"), ["", ""]);
  await page.evaluate("history.go(-2)");
  await shows(page, "verified");
});

test("a pasted bet that names no game is not judged as Dice", async (t) => {
  const page = await open(t);
  await paste(page, `${DIALOG.replace("Dice\n", "")}\nResult\n2.29`);
  await page.getByText("No game was named").waitFor();
  assert.equal(await red(page), 0);
  assert.ok(await isInView(page, ".games > [data-game=limbo]"));
  await chooseGame(page, "limbo");
  await shows(page, "verified");
});

test("a wrong payout on a secret seed comes before the steps to reveal it", async (t) => {
  const hash = sha256("def");
  const bet = "nonce=1&claimed=2.5&target=2&amount=1&paid=0";
  const page = await open(
    t,
    `game=limbo&serverSeed=${hash}&serverSeedHash=${hash}&clientSeed=abc&${bet}`,
  );
  assert.match(await textOf(page, ".difference-line"), /nothing was paid/);
  assert.ok(await isInView(page, ".difference-line"));
});

test("a hash that was entered first is not replaced unasked", async (t) => {
  const page = await open(t, `game=dice&serverSeedHash=${sha256(SEED)}&clientSeed=abc`);
  await paste(page, `${DIALOG}\nResult\n43.05`);
  assert.ok(await isInView(page, ".question"));
  await shows(page, "incomplete");
  await tap(page, sha256(SEED));
  await shows(page, "commitment_failed");
});

test("Back undoes the example, Clear and a change of game or tab", async (t) => {
  const page = await open(t);
  await enter(page, "clientSeed", "my own");
  await enter(page, "claimed", "12.34");
  for (const act of [
    () => tapInForm(page, "Try an example"),
    () => tapInForm(page, "Clear"),
    () => tap(page, "Crash"),
    () => chooseGame(page, "mines"),
  ]) {
    await act();
    await page.goBack();
    await page.locator("#claimed:visible").waitFor();
    assert.deepEqual(await values(page, "clientSeed", "claimed"), ["my own", "12.34"]);
  }
});

test("any edit drops the casino's own record", async (t) => {
  const record = readFileSync(fixture("histories/shuffle-bet.json"), "utf8");
  for (const edit of [
    (page) => enter(page, "paid", "1"),
    (page) => tap(page, "Below"),
    (page) => paste(page, "Nonce: 93"),
    (page) => tap(page, "Next bet ›"),
    (page) => chooseGame(page, "limbo"),
  ]) {
    const page = await open(t);
    await paste(page, record);
    assert.match(await foldedText(page, ".grounds"), /casino's own record/);
    await edit(page);
    assert.doesNotMatch(page.url(), /source=/);
    assert.equal(await page.getByText("The casino's own record", { exact: true }).count(), 0);
  }
});

test("a link survives the punctuation after it", async (t) => {
  for (const marks of [").", "。", '",'])
    await shows(await open(t, `${DICE}&claimed=43.05${marks}`), "verified");
});

test("a link to a file comes with a warning, and a saved report with a date and a name", async (t) => {
  const prepare = (page) => page.clock.setFixedTime("2026-03-04T05:06:07Z");
  const page = await open(t, `${DICE}&claimed=43.05`, { prepare });
  await tap(page, "Copy link");
  await page.locator(".copied:not(:empty)").waitFor();
  assert.equal(
    /nobody else can open/.test(await textOf(page, ".take-away")),
    !process.env.PUBLIC_URL,
  );
  const [saved] = await Promise.all([page.waitForEvent("download"), tap(page, "Save report")]);
  assert.equal(saved.suggestedFilename(), "bet-dice-1-cb8379ac-2026-03-04T0506Z.html");
  assert.match(readFileSync(await saved.path(), "utf8"), /<svg.*Saved on 2026-03-04 05:06 UTC/s);
});

for (const [locale, example, jargon] of [
  ["en", "Try an example", /commit|\bclaim|recomput|drought|of \d+ values|\de-\d|(?<!\()\bnonce/i],
  ["zh-CN", "试试示例", /承诺|重新计算|个值，已比对|\de-\d|(?<!（)随机数/],
]) {
  test(`no jargon stands outside the working in ${locale}`, async (t) => {
    const page = await open(t, "", { locale });
    const check = async (where) => {
      await page
        .locator("details:not(.working)")
        .evaluateAll((all) => all.map((group) => group.setAttribute("open", "")));
      const text = (await textOf(page, "shuffle-verifier .themed")).replace(/[\da-f]{64}/g, "");
      assert.doesNotMatch(text, jargon, where);
    };
    for (const game of await offeredGames(page)) {
      await chooseGame(page, game);
      await tapInForm(page, example);
      await check(game);
    }
    for (const link of [
      `${DICE}&claimed=13.41`,
      `game=dice&serverSeed=x&clientSeed=abc&nonce=1&serverSeedHash=${sha256("def")}`,
      `game=keno&${SEEDS}&nonce=2&claimed=7+9+11+16+18+24+27+28+31+35`,
      `game=mines&${SEEDS}&nonce=0&mines=12&picks=0+1+2+3+4+5+6+7+8+9+10+11+12`,
    ]) {
      await page.evaluate((fragment) => location.assign(`#${fragment}`), link);
      await page.locator(".verdict:not(.pass)").waitFor();
      await check(link);
    }
  });
}

test("a paste far longer than any dialog is refused, and the box keeps only its start", async (t) => {
  const page = await open(t);
  await paste(page, "x\n".repeat(70_000));
  assert.match(await textOf(page, ".paste .error"), /longer than the limit of 100,000/);
  assert.equal((await page.locator("#paste").inputValue()).length, 10_000);
});
