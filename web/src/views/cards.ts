/** The picker that enters playing cards. */
import { html, nothing, type TemplateResult } from "lit-html";
import { cardList, partsOf } from "../pictures/cards.js";
import { undo } from "./entry.js";
import { append } from "./lists.js";
import { chip, classes, controls, grid, note } from "./parts.js";
import type { Layer, Scene } from "./view.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const DECK = ["S", "H", "D", "C"].map((suit) => RANKS.map((rank) => rank + suit));

export function deck({ t }: Scene, onPick: (card: string) => void): TemplateResult {
  const cardButton = (card: string) => {
    const { rank, suit, symbol, isRed } = partsOf(card);
    return html`<button
      type="button"
      class=${classes("pick-card", isRed && "red")}
      aria-label=${t.boards.card(rank, t.boards.suits[suit])}
      @click=${() => onPick(card)}
    >${rank}${symbol}</button>`;
  };
  return grid(
    "deck",
    DECK.map((suit) => html`<div>${suit.map(cardButton)}</div>`),
  );
}

/** For entering the cards that the casino showed, in one row or in these hands. */
export function cardMarking(whole: Scene, hands: string[] = []): Layer {
  const scene = hands.length > 0 ? { ...whole, edit: whole.editInPart } : whole;
  const { t } = scene;
  const prompt =
    hands.length > 0 ? t.guide.marking.hands(hands.join(t.form.comma)) : t.guide.marking.sequence;
  const isCard = (text: string) => DECK.flat().includes(text);
  const shown = (list: string[]) => (list.every(isCard) ? cardList(list) : list.join(" "));
  const entered = html`<output>${scene.lists("claimed").map(shown).join(" / ")}</output>`;
  const nextHand = chip(t.boards.nextHand, () => append(scene, "claimed", "/"));
  return {
    controls: [
      note(prompt),
      deck(scene, (card) => append(scene, "claimed", card)),
      controls(t.boards.addCard, [
        hands.length > 0 ? nextHand : nothing,
        undo(scene, "claimed"),
        entered,
      ]),
    ],
  };
}
