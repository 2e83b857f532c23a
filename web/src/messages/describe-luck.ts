/** An audit's luck as sentences. */
import type { AuditReport, GameInfo, LuckGroup } from "../generated.js";
import { grouped, present, reveal, significant } from "../text.js";
import { AUDIT } from "./audit.js";
import { gameName } from "./describe.js";
import type { Messages } from "./index.js";

/** Longer odds than this are only said to be longer. */
const LONGEST_ODDS = 1e14;

function sixDigits(sum: string): string {
  return significant(Number(Number(sum).toFixed(8)), 6);
}

export function luckProse(t: Messages, report: AuditReport, games: GameInfo[]) {
  const words = AUDIT[t.language].luck;
  const describeChance = ({ chance, method, rating, uncounted, couldTilt }: LuckGroup) => {
    if (chance === null) return couldTilt ? words.couldTilt(grouped(uncounted)) : words.unknown;
    if (method === "bound" && rating === "ordinary") return words.noBound;
    if (chance > 0.5) return words.likely;
    const odds = Math.min(1 / chance, LONGEST_ODDS);
    if (method !== "bound" && odds < LONGEST_ODDS)
      return words.about(words.oneIn(odds < 10 ? Math.round(odds) : odds));
    // A bound is rounded down, so that it stays true.
    const unit = 10 ** (Math.floor(Math.log10(odds)) - 1);
    return words.atMost(words.oneIn(Math.floor(odds / unit) * unit));
  };
  const { luck, luckNeeds, counts } = report;
  return {
    title: ({ game, currency }: LuckGroup) =>
      present([gameName(games, game), reveal(currency)]).join(" · "),
    text(group: LuckGroup): string {
      const { rating, bets, wins, staked, returned, expected, uncounted, fair } = group;
      return present([
        rating && words.ratings[rating],
        words.totals(grouped(bets), grouped(wins), grouped(staked), grouped(returned)),
        expected && words.expected(sixDigits(expected)),
        describeChance(group),
        rating && uncounted && words.uncounted(grouped(uncounted)),
        expected && fair && words.fair,
      ]).join(" ");
    },
    notes: present([
      luckNeeds.length > 0 && words.needs(luckNeeds.join(t.form.comma)),
      counts.leftOutOfLuck && words.leftOut(grouped(counts.leftOutOfLuck)),
      luck.some((group) => group.rating) && words.note,
    ]),
  };
}
