// Audits large histories on the built page, from a file on disk.
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../scripts/lib/browsers.mjs";
import { crash } from "./bad-input.mjs";
import { byPair, DICE_HEADER, diceRows, shuffleRecords } from "./dice-history.mjs";
import { printHead, printRow } from "./table.mjs";

const ROUNDS = 3;
const BETS_IN_REPLY = 100;

/** @type {(kind: Parameters<typeof diceRows>[2]) => (rows: number) => string[]} */
const table = (kind) => (rows) => [
  kind.hasPayouts ? DICE_HEADER.withPayouts : DICE_HEADER.plain,
  ...byPair(rows, (first, count) => diceRows(first, count, kind).join("")),
];

/** @param {number} rows */
async function zipped(rows) {
  // A fresh clone has this package only once the build has run.
  const { BlobReader, Uint8ArrayWriter, ZipWriter } = await import("@zip.js/zip.js");
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await zip.add("bets.csv", new BlobReader(new Blob(table({ hasPayouts: true })(rows))));
  return [await zip.close()];
}

/** @param {number} rows */
function networkLog(rows) {
  const entry = (/** @type {string[]} */ bets) =>
    JSON.stringify({ response: { content: { text: `{"data":{"bets":[${bets}]}}` } } });
  const entries = byPair(rows, (first, count) => {
    const bets = shuffleRecords(first, count);
    const replies = Array.from({ length: count / BETS_IN_REPLY }, (_, index) =>
      entry(bets.slice(index * BETS_IN_REPLY, (index + 1) * BETS_IN_REPLY)),
    );
    return `${replies},`;
  });
  return ['{"log":{"version":"1.2","entries":[', ...entries, "{}]}}"];
}

/** @param {number} rows */
const fileForEachPair = (rows) =>
  byPair(
    rows,
    (first, count) =>
      DICE_HEADER.withPayouts + diceRows(first, count, { hasPayouts: true }).join(""),
  );

/**
 * `make` gives the pieces of one file, or else a file each.
 * @type {{ name: string, verdict: string, areFiles?: boolean, make: (rows: number) => string[] | Promise<Uint8Array[]> }[]}
 */
const KINDS = [
  { name: "with payouts", verdict: "verified", make: table({ hasPayouts: true }) },
  { name: "all mismatches", verdict: "mismatch", make: table({ isTampered: true }) },
  { name: "in a zip file", verdict: "verified", make: zipped },
  { name: "in a network log", verdict: "verified", make: networkLog },
  { name: "in a file for each pair", verdict: "verified", areFiles: true, make: fileForEachPair },
  { name: "of Crash, with hashes", verdict: "incomplete", make: (rows) => [crash(() => 0)(rows)] },
];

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
 * @param {string[]} paths
 * @param {string} expected the verdict that every row must get
 * @param {number} rows
 */
async function auditOnPage(pageUrl, paths, expected, rows) {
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
          const summary = Reflect.get(
            Object(document.querySelector("shuffle-audit")),
            "report",
          )?.summary;
          if (summary) resolve({ ms: now - start, stall, summary });
          else setTimeout(tick, 10);
        };
        const begin = () => {
          start = last = performance.now();
          tick();
        };
        addEventListener("input", begin, { capture: true, once: true });
      }),
  );
  await page.locator("#files").setInputFiles(paths);
  const { ms, stall, summary } =
    /** @type {{ ms: number, stall: number, summary: Record<string, number> }} */ (await measuring);
  if (summary[expected] !== rows)
    throw new Error(`${summary[expected]} of ${rows} rows were ${expected}`);
  const peak = await peakMemory(browser);
  await browser.close();
  return { ms, stall, peak, added: peak - idle };
}

/**
 * Times are the quickest of any round, and pauses and memory the worst.
 * @param {string} pageUrl
 */
export async function benchHistory(pageUrl) {
  const folder = mkdtempSync(join(tmpdir(), "shuffle-verifier-bench-"));

  printHead(["History", "Time", "Longest pause", "Peak memory (added)"]);
  try {
    for (const { name, verdict, areFiles, make } of KINDS) {
      for (const rows of [100_000, 1_000_000]) {
        for (const [index, piece] of (await make(rows)).entries())
          appendFileSync(join(folder, `history ${areFiles ? index : ""}`.trim()), piece);
        const paths = readdirSync(folder).map((file) => join(folder, file));
        /** @type {Awaited<ReturnType<typeof auditOnPage>>[]} */
        const runs = [];
        while (runs.length < ROUNDS) runs.push(await auditOnPage(pageUrl, paths, verdict, rows));
        const worst = (/** @type {keyof typeof runs[0]} */ figure) =>
          Math.round(Math.max(...runs.map((run) => run[figure])));
        printRow([
          `${rows.toLocaleString("en")} rows, ${name}`,
          `${(Math.min(...runs.map(({ ms }) => ms)) / 1000).toFixed(2)} s`,
          `${worst("stall")} ms`,
          `${worst("peak")} MB (${worst("added")})`,
        ]);
        for (const path of paths) rmSync(path);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
