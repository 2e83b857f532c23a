//! Shuffle's bet record, turned into our fields.
//!
//! Only Dice's fields have been seen in a real reply. So whatever has an unexpected shape is
//! refused, and moves that cannot be told for certain are left out.

mod blackjack;
mod moves;
mod roulette;
mod round;

use moves::Moves;
use rules::codes::Choice;
use rules::mechanics::chicken::USUAL_ROADS;
use rules::shuffle::{BLITZ_DECK, USUAL_DECK};

use crate::base::text::hash_bytes;
use crate::base::{Error, ErrorCode, Key, Result, Value};
use crate::operators::record_values::{card, cards, unexpected, whole, word};
use crate::operators::{Game, RecordFields};

pub(super) const MARKS: &[&str] = &["gameSeedNonce", "shuffleOriginalActions", "crashBet"];

pub(super) fn is_record(object: &Value) -> bool {
    MARKS.iter().any(|name| object.get(name).is_some())
}

/// The value at a path of members, or null.
fn at(record: &Value, path: &[&str]) -> Value {
    path.iter().try_fold(record, |value, name| value.get(name)).cloned().unwrap_or(Value::Null)
}

pub(super) fn read(record: &Value) -> Result<RecordFields> {
    let entries = match record.get("shuffleOriginalActions") {
        Some(Value::List(entries)) => Some(entries),
        _ => None,
    };
    let actions = entries.into_iter().flatten().filter_map(|entry| entry.get("action"));
    let is_step = |(_, step): &&(String, Value)| matches!(step, Value::Object(_));
    let played: Vec<_> = actions.flat_map(Value::members).filter(is_step).collect();
    // The steps say which game it is, whatever else the record calls it.
    if played.is_empty() && record.get("crashBet").is_some() {
        return round::fields(record, &Moves(Vec::new()));
    }
    entries.ok_or_else(|| unexpected("shuffleOriginalActions"))?;
    let name = played.first().map(|(name, _)| name).ok_or_else(|| unexpected("action"))?;
    let game = Game::from_name(name).filter(|_| played.iter().all(|(other, _)| other == name));
    let game = game.ok_or_else(|| unexpected("action").with_got(name))?;

    let steps = Moves(played.iter().map(|(_, step)| step).collect());
    if game.is_chained() {
        return round::fields(record, &steps);
    }
    if record.get("gameSeed").is_none() {
        return Err(Error::new(ErrorCode::RecordLacksSeeds, ""));
    }
    let raw = Some(steps.last("resultRaw")).filter(|raw| hash_bytes(&raw.to_string()).is_some());
    let common = [
        (Key::Game, game.id().into()),
        (Key::ServerSeed, at(record, &["gameSeed", "seed"])),
        (Key::ServerSeedHash, at(record, &["gameSeed", "hashedSeed"])),
        (Key::ClientSeed, at(record, &["gameSeed", "clientSeed"])),
        (Key::Nonce, at(record, &["gameSeedNonce"])),
        (Key::Edge, at(record, &["game", "edge"])),
        (Key::Amount, at(record, &["amount"])),
        (Key::Paid, at(record, &["payout"])),
        (Key::ClaimedMultiplier, at(record, &["multiplier"])),
        (Key::ResultRaw, raw.unwrap_or(Value::Null)),
        (Key::Source, "casino".into()),
    ];
    // A game's own fields come last, and so replace common ones.
    Ok(common.into_iter().chain(game_fields(game, &steps, record)?).collect())
}

