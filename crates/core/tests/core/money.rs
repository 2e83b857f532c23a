//! Sums and multipliers as people, sheets and casinos really write them.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::{AuditOptions, Request, read_pasted, verify};

use crate::support::*;

/// A win at 1.98.
fn dice() -> Json {
    bet!("dice", "claimed": "43.05", "play": { "direction": "below", "target": 50 })
}

/// A loss that was played for 1.98.
fn lost_dice() -> Json {
    with(&dice(), json!({ "play": { "direction": "above", "target": 50 } }))
}

#[test]
fn a_typed_figure_stands_for_all_that_rounds_to_it_and_a_records_is_exact() {
    for (amount, paid, typed, in_record) in [
        ("0.001", "0.00198", "pass", "pass"),
        ("0.001", "0.001", "inconclusive", "fail"),
        ("0.001", "0.002", "inconclusive", "fail"),
        ("0.001", "0", "inconclusive", "fail"),
        ("0.00100000", "0.00100000", "fail", "fail"),
        ("0.00000010", "0.00000019", "inconclusive", "inconclusive"),
        // A stake of 0.1251 shows as 0.13, and its win of 0.2477 is cut to 0.24.
        ("0.13", "0.24", "inconclusive", "fail"),
        ("0.13", "0.27", "inconclusive", "fail"),
        ("0.13", "0.23", "fail", "fail"),
        ("0.13", "0.29", "fail", "fail"),
        ("10", "20", "inconclusive", "fail"),
        ("10", "19", "fail", "fail"),
        ("10", "19.71", "inconclusive", "fail"),
        ("10", "19.69", "fail", "fail"),
        ("0.1", "0", "inconclusive", "fail"),
        ("0.1", "0.00", "fail", "fail"),
    ] {
        for (source, check) in [(json!(null), typed), (json!("casino"), in_record)] {
            case!(dice(), { "amount": amount, "paid": paid, "source": source } => {
                "checks": { "payout": check },
            });
        }
    }
}

#[test]
fn a_json_number_keeps_the_zeros_that_it_was_written_with() {
    let text = |sum: &str| {
        let bet = with(&dice(), json!({ "amount": "SUM", "paid": "SUM", "clientSeed": "abc" }));
        bet.to_string().replace("\"SUM\"", sum)
    };
    for (sum, verdict) in
        [("0.001", "inconclusive"), ("0.00100000", "mismatch"), ("1.00000e-3", "mismatch")]
    {
        let form = read_pasted(&text(sum)).unwrap().form;
        has!(either(verify(&Request::from(&form))), { "verdict": verdict });
        has!(audit(&text(sum))["findings"], [{ "verdict": verdict }]);
    }
    has!(read_pasted(r#"{ "clientSeed": "a\"1.50\\", "nonce": 2.0 }"#).unwrap().form, {
        "clientSeed": "a\"1.50\\", "nonce": "2.0",
    });
}

#[test]
fn an_exported_record_is_as_exact_when_it_is_read_back() {
    let short = with(&dice(), json!({ "amount": "0.001", "paid": "0.001", "source": "casino" }));
    let mut options = AuditOptions::default();
    options.csv = true;
    let (first, csv) = audit_with(&options, &[short.to_string().as_bytes()], usize::MAX);
    for report in [first, audit(&csv)] {
        has!(report["findings"], [{ "verdict": "mismatch", "owed": "0.00098" }]);
    }
}

#[test]
fn a_multiplier_may_be_a_32_bit_float() {
    for target in 4_400..4_500u32 {
        let shown = ((9_900.0 / f64::from(target)) as f32).to_string();
        let play = json!({ "direction": "below", "target": f64::from(target) / 100.0 });
        case!(dice(), { "play": play, "claimedMultiplier": shown } => { "verdict": "verified" });
    }
    case!(dice(), { "claimedMultiplier": "1.9799990" } => { "verdict": "inconclusive" });
}

#[test]
fn a_stake_of_nothing_that_paid_nothing_passes_in_every_kind_of_game() {
    for bet in [
        dice(),
        lost_dice(),
        bet!("coinflip", "claimed": "heads", "play": { "guesses": "heads" }),
        bet!("roulette", "claimed": 15, "play": { "bets": "15:0 red:0" }),
        bet!("baccarat", "claimed": "7D 4H/10D 9H", "play": { "bets": "banker:0" }),
        bet!("blackjack", "claimed": "7S 4H KD/10S 9H", "play": { "actions": "hit", "bets": "main:0" }),
    ] {
        for multiplier in [0, 7] {
            case!(bet, { "amount": 0, "paid": 0, "claimedMultiplier": multiplier } => {
                "verdict": "verified", "payout": { "staked": "0", "due": "0" },
            });
        }
    }
    case!(dice(), { "amount": 0, "paid": 5 } => { "verdict": "mismatch" });
}

#[test]
fn a_figure_with_x_or_percent_is_never_a_sum() {
    for paid in ["1.98x", "x1.98", "1,98 ×", "1.98倍"] {
        case!(dice(), { "amount": 10, "paid": paid } => {
            "verdict": "verified", "hints": [{ "code": "paid_is_multiplier" }],
        });
    }
    case!(dice(), { "amount": 10, "paid": "19.8x" } => { "verdict": "mismatch" });
    for (field, text) in [("paid", "198%"), ("amount", "10x"), ("amount", "5 %")] {
        case!(dice(), { field: text } => { "code": "not_sum", "field": field });
    }
    case!(bet!("roulette"), { "play": { "bets": "red:2x" } } => { "code": "not_sum" });
    case!(dice(), { "claimedMultiplier": "198%" } => { "code": "not_decimal" });
}

