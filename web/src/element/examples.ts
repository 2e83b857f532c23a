/** The report on each game's example. It says which kind of board the game has, and draws its icon. */
import type { GameInfo, Report } from "../generated.js";
import { gamesOf, type Operator, operatorOf } from "../operators.js";
import type { Verifier } from "../types.js";

const reports = new Map<string, Report>();

export function exampleOf(verifier: Verifier, game: GameInfo): Report {
  const report = reports.get(game.id) ?? verifier.verify(verifier.toRequest(game.example));
  reports.set(game.id, report);
  return report;
}

/** The game of this operator that is played on the same kind of board. */
export function counterpartOf(
  verifier: Verifier,
  id: string | undefined,
  operator: Operator,
): GameInfo | undefined {
  const game = gamesOf(verifier, operatorOf(id)).find((each) => each.id === id);
  if (!game || game.operator === operator) return game;
  const kindOf = (each: GameInfo) => exampleOf(verifier, each).drawing.game;
  return gamesOf(verifier, operator).find((each) => kindOf(each) === kindOf(game));
}
