/** The command line's help and usage errors, in each language. */

const en = {
  main: `Usage: shuffle-verifier COMMAND [options]

Checks provably-fair bets in the Originals of Shuffle and Stake. It sends nothing and predicts
nothing. A game such as dice is Shuffle's; Stake's is stake/dice.

  audit FILE…   check every bet in a history
  verify        check one bet
  chain         prove that a Crash or Slide hash belongs to its chain
  scan          search a range of nonces on a revealed seed pair

"shuffle-verifier COMMAND --help" lists a command's options; --version prints the version.`,
  common: `
  --json         print what the JavaScript interface returns
  --lang en|zh   the language; by default that of LANG
  --workers N    the most threads to use

Exit status: 0 all verified; 1 a mismatch, a hash that does not match or a nonce used twice;
2 bad usage, or a file with no readable bet; 3 anything else not verified.`,
  audit: `Usage: shuffle-verifier audit FILE… [--seeds FILE] [--json]

FILE is CSV, TSV, JSON, JSON Lines, a browser's network log (HAR), an xlsx workbook,
a zip file or a folder; - is standard input. Stake's archive is read as it is. For a
table of Stake's bets with no casino column, add --given operator=stake.

  --seeds FILE                  any text that contains revealed server seeds
  --seed SEED                   one revealed server seed
  --column [FILE:]NAME=HEADER   the header, or JSON path, of one of our columns
  --given NAME=VALUE            a value for every row that lacks its own
  --anchor CHAIN=HASH[@ROUND]   a known hash of a chain. A recent one serves every
                                earlier bet that has only its round's number
  --trust-anchor                the anchors come from the operator's announcement
  --max-findings N              how many findings to keep (10000)
  --csv FILE                    write every row with its verdict
  --details                     also print every finding, each game's luck, the seed
                                pairs and the files
  --html FILE                   write a case for support, which audit can check again
  --note TEXT                   a note for the report to carry
  --page URL                    the verifier's page, for the report's links`,
  verify: `Usage: shuffle-verifier verify [LINK | FILE | -] [--FIELD VALUE]…

LINK is ours or Stake's. FILE holds a bet's JSON, a copied dialog or a chat. Flags add to it.
A round's number needs no hash if it is old, or if --anchor-hash is that of a later round.

  Seed games   --game --server-seed --server-seed-hash --client-seed --nonce
  Settings     --mines --rows --segments --difficulty --cards --mode --flips
  Chain games  --game --game-hash --round --chain --formula --block-hash
               --anchor-hash --anchor-round --trust-anchor
  Shown        --claimed --claimed-multiplier --amount --paid --edge
  The play     --direction --target --risk --picks --lanes --guesses --side --at-least
               --start-card --bets --actions --deal-order

  --bet-id, --time, --currency   for the report to name the bet
  --html FILE  write a printable report
  --svg FILE   write a picture of the bet and its verdict
  --page URL   the verifier's page, for the report's link

Example: shuffle-verifier verify --game dice --server-seed def --client-seed abc --nonce 1`,
  chain: `Usage: shuffle-verifier chain [--game-hash HASH] [--round N]

  --chain ID           shuffle.com/crash (default), shuffle.us/crash, shuffle.com/slide,
                       stake.com/crash, stake.us/crash, stake.com/slide or custom
  --anchor-hash HASH   the hash to reach, in place of the chain's own. With no
                       --game-hash, a later round's, to find this one from
  --anchor-round N     its round (0: the terminating hash)
  --full               go on past published hashes, to the end
  --max-steps N        how far to go when no round is stated (10000000)`,
  scan: `\
Usage: shuffle-verifier scan --game GAME --server-seed SEED --client-seed SEED --from N --to N

It works on revealed seeds only, and predicts nothing.

  Settings   --mines --rows --segments --difficulty --cards --mode --flips
  Filters    --at-least X, --at-most X, --slot N (Plinko), --picks "1 2 3" (Keno),
             --safe "0 1 2" (Mines, Tower, Floor is Lava), --winner SIDE (Baccarat)`,
  unknownCommand: (name: string) => `There is no command "${name}". Try shuffle-verifier --help.`,
  moreOfAudit: "--details prints more, and --html FILE saves this for someone else to check.",
  mapColumns: "Name them with --column NAME=HEADER.",
  ambiguous: (readings: string) =>
    `This can be read in more than one way. Give the right one as a flag:\n  ${readings}`,
  needsEquals: (flag: string, text: string) =>
    `${flag} needs a name, = and a value, but got “${text}”.`,
  givenTwice: (flag: string, name: string) =>
    `${flag} has two values for ${name}. Keep one, or name the file of each.`,
  noSuchInput: (name: string) => `${name} is not one of the files to audit.`,
  notAnAddress: (text: string) => `--page needs a web address without #, but got “${text}”.`,
  notAFile: (path: string) => `“${path}” is not the name of a file to write.`,
  writtenTwice: (path: string) => `${path} is named for two outputs, and one would be lost.`,
  wouldOverwrite: (path: string) => `${path} is an input, and would be overwritten.`,
};

