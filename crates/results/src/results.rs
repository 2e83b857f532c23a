//! Each mechanic's result, written as the core's reports write it.

use rules::codes::Choice;
use rules::mechanics::coinflip::{Coinflip, Mode, Side};
use rules::mechanics::picks::{Picks, Prize};
use rules::mechanics::slots::samurai::{HEIGHTS, Samurai, SpinKind, spins_of};
use rules::mechanics::slots::{REELS, reels::Reels};
use rules::mechanics::tower::{Storeys, Tower};
use rules::mechanics::*;
use rules::wager::Wager;
use serde_json::{Value, json};

use crate::request::{Members, Refusal};

/// Gives the first so many words of the bet's stream.
type Stream<'a> = &'a dyn Fn(usize) -> Vec<u32>;

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SUITS: [&str; 4] = ["D", "H", "S", "C"];

/// It is generic so that the module holds no code that compares or settles.
fn drawn(wager: &impl Wager, stream: Stream) -> Vec<u64> {
    wager.values(&wager.words_from(stream))
}

fn hundredths(count: u64) -> Value {
    format!("{}.{:02}", count / 100, count % 100).into()
}

fn card_names(all: &[u64]) -> Value {
    let name = |&card: &u64| [RANKS[cards::rank(card) as usize], SUITS[cards::suit(card) as usize]];
    all.iter().map(|card| name(card).concat()).collect()
}

fn names(values: &[u64], names: &[&str]) -> Value {
    values.iter().map(|&value| names[value as usize]).collect()
}

fn level<Board: Copy>(
    levels: &ByDifficulty<Board>,
    params: &mut Members,
) -> Result<Board, Refusal> {
    let names = levels.0.iter().map(|(difficulty, _)| difficulty.name().into()).collect();
    Ok(levels.0[params.choice("difficulty", names)?].1)
}

fn tower_rows(size: Storeys, stream: Stream) -> Value {
    let values = drawn(&Tower { size, picks: vec![], claim: None }, stream);
    let rising = |keys: &[u64]| Value::from_iter((0..size.columns).filter(|it| keys.contains(it)));
    size.keys_by_row(&values).map(rising).collect()
}

fn flips(
    rules: &coinflip::CoinflipRules,
    params: &mut Members,
    stream: Stream,
) -> Result<Value, Refusal> {
    let modes = rules.modes.iter().map(|mode| mode.name().into()).collect();
    let mode = rules.modes[if params.has("mode") { params.choice("mode", modes)? } else { 0 }];
    let most = match mode {
        Mode::Classic => 1,
        Mode::Progressive => rules.most_progressive_flips,
        Mode::Target => rules.most_target_flips,
    };
    let (toss, flips) = (rules.toss, params.whole_or("flips", rules.usual_flips, most)?);
    let wager = Coinflip { toss, mode, flips, guesses: vec![], target: None, claim: None };
    Ok(names(&drawn(&wager, stream), Side::NAMES))
}

fn picked(rules: picks::PickRules, params: &mut Members, stream: Stream) -> Result<Value, Refusal> {
    let tables = if let [(_, only)] = rules.tables.0 { only } else { level(rules.tables, params)? };
    let wager = Picks { rules, tables, chosen: vec![], is_corrected: false, claim: None };
    let tickets = drawn(&wager, stream);
    let multiplier = |at: usize| hundredths(wager.multiplier(at, tickets[at]));
    let mut cards = Vec::from_iter(tickets.iter().map(|&ticket| wager.card(ticket)));
    cards.sort_unstable();
    Ok(match tickets.len() {
        _ if rules.prize == Prize::SumOfCards => cards.into(),
        1 => multiplier(0),
        count => (0..count).map(multiplier).collect(),
    })
}

fn samurai_spins(wager: &Samurai, stream: Stream) -> Value {
    let spin = |(kind, mut symbols): (SpinKind, &[u64])| {
        let heights = if kind == SpinKind::Special { &HEIGHTS[1..REELS - 1] } else { &HEIGHTS[..] };
        let mut next_reel = |height: usize| symbols.split_off(..height).unwrap_or_default();
        Value::from_iter(heights.iter().map(|&it| names(next_reel(it), wager.rules.symbols)))
    };
    spins_of(&drawn(wager, stream)).0.into_iter().map(spin).collect()
}

