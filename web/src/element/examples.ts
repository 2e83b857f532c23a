/** The report on each game's example. It says which kind of board the game has, and draws its icon. */
import type { GameInfo, Report } from "../generated.js";
import type { Verifier } from "../types.js";

const reports = new Map<string, Report>();

export function exampleOf(verifier: Verifier, game: GameInfo): Report {
  const report = reports.get(game.id) ?? verifier.verify(verifier.toRequest(game.example));
  reports.set(game.id, report);
  return report;
}