const zh: typeof en = {
  main: `用法：shuffle-verifier 命令 [选项]

验证 Shuffle 和 Stake 原创游戏中可验证公平的投注。不发送任何数据，也不做任何预测。
dice 这样的游戏名指 Shuffle 的游戏；Stake 的写作 stake/dice。

  audit 文件…   检查历史记录中的每一笔投注
  verify        检查一笔投注
  chain         证明 Crash 或 Slide 的哈希属于其哈希链
  scan          在已公开的种子对上搜索一段随机数

“shuffle-verifier 命令 --help”列出该命令的选项；--version 显示版本。`,
  common: `
  --json         输出 JavaScript 接口的返回值
  --lang en|zh   语言；默认取自 LANG
  --workers N    最多使用的线程数

退出状态：0 全部验证通过；1 有不一致、哈希不符或随机数被重复使用；
2 用法错误，或文件中没有可读取的投注；3 其他未通过验证的情况。`,
  audit: `用法：shuffle-verifier audit 文件… [--seeds 文件] [--json]

文件可以是 CSV、TSV、JSON、JSON Lines、浏览器网络日志（HAR）、xlsx 工作簿、
zip 压缩包或文件夹；- 表示标准输入。Stake 的存档可直接读取。
若表格中是 Stake 的投注且没有赌场一列，请加上 --given operator=stake。

  --seeds 文件              任何含有已公开服务器种子的文本
  --seed 种子               一个已公开的服务器种子
  --column [文件:]列名=表头 与我们某一列对应的表头或 JSON 路径
  --given 列名=值           用于所有缺少该值的行
  --anchor 链=哈希[@回合]   某条链上的已知哈希。一个最近的哈希即可用于之前所有只有回合编号的投注
  --trust-anchor            锚点来自运营方的公告
  --max-findings N          保留的问题条数（10000）
  --csv 文件                写出每一行及其结论
  --details                 同时列出全部问题、各游戏的运气、种子对和文件
  --html 文件               写出可交给客服的报告，audit 可重新检查它
  --note 文字               附在报告中的说明
  --page 网址               验证器页面的地址，用于报告中的链接`,
  verify: `用法：shuffle-verifier verify [链接 | 文件 | -] [--字段 值]…

链接可以是本项目的，也可以是 Stake 的。文件中是投注的 JSON，复制的公平性窗口内容或聊天记录。选项可作补充。
较早的回合只需编号；较新的回合可用 --anchor-hash 给出更晚回合的哈希。

  种子类游戏   --game --server-seed --server-seed-hash --client-seed --nonce
  设置         --mines --rows --segments --difficulty --cards --mode --flips
  哈希链游戏   --game --game-hash --round --chain --formula --block-hash
               --anchor-hash --anchor-round --trust-anchor
  赌场所显示   --claimed --claimed-multiplier --amount --paid --edge
  玩家操作     --direction --target --risk --picks --lanes --guesses --side --at-least
               --start-card --bets --actions --deal-order

  --bet-id、--time、--currency   供报告指明是哪一笔投注
  --html 文件  写出可打印的报告
  --svg 文件   写出该投注及其结论的图片
  --page 网址  验证器页面的地址，用于报告中的链接

示例：shuffle-verifier verify --game dice --server-seed def --client-seed abc --nonce 1`,
  chain: `用法：shuffle-verifier chain [--game-hash 哈希] [--round N]

  --chain ID           shuffle.com/crash（默认）、shuffle.us/crash、shuffle.com/slide、
                       stake.com/crash、stake.us/crash、stake.com/slide 或 custom
  --anchor-hash 哈希   要到达的哈希，代替该链自带的。未给出 --game-hash 时，可为更晚回合的哈希
  --anchor-round N     它的回合（0 为终止哈希）
  --full               越过已公布的哈希，一直回溯到底
  --max-steps N        未给出回合时的最多步数（10000000）`,
  scan: `用法：shuffle-verifier scan --game 游戏 --server-seed 种子 --client-seed 种子 --from N --to N

只适用于已公开的种子，不能预测任何东西。

  设置   --mines --rows --segments --difficulty --cards --mode --flips
  条件   --at-least X、--at-most X、--slot N（Plinko）、--picks "1 2 3"（Keno）、
         --safe "0 1 2"（Mines、Tower、Floor is Lava）、--winner 赢家（Baccarat）`,
  unknownCommand: (name) => `没有“${name}”这个命令。请试试 shuffle-verifier --help。`,
  moreOfAudit: "--details 可列出更多内容；--html 文件 可保存报告，供他人复核。",
  mapColumns: "请用 --column 列名=表头 指定。",
  ambiguous: (readings) => `有多种读法。请用选项给出正确的一种：\n  ${readings}`,
  needsEquals: (flag, text) => `${flag} 需要“名称=值”，实际为“${text}”。`,
  givenTwice: (flag, name) => `${flag} 中 ${name} 有两个值。请只保留一个，或分别指明文件。`,
  noSuchInput: (name) => `${name} 不在要审计的文件之中。`,
  notAnAddress: (text) => `--page 需要不含 # 的网址，实际为“${text}”。`,
  notAFile: (path) => `“${path}”不是可写入的文件名。`,
  writtenTwice: (path) => `${path} 被指定给两个输出，其中一个会丢失。`,
  wouldOverwrite: (path) => `${path} 是输入文件，不能被覆盖。`,
};

export const HELP = { en, zh };
