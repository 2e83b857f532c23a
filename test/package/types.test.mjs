// The package's types and manifest, as consumers' tools see them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { consumer, DICE, examples, run, tarball, tool, write } from "./support.mjs";

const USE = `import { load, type Report, type Verdict, type VerifierError } from "shuffle-verifier";
import { load as loadSlim } from "shuffle-verifier/slim";
import type { ShuffleVerifierElement } from "shuffle-verifier/element";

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
  const { summary } = await verifier.audit([{ name: "bets.csv", data: new Blob() }]);
  return [report.verdict, error.field, summary.total];
}`;

const project = consumer({
  "use.ts": USE,
  "commonjs.cts": USE,
  "library.ts": examples("The library")[0],
  "slim.ts": examples("Supplying the wasm")[1],
  "element.ts": examples("The report event")[0],
});
const MODULES = ["use.ts", "library.ts", "slim.ts", "element.ts"];

for (const [name, module, moduleResolution, files] of [
  ["a bundler", "esnext", "bundler", MODULES],
  ["Node's ES modules", "nodenext", "nodenext", MODULES],
  ["CommonJS", "nodenext", "nodenext", ["commonjs.cts"]],
  ["both kinds of module at once", "nodenext", "nodenext", ["use.ts", "commonjs.cts"]],
]) {
  test(`a strict project compiles for ${name}`, () => {
    const compilerOptions = {
      module,
      moduleResolution,
      target: "es2022",
      strict: true,
      exactOptionalPropertyTypes: true,
      skipLibCheck: false,
      types: [],
      noEmit: true,
    };
    write(project, { "tsconfig.json": JSON.stringify({ compilerOptions, files }) });
    assert.equal(run(project, tool("tsc"), []), "");
  });
}

test("publint finds nothing", () => {
  run(project, tool("publint"), ["run", "--strict", tarball()]);
});

test("arethetypeswrong finds nothing", () => {
  run(project, tool("attw"), [tarball(), "--no-definitely-typed", "--exclude-entrypoints", "wasm"]);
});
