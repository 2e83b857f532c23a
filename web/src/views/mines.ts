import { minesBox, minesTiles } from "../pictures/mines.js";
import type { BoardOf } from "../pictures/picture.js";
import { numbers, toggled } from "./lists.js";
import { drawnOrNot, tileMarking } from "./marking.js";
import { note } from "./parts.js";
import type { Scene, View } from "./view.js";

function tileAt(board: BoardOf<"mines">, { t }: Scene, tile: number) {
  const state = board.mines.includes(tile) ? t.boards.mine : t.boards.gem;
  return { box: minesBox(board, tile), name: t.boards.tile(tile), state };
}

export const mines: View<BoardOf<"mines">> = {
  asDrawn: (board) => ({ claim: board.mines.join(" ") }),
  play(board, scene) {
    const { t, edit } = scene;
    const picks = numbers(scene, "picks");
    const spots = minesTiles(board).map((tile) => {
      const { box, name, state } = tileAt(board, scene, tile);
      const onTap = () => edit({ picks: toggled(picks, tile).join(" ") });
      return { box, name: name + t.form.comma + state, isPressed: picks.includes(tile), onTap };
    });
    return { spots, controls: picks.length > 0 ? undefined : note(t.boards.tapPicks) };
  },
  mark(board, scene) {
    const { mine, gem } = scene.t.boards;
    const marks = [scene.lists("claimed").flat()];
    const markable = (tile: number) => ({
      ...tileAt(board, scene, tile),
      ...drawnOrNot(marks, 0, tile, [mine, gem]),
    });
    return tileMarking(scene, minesTiles(board).map(markable));
  },
};
