// The page on a slow phone, and what the package's entries weigh.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../scripts/lib/run.mjs";
import { printHead, printRow } from "./table.mjs";

const LINK = "#game=dice&serverSeed=def&clientSeed=abc&nonce=1&claimed=43.05";
/** The size of release 0.2's page, none of which showed until all had arrived. */
const BASELINE_BYTES = 791_000;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};
const SLOWDOWN = 4;
const ROUNDS = 5;

/** @param {string | Buffer} data */
const gzipped = (data) => gzipSync(data, { level: 9 });

/** Runs in the page. */
function noteVerdict() {
  const verdict = new Promise((resolve) =>
    addEventListener("report", () =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    ),
  );
  Object.assign(globalThis, { verdict });
}

/**
 * The milliseconds that these expressions give, on a first visit.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {string[]} expressions
 */
async function visit(browser, url, ...expressions) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(noteVerdict);
  await page.goto(url);
  const times = await Promise.all(expressions.map((expression) => page.evaluate(expression)));
  await page.close();
  return times.map(Number);
}

/** @param {import("playwright-core").Browser} browser */
export async function benchSlowPhone(browser) {
  const page = gzipped(readFileSync(join(root, "www/dist/index.html")));
  const server = createServer(({ url }, response) => {
    const isPage = url === "/";
    response.writeHead(200, {
      "content-type": "text/html",
      ...(isPage && { "content-encoding": "gzip" }),
    });
    response.end(isPage ? page : Buffer.alloc(url === "/baseline" ? BASELINE_BYTES : 0, " "));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const address = `http://127.0.0.1:${Reflect.get(Object(server.address()), "port")}/`;
  const downloaded = 'performance.getEntriesByType("navigation")[0].responseEnd';
  const painted = 'performance.getEntriesByName("first-contentful-paint")[0].startTime';
  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push([
      ...(await visit(browser, `${address}baseline`, downloaded)),
      ...(await visit(browser, address + LINK, painted, "verdict", downloaded)),
    ]);
  server.close();
  const works = [
    ["791 kB downloaded"],
    ["First words", "0.2"],
    ["A link's verdict", "0.8"],
    ["The whole page downloaded"],
  ];
  printHead(["On a slow phone", "Time", "Share of the first", "Goal"]);
  const quickest = works.map((_, index) => Math.min(...rounds.map((times) => times[index] ?? 0)));
  for (const [index, [name = "", goal = ""]] of works.entries()) {
    const [ms = 0, baseline = 1] = [quickest[index], quickest[0]];
    printRow([name, `${(ms / 1000).toFixed(2)} s`, (ms / baseline).toFixed(2), goal]);
  }
}

/** Each entry as a site's bundler would ship it: minified, without the part that it loads later. */
export async function benchWeight() {
  const { build } = await import("esbuild");
  const kB = (/** @type {string | Buffer} */ data) =>
    `${Math.round(gzipped(data).length / 1000)} kB`;
  printHead(["Gzipped", "Size", "Goal"]);
  for (const [name = "", entry, goal = ""] of [
    ["The element, before its first verdict", "element", "500 kB"],
    ["The library, before its first job", "index"],
    ["What a first job loads", "whole"],
    ["`results`", "results", "100 kB"],
  ]) {
    const { outputFiles } = await build({
      entryPoints: [join(root, `dist/${entry}.js`)],
      external: ["./whole.js"],
      ...{ format: "esm", charset: "utf8", bundle: true, minify: true, write: false },
    });
    printRow([name, kB(outputFiles[0]?.text ?? ""), goal]);
  }
  printRow(["The whole page", kB(readFileSync(join(root, "www/dist/index.html"))), "1,300 kB"]);
}
