//! The names that people, Shuffle's site and its Chinese pages give to fields and choices.

use super::Key;

/// Other names of choices, folded.
const SYNONYMS: &[(&str, &str)] = &[
    ("tower", "waifutower"),
    ("floor-is-lava", "thefloorislava lava"),
    ("easy", "简单"),
    ("medium", "中等 中 中风险 mediumrisk"),
    ("hard", "困难"),
    ("expert", "专家"),
    ("master", "大师"),
    ("toxic", "剧毒"),
    ("low", "低 低风险 lowrisk"),
    ("high", "高 高风险 highrisk"),
    ("classic", "经典"),
    ("progressive", "classicprogressive 经典累进 累进"),
    ("target", "目标"),
    ("heads", "正面 正 h head"),
    ("tails", "反面 反 t tail"),
    ("player", "闲家 闲"),
    ("banker", "庄家 庄"),
    ("tie", "和局 和"),
    ("above", "over rollover 高于 大于"),
    ("below", "under rollunder 低于 小于"),
    ("higher", "sameorabove 更大"),
    ("lower", "sameorbelow 更小"),
    ("skip", "跳过"),
    ("hit", "要牌"),
    ("stand", "停牌"),
    ("double", "doubledown 加倍"),
    ("split", "分牌"),
    ("insure", "insurance buyinsurance 买保险"),
    ("decline", "noinsurance rejectinsurance 不买保险"),
    ("left", "0 l 左"),
    ("right", "1 r 右"),
];

/// Other names of fields, folded. Each key's own name is known too.
const LABELS: &[(Key, &str)] = &[
    (Key::Game, "gamename gametype 游戏 游戏名称"),
    (
        Key::ServerSeed,
        "unhashedserverseed serverseedunhashed revealedserverseed serverseedrevealed \
         服务器种子 服务端种子 服务器种子未哈希 未哈希服务器种子",
    ),
    (
        Key::ServerSeedHash,
        "serverseedhashed hashedserverseed hashedseed seedhash serverhash serverseedsha256 \
         commitment 服务器种子哈希 服务器种子哈希值 服务器种子已哈希 服务端种子哈希 哈希服务器种子",
    ),
    (Key::ClientSeed, "playerseed 客户端种子 客户种子"),
    (Key::Nonce, "betnonce 随机数 随机数nonce"),
    (Key::Claimed, "result outcome claimedresult 结果 游戏结果"),
    (Key::GameHash, "roundhash 游戏哈希 回合哈希"),
    (Key::Round, "roundnumber 回合 局号"),
    (Key::Chain, "哈希链"),
    (Key::BlockHash, "区块哈希"),
    (Key::AnchorHash, "terminatinghash 终止哈希"),
    (Key::Segments, "分区 分区数"),
    (Key::Rows, "行数"),
    (Key::Mode, "模式"),
    (Key::Flips, "抛掷次数"),
    (Key::Mines, "minescount numberofmines 地雷 地雷数 地雷数量"),
    (Key::Difficulty, "难度"),
    (Key::Cards, "牌数"),
    (Key::Direction, "方向"),
    (Key::Target, "targetmultiplier 目标"),
    (Key::Risk, "风险"),
    (Key::Picks, "选择"),
    (Key::Edge, "houseedge 庄家优势"),
    (Key::ClaimedMultiplier, "multiplier 倍数"),
    (Key::Amount, "stake betamount wager 投注额 投注金额 金额"),
    (Key::Paid, "payout 派彩 支付额"),
];

/// The ASCII twin of a full-width character.
pub(crate) fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        other => other,
    }
}

/// Whether a character takes no room: a zero-width, direction or variation mark.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Whether this line closes a block of code, as text copied from a chat has at its end.
pub(crate) fn is_fence(line: &str) -> bool {
    line.trim() == "```"
}

/// A name without its case, spacing and punctuation.
pub(crate) fn fold(name: &str) -> String {
    let counts = |c: &char| c.is_ascii_alphanumeric() || ('\u{4e00}'..='\u{9fff}').contains(c);
    name.chars().map(half_width).filter(counts).map(|c| c.to_ascii_lowercase()).collect()
}

pub(crate) fn is_among(folded: &str, names: &str) -> bool {
    names.split(' ').any(|name| name == folded)
}

pub(crate) fn find_choice(text: &str, choices: &[&str]) -> Option<usize> {
    choices.iter().position(|choice| choice.eq_ignore_ascii_case(text)).or_else(|| {
        let name = fold(text);
        // Folding drops signs and points, which would turn -1 or 1. into the bounce 1.
        if name.len() == 1 && text.trim().chars().count() > 1 {
            return None;
        }
        let is_synonym =
            |choice| SYNONYMS.iter().any(|&(of, all)| of == choice && is_among(&name, all));
        choices.iter().position(|&choice| fold(choice) == name || is_synonym(choice))
    })
}

/// The field that a column header or a dialog's label names.
pub(crate) fn find_key(label: &str) -> Option<Key> {
    let name = fold(label);
    let by_label = LABELS.iter().find(|(_, labels)| is_among(&name, labels)).map(|&(key, _)| key);
    by_label
        .or_else(|| Key::OF_BETS.iter().copied().find(|key| key.name().eq_ignore_ascii_case(&name)))
}

/// The bytes of 64 hex digits in either case, with any white space around them.
pub(crate) fn hash_bytes(text: &str) -> Option<[u8; 32]> {
    let mut bytes = [0; 32];
    hex::decode_to_slice(text.trim(), &mut bytes).ok().map(|()| bytes)
}

/// Every run of exactly 64 hex digits in a text.
pub(crate) fn hashes_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_hexdigit()).filter(|run| run.len() == 64)
}

/// Whether text starts with an ASCII letter or digit, as nearly every cell does. It spares a row
/// the slower searches for white space and wrappers.
#[inline(always)]
pub(crate) fn starts_plainly(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..])
}

/// `trim`, without decoding text that plainly needs none.
pub(crate) fn trimmed(text: &str) -> &str {
    if matches!(text.as_bytes(), [b'!'..=b'~', .., b'!'..=b'~']) { text } else { text.trim() }
}
