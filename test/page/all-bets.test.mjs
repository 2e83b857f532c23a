// All the bets of a revealed seed pair. Expected rolls come from Node's own HMAC.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  chooseGame,
  DICE,
  diceRoll,
  downloaded,
  enter,
  isInView,
  paste,
  sha256,
  shows,
  tap,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const row = (page, nonce) => page.locator(`[data-nonce="${nonce}"]`);
const listed = (page) =>
  page.locator("[data-nonce]").evaluateAll((rows) => rows.map((one) => Number(one.dataset.nonce)));
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

async function openPair(t, count, seed = "def") {
  const page = await open(t);
  await tap(page, "All my bets");
  const dialog = `Server Seed\n${seed}\nServer Seed (hashed)\n${sha256("def")}\nClient Seed\nabc\nTotal Bets Made with Pair\n${count}`;
  await paste(page, dialog, "bets-paste");
  return page;
}

test("one paste says that the seed matches, and lists every bet, newest first", async (t) => {
  const page = await openPair(t, "12");
  assert.match(await textOf(page, ".verdict.pass"), /matches its hash/);
  assert.ok(await isInView(page, ".verdict.pass h2"));
  assert.deepEqual(await listed(page), upTo(12).reverse());
  assert.deepEqual(
    await page.locator(".row b").allTextContents(),
    upTo(12).reverse().map(diceRoll),
  );
  assert.equal(await page.locator(".row svg").count(), 12);
  await page.getByLabel("Also list bet number 0").tap();
  assert.equal((await listed(page)).at(-1), 0);
});

test("a seed that does not match its hash lists nothing", async (t) => {
  const page = await openPair(t, "12", sha256("another seed"));
  assert.match(await textOf(page, ".verdict.fail"), /does not match its hash/);
  assert.deepEqual(await listed(page), []);
});

test("a million rows scroll row by row, and Back returns to the same place", async (t) => {
  const page = await openPair(t, "1,000,000");
  const scroller = page.locator(".scroller");
  const topRow = () =>
    scroller.evaluate((list) => {
      const isShown = (one) =>
        one.getBoundingClientRect().bottom > list.getBoundingClientRect().top + 30;
      return Number([...list.querySelectorAll("[data-nonce]")].find(isShown)?.dataset.nonce);
    });
  const scrollRows = (rows) =>
    scroller.evaluate(async (list, by) => {
      list.scrollTop += by * list.querySelector("li").offsetHeight;
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }, rows);
  assert.equal(await topRow(), 1_000_000);
  await page.getByLabel("Go to bet number").fill("500,000");
  await scrollRows(3);
  assert.equal(await topRow(), 499_997);
  // Far enough for the stretch of rows that really scrolls to move on twice.
  for (const _ of upTo(4)) await scrollRows(4_950);
  assert.equal(await topRow(), 480_197);
  assert.ok((await listed(page)).length < 30);

  await row(page, 480_195).scrollIntoViewIfNeeded();
  const before = [await topRow(), await page.evaluate("scrollY")];
  await row(page, 480_195).tap();
  assert.equal(await page.locator(".board .roll").textContent(), diceRoll(480_195));
  await page.goBack();
  await row(page, 480_195).waitFor();
  assert.deepEqual([await topRow(), await page.evaluate("scrollY")], before);
  await page.reload();
  assert.equal(await page.locator("#bets-count").inputValue(), "1000000");
});

test("with a target, rows show won or lost, and the longest losing run gets its odds", async (t) => {
  const page = await openPair(t, "5000");
  await enter(page, "bets-direction", "above");
  await enter(page, "bets-target", "50.5");
  const lost = upTo(5000)
    .map((nonce) => (Number(diceRoll(nonce)) > 50.5 ? "W" : "L"))
    .join("");
  const longest = Math.max(...lost.split("W").map((run) => run.length));
  const from = lost.indexOf("L".repeat(longest)) + 1;
  const losing = 5051 / 10_001;
  const chance = 1 - Math.exp(-5000 * (1 - losing) * losing ** longest);
  const odds =
    chance < 0.55
      ? `1 player in ${Math.round(1 / chance)}`
      : `${Math.round(10 * chance)} players in 10`;
  await page
    .getByText(
      `${longest} in a row, from bet ${from} to bet ${from + longest - 1}. In 5,000 bets, a run this long happens to ${odds}.`,
    )
    .waitFor();
  await tap(page, "Show that run");
  assert.deepEqual(
    [
      await textOf(page, `[data-nonce="${from + longest}"] .badge`),
      await textOf(page, `[data-nonce="${from + longest - 1}"] .badge`),
    ],
    ["Won", "Lost"],
  );
});

test("the game is set for all rows, or for one", async (t) => {
  const page = await openPair(t, "3");
  await chooseGame(page, "limbo", "bets-game");
  assert.match(await row(page, 1).innerText(), /Limbo\s+2\.29×/);
  await tap(page, "Game and settings of bet 1");
  await enter(page, "row-game", "chicken");
  await enter(page, "row-difficulty", "medium");
  await tap(page, "Done");
  assert.match(await row(page, 1).innerText(), /Chicken\s+3 safe lanes/);
  assert.match(await row(page, 2).innerText(), /Limbo/);
  await row(page, 1).tap();
  await tap(page, "Yes");
  await shows(page, "verified");
});

test("a pasted run is found wherever it lies, and a changed result is singled out", async (t) => {
  const page = await openPair(t, "100000");
  await page.getByText("Find a run of results").tap();
  const find = async (...lines) => {
    await page.locator("#results").fill(lines.join("\n"));
    await tap(page, "Find them");
    await page.locator(".finder .lines").waitFor();
    return textOf(page, ".finder .lines");
  };
  const rolls = [77_005, 77_004, 77_003, 77_002, 77_001].map(diceRoll);
  assert.match(await find("Result", ...rolls), /bets 77001 to 77005\. All agree.*“Result”/);
  assert.ok(await isInView(page, '[data-nonce="77005"]'));
  assert.match(await find(...[100_001, 100_002, 100_003].map(diceRoll)), /not among those bets/);
  assert.match(
    await find(...rolls.toReversed().with(1, "0.01")),
    /77001 to 77005\. 1 of them differ/,
  );
  await row(page, 77_002).tap();
  await shows(page, "mismatch");
});

test("the filter searches on workers, and goes past the count only when asked", async (t) => {
  const matches = (count) => upTo(count).filter((nonce) => Number(diceRoll(nonce)) >= 99.9);
  const page = await open(t, DICE);
  await tap(page, "Show all my bets on these seeds");
  assert.deepEqual(await listed(page), [1]);
  await enter(page, "bets-count", "100000");
  await page.getByText("Filter and statistics").tap();
  await enter(page, "filter-whereAtLeast", "99.9");
  const expected = matches(100_000);
  await page.getByText(`${expected.length} of 100,000 bets match`).waitFor();
  assert.ok(page.workers().length > 0);
  assert.equal((await listed(page))[0], expected.at(-1));
  assert.doesNotMatch(await textOf(page, ".filter"), /chi-squared|drought/);
  const csv = await downloaded(page, "Export CSV");
  assert.deepEqual(
    csv.trim().split("\r\n").slice(1),
    expected.map((nonce) => `${nonce},${diceRoll(nonce)}`),
  );

  await enter(page, "filter-to", "105000");
  await page.getByText(/You made only 100,000 bets/).waitFor();
  assert.equal((await listed(page))[0], matches(105_000).at(-1));
  await button(page, "Show all bets again").tap();
  assert.ok((await listed(page)).every((nonce) => nonce <= 100_000));
});
