/** The texts of the panel that shows each hash and draw, and of the one-page report. */
import type { Operation } from "../generated.js";

export const en = {
  title: "The working",
  intro:
    "Each draw takes four bytes of an HMAC-SHA256 digest. Choose a draw to mark it on the drawing.",
  draws: "Draws",
  draw: (number: number) => `Draw ${number}`,
  key: "HMAC key",
  message: "Message",
  digest: "Digest",
  seedHash: "SHA-256 of the seed",
  float: "Float",
  formula: "Formula",
  gives: "Gives",
  /** What the number that a formula gave stands for. */
  afterFormula: {
    below: () => "",
    distinct: (index, left) => `: the item at index ${index}, from 0, of the ${left} left`,
    keno: () => ", then moved up past the numbers already drawn",
    half: () => "",
    limbo: () => " hundredths",
    crash: () => " hundredths",
  } as Record<Operation, (number: number, n: number) => string>,
  levelAndTile: (level: number, tile: number) => `level ${level}, tile ${tile}`,
  reproduce: "Reproduce this digest in a terminal, without trusting us:",
  reportTitle: (game: string) => `Bet check: ${game}`,
  savedOn: (date: string) => `Saved on ${date}.`,
  madeBy: (version: string) => `Made by shuffle-verifier ${version}.`,
  legend: "Draw: four bytes → formula's number → value. A draw's float is its bytes ÷ 2³².",
  moreDraws: (count: number) => `${count} later draws are left out; the link shows them all.`,
  link: "Link",
};

export const zh: typeof en = {
  title: "计算过程",
  intro: "每次抽取使用 HMAC-SHA256 摘要中的四个字节。选择一次抽取，即可在图上标出。",
  draws: "抽取",
  draw: (number) => `第 ${number} 次抽取`,
  key: "HMAC 密钥",
  message: "消息",
  digest: "摘要",
  seedHash: "种子的 SHA-256",
  float: "浮点数",
  formula: "公式",
  gives: "得出",
  afterFormula: {
    below: () => "",
    distinct: (index, left) => `：剩余 ${left} 项中下标为 ${index} 的一项（从 0 起）`,
    keno: () => "，再跳过已开出的号码",
    half: () => "",
    limbo: () => "（单位为 0.01）",
    crash: () => "（单位为 0.01）",
  },
  levelAndTile: (level, tile) => `第 ${level} 关，格子 ${tile}`,
  reproduce: "无需信任我们，在终端中自行复现此摘要：",
  reportTitle: (game) => `投注验证：${game}`,
  savedOn: (date) => `保存于 ${date}。`,
  madeBy: (version) => `由 shuffle-verifier ${version} 生成。`,
  legend: "抽取：四个字节 → 公式得数 → 结果。浮点数为这四个字节 ÷ 2³²。",
  moreDraws: (count) => `其后 ${count} 次抽取从略；打开链接可查看全部。`,
  link: "链接",
};
