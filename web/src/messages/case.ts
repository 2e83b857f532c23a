/** The saved report on a history. A stranger reads it, so it is in the third person. */
import { counted } from "./answer.js";

const en = {
  title: "Check of a player's provably-fair bets",
  note: "The player's note",
  disputed: "The disputed bets",
  shownBoard: "The casino showed",
  trueBoard: "The seeds give",
  markedBoard: "The seeds give this. A ring marks what the casino showed otherwise.",
  player: "Player",
  labels: { picks: "Picks", guesses: "Guesses", bets: "Stakes", actions: "Actions" },
  ifStopped: "The sum assumes that the player would have cashed out at that step.",
  raisedEdge: (named: string, usual: string) =>
    `The record names a house edge of ${named}%. The game's is ${usual}%.`,
  further: (bets: number) => `${counted(bets, "further bet")} of these kinds`,
  unlisted: "More bets differ than were listed. Checking this report again finds them all.",
  patterns: "Across the history",
  wanted: "Seeds still wanted",
  method: "Method",
  methodText:
    "Before play, the casino showed the SHA-256 hash of a secret server seed. Each result follows " +
    "from HMAC-SHA256 with that seed as the key and the client seed and bet number as the message; " +
    "in Crash and Slide, from the round's hash in a chain that was fixed beforehand. For every " +
    "bet, the seed was compared with its hash, the result was worked out again by the casino's " +
    "rules, and the payout was worked out from the result and the player's moves.",
  assumed: "What is assumed",
  redo: "Checking this again",
  redoText: (version: string) =>
    "This file carries the bets that were read, the seeds and the options. Drop it on the " +
    `verifier's page, or give it to “npx shuffle-verifier@${version} audit”, and they are judged ` +
    "afresh. Nothing that is printed here is taken on trust.",
  redoPrinted:
    "The saved file of this report carries its bets, so that anyone can judge them afresh.",
  large: "Of a history of over 100,000 rows, it carries only the seed pairs that are disputed.",
  trust: "Whoever checks it must confirm for themselves where its known hash comes from.",
};

const zh: typeof en = {
  title: "对一名玩家的可验证公平投注的检查",
  note: "玩家的说明",
  disputed: "有争议的投注",
  shownBoard: "赌场显示",
  trueBoard: "种子得出",
  markedBoard: "这是种子得出的结果。圈出之处与赌场显示的不同。",
  player: "玩家",
  labels: { picks: "选择", guesses: "猜测", bets: "下注", actions: "操作" },
  ifStopped: "此金额假定玩家会在那一步兑现。",
  raisedEdge: (named, usual) => `记录中的庄家优势为 ${named}%，而此游戏的是 ${usual}%。`,
  further: (bets) => `另有 ${bets} 笔投注，类别如下`,
  unlisted: "不一致的投注多于所列出的。重新检查本报告即可全部找出。",
  patterns: "整份历史中的情况",
  wanted: "仍需要的种子",
  method: "方法",
  methodText:
    "下注之前，赌场展示了一个保密的服务器种子的 SHA-256 哈希。每个结果都由 HMAC-SHA256 得出，其密钥是该种子，消息是客户端种子和投注序号；Crash 和 Slide 的结果则来自事先确定的哈希链中该回合的哈希。对每一笔投注，都核对了种子与其哈希，按赌场的规则重新算出了结果，并根据结果和玩家的操作算出了派彩。",
  assumed: "所作的假定",
  redo: "重新检查",
  redoText: (version) =>
    `本文件带有所读取的投注、种子和选项。把它拖到验证器页面上，或交给“npx shuffle-verifier@${version} audit”，即可重新判定。此处印出的内容一概不被采信。`,
  redoPrinted: "本报告保存为文件时带有其投注，任何人都可以重新判定。",
  large: "历史记录超过 100,000 行时，只带有存在争议的种子对。",
  trust: "复核者须自行确认其中已知哈希的来源。",
};

export const CASE = { en, zh };
