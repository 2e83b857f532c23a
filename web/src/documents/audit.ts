/** An audit as a printable report. Without a date, the same audit always gives the same bytes. */
import type { AuditReport, Finding, Form, GameInfo, LuckGroup, PairReport } from "../generated.js";
import { label } from "../messages/describe.js";
import { auditProse } from "../messages/describe-audit.js";
import type { Messages } from "../messages/index.js";
import { grouped, reveal, timestamp, timeText } from "../text.js";
import { luckChart } from "./luck-chart.js";
import { list, markup, type Printable, table } from "./markup.js";
import { repeatCommand } from "./repeat-command.js";

/** `linkTo` gives a bet's link, or just its fragment where the page has no public address. */
export function auditDocument(
  t: Messages,
  report: AuditReport,
  games: GameInfo[],
  linkTo: (bet: Form) => string,
  date?: Date,
): Printable {
  const prose = auditProse(t, report, games);
  const { a } = prose;
  const section = (title: string, items: Parameters<typeof list>[0]) =>
    items.length > 0 && markup`<h2>${title}</h2>${list(items)}\n`;
  // The link is written out, so that it survives printing.
  const link = (address: string) =>
    /^https?:/.test(address)
      ? markup`<a href="${address}">${address}</a>`
      : address.replace(/^[^#]*/, "");
  const finding = (row: Finding) => {
    const lines = row.cause === null ? prose.finding(row) : [];
    const title = markup`<b>${prose.verdictName(row.verdict)}</b> · ${prose.findingTitle(row)}`;
    const address = row.inputs.game && markup`<br><code>${link(linkTo(row.inputs))}</code>`;
    return markup`${title}${lines.map((line) => markup`<br>${line}`)}${address}\n`;
  };
  const code = (text: string) => markup`<code>${reveal(text)}</code>`;
  const pair = (each: PairReport) =>
    markup`${prose.pairs.span(each)}${table([
      [label(t, "serverSeed"), each.serverSeed === null ? a.hidden : code(each.serverSeed)],
      [label(t, "serverSeedHash"), code(each.pair.serverSeedHash)],
      [label(t, "clientSeed"), code(each.pair.clientSeed)],
    ])}\n`;
  const luck = (group: LuckGroup) =>
    markup`<b>${prose.luck.title(group)}</b> ${prose.luck.text(group)}<br>
${luckChart(group, a.luck)}`;
  const counts = prose.counts.map(({ name, count }) => [name, grouped(count)] as const);
  const note = report.supplied.note?.split(/\r?\n/).map((line) => markup`${reveal(line)}<br>`);
  const saved = date && t.working.savedOn(timeText(timestamp(date)));
  const body = markup`<h1>${a.title}</h1>
<p class="${report.explained && "slip"}"><b>${prose.headline}</b></p>
${prose.warnings.map((warning) => markup`<p><b>⚠ ${warning}</b></p>`)}
${table([[a.rows, grouped(report.summary.total)], ...counts])}
${prose.notes.map((note) => markup`<p>${note}</p>`)}
${note && markup`<h2>${a.note}</h2><blockquote>${note}</blockquote>`}
${section(a.owedTitle, prose.owed)}
${section(a.findings, [...report.causes.map(prose.cause), ...report.findings.map(finding)])}
${section(a.luck.title, [...report.luck.map(luck), ...prose.luck.notes])}
${section(a.pairs, [...prose.pairs.remarks(Number.POSITIVE_INFINITY), ...report.pairs.map(pair)])}
${section(a.rules, prose.rules)}
${section(a.files, prose.input.lines)}
<h2>${a.redo}</h2>
<p>${a.redoHow}</p>
<p><code class="command">${repeatCommand(report)}</code></p>
${report.findings.length > 0 && markup`<p>${a.redoOne}</p>`}
<footer>${saved} ${t.working.madeBy(report.version)} ${t.verdicts.limits}</footer>`;
  return { t, title: a.title, body };
}

export function auditJson(report: AuditReport): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}
