/** Small controls that the element and the page share. */
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Check } from "../generated.js";

export const SIGNS: Record<Check, string> = {
  pass: "✓",
  fail: "✗",
  inconclusive: "?",
  unchecked: "–",
};

/** The heading of an answer, with the sign of its tone. */
export function heading(tone: Check, title: string): TemplateResult {
  return html`<h2><span class="sign" aria-hidden="true">${SIGNS[tone]}</span>${title}</h2>`;
}

/** A group that opens when it has something to show, and that only the user closes. */
export function group(title: string, wantsOpen: boolean, content: unknown): TemplateResult {
  return html`<details class="group" .open=${wantsOpen || noChange}>
    <summary>${title}</summary>
    ${content}
  </details>`;
}

/** The title of something that is a tap away, with its gist beside it. */
export function foldTitle(title: string, gist = ""): TemplateResult {
  return html`<summary>${title} <span class="muted">${gist}</span></summary>`;
}

export function lines(texts: readonly unknown[]): unknown {
  return texts.length > 0
    ? html`<ul class="lines">${texts.map((text) => html`<li>${text}</li>`)}</ul>`
    : nothing;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Moves among a board's buttons with the arrow keys. */
export function onArrow(event: KeyboardEvent): void {
  const [dx, dy] =
    { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ??
    [];
  if (dx === undefined || dy === undefined) return;
  const from = (event.target as Element).getBoundingClientRect();
  const distance = (element: Element) => {
    const { x, y } = element.getBoundingClientRect();
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    return ahead > 2
      ? ahead + 3 * Math.abs((x - from.x) * dy + (y - from.y) * dx)
      : Number.POSITIVE_INFINITY;
  };
  const [nearest] = [...(event.currentTarget as Element).querySelectorAll("button")]
    .filter((element) => Number.isFinite(distance(element)))
    .sort((a, b) => distance(a) - distance(b));
  nearest?.focus();
  event.preventDefault();
}

export function grid(look: string, buttons: unknown): TemplateResult {
  return html`<div class="grid ${look}" @keydown=${onArrow}>${buttons}</div>`;
}

export function note(text: unknown): TemplateResult {
  return html`<p class="note">${text}</p>`;
}

export function button(text: unknown, onClick: () => void, look?: string): TemplateResult {
  return html`<button type="button" class=${look ?? nothing} @click=${onClick}>${text}</button>`;
}

export function chip(text: unknown, onTap: () => void, isPressed?: boolean): TemplateResult {
  return html`<button
    type="button"
    class="chip"
    aria-pressed=${isPressed ?? nothing}
    @click=${onTap}
  >${text}</button>`;
}

export function controls(name: string, content: unknown): TemplateResult {
  return html`<div class="controls" role="group" aria-label=${name}>${content}</div>`;
}

/** Controls whose name is shown before them. */
export function namedControls(name: string, content: unknown): TemplateResult {
  return controls(name, html`<span class="muted">${name}</span>${content}`);
}
