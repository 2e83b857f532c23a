/** An audit's report on the page: the summary first, then the findings. */
import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { luckChart } from "../../../web/src/documents/luck-chart.js";
import { checkbox, inputValue } from "../../../web/src/element/field.js";
import { SIGNS } from "../../../web/src/element/verdict.js";
import type { AuditReport, Finding, LuckGroup, RowVerdict } from "../../../web/src/generated.js";
import {
  type AuditProse,
  auditProse,
  isSummarised,
} from "../../../web/src/messages/describe-audit.js";
import { grouped } from "../../../web/src/text.js";
import { button, chip, controls, note } from "../../../web/src/views/parts.js";
import { lines, type Page } from "../tool.js";
import { HISTORY } from "./messages.js";

const PAGE_SIZE = 30;

/** Which findings are listed. */
interface FindingFilter {
  verdict?: RowVerdict;
  search: string;
  /** Whether to list the rows that a common cause already explains. */
  listsCauses: boolean;
  shown: number;
}

function panel(title: string, content: unknown): unknown {
  return content === nothing ? nothing : html`<div class="panel"><h3>${title}</h3>${content}</div>`;
}

function luck(prose: AuditProse, group: LuckGroup): TemplateResult {
  return html`<h4>${prose.luck.title(group)}</h4>
    <p>${prose.luck.text(group)}</p>
    ${unsafeHTML(luckChart(group, prose.a.luck).text)}`;
}

export class ReportView {
  readonly report: AuditReport;
  #page: Page;
  #filter: FindingFilter = { search: "", listsCauses: false, shown: PAGE_SIZE };

  constructor(page: Page, report: AuditReport) {
    [this.#page, this.report] = [page, report];
  }

  #findings(prose: AuditProse): unknown {
    const { t, p, openBet, redraw } = this.#page;
    const h = HISTORY[t.language];
    const { findings, causes } = this.report;
    const { verdict, search, listsCauses, shown } = this.#filter;
    if (findings.length + causes.length === 0) return nothing;
    const refine = (changes: Partial<FindingFilter>) => {
      this.#filter = { ...this.#filter, shown: PAGE_SIZE, ...changes };
      redraw();
    };
    const isWanted = (finding: Finding) =>
      (verdict ?? finding.verdict) === finding.verdict &&
      (search
        ? prose.findingTitle(finding).toLowerCase().includes(search.toLowerCase())
        : listsCauses || !isSummarised(finding));
    const wanted = findings.filter(isWanted);
    const item = (finding: Finding) => html`<li class=${finding.tone}>
      <p><b>${prose.verdictName(finding.verdict)}</b> · ${prose.findingTitle(finding)}</p>
      ${prose.finding(finding).map((line) => html`<p>${line}</p>`)}
      ${finding.inputs.game ? chip(p.open, () => openBet(finding.inputs)) : nothing}
    </li>`;
    const present = prose.counts.filter((each) => each.count > 0 && each.verdict !== "verified");
    const chips = [{ verdict: undefined, name: h.all }, ...present].map((each) =>
      chip(each.name, () => refine({ verdict: each.verdict }), each.verdict === verdict),
    );
    const causesBox = checkbox("causes", h.showRows, listsCauses, (listsCauses) =>
      refine({ listsCauses }),
    );
    const onSearch = (event: Event) => refine({ search: inputValue(event) });
    const hasMore = Math.max(wanted.length, causes.length) > shown;
    return html`
      ${lines(causes.slice(0, shown).map(prose.cause))}
      ${findings.some(isSummarised) ? causesBox : nothing}
      ${controls(prose.a.findings, chips)}
      <div class="field">
        <label for="search">${h.search}</label>
        <input id="search" type="search" .value=${search} @input=${onSearch} />
      </div>
      <ol class="findings">${wanted.slice(0, shown).map(item)}</ol>
      ${hasMore ? button(h.more, () => refine({ shown: 2 * shown })) : nothing}`;
  }

  /** `actions` go under the summary, and `pairActions` under the seed pairs. */
  view(actions: unknown, pairActions: unknown): TemplateResult {
    const { t, games } = this.#page;
    const { report } = this;
    const prose = auditProse(t, report, games);
    const { a } = prose;
    const { tone } = report;
    // A count has the colour of the rows that it counts. Verified rows are not listed.
    const toneOf = (verdict: RowVerdict) => {
      const rows = report.findings.filter((finding) => finding.verdict === verdict);
      const row = rows.find(({ explained }) => !explained) ?? rows[0];
      return row?.tone ?? (verdict === "verified" ? "pass" : "unchecked");
    };
    const pairs = [...prose.pairs.remarks(PAGE_SIZE), ...prose.pairs.spans(PAGE_SIZE)];
    const counts = prose.counts.map(
      ({ verdict, name, count }) =>
        html`<div class=${count > 0 ? toneOf(verdict) : "unchecked"} data-count=${verdict}>
          <dt>${name}</dt>
          <dd>${grouped(count)}</dd>
        </div>`,
    );
    const luckParts = [
      ...report.luck.map((group) => luck(prose, group)),
      ...prose.luck.notes.map(note),
    ];
    return html`
      <div class="verdict summary ${tone}">
        <h2><span class="sign" aria-hidden="true">${SIGNS[tone]}</span>${prose.headline}</h2>
        ${prose.warnings.map((warning) => html`<p class="caution"><b>⚠ ${warning}</b></p>`)}
        <dl class="counts">${counts}</dl>
        ${prose.notes.map(note)}
        ${actions}
      </div>
      ${panel(a.owedTitle, lines(prose.owed))}
      ${panel(a.findings, this.#findings(prose))}
      ${panel(a.pairs, pairs.length > 0 ? [lines(pairs), pairActions] : nothing)}
      ${panel(a.luck.title, luckParts.length > 0 ? luckParts : nothing)}
      ${panel(a.rules, lines(prose.rules))}
      ${panel(a.files, lines(prose.input.lines))}`;
  }
}
