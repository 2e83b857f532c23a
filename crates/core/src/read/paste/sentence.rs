//! Finds labels and their values, and the names of games, anywhere in a line.

use std::ops::Range;

use super::labels::{Label, MAX_LABEL_BYTES};
use super::values::{Position, is_made_by_program, value_in};
use crate::base::Role;
use crate::base::text::{fold, half_width, hashes_in, is_among};
use crate::operators::Game;

/// What may stand between a label and its value, folded.
const LINKING_WORDS: &str = "is was of were are 是 为";
/// What may follow a value and not be part of it, folded.
const JOINING_WORDS: &str = "and but with on at for then so 和 但";
/// What may stand before a label and not be part of it, folded.
const OPENING_WORDS: &str = "the a my its his her got saw showed shows 的";
const MOST_WORDS_IN_NAME: usize = 12;
/// No result has more values, but for a long run of cards.
const MOST_WORDS_IN_VALUE: usize = 60;

pub(super) enum Part<'a> {
    Value {
        label: Label,
        name: &'a str,
        text: &'a str,
    },
    Game(Game),
    /// A word that nothing has taken.
    Word(&'a str),
}

fn is_chinese(character: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&character)
}

/// Whether this character, before `next`, is punctuation. In `15.30` or `red:5` it is not.
fn is_punctuation(character: char, next: Option<char>) -> bool {
    match character {
        '，' | '。' | '；' | '：' | '、' | '？' | '！' | '=' | '"' | '`' | '“' | '”' | '|'
        | '{' | '}' => true,
        ',' | ';' | ':' => next.is_none_or(|next| !next.is_ascii_digit()),
        '.' | '?' | '!' => next.is_none_or(|next| !next.is_alphanumeric()),
        _ => false,
    }
}

/// A line's words. A mark of punctuation is a word of its own, and so is a Chinese character.
fn words_of(line: &str) -> Vec<Range<usize>> {
    let (mut words, mut is_open) = (Vec::<Range<usize>>::new(), false);
    for (at, character) in line.char_indices() {
        let end = at + character.len_utf8();
        // A label ends at its colon even before a digit, as in `nonce:812`.
        let ends_label = || {
            character == ':'
                && is_open
                && words.last().is_some_and(|it| {
                    Label::find(&line[it.clone()]).is_some()
                        || is_among(&fold(&line[it.clone()]), "seed hash")
                })
        };
        let stands_alone = is_chinese(character)
            || is_punctuation(character, line[end..].chars().next())
            || ends_label();
        match words.last_mut() {
            _ if character.is_whitespace() => {}
            Some(word) if is_open && !stands_alone => word.end = end,
            _ => words.push(at..end),
        }
        is_open = !character.is_whitespace() && !stands_alone;
    }
    words
}

struct Sentence<'a> {
    line: &'a str,
    words: Vec<Range<usize>>,
}

