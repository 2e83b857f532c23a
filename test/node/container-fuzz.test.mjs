// Seeded mutations of zip files and workbooks. FUZZ_ROUNDS and FUZZ_SEED ask for a longer or other run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetRows, stylesOf, workbookParts, zip } from "../zip.mjs";
import { audit, diceRow, table } from "./support.mjs";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 300);
let state = Number(process.env.FUZZ_SEED ?? 1);

function below(count) {
  state = (state * 48_271) % 2_147_483_647;
  return state % count;
}

const pick = (list) => list[below(list.length)];

/** The exit status. A failure that has no code, or is a fault of ours, fails the test. */
const statusOf = (data) =>
  audit(data).then(
    ({ exitStatus }) => exitStatus,
    (error) => {
      if (error.name !== "VerifierError" || error.code === "out_of_memory") throw error;
      return 2;
    },
  );

/** A won bet with a shared string and formatted sums. It is due 9.9. */
function winParts(paid, format = '"$"#,##0.00') {
  const csv = table(`${diceRow(1)},50`).replace("result", "result,target,direction,amount,paid");
  const sum = (place, value) => `<x:c r="${place}" s="1"><x:v>${value}</x:v></x:c>`;
  const cells = `<x:c t="s"><x:v>0</x:v></x:c>${sum("J2", 5)}${sum("K2", paid)}`;
  return workbookParts(sheetRows(csv).replace(/<\/x:row>$/, `${cells}$&`), {
    strings: "<si><r><t>be</t></r><r><t>low</t></r></si>",
    styles: stylesOf(0, format),
  });
}

test("what is mutated is sound to begin with", async () => {
  assert.deepEqual([await statusOf(zip(winParts(9.9))), await statusOf(zip(winParts(9)))], [0, 1]);
});

test("a damaged container never passes a false bet, nor accuses an honest one", async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const isHonest = round % 2 === 0;
    const csv = table(diceRow(1), diceRow(2, isHonest ? {} : { result: "12.34" }));
    const files = round % 4 < 2 ? winParts(isHonest ? 9.9 : 9) : { "五月.csv": csv };
    const data = zip(files, { isStored: round % 8 < 4 });
    for (let edits = 1 + below(3); edits > 0; edits--)
      data[below(data.length)] = pick([0, 1, 255, below(256), below(256)]);
    const status = await statusOf(round % 5 ? data : data.subarray(0, below(data.length)));
    assert.notEqual(status, isHonest ? 1 : 0, `round ${round}`);
  }
});

const MARKS = [
  ...["", "<", ">", "&", '"', "%", "../", "&#xffffffff;", "<![CDATA[", "<!--", "_xD800_"],
  ...["</x:row>", '<x:row r="9e9">', '<x:row r="1048576"/>', '<x:c r="ZZZZZZZZ1"/>', "<x:f/>"],
  ...["<x:v>1e999</x:v>", "<x:v>-1</x:v>", "<si/>", '<xf numFmtId="14"/>', "<sheet/>"],
];

test("broken XML in a sound zip file gives a report or a named error", async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const parts = winParts(9.9);
    for (let edits = 1 + below(2); edits > 0; edits--) {
      const name = pick(Object.keys(parts));
      const xml = parts[name];
      // Half of the edits fall between tags, where the XML stays well formed.
      const at = below(2) ? below(xml.length) : xml.indexOf("<", below(xml.length));
      const insert = below(4) ? pick(MARKS) : pick(xml.match(/<[^>]*>/g) ?? MARKS);
      parts[name] = xml.slice(0, at) + insert + xml.slice(at + below(2) * below(9));
    }
    await assert.doesNotReject(statusOf(zip(parts)), `round ${round}`);
  }
});

const CODE_PIECES = [
  ...'00##?.,,;;"\\[]$-+_*%/ 19EKMxd₹',
  "0.00",
  '"R$"',
  "[<9.5]",
  "[$€-407]",
  "E+0",
  "General",
];

test("no format passes a short payment", async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const format = Array.from({ length: 1 + below(8) }, () => pick(CODE_PIECES)).join("");
    assert.notEqual(await statusOf(zip(winParts(pick([9, 0.99, 0.099, 1.98]), format))), 0, format);
  }
});
