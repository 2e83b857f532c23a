//! Tower and Moles: the claim is each row's keys, and the play a column for each row.

use rules::mechanics::ByDifficulty;
use rules::mechanics::tower::{Storeys, Tower};

use super::difficulty;
use super::marks::{marks_value, read_marks};
use super::prelude::*;
use super::slips::recounted;

/// The tower. Columns count from 0 at the left.
#[apply(data)]
pub struct TowerBoard {
    /// How many columns it has.
    pub columns: u64,
    /// The safe columns of each row in draw order, from the first row climbed.
    pub rows: Vec<Vec<u64>>,
    /// The player's column in each row.
    pub picks: Vec<u64>,
}

fn read_picks(size: Storeys, fields: &Fields, key: Key) -> Result<Vec<u64>> {
    let picks = fields.optional(key, |picks| picks.numbers(size.rows, 0..=size.columns - 1))?;
    Ok(picks.unwrap_or_default())
}

fn read_tower(size: Storeys, fields: &Fields) -> Result<Arc<dyn Shown>> {
    let read_row = |row: Entry| read_marks(row, size.keys as usize, 0..=size.columns - 1);
    let read_rows = |claim: Entry| claim.groups(size.rows)?.into_iter().map(read_row).collect();
    let picks = read_picks(size, fields, Key::Picks)?;
    Ok(Arc::new(Tower { size, picks, claim: fields.optional(Key::Claimed, read_rows)? }))
}

impl Notation for &'static [Storeys] {
    fn fields(&self) -> Vec<Field> {
        let moles = Field::whole(Key::Moles, 1..=self.len() as u64).required();
        vec![moles, Field::list(Key::Claimed), Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::list(Key::WhereSafe)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let moles = fields.need(Key::Moles)?.whole(1..=self.len() as u64)?;
        read_tower(self[moles as usize - 1], fields)
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        recounted(fields, -1)
    }
}

impl Notation for ByDifficulty<Storeys> {
    fn fields(&self) -> Vec<Field> {
        vec![difficulty::field(self), Field::list(Key::Claimed), Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::list(Key::WhereSafe)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        read_tower(difficulty::read(self, fields)?, fields)
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Columns count from 0, and people count from 1.
        recounted(fields, -1)
    }
}

impl Shown for Tower {
    fn result(&self, values: &[u64]) -> Value {
        let rising =
            |safe: &[u64]| Value::list((0..self.size.columns).filter(|c| safe.contains(c)));
        Value::list(self.size.keys_by_row(values).map(rising))
    }

    fn claimed(&self) -> Option<Value> {
        Some(Value::list(self.claim.as_ref()?.iter().map(marks_value)))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Tower(TowerBoard {
            columns: self.size.columns,
            rows: self.size.keys_by_row(values).map(<[u64]>::to_vec).collect(),
            picks: self.picks.clone(),
        })
    }

    /// How many of the picks come before the first poison. With no picks, the first key drawn.
    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let (size, picks) = (self.size, read_picks(self.size, fields, Key::WhereSafe)?);
        if picks.is_empty() {
            return Ok(Measure::uniform(MeasureKind::FirstDraw, 0, size.columns));
        }
        let chances = vec![(size.keys, size.columns); picks.len()];
        let safe = move |values: &[u64]| {
            let is_safe = |&row: &usize| !size.is_poison(values, row, picks[row]);
            (0..picks.len()).take_while(is_safe).count() as u64
        };
        Ok(Measure::safe_picks(&chances, Box::new(safe)))
    }
}
