//! Who wins, at which step, and whether the claimed multiplier and sum agree.

use serde_json::json;

use crate::reference;
use crate::support::*;

/// Pays 9/7.
fn two_safe_picks() -> serde_json::Value {
    bet!("mines", "nonce": 0, "params": { "mines": 3 }, "claimed": [20, 21, 4], "play": {
        "picks": [0, 1],
    })
}

#[test]
fn the_documented_bet_pays_nine_sevenths() {
    case!(two_safe_picks(), {
        "edge": "1", "claimedMultiplier": "1.29", "amount": "10", "paid": "12.85",
    } => {
        "verdict": "verified", "assumptions": ["payout_formula"],
        "payout": {
            "outcome": "won", "step": 2, "multiplier": "1.28571429", "exact": "9/7",
            "due": "12.85714286",
        },
    });
}

#[test]
fn a_figure_passes_within_one_unit_of_its_last_decimal() {
    // Dice's size is published, so a wrong one fails. This pays 9/7 too.
    let dice = bet!("dice", "claimed": "43.05", "play": { "direction": "below", "target": 77 });
    for (claimed, check) in [
        ("1.28", "pass"),
        ("1.29", "pass"),
        ("1.2857", "pass"),
        ("1.2858", "pass"),
        ("1.2857142857142858", "pass"),
        ("1.285714280000", "pass"),
        ("1.28571400", "inconclusive"),
        ("1.2859", "inconclusive"),
        ("1.280", "inconclusive"),
        ("1.275", "fail"),
        ("1.27", "fail"),
        ("1.3", "fail"),
        ("1", "inconclusive"),
        ("2", "fail"),
    ] {
        case!(dice, { "claimedMultiplier": claimed } => { "checks": { "payout": check } });
    }
    for (amount, paid, check) in [
        ("10", "12.86", "pass"),
        ("10", "12.8", "inconclusive"),
        ("10", "12.7", "fail"),
        // Within one unit, but 7% short.
        ("0.0010", "0.0012", "inconclusive"),
        ("0.00100000", "0.001285", "pass"),
        ("0.00100000", "0.00120000", "fail"),
        ("0.0010", "0.01", "fail"),
        ("0", "0", "pass"),
    ] {
        case!(dice, { "amount": amount, "paid": paid } => { "checks": { "payout": check } });
    }
    case!(dice, { "claimedMultiplier": "1.29", "amount": "10", "paid": "5" } => {
        "verdict": "mismatch", "payout": {
            "multiplierCheck": "pass", "paidCheck": "fail", "difference": "wrong_size",
        },
    });
    for claimed in ["1.97", "1.99"] {
        case!(dice, {
            "play": { "direction": "below", "target": 50 }, "claimedMultiplier": claimed,
        } => {
            "verdict": "inconclusive", "payout": { "difference": "rounding" },
        });
    }
}

#[test]
fn who_wins_is_published_where_how_much_is_assumed() {
    let mines = two_safe_picks();
    case!(mines, { "claimedMultiplier": "1.1" } => {
        "verdict": "inconclusive", "payout": { "difference": "wrong_size" },
    });
    case!(mines, { "amount": 10, "paid": 0 } => {
        "verdict": "mismatch", "payout": { "difference": "win_unpaid" },
    });
    case!(mines, { "amount": 10, "paid": 0, "edge": "99.99" } => { "verdict": "mismatch" });
    let lost = with(&mines, json!({ "play": { "picks": [0, 4] }, "amount": 10 }));
    case!(lost, { "paid": 0, "claimedMultiplier": 0 } => {
        "verdict": "verified", "payout": { "outcome": "lost", "step": 2, "multiplier": "0" },
    });
    case!(lost, { "paid": 0, "claimedMultiplier": "1.29" } => { "verdict": "verified" });
    case!(lost, { "paid": "12.85" } => {
        "verdict": "mismatch", "payout": { "difference": "loss_paid" },
    });
}

