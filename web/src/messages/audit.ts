/** The report on a history. */
import type { CauseCode } from "../generated.js";

interface CauseParts {
  rows: string;
  offset: string;
  clientSeed: string;
  tested: number;
}

type Causes = Record<CauseCode, (parts: CauseParts) => string>;

const en = {
  title: "Audit of a betting history",
  rows: "Rows read",
  unreadable: "Unreadable",
  allVerified: (rows: string) => `Every row is verified (${rows}).`,
  someNot: (bad: string, rows: string) => `Rows not verified: ${bad} of ${rows}.`,
  explained: "Probably a slip: see the rows below.",
  slipWarning:
    "Once those slips are corrected, no row differs. But if the casino's own record has the " +
    "values as they stand here, it is serious.",
  hasRepeats: (count: string) => `Nonces used by more than one bet: ${count}.`,
  paidWronglyAsShown: (count: string) =>
    `Rows whose payout does not fit the result that the casino itself showed: ${count}.`,
  asShown: (pass: string, fail: string, doubt: string, rest: string) =>
    "Where the seed is not yet revealed, payouts were checked against the result shown. Agree: " +
    `${pass}; differ: ${fail}; in doubt: ${doubt}; not checked: ${rest}.`,
  hasUnreadFiles: "Not every file could be read.",
  duplicates: (count: string) =>
    `Rows that repeat a bet already read: ${count}. They are duplicates, not repeated nonces.`,
  overridden: (count: string) =>
    "Rows checked with a house edge, formula, deal order, anchor or block hash of their own: " +
    `${count}.`,
  ownRecord:
    "The verdicts hold for the client seeds and nonces in these files. " +
    "Make sure that they come from the player's own record.",
  files: "Input",
  file: (rows: string) => `rows read: ${rows}`,
  ignored: (names: string) => `Columns not used: ${names}.`,
  findings: "Findings",
  listed: (shown: string, all: string) => `The worst ${shown} of ${all} are listed.`,
  line: (file: string, line: number) => `${file}, line ${line}`,
  shown: "Shown",
  computed: "The seeds give",
  owed: (sum: string) => `It was paid short by ${sum}.`,
  due: (multiplier: string) => `The play comes to ${multiplier}×.`,
  agreed: (count: string) => `Other rows that agreed with this rule: ${count}.`,
  causes: {
    wrong_seed_pair: (c) =>
      `${c.rows} rows have a server seed that is not the one committed to. ` +
      "Most likely the seed of another pair was copied.",
    miscopied_seed: (c) =>
      `${c.rows} rows have a server seed or hash that seems to be copied wrongly. Each row gives ` +
      "the correction.",
    nonce_offset: (c) =>
      `${c.rows} rows differ, ` +
      `and all ${c.tested} that were tried fit with their nonce moved by ${c.offset}. ` +
      "The numbering may be off, or the casino skipped a nonce.",
    stray_characters: (c) =>
      `${c.rows} rows differ, ` +
      `and all ${c.tested} that were tried fit with the client seed ${c.clientSeed}.`,
    whole_pair: (c) =>
      `${c.rows} rows differ, about as many as would with any other seed. ` +
      "That points at a damaged client seed.",
  } satisfies Causes as Causes,
  pairs: "Seed pairs",
  pair: (hash: string, clientSeed: string) => `Pair ${hash}… / ${clientSeed}`,
  gap: (nonces: string) => `no row has nonce ${nonces}.`,
  gapNote: "A gap is a fact, not an accusation: the file may be partial.",
  repeat: (nonce: string, rows: string) => `nonce ${nonce} is used by different bets (${rows}).`,
  shared: (hash: string, count: string, seeds: string) =>
    `Commitment ${hash}… is used with ${count} client seeds: ${seeds}.`,
  unrevealed: (rows: string) =>
    `${rows} rows wait for the server seed. Rotate the pair, then add it to the revealed seeds.`,
  revealedElsewhere: (rows: string, seed: string) =>
    `${rows} rows lack the server seed that other rows give. Add it to the revealed seeds: ${seed}`,
  andMore: (count: string) => `… and ${count} more.`,
  rules: "Assumed rules",
  rule: (agreed: string, differed: string) =>
    `Rows that agreed: ${agreed}; that differed: ${differed}.`,
  luck: {
    title: "Was I just unlucky?",
    totals: (bets: string, wins: string, staked: string, returned: string) =>
      `${bets} bets, ${wins} won. Staked ${staked}, returned ${returned}.`,
    expected: (sum: string) => `On average they would return ${sum}.`,
    exact: (chance: string) => `The chance of a result this bad or worse is ${chance}.`,
    bound: (chance: string) =>
      `The chance of a result this bad or worse is at most ${chance}; ` +
      "that is a cautious bound, not the exact figure.",
    noBound: "A cautious bound finds nothing unusual in this result.",
    unknown: "No chance is given, since the odds depend on how each hand is played.",
    fair: "No house edge is known for this game, so these sums are at fair odds.",
    note:
      "Sums are what the rules pay. " +
      "Exact chances take the stakes and targets as fixed beforehand. " +
      "Among many players and games, rare results are bound to happen.",
    leftOut: (count: string) =>
      `Rows with a stake that are left out, as they are not settled or do not agree: ${count}.`,
    profit: "Profit",
    average: "Average",
  },
};

