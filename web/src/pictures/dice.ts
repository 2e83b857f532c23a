import { type BoardOf, type Canvas, type Painter, type Picture, WIDTH } from "./picture.js";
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

/** `winning` has the ends of each stretch that wins, and `targets` the marks between the stretches. */
function track(
  canvas: Canvas,
  roll: string,
  winning: (string | number)[][],
  targets: string[],
): Picture {
  const { ink, isSmall, report } = canvas;
  const [y, height] = isSmall ? [40, 36] : [48, 12];
  const stretch = ([from = 0, to = 0]: (string | number)[], fill: string) =>
    rect({ x: xOf(from), y, width: xOf(to) - xOf(from), height }, fill);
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
      stretch([0, 100], winning.length > 0 ? "#e5484d" : ink.outline),
      winning.map((ends) => stretch(ends, "#19a974")),
      targets.map((target) => line(`M${xOf(target)} ${y - 5}v${height + 10}`, ink.text, 2)),
      !isSmall && TICKS.map((tick) => text([xOf(tick), 81], tick, 12, ink.muted)),
      placed(xOf(roll), 0, flag),
      shown,
    ),
  };
}

const inWords: Omit<Painter<{ roll: string }>, "paint"> = {
  describe: ({ roll }, { t }) => t.boards.dice(roll),
  brief: ({ roll }) => roll,
};

export const dice: Painter<BoardOf<"dice">> = {
  ...inWords,
  paint: ({ roll, target, above }, canvas) =>
    target
      ? track(canvas, roll, [above ? [target, 100] : [0, target]], [target])
      : track(canvas, roll, [], []),
};

export const primeDice: Painter<BoardOf<"prime-dice">> = {
  ...inWords,
  paint: ({ roll, winning }, canvas) => track(canvas, roll, winning, []),
};
