//! What is refused, with which code and field, and which ways of typing a number are understood.

use serde_json::json;
use shuffle_verifier_core::verify;

use crate::support::*;

#[test]
fn a_bad_field_is_named_with_its_cause() {
    for (changes, code, field) in [
        (json!({ "game": null }), "missing_field", "game"),
        (json!({ "game": "poker" }), "unknown_game", "game"),
        (json!({ "serverSeed": "", "serverSeedHash": "" }), "missing_field", "serverSeed"),
        (json!({ "clientSeed": "" }), "missing_field", "clientSeed"),
        (json!({ "clientSeed": 123 }), "wrong_type", "clientSeed"),
        (json!({ "serverSeed": "é".repeat(513) }), "too_long", "serverSeed"),
        (json!({ "serverSeedHash": COMMITMENT[1..] }), "not_hash", "serverSeedHash"),
        (json!({ "serverSeedHash": "g".repeat(64) }), "not_hash", "serverSeedHash"),
        (json!({ "nonce": null }), "missing_field", "nonce"),
        (json!({ "nonce": 1.5 }), "not_whole_number", "nonce"),
        (json!({ "nonce": -1 }), "out_of_range", "nonce"),
        (json!({ "nonce": 1u64 << 53 }), "out_of_range", "nonce"),
        (json!({ "nonce": true }), "wrong_type", "nonce"),
        (json!({ "nonse": 1 }), "unknown_field", "nonse"),
        (json!({ "params.mines": 1 }), "unknown_field", "params.mines"),
        (json!({ "params": { "mines": 3 } }), "unknown_field", "params.mines"),
        (json!({ "params": 3 }), "wrong_type", "params"),
        (json!({ "trustAnchor": true }), "unknown_field", "trustAnchor"),
        (json!({ "edge": 100 }), "out_of_range", "edge"),
        (json!({ "amount": "-1" }), "not_decimal", "amount"),
        (json!({ "amount": "1,234" }), "ambiguous_number", "amount"),
        (json!({ "play": { "target": 50 } }), "missing_field", "play.direction"),
        (json!({ "play": { "target": 100, "direction": "above" } }), "out_of_range", "play.target"),
        (json!({ "game": "mines" }), "missing_field", "params.mines"),
        (json!({ "game": "plinko", "params": { "rows": 17 } }), "out_of_range", "params.rows"),
        (
            json!({ "game": "wheel", "params": { "segments": 15 } }),
            "unknown_choice",
            "params.segments",
        ),
        (
            json!({ "game": "tower", "params": { "difficulty": "toxic" } }),
            "unknown_choice",
            "params.difficulty",
        ),
        (json!({ "game": "blitz", "params": { "cards": 37 } }), "out_of_range", "params.cards"),
        (json!({ "game": "hilo", "params": { "cards": 1001 } }), "out_of_range", "params.cards"),
        (
            json!({ "game": "coinflip", "params": { "mode": "target", "flips": 21 } }),
            "out_of_range",
            "params.flips",
        ),
        (json!({ "game": "crash", "gameHash": CRASH_HASH }), "unknown_field", "serverSeed"),
    ] {
        case!(bet!("dice"), changes => { "code": code, "field": field });
    }
}

#[test]
fn an_error_says_what_was_expected_and_what_came() {
    case!(bet!("mines"), { "params": { "mines": 25 } } => {
        "field": "params.mines", "got": "25", "min": "1", "max": "24",
    });
    let twice = serde_json::from_str(r#"{ "game": "dice", "nonce": 1, "nonce": 2 }"#).unwrap();
    has!(either(verify(&twice)), { "code": "repeated_field", "field": "nonce" });
    has!(outcome(&json!([])), { "code": "wrong_type", "field": "" });
    case!(bet!("dice"), { "clientSeed": "c".repeat(1024) } => { "verdict": "incomplete" });
}

#[test]
fn whole_numbers_are_read_as_meant() {
    for typed in
        [" 1,234 ", "１２３４", "1 234", "1'234", "#1234", "+1234", "01234", "1234.0", "１，２３４"]
    {
        case!(bet!("dice"), { "nonce": typed } => { "inputs": { "nonce": "1234" } });
    }
    for typed in ["1.234", "12,34", "1e3", "0x10", "1 2", "one"] {
        case!(bet!("dice"), { "nonce": typed } => { "code": "not_whole_number" });
    }
}

#[test]
fn decimals_are_read_as_meant() {
    let limbo = bet!("limbo", "play": { "target": 2 });
    for typed in ["2.29x", "2,29", " 2.29 × ", "２．２９", "2.290", "x2.29", "2.29倍", "229e-2"]
    {
        case!(limbo, { "claimed": typed } => { "verdict": "verified" });
    }
    for (typed, read) in [
        ("1,234.5", "1234.5"),
        ("1.234,5", "1234.5"),
        ("0,125", "0.125"),
        ("$5", "5"),
        ("1E-8", "0.00000001"),
    ] {
        case!(limbo, { "amount": typed } => { "payout": { "staked": read } });
    }
    for typed in ["2..29", "2.2.9", "two", "1e999", "NaN", &"9".repeat(40)] {
        case!(limbo, { "amount": typed } => { "code": "not_decimal" });
    }
}

#[test]
fn names_are_read_in_any_case_spacing_or_language() {
    for (typed, game) in [
        ("Floor Is Lava", "floor-is-lava"),
        ("FLOOR_IS_LAVA", "floor-is-lava"),
        ("Waifu Tower", "tower"),
    ] {
        case!(bet!(typed), { "params": { "difficulty": "简单" } } => { "game": game });
    }
}
