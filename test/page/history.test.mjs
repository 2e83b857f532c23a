// The History tool.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { CHEATS, isWin, history as played, SEED } from "../node/adversary/casino.mjs";
import { csvOf, recordOf } from "../node/adversary/routes.mjs";
import {
  button,
  downloaded,
  fixture,
  hostPage,
  isInView,
  sha256,
  shows,
  useChromium,
  zipFiles,
} from "./support.mjs";

const open = useChromium();
const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const VERDICTS = [
  "verified",
  "commitmentFailed",
  "mismatch",
  "inconclusive",
  "unreadable",
  "incomplete",
];
const counts = async (page) => {
  const found = await page.waitForFunction(
    () => document.querySelector("shuffle-audit").report?.summary,
  );
  const summary = await found.jsonValue();
  return VERDICTS.map((name) => summary[name]);
};
const exported = async (page, name) => {
  await page.locator("[part=details]").evaluate((details) => details.setAttribute("open", ""));
  return downloaded(page, name);
};
const bets = (roll, names = "nonce,result") =>
  `game,server_seed,server_seed_hash,client_seed,${names}\ndice,def,${sha256("def")},abc,1,${roll}\n`;
async function openHistory(t, options) {
  const page = await open(t, "", options);
  await button(page, "History").click();
  return page;
}

test("an export can be copied or shared, until the audit changes", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.canShare = ({ files }) => files[0].type === "text/csv";
      navigator.share = async ({ files }) =>
        Object.assign(window, { shared: await files[0].text() });
    });
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openHistory(t, { prepare, permissions });
  await page.locator("#files").setInputFiles(file("bets.csv", bets("43.05")));
  await counts(page);
  const csv = await exported(page, "Export CSV");
  await button(page, "Share").click();
  await page.waitForFunction(() => /verified.*43\.05/.test(window.shared));
  for (const [name, saved] of [
    ["Export CSV", csv],
    ["Export JSON", await exported(page, "Export JSON")],
  ]) {
    await exported(page, name);
    await page.getByText(`.${name.slice(7).toLowerCase()} in your downloads?`).waitFor();
    await button(page, "Copy its text").click();
    await page.getByText("✓ Copied").waitFor();
    assert.equal((await page.evaluate("navigator.clipboard.readText()")).trim(), saved.trim());
  }

  await page.locator("#files").setInputFiles(file("more.csv", bets("12.34")));
  await page.getByText("more.csv").first().waitFor();
  assert.equal(await button(page, "Copy its text").count(), 0);
});

test("a history and its seeds, chosen together, give the known verdicts", async (t) => {
  const page = await openHistory(t);
  await page
    .locator("#files")
    .setInputFiles(
      ["disputed.csv", "disputed-seeds.txt"].map((name) => fixture(`histories/${name}`)),
    );
  assert.deepEqual(await counts(page), [54, 0, 2, 1, 1, 1]);
  const html = await downloaded(page, "Save report");
  assert.ok(html.includes(sha256(readFileSync(fixture("histories/disputed.csv")))));
  assert.equal(JSON.parse(await exported(page, "Export JSON")).summary.total, 59);

  const again = await openHistory(t);
  await again
    .locator("#files")
    .setInputFiles(file("audit.csv", await exported(page, "Export CSV")));
  assert.deepEqual(await counts(again), [54, 0, 2, 1, 1, 1]);

  await page.getByText("2 bets differ.").first().waitFor();
  await page.locator(".findings summary").first().click();
  await page.getByText("The casino showed 1.23. The seeds give 21.62.").waitFor();
  await page.getByRole("link", { name: "Check this bet alone" }).click();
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
  await page
    .locator(".refusal")
    .getByText(/No column was found for: nonce, result/)
    .waitFor();
  await page.getByLabel("No.", { exact: true }).selectOption("nonce");
  await page
    .locator(".refusal")
    .getByText(/No column was found for: result/)
    .waitFor();
  await page.getByLabel("Wurf", { exact: true }).selectOption("result");
  assert.deepEqual(await counts(page), [1, 0, 0, 0, 0, 0]);
});

test("the template verifies", async (t) => {
  const page = await openHistory(t);
  await page.getByText("Where do I get my bets?").click();
  await page
    .locator("#files")
    .setInputFiles(file("template.csv", await downloaded(page, "Download a template")));
  assert.deepEqual(await counts(page), [3, 0, 0, 0, 0, 0]);
});

