/** The payout: its fields, what the bet pays, and the multiplier of each step or the pay table. */
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Payout, Report, Rung } from "../generated.js";
import { describePayout } from "../messages/describe.js";
import { type Messages, word } from "../messages/index.js";
import type { Kind } from "../pictures/picture.js";
import { grouped } from "../text.js";
import { foldTitle } from "../views/parts.js";
import { holdStill } from "./attention.js";
import { fieldContext, gameFieldView, payoutFields } from "./bet-form.js";
import { aboutStake } from "./board.js";
import { facts } from "./inputs.js";
import type { Session } from "./session.js";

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

function settlement(t: Messages, kind: Kind, payout: Payout): TemplateResult {
  // Wheel, Plinko and Roulette show their pay tables in the picture.
  const entryNames: Partial<Record<Kind, (index: number) => string>> = {
    keno: t.payout.hits,
    baccarat: (index) => word(t, ["player", "banker", "tie"][index] ?? ""),
  };
  const entryName = entryNames[kind];
  return html`
    ${facts(describePayout(t, payout))}
    ${rungs(t.payout.ladder, payout.ladder, (index) => t.payout.step(index + 1))}
    ${entryName ? rungs(t.payout.table, payout.table, entryName) : nothing}`;
}

function outcomeOf(t: Messages, { outcome, multiplier, fair }: Payout): string {
  const pays = (outcome === "won" && !fair) || outcome === "part_returned";
  return t.payout.outcomes[outcome] + (pays ? ` · ${short(multiplier)}×` : "");
}

export function payoutPanel(
  t: Messages,
  session: Session,
  report: Report | undefined,
  isEditable: boolean,
): unknown {
  const { game, form, evaluation } = session;
  const payout = report?.payout ?? report?.shownPayout;
  const fields = game && isEditable ? payoutFields(session, game) : [];
  const isUsed = evaluation.drawable || fields.some(({ name }) => form[name]);
  if (!game || !(payout || (isEditable && isUsed))) return nothing;
  const context = fieldContext(t, session);
  // Where the verdict waits for it, the answer asks this itself.
  const isAsked = report?.verdict === "incomplete" && report.missing[0] === "first_bet";
  const question = isEditable && !isAsked ? aboutStake(t, session) : undefined;
  const isWanted =
    question ||
    fields.some(({ name }) => evaluation.errors.has(name)) ||
    report?.missing.some((lack) => ["amount", "paid", "edge", "same_unit"].includes(lack));
  const title = payout
    ? foldTitle(t.payout.title, outcomeOf(t, payout))
    : foldTitle(t.form.payoutGroup);
  // The sums come first, since the moves are entered on the picture.
  const sumsFirst = ["amount", "paid"].flatMap((key) => fields.filter(({ name }) => name === key));
  const others = fields.filter((field) => !sumsFirst.includes(field));
  const draw = (some: typeof fields) =>
    html`<div class="fields">${some.map((field) => gameFieldView(context, session, game, field))}</div>`;
  return html`<details
    class="payout"
    part="payout"
    data-outcome=${payout?.outcome ?? nothing}
    .open=${Boolean(isWanted) || noChange}
    @click=${holdStill}
    @input=${holdStill}
  >
    ${title}${draw(sumsFirst)}${question ?? nothing}${draw(others)}
    ${report && payout ? settlement(t, report.drawing.game, payout) : nothing}
  </details>`;
}
