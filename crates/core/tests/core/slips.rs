//! When slips explain a difference, and when they must not.

use serde_json::{Value as Json, json};

use crate::reference::{self, sha256};
use crate::support::*;

const SEED: &str = "7a13528ffbac99f2af96f7c26554f0223423137afc4a425bc78af30480ac8f9f";
const CLIENT: &str = "k7a1l0w135";

fn roll(key: &[u8], nonce: u64) -> String {
    let float = reference::floats_of(key, CLIENT, nonce).next().unwrap();
    format!("{:.2}", (float * 10_001.0).floor() / 100.0)
}

fn dice(nonce: u64) -> Json {
    json!({
        "game": "dice", "serverSeed": SEED, "serverSeedHash": sha256(SEED), "clientSeed": CLIENT,
        "nonce": nonce, "claimed": roll(SEED.as_bytes(), nonce),
    })
}

#[test]
fn a_mistyped_seed_is_corrected_for_certain() {
    let typos = [
        SEED.replacen("7a", "a7", 1),
        SEED.replacen('0', "O", 1).replacen('1', "l", 1),
        format!("0x{}", SEED.replacen("ff", "f", 1)),
        format!("{SEED}5").to_uppercase(),
    ];
    for typed in typos {
        case!(dice(11), { "serverSeed": typed } => {
            "verdict": "commitment_failed", "explained": true, "tone": "inconclusive",
            "exitStatus": 1,
            "hints": [{ "code": "mistyped", "fix": { "serverSeed": SEED }, "chance": null }],
        });
    }
}

#[test]
fn a_hash_that_nearly_agrees_is_not_of_another_seed() {
    let hash = sha256(SEED);
    let corrected = json!([{ "code": "mistyped", "fix": { "serverSeedHash": hash } }]);
    case!(dice(11), { "serverSeedHash": format!("0000{}", &hash[4..]) } => {
        "verdict": "commitment_failed", "explained": true, "hints": corrected,
    });
    case!(dice(11), { "serverSeedHash": hash[1..] } => { "code": "not_hash", "hints": corrected });
    case!(dice(11), { "serverSeedHash": format!("00000{}", &hash[5..]) } => {
        "explained": false, "tone": "fail", "hints": [{ "code": "wrong_seed_pair" }],
    });
}

#[test]
fn two_slips_are_both_named() {
    case!(dice(11), { "serverSeed": SEED[1..], "nonce": 12 } => {
        "explained": true, "hints": [{ "code": "mistyped" }, { "code": "wrong_nonce", "nonce": 11 }],
    });
}

#[test]
fn a_slip_does_not_explain_what_still_differs() {
    let unpaid =
        json!({ "play": { "direction": "above", "target": 50.5 }, "amount": 10, "paid": 0 });
    for rest in [unpaid, json!({ "claimed": "1.23" }), json!({ "source": "casino" })] {
        case!(with(&dice(11), rest), { "serverSeed": SEED[1..] } => {
            "explained": false, "tone": "fail", "hints": [{ "code": "mistyped" }],
        });
    }
    case!(dice(11), {} => { "verdict": "verified", "explained": false });
}

#[test]
fn a_client_seed_as_a_phone_or_an_eye_changes_it() {
    for typed in ["K7a1l0w135", "K7A1L0W135", "k7all0w135", "k7aI1Owl35", "K7a110w135"] {
        case!(dice(11), { "clientSeed": typed } => {
            "verdict": "mismatch", "explained": true,
            "hints": [{ "code": "mistyped", "fix": { "clientSeed": CLIENT } }],
        });
    }
}

#[test]
fn a_result_from_a_decoded_key() {
    case!(dice(11), { "claimed": roll(&hex::decode(SEED).unwrap(), 11) } => {
        "verdict": "mismatch", "explained": true, "hints": [{ "code": "key_as_bytes", "fix": null }],
    });
}

#[test]
fn a_hash_alone_in_the_place_of_the_seed_shows_nothing_in_red() {
    case!(dice(11), { "serverSeed": sha256(SEED), "serverSeedHash": null } => {
        "verdict": "incomplete", "explained": false, "shownChecks": { "result": "inconclusive" },
        "hints": [{ "code": "seed_may_be_hash" }],
    });
}

#[test]
fn words_in_the_place_of_the_seed_mean_that_it_is_unrevealed() {
    for words in ["Not revealed yet", "hidden", "N/A", "••••••", "7a13…8f9f", "種子尚未揭示"]
    {
        case!(dice(11), { "serverSeed": words } => {
            "verdict": "incomplete", "missing": ["server_seed"],
        });
    }
}

#[test]
fn tiles_and_picks_counted_from_one() {
    // The mines are 20, 21 and 4, so the pick 3 wins.
    case!(bet!("mines", "nonce": 0, "params": { "mines": 3 }), {
        "claimed": [21, 22, 5], "play": { "picks": [4] }, "claimedMultiplier": "1.125",
    } => {
        "explained": true,
        "hints": [{ "code": "wrong_params", "fix": { "claimed": "20 21 4", "picks": "3" } }],
    });
}

#[test]
fn a_mistyped_round_hash_is_found_on_a_built_in_chain() {
    let round = json!({
        "game": "crash", "chain": "shuffle.us/crash", "round": 55_447,
        "gameHash": US_HASH.replacen("c4b", "c4d", 1),
        "claimed": reference::crash(US_HASH, US_BLOCK, 99),
    });
    has!(round_outcome(&round), {
        "verdict": "commitment_failed", "explained": true,
        "hints": [{ "code": "mistyped", "fix": { "gameHash": US_HASH } }],
    });
    has!(round_outcome(&with(&round, json!({ "gameHash": sha256("forged") }))), {
        "verdict": "commitment_failed", "explained": false, "hints": [{ "code": "not_in_chain" }],
    });
}

#[test]
fn a_history_is_explained_only_if_every_row_that_differs_is() {
    let mistyped = || (1..=4).map(|nonce| with(&dice(nonce), json!({ "serverSeed": SEED[1..] })));
    has!(audit(&json_lines(mistyped())), {
        "explained": true, "tone": "inconclusive", "exitStatus": 1,
        "causes": [{ "code": "miscopied_seed", "rows": 4 }],
    });
    let cheated = with(&dice(40), json!({ "claimed": "1.23" }));
    has!(audit(&json_lines(mistyped().chain([cheated]))), { "explained": false, "tone": "fail" });
}

#[test]
fn many_weak_rows_together_explain_a_shifted_nonce() {
    let spin =
        |nonce| bet!("roulette", "nonce": nonce + 5, "claimed": reference::below(nonce, 37).next());
    has!(audit(&json_lines((20..30).map(spin))), {
        "explained": true, "causes": [{ "code": "nonce_offset", "offset": -5 }],
    });
}
