/** Which casino a game belongs to. */
import { CASINOS, type GameInfo } from "./generated.js";
import type { Verifier } from "./types.js";

export type Operator = keyof typeof CASINOS;

export const OPERATORS = Object.keys(CASINOS) as Operator[];
export const DEFAULT_OPERATOR = OPERATORS[0] as Operator;

/** An id that does not start with an operator's is the default operator's. */
export function operatorOf(game: string | null | undefined): Operator {
  return OPERATORS.find((operator) => game?.startsWith(`${operator}/`)) ?? DEFAULT_OPERATOR;
}

export function casinoOf(game: string | undefined): string {
  return CASINOS[operatorOf(game)];
}

/** A game's name for a place where nothing else says whose it is. The default goes unsaid. */
export function gameTitle(id: string, name: string): string {
  return operatorOf(id) === DEFAULT_OPERATOR ? name : `${casinoOf(id)} ${name}`;
}

const catalogues = new Map<Operator, GameInfo[]>();

/** It is asked for only once, and only when it is needed, since a link waits for it. */
export function gamesOf(verifier: Verifier, operator: Operator): GameInfo[] {
  const games = catalogues.get(operator) ?? verifier.games({ operator });
  catalogues.set(operator, games);
  return games;
}

/** The games of every operator. */
export function allGames(verifier: Verifier): GameInfo[] {
  return OPERATORS.flatMap((operator) => gamesOf(verifier, operator));
}
