import { GEM, icon, MINE } from "./icons.js";
import { type BoardOf, type Painter, WIDTH } from "./picture.js";
import { cell, range } from "./shapes.js";
import { differsAt, markedTiles, type Tile, tiles } from "./tiles.js";

export const MINES_TILES = range(25);
export const minesBox = (tile: number) => cell(tile, 5, [60, 60], 5);

export const mines: Painter<BoardOf<"mines">> = {
  describe: (board, { t }) => t.boards.mines(board.mines.join(t.form.comma)),
  brief: (board) => board.mines.join(" "),
  paint(board, canvas) {
    const { ink } = canvas;
    const seen = markedTiles(canvas);
    const tile = (number: number): Tile => {
      const [box, isMine] = [minesBox(number), board.mines.includes(number)];
      return {
        box,
        number,
        state: isMine ? "mine" : "gem",
        fill: isMine ? "#ff8a8f" : ink.sunken,
        face: icon(isMine ? MINE : GEM, box, 35),
        corner: isMine ? "#2b0b10" : ink.muted,
        pick: board.picks.indexOf(number),
        isSeen: seen.includes(number),
        differs: differsAt(canvas, number),
        isHighlighted: board.mines[canvas.draw ?? -1] === number,
      };
    };
    return { width: WIDTH, height: WIDTH, shapes: tiles(canvas, MINES_TILES.map(tile)) };
  },
};
