//! Shuffle's games: each one's mechanic, its parameters, and which of its rules are assumed.
//!
//! To confirm a rule, take it out of the game's `assumed`.

use super::{SHUFFLE, pay_tables};
use crate::base::basis::Assumption::*;
use crate::base::hint::HintCode;
use crate::base::key::Key;
use crate::mechanics::Rules;
use crate::mechanics::baccarat::Baccarat;
use crate::mechanics::blackjack::{Blackjack, DealOrder};
use crate::mechanics::blitz::BlitzRules;
use crate::mechanics::cards::{CLUBS, DIAMONDS, Deck, HEARTS, SPADES};
use crate::mechanics::chicken::USUAL_ROADS;
use crate::mechanics::coinflip::{CoinflipRules, Mode, Toss};
use crate::mechanics::crash::CrashRules;
use crate::mechanics::dice::Dice;
use crate::mechanics::difficulty::ByDifficulty;
use crate::mechanics::difficulty::Difficulty::*;
use crate::mechanics::drawing::Drawing;
use crate::mechanics::floor_is_lava::Lava;
use crate::mechanics::hilo::HiloRules;
use crate::mechanics::keno::Keno;
use crate::mechanics::limbo::{Limbo, ONE, WordWidth};
use crate::mechanics::mines::MinesRules;
use crate::mechanics::pay_table::PayTables;
use crate::mechanics::plinko::PlinkoRules;
use crate::mechanics::roulette::Roulette;
use crate::mechanics::tower::USUAL_TOWERS;
use crate::mechanics::wheel::WheelRules;
use crate::operators::{Assumed, Edge, Example, Spec};

/// The seeds of Shuffle's own worked examples.
const SEEDS: Option<[&str; 2]> = Some(["def", "abc"]);

/// The deck of Blackjack and Hilo.
pub(super) const USUAL_DECK: Deck = Deck([DIAMONDS, HEARTS, SPADES, CLUBS]);
pub(super) const BLITZ_DECK: Deck = Deck([SPADES, HEARTS, CLUBS, DIAMONDS]);
const BACCARAT_DECK: Deck = Deck([SPADES, HEARTS, DIAMONDS, CLUBS]);

// These edges are part of the result's formula, and so of the mechanic too.
const LIMBO_EDGE: u64 = 1;
const CRASH_EDGE: u64 = 1;
const SLIDE_EDGE: u64 = 2;

/// Round 1323185 of shuffle.com's Crash.
const CRASH_HASH: &str = "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0";
/// We know no real hash of Slide, so this one is made up.
const SLIDE_HASH: &str = "d054d5c0a263d033b838f393a856303c391ec23d21932f8a59ddc466efa45329";

pub(in crate::operators) static DICE: Spec = Spec {
    operator: &SHUFFLE,
    name: "Dice",
    other_names: "骰子 掷骰子",
    rules: Rules::Dice(Dice),
    assumed: Assumed::NOTHING.winner(TieOnTarget),
    edge: Edge::Published(1),
    example: Example { seeds: SEEDS, fields: &[(Key::Nonce, "1"), (Key::Claimed, "43.05")] },
};

pub(in crate::operators) static LIMBO: Spec = Spec {
    operator: &SHUFFLE,
    name: "Limbo",
    other_names: "极限倍数",
    rules: Rules::Limbo(Limbo {
        rtp: 100 - LIMBO_EDGE,
        width: WordWidth::Whole,
        // Stake prints a formula like Shuffle's, and runs this one.
        rival_width: Some((WordWidth::Top24Bits, HintCode::LimboOtherWidth)),
        stops_at_one: false,
        are_ties_confirmed: false,
        // Known only from a second-hand reading of Shuffle's own verifier.
        cap: Some(1_000_000 * ONE),
    }),
    assumed: Assumed::NOTHING.winner(TieOnTarget),
    edge: Edge::Published(LIMBO_EDGE),
    example: Example { seeds: SEEDS, fields: &[(Key::Nonce, "1"), (Key::Claimed, "2.29")] },
};

