import type { RouletteBet } from "../generated.js";
import { type Messages, word } from "../messages/index.js";
import { DIAL_RADIUS, DIAL_TOP, dial, SPIN } from "./dial.js";
import { type BoardOf, type Canvas, type Painter, WIDTH } from "./picture.js";
import { isOn, type Place, placesOf, TABLE_HEIGHT } from "./roulette-table.js";
import {
  BOLD,
  centreOf,
  circle,
  differenceRing,
  group,
  grown,
  placed,
  rect,
  shape,
  text,
  widthOf,
} from "./shapes.js";

type Board = BoardOf<"roulette">;

/** The pockets of a European wheel, clockwise. */
const POCKETS = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14,
  31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];
const FILLS = { green: "#0b7549", red: "#c4242f", black: "#1c1f29" };
const CHIP_TEXT = 11;
export const TABLE_TOP = DIAL_TOP + DIAL_RADIUS + 14;
/** The page on which the table is shown even with no bet on it. */
export const TABLE_PAGE = 1;

function colourOf({ red }: Board, pocket: number): keyof typeof FILLS {
  if (pocket === 0) return "green";
  return red.includes(pocket) ? "red" : "black";
}

function colourName(t: Messages, board: Board): string {
  const colour = colourOf(board, board.pocket);
  return (colour === "green" ? t.boards.green : word(t, colour)).toLowerCase();
}

export function hasTable({ bets }: Board, { page, isSmall }: Canvas): boolean {
  return !isSmall && (bets.length > 0 || page === TABLE_PAGE);
}

function isSeenWrongly({ report }: Canvas, pocket: number): boolean {
  return report.differences.some(({ shown }) => shown === pocket);
}

function placeShape(board: Board, canvas: Canvas, { id, kind, box, numbers }: Place) {
  const [x, y] = centreOf(box);
  if (kind === "number") {
    const isWinner = numbers[0] === board.pocket;
    const fill = isWinner ? "#ffd75e" : FILLS[colourOf(board, Number(id))];
    return group(
      rect(grown(box, -1), fill, { rx: 3 }),
      text([x, y], id, 16, isWinner ? "#171b26" : "#fff", BOLD),
    );
  }
  if (kind !== "outside") return circle(x, y, 2.5, "#fff", { opacity: 0.75 });
  const isColumn = id.startsWith("column");
  const name = isColumn ? "2:1" : word(canvas.t, id);
  const turned = { transform: !isColumn && `rotate(-90 ${x} ${y})` };
  return group(
    rect(grown(box, -1), id === "red" || id === "black" ? FILLS[id] : "#0f5f40", { rx: 3 }),
    text([x, y], name, 14, "#fff", { ...BOLD, ...turned }),
  );
}

/** A bet that no one chip can cover gets a chip on each of its numbers. */
function chips(places: Place[], bet: RouletteBet) {
  const own = places.filter((place) => isOn(place, bet));
  const isCovered = (place: Place) =>
    place.kind === "number" && bet.numbers.includes(Number(place.id));
  return (own.length > 0 ? own : places.filter(isCovered)).map(({ box, kind }) => {
    const [x, y] = centreOf(box);
    // On a number or a word, the chip moves aside so that it can still be read.
    const at: [number, number] =
      box.height > box.width
        ? [x, box.y + 15]
        : [x + (kind === "number" || kind === "outside" ? 24 : 0), y];
    const stake = own.length > 0 ? bet.stake : "";
    // A small stake has many digits, so its chip grows into a tag that stays on the table.
    const half = Math.max(11, widthOf(stake, CHIP_TEXT) / 2 + 5);
    const middle = Math.min(Math.max(at[0], half), WIDTH - half);
    const face = { x: middle - half, y: at[1] - 11, width: 2 * half, height: 22 };
    return shape(
      "g",
      { class: "chip" },
      rect(face, "#fff", { rx: 11, stroke: "#3451d1", "stroke-width": 3 }),
      text([middle, at[1]], stake, CHIP_TEXT, "#171b26", BOLD),
    );
  });
}

function table(board: Board, canvas: Canvas) {
  const places = placesOf(board.red);
  const isWrong = ({ kind, id }: Place) => kind === "number" && isSeenWrongly(canvas, Number(id));
  return group(
    rect({ x: -3, y: -3, width: WIDTH + 6, height: TABLE_HEIGHT + 6 }, "#0a4a31"),
    places.map((place) => placeShape(board, canvas, place)),
    places.filter(isWrong).map(({ box }) => differenceRing(canvas, box, 3)),
    board.bets.map((bet) => chips(places, bet)),
  );
}

export const roulette: Painter<Board> = {
  describe: (board, { t }) => t.boards.roulette(board.pocket, colourName(t, board)),
  brief: (board, { t }) => `${board.pocket} ${colourName(t, board)}`,
  paint(board, canvas) {
    const segments = POCKETS.map((pocket) => ({
      fill: FILLS[colourOf(board, pocket)],
      label: String(pocket),
      differs: isSeenWrongly(canvas, pocket),
    }));
    const radius = canvas.isSmall ? 88 : 50;
    const wheel = placed(WIDTH / 2, DIAL_TOP, [
      dial(canvas, segments, POCKETS.indexOf(board.pocket)),
      circle(0, 0, radius, FILLS[colourOf(board, board.pocket)]),
      text([0, 0], board.pocket, radius, "#fff", { ...BOLD, class: "hub" }),
      circle(0, -102, 5, "#fff", { stroke: "#222" }),
    ]);
    const isTableShown = hasTable(board, canvas);
    return {
      width: WIDTH,
      height: isTableShown ? TABLE_TOP + TABLE_HEIGHT : DIAL_TOP + DIAL_RADIUS,
      shapes: group(wheel, isTableShown && placed(0, TABLE_TOP, table(board, canvas))),
      motion: SPIN,
    };
  },
};
