// Links, exports and reports that release 0.1.0 made still mean the same.
import assert from "node:assert/strict";
import { test } from "node:test";
import { verifier } from "../node/support.mjs";
import { assertHolds, readJson, readLines, readText } from "./support.mjs";

const audit = (name, options) => verifier.audit([{ name, data: readText(name) }], options);

for (const [index, { link, report }] of readLines("links.jsonl").entries()) {
  test(`link ${index + 1}, to ${report.inputs.game}, is still ${report.verdict}`, async () => {
    const request = verifier.toRequest(verifier.read(`https://example.com/#${link}`).form);
    const now = request.gameHash ? await verifier.verifyRound(request) : verifier.verify(request);
    assertHolds(now, report);
  });
}

for (const game of readLines("catalogue.jsonl")) {
  test(`${game.id} keeps its fields, filters and choices`, () => {
    assertHolds(
      verifier.games().find(({ id }) => id === game.id),
      game,
    );
  });
}

test("a bet's report keeps all that it held", () => {
  assertHolds(verifier.verify(readJson("bet.json")), readJson("bet-report.json"));
});

test("an audit's report keeps all that it held", async () => {
  const report = await audit("history.csv", { seeds: readText("seeds.txt") });
  assertHolds(report, readJson("history-report.json"));
});

test("an exported CSV reads back to the same verdicts", async () => {
  assertHolds(await audit("export.csv"), readJson("export-report.json"));
});

test("a new export starts with the released columns, in their order", async () => {
  const pieces = [];
  await audit("history.csv", { onCsv: (piece) => pieces.push(piece) });
  const columns = (text) => text.split("\r\n")[0].split(",");
  const released = columns(readText("export.csv"));
  assert.deepEqual(columns(pieces.join("")).slice(0, released.length), released);
});
