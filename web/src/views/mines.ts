import { html } from "lit-html";
import { GEM, MINE } from "./icons.js";
import { numbers, toggled } from "./lists.js";
import { grid, legend, range, tile } from "./parts.js";
import type { BoardOf, View } from "./view.js";

export const mines: View<BoardOf<"mines">> = {
  taps: ["claim", "play"],
  describe: (board, t) => t.boards.mines(board.mines.join(t.form.comma)),
  draw(board, scene) {
    const { t, tapping, edit } = scene;
    const key = tapping === "claim" ? "claimed" : "picks";
    const [claimed, picks] = [numbers(scene, "claimed"), numbers(scene, "picks")];
    const tiles = range(25).map((number) => {
      const kind = board.mines.includes(number) ? "mine" : "gem";
      return tile(scene, {
        name: t.boards.tile(number) + t.form.comma + t.boards[kind],
        look: kind,
        content: kind === "mine" ? MINE : GEM,
        corner: number,
        isClaimed: claimed.includes(number),
        pick: picks.indexOf(number),
        isMarked: board.mines[scene.draw ?? -1] === number,
        onTap: () => edit({ [key]: toggled(numbers(scene, key), number).join(" ") }),
      });
    });
    return html`${grid("mines", tiles)}${legend(scene)}`;
  },
};
