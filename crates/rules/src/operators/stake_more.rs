//! Stake's games that Shuffle does not have.

use super::stake::{DECK, IN_RARE_CASES, NOTHING};
use super::stake_tables as tables;
use crate::codes::Assumption::*;
use crate::codes::Basis::Confirmed;
use crate::mechanics::Difficulty::*;
use crate::mechanics::chicken::Road;
use crate::mechanics::diamonds::DiamondsRules;
use crate::mechanics::drill::DrillRules;
use crate::mechanics::picks::{PickRules, Prize};
use crate::mechanics::slots::reels::ReelRules;
use crate::mechanics::slots::samurai::SamuraiRules;
use crate::mechanics::tower::Storeys;
use crate::mechanics::video_poker::PokerRules;
use crate::mechanics::weights::Weights;
use crate::mechanics::zoo::ZooRules;
use crate::mechanics::{ByDifficulty, Rules};
use crate::spec::{Assumed, Edge, Spec};

/// Stake does not publish these results in full, and its own calculator confirms them.
const BY_CALCULATOR: Assumed = Assumed { sources: [Confirmed; 2], ..NOTHING };
/// No bet was seen. Third parties give the formula and the edge.
const BY_FORMULA: Assumed =
    Assumed { amount: Some(PayoutFormula), is_edge_assumed: true, ..NOTHING };

const fn balloon(pumps: u64) -> Road {
    Road { places: 25, lanes: pumps, has_auto_mode: true }
}

pub static PUMP: Spec = Spec {
    rules: Rules::Chicken(ByDifficulty(&[
        (Easy, balloon(24)),
        (Medium, balloon(22)),
        (Hard, balloon(20)),
        (Expert, balloon(15)),
    ])),
    edge: Edge::Percent(2),
    assumed: Assumed { sources: [Confirmed; 2], ..BY_FORMULA },
};

const fn holes(moles: u64) -> Storeys {
    Storeys { rows: if moles == 1 { 8 } else { 9 }, keys: moles, columns: 7, has_auto_mode: true }
}

pub static MOLES: Spec = Spec {
    rules: Rules::TowerByKeys(&[holes(1), holes(2), holes(3), holes(4), holes(5), holes(6)]),
    edge: Edge::Percent(2),
    assumed: Assumed { sources: [Confirmed; 2], ..BY_FORMULA },
};

pub static ROCK_PAPER_SCISSORS: Spec =
    Spec { rules: Rules::Throws, edge: Edge::Percent(2), assumed: BY_FORMULA };

pub static SNAKES: Spec = Spec {
    rules: Rules::Snakes(tables::SNAKES),
    edge: Edge::BuiltIn,
    assumed: Assumed { winner: Some(CopiedBoard), amount: Some(CopiedBoard), ..NOTHING },
};

const fn picks(
    tables: &'static ByDifficulty<&'static [Weights]>,
    count: usize,
    prize: Prize,
) -> PickRules {
    PickRules { tables, count, prize, misprint: None }
}

const BY_TABLE: Assumed =
    Assumed { winner: Some(BetweenRows), amount: Some(CalculatorTable), ..NOTHING };

pub static CASES: Spec = Spec {
    rules: Rules::Picks(picks(&tables::CASES, 1, Prize::Product)),
    edge: Edge::BuiltIn,
    assumed: BY_TABLE,
};

pub static BARS: Spec = Spec {
    rules: Rules::Picks(picks(&tables::BARS, 30, Prize::MeanOfChosen(5))),
    edge: Edge::BuiltIn,
    assumed: BY_TABLE,
};

pub static TAROT: Spec = Spec {
    rules: Rules::Picks(picks(&tables::TAROT, 3, Prize::Product)),
    edge: Edge::BuiltIn,
    assumed: Assumed { sources: [Confirmed; 2], ..BY_TABLE },
};

pub static PACKS: Spec = Spec {
    // The calculator has card 31 at 32, between cards at 12 and 15. At 12 the game returns just 98%.
    rules: Rules::Picks(PickRules {
        misprint: Some((31, 1_200)),
        ..picks(&tables::PACKS, 5, Prize::SumOfCards)
    }),
    edge: Edge::BuiltIn,
    assumed: BY_TABLE,
};

pub static DARTS: Spec = Spec {
    rules: Rules::Darts(tables::DARTS),
    edge: Edge::BuiltIn,
    assumed: Assumed { winner: Some(CopiedBoard), amount: Some(CopiedBoard), ..BY_CALCULATOR },
};

pub static PRIME_DICE: Spec = Spec {
    rules: Rules::PrimeDice,
    edge: Edge::Percent(1),
    assumed: Assumed { winner: Some(TieOnTarget), ..BY_FORMULA },
};

pub static DRILL: Spec = Spec {
    rules: Rules::Drill(DrillRules { rtp: 98, deepest: 200_000_000 }),
    edge: Edge::BuiltIn,
    assumed: Assumed { winner: Some(DrillFormula), amount: Some(PaysTarget), ..BY_CALCULATOR },
};

pub static DIAMONDS: Spec = Spec {
    rules: Rules::Diamonds(DiamondsRules { pays: [0, 10, 200, 300, 400, 500, 5_000] }),
    edge: Edge::BuiltIn,
    assumed: Assumed { amount: Some(PayTableEntry), ..IN_RARE_CASES },
};

pub static VIDEO_POKER: Spec = Spec {
    rules: Rules::VideoPoker(PokerRules { deck: DECK, pays: [0, 1, 2, 3, 4, 6, 9, 22, 60, 800] }),
    edge: Edge::BuiltIn,
    assumed: Assumed { winner: Some(LowAce), amount: Some(PayTableEntry), ..IN_RARE_CASES },
};

const fn reels(bonus_price: Option<u64>) -> Spec {
    Spec {
        rules: Rules::Reels(ReelRules {
            symbols: tables::REEL_SYMBOLS,
            strips: tables::STRIPS,
            lines: tables::REEL_LINES,
            pays: tables::REEL_PAYS,
            bonus_price,
        }),
        edge: Edge::BuiltIn,
        assumed: Assumed { winner: Some(FreeSpins), amount: Some(FreeSpins), ..IN_RARE_CASES },
    }
}

pub static SCARAB_SPIN: Spec = reels(None);
pub static TOME_OF_LIFE: Spec = reels(Some(37));

pub static BLUE_SAMURAI: Spec = Spec {
    rules: Rules::Samurai(SamuraiRules {
        symbols: tables::SAMURAI_SYMBOLS,
        outer: tables::SAMURAI_OUTER,
        inner: tables::SAMURAI_INNER,
        lines: tables::SAMURAI_LINES,
    }),
    edge: Edge::BuiltIn,
    // The only pay tables that we have do not give the return that Stake publishes.
    assumed: Assumed { winner: Some(FreeSpins), is_payout_unknown: true, ..NOTHING },
};

pub static ZOO: Spec = Spec {
    rules: Rules::Zoo(ZooRules { shares: [1, 1, 2, 2, 4, 10] }),
    edge: Edge::BuiltIn,
    assumed: Assumed { is_payout_unknown: true, ..BY_CALCULATOR },
};
