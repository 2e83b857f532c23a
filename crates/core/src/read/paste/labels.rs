//! The labels of a dialog.

use std::sync::LazyLock;

use super::PairName;
use crate::base::quantity::quantity;
use crate::base::text::{fold, half_width, is_among};
use crate::base::{Key, MAX_SAFE_INTEGER, Quantity, Role, Unit, numeral};
use crate::fields::names::{find_choice, find_folded_key};

pub(super) const MAX_LABEL_BYTES: usize = 60;

/// Words before or after a label that say which seed pair it is of. All are folded.
const PAIR_WORDS: &[(PairName, &str)] = &[
    (PairName::Active, "active current 当前 当前的 现在的 活跃 活跃的 使用中的"),
    (PairName::Previous, "previous prev old last 上一个 上一组 之前的 以前的 先前的 旧 旧的"),
    (PairName::Next, "next new 下一个 下一组 下个 新 新的"),
    (PairName::Unnamed, "my your the 我的 你的"),
];
/// What follows one of those words in the heading above a pair's values.
const HEADINGS: &str = "seedpair seeds seed pair 种子对 种子配对 种子";
/// Words that make the label of a server seed the label of its hash.
const HASH_WORDS: [&str; 6] = ["hash", "sha", "哈希", "散列", "杂凑", "加密"];
/// Words that keep it the label of the seed itself.
const UNHASHED_WORDS: [&str; 4] = ["unhash", "nothash", "未", "非"];
/// Dice's dialogs label the target with the direction. These are the labels, folded.
const DIRECTED: &[&str] = &[
    "rollover",
    "rollunder",
    "rollabove",
    "rollbelow",
    "over",
    "under",
    "高于",
    "低于",
    "大于",
    "小于",
    "掷大于",
    "掷小于",
];

/// Labels that would be too unsure as a table's headers, folded.
const SHORT_LABELS: [(Key, &str); 2] = [(Key::Amount, "bet 投注"), (Key::ClientSeed, "client")];

/// The labels of the number of bets made with a pair, folded.
const COUNTS_OF_BETS: &str = "totalbetsmadewithpair totalbetsmadewiththispair betsmadewithpair \
     totalbetsmade betsmade totalbets numberofbets 总投注次数 投注次数 投注总数 种子对的总投注次数";

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub key: Key,
    pub pair: PairName,
    /// The direction that a label such as "Roll Over" gives along with the target.
    pub direction: Option<&'static str>,
    /// Whether it is just "Bet", which may also stand before a bet's number.
    is_vague: bool,
}

impl Label {
    pub fn find(text: &str) -> Option<Label> {
        if text.len() > MAX_LABEL_BYTES {
            return None;
        }
        let name = fold(text);
        // A unit or a remark may follow in brackets, as in "Amount (USDC)".
        let without_brackets = || {
            let (before, _) =
                text.split_once(['(', '（']).filter(|_| text.ends_with([')', '）']))?;
            let label = Label::of_name(&fold(before))?;
            let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
            let is_hash =
                label.key == Key::ServerSeed && has_any(&HASH_WORDS) && !has_any(&UNHASHED_WORDS);
            Some(if is_hash { Label { key: Key::ServerSeedHash, ..label } } else { label })
        };
        // The page puts a player's word first and the casino's in brackets: "Bet number (nonce)".
        let in_brackets = || {
            let (_, inner) = text.strip_suffix([')', '）'])?.split_once(['(', '（'])?;
            let is_technical = |label: &Label| {
                matches!(label.key, Key::Nonce | Key::AnchorHash | Key::AnchorRound)
            };
            Label::of_name(&fold(inner)).filter(is_technical)
        };
        Label::of_name(&name).or_else(without_brackets).or_else(in_brackets)
    }

    /// Whether a value of its field's kind is also one that it could label.
    pub fn fits(self, value: &str) -> bool {
        let is_sum = |it: Quantity| it.size.decimals > 0 || matches!(it.unit, Unit::Currency(_));
        !self.is_vague || quantity(value).is_ok_and(is_sum)
    }

    fn of_name(name: &str) -> Option<Label> {
        if DIRECTED.contains(&name) {
            let directions = ["above", "below"];
            let direction = find_choice(name, &directions).map(|index| directions[index]);
            return Some(Label {
                key: Key::Target,
                pair: PairName::Unnamed,
                direction,
                is_vague: false,
            });
        }
        let label = |(pair, name): (PairName, &str)| {
            // A dialog must not be able to pass itself off as the casino's own record.
            let short = SHORT_LABELS.iter().find(|(_, names)| is_among(name, names)).map(|it| it.0);
            let of_next = (pair == PairName::Next && name == "hash").then_some(Key::ServerSeedHash);
            let key = short
                .or(of_next)
                .or_else(|| find_folded_key(name))
                .filter(|key| key.role() != Role::Record)?;
            // "Last result" or "New game" is not about this bet.
            let fits = pair == PairName::Unnamed || key.role() == Role::Seed;
            fits.then_some(Label {
                key,
                pair,
                direction: None,
                is_vague: short == Some(Key::Amount),
            })
        };
        label((PairName::Unnamed, name)).or_else(|| without_pair_word(name).find_map(label))
    }
}