pub fn of(rules: &Rules, params: &mut Members, stream: Stream) -> Result<Value, Refusal> {
    Ok(match *rules {
        Rules::Baccarat(rules) => {
            let wager = baccarat::Baccarat { rules, bets: vec![], claim: None };
            let cards = drawn(&wager, stream);
            let [player, banker] = wager.hands(&cards).map(|hand| card_names(&hand));
            json!({ "player": player, "banker": banker, "winner": wager.coup(&cards).winner().name() })
        }
        Rules::Blackjack(rules) => {
            let (actions, bets) = (vec![], vec![]);
            let wager =
                blackjack::Blackjack { rules, actions, bets, claims_payout: false, claim: None };
            card_names(&drawn(&wager, stream))
        }
        Rules::Blitz(ref rules) => {
            let cards = params.whole("cards", rules.cards.clone())? as usize;
            card_names(&drawn(&blitz::Blitz { deck: rules.deck, cards, claim: None }, stream))
        }
        Rules::Chicken(ref roads) => {
            let wager = chicken::Chicken { road: level(roads, params)?, entered: 0, claim: None };
            chicken::danger(&drawn(&wager, stream)).into()
        }
        Rules::Coinflip(ref rules) => flips(rules, params, stream)?,
        Rules::Crash(ref rules) => {
            let rtp = rules.rtp * crash::PERCENT;
            hundredths(
                drawn(&crash::Crash { rtp, target: None, stopped_at: None, claim: None }, stream)
                    [0],
            )
        }
        Rules::Darts(ref boards) => {
            let board = level(boards, params)?;
            hundredths(board.multiplier(&drawn(&darts::Darts { board, claim: None }, stream)))
        }
        Rules::Diamonds(rules) => {
            names(&drawn(&diamonds::Diamonds { rules, claim: None }, stream), diamonds::Gem::NAMES)
        }
        Rules::Dice | Rules::PrimeDice => {
            hundredths(drawn(&dice::Dice { play: None, claim: None }, stream)[0])
        }
        Rules::Drill(rules) => {
            let words =
                drawn(&drill::Drill { rules, pick: None, target: None, claim: None }, stream);
            words.into_iter().map(|word| hundredths(rules.depth(word))).collect()
        }
        Rules::FloorIsLava(ref floors) => {
            let floor = level(floors, params)?;
            let order = drawn(&floor_is_lava::Lava { floor, picks: vec![], claim: None }, stream);
            (0..floor.levels).map(|level| floor.tiles_of(&order, level)).collect()
        }
        Rules::Hilo(deck) => {
            let cards = params.whole_or("cards", hilo::USUAL_CARDS, hilo::MOST_CARDS)? as usize;
            let wager = hilo::Hilo { deck, cards, start_card: None, guesses: vec![], claim: None };
            card_names(&drawn(&wager, stream))
        }
        Rules::Keno(rules) => drawn(&keno::Keno { rules, play: None, claim: None }, stream).into(),
        Rules::Limbo(rules) => {
            hundredths(drawn(&limbo::Limbo { rules, target: None, claim: None }, stream)[0])
        }
        Rules::Mines(mines::MinesRules { tiles }) => {
            let mines = params.whole("mines", 1..=tiles - 1)?;
            drawn(&mines::Mines { tiles, mines, picks: vec![], claim: None }, stream).into()
        }
        Rules::Picks(rules) => picked(rules, params, stream)?,
        Rules::Plinko(ref rules) => {
            let (rows, tables) = (params.whole("rows", rules.rows.clone())?, rules.tables);
            drawn(&plinko::Plinko { rows, tables, risk: None, claim: None }, stream).into()
        }
        Rules::Reels(rules) => {
            let is_asked = rules.bonus_price.is_some() && params.has("bonusBuy");
            let is_bought =
                is_asked && params.choice("bonusBuy", vec![false.into(), true.into()])? == 1;
            let stops = drawn(&Reels { rules, is_bought, lines: None, claim: None }, stream);
            stops.chunks(REELS).collect()
        }
        Rules::Roulette(_) => {
            drawn(&roulette::Roulette { bets: vec![], second_reading: None, claim: None }, stream)
                [0]
            .into()
        }
        Rules::Samurai(rules) => samurai_spins(&Samurai { rules, claim: None }, stream),
        Rules::Snakes(ref boards) => {
            let wager = snakes::Snakes { boards: level(boards, params)?, rolls: 0, claim: None };
            snakes::totals(&drawn(&wager, stream)).into()
        }
        Rules::Throws => {
            let (usual, most) = (throws::USUAL_THROWS as u64, throws::MOST_THROWS as u64);
            let throws = params.whole_or("throws", usual, most)? as usize;
            let wager = throws::Throws { throws, guesses: vec![], claim: None };
            names(&drawn(&wager, stream), throws::Throw::NAMES)
        }
        Rules::Tower(ref towers) => tower_rows(level(towers, params)?, stream),
        Rules::TowerByKeys(towers) => {
            tower_rows(towers[params.whole("moles", 1..=towers.len() as u64)? as usize - 1], stream)
        }
        Rules::VideoPoker(rules) => {
            card_names(&drawn(&video_poker::VideoPoker { rules, hold: None, claim: None }, stream))
        }
        Rules::Wheel(ref rules) => {
            let sizes = rules.sizes.iter().map(|&size| size.into()).collect();
            let (segments, tables) = (rules.sizes[params.choice("segments", sizes)?], rules.tables);
            drawn(&wheel::Wheel { segments, tables, risk: None, claim: None }, stream)[0].into()
        }
        Rules::Zoo(rules) => {
            names(&drawn(&zoo::Zoo { rules, claim: None }, stream), zoo::Animal::NAMES)
        }
    })
}
