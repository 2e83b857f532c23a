// axe, the keyboard, and what a screen reader is told.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  button,
  CRASH_HASH,
  DICE,
  fixture,
  SEEDS,
  shows,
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
    for (const game of await page
      .locator("#game option")
      .evaluateAll((all) => all.map(({ value }) => value))) {
      await page.locator("#game").selectOption(game);
      await button(page, "Try an example").click();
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
      [`game=mines&${SEEDS}&nonce=0&mines=3&picks=0+4&claimed=1`, ".tile.picked"],
      [`game=floor-is-lava&${SEEDS}&nonce=1&difficulty=easy&claimed=0+1+2+3&picks=0`, ".payout"],
      [`game=wheel&${SEEDS}&nonce=1&segments=50&risk=medium`, ".payout"],
      [`game=roulette&${SEEDS}&nonce=1&bets=red:1`, ".payout"],
      [`game=dice&${SEEDS}&nonce=x`, "#nonce-help .error"],
    ]) {
      const page = await open(t, fragment, options);
      if (await button(page, "What I did").count()) await button(page, "What I did").click();
      await page.locator(selector).first().waitFor();
      await assertNoViolations(page, fragment);
    }
  });

  test(`axe finds nothing in the tools, ${colorScheme}`, async (t) => {
    const page = await open(t, DICE, options);
    await button(page, "Scan").click();
    await page.locator("button.primary").click();
    await page.locator(".chart").waitFor();
    await assertNoViolations(page, "scan");
    await button(page, "Chain").click();
    await page.locator("#chain-gameHash").fill(CRASH_HASH);
    await page.locator("button.primary").click();
    await page.locator(".scroller").waitFor();
    await assertNoViolations(page, "chain");
    await button(page, "History").click();
    await page.locator("#files").setInputFiles(fixture("histories/disputed.csv"));
    await page.locator(".counts").waitFor();
    await assertNoViolations(page, "history");
  });
}

test("a bet is checked by keyboard alone, and its verdict is announced", async (t) => {
  const page = await open(t, `game=roulette&${SEEDS}&nonce=1`);
  const focused = () =>
    page.evaluate(() =>
      document.activeElement.shadowRoot?.activeElement?.getAttribute("aria-label"),
    );
  for (let tabs = 0; (await focused()) !== "1"; tabs++) {
    assert.ok(tabs < 40, "the table is never reached");
    await page.keyboard.press("Tab");
  }
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await shows(page, "verified");
  assert.match(
    await textOf(page, ".result > [role=status]"),
    /^Verified: .* The ball lands on 15 \(black\)\./,
  );
});

test("nothing moves where motion is to be reduced", async (t) => {
  const page = await open(t, DICE, { reducedMotion: "no-preference" });
  const duration = () =>
    button(page, "Clear").evaluate((node) => getComputedStyle(node).transitionDuration);
  assert.notEqual(await duration(), "0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await duration(), "0s");
});
