/** What bad input is told. The English is also the `message` of thrown errors. */
import type { ErrorDetails } from "../errors.js";
import { grouped, reveal } from "../text.js";

export interface Parts {
  field: string;
  got: string;
  min: string;
  max: string;
  choices: string;
}

export interface ErrorMessages {
  atStep(step: number): string;
  codes: Record<ErrorDetails["code"], (parts: Parts) => string>;
}

const withId = ({ got }: Parts) => (got ? ` (${got})` : "");

const laterHashEn = ({ got }: Parts) =>
  `No hash of this chain is known at or after round ${grouped(got)}. Give the hash of any later ` +
  "round as the known hash (anchor): one recent hash serves every earlier round.";
const laterHashZh = ({ got }: Parts) =>
  `此链在第 ${grouped(got)} 回合及之后没有已知哈希。请把任一更晚回合的哈希填为已知哈希（锚点）：一个最近的哈希即可用于之前的所有回合。`;

export const en: ErrorMessages = {
  atStep: (step) => `Item ${step}: `,
  codes: {
    missing_field: (e) => {
      if (e.got) return `${laterHashEn(e)} Or enter this round's own hash.`;
      return e.choices
        ? `This needs a value for ${e.choices}.`
        : "This is needed, and it is empty.";
    },
    unknown_field: () => "This field is unknown, or does not belong to this game.",
    repeated_field: () => "This is given twice. Keep one.",
    wrong_type: (e) => `Expected ${e.choices}, but got ${e.got}.`,
    lone_surrogate: () =>
      "The text holds half of a character (a lone surrogate), so it cannot be hashed.",
    not_whole_number: (e) =>
      `Expected a whole number${e.max ? ` from ${e.min} to ${e.max}` : ""}, but got “${e.got}”.`,
    not_decimal: (e) => `Expected a number such as 2.29, not below 0, but got “${e.got}”.`,
    ambiguous_number: (e) =>
      `In “${e.got}” the mark could stand for decimals or for thousands. ` +
      "Leave out a thousands mark, or add a 0 after the decimals.",
    too_precise: (e) => `Expected at most ${e.max} decimals, but got “${e.got}”.`,
    out_of_range: (e) => `Expected a number from ${e.min} to ${e.max}, but got “${e.got}”.`,
    unknown_choice: (e) => `Expected one of ${e.choices}, but got “${e.got}”.`,
    unknown_game: (e) =>
      `“${e.got}” is not a game that can be used here. Expected one of ${e.choices}.`,
    not_hash: (e) => `Expected a hash of 64 hex digits (0–9, a–f), but got “${e.got}”.`,
    not_card: (e) => `Expected a card such as 7S, 10H or ♦K, but got “${e.got}”.`,
    not_sum: (e) => `Expected a sum of money, but “${e.got}” is a multiplier or a percentage.`,
    not_bet: (e) =>
      `Expected a place and a stake above 0, such as red:5 or banker:10, but got “${e.got}”.`,
    too_long: (e) => `The text is longer than the limit of ${e.max} bytes.`,
    too_many: (e) => `There are too many values: at most ${e.max} fit here.`,
    too_few: (e) => `There are too few values: ${e.min} are needed here.`,
    too_deep: (e) => `The JSON is nested more than ${e.max} deep.`,
    repeated_value: (e) => `“${e.got}” stands twice, which cannot happen here.`,
    illegal_move: (e) => `The rules never allow “${e.got}” at this point.`,
    amount_differs: (e) => `The stakes add up to ${e.max}, but the amount is ${e.got}.`,
    anchor_not_earlier: (e) =>
      `The known hash must not be after round ${e.max}, but it is round ${e.got}.`,
    seed_not_revealed: () =>
      "This is the hash, not the seed. Rotate the seed pair to reveal the seed.",
    seed_not_committed: () =>
      "The server seed does not have this hash. Check that both are of one seed pair.",
    bad_link: (e) => `The link is damaged at “${e.got}”. Ask for it again, or correct the value.`,
    newer_format: (e) =>
      `This was made by a later version (format ${e.got}). Open it with a newer verifier.`,
    bad_json: (e) => `This is not valid JSON (${e.got}).`,
    bad_record: () =>
      "This part of the casino's bet record has a shape that we do not know. Enter the bet by hand.",
    needs_round_hash: (e) => {
      if (e.min) return `${e.got} is so low that it may only count rows. Give the round's hash.`;
      if (e.field) return laterHashEn(e);
      return `This does not hold the round's hash. Open the round${withId(e)} at the casino, and copy its hash and its number.`;
    },
    record_lacks_seeds: () =>
      "This is the reply to placing a bet, and holds no seeds. Open the bet in your list of bets " +
      "(Transactions, or My Bets), and copy its provably-fair dialog or its own record.",
    only_bet_id: () =>
      "This link holds only the bet's id, and the verifier fetches nothing. Open the link, open " +
      "the bet's provably-fair dialog, and copy that.",
    damaged_by_spreadsheet: (e) =>
      `A spreadsheet has turned this into “${e.got}”. ` +
      "Copy it again into a column formatted as text.",
    bad_encoding: (e) =>
      `“${e.got}” has characters that may have been changed in saving. Save the file as UTF-8.`,
    unclosed_quote: () => "A quotation mark opens a cell and nothing closes it.",
    wrong_cell_count: (e) =>
      `The row has ${e.got} cells and the header ${e.max}. ` +
      "It is cut short, or a value with a comma needs quotation marks.",
    record_too_large: (e) => `One record is larger than the limit of ${e.max} bytes.`,
    history_too_large: (e) => `The history is larger than the limit of ${e.max} bytes. Split it.`,
    too_many_rows: (e) => `The history has more than the limit of ${e.max} rows. Split it.`,
    not_text: (e) =>
      e.got === "image"
        ? "This is an image, and only text can be read. Open it in your photos, hold a finger on " +
          "its text (on Android, tap Lens first), copy all, and paste that here."
        : "This is a PDF, an old workbook or another binary file. Save it as CSV in UTF-8, or as xlsx.",
    missing_columns: (e) =>
      `No column was found for: ${e.choices}. The first row of the table must name its columns.`,
    seeds_only: () =>
      "This holds seeds and no bets. Give it as the revealed seeds, beside a file of bets.",
    no_bets: () => "No bets were found in this.",
    cut_off: () => "It is cut off before its end, so bets may be missing. Save it again.",
    cut_value: (e) =>
      `The file ends at “${e.got}”, which may have lost its end. If the file is whole, add a ` +
      "line break after it.",
    unknown_header: (e) =>
      `This looks like a header, but no column was found in it for: ${e.choices}.`,
    no_header_above: () =>
      "This row differs if it is read by the nearest header, but no header that we can read " +
      "stands above it. Put its header there.",
    shortened: (e) => `“${e.got}” is shortened or hidden. Copy the whole seed.`,
    may_be_profit: (e) =>
      `“${e.got}” is the win less the stake, so this column may hold the profit. Give the whole ` +
      "sum that was paid.",
    bad_archive: () =>
      "This zip file, workbook or report is damaged or cut short. Get it again, or save its bets " +
      "as CSV.",
    saved_report: () =>
      "This is a report on an earlier check, and does not carry its bets. Give the files that it " +
      "was made from, or an HTML report saved with this version.",
    locked_archive: () => "This needs a password. Unpack it, or save it without one.",
    unknown_compression: (e) =>
      `This is packed by a method that we lack (${e.got}). Unpack it first.`,
    unreadable_file: (e) => `This file could not be opened (${e.got}).`,
    archive_too_deep: (e) =>
      `This lies more than ${e.max} deep in zip files or folders. Unpack it first.`,
    too_many_files: (e) => `The history has more than the limit of ${e.max} files. Split it.`,
    unknown_operator: (e) =>
      `We do not know the rules of “${e.got}”, so nothing was checked. The casinos that we know: ` +
      `${e.choices}.`,
    unchecked_game: (e) => `“${e.got}” is not among the games that we check.`,
    not_history: (e) => `Its first ${e.max} rows are nothing like bets, so the rest was not read.`,
    lost_reply: () =>
      "The log lacks this reply, which may have held a bet. Clear the log, open the bets again, " +
      "and save it with its content before leaving the page.",
    wasm_unsupported: () =>
      "This browser lacks WebAssembly with SIMD, which the verifier needs. " +
      "On an iPhone or iPad, update iOS to 16.4 or later; another browser will not help. " +
      "Elsewhere, use Chrome 105, Firefox 113, Safari 16.4 or later, with WebAssembly switched on.",
    wasm_blocked: () =>
      "WebAssembly may not be compiled here. A site's owner must add 'wasm-unsafe-eval' to the " +
      "script-src of its Content Security Policy. On a server that forbids it, such as workerd, " +
      "import shuffle-verifier/whole.wasm and give it to the load() of shuffle-verifier/slim.",
    not_loaded: () =>
      "The rest of the verifier could not be loaded. Check your connection, and reload the page.",
    wasm_invalid: (e) =>
      `The WebAssembly file could not be loaded, or is not this version's (${e.got}).`,
    out_of_memory: () =>
      "There is not enough memory for this. Close other tabs, or split the work into parts.",
    job_failed: (e) =>
      `The work could not be finished (${e.got}). If a file has changed, choose it again.`,
  },
};

