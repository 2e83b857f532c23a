// Finds the browsers that tests and benchmarks run in. A missing one is a failure, never a skip.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, findProgram, root } from "./run.mjs";
import { useConda } from "./setup.mjs";

/** Flags that keep Chromium from calling home. */
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const DEBIAN_HINT = "On Debian: apt-get install chromium chromium-driver";

export function findChromium() {
  const found =
    process.env.CHROMIUM ?? findProgram(["chromium", "chromium-browser", "google-chrome"]);
  return found ?? fail(`Install Chromium, or set CHROMIUM to its path. ${DEBIAN_HINT}`);
}

export function findChromedriver() {
  const found = process.env.CHROMEDRIVER ?? findProgram(["chromedriver"]);
  return found ?? fail(`Install ChromeDriver, or set CHROMEDRIVER to its path. ${DEBIAN_HINT}`);
}

export function findFirefox() {
  if (!findProgram(["firefox"]) || !findProgram(["geckodriver"])) {
    useConda("firefox", "bin/geckodriver", ["firefox", "geckodriver"]);
  }
  const [firefox, geckodriver] = [findProgram(["firefox"]), findProgram(["geckodriver"])];
  if (firefox && geckodriver) return { firefox, geckodriver };
  return fail(
    "Install Firefox and geckodriver, or micromamba, which fetches both from conda-forge.",
  );
}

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

/** WebKitGTK has no headless mode, so it runs on a virtual display. */
export function findWebKit() {
  const [xvfb, driver] = [findProgram(["xvfb-run"]), findProgram(["WebKitWebDriver"])];
  const browser = process.env.MINIBROWSER ?? findMiniBrowser();
  if (xvfb && driver && browser) return { xvfb, driver, browser };
  return fail(
    "Install WebKitGTK's driver and Xvfb. On Debian: apt-get install webkit2gtk-driver xvfb xauth",
  );
}

/** The variables that tell wasm-bindgen's test runner where the browsers are. */
export function wasmTestSettings() {
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const capabilities = {
    "goog:chromeOptions": { binary: findChromium(), args: [...QUIET_FLAGS, ...sandbox] },
    "moz:firefoxOptions": { binary: findFirefox().firefox },
  };
  const path = join(root, "target/webdriver.json");
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(path, JSON.stringify(capabilities));
  return { WASM_BINDGEN_TEST_WEBDRIVER_JSON: path, WASM_BINDGEN_TEST_TIMEOUT: "300" };
}

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
}
