//! Shuffle's bet record, turned into one of our requests.
//!
//! Only Dice's fields have been seen in a real reply. So whatever has an unexpected shape is
//! refused, and moves that cannot be told for certain are left out.

use super::{Entry, Fields, Form, Input, Key, names};
use crate::error::{Error, ErrorCode, Result};
use crate::games::cards::{Deck, card_name};
use crate::games::{Game, blackjack, blitz, chicken, hilo};
use crate::request::Request;
use crate::value::Value;

/// The record inside the wrappers that an API reply puts around it.
pub(crate) fn unwrap(mut record: &Value) -> &Value {
    let wrapped = |outer: &'_ Value| outer.get("game").is_none();
    while let Some(inner @ Value::Object(_)) =
        ["data", "bet", "node"].iter().find_map(|name| record.get(name)).filter(|_| wrapped(record))
    {
        record = inner;
    }
    record
}

pub(crate) fn is_shuffles(record: &Value) -> bool {
    record.get("gameSeed").is_some() || record.get("shuffleOriginalActions").is_some()
}

/// The one bet in pasted JSON.
pub(super) fn read_one(json: &Value) -> Result<Form> {
    let record = match json {
        Value::List(records) if records.len() == 1 => unwrap(&records[0]),
        Value::List(_) => return Err(Error::new(ErrorCode::TooMany, "").with_max(1)),
        other => unwrap(other),
    };
    if is_shuffles(record) {
        return Form::from_request(&to_request(record)?);
    }
    Ok(Fields::of_request(record)?.to_form())
}

fn unexpected(field: &str) -> Error {
    Error::new(ErrorCode::BadRecord, field)
}

/// The entries of `shuffleOriginalActions` for one game.
struct Steps<'a>(Vec<&'a Value>);

impl<'a> Steps<'a> {
    fn all(&self, name: &str) -> impl Iterator<Item = &'a Value> {
        let is_filled = |value: &&Value| !Input::from(*value).is_blank(Key::Claimed);
        self.0.iter().filter_map(move |step| step.get(name)).filter(is_filled)
    }

    fn last(&self, name: &str) -> Value {
        self.all(name).last().cloned().unwrap_or(Value::Null)
    }

    fn last_list(&self, name: &str) -> Result<Vec<Value>> {
        match self.last(name) {
            Value::List(items) => Ok(items),
            Value::Null => Ok(Vec::new()),
            _ => Err(unexpected(name)),
        }
    }

    /// The picks, whether each step holds its own or all so far. Null if it could be either.
    fn picks(&self, can_repeat: bool) -> Value {
        let mut picks: Vec<Value> = Vec::new();
        for selected in self.all("selected") {
            match selected {
                Value::List(list) if can_repeat && list.len() == 1 && *list == picks => {
                    return Value::Null;
                }
                Value::List(list) if list.starts_with(&picks) => picks.clone_from(list),
                Value::List(list) => picks.extend_from_slice(list),
                pick => picks.push(pick.clone()),
            }
        }
        Value::List(picks)
    }
}

fn card(deck: &Deck, value: &Value) -> Result<Value> {
    match value {
        Value::Number(_) => {
            let number = Entry::new(Key::Claimed, value.into()).whole(0..=51)?;
            Ok(card_name(deck.card(number)).into())
        }
        Value::Text(_) => Ok(value.clone()),
        _ => Err(unexpected("card")),
    }
}

fn cards(deck: &Deck, values: &[Value]) -> Result<Value> {
    values.iter().map(|value| card(deck, value)).collect::<Result<_>>().map(Value::List)
}

pub(crate) fn to_request(record: &Value) -> Result<Request> {
    let Some(Value::List(entries)) = record.get("shuffleOriginalActions") else {
        return Err(unexpected("shuffleOriginalActions"));
    };
    let actions = entries.iter().filter_map(|entry| entry.get("action")).flat_map(Value::members);
    let played: Vec<_> = actions.filter(|(_, step)| matches!(step, Value::Object(_))).collect();
    let name = played.first().map(|(name, _)| name).ok_or_else(|| unexpected("action"))?;
    let game = Game::from_name(name).filter(|_| played.iter().all(|(other, _)| other == name));
    let game = game.ok_or_else(|| unexpected("action").with_got(name))?;

    let at = |path: &[&str]| {
        path.iter().try_fold(record, |value, name| value.get(name)).cloned().unwrap_or(Value::Null)
    };
    let hash = at(&["gameSeed", "hashedSeed"]);
    // Until the pair is rotated there is only the hash, which verifying names as such.
    let seed = Some(at(&["gameSeed", "seed"])).filter(|seed| *seed != Value::Null);
    let stake =
        Some(at(&["originalAmount"])).filter(|s| game == Game::Blackjack && *s != Value::Null);
    let common = [
        (Key::ServerSeed, seed.unwrap_or_else(|| hash.clone())),
        (Key::ServerSeedHash, hash),
        (Key::ClientSeed, at(&["gameSeed", "clientSeed"])),
        (Key::Nonce, at(&["gameSeedNonce"])),
        (Key::Edge, at(&["game", "edge"])),
        (Key::Amount, stake.unwrap_or_else(|| at(&["amount"]))),
        (Key::Paid, at(&["payout"])),
        (Key::ClaimedMultiplier, at(&["multiplier"])),
        (Key::Source, "casino".into()),
    ];
    let steps = Steps(played.iter().map(|(_, step)| step).collect());
    let own = game_fields(game, &steps, &at(&["multiplier"]))?;
    let with = |request: Request, (key, value)| request.with(key, value);
    Ok(common.into_iter().chain(own).fold(Request::new(game), with))
}

