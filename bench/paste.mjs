// How long read() holds the thread when a paste is large and is no dialog.
import { createHash } from "node:crypto";
import { printHead, printRow } from "./table.mjs";

const ROUNDS = 5;
/** The most that read() takes, and a tenth of it. Anything longer is refused. */
const SIZES = [2 ** 20 / 10, 2 ** 20, 10 * 2 ** 20];

/** @param {number} index */
const hash = (index) => createHash("sha256").update(`${index}`).digest("hex");

/**
 * Each kind of paste: its start, and the pieces that follow until it is long enough.
 * @type {Record<string, [start: string, piece: (index: number) => string]>}
 */
const PASTES = {
  "Short lines": ["", (index) => `line ${index}\n`],
  "One letter to a line": ["", () => "x\n"],
  "A column of results": ["", (index) => `${((index * 7919) % 10_001) / 100}\n`],
  Prose: ["", () => "The house keeps its edge, and no future bet can be predicted.\n"],
  "Chinese prose": ["", (index) => `第 ${index} 局的結果已經公開，莊家仍然有優勢。\n`],
  "A table": ["", (index) => `${index}\tDice\t0.001 BTC\t1.98x\n`],
  Hashes: ["", (index) => `${hash(index)}\n`],
  "Labels with values": ["", (index) => `Nonce: ${index}\n`],
  "Labels alone": ["", () => "Nonce\nServer seed\nNext client seed\nAmount\n"],
  "Long lists as results": ["", () => `Result: ${"heads tails ".repeat(500)}\n`],
  "One line of words": ["", () => "word "],
  "One line of labels": ["", (index) => `Nonce: ${index}, `],
  "One line of commas": ["", () => "a-b,"],
  "One word": ["", () => "x".repeat(64)],
  "A link": ["#game=dice", (index) => `&field${index}=1`],
  "Unclosed JSON": ["{", (index) => `"field${index}": 1.50,`],
};

/**
 * @param {(typeof PASTES)[string]} paste
 * @param {number} bytes
 */
function textOf([start, piece], bytes) {
  const pieces = [start];
  for (let left = bytes - start.length; ; ) {
    const next = piece(pieces.length);
    left -= Buffer.byteLength(next);
    if (left < 0) return pieces.join("");
    pieces.push(next);
  }
}

/**
 * Runs in the browser. Gives the milliseconds of the quickest round, and the error's code if any.
 * @param {[text: string, rounds: number]} given
 */
async function timeRead([text, rounds]) {
  /** @type {import("../web/src/types.js").Verifier} */
  const verifier = await Reflect.get(globalThis, "ShuffleVerifier").load();
  let [ms, code] = [Number.POSITIVE_INFINITY, ""];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    try {
      verifier.read(text);
    } catch (error) {
      code = /** @type {{ code: string }} */ (error).code;
    }
    ms = Math.min(ms, performance.now() - start);
  }
  return { ms, code };
}

/** @param {import("playwright-core").Page} page has the classic script loaded */
export async function benchPaste(page) {
  printHead(["Paste", "0.1 MiB", "1 MiB", "10 MiB"]);
  for (const [name, paste] of Object.entries(PASTES)) {
    const cells = [];
    for (const bytes of SIZES) {
      /** @type {[string, number]} */
      const given = [textOf(paste, bytes), ROUNDS];
      const { ms, code } = await page.evaluate(timeRead, given);
      cells.push(`${ms.toFixed(0)} ms${code ? ` (${code})` : ""}`);
    }
    printRow([name, ...cells]);
  }
}
