import { html } from "lit-html";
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
import { NOT_DRAWN, tileOfMark } from "../pictures/tiles.js";
import { mostMoves, numbers } from "./lists.js";
import { type Markable, tileMarking, withMark } from "./marking.js";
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
  return html`<div class="pagers">
    ${pages(t.boards.levels, board.levels.length, level, (at) => at * rounds)}
    ${pages(t.boards.rounds, rounds, step % rounds, (at) => level * rounds + at)}
  </div>`;
}

export const floorIsLava: View<Board> = {
  asDrawn(board, scene) {
    const shown = stepsOf(board).slice(0, stepShown(board, scene) + 1);
    return { claim: asRounds(shown.map((dropping) => tilesText(dropping)).join(" / ")) };
  },
  /** The floor after one round is what the player saw as they picked for the next. */
  play(board, scene) {
    const { t, edit, point } = scene;
    const [shown, picks] = [stepShown(board, scene), numbers(scene, "picks")];
    const [step, rounds] = [picks.length, roundsOf(board)];
    const isOpen = step < Math.min(mostMoves(scene, step), stepsOf(board).length);
    const play = (moves: number[]) => {
      edit({ picks: moves.join(" ") });
      point({ page: undefined });
    };
    const spots = lavaTiles(board).map((tile) => ({
      box: lavaBox(board, tile),
      name: t.boards.tile(tile) + t.form.comma + t.boards[stateAt(board, shown, tile)],
      isPressed: picks[shown] === tile,
      onTap:
        isOpen && stateAt(board, step, tile) !== "droppedBefore" && (() => play([...picks, tile])),
    }));
    const next = t.boards.levelAndRound(Math.floor(step / rounds) + 1, (step % rounds) + 1);
    const undo = step > 0 && chip(t.boards.undo, () => play(picks.slice(0, -1)));
    const prompt = note([isOpen ? t.boards.tapPickOf(next) : "", " ", undo || ""]);
    return { spots, controls: [pager(board, scene), prompt] };
  },
  mark(board, scene) {
    const { t } = scene;
    const step = stepShown(board, scene);
    const marks = marksOf(board, scene);
    const tiles = lavaTiles(board).map((tile): Markable => {
      const state = stateAt(board, step, tile);
      const isGone = state === "droppedBefore";
      const said = (at: number, mark?: string) => withMark(marks, at, tile, mark);
      // That a tile stood, or was lava already, is said of the round in which that would show.
      const stood = isGone ? dropsAt(board, step, tile) : step;
      const answers: Markable["answers"] = [
        [t.boards.standing, said(stood, NOT_DRAWN + tile)],
        [t.boards.dropsNow, said(step, String(tile))],
      ];
      if (step % roundsOf(board) > 0)
        answers.push([t.boards.droppedBefore, isGone ? said(step) : said(step - 1, String(tile))]);
      const isMarkedAt = (at: number) => marks[at]?.some((mark) => tileOfMark(mark) === tile);
      const marked = range((step % roundsOf(board)) + 1)
        .map((back) => step - back)
        .find(isMarkedAt);
      return {
        box: lavaBox(board, tile),
        name: t.boards.tile(tile),
        state: t.boards[state],
        answers,
        unmarked: marked === undefined ? undefined : said(marked),
      };
    });
    const stay: Scene = {
      ...scene,
      point: (changes) => scene.point({ page: step, ...changes }),
      edit: ({ claimed = "" }) => scene.edit({ claimed: asRounds(claimed) }),
    };
    const layer = tileMarking(stay, tiles);
    return { ...layer, controls: [pager(board, scene), layer.controls] };
  },
};
