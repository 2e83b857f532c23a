import {
  dropsAt,
  lavaBox,
  lavaTiles,
  listsByStep,
  roundsOf,
  stateAt,
  stepShown,
  stepsOf,
  tilesText,
} from "../pictures/floor-is-lava.js";
import type { BoardOf } from "../pictures/picture.js";
import { range } from "../pictures/shapes.js";
import { mostMoves, numbers } from "./lists.js";
import { drawnOrNot, tileMarking } from "./marking.js";
import { chip, namedControls, note } from "./parts.js";
import type { Scene, View } from "./view.js";

type Board = BoardOf<"floor-is-lava">;

/** Lists that do not say what they are could be taken for levels. */
const asRounds = (lists: string) => lists && `rounds: ${lists}`;

/** The claim so far, as one list of marks for each step. */
function marksOf(board: Board, { form, lists }: Scene): string[][] {
  const [word = ""] = /^\s*(rounds|levels):/i.exec(form.claimed ?? "") ?? [];
  const marks = lists("claimed").map((list) =>
    list.map((mark) => mark.replace(word.trim(), "")).filter(Boolean),
  );
  return listsByStep(board, marks, /levels/i.test(word));
}

function pager(board: Board, scene: Scene) {
  const { t, point } = scene;
  const [step, rounds] = [stepShown(board, scene), roundsOf(board)];
  const level = Math.floor(step / rounds);
  const pages = (name: string, count: number, chosen: number, stepOf: (at: number) => number) =>
    namedControls(
      name,
      range(count).map((at) => chip(at + 1, () => point({ page: stepOf(at) }), at === chosen)),
    );
  return [
    pages(t.boards.levels, board.levels.length, level, (at) => at * rounds),
    pages(t.boards.rounds, rounds, step % rounds, (at) => level * rounds + at),
  ];
}

/** A tap always concerns the round that is shown, and never turns to another. */
export const floorIsLava: View<Board> = {
  asDrawn(board, scene) {
    const shown = stepsOf(board).slice(0, stepShown(board, scene) + 1);
    return { claim: asRounds(shown.map((dropping) => tilesText(dropping)).join(" / ")) };
  },
  play(board, scene) {
    const { t, edit, point } = scene;
    const [step, picks] = [stepShown(board, scene), numbers(scene, "picks")];
    const open = Math.min(mostMoves(scene, picks.length), stepsOf(board).length);
    const pick = (tile: number) => {
      point({ page: step });
      edit({ picks: [...picks.slice(0, step), ...(picks[step] === tile ? [] : [tile])].join(" ") });
    };
    const spots = lavaTiles(board).map((tile) => {
      const state = stateAt(board, step, tile);
      return {
        box: lavaBox(board, tile),
        name: t.boards.tile(tile) + t.form.comma + t.boards[state],
        isPressed: picks[step] === tile,
        onTap: step < open && state !== "droppedBefore" && (() => pick(tile)),
      };
    });
    const next = step + 1 < open && chip(t.boards.nextRound, () => point({ page: step + 1 }));
    return { spots, controls: [pager(board, scene), note([t.boards.tapRound, " ", next || ""])] };
  },
  mark(board, scene) {
    const { t } = scene;
    const step = stepShown(board, scene);
    const marks = marksOf(board, scene);
    const tiles = lavaTiles(board).map((tile) => {
      const state = stateAt(board, step, tile);
      // What is said of a tile that is already lava is said of the round in which it dropped.
      const about = state === "droppedBefore" ? dropsAt(board, step, tile) : step;
      return {
        box: lavaBox(board, tile),
        name: t.boards.tile(tile),
        state: t.boards[state],
        ...drawnOrNot(marks, about, tile, [t.guide.marking.lava, t.boards.standing]),
      };
    });
    const stay: Scene = {
      ...scene,
      point: (changes) => scene.point({ page: step, ...changes }),
      edit: ({ claimed = "" }) => scene.edit({ claimed: asRounds(claimed) }),
    };
    const { spots, controls } = tileMarking(stay, tiles);
    return { spots, controls: [pager(board, scene), controls] };
  },
};
