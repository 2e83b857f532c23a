// Finds the browsers that tests and benchmarks run in. A missing one is a failure, never a skip.
import { fail, findProgram } from "./run.mjs";
import { useConda } from "./setup.mjs";

/** Flags that keep Chromium from calling home. */
export const QUIET_FLAGS = [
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

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
}
