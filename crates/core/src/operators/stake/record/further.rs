//! The states of the further games that only clients of the site describe. As in `unconfirmed`,
//! whatever is not just as they say is refused.

use rules::codes::Choice;
use rules::mechanics::Rules;
use rules::mechanics::drill::DRILLS;
use rules::mechanics::prime_dice::Condition;
use rules::mechanics::throws::Throw;

use super::states::{column, difficulty, in_hundredths};
use super::unconfirmed::choice;
use super::{list, member};
use crate::base::numeral::hundredths_text;
use crate::base::{Key, Result, Value};
use crate::operators::record_values::{undivided, unexpected, whole, word};
use crate::operators::{Game, RecordFields};

/// A multiplier that is a number of whole hundredths.
fn hundredths(value: &Value, name: &str) -> Result<u64> {
    match (value, in_hundredths(value.clone())) {
        (Value::Number(number), Value::Text(_)) => Ok((number * 100.0).round() as u64),
        _ => Err(unexpected(name)),
    }
}

fn multipliers(values: &[Value], count: usize, name: &str) -> Result<Vec<u64>> {
    let all = values.iter().map(|value| hundredths(value, name)).collect::<Result<Vec<_>>>()?;
    if all.len() == count { Ok(all) } else { Err(unexpected(name)) }
}

fn claim_of(hundredths: Vec<u64>) -> (Key, Value) {
    (Key::Claimed, Value::list(hundredths.into_iter().map(hundredths_text)))
}

fn wholes(values: &[Value], name: &str) -> Result<Vec<u64>> {
    let all = values.iter().map(whole).collect::<Option<Vec<_>>>();
    all.filter(|all| !all.is_empty()).ok_or_else(|| unexpected(name))
}

/// The multipliers of a game's first table, at the state's difficulty.
fn prizes(game: Game, state: &Value) -> Vec<u64> {
    let Rules::Picks(rules) = &game.spec().rules else { return Vec::new() };
    let level = word(&member(state, "difficulty"));
    let tables = rules.tables.0.iter().filter(|(difficulty, _)| difficulty.name() == level);
    tables.flat_map(|(_, tables)| tables[0].0).map(|row| row.0).collect()
}

fn moles(state: &Value) -> Result<RecordFields> {
    let rounds = list(state, "rounds")?.iter();
    let holes = rounds.map(|round| wholes(list(round, "molePositions")?, "molePositions"));
    let holes = holes.collect::<Result<Vec<_>>>()?;
    let picks = wholes(&column(state, "rounds", "pick")?, "pick")?;
    // Holes are taken to count from 0. A round whose `hit` says otherwise is counted in another way.
    let hits = picks.iter().zip(&holes).map(|(pick, holes)| Value::Bool(holes.contains(pick)));
    if !hits.eq(column(state, "rounds", "hit")?) {
        return Err(unexpected("hit"));
    }
    Ok(vec![
        (Key::Moles, member(state, "molesCount")),
        (Key::Claimed, holes.into()),
        (Key::Picks, picks.into()),
    ])
}

fn throws(state: &Value) -> Result<RecordFields> {
    let hands = |name| -> Result<Vec<_>> {
        list(state, name)?.iter().map(|it| choice::<Throw>(it, name)).collect()
    };
    let (own, house) = (hands("playerRounds")?, hands("rounds")?);
    if own.is_empty() || house.is_empty() {
        return Err(unexpected("playerRounds"));
    }
    Ok(vec![(Key::Claimed, house.into()), (Key::Guesses, own.into())])
}

fn snakes(state: &Value) -> Result<RecordFields> {
    let total = |round| match wholes(list(round, "roll")?, "roll")?[..] {
        [one @ 1..=6, other @ 1..=6] => Ok(one + other),
        _ => Err(unexpected("roll")),
    };
    let totals = list(state, "rounds")?.iter().map(total).collect::<Result<Vec<_>>>()?;
    Ok(vec![
        difficulty(state),
        (Key::Rolls, (totals.len() as u64).into()),
        (Key::Claimed, totals.into()),
    ])
}