#[test]
fn a_win_paid_nothing_is_never_verified() {
    let lava = reference::lava(1);
    for (bet, check) in [
        (bet!("dice", "play": { "direction": "above", "target": 2 }), "fail"),
        (bet!("limbo", "play": { "target": 2 }), "fail"),
        (bet!("blitz", "nonce": 4, "params": { "cards": 5 }, "play": {}), "fail"),
        (bet!("tower", "params": { "difficulty": "easy" }, "play": { "picks": [0] }), "fail"),
        (bet!("chicken", "params": { "difficulty": "medium" }, "play": { "lanes": 3 }), "fail"),
        (bet!("coinflip", "play": { "guesses": ["heads"] }), "fail"),
        (bet!("plinko", "params": { "rows": 8 }, "play": { "risk": "low" }), "fail"),
        (bet!("roulette", "play": { "bets": "15:10" }), "fail"),
        (bet!("baccarat", "play": { "bets": "banker:10" }), "fail"),
        (bet!("keno", "play": { "risk": "low", "picks": [7, 9] }), "fail"),
        (bet!("keno", "play": { "risk": "low", "picks": [7, 8] }), "inconclusive"),
        (
            bet!("wheel", "nonce": 0, "params": { "segments": 10 }, "play": { "risk": "low" }),
            "inconclusive",
        ),
        (bet!("hilo", "play": { "startCard": "2C", "guesses": "higher" }), "inconclusive"),
        (bet!("blackjack", "play": { "actions": "hit" }), "inconclusive"),
        (
            bet!("floor-is-lava", "params": { "difficulty": "easy" }, "play": {
                "picks": [lava[0][48]],
            }),
            "inconclusive",
        ),
        (
            json!({ "game": "crash", "gameHash": CRASH_HASH, "play": { "target": 2 } }),
            "inconclusive",
        ),
        (
            json!({
                "game": "slide", "gameHash": CRASH_HASH,
                "blockHash": "000000000000000000033ab71b5fa7edcafe388e5f49719f1de8e1f8d0670460",
                "play": { "target": 2 },
            }),
            "inconclusive",
        ),
    ] {
        for claim in [json!({ "amount": 10, "paid": 0 }), json!({ "claimedMultiplier": 0 })] {
            case!(bet, claim => {
                "checks": { "payout": check }, "payout": { "difference": "win_unpaid" },
            });
        }
    }
}

#[test]
fn a_tie_loses_at_dice_and_wins_at_limbo_by_assumption() {
    for direction in ["above", "below"] {
        case!(bet!("dice"), { "play": { "direction": direction, "target": "43.05" } } => {
            "payout": { "outcome": "lost" }, "assumptions": ["tie_on_target"],
        });
    }
    case!(bet!("limbo"), { "play": { "target": "2.29" }, "claimedMultiplier": 0 } => {
        "verdict": "inconclusive", "payout": { "outcome": "won" },
    });
    case!(bet!("limbo"), { "play": { "target": "2.30" } } => {
        "payout": { "outcome": "lost" }, "assumptions": [],
    });
}

#[test]
fn with_no_edge_known_the_fair_multiplier_and_the_implied_edge_are_shown() {
    case!(bet!("coinflip"), {
        "claimed": "heads", "play": { "guesses": "heads" }, "claimedMultiplier": "1.96",
    } => {
        "verdict": "incomplete", "missing": ["edge"], "payout": {
            "fair": true, "multiplier": "2", "impliedEdge": "2",
        },
    });
}

#[test]
fn tables_pay_the_entry_that_came_up() {
    for (bet, multiplier, outcome) in [
        (
            bet!("plinko", "nonce": 0, "params": { "rows": 8 }, "play": { "risk": "medium" }),
            "0.7",
            "part_returned",
        ),
        (
            bet!("plinko", "nonce": 0, "params": { "rows": 8 }, "play": { "risk": "low" }),
            "1",
            "push",
        ),
        (
            bet!("wheel", "nonce": 0, "params": { "segments": 10 }, "play": { "risk": "low" }),
            "1.2",
            "won",
        ),
        (bet!("wheel", "params": { "segments": 10 }, "play": { "risk": "low" }), "0", "lost"),
        (bet!("keno", "play": { "risk": "classic", "picks": "7 9 11 16 1 2 3 4" }), "4", "won"),
        (bet!("baccarat", "play": { "bets": [{ "on": "banker", "stake": 10 }] }), "1.95", "won"),
        (bet!("baccarat", "play": { "bets": "player:1 tie:1" }), "0", "lost"),
        (
            bet!("roulette", "play": {
                "bets": [{ "numbers": [14, 15], "stake": 1 }, { "numbers": [0], "stake": 3 }],
            }),
            "4.5",
            "won",
        ),
        (
            bet!("roulette", "play": { "bets": "black:1 odd:1 low:1 dozen2:1 column3:1" }),
            "2.4",
            "won",
        ),
        (
            bet!("roulette", "play": {
                "bets": "red:1 even:1 high:1 dozen1:1 dozen3:1 column1:1 column2:1",
            }),
            "0",
            "lost",
        ),
    ] {
        case!(bet, {} => { "payout": { "multiplier": multiplier, "outcome": outcome } });
    }
    let tie =
        (0..).find(|&nonce| report(&bet!("baccarat", "nonce": nonce))["result"]["winner"] == "tie");
    case!(bet!("baccarat"), { "nonce": tie, "play": { "bets": "player:5 banker:3 tie:2" } } => {
        "payout": { "staked": "10", "due": "26" },
    });
}