const zh: typeof en = {
  title: "投注历史审计",
  rows: "已读取行数",
  unreadable: "无法读取",
  allVerified: (rows) => `全部 ${rows} 行均验证通过。`,
  someNot: (bad, rows) => `${rows} 行中有 ${bad} 行未通过验证。`,
  explained: "很可能是输入有误：请看下面的各行。",
  slipWarning:
    "更正这些错误后，所有行都没有差异。但如果赌场自己的记录就是这里的这些值，则问题严重。",
  hasRepeats: (count) => `被多笔投注使用的随机数：${count} 个。`,
  paidWronglyAsShown: (count) => `派彩与赌场自己显示的结果不符的行：${count} 行。`,
  asShown: (pass, fail, doubt, rest) =>
    `种子尚未公开的行，已按所示结果核对派彩。相符 ${pass} 行，不符 ${fail} 行，存疑 ${doubt} 行，未核对 ${rest} 行。`,
  hasUnreadFiles: "有文件无法读取。",
  duplicates: (count) => `与已读投注相同的行：${count} 行。它们是重复记录，不是随机数被重复使用。`,
  overridden: (count) =>
    `使用自带的庄家优势、公式、发牌顺序、锚点或区块哈希检查的行：${count} 行。`,
  ownRecord: "结论仅针对这些文件中的客户端种子和随机数。请确认它们来自玩家本人的记录。",
  files: "输入",
  file: (rows) => `${rows} 行`,
  ignored: (names) => `未使用的列：${names}。`,
  findings: "发现的问题",
  listed: (shown, all) => `共 ${all} 条，列出最严重的 ${shown} 条。`,
  line: (file, line) => `${file} 第 ${line} 行`,
  shown: "显示的结果",
  computed: "种子得出",
  owed: (sum) => `少付了 ${sum}。`,
  due: (multiplier) => `按操作应得 ${multiplier}×。`,
  agreed: (count) => `与此规则相符的其他行：${count} 行。`,
  causes: {
    wrong_seed_pair: (c) =>
      `${c.rows} 行的服务器种子不是当初承诺的那个。很可能复制了另一个种子对的种子。`,
    miscopied_seed: (c) => `${c.rows} 行的服务器种子或其哈希似乎复制有误。每一行都给出了更正。`,
    nonce_offset: (c) =>
      `${c.rows} 行不一致；所试的 ${c.tested} 行在随机数偏移 ${c.offset} 后全部相符。可能是编号有误，也可能是赌场跳过了随机数。`,
    stray_characters: (c) =>
      `${c.rows} 行不一致；所试的 ${c.tested} 行在客户端种子改为 ${c.clientSeed} 后全部相符。`,
    whole_pair: (c) =>
      `${c.rows} 行不一致，与使用任意其他种子时相差无几。这表明客户端种子可能已损坏。`,
  },
  pairs: "种子对",
  pair: (hash, clientSeed) => `种子对 ${hash}… / ${clientSeed}`,
  gap: (nonces) => `没有随机数为 ${nonces} 的行。`,
  gapNote: "缺号只是事实，并非指控：文件可能不完整。",
  repeat: (nonce, rows) => `随机数 ${nonce} 被不同的投注使用（${rows}）。`,
  shared: (hash, count, seeds) => `承诺 ${hash}… 与 ${count} 个客户端种子一起使用：${seeds}。`,
  unrevealed: (rows) => `${rows} 行缺少服务器种子。请更换种子对，再把它加入已公开的种子。`,
  revealedElsewhere: (rows, seed) =>
    `${rows} 行缺少服务器种子，但其他行中有。请把它加入已公开的种子：${seed}`,
  andMore: (count) => `……另有 ${count} 条。`,
  rules: "假定的规则",
  rule: (agreed, differed) => `相符 ${agreed} 行，不符 ${differed} 行。`,
  luck: {
    title: "只是运气不好吗？",
    totals: (bets, wins, staked, returned) =>
      `${bets} 笔投注，赢 ${wins} 笔。投注 ${staked}，返还 ${returned}。`,
    expected: (sum) => `平均应返还 ${sum}。`,
    exact: (chance) => `出现这么差或更差结果的概率为 ${chance}。`,
    bound: (chance) => `出现这么差或更差结果的概率至多为 ${chance}；这是保守的上界，不是精确值。`,
    noBound: "按保守的上界，此结果并无异常。",
    unknown: "不给出概率，因为赔率取决于每手牌的打法。",
    fair: "此游戏的庄家优势未知，因此金额按公平赔率计算。",
    note: "金额按规则计算。精确概率假定投注额和目标事先已定。玩家和游戏众多，罕见的结果总会出现。",
    leftOut: (count) => `有投注额但因未结算或不一致而未计入的行：${count} 行。`,
    profit: "盈亏",
    average: "平均",
  },
};

export const AUDIT = { en, zh };
