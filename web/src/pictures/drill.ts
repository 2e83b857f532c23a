import { grouped } from "../text.js";
import type { BoardOf, Painter } from "./picture.js";
import { pieceRow } from "./row.js";
import { BOLD, centreOf, group, line, rect, shape, sizeToFit, text } from "./shapes.js";

export const DRILL_LAYOUT = { columns: 3, height: 230 };
/** How far the shallowest drill reaches, and how much further the deepest. */
const [SHALLOWEST, SPAN] = [62, 140];

const times = (multiplier: string) => `${grouped(multiplier)}×`;

export const drill: Painter<BoardOf<"drill">> = {
  describe: ({ depths }, { t }) => t.further.picks.several(depths.map(times).join(t.form.comma)),
  brief: ({ depths }) => depths.map(times).join(" "),
  paint({ depths, pick, target }, canvas) {
    const deepest = Math.max(2, Number(target), ...depths.map(Number));
    const yOf = (multiplier: string) =>
      SHALLOWEST + (SPAN * Math.log(Number(multiplier))) / Math.log(deepest);
    return pieceRow(canvas, DRILL_LAYOUT, depths, (depth, box, index) => {
      const [x, y] = [centreOf(box)[0], yOf(depth)];
      const label = times(depth);
      return {
        fill: "#5d4330",
        pick: index === pick ? 0 : -1,
        face: group(
          rect({ x: x - 9, y: 40, width: 18, height: y - 56 }, "#aab2c6", { rx: 0 }),
          shape("path", { d: `M${x - 16} ${y - 18}h32L${x} ${y + 6}z`, fill: "#f5c542" }),
          !canvas.isSmall &&
            text([x, 22], label, sizeToFit(label, box.width - 8, 20), "#fff", {
              ...BOLD,
              class: "multiplier",
            }),
          target &&
            index === pick &&
            line(`M${box.x} ${yOf(target) + 6}h${box.width}`, "#7fe9c3", 2, {
              "stroke-dasharray": "5 5",
            }),
        ),
      };
    });
  },
};
