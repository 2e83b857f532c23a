import { html, noChange, nothing } from "lit-html";
import type { SideBet } from "../generated.js";
import { word } from "../messages/index.js";
import { cardRows, namesOf } from "../pictures/cards.js";
import type { BoardOf } from "../pictures/picture.js";
import { cardMarking } from "./cards.js";
import { moves, stakeBoxes, stakeOn } from "./entry.js";
import { inlinePicture } from "./inline.js";
import { listsText } from "./lists.js";
import { note } from "./parts.js";
import type { Scene, View } from "./view.js";

type Board = BoardOf<"blackjack">;

function sideBets(board: Board, scene: Scene) {
  const { t, form } = scene;
  const outcome = (place: string, won: SideBet | null) =>
    won && stakeOn(scene, place)
      ? note(t.boards.sideBet(word(t, place), word(t, won.hand), won.pays))
      : nothing;
  // The amount stays as it was typed. Its figure is only offered as the main bet.
  const main = form.amount?.match(/^\D*(\d+(?:\.\d+)?)\D*$/)?.[1] ?? "";
  return html`<details class="picker" .open=${Boolean(form.bets) || noChange}>
    <summary>${t.boards.sideBets}</summary>
    ${stakeBoxes(scene, { main })}
    ${outcome("perfect-pairs", board.perfectPairs)}${outcome("21+3", board.threeCards)}
  </details>`;
}

function stream({ cards }: Board, scene: Scene) {
  const dealt = cards.map((card, draw) => ({ card, draw, caption: draw + 1 }));
  return html`<details class="picker stream" ?open=${scene.draw !== undefined}>
    <summary>${scene.t.boards.stream}</summary>
    ${inlinePicture(cardRows(scene, dealt), cards.join(" "))}
  </details>`;
}

export const blackjack: View<Board> = {
  asDrawn: ({ hands, dealer, next }, { t }) =>
    next.length > 0
      ? { first: t.guide.first.actions }
      : { claim: listsText([...hands, dealer].map((hand) => namesOf(hand.cards))) },
  play(board, scene) {
    const { assumed, assumptions } = scene.t.verdicts;
    const isDealNamed = scene.report.assumptions.includes("blackjack_deal");
    return {
      controls: [
        moves(scene, "actions", board.next),
        isDealNamed ? nothing : note(html`<b>${assumed}</b> ${assumptions.blackjack_deal}`),
        sideBets(board, scene),
        stream(board, scene),
      ],
    };
  },
  mark: (_, scene) => cardMarking(scene, [scene.t.boards.you, scene.t.boards.dealer]),
};
