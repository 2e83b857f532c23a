//! Small tests and conversions of text, shared by everything that reads it.

use std::collections::HashMap;
use std::sync::LazyLock;

/// How many hex digits a SHA-256 hash has.
pub(crate) const HASH_DIGITS: usize = 64;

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

/// Each Traditional character in the names that we know, followed by its Simplified twin.
const SIMPLIFIED: &str = "務务 種种 戶户 遊游 戲戏 結结 隨随 機机 數数 時时 現现 標标 誌志 雜杂 湊凑 \
    區区 塊块 鏈链 終终 號号 編编 擲掷 拋抛 難难 風风 險险 選选 擇择 莊庄 優优 勢势 額额 稱称 簡简 \
    單单 專专 師师 劇剧 經经 進进 閒闲 閑闲 於于 過过 買买 雙双 紅红 對对 錨锚 點点 賭赌 場场 顯显 \
    車车 測测 發发 順顺 開开 當当 個个 複复 製制 輪轮 盤盘 樂乐 轉转 幣币 雞鸡 漿浆 隱隐 換换 註注 \
    鑰钥 為为 閃闪 電电 戰战 極极 諾诺 組组 舊旧 躍跃 馬马 彈弹 掃扫 樓楼 運运 潰溃 動动 賠赔 後后";

fn simplified(character: char) -> char {
    static TWINS: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
        let twins = |pair: &str| pair.chars().next().zip(pair.chars().next_back());
        SIMPLIFIED.split(' ').filter_map(twins).collect()
    });
    if character.is_ascii() { character } else { *TWINS.get(&character).unwrap_or(&character) }
}

/// A name without its case, spacing and punctuation, and in Simplified characters.
pub(crate) fn fold(name: &str) -> String {
    let counts = |c: &char| c.is_ascii_alphanumeric() || ('\u{4e00}'..='\u{9fff}').contains(c);
    let kept = name.chars().map(half_width).filter(counts);
    let mut folded = String::with_capacity(name.len());
    folded.extend(kept.map(|c| simplified(c).to_ascii_lowercase()));
    folded
}

/// Whether a folded name is one of `names`, which are separated by spaces.
pub(crate) fn is_among(folded: &str, names: &str) -> bool {
    !folded.is_empty()
        && names.as_bytes().split(|&byte| byte == b' ').any(|name| name == folded.as_bytes())
}

/// Whether some of a value's characters have been left out or hidden.
pub(crate) fn is_masked(text: &str) -> bool {
    ["…", "..", "**", "••", "⋯"].iter().any(|mark| text.contains(mark))
}

/// Whether this stands where a server seed would, to say that there is none to show yet.
pub(crate) fn is_placeholder(text: &str) -> bool {
    const WORDS: &str = "null nil none na nan undefined unknown pending locked active current inuse \
        tbd tba hashed encrypted redacted masked missing notyet 无 暂无 未知 使用中";
    const PARTS: [&str; 9] =
        ["reveal", "hidden", "rotat", "unhash", "available", "揭示", "公开", "隐藏", "更换"];
    // Nearly every seed is hex digits, and can skip the slower tests.
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return false;
    }
    let name = fold(text);
    name.is_empty()
        || is_masked(text)
        || is_among(&name, WORDS)
        || PARTS.iter().any(|part| name.contains(part))
}

/// The bytes of 64 hex digits in either case, with any white space around them.
pub(crate) fn hash_bytes(text: &str) -> Option<[u8; 32]> {
    let mut bytes = [0; 32];
    hex::decode_to_slice(text.trim(), &mut bytes).ok().map(|()| bytes)
}

/// Every run of exactly 64 hex digits in a text.
pub(crate) fn hashes_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_hexdigit()).filter(|run| run.len() == HASH_DIGITS)
}

/// Whether text starts with an ASCII letter or digit. Nearly every cell does, and can then skip the
/// slower tests for white space and wrappers.
pub(crate) fn starts_plainly(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..])
}

/// The same as `==`. In WebAssembly that compares a byte at a time, and every row of a history
/// repeats a seed and a hash of 64.
#[inline]
pub(crate) fn is_same(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let is_same_word =
        |(a, b): (&[u8; 8], &[u8; 8])| u64::from_ne_bytes(*a) == u64::from_ne_bytes(*b);
    one.len() == other.len()
        && match one.last_chunk().zip(other.last_chunk()) {
            Some(ends) => {
                is_same_word(ends)
                    && one.as_chunks().0.iter().zip(other.as_chunks().0).all(is_same_word)
            }
            None => one.iter().zip(other).all(|(a, b)| a == b),
        }
}
