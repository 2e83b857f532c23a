//! Darts: the claim is the multiplier that the dart hit.

use rules::codes::Operation;
use rules::mechanics::ByDifficulty;
use rules::mechanics::darts::{Dartboard, Darts, RADIUS, WEDGED_ZONE};
use rules::stream::below;

use super::difficulty;
use super::prelude::*;

/// The board and the dart. Lengths are shares of the board's radius.
#[apply(data)]
pub struct DartsBoard {
    /// What the dart hit.
    pub multiplier: String,
    /// Its angle, clockwise from the top, as a share of a turn.
    pub angle: f64,
    /// Its distance from the centre.
    pub distance: f64,
    /// The outer edge of each zone, from the bull outwards.
    pub radii: Vec<f64>,
    /// What each zone pays. One that is cut into wedges has a multiplier for each, clockwise.
    pub zones: Vec<Vec<String>>,
}

impl Notation for ByDifficulty<Dartboard> {
    fn fields(&self) -> Vec<Field> {
        vec![difficulty::field(self), Field::decimal(Key::Claimed)]
    }

    fn filters(&self) -> Vec<Field> {
        DECIMAL_RANGE.to_vec()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let board = difficulty::read(self, fields)?;
        let claim = fields.optional(Key::Claimed, |claim| Ok(read_multipliers(claim, 1)?[0]))?;
        Ok(Arc::new(Darts { board, claim }))
    }
}

impl Shown for Darts {
    fn name(&self, value: u64) -> Value {
        hundredths_text(value).into()
    }

    fn result(&self, words: &[u64]) -> Value {
        self.name(self.board.multiplier(words))
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.name(self.claim?))
    }

    /// The first draw gives a wedge, and the second settles what is hit.
    fn label(&self, words: &[u64], draw: usize) -> String {
        match draw {
            0 => below(words[0] as u32, self.board.wedges.len() as u64).to_string(),
            _ => self.result(words).to_string(),
        }
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        let radii = self.board.radii.map(|radius| (radius as f64 / RADIUS as f64).to_string());
        match step.operation {
            Operation::Ring => format!("count(√{} > {})", float_of(word), radii.join(", ")),
            _ => format!("floor({} × {})", float_of(word), step.n),
        }
    }

    fn drawing(&self, words: &[u64]) -> Drawing {
        let board = self.board;
        let zone =
            |(at, pays)| if at == WEDGED_ZONE { texts_of(board.wedges) } else { texts_of([pays]) };
        Drawing::Darts(DartsBoard {
            multiplier: hundredths_text(board.multiplier(words)),
            angle: float_of(words[0] as u32),
            distance: float_of(words[1] as u32).sqrt(),
            radii: board
                .radii
                .iter()
                .chain(&[RADIUS])
                .map(|&it| it as f64 / RADIUS as f64)
                .collect(),
            zones: board.zones.into_iter().enumerate().map(zone).collect(),
        })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let board = self.board;
        let prizes = board.sectors().map(|(dart, _)| board.multiplier(&dart)).collect();
        let at_least = move |least| {
            board.sectors().filter(|(dart, _)| board.multiplier(dart) >= least).map(|it| it.1).sum()
        };
        let hit = Box::new(move |words: &[u64]| board.multiplier(words));
        Ok(Measure::multiplier(MeasureKind::Multiplier, prizes, at_least, hit))
    }
}
