/** A draw's formula, with its numbers. */
import type { Draw, Drawing } from "../generated.js";
import { type Messages, word } from "../messages/index.js";
import { cardList, isCard } from "../pictures/cards.js";

export function formulaOf(t: Messages, { formula, operation, n, number }: Draw): string {
  return formula + t.working.afterFormula[operation](number, n);
}

export function drawnValue(t: Messages, { value, levelAndTile }: Draw, { game }: Drawing): string {
  // The formula counts lanes from 0, and the road numbers them from 1.
  if (game === "chicken") return t.boards.lane(Number(value) + 1);
  if (game === "pump") return t.further.pump.step(Number(value) + 1);
  if (isCard(value)) return cardList([value]);
  if (!levelAndTile) return word(t, value);
  return value + t.form.colon + t.working.levelAndTile(...levelAndTile);
}

/** How a game numbers its cards. The first rank and the last card show the whole order. */
export function describeDeck(t: Messages, deck: string[]): string {
  return t.working.deck(`${cardList(deck.slice(0, 5))} … ${cardList(deck.slice(-1))}`);
}

/** Splits a hex digest into the part before a draw's four bytes, those bytes, and the rest. */
export function splitDigest(digest: string, { offset }: Draw): [string, string, string] {
  return [
    digest.slice(0, 2 * offset),
    digest.slice(2 * offset, 2 * offset + 8),
    digest.slice(2 * offset + 8),
  ];
}
