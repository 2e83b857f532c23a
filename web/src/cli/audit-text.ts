/** An audit's report as lines for a terminal. */
import type { AuditReport, GameInfo } from "../generated.js";
import { auditProse, isSummarised } from "../messages/describe-audit.js";
import type { Messages } from "../messages/index.js";
import { grouped } from "../text.js";

const SHOWN = 50;

export function auditLines(t: Messages, report: AuditReport, games: GameInfo[]): string[] {
  const prose = auditProse(t, report, games);
  const { a } = prose;
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
  const single = report.findings.filter((finding) => !isSummarised(finding));
  const findings = single
    .slice(0, SHOWN)
    .flatMap((finding) => [
      `${prose.verdictName(finding.verdict)} · ${prose.findingTitle(finding)}`,
      ...prose.finding(finding).map((line) => `  ${line}`),
    ]);
  const luck = report.luck.map(
    (group) => prose.luck.title(group) + t.form.colon + prose.luck.text(group),
  );
  return [
    prose.headline,
    ...prose.warnings,
    ...prose.counts.map(({ name, count }) => `  ${name}${t.form.colon}${grouped(count)}`),
    ...prose.notes,
    ...section(a.findings, [
      ...report.causes.map(prose.cause),
      ...findings,
      ...(single.length > SHOWN ? [a.andMore(grouped(single.length - SHOWN))] : []),
    ]),
    ...section(a.owedTitle, prose.owed),
    ...section(a.pairs, [...prose.pairs.remarks(SHOWN), ...prose.pairs.spans(SHOWN)]),
    ...section(a.luck.title, [...luck, ...prose.luck.notes]),
    ...section(a.rules, prose.rules),
    ...section(a.files, prose.input.lines),
  ];
}
