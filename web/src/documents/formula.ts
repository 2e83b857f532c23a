/** A draw's formula, with its numbers. */
import type { Draw, Game } from "../generated.js";
import { type Messages, word } from "../messages/index.js";

const LAVA_TILES = 49;

export function formulaOf(t: Messages, { operation, float, word: u, n, number }: Draw): string {
  const floored = `floor(${float} × ${n}) = ${number}`;
  return {
    below: floored,
    distinct: `${floored}${t.form.colon}${t.working.among(number, n)}`,
    keno: `ceil(${float} × ${n}) = ${number}${t.form.comma}${t.working.movedUp}`,
    limbo: `floor(${n} × 2³² ÷ (${u} + 256)) = ${number} ${t.working.hundredths}`,
    crash: `max(100, floor(${n / 10_000} × 2³² ÷ (${u} + 1))) = ${number} ${t.working.hundredths}`,
  }[operation];
}

export function drawnValue(t: Messages, game: Game, { value }: Draw): string {
  if (game !== "floor-is-lava") return word(t, value);
  const tile = t.working.lavaTile(
    Math.floor(Number(value) / LAVA_TILES) + 1,
    Number(value) % LAVA_TILES,
  );
  return `${value}${t.form.colon}${tile}`;
}

/** Splits a hex digest into the part before a draw's four bytes, those bytes, and the rest. */
export function splitDigest(digest: string, { offset }: Draw): [string, string, string] {
  return [
    digest.slice(0, 2 * offset),
    digest.slice(2 * offset, 2 * offset + 8),
    digest.slice(2 * offset + 8),
  ];
}
