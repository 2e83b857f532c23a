//! Crash and Slide: written like Limbo. Their house edge is part of the result's formula.

use rules::exact::Decimal;
use rules::mechanics::crash::{Crash, CrashClaim, CrashRules, EDGE_DECIMALS, HIGHEST, PERCENT};
use rules::mechanics::limbo::ONE;

use super::limbo::{FIELDS, MultiplierBoard, read_target};
use super::prelude::*;
use crate::fields::money::{Source, read_edge};
use crate::operators::Game;

/// A multiplier, or a bound on it: `1.68+` or `<1.95`.
fn read_claim(claim: Entry) -> Result<CrashClaim> {
    let text = claim.text().unwrap_or_default().trim();
    let bound = |text, least| claim.part(Input::Text(text)).cut_to_hundredths(least..=HIGHEST);
    match (text.strip_prefix(['<', '＜']), text.strip_suffix(['+', '＋'])) {
        (Some(end), _) => bound(end, ONE + 1).map(CrashClaim::Below),
        (_, Some(least)) => bound(least, ONE).map(CrashClaim::AtLeast),
        _ => claim.cut_to_hundredths(ONE..=HIGHEST).map(CrashClaim::Exactly),
    }
}

/// The target in hundredths, and all its decimals if it has more. No player can set such a target:
/// it is where a record says that the bet was stopped by hand.
fn read_cash_out(fields: &Fields) -> Result<(Option<u64>, Option<Decimal>)> {
    let is_record = Source::of(fields)?.is_some_and(Source::is_casino);
    match (read_target(fields, HIGHEST), fields.get(Key::Target)) {
        (Err(_), Some(stop)) if is_record => {
            Ok((Some(stop.cut_to_hundredths(ONE..=HIGHEST)?), Some(stop.decimal()?)))
        }
        (target, _) => Ok((target?, None)),
    }
}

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
        let (target, stopped_at) = read_cash_out(fields)?;
        Ok(Arc::new(Crash {
            rtp: edge.map_or(self.rtp * PERCENT, |edge| 100 * PERCENT - edge),
            target,
            stopped_at,
            claim: fields.optional(Key::Claimed, read_claim)?,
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
        Some(match self.claim? {
            CrashClaim::Exactly(claimed) => self.name(claimed),
            CrashClaim::AtLeast(least) => format!("{}+", hundredths_text(least)).into(),
            CrashClaim::Below(end) => format!("<{}", hundredths_text(end)).into(),
        })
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
