// Bets as people bring them, pasted into the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertOutcome, CASES } from "../cases.mjs";
import {
  button,
  chooseGame,
  downloaded,
  foldedText,
  offeredGames,
  sha256,
  shows,
  tapInForm,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const textOfCase = (name) => readFileSync(CASES.find((each) => each.name === name).path, "utf8");
const reportOn = (page) => page.locator("shuffle-verifier").evaluate((element) => element.report);

test("every case has its outcome", async (t) => {
  const page = await open(t);
  for (const each of CASES) {
    await page
      .locator("shuffle-verifier")
      .evaluate((element) => Object.assign(element, { link: "" }));
    await page.locator("#paste").fill(textOfCase(each.name));
    const report = await reportOn(page);
    assertOutcome(each, { ...report, exit: report.exitStatus });
    await shows(page, report.verdict);
    const isRed = ["mismatch", "commitment_failed"].includes(report.verdict) && !report.explained;
    assert.equal(await page.locator(".verdict.fail").count(), Number(isRed), each.name);
  }
});

test("a slip leads in amber, also in the saved report, and one tap corrects it", async (t) => {
  const page = await open(t);
  await page.locator("#paste").fill(textOfCase("seed-one-digit-dropped.json"));
  const lead = /Probably a slip.* seems to be mistyped.*it is serious.*Hash does not match/s;
  assert.match(
    await textOf(page, ".verdict.inconclusive"),
    /Server seed.*did you mean [\da-f]{64}\?/,
  );
  assert.match(await downloaded(page, "Save report"), lead);
  await button(page, "Correct it").click();
  await shows(page, "verified");
});

test("two seed pairs are asked about, and one tap fills a whole pair", async (t) => {
  const page = await open(t);
  const dialog = [
    "Dice\nNonce: 1\nResult: 43.05",
    `Active pair\nServer seed hash: ${sha256("next")}\nClient seed: xyz`,
    `Previous pair\nServer seed: def\nServer seed hash: ${sha256("def")}\nClient seed: abc`,
  ];
  await page.locator("#paste").fill(dialog.join("\n"));
  assert.equal(await page.locator(".verdict").count(), 0);
  await button(page, "Previous pair").click();
  await shows(page, "verified");
});

for (const locale of ["en", "zh-CN"])
  test(`the inputs that the page lists in ${locale} can be pasted back`, async (t) => {
    const page = await open(t, "", { locale });
    for (const game of await offeredGames(page)) {
      await chooseGame(page, game);
      await tapInForm(page, locale === "en" ? "Try an example" : "试试示例");
      await foldedText(page, ".grounds");
      const listed = await page.locator(".grounds dl").innerText();
      const before = await reportOn(page);
      await tapInForm(page, locale === "en" ? "Clear" : "清空");
      await page.locator("#paste").fill(listed);
      const after = await reportOn(page);
      assert.deepEqual(Object.keys(after.inputs), Object.keys(before.inputs), listed);
      assert.deepEqual(
        [after.result, after.claimed, after.payout],
        [before.result, before.claimed, before.payout],
        listed,
      );
    }
  });