test("a network log, a zip file and a workbook are read, and the log gives nothing away", async (t) => {
  const page = await openHistory(t);
  await page.getByText("Where do I get my bets?").click();
  await page.getByText(/Never share that file/).waitFor();
  for (const name of ["daily-files.zip", "workbook.xlsx", "network-log.har"]) {
    await page.locator("#files").setInputFiles(fixture(`files/${name}`));
    assert.deepEqual(await counts(page), [5, 0, 1, 0, 0, 0], name);
    const saved = [await page.locator("shuffle-audit .audit").innerHTML()];
    for (const output of ["Save report", "Export JSON", "Export CSV"])
      saved.push(await exported(page, output));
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
  await page.getByText("“z” is read as “Currency”.").waitFor({ state: "attached" });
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
  await page.locator("#history-amount").press("Enter");
  assert.deepEqual(await counts(page), [2, 0, 0, 0, 0, 0]);
  await page.getByText(/^You lost 0.2 over 2 bets/).waitFor();
  await page.getByText("A note for the report").click();
  await page.locator("#note").fill("Two bets of mine");
  const html = await downloaded(page, "Save report");
  assert.match(html, /Two bets of mine.*Game: Dice/s);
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
  for (const text of texts)
    await page.getByText(`SHA-256 ${sha256(text)}`).waitFor({ state: "attached" });
});

test("packed, stored and nested zip files are read to the last byte", async (t) => {
  const page = await openHistory(t);
  const { paths, hashes } = zipFiles(t);
  await page.locator("#files").setInputFiles(paths);
  assert.equal((await counts(page))[0], 15_000);
  const { files } = JSON.parse(await exported(page, "Export JSON"));
  assert.deepEqual(
    files.map((file) => file.sha256),
    hashes,
  );
});

const MINES = played("stake", "mines", 6_000);
const WIN = MINES.find(isWin);
const archive = (bets) =>
  file("archive.json", JSON.stringify(bets.map((bet) => ({ ...recordOf(bet), currency: "usdt" }))));
const CHEATED = archive(MINES.flatMap((bet) => (bet === WIN ? CHEATS.result(bet) : [bet])));
const headline = (page, text) => page.getByRole("heading", { name: text }).waitFor();

async function withOneCheat(t) {
  const page = await openHistory(t);
  await page.locator("#files").setInputFiles(CHEATED);
  await headline(page, "All 6,000 payouts are right.");
  assert.ok(await isInView(page, "#seeds"));
  await page.locator("#seeds").fill(SEED);
  await button(page, "Check").click();
  await headline(page, "One bet differs, and 25.84829721 USDT is owed.");
  return page;
}

test("one cheat among thousands prints on three pages at most, and its case redoes itself", async (t) => {
  const page = await withOneCheat(t);
  const html = await downloaded(page, "Save report");
  const again = await openHistory(t);
  await again.locator("#files").setInputFiles(file("case.html", html));
  await headline(again, "One bet differs, and 25.84829721 USDT is owed.");
  const paper = await open(t, "", { url: "about:blank" });
  await paper.setContent(html);
  const pages = (await paper.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  assert.ok(pages.length <= 3, `${pages.length} pages`);
});

test("leaving asks first, until the case is saved", async (t) => {
  const page = await withOneCheat(t);
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await asks(), true);
  await downloaded(page, "Save report");
  assert.equal(await asks(), false);
});

test("values that outlive a reload are on screen, beside the verdict that they cause", async (t) => {
  const page = await openHistory(t);
  await page.locator("#files").setInputFiles(file("a.csv", "Nonce,Roll\n1,43.05\n"));
  await page.locator("#history-game").selectOption("dice");
  await page.locator("#history-clientSeed").fill("left over");
  await page.waitForFunction(() => history.state.form.clientSeed);
  await page.reload();
  assert.equal(await page.locator("#history-clientSeed").isVisible(), true);
  await page
    .locator("#files")
    .setInputFiles(file("b.csv", "server_seed,nonce,result\ndef,1,43.05\n"));
  await page
    .locator("[part=verdict]")
    .getByText(/Client seed: left over/)
    .waitFor();
});

test("choosing a column does not scroll away, and its outcome is said there", async (t) => {
  const page = await openHistory(t);
  const rows = csvOf(played("shuffle", "limbo", 40)).replace(",target,", ",Ziel,");
  await page.locator("#files").setInputFiles(file("a.csv", rows));
  await headline(page, "All 40 results agree.");
  const select = page.getByLabel("Ziel", { exact: true });
  await select.focus();
  const before = (await select.boundingBox()).y;
  await select.selectOption("target");
  await page.locator(".status-bar").getByText("All 40 bets are verified.").waitFor();
  assert.ok(Math.abs((await select.boundingBox()).y - before) < 2);
  assert.ok(await isInView(page, ".status-bar"));
});

test("a long file name does not scroll the page sideways", async (t) => {
  const page = await openHistory(t);
  await page.locator("#files").setInputFiles(file(`${"n".repeat(200)}.csv`, bets("12.34")));
  await counts(page);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
});

test("another site gets the audit as an element, with its report", async (t) => {
  const page = await hostPage(
    open,
    t,
    '<script src="/verifier.js"></script><shuffle-audit lang=zh></shuffle-audit>',
  );
  const verified = await page.evaluate(async (text) => {
    const element = document.querySelector("shuffle-audit");
    element.add([new File([text], "bets.csv")]);
    return new Promise((resolve) => {
      element.addEventListener(
        "report",
        ({ detail }) => detail && resolve(detail.summary.verified),
      );
    });
  }, bets("43.05"));
  assert.equal(verified, 1);
  await headline(page, "全部 1 个结果都相符。");
});
