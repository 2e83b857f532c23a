// The chain tool.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  CRASH_HASH,
  downloaded,
  enter,
  isInView,
  sha256,
  shows,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const TERMINATING = "2fa7d38b96da183e9973466c322cbf13610fd8f9ae65dacde403cb4878335506";
async function openTool(t, name, fragment) {
  const page = await open(t, fragment);
  await button(page, name).click();
  return page;
}

test("a round is verified only with its right number", async (t) => {
  const page = await open(t, `game=crash&gameHash=${sha256(sha256(CRASH_HASH))}&round=1323184`);
  await shows(page, "commitment_failed");
  await page.locator("[data-hint=wrong_round] button").click();
  await page.locator(".grounds", { hasText: /this is round 1,323,183/ }).waitFor();
  await shows(page, "incomplete");
});

test("an anchor of the user's own needs their word, which a change takes back", async (t) => {
  const hash = "d054d5c0a263d033b838f393a856303c391ec23d21932f8a59ddc466efa45329";
  const page = await open(
    t,
    `game=slide&gameHash=${hash}&round=2&anchorHash=${sha256(sha256(hash))}&claimed=4.08`,
  );
  await page.locator("[data-check=commitment].pass").waitFor();
  await shows(page, "incomplete");
  await page.locator("[name=trustAnchor]").check();
  await shows(page, "verified");
  await enter(page, "anchorRound", "0");
  assert.equal(await page.locator("[name=trustAnchor]").isChecked(), false);
});

const SLIDE = { hash: sha256("x"), anchor: sha256(sha256(sha256(sha256("x")))) };

test("a Slide hash alone gives its rounds, and says what it cannot prove", async (t) => {
  const explanation = /gives the result.*cannot prove.*announcement of the game on x\.com/;
  const page = await open(t, `game=slide&gameHash=${SLIDE.hash}`);
  await button(page, "Yes").tap();
  assert.match(await textOf(page, ".verdict"), explanation);
  await button(page, "Crash").tap();
  await button(page, "Check this round").tap();
  await page.locator(".scroller").waitFor();
  assert.match(await textOf(page, ".verdict.summary"), explanation);
  assert.equal(await page.locator(".error:visible").count(), 0);
});

test("an anchor is asked for its round, and an opened round keeps it", async (t) => {
  const page = await open(
    t,
    `game=slide&gameHash=${SLIDE.hash}&round=500&anchorHash=${SLIDE.anchor}`,
  );
  await button(page, "Yes").tap();
  await page.getByText(/Enter the round number of the known hash/).waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.equal(await page.locator(".verdict.fail").count(), 0);
  await button(page, "Crash").tap();
  await button(page, "Check this round").tap();
  await page.locator("#chain-anchorRound-help .error").waitFor();
  assert.ok(await isInView(page, "#chain-anchorRound"));
  await page.locator("#chain-anchorRound").fill("497");
  await button(page, "Check this round").tap();
  await page
    .getByRole("button", { name: /× 499 / })
    .filter({ hasText: /\w{64}/ })
    .tap();
  await page
    .locator(".grounds", { hasText: /this is round 499: 2 steps lead to the known hash/ })
    .waitFor();
  await button(page, "‹ Previous round").tap();
  await page.locator(".grounds", { hasText: /this is round 498/ }).waitFor();
  await button(page, "‹ Previous round").tap();
  await page.locator("[data-hint=own_anchor]").waitFor();
  await shows(page, "incomplete");
});

test("a long walk can be cancelled", async (t) => {
  const page = await open(t, `game=crash&gameHash=${sha256("no round")}`);
  await button(page, "Cancel").click();
  await button(page, "Check this round").waitFor();
  await shows(page, "incomplete");
});

test("the chain tool walks, lists a million rounds, and finds the formula", async (t) => {
  const page = await openTool(t, "Crash", `game=crash&gameHash=${CRASH_HASH}`);
  await page.locator(".columns").getByText("Known hash and other settings").click();
  await page.locator("[name=full]").check();
  await page.locator("#chain-count").fill("2000000");
  await button(page, "Check this round").click();
  assert.match(
    await textOf(page, "[data-linked=true]"),
    /round 1,323,185: 1,323,185 steps lead to the chain's final hash/,
  );
  assert.match(await textOf(page, ".scroller"), /^8\.65× 1323185 .*1\.44× 1323184/);
  await page.getByRole("slider", { name: "Earlier rounds" }).press("End");
  const first = page.getByRole("button", { name: /× 1 / }).locator(".mono");
  assert.equal(sha256(await first.filter({ hasText: /\w{64}/ }).textContent()), TERMINATING);
  assert.ok((await page.locator(".scroller li").count()) < 30);

  await page.locator("#chain-count").fill("2");
  await button(page, "List rounds").click();
  assert.equal(
    await downloaded(page, "Export CSV"),
    "round,multiplier,game_hash\r\n" +
      `1323185,8.65,${CRASH_HASH}\r\n` +
      `1323184,1.44,${sha256(CRASH_HASH)}\r\n`,
  );
  await button(page, "Copy its text").waitFor();
  await enter(page, "chain-multipliers", "3.63 1.00");
  await page.getByText(/“Block hash as key” with a 1% edge gives them all/).waitFor();
  await enter(page, "chain-multipliers", "3.63 9.00");
  await page.getByText(/None of the 27 pairs/).waitFor();
});
