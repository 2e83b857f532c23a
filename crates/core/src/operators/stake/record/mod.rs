//! A record of Stake's bet archive, turned into our fields.
//!
//! A record also holds the player's address and user id. Only the members named here are read.

mod blackjack;
mod roulette;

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

/// The member that holds what happened in the game, such as `stateDice`.
fn state_of(record: &Value) -> Option<&Value> {
    let is_state = |name: &str| {
        name.strip_prefix("state").is_some_and(|game| game.starts_with(char::is_uppercase))
    };
    let mut states = record.members().iter().filter(|(name, _)| is_state(name));
    states.find_map(|(_, state)| matches!(state, Value::Object(_)).then_some(state))
}

pub(super) fn is_record(object: &Value) -> bool {
    let has = |name| object.get(name).is_some();
    has("iid") && has("type") && has("amount") || has("gameName") && state_of(object).is_some()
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
    let kind = record.get("type").map(Value::to_text).unwrap_or_default();
    // Other makers' games have the same names as Stake's own, so they go by their type.
    let is_own = kind == "casino" || matches!(&*fold(&kind), "casino" | "crash" | "slide" | "");
    let name = record.get("gameName").filter(|_| is_own).map_or(kind, Value::to_text);
    let game = STAKE.game_named(&name);
    let id = game.map_or_else(|| STAKE.game_id(&name), |game| game.id().into());
    let mut fields = Vec::with_capacity(MOST_FIELDS);
    fields.extend([
        (Key::Game, id.into_owned().into()),
        copy(Key::ServerSeedHash, "serverSeedHash"),
        copy(Key::ClientSeed, "clientSeed"),
        copy(Key::Nonce, "nonce"),
        copy(Key::Amount, "amount"),
        (Key::Source, "casino".into()),
    ]);
    let Some(game) = game else { return Ok(fields) };
    if record.get("active") == Some(&true.into()) {
        // An unfinished bet has no result and no payout yet.
        let all = state_of(record).and_then(|state| game_fields(game, state, record).ok());
        fields.extend(all.into_iter().flatten().filter(|(key, _)| key.role() == Role::Setting));
        return Ok(fields);
    }
    fields.extend([copy(Key::Paid, "payout"), copy(Key::ClaimedMultiplier, "payoutMultiplier")]);
    fields.extend(match game.is_chained() {
        true => round_fields(game, record),
        false => game_fields(game, state_of(record).ok_or_else(|| unexpected("state"))?, record)?,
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

fn game_fields(game: Game, state: &Value, record: &Value) -> Result<RecordFields> {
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
            vec![copy(Key::Claimed, "result"), (Key::Bets, roulette::bets(state, record)?)]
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
