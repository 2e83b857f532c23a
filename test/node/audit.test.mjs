// audit(): the sample histories, the kinds of data, the options and the limits.
import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { test } from "node:test";
import {
  audit,
  diceRow,
  diceRows,
  history,
  historyPath,
  roll,
  sha256,
  summary,
  table,
  verifier,
} from "./support.mjs";

const seeds = String(history("disputed-seeds.txt"));

for (const name of ["clean.csv", "spreadsheet.csv", "chinese-utf16.txt"]) {
  test(`${name} verifies`, async () => {
    const report = await audit(history(name), { workers: 1 });
    assert.deepEqual(report.summary, summary({ verified: 60 }));
    assert.deepEqual([report.findings, report.gaps, report.repeats], [[], [], []]);
    assert.equal(report.files[0].sha256, sha256(history(name)));
  });
}

test("Shuffle's bet record verifies, and pays double", async () => {
  const report = await audit(history("shuffle-bet.json"));
  assert.deepEqual(report.summary, summary({ verified: 1 }));
  assert.deepEqual([report.luck[0].staked, report.luck[0].returned], ["5", "10"]);
});

test("disputed.csv, with and without its seeds", async () => {
  const faults = { mismatch: 2, inconclusive: 1, unreadable: 1 };
  const report = await audit(history("disputed.csv"), { seeds });
  assert.deepEqual(report.summary, summary({ ...faults, verified: 54, incomplete: 1 }));
  assert.deepEqual(
    report.findings.map(({ id, verdict }) => `${id} ${verdict}`),
    ["b6 mismatch", "b13 mismatch", "b7 inconclusive", "b20 unreadable", "b25 incomplete"],
  );
  assert.deepEqual(
    report.gaps.map(({ from, to }) => [from, to]),
    [
      [20, 20],
      [10, 11],
    ],
  );
  assert.deepEqual(
    report.repeats.map(({ nonce }) => nonce),
    [20],
  );
  const alone = await audit(history("disputed.csv"));
  assert.deepEqual(alone.summary, summary({ ...faults, verified: 25, incomplete: 30 }));
});

test("every kind of data gives the same report", async () => {
  const text = table(...diceRows(2000), diceRow(1, { clientSeed: "种子🎲" }));
  const bytes = Buffer.from(text);
  async function* inPieces(whole, size) {
    for (let at = 0; at < whole.length; at += size) yield whole.slice(at, at + size);
  }
  const kinds = {
    "a view into a larger buffer": Buffer.from(`junk${text}junk`).subarray(4, -4),
    Blob: new Blob([bytes]),
    ReadableStream: new Blob([bytes]).stream(),
    "bytes cut inside a character": inPieces(bytes, bytes.indexOf("种") + 1),
    "text cut inside a surrogate pair": inPieces(text, text.indexOf("🎲") + 1),
  };
  const expected = await audit(text);
  assert.deepEqual(
    [expected.summary, expected.files[0].sha256],
    [summary({ verified: 2001 }), sha256(bytes)],
  );
  for (const [name, data] of Object.entries(kinds))
    assert.deepEqual(await audit(data), expected, name);
});

test("a file of many chunks is read whole, however its reader fares", async () => {
  const bytes = Buffer.from(table(...diceRows(60_000)));
  const withStream = (stream) => Object.assign(new Blob([bytes]), { stream });
  const breaking = {
    type: "bytes",
    start: (controller) => controller.enqueue(Uint8Array.from(bytes.subarray(0, 999))),
    pull: (controller) => controller.error(new TypeError("network error")),
  };
  for (const workers of [0, 1]) {
    for (const data of [
      bytes,
      new Blob([bytes]),
      withStream(() => new ReadableStream()),
      withStream(() => new ReadableStream(breaking)),
    ]) {
      const report = await audit(data, { workers });
      assert.deepEqual(
        [report.summary, report.files[0].sha256, report.counts.duplicates],
        [summary({ verified: 60_000 }), sha256(bytes), 0],
      );
    }
  }
});