#[test]
fn a_multiplier_or_win_chance_is_not_taken_for_a_target_or_roll() {
    for (bet, play) in [
        (dice(), json!({ "direction": "below", "target": "1.98x" })),
        (dice(), json!({ "direction": "above", "target": "40%" })),
        (bet!("limbo"), json!({ "target": "49.5%" })),
    ] {
        case!(bet, { "play": play } => { "code": "not_decimal", "field": "play.target" });
    }
    case!(dice(), { "claimed": "1.98x" } => { "code": "not_decimal", "field": "claimed" });
}

#[test]
fn sums_are_compared_in_one_currency_only() {
    for (amount, paid) in [
        ("10 USDC", "19.80 usdc"),
        ("$10", "19.80 USD"),
        ("TRX 10", "19.8TRX"),
        ("10,00 €", "€19,80"),
        ("10元", "￥19.8"),
        ("10", "19.80 USDT"),
    ] {
        case!(dice(), { "amount": amount, "paid": paid } => { "verdict": "verified" });
    }
    for (amount, paid) in [("0.001 BTC", "$119.20"), ("10 USDT", "19.8 USDC"), ("0.001", "$119.20")]
    {
        case!(dice(), { "amount": amount, "paid": paid } => {
            "verdict": "incomplete", "missing": ["same_unit"],
        });
    }
    case!(dice(), { "amount": "10 USDC", "paid": "9.90 USDC" } => { "verdict": "mismatch" });
    case!(dice(), { "amount": "10 USDC", "paid": "0" } => { "verdict": "mismatch" });
    case!(lost_dice(), { "amount": "0.001 BTC", "paid": "$0.00" } => { "verdict": "verified" });
    case!(dice(), { "amount": "5k" } => { "code": "not_decimal" });
}

#[test]
fn minus_the_stake_is_a_loss() {
    for paid in ["-10", "−10.00", "-$10", "$-10", "-0.00"] {
        case!(lost_dice(), { "amount": 10, "paid": paid } => { "verdict": "verified" });
        case!(dice(), { "amount": 10, "paid": paid } => {
            "verdict": "mismatch", "payout": { "difference": "win_unpaid", "owed": "19.8" },
        });
    }
    case!(lost_dice(), { "amount": 10, "paid": -3 } => { "code": "not_decimal", "field": "paid" });
    case!(lost_dice(), { "paid": -3 } => { "missing": ["amount"] });
}

#[test]
fn the_multiplier_on_offer_claims_no_win() {
    let mines = bet!("mines", "nonce": 0, "params": { "mines": 3 }, "claimed": [20, 21, 4], "play": {
        "picks": [0, 4],
    });
    for (bet, offered) in [
        (lost_dice(), "1.98"),
        (bet!("limbo", "claimed": "2.29", "play": { "target": 3 }), "3.00x"),
        (bet!("coinflip", "claimed": "heads", "play": { "guesses": "tails" }), "1.96"),
        (mines.clone(), "1.13"),
        (mines, "1.29"),
    ] {
        let hints = json!([{ "code": "multiplier_on_offer" }]);
        case!(bet, { "claimedMultiplier": offered, "amount": 1, "paid": 0 } => {
            "verdict": "verified", "hints": hints,
        });
        case!(bet, { "claimedMultiplier": offered } => {
            "verdict": "incomplete", "missing": ["paid"], "hints": hints,
        });
        case!(bet, { "claimedMultiplier": offered, "amount": 1, "paid": offered.trim_end_matches('x') } => {
            "verdict": "mismatch", "payout": { "difference": "loss_paid" },
        });
    }
    case!(lost_dice(), { "claimedMultiplier": "2.5" } => { "verdict": "mismatch" });
}

#[test]
fn a_result_given_as_the_multiplier_claims_no_payout() {
    let crash = json!({ "game": "crash", "gameHash": CRASH_HASH });
    for (bet, result) in [(bet!("limbo"), "2.29"), (bet!("limbo"), "2.29944"), (crash, "8.65")] {
        for (target, paid, check) in [(2, 20, "pass"), (9, 0, "pass"), (2, 19, "short")] {
            let changes = json!({
                "play": { "target": target }, "claimedMultiplier": result, "amount": 10, "paid": paid,
            });
            let payout = &report(&with(&bet, changes))["payout"];
            has!(payout, { "multiplierCheck": "pass", "owed": (check == "short").then_some("1") });
            assert_eq!(payout["paidCheck"] == "pass", check == "pass");
        }
    }
}

#[test]
fn a_result_may_be_uncut_or_carry_a_floats_error() {
    let crash = json!({ "game": "crash", "gameHash": CRASH_HASH });
    for (bet, claimed, check) in [
        (bet!("limbo"), "2.299440", "pass"),
        (bet!("limbo"), "2.2899999999999996", "pass"),
        (bet!("limbo"), "2.2899", "fail"),
        (bet!("limbo"), "2.3001", "fail"),
        (crash.clone(), "8.6571", "pass"),
        (crash, "8.6471", "inconclusive"),
        (bet!("dice"), "43.050000000000004", "pass"),
        (bet!("dice"), "43.04999999999999", "pass"),
    ] {
        case!(bet, { "claimed": claimed } => { "checks": { "result": check } });
    }
}

#[test]
fn a_short_payout_says_what_is_owed() {
    for (changes, owed) in [
        (json!({ "paid": 19 }), json!("0.8")),
        (json!({ "paid": 0 }), json!("19.8")),
        (json!({ "claimedMultiplier": 1.5 }), json!("4.8")),
        (json!({ "claimedMultiplier": 1.5, "paid": "19.8" }), json!(null)),
        (json!({ "paid": 25 }), json!(null)),
        (json!({ "paid": "19.8" }), json!(null)),
    ] {
        case!(with(&dice(), json!({ "amount": 10 })), changes => { "payout": { "owed": owed } });
    }
}
