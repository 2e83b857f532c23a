/** An audit's answer, and the step that follows. They read alike to a player and to a casino. */
import { grouped } from "../text.js";

export const counted = (count: number, thing: string) =>
  count === 1 ? `one ${thing}` : `${grouped(count)} ${thing}s`;
const bets = (count: number) => counted(count, "bet");
const are = (count: number) => (count === 1 ? "is" : "are");
const differ = (count: number) => (count === 1 ? "differs" : "differ");
/** “The result” for one, and “all 200 results” for more. */
const all = (count: number, thing: string) =>
  count === 1 ? `the ${thing}` : `all ${counted(count, thing)}`;

/** Each finding is a clause, so that a sum can follow it. */
const en = {
  sentence: (clause: string) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`,
  owed: (sums: string[]) => `, and ${sums.join(" and ")} ${are(sums.length)} owed`,
  perhapsOwed: (sums: string[]) => `, and ${sums.join(" and ")} may be owed`,
  found: {
    commitmentFailed: (count: number) =>
      `${bets(count)} ${count === 1 ? "has" : "have"} a seed or round that does not match its hash`,
    mismatch: (count: number) => `${bets(count)} ${differ(count)}`,
    repeats: (count: number) =>
      `${counted(count, "bet number")} ${are(count)} used by different bets`,
    paidWrongly: (count: number) =>
      `${counted(count, "payout")} ${differ(count)} from the result that the casino itself showed`,
    slips: (count: number) => `${bets(count)} ${differ(count)}, probably through a slip in copying`,
    inconclusive: (count: number) =>
      `${bets(count)} ${differ(count)} in a way that rounding or an unpublished rule may explain`,
    unmatchedSeeds: (count: number) =>
      `${counted(count, "given seed")} ${count === 1 ? "matches" : "match"} the hash of no bet here`,
    unreadable: (count: number) => `${counted(count, "row")} could not be read`,
    unreadFiles: (count: number) => `${counted(count, "file")} could not be read in full`,
    leftOutOfCase: (count: number) =>
      `this report was too large to carry ${counted(count, "further row")}`,
    skipped: (count: number) => `${bets(count)} ${are(count)} in games that we do not check`,
    copies: (count: number) =>
      `${counted(count, "row")} only ${count === 1 ? "repeats a bet, and is" : "repeat bets, and are"} not counted`,
    overridden: (count: number) =>
      `${counted(count, "row")} had a house edge, formula or other rule of ${count === 1 ? "its" : "their"} own`,
    verified: (count: number) => `${bets(count)} ${are(count)} verified`,
    allVerified: (count: number) => `${all(count, "bet")} ${are(count)} verified`,
    allResults: (count: number) => `${all(count, "result")} ${count === 1 ? "agrees" : "agree"}`,
    results: (count: number) =>
      `${counted(count, "further result")} ${count === 1 ? "agrees" : "agree"}`,
    allPayouts: (count: number) => `${all(count, "payout")} ${are(count)} right`,
    payouts: (count: number) =>
      `${counted(count, "payout")} ${count === 1 ? "fits" : "fit"} the result shown`,
  },
  waiting: (count: number, lack: string) =>
    `${bets(count)} still ${count === 1 ? "needs" : "need"} ${lack}`,
  concerns: {
    skipped_wins: "the bets that are missing would have won far too often",
    client_seed_changed: "the client seed changed while the server seed stayed",
    one_sided: "the differences nearly all cost the player",
  },
  next: {
    explain: "The casino should explain this in writing, and send its own record.",
    pay: "The casino should explain this in writing, and pay what is owed.",
    compareSeed:
      "Compare both with the casino's own record. If they stand so there, the seed was changed.",
    correct: "Compare them with the casino's own record. If they stand so there, it is serious.",
    ask: "The casino should give the exact figures, and its rule.",
    askForBets: "Unless the player filtered the files, the casino should send its whole record.",
    swapped: "Check its pair. If the casino revealed it for these bets, the seed was changed.",
    mend: "Correct what is named below, and check again.",
    reveal: (seeds: number, arePaid: boolean) =>
      `To check the results${arePaid ? " too" : ""}, reveal ${seeds === 1 ? "this seed" : `these ${grouped(seeds)} seeds`}: rotate the seed pair at the casino.`,
    columns: (names: string[]) => `To check the payouts, name the column for: ${names.join(", ")}.`,
    addSums: "No payout was checked. For that, add columns for the play, the stake and the payout.",
    laterHash: "Give the hash of any later round. One recent hash serves every earlier bet.",
  },
};

const zh: typeof en = {
  sentence: (clause) => `${clause}。`,
  owed: (sums) => `，少付 ${sums.join(" 和 ")}`,
  perhapsOwed: (sums) => `，可能少付 ${sums.join(" 和 ")}`,
  found: {
    commitmentFailed: (count) => `${grouped(count)} 笔投注的种子或回合与其哈希不符`,
    mismatch: (count) => `${grouped(count)} 笔投注不一致`,
    repeats: (count) => `${grouped(count)} 个投注序号被不同的投注使用`,
    paidWrongly: (count) => `${grouped(count)} 笔派彩与赌场自己显示的结果不符`,
    slips: (count) => `${grouped(count)} 笔投注不一致，很可能是抄写有误`,
    inconclusive: (count) => `${grouped(count)} 笔投注有差异，但可能源于舍入或未公布的规则`,
    unmatchedSeeds: (count) => `所给的 ${grouped(count)} 个种子与这里任何投注的哈希都不符`,
    unreadable: (count) => `${grouped(count)} 行无法读取`,
    unreadFiles: (count) => `${grouped(count)} 个文件未能完整读取`,
    leftOutOfCase: (count) => `此报告过大，另有 ${grouped(count)} 行未能带上`,
    skipped: (count) => `${grouped(count)} 笔投注属于我们不检查的游戏`,
    copies: (count) => `${grouped(count)} 行只是重复记录，未计入`,
    overridden: (count) => `${grouped(count)} 行使用了自带的庄家优势、公式或其他规则`,
    verified: (count) => `${grouped(count)} 笔投注验证通过`,
    allVerified: (count) => `全部 ${grouped(count)} 笔投注验证通过`,
    allResults: (count) => `全部 ${grouped(count)} 个结果都相符`,
    results: (count) => `另有 ${grouped(count)} 个结果相符`,
    allPayouts: (count) => `全部 ${grouped(count)} 笔派彩都正确`,
    payouts: (count) => `${grouped(count)} 笔派彩与所示结果相符`,
  },
  waiting: (count, lack) => `${grouped(count)} 笔投注还需要${lack}`,
  concerns: {
    skipped_wins: "缺失的投注本应获胜的次数多得反常",
    client_seed_changed: "客户端种子变了，服务器种子却没有变",
    one_sided: "差异几乎全都对玩家不利",
  },
  next: {
    explain: "赌场应作出书面解释，并提供其记录。",
    pay: "赌场应作出书面解释，并补付欠款。",
    compareSeed: "请把两者与赌场自己的记录核对。若记录中确是如此，则种子被更换过。",
    correct: "请与赌场自己的记录核对。若记录中确是如此，则问题严重。",
    ask: "赌场应提供确切的数字及其规则。",
    askForBets: "除非玩家筛选过文件，否则赌场应提供完整的记录。",
    swapped: "请核对它属于哪个种子对。若它正是赌场为这些投注公开的，则种子被更换过。",
    mend: "请更正下面指出的问题，然后重新检查。",
    reveal: (seeds, arePaid) =>
      `要${arePaid ? "同时" : ""}检查结果，请在赌场更换种子对，以公开这 ${grouped(seeds)} 个种子。`,
    columns: (names) => `要检查派彩，请指明哪一列是：${names.join("、")}。`,
    addSums: "未检查任何派彩。如需检查，请加上操作、投注额和派彩各列。",
    laterHash: "请提供任一更晚回合的哈希。一个最近的哈希即可用于之前的所有投注。",
  },
};

export const ANSWER = { en, zh };
