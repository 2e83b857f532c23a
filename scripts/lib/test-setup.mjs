// Installs what the tests need beyond the build's tools: browsers, drivers and system packages.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { locate, pathOf } from "./browsers.mjs";
import { addToPath, fail, findProgram, output, run } from "./run.mjs";
import { cache, installNodeModules, setUp, useConda, useCrate } from "./setup.mjs";
import { BROWSER_FETCHER, GECKODRIVER } from "./versions.mjs";

const FONTS = "/usr/share/fonts/truetype/dejavu";

/** @typedef {{ name: string, apt: string, isMet(): unknown }} Need */

/** @type {(program: string, apt: string) => Need} */
const programNeed = (program, apt) => ({ name: program, apt, isMet: () => findProgram([program]) });

/** @type {Need[]} */
const CHROMIUM_NEEDS = [
  { name: "Chromium or Chrome, or its path in CHROMIUM", apt: "chromium", isMet: locate.chromium },
  {
    name: "ChromeDriver, or its path in CHROMEDRIVER",
    apt: "chromium-driver",
    isMet: locate.chromedriver,
  },
];

/** @type {Need[]} */
const OTHER_NEEDS = [
  {
    name: "WebKitGTK's WebKitWebDriver, and its MiniBrowser or that one's path in MINIBROWSER",
    apt: "webkit2gtk-driver",
    isMet: () => locate.WebKitWebDriver() && locate.MiniBrowser(),
  },
  {
    name: `The DejaVu fonts, in ${FONTS}`,
    apt: "fonts-dejavu-core",
    isMet: () => process.platform !== "linux" || existsSync(FONTS),
  },
  programNeed("xvfb-run", "xvfb"),
  programNeed("xauth", "xauth"),
  programNeed("openssl", "openssl"),
  programNeed("cc", "build-essential"),
  programNeed("git", "git"),
];

const isRoot = () => process.getuid?.() === 0;

/** @param {Need[]} needs */
const unmet = (needs) => needs.filter((need) => !need.isMet());

/** @param {Need[]} needs */
function requireAll(needs) {
  const lines = unmet(needs).map(({ name }) => `  ${name}`);
  if (lines.length > 0) fail(["Install these, and run npm test again:", ...lines].join("\n"));
}

/** @param {string} what */
function announceInstall(what) {
  if (isRoot()) console.error(`Installing ${what}.`);
  else if (findProgram(["sudo"])) console.error(`Using sudo to install ${what}.`);
  else fail(`There is no sudo here. As root, install ${what}. Then run npm test again.`);
}

/** @param {Need[]} needs */
function installWithApt(needs) {
  const packages = unmet(needs).map(({ apt }) => apt);
  if (packages.length === 0) return;
  announceInstall(`the system packages ${packages.join(" ")}`);
  for (const args of [["update"], ["install", "-y", ...packages]]) {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", ...args];
    if (isRoot()) run("env", command);
    else run("sudo", ["env", ...command]);
  }
}

/**
 * Puts its maker's build of a browser or driver on the path, downloading it first if need be.
 * @param {string} program
 * @param {string} version
 */
function useDownload(program, version) {
  const folder = join(cache, `${program}-${version}`);
  const find = () =>
    (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [])
      .map((path) => join(folder, path))
      .find((path) => basename(path) === program && statSync(path).isFile());
  if (!find()) {
    console.error(`Downloading ${program} ${version}, once.`);
    run("npx", ["--yes", BROWSER_FETCHER, "install", `${program}@${version}`, "--path", folder]);
  }
  addToPath(dirname(find() ?? fail(`The download left no ${program} in ${folder}.`)));
}

/** Ubuntu has Chromium only as a snap, so Google's Chrome takes its place. */
function useChrome() {
  if (!locate.chromium()) {
    installNodeModules();
    announceInstall("Google's package of Chrome");
    run("npx", ["--no", "playwright-core", "install", "chrome"]);
  }
  if (locate.chromedriver()) return;
  const build = output(pathOf("chromium"), ["--version"])?.match(/\d+\.\d+\.\d+/)?.[0];
  useDownload("chromedriver", build ?? fail(`${pathOf("chromium")} does not give its version.`));
}

/** Puts Firefox and geckodriver on the path: the system's, conda-forge's, or else Mozilla's. */
export function useFirefox() {
  if (locate.firefox() && locate.geckodriver()) return;
  if (useConda("firefox", "bin/geckodriver", ["firefox", "geckodriver"])) return;
  if (!locate.firefox()) useDownload("firefox", "stable");
  if (locate.geckodriver()) return;
  setUp();
  useCrate("geckodriver", "geckodriver", GECKODRIVER);
}

/**
 * Installs what is missing on Debian and Ubuntu. Elsewhere it stops, and names it.
 * @param {string} osRelease the file that names the distribution
 */
export function setUpTests(osRelease = "/etc/os-release") {
  const about = existsSync(osRelease) ? readFileSync(osRelease, "utf8") : "";
  const distribution = about.match(/^ID="?(\w+)/m)?.[1];
  if (distribution === "debian") installWithApt([...CHROMIUM_NEEDS, ...OTHER_NEEDS]);
  if (distribution === "ubuntu") {
    installWithApt(OTHER_NEEDS);
    useChrome();
  }
  requireAll([...CHROMIUM_NEEDS, ...OTHER_NEEDS]);
  useFirefox();
}
