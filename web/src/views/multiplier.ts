/** Limbo, Crash and Slide. */
import { html } from "lit-html";
import type { BoardOf } from "../pictures/picture.js";
import { typedFigure } from "./entry.js";
import type { View } from "./view.js";

export const multiplier: View<BoardOf<"limbo">> = {
  isFigure: true,
  asDrawn: (board) => ({ claim: board.multiplier }),
  play: (_, scene) => ({ controls: html`<div class="fields">${scene.field("target")}</div>` }),
  mark: (_, scene) => typedFigure(scene),
};
