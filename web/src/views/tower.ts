/** Tower and Moles: rows in which some tiles are safe. */
import type { Messages } from "../messages/index.js";
import type { BoardOf } from "../pictures/picture.js";
import { range } from "../pictures/shapes.js";
import { keysText, towerBox } from "../pictures/tower.js";
import { mostMoves, movedTo, numbers } from "./lists.js";
import { drawnOrNot, tileMarking } from "./marking.js";
import { note } from "./parts.js";
import type { View } from "./view.js";

type Board = BoardOf<"tower">;

interface Words {
  row(row: number): string;
  column(column: number): string;
  /** What is on a safe tile, and on any other. */
  things: [string, string];
}

function towerView(wordsIn: (t: Messages) => Words): View<Board> {
  const tilesOf = (board: Board, t: Messages) => {
    const words = wordsIn(t);
    return board.rows.flatMap((keys, row) =>
      range(board.columns).map((column) => ({
        row,
        column,
        box: towerBox(board, row, column),
        name: words.row(row + 1) + t.form.comma + words.column(column),
        state: words.things[keys.includes(column) ? 0 : 1],
      })),
    );
  };
  return {
    asDrawn: (board) => ({ claim: keysText(board) }),
    play(board, scene) {
      const { t, edit } = scene;
      const picks = numbers(scene, "picks");
      const spots = tilesOf(board, t).map(({ row, column, box, name, state }) => ({
        box,
        name: name + t.form.comma + state,
        isPressed: picks[row] === column,
        onTap:
          row < mostMoves(scene, picks.length) &&
          (() => edit({ picks: movedTo(picks, row, column) })),
      }));
      return { spots, controls: picks.length > 0 ? undefined : note(t.boards.tapPicks) };
    },
    mark(board, scene) {
      const marks = scene.lists("claimed");
      const tiles = tilesOf(board, scene.t).map((tile) => ({
        ...tile,
        ...drawnOrNot(marks, tile.row, tile.column, wordsIn(scene.t).things),
      }));
      return tileMarking(scene, tiles);
    },
  };
}

export const tower = towerView(({ boards }) => ({ ...boards, things: [boards.key, boards.apple] }));

export const moles = towerView(({ further: { moles } }) => ({
  row: moles.round,
  column: moles.hole,
  things: [moles.mole, moles.empty],
}));
