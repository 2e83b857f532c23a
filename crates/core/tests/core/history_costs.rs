//! What an audit leaves undone, or does only once, so that bad input stays cheap.

use proptest::prelude::*;
use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};
use shuffle_verifier_core::{Audit, AuditOptions};

use crate::support::*;

fn table(rows: impl Iterator<Item = String>) -> String {
    [HEADER.to_owned()].into_iter().chain(rows).map(|line| line + "\n").collect()
}

fn junk(count: u64) -> impl Iterator<Item = String> {
    (0..count).map(|index| format!("lorem {index},ipsum,dolor,sit,amet,elit"))
}

#[test]
fn a_file_that_starts_with_20_000_rows_of_junk_is_refused_wherever_its_chunks_end() {
    let file = table(junk(30_000).chain([row(1)]));
    for chunk in [4_096, usize::MAX] {
        has!(audit_with(&AuditOptions::default(), &[file.as_bytes()], chunk).0, {
            "summary": { "total": 20_000, "unreadable": 20_000 }, "exitStatus": 2,
            "files": [{ "problem": { "code": "not_history", "max": "20000" } }],
        });
    }
}

#[test]
fn a_file_with_anything_like_a_bet_is_read_to_its_end() {
    let slots = "Sweet Slots,,,,,1.50".to_owned();
    for first in [row(2), slots] {
        let report = audit(&table([first].into_iter().chain(junk(20_000)).chain([false_row(1)])));
        has!(report, { "summary": { "total": 20_002, "mismatch": 1 }, "files": [{ "problem": null }] });
    }
}

fn has_hint(finding: &Json, code: &str) -> bool {
    items(&finding["hints"]).iter().any(|hint| hint["code"] == code)
}

#[test]
fn past_the_budget_a_finding_says_that_it_was_not_searched_and_alone_it_is() {
    // Honest rows between them keep these from sharing a cause. The last has the next nonce's roll.
    let rows = (1..6_000).map(|nonce| if nonce % 2 == 0 { false_row(nonce) } else { row(nonce) });
    let slipped = row(6_001).replace(",6001,", ",6000,");
    let report = audit(&table(rows.chain([slipped])));
    let [first, .., last] = items(&report["findings"]) else { panic!("{report}") };
    assert_eq!([first, last].map(|finding| has_hint(finding, "search_skipped")), [false, true]);
    has!(last, { "verdict": "mismatch", "explained": false });
    has!(outcome(&last["inputs"]), { "explained": true, "hints": [{ "code": "wrong_nonce" }] });
}

#[test]
fn a_slip_that_thousands_of_rows_share_explains_them_all() {
    let shifted =
        |nonce: u64| row(nonce + 1).replace(&format!(",{},", nonce + 1), &format!(",{nonce},"));
    let mistyped = |nonce| row(nonce).replace(",def,", ",def ,");
    for rows in [table((1..=5_000).map(shifted)), table((1..=5_000).map(mistyped))] {
        let report = audit(&rows);
        assert_eq!(report["explained"], true);
        assert!(!items(&report["findings"]).iter().any(|row| has_hint(row, "search_skipped")));
    }
}

/// The hashes of a made-up chain, by their round.
fn chain(salt: &str, rounds: usize) -> Vec<String> {
    let next = |hash: &String| Some(hex::encode(Sha256::digest(hash)));
    let mut hashes =
        Vec::from_iter(std::iter::successors(Some(salt.to_owned()), next).skip(1).take(rounds + 1));
    hashes.reverse();
    hashes
}

fn round(hash: &str, stated: usize, anchor: &str, anchor_round: usize) -> Json {
    json!({
        "game": "crash", "chain": "custom", "blockHash": "salt", "claimed": "1.00",
        "gameHash": hash, "round": stated, "anchor": { "hash": anchor, "round": anchor_round },
    })
}

#[test]
fn rows_with_anchors_of_their_own_share_one_walk() {
    let hashes = chain("a", 51_000);
    let rows = (1..=1_000).map(|low| round(&hashes[low + 50_000], low + 50_000, &hashes[low], low));
    let mut audit = Audit::new(&AuditOptions::default()).unwrap();
    audit.start_file("rounds");
    audit.push(json_lines(rows).as_bytes()).unwrap();
    audit.end_file(None).unwrap();
    // A step walks some 16,000 hashes, so a walk for each row would take 3,000.
    let steps = std::iter::from_fn(|| audit.step().then_some(())).count();
    assert!(steps < 100, "{steps}");
    let report = json!(audit.finish());
    assert_eq!(items(&report["findings"]).len(), 1_000);
    assert!(items(&report["findings"]).iter().all(|row| row["checks"]["commitment"] == "pass"));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_round_is_proved_just_if_it_lies_that_far_above_its_anchor(
        rows in prop::collection::vec((0..60usize, 1..40usize, 0..8usize), 1..30),
    ) {
        let chains = [chain("a", 100), chain("b", 100)];
        // One row in four is false: it has another round's hash, or another chain's.
        let made = |(id, &(low, distance, kind)): (usize, &(usize, usize, usize))| {
            let high = low + distance;
            let hash = &chains[usize::from(kind == 0)][high + usize::from(kind == 1)];
            with(&round(hash, high, &chains[0][low], low), json!({ "id": id.to_string() }))
        };
        let report = audit(&json_lines(rows.iter().enumerate().map(made)));
        prop_assert_eq!(items(&report["findings"]).len(), rows.len());
        for finding in items(&report["findings"]) {
            let is_true = rows[number(&finding["id"]) as usize].2 > 1;
            prop_assert_eq!(&finding["checks"]["commitment"], if is_true { "pass" } else { "fail" });
        }
    }
}