fn game_fields(game: Game, steps: &Moves, record: &Value) -> Result<RecordFields> {
    let copy = |key, name| (key, steps.last(name));
    let list = |key, name| Ok::<_, Error>((key, Value::List(steps.last_list(name)?)));
    Ok(match game {
        Game::Dice => vec![
            copy(Key::Claimed, "resultValue"),
            copy(Key::Direction, "userDiceDirection"),
            copy(Key::Target, "userValue"),
        ],
        Game::Limbo => {
            let target = steps.all("userValue").chain(steps.all("userInput")).next();
            vec![
                copy(Key::Claimed, "resultValue"),
                (Key::Target, target.cloned().unwrap_or(Value::Null)),
            ]
        }
        Game::Roulette => vec![
            copy(Key::Claimed, "resultValue"),
            (Key::Bets, roulette::bets(&steps.last("userInput"), record).unwrap_or(Value::Null)),
        ],
        Game::Wheel => {
            let sizes = [("ten", 10), ("twenty", 20), ("thirty", 30), ("forty", 40), ("fifty", 50)];
            let (segments, segment) = (steps.last("segments"), steps.last("resultSegment"));
            let size = sizes.iter().find(|(name, _)| *name == word(&segments));
            vec![
                (Key::Claimed, whole(&segment).map_or(segment, Value::from)),
                copy(Key::Risk, "risk"),
                (Key::Segments, size.map_or(segments, |&(_, size)| size.into())),
            ]
        }
        Game::Plinko => {
            vec![list(Key::Claimed, "results")?, copy(Key::Rows, "rows"), copy(Key::Risk, "risk")]
        }
        Game::Keno => {
            vec![
                list(Key::Claimed, "results")?,
                list(Key::Picks, "selected")?,
                copy(Key::Risk, "risk"),
            ]
        }
        Game::Mines => vec![
            list(Key::Claimed, "minesResult")?,
            copy(Key::Mines, "minesCount"),
            (Key::Picks, steps.picks(false)),
        ],
        Game::Tower => vec![
            (Key::Claimed, tower_rows(steps.last_list("towerResult")?)?),
            copy(Key::Difficulty, "towerDifficulty"),
            (Key::Picks, steps.picks(true)),
        ],
        Game::Chicken => chicken_fields(steps)?,
        Game::Hilo => hilo_fields(steps)?,
        Game::Blackjack => blackjack::fields(steps, record)?,
        Game::Blitz => {
            let count = match steps.last("picks") {
                Value::List(_) => return Err(unexpected("picks")),
                count => count,
            };
            vec![
                (Key::Claimed, cards(BLITZ_DECK, &steps.last_list("cards")?)?),
                (Key::Cards, count),
            ]
        }
        other => return Err(unexpected("action").with_got(other.id())),
    })
}

fn tower_rows(rows: Vec<Value>) -> Result<Value> {
    if rows.iter().all(|row| matches!(row, Value::List(_))) {
        Ok(Value::List(rows))
    } else {
        Err(unexpected("towerResult"))
    }
}

fn chicken_fields(steps: &Moves) -> Result<RecordFields> {
    let difficulty = steps.last("chickenDifficulty");
    let road = USUAL_ROADS.0.iter().find(|(level, _)| level.name() == word(&difficulty));
    let (_, road) = road.ok_or_else(|| unexpected("chickenDifficulty"))?;
    let draws: Option<Vec<_>> = steps.last_list("chickenResult")?.iter().map(whole).collect();
    let danger = draws.ok_or_else(|| unexpected("chickenResult"))?.into_iter().min();
    // `selectedLane` is taken to count from 0, unless it is too high for that.
    let selected = whole(&steps.last("selectedLane"));
    let lanes = selected.map(|lane| if lane == road.lanes { lane } else { lane.saturating_add(1) });
    let number = |number: Option<u64>| number.map_or(Value::Null, Value::from);
    Ok(vec![
        (Key::Difficulty, difficulty),
        (Key::Claimed, number(danger)),
        (Key::Lanes, number(lanes)),
    ])
}

fn hilo_fields(steps: &Moves) -> Result<RecordFields> {
    // A cash-out step repeats the last card, and draws none.
    let is_cash_out =
        |step: &Value| step.get("actionType").is_some_and(|kind| word(kind).contains("cash"));
    let is_turn = |step: &&Value| step.get("card").is_some() && !is_cash_out(step);
    let mut turns: Vec<&Value> = steps.0.iter().copied().filter(is_turn).collect();
    let starts = turns.first().is_some_and(|first| first.get("guess").is_none());
    let start = starts.then(|| turns.remove(0)).and_then(|step| step.get("card"));
    let of = |name| turns.iter().filter_map(|turn| turn.get(name).cloned()).collect::<Vec<_>>();
    let mut fields = vec![
        (Key::Claimed, cards(USUAL_DECK, &of("card"))?),
        (Key::Cards, (turns.len() as u64 + 1).max(52).into()),
    ];
    if let Some(start) = start {
        fields.extend([
            (Key::StartCard, card(USUAL_DECK, start)?),
            (Key::Guesses, of("guess").into()),
        ]);
    }
    Ok(fields)
}
