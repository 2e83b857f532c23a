import { word } from "../messages/index.js";
import { type BoardOf, type Canvas, type Painter, WIDTH } from "./picture.js";
import {
  BOLD,
  cell,
  centreOf,
  circle,
  differenceRing,
  group,
  highlight,
  placed,
  shape,
  sign,
  text,
} from "./shapes.js";

type Board = BoardOf<"coinflip">;
type Side = "heads" | "tails";

const COLOURS = {
  heads: ["#f5c542", "#c8921a", "#4a3300"],
  tails: ["#c6cede", "#7e89a3", "#232a3b"],
};
const [COLUMNS, SIZE, GAP, CAPTION] = [7, 40, 6.6, 16];
const COINS_WHEN_SMALL = 3;

/** A progressive game ends when the player stops, so only the coins guessed or claimed were seen. */
export function coinsPlayed({ mode, flips, guesses }: Board, { report }: Canvas): string[] {
  const claimed = Array.isArray(report.claimed) ? report.claimed.length : 0;
  const played = mode === "progressive" && Math.max(guesses.length, claimed);
  return flips.slice(0, played || flips.length);
}

export const coinflip: Painter<Board> = {
  describe(board, canvas) {
    const { t } = canvas;
    const sides = coinsPlayed(board, canvas).map((side) => word(t, side).toLowerCase());
    return t.boards.coins(sides.join(t.form.comma));
  },
  brief: ({ flips }, { t }) =>
    flips.length === 1
      ? word(t, flips.join())
      : flips.map((side) => t.boards.coinFaces[side as Side]).join(" "),
  paint(board, canvas) {
    const { t, ink, isSmall, report } = canvas;
    const played = canvas.draw === undefined ? coinsPlayed(board, canvas) : board.flips;
    const flips = isSmall ? played.slice(0, COINS_WHEN_SMALL) : played;
    const boxOf = (index: number) => ({
      ...cell(index, COLUMNS, [SIZE, SIZE + CAPTION], GAP),
      height: SIZE,
    });
    const coin = (side: string, index: number) => {
      const [box, guess] = [boxOf(index), board.guesses[index]];
      const [x, y] = centreOf(box);
      const [fill = "", rim, colour = ""] = COLOURS[side as Side];
      const check = guess === side ? "pass" : "fail";
      const caption = guess
        ? placed(x, y + 30, sign(check, ink[check], ink.surface), 0.85)
        : flips.length > 1 && text([x, y + 30], index + 1, 11, ink.muted);
      return shape(
        "g",
        { class: `coin ${side}` },
        circle(x, y, SIZE / 2 - 1.5, fill, { stroke: rim, "stroke-width": 3 }),
        text([x, y], t.boards.coinFaces[side as Side], 16, colour, BOLD),
        !isSmall && caption,
        index === canvas.draw && highlight(box, SIZE / 2),
        report.differences.some(({ place }) => place === index + 1) &&
          differenceRing(canvas, box, SIZE / 2),
      );
    };
    const width = Math.min(flips.length, COLUMNS) * (SIZE + GAP) - GAP;
    const height = boxOf(flips.length - 1).y + SIZE + (isSmall ? 0 : CAPTION + 2);
    if (isSmall) return { width, height, shapes: group(flips.map(coin)) };
    const scale = flips.length === 1 ? 2.2 : 1;
    const shapes = placed((WIDTH - scale * width) / 2, 0, flips.map(coin), scale);
    return { width: WIDTH, height: scale * height, shapes };
  },
};
