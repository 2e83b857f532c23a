// The versions of the tools that the scripts install.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./run.mjs";

/**
 * Reads a version out of a manifest. No TOML parser is used, because a fresh clone needs these
 * versions before it has any package.
 * @param {string} path
 * @param {RegExp} pattern
 */
function declaredIn(path, pattern) {
  const version = readFileSync(join(root, path), "utf8").match(pattern)?.[1];
  return version ?? fail(`No line of ${path} matches ${pattern}.`);
}

/**
 * The stable Rust that releases are built with. It is exact, so that anyone gets the same bytes.
 * A rust-toolchain file would pin it too, but would break cargo wherever rustup cannot fetch it.
 */
export const RUST = "1.96.0";
export const OLDEST_RUST = `${declaredIn("Cargo.toml", /^rust-version = "(\d+\.\d+)"$/m)}.0`;
export const WASM_BINDGEN = declaredIn("crates/wasm/Cargo.toml", /^wasm-bindgen = "=(.+)"$/m);
/** Only the tests use it, to see that the stock commands work. */
export const WASM_PACK = "0.14.0";
/** These two are fetched only where neither the system nor conda-forge gives a browser's driver. */
export const GECKODRIVER = "0.37.1";
export const BROWSER_FETCHER = "@puppeteer/browsers@2.13.2";
