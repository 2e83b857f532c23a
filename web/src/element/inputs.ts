/** A bet's inputs, with anything invisible spelled out and flagged. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Report } from "../generated.js";
import { describeInputs } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { revealPieces } from "../text.js";

export function revealed(text: string): TemplateResult {
  const pieces = revealPieces(text).map((piece) =>
    piece.isHidden ? html`<mark>${piece.text}</mark>` : piece.text,
  );
  return html`<bdo class="mono" dir="ltr" translate="no">${pieces}</bdo>`;
}

export function facts(rows: [name: unknown, value: unknown][]): TemplateResult {
  const items = rows.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`);
  return html`<dl class="facts">${items}</dl>`;
}

export function warning(text: string): unknown {
  return text ? html` <strong class="flag-note">⚠ ${text}</strong>` : nothing;
}

export function inputList(t: Messages, report: Report): TemplateResult {
  return facts(
    describeInputs(t, report).map(({ name, text, flags }) => [
      name,
      html`${revealed(text)}${warning(flags)}`,
    ]),
  );
}
