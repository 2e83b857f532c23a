// Entering claims and moves on the drawings, the working, and the saved report.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { button, DICE, downloaded, SEEDS, shows, textOf, useChromium } from "./support.mjs";

const open = useChromium();
const tap = (page, name) =>
  page
    .locator(".board")
    .getByRole("button", { name, exact: typeof name === "string" })
    .click();

test("mines tapped on the board are the claim", async (t) => {
  const page = await open(t, `game=mines&${SEEDS}&nonce=0&mines=3`);
  for (const tile of [20, 21]) await tap(page, new RegExp(`^Tile ${tile},`));
  await shows(page, "incomplete");
  await tap(page, /^Tile 5,/);
  await shows(page, "mismatch");
  for (const tile of [5, 4]) await tap(page, new RegExp(`^Tile ${tile},`));
  await shows(page, "verified");
});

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
  ["roulette&nonce=1", ["15", "Red"], /Won Multiplier 18×/],
  ["plinko&nonce=0&rows=8", ["High"], /Multiplier 0\.3×/],
  ["wheel&nonce=1&segments=20", ["Medium"], /Multiplier 1\.5×/],
  ["coinflip&nonce=1&mode=progressive", ["Heads", "Tails"], /Won at step 2 .* 4×/],
  ["hilo&nonce=1&startCard=2H", ["Higher", "Lower"], /Lost at step 2/],
  ["baccarat&nonce=1", ["Banker"], /Multiplier 1\.95×/],
  ["blackjack&nonce=1", ["Double"], /Won .*Multiplier 2×/],
  ["blackjack&nonce=1", ["Stand"], /Lost/],
  ["dice&nonce=1", ["Below"], /Won Multiplier 1\.98×/],
  ["limbo&nonce=1", ["3×"], /Lost/],
];

for (const [bet, taps, payout] of PLAYS) {
  test(`${bet}: ${taps.join(", ")}`, async (t) => {
    const page = await open(t, `game=${bet}&${SEEDS}`);
    if (await button(page, "What I did").count()) await tap(page, "What I did");
    for (const name of taps) await tap(page, name);
    assert.match(await textOf(page, ".payout"), payout);
    await page.reload();
    assert.match(await textOf(page, ".payout"), payout);
  });
}

test("the board stays under the finger when a tap changes what is above it", async (t) => {
  // Safari has no scroll anchoring of its own.
  const page = await open(t, `game=mines&${SEEDS}&nonce=0&mines=3`);
  await page.evaluate(() => document.documentElement.style.setProperty("overflow-anchor", "none"));
  await tap(page, "What I did");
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

test("a win paid nothing is a mismatch", async (t) => {
  const page = await open(
    t,
    `${DICE}&claimed=43.05&direction=below&target=50&amount=10&paid=19.80`,
  );
  await shows(page, "verified");
  await page.locator("#paid").fill("0");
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
  assert.equal(await textOf(page, ".board .marked"), "4");
});

test("the saved report fits one page, even with the longest working", async (t) => {
  for (const bet of [
    `floor-is-lava&difficulty=easy&picks=0+1&amount=1&paid=2&claimed=${Array(3)
      .fill([...Array(49).keys()].join("+"))
      .join("/")}`,
    "blackjack&actions=hit",
    "keno",
    "hilo&cards=1000",
  ]) {
    const page = await open(t, `game=${bet}&${SEEDS}&nonce=1`);
    const html = await downloaded(page, "Save report");
    assert.match(html, /Made by shuffle-verifier \d/);
    assert.ok(html.includes(createHmac("sha256", "def").update("abc:1:1").digest("hex")));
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
  await button(page, "Print report").click();
  assert.equal(
    await page.frameLocator("iframe").locator("h1").textContent(),
    "Bet check: Dice: Verified",
  );
});
