//! The names that people and casinos give to fields and choices.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::base::text::{fold, is_among};
use crate::base::{Key, Role};
use crate::operators::OPERATORS;

/// Other names of choices, folded.
const SYNONYMS: &[(&str, &str)] = &[
    ("easy", "简单"),
    ("medium", "中等 中 中风险"),
    ("hard", "困难"),
    ("expert", "专家"),
    ("master", "大师"),
    ("toxic", "剧毒"),
    ("low", "低 低风险"),
    ("high", "高 高风险"),
    ("classic", "经典"),
    ("progressive", "累进"),
    ("target", "目标"),
    ("heads", "正面 正 h head"),
    ("tails", "反面 反 t tail"),
    ("player", "闲家 闲"),
    ("banker", "庄家 庄"),
    ("tie", "和局 和"),
    ("above", "over rollover rollabove 高于 大于 掷大于"),
    ("below", "under rollunder rollbelow 低于 小于 掷小于"),
    ("higher", "更大"),
    ("lower", "更小"),
    ("same", "相同"),
    ("skip", "跳过"),
    ("hit", "要牌"),
    ("stand", "停牌"),
    ("double", "doubledown 加倍"),
    ("split", "分牌"),
    ("insure", "insurance 买保险"),
    ("decline", "noinsurance 不买保险"),
    ("left", "0 l 左"),
    ("rock", "石头"),
    ("paper", "布"),
    ("scissors", "剪刀"),
    ("green", "绿"),
    ("purple", "紫"),
    ("yellow", "黄"),
    ("cyan", "青"),
    ("pink", "粉"),
    ("blue", "蓝"),
    ("lion", "狮子"),
    ("cheetah", "猎豹"),
    ("elephant", "大象"),
    ("crocodile", "鳄鱼"),
    ("rhino", "犀牛"),
    ("penguin", "企鹅"),
    ("between", "rollbetween 之间"),
    ("outside", "rolloutside 之外"),
    ("between-two", "rollbetweentwo 两段之间"),
    ("true", "yes 是"),
    ("false", "no 否"),
    ("right", "1 r 右"),
    ("main", "mainbet 主注"),
    ("perfect-pairs", "完美对子"),
    ("red", "红"),
    ("black", "黑"),
    ("odd", "单"),
    ("even", "双"),
    ("alternate", "playerdealerplayerdealer 玩家庄家玩家庄家"),
    ("pairs", "playerplayerdealerdealer 玩家玩家庄家庄家"),
    ("custom", "anotherchain 其他链"),
    ("hash-key", "roundhashaskeystakes 以回合哈希为密钥stake的公式"),
    ("block-key", "blockhashaskey 以区块哈希为密钥"),
    ("stream", "roundhashaskeyblockhash00 以回合哈希为密钥区块哈希00"),
];

