/** An audit as a printable report. The same audit always gives the same bytes. */
import { entries } from "../form.js";
import type { AuditReport, Finding, GameInfo, LuckGroup } from "../generated.js";
import { auditProse } from "../messages/describe-audit.js";
import type { Messages } from "../messages/index.js";
import { grouped, reveal } from "../text.js";
import { LUCK_VIEW_BOX, luckChart } from "./luck-chart.js";
import { list, markup, type Printable, table } from "./markup.js";

export function auditDocument(t: Messages, report: AuditReport, games: GameInfo[]): Printable {
  const prose = auditProse(t, report, games);
  const { a } = prose;
  const section = (title: string, items: Parameters<typeof list>[0]) =>
    items.length > 0 && markup`<h2>${title}</h2>${list(items)}\n`;
  const finding = (row: Finding) => {
    const inputs = entries(row.inputs).map(([key, text]) => `${key}=${reveal(text)}`);
    const lines = row.cause === null ? prose.finding(row) : [];
    const title = markup`<b>${prose.verdictName(row.verdict)}</b> · ${prose.findingTitle(row)}`;
    const details = lines.map((line) => markup`<br>${line}`);
    return markup`${title}${details}<br><code>${inputs.join("; ")}</code>\n`;
  };
  const luck = (group: LuckGroup) => {
    const chart = luckChart(group.points);
    return markup`<b>${prose.luckTitle(group)}</b> ${prose.luck(group)}<br>
<svg viewBox="${LUCK_VIEW_BOX}" width="300" font-size="10" aria-hidden="true">
  <g fill="none">
    <path d="${chart.zero}" stroke="#bbb"/>
    <path d="${chart.expected}" stroke="#555" stroke-dasharray="4 3"/>
    <path d="${chart.profit}" stroke="#3451d1" stroke-width="1.5"/>
  </g>
  <text y="10">${chart.high}</text>
  <text y="127">${chart.low}</text>
  <text x="360" y="127" text-anchor="end">— ${a.luck.profit} ┄ ${a.luck.average}</text>
</svg>`;
  };
  const counts = prose.counts.map(({ name, count }) => [name, grouped(count)] as const);
  const luckItems = report.luck.length > 0 ? [...report.luck.map(luck), ...prose.luckNotes] : [];
  const body = markup`<h1>${a.title}</h1>
<p class="${report.explained && "slip"}"><b>${prose.headline}</b></p>
${table([[a.rows, grouped(report.summary.total)], ...counts])}
${prose.notes.map((note) => markup`<p>${note}</p>`)}
${section(a.files, report.files.flatMap(prose.file))}
${section(a.rules, prose.rules)}
${section(a.pairs, prose.pairs(Number.POSITIVE_INFINITY))}
${section(a.findings, [...report.causes.map(prose.cause), ...report.findings.map(finding)])}
${section(a.luck.title, luckItems)}
<footer>${t.working.madeBy(report.version)} ${t.verdicts.limits}</footer>`;
  return { t, title: a.title, body };
}

export function auditJson(report: AuditReport): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}
