/** The picker that enters playing cards. */
import { html, type TemplateResult } from "lit-html";
import { isCard, partsOf } from "../pictures/cards.js";
import { classes, grid } from "./parts.js";
import type { Pieces } from "./rows.js";
import type { Scene } from "./view.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const DECK = ["S", "H", "D", "C"].map((suit) => RANKS.map((rank) => rank + suit));

function nameOf({ t }: Scene, card: string): string {
  const { rank, suit } = partsOf(card);
  return isCard(card) ? t.boards.card(rank, t.boards.suits[suit]) : card;
}

export function deck(scene: Scene, onPick: (card: string) => void): TemplateResult {
  const cardButton = (card: string) => {
    const { rank, symbol, isRed } = partsOf(card);
    return html`<button
      type="button"
      class=${classes("pick-card", isRed && "red")}
      aria-label=${nameOf(scene, card)}
      @click=${() => onPick(card)}
    >${rank}${symbol}</button>`;
  };
  return grid(
    "deck",
    DECK.map((suit) => html`<div>${suit.map(cardButton)}</div>`),
  );
}

export function cardPieces(scene: Scene): Pieces {
  const face = (card: string) => {
    const { rank, symbol, isRed } = partsOf(card);
    // A typed claim may spell its cards in any way.
    return isCard(card)
      ? html`<span class=${classes("card", isRed && "red")}>${rank}<br />${symbol}</span>`
      : card;
  };
  return { face, name: (card) => nameOf(scene, card), picker: (onPick) => deck(scene, onPick) };
}
