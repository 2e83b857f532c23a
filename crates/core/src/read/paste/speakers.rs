//! Takes the speakers' names and the times off the lines of a chat.

use std::collections::HashMap;

use super::labels::{Label, pair_of_heading, split_label};
use crate::base::text::hashes_in;

/// A date, a time and a name are not longer.
const MAX_PREFIX_BYTES: usize = 80;
const ENDS_OF_NAME: [&str; 4] = [": ", "> ", "：", ":\t"];

/// Whether a text has a time of day, such as 9:41.
fn has_time(text: &str) -> bool {
    let is_time = |around: &[u8]| matches!(around, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    text.as_bytes().windows(4).any(is_time)
}

/// A line without a time in brackets at its start.
fn after_time(line: &str) -> Option<&str> {
    let (time, rest) = line.strip_prefix(['[', '(', '【'])?.split_once([']', ')', '】'])?;
    has_time(time).then_some(rest.trim_start())
}

/// What may be a speaker's name, and what they said.
fn split_speaker(line: &str) -> Option<(&str, &str)> {
    let start = &line[..line.floor_char_boundary(MAX_PREFIX_BYTES)];
    let ends = ENDS_OF_NAME.iter().filter_map(|mark| Some((start.find(mark)?, mark.len())));
    let (name, rest) =
        ends.min().map(|(at, mark)| (&line[..at], line[at + mark..].trim_start()))?;
    // "Next seed pair" says something about what follows it, and so does a label after a time.
    let last_words = name.rsplit(char::is_numeric).next().unwrap_or(name);
    let has_meaning = split_label(name).is_some()
        || pair_of_heading(name).is_some()
        || Label::find(last_words).is_some();
    (!has_meaning && !rest.is_empty()).then_some((name, rest))
}

/// Any other text before a colon is a label that we do not know, and its value must not pass for
/// another's. So a name is taken off only if it has a time, comes again, or is followed by a label
/// or a hash. Also says whether any was.
pub(super) fn without_speakers(mut lines: Vec<&str>) -> (Vec<&str>, bool) {
    let mut counts = HashMap::<_, usize>::new();
    for (name, _) in lines.iter().filter_map(|line| split_speaker(line)) {
        *counts.entry(name).or_default() += 1;
    }
    let mut is_chat = false;
    for line in &mut lines {
        let timed = after_time(line);
        let is_speaker = |&(name, said): &(&str, &str)| {
            timed.is_some()
                || has_time(name)
                || counts.get(name) > Some(&1)
                || split_label(said).is_some()
                || hashes_in(said).nth(1).is_some()
        };
        let said = split_speaker(timed.unwrap_or(line)).filter(is_speaker).map(|(_, said)| said);
        if let Some(said) = said.or(timed) {
            (*line, is_chat) = (said, true);
        }
    }
    (lines, is_chat)
}
