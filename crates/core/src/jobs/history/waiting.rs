//! Rows that cannot be judged until all files are read, kept in little room.
//!
//! Most of a row is the same as in the row before it, so only the texts that change are stored.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::row::{Place, RowHead};
use crate::base::Key;
use crate::base::text::{hash_bytes, is_same};
use crate::fields::{Entry, Fields, Input};
use crate::read::file::row::{Caveats, Labels, RowLabel};

/// The room that rows may take when they wait by choice, as for a seed in a later row.
const MAX_DEFERRED_BYTES: usize = 48 << 20;
/// Rows are kept in batches, so that memory grows and shrinks in small steps.
const BATCH_ROWS: usize = 512;

/// How a text is stored.
#[derive(Serialize, Deserialize)]
enum Stored<'a> {
    /// The first bytes of the text before it, and then these.
    After(usize, &'a str),
    /// In hex. Each round of a chain has a hash of its own.
    Hash([u8; 32]),
}

impl<'a> Stored<'a> {
    fn of(text: &'a str, before: &str) -> Self {
        let shared = text.bytes().zip(before.bytes()).take_while(|(a, b)| a == b).count();
        let shared = text.floor_char_boundary(shared);
        let hash = hash_bytes(text)
            .filter(|_| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')));
        hash.map_or(Stored::After(shared, &text[shared..]), Stored::Hash)
    }

    fn write_over(self, text: &mut String) {
        match self {
            Stored::After(shared, rest) => text.replace_range(shared.., rest),
            Stored::Hash(hash) => *text = hex::encode(hash),
        }
    }
}

/// A text for each key, and then for each label. An empty one is not given.
type RowTexts = [String; Key::ALL.len() + RowLabel::ALL.len()];

fn blank_texts() -> RowTexts {
    [const { String::new() }; _]
}

#[derive(Default)]
pub(super) struct Batch {
    /// Each row, with how many changes it makes to the one before.
    rows: Vec<(Place, Caveats, u8)>,
    /// Each change's index in the row's texts, and its `Stored` text.
    changes: Vec<u8>,
}

impl Batch {
    fn bytes(&self) -> usize {
        size_of_val(&self.rows[..]) + self.changes.len()
    }

    pub fn for_each(&self, mut visit: impl FnMut(RowHead, &Fields)) {
        let (mut texts, mut rest) = (blank_texts(), &self.changes[..]);
        for &(place, caveats, count) in &self.rows {
            for _ in 0..count {
                let (index, stored): (usize, Stored);
                ((index, stored), rest) = postcard::take_from_bytes(rest).expect("`push` wrote it");
                stored.write_over(&mut texts[index]);
            }
            let (mut fields, mut labels) = (Fields::new(), Labels::default());
            let (of_keys, of_labels) = texts.split_at(Key::ALL.len());
            for (&key, text) in Key::ALL.iter().zip(of_keys).filter(|(_, text)| !text.is_empty()) {
                fields.set(key, Input::Text(text));
            }
            RowLabel::ALL
                .into_iter()
                .zip(of_labels)
                .for_each(|(label, text)| labels[label] = text.trim());
            visit(RowHead { place, labels, caveats }, &fields);
        }
    }
}

#[derive(Default)]
pub(super) struct Waiting {
    full: VecDeque<Batch>,
    full_bytes: usize,
    open: Batch,
    /// The texts of the open batch's last row.
    last: Option<RowTexts>,
}

impl Waiting {
    pub fn has_room_to_defer(&self) -> bool {
        self.full_bytes < MAX_DEFERRED_BYTES
    }

    pub fn push(&mut self, head: RowHead, fields: &Fields) {
        let last = self.last.get_or_insert_with(blank_texts);
        let of_keys =
            Key::ALL.iter().map(|&key| fields.get(key).map(Entry::as_text).unwrap_or_default());
        let texts = of_keys.chain(RowLabel::ALL.map(|label| head.labels[label].into()));
        let mut count = 0;
        for (index, (last, text)) in last.iter_mut().zip(texts).enumerate() {
            if !is_same(last, &text) {
                let changes = std::mem::take(&mut self.open.changes);
                self.open.changes = postcard::to_extend(&(index, Stored::of(&text, last)), changes)
                    .expect("a list takes any bytes");
                (*text).clone_into(last);
                count += 1;
            }
        }
        self.open.rows.push((head.place, head.caveats, count));
        if self.open.rows.len() == BATCH_ROWS {
            let mut batch = std::mem::take(&mut self.open);
            batch.changes.shrink_to_fit();
            self.full_bytes += batch.bytes();
            self.full.push_back(batch);
            self.last = None;
        }
    }

    /// Takes out the oldest rows.
    pub fn pop(&mut self) -> Option<Batch> {
        let batch = self.full.pop_front().unwrap_or_else(|| std::mem::take(&mut self.open));
        (!batch.rows.is_empty()).then_some(batch)
    }
}
