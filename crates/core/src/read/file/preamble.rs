//! The lines above a table's first header. They are kept, since some may be bets.

use super::header::NearHeader;
use super::lines::{DELIMITERS, could_be_bet, has_digit, has_hash};
use super::mapping::Mapping;
use super::output::Outline;
use super::seed_lists::{is_line_of_pair, is_name_of_bet};
use crate::base::{Error, ErrorCode};
use crate::read::copied_hashes::stretches_in;

/// How many lines of text may stand above the header.
const MAX_TITLES: usize = 100;
/// A sheet that is sorted with its header can put all its bets above it.
const MAX_LINES: usize = 20_000;
const MAX_BYTES: usize = 1 << 24;

#[derive(Default)]
pub(super) struct Preamble {
    /// Each line that is not blank, with its number.
    lines: Vec<(u32, String)>,
    bytes: usize,
    titles: usize,
    /// The line most like a header so far.
    nearest: Option<NearHeader>,
}

impl Preamble {
    /// Keeps a line, and says whether there is room for more.
    pub fn hold(&mut self, number: u32, line: &str, near: Option<NearHeader>) -> bool {
        // If a row of data were offered as the header, that bet would be lost.
        let is_data = has_hash(line) || could_be_bet(line, usize::MAX);
        let near = near.filter(|near| !is_data || near.likeness.0 > 1);
        if near.as_ref().map(|near| near.likeness) > self.nearest.as_ref().map(|it| it.likeness) {
            self.nearest = near;
        }
        self.titles += usize::from(!is_data);
        self.bytes += line.len();
        self.lines.push((number, line.to_owned()));
        self.titles <= MAX_TITLES && self.lines.len() <= MAX_LINES && self.bytes <= MAX_BYTES
    }

    /// Once a header of this width is found: the lines from the first that could be a bet, with the
    /// header of their own that they may have. The titles above them go to the outline.
    pub fn take_rows(&mut self, width: usize, outline: &mut Outline) -> Vec<(u32, String)> {
        let first = self.lines.iter().position(|(_, line)| could_be_bet(line, width));
        let is_heading = |&above: &usize| {
            let line = &self.lines[above].1;
            !has_digit(line) && could_be_bet(&format!("{line},1"), width + 1)
        };
        let start = first.map(|first| first.checked_sub(1).filter(is_heading).unwrap_or(first));
        let rows = self.lines.split_off(start.unwrap_or(self.lines.len()));
        self.give_titles(outline);
        rows
    }

    fn give_titles(&mut self, outline: &mut Outline) {
        outline.titles.extend(self.lines.drain(..).map(|(_, line)| line + "\n"));
    }

    /// Why a file has no header. `is_whole` says whether all of it has been seen.
    pub fn give_up(&mut self, is_whole: bool, mapping: &Mapping, outline: &mut Outline) -> Error {
        let names_bets =
            self.nearest.iter().flat_map(|near| &near.names).any(|it| is_name_of_bet(it));
        let is_bet =
            |line: &str| could_be_bet(line, usize::MAX) && (names_bets || !is_line_of_pair(line));
        let has_bets = self.lines.iter().any(|(_, line)| is_bet(line));
        // Words with no row of their width under them are no header, and may be a pass phrase.
        let width = self.nearest.as_ref().map_or(0, |near| near.likeness.1);
        let is_row = |(_, line): &(u32, String)| {
            2 * line.split(DELIMITERS.map(char::from)).count() > width
                && could_be_bet(line, usize::MAX)
        };
        let heads_rows = self.lines.iter().any(is_row);
        outline.has_nothing_like_bets = is_whole && !has_bets;
        self.give_titles(outline);
        let has_hashes = !stretches_in(&outline.titles).is_empty() || has_hash(&outline.titles);
        match self.nearest.take() {
            Some(near) if near.likeness.1 > 1 && (has_bets || !has_hashes) => {
                outline.header = if heads_rows { near.names } else { Vec::new() };
                near.error
            }
            _ if has_bets => mapping.lack_of_header(),
            _ if has_hashes => Error::new(ErrorCode::SeedsOnly, ""),
            _ => Error::new(ErrorCode::NoBets, ""),
        }
    }
}
