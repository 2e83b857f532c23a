// The stages of `npm run check` and `npm test`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./build.mjs";
import { fail, root, run } from "./run.mjs";

/** @param {string} title */
export const stage = (title) => console.log(`\n=== ${title}`);

/** @param {string[]} args */
export function clippy(...args) {
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...args, "--", "-Dwarnings"]);
}

/**
 * @param {string[]} folders under test/
 * @param {number} filesAtOnce
 */
export function runNodeTests(folders, filesAtOnce) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, "test", folder))
      .filter((name) => name.endsWith(".test.mjs"))
      .map((name) => join("test", folder, name)),
  );
  run("node", ["--test", `--test-concurrency=${filesAtOnce}`, "--test-reporter=spec", ...files]);
}

/** Everything that needs no browser and no second build. */
export async function quickCheck() {
  stage("Build");
  const { size, budget } = await build();
  if (size > budget)
    fail(`The page needs ${size} gzipped bytes before a verdict, over its budget of ${budget}.`);

  stage("Format, lint and types");
  run("cargo", ["fmt", "--all", "--check"]);
  clippy();
  run("biome", ["ci", "--error-on-warnings"]);
  run("tsc", []);

  stage("Rust, natively");
  run("cargo", ["test", "--locked", "--workspace", "--exclude", "shuffle-verifier-wasm"]);

  stage("The library and the command, in Node");
  runNodeTests(["node", "released"], 2);
}
