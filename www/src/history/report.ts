/** An audit's report on the page: the summary first, then the findings. */
import { html, nothing, type TemplateResult } from "lit-html";
import { LUCK_VIEW_BOX, luckChart } from "../../../web/src/documents/luck-chart.js";
import { checkbox, inputValue } from "../../../web/src/element/field.js";
import { SIGNS, TONES } from "../../../web/src/element/verdict.js";
import type {
  AuditReport,
  Check,
  Finding,
  LuckGroup,
  RowVerdict,
} from "../../../web/src/generated.js";
import {
  type AuditProse,
  auditProse,
  hasFailures,
  hasUnreadFiles,
} from "../../../web/src/messages/describe-audit.js";
import { grouped } from "../../../web/src/text.js";
import { chip, controls } from "../../../web/src/views/parts.js";
import { lines, type Page } from "../tool.js";

const PAGE_SIZE = 30;

const toneOf = (verdict: RowVerdict): Check =>
  verdict === "unreadable" ? "inconclusive" : TONES[verdict];

function overallTone(report: AuditReport): Check {
  const { summary } = report;
  if (hasFailures(report)) return "fail";
  return summary.verified === summary.total && !hasUnreadFiles(report) ? "pass" : "inconclusive";
}

function panel(title: string, content: unknown): unknown {
  return content === nothing ? nothing : html`<div class="panel"><h3>${title}</h3>${content}</div>`;
}

function luck(prose: AuditProse, group: LuckGroup): TemplateResult {
  const chart = luckChart(group.points);
  const { profit, average } = prose.a.luck;
  return html`<h4>${prose.luckTitle(group)}</h4>
    <p>${prose.luck(group)}</p>
    <svg class="chart" viewBox=${LUCK_VIEW_BOX} aria-hidden="true">
      <path class="axis" d=${chart.zero} /><path class="expected" d=${group.expected ? chart.expected : ""} /><path class="line" d=${chart.profit} />
      <text y="10">${chart.high}</text><text y="127">${chart.low}</text><text x="360" y="127" text-anchor="end">— ${profit} ┄ ${average}</text>
    </svg>`;
}

export class ReportView {
  readonly report: AuditReport;
  #page: Page;
  #filter: { verdict?: RowVerdict; search: string; listsCauses: boolean; shown: number } = {
    search: "",
    listsCauses: false,
    shown: PAGE_SIZE,
  };

  constructor(page: Page, report: AuditReport) {
    [this.#page, this.report] = [page, report];
  }

  #findings(prose: AuditProse): unknown {
    const { p, openBet, redraw } = this.#page;
    const { findings, causes } = this.report;
    const { verdict, search, listsCauses, shown } = this.#filter;
    if (findings.length + causes.length === 0) return nothing;
    const refine = (
      changes: Partial<{
        verdict: RowVerdict;
        search: string;
        listsCauses: boolean;
        shown: number;
      }>,
    ) => {
      this.#filter = { ...this.#filter, shown: PAGE_SIZE, ...changes };
      redraw();
    };
    const isWanted = (finding: Finding) =>
      (verdict ?? finding.verdict) === finding.verdict &&
      (search
        ? prose.findingTitle(finding).toLowerCase().includes(search.toLowerCase())
        : listsCauses || finding.cause === null);
    const wanted = findings.filter(isWanted);
    const item = (finding: Finding) => html`<li class=${toneOf(finding.verdict)}>
      <p><b>${prose.verdictName(finding.verdict)}</b> · ${prose.findingTitle(finding)}</p>
      ${prose.finding(finding).map((line) => html`<p>${line}</p>`)}
      ${finding.inputs.game ? chip(p.open, () => openBet(finding.inputs)) : nothing}
    </li>`;
    const present = prose.counts.filter((each) => each.count > 0 && each.verdict !== "verified");
    const chips = [{ verdict: undefined, name: p.history.all }, ...present].map((each) =>
      chip(each.name, () => refine({ verdict: each.verdict }), each.verdict === verdict),
    );
    return html`
      ${lines(causes.slice(0, shown).map(prose.cause))}
      ${causes.length > 0 ? checkbox("causes", p.history.showRows, listsCauses, (listsCauses) => refine({ listsCauses })) : nothing}
      ${controls(prose.a.findings, chips)}
      <div class="field"><label for="search">${p.history.search}</label><input id="search" type="search" .value=${search} @input=${(event: Event) => refine({ search: inputValue(event) })} /></div>
      <ol class="findings">${wanted.slice(0, shown).map(item)}</ol>
      ${Math.max(wanted.length, causes.length) > shown ? html`<button type="button" @click=${() => refine({ shown: 2 * shown })}>${p.history.more}</button>` : nothing}`;
  }

  /** `actions` go under the summary, and `pairActions` under the seed pairs. */
  view(actions: unknown, pairActions: unknown): TemplateResult {
    const { t, games } = this.#page;
    const { report } = this;
    const prose = auditProse(t, report, games);
    const { a } = prose;
    const tone = overallTone(report);
    const pairs = prose.pairs(PAGE_SIZE);
    return html`
      <div class="verdict summary ${tone}">
        <h2><span class="sign" aria-hidden="true">${SIGNS[tone]}</span>${prose.headline}</h2>
        <dl class="counts">${prose.counts.map(({ verdict, name, count }) => html`<div class=${count > 0 ? toneOf(verdict) : "unchecked"} data-count=${verdict}><dt>${name}</dt><dd>${grouped(count)}</dd></div>`)}</dl>
        ${prose.notes.map((note) => html`<p class="note">${note}</p>`)}
        ${actions}
      </div>
      ${panel(a.findings, this.#findings(prose))}
      ${panel(a.pairs, pairs.length > 0 ? [lines(pairs), pairActions] : nothing)}
      ${panel(a.luck.title, report.luck.length > 0 ? [report.luck.map((group) => luck(prose, group)), prose.luckNotes.map((note) => html`<p class="note">${note}</p>`)] : nothing)}
      ${panel(a.rules, lines(prose.rules))}
      ${panel(a.files, lines(report.files.flatMap(prose.file)))}`;
  }
}
