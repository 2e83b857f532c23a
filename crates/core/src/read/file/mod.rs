//! Cuts a history file, given in chunks of UTF-8, into rows.

mod cells;
pub(crate) mod columns;
pub(crate) mod conventions;
pub(crate) mod damage;
mod header;
mod lines;
mod lost_replies;
pub(crate) mod mapping;
mod network_log;
mod objects;
pub(crate) mod output;
mod preamble;
pub(crate) mod row;
mod seed_lists;
pub(super) mod splitter;
mod stray;
mod table;
mod wrappers;

use mapping::Mapping;
use network_log::is_log;
use output::{Outline, Output};
use row::Row;
use splitter::Splitter;
use table::TableReader;
use wrappers::RecordReader;

use crate::base::{Error, ErrorCode, Key, Result};
use crate::fields::Input;

/// The starts of a zip file, a PDF and an old Excel file. Zip files are unpacked by the caller.
const BINARY_STARTS: [&str; 3] = ["PK\u{3}\u{4}", "%PDF-", "\u{fffd}\u{fffd}\u{11}"];
/// What stands at the start of our own reports, in JSON and in HTML.
const REPORT_MARKS: [[&str; 2]; 2] = [
    ["\"formatVersion\"", "\"exitStatus\""],
    ["<html", "default-src 'none'; style-src 'unsafe-inline'"],
];
/// A file that starts with this many rows that are nothing like bets is no history.
const MAX_JUNK_ROWS: u32 = 20_000;
/// Enough of a file to tell its kind.
const SNIFFED_BYTES: usize = 512;

enum Format {
    Unknown,
    Table(TableReader),
    Json(Splitter),
}

pub(crate) struct FileReader {
    mapping: Mapping,
    format: Format,
    /// The start of a character whose end is in the next chunk.
    partial: Vec<u8>,
    unread: String,
    /// An unfinished record is tried again only once `unread` is this long. Otherwise tiny chunks
    /// would have it scanned over and over.
    retry_at: usize,
    /// The seeds in rows that are no bets, one to a line.
    stray_seeds: String,
    has_rows: bool,
    /// How many rows there have been, while none was anything like a bet.
    junk_rows: Option<u32>,
    pub is_encoding_guessed: bool,
    pub outline: Outline,
}

impl FileReader {
    pub fn new(mapping: Mapping) -> Self {
        FileReader {
            mapping,
            format: Format::Unknown,
            partial: Vec::new(),
            unread: String::new(),
            retry_at: SNIFFED_BYTES,
            stray_seeds: String::new(),
            has_rows: false,
            junk_rows: Some(0),
            is_encoding_guessed: false,
            outline: Outline::default(),
        }
    }

    /// Reads the next chunk. An error is about the whole file.
    pub fn read(&mut self, chunk: &[u8], is_last: bool, sink: &mut dyn FnMut(Row)) -> Result<()> {
        let mut junk_rows = self.junk_rows;
        let outcome = self.read_rows(chunk, is_last, &mut |row| {
            if junk_rows != Some(MAX_JUNK_ROWS) {
                junk_rows = junk_rows.filter(|_| !row.is_like_bet()).map(|count| count + 1);
                sink(row);
            }
        });
        self.junk_rows = junk_rows;
        match junk_rows {
            Some(MAX_JUNK_ROWS) => {
                Err(Error::new(ErrorCode::NotHistory, "").with_max(MAX_JUNK_ROWS))
            }
            _ => outcome,
        }
    }

