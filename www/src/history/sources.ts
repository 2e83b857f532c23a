/** Histories that the page writes itself: the template, and one seed pair's pasted results. */
import { COLUMNS, type Form, type GameInfo } from "../../../web/src/generated.js";
import type { BetKey, Verifier } from "../../../web/src/types.js";

/** The columns that nearly every history has. */
export const MAIN_KEYS: readonly BetKey[] = [
  "game",
  "serverSeed",
  "serverSeedHash",
  "clientSeed",
  "nonce",
  "claimed",
];

const TEMPLATE_KEYS: readonly BetKey[] = [
  ...MAIN_KEYS,
  "mines",
  "rows",
  "segments",
  "difficulty",
  "cards",
  "mode",
  "flips",
  "gameHash",
  "round",
  "amount",
  "paid",
  "direction",
  "target",
  "picks",
  "risk",
];

/** The CSV template: a header, and three valid bets that show how values are written. */
export function template(games: GameInfo[]): string {
  const examples = games
    .filter(({ id }) => id === "dice" || id === "mines" || id === "crash")
    .map(({ example }) => example);
  const rows = examples.map((example) => TEMPLATE_KEYS.map((key) => example[key] ?? ""));
  return [TEMPLATE_KEYS.map((key) => COLUMNS[key]), ...rows]
    .map((cells) => `${cells.join(",")}\r\n`)
    .join("");
}

/**
 * A JSON line for each line of `results`, so that findings name the lines as pasted. An empty line
 * stands for a nonce whose result is not known.
 * @throws if a seed, the nonce or a setting is bad, before any row is made
 */
export function quickHistory(verifier: Verifier, form: Form, results: string): string {
  const { inputs } = verifier.verify(verifier.toRequest(form));
  const row = (claimed: string, index: number) =>
    claimed.trim()
      ? JSON.stringify({ ...inputs, nonce: Number(inputs.nonce) + index, claimed })
      : "";
  return results
    .trim()
    .split(/\r\n|\r|\n/)
    .map(row)
    .join("\n");
}
