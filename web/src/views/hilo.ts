import { html, nothing } from "lit-html";
import { label } from "../messages/describe.js";
import { cardsPlayed } from "../pictures/hilo.js";
import type { BoardOf } from "../pictures/picture.js";
import { cardPieces, deck } from "./cards.js";
import { moves } from "./entry.js";
import { chip, controls } from "./parts.js";
import { rowMarking } from "./rows.js";
import type { Scene, View } from "./view.js";

type Board = BoardOf<"hilo">;

/** For a player who does not enter their guesses, and so must say how long the game was. */
function lengthControls(board: Board, scene: Scene) {
  const { t, point } = scene;
  const count = cardsPlayed(board, scene).length;
  return controls(label(t, "cards"), [
    chip(t.boards.oneMore, () => point({ page: count + 1 })),
    chip(t.boards.oneFewer, () => point({ page: Math.max(1, count - 1) })),
  ]);
}

export const hilo: View<Board> = {
  asDrawn(board, scene) {
    const cards = cardsPlayed(board, scene);
    const isGame = cards.length > 1 || board.guesses.length > 0;
    return isGame ? { claim: cards.join(" ") } : { first: scene.t.guide.first.cards };
  },
  play(board, scene) {
    const { t, report, edit } = scene;
    const pickStart = (startCard: string) => edit({ startCard });
    const picker = html`<details class="picker">
      <summary>${label(t, "startCard")}</summary>
      ${deck(scene, pickStart)}
    </details>`;
    const isOver = report.payout?.outcome === "lost";
    const guesses = moves(scene, "guesses", isOver ? [] : ["higher", "lower", "same", "skip"]);
    const isLengthOpen = board.guesses.length === 0 && report.claimed === null;
    return {
      controls: [
        isLengthOpen ? lengthControls(board, scene) : nothing,
        board.startCard ? guesses : nothing,
        picker,
      ],
    };
  },
  mark: (board, scene) =>
    rowMarking(scene, {
      drawn: [cardsPlayed(board, scene)],
      pieces: cardPieces(scene),
      canResize: true,
    }),
};
