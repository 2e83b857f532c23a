/** The report on a history. */
import type { CauseCode, ConcernCode, FileNoteCode } from "../generated.js";
import { LUCK } from "./luck.js";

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
  luck: LUCK.en,
  title: "Audit of a betting history",
  rows: "Rows read",
  unreadable: "Unreadable",
  allVerified: (rows: string) => `Every row is verified (${rows}).`,
  restVerified: (rows: string) => `Every row that was checked is verified (${rows}).`,
  someNot: (bad: string, rows: string) => `Rows not verified: ${bad} of ${rows}.`,
  explained: "Probably a slip: see the rows below.",
  slipWarning:
    "Once those slips are corrected, no row differs. But if the casino's own record has the " +
    "values as they stand here, it is serious.",
  hasRepeats: (count: string) => `Bet numbers (nonces) used by more than one bet: ${count}.`,
  paidWronglyAsShown: (count: string) =>
    `Rows whose payout does not fit the result that the casino itself showed: ${count}.`,
  asShown: (pass: string, fail: string, doubt: string, rest: string) =>
    "Where the seed is not yet revealed, payouts were checked against the result shown. Agree: " +
    `${pass}; differ: ${fail}; in doubt: ${doubt}; not checked: ${rest}.`,
  waiting: (count: string) => `Waiting for a server seed: ${count}.`,
  hasSkipped: (count: string) => `Bets in games that we do not check: ${count}.`,
  skipped: (games: string) => `Not checked, and not counted above: ${games}.`,
  hasUnreadFiles: "Not every file could be read.",
  duplicates: (count: string) =>
    `Rows that repeat a bet already read: ${count}. They are copies, and no bet number was used twice.`,
  overridden: (count: string) =>
    "Rows checked with a house edge, formula, deal order, anchor or block hash of their own: " +
    `${count}.`,
  ownRecord:
    "The verdicts hold for the client seeds and bet numbers in these files. " +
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
  hasConcerns: "The history as a whole raises a concern: see below.",
  concerns: {
    skipped_wins: (c) =>
      `of ${c.among} missing bet numbers (nonces), ${c.count} would have won the bet that was made ` +
      `before and after them. The chance of that is ${c.chance}. Unless you took wins out of the ` +
      "file yourself, ask the casino for those bets.",
    client_seed_changed: (c) =>
      `the casino's own records have ${c.count} client seeds with this hash. A new client seed ` +
      "should bring a new server seed. Unless you chose them all, the casino could pick its results.",
    one_sided: (c) =>
      `Of ${c.among} differences that change a payout, ${c.count} cost the player. Honest errors ` +
      `fall on both sides, and the chance of this is ${c.chance}, so none is taken for a slip.`,
  } satisfies Concerns as Concerns,
  remark: (rows: string, first: string) => `On ${rows} of the verified rows (first: ${first}): `,
  ifStopped: (bets: string) =>
    `For ${bets} of them, that assumes a cash-out at the step where a loss was shown.`,
  pairs: "Seed pairs",
  pair: (hash: string, clientSeed: string) => `Pair ${hash}… / ${clientSeed}`,
  gap: (nonces: string) => `no row has bet number (nonce) ${nonces}.`,
  gapNote: "A gap is a fact, not an accusation: the file may be partial.",
  repeat: (nonce: string, rows: string) =>
    `bet number (nonce) ${nonce} is used by different bets (${rows}).`,
  shared: (hash: string, count: string, seeds: string) =>
    `The hash ${hash}… is used with ${count} client seeds: ${seeds}.`,
  unrevealed: (rows: string, hash: string) =>
    `${rows} rows wait for the server seed whose hash is ${hash}. Rotate the pair, then add the ` +
    "seed to the revealed seeds.",
  revealedElsewhere: (rows: string, seed: string) =>
    `${rows} rows lack the server seed that other rows give. Add it to the revealed seeds: ${seed}`,
  record: (file: string, record: number) => `${file}, record ${record}`,
  leftOver: (header: string, file: string, field: string) =>
    `The column “${header}” in ${file} was not checked, but looks like: ${field}. If it is ` +
    "that, say so and check again.",
  unusedMapping: (header: string) => `No file has the column “${header}”.`,
  unmatchedSeed: (seed: string) => `This seed matches the hash of no bet here: ${seed}`,
  maybeSwapped:
    "Such a seed may be of another pair, or copied wrongly. But if the casino revealed it for " +
    "these bets, the seed was changed, which is serious.",
  owedTitle: "Paid short",
  owedSure: (sum: string, bets: string) => `${sum} in all. Bets: ${bets}.`,
  owedInDoubt: (sum: string, bets: string) => `Perhaps ${sum}, which is not proved. Bets: ${bets}.`,
  span: (bets: string, first: string, last: string) =>
    `bet numbers (nonces) ${first} to ${last}, of which the files have ${bets}.`,
  dates: (first: string, last: string) => `From ${first} to ${last}.`,
  covers: (bets: string, count: string) =>
    `The casino counts about ${count} bets on this pair, and ${bets} are here.`,
  hidden: "not yet revealed",
  mapped: (header: string, column: string) => `“${header}” is read as ${column}.`,
  given: (values: string) => `Given for every row that lacks its own: ${values}`,
  anchor: (values: string) => `A known hash of a chain: ${values}`,
  note: "Note from the person who made this report",
  redo: "Check this yourself",
  redoHow: "With Node.js and the same files in one folder, this command makes this report again:",
  redoOne:
    "To check one bet, follow its link. If the link starts with #, paste it into the " +
    "verifier's page.",
  fileNotes: {
    totals_row: (line) => `Line ${line} holds totals, and was passed over.`,
    units_row: (line) => `Line ${line} holds units, and was passed over.`,
    later_header: (line) => `Line ${line} is another header, for the rows under it.`,
    seeds: () => "It holds no bets, and was used as revealed seeds.",
    passed_over: () => "No bets could be seen in it, and it was passed over.",
  } satisfies FileNotes as FileNotes,
  andMore: (count: string) => `… and ${count} more.`,
  rules: "Assumed rules",
  rule: (agreed: string, differed: string) =>
    `Rows that agreed: ${agreed}; that differed: ${differed}.`,
};

