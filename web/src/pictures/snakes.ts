/** A ring of twelve tiles: the start, and one for each total. The rolls stand under it. */
import { icon, SNAKE } from "./icons.js";
import { timesText } from "./picks.js";
import { type BoardOf, type Canvas, type Painter, WIDTH } from "./picture.js";
import { pieceBox, pieceRow } from "./row.js";
import { BOLD, centreOf, group, placed, sizeToFit, text } from "./shapes.js";
import { type Tile, tiles } from "./tiles.js";

type Board = BoardOf<"snakes">;

/** The cells of a 4 × 4 grid that make its edge, clockwise from the top left. */
const RING = [0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4];
const LAYOUT = { columns: 4, height: 54 };
const RING_HEIGHT = 240;
const LOWEST_TOTAL = 2;

const totalOf = (dice: number[]) => dice.reduce((sum, die) => sum + die);

/** The rolls that the player made or claimed. With neither, it is all five. */
export function rollsPlayed({ dice }: Board, { report }: Canvas): number[][] {
  const claimed = Array.isArray(report.claimed) ? report.claimed.length : 0;
  return dice.slice(0, Math.max(report.payout?.step ?? 0, claimed) || undefined);
}

export const totalsPlayed = (board: Board, canvas: Canvas) =>
  rollsPlayed(board, canvas).map(totalOf);

export const snakes: Painter<Board> = {
  describe: (board, canvas) =>
    canvas.t.further.snakes.describe(totalsPlayed(board, canvas).join(canvas.t.form.comma)),
  brief: ({ dice }) => dice.map(totalOf).join(" "),
  paint(board, canvas) {
    const { t, ink, isSmall } = canvas;
    const totals = totalsPlayed(board, canvas);
    const paysAt = (roll: number, total: number) =>
      (roll > 0 ? board.later : board.first)[total - LOWEST_TOTAL] ?? "";
    const tile = (gridCell: number, index: number): Tile => {
      const [box, total] = [pieceBox(LAYOUT, gridCell), index + 1];
      const pays = paysAt(totals.length - 1, total);
      const isSnake = Boolean(pays) && Number(pays) === 0;
      const label = pays ? timesText(pays) : t.boards.start;
      return {
        box,
        number: total,
        state: isSnake ? "snake" : "safe",
        fill: isSnake ? "#1f4d36" : isSmall ? ink.border : ink.tile,
        face: isSnake
          ? icon(SNAKE, box, 36)
          : !isSmall && text(centreOf(box), label, sizeToFit(label, 66, 15), ink.text, BOLD),
        corner: pays ? (isSnake ? "#fff" : ink.muted) : undefined,
        pick: totals.lastIndexOf(total),
      };
    };
    const ring = tiles(canvas, RING.map(tile));
    if (isSmall) return { width: WIDTH, height: RING_HEIGHT, shapes: ring };
    const rolls = pieceRow(
      canvas,
      { columns: 5, height: 70 },
      rollsPlayed(board, canvas),
      (dice, box, roll) => {
        const [[x, y], pays] = [centreOf(box), paysAt(roll, totalOf(dice))];
        return {
          face: group(
            text([x, y - 22], dice.join(" + "), 12, ink.muted),
            text([x, y], totalOf(dice), 20, ink.text, { ...BOLD, class: "total" }),
            text(
              [x, y + 22],
              Number(pays) ? timesText(pays) : t.further.snakes.snake,
              12,
              ink.text,
            ),
          ),
          isHighlighted: Math.floor((canvas.draw ?? -1) / 2) === roll,
        };
      },
    );
    return {
      width: WIDTH,
      height: RING_HEIGHT + rolls.height,
      shapes: group(ring, placed(0, RING_HEIGHT, rolls.shapes)),
    };
  },
};
