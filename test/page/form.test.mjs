// Typing, links, pasting and bad input.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  chooseGame,
  DICE,
  enter,
  fixture,
  foldedText,
  PAGE,
  paste,
  SEEDS,
  sha256,
  shows,
  textOf,
  unfold,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const value = (page, name) => page.locator(`#${name}`).inputValue();

test("a blank form accuses nobody of leaving it blank", async (t) => {
  const page = await open(t);
  assert.equal(await page.locator(".error, .verdict").count(), 0);
});

test("no verdict outlives its inputs, and bad input is named at its field", async (t) => {
  const page = await open(t, `game=mines&${SEEDS}&nonce=0&mines=3&claimed=20+21+4`);
  for (const [name, bad, message] of [
    ["nonce", "1.5", /whole number .* “1\.5”/],
    ["nonce", "-1", /from 0 to .* “-1”/],
    ["mines", "25", /from 1 to 24.* “25”/],
    ["clientSeed", "", /empty/],
    ["serverSeedHash", "abc", /64 hex digits/],
    ["claimed", "99", /from 0 to 24/],
  ]) {
    const good = await value(page, name);
    await enter(page, name, bad);
    assert.match(await textOf(page, `#${name}-help .error`), message);
    assert.equal(await value(page, name), bad);
    assert.equal(await page.locator(".verdict").count(), 0);
    await enter(page, name, good);
    await shows(page, "verified");
  }
});

test("a nonce is read as it was meant", async (t) => {
  const page = await open(t, DICE);
  await unfold(page);
  for (const typed of [" 1,234 ", "１２３４"]) {
    await page.locator("#nonce").fill(typed);
    assert.match(await foldedText(page, ".grounds"), /Bet number \(nonce\) 1234 /);
  }
});

test("seeds survive a change of game, and the claim does not", async (t) => {
  const page = await open(t, `${DICE}&claimed=43.05`);
  await chooseGame(page, "crash");
  await chooseGame(page, "limbo");
  assert.equal(await page.locator(".board .multiplier").textContent(), "2.29×");
  assert.equal(await value(page, "claimed"), "");
});

test("the link holds the state, whatever the seed", async (t) => {
  const page = await open(t, DICE, { permissions: ["clipboard-read", "clipboard-write"] });
  await unfold(page);
  await page.locator("#clientSeed").fill("a+b&c#%$^");
  await button(page, "Copy link").click();
  await page.getByText("✓ Copied").waitFor();
  const link = await page.evaluate("navigator.clipboard.readText()");
  assert.equal(link, (process.env.PUBLIC_URL || PAGE) + new URL(page.url()).hash);
  const other = await open(t, link.slice(link.indexOf("#") + 1));
  assert.match(await textOf(other, "figcaption"), /22\.33/);
  assert.deepEqual(await other.evaluate("[localStorage.length, sessionStorage.length]"), [0, 0]);
});

test("a mangled link gets a message and no verdict, and keeps what it can", async (t) => {
  for (const [fragment, message] of [
    [`${DICE}&nonce=2`, /given twice/],
    [`${DICE}&claimed=43%2`, /link is damaged/],
    [`${DICE}&v=2`, /later version/],
    [`${DICE}&trustAnchor=true`, /unknown/],
    [`game=poker&${SEEDS}&nonce=1`, /“poker” is not a game/],
    [`${SEEDS}&nonce=1&claimed=2.29`, /needed/],
  ]) {
    const page = await open(t, fragment);
    assert.match(await textOf(page, ".error"), message);
    assert.equal(await page.locator(".verdict").count(), 0);
    assert.equal(await value(page, "serverSeed"), "def");
  }
});

test("markup stays text, and invisible characters are shown and flagged", async (t) => {
  const page = await open(
    t,
    `game=dice&serverSeed=def&nonce=1&clientSeed=${encodeURIComponent("<img src=x>\u200b ")}`,
  );
  assert.match(await foldedText(page, ".grounds"), /<img src=x>⟨U\+200B⟩␣ ⚠ has invisible/);
  assert.equal(await page.locator("img").count(), 0);
});

