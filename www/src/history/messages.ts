/** The History tool's own prose. */

const en = {
  title: "Check a whole history",
  drop: "Drop files or a folder here: CSV, JSON, xlsx, zip, or your browser's network log (HAR).",
  choose: "Choose files",
  chooseFolder: "Choose a folder",
  remove: "Remove",
  replaced: (name: string) => `${name} has replaced the earlier file of that name.`,
  keepBoth: "Keep both",
  template: "Download a template",
  archive:
    "At Stake, download your bets under My Bets, Archive, and choose all the files. Then add " +
    "the revealed seeds below.",
  noExport:
    "We know of no export from Shuffle. Save a network log, fill in the template, or use " +
    "“All my bets”.",
  log: "How to save a network log at Shuffle",
  logSteps: [
    "On a computer, open the casino and change your seed pair, so that the old seed is revealed.",
    "Press F12, and open the Network tab.",
    "Open your past bets under Transactions, and open each bet that you want checked.",
    "In the Network tab, press the download arrow (Chrome, Edge) or right-click and choose " +
      "“Save All As HAR” (Firefox). Then choose that file here.",
  ],
  logWarning:
    "Never share that file, not even with support: it can hold your login. Only its bets are read " +
    "here, and it stays on your device. Share the report instead, and then delete the file.",
  paste: "Or paste rows",
  pasteLabel: "Rows with a header, or JSON",
  pasted: "pasted",
  given: "What is the same in every row?",
  givenHelp: "Fill in only what your file lacks. A row's own value comes first.",
  fromRows: "As each row says",
  seeds: "Revealed seeds",
  seedsLabel: "Any text that contains them; they are matched to bets by their hash",
  anchor: "A known hash, for Crash or Slide",
  note: "A note for the report",
  noteLabel: "What happened, in your own words",
  check: "Check",
  start: "The report appears here.",
  columns: (name: string) => `Which column is which in ${name}?`,
  automatic: "By its name",
  labels: { id: "Bet id", time: "Time", currency: "Currency", operator: "Casino" },
  resetColumns: "Reset columns",
  all: "All",
  search: "Search findings",
  showRows: "List the rows with a shared cause too",
  more: "Show more",
  exportJson: "Export JSON",
  useSeeds: "Use these seeds",
};

const zh: typeof en = {
  title: "检查整个历史记录",
  drop: "把文件或文件夹拖到这里：CSV、JSON、xlsx、zip，或浏览器的网络日志（HAR）。",
  choose: "选择文件",
  chooseFolder: "选择文件夹",
  remove: "移除",
  replaced: (name) => `${name} 已替换之前的同名文件。`,
  keepBoth: "两个都保留",
  template: "下载模板",
  archive:
    "在 Stake 的“我的投注”（My Bets）→“存档”（Archive）中下载投注，并选择全部文件，然后在下方添加已公开的种子。",
  noExport: "据我们所知，Shuffle 没有导出功能。请保存网络日志、填写模板，或使用“全部投注”。",
  log: "如何在 Shuffle 保存网络日志",
  logSteps: [
    "在电脑上打开赌场网站并更换种子对，使旧种子公开。",
    "按 F12，打开“网络”标签页。",
    "在“交易”中打开过去的投注，逐笔打开你想检查的投注。",
    "在“网络”标签页中点击下载箭头（Chrome、Edge），或右键选择“所有内容另存为 HAR”（Firefox）。然后在这里选择该文件。",
  ],
  logWarning:
    "切勿把该文件发给任何人，包括客服：其中可能含有你的登录凭据。这里只读取其中的投注，文件不会离开你的设备。请改为分享报告，然后删除该文件。",
  paste: "或粘贴数据行",
  pasteLabel: "带表头的数据行，或 JSON",
  pasted: "粘贴的内容",
  given: "哪些值每一行都相同？",
  givenHelp: "只需填写文件中缺少的内容。行中已有的值优先。",
  fromRows: "以各行为准",
  seeds: "已公开的种子",
  seedsLabel: "任何含有种子的文本；按哈希与投注匹配",
  anchor: "Crash 或 Slide 的已知哈希",
  note: "附在报告中的说明",
  noteLabel: "用你自己的话说明发生了什么",
  check: "检查",
  start: "报告会显示在这里。",
  columns: (name) => `${name} 的各列分别是什么？`,
  automatic: "按名称识别",
  labels: { id: "投注编号", time: "时间", currency: "币种", operator: "赌场" },
  resetColumns: "重置各列",
  all: "全部",
  search: "搜索问题",
  showRows: "同时列出有共同原因的行",
  more: "显示更多",
  exportJson: "导出 JSON",
  useSeeds: "使用这些种子",
};

export const HISTORY = { en, zh };
