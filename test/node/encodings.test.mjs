// A client seed outside ASCII verifies only if its file's encoding is told correctly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, diceRow, diceRows, HEADER, summary, table } from "./support.mjs";

const utf16 = (text) => Buffer.from(text, "utf16le");
/** Encodes by a table of the characters' bytes, taken from iconv. */
const byTable = (bytes) => (text) =>
  Buffer.concat(
    [...text].map((character) =>
      bytes[character] ? Buffer.from(bytes[character], "hex") : Buffer.from(character),
    ),
  );
const gb18030 = byTable({ 种: "d6d6", 子: "d7d3", 一: "d2bb", "🎲": "9439c136" });
const windows1252 = byTable({ é: "e9", ö: "f6", ß: "df", "€": "80", "’": "92" });

for (const [name, clientSeed, encode] of [
  ["UTF-8", "种子é", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", "种子é", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", "种子🎲", utf16],
  ["UTF-16LE with a mark", "种子🎲", (text) => utf16(`\ufeff${text}`)],
  ["UTF-16BE", "种子🎲", (text) => utf16(text).swap16()],
  ["UTF-16BE with a mark", "种子🎲", (text) => utf16(`\ufeff${text}`).swap16()],
  ["GB18030", "一种子", gb18030],
  ["GB18030 in four bytes", "a🎲", gb18030],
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
  const start = `种子\n${HEADER}`;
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

test("a guessed encoding never makes a mismatch", async () => {
  // Windows-1251, which reads as other letters in both of the encodings that we guess between.
  const windows1251 = byTable({ д: "e4", а: "e0" });
  const data = windows1251(table(diceRow(1), diceRow(1, { clientSeed: "да" })));
  const report = await audit(data);
  assert.deepEqual(report.summary, summary({ verified: 1, unreadable: 1 }));
  assert.equal(report.findings[0].problem.code, "bad_encoding");
});
