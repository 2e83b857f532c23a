/** What an audit comes to: one sentence and one next step, and then a line for each other thing. */
import type { AuditReport, Check, Finding, Missing, RowVerdict } from "../generated.js";
import { money, present, reveal } from "../text.js";
import { ANSWER } from "./answer.js";
import { gameName } from "./describe.js";
import { columnLabel } from "./describe-input.js";
import type { Messages } from "./index.js";

/** What the next step needs of the user, so that a page can put it there. */
export type Wanted = "case" | "seeds" | "columns" | "anchor";

interface Point {
  tone: Check;
  clause: string;
  next?: string;
  wants?: Wanted;
}

export interface AuditAnswer {
  tone: Check;
  headline: string;
  next?: string;
  wants?: Wanted;
  /** The other points, worst first. */
  lines: string[];
}

const NAMED_GAMES = 8;

/** A report that an earlier release saved counts only rows. */
function betCounts({ bets, summary, counts }: AuditReport): AuditReport["bets"] {
  const unknown = { verifiedPayouts: summary.verified, agreeingResults: 0, needs: [] };
  const payoutAsShown = counts.payoutAsShown ?? { pass: 0, fail: 0, inconclusive: 0, unchecked: 0 };
  return bets ?? { ...unknown, verdicts: summary, payoutAsShown };
}

/** Whether a row differs from what it should be, and no slip explains that. */
export function isDisputed({ verdict, difference, explained }: Finding): boolean {
  return (
    !explained && verdict !== "unreadable" && (verdict !== "incomplete" || difference !== null)
  );
}

function troubles(t: Messages, report: AuditReport): (Point | 0 | false)[] {
  const { found, next, concerns } = ANSWER[t.language];
  const { summary, counts, supplied, findings } = report;
  const { verdicts, payoutAsShown: asShown } = betCounts(report);
  const slips = findings.filter(
    (row) => row.explained && !row.isCopy && row.verdict !== "incomplete",
  );
  // A copy may differ where its first row agreed, and must not be lost for that.
  const unexplained = (name: keyof typeof summary, verdict: RowVerdict) =>
    report.explained
      ? 0
      : (verdicts[name] || summary[name]) - slips.filter((row) => row.verdict === verdict).length;
  const point = (
    count: number,
    name: keyof typeof found,
    tone: Check,
    next?: string,
    wants?: Wanted,
  ) => count > 0 && { tone, clause: found[name](count), next, wants };
  const demand = report.owed?.some(({ inDoubt }) => !inDoubt) ? next.pay : next.explain;
  const lacksSeeds = report.unrevealed.length + summary.commitmentFailed > 0;
  const inDoubt = unexplained("inconclusive", "inconclusive") + asShown.inconclusive;
  return [
    point(
      unexplained("commitmentFailed", "commitment_failed"),
      "commitmentFailed",
      "fail",
      next.compareSeed,
      "case",
    ),
    point(unexplained("mismatch", "mismatch"), "mismatch", "fail", demand, "case"),
    point(counts.repeats, "repeats", "fail", demand, "case"),
    point(
      asShown.fail || counts.payoutAsShown?.fail,
      "paidWrongly",
      "inconclusive",
      demand,
      "case",
    ),
    ...[...new Set(report.concerns?.map(({ code }) => code))].map(
      (code): Point => ({
        tone: "inconclusive",
        clause: concerns[code],
        next: next.askForBets,
        wants: "case",
      }),
    ),
    point(inDoubt, "inconclusive", "inconclusive", next.ask, "case"),
    point(slips.length, "slips", "inconclusive", next.correct),
    lacksSeeds &&
      point(
        supplied?.unmatchedSeeds.length,
        "unmatchedSeeds",
        "inconclusive",
        next.swapped,
        "seeds",
      ),
    point(verdicts.unreadable, "unreadable", "inconclusive", next.mend),
    point(
      report.files.filter(({ problem }) => problem).length,
      "unreadFiles",
      "inconclusive",
      next.mend,
    ),
  ];
}