impl<'a> Sentence<'a> {
    fn text(&self, words: Range<usize>) -> &'a str {
        &self.line[self.words[words.start].start..self.words[words.end - 1].end]
    }

    fn word(&self, at: usize) -> Option<&'a str> {
        self.words.get(at).map(|word| &self.line[word.clone()])
    }

    fn is_mark(&self, at: usize) -> bool {
        self.word(at).is_some_and(|word| !word.contains(char::is_alphanumeric))
    }

    /// The longest name that starts at this word, and the word after it.
    fn name_at<T>(&self, start: usize, find: impl Fn(&str) -> Option<T>) -> Option<(T, usize)> {
        let is_in_name =
            |&at: &usize| !self.is_mark(at) && self.text(start..at + 1).len() <= MAX_LABEL_BYTES;
        let count =
            (start..self.words.len()).take(MOST_WORDS_IN_NAME).take_while(is_in_name).count();
        (start + 1..=start + count).rev().find_map(|end| Some((find(self.text(start..end))?, end)))
    }

    fn is_joint(&self, at: usize) -> bool {
        self.is_mark(at) || self.word(at).is_none_or(|word| is_among(&fold(word), JOINING_WORDS))
    }

    /// Whether a value that ends before this word has plainly ended.
    fn ends_value(&self, at: usize) -> bool {
        let has_value = |(label, end): (Label, usize)| self.readings(label, end).next().is_some();
        self.is_joint(at)
            || self.word(at).is_some_and(|word| hashes_in(word).next().is_some())
            || self.name_at(at, Label::find).is_some_and(has_value)
    }

    /// What could be the value of a label that ends before this word, the longest first. Each
    /// comes with the word after it.
    fn readings(&self, label: Label, mut start: usize) -> impl Iterator<Item = (&'a str, usize)> {
        let is_link = |word: &str| {
            is_among(&fold(word), LINKING_WORDS)
                || word.chars().map(half_width).all(|c| ":=-–—*\"`“".contains(c))
        };
        while self.word(start).is_some_and(is_link) {
            start += 1;
        }
        let is_one_word = label.key.is_verbatim() || label.key.role() == Role::Seed;
        let last = self.words.len().min(start + if is_one_word { 1 } else { MOST_WORDS_IN_VALUE });
        let next_label = (start + 1..last).find(|&at| self.name_at(at, Label::find).is_some());
        (start + 1..=next_label.unwrap_or(last)).rev().filter_map(move |end| {
            let text = (!self.is_mark(end - 1)).then(|| self.text(start..end))?;
            let is_value = value_in(label.key, text, Position::AfterSpace) == Some(text);
            (is_value && label.fits(text)).then_some((text, end))
        })
    }

    /// `follows_word` says that the word before is no value. It may then be part of the label.
    fn value_at(&self, at: usize, follows_word: bool) -> Option<(Part<'a>, usize)> {
        let (label, end) = self.name_at(at, Label::find)?;
        let role = label.key.role();
        // "Last result" and "total payout" are not this bet's.
        let is_opened =
            || self.is_joint(at - 1) || is_among(&fold(self.text(at - 1..at)), OPENING_WORDS);
        if follows_word && role != Role::Seed && !is_opened() {
            return None;
        }
        // In "over 100 bets" or "client seed did you use", the next word is no value.
        let is_sure = |text| match label.key.is_verbatim() {
            true => is_made_by_program(text),
            false => matches!(role, Role::Seed | Role::Claim),
        };
        let (text, after) = self
            .readings(label, end)
            .find(|&(text, after)| is_sure(text) || self.ends_value(after))?;
        Some((Part::Value { label, name: self.text(at..end), text }, after))
    }

    fn part_at(&self, at: usize, has_game: bool, follows_word: bool) -> Option<(Part<'a>, usize)> {
        let game = || self.name_at(at, Game::from_name).map(|(game, end)| (Part::Game(game), end));
        let value = || self.value_at(at, follows_word);
        // In "mines 12", the word is the game unless one has been named already.
        let is_marked = self.word(at + 1).is_some_and(|word| matches!(word, ":" | "=" | "："));
        if has_game || is_marked { value().or_else(game) } else { game().or_else(value) }
    }
}

/// `has_game` says whether an earlier line has named one.
pub(super) fn parts_of(line: &str, mut has_game: bool) -> Vec<Part<'_>> {
    let sentence = Sentence { line, words: words_of(line) };
    let (mut parts, mut at) = (Vec::new(), 0);
    while let Some(word) = sentence.word(at) {
        let follows_word =
            matches!(parts.last(), Some(Part::Word(last)) if !last.contains(char::is_numeric));
        let (part, next) =
            sentence.part_at(at, has_game, follows_word).unwrap_or((Part::Word(word), at + 1));
        has_game |= matches!(part, Part::Game(_));
        parts.extend((!sentence.is_mark(at)).then_some(part));
        at = next;
    }
    parts
}
