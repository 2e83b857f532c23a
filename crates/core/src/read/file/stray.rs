//! Rows that have nothing of a bet. They are still counted, but only the start of each value is kept.

use super::row::{Row, RowLabel};
use crate::base::secret::start_of;
use crate::base::{Error, ErrorCode, Form, Key};
use crate::fields::MAX_SEED_BYTES;
use crate::operators::{Game, Operator};

const MAX_SEED_TEXT_BYTES: usize = 1 << 20;

/// A seed or its hash is no sign of a bet, since a wallet's key looks the same.
pub(super) fn is_stray(row: &Row) -> bool {
    let has_number = |key| row.fields.get(key).is_some_and(|it| it.quantity().is_ok());
    let is_bet = row.fields.text(Key::Game).is_some_and(|name| Game::from_name(name).is_some())
        || row.labels.get(RowLabel::Operator).is_some_and(|name| Operator::named(name).is_ok())
        || [Key::Nonce, Key::Round, Key::Claimed].into_iter().any(has_number)
        || row.fields.has(Key::GameHash);
    !is_bet
}

/// Passes the row on with every value cut short. Its seed may be another row's, so that is added to
/// `seeds`.
pub(super) fn conceal(row: &Row, seeds: &mut String, pass_on: impl FnOnce(Row)) {
    let seed = row.fields.text(Key::ServerSeed).filter(|seed| seed.len() <= MAX_SEED_BYTES);
    if let Some(seed) = seed.filter(|_| seeds.len() < MAX_SEED_TEXT_BYTES) {
        seeds.extend([seed, "\n"]);
    }
    let mut starts = Form::default();
    row.fields.entries().for_each(|entry| starts.set(entry.key, start_of(&entry.to_text())));
    let labels = RowLabel::ALL.map(|label| start_of(row.labels[label]));
    let mut shown = Row { fields: row.fields.changed(&starts), ..Row::new(row.line) };
    (shown.caveats, shown.error) = (row.caveats, row.error.clone().map(without_value));
    RowLabel::ALL.into_iter().zip(&labels).for_each(|(label, text)| shown.labels[label] = text);
    pass_on(shown);
}

fn without_value(error: Error) -> Error {
    // What bad JSON "got" is the parser's message, which quotes nothing.
    match error.got.as_deref().filter(|_| error.code != ErrorCode::BadJson).map(start_of) {
        Some(start) => error.with_got(&start),
        None => error,
    }
}
