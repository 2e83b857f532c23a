//! What every game provides, and the parts that games share.

mod basis;
mod comparison;
mod measure;
mod settlement;

pub use basis::{Assumption, Basis};
pub(crate) use comparison::{Agreement, Comparison};
pub use measure::MeasureKind;
pub(crate) use measure::{DECIMAL_RANGE, Measure, WHOLE_RANGE};
pub use settlement::Outcome;
pub(crate) use settlement::{Odds, Settlement, Stakes};

use crate::catalogue::Field;
use crate::check::HintCode;
use crate::draws::Draws;
use crate::error::Result;
use crate::games::Drawing;
use crate::input::{Entry, Fields};
use crate::value::Value;

/// A game's house edge, as a percentage.
#[derive(Clone, Copy)]
pub(crate) enum Edge {
    Published(u64),
    Assumed(u64),
    Unknown,
    /// Part of a pay table, so that a given edge changes nothing.
    BuiltIn,
}

/// The facts about a game that do not depend on its settings. Each basis stands here and nowhere
/// else.
pub(crate) struct Spec {
    pub name: &'static str,
    /// What the result rests on, if Shuffle has not published it.
    pub assumption: Option<Assumption>,
    /// The same for the size of a win.
    pub payout_assumption: Option<Assumption>,
    pub edge: Edge,
    /// Its params, its claim and its play.
    pub fields: &'static [Field],
    pub filters: &'static [Field],
    /// A link's fragment, without the game and the example seeds.
    pub example: &'static str,
    pub read: fn(&Fields) -> Result<Box<dyn Rules>>,
}

/// A game with its settings chosen. `values` are what `draw` pushed, one for each word.
pub(crate) trait Rules {
    /// The most words that a bet uses.
    fn words(&self) -> usize;

    fn draw(&self, draws: &mut Draws);

    /// A drawn value as the working names it.
    fn label(&self, value: u64) -> String {
        value.to_string()
    }

    fn result(&self, values: &[u64]) -> Value;

    /// Anything odd about this result.
    fn remark(&self, _values: &[u64]) -> Option<HintCode> {
        None
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing>;

    fn compare(
        &self,
        values: &[u64],
        claim: Entry,
        play: Option<&Settlement>,
    ) -> Result<Comparison>;

    /// Replays what the player did; `None` if no play is given.
    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>>;

    /// The number that a scan takes from each bet; `None` for chain games.
    fn measure(&self, _fields: &Fields) -> Result<Option<Measure>> {
        Ok(None)
    }
}
