// What the command spends on workbooks and lists of files that are made to get round its limits.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { DICE_HEADER, diceRows } from "./dice-history.mjs";
import { printHead, printRow } from "./table.mjs";

const { zip, workbookParts, sheetRows, stylesOf, relation } = await import(
  new URL("../test/zip.mjs", import.meta.url).href
);
const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const ROUNDS = 3;
const MAX_MEGABYTES = 512;
const MAX_SECONDS = 120;
const RELATIONS = "xl/_rels/workbook.xml.rels";

/** @param {number} rows */
const history = (rows) => DICE_HEADER.plain + diceRows(1, rows, {}).join("");
const ONE_BET = sheetRows(history(1));
const LONG_STRING = { strings: `<si><t>${"a".repeat(1_000_000)}</t></si>` };
const STRING_CELL = '<x:c t="s"><x:v>0</x:v></x:c>';

/** @type {(count: number, make: (index: number) => string) => string} */
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");

/** @type {(rows: string, lists?: object) => Buffer} */
const workbook = (rows, lists) => zip(workbookParts(ONE_BET + rows, lists));

/**
 * A workbook that lists this many sheets, and has a relation and a part for some of them.
 * @param {{ sheets?: number, relations: number, parts: number, sheet?: string }} counts
 */
function listing({ sheets = 0, relations, parts, sheet = "<worksheet/>" }) {
  const all = workbookParts(ONE_BET);
  const listed = many(sheets, (at) => `<sheet name="${at}" r:id="${at % relations}"/>`);
  const related = many(relations, (at) => relation(at, "worksheet", `${at % parts}.xml`));
  all["xl/workbook.xml"] = all["xl/workbook.xml"].replace("</", `${listed}</`);
  all[RELATIONS] = all[RELATIONS].replace("</", `${related}</`);
  for (let at = 0; at < parts; at++) all[`xl/${at}.xml`] = sheet;
  return zip(all);
}

/** @type {(count: number, codeLength: number) => Buffer} */
function styled(count, codeLength) {
  const codes = Array.from({ length: count }, () => `0${"[".repeat(codeLength - 1)}`);
  const cell = (/** @type {number} */ style) => `<x:c s="${style}"><x:v>1</x:v></x:c>`;
  const rows = many(count, (style) => `<x:row>${cell(style)}</x:row>`);
  return workbook(rows, { styles: stylesOf(...codes) });
}

const LAST_ROW = '<worksheet><row r="1048576"><c><v>1</v></c></row></worksheet>';

/** @type {[name: string, count: number, make: (count: number) => Buffer | string[]][]} */
const INPUTS = [
  ["Good Dice rows in a workbook", 10_000, (n) => zip(workbookParts(sheetRows(history(n))))],
  [
    "Rows that repeat a 1 MB string",
    3_000,
    (n) => workbook(`<x:row>${STRING_CELL}</x:row>`.repeat(n), LONG_STRING),
  ],
  [
    "Cells of one row that repeat it",
    3_000,
    (n) => workbook(`<x:row>${STRING_CELL.repeat(n)}</x:row>`, LONG_STRING),
  ],
  ["Empty shared strings", 500_000, (n) => workbook("", { strings: "<si/>".repeat(n) })],
  ["Relations, beside 5,000 parts", 40_000, (n) => listing({ relations: n, parts: 5_000 })],
  ["Sheets that name one part", 9_000, (n) => listing({ sheets: n, relations: n, parts: 1 })],
  [
    "Sheets with a cell in row 1,048,576",
    100,
    (n) => listing({ sheets: n, relations: n, parts: n, sheet: LAST_ROW }),
  ],
  [
    "Rows with a cell in column 500",
    20_000,
    (n) => workbook('<x:row><x:c r="SF1"><x:v>1</x:v></x:c></x:row>'.repeat(n)),
  ],
  [
    "Letters in a cell's reference",
    100_000,
    (n) => workbook(`<x:row><x:c r="${"A".repeat(n)}!"/></x:row>`),
  ],
  ["Tags of 1 MB", 10, (n) => workbook(`<x:row${" ".repeat(1_000_000)}/>`.repeat(n))],
  ["Characters in a format", 100_000, (n) => styled(1, n)],
  ["Styles, each with a format of 255 characters", 6_000, (n) => styled(n, 255)],
  [
    "File arguments, a bet in each",
    4_000,
    (n) => diceRows(1, n, {}).map((row) => DICE_HEADER.plain + row),
  ],
];

/**
 * The most memory that a process has had so far, by Linux's own record.
 * @param {number | undefined} pid
 */
function peakMegabytes(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Math.round((Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0) * 1024) / 1e6);
}

/** @type {(cwd: string, names: string[]) => Promise<{ seconds: number, peak: number, end: string }>} */
async function runCommand(cwd, names) {
  const start = performance.now();
  const options = {
    cwd,
    timeout: MAX_SECONDS * 1000,
    killSignal: /** @type {const} */ ("SIGKILL"),
  };
  const child = spawn(process.execPath, [CLI, "audit", "--json", "--lang=en", ...names], options);
  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, peakMegabytes(child.pid));
    if (peak > MAX_MEGABYTES) child.kill("SIGKILL");
  }, 5);
  const exit = once(child, "exit").finally(() => clearInterval(watch));
  const [report, , [, signal]] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
  const isRead = report && !JSON.parse(report).files[0].problem;
  const end = signal ? " (stopped at a cap)" : isRead ? "" : " (refused)";
  return { seconds: (performance.now() - start) / 1000, peak, end };
}

/**
 * The quickest of a few runs, and the most memory that one took.
 * @param {Buffer | string[]} input one file, or the text of many
 */
async function measure(input) {
  const folder = mkdtempSync(join(tmpdir(), "shuffle-verifier-bench-"));
  try {
    const files = [input].flat();
    for (const [name, data] of files.entries()) writeFileSync(join(folder, String(name)), data);
    const runs = [];
    while (runs.length < ROUNDS) runs.push(await runCommand(folder, Object.keys(files)));
    const seconds = Math.min(...runs.map((run) => run.seconds)).toFixed(2);
    const ends = new Set(runs.map(({ end }) => end));
    return `${seconds} s, ${Math.max(...runs.map(({ peak }) => peak))} MB${[...ends].join("")}`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function benchContainers() {
  printHead(["Input", "How many", "Time, peak memory", "At ten times as many"]);
  for (const [name, count, make] of INPUTS)
    printRow([name, count, await measure(make(count)), await measure(make(10 * count))]);
}
