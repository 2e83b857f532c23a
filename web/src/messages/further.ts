/** The words of the games that only Stake has. */

export const en = {
  pump: {
    step: (step: number) => `Pump ${step}`,
    pops: "pops",
    past: "after the pop",
    describe: (safe: number, all: number): string =>
      safe === all ? `All ${all} pumps are safe.` : `The balloon pops at pump ${safe + 1}.`,
    brief: (safe: number): string => (safe === 1 ? "1 safe pump" : `${safe} safe pumps`),
    differs: (shown: string, computed: string) =>
      `the casino showed ${shown} safe pumps, and the seeds give ${computed}`,
    tap: "To check the payout too, tap your last pump.",
    held: "It was safe",
    popped: "It pops",
    popMarked: (step: number) => `You have marked the pop at pump ${step}.`,
    heldUpTo: (step: number) => `You have marked every pump up to ${step} as safe.`,
  },
  moles: {
    round: (round: number) => `Round ${round}`,
    hole: (hole: number) => `Hole ${hole}`,
    mole: "mole",
    empty: "empty",
    describe: (rounds: string) =>
      `The moles' holes in each round, counting from 0 at the left: ${rounds}.`,
  },
  throws: {
    house: "House",
    describe: (throws: string) => `The house throws, in order: ${throws}.`,
    first: "Tap your throws in order, to see the house's.",
  },
  snakes: {
    snake: "snake",
    describe: (totals: string) => `The rolls, in order: ${totals}.`,
  },
  picks: {
    one: (multiplier: string) => `It gives ${multiplier}.`,
    several: (multipliers: string) => `The multipliers, in order: ${multipliers}.`,
    bar: (bar: number) => `Bar ${bar}`,
    shares: (count: number) => `With ${count} picks, each pays its multiplier ÷ ${count}.`,
    cards: (cards: string) => `The pack has, in any order: ${cards}.`,
  },
  drill: {
    name: (drill: number) => ["Left drill", "Middle drill", "Right drill"][drill] ?? "",
    tap: "To check the payout too, tap your drill and enter your target.",
    set: "Set",
  },
  gems: (gems: string) => `The gems, from the left: ${gems}.`,
  animals: (animals: string) => `The animals, in order: ${animals}.`,
  poker: {
    dealt: "Dealt",
    last: "After the draw",
    held: "held",
    holdNone: "I held none",
    first: "Tap the cards that you held.",
    describe: (dealt: string, spares: string) =>
      `Dealt: ${dealt}. Drawn next, in order: ${spares}.`,
  },
  slots: {
    spins: "Spin",
    title: (spin: number, count: number) => `Spin ${spin} of ${count}`,
    kinds: { paid: "", free: "free", special: "special" },
    reel: (reel: number) => `Reel ${reel}`,
    describe: (title: string, reels: string) => `${title}. The reels, from the left: ${reels}.`,
    lines: (lines: string) => `Winning lines: ${lines}.`,
    numbered: "The casino's picture symbols are numbered here. Equal numbers are equal symbols.",
    first: "Look at each spin, up to the last.",
    brief: (count: number): string => (count === 1 ? "1 spin" : `${count} spins`),
  },
};

export const zh: typeof en = {
  pump: {
    step: (step) => `第 ${step} 次打气`,
    pops: "爆炸",
    past: "爆炸之后",
    describe: (safe, all) =>
      safe === all ? `全部 ${all} 次打气都安全。` : `气球在第 ${safe + 1} 次打气时爆炸。`,
    brief: (safe) => `${safe} 次安全`,
    differs: (shown, computed) => `赌场显示 ${shown} 次安全，种子得出 ${computed} 次`,
    tap: "若要同时核对派彩，请点选你的最后一次打气。",
    held: "没有爆炸",
    popped: "爆炸了",
    popMarked: (step) => `你已标记气球在第 ${step} 次打气时爆炸。`,
    heldUpTo: (step) => `你已标记第 ${step} 次及之前的打气都安全。`,
  },
  moles: {
    round: (round) => `第 ${round} 轮`,
    hole: (hole) => `洞 ${hole}`,
    mole: "鼹鼠",
    empty: "空洞",
    describe: (rounds) => `每轮鼹鼠所在的洞（最左为 0）：${rounds}。`,
  },
  throws: {
    house: "庄家",
    describe: (throws) => `庄家依次出：${throws}。`,
    first: "请按顺序点选你出的拳，以显示庄家的。",
  },
  snakes: { snake: "蛇", describe: (totals) => `依次掷出：${totals}。` },
  picks: {
    one: (multiplier) => `结果是 ${multiplier}。`,
    several: (multipliers) => `倍数依次为：${multipliers}。`,
    bar: (bar) => `金条 ${bar}`,
    shares: (count) => `选了 ${count} 根时，每根派彩为其倍数 ÷ ${count}。`,
    cards: (cards) => `卡包中有（不分先后）：${cards}。`,
  },
  drill: {
    name: (drill) => ["左侧钻头", "中间钻头", "右侧钻头"][drill] ?? "",
    tap: "若要同时核对派彩，请点选你的钻头并填入目标。",
    set: "确定",
  },
  gems: (gems) => `宝石从左到右：${gems}。`,
  animals: (animals) => `动物依次为：${animals}。`,
  poker: {
    dealt: "发到的牌",
    last: "换牌之后",
    held: "保留",
    holdNone: "我一张都没留",
    first: "请点选你保留的牌。",
    describe: (dealt, spares) => `发到的牌：${dealt}。随后依次补入：${spares}。`,
  },
  slots: {
    spins: "旋转",
    title: (spin, count) => `第 ${spin} 次旋转，共 ${count} 次`,
    kinds: { paid: "", free: "免费", special: "特殊" },
    reel: (reel) => `卷轴 ${reel}`,
    describe: (title, reels) => `${title}。卷轴从左到右：${reels}。`,
    lines: (lines) => `中奖线：${lines}。`,
    numbered: "赌场的图案符号在这里用编号表示，编号相同即符号相同。",
    first: "请逐一查看每次旋转，直到最后一次。",
    brief: (count) => `${count} 次旋转`,
  },
};
