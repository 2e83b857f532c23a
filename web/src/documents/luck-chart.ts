/** The running profit and the average profit, as SVG. The page and the saved report both show it. */
import type { CurrencyLuck } from "../generated.js";
import { significant } from "../text.js";
import { markup } from "./markup.js";

export function luckChart(group: CurrencyLuck, names: { profit: string; average: string }) {
  const { points } = group;
  const hasAverage = group.chance !== null;
  const values = points.flatMap(({ profit, expected }) => [profit, hasAverage ? expected : 0]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const last = points.at(-1)?.bets || 1;
  const x = (bets: number) => ((360 * bets) / last).toFixed(1);
  const y = (value: number) => (114 - (100 * (value - low)) / (high - low || 1)).toFixed(1);
  const line = (key: "profit" | "expected") =>
    `M${points.map((point) => `${x(point.bets)} ${y(point[key])}`).join("L")}`;
  const legend = `— ${names.profit}${hasAverage ? ` ┄ ${names.average}` : ""}`;
  return markup`<svg class="luck" viewBox="0 0 360 130" font-size="11" aria-hidden="true">
<g fill="none" stroke="currentColor">
<path d="M0 ${y(0)}H360" opacity="0.3"/>
${hasAverage && markup`<path d="${line("expected")}" stroke-dasharray="4 3" opacity="0.7"/>`}
<path d="${line("profit")}" stroke="#5b78f0" stroke-width="1.5"/>
</g>
<g fill="currentColor">
<text y="10">${significant(high, 4)}</text>
<text y="127">${significant(low, 4)}</text>
<text x="360" y="127" text-anchor="end">${legend}</text>
</g>
</svg>`;
}
