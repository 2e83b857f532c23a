/** What the page says about kept hashes. */

export const en = {
  title: "Kept hashes",
  none: "None yet. Before you play, paste your seed dialog under “One bet”, and keep its hash there.",
  where: "They are kept only in this browser, which may clear them. Export a copy.",
  offerTitle: "Keep this hash",
  offer: "A check proves little unless the hash was noted before you played.",
  addClientSeed: "Enter the client seed too, so that a swapped hash can be noticed later.",
  nextHash: "Next seed's hash",
  nextHelp: "Optional. It is in the same dialog, as the next server seed.",
  date: "Date",
  keep: "Keep on this device",
  keptOn: (date: string) => `Kept on this device since ${date}.`,
  mayBeErased:
    "Safari may erase what a page keeps after a week without a visit. Send yourself the link too.",
  check: {
    title: "Check it against the revealed seed",
    same: "This is the seed of that hash.",
    next: "This is the seed of the next hash.",
    other:
      "This is not the seed of that hash. If the casino revealed it for the same pair, it was swapped, which is serious.",
  },
  importedDate: (date: string, imported: string) => `${date} (as stated; imported ${imported})`,
  copyLink: "Copy link for a witness",
  saveFile: "Save as a file",
  proves:
    "If the seed later matches, it was fixed by this date, and so before every bet that you made " +
    "afterwards. It says nothing about earlier bets. The date is only your device's word: to " +
    "convince others, send the link or file to someone now. Their message's date is the witness.",
  witnessTitle: "A hash was sent to you",
  witnessProves:
    "Anyone can write any date into a link. What counts is when you received it, so keep the " +
    "message. It shows that this hash existed by then, and not that the casino showed it.",
  use: "Check with the kept hash",
  relations: {
    same: {
      title: "This is the seed whose hash you kept",
      text: (date: string) => `You kept it on ${date}, so it was fixed before any later bet.`,
    },
    next: {
      title: "This is the next seed, whose hash you kept",
      text: (date: string) => `You kept it on ${date}, before it came into use.`,
    },
    otherClient: {
      title: "You kept this seed's hash with another client seed",
      text: (date: string) => `Check which client seed the bet had. On ${date} you kept this one:`,
    },
    otherHash: {
      title: "You kept another hash for this client seed",
      text: (date: string) =>
        "That is harmless if you used the same client seed for several seed pairs. If you did " +
        "not, the seed may have been swapped, whatever the verdict says: ask the casino for " +
        `the seed of the hash that you kept on ${date}:`,
    },
  },
  export: "Export all",
  import: "Import a file",
  erase: "Erase",
  eraseAll: "Erase all",
  erased: "Erased.",
  added: (count: number) => `Added: ${count}. Any that were already here keep their date.`,
  problems: {
    notKept: "This is not a list of kept hashes. Choose a file that was exported from this page.",
    newer: "This was made by a later version of the verifier. Open it there; nothing was changed.",
    damaged: "Part of this is damaged or cut short, so none of it was used.",
    blocked:
      "This browser does not let the page store anything. Save the file or the link instead.",
  },
};

export const zh: typeof en = {
  title: "已保存的哈希",
  none: "还没有。开始游戏前，请在“单笔投注”中粘贴种子窗口的内容，并在那里保存哈希。",
  where: "它们只保存在此浏览器中，可能被浏览器清除。请导出一份备份。",
  offerTitle: "保存此哈希",
  offer: "如果哈希不是在游戏之前记下的，验证能证明的很有限。",
  addClientSeed: "请同时填入客户端种子，以便日后发现哈希被调换。",
  nextHash: "下一个种子的哈希",
  nextHelp: "选填。在同一窗口中，即“下一个服务器种子”。",
  date: "日期",
  keep: "保存到本设备",
  keptOn: (date) => `已于 ${date} 保存到本设备。`,
  mayBeErased: "如果一周内没有再访问，Safari 可能会清除网页保存的内容。请同时把链接发给自己。",
  check: {
    title: "用已公开的种子核对",
    same: "这正是该哈希的种子。",
    next: "这是下一个哈希的种子。",
    other: "这不是该哈希的种子。如果赌场为同一种子对公开的就是它，那么种子被调换了，问题严重。",
  },
  importedDate: (date, imported) => `${date}（据其所称；导入于 ${imported}）`,
  copyLink: "复制给见证人的链接",
  saveFile: "保存为文件",
  proves:
    "若日后种子与它相符，说明种子在此日期已经确定，早于你此后的每一笔投注。它不能说明更早的投注。日期只是你的设备所记：要让别人信服，请现在就把链接或文件发给他人，那条消息的日期就是见证。",
  witnessTitle: "有人发给你一个哈希",
  witnessProves:
    "任何人都能在链接中写入任意日期。算数的是你收到它的时间，所以请保留那条消息。它说明此哈希当时已经存在，但不能说明赌场显示过它。",
  use: "用已保存的哈希验证",
  relations: {
    same: {
      title: "这正是你保存过哈希的种子",
      text: (date) => `你于 ${date} 保存了它，因此它早于此后的任何投注就已确定。`,
    },
    next: {
      title: "这是你保存过哈希的“下一个种子”",
      text: (date) => `你于 ${date} 保存了它，当时它还未启用。`,
    },
    otherClient: {
      title: "你保存此种子的哈希时，客户端种子不同",
      text: (date) => `请核对该投注用的是哪个客户端种子。你于 ${date} 保存的是：`,
    },
    otherHash: {
      title: "你为此客户端种子保存的是另一个哈希",
      text: (date) =>
        `如果你在多个种子对中用过同一个客户端种子，这无关紧要。否则，无论结论如何，种子都可能被调换过：请向赌场索取你于 ${date} 保存的这个哈希所对应的种子：`,
    },
  },
  export: "全部导出",
  import: "导入文件",
  erase: "删除",
  eraseAll: "全部删除",
  erased: "已删除。",
  added: (count) => `已添加 ${count} 个。原有的条目保留其日期。`,
  problems: {
    notKept: "这不是已保存哈希的列表。请选择从本页导出的文件。",
    newer: "此内容由更新版本的验证器生成，请用新版打开；这里没有做任何改动。",
    damaged: "其中一部分已损坏或不完整，因此全部未予使用。",
    blocked: "此浏览器不允许本页存储内容。请改为保存文件或链接。",
  },
};
