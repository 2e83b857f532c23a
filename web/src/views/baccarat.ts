import { html } from "lit-html";
import type { BaccaratHand } from "../generated.js";
import { label } from "../messages/describe.js";
import { word } from "../messages/index.js";
import { cardList, claimPicker, hand, handTitle } from "./cards.js";
import { hasBet, toggledBet } from "./lists.js";
import { chip, classes, controls, note } from "./parts.js";
import type { BoardOf, View } from "./view.js";

export const baccarat: View<BoardOf<"baccarat">> = {
  taps: ["claim", "play"],
  describe({ player, banker, winner }, t) {
    const text = ({ cards, total }: BaccaratHand) =>
      cardList(cards.map(({ card }) => card)) + t.form.comma + t.boards.total(total);
    const outcome = t.boards.winners[winner as "player" | "banker" | "tie"];
    return `${t.boards.baccarat(text(player), text(banker))} ${outcome}`;
  },
  draw(board, scene) {
    const { t, edit } = scene;
    const side = (name: "player" | "banker") => {
      const { cards, total, opening, thirdCard } = board[name];
      const hasWon = board.winner === name;
      return html`<div class=${classes("hand", hasWon && "won")}>
        ${handTitle(word(t, name), total, hasWon ? t.payout.outcomes.won : "")}
        ${hand(scene, cards)}
        ${note(t.boards.thirdCard[thirdCard](opening, board.playerThird))}
      </div>`;
    };
    const bet = (place: string) =>
      chip(word(t, place), () => edit({ bets: toggledBet(scene, place) }), hasBet(scene, place));
    const bets = html`
      ${controls(label(t, "bets"), ["player", "tie", "banker"].map(bet))}
      ${note(t.boards.chipsNote)}`;
    return html`
      <div class="hands">${side("player")}${side("banker")}</div>
      ${scene.tapping === "play" ? bets : claimPicker(scene, true)}`;
  },
};
