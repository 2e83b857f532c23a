/** An audit as sentences, for the page, the command line and `describe`. */
import type { AuditReport, Remark } from "../generated.js";
import { grouped, money, present } from "../text.js";
import { AUDIT } from "./audit.js";
import { describeHint, gameName } from "./describe.js";
import { answerOf } from "./describe-answer.js";
import { entriesOf } from "./describe-findings.js";
import { inputProse } from "./describe-input.js";
import { luckProse } from "./describe-luck.js";
import { atMost, pairLines, placeName, wantedSeeds } from "./describe-pairs.js";
import { type Messages, messagesOn } from "./index.js";

const SHOWN_SEEDS = 5;
const SHOWN_ENTRIES = 20;
const SHOWN_PAIRS = 50;

/** The sums owed, where the headline's one figure is not all that there is to say. */
export function owedLines(t: Messages, { owed = [] }: AuditReport): string[] {
  const a = AUDIT[t.language];
  const isPlain = owed.every(
    ({ inDoubt, ifStopped }) => inDoubt === owed[0]?.inDoubt && !ifStopped,
  );
  return (isPlain ? [] : owed).map(({ currency, inDoubt, bets, sum, ifStopped }) => {
    const total = (inDoubt ? a.owedInDoubt : a.owedSure)(money(sum, currency), grouped(bets));
    return present([total, ifStopped && a.ifStopped(grouped(ifStopped))]).join(" ");
  });
}

export function ruleLines(t: Messages, { assumptions = [] }: AuditReport): string[] {
  const a = AUDIT[t.language];
  return assumptions.map(({ game, assumption, agreed, differed }) => {
    const rule = messagesOn(game, t.language).verdicts.assumptions[assumption];
    const tally = [
      agreed && a.agreeing(grouped(agreed)),
      differed && a.differing(grouped(differed)),
    ];
    return gameName(game) + t.form.colon + present([rule, ...tally]).join(" ");
  });
}

/** What stands under the next step: the seeds that it names, and whatever else must not be missed. */
export function answerParts(t: Messages, report: AuditReport) {
  const a = AUDIT[t.language];
  const answer = answerOf(t, report);
  const input = report.supplied && inputProse(t, report);
  const remark = ({ hint, first, game, rows }: Remark) =>
    a.remark(grouped(rows), placeName(t, first)) + describeHint(messagesOn(game, t.language), hint);
  return {
    ...answer,
    seeds: answer.wants === "seeds" ? atMost(t, SHOWN_SEEDS, wantedSeeds(t, report)) : [],
    lines: [...owedLines(t, report), ...answer.lines, ...(report.remarks ?? []).map(remark)],
    warnings: input?.warnings ?? [],
    applied: input?.applied ?? [],
  };
}

/** What a reader opens on request, by its title. */
export function detailSections(
  t: Messages,
  report: AuditReport,
): [title: string, lines: string[]][] {
  const a = AUDIT[t.language];
  const sections: [string, string[]][] = [
    [
      a.pairs,
      [...atMost(t, SHOWN_PAIRS, wantedSeeds(t, report)), ...pairLines(t, report, SHOWN_PAIRS)],
    ],
    [a.rules, ruleLines(t, report)],
    [a.files, [...inputProse(t, report).files, a.ownRecord]],
  ];
  return sections.filter(([, lines]) => lines.length > 0);
}

/** An empty line parts the sections, and a line that belongs to the one above it is indented. */
export function auditSentences(t: Messages, report: AuditReport, hasDetails = false) {
  const a = AUDIT[t.language];
  const { headline, next, seeds, lines, warnings, applied } = answerParts(t, report);
  const indented = (lines: string[]) => lines.map((line) => `  ${line}`);
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ["", title, ...indented(lines)] : [];
  const entries = entriesOf(t, report);
  const shown = hasDetails ? entries : entries.slice(0, SHOWN_ENTRIES);
  const findings = present([
    ...shown.flatMap((entry) => [entry.title, ...indented(entry.lines())]),
    entries.length > shown.length && a.andMore(grouped(entries.length - shown.length)),
  ]);
  const luck = luckProse(t, report, "you");
  const luckLines = luck.currencies.flatMap(({ text, games }) => [
    text,
    ...(hasDetails ? indented(games.map((game) => game.text)) : []),
  ]);
  const details = hasDetails
    ? detailSections(t, report)
    : [[a.rules, ruleLines(t, report)] as const];
  return {
    headline,
    lines: [
      ...present([next, ...indented(seeds), ...warnings, ...applied, ...lines]),
      ...section(a.findings, findings),
      ...section(luck.words.title, [...luckLines, ...(hasDetails ? luck.notes : [])]),
      ...details.flatMap(([title, lines]) => section(title, lines)),
    ],
  };
}
