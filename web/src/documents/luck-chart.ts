/** The paths and labels of an SVG chart of the running profit and the expected profit. */
import type { LuckPoint } from "../generated.js";
import { grouped } from "../text.js";

export const LUCK_VIEW_BOX = "0 0 360 130";

export function luckChart(points: LuckPoint[]) {
  const values = points.flatMap(({ profit, expected }) => [profit, expected]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const last = points.at(-1)?.bets || 1;
  const x = (bets: number) => ((360 * bets) / last).toFixed(1);
  const y = (value: number) => (114 - (100 * (value - low)) / (high - low || 1)).toFixed(1);
  const line = (key: "profit" | "expected") =>
    `M${points.map((point) => `${x(point.bets)} ${y(point[key])}`).join("L")}`;
  const figure = (value: number) => grouped(Number(value.toPrecision(4)));
  return {
    profit: line("profit"),
    expected: line("expected"),
    zero: `M0 ${y(0)}H360`,
    high: figure(high),
    low: figure(low),
  };
}
