/** The details of an audit's report. */
import type { CauseCode, ConcernCode, FileNoteCode } from "../generated.js";
import { counted } from "./answer.js";

interface CauseParts {
  rows: string;
  offset: string;
  firstNonce: string;
  clientSeed: string;
  tested: number;
}

type Causes = Record<CauseCode, (parts: CauseParts) => string>;
interface ConcernParts {
  count: string;
  among: string;
  chance: string;
}

type Concerns = Record<ConcernCode, (parts: ConcernParts) => string>;
type FileNotes = Record<FileNoteCode, (line: string) => string>;

const en = {
  unreadable: "Unreadable",
  ownRecord:
    "The verdicts hold for the client seeds and bet numbers in these files. " +
    "They should come from the player's own record.",
  files: "Input",
  ignored: (names: string) => `Columns not used: ${names}.`,
  file: (rows: number) => (rows > 0 ? counted(rows, "row") : "no rows"),
  findings: "Findings",
  details: "Seed pairs, rules and files",
  alike: (rows: number, first: string) =>
    rows > 1 ? `${counted(rows, "row")}, from ${first}` : first,
  shown: (shown: string, given: string) => `The casino showed ${shown}. The seeds give ${given}.`,
  wrongHash: "The server seed, or the round, does not match the hash that was fixed beforehand.",
  gaps: (gaps: number, examples: string) =>
    `The bet numbers have ${counted(gaps, "gap")} (${examples}). That accuses no one: the files may be partial.`,
  wanted: (bets: number, hash: string) =>
    `For ${counted(bets, "bet")}: the seed whose hash is ${hash}`,
  foundLate: (seed: string) =>
    `Other rows have it, too late to be used. Give it as a revealed seed: ${seed}`,
  listed: (shown: string, all: string) => `The worst ${shown} of ${all} are listed.`,
  line: (file: string, line: number) => `${file}, line ${line}`,
  owed: (sum: string) => `It was paid short by ${sum}.`,
  due: (multiplier: string) => `The play comes to ${multiplier}×.`,
  agreed: (count: string) => `Other bets that agree with this rule: ${count}.`,
  causes: {
    wrong_seed_pair: (c) =>
      `${c.rows} rows have a server seed that does not match its hash. ` +
      "Most likely the seed of another pair was copied.",
    miscopied_seed: (c) =>
      `${c.rows} rows have a server seed or hash that seems to be copied wrongly. Each row gives ` +
      "the correction.",
    nonce_offset: (c) =>
      `${c.rows} rows differ, ` +
      `and all ${c.tested} that were tried fit with their bet number (nonce) moved by ` +
      `${c.offset}, so that the first is ${c.firstNonce}. ` +
      "The numbering may be off, or the casino skipped a number.",
    reversed_order: (c) =>
      `${c.rows} rows differ, and all ${c.tested} that were tried fit in the opposite order, ` +
      `with the last row as bet number (nonce) ${c.firstNonce}. The list may be newest first.`,
    stray_characters: (c) =>
      `${c.rows} rows differ, ` +
      `and all ${c.tested} that were tried fit with the client seed ${c.clientSeed}.`,
    record_seed_differs: (c) =>
      `in ${c.rows} of the casino's own records the server seed does not match its hash. The seed ` +
      "was changed, which is serious.",
    records_differ: (c) =>
      `${c.rows} of the casino's own records show results that their seeds do not give.`,
    whole_pair: (c) =>
      `${c.rows} rows differ, about as many as would with any other seed. ` +
      "That points at a damaged client seed.",
  } satisfies Causes as Causes,
  concerns: {
    skipped_wins: (c) =>
      `of ${c.among} missing bet numbers (nonces), ${c.count} would have won the bet that was made ` +
      `before and after them. The chance of that is ${c.chance}.`,
    client_seed_changed: (c) =>
      `the casino's own records have ${c.count} client seeds with this hash. A new client seed ` +
      "should bring a new server seed. Unless the player chose them all, the casino could pick its results.",
    one_sided: (c) =>
      `Of ${c.among} differences that change a payout, ${c.count} cost the player. Honest errors ` +
      `fall on both sides, and the chance of this is ${c.chance}, so none is taken for a slip.`,
  } satisfies Concerns as Concerns,
  remark: (rows: string, first: string) => `On ${rows} of the verified rows (first: ${first}): `,
  ifStopped: (bets: string) =>
    `For ${bets} of them, that assumes a cash-out at the step where a loss was shown.`,
  repeated: "Used twice",
  pairs: "Seed pairs",
  pair: (hash: string, clientSeed: string) => `Pair ${hash}… / ${clientSeed}`,
  repeat: (nonce: string, rows: string) =>
    `bet number (nonce) ${nonce} is used by different bets (${rows}).`,
  shared: (hash: string, count: string, seeds: string) =>
    `The hash ${hash}… is used with ${count} client seeds: ${seeds}.`,
  record: (file: string, record: number) => `${file}, record ${record}`,
  leftOver: (header: string, file: string, field: string) =>
    `The column “${header}” in ${file} was not checked, but looks like: ${field}. If it is ` +
    "that, say so and check again.",
  unusedMapping: (header: string) => `No file has the column “${header}”.`,
  unmatchedSeed: (seed: string) => `This seed matches the hash of no bet here: ${seed}`,
  owedSure: (sum: string, bets: string) => `Paid short by ${sum}. Bets: ${bets}.`,
  owedInDoubt: (sum: string, bets: string) =>
    `Perhaps paid short by ${sum}, which is not proved. Bets: ${bets}.`,
  span: (bets: string, first: string, last: string) =>
    `bet numbers (nonces) ${first} to ${last}, of which the files have ${bets}.`,
  dates: (first: string, last: string) => `From ${first} to ${last}.`,
  covers: (bets: string, count: string) =>
    `The casino counts about ${count} bets on this pair, and ${bets} are here.`,
  mapped: (header: string, column: string) => `“${header}” is read as “${column}”.`,
  given: (values: string) => `Given for every row that lacks its own: ${values}`,
  anchor: (values: string) => `A known hash of a chain: ${values}`,
  fileNotes: {
    totals_row: (line) => `Line ${line} holds totals, and was passed over.`,
    units_row: (line) => `Line ${line} holds units, and was passed over.`,
    later_header: (line) => `Line ${line} is another header, for the rows under it.`,
    seeds: () => "It holds no bets, and was used as revealed seeds.",
    passed_over: () => "No bets could be seen in it, and it was passed over.",
  } satisfies FileNotes as FileNotes,
  andMore: (count: string) => `… and ${count} more.`,
  rules: "Assumed rules",
  agreeing: (count: string) => `Bets that agree: ${count}.`,
  differing: (count: string) => `Bets that differ: ${count}.`,
};

