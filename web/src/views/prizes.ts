/** Wheel and Plinko, where a player sees a multiplier and not the place that it is on. */
import { html } from "lit-html";
import type { BoardOf } from "../pictures/picture.js";
import { slotColour } from "../pictures/plinko.js";
import { payTable, prizesOf } from "../pictures/prizes.js";
import { prizeColour } from "../pictures/wheel.js";
import { choices } from "./entry.js";
import { chip, controls, note } from "./parts.js";
import type { Scene, View } from "./view.js";

function prizeView<Board>(
  landing: (board: Board) => number,
  colourOf: (prize: string, board: Board, scene: Scene) => string,
): View<Board> {
  return {
    isFigure: true,
    asDrawn(board, { t, report }) {
      const prize = payTable(report)[landing(board)];
      return prize ? { claim: `${prize}x` } : { first: t.guide.first.risk };
    },
    play: (_, scene) => ({ controls: choices(scene, "risk") }),
    mark(board, scene) {
      const { t, report, form, edit } = scene;
      const prizeChip = (prize: string) => {
        const isChosen = form.claimed === `${prize}x`;
        const colour = `background:${colourOf(prize, board, scene)}`;
        const face = html`<i class="swatch" .style=${colour}></i>${prize}×`;
        return chip(face, () => edit({ claimed: isChosen ? "" : `${prize}x` }), isChosen);
      };
      const prizes = prizesOf(report).map(prizeChip);
      const prompt = prizes.length > 0 ? t.guide.marking.choice : t.guide.first.risk;
      return { controls: [note(prompt), controls(prompt, prizes), choices(scene, "risk")] };
    },
  };
}

export const wheel = prizeView<BoardOf<"wheel">>(
  ({ segment }) => segment,
  (prize, _, { report }) => prizeColour(report, prize),
);

export const plinko = prizeView<BoardOf<"plinko">>(
  ({ slot }) => slot,
  (prize, { path }, { report }) => slotColour(payTable(report).indexOf(prize), path.length),
);
