/** An audit as a case for a casino's support or its licensor. The same audit gives the same text. */
import { CASE_TAG } from "../audit/packed-case.js";
import type { AuditReport, Finding, Form } from "../generated.js";
import { Markup } from "../markup.js";
import { AUDIT } from "../messages/audit.js";
import { CASE } from "../messages/case.js";
import { gameName } from "../messages/describe.js";
import { answerOf, isDisputed } from "../messages/describe-answer.js";
import { owedLines, ruleLines } from "../messages/describe-audit.js";
import {
  causeText,
  patternEntries,
  verdictName,
  withoutCopies,
} from "../messages/describe-findings.js";
import { inputProse } from "../messages/describe-input.js";
import { luckProse } from "../messages/describe-luck.js";
import { atMost, wantedSeeds } from "../messages/describe-pairs.js";
import type { Messages } from "../messages/index.js";
import { grouped, present, reveal, timestamp, timeText } from "../text.js";
import type { Verifier } from "../types.js";
import { disputedBet } from "./case-bet.js";
import { luckChart } from "./luck-chart.js";
import { list, markup, type Printable } from "./markup.js";

const BETS_IN_FULL = 20;
const LINES_IN_LIST = 10;
/** As in the core's `case/writer.rs`. */
const MAX_CARRIED_ROWS = 100_000;

export interface CaseParts {
  verifier: Verifier;
  /** Gives a bet's link, or just its fragment where the page has no public address. */
  linkTo(bet: Form): string;
  /** The bets that it carries. A printed page has none. */
  packed?: string;
  date?: Date;
}

/** How many there are of each verdict and game. */
function kindsOf(t: Messages, findings: Finding[]): string[] {
  const counts = new Map<string, number>();
  for (const finding of findings) {
    const kind = `${verdictName(t, finding)} · ${gameName(finding.game ?? "")}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return [...counts].map(([kind, count]) => kind + t.form.colon + grouped(count));
}

export function caseDocument(
  t: Messages,
  report: AuditReport,
  { verifier, linkTo, packed, date }: CaseParts,
): Printable {
  const [a, c] = [AUDIT[t.language], CASE[t.language]];
  const [answer, input, luck] = [
    answerOf(t, report),
    inputProse(t, report),
    luckProse(t, report, "player"),
  ];
  const some = (lines: string[]) => atMost(t, LINES_IN_LIST, lines);
  const section = (title: string, items: Parameters<typeof list>[0]) =>
    items.length > 0 && markup`<h2>${title}</h2>${list(items)}\n`;
  const disputed = withoutCopies(report.findings).filter(isDisputed);
  const further = disputed.slice(BETS_IN_FULL);
  const { mismatch, commitmentFailed, inconclusive } = report.summary;
  const bets = markup`<h2>${c.disputed}</h2>
${disputed.slice(0, BETS_IN_FULL).map((finding) => disputedBet(t, finding, verifier, linkTo))}
${further.length > 0 && markup`<h3>${c.further(further.length)}</h3>${list(kindsOf(t, further))}`}
${report.findings.length < mismatch + commitmentFailed + inconclusive && markup`<p>${c.unlisted}</p>`}`;
  const patterns = [
    ...patternEntries(t, report).flatMap((entry) => entry.lines()),
    ...report.causes.map((cause) => causeText(t, cause)),
  ];
  // Luck proves nothing, and would only distract from a dispute.
  const currencies = answer.wants === "case" ? [] : luck.currencies.slice(0, LINES_IN_LIST);
  const charts = currencies.map(
    ({ text, total }) => markup`${text}<br>${luckChart(total, luck.words)}`,
  );
  const note = report.supplied.note?.split(/\r?\n/).map((line) => markup`${reveal(line)}<br>`);
  const rows = report.files.reduce((sum, file) => sum + file.rows, 0);
  const redo = present([
    packed ? c.redoText(report.version) : c.redoPrinted,
    rows > MAX_CARRIED_ROWS && c.large,
    report.supplied.anchors.some(({ trusted }) => trusted) && c.trust,
  ]);
  const saved = date && t.working.savedOn(timeText(timestamp(date)));
  const body = markup`<div class="case"><p class="source">${c.title}</p>
<h1>${answer.headline}</h1>
${answer.next && markup`<p><b>${answer.next}</b></p>`}
${list([...owedLines(t, report), ...answer.lines, ...input.warnings])}
${note && markup`<h2>${c.note}</h2><blockquote>${note}</blockquote>`}
${disputed.length > 0 && bets}
${section(c.patterns, some(patterns))}
${section(c.wanted, some(wantedSeeds(t, report)))}
${section(luck.words.titleInCase, charts)}
<h2>${c.method}</h2><p>${c.methodText}</p>
${section(c.assumed, [a.ownRecord, ...input.applied, ...ruleLines(t, report)])}
${section(a.files, some(input.files))}
<h2>${c.redo}</h2><p>${redo.join(" ")}</p>
<footer>${saved} ${t.working.madeBy(report.version)} ${t.verdicts.limits}</footer></div>
${packed && markup`${new Markup(CASE_TAG)}${packed}</div>`}`;
  return { t, title: c.title, body };
}
