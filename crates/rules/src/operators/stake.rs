//! Stake's games that Shuffle has too.

use super::pay_tables;
pub use super::stake_more::*;
use crate::codes::Assumption::*;
use crate::codes::Basis::{Confirmed, Published};
use crate::mechanics::Rules;
use crate::mechanics::baccarat::BaccaratRules;
use crate::mechanics::blackjack::BlackjackRules;
use crate::mechanics::cards::{self, DealOrder, Deck};
use crate::mechanics::chicken::USUAL_ROADS;
use crate::mechanics::coinflip::{CoinflipRules, Mode, Toss};
use crate::mechanics::crash::CrashRules;
use crate::mechanics::keno::KenoRules;
use crate::mechanics::limbo::{LimboRules, WordWidth};
use crate::mechanics::mines::MinesRules;
use crate::mechanics::pay_table::PayTables;
use crate::mechanics::pay_table::Risk::*;
use crate::mechanics::plinko::PlinkoRules;
use crate::mechanics::roulette::{OutsideBet, RouletteRules};
use crate::mechanics::tower::USUAL_TOWERS;
use crate::mechanics::wheel::WheelRules;
use crate::spec::{Assumed, Edge, Spec};

/// Stake publishes how its results are drawn. What they pay is known from its players' real bets.
pub(super) const NOTHING: Assumed = Assumed { sources: [Published, Confirmed], ..Assumed::NOTHING };
pub(super) const IN_RARE_CASES: Assumed = Assumed { only_in_rare_cases: true, ..NOTHING };

pub const DECK: Deck = Deck([cards::DIAMONDS, cards::HEARTS, cards::SPADES, cards::CLUBS]);

pub static DICE: Spec = Spec {
    rules: Rules::Dice,
    edge: Edge::Percent(1),
    assumed: Assumed { winner: Some(TieOnTarget), ..NOTHING },
};

pub static LIMBO: Spec = Spec {
    // Stake prints `0.99 / float`, and every real result fits this instead.
    rules: Rules::Limbo(LimboRules {
        rtp: 99,
        width: WordWidth::Top24Bits,
        stops_at_one: true,
        cap: None,
    }),
    edge: Edge::Percent(1),
    assumed: Assumed { winner: Some(LimboFloat), sources: [Confirmed; 2], ..IN_RARE_CASES },
};

pub static PLINKO: Spec = Spec {
    rules: Rules::Plinko(PlinkoRules {
        rows: 8..=16,
        tables: PayTables { risks: &[Low, Medium, High, Expert], all: &pay_tables::PLINKO },
    }),
    edge: Edge::BuiltIn,
    assumed: NOTHING,
};

pub static KENO: Spec = Spec {
    rules: Rules::Keno(KenoRules {
        tiles: 40,
        drawn: 10,
        rounds_up: false,
        tables: PayTables { risks: &[Classic, Low, Medium, High], all: &pay_tables::KENO },
    }),
    edge: Edge::BuiltIn,
    assumed: NOTHING,
};

pub static MINES: Spec = Spec {
    rules: Rules::Mines(MinesRules { tiles: 25 }),
    edge: Edge::Percent(1),
    assumed: NOTHING,
};

/// Only third parties name these places. They disagree on which row holds 1, 4, 7 and so on.
pub const ROULETTE_RULES: RouletteRules = RouletteRules {
    unconfirmed_places: &[
        ("range0118", [OutsideBet::Low; 2]),
        ("range0112", [OutsideBet::Dozen1; 2]),
        ("range1324", [OutsideBet::Dozen2; 2]),
        ("range2536", [OutsideBet::Dozen3; 2]),
        ("parityeven", [OutsideBet::Even; 2]),
        ("parityodd", [OutsideBet::Odd; 2]),
        ("row1", [OutsideBet::Column1, OutsideBet::Column3]),
        ("row2", [OutsideBet::Column2; 2]),
        ("row3", [OutsideBet::Column3, OutsideBet::Column1]),
    ],
};

pub static ROULETTE: Spec = Spec {
    rules: Rules::Roulette(ROULETTE_RULES),
    edge: Edge::BuiltIn,
    assumed: Assumed { winner: Some(RoulettePlace), ..NOTHING },
};

pub static WHEEL: Spec = Spec {
    rules: Rules::Wheel(WheelRules {
        sizes: &[10, 20, 30, 40, 50],
        tables: PayTables { risks: &[Low, Medium, High], all: &pay_tables::WHEEL },
    }),
    edge: Edge::BuiltIn,
    // Stake prints these tables with its rules.
    assumed: Assumed::NOTHING,
};

pub static BLACKJACK: Spec = Spec {
    rules: Rules::Blackjack(BlackjackRules {
        deck: DECK,
        order: DealOrder::Pairs,
        is_amount_total: true,
    }),
    edge: Edge::BuiltIn,
    assumed: Assumed { winner: Some(BlackjackDeal), ..IN_RARE_CASES },
};

pub static HILO: Spec = Spec {
    rules: Rules::Hilo(DECK),
    edge: Edge::Percent(1),
    assumed: Assumed { winner: Some(HiloGuesses), ..IN_RARE_CASES },
};

pub static BACCARAT: Spec = Spec {
    rules: Rules::Baccarat(BaccaratRules {
        deck: DECK,
        order: DealOrder::Pairs,
        compares_suits: true,
    }),
    edge: Edge::BuiltIn,
    assumed: Assumed { winner: Some(BaccaratDeal), amount: Some(StandardOdds), ..NOTHING },
};

pub static FLIP: Spec = Spec {
    rules: Rules::Coinflip(CoinflipRules {
        modes: &[Mode::Progressive],
        toss: Toss::TailsUpToHalf,
        usual_flips: 20,
        most_progressive_flips: 20,
        most_target_flips: 0,
    }),
    edge: Edge::Percent(2),
    assumed: Assumed { amount: Some(PayoutFormula), is_edge_assumed: true, ..NOTHING },
};

pub static DRAGON_TOWER: Spec =
    Spec { rules: Rules::Tower(USUAL_TOWERS), edge: Edge::Rounded(2), assumed: NOTHING };

pub static CHICKEN: Spec = Spec {
    rules: Rules::Chicken(USUAL_ROADS),
    edge: Edge::RoundedOrNot(2),
    assumed: Assumed { amount: Some(PayoutFormula), sources: [Confirmed; 2], ..NOTHING },
};

pub static CRASH: Spec = Spec {
    rules: Rules::Crash(CrashRules { rtp: 99 }),
    edge: Edge::Percent(1),
    assumed: Assumed { winner: Some(PaysTarget), chain: Some(ChainNumbering), ..NOTHING },
};

pub static SLIDE: Spec = Spec {
    rules: Rules::Crash(CrashRules { rtp: 98 }),
    edge: Edge::Percent(2),
    assumed: Assumed { result: Some(BlockHash), winner: Some(PaysTarget), ..NOTHING },
};
