/** The pay tables of Wheel and Plinko, which a report has once the risk is known. */
import type { Report } from "../generated.js";

/** The multiplier of each segment or slot. It is empty without a risk. */
export function payTable(report: Report): string[] {
  return report.payout?.table.map((rung) => rung.multiplier) ?? [];
}

/** The different multipliers, rising. */
export function prizesOf(report: Report): string[] {
  return [...new Set(payTable(report))].sort((a, b) => Number(a) - Number(b));
}

/** Whether the player says that it landed here, though it did not. */
export function isClaimedWrongly(report: Report, place: number): boolean {
  const pays = `${payTable(report)[place]}x`;
  return report.differences.some(
    (difference) => difference.place === null && [place, pays].includes(difference.shown as string),
  );
}
