//! The casinos. Each has one folder, with its chains, links, record reader and words.

pub(crate) mod chain;
mod game;

mod record_values;
mod shuffle;

mod stake;
pub(crate) mod walk_report;

use std::borrow::Cow;

pub use game::Game;
pub(crate) use game::Look;
pub(crate) use record_values::undivided;

use crate::base::text::{fold, is_among};
use crate::base::{Error, ErrorCode, Key, Result, Value, apply, data};

/// The first is the default.
pub(crate) static OPERATORS: &[&Operator] = &[&shuffle::SHUFFLE, &stake::STAKE];

/// A bet as an operator's record states it. The values are checked later, like any that are typed.
pub(crate) type RecordFields = Vec<(Key, Value)>;

/// All that belongs to one casino and not to one of its games.
pub(crate) struct Operator {
    /// It starts the ids of its games, unless it is the default.
    pub id: &'static str,
    pub name: &'static str,
    /// Its sites and other names: folded, with spaces between.
    pub other_names: &'static str,
    /// How links to its own verifier name their values.
    pub verify_links: Option<VerifyLinks>,
    /// The first chain of a game is its default.
    pub chains: &'static [chain::ChainInfo],
    /// Members that only its bet records have. Text with none of them holds no record.
    pub record_marks: &'static [&'static str],
    /// Whether this JSON object is one of its bet records.
    pub is_record: fn(&Value) -> bool,
    pub read_record: fn(&Value) -> Result<RecordFields>,
    /// For a link to its site that holds too little to check: an error that says what to fetch.
    pub explain_link: fn(&str) -> Option<Error>,
    /// Where its record says how far the seed pair has been played.
    pub current_nonce_path: Option<&'static str>,
    /// Its own labels for fields: folded, with spaces between.
    pub labels: &'static [(Key, &'static str)],
    /// Its own words for choices: folded, with spaces between.
    pub synonyms: &'static [(&'static str, &'static str)],
    /// Whether its calculator writes a tile as `(x,y)`, counting from 1 at the bottom left.
    pub has_tile_coordinates: bool,
    /// Whether its record of Chicken may number the car's lane from 0, though we read it from 1.
    pub may_count_car_from_zero: bool,
    /// How many characters the client seeds that it makes have.
    pub client_seed_length: usize,
}

/// Links to an operator's own verifier.
pub(crate) struct VerifyLinks {
    pub is_link: fn(&str) -> bool,
    /// Each parameter's field, and its game if it is of just one.
    pub parameters: &'static [(&'static str, Key, Option<Game>)],
}

/// A casino whose bets can be checked.
#[apply(data)]
pub struct OperatorInfo {
    /// Its id, such as `stake`.
    pub id: &'static str,
    /// Its name.
    pub name: &'static str,
}

/// The casinos, with the default first. More may be added.
pub fn operators() -> Vec<OperatorInfo> {
    OPERATORS.iter().map(|&&Operator { id, name, .. }| OperatorInfo { id, name }).collect()
}

impl Operator {
    /// The operator of this name or address, in any case or spacing.
    pub fn named(text: &str) -> Result<&'static Operator> {
        if let Some(operator) = OPERATORS.iter().find(|it| it.id.eq_ignore_ascii_case(text)) {
            return Ok(operator);
        }
        let address = text.split_once("://").map_or(text, |(_, rest)| rest);
        let name = fold(address.split('/').next().unwrap_or(address));
        let name = name.trim_start_matches("www").trim_end_matches("casino");
        let is_named = |it: &&Operator| it.id == name || is_among(name, it.other_names);
        OPERATORS.iter().copied().find(is_named).ok_or_else(|| {
            let ids: Vec<_> = OPERATORS.iter().map(|operator| operator.id).collect();
            Error::new(ErrorCode::UnknownOperator, "operator").with_got(text).with_choices(&ids)
        })
    }

    pub fn is_default(&self) -> bool {
        std::ptr::eq(self, OPERATORS[0])
    }

    pub fn games(&self) -> impl Iterator<Item = Game> {
        Game::ALL.iter().copied().filter(|game| std::ptr::eq(game.about().operator, self))
    }

    /// Its game of this name. The name of another operator's game means its own of that kind.
    pub fn game_named(&self, name: &str) -> Option<Game> {
        let is_own_id = |game: &Game| {
            let bare = game.id().strip_prefix(self.id).and_then(|rest| rest.strip_prefix('/'));
            game.id() == name || bare.is_some_and(|bare| bare.eq_ignore_ascii_case(name))
        };
        let own = || Game::from_name(&format!("{}/{name}", self.id));
        let alike = || {
            let other = Game::from_name(name).filter(|game| game.about().operator.is_default())?;
            self.games().find(|own| own.is_like(other))
        };
        self.games().find(is_own_id).or_else(own).or_else(alike)
    }

    /// The id that its game of this name has, or would have if we checked it.
    pub fn game_id<'a>(&self, name: &'a str) -> Cow<'a, str> {
        match self.game_named(name) {
            Some(game) => game.id().into(),
            None if self.is_default() || name.contains('/') => name.into(),
            None => format!("{}/{name}", self.id).into(),
        }
    }

    /// The operator whose bet record this is.
    pub fn of_record(object: &Value) -> Option<&'static Operator> {
        OPERATORS.iter().copied().find(|operator| (operator.is_record)(object))
    }
}
