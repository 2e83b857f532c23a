//! Stake's games: each one's mechanic, its parameters, and which of its rules are assumed.
//!
//! To confirm a rule, take it out of the game's `assumed`.

use super::chains::CRASH_HASH;
use super::{STAKE, pay_tables};
use crate::base::basis::Assumption::*;
use crate::base::hint::HintCode;
use crate::base::key::Key;
use crate::mechanics::Rules;
use crate::mechanics::baccarat::Baccarat;
use crate::mechanics::blackjack::{Blackjack, DealOrder};
use crate::mechanics::cards::{CLUBS, DIAMONDS, Deck, HEARTS, SPADES};
use crate::mechanics::chicken::USUAL_ROADS;
use crate::mechanics::coinflip::{CoinflipRules, Mode, Toss};
use crate::mechanics::crash::CrashRules;
use crate::mechanics::dice::Dice;
use crate::mechanics::drawing::Drawing;
use crate::mechanics::hilo::HiloRules;
use crate::mechanics::keno::Keno;
use crate::mechanics::limbo::{Limbo, WordWidth};
use crate::mechanics::mines::MinesRules;
use crate::mechanics::pay_table::PayTables;
use crate::mechanics::plinko::PlinkoRules;
use crate::mechanics::roulette::Roulette;
use crate::mechanics::tower::USUAL_TOWERS;
use crate::mechanics::wheel::WheelRules;
use crate::operators::{Assumed, Edge, Example, Spec};

/// Made up, as is the hash of Slide: we know no real one.
const SEEDS: Option<[&str; 2]> = Some(["def", "abc"]);
const SLIDE_HASH: &str = "d054d5c0a263d033b838f393a856303c391ec23d21932f8a59ddc466efa45329";

pub(super) const DECK: Deck = Deck([DIAMONDS, HEARTS, SPADES, CLUBS]);

/// Stake publishes how its results are drawn. What they pay is known from its players' real bets.
const USUAL: Assumed = Assumed::NOTHING.payout_confirmed();

pub(in crate::operators) static DICE: Spec = Spec {
    operator: &STAKE,
    name: "Dice",
    other_names: "",
    rules: Rules::Dice(Dice),
    assumed: USUAL.winner(TieOnTarget),
    edge: Edge::Published(1),
    example: Example { seeds: SEEDS, fields: &[(Key::Nonce, "1"), (Key::Claimed, "43.05")] },
};

pub(in crate::operators) static LIMBO: Spec = Spec {
    operator: &STAKE,
    name: "Limbo",
    other_names: "",
    rules: Rules::Limbo(Limbo {
        rtp: 99,
        // Stake prints `0.99 / float`, and every real result fits this instead.
        width: WordWidth::Top24Bits,
        rival_width: Some((WordWidth::EightDecimals, HintCode::LimboOlderFormula)),
        stops_at_one: true,
        are_ties_confirmed: true,
        cap: None,
    }),
    assumed: USUAL.result_confirmed().winner(LimboFloat),
    edge: Edge::Published(1),
    example: Example { seeds: SEEDS, fields: &[(Key::Nonce, "1"), (Key::Claimed, "2.29")] },
};

pub(in crate::operators) static PLINKO: Spec = Spec {
    operator: &STAKE,
    name: "Plinko",
    other_names: "",
    rules: Rules::Plinko(PlinkoRules { rows: 8..=16, tables: PayTables(&pay_tables::PLINKO) }),
    assumed: USUAL.amount(PayTableEntry),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "0"), (Key::Rows, "8"), (Key::Claimed, "5")],
    },
};

pub(in crate::operators) static KENO: Spec = Spec {
    operator: &STAKE,
    name: "Keno",
    other_names: "",
    rules: Rules::Keno(Keno { tables: PayTables(&pay_tables::KENO), rounds_up: false }),
    assumed: USUAL.winner(PayTableEntry).amount(PayTableEntry),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Claimed, "7 9 11 16 18 24 27 28 31 35")],
    },
};

pub(in crate::operators) static MINES: Spec = Spec {
    operator: &STAKE,
    name: "Mines",
    other_names: "",
    rules: Rules::Mines(MinesRules { tiles: 25 }),
    assumed: USUAL,
    edge: Edge::Published(1),
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "0"), (Key::Mines, "3"), (Key::Claimed, "4 20 21")],
    },
};

pub(in crate::operators) static ROULETTE: Spec = Spec {
    operator: &STAKE,
    name: "Roulette",
    other_names: "",
    rules: Rules::Roulette(Roulette),
    assumed: USUAL,
    edge: Edge::BuiltIn,
    example: Example { seeds: SEEDS, fields: &[(Key::Nonce, "1"), (Key::Claimed, "15")] },
};

