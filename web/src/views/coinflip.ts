import { html, nothing } from "lit-html";
import type { Form } from "../generated.js";
import { label } from "../messages/describe.js";
import { word } from "../messages/index.js";
import { chip, choices, classes, moves, namedControls, range } from "./parts.js";
import type { BoardOf, Scene, View } from "./view.js";

const SIDES = ["heads", "tails"];

function entry({ mode, flips }: BoardOf<"coinflip">, scene: Scene) {
  const { t, form, tapping, edit } = scene;
  const key = tapping === "claim" ? "claimed" : "guesses";
  if (!tapping) return nothing;
  if (mode === "classic") return choices(scene, key, SIDES);
  if (mode === "progressive" || tapping === "claim") return moves(scene, key, SIDES);
  const count = (n: string) =>
    chip(n, () => edit({ atLeast: n, side: form.side || "heads" }), form.atLeast === n);
  const editSide = ({ side }: Form) => edit({ side, atLeast: side ? form.atLeast || "1" : "" });
  return html`
    ${choices({ ...scene, edit: editSide }, "side", SIDES)}
    ${namedControls(label(t, "atLeast"), range(flips.length, 1).map(String).map(count))}`;
}

export const coinflip: View<BoardOf<"coinflip">> = {
  taps: ["claim", "play"],
  describe: ({ flips }, t) =>
    t.boards.coins(flips.map((side) => word(t, side).toLowerCase()).join(t.form.comma)),
  draw(board, scene) {
    const { t } = scene;
    const coins = board.flips.map((side, index) => {
      const guess = board.guesses[index];
      return html`<li>
        <span
          class=${classes("coin", side, index === scene.draw && "marked")}
          role="img"
          aria-label=${word(t, side)}
        >${t.boards.coinFaces[side as "heads" | "tails"]}</span>
        <small>${guess ? `${word(t, guess)} ${guess === side ? "✓" : "✗"}` : index + 1}</small>
      </li>`;
    });
    return html`
      <ol class=${classes("cards coins", coins.length === 1 && "lone")}>${coins}</ol>
      ${entry(board, scene)}`;
  },
};
