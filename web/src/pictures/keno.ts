import { type BoardOf, type Painter, WIDTH } from "./picture.js";
import { BOLD, cell, centreOf, range, text } from "./shapes.js";
import { differsAt, markedTiles, type Tile, tiles } from "./tiles.js";

/** A report that release 0.2 saved does not give the board's size. */
export const kenoNumbers = ({ tiles = 40 }: BoardOf<"keno">) => range(tiles, 1);
export const kenoBox = (number: number) => cell(number - 1, 8, [36.5, 40], 4);

export const keno: Painter<BoardOf<"keno">> = {
  describe: ({ drawn }, { t }) => t.boards.keno(drawn.join(t.form.comma)),
  brief: ({ drawn }) => [...drawn].sort((a, b) => a - b).join(" "),
  paint(board, canvas) {
    const [{ drawn, picks }, numbers] = [board, kenoNumbers(board)];
    const { ink, isSmall } = canvas;
    const seen = markedTiles(canvas);
    const tile = (number: number): Tile => {
      const [box, isDrawn] = [kenoBox(number), drawn.includes(number)];
      const colour = isDrawn ? ink["on-accent"] : ink.text;
      return {
        box,
        number,
        state: isDrawn ? "drawn" : "undrawn",
        fill: isDrawn ? ink.accent : isSmall ? ink.border : ink.tile,
        face: !isSmall && text(centreOf(box), number, 14, colour, BOLD),
        pick: picks.indexOf(number),
        isSeen: seen.includes(number),
        differs: differsAt(canvas, number),
        isHighlighted: drawn[canvas.draw ?? -1] === number,
      };
    };
    const last = kenoBox(numbers.length);
    return { width: WIDTH, height: last.y + last.height, shapes: tiles(canvas, numbers.map(tile)) };
  },
};
