/** Diagnoses and remarks. */
import type { HintCode } from "../generated.js";

export interface HintParts {
  /** The label of the field that it is about. */
  field: string;
  /** That field's corrected value. */
  value: string;
  /** Whether the correction renumbers tiles, columns or lanes. */
  isRecount: boolean;
  nonce: string;
  round: string;
  chain: string;
  steps: string;
  /** The house edge that a record names, and the game's own. */
  edges: readonly string[];
  /** The casino of the game that the correction names. */
  casino: string;
}

export interface HintMessages {
  codes: Record<HintCode, (parts: HintParts) => string>;
  coincidence(chance: string): string;
  mayBeCoincidence: string;
  casinosNonce: string;
  suspects(fields: string): string;
  apply: string;
  didYouMean: {
    bet(nonce: string): string;
    round(round: string): string;
    value(field: string, value: string): string;
    casino(casino: string): string;
    swapped: string;
  };
  notASlip: string;
}

export const en = (casino: string): HintMessages => ({
  codes: {
    seed_is_hash: () =>
      "Only the hash of the server seed is here. " +
      `The seed itself stays secret until you rotate the seed pair on ${casino}.`,
    seeds_swapped: (h) => `The server seed and “${h.field}” seem to be swapped.`,
    stray_characters: (h) =>
      `“${h.field}” seems to have gained or lost characters in copying. It fits as ${h.value}.`,
    wrong_nonce: (h) =>
      `The result that you were shown belongs to bet number ${h.nonce}. That may be a ` +
      "slip, or the casino skipping a number: check the bet's own record.",
    wrong_params: (h) =>
      h.isRecount
        ? `“${h.field}” fits if it was counted from another number. Counted as here: ${h.value}.`
        : `What you saw fits with “${h.field}” set to ${h.value}.`,
    wrong_seed_pair: () =>
      "The hash is of another seed. " +
      "The next or the active seed pair is often copied by mistake: " +
      "take both values from the bet's own dialog.",
    other_formula: (h) => `It fits with “${h.field}” set to “${h.value}”.`,
    seed_cleaned: (h) => `Spaces around “${h.field}”, or capitals in it, were cleaned before use.`,
    hash_of_bytes: () =>
      "The hash is of the seed's decoded bytes, not of its text as we expect. " +
      `${casino} does not say which it uses.`,
    suits_differ: () =>
      "The ranks agree but some suits differ. " +
      `${casino}'s own examples do not fit its tables of suits, so that is not counted against it.`,
    hilo_shifted: () =>
      "The cards fit when shifted by one. " +
      "Leave out the start card, and include every card after it.",
    cards_left_out: () =>
      "The rules deal cards that are not among yours. Give every card on the table. If that was " +
      "all of them, a card was held back, which is serious.",
    keno_tile_zero: () =>
      `${casino}'s formula gives tile 0 here, which is off the board. ` +
      "We do not know what the site shows for it.",
    limbo_below_one: () =>
      `${casino}'s formula gives less than 1.00 here. ` +
      "The site may show 1.00; either way the bet loses.",
    wrong_round: (h) => `This hash is of round ${h.round}, not the round stated.`,
    wrong_chain: (h) => `This hash is round ${h.round} of ${h.chain}, not of the chain chosen.`,
    terminating_hash: () => "This is the chain's final hash itself, which is no round.",
    not_in_chain: (h) =>
      `${h.steps} steps from this hash met no known hash of the chain. ` +
      "Check the hash, the round number and the site.",
    paid_is_multiplier: () =>
      "The payout has an x, so it was checked as a multiplier and not as a sum.",
    multiplier_on_offer: () =>
      "This bet lost. The multiplier shown is the one that it would have won.",
    multiplier_is_result: () =>
      "The multiplier given is the one that came up. A win pays your target, not the result.",
    amount_is_total: () =>
      "The amount was taken as all that you staked, with any double, split or insurance. If it " +
      "was only your first bet, more is due: give it under “Your bets”, as in main:10.",
    limbo_other_width: () =>
      "This fits Limbo's formula with the random number cut to 24 bits, as Stake runs it. " +
      `${casino} prints the uncut formula, and we do not know which it runs.`,
    limbo_capped: () =>
      `The formula gives more than 1,000,000 here, which is probably the most that ${casino} ` +
      "shows.",
    cards_in_other_hands: () =>
      "These are the right cards, but the assumed deal puts them in other hands. Give your hand " +
      "first, then the dealer's.",
    card_too_many: () =>
      "The table has more cards than the rules deal for these actions. Check your actions, and " +
      "that the dealer stood on 17 or more.",
    lane_from_one: () =>
      `The payout fits one lane fewer. We take ${casino}'s record to count lanes from 0, and it ` +
      "may count from 1.",
    result_is_multiplier: (h) =>
      `A whole number is read as the place where it landed. As the multiplier, ${h.value}, it ` +
      "fits.",
    raw_result_differs: () =>
      "The record's raw result should be the first hash of the bet, and does not fit the rest of " +
      `the record. We are not sure that ${casino} means that by it.`,
    mistyped: (h) => `“${h.field}” seems to be mistyped. It fits as ${h.value}.`,
    hash_of_seed_and_newline: (h) =>
      "This is the hash of the seed with a line break after it, as echo without -n gives it. The " +
      `hash of the seed alone is ${h.value}.`,
    key_as_bytes: () =>
      "The result given comes out if the server seed is first decoded from hex. Some " +
      "calculators do that, but the rules use the seed as text. Give the result that the casino " +
      "itself showed.",
    chain_as_bytes: () =>
      "This hash reaches the known hash if each hash is decoded from hex before it is hashed. " +
      `${casino}'s chains hash the text. Check where the known hash came from.`,
    seed_may_be_hash: () =>
      "A server seed and its hash look alike, and this may be the hash. Give both, so " +
      "that they can be told apart.",
    hands_swapped: (h) => `The cards fit with the hands in the other order: ${h.value}.`,
    range_of_numbers: (h) =>
      "A dash covers every number from the first to the last, and no one chip does that here. As " +
      `a split or a corner it is written ${h.value}.`,
    cashed_out: () =>
      "That many lanes were safe, and so were more. If you cashed out there and saw no car, " +
      "nothing differs.",
    own_anchor: () =>
      "The known hash is this round's own hash, and a hash cannot prove itself. Give an earlier " +
      "one.",
    other_operator: (h) =>
      `This fits ${h.casino}'s rules, and was checked by ${casino}'s. If you played at ` +
      `${h.casino}, check it as a bet there.`,
    limbo_float_short: () =>
      "In floating point this result falls just short of a whole hundredth. We do not know which " +
      `of the two ${casino} then shows.`,
    limbo_older_formula: () =>
      `This fits the Limbo formula that ${casino} is thought to have used before September 2022. ` +
      "Check the bet's date.",
    record_seed_differs: () =>
      "The hash is from the casino's own record, and it is not this seed's. If the casino gave " +
      "this seed for the bet, the seed was changed, which is serious.",
    edge_raised: ({ edges: [named, usual] }) =>
      `The record names a house edge of ${named}%, and we know of none above ${usual}% for this ` +
      `game. Ask ${casino} since when it applies, and where it was shown.`,
    edge_too_high: () =>
      "This win was paid over 5% less than fair odds. We do not know this game's house edge, but " +
      "no game that we know takes so much.",
    owed_if_stopped: () =>
      "The sum assumes that you would have cashed out at the step where you were shown a loss.",
    look_alike: (h) =>
      `The server seed has a letter that looks like a digit. It is probably ${h.value}.`,
    lava_from_front: () =>
      "What you saw fits another usual way to shuffle the tiles (Fisher–Yates, from the front), " +
      `and the drawing shows that one. ${casino} does not say which it uses.`,
    lava_from_back: () =>
      "What you saw fits another usual way to shuffle the tiles (Fisher–Yates, from the back), " +
      `and the drawing shows that one. ${casino} does not say which it uses.`,
    float_rounded: () =>
      "The result lies so near another hundredth that a site's rounding (to a 32-bit float) can " +
      "show that one.",
    paid_may_be_multiplier: () =>
      "Every win in this file has its multiplier as the payout. If that column holds multipliers, " +
      "say so and check again. If it holds sums, they are wrong.",
    car_from_zero: () =>
      `The record has the car, or the pop, one step earlier than the seeds do. We take ${casino}'s record to count steps from 1, and it may count from 0. Check where you saw it.`,
    block_hash_unconfirmed: () =>
      "Only third parties name this chain's block hash. Enter the one that the round shows.",
    other_block_hash: (h) =>
      `This fits the block hash of ${h.chain}. If you played there, choose that chain.`,
    nearby_round: (h) =>
      `The result that you were shown belongs to round ${h.round}. Check the round's number.`,
    game_meant: (h) => `Did you mean ${h.value}?`,
    payout_unknown: () =>
      "This game's payout is not checked: what third parties say it pays is missing, or does not give the return that the casino states.",
    card_misprinted: () =>
      `This fits if card 31 pays 12×. ${casino}'s calculator lists it at 32×, which is probably a misprint.`,
    bars_divided: (h) =>
      `Those look like the multipliers divided by the number of picks. Undivided they are ${h.value}.`,
    final_hand: () =>
      "Those five cards are the hand after the draw, and were taken for the one dealt.",
    look_alikes_undone: (h) =>
      `“${h.field}” had spaces, or letters that look like digits, as text from a screenshot does. ` +
      "They were undone, and the seed then matches its hash.",
    search_skipped: () =>
      "So many rows differ that this one was not searched for slips. Open it to have that done.",
    walk_skipped: () =>
      "Too many hashes in this history were of no chain, so this one was not walked. " +
      "Open it to check it alone.",
  },
  coincidence: (chance) => ` The chance that this fit is a coincidence is ${chance}.`,
  mayBeCoincidence: " A payout often fits by luck, so that may well be a coincidence.",
  casinosNonce: " This bet number came from the casino's own record, so no correction is offered.",
  suspects: (fields) =>
    `A small slip in ${fields} would give this result too. That happens so easily by chance ` +
    "that no correction is offered: compare it with the bet's own record.",
  apply: "Correct it",
  didYouMean: {
    bet: (nonce) => `Did you mean bet ${nonce}?`,
    round: (round) => `Did you mean round ${round}?`,
    value: (field, value) => `${field}: did you mean ${value}?`,
    casino: (other) => `Did you play at ${other}?`,
    swapped: "Did you swap two of the seeds?",
  },
  notASlip: "No, the casino shows these values",
});

