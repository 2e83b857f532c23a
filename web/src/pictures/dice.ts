import { type BoardOf, type Painter, WIDTH } from "./picture.js";
import {
  BOLD,
  differenceColour,
  group,
  highlight,
  line,
  placed,
  rect,
  shape,
  text,
} from "./shapes.js";

const TICKS = [0, 25, 50, 75, 100];
/** The outline of the flag that shows the roll. */
const FLAG =
  "M-24 0h48a6 6 0 0 1 6 6v22a6 6 0 0 1-6 6H8L0 46-8 34h-16a6 6 0 0 1-6-6V6a6 6 0 0 1 6-6z";

const xOf = (roll: string | number) => 32 + 2.56 * Number(roll);

export const dice: Painter<BoardOf<"dice">> = {
  describe: ({ roll }, { t }) => t.boards.dice(roll),
  brief: ({ roll }) => roll,
  paint({ roll, target, above }, canvas) {
    const { ink, isSmall, report } = canvas;
    const [y, height] = isSmall ? [40, 36] : [48, 12];
    const track = (from: string | number, to: string | number, fill: string) =>
      rect({ x: xOf(from), y, width: xOf(to) - xOf(from), height }, fill);
    const winning = target && [
      above ? track(target, 100, "#19a974") : track(0, target, "#19a974"),
      line(`M${xOf(target)} ${y - 5}v${height + 10}`, ink.text, 2),
    ];
    const flag = group(
      shape("path", { d: FLAG, fill: ink.accent }),
      !isSmall && text([0, 17], roll, 15, ink["on-accent"], { ...BOLD, class: "roll" }),
      canvas.draw === 0 && highlight({ x: -30, y: 0, width: 60, height: 34 }),
    );
    const shown = report.differences.map((difference) =>
      shape("path", {
        class: "difference",
        d: `M${xOf(String(difference.shown))} 58l-8 13h16z`,
        fill: differenceColour(canvas),
        stroke: ink.surface,
      }),
    );
    return {
      width: WIDTH,
      height: 90,
      shapes: group(
        track(0, 100, target ? "#e5484d" : ink.outline),
        winning,
        !isSmall && TICKS.map((tick) => text([xOf(tick), 81], tick, 12, ink.muted)),
        placed(xOf(roll), 0, flag),
        shown,
      ),
    };
  },
};
