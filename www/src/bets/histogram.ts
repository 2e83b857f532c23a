/** A scan's counts beside the expected ones. */
import { html, svg, type TemplateResult } from "lit-html";
import type { ScanReport } from "../../../web/src/generated.js";
import {
  binName,
  describeGoodness,
  describeTest,
} from "../../../web/src/messages/describe-jobs.js";
import { JOBS } from "../../../web/src/messages/jobs.js";
import { grouped } from "../../../web/src/text.js";
import type { Page } from "../tool.js";

const MAX_LABELS = 12;

export function histogram({ t, p }: Page, report: ScanReport): TemplateResult {
  const bins = report.histogram;
  const measure = JOBS[t.language].measures[report.measure];
  const width = 360 / bins.length;
  const top = Math.max(...bins.flatMap(({ count, expected }) => [count, expected]));
  const y = (count: number) => 120 - (104 * count) / top;
  const every = Math.ceil(bins.length / MAX_LABELS);
  const bars = bins.map((bin, index) => {
    const name = report.measure === "winner" ? binName(t, report, bin) : Number(bin.from);
    const [left, middle, barTop] = [(index + 0.1) * width, (index + 0.5) * width, y(bin.count)];
    return svg`
      <rect class="bar" x=${left} y=${barTop} width=${0.8 * width} height=${120 - barTop} />
      <text x=${middle} y="133" text-anchor="middle">${index % every === 0 ? name : ""}</text>`;
  });
  const expected = bins
    .map((bin, index) => `${index ? "V" : "M0 "}${y(bin.expected)}h${width}`)
    .join("");
  const row = (bin: (typeof bins)[number]) => html`<tr>
    <td>${binName(t, report, bin)}</td>
    <td>${grouped(bin.count)}</td>
    <td>${grouped(bin.expected.toFixed(1))}</td>
  </tr>`;
  return html`<div class="stack">
    <h3>${p.bets.filter.histogram}${t.form.colon}${measure}</h3>
    <svg class="chart" viewBox="0 0 360 138" aria-hidden="true">
      ${bars}<path class="expected" d=${expected} />
      <text y="10">${grouped(Math.round(top))}</text>
      <text x="360" y="10" text-anchor="end">■ ${p.bets.filter.counted} ┄ ${p.bets.filter.expected}</text>
    </svg>
    <p>${describeGoodness(t, report)}</p>
    <details>
      <summary>${p.bets.filter.figures}</summary>
      <table>
        <thead>
          <tr><th>${measure}</th><th>${p.bets.filter.counted}</th><th>${p.bets.filter.expected}</th></tr>
        </thead>
        <tbody>${bins.map(row)}</tbody>
      </table>
      <p class="note">${describeTest(t, report)}</p>
    </details>
  </div>`;
}
