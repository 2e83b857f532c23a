/** A step is a round counted through all levels, from 0. The picture shows the floor after one. */
import type { DrawnTile, Value } from "../generated.js";
import { type BoardOf, type Box, type Canvas, type Painter, WIDTH } from "./picture.js";
import { BOLD, cell, centreOf, group, placed, range, text } from "./shapes.js";
import { differsAt, type Tile, tileOfMark, tiles } from "./tiles.js";

type Board = BoardOf<"floor-is-lava">;

const TITLE_HEIGHT = 26;
const GAP = 4;
const FINISHED_SCALE = 0.47;

export const lavaTiles = ({ levels: [level] }: Board) =>
  range(level ? level.rounds.flat().length + level.survivors.length : 0);

export function lavaBox(board: Board, tile: number): Box {
  const columns = Math.ceil(Math.sqrt(lavaTiles(board).length));
  const side = (WIDTH - (columns - 1) * GAP) / columns;
  const box = cell(tile, columns, [side, side], GAP);
  return { ...box, y: box.y + TITLE_HEIGHT };
}

export const stepsOf = ({ levels }: Board) => levels.flatMap((level) => level.rounds);
export const roundsOf = ({ levels }: Board) => levels[0]?.rounds.length ?? 1;

export function tilesText(drawn: DrawnTile[], separator = " "): string {
  const numbers = drawn.map(({ tile }) => tile);
  return numbers.sort((a, b) => a - b).join(separator);
}

/** The step in which this tile of the level of `step` drops; -1 if it survives. */
export function dropsAt(board: Board, step: number, tile: number): number {
  const first = step - (step % roundsOf(board));
  const rounds = stepsOf(board).slice(first, first + roundsOf(board));
  const round = rounds.findIndex((dropping) => dropping.some((drawn) => drawn.tile === tile));
  return round < 0 ? round : first + round;
}

/** A claim as one list for each step. It may have been typed as one for each level. */
export function listsByStep<Mark>(board: Board, lists: Mark[][], areLevels: boolean): Mark[][] {
  const drops = stepsOf(board)[0]?.length ?? 0;
  const isTooLong = (list: Mark[]) => list.filter((mark) => Number(mark) >= 0).length > drops;
  if (!areLevels && !lists.some(isTooLong)) return lists;
  return lists.flatMap((list) =>
    range(roundsOf(board)).map((round) => list.slice(round * drops, (round + 1) * drops)),
  );
}

function claimedByStep(board: Board, { report: { claimed, inputs } }: Canvas): Value[][] {
  const areLevels = /^\s*levels:/i.test(inputs.claimed ?? "");
  return Array.isArray(claimed) ? listsByStep(board, claimed as Value[][], areLevels) : [];
}

/** The step asked for, or else that of the selected draw, the first difference, or the game's end. */
export function stepShown(board: Board, canvas: Canvas): number {
  const { page, draw, report } = canvas;
  const steps = stepsOf(board);
  const hasDraw = (drawn: DrawnTile[]) => drawn.some((tile) => tile.draw === draw);
  const survivesOn = board.levels.findIndex((level) => hasDraw(level.survivors));
  const candidates = [
    page ?? -1,
    steps.findIndex(hasDraw),
    (survivesOn + 1) * roundsOf(board) - 1,
    (report.differences[0]?.partNumber ?? 0) - 1,
    board.picks.length - 1,
    claimedByStep(board, canvas).findLastIndex((list) => list.length > 0),
  ];
  return Math.min(candidates.find((step) => step >= 0) ?? 0, steps.length - 1);
}

type State = "standing" | "dropsNow" | "droppedBefore";

export function stateAt(board: Board, step: number, tile: number): State {
  const drops = dropsAt(board, step, tile);
  if (drops < 0 || drops > step) return "standing";
  return drops === step ? "dropsNow" : "droppedBefore";
}

function floor(board: Board, step: number, canvas: Canvas, title: string) {
  const { ink, isSmall, report } = canvas;
  const colours = {
    standing: [isSmall ? ink.border : ink.tile, ink.text],
    dropsNow: ["#c2370a", "#fff"],
    droppedBefore: ["#45190d", "#e3b4a2"],
  } as const;
  const level = board.levels[Math.floor(step / roundsOf(board))];
  const drawn = [...(level?.rounds.flat() ?? []), ...(level?.survivors ?? [])];
  const soFar = range((step % roundsOf(board)) + 1, step - (step % roundsOf(board)));
  const claimed = report.confirmedByEye ? [] : claimedByStep(board, canvas);
  const seen = soFar.flatMap((earlier) => claimed[earlier] ?? []).map(tileOfMark);
  const tile = (number: number): Tile => {
    const [box, state] = [lavaBox(board, number), stateAt(board, step, number)];
    const [fill, colour] = colours[state];
    return {
      box,
      number,
      state,
      fill,
      face: !isSmall && text(centreOf(box), number, 14, colour, BOLD),
      pick: soFar.findLast((earlier) => board.picks[earlier] === number) ?? -1,
      isSeen: seen.includes(number),
      differs: soFar.some((earlier) => differsAt(canvas, number, earlier + 1)),
      isHighlighted: drawn.some(({ tile, draw }) => tile === number && draw === canvas.draw),
    };
  };
  const heading = !isSmall && text([WIDTH / 2, 10], title, 16, ink.text, BOLD);
  return group(heading, tiles(canvas, lavaTiles(board).map(tile)));
}

export const floorIsLava: Painter<Board> = {
  describe(board, canvas) {
    const { t } = canvas;
    const [step, rounds] = [stepShown(board, canvas), roundsOf(board)];
    const where = t.boards.levelAndRound(Math.floor(step / rounds) + 1, (step % rounds) + 1);
    return t.boards.lava(where, tilesText(stepsOf(board)[step] ?? [], t.form.comma));
  },
  brief: (board) => tilesText(stepsOf(board)[0] ?? []),
  paint(board, canvas) {
    const { t } = canvas;
    const [step, rounds] = [stepShown(board, canvas), roundsOf(board)];
    const level = Math.floor(step / rounds);
    const titleOf = (at: number) =>
      t.boards.levelAndRound(Math.floor(at / rounds) + 1, (at % rounds) + 1);
    const floorAt = (at: number) => floor(board, at, canvas, titleOf(at));
    const height = WIDTH + TITLE_HEIGHT;
    // The levels that were finished stand below, so that one picture holds the whole game.
    const finished = range(level).map((earlier) =>
      placed(
        earlier * WIDTH * (1 - FINISHED_SCALE),
        height + 12,
        floorAt((earlier + 1) * rounds - 1),
        FINISHED_SCALE,
      ),
    );
    return {
      width: WIDTH,
      height: level > 0 ? height + 12 + height * FINISHED_SCALE : height,
      shapes: group(floorAt(step), finished),
    };
  },
};
