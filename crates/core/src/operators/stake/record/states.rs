//! The settings, play and result in each game's state.

use rules::stake::DECK;

use super::{blackjack, further, hidden, list, member, roulette, slots, unconfirmed};
use crate::base::numeral::hundredths_text;
use crate::base::{Key, Result, Value};
use crate::operators::record_values::{card, cards, unexpected, whole};
use crate::operators::{Game, RecordFields};

/// One member of each item in a list.
pub(super) fn column(object: &Value, list_name: &str, name: &str) -> Result<Vec<Value>> {
    Ok(list(object, list_name)?.iter().map(|item| member(item, name)).collect())
}

pub(super) fn difficulty(state: &Value) -> (Key, Value) {
    (Key::Difficulty, member(state, "difficulty"))
}

/// A figure without the noise of floating point, as in 8.349999999999998.
pub(super) fn in_hundredths(figure: Value) -> Value {
    match figure {
        Value::Number(number @ 0.0..1e12)
            if ((number * 100.0).round() - number * 100.0).abs() < 1e-6 =>
        {
            hundredths_text((number * 100.0).round() as u64).into()
        }
        other => other,
    }
}

pub(super) fn fields(game: Game, state: &Value, record: &Value) -> Result<RecordFields> {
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
            (Key::Claimed, hidden(state, "_mines")),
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
            (Key::Claimed, hidden(state, "_rounds")),
            difficulty(state),
            copy(Key::Picks, "tilesSelected"),
        ],
        Game::StakeBaccarat => unconfirmed::baccarat(state)?,
        Game::StakeFlip => unconfirmed::flip(state)?,
        Game::StakeChicken => unconfirmed::road(state, record, ("_deathPoint", Key::Lanes))?,
        Game::StakePump => unconfirmed::road(state, record, ("_popPoint", Key::Pumps))?,
        Game::StakeDiamonds => vec![copy(Key::Claimed, "hand")],
        Game::StakeVideoPoker => {
            let hand = |name| cards(DECK, list(state, name)?);
            let dealt = [list(state, "initialHand")?, list(state, "_remaining")?].concat();
            vec![(Key::Claimed, Value::list([cards(DECK, &dealt)?, hand("playerHand")?]))]
        }
        Game::StakeScarabSpin | Game::StakeTomeOfLife => slots::reels(game, state)?,
        Game::StakeBlueSamurai => slots::samurai(state)?,
        _ => further::fields(game, state, record)?,
    })
}
