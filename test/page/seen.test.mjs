// A player who has only the casino's screen says what they saw.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  CRASH_HASH,
  DICE,
  diceRoll,
  downloaded,
  enter,
  foldedText,
  isInView,
  SEEDS,
  shows,
  tap,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const count = (page, selector) => page.locator(selector).count();
const bet = (game) => `game=${game}&${SEEDS}${game.includes("nonce") ? "" : "&nonce=1"}`;

test("Yes verifies a bet in every game, and the report says that it was by eye", async (t) => {
  const page = await open(t);
  for (const [link, ...taps] of [
    [bet("dice")],
    [bet("limbo")],
    [bet("plinko&rows=16"), "High"],
    [bet("keno")],
    [bet("mines&mines=3")],
    [bet("roulette")],
    [bet("wheel&segments=30"), "Medium"],
    [bet("blackjack"), "Hit"],
    [bet("hilo"), "One more card"],
    [bet("hilo&startCard=2H"), "Higher"],
    [bet("baccarat")],
    [bet("blitz&cards=10")],
    [bet("coinflip")],
    [bet("coinflip&mode=progressive"), "Heads"],
    [bet("coinflip&mode=target")],
    [bet("tower&difficulty=hard")],
    [bet("chicken&difficulty=medium")],
    [bet("chicken&difficulty=medium&nonce=1&amount=1"), /^Lane 2,/],
    [bet("floor-is-lava&difficulty=easy")],
    [`game=crash&gameHash=${CRASH_HASH}&round=1323185`],
  ]) {
    await page.evaluate((fragment) => location.assign(`#${fragment}`), link);
    await shows(page, "incomplete");
    assert.ok(await isInView(page, ".ask > button"), link);
    for (const name of taps) await tap(page, name);
    await tap(page, "Yes");
    await shows(page, "verified");
    assert.ok(await isInView(page, ".verdict h2"), link);
    assert.match(await textOf(page, "[data-check=result]"), /confirmed it by eye/);
  }
  assert.match(await downloaded(page, "Save report"), /confirmed it by eye/);
});

test("a Yes is withdrawn when the picture changes, and never turns into a mismatch", async (t) => {
  const page = await open(t, DICE);
  await tap(page, "Yes");
  await enter(page, "amount", "1");
  await page.reload();
  await shows(page, "verified");
  assert.match(await foldedText(page, ".grounds"), /Confirmed by eye/);
  await enter(page, "nonce", "2");
  await shows(page, "incomplete");
  assert.equal(await page.locator("#claimed").inputValue(), "");

  const wheel = await open(t, bet("wheel&segments=20&risk=medium"));
  await tap(wheel, "Yes");
  await tap(wheel, "High");
  await shows(wheel, "incomplete");
});

test("a mark that differs is ringed on the picture", async (t) => {
  for (const [game, ...taps] of [
    ["mines&mines=3&nonce=0", /^Tile 7,/, "mine"],
    ["chicken&difficulty=medium", /^Lane 2,/, "The first car"],
    ["wheel&segments=20&risk=medium", "0×"],
    ["blitz&cards=10", /^number 1:/, "2 of hearts"],
    ["coinflip&mode=target", /^number 1:/, "Tails"],
  ]) {
    const page = await open(t, bet(game));
    for (const name of ["No", ...taps, "Done"]) await tap(page, name);
    assert.ok((await count(page, ".board .difference")) > 0, game);
  }
});

test("no tap on a board accuses, unless the player says what was there", async (t) => {
  for (const game of [
    "mines&mines=3",
    "tower&difficulty=master",
    "chicken&difficulty=expert",
    "floor-is-lava&difficulty=toxic",
  ]) {
    const page = await open(t, bet(game));
    for (const isMarking of [false, true]) {
      if (isMarking) await tap(page, "No");
      const verdicts = await page.locator("shuffle-verifier").evaluate(async (element) => {
        const seen = new Set();
        for (const spot of element.shadowRoot.querySelectorAll(".spot")) {
          spot.click();
          await Promise.resolve();
          seen.add(element.report?.verdict ?? "incomplete");
        }
        return [...seen];
      });
      assert.deepEqual(verdicts, ["incomplete"], game);
    }
  }
});

test("a difference on a tile is put in words", async (t) => {
  const page = await open(t, bet("mines&mines=3&nonce=0&claimed=not:4+7"));
  assert.match(
    await textOf(page, "[data-check=result]"),
    /Tile 7: the casino showed “mine”, and the seeds give “gem”; Tile 4: the casino showed “gem”, and the seeds give “mine”/,
  );
});

test("Chicken's lanes have one numbering, in the picture, its caption and the working", async (t) => {
  const page = await open(t, bet("chicken&difficulty=medium"));
  assert.equal(await page.locator(".board .danger text").textContent(), "4");
  assert.equal(await textOf(page, "figcaption"), "The first car is in lane 4.");
  await page.getByText("The working").tap();
  await page.locator(".draws button", { hasText: "Lane 4" }).waitFor();
});

test("Hilo shows only the cards that were played", async (t) => {
  const page = await open(t, bet("hilo&startCard=2H&guesses=higher+higher"));
  const cards = await page
    .locator(".board [data-card]")
    .evaluateAll((all) => all.map((card) => card.dataset.card));
  assert.deepEqual(cards, ["2H", "7S", "10S"]);
});

test("Crash and Slide mark the cash-out, and the multiplier that was seen", async (t) => {
  for (const game of ["crash", "slide"]) {
    const page = await open(t, `game=${game}&gameHash=${CRASH_HASH}&round=1323185&target=2.5`);
    assert.equal(await page.locator(".board .cash-out").textContent(), "Cash-out at 2.50×");
    await tap(page, "No");
    await enter(page, "board-claimed", "1.10");
    assert.equal(await page.locator(".board .difference-key").textContent(), "Shown: 1.10");
  }
});

test("stepping goes to the next bet without this one's result, and Back returns", async (t) => {
  const page = await open(t, `${DICE}&claimed=43.05&amount=1&paid=0&direction=above&target=50`);
  await tap(page, "Next bet ›");
  await shows(page, "incomplete");
  assert.equal(await page.locator(".board .roll").textContent(), diceRoll(2));
  for (const _ of [1, 0]) await tap(page, "‹ Previous bet");
  assert.equal(await page.locator(".board .roll").textContent(), diceRoll(0));
  assert.equal(await button(page, "‹ Previous bet").count(), 0);
  await page.evaluate("history.go(-3)");
  await shows(page, "verified");
});

test("after a real mismatch the page says what to do, and after a slip it does not", async (t) => {
  const page = await open(t, `${DICE}&claimed=99.99`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.match(await textOf(page, ".dispute"), /Keep this report.*support.*licenses the casino/);
  await tap(page, "Copy the message");
  await page.getByText("✓ Copied").waitFor();
  const message = await page.evaluate("navigator.clipboard.readText()");
  assert.match(
    message,
    /Server seed \(revealed\): def\n.*nonce\): 1\n.*showed 99\.99, the seeds give 43\.05/s,
  );
  await enter(page, "claimed", diceRoll(2));
  await page.locator("[data-explained]").waitFor();
  assert.equal(await count(page, ".dispute"), 0);
});