const zh: typeof en = {
  luck: LUCK.zh,
  title: "投注历史审计",
  rows: "已读取行数",
  unreadable: "无法读取",
  allVerified: (rows) => `全部 ${rows} 行均验证通过。`,
  restVerified: (rows) => `已检查的 ${rows} 行均验证通过。`,
  someNot: (bad, rows) => `${rows} 行中有 ${bad} 行未通过验证。`,
  explained: "很可能是输入有误：请看下面的各行。",
  slipWarning:
    "更正这些错误后，所有行都没有差异。但如果赌场自己的记录就是这里的这些值，则问题严重。",
  hasRepeats: (count) => `被多笔投注使用的随机数：${count} 个。`,
  paidWronglyAsShown: (count) => `派彩与赌场自己显示的结果不符的行：${count} 行。`,
  asShown: (pass, fail, doubt, rest) =>
    `种子尚未公开的行，已按所示结果核对派彩。相符 ${pass} 行，不符 ${fail} 行，存疑 ${doubt} 行，未核对 ${rest} 行。`,
  waiting: (count) => `其中 ${count} 行在等待服务器种子。`,
  hasSkipped: (count) => `属于我们不检查的游戏的投注：${count} 笔。`,
  skipped: (games) => `未检查、也未计入上表的游戏：${games}。`,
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
  hasConcerns: "整份历史存在疑点：见下文。",
  concerns: {
    skipped_wins: (c) =>
      `缺失的 ${c.among} 个随机数中，有 ${c.count} 个按其前后的投注本应获胜，出现这种情况的概率为 ${c.chance}。除非是你自己从文件中去掉了获胜的投注，否则请向赌场索要这些投注。`,
    client_seed_changed: (c) =>
      `在赌场自己的记录中，此哈希对应 ${c.count} 个客户端种子。更换客户端种子时服务器种子也应更换。除非它们都是你选的，否则赌场可以挑选结果。`,
    one_sided: (c) =>
      `影响派彩的 ${c.among} 处差异中，有 ${c.count} 处对玩家不利。无心之错应对双方都有，出现这种情况的概率为 ${c.chance}，因此不把其中任何一处当作输入有误。`,
  },
  remark: (rows, first) => `验证通过的行中有 ${rows} 行（首行：${first}）：`,
  ifStopped: (bets) => `其中 ${bets} 笔假定玩家在被判输的那一步兑现。`,
  pairs: "种子对",
  pair: (hash, clientSeed) => `种子对 ${hash}… / ${clientSeed}`,
  gap: (nonces) => `没有随机数为 ${nonces} 的行。`,
  gapNote: "缺号只是事实，并非指控：文件可能不完整。",
  repeat: (nonce, rows) => `随机数 ${nonce} 被不同的投注使用（${rows}）。`,
  shared: (hash, count, seeds) => `哈希 ${hash}… 与 ${count} 个客户端种子一起使用：${seeds}。`,
  unrevealed: (rows, hash) =>
    `${rows} 行缺少哈希为 ${hash} 的服务器种子。请更换种子对，再把它加入已公开的种子。`,
  revealedElsewhere: (rows, seed) =>
    `${rows} 行缺少服务器种子，但其他行中有。请把它加入已公开的种子：${seed}`,
  record: (file, record) => `${file} 第 ${record} 条记录`,
  leftOver: (header, file, field) =>
    `${file} 中的“${header}”列未被检查，但它看起来是：${field}。如果确实如此，请指明后重新检查。`,
  unusedMapping: (header) => `没有文件含有“${header}”列。`,
  unmatchedSeed: (seed) => `此种子与这里任何投注的哈希都不符：${seed}`,
  maybeSwapped:
    "这样的种子可能属于另一个种子对，或复制有误。但如果它正是赌场为这些投注公开的种子，则说明种子被更换过，问题严重。",
  owedTitle: "少付的金额",
  owedSure: (sum, bets) => `共 ${sum}，涉及 ${bets} 笔投注。`,
  owedInDoubt: (sum, bets) => `可能还有 ${sum}，尚未证实，涉及 ${bets} 笔投注。`,
  span: (bets, first, last) => `随机数 ${first} 至 ${last}，文件中有其中 ${bets} 个。`,
  dates: (first, last) => `时间从 ${first} 到 ${last}。`,
  covers: (bets, count) => `赌场记录此种子对约有 ${count} 笔投注，这里有 ${bets} 笔。`,
  hidden: "尚未公开",
  mapped: (header, column) => `“${header}”按 ${column} 读取。`,
  given: (values) => `用于所有缺少该值的行：${values}`,
  anchor: (values) => `哈希链上的已知哈希：${values}`,
  note: "报告制作者的说明",
  redo: "自行复核",
  redoHow: "安装 Node.js 并把相同的文件放在同一文件夹中，运行以下命令即可重新生成此报告：",
  redoOne: "要复核单笔投注，请打开其链接。若链接以 # 开头，请把它粘贴到验证器页面中。",
  fileNotes: {
    totals_row: (line) => `第 ${line} 行是合计，已跳过。`,
    units_row: (line) => `第 ${line} 行是单位，已跳过。`,
    later_header: (line) => `第 ${line} 行是另一个表头，适用于其下各行。`,
    seeds: () => "其中没有投注，已作为已公开的种子使用。",
    passed_over: () => "其中看不到投注，已跳过。",
  },
  andMore: (count) => `……另有 ${count} 条。`,
  rules: "假定的规则",
  rule: (agreed, differed) => `相符 ${agreed} 行，不符 ${differed} 行。`,
};

export const AUDIT = { en, zh };