fn game_fields(game: Game, steps: &Steps, multiplier: &Value) -> Result<Vec<(Key, Value)>> {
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
        Game::Roulette => vec![copy(Key::Claimed, "resultValue")],
        Game::Wheel => {
            let segments = steps.last("segments");
            let word = names::find_choice(
                &segments.to_string(),
                &["ten", "twenty", "thirty", "forty", "fifty"],
            );
            let segments = word.map_or(segments, |index| Value::from(10 * (index as u64 + 1)));
            vec![
                copy(Key::Claimed, "resultSegment"),
                copy(Key::Risk, "risk"),
                (Key::Segments, segments),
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
        Game::Chicken => chicken_fields(steps, multiplier)?,
        Game::Hilo => hilo_fields(steps)?,
        Game::Blackjack => blackjack_fields(steps)?,
        Game::Blitz => {
            let count = match steps.last("picks") {
                Value::List(_) => return Err(unexpected("picks")),
                count => count,
            };
            vec![
                (Key::Claimed, cards(&blitz::DECK, &steps.last_list("cards")?)?),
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

fn chicken_fields(steps: &Steps, multiplier: &Value) -> Result<Vec<(Key, Value)>> {
    let difficulty = steps.last("chickenDifficulty");
    let road = chicken::Chicken::of(Entry::new(Key::Difficulty, (&difficulty).into()))?;
    let draws = Value::List(steps.last_list("chickenResult")?);
    let danger = Entry::new(Key::Claimed, (&draws).into()).numbers(20, 0..=19)?.into_iter().min();
    let selected = steps.last("selectedLane");
    let selected = Entry::new(Key::Lanes, (&selected).into()).whole(0..=20).ok();
    let multiplier = Entry::new(Key::ClaimedMultiplier, multiplier.into()).decimal().ok();
    // Whether `selectedLane` counts from 0 or 1 is unknown: take the reading nearer the record's
    // own multiplier, so that the doubt never counts against the casino.
    let lanes =
        danger.zip(selected).zip(multiplier).and_then(|((danger, selected), multiplier)| {
            let miss =
                |lanes: u64| (road.fair_return(lanes, danger) - multiplier.ratio().to_f64()).abs();
            let readings = [selected, selected + 1].into_iter();
            let possible =
                readings.filter(|lanes| (1..=road.lanes.min(danger + 1)).contains(lanes));
            possible.min_by(|&a, &b| miss(a).total_cmp(&miss(b)))
        });
    let number = |number: Option<u64>| number.map_or(Value::Null, Value::from);
    Ok(vec![
        (Key::Difficulty, difficulty),
        (Key::Claimed, number(danger)),
        (Key::Lanes, number(lanes)),
    ])
}

fn hilo_fields(steps: &Steps) -> Result<Vec<(Key, Value)>> {
    let mut turns: Vec<&Value> =
        steps.0.iter().copied().filter(|step| step.get("card").is_some()).collect();
    let starts = turns.first().is_some_and(|first| first.get("guess").is_none());
    let start = starts.then(|| turns.remove(0)).and_then(|step| step.get("card"));
    let of = |name| turns.iter().filter_map(|turn| turn.get(name).cloned()).collect::<Vec<_>>();
    let mut fields = vec![
        (Key::Claimed, cards(&hilo::DECK, &of("card"))?),
        (Key::Cards, (turns.len() as u64 + 1).max(52).into()),
    ];
    if let Some(start) = start {
        fields.extend([
            (Key::StartCard, card(&hilo::DECK, start)?),
            (Key::Guesses, of("guess").into()),
        ]);
    }
    Ok(fields)
}

fn blackjack_fields(steps: &Steps) -> Result<Vec<(Key, Value)>> {
    let mut hands = Vec::new();
    for name in ["mainPlayerHand", "splitPlayerHand", "dealerHand"] {
        let hand = steps.last_list(name)?;
        // A hand in play hides the dealer's second card, and would not be the stream's first cards.
        if hand.len() < 2 && name != "splitPlayerHand" {
            return Err(unexpected(name));
        }
        if !hand.is_empty() {
            hands.push(cards(&blackjack::DECK, &hand)?);
        }
    }
    let mut actions =
        [steps.last_list("mainPlayerActions")?, steps.last_list("splitPlayerActions")?].concat();
    actions.retain(|action| {
        !names::is_among(&names::fold(&action.to_string()), "deal bust blackjack")
    });
    actions.dedup_by(|next, last| next == last && names::fold(&next.to_string()) == "split");
    Ok(vec![(Key::Claimed, Value::List(hands)), (Key::Actions, Value::List(actions))])
}
