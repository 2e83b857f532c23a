//! Mines: the claim is the mines, and the play the tiles picked.

use rules::mechanics::mines::{Mines, MinesRules};

use super::marks::{marks_value, read_marks};
use super::prelude::*;
use super::slips::recounted;

/// The Mines board. Tiles count from 0, row by row.
#[apply(data)]
pub struct MinesBoard {
    /// How many tiles it has.
    pub tiles: u64,
    /// The mines, in draw order.
    pub mines: Vec<u64>,
    /// The player's picks, in order.
    pub picks: Vec<u64>,
}

fn read_picks([tiles, mines]: [u64; 2], fields: &Fields, key: Key) -> Result<Vec<u64>> {
    let read = |picks: Entry| picks.distinct_numbers((tiles - mines) as usize, 0..=tiles - 1);
    Ok(fields.optional(key, read)?.unwrap_or_default())
}

impl Notation for MinesRules {
    fn fields(&self) -> Vec<Field> {
        let mines = Field::whole(Key::Mines, 1..=self.tiles - 1).required();
        vec![mines, Field::list(Key::Claimed), Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::list(Key::WhereSafe)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let (tiles, mines) = (self.tiles, fields.need(Key::Mines)?.whole(1..=self.tiles - 1)?);
        let picks = read_picks([tiles, mines], fields, Key::Picks)?;
        let claim = fields
            .optional(Key::Claimed, |claim| read_marks(claim, mines as usize, 0..=tiles - 1))?;
        Ok(Arc::new(Mines { tiles, mines, picks, claim }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Tiles count from 0, and people count from 1.
        recounted(fields, -1)
    }
}

impl Shown for Mines {
    fn claimed(&self) -> Option<Value> {
        self.claim.as_ref().map(marks_value)
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Mines(MinesBoard {
            tiles: self.tiles,
            mines: values.to_vec(),
            picks: self.picks.clone(),
        })
    }

    /// How many of the picks come before the first mine. With no picks, the first mine drawn.
    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let picks = read_picks([self.tiles, self.mines], fields, Key::WhereSafe)?;
        if picks.is_empty() {
            return Ok(Measure::uniform(MeasureKind::FirstDraw, 0, self.tiles));
        }
        let all = picks.len() as u64;
        let mut picks_before = vec![all; self.tiles as usize];
        for (place, &tile) in (0..).zip(&picks) {
            picks_before[tile as usize] = place;
        }
        let safe = move |mines: &[u64]| {
            mines.iter().fold(all, |safe, &mine| safe.min(picks_before[mine as usize]))
        };
        Ok(Measure::safe_picks(&self.chances()[..picks.len()], Box::new(safe)))
    }
}
