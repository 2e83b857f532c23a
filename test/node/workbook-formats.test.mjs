// A workbook's numbers, under the formats that decide how many decimals they show.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetRows, workbookParts, zip } from "../zip.mjs";
import { audit, sha256, summary } from "./support.mjs";

const PAIR = { server_seed: "def", server_seed_hash: sha256("def"), client_seed: "abc" };

/** One bet as a workbook. Its numbers have `format`: a code, or the number of a built-in one. */
function workbook(bet, format) {
  const text = (value) => `<x:c t="inlineStr"><x:is><x:t>${value}</x:t></x:is></x:c>`;
  const cell = (value) =>
    typeof value === "number" ? `<x:c><x:v>${value}</x:v></x:c>` : text(value);
  const cells = Object.values(bet).map(cell).join("");
  const parts = workbookParts(`${sheetRows(Object.keys(bet).join())}<x:row>${cells}</x:row>`);
  const code = String(format).replaceAll("<", "&lt;").replaceAll('"', "&quot;");
  const id = typeof format === "number" ? format : 164;
  parts["xl/styles.xml"] =
    `<styleSheet><numFmt numFmtId="164" formatCode="${code}"/>` +
    `<cellXfs><xf numFmtId="${id}"/></cellXfs></styleSheet>`;
  parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(
    "</",
    '<Relationship Id="b" Type="x/styles" Target="styles.xml"/></',
  );
  return zip(parts);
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
  const showing = async (result) => (await audit(workbook({ ...bet, result }, 2))).summary;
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
