// Links, exports and reports that earlier releases made still mean the same.
import assert from "node:assert/strict";
import { test } from "node:test";
import { verifier } from "../node/support.mjs";
import { assertHolds, RELEASES, releasesWith } from "./support.mjs";

const games = verifier.operators().flatMap(({ id }) => verifier.games({ operator: id }));

for (const { version, has, readJson, readLines, readText } of RELEASES) {
  const audit = (name, options) => verifier.audit([{ name, data: readText(name) }], options);
  const history = has("archive.json") ? "archive.json" : "history.csv";

  for (const [index, { link, report }] of readLines("links.jsonl").entries()) {
    const about = `link ${index + 1}, to ${report.inputs.game}`;
    test(`${version}: ${about}, is still ${report.verdict}`, async () => {
      const request = verifier.toRequest(verifier.read(`https://example.com/#${link}`).form);
      const now = request.gameHash ? await verifier.verifyRound(request) : verifier.verify(request);
      assertHolds(now, report);
    });
  }

  for (const game of readLines("catalogue.jsonl")) {
    test(`${version}: ${game.id} keeps its fields, filters and choices`, () => {
      assertHolds(
        games.find(({ id }) => id === game.id),
        game,
      );
    });
  }

  test(`${version}: an audit's report keeps all that it held`, async () => {
    const report = await audit(history, { seeds: readText("seeds.txt") });
    assertHolds(report, readJson("history-report.json"));
  });

  test(`${version}: an exported CSV reads back to the same verdicts`, async () => {
    assertHolds(await audit("export.csv"), readJson("export-report.json"));
  });

  test(`${version}: a new export starts with the released columns, in their order`, async () => {
    const pieces = [];
    await audit(history, { onCsv: (piece) => pieces.push(piece) });
    const columns = (text) => text.split("\r\n")[0].split(",");
    const released = columns(readText("export.csv"));
    assert.deepEqual(columns(pieces.join("")).slice(0, released.length), released);
  });
}

for (const { version, readJson } of releasesWith("bet.json")) {
  test(`${version}: a bet's report keeps all that it held`, () => {
    assertHolds(verifier.verify(readJson("bet.json")), readJson("bet-report.json"));
  });
}

for (const { version, readLines } of releasesWith("stake-links.jsonl")) {
  for (const { link, pasted, result } of readLines("stake-links.jsonl")) {
    test(`${version}: Stake's own link to ${pasted.form.game} is still read`, () => {
      const now = verifier.read(link);
      assertHolds(now, pasted);
      assert.deepEqual(verifier.verify(verifier.toRequest(now.form)).result, result);
    });
  }
}
