// Installs what a build needs. Tools go in a cache of the user's, outside the checkout.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, fail, findProgram, output, root, run } from "./run.mjs";
import { WASM_TARGET } from "./wasm.mjs";

const cache =
  process.env.SHUFFLE_VERIFIER_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "shuffle-verifier");

/**
 * @typedef {object} Settings wasm-pack.toml
 * @property {{ rust: string, "wasm-bindgen": string }} tools
 * @property {{ package: string, "out-dir": string, "target-features": string[] }} build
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
 * @param {string} program one that the packages bring
 * @param {string[]} packages
 * @returns {boolean} false if they are missing and there is no conda to install them with
 */
export function useConda(name, program, packages) {
  const prefix = join(cache, name);
  if (!existsSync(join(prefix, "bin", program))) {
    const conda = findProgram(["micromamba", "mamba", "conda"]);
    if (!conda) return false;
    rmSync(prefix, { recursive: true, force: true });
    run(conda, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  addToPath(join(prefix, "bin"));
  return true;
}

/** Whether the Rust on the path is new enough, and has or can add the wasm target. */
function canUseOwnRust() {
  const minor = (/** @type {string | undefined} */ text) =>
    Number(text?.match(/1\.(\d+)/)?.[1] ?? 0);
  const least = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^rust-version.*/m)?.[0];
  if (minor(output("rustc", ["--version"])) < minor(least)) return false;
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (
    !existsSync(libraries ?? "") &&
    output("rustup", ["target", "add", WASM_TARGET]) === undefined
  )
    return false;
  if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
    output("rustup", ["component", "add", "clippy", "rustfmt"]);
  }
  return true;
}

/** @param {string} version */
function installRust(version) {
  const folder = `rust-${version}`;
  if (!existsSync(join(cache, folder, "bin/cargo")) && canUseOwnRust()) return;
  if (!useConda(folder, "cargo", [`rust=${version}`, `rust-std-${WASM_TARGET}=${version}`])) {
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
  installBindgen(settings.tools["wasm-bindgen"]);
  return settings;
}
