// axe, the keyboard, and what a screen reader is told.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  button,
  CRASH_HASH,
  chooseGame,
  DICE,
  diceRoll,
  fixture,
  offeredGames,
  SEEDS,
  sha256,
  shows,
  tapInForm,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();

async function assertNoViolations(page, where) {
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(
      ({ id, nodes }) => `${where}: ${id} at ${nodes.map((node) => node.target).join(" | ")}`,
    ),
    [],
  );
}

for (const colorScheme of ["light", "dark"]) {
  const options = {
    colorScheme,
    reducedMotion: "reduce",
    prepare: (page) => page.addInitScript(axe.source),
  };

  test(`axe finds nothing in any game, ${colorScheme}`, async (t) => {
    const page = await open(t, "", options);
    await assertNoViolations(page, "blank");
    for (const game of await offeredGames(page)) {
      await chooseGame(page, game);
      await tapInForm(page, "Try an example");
      await page
        .locator("details")
        .evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
      await page.locator(".draws").waitFor();
      await assertNoViolations(page, game);
    }
  });

  test(`axe finds nothing in other verdicts and plays, ${colorScheme}`, async (t) => {
    // Each selector shows that the link gave the state to be checked, and not an error.
    for (const [fragment, selector] of [
      [`${DICE}&claimed=13.41&direction=above&target=50`, "[data-verdict=mismatch]"],
      [`game=mines&${SEEDS}&nonce=0&mines=3&picks=0+4&claimed=1`, ".picked"],
      [`game=floor-is-lava&${SEEDS}&nonce=1&difficulty=easy&claimed=0+1+2+3&picks=0`, ".payout"],
      [`game=wheel&${SEEDS}&nonce=1&segments=50&risk=medium`, ".payout"],
      [`game=roulette&${SEEDS}&nonce=1&bets=red:1`, ".payout"],
      [`game=dice&serverSeedHash=${sha256("def")}`, ".keep"],
      [`kept=1&serverSeedHash=${sha256("def")}&date=2026-01-02T03:04Z`, ".witness"],
      [`game=dice&${SEEDS}&nonce=x`, "#nonce-help .error"],
    ]) {
      const page = await open(t, fragment, options);
      await page.locator(selector).first().waitFor();
      await assertNoViolations(page, fragment);
    }
  });

  test(`axe finds nothing while a result is marked, ${colorScheme}`, async (t) => {
    for (const bet of ["mines&mines=3", "wheel&segments=10&risk=low", "baccarat", "limbo"]) {
      const page = await open(t, `game=${bet}&${SEEDS}&nonce=1`, options);
      await button(page, "No").tap();
      if (bet.startsWith("mines")) await page.locator(".spot").first().tap();
      await assertNoViolations(page, bet);
    }
  });

  test(`axe finds nothing in the tools, ${colorScheme}`, async (t) => {
    const page = await open(t, DICE, options);
    await button(page, "All my bets").click();
    await tapInForm(page, "Try an example");
    for (const summary of await page.locator(".bets summary").all()) await summary.click();
    await page.locator("#results").fill([1, 2, 4, 4, 5, 6].map(diceRoll).join("\n"));
    await button(page, "Find them").click();
    await button(page, "Game and settings of bet 2").click();
    await button(page, "Apply").click();
    await page.locator(".chart").waitFor();
    await assertNoViolations(page, "bets");
    await button(page, "Before play").click();
    await assertNoViolations(page, "kept");
    await button(page, "Crash").click();
    await page.locator("#chain-gameHash").fill(CRASH_HASH);
    await button(page, "Check this round").click();
    await page.locator(".scroller").waitFor();
    await assertNoViolations(page, "chain");
    await button(page, "History").click();
    await page.locator("#files").setInputFiles(fixture("histories/disputed.csv"));
    await page.locator(".audit .verdict").waitFor();
    await assertNoViolations(page, "history");
  });
}

test("a bet is checked by keyboard alone, and its verdict is announced", async (t) => {
  const page = await open(t, `game=mines&${SEEDS}&nonce=0&mines=3`);
  const focused = () =>
    page.evaluate(() => {
      const node = document.activeElement.shadowRoot?.activeElement;
      return node?.getAttribute("aria-label") ?? node?.textContent.trim();
    });
  const tabTo = async (name) => {
    for (let tabs = 0; (await focused()) !== name; tabs++) {
      assert.ok(tabs < 40, `${name} is never reached`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("Tile 0, gem");
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator("#picks").inputValue(), "6");
  await tabTo("Yes");
  await page.keyboard.press("Enter");
  await shows(page, "verified");
  assert.match(
    await textOf(page, ".result > [role=status]"),
    /^Verified: .* Mines are on tiles 20, 21, 4\./,
  );
});

test("nothing moves where motion is to be reduced", async (t) => {
  const page = await open(t, DICE, { reducedMotion: "no-preference" });
  const duration = () =>
    button(page, "Yes").evaluate((node) => getComputedStyle(node).transitionDuration);
  assert.notEqual(await duration(), "0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await duration(), "0s");
});

test("the ball drops and the wheels spin once, unless motion is to be reduced", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.moves = 0;
      Element.prototype.animate = function (...args) {
        window.moves++;
        return animate.apply(this, args);
      };
    });
  for (const bet of ["plinko&rows=8&risk=low", "wheel&segments=10&risk=low", "roulette"]) {
    for (const [reducedMotion, moves] of [
      ["no-preference", 1],
      ["reduce", 0],
    ]) {
      const page = await open(t, `game=${bet}&${SEEDS}&nonce=1`, { reducedMotion, prepare });
      await button(page, "Yes").tap();
      await shows(page, "verified");
      assert.equal(await page.evaluate("moves"), moves, bet);
    }
  }
});
