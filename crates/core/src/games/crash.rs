//! Crash and Slide: a multiplier from one word of a round's hash.

use super::Game;
use super::limbo::{FIELDS, MultiplierBoard, WORDS, read_target};
use super::prelude::*;

/// An edge may have four decimals, so returns are counted in ten-thousandths of a percent.
const EDGE_DECIMALS: u32 = 4;
const PERCENT: u64 = 10_000;
const HIGHEST: u64 = 100 * WORDS;

pub(super) static CRASH: Spec = Spec {
    name: "Crash",
    assumption: Some(Assumption::CrashFormula),
    payout_assumption: Some(Assumption::PaysTarget),
    edge: Edge::Assumed(1),
    fields: FIELDS,
    filters: &[],
    example: "gameHash=2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0\
              &round=1323185&claimed=8.65",
    read: |fields| Ok(Box::new(Curve::read(Game::Crash, fields)?)),
};

pub(super) static SLIDE: Spec = Spec {
    name: "Slide",
    assumption: Some(Assumption::SlideFormula),
    edge: Edge::Assumed(2),
    // No real Slide hash is known to us, so this one is made up.
    example: "gameHash=d054d5c0a263d033b838f393a856303c391ec23d21932f8a59ddc466efa45329&claimed=4.08",
    read: |fields| Ok(Box::new(Curve::read(Game::Slide, fields)?)),
    ..CRASH
};

/// The rule that turns a word into a multiplier.
#[derive(Clone, Copy)]
pub(crate) struct Curve {
    game: Game,
    /// The return to the player, in ten-thousandths of a percent.
    rtp: u64,
}

impl Curve {
    pub fn read(game: Game, fields: &Fields) -> Result<Self> {
        let edge = match (fields.get(Key::Edge), game.spec().edge) {
            (Some(entry), _) => crate::check::read_edge(entry)?
                .in_units(EDGE_DECIMALS)
                .ok_or_else(|| entry.error(ErrorCode::TooPrecise).with_max(EDGE_DECIMALS))?
                as u64,
            (None, Edge::Assumed(percent) | Edge::Published(percent)) => percent * PERCENT,
            (None, _) => 0,
        };
        Ok(Curve { game, rtp: 100 * PERCENT - edge })
    }

    pub fn hundredths(self, word: u32) -> u64 {
        (self.rtp * WORDS / (PERCENT * (u64::from(word) + 1))).max(100)
    }

    /// How many words give this multiplier or more.
    fn words_reaching(self, hundredths: u64) -> u64 {
        if hundredths <= 100 { WORDS } else { self.rtp * WORDS / (PERCENT * hundredths) }
    }
}

impl Rules for Curve {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        let number = self.hundredths(draws.next_word());
        draws.push(Step { operation: Operation::Crash, n: self.rtp, number }, number);
    }

    fn label(&self, value: u64) -> String {
        hundredths_text(value)
    }

    fn result(&self, values: &[u64]) -> Value {
        self.label(values[0]).into()
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        let board = MultiplierBoard::new(values[0], read_target(fields, HIGHEST)?);
        Ok(if self.game == Game::Slide { Drawing::Slide(board) } else { Drawing::Crash(board) })
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        let claimed = claim.hundredths(100..=HIGHEST)?;
        let words = self.words_reaching(claimed) - self.words_reaching(claimed + 1);
        let chance = words as f64 / WORDS as f64;
        Ok(Comparison::new(self.result(&[claimed]), claimed == values[0], (1, 1), chance))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        Ok(read_target(fields, HIGHEST)?.map(|target| {
            let chance = Ratio::new(self.words_reaching(target), WORDS);
            Settlement::fixed(values[0] >= target, Ratio::new(target, 100), chance)
        }))
    }
}
