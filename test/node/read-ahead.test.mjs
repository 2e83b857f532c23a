// Files that are parsed on other workers give the same bytes as on one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { CHEATS, GAMES, history, isWin, SEED } from "./adversary/casino.mjs";
import { csvOf, recordOf } from "./adversary/routes.mjs";
import { verifier } from "./support.mjs";

async function assertSameBytes(files, options) {
  const outputs = [];
  for (const workers of [1, 3]) {
    let csv = "";
    const onCsv = (text) => {
      csv += text;
    };
    const report = await verifier.audit(files, { ...options, workers, onCsv });
    outputs.push({ report: JSON.stringify(report, null, 1), csv });
  }
  assert.equal(outputs[1].report, outputs[0].report);
  assert.equal(outputs[1].csv, outputs[0].csv);
  return JSON.parse(outputs[0].report);
}

for (const folder of ["cheats", "files", "histories", "sources", "stake"])
  test(`every file of fixtures/${folder}, in one audit`, async () => {
    const entries = readdirSync(join(root, "fixtures", folder), { withFileTypes: true });
    const files = entries
      .filter((entry) => entry.isFile())
      .map(({ name }) => ({ name, data: readFileSync(join(root, "fixtures", folder, name)) }));
    assert.ok((await assertSameBytes(files)).summary.total > 0);
  });

test("every game's records, with cheats among them", async () => {
  const files = Object.keys(GAMES.stake).map((game) => {
    const bets = history("stake", game, 40).flatMap((bet) =>
      isWin(bet) && bet.nonce > 30 ? CHEATS.result(bet) : bet,
    );
    return { name: game, data: JSON.stringify(bets.map(recordOf)) };
  });
  assert.ok((await assertSameBytes(files, { seeds: SEED })).summary.mismatch > 0);
});

test("long files, junk, and columns that the user names", async () => {
  const table = csvOf(history("shuffle", "dice", 4000));
  const renamed = table.replace("nonce", "Ticket").replace("claimed", "Zahl");
  const files = [
    { name: "first", data: table },
    {
      name: "junk",
      data: `game,Ticket,result,clientSeed,serverSeed\n${"a,b,c,d,e\n".repeat(30_000)}`,
    },
    { name: "renamed", data: renamed, columns: { result: "Zahl" } },
  ];
  const report = await assertSameBytes(files, {
    columns: { nonce: "Ticket" },
    given: { edge: "1" },
  });
  assert.equal(report.files[1].problem.code, "not_history");
  assert.equal(report.files[2].readable, report.files[0].readable);
});

test("a later file's bad column is refused, though a stream after it never ends", async () => {
  const data = csvOf(history("shuffle", "dice", 3));
  const stalled = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
  const files = [{ data }, { data, columns: { nonsense: "x" } }, { data: stalled }];
  await assert.rejects(verifier.audit(files, { workers: 2 }), { name: "VerifierError" });
});
