import { GEM, icon, MINE } from "./icons.js";
import { type BoardOf, type Painter, WIDTH } from "./picture.js";
import { cell, range } from "./shapes.js";
import { differsAt, markedTiles, type Tile, tiles } from "./tiles.js";

type Board = BoardOf<"mines">;

const GAP = 5;

/** A report that release 0.2 saved does not give the board's size. */
export const minesTiles = ({ tiles = 25 }: Board) => range(tiles);

export function minesBox(board: Board, tile: number) {
  const columns = Math.ceil(Math.sqrt(minesTiles(board).length));
  const side = (WIDTH + GAP) / columns - GAP;
  return cell(tile, columns, [side, side], GAP);
}

export const mines: Painter<Board> = {
  describe: (board, { t }) => t.boards.mines(board.mines.join(t.form.comma)),
  brief: (board) => board.mines.join(" "),
  paint(board, canvas) {
    const { ink } = canvas;
    const seen = markedTiles(canvas);
    const tile = (number: number): Tile => {
      const [box, isMine] = [minesBox(board, number), board.mines.includes(number)];
      return {
        box,
        number,
        state: isMine ? "mine" : "gem",
        fill: isMine ? "#ff8a8f" : ink.tile,
        face: icon(isMine ? MINE : GEM, box, 35),
        corner: isMine ? "#2b0b10" : ink.muted,
        pick: board.picks.indexOf(number),
        isSeen: seen.includes(number),
        differs: differsAt(canvas, number),
        isHighlighted: board.mines[canvas.draw ?? -1] === number,
      };
    };
    return { width: WIDTH, height: WIDTH, shapes: tiles(canvas, minesTiles(board).map(tile)) };
  },
};
