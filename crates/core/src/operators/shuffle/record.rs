//! Shuffle's bet record, turned into our fields.
//!
//! Only Dice's fields have been seen in a real reply. So whatever has an unexpected shape is
//! refused, and moves that cannot be told for certain are left out.

use super::games::{BLITZ_DECK, ROADS, USUAL_DECK};
use crate::base::choice::Choice;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::exact::Ratio;
use crate::base::key::Key;
use crate::base::numeral;
use crate::base::text::{fold, is_among};
use crate::base::value::Value;
use crate::mechanics::cards::{DECK_SIZE, Deck, card_name};
use crate::operators::{Game, RecordFields};

pub(super) fn is_record(record: &Value) -> bool {
    record.get("gameSeed").is_some() || record.get("shuffleOriginalActions").is_some()
}

fn whole(value: &Value) -> Option<u64> {
    numeral::whole(&value.to_string()).ok()
}

fn unexpected(field: &str) -> Error {
    Error::new(ErrorCode::BadRecord, field)
}

/// The entries of `shuffleOriginalActions` for one game.
struct Moves<'a>(Vec<&'a Value>);

impl<'a> Moves<'a> {
    fn all(&self, name: &str) -> impl Iterator<Item = &'a Value> {
        self.0.iter().filter_map(move |step| step.get(name)).filter(|value| !value.is_blank())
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

fn card(deck: Deck, value: &Value) -> Result<Value> {
    match value {
        Value::Number(_) => {
            let number = whole(value)
                .filter(|&number| number < DECK_SIZE)
                .ok_or_else(|| unexpected("card"))?;
            Ok(card_name(deck.card(number)).into())
        }
        Value::Text(_) => {
            Ok(whole(value).map_or(Ok(value.clone()), |number| card(deck, &number.into()))?)
        }
        _ => Err(unexpected("card")),
    }
}

fn cards(deck: Deck, values: &[Value]) -> Result<Value> {
    values.iter().map(|value| card(deck, value)).collect::<Result<_>>().map(Value::List)
}

pub(super) fn read(record: &Value) -> Result<RecordFields> {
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
        (Key::Game, game.id().into()),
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
    let steps = Moves(played.iter().map(|(_, step)| step).collect());
    let own = game_fields(game, &steps, &at(&["multiplier"]))?;
    Ok(common.into_iter().chain(own).collect())
}

fn game_fields(game: Game, steps: &Moves, multiplier: &Value) -> Result<RecordFields> {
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
            let word = ["ten", "twenty", "thirty", "forty", "fifty"]
                .iter()
                .position(|&word| word == fold(&segments.to_string()));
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

fn chicken_fields(steps: &Moves, multiplier: &Value) -> Result<RecordFields> {
    let difficulty = steps.last("chickenDifficulty");
    let road = ROADS.0.iter().find(|(level, _)| level.name() == fold(&difficulty.to_string()));
    let (_, road) = road.ok_or_else(|| unexpected("chickenDifficulty"))?;
    let draws: Option<Vec<_>> = steps.last_list("chickenResult")?.iter().map(whole).collect();
    let danger = draws.ok_or_else(|| unexpected("chickenResult"))?.into_iter().min();
    let selected = whole(&steps.last("selectedLane")).filter(|&lane| lane <= 20);
    let multiplier = numeral::decimal(&multiplier.to_string()).ok();
    // Whether `selectedLane` counts from 0 or 1 is unknown: take the reading nearer the record's
    // own multiplier, so that the doubt never counts against the casino.
    let lanes =
        danger.zip(selected).zip(multiplier).and_then(|((danger, selected), multiplier)| {
            let miss = |lanes: u64| {
                let chance = Ratio::product(&road.chances()[..lanes as usize]).to_f64();
                let fair = if lanes > danger { 0.0 } else { 1.0 / chance };
                (fair - multiplier.ratio().to_f64()).abs()
            };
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

fn hilo_fields(steps: &Moves) -> Result<RecordFields> {
    let mut turns: Vec<&Value> =
        steps.0.iter().copied().filter(|step| step.get("card").is_some()).collect();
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

fn blackjack_fields(steps: &Moves) -> Result<RecordFields> {
    let mut hands = Vec::new();
    for name in ["mainPlayerHand", "splitPlayerHand", "dealerHand"] {
        let hand = steps.last_list(name)?;
        // A hand in play hides the dealer's second card, and would not be the stream's first cards.
        if hand.len() < 2 && name != "splitPlayerHand" {
            return Err(unexpected(name));
        }
        if !hand.is_empty() {
            hands.push(cards(USUAL_DECK, &hand)?);
        }
    }
    let mut actions =
        [steps.last_list("mainPlayerActions")?, steps.last_list("splitPlayerActions")?].concat();
    actions.retain(|action| !is_among(&fold(&action.to_string()), "deal bust blackjack"));
    actions.dedup_by(|next, last| next == last && fold(&next.to_string()) == "split");
    Ok(vec![(Key::Claimed, Value::List(hands)), (Key::Actions, Value::List(actions))])
}
