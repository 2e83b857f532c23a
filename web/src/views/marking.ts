/**
 * Marking what was on a board's tiles. A tap only chooses the tile, and the player then says what
 * was there, so no tap can be mistaken for a report of a mine, a key or a car.
 */
import { html, type TemplateResult } from "lit-html";
import type { Box } from "../pictures/picture.js";
import { range } from "../pictures/shapes.js";
import { NOT_DRAWN, tileOfMark } from "../pictures/tiles.js";
import { listsText } from "./lists.js";
import { button, chip, controls, note } from "./parts.js";
import type { Layer, Scene } from "./view.js";

export interface Markable {
  box: Box;
  name: string;
  /** What the picture has there. */
  state: string;
  /** Each thing that may have been there, with the claim that says so. */
  answers: [thing: string, claim: string][];
  /** The claim without this tile's mark, if it has one. */
  unmarked?: string;
}

export function tileMarking(scene: Scene, tiles: Markable[]): Layer {
  const { t, selected, point } = scene;
  const texts = t.guide.marking;
  const spots = tiles.map(({ box, name, state }, index) => ({
    box,
    name: name + t.form.comma + state,
    isPressed: index === selected,
    onTap: () => point({ selected: index === selected ? undefined : index }),
  }));
  const tile = tiles[selected ?? -1];
  const prompt = note(texts.tile);
  if (!tile) return { spots, controls: prompt };
  const answers = [
    ...tile.answers,
    ...(tile.unmarked === undefined ? [] : [[texts.unmark, tile.unmarked]]),
  ];
  const chips = answers.map(([thing, claimed = ""]) => chip(thing, () => settle(scene, claimed)));
  return { spots, controls: prompt, question: pieceQuestion(scene, tile.name, chips) };
}

/** Takes the answer about the piece that was tapped. */
export function settle({ edit, point }: Scene, claimed: string): void {
  edit({ claimed });
  point({ selected: undefined });
}

export function pieceQuestion({ t, point }: Scene, name: string, answers: unknown): TemplateResult {
  const question = t.guide.marking.whatWasOn(name);
  const cancel = button(t.form.job.cancel, () => point({ selected: undefined }), "quiet");
  return html`<div class="piece-question once">
    <p><b>${question}</b></p>
    ${controls(question, [answers, cancel])}
  </div>`;
}

/** The claim `lists` with this tile's mark in list `index` replaced, or with none removed. */
export function withMark(lists: string[][], index: number, tile: number, mark?: string): string {
  const all = range(Math.max(lists.length, index + 1)).map((at) => lists[at] ?? []);
  const others = (all[index] ?? []).filter((other) => tileOfMark(other) !== tile);
  all[index] = mark ? [...others, mark] : others;
  return listsText(all).replace(/[ /]+$/, "");
}

/** The answers about a tile that either was drawn or was not, in list `index` of a claim. */
export function drawnOrNot(
  lists: string[][],
  index: number,
  tile: number,
  [drawn, notDrawn]: [string, string],
): Pick<Markable, "answers" | "unmarked"> {
  const isMarked = lists[index]?.some((mark) => tileOfMark(mark) === tile);
  return {
    answers: [
      [notDrawn, withMark(lists, index, tile, NOT_DRAWN + tile)],
      [drawn, withMark(lists, index, tile, String(tile))],
    ],
    unmarked: isMarked ? withMark(lists, index, tile) : undefined,
  };
}
