/** Likely mistakes, and the buttons that correct them. */
import { html, nothing } from "lit-html";
import type { Form, Hint, Report } from "../generated.js";
import { describeHint, describeSlip, describeVerdict } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { heading } from "../views/parts.js";
import type { Session } from "./session.js";

/** Gives what makes a fix, unless it cannot be made. */
export type Correction = (fix: Form) => (() => void) | undefined;

/** A fix that leads to a game that this element does not have is not offered. */
export function correction(session: Session): Correction {
  return (fix) =>
    fix.game && session.refusalOf(fix.game) ? undefined : () => session.correct(fix);
}

function fixButton(
  t: Messages,
  { fix }: Hint,
  correct: Correction | undefined,
  look: string,
): unknown {
  const make = fix && correct?.(fix);
  if (!make) return nothing;
  const apply = ({ target }: Event) => {
    // The fix removes this button, so move the keyboard focus to the result first.
    (target as Element).closest<HTMLElement>(".result")?.focus({ preventScroll: true });
    make();
  };
  return html`<button type="button" class="once ${look}" @click=${apply}>${t.hints.apply}</button>`;
}

export function hintList(t: Messages, hints: Hint[], correct?: Correction): unknown {
  const item = (hint: Hint) => html`<li data-hint=${hint.code}>
    <span>${describeHint(t, hint)}</span>${fixButton(t, hint, correct, "")}
  </li>`;
  return hints.length > 0 ? html`<ul class="hints">${hints.map(item)}</ul>` : nothing;
}

/** One line and a button. A casino may hide behind a slip, so the way to say so is right there. */
export function slipHead(t: Messages, report: Report, correct?: Correction): unknown {
  const { title, lead, meaning } = describeVerdict(t, report);
  const [slip] = lead;
  const question = slip?.fix && correct?.(slip.fix) && describeSlip(t, slip);
  if (!slip || !question)
    return [heading(report.tone, title), hintList(t, lead, correct), html`<p>${meaning}</p>`];
  return html`<div class="slip" data-hint=${slip.code}>
      ${heading(report.tone, question)}${fixButton(t, slip, correct, "primary")}
    </div>
    <details>
      <summary>${t.hints.notASlip}</summary>
      ${lead.map((hint) => html`<p>${describeHint(t, hint)}</p>`)}
      <p>${meaning}</p>
    </details>`;
}
