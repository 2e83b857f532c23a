// The core as another Cargo project gets it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/run.mjs";
import { repositoryOfTree, run, scratch } from "./support.mjs";

const repository = repositoryOfTree();
// Both tests, and later runs, reuse the compiled dependencies.
const target = join(root, "target/consumers");
const env = { CARGO_TARGET_DIR: target, CARGO_INCREMENTAL: "0", CARGO_PROFILE_DEV_DEBUG: "false" };

test("another project can depend on it by git", () => {
  const project = scratch({
    "Cargo.lock": readFileSync(join(root, "Cargo.lock")),
    "Cargo.toml": `[package]
name = "consumer"
edition = "2024"

[dependencies]
shuffle-verifier-core = { git = "${pathToFileURL(repository)}" }`,
    "src/main.rs": `use shuffle_verifier_core::{Game, Request, verify};

fn main() {
    println!("{}", verify(&Request::new(Game::Dice).seeds("def", "abc", 1)).unwrap().result);
}`,
  });
  assert.equal(run(project, "cargo", ["run", "--quiet"], env), "43.05");
});

test("cargo package builds it and its rules, with the licence texts", () => {
  const crates = ["shuffle-verifier-rules", "shuffle-verifier-core"];
  run(repository, "cargo", ["package", "--locked", ...crates.flatMap((name) => ["-p", name])], env);
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const crate of crates) {
    for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) {
      const packed = join(target, "package", `${crate}-${version}`, name);
      assert.equal(readFileSync(packed, "utf8"), readFileSync(join(root, name), "utf8"));
    }
  }
});
