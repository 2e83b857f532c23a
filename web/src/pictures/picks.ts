/** Cases, Bars, Tarot and Packs, whose results are multipliers that were picked from tables. */
import { grouped } from "../text.js";
import { type BoardOf, type Box, type Canvas, type Painter, WIDTH } from "./picture.js";
import { pieceRow } from "./row.js";
import {
  BOLD,
  centreOf,
  circle,
  differenceRing,
  group,
  grown,
  highlight,
  rect,
  shape,
  sizeToFit,
  text,
} from "./shapes.js";

type Board = BoardOf<"cases">;

/** From the lowest multiplier up. Each is dark enough for white text. */
const RANK_COLOURS = ["#4a5266", "#2563c9", "#0b7549", "#8440c4", "#9a6200", "#c4242f"];
export const BAR_LAYOUT = { columns: 5, height: 44 };
const IN_BRIEF = 5;

export const timesText = (multiplier: string) => `${grouped(Number(multiplier))}×`;

/** The colour of a multiplier among the rising `prizes` that it is one of. */
function rankColour(prizes: string[], prize: string): string {
  const share = prizes.indexOf(prize) / Math.max(1, prizes.length - 1);
  return RANK_COLOURS[Math.round(share * (RANK_COLOURS.length - 1))] ?? "#4a5266";
}

const colourAt = ({ tables, multipliers }: Board, place: number) =>
  rankColour(tables[place % tables.length] ?? [], multipliers[place] ?? "");

function figure(multiplier: string, box: Box, size: number, fill = "#fff") {
  const content = timesText(multiplier);
  return text(centreOf(box), content, sizeToFit(content, box.width - 4, size), fill, {
    ...BOLD,
    class: "multiplier",
  });
}

const listed = ({ t }: Canvas, multipliers: string[]) =>
  multipliers.map(timesText).join(t.form.comma);

const inWords: Omit<Painter<Board>, "paint"> = {
  describe({ multipliers }, canvas) {
    const { one, several } = canvas.t.further.picks;
    return (multipliers.length > 1 ? several : one)(listed(canvas, multipliers));
  },
  brief: ({ multipliers }) =>
    multipliers.slice(0, IN_BRIEF).map(timesText).join(" ") +
    (multipliers.length > IN_BRIEF ? " …" : ""),
};

export const cases: Painter<Board> = {
  ...inWords,
  paint(board, canvas) {
    const [colour, body] = [colourAt(board, 0), { x: 70, y: 60, width: 180, height: 104 }];
    const lid = shape("path", { d: "M78 54 92 4h136l14 50z", fill: colour, opacity: 0.55 });
    const shapes = group(
      lid,
      rect(body, colour, { rx: 12 }),
      rect({ x: 146, y: 54, width: 28, height: 20 }, "#f5c542", { rx: 4 }),
      figure(board.multipliers[0] ?? "", { ...body, y: 68 }, 48),
      canvas.draw === 0 && highlight(body, 12),
      canvas.report.differences.length > 0 && differenceRing(canvas, body, 12),
    );
    return { width: WIDTH, height: 166, shapes };
  },
};

export const bars: Painter<Board> = {
  ...inWords,
  paint: (board, canvas) =>
    pieceRow(canvas, BAR_LAYOUT, board.multipliers, (multiplier, box, index) => ({
      fill: colourAt(board, index),
      face: !canvas.isSmall && figure(multiplier, { ...box, y: box.y + 5 }, 15),
      corner: "#fff",
      pick: board.picks.indexOf(index),
    })),
};

export const tarot: Painter<Board> = {
  ...inWords,
  paint: (board, canvas) =>
    pieceRow(canvas, { columns: 3, height: 164 }, board.multipliers, (multiplier, box, index) => {
      const [x, gold] = [centreOf(box)[0], "#f5c542"];
      const moon = [
        circle(x, 50, 22, gold),
        index !== 1 && circle(x + 10, 44, 19, colourAt(board, index)),
      ];
      return {
        fill: colourAt(board, index),
        face: group(
          rect(grown(box, -6), "none", { stroke: gold }),
          moon,
          figure(multiplier, { ...box, y: 34 }, 26),
        ),
      };
    }),
};

/** Nothing confirms the order of the cards on the screen, so they stand by their numbers. */
export function packCards({ cards, multipliers }: Board) {
  const all = cards.map((card, draw) => ({ card, draw, multiplier: multipliers[draw] ?? "" }));
  return all.sort((a, b) => a.card - b.card);
}

export const packs: Painter<Board> = {
  ...inWords,
  describe(board, { t }) {
    const cards = packCards(board).map(
      ({ card, multiplier }) => `#${card} ${timesText(multiplier)}`,
    );
    return t.further.picks.cards(cards.join(t.form.comma));
  },
  paint: (board, canvas) =>
    pieceRow(
      canvas,
      { columns: 5, height: canvas.isSmall ? 170 : 96 },
      packCards(board),
      ({ card, draw, multiplier }, box) => ({
        number: card,
        fill: colourAt(board, draw),
        face: !canvas.isSmall && figure(multiplier, box, 16),
        corner: "#fff",
        isHighlighted: draw === canvas.draw,
      }),
    ),
};
