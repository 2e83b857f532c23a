/** One spin at a time, with its winning lines. */
import type { LineWin, Spin } from "../generated.js";
import { timesText } from "./picks.js";
import { type BoardOf, type Box, type Canvas, type Painter, WIDTH } from "./picture.js";
import { pieceBox } from "./row.js";
import { BOLD, centreOf, circle, group, line, sizeToFit, text } from "./shapes.js";
import { type Tile, tiles } from "./tiles.js";

type Board = BoardOf<"slots">;

const [REELS, TITLE_HEIGHT] = [5, 28];
const LAYOUT = { columns: REELS, height: 56 };
const LETTERS: Record<string, string> = {
  nine: "9",
  ten: "10",
  jack: "J",
  queen: "Q",
  king: "K",
  ace: "A",
};
const NUMBERED = ["one", "two", "three", "four", "five"];
const SPECIAL_FILLS: Record<string, string> = {
  wild: "#8440c4",
  scatter: "#9a6200",
  samurai: "#2545b8",
};
const DISC_COLOURS = [
  "#c4242f",
  "#0b7549",
  "#2563c9",
  "#9a6200",
  "#8440c4",
  "#0d7285",
  "#b0357e",
  "#55691a",
  "#4a5266",
];

/** We do not know what the casino's picture symbols look like, so each has a number. */
function numberOf(symbol: string): number {
  return NUMBERED.indexOf(symbol) + 1 || Number(/^s(\d)$/.exec(symbol)?.[1] ?? 0);
}

export function symbolName(symbol: string): string {
  return LETTERS[symbol] ?? (numberOf(symbol) ? `#${numberOf(symbol)}` : symbol.toUpperCase());
}

/** The spin asked for, or else that of the selected draw, of the first difference, or the last confirmed. */
export function spinShown({ spins }: Board, { page, draw, report }: Canvas): number {
  let drawn = 0;
  const hasDraw = ({ stops, reels }: Spin) => {
    drawn += stops.length || reels.flat().length;
    return draw !== undefined && draw < drawn;
  };
  const differing = (report.differences[0]?.partNumber ?? 0) - 1;
  const wanted = [
    page ?? -1,
    spins.findIndex(hasDraw),
    differing,
    report.confirmedByEye ? spins.length : 0,
  ];
  return Math.min(wanted.find((spin) => spin >= 0) ?? 0, spins.length - 1);
}

function titleOf({ spins }: Board, index: number, { t }: Canvas): string {
  const { kind = "paid", multiplier } = spins[index] ?? {};
  const { title, kinds } = t.further.slots;
  const parts = [
    title(index + 1, spins.length),
    kinds[kind as keyof typeof kinds],
    multiplier && timesText(multiplier),
  ];
  return parts.filter(Boolean).join(" · ");
}

function paintSpin(spin: Spin, number: number, canvas: Canvas) {
  const { ink, isSmall, report } = canvas;
  const rows = Math.max(...spin.reels.map((reel) => reel.length));
  // Shorter reels stand in the middle, and so do the inner ones when they turn alone.
  const boxOf = (reel: number, row: number): Box => {
    const box = pieceBox(LAYOUT, row * REELS + reel + (REELS - spin.reels.length) / 2);
    const drop = ((rows - (spin.reels[reel]?.length ?? 0)) * pieceBox(LAYOUT, REELS).y) / 2;
    return { ...box, y: box.y + drop + TITLE_HEIGHT };
  };
  const isByStops = report.differences.some(({ shown }) => typeof shown === "number");
  const differsAt = (place: number) =>
    report.differences.some((each) => each.partNumber === number && each.place === place);
  const cells = spin.reels.flatMap((symbols, reel) =>
    symbols.map((symbol, row) => ({ symbol, reel, row })),
  );
  const tile = ({ symbol, reel, row }: (typeof cells)[number], index: number): Tile => {
    const [box, name, disc] = [
      boxOf(reel, row),
      symbolName(symbol),
      DISC_COLOURS[numberOf(symbol) - 1],
    ];
    const colour = symbol in LETTERS ? ink.text : "#fff";
    return {
      box,
      number: index,
      state: symbol,
      fill: SPECIAL_FILLS[symbol] ?? ink.tile,
      face: group(
        disc && circle(...centreOf(box), 21, disc),
        !isSmall &&
          text(centreOf(box), name, sizeToFit(name, box.width, disc ? 16 : 24), colour, BOLD),
      ),
      differs: differsAt(isByStops ? reel + 1 : index + 1),
    };
  };
  const winLine = ({ rows }: LineWin) => {
    const points = rows.map((row, reel) => centreOf(boxOf(reel, row)).join(" "));
    return line(`M${points.join("L")}`, "#f0a000", 5, { class: "win", opacity: 0.6 });
  };
  const height = TITLE_HEIGHT + pieceBox(LAYOUT, (rows - 1) * REELS).y + LAYOUT.height;
  return { height, shapes: group(tiles(canvas, cells.map(tile)), spin.wins.map(winLine)) };
}

export const slots: Painter<Board> = {
  describe(board, canvas) {
    const [{ t }, index] = [canvas, spinShown(board, canvas)];
    const { reels = [], wins = [] } = board.spins[index] ?? {};
    const shown = reels.map((reel) => reel.map(symbolName).join(" ")).join(t.form.semicolon);
    const lines = wins.map((win) => win.line).join(t.form.comma);
    const { describe, lines: winning } = t.further.slots;
    return `${describe(titleOf(board, index, canvas), shown)} ${lines && winning(lines)}`.trim();
  },
  brief: ({ spins }, { t, report }) =>
    report.payout ? timesText(report.payout.multiplier) : t.further.slots.brief(spins.length),
  paint(board, canvas) {
    const index = spinShown(board, canvas);
    const { height, shapes } = paintSpin(board.spins[index] as Spin, index + 1, canvas);
    const title = titleOf(board, index, canvas);
    const heading =
      !canvas.isSmall &&
      text([WIDTH / 2, 10], title, sizeToFit(title, WIDTH, 16), canvas.ink.text, BOLD);
    return { width: WIDTH, height, shapes: group(heading, shapes) };
  },
};
