//! Rows that cannot be judged until all files are read, kept in little room.
//!
//! Most of a row is the same as in the row before it, so only the texts that change are stored.

use std::collections::VecDeque;

use super::row::{Place, RowHead};
use crate::base::form::Form;
use crate::base::key::Key;
use crate::read::Fields;
use crate::read::file::row::{ByLabel, Caveats, RowLabel};

/// The room that rows may take when they wait only in hope, as for a seed in a later row.
const MAX_HOPEFUL_BYTES: usize = 48 << 20;
/// Rows are kept in batches, so that memory grows and shrinks in small steps.
const BATCH_ROWS: usize = 512;

/// The texts of one row. An empty one is not given.
#[derive(Default)]
pub(super) struct RowTexts {
    pub labels: ByLabel<String>,
    pub form: Form,
}

#[derive(Default)]
pub(super) struct Batch {
    /// Each row, with how many changes it makes to the one before.
    rows: Vec<(Place, Caveats, u8)>,
    /// What each change is to, as an index into the keys and then the labels, and its text's length.
    changes: Vec<(u8, u32)>,
    texts: String,
}

impl Batch {
    fn bytes(&self) -> usize {
        size_of_val(&self.rows[..]) + size_of_val(&self.changes[..]) + self.texts.len()
    }

    pub fn for_each(&self, mut visit: impl FnMut(RowHead, &Fields)) {
        let (mut row, mut changes, mut rest) =
            (RowTexts::default(), self.changes.iter(), &*self.texts);
        for &(place, caveats, count) in &self.rows {
            for &(index, length) in changes.by_ref().take(count.into()) {
                let text;
                (text, rest) = rest.split_at(length as usize);
                match Key::ALL.get(usize::from(index)) {
                    Some(&key) => row.form.set(key, text),
                    None => {
                        row.labels[RowLabel::ALL[usize::from(index) - Key::ALL.len()]] = text.into()
                    }
                }
            }
            let head = RowHead { place, labels: row.labels.borrowed(), caveats };
            visit(head, &Fields::of_form(&row.form));
        }
    }
}

#[derive(Default)]
pub(super) struct Waiting {
    full: VecDeque<Batch>,
    full_bytes: usize,
    open: Batch,
    /// The texts of the open batch's last row, in the order of the indexes.
    last: Vec<String>,
}

impl Waiting {
    pub fn has_room_for_hope(&self) -> bool {
        self.full_bytes < MAX_HOPEFUL_BYTES
    }

    pub fn push(&mut self, head: RowHead, fields: &Fields) {
        let form = fields.to_form();
        let of_keys = Key::ALL.iter().map(|&key| form.get(key).unwrap_or_default());
        let texts = of_keys.chain(RowLabel::ALL.map(|label| head.labels[label]));
        self.last.resize(Key::ALL.len() + RowLabel::ALL.len(), String::new());
        let before = self.open.changes.len();
        for (index, (last, text)) in (0..).zip(self.last.iter_mut().zip(texts)) {
            if last != text {
                text.clone_into(last);
                self.open.changes.push((index, text.len() as u32));
                self.open.texts.push_str(text);
            }
        }
        self.open.rows.push((head.place, head.caveats, (self.open.changes.len() - before) as u8));
        if self.open.rows.len() == BATCH_ROWS {
            let mut batch = std::mem::take(&mut self.open);
            batch.texts.shrink_to_fit();
            batch.changes.shrink_to_fit();
            self.full_bytes += batch.bytes();
            self.full.push_back(batch);
            self.last.clear();
        }
    }

    /// Takes out the oldest rows.
    pub fn pop(&mut self) -> Option<Batch> {
        let batch = self.full.pop_front().unwrap_or_else(|| std::mem::take(&mut self.open));
        (!batch.rows.is_empty()).then_some(batch)
    }
}
