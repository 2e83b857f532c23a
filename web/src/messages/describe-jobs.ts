/** Scans, walks and fits as sentences, for the page and the command line. */
import type { Bin, FitReport, ScanReport, WalkReport } from "../generated.js";
import { grouped, percent } from "../text.js";
import { describeHint, describeWalk } from "./describe.js";
import { type Messages, word } from "./index.js";
import { JOBS } from "./jobs.js";

const UNUSUAL = 0.01;
const WEAK_FIT = 0.05;

export function describeScan(t: Messages, report: ScanReport): string[] {
  const j = JOBS[t.language];
  const { count, matched, matches, longestRun: run, longestDrought: drought, assumption } = report;
  const expected = grouped(
    report.expected < 100 ? Number(report.expected.toPrecision(2)) : Math.round(report.expected),
  );
  return [
    j.matched(grouped(matched), grouped(count), expected) +
      (matches.length < matched ? ` ${j.listed(grouped(matches.length))}` : ""),
    run ? j.run(grouped(run.length), String(run.from)) : "",
    drought ? j.drought(grouped(drought.length), String(drought.from)) : "",
    assumption ? `${t.verdicts.assumed} ${t.verdicts.assumptions[assumption]}` : "",
  ].filter(Boolean);
}

export function describeGoodness(t: Messages, { goodness }: ScanReport): string {
  const j = JOBS[t.language];
  if (!goodness) return j.tooFew;
  const { pValue, chiSquared, degreesOfFreedom } = goodness;
  const sentence = (pValue < UNUSUAL ? j.unusual : j.ordinary)(percent(pValue));
  return `${sentence} ${j.test(pValue.toPrecision(2), chiSquared.toFixed(1), degreesOfFreedom)}`;
}

export function binName(t: Messages, { measure }: ScanReport, { from, to }: Bin): string {
  if (measure === "winner") return word(t, ["player", "banker", "tie"][Number(from)] ?? "");
  return from === to ? from : `${from}–${to}`;
}

export function describeLink(t: Messages, walk: WalkReport): { title: string; text: string } {
  const j = JOBS[t.language];
  if (!walk.hint)
    return { title: j.linked, text: walk.chain + t.form.colon + describeWalk(t, walk) };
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
