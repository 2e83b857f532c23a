/** What leads a player from the drawing to a verdict, and on from there. */

export const en = (casino: string) => ({
  question: "Is this what you saw?",
  yes: "Yes",
  no: "No",
  /** What must be known before the drawing can be compared with the casino's. */
  first: {
    risk: "Choose the risk that you played at, to see the multipliers.",
    actions: "Tap what you did, in order, to finish the hand.",
    cards: "Enter your start card and guesses, or add cards until the row is as long as your game.",
    guesses: "Tap your guesses in order, to see the coins that you played.",
  },
  marking: {
    tile: "Tap a tile that looked different, then say what was on it.",
    whatWasOn: (tile: string) => `${tile}: what did you see there?`,
    unmark: "Remove my mark",
    figure: "Enter what you saw.",
    choice: "Tap what you saw.",
    sequence: "Enter what you saw, in order.",
    hands: (order: string) => `Enter every card that you saw, one hand after another: ${order}.`,
    crossed: "I crossed it safely",
    firstCar: "The first car",
    lava: "lava",
    done: "Done",
  },
  changeSeen: "Change what I saw",
  unread: "The paste needs your attention.",
  whenTyped: "The verdict appears when you have finished typing.",
  paidWrongly: "The payout does not fit the result shown.",
  stillTyping: "Tap here when you have finished typing.",
  toCorrect: (label: string) => `Correct “${label}”`,
  previous: "Previous bet",
  next: "Next bet",
  previousRound: "Previous round",
  onlyHash: {
    title: "You have the hash, but not yet the seed",
    brief: "No result yet: the seed is still secret.",
    meaning:
      "The hash is the fingerprint of a seed that is still secret. " +
      "No result can be checked until you have the seed revealed:",
  },
  dispute: {
    title: "If the values are right, what now?",
    keep: `Keep this report, with a screenshot of the bet on ${casino}.`,
    write: `Write to ${casino}'s support. You can send this:`,
    copy: "Copy the message",
    escalate:
      "If they do not explain it, complain to the authority that licenses the casino. " +
      "It is named at the foot of the casino's site. Send it the report and their answer.",
    opening: "I checked one of my bets, and it does not agree with your provably-fair values.",
    request: "Please explain the difference in writing, and send me your own record of this bet.",
  },
});

export const zh: typeof en = (casino) => ({
  question: "这与你看到的一致吗？",
  yes: "是",
  no: "否",
  first: {
    risk: "请选择你当时的风险等级，以显示倍数。",
    actions: "请按顺序点选你的操作，直到这手牌结束。",
    cards: "请填入起始牌和你的猜测，或添加牌，直到与你那局的张数相同。",
    guesses: "请按顺序点选你的猜测，以显示你玩过的硬币。",
  },
  marking: {
    tile: "点选看起来不同的格子，再说明上面是什么。",
    whatWasOn: (tile) => `${tile}：你在那里看到了什么？`,
    unmark: "清除我的标记",
    figure: "请填入你看到的结果。",
    choice: "请点选你看到的结果。",
    sequence: "请按顺序填入你看到的结果。",
    hands: (order) => `请逐手填入你看到的每一张牌：${order}。`,
    crossed: "我安全通过了",
    firstCar: "第一辆汽车",
    lava: "岩浆",
    done: "完成",
  },
  changeSeen: "修改我看到的结果",
  unread: "粘贴的内容需要你处理。",
  whenTyped: "输入完毕后会显示结论。",
  paidWrongly: "派彩与所显示的结果不符。",
  stillTyping: "输入完毕后请点这里。",
  toCorrect: (label) => `请更正“${label}”`,
  previous: "上一笔",
  next: "下一笔",
  previousRound: "上一回合",
  onlyHash: {
    title: "你有哈希，但还没有种子",
    brief: "暂无结果：种子仍未公开。",
    meaning: "哈希是一个仍然保密的种子的指纹。种子公开之前，无法验证任何结果。公开的方法：",
  },
  dispute: {
    title: "如果这些值无误，接下来怎么办？",
    keep: `保存本报告，并截图保存 ${casino} 上的这笔投注。`,
    write: `联系 ${casino} 的客服。可以发送以下内容：`,
    copy: "复制这段文字",
    escalate:
      "如果对方不作解释，请向该赌场的发牌机构投诉，其名称见赌场网站页脚。请附上报告和对方的答复。",
    opening: "我验证了自己的一笔投注，它与你们提供的可验证公平数据不符。",
    request: "请书面解释这一差异，并把你们对这笔投注的记录发给我。",
  },
});
