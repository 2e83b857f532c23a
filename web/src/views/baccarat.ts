import { html } from "lit-html";
import type { BaccaratHand } from "../generated.js";
import { label } from "../messages/describe.js";
import { word } from "../messages/index.js";
import { cardList, claimPicker, hand } from "./cards.js";
import { hasBet, toggledBet } from "./lists.js";
import { chip, classes, controls } from "./parts.js";
import type { BoardOf, View } from "./view.js";

export const baccarat: View<BoardOf<"baccarat">> = {
  taps: ["claim", "play"],
  describe({ player, banker, winner }, t) {
    const text = ({ cards, total }: BaccaratHand) =>
      cardList(cards.map(({ card }) => card)) + t.form.comma + t.boards.total(total);
    return `${t.boards.baccarat(text(player), text(banker))} ${t.boards.winners[winner as "player" | "banker" | "tie"]}`;
  },
  draw(board, scene) {
    const { t, edit } = scene;
    const side = (name: "player" | "banker") => {
      const { cards, total, opening, thirdCard } = board[name];
      return html`<div class=${classes("hand", board.winner === name && "won")}>
        <p class="hand-title">${word(t, name)} <span class="total">${total}</span> ${board.winner === name ? t.payout.outcomes.won : ""}</p>
        ${hand(scene, cards)}
        <p class="note">${t.boards.thirdCard[thirdCard](opening, board.playerThird)}</p>
      </div>`;
    };
    const bet = (place: string) =>
      chip(word(t, place), () => edit({ bets: toggledBet(scene, place) }), hasBet(scene, place));
    const bets = html`${controls(label(t, "bets"), ["player", "tie", "banker"].map(bet))}<p class="note">${t.boards.chipsNote}</p>`;
    return html`<div class="hands">${side("player")}${side("banker")}</div>${scene.tapping === "play" ? bets : claimPicker(scene, true)}`;
  },
};
