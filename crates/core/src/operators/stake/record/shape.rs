//! Tells a record, and its game, by their shape. A casino can give a bet any name.

use std::borrow::Cow;

use super::STAKE;
use crate::base::text::fold;
use crate::base::{Result, Value};
use crate::operators::Game;
use crate::operators::record_values::unexpected;

pub(in crate::operators) const MARKS: &[&str] =
    &["serverSeedId", "seedHashId", "payoutMultiplier", "crashpoint"];

/// A reply calls every game's state `state`. Only this game's has all the members of one list.
const TELLING_MEMBERS: [(Game, &[&[&str]]); 24] = [
    (Game::StakeDice, &[&["condition", "target"]]),
    (Game::StakeLimbo, &[&["multiplierTarget"]]),
    (Game::StakePlinko, &[&["path", "rows"]]),
    (Game::StakeKeno, &[&["selectedNumbers"]]),
    (Game::StakeMines, &[&["minesCount"]]),
    (Game::StakeRoulette, &[&["numbers"], &["colors"], &["ranges"], &["parities"]]),
    (Game::StakeWheel, &[&["segments"]]),
    (Game::StakeBlackjack, &[&["dealer"]]),
    (Game::StakeHilo, &[&["startCard"]]),
    (Game::StakeBaccarat, &[&["playerCards"]]),
    (Game::StakeFlip, &[&["flips"]]),
    (Game::StakeDragonTower, &[&["tilesSelected"]]),
    (Game::StakeChicken, &[&["deathPoint"], &["_deathPoint"]]),
    (Game::StakePump, &[&["popPoint"], &["_popPoint"]]),
    (Game::StakeMoles, &[&["molesCount"]]),
    (Game::StakeRockPaperScissors, &[&["playerRounds"]]),
    (Game::StakeBars, &[&["tiles", "board"]]),
    (Game::StakeTarot, &[&["middleMultiplier"]]),
    (Game::StakeDarts, &[&["rotation", "distance"]]),
    (Game::StakePrimeDice, &[&["target1"]]),
    (Game::StakeDrill, &[&["drillResults"]]),
    (Game::StakeDiamonds, &[&["hand"]]),
    (Game::StakeVideoPoker, &[&["playerHand"]]),
    (Game::StakeBlueSamurai, &[&["nextSpinType"]]),
];

/// The members that hold what happened in a game, each with what follows `state` in its name. That
/// is the game in the archive, as in `stateDice`, and nothing in a reply.
fn states(record: &Value) -> impl Iterator<Item = (&str, &Value)> {
    record.members().iter().filter_map(|(name, state)| {
        let game = name.strip_prefix("state").filter(|it| !it.starts_with(char::is_lowercase))?;
        matches!(state, Value::Object(_)).then_some((game, state))
    })
}

/// The games that we check which a state is of. An honest one is of one at most.
fn games_of<'a>((name, state): (&'a str, &'a Value)) -> impl Iterator<Item = (Game, &'a Value)> {
    let has_all = |names: &&[&str]| names.iter().all(|name| state.get(name).is_some());
    let by_members = TELLING_MEMBERS.into_iter().filter_map(move |(game, lists)| {
        (name.is_empty() && lists.iter().any(has_all)).then_some(game)
    });
    let by_name = STAKE.game_named(name).filter(|_| !state.members().is_empty());
    by_name.into_iter().chain(by_members).map(move |game| (game, state))
}

/// Until 2022 the archive had the name under `game`, as replies do.
fn given_name(record: &Value) -> Option<&Value> {
    let is_text = |name: &&Value| matches!(name, Value::Text(_));
    record.get("gameName").or_else(|| record.get("game").filter(is_text))
}

pub(super) fn name_of(record: &Value) -> Cow<'_, str> {
    let kind = record.get("type").map(Value::to_text).unwrap_or_default();
    // Other makers' games have the same names as Stake's own, so they go by their type.
    let is_own = matches!(&*fold(&kind), "casino" | "crash" | "slide" | "");
    given_name(record).filter(|_| is_own).map_or(kind, Value::to_text)
}

/// The game is `None` if we do not check it. The name counts only where no state tells the game.
pub(super) fn game_and_state(record: &Value) -> Result<(Option<Game>, Option<&Value>)> {
    let mut known = states(record).flat_map(games_of);
    match (known.next(), known.next()) {
        // A second game could be a loss, put there to cover a win.
        (_, Some(_)) => Err(unexpected("state")),
        (Some((game, state)), None) => Ok((Some(game), Some(state))),
        (None, None) => {
            // Crash and Slide have no state, and a type of their own.
            let kind = || STAKE.game_named(&record.get("type")?.to_text());
            let by_type = || kind().filter(|game| game.has_round_multiplier());
            let game = STAKE.game_named(&name_of(record)).or_else(by_type);
            Ok((game, states(record).next().map(|(_, state)| state)))
        }
    }
}

/// An entry of the site's list of Crash rounds. It is no bet, and is checked like one.
pub(super) fn is_listed_round(object: &Value) -> bool {
    object.get("crashpoint").is_some() && object.at_path("hash.hash").is_some()
}

pub(in crate::operators) fn is_record(object: &Value) -> bool {
    let has = |name| object.get(name).is_some();
    // A bot may call something of its own `state`, and keep the result beside it.
    let is_game_state = |(name, state)| match name {
        "" => {
            games_of((name, state)).next().is_some() && (has("amount") || has("payout"))
                || has("payoutMultiplier") && !has("result")
        }
        _ => given_name(object).is_some(),
    };
    has("amount") && (has("iid") && has("type") || has("seedNumber"))
        || states(object).any(is_game_state)
        || has("nonce")
            && ["payoutMultiplier", "amount", "state"].into_iter().any(has)
            && object.at_path("serverSeed.seedHash").is_some()
        || is_listed_round(object)
}
