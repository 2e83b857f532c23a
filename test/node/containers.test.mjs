// Zip files, workbooks and folders.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sheetRows, workbookParts, zip } from "../zip.mjs";
import {
  audit,
  cli,
  diceRow,
  diceRows,
  history,
  save,
  scratch,
  sha256,
  summary,
  table,
  verifier,
} from "./support.mjs";

const honest = table(diceRow(1), diceRow(2));
const falseRow = diceRow(3, { result: "12.34" });
const workbook = (csv) => zip(workbookParts(sheetRows(csv)));
const problems = (report) => report.files.map(({ problem }) => problem?.code);
const beside = (data) =>
  verifier.audit(
    [
      { name: "other", data },
      { name: "good", data: honest },
    ],
    { workers: 0 },
  );

test("a zip file gives each history by its name and hash, however it comes", async () => {
  const data = zip({
    "五月/a.csv": honest,
    "inner.zip": zip({ "b.xlsx": workbook(table(falseRow)) }),
    "__MACOSX/._a.csv": "\0",
    "shot.png": "\0",
    "notes.txt": "My bets",
  });
  const report = await audit(data, { workers: 1 });
  assert.deepEqual(report.summary, summary({ verified: 2, mismatch: 1 }));
  assert.deepEqual(
    report.files.map(({ name, container, notes }) => [name, container, notes[0]?.code]),
    [
      ["bets/五月/a.csv", "bets", undefined],
      ["bets/inner.zip/b.xlsx/Bets", "bets", undefined],
      ["bets/shot.png", "bets", "passed_over"],
      ["bets/notes.txt", "bets", "passed_over"],
    ],
  );
  assert.equal(report.files[0].sha256, sha256(honest));
  assert.equal(report.files[1].sha256, sha256(workbook(table(falseRow))));
  for (const other of [new Blob([data]), new Blob([data]).stream()])
    assert.deepEqual(await audit(other), report);
});

test("a large zip file is streamed, with progress to its end", async () => {
  const steps = [];
  const data = zip({ "a.csv": table(...diceRows(30_000)) });
  const report = await audit(data, { onProgress: (step) => steps.push(step) });
  assert.deepEqual(report.summary, summary({ verified: 30_000 }));
  assert.deepEqual([steps.at(-1).done, steps.at(-1).total], [data.length, data.length]);
  assert.ok(steps[0].done < data.length);
});

test("a container that cannot be opened says why, and costs no other file", async () => {
  const nested = (depth) => (depth ? zip({ "z.zip": nested(depth - 1) }) : honest);
  const changed = zip({ "a.csv": honest }, { isStored: true });
  changed.write("12", changed.indexOf("43.05"));
  for (const [data, code] of [
    [zip({ "a.csv": honest }).subarray(0, 150), "bad_archive"],
    [changed, "bad_archive"],
    [zip({ "a.csv": "x".repeat(1 << 24) }, { size: 10 }), "bad_archive"],
    [zip({ ...workbookParts(""), "xl/one.xml": "<worksheet><row>" }), "bad_archive"],
    [zip({ "a.csv": honest }, { flags: 1 }), "locked_archive"],
    [nested(4), "archive_too_deep"],
    [zip({ "[Content_Types].xml": "", "word/document.xml": "" }), "not_text"],
    [zip({}), "no_bets"],
  ]) {
    const report = await beside(data);
    assert.deepEqual([problems(report), report.exitStatus], [[code, undefined], 2]);
    assert.deepEqual(report.summary, summary({ verified: 2 }));
  }
  assert.equal((await audit(nested(3))).exitStatus, 0);
});

test("the limits hold for what is unpacked", async () => {
  const large = zip({ a: honest, b: honest }, { size: 2 ** 29 + 1 });
  await assert.rejects(audit(large), { code: "history_too_large" });
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, name) => [name, ""]));
  await assert.rejects(audit(zip(many, { isStored: true })), { code: "too_many_files" });
});

test("a workbook's shared strings, formats, gaps and formulas are read as shown", async () => {
  const report = await audit(history("formats.xlsx"));
  assert.deepEqual(report.summary, summary({ verified: 4, mismatch: 1, incomplete: 1 }));
  assert.deepEqual(
    report.findings.map(({ file, line, missing }) => [file, line, ...missing]),
    [
      ["bets/May & June", 9],
      ["bets/May & June", 7, "same_unit"],
    ],
  );
  assert.equal(report.pairs[0].firstTime, "2026-05-01 12:30:00");
});

test("a damaged container never passes a false bet, nor accuses an honest one", async () => {
  let state = 1;
  const below = (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  const outcome = (data) =>
    audit(data).then(
      ({ exitStatus }) => exitStatus,
      (error) => (error.name === "VerifierError" ? 2 : assert.fail(error)),
    );
  for (let round = 0; round < 400; round++) {
    const isHonest = round % 2 === 0;
    const csv = isHonest ? honest : table(diceRow(1), falseRow);
    const files = round % 4 < 2 ? workbookParts(sheetRows(csv)) : { "a.csv": csv };
    const data = zip(files, { isStored: round % 8 < 4 });
    for (let edits = 1 + below(3); edits > 0; edits--) data[below(data.length)] = below(256);
    const status = await outcome(round % 5 ? data : data.subarray(0, below(data.length)));
    assert.notEqual(status, isHonest ? 1 : 0, `round ${round}`);
  }
  // Here the zip file is sound, and the XML in it is not.
  const marks = [
    "<",
    ">",
    "&",
    '"',
    "</x:row>",
    "&#xffffffff;",
    '<x:row r="9e9">',
    "<![CDATA[",
    "",
  ];
  for (let round = 0; round < 300; round++) {
    const parts = workbookParts(sheetRows(honest));
    const name = Object.keys(parts)[below(3)];
    const at = below(parts[name].length);
    parts[name] = parts[name].slice(0, at) + marks[below(9)] + parts[name].slice(at + below(9));
    assert.ok((await outcome(zip(parts))) <= 3);
  }
});

test("a folder is read with its seeds, and a link back into it is not followed", () => {
  mkdirSync(join(scratch, "all/june"), { recursive: true });
  save("all/june/bets.zip", zip({ "a.csv": honest.replaceAll(",def,", ",,") }));
  save("all/seeds.txt", `def\n${sha256("def")}\n`);
  save("all/.DS_Store", "\0");
  symlinkSync("..", join(scratch, "all/june/up"));
  const { status, stdout } = cli(["audit", "all/", "--json"]);
  assert.deepEqual(
    JSON.parse(stdout).files.map(({ name }) => name),
    ["all/june/bets.zip/a.csv", "all/seeds.txt"],
  );
  assert.equal(status, 0);
  assert.match(cli(["audit", "all", "--csv", "all/seeds.txt"]).stderr, /is an input/);
});

test("a file's own columns hold for it alone", async () => {
  const swapped = `x,y\n43.05,1\n`;
  const given = {
    game: "dice",
    server_seed: "def",
    server_seed_hash: sha256("def"),
    client_seed: "abc",
  };
  const report = await verifier.audit(
    [
      { name: "f", columns: { result: "x", nonce: "y" }, files: [{ name: "a", data: swapped }] },
      { name: "b", columns: { result: "y", nonce: "x" }, data: "x,y\n0,83.21\n" },
    ],
    { given },
  );
  assert.deepEqual(report.summary, summary({ verified: 2 }));
});
