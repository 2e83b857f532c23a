//! Gives a case's rows to an audit, as its files once did.

use super::{CaseFile, CaseRow, Head, Line, Texts, VERSION, key_named, restore_caveats};
use crate::base::{Error, ErrorCode, Form, Problem, Result};
use crate::fields::Fields;
use crate::jobs::history::anchors::Anchor;
use crate::jobs::history::checker::Checker;
use crate::jobs::history::report::ColumnHeader;

use crate::read::Request;
use crate::read::file::row::{Labels, Row, RowLabel};

fn damaged() -> Error {
    Error::new(ErrorCode::BadArchive, "")
}

fn form_of(texts: &Texts) -> Result<Form> {
    let mut form = Form::default();
    for (name, text) in texts {
        form.set(key_named(name).ok_or_else(damaged)?, text);
    }
    Ok(form)
}

#[derive(Default)]
pub(in crate::jobs::history) struct CaseReader {
    unread: Vec<u8>,
    has_head: bool,
    file: Option<CaseFile>,
}

impl CaseReader {
    /// Reads the next chunk. An error is about the whole case.
    pub fn read(&mut self, chunk: &[u8], is_last: bool, checker: &mut Checker) -> Result<()> {
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            self.unread.extend(piece);
            if piece.ends_with(b"\n") {
                let line = std::mem::take(&mut self.unread);
                self.read_line(&line, checker)?;
            }
        }
        if is_last && !(self.has_head && self.unread.is_empty()) {
            return Err(damaged());
        }
        Ok(())
    }

    fn read_line(&mut self, line: &[u8], checker: &mut Checker) -> Result<()> {
        // A later version may have another head, so its number is looked at first.
        if !self.has_head {
            let rest = line.strip_prefix(br#"{"case":{"version":"#).ok_or_else(damaged)?;
            let version = String::from_iter(
                rest.iter().take_while(|it| it.is_ascii_digit()).map(|&it| char::from(it)),
            );
            if version != VERSION.to_string() {
                return Err(Error::new(ErrorCode::NewerFormat, "").with_got(&version));
            }
        }
        match serde_json::from_slice(line).map_err(|_| damaged())? {
            Line::Case(head) if !std::mem::replace(&mut self.has_head, true) => {
                adopt(head, checker)
            }
            Line::File(file) => {
                let is_first = !self.close_file(checker);
                checker.tallies.files.start_in_case(&file.name, is_first)?;
                self.file = Some(file);
                Ok(())
            }
            Line::Row(row) if self.file.is_some() => take(row, checker),
            _ => Err(damaged()),
        }
    }

    /// Ends the file whose rows were last read, and says whether there was one.
    pub fn close_file(&mut self, checker: &mut Checker) -> bool {
        let Some(CaseFile { problem, left_over, .. }) = self.file.take() else { return false };
        let left_over =
            left_over.into_iter().map(|(column, header)| ColumnHeader { column, header });
        checker.tallies.files.close_in_case(left_over.collect(), problem);
        true
    }
}

/// No file can vouch for an anchor, so the reader must do that again.
fn adopt(head: Head, checker: &mut Checker) -> Result<()> {
    let anchor = |texts| Anchor::read(&Request::from(&form_of(texts)?));
    let anchors = head.anchors.iter().map(anchor).collect::<Result<_>>()?;
    head.seeds.iter().for_each(|seed| checker.seed_book.supply_one(seed));
    checker.tallies.left_out_of_case += head.rows_left_out.min(u32::MAX.into());
    checker.add_options(anchors, &head.given, head.note)
}

fn take(row: CaseRow, checker: &mut Checker) -> Result<()> {
    let (form, mut labels) = (form_of(&row.fields)?, Labels::default());
    for label in RowLabel::ALL {
        labels[label] = row.labels.get(label.name()).map_or("", String::as_str);
    }
    checker.take(Row {
        line: row.line,
        labels,
        fields: Fields::of_form(&form),
        caveats: restore_caveats(&row.form),
        error: row.error.map(Problem::into_error),
    });
    Ok(())
}
