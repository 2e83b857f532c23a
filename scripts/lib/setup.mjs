// Installs what a build needs. Tools go in a cache of the user's, outside the checkout.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { addToPath, fail, findProgram, output, root, run } from "./run.mjs";
import { cargoHome, WASM_TARGET } from "./wasm.mjs";

const cache =
  process.env.SHUFFLE_VERIFIER_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "shuffle-verifier");

/**
 * @typedef {object} Settings wasm-pack.toml
 * @property {{ rust: string, "wasm-bindgen": string }} tools
 * @property {{ package: string, "out-dir": string, "target-features": string[], "cargo-flags": string[], "rust-flags": string[] }} build
 * @property {{ "page-gzip-bytes": number }} budget
 */

function installPackages() {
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
 * @param {string} path one that the packages bring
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
 * Whether rustup has, or can add, this version with all that the build needs.
 * @param {string} version
 */
function useRustup(version) {
  const parts = [
    "--profile",
    "minimal",
    "--target",
    WASM_TARGET,
    "--component",
    "clippy,rustfmt,rust-src",
  ];
  const sysroot = output("rustup", ["run", version, "rustc", "--print", "sysroot"]);
  const has = (/** @type {string} */ path) =>
    sysroot !== undefined && existsSync(join(sysroot, path));
  const isComplete = [
    "lib/rustlib/src",
    `lib/rustlib/${WASM_TARGET}`,
    "bin/cargo-clippy",
    "bin/rustfmt",
  ].every(has);
  if (!isComplete) {
    console.error(`Installing Rust ${version}. This takes a minute, once.`);
    if (
      output("rustup", ["toolchain", "install", version, "--no-self-update", ...parts]) ===
      undefined
    )
      return false;
  }
  addToPath(dirname(output("rustup", ["which", "--toolchain", version, "cargo"]) ?? ""));
  process.env.RUSTUP_TOOLCHAIN = version;
  return true;
}

/** @param {string} version */
function installRust(version) {
  const [folder, sources] = [`rust-${version}`, "lib/rustlib/src"];
  if (!existsSync(join(cache, folder, sources)) && useRustup(version)) return;
  const packages = ["rust", "rust-src", `rust-std-${WASM_TARGET}`].map(
    (name) => `${name}=${version}`,
  );
  if (!useConda(folder, sources, packages)) {
    fail(
      `The build needs Rust ${version} with the ${WASM_TARGET} target. Install rustup ` +
        "(https://rustup.rs) or micromamba, and run this again.",
    );
  }
}

/** @param {string} version */
function installBindgen(version) {
  const prefix = join(cache, `wasm-bindgen-${version}`);
  addToPath(join(prefix, "bin"));
  if (output("wasm-bindgen", ["--version"])?.split(" ")[1] === version) return;
  console.error(`Building wasm-bindgen ${version}. This takes a few minutes, once.`);
  run("cargo", ["install", "--locked", "--root", prefix, "wasm-bindgen-cli", "--version", version]);
}

/** Makes every build tool available, and gives the build's settings. */
export async function setUp() {
  installPackages();
  const { parse } = await import("smol-toml");
  const text = readFileSync(join(root, "wasm-pack.toml"), "utf8");
  const settings = /** @type {Settings} */ (/** @type {unknown} */ (parse(text)));
  installRust(settings.tools.rust);
  // Unless its own folder is on the path, cargo looks there first, and finds another Rust's clippy.
  process.env.PATH += delimiter + join(cargoHome, "bin");
  installBindgen(settings.tools["wasm-bindgen"]);
  return settings;
}