/// `result` is taken for the multiplier. A whole one could be a row's number, unless it was paid.
fn cases(state: &Value, record: &Value) -> Result<RecordFields> {
    let result = hundredths(&member(state, "result"), "result")?;
    let paid = hundredths(&member(record, "payoutMultiplier"), "payoutMultiplier").ok();
    if result.is_multiple_of(100) && paid != Some(result) {
        return Err(unexpected("result"));
    }
    Ok(vec![difficulty(state), (Key::Claimed, hundredths_text(result).into())])
}

/// The board may have each multiplier whole, or divided by the number of picks.
fn bars(game: Game, state: &Value) -> Result<RecordFields> {
    let (picks, prizes) = (wholes(list(state, "tiles")?, "tiles")?, prizes(game, state));
    let cut = |value: &Value| match value {
        Value::Number(number) => Ok((number * 100.0 + 1e-6) as u64),
        _ => Err(unexpected("board")),
    };
    let shown = list(state, "board")?.iter().map(cut).collect::<Result<Vec<_>>>()?;
    let whole =
        [1, picks.len() as u64].into_iter().find_map(|count| undivided(&prizes, &shown, count));
    let whole = whole.filter(|all| all.len() > picks.len()).ok_or_else(|| unexpected("board"))?;
    Ok(vec![difficulty(state), claim_of(whole), (Key::Picks, picks.into())])
}

fn prime_dice(state: &Value) -> Result<RecordFields> {
    let name = word(&member(state, "condition"));
    let is_named = |it: &&Condition| name == format!("roll{}", it.name().replace('-', ""));
    let &condition = Condition::ALL.iter().find(is_named).ok_or_else(|| unexpected("condition"))?;
    let count = if condition == Condition::BetweenTwo { 4 } else { 2 };
    let targets = Vec::from_iter((1..=count).map(|at| member(state, &format!("target{at}"))));
    let targets = multipliers(&targets, count, "target1")?;
    Ok(vec![
        (Key::Claimed, hundredths_text(hundredths(&member(state, "result"), "result")?).into()),
        (Key::Condition, condition.name().into()),
        (Key::Targets, claim_of(targets).1),
    ])
}

/// The record counts the drills from 1.
fn drill(state: &Value) -> Result<RecordFields> {
    let numbers = wholes(&column(state, "drillResults", "drillNumber")?, "drillNumber")?;
    let pick = whole(&member(state, "pick")).filter(|pick| numbers.contains(pick));
    let pick = pick.filter(|_| numbers == [1, 2, 3]).ok_or_else(|| unexpected("pick"))?;
    let depths = column(state, "drillResults", "multiplier")?;
    if depths.len() != DRILLS || depths.iter().any(|depth| !matches!(depth, Value::Number(_))) {
        return Err(unexpected("drillResults"));
    }
    Ok(vec![
        (Key::Claimed, Value::list(depths.into_iter().map(in_hundredths))),
        (Key::Pick, (pick - 1).into()),
        (Key::Target, in_hundredths(member(state, "target"))),
    ])
}

pub(super) fn fields(game: Game, state: &Value, record: &Value) -> Result<RecordFields> {
    match game {
        Game::StakeMoles => moles(state),
        Game::StakeRockPaperScissors => throws(state),
        Game::StakeSnakes => snakes(state),
        Game::StakeCases => cases(state, record),
        Game::StakeBars => bars(game, state),
        Game::StakePrimeDice => prime_dice(state),
        Game::StakeDrill => drill(state),
        Game::StakeTarot => {
            let names = ["leftMultiplier", "middleMultiplier", "rightMultiplier"];
            let cards = names.map(|name| member(&member(state, name), "multiplier"));
            Ok(vec![difficulty(state), claim_of(multipliers(&cards, names.len(), names[1])?)])
        }
        Game::StakePacks => {
            Ok(vec![claim_of(multipliers(&column(state, "cards", "multiplier")?, 5, "cards")?)])
        }
        // The units of its angle and distance are unknown, so the multiplier says what was hit.
        Game::StakeDarts => {
            let hit = hundredths(&member(record, "payoutMultiplier"), "payoutMultiplier")?;
            Ok(vec![difficulty(state), (Key::Claimed, hundredths_text(hit).into())])
        }
        _ => Err(unexpected("state")),
    }
}
