// The package's types and manifest, as consumers' tools see them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compile, consumer, DICE, examples, run, tarball, tool } from "./support.mjs";

const USE = `import { load, type Report, type Verdict, type VerifierError } from "shuffle-verifier";
import { load as loadSlim } from "shuffle-verifier/slim";
import type { ShuffleVerifierElement } from "shuffle-verifier/element";
import { addLanguage, describe, toSvg } from "shuffle-verifier/render";

export async function use(error: VerifierError): Promise<[Verdict, string, number]> {
  const verifier = await load();
  const report: Report = verifier.verify(${DICE});
  // @ts-expect-error: not a game
  verifier.verify({ game: "poker" });
  // @ts-expect-error: not a field
  verifier.verify({ game: "dice", seed: "def" });
  // @ts-expect-error: slim needs its wasm
  await loadSlim();
  if (report.drawing.game === "mines") report.drawing.board.mines.map((tile) => tile.toFixed());
  const element: ShuffleVerifierElement = document.createElement("shuffle-verifier");
  // @ts-expect-error: read only
  element.report = report;
  element.addEventListener("badinput", ({ detail }) => detail.code + detail.field);
  describe(report).lines.includes(toSvg(report, { lang: "zh", theme: "dark", boardOnly: true }));
  // @ts-expect-error: not a message
  addLanguage("de", { verdicts: { titles: { verified: "Bestätigt", verifed: "" } } });
  // @ts-expect-error: the roll is text
  addLanguage("de", { boards: { dice: (roll: number) => String(roll) } });
  const { summary } = await verifier.audit([{ name: "bets.csv", data: new Blob() }]);
  return [report.verdict, error.field, summary.total];
}`;

const project = consumer({
  "use.ts": USE,
  "commonjs.cts": USE,
  "library.ts": examples("The library")[0],
  "slim.ts": examples("Supplying the wasm")[1],
  "languages.ts": examples("Languages", "docs/rendering.md")[0],
  "element.ts": examples("The report event")[0],
});
const MODULES = ["use.ts", "library.ts", "slim.ts", "element.ts", "languages.ts"];

for (const [name, module, moduleResolution, files] of [
  ["a bundler", "esnext", "bundler", MODULES],
  ["Node's ES modules", "nodenext", "nodenext", MODULES],
  ["CommonJS", "nodenext", "nodenext", ["commonjs.cts"]],
  ["both kinds of module at once", "nodenext", "nodenext", ["use.ts", "commonjs.cts"]],
]) {
  test(`a strict project compiles for ${name}`, () => {
    assert.equal(compile(project, files, { module, moduleResolution }), "");
  });
}

test("publint finds nothing", () => {
  run(project, tool("publint"), ["run", "--strict", tarball()]);
});

test("arethetypeswrong finds nothing", () => {
  run(project, tool("attw"), [
    tarball(),
    "--no-definitely-typed",
    "--exclude-entrypoints",
    "wasm",
    "whole.wasm",
  ]);
});
