/** Pumps are numbered from 1 wherever a player sees them, so `danger` is how many are safe. */
import { claimedLane } from "./chicken.js";
import { type BoardOf, type Painter, WIDTH } from "./picture.js";
import { pieceBox } from "./row.js";
import { BOLD, centreOf, group, line, range, shape, text } from "./shapes.js";
import { type Tile, tiles } from "./tiles.js";

const BALLOON_HEIGHT = 140;
const FILLS = { safe: "#26604a", danger: "#8c1d27", unseen: "#3b4254" };
const BURST =
  "M160 8l13 30 30-16-8 32 33 8-29 17 17 28-33-5-6 30-19-25-22 23-4-30-33 3 19-27-27-19 33-6-6-32 29 17z";

export function pumpBox(step: number) {
  const box = pieceBox({ columns: 8, height: 36 }, step - 1);
  return { ...box, y: box.y + BALLOON_HEIGHT };
}

export const pump: Painter<BoardOf<"pump">> = {
  describe: ({ danger, lanes }, { t }) => t.further.pump.describe(danger, lanes),
  brief: ({ danger }, { t }) => t.further.pump.brief(danger),
  paint({ lanes, danger, draws, entered }, canvas) {
    const { ink, isSmall, report } = canvas;
    const pumped = Math.min(entered || danger, danger);
    const radius = 30 + (26 * pumped) / lanes;
    const balloon =
      entered > danger
        ? shape("path", { d: BURST, fill: "#e5484d" })
        : group(
            line("M160 116v18", ink.outline, 3),
            shape("ellipse", {
              cx: 160,
              cy: 118 - radius,
              rx: 0.88 * radius,
              ry: radius,
              fill: "#c4242f",
            }),
            text([160, 118 - radius], pumped, 26, "#fff", BOLD),
          );
    if (isSmall)
      return {
        width: 150,
        height: BALLOON_HEIGHT,
        shapes: shape("g", { transform: "translate(-85 0)" }, balloon),
      };
    const tile = (step: number): Tile => {
      const state = step <= danger ? "safe" : step === danger + 1 ? "danger" : "unseen";
      const [box, isClaimed] = [pumpBox(step), step === claimedLane(canvas)];
      return {
        box,
        number: step,
        state,
        fill: FILLS[state],
        face: text(centreOf(box), step, 14, "#fff", BOLD),
        pick: step === entered ? step - 1 : -1,
        isSeen: isClaimed,
        differs: isClaimed && report.differences.length > 0,
        isHighlighted: draws[canvas.draw ?? -1] === step - 1,
      };
    };
    const last = pumpBox(lanes);
    return {
      width: WIDTH,
      height: last.y + last.height,
      shapes: group(balloon, tiles(canvas, range(lanes, 1).map(tile))),
    };
  },
};
