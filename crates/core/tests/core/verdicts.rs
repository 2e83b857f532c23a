//! Which verdict follows from the checks, and what a report shows beside it.

use serde_json::json;
use shuffle_verifier_core::{Check, Request, games, verify};

use crate::reference::{hmac_words, sha256};
use crate::support::*;

#[test]
fn the_first_verdict_that_applies_is_given() {
    let (dice, other) = (bet!("dice", "claimed": "43.05"), sha256("other"));
    case!(dice, {} => {
        "verdict": "verified", "missing": [], "hints": [], "basis": "published",
        "checks": { "commitment": "pass", "result": "pass", "payout": "unchecked" },
    });
    case!(dice, { "serverSeedHash": other } => {
        "verdict": "commitment_failed", "checks": { "result": "pass" },
    });
    case!(dice, { "serverSeedHash": other, "claimed": "1.00" } => {
        "verdict": "commitment_failed",
    });
    case!(dice, { "claimed": "43.06" } => { "verdict": "mismatch" });
    case!(dice, { "claimed": null } => {
        "verdict": "incomplete", "missing": ["claimed"], "result": "43.05",
    });
    case!(dice, { "serverSeedHash": null } => {
        "verdict": "incomplete", "missing": ["server_seed_hash"],
    });
    let tie = with(
        &dice,
        json!({ "play": { "direction": "above", "target": "43.05" }, "amount": 1, "paid": "1.74" }),
    );
    case!(tie, {} => { "verdict": "inconclusive", "checks": { "payout": "inconclusive" } });
    case!(tie, { "serverSeedHash": null } => { "verdict": "inconclusive" });
    case!(tie, { "claimed": "50" } => { "verdict": "mismatch" });
}

#[test]
fn nobody_is_accused_without_a_commitment() {
    case!(bet!("dice"), { "serverSeedHash": null, "claimed": "1.00" } => {
        "verdict": "incomplete", "checks": { "commitment": "unchecked", "result": "fail" },
    });
}

#[test]
fn a_claimed_payout_must_be_checked_for_verified() {
    let dice = bet!("dice", "claimed": "43.05");
    case!(dice, { "claimedMultiplier": "2" } => { "verdict": "incomplete", "missing": ["play"] });
    case!(dice, { "play": { "direction": "below", "target": 50 }, "paid": "2" } => {
        "verdict": "incomplete", "missing": ["amount"],
    });
}

#[test]
fn an_unrevealed_seed_checks_nothing() {
    let play = json!({ "direction": "above", "target": 50 });
    for seed in [COMMITMENT.to_owned(), format!(" {}\n", COMMITMENT.to_uppercase())] {
        let report = report(
            &bet!("dice", "serverSeed": seed, "claimed": "80.39", "play": play, "claimedMultiplier": 9),
        );
        has!(report, {
            "verdict": "incomplete", "missing": ["server_seed"], "payout": null,
            "checks": { "commitment": "unchecked", "result": "unchecked", "payout": "unchecked" },
        });
        assert_eq!(report["hints"][0]["code"], "seed_is_hash");
    }
}

#[test]
fn only_64_hex_digits_are_cleaned_and_always_with_a_hint() {
    let (seed, dice) = (sha256("seed"), bet!("dice"));
    let typed = format!(" {}\n", seed.to_uppercase());
    case!(dice, { "serverSeed": typed, "serverSeedHash": sha256(&seed) } => {
        "checks": { "commitment": "pass" }, "working": { "key": seed },
        "hints": [{ "code": "seed_cleaned", "field": "serverSeed" }],
    });
    case!(dice, { "serverSeed": typed, "serverSeedHash": sha256(&typed) } => {
        "checks": { "commitment": "pass" }, "working": { "key": typed }, "hints": [],
    });
    case!(dice, { "serverSeedHash": format!("{} ", COMMITMENT.to_uppercase()) } => {
        "checks": { "commitment": "pass" }, "hints": [
            { "code": "seed_cleaned", "field": "serverSeedHash" },
        ],
    });
    case!(dice, { "serverSeed": "DEF" } => { "verdict": "commitment_failed" });
    case!(dice, { "clientSeed": typed } => {
        "working": { "blocks": [{ "message": format!("{typed}:1:0") }] },
    });
}

#[test]
fn a_commitment_to_the_decoded_bytes_is_inconclusive() {
    let seed = sha256("seed");
    let hash = sha256(hex::decode(&seed).unwrap());
    case!(bet!("dice"), { "serverSeed": seed, "serverSeedHash": hash, "claimed": "1.00" } => {
        "verdict": "inconclusive", "hints": [{ "code": "hash_of_bytes" }],
    });
}

#[test]
fn an_edge_of_ones_own_is_shown_and_cannot_replace_a_published_one() {
    let dice = bet!("dice", "claimed": "43.05", "play": { "direction": "below", "target": 50 });
    case!(dice, { "edge": "1.0", "claimedMultiplier": "1.98" } => {
        "verdict": "verified", "overrides": [],
    });
    case!(dice, { "edge": "50", "claimedMultiplier": "1" } => {
        "verdict": "incomplete", "missing": ["published_edge"], "overrides": ["edge"],
    });
    // An honest payout must not be turned into an accusation by a crafted edge.
    case!(dice, { "edge": "50", "claimedMultiplier": "1.98" } => { "verdict": "inconclusive" });
    let mines = bet!("mines", "nonce": 0, "params": {
        "mines": 3,
    }, "claimed": [4, 20, 21], "play": { "picks": [0] });
    case!(mines, { "edge": "5", "claimedMultiplier": "1.08" } => {
        "verdict": "verified", "overrides": ["edge"],
    });
    case!(mines, { "edge": "12", "claimedMultiplier": "1" } => {
        "verdict": "incomplete", "missing": ["usual_edge"], "checks": { "payout": "pass" },
    });
    let chain = crate::reference::chain(1);
    for (name, missing) in [("shuffle.com/slide", json!(["usual_edge"])), ("custom", json!([]))] {
        has!(round_outcome(&json!({
            "game": "slide", "chain": name, "gameHash": chain[1], "round": 1, "blockHash": "salt",
            "anchor": { "hash": chain[0] }, "trustAnchor": true, "edge": 8,
            "claimed": crate::reference::crash(&chain[1], "salt", 92),
        })), { "missing": missing });
    }
}

#[test]
fn a_report_shows_its_inputs_and_its_working() {
    let report = report(&bet!("keno", "nonce": " 1 "));
    has!(report["inputs"], {
        "game": "keno", "serverSeed": "def", "clientSeed": "abc", "nonce": "1",
    });
    let digest = |message| hmac_words("def", message).map(|word| format!("{word:08x}")).concat();
    has!(report["working"], { "key": "def", "seedHash": COMMITMENT, "blocks": [
        { "message": "abc:1:0", "digest": digest("abc:1:0") },
        { "message": "abc:1:1", "digest": digest("abc:1:1") },
    ] });
    let draws = &report["working"]["draws"];
    has!(draws[1], {
        "block": 0, "offset": 4, "float": 0.6645898742135614, "n": 39, "number": 26, "value": "27",
    });
    has!(draws[9], { "block": 1, "offset": 4, "value": "16" });
}

#[test]
fn the_example_of_each_of_the_17_games_agrees() {
    assert_eq!(games().len(), 17);
    for game in games() {
        let report = verify(&Request::from(&game.example)).unwrap();
        assert_eq!(report.checks.result, Check::Pass, "{}", game.name);
    }
}
