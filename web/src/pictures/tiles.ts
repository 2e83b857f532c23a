/** The tiles of a board, with the player's picks and what they say they saw. */
import type { Value } from "../generated.js";
import type { Markup, Part } from "../markup.js";
import type { Box, Canvas } from "./picture.js";
import {
  BOLD,
  circle,
  differenceRing,
  FROM_LEFT,
  group,
  highlight,
  placed,
  rect,
  shape,
  sign,
  text,
} from "./shapes.js";

/** A claim has `20` for a tile that was drawn, and `not:4` for one that was not. */
export const NOT_DRAWN = "not:";

export function tileOfMark(mark: Value): number {
  return Number(String(mark).replace(NOT_DRAWN, ""));
}

/** The tiles that the player marked, in the whole claim or in one of its lists. */
export function markedTiles({ report }: Canvas, list?: number): number[] {
  const { claimed, confirmedByEye } = report;
  const marks = list !== undefined && Array.isArray(claimed) ? claimed[list] : claimed;
  return Array.isArray(marks) && !confirmedByEye ? marks.map(tileOfMark) : [];
}

/** Whether this tile differs from the claim, in the row or round with this number if it has any. */
export function differsAt({ report }: Canvas, tile: number, part: number | null = null): boolean {
  return report.differences.some(({ shown, partNumber }) => shown === tile && partNumber === part);
}

export interface Tile {
  box: Box;
  /** What is on it, as a class and so as a word: `mine`, `gem`. */
  state: string;
  number: number;
  fill: string;
  face: Part;
  /** The colour of its number, if that stands in a corner. */
  corner?: string;
  /** Its place among the picks, from 0; -1 if it is not one. */
  pick?: number;
  isSeen?: boolean;
  differs?: boolean;
  isHighlighted?: boolean;
}

function base({ isSmall }: Canvas, { box, state, number, fill, face, corner }: Tile): Markup {
  const cornerNumber =
    corner && !isSmall && text([box.x + 5, box.y + 10], number, 11, corner, FROM_LEFT);
  return shape(
    "g",
    { class: `tile ${state}`, "data-tile": number },
    rect(box, fill),
    face,
    cornerNumber,
  );
}

function badges(canvas: Canvas, tile: Tile): Markup {
  const { ink } = canvas;
  const { box, pick = -1 } = tile;
  const corner: [number, number] = [box.x + box.width - 6, box.y + 6];
  const order = () =>
    shape(
      "g",
      { class: "picked" },
      rect(box, "none", { stroke: ink.text, "stroke-width": 2 }),
      circle(...corner, 8, ink.text),
      text(corner, pick + 1, 10, ink.surface, BOLD),
    );
  const agreement = () =>
    placed(
      box.x + box.width - 6,
      box.y + box.height - 6,
      sign("pass", ink.pass, ink.surface),
      0.85,
    );
  return group(
    pick >= 0 && order(),
    tile.isHighlighted && highlight(box),
    tile.differs ? differenceRing(canvas, box) : tile.isSeen && agreement(),
  );
}

/** Rings and badges reach past their tile, so they are drawn over all the tiles. */
export function tiles(canvas: Canvas, all: Tile[]): Markup {
  return group(
    all.map((tile) => base(canvas, tile)),
    all.map((tile) => badges(canvas, tile)),
  );
}
