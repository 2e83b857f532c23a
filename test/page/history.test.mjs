// The History tool.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { button, downloaded, fixture, sha256, shows, useChromium, zipFiles } from "./support.mjs";

const open = useChromium();
const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const counts = async (page) => {
  await page.locator(".counts").waitFor();
  return (await page.locator(".counts dd").allTextContents()).map(Number);
};
const bets = (roll, names = "nonce,result") =>
  `game,server_seed,server_seed_hash,client_seed,${names}\ndice,def,${sha256("def")},abc,1,${roll}\n`;
async function openHistory(t) {
  const page = await open(t);
  await button(page, "History").click();
  return page;
}

test("a history and its seeds, chosen together, give the known verdicts", async (t) => {
  const page = await openHistory(t);
  await page
    .locator("#files")
    .setInputFiles(
      ["disputed.csv", "disputed-seeds.txt"].map((name) => fixture(`histories/${name}`)),
    );
  // Verified, commitment failed, mismatch, inconclusive, unreadable, incomplete.
  assert.deepEqual(await counts(page), [54, 0, 2, 1, 1, 1]);
  const html = await downloaded(page, "Save report");
  assert.ok(html.includes(sha256(readFileSync(fixture("histories/disputed.csv")))));
  assert.equal(JSON.parse(await downloaded(page, "Export JSON")).summary.total, 59);

  const again = await openHistory(t);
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
  const page = await openHistory(t);
  await page
    .locator("#files")
    .setInputFiles(
      file(
        "bets.csv",
        "Game,Server seed,Server seed hash,Client seed,No.,Wurf\n" +
          `dice,def,${sha256("def")},abc,1,43.05\n`,
      ),
    );
  await page.getByText(/No column was found for: nonce, result/).waitFor();
  await page.getByLabel("No.", { exact: true }).selectOption("nonce");
  await page.getByText(/No column was found for: result/).waitFor();
  await page.getByLabel("Wurf", { exact: true }).selectOption("result");
  assert.deepEqual(await counts(page), [1, 0, 0, 0, 0, 0]);
});

test("the template verifies", async (t) => {
  const page = await openHistory(t);
  await page
    .locator("#files")
    .setInputFiles(file("template.csv", await downloaded(page, "Download a template")));
  assert.deepEqual(await counts(page), [3, 0, 0, 0, 0, 0]);
});

test("a network log, a zip file and a workbook are read, and the log gives nothing away", async (t) => {
  const page = await openHistory(t);
  await page.getByText("How to save a network log").click();
  await page.getByText(/Never share that file/).waitFor();
  for (const name of ["daily-files.zip", "workbook.xlsx", "network-log.har"]) {
    await page.locator("#files").setInputFiles(fixture(`files/${name}`));
    assert.deepEqual(await counts(page), [5, 0, 1, 0, 0, 0], name);
    const saved = [await page.content()];
    for (const output of ["Save report", "Export JSON", "Export CSV"])
      saved.push(await downloaded(page, output));
    assert.doesNotMatch(saved.join(), /sess-7f3a9c|casino\.example/);
    await button(page, "Remove").click();
  }
});

test("a folder is read, and a changed file replaces its old copy", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "bets-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "may"));
  const path = join(folder, "may/bets.csv");
  writeFileSync(path, bets("12.34"));
  writeFileSync(join(folder, "notes.txt"), "Mine");
  const page = await openHistory(t);
  await page.locator("#folder").setInputFiles(folder);
  assert.deepEqual(await counts(page), [0, 0, 1, 0, 0, 0]);
  await button(page, "Remove").click();
  await page.locator("#files").setInputFiles(path);
  assert.deepEqual(await counts(page), [0, 0, 1, 0, 0, 0]);
  writeFileSync(path, `${bets("43.05")}\n`);
  await page.locator("#files").setInputFiles(path);
  assert.deepEqual(await counts(page), [1, 0, 0, 0, 0, 0]);
  await page.locator("#files").setInputFiles(file("bets.csv", bets("43.05")));
  assert.deepEqual(await counts(page), [1, 0, 0, 0, 0, 0]);
  await button(page, "Keep both").click();
  assert.deepEqual(await counts(page), [2, 0, 0, 0, 0, 0]);
});

test("a mapping belongs to its file, and can be reset", async (t) => {
  const page = await openHistory(t);
  await page.locator("#files").setInputFiles(file("a.csv", bets("43.05,BTC", "x,y,z")));
  for (const [header, column] of Object.entries({ x: "nonce", y: "result", z: "currency" }))
    await page.getByLabel(header, { exact: true }).selectOption(column);
  await page.getByText("“z” is read as currency.").waitFor();
  await page.locator("#files").setInputFiles(file("b.csv", bets("43.05,7", "nonce,result,x")));
  assert.deepEqual(await counts(page), [2, 0, 0, 0, 0, 0]);
  await button(page, "Reset columns").click();
  assert.deepEqual(await counts(page), [1, 0, 0, 0, 0, 0]);
  assert.equal(await page.getByLabel("y", { exact: true }).inputValue(), "");
});

test("values are given once, and the report has the note and the page's chart", async (t) => {
  const page = await openHistory(t);
  await page.locator("#files").setInputFiles(file("a.csv", "Nonce,Roll\n0,83.21\n1,43.05\n"));
  await page.locator("#history-game").selectOption("dice");
  const given = { serverSeed: "def", serverSeedHash: sha256("def"), clientSeed: "abc" };
  for (const [name, text] of Object.entries({ ...given, target: "50", amount: "10" }))
    await page.locator(`#history-${name}`).fill(text);
  await page.locator("#history-direction").selectOption("below");
  await button(page, "Check").click();
  assert.deepEqual(await counts(page), [2, 0, 0, 0, 0, 0]);
  await page.getByText(/Ordinary\. 2 bets, 1 won/).waitFor();
  await page.getByText("A note for the report").click();
  await page.locator("#note").fill("Two bets of mine");
  const html = await downloaded(page, "Save report");
  assert.match(html, /Two bets of mine.*--given=game=dice/s);
  const drawn = await page
    .locator(".luck path")
    .evaluateAll((all) => all.map((it) => it.getAttribute("d")));
  assert.deepEqual(
    [...html.matchAll(/<path d="([^"]*)"/g)].map((match) => match[1]),
    drawn,
  );
  assert.equal(drawn.length, 3);
});

test("a file's SHA-256 is right on both sides of the size that WebCrypto is given", async (t) => {
  const page = await openHistory(t);
  const texts = [2 ** 22 - 1_000, 2 ** 22 + 200_000, 0].map(
    (size) => bets("43.05") + "\n".repeat(size),
  );
  await page
    .locator("#files")
    .setInputFiles(texts.map((text, index) => file(`${index}.csv`, text)));
  for (const text of texts) await page.getByText(`SHA-256 ${sha256(text)}`).waitFor();
});

test("packed, stored and nested zip files are read to the last byte", async (t) => {
  const page = await openHistory(t);
  const { paths, hashes } = zipFiles(t);
  await page.locator("#files").setInputFiles(paths);
  assert.equal(await page.locator("[data-count=verified] dd").textContent(), "15,000");
  const { files } = JSON.parse(await downloaded(page, "Export JSON"));
  assert.deepEqual(
    files.map((file) => file.sha256),
    hashes,
  );
});