const zh: typeof en = {
  unreadable: "无法读取",
  ownRecord: "结论仅针对这些文件中的客户端种子和随机数。请确认它们来自玩家本人的记录。",
  files: "输入",
  ignored: (names) => `未使用的列：${names}。`,
  file: (rows) => `${rows} 行`,
  findings: "发现的问题",
  details: "种子对、规则和文件",
  alike: (rows, first) => (rows > 1 ? `${rows} 行，首行为 ${first}` : first),
  shown: (shown, given) => `赌场显示的是 ${shown}，种子得出 ${given}。`,
  wrongHash: "服务器种子或回合与事先确定的哈希不符。",
  gaps: (gaps, examples) =>
    `投注序号有 ${gaps} 处缺号（${examples}）。这并非指控：文件可能不完整。`,
  wanted: (bets, hash) => `${bets} 笔投注需要哈希如下的种子：${hash}`,
  foundLate: (seed) => `其他行中有它，但出现得太晚。请把它加入已公开的种子：${seed}`,
  listed: (shown, all) => `共 ${all} 条，列出最严重的 ${shown} 条。`,
  line: (file, line) => `${file} 第 ${line} 行`,
  owed: (sum) => `少付了 ${sum}。`,
  due: (multiplier) => `按操作应得 ${multiplier}×。`,
  agreed: (count) => `与此规则相符的其他行：${count} 行。`,
  causes: {
    wrong_seed_pair: (c) =>
      `${c.rows} 行的服务器种子与其哈希不符。很可能复制了另一个种子对的种子。`,
    miscopied_seed: (c) => `${c.rows} 行的服务器种子或其哈希似乎复制有误。每一行都给出了更正。`,
    nonce_offset: (c) =>
      `${c.rows} 行不一致；所试的 ${c.tested} 行在随机数偏移 ${c.offset} 后全部相符，即第一笔为 ${c.firstNonce}。可能是编号有误，也可能是赌场跳过了随机数。`,
    reversed_order: (c) =>
      `${c.rows} 行不一致；所试的 ${c.tested} 行在顺序颠倒后全部相符，即最后一行的随机数为 ${c.firstNonce}。列表可能是从新到旧排列的。`,
    stray_characters: (c) =>
      `${c.rows} 行不一致；所试的 ${c.tested} 行在客户端种子改为 ${c.clientSeed} 后全部相符。`,
    record_seed_differs: (c) =>
      `赌场自己的 ${c.rows} 条记录中，服务器种子与其哈希不符。种子被更换过，问题严重。`,
    records_differ: (c) => `赌场自己的 ${c.rows} 条记录所示的结果不是其种子得出的。`,
    whole_pair: (c) =>
      `${c.rows} 行不一致，与使用任意其他种子时相差无几。这表明客户端种子可能已损坏。`,
  },
  concerns: {
    skipped_wins: (c) =>
      `缺失的 ${c.among} 个随机数中，有 ${c.count} 个按其前后的投注本应获胜，出现这种情况的概率为 ${c.chance}。`,
    client_seed_changed: (c) =>
      `在赌场自己的记录中，此哈希对应 ${c.count} 个客户端种子。更换客户端种子时服务器种子也应更换。除非它们都是玩家选的，否则赌场可以挑选结果。`,
    one_sided: (c) =>
      `影响派彩的 ${c.among} 处差异中，有 ${c.count} 处对玩家不利。无心之错应对双方都有，出现这种情况的概率为 ${c.chance}，因此不把其中任何一处当作输入有误。`,
  },
  remark: (rows, first) => `验证通过的行中有 ${rows} 行（首行：${first}）：`,
  ifStopped: (bets) => `其中 ${bets} 笔假定玩家在被判输的那一步兑现。`,
  repeated: "重复使用",
  pairs: "种子对",
  pair: (hash, clientSeed) => `种子对 ${hash}… / ${clientSeed}`,
  repeat: (nonce, rows) => `随机数 ${nonce} 被不同的投注使用（${rows}）。`,
  shared: (hash, count, seeds) => `哈希 ${hash}… 与 ${count} 个客户端种子一起使用：${seeds}。`,
  record: (file, record) => `${file} 第 ${record} 条记录`,
  leftOver: (header, file, field) =>
    `${file} 中的“${header}”列未被检查，但它看起来是：${field}。如果确实如此，请指明后重新检查。`,
  unusedMapping: (header) => `没有文件含有“${header}”列。`,
  unmatchedSeed: (seed) => `此种子与这里任何投注的哈希都不符：${seed}`,
  owedSure: (sum, bets) => `少付 ${sum}，涉及 ${bets} 笔投注。`,
  owedInDoubt: (sum, bets) => `可能少付 ${sum}，尚未证实，涉及 ${bets} 笔投注。`,
  span: (bets, first, last) => `随机数 ${first} 至 ${last}，文件中有其中 ${bets} 个。`,
  dates: (first, last) => `时间从 ${first} 到 ${last}。`,
  covers: (bets, count) => `赌场记录此种子对约有 ${count} 笔投注，这里有 ${bets} 笔。`,
  mapped: (header, column) => `“${header}”按 ${column} 读取。`,
  given: (values) => `用于所有缺少该值的行：${values}`,
  anchor: (values) => `哈希链上的已知哈希：${values}`,
  fileNotes: {
    totals_row: (line) => `第 ${line} 行是合计，已跳过。`,
    units_row: (line) => `第 ${line} 行是单位，已跳过。`,
    later_header: (line) => `第 ${line} 行是另一个表头，适用于其下各行。`,
    seeds: () => "其中没有投注，已作为已公开的种子使用。",
    passed_over: () => "其中看不到投注，已跳过。",
  },
  andMore: (count) => `……另有 ${count} 条。`,
  rules: "假定的规则",
  agreeing: (count) => `相符 ${count} 笔。`,
  differing: (count) => `不符 ${count} 笔。`,
};

export const AUDIT = { en, zh };
