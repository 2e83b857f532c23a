/** What the page says about all the bets of a seed pair. */

export const en = {
  paste: {
    title: "Paste your seed pair",
    label: "The Provably Fair dialog of a rotated pair",
  },
  showAll: "Show all my bets on these seeds",
  run: "List my bets",
  count: "Bets made with these seeds",
  countHelp: "Shown in the seed dialog. Or give the number of your last bet.",
  forAll: "The game and settings hold for every row. Change a single row with its ✎.",
  targetHelp: "Optional. With it, each row shows won or lost.",
  hasZero: "Also list bet number 0",
  pair: {
    pass: "The server seed matches its hash",
    fail: "The server seed does not match its hash",
    inconclusive: "The server seed matches its hash only when decoded",
    unchecked: "Without its hash, the server seed is not checked",
  },
  compare: "Below is what these seeds give. Compare it with your own history on the casino.",
  asIfAll: "This counts every bet as made with the same game and target.",
  showRun: "Show that run",
  list: "Your bets, newest first",
  goTo: "Go to bet number",
  change: (nonce: number) => `Game and settings of bet ${nonce}`,
  reset: "Same as the others",
  find: {
    title: "Find a run of results",
    label: "Results of bets in a row, one on each line, in either order",
    run: "Find them",
    found: (count: string, from: number, to: number) =>
      `Found: your ${count} results are bets ${from} to ${to}.`,
    allAgree: "All agree with these seeds.",
    differ: (count: string): string =>
      count === "1"
        ? "1 of them differs from what the seeds give. Open it to check it."
        : `${count} of them differ from what the seeds give. Open each to check it.`,
    luck: "So few results could fit by luck. Paste more to be sure.",
    elsewhere: (count: string) => `They fit in ${count} other places too; the latest is shown.`,
    none:
      "These results are not among those bets. That alone proves nothing: check the game, its " +
      "settings, the client seed and the count, and that no other bet came between them.",
    heading: (text: string) => `“${text}” was taken for a heading.`,
  },
  filter: {
    title: "Filter and statistics",
    by: (measure: string) => `Filter by: ${measure}`,
    run: "Apply",
    clear: "Show all bets again",
    beyond: (count: string) =>
      `You made only ${count} bets. Later numbers were never played, and never can be.`,
    histogram: "Histogram",
    isOn: (count: string) => `A filter is on: ${count} bets are listed.`,
    newest: (count: string) => `Only the newest ${count} are listed.`,
    counted: "Counted",
    expected: "Expected",
    figures: "The figures",
  },
};

export const zh: typeof en = {
  paste: { title: "粘贴你的种子对", label: "已更换的种子对的“可验证公平”窗口" },
  showAll: "显示这些种子下我的全部投注",
  run: "列出我的投注",
  count: "此种子对的投注次数",
  countHelp: "见种子窗口。也可以填你最后一笔投注的序号。",
  forAll: "游戏和设置适用于所有行。点某一行的 ✎ 可单独更改。",
  targetHelp: "选填。填入后，每一行会显示输赢。",
  hasZero: "同时列出序号为 0 的投注",
  pair: {
    pass: "服务器种子与其哈希相符",
    fail: "服务器种子与其哈希不符",
    inconclusive: "服务器种子只有解码后才与其哈希相符",
    unchecked: "没有哈希，服务器种子未经检查",
  },
  compare: "下面是这些种子得出的结果。请与你在赌场的历史记录比对。",
  asIfAll: "此处把每一笔都当作同一游戏、同一目标的投注来计算。",
  showRun: "查看这段连输",
  list: "你的投注（从新到旧）",
  goTo: "跳到投注序号",
  change: (nonce) => `第 ${nonce} 笔的游戏和设置`,
  reset: "与其他行相同",
  find: {
    title: "查找一串结果",
    label: "连续若干笔投注的结果，每行一个，正序倒序均可",
    run: "查找",
    found: (count, from, to) => `已找到：你的 ${count} 个结果是第 ${from} 到第 ${to} 笔。`,
    allAgree: "全部与这些种子相符。",
    differ: (count) => `其中 ${count} 个与种子得出的不同。请逐一打开核对。`,
    luck: "结果太少，可能只是碰巧相符。请多粘贴一些以便确定。",
    elsewhere: (count) => `另有 ${count} 处同样相符；这里显示的是最近的一处。`,
    none: "这些结果不在上述投注之中。单凭这一点不能证明什么：请核对游戏及其设置、客户端种子和投注次数，并确认其间没有夹着别的投注。",
    heading: (text) => `“${text}”被当作标题。`,
  },
  filter: {
    title: "筛选与统计",
    by: (measure) => `筛选条件：${measure}`,
    run: "应用",
    clear: "重新显示全部投注",
    beyond: (count) => `你只投注了 ${count} 次。其后的序号从未被使用，今后也不会被使用。`,
    histogram: "直方图",
    isOn: (count) => `筛选已开启：列出了 ${count} 笔投注。`,
    newest: (count) => `只列出了最新的 ${count} 笔。`,
    counted: "实际",
    expected: "期望",
    figures: "具体数字",
  },
};
