//! What an audit finds across rows: duplicates, repeats, shared causes and chain rounds.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::AuditOptions;

use crate::reference::{self, earlier_hashes, sha256};
use crate::support::*;

fn changed(count: u64, changes: impl Fn(u64) -> Json) -> Json {
    audit(&json_lines((1..=count).map(|nonce| with(&dice_bet(nonce), changes(nonce)))))
}

#[test]
fn a_row_gets_the_verdict_and_hints_of_the_same_bet_alone() {
    for bet in [
        bet!("dice", "nonce": 2, "claimed": "43.05"),
        bet!("dice", "clientSeed": "abc ", "claimed": "43.05"),
        bet!("dice", "serverSeed": "abc", "clientSeed": "def", "claimed": "43.05"),
        bet!("dice", "serverSeed": COMMITMENT, "claimed": "43.05"),
        bet!("limbo", "claimed": "2.29", "play": { "target": 2 }, "amount": 1, "paid": 0),
        bet!("hilo", "claimed": ["10S", "4H"]),
        bet!("mines", "nonce": 0, "params": { "mines": 5 }, "claimed": [20, 21, 4]),
    ] {
        let (alone, audited) = (report(&bet), audit(&bet.to_string()));
        for part in ["verdict", "checks", "hints", "missing", "inputs"] {
            assert_eq!(audited["findings"][0][part], alone[part], "{bet}");
        }
    }
}

#[test]
fn the_same_bet_twice_is_a_duplicate_and_another_bet_a_repeat() {
    let files = [json_lines((1..=5).map(dice_bet)), json_lines((4..=8).map(dice_bet))];
    has!(audit_with(&AuditOptions::default(), &files.each_ref().map(String::as_bytes), 99).0, {
        "summary": { "total": 10, "verified": 10 }, "counts": {
            "duplicates": 2, "pairs": 1,
        }, "repeats": [], "gaps": [],
    });
    let first = with(&dice_bet(1), json!({ "id": "a", "amount": "1" }));
    for (changes, repeats) in [
        (json!({ "amount": "1.00" }), 0),
        (json!({ "id": null }), 0),
        (json!({ "id": "b" }), 1),
        (json!({ "id": null, "amount": 2 }), 1),
        (json!({ "id": null, "claimed": "1.00" }), 1),
        (json!({ "id": null, "game": "limbo", "claimed": "2.29" }), 1),
    ] {
        has!(audit(&json_lines([first.clone(), with(&first, changes)])), {
            "counts": { "repeats": repeats, "duplicates": 1 - repeats },
        });
    }
}

#[test]
fn gaps_and_shared_commitments_are_told_by_pair() {
    let other = |nonce| bet!("dice", "clientSeed": "xyz", "nonce": nonce);
    has!(audit(&json_lines([dice_bet(9), other(4), dice_bet(5), other(5), dice_bet(6)])), {
        "gaps": [{ "from": 7, "to": 8, "pair": { "clientSeed": "abc" } }], "repeats": [],
        "sharedCommitments": [{ "serverSeedHash": COMMITMENT, "clientSeeds": ["abc", "xyz"] }],
    });
}

#[test]
fn a_cause_that_many_rows_share_is_said_once_and_forgives_none() {
    has!(changed(30, |nonce| json!({ "nonce": nonce + 1 })), {
        "summary": { "mismatch": 30 }, "causes": [
            { "code": "nonce_offset", "offset": -1, "rows": 30 },
        ],
    });
    has!(changed(5, |_| json!({ "clientSeed": "abc " })), {
        "summary": { "mismatch": 5 },
        "causes": [{ "code": "stray_characters", "clientSeed": "abc" }],
    });
    has!(changed(5, |_| json!({ "clientSeed": "abd" })), {
        "causes": [{ "code": "stray_characters", "clientSeed": "abc" }],
    });
    has!(changed(5, |_| json!({ "clientSeed": "xyz" })), {
        "causes": [{ "code": "whole_pair", "rows": 5 }],
    });
    has!(changed(3, |_| json!({ "serverSeed": "next" })), {
        "causes": [{ "code": "wrong_seed_pair" }], "findings": [
            { "cause": 0 }, { "cause": 0 }, { "cause": 0 },
        ],
    });
    // A few false results among true ones have no innocent cause.
    has!(changed(30, |nonce| if nonce % 6 == 0 { json!({
        "claimed": "0.00",
    }) } else { json!({}) }), { "summary": { "mismatch": 5 }, "causes": [] });
}

#[test]
fn an_inconclusive_row_says_how_many_agreed_with_its_rule() {
    let lava = |nonce, of| {
        bet!("floor-is-lava", "params": {
        "difficulty": "easy",
    }, "nonce": nonce, "claimed": reference::lava(of))
    };
    has!(audit(&json_lines([lava(1, 1), lava(2, 99), lava(3, 3)])), {
        "findings": [{ "line": 2, "assumption": "lava_permutation", "agreed": 2 }],
    });
}

