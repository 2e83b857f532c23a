import { html } from "lit-html";
import type { Form } from "../generated.js";
import type { BoardOf } from "../pictures/picture.js";
import { choices, typedFigure } from "./entry.js";
import type { View } from "./view.js";

export const dice: View<BoardOf<"dice">> = {
  isFigure: true,
  asDrawn: ({ roll }) => ({ claim: roll }),
  play({ target }, scene) {
    const { t, form, edit } = scene;
    const onSlide = (event: Event) =>
      edit({
        target: (event.target as HTMLInputElement).value,
        direction: form.direction || "above",
      });
    const editDirection = (changes: Form) =>
      edit({ ...changes, target: changes.direction ? form.target || "50" : "" });
    const slider = html`<input
      class="slider"
      type="range"
      min="0.5"
      max="99.5"
      step="0.5"
      .value=${target ?? "50"}
      @input=${onSlide}
    />`;
    const title = t.boards.yourTarget + (target ? t.form.colon + target : "");
    const controls = html`
      <label class="note">${title}${slider}</label>
      ${choices({ ...scene, edit: editDirection }, "direction", ["below", "above"])}`;
    return { controls };
  },
  mark: (_, scene) => typedFigure(scene),
};

export const primeDice: View<BoardOf<"prime-dice">> = {
  isFigure: true,
  asDrawn: ({ roll }) => ({ claim: roll }),
  play: (_, scene) => ({
    controls: [choices(scene, "condition"), scene.form.condition ? scene.field("targets") : ""],
  }),
  mark: (_, scene) => typedFigure(scene),
};
