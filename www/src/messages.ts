/** The page's own prose. */
import * as bets from "./bets/messages.js";
import * as kept from "./kept/messages.js";

const en = {
  title: "Shuffle bet verifier",
  tagline: "Check a Shuffle or Stake bet. Nothing leaves your browser.",
  tools: {
    bet: "One bet",
    bets: "All my bets",
    history: "History",
    chain: "Crash",
    kept: "Before play",
  },
  toolsLabel: "Tools",
  theme: "Dark theme",
  provesTitle: "What a check proves",
  proves:
    "A verified bet's result follows from a server seed that was fixed before you played, " +
    "so it was not changed afterwards.",
  provesNot:
    "It does not make the odds even: the house keeps its edge. " +
    "No future bet can be predicted. This project is independent of Shuffle and of Stake.",
  version: (version: string) =>
    `shuffle-verifier ${version} · MIT OR Apache-2.0 · This page is one file, and works offline.`,
  exportCsv: "Export CSV",
  open: "Open",
  bets: bets.en,
  kept: kept.en,
  chain: {
    title: "Check a Crash or Slide round",
    start:
      "Give the round's hash or its number, to see its multiplier and whether that was fixed beforehand.",
    site: "Site and game",
    earlier: "Earlier rounds",
    list: "List rounds",
    unproved: "These come from the hash alone. Nothing has yet shown that it is the casino's.",
    noAnchor: "This hash cannot be proved yet",
    back: (count: number) => `${count} back`,
    chart: (count: string, highest: string) =>
      `${count} rounds, oldest on the left, on a logarithmic scale. ` +
      `Each bar is the highest of its rounds; the highest of all is ${highest}×.`,
    fit: "Which formula does the site use?",
  },
};

const zh: typeof en = {
  title: "Shuffle 投注验证器",
  tagline: "验证 Shuffle 或 Stake 的投注。所有数据都不会离开你的浏览器。",
  tools: {
    bet: "单笔投注",
    bets: "全部投注",
    history: "历史记录",
    chain: "Crash",
    kept: "下注之前",
  },
  toolsLabel: "工具",
  theme: "深色主题",
  provesTitle: "验证能证明什么",
  proves: "验证通过，说明结果来自你下注之前就已确定的服务器种子，事后没有被更改。",
  provesNot:
    "这并不代表赔率对等：庄家优势依然存在。未来的投注无法预测。本项目是独立项目，与 Shuffle 和 Stake 均无关。",
  version: (version) =>
    `shuffle-verifier ${version} · MIT OR Apache-2.0 · 本页只有一个文件，可离线使用。`,
  exportCsv: "导出 CSV",
  open: "打开",
  bets: bets.zh,
  kept: kept.zh,
  chain: {
    title: "验证 Crash 或 Slide 的回合",
    start: "填入回合哈希或编号，即可看到其倍数，以及它是否事先就已确定。",
    site: "网站和游戏",
    earlier: "更早的回合",
    list: "列出回合",
    unproved: "这些结果仅由哈希算出。尚未证明它属于该赌场。",
    noAnchor: "此哈希暂时无法证明",
    back: (count) => `往前 ${count} 回合`,
    chart: (count, highest) =>
      `共 ${count} 个回合，最早的在左，对数刻度。每根柱为其所含回合的最高值；全部回合中最高为 ${highest}×。`,
    fit: "网站用的是哪个公式？",
  },
};

export const PAGE = { en, zh };
export type PageMessages = typeof en;
