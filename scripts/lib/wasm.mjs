// Compiles the bindings crate to WebAssembly: cargo, then wasm-bindgen.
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
export function asShipped() {
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(pathRemappings())}`;
  return ["--locked", "--release", "--target", WASM_TARGET, "--config", flags];
}

/** Writes the module, its glue and the glue's types to web/wasm, and gives the module's path. */
export function buildWasm() {
  run("cargo", ["build", ...asShipped(), "-p", "shuffle-verifier-wasm"]);
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  run("wasm-bindgen", [
    join(target, WASM_TARGET, "release/shuffle_verifier_wasm.wasm"),
    ...["--target", "web", "--out-dir", "web/wasm", "--out-name", "glue"],
    ...["--omit-default-module-path", "--remove-name-section", "--remove-producers-section"],
    // Adds the function with which web/src/instance.ts starts again after a trap.
    "--experimental-reset-state-function",
  ]);
  return join(root, "web/wasm/glue_bg.wasm");
}
