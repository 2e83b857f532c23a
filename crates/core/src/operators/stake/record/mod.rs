//! A record of Stake's bet archive, turned into our fields.
//!
//! A record also holds the player's address and user id. Only the members named here are read.

mod blackjack;
mod roulette;

use std::borrow::Cow;

use rules::stake::DECK;

use super::STAKE;
use crate::base::numeral::hundredths_text;
use crate::base::text::fold;
use crate::base::{Key, Result, Role, Value};
use crate::operators::chain::default_chain;
use crate::operators::record_values::{card, cards, unexpected, whole, word};
use crate::operators::{Game, RecordFields};

pub(super) const MARKS: &[&str] = &["serverSeedId", "seedHashId"];
const MOST_FIELDS: usize = 13;

/// The members that hold what happened in a game, such as `stateDice`, each with that game's name.
fn states(record: &Value) -> impl Iterator<Item = (&str, &Value)> {
    record.members().iter().filter_map(|(name, state)| {
        let game =
            name.strip_prefix("state").filter(|game| game.starts_with(char::is_uppercase))?;
        matches!(state, Value::Object(_)).then_some((game, state))
    })
}

/// The game that the record's state is of, if we check it. A casino can give a bet any name.
fn game_by_state(record: &Value) -> Result<Option<(Game, &Value)>> {
    let filled = states(record).filter(|(_, state)| !state.members().is_empty());
    let mut known = filled.filter_map(|(name, state)| Some((STAKE.game_named(name)?, state)));
    match (known.next(), known.next()) {
        // A second state could be a loss, put there to cover a win.
        (_, Some(_)) => Err(unexpected("state")),
        (only, None) => Ok(only),
    }
}

fn name_of(record: &Value) -> Cow<'_, str> {
    let kind = record.get("type").map(Value::to_text).unwrap_or_default();
    // Other makers' games have the same names as Stake's own, so they go by their type.
    let is_own = matches!(&*fold(&kind), "casino" | "crash" | "slide" | "");
    record.get("gameName").filter(|_| is_own).map_or(kind, Value::to_text)
}

/// Crash and Slide have no state, and a type of their own.
fn game_by_name(record: &Value) -> Option<Game> {
    let by_type = || STAKE.game_named(&record.get("type")?.to_text()).filter(|it| it.is_chained());
    STAKE.game_named(&name_of(record)).or_else(by_type)
}

pub(super) fn is_record(object: &Value) -> bool {
    let has = |name| object.get(name).is_some();
    has("iid") && has("type") && has("amount") || has("gameName") && states(object).next().is_some()
}

fn member(object: &Value, name: &str) -> Value {
    object.get(name).cloned().unwrap_or(Value::Null)
}

fn list<'a>(object: &'a Value, name: &str) -> Result<&'a [Value]> {
    match object.get(name) {
        Some(Value::List(items)) => Ok(items),
        None => Ok(&[]),
        Some(_) => Err(unexpected(name)),
    }
}

/// One member of each item in a list.
fn column(object: &Value, list_name: &str, name: &str) -> Result<Vec<Value>> {
    Ok(list(object, list_name)?.iter().map(|item| member(item, name)).collect())
}

pub(super) fn read(record: &Value) -> Result<RecordFields> {
    let copy = |key, name| (key, member(record, name));
    let (game, state) = match game_by_state(record)? {
        Some((game, state)) => (Some(game), Some(state)),
        None => (game_by_name(record), states(record).next().map(|(_, state)| state)),
    };
    let id =
        game.map_or_else(|| STAKE.game_id(&name_of(record)).into_owned(), |game| game.id().into());
    let mut fields = Vec::with_capacity(MOST_FIELDS);
    fields.extend([
        (Key::Game, id.into()),
        copy(Key::ServerSeedHash, "serverSeedHash"),
        copy(Key::ClientSeed, "clientSeed"),
        copy(Key::Nonce, "nonce"),
        copy(Key::Amount, "amount"),
        (Key::Source, "casino".into()),
    ]);
    let Some(game) = game else { return Ok(fields) };
    if record.get("active") == Some(&true.into()) {
        // An unfinished bet has no result and no payout yet.
        let all = state.and_then(|state| game_fields(game, state).ok());
        fields.extend(all.into_iter().flatten().filter(|(key, _)| key.role() == Role::Setting));
        return Ok(fields);
    }
    fields.extend([copy(Key::Paid, "payout"), copy(Key::ClaimedMultiplier, "payoutMultiplier")]);
    fields.extend(match game.is_chained() {
        true => round_fields(game, record),
        false => game_fields(game, state.ok_or_else(|| unexpected("state"))?)?,
    });
    Ok(fields)
}

