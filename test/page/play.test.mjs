// Entering moves on the drawings, the working, and the saved report.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import {
  button,
  DICE,
  downloaded,
  enter,
  foldedText,
  SEEDS,
  shows,
  tap,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();

// The draws are those of Shuffle's own examples; the multipliers follow from the rules.
const PLAYS = [
  [
    "mines&nonce=0&mines=3",
    [/^Tile 0,/, /^Tile 1,/],
    /Won at step 2 Multiplier 1\.28571429× \(exactly 9\/7\)/,
  ],
  ["mines&nonce=0&mines=3", [/^Tile 0,/, /^Tile 4,/], /Lost at step 2/],
  ["tower&nonce=1&difficulty=easy", [/^Row 1, Column 0/, /^Row 2, Column 1/], /Lost at step 2/],
  ["keno&nonce=1", [/^18,/], /Won Multiplier 3\.96×/],
  ["chicken&nonce=1&difficulty=medium", [/^Lane 1,/], /exactly 98\/85/],
  [
    "floor-is-lava&nonce=1&difficulty=medium",
    [/^Tile 0,/],
    /Fair multiplier .* \(exactly 49\/38\)/,
  ],
  ["roulette&nonce=1", [/^Place your bets/, "15", "Red"], /Won Multiplier 18×/],
  ["plinko&nonce=0&rows=8", ["High"], /Multiplier 0\.3×/],
  ["wheel&nonce=1&segments=20", ["Medium"], /Multiplier 1\.5×/],
  ["coinflip&nonce=1&mode=progressive", ["Heads", "Tails"], /Won at step 2 .* 4×/],
  ["hilo&nonce=1&startCard=2H", ["Higher", "Lower"], /Lost at step 2/],
  ["hilo&nonce=1&startCard=7H", ["Same"], /Won at step 1 .* 13×/],
  ["roulette&nonce=1", [/^Place your bets/, "Split 15, 18"], /Won Multiplier 18×/],
  ["roulette&nonce=1", [/^Place your bets/, "Street 13, 14, 15"], /Won Multiplier 12×/],
  ["roulette&nonce=1", [/^Place your bets/, "Corner 11, 12, 14, 15"], /Won Multiplier 9×/],
  ["roulette&nonce=1&bets=red:1+15:1", ["15", /^Double street 13/], /Won Multiplier 3×/],
  ["blackjack&nonce=1", ["Double"], /Won .*Multiplier 2×/],
  ["blackjack&nonce=1", ["Stand"], /Lost/],
  ["dice&nonce=1", ["Below"], /Won Multiplier 1\.98×/],
];

for (const [bet, taps, payout] of PLAYS) {
  test(`${bet}: ${taps.join(", ")}`, async (t) => {
    const page = await open(t, `game=${bet}&${SEEDS}`);
    for (const name of taps) await tap(page, name);
    assert.match(await foldedText(page, ".payout"), payout);
    await page.reload();
    assert.match(await foldedText(page, ".payout"), payout);
  });
}

test("the board stays under the finger when a tap changes what is above it", async (t) => {
  // Safari has no scroll anchoring of its own.
  const page = await open(t, `game=mines&${SEEDS}&nonce=0&mines=3`);
  await tap(page, "Yes");
  await page.evaluate(() => document.documentElement.style.setProperty("overflow-anchor", "none"));
  const tile = page.getByRole("button", { name: /^Tile 0,/ });
  await tile.scrollIntoViewIfNeeded();
  const position = async () => ({
    top: (await tile.boundingBox()).y,
    scrolled: await page.evaluate("scrollY"),
  });
  const before = await position();
  await tile.click();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const after = await position();
  assert.ok(Math.abs(after.scrolled - before.scrolled) >= 2, "nothing above the board changed");
  assert.ok(Math.abs(after.top - before.top) < 2);
});

