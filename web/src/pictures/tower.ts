import { type Markup, markup } from "../markup.js";
import { APPLE, EGG, HOLE, icon, KEY, MOLE } from "./icons.js";
import {
  type BoardOf,
  type Box,
  type Canvas,
  type Painter,
  type Picture,
  WIDTH,
} from "./picture.js";
import { cell, group, range, text } from "./shapes.js";
import { differsAt, markedTiles, type Tile, tiles } from "./tiles.js";

type Board = BoardOf<"tower">;

const [LABEL_WIDTH, ROW_HEIGHT, GAP] = [24, 38, 4];

/** The first row is at the bottom. */
export function towerBox({ rows, columns }: Board, row: number, column: number): Box {
  const width = (WIDTH - LABEL_WIDTH + GAP) / columns - GAP;
  const box = cell((rows.length - 1 - row) * columns + column, columns, [width, ROW_HEIGHT], GAP);
  return { ...box, x: box.x + LABEL_WIDTH };
}

export function keysText({ rows }: Board): string {
  return rows.map((keys) => [...keys].sort().join(" ")).join(" / ");
}

/** @param faces the picture of a safe tile, and of any other */
function paint(board: Board, canvas: Canvas, [safe, unsafe]: [Markup, Markup]): Picture {
  const { ink, isSmall } = canvas;
  const tilesOf = (keys: number[], row: number) =>
    range(board.columns).map((column): Tile => {
      const [box, isKey] = [towerBox(board, row, column), keys.includes(column)];
      const keyFill = isSmall ? "#f5c542" : ink["warn-soft"];
      return {
        box,
        number: column,
        state: isKey ? "key" : "apple",
        fill: isKey ? keyFill : ink.tile,
        face: !(isSmall && isKey) && icon(isKey ? safe : unsafe, box, 27),
        corner: ink.muted,
        pick: board.picks[row] === column ? row : -1,
        isSeen: markedTiles(canvas, row).includes(column),
        differs: differsAt(canvas, column, row + 1),
        isHighlighted: isKey && row * keys.length + keys.indexOf(column) === canvas.draw,
      };
    });
  const label = (row: number) =>
    text([9, towerBox(board, row, 0).y + ROW_HEIGHT / 2], row + 1, 13, ink.muted);
  return {
    width: WIDTH,
    height: board.rows.length * (ROW_HEIGHT + GAP) - GAP,
    shapes: group(
      !isSmall && range(board.rows.length).map(label),
      tiles(canvas, board.rows.flatMap(tilesOf)),
    ),
  };
}

export const tower: Painter<Board> = {
  describe: (board, { t }) => t.boards.tower(keysText(board)),
  brief: keysText,
  paint: (board, canvas) =>
    paint(board, canvas, canvas.report.operator === "stake" ? [EGG, markup``] : [KEY, APPLE]),
};

export const moles: Painter<Board> = {
  describe: (board, { t }) => t.further.moles.describe(keysText(board)),
  brief: keysText,
  paint: (board, canvas) => paint(board, canvas, [MOLE, HOLE]),
};
