//! The casinos. Each has one folder, with its games, tables, chains, record reader and words.

pub(crate) mod chain;
mod game;
mod pay_tables;
mod shuffle;
mod spec;

pub use game::Game;
pub(crate) use spec::{Assumed, Edge, Example, Spec};

use crate::base::error::{Error, Result};
use crate::base::key::Key;
use crate::base::value::Value;

/// The first is the default.
pub(crate) static OPERATORS: &[&Operator] = &[&shuffle::SHUFFLE];

/// A bet as an operator's record states it. The values are checked later, like any that are typed.
pub(crate) type RecordFields = Vec<(Key, Value)>;

/// All that belongs to one casino and not to one of its games.
pub(crate) struct Operator {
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
    /// How many characters the client seeds that it makes have.
    pub client_seed_length: usize,
}

impl Operator {
    /// The operator whose bet record this is.
    pub fn of_record(object: &Value) -> Option<&'static Operator> {
        OPERATORS.iter().copied().find(|operator| (operator.is_record)(object))
    }
}
