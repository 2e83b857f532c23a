/** "Was I just unlucky?", in an audit. */
import type { LuckRating } from "../generated.js";
import { grouped } from "../text.js";

/** A large number with two digits, in the greatest of these units that fits. */
function inUnits(count: number, units: [size: number, name: string][]): string {
  const rounded = Number(count.toPrecision(2));
  const [size, name] = units.findLast(([size]) => size <= rounded) ?? [1, ""];
  return grouped(Number((rounded / size).toPrecision(2))) + name;
}

const en = {
  title: "Was I just unlucky?",
  ratings: {
    ordinary: "Ordinary.",
    unlucky: "Unlucky.",
    very_unlucky: "Very unlucky.",
  } satisfies Record<LuckRating, string>,
  totals: (bets: string, wins: string, staked: string, returned: string) =>
    `${bets} bets, ${wins} won. Staked ${staked}, returned ${returned}.`,
  expected: (sum: string) => `On average they would return ${sum}.`,
  oneIn: (count: number) =>
    `1 in ${inUnits(count, [
      [1e6, " million"],
      [1e9, " billion"],
      [1e12, " trillion"],
    ])}`,
  about: (odds: string) => `The chance of a result this bad or worse is about ${odds}.`,
  atMost: (odds: string) => `The chance of a result this bad or worse is at most ${odds}.`,
  likely: "More than half of all players would do this badly or worse.",
  noBound: "A cautious test finds nothing unusual in it.",
  unknown: "No chance is given, since the odds depend on how each hand is played.",
  couldTilt: (rows: string) =>
    `No chance is given, since rows that lack a stake, a payout or their odds could tilt it (${rows}).`,
  uncounted: (rows: string) => `Rows that the chance leaves out, too few to tilt it: ${rows}.`,
  fair: "No house edge is known for this game, so the average is at fair odds.",
  note:
    "The chance is about the results shown, with the stakes and targets taken as fixed " +
    "beforehand. Among many players and games, rare results are bound to happen.",
  leftOut: (count: string) =>
    `Rows left out, as their stake is 0 or their payout unknown: ${count}.`,
  needs: (columns: string) => `More bets could be counted with these columns: ${columns}.`,
  profit: "Profit",
  average: "Average",
};

const zh: typeof en = {
  title: "只是运气不好吗？",
  ratings: { ordinary: "属于正常。", unlucky: "运气不好。", very_unlucky: "运气极差。" },
  totals: (bets, wins, staked, returned) =>
    `${bets} 笔投注，赢 ${wins} 笔。投注 ${staked}，返还 ${returned}。`,
  expected: (sum) => `平均应返还 ${sum}。`,
  oneIn: (count) =>
    `${inUnits(count, [
      [1, " "],
      [1e4, " 万"],
      [1e8, " 亿"],
      [1e12, " 万亿"],
    ])}分之一`,
  about: (odds) => `出现这么差或更差结果的概率约为 ${odds}。`,
  atMost: (odds) => `出现这么差或更差结果的概率至多为 ${odds}。`,
  likely: "超过一半的玩家会得到这样或更差的结果。",
  noBound: "按保守的检验，此结果并无异常。",
  unknown: "不给出概率，因为赔率取决于每手牌的打法。",
  couldTilt: (rows) => `不给出概率，因为有 ${rows} 行缺少投注额、派彩或赔率，可能使结论产生偏差。`,
  uncounted: (rows) => `有 ${rows} 行未计入概率，数量很少，不影响结论。`,
  fair: "此游戏的庄家优势未知，因此平均值按公平赔率计算。",
  note: "概率针对所显示的结果，并假定投注额和目标事先已定。玩家和游戏众多，罕见的结果总会出现。",
  leftOut: (count) => `因投注额为 0 或派彩未知而未计入的行：${count} 行。`,
  needs: (columns) => `提供以下列可计入更多投注：${columns}。`,
  profit: "盈亏",
  average: "平均",
};

export const LUCK = { en, zh };
