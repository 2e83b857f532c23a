//! The usual mistakes are named, and never forgiven. The true bet is Dice 43.05.

use serde_json::{Value as Json, json};

use crate::reference::{self, sha256};
use crate::support::*;

fn dice() -> Json {
    bet!("dice", "claimed": "43.05")
}

#[test]
fn the_commitment_pasted_as_the_seed() {
    case!(dice(), { "serverSeed": COMMITMENT } => {
        "verdict": "incomplete", "result": "80.39", "hints": [{ "code": "seed_is_hash" }],
    });
}

#[test]
fn swapped_seeds() {
    let swapped = with(&dice(), json!({ "serverSeed": "abc", "clientSeed": "def" }));
    let hints =
        json!([{ "code": "seeds_swapped", "fix": { "serverSeed": "def", "clientSeed": "abc" } }]);
    case!(swapped, {} => { "verdict": "commitment_failed", "result": "58.51", "hints": hints });
    case!(swapped, { "serverSeedHash": null } => { "verdict": "incomplete", "hints": hints });
    let (seed, hash) = (sha256("seed"), sha256(sha256("seed")));
    case!(dice(), { "serverSeed": hash, "serverSeedHash": seed } => {
        "verdict": "commitment_failed",
        "hints": [
            { "code": "seeds_swapped", "fix": { "serverSeed": seed, "serverSeedHash": hash } },
        ],
    });
}

#[test]
fn stray_characters() {
    case!(dice(), { "serverSeed": "def " } => { "result": "0.60" });
    case!(dice(), { "clientSeed": "abc " } => { "result": "5.99" });
    for pattern in
        ["_ ", " _", "_\n", "_\r\n", "\u{200b}_", "_\u{feff}", "_\u{a0}", "\"_\"", "“_”", "'_' "]
    {
        for (field, seed, verdict) in
            [("serverSeed", "def", "commitment_failed"), ("clientSeed", "abc", "mismatch")]
        {
            case!(dice(), { field: pattern.replace('_', seed) } => {
                "verdict": verdict, "hints": [
                    { "code": "stray_characters", "field": field, "fix": { field: seed } },
                ],
            });
        }
    }
    case!(dice(), { "clientSeed": "12345678", "claimed": "27.15" } => {
        "verdict": "mismatch", "hints": [
            { "code": "stray_characters", "fix": { "clientSeed": "0012345678" } },
        ],
    });
}

#[test]
fn a_nonce_within_ten_or_one_typing_slip() {
    for (nonce, result) in
        [(0, "83.21".to_owned()), (2, "13.41".to_owned()), (11, reference::dice(11))]
    {
        case!(dice(), { "nonce": nonce } => {
            "verdict": "mismatch", "result": result, "hints": [
                { "code": "wrong_nonce", "nonce": 1, "fix": { "nonce": "1" } },
            ],
        });
    }
    case!(dice(), { "nonce": 23 } => { "verdict": "mismatch", "hints": [] });
    // A digit added, before it or after it.
    for nonce in [12, 71] {
        case!(dice(), { "nonce": nonce } => { "explained": true, "hints": [{ "nonce": 1 }] });
    }
    case!(dice(), { "nonce": 2, "source": "casino" } => {
        "hints": [{ "code": "wrong_nonce", "nonce": 1, "fix": null }],
    });
    case!(dice(), { "nonce": (1u64 << 53) - 1 } => { "verdict": "mismatch" });
}

#[test]
fn a_neighbour_is_named_up_to_ten_percent_and_explains_up_to_five() {
    let chance =
        |nonce| number(&report(&with(&dice(), json!({ "nonce": nonce })))["hints"][0]["chance"]);
    // Nonce 0 has one neighbour. From 11, twenty are as near as nonce 1.
    assert_near(chance(0), 1.0 / 10_001.0, 1e-9);
    assert_near(chance(11), 20.0 / 10_001.0, 1e-9);
    let roulette = |nonce| bet!("roulette", "nonce": nonce, "claimed": 15);
    for (nonce, neighbours, explained) in [(0, 1.0, true), (2, 2.0, false)] {
        case!(roulette(nonce), {} => {
            "verdict": "mismatch", "explained": explained, "suspects": [],
            "hints": [{ "code": "wrong_nonce", "nonce": 1, "chance": neighbours * (1.0 / 37.0) }],
        });
    }
    // Four neighbours: 4/37 is above 10%.
    case!(roulette(3), {} => {
        "verdict": "mismatch", "explained": false, "hints": [], "suspects": ["nonce"],
    });
    case!(bet!("coinflip", "claimed": "tails"), {} => {
        "verdict": "mismatch", "explained": false, "suspects": ["nonce"],
        "hints": [{ "code": "other_operator", "chance": 0.5 }],
    });
}

#[test]
fn other_settings() {
    let mines =
        |count| bet!("mines", "nonce": 0, "params": { "mines": count }, "claimed": [20, 21, 4]);
    let three = json!([{ "code": "wrong_params", "fix": { "mines": "3" } }]);
    case!(mines(5), {} => { "verdict": "incomplete", "hints": [] });
    case!(mines(2), {} => { "code": "too_many", "hints": three });
    case!(mines(3), { "claimed": [21, 22, 5] } => {
        "verdict": "mismatch", "hints": [
            { "code": "wrong_params", "fix": { "claimed": "20 21 4" } },
        ],
    });
    case!(bet!("plinko"), {
        "params": { "rows": 8 }, "claimed": Vec::from_iter(reference::below(1, 2).take(12)),
    } => {
        "code": "too_many", "hints": [{ "code": "wrong_params", "fix": { "rows": "12" } }],
    });
    let halves: Vec<_> = reference::below(1, 2).take(9).map(|column| [column]).collect();
    case!(bet!("tower"), { "params": { "difficulty": "master" }, "claimed": halves } => {
        "verdict": "mismatch", "hints": [
            { "code": "wrong_params", "fix": { "difficulty": "hard" } },
        ],
    });
}

#[test]
fn a_commitment_of_another_seed() {
    case!(dice(), { "serverSeedHash": sha256("next") } => {
        "verdict": "commitment_failed", "hints": [{ "code": "wrong_seed_pair", "fix": null }],
    });
}

#[test]
fn another_crash_formula() {
    let round = json!({ "game": "crash", "gameHash": CRASH_HASH });
    for (claimed, formula) in [("3.63", "block-key"), ("1.21", "stream")] {
        case!(round, { "claimed": claimed } => {
            "verdict": "inconclusive", "hints": [
                { "code": "other_formula", "fix": { "formula": formula } },
            ],
        });
        case!(round, { "claimed": claimed, "formula": formula } => {
            "checks": { "result": "pass" }, "overrides": ["formula"],
        });
    }
}
