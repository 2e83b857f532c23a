// Rust's own tools work on a clean clone, without the scripts.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathOf, wasmTestSettings } from "../../scripts/lib/browsers.mjs";
import { addToPath, root } from "../../scripts/lib/run.mjs";
import { setUp, useOldestRust, useWasmPack } from "../../scripts/lib/setup.mjs";
import { OLDEST_RUST } from "../../scripts/lib/versions.mjs";
import { DICE, repositoryOfTree, run, write } from "./support.mjs";

const clone = repositoryOfTree();

/** Runs a command in the clone with the tools now on the path. Dependencies stay compiled. */
function runInClone(command, env = {}) {
  const [program, ...args] = command.split(" ");
  const { PATH, RUSTUP_TOOLCHAIN } = process.env;
  const cache = { CARGO_TARGET_DIR: join(root, "target/stock"), CARGO_INCREMENTAL: "0" };
  return run(clone, program, args, { PATH, RUSTUP_TOOLCHAIN, ...cache, ...env });
}

const testsPassed = (output) =>
  [...output.matchAll(/^test result: ok\. (\d+) passed/gm)].some(([, count]) => count > 0);

setUp();
useWasmPack();
addToPath(dirname(pathOf("chromedriver")));

test("wasm-pack builds a module that verifies a bet", () => {
  runInClone("wasm-pack build crates/wasm");
  write(clone, {
    "crates/wasm/pkg/try.js": `import { verify } from "./shuffle_verifier_wasm.js";
      console.log(JSON.parse(verify(${DICE})).result);`,
  });
  assert.equal(runInClone("node --experimental-wasm-modules crates/wasm/pkg/try.js"), "43.05");
});

test("wasm-pack runs the bindings' tests in Chrome", () => {
  const output = runInClone("wasm-pack test --headless --chrome crates/wasm", wasmTestSettings());
  assert.ok(testsPassed(output), output);
});

test(`cargo test passes on Rust ${OLDEST_RUST}`, () => {
  useOldestRust();
  for (const program of ["cargo", "rustc", "rustdoc"])
    assert.equal(runInClone(`${program} --version`).split(" ")[1], OLDEST_RUST);
  const output = runInClone("cargo test");
  assert.ok(testsPassed(output), output);
});

test("none of them changes a file that git tracks, or leaves one that it would", () => {
  assert.equal(runInClone("git status --short"), "");
});
