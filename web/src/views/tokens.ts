/** Diamonds, Zoo, Rock Paper Scissors and Snakes: one row of names or totals. */
import type { BoardOf } from "../pictures/picture.js";
import { range } from "../pictures/shapes.js";
import { totalsPlayed } from "../pictures/snakes.js";
import { throwsPlayed } from "../pictures/tokens.js";
import { choices, moves } from "./entry.js";
import { rowView, wordPieces } from "./rows.js";
import type { Scene, View } from "./view.js";

const claimWords = (_: unknown, scene: Scene) => wordPieces(scene, scene.choicesOf("claimed"));

export const diamonds = rowView(({ gems }: BoardOf<"diamonds">) => gems, claimWords);
export const zoo = rowView(({ animals }: BoardOf<"zoo">) => animals, claimWords);

const houseThrows = rowView(throwsPlayed, claimWords, true);

export const throws: View<BoardOf<"rock-paper-scissors">> = {
  ...houseThrows,
  asDrawn: (board, scene) =>
    board.guesses.length > 0
      ? houseThrows.asDrawn(board, scene)
      : { first: scene.t.further.throws.first },
  play: (_, scene) => ({
    controls: moves(scene, "guesses", scene.report.payout?.outcome === "lost" ? [] : undefined),
  }),
};

export const snakes: View<BoardOf<"snakes">> = {
  ...rowView(
    (board: BoardOf<"snakes">, scene) => totalsPlayed(board, scene).map(String),
    ({ first }, scene) => wordPieces(scene, range(first.length, 2).map(String)),
    true,
  ),
  play: ({ dice }, scene) => ({
    controls: choices(scene, "rolls", range(dice.length, 1).map(String)),
  }),
};
