import { html } from "lit-html";
import { APPLE, KEY } from "./icons.js";
import { groups, movedTo, numbers, toggledInGroup } from "./lists.js";
import { grid, legend, range, tile } from "./parts.js";
import type { BoardOf, View } from "./view.js";

export const tower: View<BoardOf<"tower">> = {
  taps: ["claim", "play"],
  describe: ({ rows }, t) =>
    t.boards.tower(rows.map((keys) => [...keys].sort().join(" ")).join(" / ")),
  draw({ rows, columns }, scene) {
    const { t, tapping, edit } = scene;
    const [claimed, picks] = [groups(scene, "claimed"), numbers(scene, "picks")];
    const tap = (row: number, column: number) =>
      tapping === "claim"
        ? () => edit({ claimed: toggledInGroup(claimed, row, column) })
        : row <= picks.length && (() => edit({ picks: movedTo(picks, row, column) }));
    const drawRow = (keys: number[], row: number) => {
      const tiles = range(columns).map((column) => {
        const kind = keys.includes(column) ? "key" : "apple";
        return tile(scene, {
          name: [t.boards.row(row + 1), t.boards.column(column), t.boards[kind]].join(t.form.comma),
          look: kind,
          content: kind === "key" ? KEY : APPLE,
          corner: column,
          isClaimed: claimed[row]?.includes(column) ?? false,
          pick: picks[row] === column ? row : -1,
          isMarked: kind === "key" && row * keys.length + keys.indexOf(column) === scene.draw,
          onTap: tap(row, column),
        });
      });
      const title = html`<span class="muted" aria-hidden="true">${t.boards.row(row + 1)}</span>`;
      return html`<div class="floor">${title}${tiles}</div>`;
    };
    return html`${grid("tower", rows.map(drawRow))}${legend(scene)}`;
  },
};