/** What holds, with the step that would let more be checked. */
function goodNews(t: Messages, report: AuditReport, isTroubled: boolean): (Point | 0 | false)[] {
  const { found, next, waiting } = ANSWER[t.language];
  const {
    verdicts,
    payoutAsShown: asShown,
    needs,
    agreeingResults,
    verifiedPayouts,
  } = betCounts(report);
  const { verified, incomplete } = verdicts;
  const seeds = new Set(report.unrevealed.map(({ pair }) => pair.serverSeedHash)).size;
  const leftOver = report.files.flatMap((file) => file.leftOver ?? []).map(({ column }) => column);
  const columns = [...new Set([...(report.luckNeeds ?? []), ...leftOver])].map((name) =>
    columnLabel(t, name),
  );
  const stepFor = (lack: Missing): Pick<Point, "next" | "wants"> => {
    if (lack === "server_seed")
      return { next: next.reveal(seeds, asShown.pass > 0), wants: "seeds" };
    if (lack === "game_hash") return { next: next.laterHash, wants: "anchor" };
    if (["play", "amount", "paid"].includes(lack) && columns.length > 0)
      return { next: next.columns(columns), wants: "columns" };
    return {
      next: t.verdicts.missing[lack],
      wants: lack.includes("anchor") ? "anchor" : undefined,
    };
  };
  const waits = [...needs]
    .sort((a, b) => b.bets - a.bets)
    .map(({ missing, bets }) => ({
      clause: waiting(bets, t.verdicts.lacks[missing]),
      ...stepFor(missing),
      // The line on their payouts has the same count, and asks for the seed.
      isSaid: missing === "server_seed" && bets === asShown.pass && !isTroubled,
    }));
  const [step] = waits;
  const isAll = (count: number) => !isTroubled && count === incomplete;
  const agreeing = isAll(agreeingResults)
    ? found.allResults(verified + agreeingResults)
    : found.results(agreeingResults);
  const paid = (isAll(asShown.pass) ? found.allPayouts : found.payouts)(asShown.pass);
  const isWhole = !isTroubled && incomplete + (report.counts.skipped ?? 0) === 0;
  const unchecked = (point: Omit<Point, "tone">): Point => ({ tone: "unchecked", ...point });
  const ofVerified = (): Point => {
    if (!isWhole) return unchecked({ ...step, clause: found.verified(verified) });
    if (leftOver.length > 0)
      return {
        tone: report.tone,
        clause: found.allResults(verified),
        next: next.columns(columns),
        wants: "columns",
      };
    const isPaid = verifiedPayouts > 0;
    return {
      tone: report.tone,
      clause: (isPaid ? found.allVerified : found.allResults)(verified),
      next: isPaid ? undefined : next.addSums,
    };
  };
  return [
    asShown.pass && unchecked({ ...stepFor("server_seed"), clause: paid }),
    agreeingResults && isAll(agreeingResults) && unchecked({ ...step, clause: agreeing }),
    verified && !(agreeingResults && isAll(agreeingResults)) && ofVerified(),
    agreeingResults && !isAll(agreeingResults) && unchecked({ ...step, clause: agreeing }),
    ...waits.filter(({ isSaid }) => !isSaid).map(unchecked),
  ];
}

function remarks(t: Messages, { counts, skipped = [] }: AuditReport): (Point | 0)[] {
  const { found } = ANSWER[t.language];
  const names = skipped.slice(0, NAMED_GAMES).map(({ game }) => reveal(gameName(game)));
  const games = present([...names, skipped.length > NAMED_GAMES && "…"]).join(t.form.comma);
  const clauses = present([
    counts.leftOutOfCase && found.leftOutOfCase(counts.leftOutOfCase),
    counts.skipped && found.skipped(counts.skipped) + t.form.colon + games,
    counts.duplicates && found.copies(counts.duplicates),
    counts.overridden && found.overridden(counts.overridden),
  ]);
  return clauses.map((clause) => ({ tone: "unchecked", clause }));
}

export function answerOf(t: Messages, report: AuditReport): AuditAnswer {
  const words = ANSWER[t.language];
  const isPoint = (point: Point | 0 | false): point is Point => Boolean(point);
  const bad = troubles(t, report).filter(isPoint);
  const all = [...bad, ...goodNews(t, report, bad.length > 0), ...remarks(t, report)];
  const [
    first = {
      tone: "unchecked",
      clause: words.waiting(report.summary.incomplete, t.verdicts.lacks.server_seed),
    },
    ...rest
  ] = all.filter(isPoint);
  const sums = (isInDoubt: boolean) =>
    (report.owed ?? []).flatMap(({ sum, currency, inDoubt }) =>
      inDoubt === isInDoubt ? money(sum, currency) : [],
    );
  const [sure, doubtful] = [sums(false), sums(true)];
  const owed =
    sure.length > 0 ? words.owed(sure) : doubtful.length > 0 ? words.perhapsOwed(doubtful) : "";
  return {
    tone: first.tone,
    headline: words.sentence(first.clause + (first.wants === "case" ? owed : "")),
    next: first.next,
    wants: first.wants,
    lines: rest.map(({ clause }) => words.sentence(clause)),
  };
}
