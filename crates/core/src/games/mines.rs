//! Mines: mines hidden on a board of 25 tiles.

use super::prelude::*;

const TILES: u64 = 25;
const MINES: Field = Field::whole(Key::Mines, 1, TILES - 1).required();

pub(super) static SPEC: Spec = Spec {
    name: "Mines",
    assumption: None,
    payout_assumption: Some(Assumption::PayoutFormula),
    edge: Edge::Assumed(1),
    fields: &[MINES, Field::list(Key::Claimed), Field::list(Key::Picks)],
    filters: &[Field::list(Key::WhereSafe)],
    example: "nonce=0&mines=3&claimed=4+20+21",
    read: |fields| Ok(Box::new(Mines { mines: MINES.read(fields)? })),
};

/// The Mines board. Tiles count from 0, row by row.
#[apply(data)]
pub struct MinesBoard {
    /// The mines, in draw order.
    pub mines: Vec<u64>,
    /// The player's picks, in order.
    pub picks: Vec<u64>,
}

struct Mines {
    mines: u64,
}

impl Mines {
    fn read_picks(&self, fields: &Fields, key: Key) -> Result<Option<Vec<u64>>> {
        let gems = (TILES - self.mines) as usize;
        fields.optional(key, |picks| distinct_numbers(picks, gems, 0..=TILES - 1))
    }

    fn chances(&self) -> Vec<(u64, u64)> {
        let gems = TILES - self.mines;
        (0..gems).map(|found| (gems - found, TILES - found)).collect()
    }
}

impl Rules for Mines {
    fn words(&self) -> usize {
        self.mines as usize
    }

    fn draw(&self, draws: &mut Draws) {
        draws.distinct(self.mines, TILES);
    }

    fn result(&self, values: &[u64]) -> Value {
        values.to_vec().into()
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        let picks = self.read_picks(fields, Key::Picks)?.unwrap_or_default();
        Ok(Drawing::Mines(MinesBoard { mines: values.to_vec(), picks }))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        let claimed = distinct_numbers(claim, self.words(), 0..=TILES - 1)?;
        Ok(Comparison::of_subset(&claimed, values, TILES))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        let picks = self.read_picks(fields, Key::Picks)?;
        Ok(picks.map(|picks| {
            Settlement::climb(self.chances(), picks, &|_, tile| values.contains(&tile))
        }))
    }

    fn measure(&self, fields: &Fields) -> Result<Option<Measure>> {
        let Some(picks) = self.read_picks(fields, Key::WhereSafe)? else {
            return Ok(Some(Measure::uniform(MeasureKind::FirstDraw, 0, TILES)));
        };
        let mut safe_before = [picks.len() as u64; TILES as usize];
        picks.iter().zip(0..).for_each(|(&tile, place)| safe_before[tile as usize] = place);
        let safe = move |mines: &[u64]| {
            mines.iter().fold(TILES, |safe, &mine| safe.min(safe_before[mine as usize]))
        };
        Ok(Some(Measure::safe_picks(&self.chances()[..picks.len()], Box::new(safe))))
    }
}
