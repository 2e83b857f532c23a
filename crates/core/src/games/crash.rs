//! Crash and Slide: written like Limbo. Their house edge is part of the result's formula.

use rules::mechanics::crash::{Crash, CrashRules, EDGE_DECIMALS, HIGHEST, PERCENT};
use rules::mechanics::limbo::ONE;

use super::limbo::{FIELDS, MultiplierBoard, read_target};
use super::prelude::*;
use crate::fields::money::read_edge;
use crate::operators::Game;

impl Notation for CrashRules {
    fn fields(&self) -> Vec<Field> {
        FIELDS.to_vec()
    }

    fn filters(&self) -> Vec<Field> {
        Vec::new()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let edge = fields.optional(Key::Edge, |entry| {
            let too_precise = || entry.error(ErrorCode::TooPrecise).with_max(EDGE_DECIMALS);
            Ok(read_edge(entry)?.in_units(EDGE_DECIMALS).ok_or_else(too_precise)? as u64)
        })?;
        Ok(Arc::new(Crash {
            rtp: edge.map_or(self.rtp * PERCENT, |edge| 100 * PERCENT - edge),
            target: read_target(fields, HIGHEST)?,
            claim: fields.optional(Key::Claimed, |claim| claim.cut_to_hundredths(ONE..=HIGHEST))?,
        }))
    }
}

impl Shown for Crash {
    fn name(&self, value: u64) -> Value {
        hundredths_text(value).into()
    }

    fn result(&self, values: &[u64]) -> Value {
        self.name(values[0])
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.name(self.claim?))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Crash(MultiplierBoard::new(values[0], self.target))
    }

    /// A chain has no nonces to scan.
    fn measure(&self, fields: &Fields) -> Result<Measure> {
        Err(Game::unknown(fields.need(Key::Game)?.text()?, |game| !game.is_chained()))
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        format!("max(100, floor({} × 2³² ÷ ({word} + 1)))", step.n as f64 / PERCENT as f64)
    }
}
