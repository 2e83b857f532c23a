// A client seed outside ASCII verifies only if its file's encoding is told correctly.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  audit,
  BET,
  cli,
  diceRow,
  diceRows,
  HEADER,
  roll,
  save,
  summary,
  table,
  verifier,
} from "./support.mjs";

const utf16 = (text) => Buffer.from(text, "utf16le");
/** Encodes by a table of the characters' bytes, taken from iconv. */
const byTable = (bytes) => (text) =>
  Buffer.concat(
    [...text].map((character) =>
      bytes[character] ? Buffer.from(bytes[character], "hex") : Buffer.from(character),
    ),
  );
const gb18030 = byTable({ 种: "d6d6", 子: "d7d3", 一: "d2bb", "🎲": "9439c136" });
const windows1251 = byTable({ д: "e4", а: "e0", у: "f3", ч: "f7" });
const windows1252 = byTable({ é: "e9", ö: "f6", ß: "df", "€": "80", "’": "92" });

for (const [name, clientSeed, encode] of [
  ["UTF-8", "种子é", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", "种子é", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE with a mark", "种子🎲", (text) => utf16(`\ufeff${text}`)],
  ["UTF-16BE with a mark", "种子🎲", (text) => utf16(`\ufeff${text}`).swap16()],
  ["GB18030", "一种子", gb18030],
  ["GB18030 in four bytes", "一种子🎲", gb18030],
  ["Windows-1251", "удача", windows1251],
  ["Windows-1252", "café", windows1252],
  ["Windows-1252 where it is not Latin-1", "l’été€", windows1252],
  ["Windows-1252 with accents side by side", "Größe", windows1252],
]) {
  test(`${name}, early or only after much ASCII`, async () => {
    for (const before of [0, 3000]) {
      const data = encode(table(...diceRows(before), diceRow(1, { clientSeed })));
      assert.deepEqual((await audit(data)).summary, summary({ verified: before + 1 }));
    }
  });
}

test("GB18030 with a character across two chunks", async () => {
  const row = diceRow(1, { clientSeed: "种子" });
  const start = `一种子\n${HEADER}`;
  const blankLines = "\n".repeat(2 ** 17 - 1 - gb18030(start).length - row.indexOf("种"));
  const report = await audit(gb18030(start + blankLines + row));
  assert.deepEqual(report.summary, summary({ verified: 1 }));
});

test("a damaged byte in a seed is unreadable, not a mismatch", async () => {
  const data = Buffer.from(`\ufeff${table(diceRow(1), diceRow(1, { clientSeed: "café" }))}`);
  data[data.indexOf("é") + 1] = 0x3f;
  const report = await audit(data);
  assert.deepEqual(report.summary, summary({ verified: 1, unreadable: 1 }));
  assert.equal(report.findings[0].problem.code, "bad_encoding");
});

for (const [name, clientSeed, encode] of [
  ["Windows-1251", "да", windows1251],
  ["GB18030", "种子", gb18030],
  ["GB18030 in four bytes", "a🎲", gb18030],
]) {
  test(`too little ${name} to tell is unreadable, not a mismatch`, async () => {
    const report = await audit(encode(table(diceRow(1), diceRow(1, { clientSeed }))));
    assert.deepEqual(report.summary, summary({ verified: 1, unreadable: 1 }));
    assert.equal(report.findings[0].problem.code, "bad_encoding");
  });
}

test("UTF-16 with no mark is refused, not misread", async () => {
  for (const clientSeed of ["abc", "种子🎲"]) {
    const data = utf16(table(diceRow(1, { clientSeed })));
    await assert.rejects(audit(data), { code: "not_text" });
    await assert.rejects(audit(data.swap16()), { code: "not_text" });
  }
});

test("a client seed keeps a byte order mark that begins a later chunk", async () => {
  const row = diceRow(1, { clientSeed: "a\ufeffb" });
  const blankLines = "\n".repeat(2 ** 17 - HEADER.length - row.indexOf("\ufeff"));
  assert.deepEqual((await audit(HEADER + blankLines + row)).summary, summary({ verified: 1 }));
});

test("each file has its own encoding", async () => {
  const file = (clientSeed, encode) => ({
    name: clientSeed,
    data: encode(table(diceRow(1, { clientSeed, id: clientSeed }))),
  });
  const files = [file("一种子", gb18030), file("café", windows1252), file("é", Buffer.from)];
  assert.deepEqual((await verifier.audit(files)).summary, summary({ verified: 3 }));
});

test("a small file says whether its encoding was guessed", async () => {
  const whole = await (await import("../../dist/whole.js")).load();
  const decode = whole[Symbol.for("shuffle-verifier.decodeText")];
  for (const [text, encode, isGuessed] of [
    ["abc", Buffer.from, false],
    ["种子", Buffer.from, false],
    ["种子", (text) => Buffer.from(`\ufeff${text}`), false],
    ["种子", (text) => utf16(`\ufeff${text}`), false],
    ["l’été€", windows1252, true],
  ])
    assert.deepEqual(decode(encode(text)), { text, isGuessed });
});

test("verify never accuses by a guessed encoding, and a flag or UTF-8 ends the doubt", () => {
  const bet = (claimed) => JSON.stringify({ ...BET, clientSeed: "да", claimed });
  const [honest, cheated] = [bet(roll("да", 1)), bet("0.01")];
  const status = (data, ...flags) => cli(["verify", save("bet.json", data), ...flags]).status;
  for (const text of [honest, cheated]) {
    const { status, stderr } = cli(["verify", save("bet.json", windows1251(text))]);
    assert.equal(status, 2);
    assert.match(stderr, /Save the file as UTF-8/);
  }
  assert.equal(status(windows1251(honest), "--client-seed=да"), 0);
  assert.equal(status(windows1251(cheated), "--client-seed=да"), 1);
  assert.equal(status(cheated), 1);
});
