/** The places of a Roulette table, which stands upright to fit a phone. */
import type { Box } from "./picture.js";
import { range } from "./shapes.js";

const [CELL_WIDTH, CELL_HEIGHT, LEFT] = [76, 46, 92];
/** The size of a place on the line between two numbers. */
const EDGE = { width: 26, height: 24 };

export const TABLE_HEIGHT = 14 * CELL_HEIGHT;

export interface Place {
  /** As the `bets` field writes it. */
  id: string;
  numbers: number[];
  box: Box;
  kind: "number" | "outside" | "split" | "street" | "corner" | "line";
}

function cellAt(row: number, column: number): Box {
  const [x, y] = [LEFT + column * CELL_WIDTH, (row + 1) * CELL_HEIGHT];
  return { x, y, width: CELL_WIDTH, height: CELL_HEIGHT };
}

/** A place on a line. `row` and `column` count cells from the top left corner of the number 1. */
function onLine(kind: Place["kind"], numbers: number[], row: number, column: number): Place {
  const { x, y } = cellAt(row, column);
  const box = { x: x - EDGE.width / 2, y: y - EDGE.height / 2, ...EDGE };
  return { id: numbers.join("+"), numbers, box, kind };
}

function insidePlaces(number: number): Place[] {
  const [row, column] = [Math.floor((number - 1) / 3), (number - 1) % 3];
  const above = (other: number) => Math.max(0, other - 3);
  const withAbove = (numbers: number[]) => [...new Set(numbers.map(above)), ...numbers];
  const besides = column > 0 ? [number - 1, number] : range(3, number);
  const shared = withAbove(besides);
  const sharedKind = ({ 3: "street", 4: "corner" } as const)[shared.length] ?? "line";
  return [
    onLine("split", withAbove([number]), row, column + 0.5),
    onLine(column > 0 ? "split" : "street", besides, row + 0.5, column),
    onLine(sharedKind, shared, row, column),
  ];
}

/** Every place. Those on lines come last, as they lie on top. */
export function placesOf(red: number[]): Place[] {
  const all = range(36, 1);
  const outside = (id: string, box: Box, covers: (number: number) => boolean): Place => ({
    id,
    box,
    numbers: all.filter(covers),
    kind: "outside",
  });
  const side = (x: number, rows: number, index: number): Box => ({
    x,
    y: (1 + index * rows) * CELL_HEIGHT,
    width: 39,
    height: rows * CELL_HEIGHT,
  });
  const halves: Record<string, (number: number) => boolean> = {
    "1-18": (number) => number <= 18,
    even: (number) => number % 2 === 0,
    red: (number) => red.includes(number),
    black: (number) => !red.includes(number),
    odd: (number) => number % 2 === 1,
    "19-36": (number) => number > 18,
  };
  const single = (number: number, box: Box): Place => ({
    id: String(number),
    numbers: [number],
    box,
    kind: "number",
  });
  return [
    single(0, { ...cellAt(-1, 0), width: 3 * CELL_WIDTH }),
    ...all.map((number) => single(number, cellAt(Math.floor((number - 1) / 3), (number - 1) % 3))),
    ...Object.entries(halves).map(([id, covers], index) => outside(id, side(0, 2, index), covers)),
    ...range(3).map((dozen) =>
      outside(
        `${12 * dozen + 1}-${12 * dozen + 12}`,
        side(39, 4, dozen),
        (number) => Math.ceil(number / 12) === dozen + 1,
      ),
    ),
    ...range(3).map((column) =>
      outside(`column${column + 1}`, cellAt(12, column), (number) => (number - 1) % 3 === column),
    ),
    ...all.flatMap(insidePlaces),
  ];
}

export function isOn(place: Place, bet: { numbers: number[] }): boolean {
  return place.numbers.join() === bet.numbers.join();
}
