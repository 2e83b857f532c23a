/** Lanes are numbered from 1 wherever a player sees them, so `danger` is how many are safe. */
import { CAR, CHICKEN, FLAG, icon } from "./icons.js";
import { type BoardOf, type Canvas, type Painter, WIDTH } from "./picture.js";
import { BOLD, cell, group, range, text } from "./shapes.js";
import { type Tile, tiles } from "./tiles.js";

const [COLUMNS, HEIGHT, GAP] = [7, 64, 3];
const FILLS = { safe: "#26604a", danger: "#8c1d27", unseen: "#3b4254", finish: "#2e6b26" };

export const laneBox = (lane: number) =>
  cell(lane - 1, COLUMNS, [(WIDTH + GAP) / COLUMNS - GAP, HEIGHT], GAP);

/** The lane that the claim is about: the car's, or with a plus sign the last that was safe. */
export function claimedLane({ report: { claimed, confirmedByEye } }: Canvas): number | undefined {
  if (claimed === null || confirmedByEye) return undefined;
  return typeof claimed === "number" ? claimed + 1 : Number.parseInt(String(claimed), 10);
}

export const chicken: Painter<BoardOf<"chicken">> = {
  describe: ({ danger, lanes }, { t }) => t.boards.chicken(danger, lanes),
  brief: ({ danger }, { t }) => t.boards.safeLanes(danger),
  paint({ lanes, danger, draws, entered }, canvas) {
    const standsIn = Math.min(entered || danger, danger);
    const stateOf = (lane: number): keyof typeof FILLS => {
      if (lane > lanes) return "finish";
      if (lane <= danger) return "safe";
      return lane === danger + 1 ? "danger" : "unseen";
    };
    const tile = (lane: number): Tile => {
      const [box, state] = [laneBox(lane), stateOf(lane)];
      const picture = {
        finish: FLAG,
        danger: CAR,
        safe: lane === standsIn && CHICKEN,
        unseen: false as const,
      }[state];
      const hasNumber = state !== "finish" && !canvas.isSmall;
      const isClaimed = lane === claimedLane(canvas);
      return {
        box,
        number: lane,
        state,
        fill: FILLS[state],
        face: group(
          hasNumber && text([box.x + 15, box.y + 13], lane, 13, "#fff", BOLD),
          picture && icon(picture, { ...box, y: box.y + 9 }, 31),
        ),
        pick: lane <= entered ? lane - 1 : -1,
        isSeen: isClaimed,
        differs: isClaimed && canvas.report.differences.length > 0,
        isHighlighted: draws[canvas.draw ?? -1] === lane - 1,
      };
    };
    const shapes = tiles(canvas, range(lanes + 1, 1).map(tile));
    return { width: WIDTH, height: laneBox(lanes + 1).y + HEIGHT, shapes };
  },
};
