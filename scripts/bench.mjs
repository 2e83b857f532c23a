// Our speed beside the peers', in one run. `npm run bench -- WORD` runs only what matches.
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { benchBadInput } from "../bench/bad-input.mjs";
import { benchContainers } from "../bench/containers.mjs";
import { benchHistory } from "../bench/history.mjs";
import { benchLastRelease } from "../bench/last-release.mjs";
import { benchNative } from "../bench/native.mjs";
import { benchPaste } from "../bench/paste.mjs";
import { benchSlowPhone, benchWeight } from "../bench/slow-phone.mjs";
import { benchStartUp } from "../bench/start-up.mjs";
import { printHead, printRow } from "../bench/table.mjs";
import { launchChromium } from "./lib/browsers.mjs";
import { build } from "./lib/build.mjs";
import { root } from "./lib/run.mjs";

/** @typedef {import("../bench/browser/main.js").Bench} Bench */

const filter = process.argv[2] ?? "";
const isWanted = (/** @type {string} */ name) => new RegExp(filter, "i").test(name);
await build();
const esbuild = await import("esbuild");
const { outputFiles } = await esbuild.build({
  absWorkingDir: root,
  entryPoints: ["bench/browser/main.ts"],
  bundle: true,
  write: false,
  external: ["crypto"],
});
const pageUrl = pathToFileURL(join(root, "www/dist/index.html")).href;

const browser = await launchChromium();
console.log(`\nChromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
if (isWanted("weight")) await benchWeight();
if (isWanted("slow-phone")) await benchSlowPhone(browser);
if (isWanted("start-up")) await benchStartUp(browser, pageUrl);

// WebCrypto needs a secure context, such as localhost. The route below stands in for a server.
const page = await browser.newPage();
await page.route("**/*", (route) =>
  route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
);
await page.goto("http://localhost/");
await page.addScriptTag({ path: join(root, "dist/shuffle-verifier.global.js") });
await page.addScriptTag({ content: outputFiles[0]?.text ?? "" });

// It imports esbuild, which a fresh clone has only once the build has run.
if (isWanted("bare-script")) await (await import("../bench/audits.mjs")).benchAudits(page);

const rows = /** @type {Awaited<ReturnType<Bench["race"]>>} */ (
  await page.evaluate(`bench.race(${JSON.stringify(filter)})`)
);
const names = rows[0]?.times.map(({ name }) => name) ?? [];
if (rows.length > 0) printHead(["Work (ns each)", ...names, "Medians", "Quickest rounds", "Goal"]);
for (const { name, target, times } of rows) {
  const lead = (/** @type {"ns" | "leastNs"} */ figure) => {
    const [ours = 0, ...theirs] = times.map((time) => time[figure]);
    return `${(Math.min(...theirs) / ours).toFixed(1)}×`;
  };
  const cells = times.map(({ ns }) => Math.round(ns));
  printRow([name, ...cells, lead("ns"), lead("leastNs"), `${target}×`]);
}
if (isWanted("cancel")) {
  const delays = /** @type {Awaited<ReturnType<Bench["cancels"]>>} */ (
    await page.evaluate("bench.cancels()")
  );
  printHead(["Slowest cancel", "On workers", "In slices"]);
  for (const { name, onWorkers, inSlices } of delays)
    printRow([name, `${onWorkers.toFixed(0)} ms`, `${inSlices.toFixed(0)} ms`]);
}
if (isWanted("paste")) await benchPaste(page);
if (isWanted("history")) await benchHistory(pageUrl);
await browser.close();
if (isWanted("bad-input")) benchBadInput();
if (isWanted("containers")) await benchContainers();
if (isWanted("last-release")) benchLastRelease();
if (isWanted("native")) benchNative();
