//! How each mechanic's bets are written: in fields, as a result, as a drawing, and to a scan.
//!
//! There is one file for each mechanic of the rules. Nothing here decides anything about a bet.

mod baccarat;
mod blackjack;
mod blitz;
mod cards;
mod chicken;
mod coinflip;
mod crash;
mod darts;
mod diamonds;
mod dice;
mod difficulty;
pub(crate) mod drawing;
mod drill;
mod floor_is_lava;
mod hilo;
mod keno;
mod limbo;
mod marks;
pub(crate) mod measure;
mod mines;
mod pay_table;
mod picks;
mod plinko;
mod prelude;
mod prime_dice;
mod roulette;
mod slips;
mod slots;
mod snakes;
mod stakes;
mod throws;
mod tower;
mod video_poker;
mod wheel;
mod zoo;

use prelude::*;
use rules::codes::Operation;
use rules::mechanics::Rules;
use rules::mechanics::baccarat::Winner;
use rules::mechanics::cards::DECK_SIZE;
use rules::mechanics::coinflip::Side;
use rules::mechanics::diamonds::Gem;
use rules::mechanics::throws::Throw;
use rules::wager::Discrepancy;

use crate::operators::{Game, Look};

/// How one mechanic's bets are read. It is implemented on the parameters that an operator gives it.
pub(crate) trait Notation: Send + Sync {
    /// The fields of its settings, claim and play.
    fn fields(&self) -> Vec<Field>;

    /// The fields of a scan's `where`.
    fn filters(&self) -> Vec<Field> {
        WHOLE_RANGE.to_vec()
    }

    /// Reads the settings, then the play, then the claim.
    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>>;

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

/// How a wager and its values are written in a report.
pub(crate) trait Shown: Wager {
    fn drawing(&self, values: &[u64]) -> Drawing;

    /// The claim, in the form of a result.
    fn claimed(&self) -> Option<Value>;

    /// The number that a scan takes from each bet. `fields` has the scan's filters.
    fn measure(&self, fields: &Fields) -> Result<Measure>;

    /// One value, as a result has it.
    fn name(&self, value: u64) -> Value {
        value.into()
    }

    fn names(&self, values: &[u64]) -> Value {
        Value::list(values.iter().map(|&value| self.name(value)))
    }

    fn result(&self, values: &[u64]) -> Value {
        self.names(values)
    }

    /// A value that a difference is about.
    fn name_in(&self, _difference: &Discrepancy, value: u64) -> Value {
        self.name(value)
    }

    /// A drawn value as the working names it.
    fn label(&self, values: &[u64], draw: usize) -> String {
        self.name(values[draw]).to_string()
    }

    /// The left side of one draw's formula, with its numbers filled in.
    fn formula(&self, step: DrawStep, word: u32) -> String {
        let rounding = if step.operation == Operation::Weighted { "ceil" } else { "floor" };
        format!("{rounding}({} × {})", float_of(word), step.n)
    }

    /// For a board with several levels, the level (from 1) and the tile that a value stands for.
    fn level_and_tile(&self, _value: u64) -> Option<[u64; 2]> {
        None
    }

    /// Anything odd about this result, or about how a claim `agrees` with it.
    fn remark(&self, _values: &[u64], _agrees: bool) -> Option<HintCode> {
        None
    }
}

pub(crate) fn notation(game: Game) -> &'static dyn Notation {
    match &game.spec().rules {
        Rules::Baccarat(rules) => rules,
        Rules::Blackjack(rules) => rules,
        Rules::Blitz(rules) => rules,
        Rules::Chicken(roads) => roads,
        Rules::Coinflip(rules) => rules,
        Rules::Crash(rules) => rules,
        Rules::Darts(boards) => boards,
        Rules::Diamonds(rules) => rules,
        Rules::Dice => &dice::DiceNotation,
        Rules::Drill(rules) => rules,
        Rules::FloorIsLava(rules) => rules,
        Rules::Hilo(deck) => deck,
        Rules::Keno(rules) => rules,
        Rules::Limbo(rules) => rules,
        Rules::Mines(rules) => rules,
        Rules::Picks(rules) => rules,
        Rules::Plinko(rules) => rules,
        Rules::PrimeDice => &prime_dice::PrimeDiceNotation,
        Rules::Reels(rules) => rules,
        Rules::Roulette(rules) => rules,
        Rules::Samurai(rules) => rules,
        Rules::Snakes(boards) => boards,
        Rules::Throws => &throws::ThrowsNotation,
        Rules::Tower(rules) => rules,
        Rules::TowerByKeys(towers) => towers,
        Rules::VideoPoker(rules) => rules,
        Rules::Wheel(rules) => rules,
        Rules::Zoo(rules) => rules,
    }
}

/// Games that share a mechanic may each have a picture of their own.
pub(crate) fn drawing(game: Game, wager: &dyn Shown, values: &[u64]) -> Drawing {
    match (wager.drawing(values), game.look()) {
        (Drawing::Crash(board), Some(Look::Slide)) => Drawing::Slide(board),
        (Drawing::Chicken(board), Some(Look::Pump)) => Drawing::Pump(board),
        (Drawing::Tower(board), Some(Look::Moles)) => Drawing::Moles(board),
        (Drawing::Cases(board), Some(Look::Bars)) => Drawing::Bars(board),
        (Drawing::Cases(board), Some(Look::Tarot)) => Drawing::Tarot(board),
        (Drawing::Cases(board), Some(Look::Packs)) => Drawing::Packs(board),
        (drawing, _) => drawing,
    }
}

/// The cards of a game that has any, in the order in which it numbers them.
pub(crate) fn deck(game: Game) -> Option<Vec<String>> {
    let deck = match &game.spec().rules {
        Rules::Baccarat(rules) => rules.deck,
        Rules::Blackjack(rules) => rules.deck,
        Rules::Blitz(rules) => rules.deck,
        Rules::Hilo(deck) => *deck,
        Rules::VideoPoker(rules) => rules.deck,
        _ => return None,
    };
    Some((0..DECK_SIZE).map(|number| cards::card_name(deck.card(number))).collect())
}

/// Whether a bet wins one multiplier or nothing, at odds that follow from that multiplier.
pub(crate) fn has_one_prize(game: Game) -> bool {
    matches!(game.spec().rules, Rules::Crash(_) | Rules::Dice | Rules::Limbo(_))
}

/// The field by which a bet replaces one of its game's rules.
pub(crate) fn overridden(game: Game, wager: &dyn Shown) -> Option<Key> {
    let Rules::Blackjack(own) = game.spec().rules else { return None };
    let given =
        (wager as &dyn std::any::Any).downcast_ref::<rules::mechanics::blackjack::Blackjack>()?;
    (given.rules.order != own.order).then_some(Key::DealOrder)
}

/// A word as a fraction of 2^32, which is how operators print their formulas.
pub(crate) fn float_of(word: u32) -> f64 {
    f64::from(word) / 2f64.powi(32)
}

/// Whether a word with no digit could be part of some game's result: a card, a side or a path.
pub(crate) fn is_result_word(word: &str) -> bool {
    let entry = Entry::new(Key::Claimed, Input::Text(word));
    let is_path = word.bytes().all(|letter| b"LRlr".contains(&letter));
    let names = [Side::NAMES, Winner::NAMES, plinko::BOUNCES, Gem::NAMES, Throw::NAMES];
    is_path
        || cards::read_card(entry).is_ok()
        || names.iter().any(|names| entry.position_in(names).is_ok())
}
