import type { BoardOf } from "../pictures/picture.js";
import { range } from "../pictures/shapes.js";
import { keysText, towerBox } from "../pictures/tower.js";
import { mostMoves, movedTo, numbers } from "./lists.js";
import { drawnOrNot, tileMarking } from "./marking.js";
import { note } from "./parts.js";
import type { Scene, View } from "./view.js";

function tilesOf(board: BoardOf<"tower">, { t }: Scene) {
  return board.rows.flatMap((keys, row) =>
    range(board.columns).map((column) => ({
      row,
      column,
      box: towerBox(board, row, column),
      name: t.boards.row(row + 1) + t.form.comma + t.boards.column(column),
      state: keys.includes(column) ? t.boards.key : t.boards.apple,
    })),
  );
}

export const tower: View<BoardOf<"tower">> = {
  asDrawn: (board) => ({ claim: keysText(board) }),
  play(board, scene) {
    const { t, edit } = scene;
    const picks = numbers(scene, "picks");
    const spots = tilesOf(board, scene).map(({ row, column, box, name, state }) => ({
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
    const { key, apple } = scene.t.boards;
    const marks = scene.lists("claimed");
    const tiles = tilesOf(board, scene).map((tile) => ({
      ...tile,
      ...drawnOrNot(marks, tile.row, tile.column, [key, apple]),
    }));
    return tileMarking(scene, tiles);
  },
};
