/** "Was I just unlucky?", in an audit. */
import type { LuckRating } from "../generated.js";
import { grouped } from "../text.js";
import { counted } from "./answer.js";

/** A large number with two digits, in the greatest of these units that fits. */
function inUnits(count: number, units: [size: number, name: string][]): string {
  const rounded = Number(count.toPrecision(2));
  const [size, name] = units.findLast(([size]) => size <= rounded) ?? [1, ""];
  return grouped(Number((rounded / size).toPrecision(2))) + name;
}

const en = {
  title: "Was I unlucky?",
  titleInCase: "The player's luck",
  you: "You",
  player: "The player",
  won: (who: string, sum: string, bets: number) =>
    `${who} won ${sum} over ${counted(bets, "bet")}.`,
  lost: (who: string, sum: string, bets: number) =>
    `${who} lost ${sum} over ${counted(bets, "bet")}.`,
  even: (who: string, bets: number) => `${who} broke even over ${counted(bets, "bet")}.`,
  ratings: {
    ordinary: "That is ordinary",
    unlucky: "That is unlucky",
    very_unlucky: "That is very unlucky",
  } satisfies Record<LuckRating, string>,
  oneIn: (count: number) =>
    `1 in ${inUnits(count, [
      [1e6, " million"],
      [1e9, " billion"],
      [1e12, " trillion"],
    ])}`,
  about: (odds: string) => `about ${odds} would do as badly.`,
  atMost: (odds: string) => `at most ${odds} would do as badly.`,
  likely: "most players would do as badly.",
  unknown: "Its odds depend on how each hand is played.",
  couldTilt: (rows: number) =>
    `No chance is given, since ${counted(rows, "bet")} with no known stake, payout or odds could tilt it.`,
  noChance: "The odds of these bets are not known.",
  leftOut: (games: string) => `The chance leaves out ${games}.`,
  fair: "No house edge is known, so this is at fair odds.",
  note:
    "The chance is about the results shown, with the stakes and targets as they were. Where a loss " +
    "hides when the player meant to cash out, that is estimated from their wins. Among many " +
    "players and games, rare results are bound to happen.",
  needs: (columns: string) => `More bets could be counted with columns for: ${columns}.`,
  profit: "Profit",
  average: "Average",
};

const zh: typeof en = {
  title: "是我运气不好吗？",
  titleInCase: "玩家的运气",
  you: "你",
  player: "玩家",
  won: (who, sum, bets) => `${who}在 ${grouped(bets)} 笔投注中赢了 ${sum}。`,
  lost: (who, sum, bets) => `${who}在 ${grouped(bets)} 笔投注中输了 ${sum}。`,
  even: (who, bets) => `${who}在 ${grouped(bets)} 笔投注中不输不赢。`,
  ratings: { ordinary: "属于正常", unlucky: "运气不好", very_unlucky: "运气极差" },
  oneIn: (count) =>
    `${inUnits(count, [
      [1, " "],
      [1e4, " 万"],
      [1e8, " 亿"],
      [1e12, " 万亿"],
    ])}分之一`,
  about: (odds) => `约 ${odds}的玩家会这么差。`,
  atMost: (odds) => `至多 ${odds}的玩家会这么差。`,
  likely: "多数玩家都会这么差。",
  unknown: "其赔率取决于每手牌的打法。",
  couldTilt: (rows) =>
    `不给出概率，因为有 ${rows} 笔投注的投注额、派彩或赔率未知，可能使结论产生偏差。`,
  noChance: "这些投注的赔率未知。",
  leftOut: (games) => `概率未计入 ${games}。`,
  fair: "庄家优势未知，因此按公平赔率计算。",
  note: "概率针对所显示的结果，投注额和目标按实际情况计。输掉的投注看不出玩家打算何时兑现，这一点根据其获胜的投注估计。玩家和游戏众多，罕见的结果总会出现。",
  needs: (columns) => `提供以下各列可计入更多投注：${columns}。`,
  profit: "盈亏",
  average: "平均",
};

export const LUCK = { en, zh };
