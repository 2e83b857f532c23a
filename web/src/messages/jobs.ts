/** What scans, chain walks and formula fits found. */
import type { MeasureKind } from "../generated.js";

const en = {
  revealedOnly:
    "This works on revealed seeds only, so it shows what a finished seed pair held. It " +
    "predicts nothing.",
  matched: (matched: string, count: string, expected: string) =>
    `${matched} of ${count} bets match; about ${expected} would on average.`,
  run: (length: string, from: string) =>
    `Longest run of matches: ${length}, from bet number ${from}.`,
  drought: (length: string, from: string) =>
    `Longest run without a match: ${length}, from bet number ${from}.`,
  listed: (count: string) => `The first ${count} are listed.`,
  ordinary: (p: string) =>
    `Fair results are at least this uneven ${p} of the time, so there is nothing unusual here.`,
  unusual: (p: string) =>
    `Fair results are at least this uneven only ${p} of the time. ` +
    "Among many seed pairs that is expected, and it proves nothing alone.",
  test: (p: string, statistic: string, degrees: number) =>
    `(p = ${p}; chi-squared ${statistic}, ${degrees} degrees of freedom)`,
  losingRun: (length: string, from: string, to: string) =>
    `Your longest losing run is ${length} in a row, from bet ${from} to bet ${to}.`,
  runOdds: {
    common: (bets: string) => `In ${bets} bets, a run this long happens to nearly every player.`,
    likely: (bets: string, inTen: number) =>
      `In ${bets} bets, a run this long happens to ${inTen} players in 10.`,
    oneIn: (bets: string, players: string) =>
      `In ${bets} bets, a run this long happens to 1 player in ${players}.`,
    rare: (bets: string) =>
      `In ${bets} bets, a run this long happens to fewer than 1 player in a million.`,
  },
  wins: (won: string, count: string, expected: string) =>
    `${won} of ${count} bets win; about ${expected} would on average.`,
  tooFew: "There are too few bets to compare with the expected distribution.",
  measures: {
    roll: "Roll",
    multiplier: "Multiplier",
    pocket: "Number",
    segment: "Segment",
    slot: "Slot",
    heads: "Number of heads",
    danger_lane: "Safe lanes",
    safe_picks: "Safe picks in a row",
    first_draw: "First tile drawn",
    hits: "Hits",
    winner: "Winner",
    cards_before_repeat: "Cards before the first repeat",
    first_rank: "Rank of the first card (ace 1, king 13)",
    opening_total: "The player's opening total",
    best_multiplier: "Highest multiplier",
    first_total: "Total of the first roll",
  } satisfies Record<MeasureKind, string>,
  linked: "This round was fixed beforehand",
  linkedToAnchor: "This round follows from the known hash",
  notLinked: "This hash is not shown to be the casino's",
  fits: (formula: string, edge: string, chance: string) =>
    `“${formula}” with a ${edge}% edge gives them all. The chance of a coincidence is ${chance}.`,
  fitIsWeak: "That settles little: add more rounds.",
  noFit: (tried: number) =>
    `None of the ${tried} pairs of formula and edge gives them all. ` +
    "Check that the first multiplier is this hash's own round, and that none is left out.",
};

const zh: typeof en = {
  revealedOnly: "这只适用于已公开的种子，显示的是已结束的种子对中的结果。它不能预测任何东西。",
  matched: (matched, count, expected) =>
    `${count} 笔投注中有 ${matched} 笔符合条件；平均约为 ${expected} 笔。`,
  run: (length, from) => `最长连续符合：${length} 笔，从投注序号 ${from} 起。`,
  drought: (length, from) => `最长连续不符合：${length} 笔，从投注序号 ${from} 起。`,
  listed: (count) => `列出前 ${count} 笔。`,
  ordinary: (p) => `公平抽取时，有 ${p} 的情况至少如此不均匀，因此并无异常。`,
  unusual: (p) =>
    `公平抽取时，只有 ${p} 的情况至少如此不均匀。种子对多了总会出现，单凭这一点不能证明什么。`,
  test: (p, statistic, degrees) => `（p = ${p}；卡方 ${statistic}，自由度 ${degrees}）`,
  losingRun: (length, from, to) => `你最长连输 ${length} 笔，从第 ${from} 笔到第 ${to} 笔。`,
  runOdds: {
    common: (bets) => `在 ${bets} 笔投注中，几乎每位玩家都会遇到这么长的连输。`,
    likely: (bets, inTen) => `在 ${bets} 笔投注中，每 10 位玩家有 ${inTen} 位会遇到这么长的连输。`,
    oneIn: (bets, players) =>
      `在 ${bets} 笔投注中，每 ${players} 位玩家有 1 位会遇到这么长的连输。`,
    rare: (bets) => `在 ${bets} 笔投注中，遇到这么长连输的玩家不到百万分之一。`,
  },
  wins: (won, count, expected) => `${count} 笔投注中赢 ${won} 笔；平均约为 ${expected} 笔。`,
  tooFew: "投注太少，无法与期望分布比较。",
  measures: {
    roll: "点数",
    multiplier: "倍数",
    pocket: "号码",
    segment: "分区",
    slot: "槽位",
    heads: "正面的数量",
    danger_lane: "安全车道数",
    safe_picks: "连续安全的选择数",
    first_draw: "最先抽出的格子",
    hits: "命中数",
    winner: "赢家",
    cards_before_repeat: "首次重复前的牌数",
    first_rank: "第一张牌的点数（A 为 1，K 为 13）",
    opening_total: "玩家的起手点数",
    best_multiplier: "最高倍数",
    first_total: "第一次掷骰的点数",
  },
  linked: "该回合是事先确定的",
  linkedToAnchor: "该回合与已知哈希相连",
  notLinked: "未能证明此哈希属于该赌场",
  fits: (formula, edge, chance) =>
    `“${formula}”配合 ${edge}% 的庄家优势可得出全部倍数。纯属巧合的概率为 ${chance}。`,
  fitIsWeak: "这还不足以下结论：请添加更多回合。",
  noFit: (tried) =>
    `${tried} 种公式与庄家优势的组合都得不出全部倍数。请确认第一个倍数正是此哈希的回合，且没有遗漏。`,
};

export const JOBS = { en, zh };
