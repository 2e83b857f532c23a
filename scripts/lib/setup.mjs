// Installs what a build needs. Tools go in a cache of the user's, outside the checkout.
import { existsSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { addToPath, fail, findProgram, output, root, run } from "./run.mjs";
import { OLDEST_RUST, RUST, WASM_BINDGEN, WASM_PACK } from "./versions.mjs";
import { cargoHome, WASM_TARGET } from "./wasm.mjs";

export const cache =
  process.env.SHUFFLE_VERIFIER_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "shuffle-verifier");

export function installNodeModules() {
  const installed = join(root, "node_modules/.package-lock.json");
  const lock = join(root, "package-lock.json");
  const isStale = () =>
    existsSync(lock) && statSync(lock).mtimeMs > statSync(installed).mtimeMs + 5000;
  // During `prepare`, npm has just installed them itself.
  const isPreparing = process.env.npm_lifecycle_event === "prepare";
  if (
    !existsSync(join(root, "node_modules/esbuild")) ||
    (!isPreparing && (!existsSync(installed) || isStale()))
  ) {
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run"]);
  }
  addToPath(join(root, "node_modules/.bin"));
}

/**
 * Puts conda-forge packages on the path, installing them first if need be.
 * @param {string} name the folder in the cache
 * @param {string} path a file of those packages, which shows that they are installed
 * @param {string[]} packages
 * @returns {boolean} false if they are missing and there is no conda to install them with
 */
export function useConda(name, path, packages) {
  const prefix = join(cache, name);
  if (!existsSync(join(prefix, path))) {
    const conda = findProgram(["micromamba", "mamba", "conda"]);
    if (!conda) return false;
    rmSync(prefix, { recursive: true, force: true });
    run(conda, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  addToPath(join(prefix, "bin"));
  return true;
}

/**
 * Puts a toolchain of rustup's on the path, installing it first if need be.
 * @param {string} version
 * @param {string[]} options what else `rustup toolchain install` must add
 * @param {string[]} paths files of the toolchain, which show that all of that is installed
 * @returns {boolean} false if rustup is missing, or cannot fetch it
 */
function useRustup(version, options, paths) {
  const sysroot = output("rustup", ["run", version, "rustc", "--print", "sysroot"]);
  if (sysroot === undefined || !paths.every((path) => existsSync(join(sysroot, path)))) {
    console.error(`Installing Rust ${version}. This takes a minute, once.`);
    const install = ["toolchain", "install", version, "--no-self-update", "--profile", "minimal"];
    if (output("rustup", [...install, ...options]) === undefined) return false;
  }
  addToPath(dirname(output("rustup", ["which", "--toolchain", version, "cargo"]) ?? ""));
  process.env.RUSTUP_TOOLCHAIN = version;
  return true;
}

/**
 * Puts one version of Rust on the path: rustup's if it can be had, and otherwise conda-forge's.
 * @param {string} version
 * @param {{ isForBuild: boolean }} use a build also needs the wasm target, clippy and rustfmt
 */
function useRust(version, { isForBuild }) {
  const folder = `rust-${version}`;
  const marker = isForBuild ? `lib/rustlib/${WASM_TARGET}` : "bin/cargo";
  const options = isForBuild ? ["--target", WASM_TARGET, "--component", "clippy,rustfmt"] : [];
  const paths = isForBuild ? [marker, "bin/cargo-clippy", "bin/rustfmt"] : [marker];
  if (!existsSync(join(cache, folder, marker)) && useRustup(version, options, paths)) return;

  const names = isForBuild ? ["rust", `rust-std-${WASM_TARGET}`] : ["rust"];
  const packages = names.map((name) => `${name}=${version}`);
  if (!useConda(folder, marker, packages))
    fail(`Rust ${version} is needed. Install rustup (https://rustup.rs) or micromamba, and retry.`);
}

/**
 * Puts a program on the path, building it from its crate unless that version is already there.
 * @param {string} program
 * @param {string} crate
 * @param {string} version
 */
export function useCrate(program, crate, version) {
  const prefix = join(cache, `${program}-${version}`);
  addToPath(join(prefix, "bin"));
  if (output(program, ["--version"])?.split(" ")[1] === version) return;
  console.error(`Building ${program} ${version}. This takes a few minutes, once.`);
  run("cargo", ["install", "--locked", "--root", prefix, crate, "--version", version]);
}

/** Makes every tool of the build available. */
export function setUp() {
  installNodeModules();
  useRust(RUST, { isForBuild: true });
  // Cargo looks for clippy in its own folder first, unless that folder is on the path. It may hold
  // another version's clippy, so it goes on the path, last.
  process.env.PATH += delimiter + join(cargoHome, "bin");
  // Either would replace the flags in .cargo/config.toml, and the wasm would lose its SIMD.
  delete process.env.RUSTFLAGS;
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
  useCrate("wasm-bindgen", "wasm-bindgen-cli", WASM_BINDGEN);
}

/** From here on, `cargo` is the oldest one that Cargo.toml declares. */
export function useOldestRust() {
  useRust(OLDEST_RUST, { isForBuild: false });
}

export function useWasmPack() {
  if (!useConda(`wasm-pack-${WASM_PACK}`, "bin/wasm-pack", [`wasm-pack=${WASM_PACK}`]))
    useCrate("wasm-pack", "wasm-pack", WASM_PACK);
}
