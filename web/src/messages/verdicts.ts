/** Verdicts, checks and assumed rules. */
import type { Assumption, Check, Missing, ResultPart, Stop, Verdict } from "../generated.js";

export const en = (casino: string) => ({
  titles: {
    verified: "Verified",
    mismatch: "Mismatch",
    commitment_failed: "Hash does not match",
    inconclusive: "Inconclusive",
    incomplete: "Incomplete",
  } satisfies Record<Verdict, string>,
  meanings: {
    verified: "These values give the result that you were shown.",
    mismatch:
      "These seeds do not give what you were shown. First check the client seed and bet number " +
      "against the casino's own page.",
    commitment_failed:
      "This is not the seed or round that the casino had fixed beforehand. " +
      "That is usually a copying mistake, " +
      "and serious if both values came from one bet's record. Nothing follows about the result.",
    inconclusive:
      `Something differs, but rounding or a rule that ${casino} has not published may be the ` +
      `cause, so it proves nothing either way. Check your inputs, then ask ${casino} for the exact ` +
      "figures and the rule.",
    incomplete: "There is not yet enough for a verdict.",
  } satisfies Record<Verdict, string>,
  paidWrongly:
    "The payout does not fit the result. Check the stake, the payout and what you did against " +
    "your own record; if they are right, save this report.",
  slipTitle: "Probably a slip",
  resultAgrees: "The result agrees",
  notCompared: "This is what the values below give. It has not been compared with the casino's.",
  checked: "What was checked",
  rulesAssumed: (count: number): string =>
    count === 1 ? "1 rule assumed" : `${count} rules assumed`,
  slipMeaning: (verdict: string) =>
    "Apart from this, nothing differs. But if the casino's own record has these very " +
    `values, it is serious: save this report. As they stand, the verdict is “${verdict}”.`,
  names: { commitment: "Hash", result: "Result", payout: "Payout" },
  states: {
    pass: "Passed",
    fail: "Failed",
    inconclusive: "Inconclusive",
    unchecked: "Not checked",
  } satisfies Record<Check, string>,
  seed: {
    pass: "the server seed matches its hash",
    fail: "the server seed does not have this hash",
    inconclusive: "only the hash of the seed's decoded bytes matches",
    unchecked: "",
  } satisfies Record<Check, string>,
  stops: {
    terminating: "the chain's final hash",
    published: `a hash that ${casino} published`,
    proved: "a hash that was proved earlier",
    anchor: "the known hash that you gave",
  } satisfies Record<Stop, string>,
  walked: (round: string, steps: string, stop: string, at: string) =>
    `this is round ${round}: ${steps} steps lead to ${stop} (round ${at})`,
  isKnown: (round: string, stop: string) => `this is round ${round}, ${stop}`,
  derived:
    "We worked out this chain's final hash (terminating hash) from a published round, " +
    "and have not compared it with the casino's announcement.",
  announcement: "The announcement:",
  agrees: "it is what you were shown",
  differs: (claimed: string) => `the casino showed ${claimed}`,
  asFarAsEntered: ", as far as it is given",
  byEye: "you confirmed it by eye, from the drawing",
  sawOnTile: (saw: string, given: string) =>
    `the casino showed “${saw}”, and the seeds give “${given}”`,
  notSeen: (value: string) => `the casino did not show ${value} there, and the seeds give it`,
  safeLanes: (shown: string, computed: string) =>
    `the casino showed ${shown} safe lanes, and the seeds give ${computed}`,
  parts: {
    row: (number) => `row ${number}`,
    round: (number) => `round ${number}`,
    player: () => "Player's hand",
    banker: () => "Banker's hand",
    winner: () => "the winner",
    final_hand: () => "the hand after the draw",
    spin: (number) => `spin ${number}`,
  } as Record<ResultPart, (number: number) => string>,
  place: (number: number) => `number ${number} in order`,
  notGiven: (shown: string) => `the casino showed ${shown}, which the seeds do not give there`,
  moreDifferences: (count: number) => `and ${count} more`,
  weakAgreement: (count: string) =>
    `This is weak evidence: a made-up result would agree too, about 1 time in ${count}. ` +
    "Check more bets.",
  veryWeakAgreement: (percent: string) =>
    `This is weak evidence: a made-up result would agree too, ${percent} of the time. ` +
    "Check more bets.",
  asShown: "going by the result shown, which cannot be checked until the seed is revealed",
  payoutAsShown: "Payout, as shown",
  nothingFollows: "nothing follows while the hash does not match",
  missing: {
    server_seed: `Rotate the seed pair on ${casino}, then enter the revealed server seed.`,
    server_seed_hash: "Enter the server seed hash that you were shown before the bet.",
    claimed: "Say whether the drawing is what you saw, or enter the result.",
    whole_claim:
      "Nothing differs so far. Answer Yes if the rest is what you saw, or enter the rest.",
    play: "Enter what you did, to the end of the game, so that the payout can be checked.",
    amount: "Enter the amount staked.",
    edge: "Enter the house edge printed under the game.",
    paid: "Enter the amount that was paid; 0 for a loss.",
    same_unit: "Enter the stake and the payout in one currency, and name it on both.",
    readable_sum: "That sum was left out, so the payout is not fully checked.",
    chain_rules:
      "A house edge or formula other than the chain's own could make any result fit. Take it " +
      "out. If the chain's own is only assumed, a history may give another for every row.",
    first_bet:
      "Give your first bet under “Your bets”, as in main:10. The payout is right only if the amount " +
      "is all that you staked.",
    rounds_or_levels:
      "Say what your lists are, by writing rounds: or levels: before them. They fit only one way.",
    game_hash: "Open the round at the casino, copy its hash, and check the bet with that.",
    payout_rules:
      "This game's payout cannot be checked. Leave the sums out to check the result alone.",
    usual_edge: "Check the house edge. With one over 5%, any short payment could be made to agree.",
    published_edge: `Clear the house edge: it differs from the one that ${casino} publishes.`,
    walk: "Walk the chain, to prove that this hash belongs to it.",
    round: "Enter the round number.",
    anchor:
      "This hash gives the result shown here, and those of all earlier rounds. Alone it " +
      "cannot prove that they were fixed beforehand, since any hash gives some result. For " +
      `that, enter a known hash (anchor) of the same chain: the final hash in ${casino}'s ` +
      "announcement of the game on x.com, or an earlier round's hash that was noted before this " +
      "round was played.",
    anchor_round: "Enter the round number of the known hash, or 0 if it is the chain's final hash.",
    trust_anchor:
      "Confirm where the known hash comes from. One that someone sent you afterwards proves " +
      "nothing.",
  } satisfies Record<Missing, string>,
  notGivenHere: (lacks: string) => `A verdict would also need: ${lacks}.`,
  lacks: {
    server_seed: "the revealed server seed",
    server_seed_hash: "the hash that was shown before the bet",
    claimed: "the result that the casino showed",
    whole_claim: "the rest of the result that the casino showed",
    play: "what the player did",
    amount: "the amount staked",
    edge: "the house edge",
    paid: "the amount paid",
    same_unit: "the stake and the payout in one currency",
    usual_edge: "a house edge of at most 5%",
    published_edge: "the published house edge, in place of the one given",
    walk: "a walk along the chain",
    round: "the round number",
    anchor: "a known hash of the chain",
    anchor_round: "the round number of the known hash",
    trust_anchor: "someone's word on where the known hash comes from",
    readable_sum: "a sum that can be read",
    chain_rules: "a check under the chain's usual rules",
    first_bet: "the first bet, before any double or split",
    rounds_or_levels: "whether the lists of tiles are rounds or levels",
    game_hash: "the hash of the round",
    payout_rules: "this game's pay table, which nobody has confirmed",
  } satisfies Record<Missing, string>,
  assumed: "Assumed rule:",
  assumptions: {
    lava_permutation:
      `The order of the tiles is drawn like ${casino}'s other draws without replacement. ` +
      `${casino} gives no details.`,
    crash_formula:
      `${casino} publishes no formula for Crash's multiplier. ` +
      "By default we use Stake's, with a 1% edge.",
    slide_formula:
      `${casino} publishes no formula for Slide's multiplier. ` +
      "By default we use Stake's Crash formula, with a 2% edge; nothing confirms it.",
    tie_on_target: "A result exactly on the target loses at Dice and wins at Limbo.",
    pays_target: "The bet pays its target if the result reaches it.",
    payout_formula: "A win pays (1 − house edge) ÷ its chance.",
    pay_table: `The pay table is Stake's. ${casino} publishes none.`,
    standard_odds: "The standard odds are paid.",
    hilo_guesses:
      "Ace is low, and higher and lower also win on an equal rank, " +
      "except that higher on an ace and lower on a king are strict.",
    baccarat_deal:
      "Player gets the first two cards and Banker the next two, and third cards follow the usual " +
      "rules.",
    limbo_float:
      "A result exactly on this target wins, though floating point leaves it just short.",
    pay_table_entry:
      "This entry of the pay table is as others have copied it. No recorded bet has reached it.",
    block_hash:
      `The round uses the block hash that ${casino}'s bets named from 2022 to 2024. Other rounds ` +
      "may use another.",
    roulette_place:
      `No real bet shows which numbers ${casino} means by the name of this place. Where it could ` +
      "mean two things, the one that pays more is taken.",
    chain_numbering: `The round is on this chain. ${casino} may have another for the game.`,
    calculator_table: `The bet pays the multipliers of ${casino}'s calculator, uncut. No real bet confirms it.`,
    between_rows:
      "A random number in the gap between two of the table's printed ranges gives the later one.",
    copied_board: "The board and its multipliers are as third parties have copied them.",
    drill_formula:
      "A depth exactly on the target wins, and the formula uses the whole random number, up to 2,000,000×.",
    low_ace: "An ace may be low in a straight.",
    free_spins: "Free spins start, follow one another, pay and end as third parties describe.",
    blackjack_deal:
      "The order of the deal is as chosen here, " +
      "and both split hands get their second card at once.",
  } satisfies Record<Assumption, string>,
  computed: (result: string) => `the seeds give ${result}`,
  overridden: (what: string) => `Not the default: ${what}.`,
  casino: "Casino",
  inputs: "Checked with these inputs",
  compareInputs:
    "Check that the client seed and bet number above are yours. " +
    "Anyone can make a link with others.",
  compareRound: "Compare them with your own record: a link from someone else can carry any round.",
  hidden: "has invisible characters or extra spaces",
  nonAscii: "has characters outside ASCII",
  limits:
    "A check shows only that a result follows from seeds that were fixed beforehand. " +
    `The house keeps its edge, no future bet can be predicted, and this project is not the casino's.`,
});