test("each diagnosis is named, and one click corrects it", async (t) => {
  const hash = `serverSeedHash=${sha256("def")}`;
  for (const [fragment, verdict, hint] of [
    [`serverSeed=def&clientSeed=abc&nonce=2`, "mismatch", "wrong_nonce"],
    [`serverSeed=abc&clientSeed=def&nonce=1`, "commitment_failed", "seeds_swapped"],
    [`serverSeed=def&clientSeed=abc%0A&nonce=1`, "mismatch", "stray_characters"],
  ]) {
    const page = await open(t, `game=dice&${fragment}&${hash}&claimed=43.05`);
    await shows(page, verdict);
    await page.locator(`[data-hint=${hint}] button`).click();
    await shows(page, "verified");
  }
});

test("an unrevealed seed is not drawn as if it were the result", async (t) => {
  const page = await open(
    t,
    `game=dice&serverSeed=${sha256("def")}&serverSeedHash=${sha256("def")}&clientSeed=abc&nonce=1`,
  );
  assert.match(await textOf(page, "[data-hint=seed_is_hash]"), /rotate/);
  assert.equal(await page.locator(".board").count(), 0);
});

test("Shuffle's record is pasted, and its nonce is never corrected away", async (t) => {
  const record = readFileSync(fixture("histories/shuffle-bet.json"), "utf8");
  const page = await open(t);
  await paste(page, record);
  await shows(page, "verified");
  assert.match(await foldedText(page, ".payout"), /Multiplier 2×/);
  await page.locator("#paste").fill(record.replace('"gameSeedNonce": 92', '"gameSeedNonce": 93'));
  assert.match(
    await textOf(page, "[data-hint=wrong_nonce]"),
    /bet number 92.*no correction is offered/,
  );
  assert.equal(await page.locator("[data-hint] button").count(), 0);
});

test("a pasted dialog is read, and what is ambiguous is asked", async (t) => {
  const page = await open(t);
  await paste(page, `服务器种子\ndef\n客户端种子：abc\nNonce 1\n${sha256("other")}`);
  await chooseGame(page, "dice");
  assert.match(await textOf(page, "figcaption"), /43\.05/);
  assert.equal(await value(page, "serverSeedHash"), "");
  await page.locator(".question").getByRole("button", { name: "Server seed hash" }).click();
  await shows(page, "commitment_failed");
});

test("a browser without WebAssembly or its SIMD gets a message", async (t) => {
  for (const script of ["delete globalThis.WebAssembly", "WebAssembly.validate = () => false"]) {
    const page = await open(t, DICE, {
      allowsErrors: true,
      prepare: (page) => page.addInitScript(script),
    });
    assert.match(await textOf(page, ".error"), /lacks WebAssembly with SIMD.*iPhone.*update iOS/);
  }
});

test("the policy forbids requests", async (t) => {
  const page = await open(t, "", { allowsErrors: true });
  const violated = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("data:,").then(
          () => resolve("allowed"),
          () => {},
        );
      }),
  );
  assert.equal(violated, "connect-src");
});

test("Chinese is chosen from the browser, errors included, and can be switched", async (t) => {
  const page = await open(t, `${DICE}&claimed=43.05`, { locale: "zh-CN" });
  assert.match(await textOf(page, ".verdict h2"), /验证通过/);
  await enter(page, "nonce", "1.5");
  assert.match(await textOf(page, "#nonce-help .error"), /整数/);
  await button(page, "English").click();
  await page.reload();
  assert.match(await textOf(page, "#nonce-help .error"), /whole number/);
  assert.match(await foldedText(page, "footer details"), /shuffle-verifier \d+\.\d+\.\d+/);
});
