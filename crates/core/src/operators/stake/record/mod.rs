//! Stake's bet record, turned into our fields. Its archive, its site's replies and the bots that
//! keep those differ only in where the seeds and the state stand.
//!
//! A record also holds the player's address and user id. Only the members named here are read.

mod blackjack;
mod further;
mod roulette;
mod rounds;
mod shape;
mod slots;
mod states;
mod unconfirmed;

pub(super) use shape::{MARKS, is_record};

use super::STAKE;
use crate::base::{Key, Result, Role, Value};
use crate::operators::RecordFields;
use crate::operators::record_values::unexpected;

const MOST_FIELDS: usize = 14;

fn member(object: &Value, name: &str) -> Value {
    object.get(name).cloned().unwrap_or(Value::Null)
}

/// A member that is hidden during play. The archive writes an underscore before its name.
fn hidden(state: &Value, name: &str) -> Value {
    state.get(name).cloned().unwrap_or_else(|| member(state, name.trim_start_matches('_')))
}

fn list<'a>(object: &'a Value, name: &str) -> Result<&'a [Value]> {
    match object.get(name) {
        Some(Value::List(items)) => Ok(items),
        None => Ok(&[]),
        Some(_) => Err(unexpected(name)),
    }
}

/// A reply wraps each seed in an object. The archive has it bare.
fn seed(record: &Value, name: &str) -> Value {
    match record.get(name) {
        Some(wrapped @ Value::Object(_)) => member(wrapped, "seed"),
        _ => member(record, name),
    }
}

fn seeds(record: &Value) -> [(Key, Value); 4] {
    let hash = record.get("serverSeedHash").or_else(|| record.at_path("serverSeed.seedHash"));
    [
        (Key::ServerSeed, seed(record, "serverSeed")),
        (Key::ServerSeedHash, hash.cloned().unwrap_or(Value::Null)),
        (Key::ClientSeed, seed(record, "clientSeed")),
        (Key::Nonce, member(record, "nonce")),
    ]
}

/// Stake writes its sums as numbers. Text is a bot's own, and may be rounded.
fn source(record: &Value) -> Value {
    let is_text = |name| matches!(record.get(name), Some(Value::Text(_)));
    if is_text("amount") || is_text("payout") { "casino-rounded" } else { "casino" }.into()
}

pub(super) fn read(record: &Value) -> Result<RecordFields> {
    if shape::is_listed_round(record) {
        return Ok(rounds::of_listed_round(record));
    }
    let copy = |key, name| (key, member(record, name));
    let (game, state) = shape::game_and_state(record)?;
    let id = game.map_or_else(
        || STAKE.game_id(&shape::name_of(record)).into_owned(),
        |game| game.id().into(),
    );
    let mut fields = Vec::with_capacity(MOST_FIELDS);
    fields.extend([
        (Key::Game, id.into()),
        copy(Key::Amount, "amount"),
        (Key::Source, source(record)),
    ]);
    if game.is_none_or(|game| !game.is_chained()) {
        fields.extend(seeds(record));
    }
    let Some(game) = game else { return Ok(fields) };
    let is_unfinished = record.get("active") == Some(&true.into());
    let own = match (game.is_chained(), state) {
        (true, _) if game.has_round_multiplier() => Ok(rounds::of_bet(game, record)),
        (false, Some(state)) => states::fields(game, state, record),
        _ => Err(unexpected("state")),
    };
    if is_unfinished {
        // It has no result and no payout yet.
        let own = own.unwrap_or_else(|_| Vec::from_iter(state.map(states::difficulty)));
        let is_known = |(key, _): &(Key, Value)| !matches!(key.role(), Role::Claim | Role::Play);
        fields.extend(own.into_iter().filter(is_known));
    } else {
        fields
            .extend([copy(Key::Paid, "payout"), copy(Key::ClaimedMultiplier, "payoutMultiplier")]);
        fields.extend(own?);
    }
    Ok(fields)
}
