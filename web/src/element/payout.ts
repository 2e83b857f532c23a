/** The payout panel: what the bet pays, with the multiplier of each step or the pay table. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Payout, Rung } from "../generated.js";
import { describePayout } from "../messages/describe.js";
import { type Messages, word } from "../messages/index.js";
import type { Kind } from "../pictures/picture.js";
import { grouped } from "../text.js";
import { facts } from "./inputs.js";

/** Two decimals are enough to read a ladder by; the bet's own multiplier is shown in full. */
function short(multiplier: string): string {
  const value = Number(multiplier);
  return grouped(value < 1e15 ? Number(value.toFixed(2)) : (multiplier.split(".")[0] ?? ""));
}

function rungs(title: string, list: Rung[], name: (index: number) => string): unknown {
  const item = ({ isReached, multiplier }: Rung, index: number) => {
    const content = html`<small>${name(index)}</small><b>${short(multiplier)}×</b>`;
    return html`<li aria-current=${isReached || nothing}>${content}</li>`;
  };
  return list.length > 0
    ? html`<h4>${title}</h4><ol class="rungs">${list.map(item)}</ol>`
    : nothing;
}

export function payoutPanel(t: Messages, kind: Kind, payout: Payout): TemplateResult {
  // Wheel, Plinko and Roulette show their pay tables in the picture.
  const entryNames: Partial<Record<Kind, (index: number) => string>> = {
    keno: t.payout.hits,
    baccarat: (index) => word(t, ["player", "banker", "tie"][index] ?? ""),
  };
  const entryName = entryNames[kind];
  return html`<div class="panel payout" part="payout" data-outcome=${payout.outcome}>
    <h3>${t.payout.title}</h3>
    ${facts(describePayout(t, payout))}
    ${rungs(t.payout.ladder, payout.ladder, (index) => t.payout.step(index + 1))}
    ${entryName ? rungs(t.payout.table, payout.table, entryName) : nothing}
  </div>`;
}
