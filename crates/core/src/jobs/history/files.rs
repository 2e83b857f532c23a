//! Keeps the report on each file, and knows which file each row came from.

use super::report::{ColumnHeader, FileNote, FileNoteCode, FileReport, RowPlace};
use super::row::Place;
use crate::base::secret::shown_name;
use crate::base::{Error, ErrorCode, Problem, Result};
use crate::read::file::output::Outline;
use crate::read::file::row::Row;

const MAX_FILES: usize = 10_000;

#[derive(Default)]
struct FileEntry {
    report: FileReport,
    first_row: u32,
    last_line: u32,
    /// Whether two rows start on one line, so that a line's number does not say which is meant.
    shares_lines: bool,

    has_nothing_like_bets: bool,
}

#[derive(Default)]
pub(super) struct Files {
    entries: Vec<FileEntry>,
    /// How many rows all of them have given.
    pub rows: u32,
}

impl Files {
    pub fn start(&mut self, name: &str, container: Option<&str>) {
        let (name, container) = (name.to_owned(), container.map(str::to_owned));
        let report = FileReport { name, container, ..FileReport::default() };
        self.entries.push(FileEntry { report, first_row: self.rows, ..FileEntry::default() });
    }

    /// Starts a file that a case carries. The first takes the place of the report that it came in.
    pub fn start_in_case(&mut self, name: &str, is_first: bool) -> Result<()> {
        let last = self.entries.last().map(|file| file.report.clone()).unwrap_or_default();
        self.entries.truncate(self.entries.len() - usize::from(is_first));
        self.start(name, Some(&last.container.unwrap_or(last.name)));
        self.end(None)
    }

    pub fn close_in_case(&mut self, left_over: Vec<ColumnHeader>, problem: Option<Problem>) {
        if let Some(FileEntry { report, .. }) = self.entries.last_mut() {
            (report.left_over, report.problem) = (left_over, problem);
        }
    }

    /// Counts a row of the present file.
    pub fn add_row(&mut self, row: &Row) -> Place {
        let line = row.line;
        if let Some(file) = self.entries.last_mut() {
            file.shares_lines |= std::mem::replace(&mut file.last_line, line) == line;
            file.report.rows += 1;
        }
        self.rows += 1;
        Place { row: self.rows - 1, line }
    }

    /// Ends the reading of the present file. `problem` is why it stopped early.
    pub fn close(&mut self, outline: Outline, problem: Option<Error>) {
        let Some(FileEntry { report, has_nothing_like_bets, .. }) = self.entries.last_mut() else {
            return;
        };
        let is_empty = problem.is_none() && report.rows == 0 && !outline.is_cut_off;
        *has_nothing_like_bets = is_empty || outline.has_nothing_like_bets && report.rows == 0;
        let problem = problem
            .or_else(|| outline.is_cut_off.then(|| Error::new(ErrorCode::CutOff, "")))
            .or_else(|| is_empty.then(|| Error::new(ErrorCode::NoBets, "")));
        report.problem = problem.map(Error::into_problem);
        (report.header, report.ignored) = (outline.header, outline.ignored);
        (report.mapped, report.left_over) = (outline.mapped, outline.left_over);
        let left_over = report.left_over.iter_mut().map(|column| &mut column.header);
        for name in report.header.iter_mut().chain(&mut report.ignored).chain(left_over) {
            *name = shown_name(name);
        }
        report.notes = outline.notes;
    }

    pub fn end(&mut self, sha256: Option<&str>) -> Result<()> {
        if let Some(file) = self.entries.last_mut() {
            file.report.sha256 = sha256.map(str::to_owned);
        }
        let too_many = || Error::new(ErrorCode::TooManyFiles, "").with_max(MAX_FILES);
        if self.entries.len() > MAX_FILES { Err(too_many()) } else { Ok(()) }
    }

    pub fn index_of(&self, place: Place) -> usize {
        self.entries.partition_point(|file| file.first_row <= place.row) - 1
    }

    pub fn name_of(&self, place: Place) -> &str {
        &self.entries[self.index_of(place)].report.name
    }

    pub fn locate(&self, place: Place) -> RowPlace {
        let file = &self.entries[self.index_of(place)];
        let record = file.shares_lines.then_some(place.row - file.first_row + 1);
        RowPlace { file: file.report.name.clone(), line: place.line, record }
    }

    fn entry_of(&mut self, place: Place) -> &mut FileEntry {
        let index = self.index_of(place);
        &mut self.entries[index]
    }

    pub fn count_readable(&mut self, place: Place) {
        self.entry_of(place).report.readable += 1;
    }

    /// Beside files of bets, a list of seeds is no problem, nor is a stray file in a container.
    pub fn into_reports(self) -> Vec<FileReport> {
        let excuse = |FileEntry { mut report, has_nothing_like_bets, .. }| {
            let code = match report.problem.as_ref().map(|problem| problem.code) {
                _ if self.rows == 0 || !has_nothing_like_bets => return report,
                Some(ErrorCode::SeedsOnly) => FileNoteCode::Seeds,
                _ if report.container.is_some() => FileNoteCode::PassedOver,
                _ => return report,
            };
            report.problem = None;
            report.notes.push(FileNote { code, line: None });
            report
        };
        self.entries.into_iter().map(excuse).collect()
    }
}
