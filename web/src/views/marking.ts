/**
 * Marking what was on a board's tiles. A tap only chooses the tile, and the player then says what
 * was there, so no tap can be mistaken for a report of a mine, a key or a car.
 */
import { html, nothing } from "lit-html";
import type { Box } from "../pictures/picture.js";
import { range } from "../pictures/shapes.js";
import { NOT_DRAWN, tileOfMark } from "../pictures/tiles.js";
import { listsText } from "./lists.js";
import { chip, controls, note } from "./parts.js";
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
  const { t, selected, point, edit } = scene;
  const texts = t.guide.marking;
  const spots = tiles.map(({ box, name, state }, index) => ({
    box,
    name: name + t.form.comma + state,
    isPressed: index === selected,
    onTap: () => point({ selected: index === selected ? undefined : index }),
  }));
  const tile = tiles[selected ?? -1];
  if (!tile) return { spots, controls: note(texts.tile) };
  const answer = (thing: string, claimed: string) =>
    chip(thing, () => {
      edit({ claimed });
      point({ selected: undefined });
    });
  const question = texts.whatWasOn(tile.name);
  const answers = [
    tile.answers.map((each) => answer(...each)),
    tile.unmarked === undefined ? nothing : answer(texts.unmark, tile.unmarked),
  ];
  return {
    spots,
    controls: html`<div class="tile-question">
      <p><b>${question}</b></p>
      ${controls(question, answers)}
    </div>`,
  };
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
