//! Walks, the verdicts that rest on them, lists of rounds and the choice of formula.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::{Job, Prover, fit_formula, list_rounds};

use crate::reference::{self, earlier_hashes, sha256};
use crate::support::*;

const STAKE_HASH: &str = "5844bf329a6334074778ab8a5f0960e24f9eec43f83bbd98ac0a9f8bcd87184e";
const STAKE_BLOCK: &str = "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4";
const STAKE_END: &str = "78a9757d3be42b74a3f70239078ad9317125fe9ee630d5bdada46de963e56752";
const COM_END: &str = "2fa7d38b96da183e9973466c322cbf13610fd8f9ae65dacde403cb4878335506";

fn walk(walk: Json) -> Json {
    either(Prover::default().walk_chain(&request(&walk)).map(Job::finish))
}

fn us_round() -> Json {
    let claimed = reference::crash(US_HASH, US_BLOCK, 99);
    json!({
        "game": "crash", "chain": "shuffle.us/crash", "gameHash": US_HASH, "round": 55_447,
        "claimed": claimed,
    })
}

#[test]
fn the_three_real_rounds_verify_on_a_full_walk() {
    let com =
        json!({ "game": "crash", "gameHash": CRASH_HASH, "round": 1_323_185, "claimed": "8.65" });
    for round in [&com, &us_round()] {
        has!(round_outcome(&with(round, json!({ "full": true }))), {
            "verdict": "verified", "basis": "assumed", "overrides": [],
            "walk": { "linked": true, "steps": round["round"], "stoppedAt": "terminating" },
        });
    }
    has!(round_outcome(&com), {
        "verdict": "verified", "walk": { "steps": 0, "stoppedAt": "published" },
    });
    let stake = json!({
        "game": "crash", "chain": "custom", "gameHash": STAKE_HASH, "round": 1_126_614,
        "claimed": "2.35",
        "blockHash": STAKE_BLOCK, "anchor": { "round": 0, "hash": STAKE_END }, "trustAnchor": true,
    });
    has!(round_outcome(&stake), {
        "verdict": "verified", "walk": { "steps": 1_126_614, "stoppedAt": "anchor" },
    });
}

#[test]
fn a_round_is_verified_only_with_a_walk_and_a_stated_number() {
    case!(us_round(), {} => {
        "verdict": "incomplete", "missing": ["walk"],
        "checks": { "commitment": "unchecked", "result": "pass" },
    });
    has!(round_outcome(&with(&us_round(), json!({ "round": null }))), {
        "verdict": "incomplete", "missing": ["round"], "walk": { "round": 55_447 },
    });
    has!(round_outcome(&with(&us_round(), json!({ "claimed": "777" }))), {
        "verdict": "inconclusive",
    });
}

#[test]
fn a_hash_below_the_published_one_is_located_whatever_the_task_size() {
    let hashes = earlier_hashes(US_HASH, 55_448);
    for round in [1, 16_383, 16_384, 16_385, 49_152, 55_446] {
        let asked = json!({ "chain": "shuffle.us/crash", "gameHash": hashes[55_447 - round] });
        for size in [1, 64] {
            let job = Prover::default().walk_chain(&request(&asked)).unwrap();
            has!(run_in_tasks(job, size, 3), {
                "linked": true, "round": round, "steps": round, "stoppedAt": "terminating",
            });
        }
    }
}

