//! Shuffle's games.

use super::pay_tables;
use crate::codes::Assumption::*;
use crate::mechanics::Difficulty::*;
use crate::mechanics::baccarat::BaccaratRules;
use crate::mechanics::blackjack::BlackjackRules;
use crate::mechanics::blitz::BlitzRules;
use crate::mechanics::cards::{CLUBS, DIAMONDS, DealOrder, Deck, HEARTS, SPADES};
use crate::mechanics::chicken::USUAL_ROADS;
use crate::mechanics::coinflip::{CoinflipRules, Mode, Toss};
use crate::mechanics::crash::CrashRules;
use crate::mechanics::floor_is_lava::Floor;
use crate::mechanics::keno::KenoRules;
use crate::mechanics::limbo::{LimboRules, ONE, WordWidth};
use crate::mechanics::mines::MinesRules;
use crate::mechanics::pay_table::{PayTables, Risk};
use crate::mechanics::plinko::PlinkoRules;
use crate::mechanics::roulette::RouletteRules;
use crate::mechanics::tower::USUAL_TOWERS;
use crate::mechanics::wheel::WheelRules;
use crate::mechanics::{ByDifficulty, Rules};
use crate::spec::{Assumed, Edge, Spec};

const NOTHING: Assumed = Assumed::NOTHING;
const TIES: Assumed = Assumed { winner: Some(TieOnTarget), ..NOTHING };
const FORMULA_AND_EDGE: Assumed =
    Assumed { amount: Some(PayoutFormula), is_edge_assumed: true, ..NOTHING };
/// The table also decides which bets win.
const WHOLE_TABLE: Assumed = Assumed { winner: Some(PayTable), amount: Some(PayTable), ..NOTHING };

/// The deck of Blackjack and Hilo.
pub const USUAL_DECK: Deck = Deck([DIAMONDS, HEARTS, SPADES, CLUBS]);
pub const BLITZ_DECK: Deck = Deck([SPADES, HEARTS, CLUBS, DIAMONDS]);
const RISKS: &[Risk] = &[Risk::Low, Risk::Medium, Risk::High];

/// Shuffle's Dice.
pub static DICE: Spec = Spec { rules: Rules::Dice, edge: Edge::Percent(1), assumed: TIES };

pub static LIMBO: Spec = Spec {
    rules: Rules::Limbo(LimboRules {
        rtp: 99,
        width: WordWidth::Whole,
        stops_at_one: false,
        // Known only from a second-hand reading of Shuffle's own verifier.
        cap: Some(1_000_000 * ONE),
    }),
    edge: Edge::Percent(1),
    assumed: TIES,
};

pub static PLINKO: Spec = Spec {
    rules: Rules::Plinko(PlinkoRules {
        rows: 8..=16,
        tables: PayTables { risks: RISKS, all: &pay_tables::PLINKO },
    }),
    edge: Edge::BuiltIn,
    assumed: Assumed { amount: Some(PayTable), ..NOTHING },
};

pub static KENO: Spec = Spec {
    rules: Rules::Keno(KenoRules {
        tiles: 40,
        drawn: 10,
        rounds_up: true,
        tables: PayTables {
            risks: &[Risk::Classic, Risk::Low, Risk::Medium, Risk::High],
            all: &pay_tables::KENO,
        },
    }),
    edge: Edge::BuiltIn,
    assumed: WHOLE_TABLE,
};

pub static MINES: Spec = Spec {
    rules: Rules::Mines(MinesRules { tiles: 25 }),
    edge: Edge::Percent(1),
    assumed: FORMULA_AND_EDGE,
};

pub static ROULETTE: Spec = Spec {
    rules: Rules::Roulette(RouletteRules { unconfirmed_places: &[] }),
    edge: Edge::BuiltIn,
    assumed: Assumed { amount: Some(StandardOdds), ..NOTHING },
};

pub static WHEEL: Spec = Spec {
    rules: Rules::Wheel(WheelRules {
        sizes: &[10, 20, 30, 40, 50],
        tables: PayTables { risks: RISKS, all: &pay_tables::WHEEL },
    }),
    edge: Edge::BuiltIn,
    assumed: WHOLE_TABLE,
};

pub static BLACKJACK: Spec = Spec {
    rules: Rules::Blackjack(BlackjackRules {
        deck: USUAL_DECK,
        order: DealOrder::Alternate,
        is_amount_total: false,
    }),
    edge: Edge::BuiltIn,
    assumed: Assumed { winner: Some(BlackjackDeal), ..NOTHING },
};

pub static HILO: Spec = Spec {
    rules: Rules::Hilo(USUAL_DECK),
    edge: Edge::Unknown,
    assumed: Assumed { winner: Some(HiloGuesses), ..FORMULA_AND_EDGE },
};

pub static BACCARAT: Spec = Spec {
    rules: Rules::Baccarat(BaccaratRules {
        deck: Deck([SPADES, HEARTS, DIAMONDS, CLUBS]),
        order: DealOrder::Alternate,
        // Shuffle's own example fits no order of suits, and no bet depends on one.
        compares_suits: false,
    }),
    edge: Edge::BuiltIn,
    assumed: Assumed { amount: Some(StandardOdds), ..NOTHING },
};

pub static BLITZ: Spec = Spec {
    rules: Rules::Blitz(BlitzRules { deck: BLITZ_DECK, cards: 5..=36 }),
    edge: Edge::Percent(2),
    assumed: NOTHING,
};

pub static COINFLIP: Spec = Spec {
    rules: Rules::Coinflip(CoinflipRules {
        modes: &[Mode::Classic, Mode::Progressive, Mode::Target],
        toss: Toss::HeadsBelowHalf,
        usual_flips: 20,
        most_progressive_flips: 100,
        most_target_flips: 20,
    }),
    edge: Edge::Unknown,
    assumed: FORMULA_AND_EDGE,
};

pub static TOWER: Spec =
    Spec { rules: Rules::Tower(USUAL_TOWERS), edge: Edge::Percent(2), assumed: FORMULA_AND_EDGE };

pub static CHICKEN: Spec =
    Spec { rules: Rules::Chicken(USUAL_ROADS), edge: Edge::Percent(2), assumed: FORMULA_AND_EDGE };

const FLOOR: Floor = Floor { levels: 3, tiles: 49, drops: 0, rounds: 0 };

pub static FLOOR_IS_LAVA: Spec = Spec {
    rules: Rules::FloorIsLava(ByDifficulty(&[
        (Easy, Floor { drops: 7, rounds: 6, ..FLOOR }),
        (Medium, Floor { drops: 11, rounds: 4, ..FLOOR }),
        (Hard, Floor { drops: 23, rounds: 2, ..FLOOR }),
        (Toxic, Floor { drops: 48, rounds: 1, ..FLOOR }),
    ])),
    edge: Edge::Unknown,
    assumed: Assumed { result: Some(LavaPermutation), ..NOTHING },
};

const CHAIN: Assumed = Assumed { amount: Some(PaysTarget), is_edge_assumed: true, ..NOTHING };

pub static CRASH: Spec = Spec {
    rules: Rules::Crash(CrashRules { rtp: 99 }),
    edge: Edge::Percent(1),
    assumed: Assumed { result: Some(CrashFormula), ..CHAIN },
};

pub static SLIDE: Spec = Spec {
    rules: Rules::Crash(CrashRules { rtp: 98 }),
    edge: Edge::Percent(2),
    assumed: Assumed { result: Some(SlideFormula), ..CHAIN },
};