/// Other names of fields, folded. Each key's own name is known too.
const LABELS: &[(Key, &str)] = &[
    (Key::Game, "gamename gametype 游戏 游戏名称"),
    (
        Key::ServerSeed,
        "unhashedserverseed serverseedunhashed revealedserverseed serverseedrevealed \
         服务器种子 服务端种子 服务器种子未哈希 未哈希服务器种子 服务器种子已公开 \
         伺服器种子 伺服端种子",
    ),
    (
        Key::ServerSeedHash,
        "serverseedhashed hashedserverseed hashedseed seedhash serverhash serverseedsha256 \
         commitment 服务器种子哈希 服务器种子哈希值 服务器种子已哈希 服务端种子哈希 哈希服务器种子 \
         服务器种子散列化 服务器种子散列 散列化服务器种子 伺服器种子哈希 伺服器种子散列化 伺服器种子杂凑",
    ),
    (Key::ClientSeed, "playerseed 客户端种子 客户种子 用户端种子"),
    (Key::Nonce, "betnonce 随机数 随机数nonce 现时标志"),
    (
        Key::Claimed,
        "result outcome claimedresult resultthecasinoshowed 结果 游戏结果 赌场显示的结果",
    ),
    (Key::GameHash, "roundhash 游戏哈希 回合哈希"),
    (Key::Round, "roundnumber 回合 局号 回合编号"),
    (Key::Chain, "哈希链"),
    (Key::BlockHash, "区块哈希"),
    (Key::AnchorHash, "terminatinghash 终止哈希 锚点哈希"),
    (Key::AnchorRound, "anchorsround 锚点回合"),
    (Key::Formula, "公式"),
    (Key::Segments, "分区 分区数"),
    (Key::Rows, "行数"),
    (Key::Mode, "模式"),
    (Key::Flips, "抛掷次数"),
    (Key::Mines, "numberofmines 地雷 地雷数 地雷数量"),
    (Key::Difficulty, "难度"),
    (Key::Cards, "牌数"),
    (Key::Direction, "方向"),
    (Key::Target, "targetmultiplier 目标"),
    (Key::Risk, "风险"),
    (Key::Picks, "yourpicks 选择 你的选择"),
    (Key::Lanes, "lanesentered 进入的车道数"),
    (Key::StartCard, "起始牌"),
    (Key::Guesses, "yourguesses 你的猜测"),
    (Key::Side, "sidebacked 所押的一面"),
    (Key::AtLeast, "至少"),
    (Key::Bets, "yourbets 你的下注"),
    (Key::Actions, "youractions 你的操作"),
    (Key::DealOrder, "发牌顺序"),
    (Key::Moles, "numberofmoles molescount 鼹鼠数"),
    (Key::Throws, "出拳次数"),
    (Key::BonusBuy, "bonusbought 购买了奖励"),
    (Key::Pumps, "打气次数"),
    (Key::Rolls, "掷骰次数"),
    (Key::Condition, "条件"),
    (Key::Targets, "各目标"),
    (Key::Pick, "yourdrill 你选的钻头"),
    (Key::Hold, "cardsheld 保留的牌"),
    (Key::Lines, "线数"),
    (Key::Edge, "houseedge 庄家优势"),
    (Key::ClaimedMultiplier, "multiplier multipliershown 倍数 显示的倍数"),
    (Key::Amount, "stake betamount wager amountstaked 投注额 投注金额 金额"),
    (Key::Paid, "payout amountpaid 派彩 派彩金额 支付额"),
];

/// Where among `choices` the one named is, in any case, spacing or known language.
pub(crate) fn find_choice(text: &str, choices: &[&str]) -> Option<usize> {
    if choices.is_empty() {
        return None;
    }
    choices.iter().position(|choice| choice.eq_ignore_ascii_case(text)).or_else(|| {
        let name = fold(text);
        // Folding drops signs and points, which would turn -1 or 1. into the bounce 1.
        if name.len() == 1 && text.trim().chars().count() > 1 {
            return None;
        }
        let operators = OPERATORS.iter().flat_map(|operator| operator.synonyms);
        let synonyms = SYNONYMS.iter().chain(operators);
        let is_synonym =
            |choice| synonyms.clone().any(|&(of, all)| of == choice && is_among(&name, all));
        choices.iter().position(|&choice| fold(choice) == name || is_synonym(choice))
    })
}

/// The field that a column header or a dialog's label names.
pub(crate) fn find_folded_key(name: &str) -> Option<Key> {
    static KEYS: LazyLock<HashMap<String, Key>> = LazyLock::new(|| {
        let labels = LABELS.iter().chain(OPERATORS.iter().flat_map(|operator| operator.labels));
        let other = labels.flat_map(|&(key, all)| all.split(' ').map(move |name| (name, key)));
        let own =
            Key::of_bets().filter(|key| key.role() != Role::Label).map(|key| (key.name(), key));
        own.chain(other).map(|(name, key)| (fold(name), key)).collect()
    });
    KEYS.get(name).copied()
}
