/** Limbo, Crash and Slide, whose result is a multiplier. */
import type { Part } from "../markup.js";
import { grouped } from "../text.js";
import { type BoardOf, type Canvas, type Painter, type Picture, WIDTH } from "./picture.js";
import {
  BOLD,
  circle,
  differenceColour,
  FROM_LEFT,
  group,
  highlight,
  line,
  range,
  rect,
  rounded,
  shape,
  sizeToFit,
  text,
} from "./shapes.js";

type Board = BoardOf<"limbo">;

const HEIGHT = 170;
const FRAME = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const RULER_MARKS = [1, 1.5, 2, 3, 5, 10, 25, 100, 1e3, 1e4, 1e6];

const times = (multiplier: string | number) => `${grouped(multiplier)}×`;

function toneOf({ ink, report }: Canvas): string {
  const outcome = report.payout?.outcome;
  return outcome === "won" ? ink.pass : outcome === "lost" ? ink.fail : ink.accent;
}

function figure(board: Board, at: [number, number], width: number, size: number, fill: string) {
  const content = times(board.multiplier);
  return text(at, content, sizeToFit(content, width, size), fill, { ...BOLD, class: "multiplier" });
}

function framed(canvas: Canvas, ...content: Part[]): Picture {
  const background = rect(FRAME, canvas.ink.sunken, { rx: 10 });
  const shapes = group(background, content, canvas.draw === 0 && highlight(FRAME, 10));
  return { width: WIDTH, height: HEIGHT, shapes };
}

/** The multipliers that a scale must have room for: the result, the target and the one seen. */
function extent({ multiplier, target }: Board, { report }: Canvas) {
  const seen = report.differences.map(({ shown }) => Number(shown)).filter(Number.isFinite);
  return { seen, highest: Math.max(2, Number(multiplier), Number(target), ...seen) };
}

function seenRing(canvas: Canvas, at: [number, number]) {
  return circle(...at, 10, "none", {
    class: "difference",
    stroke: differenceColour(canvas),
    "stroke-width": 3,
  });
}

const inWords: Omit<Painter<Board>, "paint"> = {
  describe: ({ multiplier }, { t }) => t.boards.multiplier(grouped(multiplier)),
  brief: ({ multiplier }) => times(multiplier),
};

export const limbo: Painter<Board> = {
  ...inWords,
  paint(board, canvas) {
    const { t, ink, isSmall } = canvas;
    const target = board.target && !isSmall && t.boards.target(times(board.target));
    return framed(
      canvas,
      figure(board, [WIDTH / 2, target ? 72 : HEIGHT / 2], 290, isSmall ? 90 : 56, toneOf(canvas)),
      target && text([WIDTH / 2, 124], target, 15, ink.text),
    );
  },
};

export const crash: Painter<Board> = {
  ...inWords,
  describe: ({ multiplier }, { t }) => t.boards.crash(grouped(multiplier)),
  paint(board, canvas) {
    const { t, ink, isSmall } = canvas;
    const { seen, highest } = extent(board, canvas);
    // Time runs to the right, and the multiplier grows by the same factor in each moment.
    const shareOf = (multiplier: number) => Math.log(Math.max(1, multiplier)) / Math.log(highest);
    const pointAt = (share: number): [number, number] => [
      rounded(16 + 280 * share),
      rounded(146 - (126 * (6 ** share - 1)) / 5),
    ];
    const curve = (to: number) =>
      `M${range(25)
        .map((step) => pointAt((to * step) / 24).join(" "))
        .join("L")}`;
    const end = shareOf(Number(board.multiplier));
    const flown = [
      shape("path", { d: `${curve(end)}V146z`, fill: ink.accent, opacity: 0.2 }),
      line(curve(end), ink.accent, isSmall ? 10 : 4),
      circle(...pointAt(end), isSmall ? 14 : 7, "#e5484d"),
    ];
    const cashOut = (target: string) => {
      const [x, y] = pointAt(shareOf(Number(target)));
      const anchor = x < 110 ? "start" : x > 210 ? "end" : "middle";
      return shape(
        "g",
        { class: "cash-out" },
        line(`M${x} ${y}V150`, toneOf(canvas), 1.5),
        circle(x, y, 5.5, ink.surface, { stroke: toneOf(canvas), "stroke-width": 3 }),
        text([x, 159], t.boards.cashOut(times(target)), 12, ink.text, { "text-anchor": anchor }),
      );
    };
    const seenMark = (multiplier: number) => seenRing(canvas, pointAt(shareOf(multiplier)));
    return framed(
      canvas,
      line("M16 14V146H306", ink.outline, 1),
      line(curve(1), ink.outline, 1, { "stroke-dasharray": "2 5" }),
      flown,
      !isSmall && [
        text([28, 22], t.boards.crashedAt, 13, ink.muted, FROM_LEFT),
        board.target && cashOut(board.target),
        seen.map(seenMark),
      ],
      figure(board, [116, 54], 180, 38, ink.text),
    );
  },
};

export const slide: Painter<Board> = {
  ...inWords,
  paint(board, canvas) {
    const { t, ink, isSmall } = canvas;
    const { seen, highest } = extent(board, canvas);
    const xOf = (multiplier: number) =>
      rounded(24 + (252 * Math.log(Math.max(1, multiplier))) / Math.log(1.2 * highest));
    const marks: number[] = [];
    for (const mark of RULER_MARKS.filter((mark) => xOf(mark) < 296)) {
      const last = marks.at(-1);
      if (last === undefined || xOf(mark) - xOf(last) > 46) marks.push(mark);
    }
    const ruler = marks.map((mark) => [
      line(`M${xOf(mark)} 112v9`, ink.outline, 1),
      text([xOf(mark), 130], times(mark), 10, ink.muted),
    ]);
    const x = xOf(Number(board.multiplier));
    const cardX = Math.min(Math.max(x, 74), WIDTH - 74);
    const cashOut = (target: string) => {
      const at = xOf(Number(target));
      return shape(
        "g",
        { class: "cash-out" },
        rect({ x: at, y: 100, width: 304 - at, height: 12 }, "#19a974", { rx: 3 }),
        line(`M${at} 94v24`, ink.text, 2.5),
        text([Math.min(Math.max(at, 90), 230), 153], t.boards.cashOut(times(target)), 12, ink.text),
      );
    };
    const seenMark = (multiplier: number) => seenRing(canvas, [xOf(multiplier), 106]);
    return framed(
      canvas,
      rect({ x: 16, y: 100, width: 288, height: 12 }, ink.outline, { rx: 3 }),
      !isSmall && [ruler, board.target && cashOut(board.target), seen.map(seenMark)],
      rect({ x: cardX - 66, y: 14, width: 132, height: 66 }, toneOf(canvas), { rx: 10 }),
      shape("path", { d: `M${x - 9} 76h18L${x} 106z`, fill: toneOf(canvas) }),
      figure(board, [cardX, 47], 120, 32, ink.surface),
    );
  },
};