#[test]
fn a_move_that_these_seeds_make_impossible_is_a_difference() {
    let lava = bet!("floor-is-lava", "params": { "difficulty": "easy" });
    let [tiles, ..] = reference::lava(1);
    for (bet, play, step, verdict) in [
        (
            bet!("tower", "params": { "difficulty": "easy" }),
            json!({ "picks": [3, 0] }),
            2,
            "mismatch",
        ),
        (
            bet!("chicken", "params": { "difficulty": "medium" }),
            json!({ "lanes": 6 }),
            5,
            "mismatch",
        ),
        (
            bet!("coinflip", "params": { "mode": "progressive" }),
            json!({ "guesses": "h h h" }),
            3,
            "mismatch",
        ),
        (bet!("hilo"), json!({ "startCard": "8C", "guesses": "higher higher" }), 2, "inconclusive"),
        (lava.clone(), json!({ "picks": [tiles[0], tiles[48]] }), 2, "inconclusive"),
        (lava.clone(), json!({ "picks": [tiles[48], tiles[0]] }), 2, "inconclusive"),
    ] {
        case!(bet, { "play": play } => {
            "verdict": verdict, "payout": {
                "outcome": "impossible", "step": step, "difference": "impossible_move",
            },
        });
    }
    case!(lava, { "play": { "picks": [tiles[7], tiles[7]] } } => {
        "payout": { "outcome": "lost", "step": 2 },
    });
    case!(bet!("chicken"), { "params": { "difficulty": "medium" }, "play": { "lanes": 4 } } => {
        "payout": { "outcome": "lost", "step": 4 },
    });
}

#[test]
fn picks_past_a_mine_are_a_plain_loss() {
    let auto = with(&two_safe_picks(), json!({ "play": { "picks": [0, 4, 1, 20] }, "amount": 1 }));
    case!(auto, { "paid": 0 } => { "verdict": "verified", "payout": { "outcome": "lost", "step": 2 } });
    case!(auto, { "paid": "1.71" } => { "verdict": "mismatch", "payout": { "difference": "loss_paid" } });
}

#[test]
fn a_payout_that_fits_one_lane_fewer_is_in_doubt() {
    // Three lanes are safe, and pay 0.98 × (20 × 19 × 18) / (17 × 16 × 15).
    let chicken = bet!("chicken", "params": { "difficulty": "medium" }, "claimed": 3, "amount": 1);
    case!(chicken, { "play": { "lanes": 3 }, "paid": "1.64" } => { "verdict": "verified" });
    case!(chicken, { "play": { "lanes": 4 }, "paid": "1.64" } => {
        "verdict": "inconclusive", "hints": [{ "code": "lane_from_one" }],
        "payout": { "paidCheck": "inconclusive" },
    });
    case!(chicken, { "play": { "lanes": 4 }, "paid": "2" } => { "verdict": "mismatch" });
}

#[test]
fn a_move_that_no_seeds_allow_is_bad_input() {
    for (bet, name, moves, code, step) in [
        (two_safe_picks(), "picks", "0 99", "out_of_range", 2),
        (two_safe_picks(), "picks", "0 1 0", "repeated_value", 3),
        (bet!("mines", "params": { "mines": 24 }), "picks", "0 1", "too_many", 2),
        (bet!("tower", "params": { "difficulty": "hard" }), "picks", "0 2", "out_of_range", 2),
        (bet!("keno"), "picks", "0", "out_of_range", 1),
        (
            bet!("floor-is-lava", "params": { "difficulty": "toxic" }),
            "picks",
            "1 1 1 1",
            "too_many",
            4,
        ),
        (bet!("hilo"), "guesses", "higher sideways", "unknown_choice", 2),
        (bet!("roulette"), "bets", "1:1 37:1", "out_of_range", 2),
        (bet!("baccarat"), "bets", "player", "not_bet", 1),
        (bet!("blackjack"), "actions", "stand hit", "illegal_move", 2),
        (bet!("blackjack"), "actions", "hit double", "illegal_move", 2),
        (bet!("blackjack"), "actions", "split split", "illegal_move", 2),
        (bet!("blackjack"), "actions", "hit insure", "illegal_move", 2),
    ] {
        case!(bet, { "play": { name: moves } } => {
            "code": code, "field": format!("play.{name}"), "step": step,
        });
    }
    case!(bet!("roulette"), { "play": { "bets": "1:1 2:1" }, "amount": 3 } => {
        "code": "amount_differs", "field": "amount",
    });
}

#[test]
fn an_empty_list_of_moves_is_no_play() {
    for picks in [json!([]), json!("[]"), json!(" [ , ] ")] {
        case!(bet!("keno"), { "play": { "risk": "low", "picks": picks } } => {
            "verdict": "incomplete", "payout": null,
        });
        case!(two_safe_picks(), { "play": { "picks": picks }, "claimedMultiplier": "0.99" } => {
            "missing": ["play"],
        });
    }
}