pub(in crate::operators) static WHEEL: Spec = Spec {
    operator: &STAKE,
    name: "Wheel",
    other_names: "",
    rules: Rules::Wheel(WheelRules {
        sizes: &[10, 20, 30, 40, 50],
        tables: PayTables(&pay_tables::WHEEL),
    }),
    assumed: USUAL.winner(PayTableEntry).amount(PayTableEntry),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Segments, "20"), (Key::Claimed, "8")],
    },
};

pub(in crate::operators) static BLACKJACK: Spec = Spec {
    operator: &STAKE,
    name: "Blackjack",
    other_names: "",
    rules: Rules::Blackjack(Blackjack {
        deck: DECK,
        deal_order: DealOrder::Pairs,
        has_real_bets: true,
    }),
    assumed: USUAL.winner(BlackjackDeal),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Claimed, "7S 10S/4H 9H KD"), (Key::Actions, "stand")],
    },
};

pub(in crate::operators) static HILO: Spec = Spec {
    operator: &STAKE,
    name: "Hilo",
    other_names: "",
    rules: Rules::Hilo(HiloRules { deck: DECK, are_guesses_confirmed: true }),
    assumed: USUAL.winner(HiloGuesses),
    edge: Edge::Published(1),
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Cards, "10"), (Key::Claimed, "7S 10S 4H 9H KD")],
    },
};

pub(in crate::operators) static BACCARAT: Spec = Spec {
    operator: &STAKE,
    name: "Baccarat",
    other_names: "",
    rules: Rules::Baccarat(Baccarat { deck: DECK, order: DealOrder::Pairs, are_suits_sure: true }),
    assumed: USUAL.winner(BaccaratDeal).amount(StandardOdds),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Claimed, "7S 10S/4H 9H KD")],
    },
};

pub(in crate::operators) static FLIP: Spec = Spec {
    operator: &STAKE,
    name: "Flip",
    other_names: "",
    rules: Rules::Coinflip(CoinflipRules {
        modes: &[Mode::Progressive],
        toss: Toss::TailsUpToHalf,
        usual_flips: 20,
        most_progressive_flips: 20,
        most_target_flips: 0,
    }),
    assumed: USUAL.amount(PayoutFormula),
    edge: Edge::Assumed(2),
    example: Example {
        seeds: SEEDS,
        fields: &[
            (Key::Nonce, "1"),
            (Key::Flips, "5"),
            (Key::Claimed, "tails heads tails heads heads"),
        ],
    },
};

pub(in crate::operators) static DRAGON_TOWER: Spec = Spec {
    operator: &STAKE,
    name: "Dragon Tower",
    other_names: "",
    rules: Rules::Tower(USUAL_TOWERS),
    assumed: USUAL,
    edge: Edge::Rounded(2),
    example: Example {
        seeds: SEEDS,
        fields: &[
            (Key::Nonce, "1"),
            (Key::Difficulty, "easy"),
            (Key::Claimed, "0 1 2/0 2 3/0 2 3"),
        ],
    },
};

pub(in crate::operators) static CHICKEN: Spec = Spec {
    operator: &STAKE,
    name: "Chicken",
    other_names: "",
    rules: Rules::Chicken(USUAL_ROADS),
    assumed: USUAL.result_confirmed().amount(PayoutFormula),
    edge: Edge::Rounded(2),
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Difficulty, "medium"), (Key::Claimed, "3")],
    },
};

pub(in crate::operators) static CRASH: Spec = Spec {
    operator: &STAKE,
    name: "Crash",
    other_names: "",
    rules: Rules::Crash(CrashRules { edge: 1, view: Drawing::Crash }),
    assumed: USUAL.winner(PaysTarget).chain(ChainNumbering),
    edge: Edge::Published(1),
    example: Example {
        seeds: None,
        fields: &[(Key::GameHash, CRASH_HASH), (Key::Round, "1126614"), (Key::Claimed, "2.35")],
    },
};

pub(in crate::operators) static SLIDE: Spec = Spec {
    operator: &STAKE,
    name: "Slide",
    other_names: "",
    rules: Rules::Crash(CrashRules { edge: 2, view: Drawing::Slide }),
    assumed: USUAL.result(BlockHash).winner(PaysTarget),
    edge: Edge::Published(2),
    example: Example {
        seeds: None,
        fields: &[(Key::GameHash, SLIDE_HASH), (Key::Claimed, "1.54")],
    },
};