/// Each way to take a word such as "active" off the start or the end of a folded name.
fn without_pair_word(name: &str) -> impl Iterator<Item = (PairName, &str)> {
    static WORDS: LazyLock<Vec<(PairName, &str)>> = LazyLock::new(|| {
        let each = |&(pair, all): &(_, &'static str)| all.split(' ').map(move |word| (pair, word));
        PAIR_WORDS.iter().flat_map(each).collect()
    });
    // This runs on every line. One byte at each end rules out nearly all the words.
    let ends = |text: &str| (text.bytes().next(), text.bytes().next_back());
    let (first, last) = ends(name);
    let may_fit = move |(_, word): &&(_, &str)| ends(word).0 == first || ends(word).1 == last;
    let without = |word| name.strip_prefix(word).or_else(|| name.strip_suffix(word));
    WORDS.iter().filter(may_fit).filter_map(move |&(pair, word)| Some((pair, without(word)?)))
}

/// The count in a line such as "Total bets made with pair: 5,000", or in the line after it.
pub(super) fn count_of_bets(line: &str, next_line: Option<&str>) -> Option<u64> {
    let digits_at = line.find(char::is_numeric).unwrap_or(line.len());
    let (label, count) = line.split_at(digits_at);
    let is_label = label.len() <= MAX_LABEL_BYTES && is_among(&fold(label), COUNTS_OF_BETS);
    let count = if count.is_empty() { next_line } else { Some(count) };
    numeral::whole(count.filter(|_| is_label)?).ok().filter(|&count| count <= MAX_SAFE_INTEGER)
}

/// The pair that a line such as "Previous seed pair" is the heading of.
pub(super) fn pair_of_heading(line: &str) -> Option<PairName> {
    let name = (line.len() <= MAX_LABEL_BYTES).then(|| fold(line))?;
    let mut readings = without_pair_word(&name);
    readings.find(|(_, rest)| rest.is_empty() || is_among(rest, HEADINGS)).map(|(pair, _)| pair)
}

/// A line that starts with a label.
pub(super) struct Labelled<'a> {
    pub label: Label,
    pub name: &'a str,
    /// What follows the label and its mark.
    pub rest: &'a str,
    /// Whether a colon or the like ends the label. If not, the line may just be a sentence.
    pub is_marked: bool,
}

fn is_mark(character: char) -> bool {
    matches!(half_width(character), ':' | '=' | '–' | '—')
}

/// The text after the mark that starts it, if one does.
fn after_mark(text: &str) -> Option<&str> {
    let spaced_dash = || text.strip_prefix(' ')?.trim_start().strip_prefix("- ");
    let mark = text.trim_start().strip_prefix(is_mark);
    mark.or_else(spaced_dash).or_else(|| text.trim_start_matches(' ').strip_prefix('\t'))
}

/// Whether a text starts with a label and its mark.
pub(super) fn starts_with_marked_label(text: &str) -> bool {
    let marked_name = || Some(&text[..marked_end(text)?]);
    text.starts_with(char::is_alphabetic) && marked_name().and_then(Label::find).is_some()
}

/// Where the text before a line's first mark ends, if that is short enough to be a label.
fn marked_end(line: &str) -> Option<usize> {
    let start = &line[..line.ceil_char_boundary(MAX_LABEL_BYTES + 1)];
    let gaps = start.match_indices(|c: char| c.is_whitespace() || is_mark(c)).map(|(at, _)| at);
    let mut ends = gaps.filter(|&at| line[..at].ends_with(|c: char| !c.is_whitespace()));
    ends.find(|&end| after_mark(&line[end..]).is_some())
}

/// Splits a line after the longest label that starts it.
pub(super) fn split_label(line: &str) -> Option<Labelled<'_>> {
    let marked_end = marked_end(line);
    let start = &line[..marked_end.unwrap_or_else(|| line.floor_char_boundary(MAX_LABEL_BYTES))];
    let end_of_word = |(at, last): (usize, char)| {
        let end = at + last.len_utf8();
        // Chinese needs no space before a value.
        let is_break = |next: char| next.is_whitespace() || !last.is_ascii() && next.is_ascii();
        let ends_word = !last.is_whitespace() && line[end..].chars().next().is_none_or(is_break);
        (ends_word || Some(end) == marked_end).then_some(end)
    };
    start.char_indices().rev().filter_map(end_of_word).find_map(|end| {
        let (name, rest) = line.split_at(end);
        let label = Label::find(name)?;
        let marked = after_mark(rest);
        // Markdown closes bold type after the colon, and puts code between backticks.
        let rest = marked.unwrap_or(rest).trim_start_matches("**").trim();
        let rest = rest.strip_prefix('`').and_then(|code| code.strip_suffix('`')).unwrap_or(rest);
        Some(Labelled { label, name, rest, is_marked: marked.is_some() })
    })
}