/// Such a record has neither the round's hash nor its result.
fn round_fields(game: Game, record: &Value) -> RecordFields {
    let usual = default_chain(game).map(|chain| Value::from(chain.block_hash));
    let block_hash = record.get("seed").filter(|&seed| Some(seed) != usual.as_ref());
    // A bet that was stopped by hand is paid a multiplier that no rule gives.
    let target = record.get("cashoutAt").filter(|_| word(&member(record, "result")) != "stopped");
    let mut fields = vec![(Key::Round, member(record, "seedNumber"))];
    fields.extend(block_hash.map(|hash| (Key::BlockHash, hash.clone())));
    fields.extend(target.map(|target| (Key::Target, in_hundredths(target.clone()))));
    fields
}

/// A figure without the noise of floating point, as in 8.349999999999998.
fn in_hundredths(figure: Value) -> Value {
    match figure {
        Value::Number(number @ 0.0..1e12)
            if ((number * 100.0).round() - number * 100.0).abs() < 1e-6 =>
        {
            hundredths_text((number * 100.0).round() as u64).into()
        }
        other => other,
    }
}

fn game_fields(game: Game, state: &Value) -> Result<RecordFields> {
    let copy = |key, name| (key, member(state, name));
    let figure = |key, name| (key, in_hundredths(member(state, name)));
    // The record counts Keno's tiles from 0, and the board from 1.
    let from_one = |key, name| {
        let tile =
            |tile| whole(tile).map(|tile| tile.saturating_add(1)).ok_or_else(|| unexpected(name));
        Ok((key, list(state, name)?.iter().map(tile).collect::<Result<Vec<_>>>()?.into()))
    };
    Ok(match game {
        Game::StakeDice => vec![
            figure(Key::Claimed, "result"),
            figure(Key::Target, "target"),
            copy(Key::Direction, "condition"),
        ],
        Game::StakeLimbo => {
            vec![copy(Key::Claimed, "result"), figure(Key::Target, "multiplierTarget")]
        }
        Game::StakePlinko => {
            vec![copy(Key::Claimed, "path"), copy(Key::Rows, "rows"), copy(Key::Risk, "risk")]
        }
        Game::StakeKeno => {
            let [drawn, picks]: [Result<_>; 2] =
                [from_one(Key::Claimed, "drawnNumbers"), from_one(Key::Picks, "selectedNumbers")];
            vec![drawn?, picks?, copy(Key::Risk, "risk")]
        }
        Game::StakeMines => vec![
            copy(Key::Claimed, "_mines"),
            copy(Key::Mines, "minesCount"),
            (Key::Picks, column(state, "rounds", "field")?.into()),
        ],
        Game::StakeWheel => {
            vec![
                copy(Key::Claimed, "result"),
                copy(Key::Segments, "segments"),
                copy(Key::Risk, "risk"),
            ]
        }
        Game::StakeRoulette => {
            vec![copy(Key::Claimed, "result"), (Key::Bets, roulette::bets(state)?)]
        }
        Game::StakeHilo => {
            let turns = column(state, "rounds", "card")?;
            vec![
                (Key::Cards, (turns.len() as u64 + 1).max(52).into()),
                (Key::Claimed, cards(DECK, &turns)?),
                (Key::StartCard, card(DECK, &member(state, "startCard"))?),
                (Key::Guesses, column(state, "rounds", "guess")?.into()),
            ]
        }
        Game::StakeBlackjack => blackjack::fields(state)?,
        Game::StakeDragonTower => vec![
            copy(Key::Claimed, "_rounds"),
            copy(Key::Difficulty, "difficulty"),
            copy(Key::Picks, "tilesSelected"),
        ],
        // No record of Baccarat, Flip or Chicken has been seen, so their results are left out.
        Game::StakeChicken => vec![copy(Key::Difficulty, "difficulty")],
        _ => Vec::new(),
    })
}