#[test]
fn a_wrong_round_or_site_is_named() {
    let changed = |changes| round_outcome(&with(&us_round(), changes));
    for stated in [1, 55_446, 55_448] {
        has!(changed(json!({ "round": stated })), {
            "verdict": "commitment_failed", "walk": { "linked": false },
            "hints": [{ "code": "wrong_round", "round": 55_447, "fix": { "round": "55447" } }],
        });
    }
    has!(changed(json!({ "chain": null, "claimed": null })), {
        "verdict": "commitment_failed", "hints": [
            { "code": "wrong_chain", "chain": "shuffle.us/crash", "round": 55_447 },
        ],
    });
    has!(changed(json!({ "gameHash": sha256("forged"), "round": 100, "claimed": null })), {
        "verdict": "commitment_failed", "hints": [
            { "code": "not_in_chain", "steps": 100 + 16_384 },
        ],
    });
    for round in [json!(0), json!(null)] {
        has!(walk(json!({ "gameHash": COM_END, "round": round })), {
            "linked": false, "problem": "terminating_hash",
        });
    }
}

#[test]
fn a_walk_cut_short_disproves_nothing() {
    has!(round_outcome(&json!({
        "game": "crash", "gameHash": sha256("forged"), "maxSteps": 500,
    })), {
        "verdict": "incomplete", "checks": { "commitment": "unchecked" }, "walk": {
            "steps": 500, "problem": "not_found",
        },
    });
}

#[test]
fn an_anchor_or_block_hash_of_ones_own_needs_trust() {
    let chain = reference::chain(30);
    let slide = json!({
        "game": "slide", "gameHash": chain[30], "round": 30,
        "claimed": reference::crash(&chain[30], SLIDE_BLOCK, 98),
    });
    has!(round_outcome(&with(&slide, json!({ "trustAnchor": true }))), {
        "verdict": "incomplete", "missing": ["anchor"],
    });
    for round in [0, 29] {
        let anchored = with(&slide, json!({ "anchor": { "round": round, "hash": chain[round] } }));
        has!(round_outcome(&anchored), {
            "verdict": "incomplete", "missing": ["trust_anchor"],
            "checks": { "commitment": "pass" },
        });
        has!(round_outcome(&with(&anchored, json!({ "trustAnchor": true }))), {
            "verdict": "verified", "overrides": ["anchorHash"],
        });
        has!(round_outcome(&with(&anchored, json!({ "trustAnchor": "true" }))), {
            "code": "wrong_type",
        });
    }
    let salted = with(
        &us_round(),
        json!({ "blockHash": "salt", "claimed": reference::crash(US_HASH, "salt", 99) }),
    );
    has!(round_outcome(&salted), { "verdict": "incomplete", "missing": ["trust_anchor"] });
    has!(round_outcome(&with(&salted, json!({ "trustAnchor": true }))), {
        "verdict": "verified", "overrides": ["blockHash"],
    });
    has!(round_outcome(&with(&us_round(), json!({ "blockHash": US_BLOCK }))), {
        "verdict": "verified",
    });
}

#[test]
fn a_later_walk_stops_at_a_proved_hash_of_the_same_anchor_only() {
    let (chain, prover) = (reference::chain(300), Prover::default());
    let walk = |walk: &Json| json!(prover.walk_chain(&request(walk)).unwrap().finish());
    let of = |round: usize| {
        json!({
            "chain": "custom", "gameHash": chain[round], "round": round, "anchor": {
                "hash": chain[0],
            },
        })
    };
    has!(walk(&of(200)), { "linked": true, "steps": 200 });
    has!(walk(&of(300)), {
        "linked": true, "round": 300, "steps": 100, "stoppedAt": "proved", "stoppedAtRound": 200,
    });
    has!(walk(&with(&of(300), json!({ "round": 299 }))), { "linked": false, "round": 300 });
    has!(walk(&with(&of(300), json!({ "full": true }))), { "steps": 300, "stoppedAt": "anchor" });
    has!(walk(&json!({ "gameHash": chain[300], "round": 300 })), {
        "linked": false, "problem": "not_found",
    });
    has!(walk(&with(&of(300), json!({ "anchor": { "hash": sha256("other") } }))), {
        "linked": false,
    });
}