export const zh: ErrorMessages = {
  atStep: (step) => `第 ${step} 项：`,
  codes: {
    missing_field: (e) => {
      if (e.got) return `${laterHashZh(e)}也可以填入本回合自己的哈希。`;
      return e.choices ? `此处需要填写 ${e.choices}。` : "此项必填，目前为空。";
    },
    unknown_field: () => "未知字段，或该字段不属于此游戏。",
    repeated_field: () => "此项出现了两次，请只保留一个。",
    wrong_type: (e) => `应为 ${e.choices}，实际为 ${e.got}。`,
    lone_surrogate: () => "文本中含有半个字符（孤立代理项），无法计算哈希。",
    not_whole_number: (e) =>
      `应为${e.max ? ` ${e.min} 到 ${e.max} 之间的` : ""}整数，实际为“${e.got}”。`,
    not_decimal: (e) => `应为不小于 0 的数字（如 2.29），实际为“${e.got}”。`,
    ambiguous_number: (e) =>
      `“${e.got}”中的符号可能是小数点，也可能是千位分隔符。请去掉千位分隔符，或在小数末尾补一个 0。`,
    too_precise: (e) => `最多 ${e.max} 位小数，实际为“${e.got}”。`,
    out_of_range: (e) => `应在 ${e.min} 到 ${e.max} 之间，实际为“${e.got}”。`,
    unknown_choice: (e) => `应为 ${e.choices} 之一，实际为“${e.got}”。`,
    unknown_game: (e) => `“${e.got}”不是此处可用的游戏。应为 ${e.choices} 之一。`,
    not_hash: (e) => `应为 64 位十六进制哈希（0–9、a–f），实际为“${e.got}”。`,
    not_card: (e) => `应为一张牌（如 7S、10H 或 ♦K），实际为“${e.got}”。`,
    not_sum: (e) => `应为金额，但“${e.got}”是倍数或百分比。`,
    not_bet: (e) => `应为下注位置和大于 0 的金额（如 red:5 或 banker:10），实际为“${e.got}”。`,
    too_long: (e) => `文本超过 ${e.max} 字节的上限。`,
    too_many: (e) => `数量过多：此处最多 ${e.max} 个。`,
    too_few: (e) => `数值太少：这里需要 ${e.min} 个。`,
    too_deep: (e) => `JSON 嵌套超过 ${e.max} 层。`,
    repeated_value: (e) => `“${e.got}”出现了两次，这在此处不可能发生。`,
    illegal_move: (e) => `规则不允许在此时“${e.got}”。`,
    amount_differs: (e) => `各项下注合计为 ${e.max}，但投注额为 ${e.got}。`,
    anchor_not_earlier: (e) => `已知哈希不能晚于第 ${e.max} 回合，实际为第 ${e.got} 回合。`,
    seed_not_revealed: () => "这是哈希，不是种子。请先更换种子对以公开种子。",
    seed_not_committed: () => "服务器种子与此哈希不符。请确认两者属于同一个种子对。",
    bad_link: (e) => `链接在“${e.got}”处损坏。请重新索取链接，或更正该值。`,
    newer_format: (e) => `此内容由更新的版本生成（格式 ${e.got}）。请用新版验证器打开。`,
    bad_json: (e) => `这不是有效的 JSON（${e.got}）。`,
    bad_record: () => "无法识别赌场投注记录中这一部分的格式。请手动填写。",
    needs_round_hash: (e) => {
      if (e.min) return `${e.got} 太小，可能只是行号。请提供该回合的哈希。`;
      if (e.field) return laterHashZh(e);
      return `其中没有该回合的哈希。请在赌场中打开该回合${withId(e)}，复制其哈希和编号。`;
    },
    record_lacks_seeds: () =>
      "这是下注时的返回内容，不含种子。请在投注列表（“交易”或“我的投注”）中打开该投注，复制其“可验证公平”窗口的内容或它本身的记录。",
    only_bet_id: () =>
      "此链接只含投注的编号，而验证器不会联网获取任何内容。请打开链接，再打开该投注的“可验证公平”窗口并复制其内容。",
    damaged_by_spreadsheet: (e) =>
      `电子表格已把此值改成了“${e.got}”。请将该列设为文本格式后重新复制。`,
    bad_encoding: (e) => `“${e.got}”中有字符可能在保存时被改变。请以 UTF-8 保存文件。`,
    unclosed_quote: () => "单元格以引号开头，但没有结束引号。",
    wrong_cell_count: (e) =>
      `此行有 ${e.got} 个单元格，表头有 ${e.max} 个。该行被截断，或含逗号的值缺少引号。`,
    record_too_large: (e) => `单条记录超过 ${e.max} 字节的上限。`,
    history_too_large: (e) => `历史记录超过 ${e.max} 字节的上限，请拆分。`,
    too_many_rows: (e) => `历史记录超过 ${e.max} 行的上限，请拆分。`,
    not_text: (e) =>
      e.got === "image"
        ? "这是图片，而验证器只能读取文字。请在相册中打开它，长按其中的文字（安卓手机请先点“提取文字”或“智能镜头”），全部复制后粘贴到这里。"
        : "这是 PDF、旧版工作簿或其他二进制文件。请另存为 UTF-8 编码的 CSV，或 xlsx。",
    missing_columns: (e) => `找不到以下列：${e.choices}。表格第一行必须是列名。`,
    seeds_only: () => "此内容只有种子，没有投注。请把它作为已公开的种子，与投注文件一起提供。",
    no_bets: () => "未找到任何投注。",
    cut_off: () => "内容在结束前被截断，可能缺少投注。请重新保存。",
    cut_value: (e) =>
      `文件在“${e.got}”处结束，该值可能不完整。如果文件是完整的，请在末尾加一个换行。`,
    unknown_header: (e) => `此行看起来是表头，但其中找不到以下列：${e.choices}。`,
    no_header_above: () =>
      "按最近的表头读取时此行不一致，但它上方没有可识别的表头。请在其上方加上表头。",
    shortened: (e) => `“${e.got}”被缩写或隐藏了。请复制完整的种子。`,
    may_be_profit: (e) => `“${e.got}”等于派彩减去投注额，此列可能是盈利。请提供完整的派彩金额。`,
    bad_archive: () =>
      "此压缩包、工作簿或报告已损坏或不完整。请重新获取，或把其中的投注另存为 CSV。",
    saved_report: () =>
      "这是此前一次检查的报告，其中不带投注。请提供生成它所用的文件，或用本版本保存的 HTML 报告。",
    locked_archive: () => "此文件需要密码。请先解压，或另存为不带密码的文件。",
    unknown_compression: (e) => `此文件使用了我们不支持的压缩方式（${e.got}）。请先解压。`,
    unreadable_file: (e) => `无法打开此文件（${e.got}）。`,
    archive_too_deep: (e) => `此文件在压缩包或文件夹中的嵌套超过 ${e.max} 层。请先解压。`,
    too_many_files: (e) => `历史记录超过 ${e.max} 个文件的上限，请拆分。`,
    unknown_operator: (e) =>
      `我们不了解“${e.got}”的规则，因此未作任何检查。已知的赌场：${e.choices}。`,
    unchecked_game: (e) => `“${e.got}”不在我们能检查的游戏之列。`,
    not_history: (e) => `前 ${e.max} 行都不像投注，因此未读取其余部分。`,
    lost_reply: () =>
      "日志中缺少这条响应的内容，其中可能有投注。请清空日志，重新打开各笔投注，并在离开页面前连同内容一起保存。",
    wasm_unsupported: () =>
      "此浏览器不支持验证器所需的 WebAssembly SIMD。" +
      "在 iPhone 或 iPad 上，请把 iOS 更新到 16.4 或更高版本，换浏览器没有用。" +
      "其他设备请使用 Chrome 105、Firefox 113、Safari 16.4 或更高版本，并启用 WebAssembly。",
    wasm_blocked: () =>
      "此处不允许编译 WebAssembly。网站所有者需要在内容安全策略的 script-src 中加入 'wasm-unsafe-eval'。" +
      "在 workerd 等禁止编译的服务器上，请导入 shuffle-verifier/whole.wasm 并交给 shuffle-verifier/slim 的 load()。",
    not_loaded: () => "验证器的其余部分未能加载。请检查网络连接，然后重新加载页面。",
    wasm_invalid: (e) => `WebAssembly 文件无法加载，或不属于此版本（${e.got}）。`,
    out_of_memory: () => "内存不足，无法完成。请关闭其他标签页，或分成几部分处理。",
    job_failed: (e) => `未能完成处理（${e.got}）。如果文件有改动，请重新选择。`,
  },
};

export function describeError(messages: ErrorMessages, error: ErrorDetails): string {
  const text = messages.codes[error.code]({
    field: error.field,
    got: reveal(error.got ?? ""),
    min: grouped(error.min ?? ""),
    max: grouped(error.max ?? ""),
    choices: error.choices.join(", "),
  });
  return error.step ? messages.atStep(error.step) + text : text;
}
