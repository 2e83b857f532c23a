// A workbook's numbers, under the formats that decide how many decimals they show.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetRows, stylesOf, workbookParts, zip } from "../zip.mjs";
import { audit, sha256, summary } from "./support.mjs";

const PAIR = { server_seed: "def", server_seed_hash: sha256("def"), client_seed: "abc" };

/** One bet as a workbook. Its sums have `format`: a code, or the number of a built-in one. */
function workbook(bet, format, formatted = ["amount", "paid"]) {
  const cell = ([name, value]) =>
    typeof value === "number"
      ? `<x:c s="${Number(formatted.includes(name))}"><x:v>${value}</x:v></x:c>`
      : `<x:c t="inlineStr"><x:is><x:t>${value}</x:t></x:is></x:c>`;
  const cells = Object.entries(bet).map(cell).join("");
  const rows = `${sheetRows(Object.keys(bet).join())}<x:row>${cells}</x:row>`;
  return zip(workbookParts(rows, { styles: stylesOf(0, format) }));
}

/** The roll is 43.05, so this wins 1.98 times its stake. */
const WIN = { game: "dice", ...PAIR, nonce: 1, result: 43.05, direction: "below", target: 50 };
const verdictOf = async (sums, format) =>
  (await audit(workbook({ ...WIN, ...sums }, format))).findings[0]?.verdict ?? "verified";

test("a cell has the decimals that its format shows", async () => {
  for (const [format, value, shown] of [
    [0, 2, "2"],
    [2, 2, "2.00"],
    [4, 1234.5, "1234.50"],
    [43, 0, "0.00"],
    ["0.0#", 2, "2.0"],
    ["0.00000000", 1e-7, "0.00000010"],
    ["0.00000000", 1234567890.1, "1234567890.10000000"],
    ['0.0000" BTC"', 2, "2.0000 BTC"],
    ['0.00;-0.00;"-"', 0, "0.00"],
    ["0.0000;-0.0000;0", 0, "0"],
    ["[<1]0.00000000;0.00", 0.5, "0.50000000"],
    ["[<1]0.00000000;0.00", 5, "5.00"],
    ["0.00E+00", 200, "200"],
  ]) {
    const { findings } = await audit(workbook({ ...WIN, result: "1", amount: value }, format));
    assert.equal(findings[0].inputs.amount, shown, `${value} as ${format}`);
  }
});

test("a Wheel result shown with decimals is a multiplier", async () => {
  // Segment 4 of 10 pays nothing at high risk, and the last pays 9.9.
  const bet = { game: "wheel", ...PAIR, nonce: 1, segments: 10, risk: "high" };
  const showing = async (result) =>
    (await audit(workbook({ ...bet, result }, 2, ["result"]))).summary;
  assert.deepEqual(await showing(0), summary({ verified: 1 }));
  assert.equal((await showing(9.9)).verified, 0);
});

test("a sum shown to eight decimals is exact", async () => {
  assert.equal(await verdictOf({ amount: 0.001, paid: 0.00198 }, "0.00000000"), "verified");
  assert.equal(await verdictOf({ amount: 0.001, paid: 0.001 }, "0.00000000"), "mismatch");
});

test("a format with too few decimals neither hides a short payment nor accuses", async () => {
  // Each of these sheets shows the same figures for both payouts.
  for (const [format, amount, due, short] of [
    [1, 1.00000001, 1.98000002, 1.50000001],
    [2, 0.00100001, 0.00198002, 0.00100001],
  ]) {
    assert.equal(await verdictOf({ amount, paid: due }, format), "verified");
    assert.equal(await verdictOf({ amount, paid: short }, format), "mismatch");
  }
});

/** The text that a number is given. An id keeps it, whatever the core would make of it as a sum. */
async function textOf(value, format) {
  const { findings } = await audit(workbook({ ...WIN, result: 1, id: value }, format, ["id"]));
  return findings[0].id;
}

test("a format's literal text is a unit, or nothing", async () => {
  for (const [format, value, text] of [
    ['"R$"\\ #,##0.00', 1234.5, "1234.50 R$"],
    ["[$R$-416]\\ #,##0.00;[Red]\\-[$R$-416]\\ #,##0.00", 5, "5.00 R$"],
    ['#,##0.00\\ "zł"', 5, "5.00 zł"],
    ["0.00\\ \\k\\r\\.", 5, "5.00 kr."],
    ["kr. 0.00", 5, "5.00 kr."],
    ["₹0.00", 5, "5.00 ₹"],
    ["[>=100000][$₹]##\\,##\\,##0.00;[$₹]#,##0.00", 250000, "250000.00 ₹"],
    ['_-* #,##0.00\\ "CHF"_-;\\-* #,##0.00\\ "CHF"_-;_-* "-"??\\ "CHF"_-;_-@_-', -5, "-5.00 CHF"],
    ["0.00 USD", 5, "5.00 USD"],
    ['"$"0.00" USDT"', 5, "5.00 USDT"],
    ['0.00"x"', 2, "2.00 x"],
    ['0.0"%"', 49.5, "49.5 %"],
    ['[<1]0.0000" BTC";0.00" USD"', 5, "5.00 USD"],
    ["\\+0.00;\\-0.00", 5, "5.00"],
    ["+0.00;(0.00)", -5, "-5.00"],
    ['"#"0', 12, "12"],
    ['"#"0000', 12, "0012"],
    ["[$-409]0.00", 5, "5.00"],
    ['0.00";"', 5, "5.00"],
    ['"won";"lost"', 5, "5"],
    ['0.00;-0.00;"0"', 0, "0.00"],
    ['0.0,"K"', 5250, "5250"],
    ['"$"0.00,,"M"', 5250000, "5250000 $"],
    ["yyyy\\-mm\\-dd\\ hh:mm:ss.000", 36526.5, "2000-01-01 12:00:00"],
  ])
    assert.equal(await textOf(value, format), text, format);
});

test("signs around a sum change no verdict", async () => {
  for (const format of ["\\+0.00;\\-0.00", '"#"0', '"("0.00")"', '0.000,"K"', "₹0.00"]) {
    assert.equal(await verdictOf({ amount: 5, paid: 9.9 }, format), "verified", format);
    assert.equal(await verdictOf({ amount: 5, paid: 9 }, format), "mismatch", format);
  }
});

test("a payout that shows another number than it holds is believed neither way", async () => {
  // A stake of 1,000 is due 1,980. Each cell shows that and holds less, or the other way round.
  for (const [format, paid] of [
    ['0"0"', 198],
    ['0"000"', 1],
    ["\\10", 980],
    ['0.00"K"', 1.98],
    ['[=5]"1980";0', 5],
    ["0.00,", 1980],
    ['0"."00', 1980],
    ['"0."0', 1980],
    ['"19.80"', 1980],
  ]) {
    const report = await audit(workbook({ ...WIN, amount: 1000, paid }, format, ["paid"]));
    assert.deepEqual(report.summary, summary({ incomplete: 1 }), format);
  }
});
