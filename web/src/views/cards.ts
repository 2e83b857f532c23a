/** Playing cards, and the picker that enters them. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { DealtCard } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { append } from "./lists.js";
import { chip, classes, controls, grid, undo } from "./parts.js";
import type { Scene } from "./view.js";

const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
type Suit = keyof typeof SYMBOLS;

function parts(card: string) {
  const suit = card.slice(-1) as Suit;
  // The variation selector U+FE0E keeps phones from drawing the suit as an emoji.
  return {
    rank: card.slice(0, -1),
    suit,
    symbol: `${SYMBOLS[suit]}\ufe0e`,
    isRed: suit === "H" || suit === "D",
  };
}

function spoken(t: Messages, card: string): string {
  const { rank, suit } = parts(card);
  return t.boards.card(rank, t.boards.suits[suit]);
}

export function cardList(cards: readonly string[]): string {
  return cards.map((card) => parts(card).rank + parts(card).symbol).join(" ");
}

export function card(
  { t, draw: chosen }: Scene,
  { card, draw }: DealtCard,
  note?: unknown,
  look?: string | false,
): TemplateResult {
  const { rank, symbol, isRed } = parts(card);
  return html`<li class=${classes(look)}>
    <span
      class=${classes("card", isRed && "red", draw === chosen && "marked")}
      role="img"
      aria-label=${spoken(t, card)}
      data-card=${card}
    ><b>${rank}</b><i>${symbol}</i></span>
    ${note ? html`<small>${note}</small>` : nothing}
  </li>`;
}

export function hand(scene: Scene, cards: readonly DealtCard[]): TemplateResult {
  return html`<ol class="cards">${cards.map((dealt) => card(scene, dealt))}</ol>`;
}

export function handTitle(name: string, total: number, remark: string): TemplateResult {
  return html`<p class="hand-title">${name} <span class="total">${total}</span> ${remark}</p>`;
}

export function cardPicker(
  { t }: Scene,
  title: string,
  onPick: (card: string) => void,
  extra?: unknown,
): TemplateResult {
  const cardButton = (card: string) => {
    const { rank, symbol, isRed } = parts(card);
    return html`<button
      type="button"
      class=${classes("pick-card", isRed && "red")}
      aria-label=${spoken(t, card)}
      @click=${() => onPick(card)}
    >${rank}${symbol}</button>`;
  };
  const deck = RANKS.flatMap((rank) => Object.keys(SYMBOLS).map((suit) => cardButton(rank + suit)));
  return html`<details class="picker">
    <summary>${title}</summary>
    ${grid("deck", deck)}${extra}
  </details>`;
}

/** The picker for the cards that the casino showed. It appears only while taps enter the claim. */
export function claimPicker(scene: Scene, hasHands = false): unknown {
  if (scene.tapping !== "claim") return nothing;
  const { addCard, nextHand } = scene.t.boards;
  const next = hasHands ? chip(nextHand, () => append(scene, "claimed", "/")) : nothing;
  const entered = html`<output class="mono">${scene.form.claimed}</output>`;
  return cardPicker(
    scene,
    addCard,
    (card) => append(scene, "claimed", card),
    controls(addCard, [next, undo(scene, "claimed"), entered]),
  );
}
