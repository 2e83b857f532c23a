import type { Form } from "../generated.js";
import { label } from "../messages/describe.js";

import { coinsPlayed } from "../pictures/coinflip.js";
import type { BoardOf } from "../pictures/picture.js";
import { range } from "../pictures/shapes.js";
import { choices, moves } from "./entry.js";
import { chip, namedControls } from "./parts.js";
import { rowMarking, wordPieces } from "./rows.js";
import type { Scene, View } from "./view.js";

function targetControls({ flips }: BoardOf<"coinflip">, scene: Scene) {
  const { t, form, edit } = scene;
  const count = (n: string) =>
    chip(n, () => edit({ atLeast: n, side: form.side || "heads" }), form.atLeast === n);
  const editSide = ({ side }: Form) => edit({ side, atLeast: side ? form.atLeast || "1" : "" });
  return [
    choices({ ...scene, edit: editSide }, "side"),
    namedControls(label(t, "atLeast"), range(flips.length, 1).map(String).map(count)),
  ];
}

export const coinflip: View<BoardOf<"coinflip">> = {
  asDrawn: (board, scene) =>
    board.mode === "progressive" && board.guesses.length === 0
      ? { first: scene.t.guide.first.guesses }
      : { claim: coinsPlayed(board, scene).join(" ") },
  play(board, scene) {
    if (board.mode === "target") return { controls: targetControls(board, scene) };
    if (board.mode !== "progressive") return { controls: choices(scene, "guesses") };
    const isOver = scene.report.payout?.outcome === "lost";
    return { controls: moves(scene, "guesses", isOver ? [] : undefined) };
  },
  mark(board, scene) {
    const isOpenEnded = board.mode === "progressive";
    // With no guesses the picture has every coin that the game could have had.
    const count = isOpenEnded && board.guesses.length === 0 ? 1 : undefined;
    return rowMarking(scene, {
      drawn: [coinsPlayed(board, scene).slice(0, count)],
      pieces: wordPieces(scene, scene.choicesOf("claimed")),
      canResize: isOpenEnded,
    });
  },
};
