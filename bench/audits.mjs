// Audits of 300,000 bets with payouts, beside a bare script, in Node and in Chromium.
import { build } from "esbuild";
import { root } from "../scripts/lib/run.mjs";
import { archiveRecords, byPair, DICE_HEADER, diceRows, seedOf } from "./dice-history.mjs";
import { printHead, printRow } from "./table.mjs";

/** @typedef {typeof import("./browser/audit-race.js")} Race */

const BETS = 300_000;
const BETS_IN_DAY = 5_000;

function table() {
  const rows = byPair(BETS, (first, count) => diceRows(first, count, { hasPayouts: true }));
  return { files: [DICE_HEADER.withPayouts + rows.flat().join("")], seeds: undefined };
}

/** Stake gives a file for each day. */
function archive() {
  const records = byPair(BETS, archiveRecords).flat();
  const day = (/** @type {number} */ index) =>
    `[${records.slice(index * BETS_IN_DAY, (index + 1) * BETS_IN_DAY)}]`;
  const files = Array.from({ length: BETS / BETS_IN_DAY }, (_, index) => day(index));
  return { files, seeds: byPair(BETS, seedOf) };
}

const HISTORIES = [
  { name: "Dice rows with payouts", make: table, goal: 2.5 },
  { name: "Stake's archive", make: archive, goal: 1.5 },
];

/**
 * Runs in the browser.
 * @param {{ bets: number, count: number, seeds: string[] | undefined }} history
 */
async function raceInBrowser({ bets, count, seeds }) {
  const files = [];
  for (let index = 0; index < count; index++)
    files.push(new Uint8Array(await (await fetch(`/file/${index}`)).arrayBuffer()));
  /** @type {Race} */
  const { raceAudit } = Reflect.get(globalThis, "race");
  return raceAudit(await Reflect.get(globalThis, "ShuffleVerifier").load(), { bets, files, seeds });
}

/** @param {import("playwright-core").Page} page has the classic script loaded */
export async function benchAudits(page) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["bench/browser/audit-race.ts"],
    bundle: true,
    write: false,
    globalName: "race",
  });
  const script = outputFiles[0]?.text ?? "";
  await page.addScriptTag({ content: script });
  /** @type {Race} */
  const { raceAudit } = new Function(`${script}; return race`)();
  const verifier = await (await import(new URL("../dist/index.js", import.meta.url).href)).load();

  printHead(["300,000 bets", "In", "Ours", "Bare script", "Ratio", "Goal", "With no worker"]);
  for (const { name, make, goal } of HISTORIES) {
    const { files: texts, seeds } = make();
    const files = texts.map((text) => Buffer.from(text));
    await page.route("**/file/*", (route) =>
      route.fulfill({ body: files[Number(route.request().url().split("/").at(-1))] }),
    );
    const runs = {
      Node: await raceAudit(verifier, { bets: BETS, files, seeds }),
      Chromium: await page.evaluate(raceInBrowser, { bets: BETS, count: files.length, seeds }),
    };
    for (const [host, { ours, alone, script }] of Object.entries(runs)) {
      const times = [ours, script].map((ms) => `${(ms / 1000).toFixed(2)} s`);
      const [ratio, ratioAlone] = [ours, alone].map((ms) => `${(script / ms).toFixed(1)}×`);
      printRow([name, host, ...times, ratio ?? "", `${goal}×`, ratioAlone ?? ""]);
    }
  }
}