export const zh: typeof en = (casino) => ({
  titles: {
    verified: "验证通过",
    mismatch: "不一致",
    commitment_failed: "哈希不符",
    inconclusive: "无法判定",
    incomplete: "信息不全",
  },
  meanings: {
    verified: "这些值确实得出你看到的结果。",
    mismatch: "这些种子得不出你看到的内容。请先对照赌场自己的页面核对客户端种子和投注序号。",
    commitment_failed:
      "这不是赌场事先确定的种子或回合。通常是复制错误；若两个值都来自同一笔投注的记录，则问题严重。无法据此判断结果。",
    inconclusive: `存在差异，但原因可能是舍入或 ${casino} 未公布的规则，因此不能证明任何一方。请核对输入，然后向 ${casino} 索取精确数字和规则。`,
    incomplete: "现有信息还不足以得出结论。",
  },
  paidWrongly: "派彩与结果不符。请对照自己的记录核对投注额、派彩和你的操作；若无误，请保存本报告。",
  slipTitle: "很可能是输入有误",
  resultAgrees: "结果相符",
  notCompared: "这是下列数值得出的结果，尚未与赌场的结果比对。",
  checked: "检查了什么",
  rulesAssumed: (count) => `${count} 条假定规则`,
  slipMeaning: (verdict) =>
    `除此之外没有任何差异。但如果赌场自己的记录就是这些值，则问题严重：请保存本报告。按目前的输入，结论是“${verdict}”。`,
  names: { commitment: "哈希", result: "结果", payout: "派彩" },
  states: { pass: "通过", fail: "未通过", inconclusive: "无法判定", unchecked: "未检查" },
  seed: {
    pass: "服务器种子与其哈希相符",
    fail: "服务器种子与此哈希不符",
    inconclusive: "只有种子解码后字节的哈希才相符",
    unchecked: "",
  },
  stops: {
    terminating: "终止哈希",
    published: `${casino} 公布过的哈希`,
    proved: "此前已证明的哈希",
    anchor: "你给出的已知哈希",
  },
  walked: (round, steps, stop, at) =>
    `这是第 ${round} 回合：回溯 ${steps} 步后到达${stop}（第 ${at} 回合）`,
  isKnown: (round, stop) => `这是第 ${round} 回合，即${stop}`,
  derived: "此链的终止哈希是我们从一个已公布的回合推算的，尚未与运营方的公告比对。",
  announcement: "公告：",
  agrees: "与显示的结果一致",
  differs: (claimed) => `赌场显示的是 ${claimed}`,
  asFarAsEntered: "（就已给出的部分而言）",
  byEye: "由你对照图示目视确认",
  sawOnTile: (saw, given) => `赌场显示的是“${saw}”，而种子得出“${given}”`,
  notSeen: (value) => `赌场在那里没有显示 ${value}，但种子得出了它`,
  safeLanes: (shown, computed) => `赌场显示 ${shown} 条安全车道，而种子得出 ${computed} 条`,
  parts: {
    row: (number) => `第 ${number} 行`,
    round: (number) => `第 ${number} 回合`,
    player: () => "闲家手牌",
    banker: () => "庄家手牌",
    winner: () => "赢家",
    final_hand: () => "换牌之后",
    spin: (number) => `第 ${number} 次旋转`,
  },
  place: (number) => `第 ${number} 个`,
  notGiven: (shown) => `赌场显示的 ${shown} 不在种子得出的结果中`,
  moreDifferences: (count) => `另有 ${count} 处`,
  weakAgreement: (count) =>
    `证据较弱：编造的结果大约每 ${count} 次也会有 1 次相符。请多核对几笔投注。`,
  veryWeakAgreement: (percent) =>
    `证据较弱：编造的结果也有 ${percent} 的概率相符。请多核对几笔投注。`,
  asShown: "以所显示的结果为准；该结果要等种子公开后才能验证",
  payoutAsShown: "派彩（按所示结果）",
  nothingFollows: "哈希不符时无法判断",
  missing: {
    server_seed: `在 ${casino} 上更换种子对，然后填入已公开的服务器种子。`,
    server_seed_hash: "填入下注前向你显示的服务器种子哈希。",
    claimed: "回答图示是否与你看到的一致，或填入结果。",
    whole_claim: "目前没有差异。若其余部分也与你看到的一致，请回答“是”，或填入其余部分。",
    play: "填入你直到游戏结束的操作，以便核对派彩。",
    amount: "填入投注额。",
    edge: "填入游戏下方显示的庄家优势。",
    paid: "填入派彩金额；输了请填 0。",
    same_unit: "用同一种货币填写投注额和派彩，并都注明币种。",
    readable_sum: "该金额未被采用，因此派彩未完整核对。",
    chain_rules:
      "使用该链之外的庄家优势或公式，可使任何结果看似相符。请将其去掉。如果该链的规则只是假定的，历史记录可以为所有行统一提供另一个值。",
    first_bet:
      "请在“你的下注”中填写最初的下注，如 main:10。只有当投注额是全部下注之和时，派彩才正确。",
    rounds_or_levels:
      "请在列表前写上 rounds:（回合）或 levels:（关卡）。它们只有按其中一种才相符。",
    game_hash: "请在赌场中打开该回合，复制其哈希，再用它检查这笔投注。",
    payout_rules: "此游戏的派彩无法核对。去掉金额即可只验证结果。",
    usual_edge: "请核对庄家优势。若超过 5%，任何少付都可以被凑成一致。",
    published_edge: `清除庄家优势：它与 ${casino} 公布的数值不同。`,
    walk: "回溯哈希链，以证明此哈希属于该链。",
    round: "填入回合编号。",
    anchor: `此哈希能得出此处的结果，以及更早所有回合的结果。但任何哈希都能得出某个结果，所以单凭它无法证明结果是事先确定的。要证明这一点，请填入同一条链的已知哈希（锚点）：${casino} 在 x.com 上发布的游戏公告中的终止哈希，或在本回合开始前记下的更早回合的哈希。`,
    anchor_round: "填入已知哈希的回合编号；若它是该链的终止哈希，请填 0。",
    trust_anchor: "请确认已知哈希的来源。别人事后发来的哈希不能证明任何事。",
  },
  notGivenHere: (lacks) => `要得出结论，还需要：${lacks}。`,
  lacks: {
    server_seed: "已公开的服务器种子",
    server_seed_hash: "下注前显示的哈希",
    claimed: "赌场显示的结果",
    whole_claim: "赌场显示结果的其余部分",
    play: "玩家的操作",
    amount: "投注额",
    edge: "庄家优势",
    paid: "派彩金额",
    same_unit: "同一种货币的投注额和派彩",
    usual_edge: "不超过 5% 的庄家优势",
    published_edge: "已公布的庄家优势，而不是所给的数值",
    walk: "回溯哈希链",
    round: "回合编号",
    anchor: "该链的一个已知哈希",
    anchor_round: "已知哈希的回合编号",
    trust_anchor: "对已知哈希来源的确认",
    readable_sum: "可读取的金额",
    chain_rules: "按该链通常规则进行的核对",
    first_bet: "加倍或分牌之前最初的下注",
    rounds_or_levels: "格子列表是按回合还是按关卡",
    game_hash: "该回合的哈希",
    payout_rules: "此游戏经过确认的赔率表",
  },
  assumed: "假定的规则：",
  assumptions: {
    lava_permutation: `格子顺序的抽取方式与 ${casino} 其他不放回抽取相同。${casino} 未给出细节。`,
    crash_formula: `${casino} 未公布 Crash 倍数的公式。默认采用 Stake 的公式，庄家优势为 1%。`,
    slide_formula: `${casino} 未公布 Slide 倍数的公式。默认采用 Stake 的 Crash 公式，庄家优势为 2%；尚无任何证据证实。`,
    tie_on_target: "结果恰好等于目标时，Dice 算输，Limbo 算赢。",
    pays_target: "结果达到目标时，按目标倍数派彩。",
    payout_formula: "获胜时的倍数为（1 − 庄家优势）÷ 获胜概率。",
    pay_table: `赔率表取自 Stake。${casino} 未公布赔率表。`,
    standard_odds: "按标准赔率派彩。",
    hilo_guesses: "A 最小，点数相同算赢；但在 A 上猜更大、在 K 上猜更小时，相同不算赢。",
    baccarat_deal: "前两张牌发给闲家，后两张发给庄家，第三张牌按通常规则补发。",
    limbo_float: "结果恰好等于此目标时算赢，尽管浮点运算会使它略小。",
    pay_table_entry: "赔率表中的这一项来自第三方的抄录，尚无已记录的投注证实。",
    block_hash: `该回合使用 ${casino} 2022 至 2024 年的投注中记录的区块哈希。其他回合可能使用别的值。`,
    roulette_place: `尚无真实投注表明 ${casino} 的这个下注位置包含哪些号码。若有两种可能，按派彩较高的一种计算。`,
    chain_numbering: `此回合在这条链上。${casino} 的这个游戏可能还有别的链。`,
    calculator_table: `按 ${casino} 计算器中的倍数派彩，不作截断。尚无真实投注证实。`,
    between_rows: "落在表中两个区间之间空隙里的随机数，归入后一个区间。",
    copied_board: "棋盘及其倍数以第三方抄录的为准。",
    drill_formula: "深度恰好等于目标算赢；公式使用完整的随机数，最高 2,000,000×。",
    low_ace: "A 在顺子中可以当作最小的牌。",
    free_spins: "免费旋转的开始、顺序、派彩和结束，以第三方的描述为准。",
    blackjack_deal: "发牌顺序如此处所选，分牌后两手同时补第二张牌。",
  },
  computed: (result) => `这些种子得出 ${result}`,
  overridden: (what) => `非默认设置：${what}。`,
  casino: "赌场",
  inputs: "本次检查所用的输入",
  compareInputs: "请确认上面的客户端种子和投注序号是你自己的。任何人都能用别的值生成链接。",
  compareRound: "请与你自己的记录比对：别人发来的链接可以是任何回合。",
  hidden: "含有不可见字符或多余空格",
  nonAscii: "含有非 ASCII 字符",
  limits: `验证只能说明结果由事先确定的种子得出。庄家优势依然存在，未来的投注无法预测，本项目与赌场无关。`,
});
