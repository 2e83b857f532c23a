// Compiles the bindings crate to WebAssembly.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { root, run } from "./run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

/**
 * The compiler's flags for wasm. Paths are remapped so that any checkout gives the same bytes.
 * @param {import("./setup.mjs").Settings} settings
 * @param {string[]} [more]
 */
export function wasmEnvironment(settings, more = []) {
  const flags = [
    `-Ctarget-feature=${settings.build["target-features"].join(",")}`,
    `--remap-path-prefix=${root}=.`,
    `--remap-path-prefix=${cargoHome}=cargo`,
    ...more,
  ];
  return { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/**
 * Writes the module, its glue and the glue's types to the settings' `out-dir`.
 * @param {import("./setup.mjs").Settings} settings
 */
export function buildWasm(settings) {
  const {
    package: name,
    "out-dir": outDir,
    "cargo-flags": cargoFlags,
    "rust-flags": rustFlags,
  } = settings.build;
  const env = { ...wasmEnvironment(settings, rustFlags), RUSTC_BOOTSTRAP: "1" };
  run(
    "cargo",
    ["build", "--locked", "--release", "--target", WASM_TARGET, "-p", name, ...cargoFlags],
    env,
  );
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const compiled = join(target, WASM_TARGET, "release", `${name.replaceAll("-", "_")}.wasm`);
  run("wasm-bindgen", [
    compiled,
    ...["--target", "web", "--out-dir", outDir, "--out-name", "glue"],
    ...["--omit-default-module-path", "--remove-name-section", "--remove-producers-section"],
  ]);
  return join(root, outDir, "glue_bg.wasm");
}
