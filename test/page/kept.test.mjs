// Hashes that are kept before play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  DICE,
  downloaded,
  enter,
  fixture,
  isInView,
  paste,
  sha256,
  shows,
  tap,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const [HASH, NEXT] = [sha256("def"), sha256("next")];
const SEED_DIALOG = `Active Client Seed\nabc\nActive Server Seed (hashed)\n${HASH}\nTotal Bets Made with Pair\n0\nNext Server Seed\n${NEXT}`;
const KEPT = { serverSeedHash: HASH, clientSeed: "abc", nextHash: NEXT, date: "2026-03-04T05:06Z" };
const VERSION_1 = readFileSync(fixture("kept/version-1.json"), "utf8");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const options = {
  permissions: ["clipboard-read", "clipboard-write"],
  prepare: (page) => page.clock.setFixedTime("2026-03-04T05:06:07Z"),
};
const importFile = (page, text) =>
  page
    .locator("#kept-file")
    .setInputFiles({ name: "kept.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function keepDialog(t) {
  const page = await open(t, "", options);
  await paste(page, SEED_DIALOG);
  assert.match(
    await textOf(page, ".only-hash"),
    /hash, but not yet the seed.*rotate the seed pair/,
  );
  assert.deepEqual(await stored(page), {});
  await tap(page, "Keep on this device");
  return page;
}

test("a hash is kept only when asked, with its client seed, the next hash and the date", async (t) => {
  const page = await keepDialog(t);
  const { version, hashes } = JSON.parse((await stored(page))["shuffle-verifier:kept"]);
  assert.deepEqual([version, hashes], [1, [KEPT]]);
  assert.match(await textOf(page, ".keep"), /Kept on this device since 2026-03-04 05:06 UTC/);
});

test("a seed that arrives later is compared with the kept hashes", async (t) => {
  const page = await keepDialog(t);
  for (const [serverSeed, clientSeed, relation] of [
    ["def", "abc", "same"],
    ["def", "xyz", "otherClient"],
    ["next", "xyz", "next"],
    ["swapped", "abc", "otherHash"],
  ]) {
    const link = new URLSearchParams({
      game: "dice",
      serverSeed,
      clientSeed,
      nonce: 1,
      serverSeedHash: sha256(serverSeed),
    });
    await page.evaluate((fragment) => location.assign(`#${fragment}`), String(link));
    await page.locator(`[data-kept=${relation}]`).waitFor();
  }
  assert.ok(await isInView(page, "[data-kept]"));
  await tap(page, "All my bets");
  await page.locator("[data-kept=otherHash]").waitFor();
  await page.evaluate(() =>
    location.assign("#game=dice&serverSeed=def&clientSeed=abc&nonce=1&claimed=43.05"),
  );
  await tap(page, "Check with the kept hash");
  await shows(page, "verified");
  await enter(page, "serverSeed", "unrelated");
  await enter(page, "clientSeed", "unrelated");
  assert.equal(await page.locator("[data-kept]").count(), 0);
});

test("a witness link opens for someone else, and stores nothing until they ask", async (t) => {
  const page = await open(t, "", options);
  await paste(page, SEED_DIALOG);
  await enter(page, "clientSeed", "<b>a&b</b> ");
  await tap(page, "Copy link for a witness");
  await page.getByText("✓ Copied").waitFor();
  const { hash } = new URL(await page.evaluate("navigator.clipboard.readText()"));
  const other = await open(t, `${hash.slice(1)}).`);
  assert.match(
    await textOf(other, ".witness"),
    new RegExp(`2026-03-04 05:06 UTC.*${HASH}.*<b>a&b</b>␣.*when you received`),
  );
  assert.deepEqual([await stored(page), await stored(other)], [{}, {}]);
  await tap(other, "Keep on this device");
  assert.match(await textOf(other, ".kept-hash"), /05:06 UTC \(as stated; imported/);
  const cut = await open(t, hash.slice(1, 60));
  assert.match(await textOf(cut, ".witness"), /damaged or cut short/);
});

test("the list is exported, erased and imported", async (t) => {
  const page = await keepDialog(t);
  await tap(page, "Before play");
  const exported = await downloaded(page, "Export all");
  await tap(page, "Erase all");
  assert.deepEqual(await stored(page), {});
  await tap(page, "Undo");
  assert.equal(await downloaded(page, "Export all"), exported);
  await tap(page, "Erase");
  for (const [text, added] of [
    [`\ufeff${exported}`, 1],
    [exported, 0],
    [VERSION_1, 2],
  ]) {
    await importFile(page, text);
    await page.getByText(`Added: ${added}.`).waitFor();
  }
  assert.equal(await page.locator(".kept-hash").count(), 3);
});

test("a file that cannot be read is named as that, and changes nothing", async (t) => {
  const page = await keepDialog(t);
  await tap(page, "Before play");
  const before = await stored(page);
  for (const [text, said] of [
    ["game,nonce\ndice,1", /not a list of kept hashes/],
    [VERSION_1.replace('"version": 1', '"version": 2'), /later version/],
    [VERSION_1.slice(0, -60), /damaged or cut short/],
    ["null", /not a list of kept hashes/],
    [VERSION_1.replace(/"[\da-f]{10}/, '"'), /damaged or cut short/],
  ]) {
    await importFile(page, text);
    await page.getByText(said).waitFor();
    assert.deepEqual(await stored(page), before);
  }
});

test("a stored list of version 1 opens, and one of a later version is left alone", async (t) => {
  const storing = (text) => ({
    prepare: (page) =>
      page.addInitScript((list) => localStorage.setItem("shuffle-verifier:kept", list), text),
  });
  const page = await open(t, "", storing(VERSION_1));
  await tap(page, "Before play");
  assert.match(
    await textOf(page, ".result.stack:visible"),
    /2026-12-01 08:30 UTC.*种子 one.*2026-11-02 19:05 UTC \(as stated/,
  );

  const newer = VERSION_1.replace('"version": 1', '"version": 2');
  const later = await open(t, `game=dice&serverSeedHash=${HASH}`, storing(newer));
  await tap(later, "Keep on this device");
  assert.match(await textOf(later, ".keep .error"), /later version/);
  assert.deepEqual(await stored(later), { "shuffle-verifier:kept": newer });
});

test("where storage is blocked, the page says so and still checks bets", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    );
  const page = await open(t, `game=dice&serverSeedHash=${HASH}`, { prepare });
  await button(page, "Keep on this device").tap();
  assert.match(await textOf(page, ".keep .error"), /does not let the page store/);
  await shows(await open(t, `${DICE}&claimed=43.05`, { prepare }), "verified");
});
