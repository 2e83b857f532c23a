// Finds the browsers that tests and benchmarks run in. A missing one is a failure, never a skip.
import { mkdirSync, writeFileSync } from "node:fs";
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
