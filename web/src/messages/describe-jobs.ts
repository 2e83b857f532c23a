/** Scans, walks and fits as sentences, for the page and the command line. */
import type { Bin, FitReport, ScanReport, WalkReport } from "../generated.js";
import { grouped, percent } from "../text.js";
import { describeHint, describeWalk } from "./describe.js";
import { type Messages, word } from "./index.js";
import { JOBS } from "./jobs.js";

const UNUSUAL = 0.01;
const WEAK_FIT = 0.05;

function expectedOf({ expected }: ScanReport): string {
  if (expected < 0.01) return "0";
  return grouped(expected < 100 ? Number(expected.toPrecision(2)) : Math.round(expected));
}

function describeOdds(t: Messages, bets: string, chance: number): string {
  const odds = JOBS[t.language].runOdds;
  if (chance >= 0.95) return odds.common(bets);
  if (chance >= 0.55) return odds.likely(bets, Math.round(10 * chance));
  if (chance < 1e-6) return odds.rare(bets);
  return odds.oneIn(bets, grouped(Number(Math.round(1 / chance).toPrecision(2))));
}

/** A scan whose matches are the bets that win: how many do, and the longest run that do not. */
export function describeLuck(t: Messages, report: ScanReport): string[] {
  const j = JOBS[t.language];
  const { count, matched, longestDrought: run, droughtChance } = report;
  const wins = j.wins(grouped(matched), grouped(count), expectedOf(report));
  if (!run || droughtChance === null) return [wins];
  const losses = j.losingRun(
    grouped(run.length),
    String(run.from),
    String(run.from + run.length - 1),
  );
  return [wins, `${losses} ${describeOdds(t, grouped(count), droughtChance)}`];
}

export function describeScan(t: Messages, report: ScanReport, listsFirst = true): string[] {
  const j = JOBS[t.language];
  const { count, matched, matches, longestRun: run, longestDrought: drought, assumption } = report;
  return [
    j.matched(grouped(matched), grouped(count), expectedOf(report)) +
      (listsFirst && matches.length < matched ? ` ${j.listed(grouped(matches.length))}` : ""),
    run ? j.run(grouped(run.length), String(run.from)) : "",
    drought ? j.drought(grouped(drought.length), String(drought.from)) : "",
    assumption ? `${t.verdicts.assumed} ${t.verdicts.assumptions[assumption]}` : "",
  ].filter(Boolean);
}

export function describeGoodness(t: Messages, { goodness }: ScanReport): string {
  const j = JOBS[t.language];
  if (!goodness) return j.tooFew;
  return (goodness.pValue < UNUSUAL ? j.unusual : j.ordinary)(percent(goodness.pValue));
}

/** The statistic behind `describeGoodness`. */
export function describeTest(t: Messages, { goodness }: ScanReport): string {
  if (!goodness) return "";
  const { pValue, chiSquared, degreesOfFreedom } = goodness;
  return JOBS[t.language].test(pValue.toPrecision(2), chiSquared.toFixed(1), degreesOfFreedom);
}

export function binName(t: Messages, { measure }: ScanReport, { from, to }: Bin): string {
  if (measure === "winner") return word(t, ["player", "banker", "tie"][Number(from)] ?? "");
  return from === to ? from : `${from}–${to}`;
}

/** A hash of the user's own shows that a round was fixed only if it is the casino's. */
export function describeLink(
  t: Messages,
  walk: WalkReport,
  isOwnAnchor = walk.stoppedAt === "anchor",
): { title: string; text: string } {
  const j = JOBS[t.language];
  if (!walk.hint)
    return {
      title: isOwnAnchor ? j.linkedToAnchor : j.linked,
      text: walk.chain + t.form.colon + describeWalk(t, walk),
    };
  return { title: j.notLinked, text: describeHint(t, walk.hint) };
}

export function describeFit(t: Messages, { fits, tried }: FitReport): string[] {
  const j = JOBS[t.language];
  const lines = fits.map(({ formula, edge, chance }) =>
    j.fits(word(t, formula), edge, percent(Math.max(chance, Number.MIN_VALUE))),
  );
  const isWeak = fits.length > 1 || fits.some(({ chance }) => chance > WEAK_FIT);
  return fits.length === 0 ? [j.noFit(tried)] : [...lines, ...(isWeak ? [j.fitIsWeak] : [])];
}
