/** The history that the page writes itself, as a template. */
import { COLUMNS, type GameInfo } from "../generated.js";
import type { BetKey } from "../types.js";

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
