/** Which casinos' games an element has. An embed has the default's, unless its host asks. */
import { verifierError } from "../errors.js";
import { DEFAULT_OPERATOR, gamesOf, OPERATORS, type Operator, operatorOf } from "../operators.js";
import type { Verifier, VerifierError } from "../types.js";

export class Offer {
  #verifier: Verifier;
  #listed: Operator[] = [DEFAULT_OPERATOR];
  /** The operator of the game that the host has set. */
  #implied?: Operator;

  constructor(verifier: Verifier) {
    this.#verifier = verifier;
  }

  get operators(): Operator[] {
    return OPERATORS.filter((operator) => this.has(operator));
  }

  /** The operator that a blank form starts with. */
  get first(): Operator {
    return this.#listed[0] ?? DEFAULT_OPERATOR;
  }

  /** Takes ids with spaces or commas between. One that a later version adds is passed over. */
  list(text: string): void {
    const names = text.toLowerCase().split(/[\s,]+/);
    const known = names.flatMap((name) => OPERATORS.filter((operator) => operator === name));
    this.#listed = known.length > 0 ? known : [DEFAULT_OPERATOR];
  }

  followHostGame(game: string | undefined): void {
    if (game) this.#implied = operatorOf(game);
  }

  has(operator: Operator): boolean {
    return operator === this.#implied || this.#listed.includes(operator);
  }

  /** The error for a game of an operator that is not on offer. */
  refusalOf(game: string | undefined): VerifierError | undefined {
    if (!game || this.has(operatorOf(game))) return undefined;
    const games = this.operators.flatMap((operator) => gamesOf(this.#verifier, operator));
    const choices = games.map(({ id }) => id);
    return verifierError({ code: "unknown_game", field: "game", got: game, choices });
  }
}