pub(in crate::operators) static PLINKO: Spec = Spec {
    operator: &SHUFFLE,
    name: "Plinko",
    other_names: "弹珠 叮咚球 普林科",
    rules: Rules::Plinko(PlinkoRules { rows: 8..=16, tables: PayTables(&pay_tables::PLINKO) }),
    assumed: Assumed::NOTHING.amount(PayTable),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "0"), (Key::Rows, "8"), (Key::Claimed, "5")],
    },
};

pub(in crate::operators) static KENO: Spec = Spec {
    operator: &SHUFFLE,
    name: "Keno",
    other_names: "基诺",
    rules: Rules::Keno(Keno { tables: PayTables(&pay_tables::KENO), rounds_up: true }),
    assumed: Assumed::NOTHING.winner(PayTable).amount(PayTable),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Claimed, "7 9 11 16 18 24 27 28 31 35")],
    },
};

pub(in crate::operators) static MINES: Spec = Spec {
    operator: &SHUFFLE,
    name: "Mines",
    other_names: "地雷 扫雷",
    rules: Rules::Mines(MinesRules { tiles: 25 }),
    assumed: Assumed::NOTHING.amount(PayoutFormula),
    edge: Edge::Assumed(1),
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "0"), (Key::Mines, "3"), (Key::Claimed, "4 20 21")],
    },
};

pub(in crate::operators) static ROULETTE: Spec = Spec {
    operator: &SHUFFLE,
    name: "Roulette",
    other_names: "轮盘 轮盘赌",
    rules: Rules::Roulette(Roulette),
    assumed: Assumed::NOTHING.amount(StandardOdds),
    edge: Edge::BuiltIn,
    example: Example { seeds: SEEDS, fields: &[(Key::Nonce, "1"), (Key::Claimed, "15")] },
};

pub(in crate::operators) static WHEEL: Spec = Spec {
    operator: &SHUFFLE,
    name: "Wheel",
    other_names: "转盘 幸运转盘",
    rules: Rules::Wheel(WheelRules {
        sizes: &[10, 20, 30, 40, 50],
        tables: PayTables(&pay_tables::WHEEL),
    }),
    assumed: Assumed::NOTHING.winner(PayTable).amount(PayTable),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Segments, "20"), (Key::Claimed, "8")],
    },
};

pub(in crate::operators) static BLACKJACK: Spec = Spec {
    operator: &SHUFFLE,
    name: "Blackjack",
    other_names: "二十一点 21点 黑杰克",
    rules: Rules::Blackjack(Blackjack {
        deck: USUAL_DECK,
        deal_order: DealOrder::Alternate,
        has_real_bets: false,
    }),
    assumed: Assumed::NOTHING.winner(BlackjackDeal),
    edge: Edge::BuiltIn,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Claimed, "7S 4H KD/10S 9H"), (Key::Actions, "hit")],
    },
};

pub(in crate::operators) static HILO: Spec = Spec {
    operator: &SHUFFLE,
    name: "Hilo",
    other_names: "高低 猜高低",
    rules: Rules::Hilo(HiloRules { deck: USUAL_DECK, are_guesses_confirmed: false }),
    assumed: Assumed::NOTHING.winner(HiloGuesses).amount(PayoutFormula),
    edge: Edge::Unknown,
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Cards, "10"), (Key::Claimed, "7S 10S 4H 9H KD")],
    },
};

pub(in crate::operators) static BACCARAT: Spec = Spec {
    operator: &SHUFFLE,
    name: "Baccarat",
    other_names: "百家乐",
    rules: Rules::Baccarat(Baccarat {
        deck: BACCARAT_DECK,
        order: DealOrder::Alternate,
        are_suits_sure: false,
    }),
    assumed: Assumed::NOTHING.amount(StandardOdds),
    edge: Edge::BuiltIn,
    example: Example { seeds: SEEDS, fields: &[(Key::Nonce, "1"), (Key::Claimed, "7D 4H/10D 9H")] },
};

