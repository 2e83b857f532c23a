// Audits large Dice histories on the built page, from a file on disk.
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../scripts/lib/browsers.mjs";
import { DICE_HEADER, diceRows } from "./dice-history.mjs";
import { printHead, printRow } from "./table.mjs";

const BETS_ON_PAIR = 50_000;
const ROUNDS = 5;

/** @typedef {{ name: string, verdict: string, hasPayouts?: boolean }} Kind */
/** @type {Kind[]} */
const KINDS = [
  { name: "verified", verdict: "verified" },
  { name: "all mismatches", verdict: "mismatch" },
  { name: "with payouts", verdict: "verified", hasPayouts: true },
];

/**
 * @param {string} path
 * @param {number} rows
 * @param {Kind} kind
 */
function writeHistory(path, rows, { verdict, hasPayouts }) {
  const kind = { hasPayouts, isTampered: verdict !== "verified" };
  appendFileSync(path, hasPayouts ? DICE_HEADER.withPayouts : DICE_HEADER.plain);
  for (let first = 0; first < rows; first += BETS_ON_PAIR)
    appendFileSync(path, diceRows(first, BETS_ON_PAIR, kind).join(""));
}

/**
 * The peak resident memory of the largest renderer, in MB. Linux only.
 * @param {import("playwright-core").Browser} browser
 */
async function peakMemory(browser) {
  if (process.platform !== "linux") return Number.NaN;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) =>
      Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]),
    );
  return Math.max(...peaks) / 1000;
}

/**
 * @param {string} pageUrl
 * @param {string} path
 * @param {string} expected the selector of the count that must hold every row
 * @param {number} rows
 */
async function auditOnPage(pageUrl, path, expected, rows) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(pageUrl);
  await page.getByRole("button", { name: "History" }).click();
  const idle = await peakMemory(browser);
  const measuring = page.evaluate(
    () =>
      new Promise((resolve) => {
        let [start, last, stall] = [0, 0, 0];
        const tick = () => {
          const now = performance.now();
          [stall, last] = [Math.max(stall, now - last), now];
          if (document.querySelector(".counts")) resolve({ ms: now - start, stall });
          else setTimeout(tick, 10);
        };
        const begin = () => {
          start = last = performance.now();
          tick();
        };
        addEventListener("change", begin, { capture: true, once: true });
      }),
  );
  await page.locator("#files").setInputFiles(path);
  const { ms, stall } = /** @type {{ ms: number, stall: number }} */ (await measuring);
  const counted = await page.locator(`[data-count=${expected}] dd`).textContent();
  if (counted !== rows.toLocaleString("en"))
    throw new Error(`${counted} of ${rows} rows were ${expected}`);
  const peak = await peakMemory(browser);
  await browser.close();
  return { ms, stall, peak, added: peak - idle };
}

/**
 * Times are medians, and pauses and memory the worst of any round.
 * @param {string} name
 * @param {Record<"noble" | "ms" | "stall" | "peak" | "added", number>[]} runs
 */
function tableRow(name, runs) {
  const ranked = (/** @type {keyof typeof runs[0]} */ figure, /** @type {number} */ rank) =>
    runs
      .map((run) => run[figure])
      .sort((a, b) => a - b)
      .at(rank) ?? Number.NaN;
  const ratio = (/** @type {number} */ rank) =>
    (ranked("ms", rank) / ranked("noble", rank)).toFixed(1);
  const [seconds, middle] = [ranked("ms", ROUNDS >> 1) / 1000, ratio(ROUNDS >> 1)];
  const [stall, peak, added] = [ranked("stall", -1), ranked("peak", -1), ranked("added", -1)].map(
    Math.round,
  );
  const memory = `${peak} MB (${added})`;
  return [name, `${seconds.toFixed(2)} s`, `${middle}×`, `${ratio(0)}×`, `${stall} ms`, memory];
}

/**
 * @param {string} pageUrl
 * @param {(count: number) => Promise<number>} nobleHmacs
 */
export async function benchHistory(pageUrl, nobleHmacs) {
  const folder = mkdtempSync(join(tmpdir(), "shuffle-verifier-bench-"));
  printHead([
    "Dice history",
    "Time",
    "Medians",
    "Quickest rounds",
    "Longest pause",
    "Peak memory (added)",
  ]);
  try {
    for (const kind of KINDS) {
      for (const rows of [100_000, 1_000_000]) {
        const path = join(folder, "history.csv");
        writeHistory(path, rows, kind);
        const runs = [];
        for (let round = 0; round < ROUNDS; round++)
          runs.push({
            noble: await nobleHmacs(rows),
            ...(await auditOnPage(pageUrl, path, kind.verdict, rows)),
          });
        printRow(tableRow(`${rows.toLocaleString("en")} rows, ${kind.name}`, runs));
        rmSync(path);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
