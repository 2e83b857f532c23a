import { html } from "lit-html";
import { label } from "../messages/describe.js";
import { DRILL_LAYOUT } from "../pictures/drill.js";
import type { BoardOf } from "../pictures/picture.js";
import { pieceBox } from "../pictures/row.js";
import { plainSum } from "./entry.js";
import { note } from "./parts.js";
import { type Pieces, rowView } from "./rows.js";
import type { Scene, View } from "./view.js";

type Board = BoardOf<"drill">;

function typedPieces({ t }: Scene): Pieces {
  const name = (depth: string) => `${depth}×`;
  const picker = (onPick: (depth: string) => void) => {
    const submit = (event: Event) => {
      event.preventDefault();
      const typed = plainSum((event.target as HTMLFormElement).querySelector("input")?.value ?? "");
      if (typed) onPick(typed);
    };
    return html`<form class="controls" @submit=${submit}>
      <label class="field">
        <span class="spoken">${label(t, "claimed")}</span>
        <input class="mono" inputmode="decimal" autocomplete="off" />
      </label>
      <button class="chip">${t.further.drill.set}</button>
    </form>`;
  };
  return { face: name, name, picker };
}

export const drill: View<Board> = {
  ...rowView(
    ({ depths }: Board) => depths,
    (_, scene) => typedPieces(scene),
  ),
  play({ depths, pick }, scene) {
    const { t, edit } = scene;
    const spots = depths.map((depth, index) => ({
      box: pieceBox(DRILL_LAYOUT, index),
      name: `${t.further.drill.name(index)}${t.form.comma}${depth}×`,
      isPressed: index === pick,
      onTap: () => edit({ pick: index === pick ? "" : String(index) }),
    }));
    return { spots, controls: pick === null ? note(t.further.drill.tap) : scene.field("target") };
  },
};
