// The chain, scan and history tools.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  CRASH_HASH,
  DICE,
  downloaded,
  fixture,
  sha256,
  shows,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const TERMINATING = "2fa7d38b96da183e9973466c322cbf13610fd8f9ae65dacde403cb4878335506";
const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const counts = async (page) => {
  await page.locator(".counts").waitFor();
  return (await page.locator(".counts dd").allTextContents()).map(Number);
};
async function openTool(t, name, fragment) {
  const page = await open(t, fragment);
  await button(page, name).click();
  return page;
}

test("a round is verified only with its right number", async (t) => {
  const page = await open(t, `game=crash&gameHash=${sha256(sha256(CRASH_HASH))}&round=1323184`);
  await shows(page, "commitment_failed");
  await page.locator("[data-hint=wrong_round] button").click();
  await page.getByText(/this is round 1,323,183/).waitFor();
  await shows(page, "incomplete");
});

test("an anchor of the user's own needs their word, which a change takes back", async (t) => {
  const hash = "d054d5c0a263d033b838f393a856303c391ec23d21932f8a59ddc466efa45329";
  const page = await open(
    t,
    `game=slide&gameHash=${hash}&round=2&anchorHash=${sha256(sha256(hash))}&claimed=4.08`,
  );
  await page.getByText(/Commitment: Passed/).waitFor();
  await shows(page, "incomplete");
  await page.locator("[name=trustAnchor]").check();
  await shows(page, "verified");
  await page.locator("#anchorRound").fill("0");
  assert.equal(await page.locator("[name=trustAnchor]").isChecked(), false);
});

test("a long walk can be cancelled", async (t) => {
  const page = await open(t, `game=crash&gameHash=${sha256("no round")}`);
  await button(page, "Cancel").click();
  await button(page, "Walk the chain").waitFor();
  await shows(page, "incomplete");
});

test("the chain tool walks, lists a million rounds, and finds the formula", async (t) => {
  const page = await openTool(t, "Chain", `game=crash&gameHash=${CRASH_HASH}`);
  await page.locator("[name=full]").check();
  await page.locator("#chain-count").fill("2000000");
  await button(page, "Walk the chain").click();
  assert.match(
    await textOf(page, "[data-linked=true]"),
    /round 1,323,185: 1,323,185 steps lead to the terminating hash/,
  );
  assert.match(await textOf(page, "tbody"), /^1323185 8\.65× .*1323184 1\.44×/);
  await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 1e9));
  await button(page, "Open 1").waitFor();
  await page.locator("tbody tr:last-child .mono", { hasText: /\w{64}/ }).waitFor();
  assert.equal(sha256(await page.locator("tbody tr:last-child .mono").textContent()), TERMINATING);
  assert.equal(await page.locator("tbody tr").count(), 12);

  await page.locator("#chain-count").fill("2");
  await button(page, "List rounds").click();
  assert.equal(
    await downloaded(page, "Export CSV"),
    "round,multiplier,game_hash\r\n" +
      `1323185,8.65,${CRASH_HASH}\r\n` +
      `1323184,1.44,${sha256(CRASH_HASH)}\r\n`,
  );
  await page.locator("#chain-multipliers").fill("3.63 1.00");
  await page.getByText(/“Block hash as key” with a 1% edge gives them all/).waitFor();
  await page.locator("#chain-multipliers").fill("3.63 9.00");
  await page.getByText(/None of the 27 pairs/).waitFor();
});

test("a scan runs on workers from file://, and a match opens as a bet", async (t) => {
  const roll = (nonce) =>
    Math.floor(
      (createHmac("sha256", "def").update(`abc:${nonce}:0`).digest().readUInt32BE() / 2 ** 32) *
        10_001,
    );
  const expected = Array.from({ length: 100_000 }, (_, index) => index + 1).filter(
    (nonce) => roll(nonce) >= 9_990,
  );
  const page = await openTool(t, "Scan", DICE);
  await page.locator("#scan-whereAtLeast").fill("99.9");
  await page.locator("form:visible").getByRole("button", { name: "Scan" }).click();
  await page.getByText(`${expected.length} of 100,000 nonces match`).waitFor();
  assert.ok(page.workers().length > 0);
  const csv = await downloaded(page, "Export CSV");
  assert.deepEqual(
    csv.trim().split("\r\n").slice(1),
    expected.map((nonce) => `${nonce},${(roll(nonce) / 100).toFixed(2)}`),
  );
  await button(page, `Open ${expected[0]}`).click();
  assert.equal(await page.locator(".roll").textContent(), (roll(expected[0]) / 100).toFixed(2));
});

test("a history and its seeds, chosen together, give the known verdicts", async (t) => {
  const page = await openTool(t, "History");
  await page
    .locator("#files")
    .setInputFiles(
      ["disputed.csv", "disputed-seeds.txt"].map((name) => fixture(`histories/${name}`)),
    );
  // Verified, commitment failed, mismatch, inconclusive, unreadable, incomplete.
  assert.deepEqual(await counts(page), [54, 0, 2, 1, 1, 1]);
  const html = await downloaded(page, "Save report");
  assert.equal(await downloaded(page, "Save report"), html);
  assert.ok(html.includes(sha256(readFileSync(fixture("histories/disputed.csv")))));
  assert.equal(JSON.parse(await downloaded(page, "Export JSON")).summary.total, 59);

  const again = await openTool(t, "History");
  await again
    .locator("#files")
    .setInputFiles(file("audit.csv", await downloaded(page, "Export CSV")));
  assert.deepEqual(await counts(again), [54, 0, 2, 1, 1, 1]);

  await button(page, "Mismatch").click();
  assert.equal(await page.locator(".findings > li").count(), 2);
  await button(page, "Open").first().click();
  await shows(page, "mismatch");
  assert.equal(await page.locator("#claimed").inputValue(), "1.23");
});

test("columns that cannot be told are mapped by the user", async (t) => {
  const page = await openTool(t, "History");
  await page
    .locator("#files")
    .setInputFiles(
      file(
        "bets.csv",
        "Game,Server seed,Server seed hash,Client seed,No.,Roll\n" +
          `dice,def,${sha256("def")},abc,1,43.05\n`,
      ),
    );
  await page.getByText(/No column was found for: nonce, result/).waitFor();
  await page.getByLabel("No.", { exact: true }).selectOption("nonce");
  await page.getByText(/No column was found for: result/).waitFor();
  await page.getByLabel("Roll", { exact: true }).selectOption("result");
  assert.deepEqual(await counts(page), [1, 0, 0, 0, 0, 0]);
});

test("the template verifies, and so does a pasted column of results", async (t) => {
  const page = await openTool(t, "History");
  await page
    .locator("#files")
    .setInputFiles(file("template.csv", await downloaded(page, "Download a template")));
  assert.deepEqual(await counts(page), [3, 0, 0, 0, 0, 0]);
  await button(page, "Remove").click();
  await page.getByText("Quick way: one seed pair").click();
  for (const [name, text] of Object.entries({
    serverSeed: "def",
    serverSeedHash: sha256("def"),
    clientSeed: "abc",
    nonce: "0",
  })) {
    await page.locator(`#history-${name}`).fill(text);
  }
  await page.locator("#results").fill("83.21\n43,05\n13.40\n");
  await button(page, "Check").click();
  assert.deepEqual(await counts(page), [2, 0, 1, 0, 0, 0]);
});