export const zh: typeof en = (casino) => ({
  codes: {
    seed_is_hash: () =>
      `这里只有服务器种子的哈希。在 ${casino} 上更换种子对之后，种子本身才会公开。`,
    seeds_swapped: (h) => `服务器种子与“${h.field}”似乎填反了。`,
    stray_characters: (h) => `“${h.field}”在复制时似乎多了或少了字符。改为 ${h.value} 即相符。`,
    wrong_nonce: (h) =>
      `你看到的结果属于投注序号 ${h.nonce}。可能是输入有误，也可能是赌场跳过了序号：请查看该投注本身的记录。`,
    wrong_params: (h) =>
      h.isRecount
        ? `如果“${h.field}”的起始编号不同，则相符。按此处的编号应为 ${h.value}。`
        : `将“${h.field}”设为 ${h.value} 即相符。`,
    wrong_seed_pair: () =>
      "此哈希属于另一个种子。常见的错误是复制了下一个或当前的种子对：请从该投注自己的窗口中复制这两个值。",
    other_formula: (h) => `将“${h.field}”设为“${h.value}”即相符。`,
    seed_cleaned: (h) => `使用前已去除“${h.field}”两端的空格，或将其大写改为小写。`,
    hash_of_bytes: () =>
      `此哈希对应种子解码后的字节，而不是我们预期的种子文本。${casino} 未说明采用哪一种。`,
    suits_differ: () =>
      `点数一致，但部分花色不同。${casino} 自己的示例也与其花色表不符，因此不视为差异。`,
    hilo_shifted: () => "错开一张牌后相符。请去掉起始牌，并给出其后的每一张牌。",
    cards_left_out: () =>
      "按规则应发的牌有些不在你填的牌中。请填写桌上的每一张牌。如果这已是全部，则有牌被扣下，问题严重。",
    keno_tile_zero: () =>
      `${casino} 的公式在此得出 0 号格，它不在棋盘上。我们不知道网站会如何显示。`,
    limbo_below_one: () =>
      `${casino} 的公式在此得出小于 1.00 的值。网站可能显示 1.00；两种情况都算输。`,
    wrong_round: (h) => `此哈希属于第 ${h.round} 回合，而不是所填的回合。`,
    wrong_chain: (h) => `此哈希是 ${h.chain} 的第 ${h.round} 回合，不属于所选的链。`,
    terminating_hash: () => "这是终止哈希本身，不是任何回合。",
    not_in_chain: (h) =>
      `从此哈希回溯 ${h.steps} 步，未遇到该链的任何已知哈希。请核对哈希、回合编号和网站。`,
    paid_is_multiplier: () => "派彩带有“x”，因此按倍数而不是金额核对。",
    multiplier_on_offer: () => "这笔投注输了。所显示的倍数是它获胜时本可得到的倍数。",
    multiplier_is_result: () => "所填倍数是开出的结果。获胜时按你的目标派彩，而不是按结果。",
    amount_is_total: () =>
      "投注额按全部下注计算，包含加倍、分牌和保险。如果它只是最初的下注，则应得更多：请在“你的下注”中填写，如 main:10。",
    limbo_other_width: () =>
      `若把随机数截为 24 位（Stake 的做法），结果即相符。${casino} 公布的是不截断的公式，我们不知道它实际采用哪一种。`,
    limbo_capped: () => `公式在此得出的值超过 1,000,000，这很可能是 ${casino} 显示的上限。`,
    cards_in_other_hands: () =>
      "牌是对的，但按假定的发牌顺序，它们应在别的手牌中。请先给出你的手牌，再给出庄家的。",
    card_too_many: () =>
      "桌上的牌比按规则和这些操作应发的多。请核对你的操作，以及庄家是否在 17 点或以上停牌。",
    lane_from_one: () =>
      `少算一条车道则派彩相符。我们假定 ${casino} 的记录从 0 起为车道编号，但它也可能从 1 起。`,
    result_is_multiplier: (h) => `整数会被当作落点的编号。若指的是倍数 ${h.value}，则结果相符。`,
    raw_result_differs: () =>
      `记录中的原始结果应是该投注的第一个哈希，但它与记录的其余部分不符。我们不能确定 ${casino} 所指的就是它。`,
    mistyped: (h) => `“${h.field}”似乎输错了。改为 ${h.value} 即相符。`,
    hash_of_seed_and_newline: (h) =>
      `这是种子后面多了一个换行符的哈希（不带 -n 的 echo 命令就会这样）。种子本身的哈希是 ${h.value}。`,
    key_as_bytes: () =>
      "若先把服务器种子按十六进制解码，就会得出你填的结果。有些计算器会这样做，但规则把种子当作文本使用。请给出赌场本身显示的结果。",
    chain_as_bytes: () =>
      `若每次先把哈希按十六进制解码再计算，此哈希就能回溯到锚点。${casino} 的链是对文本计算哈希。请核对锚点的来源。`,
    seed_may_be_hash: () =>
      "服务器种子和它的哈希看起来一样，这可能是哈希。请两个都给出，以便区分。",
    hands_swapped: (h) => `把两手牌的顺序对调后即相符：${h.value}。`,
    range_of_numbers: (h) =>
      `短横线表示从第一个到最后一个的全部号码，而这里没有哪个筹码位置能这样覆盖。若是分注或角注，应写作 ${h.value}。`,
    cashed_out: () =>
      "这些车道确实安全，其后还有更多安全车道。如果你在那里兑现且没有看到汽车，就没有差异。",
    own_anchor: () => "已知哈希就是本回合自己的哈希，而哈希不能自证。请给出更早的哈希。",
    other_operator: (h) =>
      `这符合 ${h.casino} 的规则，而本次是按 ${casino} 的规则检查的。如果你是在 ${h.casino} 玩的，请改为按该赌场检查。`,
    limbo_float_short: () =>
      `在浮点运算中，此结果比整数个 0.01 略小。我们不知道 ${casino} 此时显示哪一个值。`,
    limbo_older_formula: () =>
      `这符合据信 ${casino} 在 2022 年 9 月之前使用的 Limbo 公式。请核对投注日期。`,
    record_seed_differs: () =>
      "该哈希来自赌场自己的记录，却不是这个种子的哈希。如果赌场为这笔投注给出的正是这个种子，则种子被更换过，问题严重。",
    edge_raised: ({ edges: [named, usual] }) =>
      `记录中的庄家优势为 ${named}%，而据我们所知此游戏不超过 ${usual}%。请询问 ${casino} 它从何时起适用、在哪里公示过。`,
    edge_too_high: () =>
      "这次获胜的派彩比公平赔率低 5% 以上。我们不知道此游戏的庄家优势，但据我们所知没有游戏会抽取这么多。",
    owed_if_stopped: () => "该金额假定你会在被判输的那一步兑现。",
    look_alike: (h) => `服务器种子中有形似数字的字母。它很可能是 ${h.value}。`,
    lava_from_front: () =>
      `你看到的结果符合另一种常见的洗牌方式（Fisher–Yates，从前往后），图中画的是这一种。${casino} 没有说明用的是哪一种。`,
    lava_from_back: () =>
      `你看到的结果符合另一种常见的洗牌方式（Fisher–Yates，从后往前），图中画的是这一种。${casino} 没有说明用的是哪一种。`,
    float_rounded: () => "结果非常接近相邻的百分位，网站的舍入（32 位浮点数）可能显示成那个值。",
    paid_may_be_multiplier: () =>
      "此文件中每次获胜的派彩都等于其倍数。如果该列是倍数，请指明后重新检查；如果是金额，则这些金额有误。",
    car_from_zero: () =>
      `记录中汽车所在的车道比种子得出的早一条。我们假定 ${casino} 的记录从 1 起为车道编号，但它也可能从 0 起。请核对你看到汽车的车道。`,
    block_hash_unconfirmed: () => "此链的区块哈希只有第三方给出。请填入该回合显示的区块哈希。",
    other_block_hash: (h) => `这符合 ${h.chain} 的区块哈希。如果你是在那里玩的，请选择该链。`,
    nearby_round: (h) => `你看到的结果属于第 ${h.round} 回合。请核对回合编号。`,
    game_meant: (h) => `你是指 ${h.value} 吗？`,
    payout_unknown: () =>
      "此游戏的派彩未经核对：第三方没有给出赔率，或给出的赔率与赌场公布的返还率不符。",
    card_misprinted: () =>
      `若 31 号卡为 12×，则相符。${casino} 的计算器把它列为 32×，很可能是笔误。`,
    bars_divided: (h) => `这些看起来是除以所选根数之后的倍数。未除之前为 ${h.value}。`,
    final_hand: () => "这五张是换牌之后的牌，却被当作了发到的牌。",
    look_alikes_undone: (h) =>
      `“${h.field}”中有空格或形似数字的字母，从截图提取的文字常会如此。还原之后，种子与其哈希相符。`,
    search_skipped: () => "不一致的行太多，因此未对这一行排查输入错误。单独打开即可排查。",
    walk_skipped: () => "此历史记录中不属于任何链的哈希过多，因此未回溯这一条。请单独打开检查。",
  },
  coincidence: (chance) => `纯属巧合的概率为 ${chance}。`,
  mayBeCoincidence: "派彩常会碰巧相符，因此这很可能只是巧合。",
  casinosNonce: "此投注序号来自赌场自己的记录，因此不提供更正。",
  suspects: (fields) =>
    `${fields}只要有一点小错，也会得出这个结果。这种情况很容易碰巧发生，因此不提供更正：请对照该投注本身的记录。`,
  apply: "更正",
  didYouMean: {
    bet: (nonce) => `你是指第 ${nonce} 笔投注吗？`,
    round: (round) => `你是指第 ${round} 回合吗？`,
    value: (field, value) => `${field}：你是指 ${value} 吗？`,
    casino: (other) => `你是在 ${other} 玩的吗？`,
    swapped: "你是不是把两个种子填反了？",
  },
  notASlip: "不是，赌场显示的就是这些值",
});