test("a side bet leaves the amount as it was typed", async (t) => {
  const page = await open(t, `game=blackjack&${SEEDS}&nonce=1&actions=stand&amount=10+USDC`);
  await page.getByText("Side bets", { exact: true }).tap();
  await page.locator(".board").getByLabel("21+3").pressSequentially("2,5");
  assert.equal(await page.locator("#amount").inputValue(), "10 USDC");
  assert.match(await foldedText(page, ".payout"), /Staked 12\.5/);
});

test("a stake on Baccarat's winner is paid", async (t) => {
  const page = await open(t, `game=baccarat&${SEEDS}&nonce=1`);
  await page.getByText("Your stakes").tap();
  await page.locator(".board").getByLabel("Banker").fill("10");
  assert.match(await foldedText(page, ".payout"), /Multiplier 1\.95×.*Due 19\.5/);
});

test("a split written with a dash is pointed out, and one tap corrects it", async (t) => {
  const page = await open(t, `game=roulette&${SEEDS}&nonce=1&claimed=15&bets=12-15:1`);
  assert.equal(await page.locator(".board .chip rect").count(), 4);
  await page.locator("[data-hint=range_of_numbers] button").tap();
  assert.match(await foldedText(page, ".payout"), /Multiplier 18×/);
  assert.equal(await page.locator(".board .chip rect").count(), 1);
});

test("a win paid nothing is a mismatch", async (t) => {
  const page = await open(
    t,
    `${DICE}&claimed=43.05&direction=below&target=50&amount=10&paid=19.80`,
  );
  await shows(page, "verified");
  await enter(page, "paid", "0");
  await shows(page, "mismatch");
  assert.match(
    await textOf(page, "[data-check=payout]"),
    /Failed — this bet wins, but nothing was paid/,
  );
});

test("a draw chosen in the working is marked on the drawing", async (t) => {
  const page = await open(t, `game=mines&${SEEDS}&nonce=0&mines=3`);
  await page.getByText("The working").click();
  await page.locator(".draws button").nth(2).click();
  const digest = createHmac("sha256", "def").update("abc:0:0").digest("hex");
  assert.equal(await textOf(page, ".digest"), digest);
  assert.equal(await textOf(page, ".digest mark"), digest.slice(16, 24));
  const box = (selector) =>
    page
      .locator(`.board ${selector}`)
      .evaluate((node) => `${node.getBBox().x} ${node.getBBox().y}`);
  assert.equal(await box(".marked"), await box('[data-tile="4"] > rect'));
});

test("the saved report fits one page, even with the longest working", async (t) => {
  for (const bet of [
    `floor-is-lava&difficulty=easy&picks=0+1&amount=1&paid=2&claimed=${Array(3)
      .fill([...Array(49).keys()].join("+"))
      .join("/")}`,
    "blackjack&actions=hit",
    "keno",
    "roulette&bets=red:1&claimed=3",
    "hilo&cards=1000",
  ]) {
    const page = await open(t, `game=${bet}&${SEEDS}&nonce=1`);
    const html = await downloaded(page, "Save report");
    assert.match(html, /Made by shuffle-verifier \d/);
    const message = bet.startsWith("roulette") ? "abc:1:0" : "abc:1:1";
    assert.ok(html.includes(createHmac("sha256", "def").update(message).digest("hex")));
    const saved = await open(t, "", { url: "about:blank" });
    await saved.setContent(html);
    for (const format of ["A4", "Letter"]) {
      const pdf = await saved.pdf({ format, preferCSSPageSize: true });
      assert.equal(
        pdf.toString("latin1").match(/\/Type \/Page\b/g).length,
        1,
        `${bet} on ${format}`,
      );
    }
  }
});

test("printing shows the report alone", async (t) => {
  const page = await open(t, `${DICE}&claimed=43.05`);
  await button(page, "Print").click();
  assert.equal(
    await page.frameLocator("iframe").locator("h1").textContent(),
    "Bet check: Dice: Verified",
  );
});