#[test]
fn walks_past_the_limits_are_refused() {
    for (changes, code, field) in [
        (json!({ "round": 10_000_001 }), "out_of_range", "round"),
        (json!({ "maxSteps": 10_000_001 }), "out_of_range", "maxSteps"),
        (
            json!({ "anchor": { "hash": STAKE_END }, "maxSteps": 100_000_001 }),
            "out_of_range",
            "maxSteps",
        ),
        (
            json!({ "anchor": { "hash": STAKE_END, "round": 6 }, "round": 5 }),
            "anchor_not_earlier",
            "anchor.round",
        ),
        (json!({ "chain": "shuffle.com/slide" }), "missing_field", "anchor.hash"),
        (json!({ "game": "slide", "chain": "shuffle.us/crash" }), "unknown_choice", "chain"),
        (json!({ "game": "dice" }), "unknown_game", "game"),
        (json!({ "gameHash": "2f82" }), "not_hash", "gameHash"),
    ] {
        has!(walk(with(&json!({ "gameHash": CRASH_HASH }), changes)), {
            "code": code, "field": field,
        });
    }
}

#[test]
fn listed_rounds_equal_the_reference_under_every_formula() {
    let hashes = earlier_hashes(US_HASH, 9_001);
    let stream = format!("{US_BLOCK}:0:0");
    for formula in ["hash-key", "block-key", "stream"] {
        let multiplier = |hash: &String| match formula {
            "hash-key" => reference::crash_hundredths(hash, US_BLOCK, 97),
            "block-key" => reference::crash_hundredths(US_BLOCK, hash, 97),
            _ => reference::crash_hundredths(hash, &stream, 97),
        };
        let asked = json!({
            "chain": "shuffle.us/crash", "gameHash": US_HASH, "count": 9_001, "formula": formula,
            "edge": 3, "hashEvery": 7,
        });
        let list = run_in_tasks(list_rounds(&request(&asked)).unwrap(), 1, 3);
        assert!(list.hundredths.into_iter().eq(hashes.iter().map(multiplier)), "{formula}");
        assert!(list.hashes.iter().eq(hashes.iter().step_by(7)));
    }
    let to_round_one = json!({ "gameHash": CRASH_HASH, "round": 2, "count": 50 });
    assert_eq!(list_rounds(&request(&to_round_one)).unwrap().finish().hundredths, [865, 144]);
}

#[test]
fn the_formula_that_fits_is_named() {
    let fit = |shown| {
        either(fit_formula(&request(&json!({ "gameHash": CRASH_HASH, "multipliers": shown }))))
    };
    has!(fit("8.65 1.44"), { "rounds": 2, "fits": [{ "formula": "hash-key", "edge": "1" }] });
    has!(fit("3.63x 1.00x"), { "fits": [{ "formula": "block-key", "edge": "1" }] });
    has!(fit("8.65 3.71"), { "fits": [] });
    has!(fit("8.65 oops"), { "code": "not_decimal", "step": 2 });
    let exactly = |hundredths: f64| 99.0 / hundredths - 99.0 / (hundredths + 1.0);
    let both = fit("8.65 1.44");
    assert_near(
        number(&both["fits"][0]["chance"]),
        number(&both["tried"]) * exactly(865.0) * exactly(144.0),
        1e-4,
    );
}

#[test]
fn a_break_that_the_fast_hashing_finds_is_checked_again() {
    let walk = json!({ "chain": "shuffle.us/crash", "gameHash": US_HASH, "full": true });
    let mut job = Prover::default().walk_chain(&request(&walk)).unwrap();
    let mut spoiled = 0;
    while let Some(task) = job.next_task(1) {
        let mut answer = shuffle_verifier_core::run_task(&task);
        // Only the fast hashing answers with several hashes at once.
        if answer.len() > 64 {
            *answer.last_mut().unwrap() ^= 1;
            spoiled += 1;
        }
        job.accept(&answer);
    }
    assert_eq!(spoiled, 1);
    has!(job.finish(), { "linked": true, "round": 55_447 });
}
