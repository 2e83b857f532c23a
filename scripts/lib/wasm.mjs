// Compiles the modules of wasm-pack.toml to WebAssembly: cargo, then wasm-bindgen.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { output, root, run } from "./run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

/**
 * Panic messages name source files. These flags take this machine's folders out of those names, so
 * that any checkout gives the same bytes.
 */
function pathRemappings() {
  // Where the standard library's sources are installed, rustc names them in place of /rustc/COMMIT.
  const sources = join(output("rustc", ["--print", "sysroot"]) ?? "", "lib/rustlib/src/rust");
  const commit = output("rustc", ["-vV"])?.match(/^commit-hash: (\w+)$/m)?.[1];
  return [`${root}=.`, `${cargoHome}=cargo`, `${sources}=/rustc/${commit}`].map(
    (mapping) => `--remap-path-prefix=${mapping}`,
  );
}

/** Cargo's arguments for the shipped code. Cargo adds the flags in .cargo/config.toml to them. */
export function asShipped(profile = "release") {
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(pathRemappings())}`;
  return ["--locked", "--profile", profile, "--target", WASM_TARGET, "--config", flags];
}

/** @typedef {{ crate: string, features: string[], "opt-level"?: string }} Module */

/**
 * Writes a module, its glue and the glue's types to its folder in web/wasm, and gives the module's path.
 * @param {string} name
 * @param {Module} module
 */
function buildModule(name, { crate, features, "opt-level": level }) {
  // Each level has a profile, and so a folder, of its own. One build then never undoes another.
  const profile = level ? `opt-${level}` : "release";
  const settings = level ? ['inherits="release"', `opt-level="${level}"`] : [];
  run("cargo", [
    ...["build", "-p", crate, "--no-default-features", "--features", features.join()],
    ...asShipped(profile),
    ...settings.flatMap((setting) => ["--config", `profile.${profile}.${setting}`]),
  ]);
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  run("wasm-bindgen", [
    join(target, WASM_TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`),
    ...["--target", "web", "--out-dir", `web/wasm/${name}`, "--out-name", "glue"],
    ...["--omit-default-module-path", "--remove-name-section", "--remove-producers-section"],
    // Adds the function with which web/src/instance.ts starts again after a trap.
    "--experimental-reset-state-function",
  ]);
  return join(root, `web/wasm/${name}/glue_bg.wasm`);
}

/** Gives each module's path, by its name. */
export async function buildWasm() {
  // A fresh clone has this package only once set-up has run.
  const { parse } = await import("smol-toml");
  const listed = parse(readFileSync(join(root, "wasm-pack.toml"), "utf8"));
  const modules = Object.entries(/** @type {Record<string, Module>} */ (listed));
  return Object.fromEntries(modules.map(([name, module]) => [name, buildModule(name, module)]));
}
