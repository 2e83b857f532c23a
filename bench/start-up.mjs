// The time from navigation to a link's result, beside that to an empty page's first frame.
import { printHead, printRow } from "./table.mjs";

const LINK = "#game=dice&serverSeed=def&clientSeed=abc&nonce=1&claimed=43.05";
const EMPTY_PAGE = new URL("empty.html", import.meta.url).href;
const ROUNDS = 21;

/**
 * Each visit has a new profile, so nothing is cached.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {string} event the one after which the next frame counts
 */
async function timeVisit(browser, url, event) {
  const page = await browser.newPage();
  await page.addInitScript((event) => {
    const shown = new Promise((resolve) =>
      addEventListener(event, () =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
      ),
    );
    Object.assign(globalThis, { shown });
  }, event);
  // Lets the new renderer finish starting, which is no part of a navigation.
  await page.waitForTimeout(500);
  await page.goto(url);
  const ms = Number(await page.evaluate("shown"));
  await page.close();
  return ms;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} pageUrl
 */
export async function benchStartUp(browser, pageUrl) {
  /** @type {[number[], number[]]} */
  const [ours, empty] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await timeVisit(browser, pageUrl + LINK, "report"));
    empty.push(await timeVisit(browser, EMPTY_PAGE, "load"));
  }
  printHead(["From navigation to", "Quickest", "Median", "Slowest"]);
  for (const [name, times] of Object.entries({ "A link's result": ours, "An empty page": empty })) {
    times.sort((a, b) => a - b);
    const cells = [0, ROUNDS >> 1, ROUNDS - 1].map((rank) => `${times[rank]?.toFixed(0)} ms`);
    printRow([name, ...cells]);
  }
}