pub(in crate::operators) static BLITZ: Spec = Spec {
    operator: &SHUFFLE,
    name: "Blitz",
    other_names: "",
    rules: Rules::Blitz(BlitzRules { deck: BLITZ_DECK, cards: 5..=36 }),
    assumed: Assumed::NOTHING,
    edge: Edge::Published(2),
    example: Example {
        seeds: SEEDS,
        fields: &[
            (Key::Nonce, "1"),
            (Key::Cards, "10"),
            (Key::Claimed, "7C 10C 4H 9H KS 5H 10C 5S JC 7H"),
        ],
    },
};

pub(in crate::operators) static COINFLIP: Spec = Spec {
    operator: &SHUFFLE,
    name: "Coinflip",
    other_names: "抛硬币 掷硬币",
    rules: Rules::Coinflip(CoinflipRules {
        modes: &[Mode::Classic, Mode::Progressive, Mode::Target],
        toss: Toss::HeadsBelowHalf,
        usual_flips: 20,
        most_progressive_flips: 100,
        most_target_flips: 20,
    }),
    assumed: Assumed::NOTHING.amount(PayoutFormula),
    edge: Edge::Unknown,
    example: Example {
        seeds: SEEDS,
        fields: &[
            (Key::Nonce, "1"),
            (Key::Mode, "target"),
            (Key::Flips, "5"),
            (Key::Claimed, "heads tails heads tails tails"),
        ],
    },
};

pub(in crate::operators) static TOWER: Spec = Spec {
    operator: &SHUFFLE,
    name: "Tower",
    other_names: "waifutower 爬塔",
    rules: Rules::Tower(USUAL_TOWERS),
    assumed: Assumed::NOTHING.amount(PayoutFormula),
    edge: Edge::Assumed(2),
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
    operator: &SHUFFLE,
    name: "Chicken",
    other_names: "小鸡 小鸡过马路",
    rules: Rules::Chicken(USUAL_ROADS),
    assumed: Assumed::NOTHING.amount(PayoutFormula),
    edge: Edge::Assumed(2),
    example: Example {
        seeds: SEEDS,
        fields: &[(Key::Nonce, "1"), (Key::Difficulty, "medium"), (Key::Claimed, "3")],
    },
};

pub(in crate::operators) static FLOOR_IS_LAVA: Spec = Spec {
    operator: &SHUFFLE,
    name: "Floor is Lava",
    other_names: "thefloorislava lava 地板是岩浆",
    rules: Rules::FloorIsLava(ByDifficulty(&[
        (Easy, Lava { drops: 7, rounds: 6 }),
        (Medium, Lava { drops: 11, rounds: 4 }),
        (Hard, Lava { drops: 23, rounds: 2 }),
        (Toxic, Lava { drops: 48, rounds: 1 }),
    ])),
    assumed: Assumed::NOTHING.result(LavaPermutation),
    edge: Edge::Unknown,
    example: Example {
        seeds: SEEDS,
        fields: &[
            (Key::Nonce, "1"),
            (Key::Difficulty, "medium"),
            (Key::Claimed, "4 5 8 21 25 29 30 32 33 38 48"),
        ],
    },
};

pub(in crate::operators) static CRASH: Spec = Spec {
    operator: &SHUFFLE,
    name: "Crash",
    other_names: "崩盘",
    rules: Rules::Crash(CrashRules { edge: CRASH_EDGE, view: Drawing::Crash }),
    assumed: Assumed::NOTHING.result(CrashFormula).amount(PaysTarget),
    edge: Edge::Assumed(CRASH_EDGE),
    example: Example {
        seeds: None,
        fields: &[(Key::GameHash, CRASH_HASH), (Key::Round, "1323185"), (Key::Claimed, "8.65")],
    },
};

pub(in crate::operators) static SLIDE: Spec = Spec {
    operator: &SHUFFLE,
    name: "Slide",
    other_names: "",
    rules: Rules::Crash(CrashRules { edge: SLIDE_EDGE, view: Drawing::Slide }),
    assumed: Assumed::NOTHING.result(SlideFormula).amount(PaysTarget),
    edge: Edge::Assumed(SLIDE_EDGE),
    example: Example {
        seeds: None,
        fields: &[(Key::GameHash, SLIDE_HASH), (Key::Claimed, "4.08")],
    },
};
