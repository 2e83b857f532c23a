//! How each game's settings, play and claim are written, and the slips that people make in them.
//!
//! There is one file for each mechanic. It turns fields into that mechanic's own types.

mod baccarat;
mod blackjack;
mod blitz;
mod cards;
mod chicken;
mod coinflip;
mod crash;
mod dice;
mod difficulty;
mod floor_is_lava;
mod hilo;
mod keno;
mod limbo;
mod marks;
mod mines;
mod pay_table;
mod plinko;
mod prelude;
mod roulette;
mod slips;
mod stakes;
mod tower;
mod wheel;

use std::sync::Arc;

use super::field::Field;
use super::{Entry, Fields, Input};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::hint::Hint;
use crate::base::key::Key;
use crate::base::value::Value;
use crate::mechanics::baccarat::Winner;
use crate::mechanics::coinflip::Side;
use crate::mechanics::measure::Measure;
use crate::mechanics::plinko::Bounce;
use crate::mechanics::wager::{Wager, WagerOn};
use crate::mechanics::{Mechanic, Rules};
use crate::operators::Game;

/// How one mechanic is written. It is implemented on the parameters that an operator gives it.
trait Notation: Sync {
    type Mechanic: Mechanic;

    /// The fields of its settings, claim and play.
    fn fields(&self) -> Vec<Field>;

    /// The fields of a scan's `where`.
    fn filters(&self) -> Vec<Field> {
        prelude::WHOLE_RANGE.to_vec()
    }

    fn read_settings(&self, fields: &Fields) -> Result<Self::Mechanic>;

    fn read_play(mechanic: &Self::Mechanic, fields: &Fields) -> Result<PlayOf<Self>>;

    /// `None` if no result is claimed.
    fn read_claim(mechanic: &Self::Mechanic, fields: &Fields) -> Result<Option<ClaimOf<Self>>>;

    /// The number that a scan takes from each bet. `None` if the game cannot be scanned.
    fn read_measure(mechanic: Self::Mechanic, fields: &Fields) -> Result<Option<Measure>>;

    /// Corrections for the mistakes that people make in writing down a bet on this game.
    fn slips(&self, _fields: &Fields) -> Vec<Hint> {
        Vec::new()
    }

    /// What is valid as written, but so likely meant otherwise that a report always says so.
    fn remarks(&self, _fields: &Fields) -> Vec<Hint> {
        Vec::new()
    }

    /// What the claim may have been before a spreadsheet took it for a number.
    fn claims_before_sheet(&self, _fields: &Fields) -> Vec<String> {
        Vec::new()
    }
}

type PlayOf<N> = <<N as Notation>::Mechanic as Mechanic>::Play;
type ClaimOf<N> = <<N as Notation>::Mechanic as Mechanic>::Claim;

/// A [`Notation`] with its types hidden, so that one piece of code can read any game.
pub(crate) trait GameReader: Sync {
    fn fields(&self) -> Vec<Field>;
    fn filters(&self) -> Vec<Field>;
    fn wager(&self, fields: &Fields) -> Result<Arc<dyn Wager>>;
    fn measure(&self, fields: &Fields) -> Result<Option<Measure>>;
    fn slips(&self, fields: &Fields) -> Vec<Hint>;
    fn remarks(&self, fields: &Fields) -> Vec<Hint>;
    fn claims_before_sheet(&self, fields: &Fields) -> Vec<String>;
}

impl<N: Notation> GameReader for N {
    fn fields(&self) -> Vec<Field> {
        Notation::fields(self)
    }

    fn filters(&self) -> Vec<Field> {
        Notation::filters(self)
    }

    fn wager(&self, fields: &Fields) -> Result<Arc<dyn Wager>> {
        let mechanic = self.read_settings(fields)?;
        let play = N::read_play(&mechanic, fields)?;
        let claim = N::read_claim(&mechanic, fields)?;
        Ok(Arc::new(WagerOn { mechanic, play, claim }))
    }

    fn measure(&self, fields: &Fields) -> Result<Option<Measure>> {
        N::read_measure(self.read_settings(fields)?, fields)
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        Notation::slips(self, fields)
    }

    fn remarks(&self, fields: &Fields) -> Vec<Hint> {
        Notation::remarks(self, fields)
    }

    fn claims_before_sheet(&self, fields: &Fields) -> Vec<String> {
        Notation::claims_before_sheet(self, fields)
    }
}

pub(crate) fn reader(game: Game) -> &'static dyn GameReader {
    match &game.spec().rules {
        Rules::Baccarat(rules) => rules,
        Rules::Blackjack(rules) => rules,
        Rules::Blitz(rules) => rules,
        Rules::Chicken(rules) => rules,
        Rules::Coinflip(rules) => rules,
        Rules::Crash(rules) => rules,
        Rules::Dice(rules) => rules,
        Rules::FloorIsLava(rules) => rules,
        Rules::Hilo(rules) => rules,
        Rules::Keno(rules) => rules,
        Rules::Limbo(rules) => rules,
        Rules::Mines(rules) => rules,
        Rules::Plinko(rules) => rules,
        Rules::Roulette(rules) => rules,
        Rules::Tower(rules) => rules,
        Rules::Wheel(rules) => rules,
    }
}

/// Whether a word with no digit could be part of some game's result: a card, a side or a path.
pub(super) fn is_result_word(word: &str) -> bool {
    let entry = Entry::new(Key::Claimed, Input::Text(word));
    let is_path = word.bytes().all(|letter| b"LRlr".contains(&letter));
    let names = [Side::NAMES, Winner::NAMES, Bounce::NAMES];
    is_path
        || cards::read_card(entry).is_ok()
        || names.iter().any(|names| entry.position_in(names).is_ok())
}

/// A field's JSON value as text that reads back to the same bet.
pub(super) fn text_of_json(key: Key, value: &Value) -> String {
    let special = match key {
        Key::Claimed => {
            plinko::text_of_one_bounce(value).or_else(|| baccarat::text_of_table(value))
        }
        Key::Bets => Some(stakes::text_of_bets(value)),
        _ => None,
    };
    special.unwrap_or_else(|| value.to_string())
}