    fn read_rows(&mut self, chunk: &[u8], is_last: bool, sink: &mut dyn FnMut(Row)) -> Result<()> {
        self.decode(chunk, is_last);
        if self.unread.len() < self.retry_at && !is_last {
            return Ok(());
        }
        if matches!(self.format, Format::Unknown) {
            self.format = self.sniff()?;
        }
        let mut pass_on = |row: Row| {
            // Bound again with a shorter life, so that it can borrow the given values.
            let mut row: Row = row;
            self.has_rows = true;
            row.caveats.is_from_history = true;
            row.caveats.is_encoding_guessed = self.is_encoding_guessed;
            self.mapping.fill(&mut row);
            let game = row.game_at_operator();
            // And once more, to borrow that id.
            let mut row: Row = row;
            match &game {
                Ok(id) => id.iter().for_each(|id| row.fields.set(Key::Game, Input::Text(id))),
                // Without its game, no link or export can have it judged by another casino's rules.
                Err(error) => {
                    row.fields.remove(Key::Game);
                    row.error = Some(error.clone());
                }
            }
            sink(row);
        };
        let sink = &mut |row: Row| match stray::is_stray(&row) {
            true => stray::conceal(&row, &mut self.stray_seeds, &mut pass_on),
            false => pass_on(row),
        };
        let out = &mut Output { outline: &mut self.outline, sink };
        let used = match &mut self.format {
            Format::Table(table) => table.read(&self.unread, is_last, out)?,
            Format::Json(splitter) => splitter.read(&self.unread, is_last, out),
            Format::Unknown => 0,
        };
        if is_last {
            self.outline.titles.push_str(&self.stray_seeds);
        }
        self.unread.drain(..used);
        self.retry_at = 2 * self.unread.len();
        if is_last && self.outline.has_seed_pairs && !self.has_rows && !self.outline.is_cut_off {
            self.outline.has_nothing_like_bets = true;
            return Err(Error::new(ErrorCode::SeedsOnly, ""));
        }
        Ok(())
    }

    fn decode(&mut self, chunk: &[u8], is_last: bool) {
        let joined = (!self.partial.is_empty()).then(|| [&self.partial, chunk].concat());
        let bytes = joined.as_deref().unwrap_or(chunk);
        let last_start = (bytes.len().saturating_sub(3)..bytes.len()).rfind(|&i| bytes[i] >= 0xc0);
        let (whole, partial) =
            bytes.split_at(last_start.filter(|_| !is_last).unwrap_or(bytes.len()));
        match std::str::from_utf8(whole) {
            Ok(text) => self.unread.push_str(text),
            Err(_) => self.unread.push_str(&String::from_utf8_lossy(whole)),
        }
        self.partial = partial.to_vec();
    }

    fn sniff(&mut self) -> Result<Format> {
        self.unread = self.unread.trim_start_matches('\u{feff}').to_owned();
        let has_nul = self.unread.bytes().take(SNIFFED_BYTES / 4).any(|byte| byte == 0);
        if has_nul || BINARY_STARTS.iter().any(|start| self.unread.starts_with(start)) {
            return Err(Error::new(ErrorCode::NotText, ""));
        }
        let start = &self.unread[..self.unread.floor_char_boundary(SNIFFED_BYTES)];
        if REPORT_MARKS.iter().any(|marks| marks.iter().all(|mark| start.contains(mark))) {
            return Err(Error::new(ErrorCode::SavedReport, ""));
        }
        if is_log(&self.unread[..self.unread.floor_char_boundary(SNIFFED_BYTES / 2)]) {
            return Ok(Format::Json(Splitter::of_log()));
        }
        // JSON may stand below a comment or a title. "[Export]" is a title.
        let is_json = |line: &str| {
            let inner = line.trim_start_matches(['[', ' ', '\t']);
            inner.starts_with('{') || line.contains('[') && matches!(inner.trim_end(), "" | "]")
        };
        let start = &self.unread[..self.unread.floor_char_boundary(SNIFFED_BYTES / 2)];
        let is_table = |line: &str| line.matches([',', ';', '\t', '|']).count() > 2;
        let telling = start.split(['\r', '\n']).find(|line| is_json(line) || is_table(line.trim()));
        Ok(match telling {
            Some(line) if is_json(line) => {
                Format::Json(Splitter::new(RecordReader::new(self.mapping.clone(), false)))
            }
            _ => Format::Table(TableReader::new(self.mapping.clone())),
        })
    }
}
