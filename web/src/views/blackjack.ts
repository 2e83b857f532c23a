import { html, nothing } from "lit-html";
import type { BlackjackHand, SideBet } from "../generated.js";
import { label } from "../messages/describe.js";
import { word } from "../messages/index.js";
import { card, cardList, claimPicker, hand, handTitle } from "./cards.js";
import { hasBet, toggledBet } from "./lists.js";
import { chip, classes, controls, moves, note } from "./parts.js";
import type { BoardOf, Scene, View } from "./view.js";

const MIN_CARDS_DESCRIBED = 10;

function play(board: BoardOf<"blackjack">, scene: Scene) {
  const { t, form, edit } = scene;
  const main = hasBet(scene, "main") ? "" : `main:${form.amount || 1} `;
  // A side bet moves the main stake into `bets` and clears `amount`, which would no longer be the
  // total staked.
  const sideBet = (place: string) =>
    chip(
      word(t, place),
      () => edit({ bets: main + toggledBet(scene, place), amount: "" }),
      hasBet(scene, place),
    );
  return html`
    ${moves(scene, "actions", board.next)}
    ${controls(label(t, "bets"), ["perfect-pairs", "21+3"].map(sideBet))}`;
}

export const blackjack: View<BoardOf<"blackjack">> = {
  taps: ["claim", "play"],
  describe({ cards, hands, dealer }, t) {
    const used = [...hands, dealer].flatMap((held) => held.cards).length;
    return t.boards.blackjack(cardList(cards.slice(0, Math.max(used, MIN_CARDS_DESCRIBED))));
  },
  draw(board, scene) {
    const { t, report } = scene;
    const seat = (
      name: string,
      { cards, total, doubled, outcome }: BlackjackHand,
      isActive = false,
    ) => {
      const notes = [
        doubled && t.boards.doubled,
        total > 21 && t.boards.bust,
        outcome && t.payout.outcomes[outcome],
        isActive && t.boards.yourTurn,
      ];
      return html`<div class=${classes("hand", outcome === "won" && "won")}>
        ${handTitle(name, total, notes.filter(Boolean).join(t.form.comma))}
        ${hand(scene, cards)}
      </div>`;
    };
    const sideBet = (place: string, won: SideBet | null) =>
      won && hasBet(scene, place)
        ? note(t.boards.sideBet(word(t, place), word(t, won.hand), won.pays))
        : nothing;
    const isSplit = board.hands.length > 1;
    const playerSeats = board.hands.map((held, index) =>
      seat(isSplit ? t.boards.hand(index + 1) : t.boards.you, held, index === board.active),
    );
    const { assumed, assumptions } = t.verdicts;
    const dealOrderNote = note(html`<b>${assumed}</b> ${assumptions.blackjack_deal}`);
    const drawnCards = board.cards.map((name, draw) => card(scene, { card: name, draw }, draw + 1));
    return html`
      <div class="hands">${playerSeats}${seat(t.boards.dealer, board.dealer)}</div>
      ${sideBet("perfect-pairs", board.perfectPairs)}${sideBet("21+3", board.threeCards)}
      ${report.assumptions.includes("blackjack_deal") ? nothing : dealOrderNote}
      ${scene.tapping === "play" ? play(board, scene) : claimPicker(scene, true)}
      <details class="picker" ?open=${scene.draw !== undefined}>
        <summary>${t.boards.stream}</summary>
        <ol class="cards small">${drawnCards}</ol>
      </details>`;
  },
};
