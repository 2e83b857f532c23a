/** What one value with no label may be, going by its looks. */
import type { Key } from "../generated.js";

const LOOKS: [RegExp, Key[]][] = [
  [/^(\d{1,9}|\d{1,3}(,\d{3}){1,2})$/, ["nonce", "round", "clientSeed"]],
  [/^[\d,]*\d[.,]\d+\s?[x×]?$/iu, ["claimed", "clientSeed"]],
  [/^[^\s/{[]{1,64}$/, ["clientSeed"]],
];

/** The likeliest field comes first. */
export function placesOfLoneValue(text: string): Key[] {
  return LOOKS.find(([looks]) => looks.test(text))?.[1] ?? [];
}