#[test]
fn the_worst_findings_are_listed_and_all_are_counted() {
    let mut options = AuditOptions::default();
    options.max_findings = 2;
    let file = json_lines(
        (1..=5)
            .map(|nonce| bet!("dice", "nonce": nonce))
            .chain([bet!("dice", "nonce": 6, "claimed": 0)]),
    );
    has!(audit_with(&options, &[file.as_bytes()], 99).0, {
        "summary": { "incomplete": 5, "mismatch": 1 }, "findings": [{ "line": 6 }, { "line": 1 }],
    });
}

#[test]
fn chain_rows_get_the_verdict_of_the_same_round_alone() {
    let (hashes, made_up) = (earlier_hashes(US_HASH, 55_448), reference::chain(40));
    let us = |of: usize, stated: Json| {
        let hash = &hashes[55_447 - of];
        json!({
            "game": "crash", "chain": "shuffle.us/crash", "gameHash": hash, "round": stated,
            "claimed": reference::crash(hash, US_BLOCK, 99),
        })
    };
    let slide = |of: usize, stated: usize| {
        let claimed = reference::crash(&made_up[of], SLIDE_BLOCK, 98);
        json!({
            "game": "slide", "gameHash": made_up[of], "round": stated, "claimed": claimed,
            "anchor": { "round": 10, "hash": made_up[10] },
        })
    };
    let rounds = [
        (us(55_447, json!(55_447)), "verified"),
        (us(40_000, json!(40_000)), "verified"),
        (us(1, json!(1)), "verified"),
        (us(16_384, json!(16_384)), "verified"),
        (us(45_000, json!(null)), "incomplete"),
        (us(30_000, json!(30_001)), "commitment_failed"),
        (us(50_000, json!(5)), "commitment_failed"),
        (us(0, json!(0)), "commitment_failed"),
        (with(&us(7, json!(7)), json!({ "claimed": "777" })), "inconclusive"),
        (
            with(&us(8, json!(8)), json!({ "gameHash": sha256("forged"), "claimed": null })),
            "commitment_failed",
        ),
        (
            with(&us(20_000, json!(20_000)), json!({ "chain": null, "claimed": null })),
            "commitment_failed",
        ),
        (slide(30, 30), "incomplete"),
        (slide(31, 32), "commitment_failed"),
        (with(&slide(30, 30), json!({ "anchor": null })), "incomplete"),
    ];
    let audited = audit(&json_lines(rounds.iter().map(|(round, _)| round.clone())));
    has!(audited, { "summary": { "total": rounds.len(), "verified": 4 } });
    for (line, (round, verdict)) in (1..).zip(&rounds) {
        let alone = round_outcome(round);
        assert_eq!(alone["verdict"], *verdict, "{round}");
        if *verdict != "verified" {
            let finding =
                items(&audited["findings"]).iter().find(|finding| finding["line"] == line).unwrap();
            let hints: Vec<_> = items(&alone["hints"])
                .iter()
                .map(|hint| json!({ "code": hint["code"], "round": hint["round"] }))
                .collect();
            has!(finding, {
                "verdict": verdict, "checks": alone["checks"], "missing": alone["missing"],
                "hints": hints,
            });
        }
    }
}

#[test]
fn a_misnumbered_round_does_not_discredit_the_honest_ones_below_it() {
    let chain = reference::chain(100_000);
    let round = |(of, stated): (usize, usize)| {
        json!({
            "game": "slide", "gameHash": chain[of], "round": stated, "anchor": { "hash": chain[0] },
        })
    };
    // The first walk passes the others and gives up; the second leaps along its path.
    let rounds = [(100_000, 60_000), (50_000, 50_000), (40_000, 40_000), (30_000, 30_000)];
    has!(audit(&json_lines(rounds.map(round))), {
        "summary": { "commitmentFailed": 1, "incomplete": 3 },
    });
}

#[test]
fn only_the_user_can_vouch_for_an_anchor() {
    let chain = reference::chain(20);
    let round = json!({
        "game": "slide", "gameHash": chain[20], "round": 20,
        "claimed": reference::crash(&chain[20], SLIDE_BLOCK, 98),
    });
    let own =
        with(&round, json!({ "anchor": { "round": 19, "hash": chain[19] }, "trustAnchor": true }));
    let salted = with(
        &round,
        json!({ "blockHash": "salt", "claimed": reference::crash(&chain[20], "salt", 98) }),
    );
    let mut options = AuditOptions::default();
    options.anchors = vec![request(&json!({
        "chain": "shuffle.com/slide", "anchor": { "hash": chain[0] }, "trustAnchor": true,
    }))];
    has!(audit_with(&options, &[json_lines([round.clone(), own, salted]).as_bytes()], 99).0, {
        "summary": { "verified": 1, "incomplete": 2 }, "findings": [
            { "line": 2, "missing": ["trust_anchor"] }, { "line": 3 },
        ],
    });
    // A row that spells out the chain's own block hash, or the anchor's round, brings nothing new.
    let spelt_out = with(
        &round,
        json!({
            "blockHash": SLIDE_BLOCK, "anchor": { "round": 0, "hash": chain[0].to_uppercase() },
        }),
    );
    has!(audit_with(&options, &[spelt_out.to_string().as_bytes()], 99).0, {
        "summary": { "verified": 1 },
    });
}
