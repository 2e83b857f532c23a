/** The messages that are different at Stake: its site, its words, and what we assume of it. */
import type { Messages } from "./index.js";
import type { PartOf } from "./rewording.js";

export const en = {
  boards: {
    key: "egg",
    apple: "no egg",
    tower: (rows: string) =>
      `The eggs' columns, counting from 0 at the left, from the bottom row up: ${rows}.`,
  },
  fields: {
    texts: {
      round: ["Round number", "In the archive it is seedNumber. With a hash, it can be found."],
      chain: ["Chain", "The site that you played on. We know no hash of stake.us."],
      formula: ["Formula", "Stake uses the first."],
      flips: ["Flips", "How many coins: up to 20."],
      cards: ["Cards", "Leave it empty."],
      dealOrder: ["Deal order", "Stake does not publish it. Keep it unless your hands differ."],
    },
    claims: {
      tower: "Each row's eggs as columns from 0, from the bottom row, with / between rows.",
    },
  },
  form: {
    rotateSteps: [
      "On Stake, open Fairness under the game.",
      "Finish any unfinished games, then rotate the seed pair. This reveals the old server seed.",
      "Open the bet under My Bets, and in it Provable Fairness.",
      "Copy the values there, or the link to Stake's own calculator.",
    ],
    paste: { label: "Its fairness values, Verify link or record" },
  },
  verdicts: {
    derived: "This chain's final hash (terminating hash) is the one that Stake announced in 2019.",
    missing: {
      anchor:
        "This hash gives the result shown here, and those of all earlier rounds. Alone it " +
        "cannot prove that they were fixed beforehand, since any hash gives some result. For " +
        "that, enter a known hash (anchor) of the same chain: the final hash in Stake's " +
        "announcement of the game, or an earlier round's hash that was noted before this round " +
        "was played.",
    },
    assumptions: {
      tie_on_target: "A roll exactly on the target loses.",
      hilo_guesses: "The first guess gets the first card that the seeds give.",
      blackjack_deal:
        "The order of the deal is as chosen here, both split hands get their second card at " +
        "once, and any side bet pays the usual odds.",
    },
  },
} satisfies PartOf<Messages>;

export const zh: typeof en = {
  boards: {
    key: "龙蛋",
    apple: "没有龙蛋",
    tower: (rows) => `龙蛋所在的列（从左起由 0 开始），自下而上：${rows}。`,
  },
  fields: {
    texts: {
      round: ["回合编号", "存档中为 seedNumber。已填哈希时可留空。"],
      chain: ["哈希链", "你所玩的网站。我们不知道 stake.us 的任何哈希。"],
      formula: ["公式", "Stake 使用第一项。"],
      flips: ["抛掷次数", "硬币数量：最多 20。"],
      cards: ["牌数", "留空即可。"],
      dealOrder: ["发牌顺序", "Stake 未公布。除非手牌不符，请勿更改。"],
    },
    claims: { tower: "从最底行起，每行龙蛋所在的列（从 0 起），各行之间用 / 分隔。" },
  },
  form: {
    rotateSteps: [
      "在 Stake 上，打开游戏下方的“公平性”（Fairness）。",
      "先完成所有未结束的游戏，再更换种子对。旧的服务器种子随即公开。",
      "在“我的投注”（My Bets）中打开该投注，再展开其中的“可验证公平”。",
      "复制那里的各个值，或复制指向 Stake 自带计算器的链接。",
    ],
    paste: { label: "公平性数据、验证链接或存档记录" },
  },
  verdicts: {
    derived: "此链的终止哈希是 Stake 于 2019 年公布的。",
    missing: {
      anchor:
        "此哈希能得出此处的结果，以及更早所有回合的结果。但任何哈希都能得出某个结果，所以单凭它无法证明结果是事先确定的。要证明这一点，请填入同一条链的已知哈希（锚点）：Stake 游戏公告中的终止哈希，或在本回合开始前记下的更早回合的哈希。",
    },
    assumptions: {
      tie_on_target: "点数恰好等于目标时算输。",
      hilo_guesses: "第一次猜测对应种子得出的第一张牌。",
      blackjack_deal: "发牌顺序如此处所选，分牌后两手同时补第二张牌，边注按通常赔率派彩。",
    },
  },
};
