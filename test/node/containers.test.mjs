// Zip files, workbooks and folders.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { relation, relations, sheetRows, stylesOf, workbookParts, zip } from "../zip.mjs";
import {
  audit,
  CLI,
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

const problemOf = async (data) => {
  const report = await beside(data);
  assert.equal(report.exitStatus, 2);
  const { code, got } = report.files[0].problem;
  return got ? `${code}: ${got}` : code;
};

/** A compound file whose directory has these entries, in the sector at `offset`. */
function compoundFile(offset, ...names) {
  const file = Buffer.alloc(offset + 512);
  file.write("d0cf11e0a1b11ae1", "hex");
  for (const [index, name] of names.entries()) file.write(name, offset + 128 * index, "utf16le");
  return file;
}

test("a password is named as such", async () => {
  const files = { "a.csv": honest };
  // A directory that is itself encrypted starts with the record PK 06 08.
  const hidden = zip(files, { flags: 0x2041 });
  hidden.write("PK\x06\x08", hidden.indexOf("PK\x01\x02"));
  const oneSheetLocked = zip(workbookParts(sheetRows(honest)));
  oneSheetLocked[oneSheetLocked.lastIndexOf("xl/one.xml") - 38] |= 1;
  for (const [name, data] of Object.entries({
    ZipCrypto: zip(files, { flags: 1 }),
    AES: zip(files, { flags: 1, method: 99 }),
    strong: zip(files, { flags: 0x41 }),
    hidden,
    oneSheetLocked,
    "every part": zip(workbookParts(""), { flags: 1 }),
    xlsx: compoundFile(512, "Root Entry", "EncryptionInfo", "EncryptedPackage"),
    "large xlsx in a zip": zip({
      "a.xlsx": compoundFile(1 << 19, "Root Entry", "EncryptedPackage"),
    }),
  }))
    assert.equal(await problemOf(data), "locked_archive", name);
  assert.equal(await problemOf(compoundFile(512, "Root Entry", "Workbook")), "not_text");
});

test("a compression that we lack is named", async () => {
  // The numbers are those of PKWARE's APPNOTE, 4.4.5.
  const methods = { 9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "zstd", 77: "77" };
  for (const [method, name] of Object.entries(methods))
    for (const files of [{ "a.csv": honest }, workbookParts("")])
      assert.equal(await problemOf(zip(files, { method })), `unknown_compression: ${name}`);
  assert.equal(await problemOf(gzipSync(honest)), "unknown_compression: gzip");
});

test("a zip file's names follow its UTF-8 flag", async () => {
  // The bytes are those of Python's codecs.
  for (const [bytes, flags, name] of [
    ["M\xc3\xa4rz", 0x800, "März"],
    ["M\xc3\xa4rz \xff", 0x800, "März \ufffd"],
    ["M\x84rz", 0, "März"],
    ["M\xc3\xa4rz", 0, "März"],
    ["\xcd\xb6\xd7\xa2\xbc\xc7\xc2\xbc\xce\xe5\xd4\xc2", 0, "投注记录五月"],
  ]) {
    const { files } = await audit(zip({ [bytes]: honest }, { flags, encoding: "latin1" }));
    assert.equal(files[0].name, `bets/${name}`);
  }
});

test("a workbook is found through the package's relations", async () => {
  const sheet = (csv) => workbookParts(sheetRows(csv))["xl/one.xml"];
  const decoy = workbookParts(sheetRows(honest));
  const parts = {
    ...decoy,
    "_rels/.rels": relations(relation("a", "officeDocument", "/My%20Book/main.xml")),
    "my book/main.xml": decoy["xl/workbook.xml"],
    "my book/_rels/main.xml.rels": relations(relation("a", "worksheet", "../sheets/./五.xml")),
    "sheets/五.xml": sheet(table(falseRow)),
  };
  assert.deepEqual((await audit(zip(parts))).summary, summary({ mismatch: 1 }));
  const { "_rels/.rels": _, ...atUsualPlace } = decoy;
  assert.deepEqual((await audit(zip(atUsualPlace))).summary, summary({ verified: 2 }));
  const namingMain = (path) => relations(relation("a", "officeDocument", path));
  for (const [changes, code] of [
    [{ "_rels/.rels": namingMain("gone.xml") }, "bad_archive"],
    [{ "XL/ONE.XML": sheet(table(falseRow)) }, "bad_archive"],
    [{ "_rels/.rels": namingMain("word.xml"), "word.xml": "<w:document/>" }, "not_text"],
    [{ "_rels/.rels": namingMain("book.bin"), "book.bin": "\x83\x01\0" }, "not_text"],
  ])
    assert.equal(await problemOf(zip({ ...decoy, ...changes })), code);
});

/** The first honest bet under a header, with one more column. */
const withCell = (column, cell) =>
  sheetRows(table(diceRow(1)).replace("result", `result,${column}`)).replace(
    /<\/x:row>$/,
    `${cell}$&`,
  );

test("an extension's workbookPr does not reset the 1904 dates", async () => {
  const parts = workbookParts(withCell("time", "<x:c><x:v>366.5</x:v></x:c>"), {
    styles: stylesOf(22),
  });
  parts["xl/workbook.xml"] = parts["xl/workbook.xml"]
    .replace("<sheets>", '<workbookPr date1904="1"/>$&')
    .replace("</sheets>", '$&<extLst><ext><x14:workbookPr defaultImageDpi="96"/></ext></extLst>');
  // 1904 was a leap year.
  assert.equal((await audit(zip(parts))).pairs[0].firstTime, "1905-01-01 12:00:00");
});

test("a cell has one value, which its type chooses", async () => {
  const [value, inline] = ["<x:v>7</x:v>", "<x:is><x:t>8</x:t></x:is>"];
  for (const [type, content, time] of [
    ["inlineStr", value + inline, "8"],
    ["n", value + inline, "7"],
    ["str", inline + value, "7"],
    ["inlineStr", value, "7"],
    ["n", value + value, "7"],
  ]) {
    const data = zip(workbookParts(withCell("time", `<x:c t="${type}">${content}</x:c>`)));
    assert.equal((await audit(data)).pairs[0].firstTime, time, `${type} ${content}`);
  }
});

test("a small workbook cannot stand for a huge history", async () => {
  const strings = `<si><t>${"a".repeat(1_000_000)}</t></si>`;
  const cell = '<x:c t="s"><x:v>0</x:v></x:c>';
  const repeating = (rows) => zip(workbookParts(sheetRows(honest) + rows, { strings }));
  await assert.rejects(audit(repeating(`<x:row>${cell}</x:row>`.repeat(100))), {
    code: "history_too_large",
  });
  assert.equal(
    await problemOf(repeating(`<x:row>${cell.repeat(500)}</x:row>`)),
    "record_too_large",
  );
  await assert.rejects(audit(zip(workbookParts(""), { size: 2 ** 25 + 1 })), {
    code: "history_too_large",
  });
});

test("what no spreadsheet program writes is damage", async () => {
  const rows = withCell("time", "<x:c><x:v>1</x:v></x:c>");
  const plain = workbookParts(rows);
  const twice = plain["xl/workbook.xml"].replace(/<sheet .*?>/, "$&$&");
  // The second entry of the directory claims to be packed in all the bytes of the first.
  const overlapping = zip({ a: "x".repeat(999), b: "", c: honest }, { isStored: true });
  overlapping.writeUInt32LE(999, overlapping.lastIndexOf("PK\x01\x02") - 47 + 20);
  for (const [name, data] of Object.entries({
    "one part as two sheets": zip({ ...plain, "xl/workbook.xml": twice }),
    "a long format": zip(workbookParts(rows, { styles: stylesOf("0".repeat(2000)) })),
    "many styles": zip(
      workbookParts(rows, { styles: `<cellXfs>${"<xf/>".repeat(140_000)}</cellXfs>` }),
    ),
    "a row past the last": zip(workbookParts('<x:row r="1048577"/>')),
    "deep nesting": zip(workbookParts("<a>".repeat(200) + "</a>".repeat(200))),
    overlapping,
  })) {
    const report = await beside(data);
    assert.deepEqual(problems(report), ["bad_archive", undefined], name);
  }
});

test("empty rows and long notes do not count against a workbook", async () => {
  const rows = `<x:dimension ref="A1:XFD1048576"/>${sheetRows(honest)}${"<x:row/>".repeat(200_000)}`;
  const note = withCell("note", `<x:c t="s"${" ".repeat(300_000)}><x:v>0</x:v></x:c>`);
  const strings = `<si><t>${"a".repeat(32_767)}</t></si>`;
  assert.deepEqual((await audit(zip(workbookParts(rows)))).summary, summary({ verified: 2 }));
  assert.equal((await audit(zip(workbookParts(note, { strings })))).exitStatus, 0);
});

test("what will not open costs one file of a folder, and the audit is not complete", () => {
  mkdirSync(join(scratch, "links/shut"), { recursive: true });
  save("links/bets.csv", honest);
  save("links/private.csv", honest);
  symlinkSync("nowhere", join(scratch, "links/dangling.csv"));
  symlinkSync("loop", join(scratch, "links/loop"));
  for (const name of ["private.csv", "shut"]) chmodSync(join(scratch, "links", name), 0);
  // Root may read anything, so it runs a copy of the command as nobody.
  chmodSync(scratch, 0o777);
  cpSync(dirname(CLI), join(scratch, "command"), { recursive: true });
  save("command/package.json", '{ "type": "module" }');
  const options = { cwd: scratch, encoding: "utf8", uid: process.getuid() || 65_534 };
  const run = (...flags) =>
    spawnSync(process.execPath, ["command/cli.js", "audit", "links", ...flags], options);
  const [json, text] = [run("--json", "--csv", "links.csv"), run()];
  chmodSync(join(scratch, "links/shut"), 0o700);
  const report = JSON.parse(json.stdout);
  assert.deepEqual(
    report.files.map(({ name, problem }) => [name, problem?.code, problem?.got]),
    [
      ["links/bets.csv", undefined, undefined],
      ["links/dangling.csv", "unreadable_file", "ENOENT"],
      ["links/loop", "unreadable_file", "ELOOP"],
      ["links/private.csv", "unreadable_file", "EACCES"],
      ["links/shut", "unreadable_file", "EACCES"],
    ],
  );
  assert.deepEqual([report.summary, json.status], [summary({ verified: 2 }), 2]);
  assert.match(text.stdout, /could not be opened \(ENOENT\)/);
  assert.ok(![json, text].some(({ stdout, stderr }) => (stdout + stderr).includes(scratch)));
});

test("files of one name are told apart by their folders", () => {
  for (const folder of ["may", "june"]) mkdirSync(join(scratch, folder));
  const paths = ["may/a.csv", "june/a.csv", "june/b.csv"].map((path) => save(path, honest));
  const { files } = JSON.parse(cli(["audit", ...paths, "june/b.csv", "--json"]).stdout);
  assert.deepEqual(
    files.map(({ name }) => name),
    ["may/a.csv", "june/a.csv", "b.csv", "b.csv"],
  );
});
