/** A result that is pieces in a row, each on a tile of its own. */
import type { Part } from "../markup.js";
import { differsAtPlace } from "./cards.js";
import { type Box, type Canvas, type Picture, WIDTH } from "./picture.js";
import { cell, placed } from "./shapes.js";
import { type Tile, tiles } from "./tiles.js";

const GAP = 5;

export interface RowLayout {
  columns: number;
  height: number;
}

export function pieceBox({ columns, height }: RowLayout, index: number): Box {
  return cell(index, columns, [(WIDTH + GAP) / columns - GAP, height], GAP);
}

export type Piece = Partial<Tile> & { face: Part };

/** Pieces fill rows from the left. Fewer than one row stand in the middle. */
export function pieceRow<Item>(
  canvas: Canvas,
  layout: RowLayout,
  items: readonly Item[],
  look: (item: Item, box: Box, index: number) => Piece,
): Picture {
  const all = items.map((item, index): Tile => {
    const box = pieceBox(layout, index);
    return {
      box,
      number: index,
      state: "drawn",
      fill: canvas.ink.tile,
      differs: differsAtPlace(canvas, index),
      isHighlighted: index === canvas.draw,
      ...look(item, box, index),
    };
  });
  const last = pieceBox(layout, Math.max(0, items.length - 1));
  const margin = last.y === 0 ? (WIDTH - last.x - last.width) / 2 : 0;
  return {
    width: WIDTH,
    height: last.y + last.height,
    shapes: placed(margin, 0, tiles(canvas, all)),
  };
}