test("a Node stream is read, and its failure is the audit's", async () => {
  assert.equal((await audit(createReadStream(historyPath("clean.csv")))).summary.verified, 60);
  const missing = () => createReadStream(historyPath("none.csv"));
  await assert.rejects(audit(missing(), { workers: 1 }), { code: "ENOENT" });
  const files = [
    { name: "a", data: history("clean.csv") },
    { name: "b", data: missing() },
  ];
  await assert.rejects(verifier.audit(files), { code: "ENOENT" });
});

test("overlapping files hold duplicates, not repeats, and a bad file stops no other", async () => {
  const report = await verifier.audit([
    { name: "a.csv", data: table(diceRow(1), diceRow(2)) },
    { name: "b.pdf", data: "%PDF-1.7\n" },
    { name: "c.csv", data: table(diceRow(2), diceRow(3, { result: "0.01" })) },
  ]);
  assert.deepEqual([report.counts.duplicates, report.repeats, report.gaps], [1, [], []]);
  assert.deepEqual(
    report.files.map(({ problem }) => problem?.code),
    [undefined, "not_text", undefined],
  );
  assert.deepEqual(
    report.findings.map(({ file, line, verdict }) => [file, line, verdict]),
    [["c.csv", 3, "mismatch"]],
  );
});

test("old workbooks and PDFs are told to be saved as CSV", async () => {
  // In every old workbook, sixteen zeros follow the signature.
  const starts = [
    `\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1${"\0".repeat(16)}`,
    "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
  ];
  for (const start of starts) {
    const data = Buffer.from(start + "\xa7\x01".repeat(400), "latin1");
    await assert.rejects(audit(data), { code: "not_text", message: /CSV/ });
  }
});

test("a column that cannot be told is named, and can be mapped", async () => {
  const data = table(diceRow(1)).replace("nonce", "Bet no.");
  await assert.rejects(audit(data), { code: "missing_columns", choices: ["nonce"] });
  assert.equal((await audit(data, { columns: { nonce: "Bet no." } })).summary.verified, 1);
});

test("maxFindings keeps the worst, and the counts stay whole", async () => {
  const report = await audit(history("disputed.csv"), { seeds, maxFindings: 1 });
  assert.deepEqual([report.findings.map(({ id }) => id), report.summary.mismatch], [["b6"], 2]);
});

test("hundreds of findings arrive whole and in order, with a worker or without", async () => {
  const nonces = Array.from({ length: 250 }, (_, index) => index + 1);
  const otherRoll = (nonce) => (Number(roll("abc", nonce)) < 50 ? "88.88" : "11.11");
  const data = table(...nonces.map((nonce) => diceRow(nonce, { result: otherRoll(nonce) })));
  for (const workers of [0, 1]) {
    const { findings } = await audit(data, { workers });
    assert.deepEqual(
      findings.map(({ id }) => id),
      nonces.map((nonce) => `b${nonce}`),
    );
  }
});

test("files of over 1 GiB in all are refused unread", async () => {
  const data = { size: 2 ** 29 + 1, arrayBuffer: assert.fail, slice: assert.fail };
  await assert.rejects(
    verifier.audit([
      { name: "a", data },
      { name: "b", data },
    ]),
    { code: "history_too_large" },
  );
});

test("a record of over 1 MiB costs one row", async () => {
  const report = await audit(table(diceRow(1), "x".repeat(2 ** 20 + 1), diceRow(2)));
  assert.deepEqual(report.summary, summary({ verified: 2, unreadable: 1 }));
  assert.equal(report.findings[0].problem.code, "record_too_large");
});

test("an exported CSV holds no formula, and reads back to the same verdicts", async () => {
  const formulas = ["=1+1", "+x", "-x", "@x", "'x", "007", 'a,"b"\nc'];
  const rows = formulas.map((clientSeed) => `${diceRow(1, { clientSeed })},,,,,,,\n`);
  const data = history("disputed.csv") + rows.join("");
  let csv = "";
  const first = await audit(data, { seeds, workers: 1, onCsv: (piece) => (csv += piece) });
  assert.equal(first.summary.verified, 54 + formulas.length);
  assert.doesNotMatch(csv, /(^|,)"?[=+@-]/m);
  const verdicts = (report) => [
    report.summary,
    report.findings.map(({ id, verdict }) => [id, verdict]),
  ];
  assert.deepEqual(verdicts(await audit(csv)), verdicts(first));
});
