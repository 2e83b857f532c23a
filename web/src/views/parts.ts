/** Pieces that many drawings share. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Key } from "../generated.js";
import { label } from "../messages/describe.js";
import { word } from "../messages/index.js";
import { append, removeLast } from "./lists.js";
import type { Scene } from "./view.js";

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export interface Tile {
  /** The name that a screen reader announces. */
  name: string;
  look?: string;
  content: unknown;
  /** The number in its corner. */
  corner?: number;
  isClaimed?: boolean;
  /** Its place among the picks, from 0; -1 if it is not one. */
  pick?: number;
  isMarked?: boolean;
  isPressed?: boolean;
  /** Absent or `false` if the tile cannot be tapped. */
  onTap?: (() => void) | false | undefined;
}

export function tile({ t, tapping }: Scene, tile: Tile): TemplateResult {
  const { isClaimed = false, pick = -1 } = tile;
  const name = [tile.name, isClaimed && t.boards.claimed, pick >= 0 && t.boards.picked(pick + 1)]
    .filter(Boolean)
    .join(t.form.comma);
  const look = classes(
    "tile",
    tile.look,
    isClaimed && "claimed",
    pick >= 0 && "picked",
    tile.isMarked && "marked",
  );
  const corner =
    tile.corner === undefined ? nothing : html`<span class="corner">${tile.corner}</span>`;
  const order = pick >= 0 ? html`<span class="order" data-order=${pick + 1}></span>` : nothing;
  const face = html`${tile.content}${corner}${order}`;
  if (!tapping) return html`<span class=${look} role="img" aria-label=${name}>${face}</span>`;
  const isPressed = tile.isPressed ?? (tapping === "claim" ? isClaimed : pick >= 0);
  return html`<button
    type="button"
    class=${look}
    aria-label=${name}
    aria-pressed=${isPressed}
    aria-disabled=${!tile.onTap}
    @click=${tile.onTap || nothing}
  >${face}</button>`;
}

/** Moves among a board's tiles with the arrow keys. */
function onArrow(event: KeyboardEvent): void {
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

export function grid(look: string, tiles: unknown): TemplateResult {
  return html`<div class="grid ${look}" @keydown=${onArrow}>${tiles}</div>`;
}

export function legend({ t, form }: Scene): TemplateResult {
  const { claimed, picked } = t.boards.legend;
  return html`<p class="legend">
    ${form.claimed ? html`<span><i class="swatch claimed"></i>${claimed}</span>` : nothing}
    ${form.picks ? html`<span><i class="swatch picked"></i>${picked}</span>` : nothing}
  </p>`;
}

export function note(text: unknown): TemplateResult {
  return html`<p class="note">${text}</p>`;
}

export function button(text: unknown, onClick: () => void): TemplateResult {
  return html`<button type="button" @click=${onClick}>${text}</button>`;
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

/** Enters `number` as the claimed result, or clears the claim if it is that number already. */
export function toggleClaim({ report, edit }: Scene, number: number): void {
  edit({ claimed: report.claimed === number ? "" : String(number) });
}

/** Buttons that set a field to one of its choices. */
export function choices(
  { t, form, edit }: Scene,
  key: Key,
  words: readonly string[],
): TemplateResult {
  const each = words.map((choice) =>
    chip(
      word(t, choice),
      () => edit({ [key]: form[key] === choice ? "" : choice }),
      form[key] === choice,
    ),
  );
  return namedControls(label(t, key), each);
}

export function undo(scene: Scene, key: Key): TemplateResult {
  return chip(scene.t.boards.undo, () => removeLast(scene, key));
}

/** Buttons that add a move to a list field, and one that removes the last move. */
export function moves(scene: Scene, key: Key, words: readonly string[]): TemplateResult {
  const each = words.map((move) => chip(word(scene.t, move), () => append(scene, key, move)));
  return controls(label(scene.t, key), [each, undo(scene, key)]);
}

export const RISKS = ["low", "medium", "high"];
