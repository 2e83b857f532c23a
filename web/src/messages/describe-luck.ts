/** An audit's luck as sentences: one answer for each currency, with its games beneath it. */
import type { AuditReport, CurrencyLuck, LuckGroup } from "../generated.js";
import { money, present, significant } from "../text.js";
import { gameName } from "./describe.js";
import { columnLabel } from "./describe-input.js";
import type { Messages } from "./index.js";
import { LUCK } from "./luck.js";

/** Longer odds than this are only said to be longer. */
const LONGEST_ODDS = 1e14;

export function luckProse(t: Messages, report: AuditReport, reader: "you" | "player") {
  const words = LUCK[t.language];
  const outcome = (profit: number, { bets, currency }: CurrencyLuck | LuckGroup) => {
    const sum = money(significant(Number(Math.abs(profit).toFixed(8)), 6), currency);
    if (profit === 0) return words.even(words[reader], bets);
    return (profit > 0 ? words.won : words.lost)(words[reader], sum, bets);
  };
  const rated = (profit: number, { chance, rating }: CurrencyLuck | LuckGroup) => {
    // A winner who hears “ordinary” and “as badly” would think that they had lost.
    if (chance === null || rating === null || (profit >= 0 && rating === "ordinary")) return "";
    const odds = Math.min(1 / chance, LONGEST_ODDS);
    const inWords = (odds < LONGEST_ODDS ? words.about : words.atMost)(
      words.oneIn(odds < 10 ? Math.round(odds) : odds),
    );
    return words.ratings[rating] + t.form.colon + (chance > 0.5 ? words.likely : inWords);
  };
  const ofGame = (group: LuckGroup) => {
    const profit = Number(group.returned) - Number(group.staked);
    const noChance = group.couldTilt
      ? words.couldTilt(group.uncounted)
      : group.game.endsWith("blackjack")
        ? words.unknown
        : words.noChance;
    const rating = group.chance === null ? noChance : rated(profit, group);
    const sentences = present([
      outcome(profit, group),
      rating,
      group.rating && rating && group.fair && words.fair,
    ]);
    return { group, text: gameName(group.game) + t.form.colon + sentences.join(" ") };
  };
  const ofCurrency = (total: CurrencyLuck) => {
    const profit = Number(total.profit);
    const rating = rated(profit, total);
    const leftOut = total.leftOut.map(gameName).join(t.form.comma);
    const unrated = total.chance === null && profit < 0 && words.noChance;
    return {
      total,
      text: present([
        outcome(profit, total),
        rating,
        rating && leftOut && words.leftOut(leftOut),
        unrated,
      ]).join(" "),
      games: report.luck.filter(({ currency }) => currency === total.currency).map(ofGame),
    };
  };
  const currencies = (report.luckByCurrency ?? [])
    .map(ofCurrency)
    .sort((a, b) => b.total.bets - a.total.bets);
  const needs = report.luckNeeds?.map((name) => columnLabel(t, name)).join(t.form.comma);
  const notes = present([needs && words.needs(needs), words.note]);
  return { words, currencies, notes: currencies.length > 0 ? notes : [] };
}
