/** Which games an element has. An embed has all of the default casino's, unless its host asks. */
import { verifierError } from "../errors.js";
import type { GameInfo } from "../generated.js";
import {
  allGames,
  DEFAULT_OPERATOR,
  gamesOf,
  OPERATORS,
  type Operator,
  operatorOf,
} from "../operators.js";
import type { Verifier, VerifierError } from "../types.js";

const isNamed = ({ id }: GameInfo, name: string) => id === name || id.endsWith(`/${name}`);

export class Offer {
  #verifier: Verifier;
  #listed: Operator[] = [DEFAULT_OPERATOR];
  /** The operator of the game that the host has set. */
  #implied?: Operator;
  /** The only games on offer, if the host names any. */
  #named: string[] = [];

  constructor(verifier: Verifier) {
    this.#verifier = verifier;
  }

  get operators(): Operator[] {
    return OPERATORS.filter((operator) => this.has(operator));
  }

  /** The operator that a blank form starts with. */
  get first(): Operator {
    return (
      [...this.#listed, ...OPERATORS].find((operator) => this.has(operator)) ?? DEFAULT_OPERATOR
    );
  }

  /** Takes ids with spaces or commas between. One that a later version adds is passed over. */
  list(text: string): void {
    const names = text.toLowerCase().split(/[\s,]+/);
    const known = names.flatMap((name) => OPERATORS.filter((operator) => operator === name));
    this.#listed = known.length > 0 ? known : [DEFAULT_OPERATOR];
  }

  /** A bare id stands for that game at each casino on offer. One with a casino offers that casino too. */
  limit(text: string): void {
    const names = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const isKnown = (name: string) => allGames(this.#verifier).some((game) => isNamed(game, name));
    this.#named = names.filter(isKnown);
  }

  followHostGame(game: string | undefined): void {
    if (game) this.#implied = operatorOf(game);
  }

  has(operator: Operator): boolean {
    const isAskedFor = this.#named.some((name) => name.startsWith(`${operator}/`));
    const isListed = isAskedFor || operator === this.#implied || this.#listed.includes(operator);
    return isListed && (this.#named.length === 0 || this.games(operator).length > 0);
  }

  games(operator: Operator): GameInfo[] {
    const isOffered = (game: GameInfo) => this.#named.some((name) => isNamed(game, name));
    const games = gamesOf(this.#verifier, operator);
    return this.#named.length > 0 ? games.filter(isOffered) : games;
  }

  /** The error for a game that is not on offer. */
  refusalOf(game: string | undefined): VerifierError | undefined {
    if (!game || (this.#named.length === 0 && this.has(operatorOf(game)))) return undefined;
    const choices: string[] = this.operators
      .flatMap((operator) => this.games(operator))
      .map(({ id }) => id);
    if (choices.includes(game)) return undefined;
    return verifierError({ code: "unknown_game", field: "game", got: game, choices });
  }
}
