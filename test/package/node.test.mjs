// The installed package, from Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { consumer, DICE, examples, lend, run, sha256, write } from "./support.mjs";

const project = lend(consumer(), ["@resvg/resvg-js"]);
const installed = (name) =>
  readFileSync(join(project, "node_modules/shuffle-verifier", name), "utf8");
const node = (name, code) => run(write(project, { [name]: code }), process.execPath, [name]);

test("the manual's first example verifies a bet", () => {
  assert.equal(node("main.js", examples("The library")[0]), "verified 43.05");
});

test("require gives a verifier whose jobs finish", () => {
  const code = `require("shuffle-verifier").load().then(async (verifier) => {
    const { nonce, ...pair } = ${DICE};
    const { matches } = await verifier.scan({ ...pair, from: 2, to: 2, where: { atLeast: 0 } });
    console.log(verifier.verify(${DICE}).result, matches[0].result);
  });`;
  assert.equal(node("main.cjs", code), "43.05 13.41");
});

test("slim starts from the wasm entry, imported or required", () => {
  assert.equal(node("slim.js", examples("Supplying the wasm")[0]), "43.05");
  const code = `const { load } = require("shuffle-verifier/slim");
    const wasm = require("node:fs").readFileSync(require.resolve("shuffle-verifier/wasm"));
    load(wasm).then((v) => console.log(v.verify(${DICE}).result));`;
  assert.equal(node("slim.cjs", code), "43.05");
});

test("the elements can be imported on a server", () => {
  for (const entry of ["shuffle-verifier/element", "shuffle-verifier/audit-element"]) {
    assert.equal(node("ssr.js", `import "${entry}"; console.log("ok");`), "ok");
    assert.equal(node("ssr.cjs", `require("${entry}"); console.log("ok");`), "ok");
  }
  assert.equal(node("next.js", 'import "shuffle-verifier/react"; console.log("ok");'), "ok");
});

test("the manual's bot replies with a sentence and a picture, or says what is wrong", () => {
  const link = `#game=dice&serverSeed=def&serverSeedHash=${sha256("def")}&clientSeed=abc&nonce=1`;
  write(project, { "bot.js": examples("A bot", "docs/rendering.md")[0] });
  const code = `import { reply } from "./bot.js";
    for (const message of ["Is this fair? https://example.com/${link}&claimed=43.05.", "${link}x"]) {
      const { text, png } = await reply(message);
      console.log(text, png?.toString("latin1", 1, 4));
    }`;
  assert.match(
    node("chat.js", code),
    /^Verified\. These values give .* PNG\nnonce: Expected a whole .* undefined$/,
  );
});

test("a language that is added through import is there through require", () => {
  const code = `${examples("Languages", "docs/rendering.md")[0]}
    const require = (await import("node:module")).createRequire(import.meta.url);
    const report = (await require("shuffle-verifier").load()).verify(${DICE});
    console.log(require("shuffle-verifier/render").describe(report, { lang: "de-AT" }).lines.join());`;
  assert.match(node("languages.js", code), /not yet enough.*Der Wurf ist 43\.05\./);
});

test("the command is installed", () => {
  const bin = join(project, "node_modules/.bin/shuffle-verifier");
  assert.equal(run(project, bin, ["--version"]), JSON.parse(installed("package.json")).version);
  const args = "scan --game dice --server-seed def --client-seed abc --from 1 --to 1 --at-least 0";
  assert.match(run(project, bin, args.split(" ")), /^1\t43\.05$/m);
});

test("only the element's entry holds UI code", () => {
  for (const mark of ["customElements", "attachShadow", "--sv-accent", "$lit$", "<svg"]) {
    assert.ok(installed("dist/element.js").includes(mark), mark);
    for (const name of ["index.js", "slim.js", "cjs/index.js", "cjs/slim.js"]) {
      assert.ok(!installed(`dist/${name}`).includes(mark), `${mark} in ${name}`);
    }
  }
});

test("the licences come with it", () => {
  assert.match(installed("LICENSE-MIT"), /Permission is hereby granted/);
  assert.match(installed("LICENSE-APACHE"), /Apache License/);
});
