import { timesText } from "./picks.js";
import { type BoardOf, type Painter, WIDTH } from "./picture.js";
import { pieceRow } from "./row.js";
import {
  BOLD,
  centreOf,
  circle,
  group,
  line,
  placed,
  rounded,
  shape,
  sizeToFit,
  text,
} from "./shapes.js";

type Board = BoardOf<"darts">;

const RADIUS = 135;
/** From the lowest multiplier up, as the game has them: dark, grey, yellow, orange, red, and the bull. */
const COLOURS = ["#2b3242", "#5d667a", "#8f7400", "#b85200", "#c4242f", "#0b7549"];

const colourOf = (prizes: string[], prize: string) => COLOURS[prizes.indexOf(prize)] ?? "#2b3242";

export function dartPrizes({ zones }: Board): string[] {
  return [...new Set(zones.flat())].sort((a, b) => Number(a) - Number(b));
}

/** The point at this share of a turn from the top, and of the radius. */
function pointAt(turn: number, distance: number): [number, number] {
  const angle = 2 * Math.PI * turn;
  return [
    rounded(RADIUS * distance * Math.sin(angle)),
    rounded(-RADIUS * distance * Math.cos(angle)),
  ];
}

export const darts: Painter<Board> = {
  describe: ({ multiplier }, { t }) => t.further.picks.one(timesText(multiplier)),
  brief: ({ multiplier }) => timesText(multiplier),
  paint(board, canvas) {
    const { isSmall, report } = canvas;
    const prizes = dartPrizes(board);
    const zone = (pays: string[], index: number) => {
      const radius = board.radii[index] ?? 1;
      const wedge = (prize: string, at: number) => {
        const [from, to] = [at, at + 1].map((edge) =>
          pointAt(edge / pays.length, radius).join(" "),
        );
        const arc = `A${rounded(RADIUS * radius)} ${rounded(RADIUS * radius)} 0 0 1`;
        return shape("path", {
          d: `M0 0L${from}${arc} ${to}z`,
          fill: colourOf(prizes, prize),
          stroke: "#171b26",
        });
      };
      const [only = ""] = pays;
      return pays.length > 1
        ? pays.map(wedge)
        : circle(0, 0, RADIUS * radius, colourOf(prizes, only), { stroke: "#171b26" });
    };
    const [x, y] = pointAt(board.angle, board.distance);
    const dart = group(
      line(`M${x} ${y}l16-22`, "#fff", isSmall ? 9 : 3),
      circle(x, y, isSmall ? 14 : 5, "#ffd75e", {
        class: "dart",
        stroke: "#171b26",
        "stroke-width": 2,
      }),
    );
    // The outer zones are drawn first, for the inner ones to cover.
    const target = placed(WIDTH / 2, RADIUS, [board.zones.map(zone).reverse(), dart]);
    if (isSmall) return { width: WIDTH, height: 2 * RADIUS, shapes: target };
    const key = pieceRow(canvas, { columns: prizes.length, height: 36 }, prizes, (prize, box) => {
      const [label, isHit] = [timesText(prize), prize === board.multiplier];
      return {
        fill: colourOf(prizes, prize),
        face: text(centreOf(box), label, sizeToFit(label, box.width - 2, 15), "#fff", {
          ...BOLD,
          class: isHit && "multiplier",
        }),
        isHighlighted: isHit,
        differs: report.differences.some(({ shown }) => shown === prize),
      };
    });
    return {
      width: WIDTH,
      height: 2 * RADIUS + 10 + key.height,
      shapes: group(target, placed(0, 2 * RADIUS + 10, key.shapes)),
    };
  },
};
