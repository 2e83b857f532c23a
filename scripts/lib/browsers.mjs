// Finds the browsers that tests and benchmarks run in. A missing one is a failure, never a skip.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { fail, findProgram, root } from "./run.mjs";

/** Flags that keep Chromium from calling home. */
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Ubuntu's stand-ins for its snaps are short scripts. A real browser is far larger. */
const MAX_WRAPPER_BYTES = 1 << 14;

/**
 * A snap cannot open the tests' files in the temporary folder, so it counts as missing.
 * @param {string} path
 */
function isSnap(path) {
  if (basename(realpathSync(path)) === "snap") return true;
  return statSync(path).size < MAX_WRAPPER_BYTES && readFileSync(path).includes("/snap/bin/");
}

/** @param {string[]} names */
const findOutsideSnaps = (...names) => findProgram(names, (path) => !isSnap(path));

/** WebKitGTK's own small browser is not on the path, but in a folder of its library. */
function findMiniBrowser() {
  const folders = (/** @type {string} */ path) =>
    existsSync(path) ? readdirSync(path).map((name) => join(path, name)) : [];
  const libraries = folders("/usr/lib").filter((path) => path.endsWith("-linux-gnu"));
  return [...libraries, "/usr/libexec"]
    .flatMap(folders)
    .filter((path) => /webkit2?gtk-/.test(path))
    .map((path) => join(path, "MiniBrowser"))
    .find(existsSync);
}

/** Each gives a program's path, or nothing if it is not installed. */
export const locate = {
  chromium: () =>
    process.env.CHROMIUM ?? findOutsideSnaps("chromium", "chromium-browser", "google-chrome"),
  chromedriver: () => process.env.CHROMEDRIVER ?? findOutsideSnaps("chromedriver"),
  firefox: () => findOutsideSnaps("firefox"),
  geckodriver: () => findOutsideSnaps("geckodriver"),
  MiniBrowser: () => process.env.MINIBROWSER ?? findMiniBrowser(),
  WebKitWebDriver: () => findProgram(["WebKitWebDriver"]),
  "xvfb-run": () => findProgram(["xvfb-run"]),
};

/** @param {keyof typeof locate} program */
export function pathOf(program) {
  return locate[program]() ?? fail(`${program} is missing. npm test sets it up, or says how to.`);
}

/** The variables that tell wasm-bindgen's test runner where the browsers are. */
export function wasmTestSettings() {
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const capabilities = {
    "goog:chromeOptions": { binary: pathOf("chromium"), args: [...QUIET_FLAGS, ...sandbox] },
    "moz:firefoxOptions": { binary: pathOf("firefox") },
  };
  const path = join(root, "target/webdriver.json");
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(path, JSON.stringify(capabilities));
  return { WASM_BINDGEN_TEST_WEBDRIVER_JSON: path, WASM_BINDGEN_TEST_TIMEOUT: "300" };
}

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: pathOf("chromium"), args: QUIET_FLAGS });
}
