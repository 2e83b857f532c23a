import type { Report } from "../generated.js";
import { DIAL_RADIUS, DIAL_TOP, dial, SPIN } from "./dial.js";
import { type BoardOf, type Painter, WIDTH } from "./picture.js";
import { isClaimedWrongly, payTable, prizesOf } from "./prizes.js";
import { BOLD, circle, group, placed, range, sizeToFit, text } from "./shapes.js";

/** From the lowest multiplier up. Each is dark enough for white text. */
const PRIZE_COLOURS = ["#4a5266", "#0b7549", "#2563c9", "#9a6200", "#8440c4", "#c4242f"];
const PLAIN_COLOURS = ["#3451d1", "#26357f"];

export function prizeColour(report: Report, prize: string): string {
  const prizes = prizesOf(report);
  // The top prize is red, however few the others are.
  const rank = prize === prizes.at(-1) ? -1 : prizes.indexOf(prize);
  return PRIZE_COLOURS.at(rank) ?? "#8440c4";
}

export const wheel: Painter<BoardOf<"wheel">> = {
  describe({ segment, segments }, { t, report }) {
    const [pays, where] = [payTable(report)[segment], t.boards.wheel(segment, segments - 1)];
    return pays ? `${t.boards.landsOn(pays)} ${where}` : where;
  },
  brief({ segment }, { t, report }) {
    const pays = payTable(report)[segment];
    return pays ? `${pays}×` : t.boards.segment(segment);
  },
  paint({ segment, segments }, canvas) {
    const { t, ink, isSmall, report } = canvas;
    const pays = payTable(report);
    const wedges = range(segments).map((index) => {
      const prize = pays[index];
      return {
        fill: prize ? prizeColour(report, prize) : (PLAIN_COLOURS[index % 2] ?? ""),
        label: prize ? `${prize}×` : String(index),
        differs: isClaimedWrongly(report, index),
      };
    });
    const { fill = "", label = "" } = wedges[segment] ?? {};
    const hub = group(
      circle(0, 0, 58, fill),
      !isSmall && text([0, 0], label, sizeToFit(label, 100, 36), "#fff", { ...BOLD, class: "hub" }),
      !isSmall && pays.length > 0 && text([0, 70], t.boards.segment(segment), 11, ink.muted),
    );
    return {
      width: WIDTH,
      height: DIAL_TOP + DIAL_RADIUS,
      shapes: placed(WIDTH / 2, DIAL_TOP, [dial(canvas, wedges, segment), hub]),
      motion: SPIN,
    };
  },
};
