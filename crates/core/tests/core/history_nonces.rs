//! Seed pairs across rows: which rows are one bet, whose seed serves whom, and numbering by hand.

use proptest::prelude::*;
use serde_json::json;
use shuffle_verifier_core::AuditOptions;

use crate::reference::{below, dice, sha256};
use crate::support::*;

#[test]
fn ids_decide_and_without_them_everything_that_both_rows_give() {
    let first = bet!("mines", "params": { "mines": 3 }, "play": { "picks": [0, 1] },
        "amount": "107.001", "currency": "BTC", "time": "noon");
    for (changes, repeats) in [
        (
            json!({ "play": { "picks": "0, 1" }, "params": { "mines": "3.0" }, "currency": "btc" }),
            0,
        ),
        (json!({ "play": null, "currency": null, "amount": "107.00", "time": null }), 0),
        (json!({ "play": { "picks": [0, 2] } }), 1),
        (json!({ "params": { "mines": 4 } }), 1),
        (json!({ "currency": "DOGE" }), 1),
        (json!({ "amount": "107.002" }), 1),
        (json!({ "time": "later" }), 1),
    ] {
        let second = with(&first, changes);
        let count = |ids: [Option<&str>; 2]| {
            let rows = [&first, &second]
                .into_iter()
                .zip(ids)
                .map(|(bet, id)| with(bet, json!({ "id": id })));
            audit(&json_lines(rows))["counts"]["repeats"].clone()
        };
        assert_eq!(count([None, None]), repeats, "{second}");
        assert_eq!(count([Some("1.23E+17"); 2]), repeats, "{second}");
        assert_eq!(count([Some("a"); 2]), 0);
        assert_eq!(count([Some("a"), Some("b")]), 1);
    }
    let direction =
        |word| with(&dice_bet(1), json!({ "play": { "direction": word, "target": 50 } }));
    has!(audit(&json_lines(["below", "Roll under"].map(direction))), { "repeats": [] });
}

#[test]
fn a_seed_in_any_row_title_or_file_serves_its_pair() {
    let bare = |nonce| row(nonce).replace(",def,", ",,");
    let rows = lines(&[HEADER, &bare(1), &bare(2), &false_row(3).replace(",def,", ",,")]);
    let seeds = format!("Server seed: def\nHash: {COMMITMENT}\n");
    for (files, verified) in [
        (vec![format!("{rows}{}\n", row(4))], 3),
        (vec![rows.clone(), dice_bet(4).to_string()], 3),
        (vec![format!("{seeds}{rows}")], 2),
        (vec![rows.clone(), seeds.clone()], 2),
    ] {
        let files: Vec<_> = files.iter().map(String::as_bytes).collect();
        let report = audit_with(&AuditOptions::default(), &files, 50).0;
        has!(report, { "summary": { "verified": verified, "mismatch": 1 }, "unrevealed": [] });
        assert!(items(&report["files"]).iter().all(|file| file["problem"].is_null()));
    }
}

#[test]
fn a_supplied_seed_that_matches_no_hash_is_reported() {
    let (own, swapped) = (sha256("own"), sha256("swapped"));
    let file = lines(&[
        HEADER,
        &format!("dice,,{},abc,1,1.00", sha256(&own)),
        &row(1).replace(",def,", ",,"),
    ]);
    let mut options = AuditOptions::default();
    options.seeds = format!("Seeds\ndef\n{swapped} {}\nfor {}", sha256(&swapped), sha256(&own));
    let expected = json!({ "seeds": ["def"], "unmatchedSeeds": [format!("{}…", &swapped[..8])] });
    has!(read_with(&options, &file), { "supplied": expected, "summary": { "verified": 1, "incomplete": 1 } });
    // Given for every row, it still serves only the rows that have its hash.
    (options.seeds, options.given) = ("def".to_owned(), pairs(&[("server_seed", &swapped)]));
    has!(read_with(&options, &file), { "supplied": expected, "summary": { "commitmentFailed": 0 } });
}

#[test]
fn rows_numbered_by_hand_get_their_true_nonces() {
    let numbered = |nonces: Vec<u64>| {
        let rows = (1..).zip(nonces).map(|(stated, nonce)| format!("{stated},{}\n", dice(nonce)));
        let file = format!("nonce,result\n{}", rows.collect::<String>());
        audit_with(&given_pair(), &[file.as_bytes()], 999).0
    };
    for first in [0, 1, 35, 1_000_000] {
        has!(numbered((first..first + 5).rev().collect()), {
            "explained": true, "causes": [{ "code": "reversed_order", "firstNonce": first }],
        });
    }
    has!(numbered((999_999..1_000_004).collect()), {
        "explained": true, "exitStatus": 1,
        "causes": [{ "code": "nonce_offset", "offset": 999_998, "firstNonce": 999_999 }],
    });
    has!(numbered(vec![7, 900, 40, 41, 3_000]), { "explained": false, "causes": [{ "code": "whole_pair" }] });
}

#[test]
fn single_coins_explain_a_numbering_only_when_there_are_enough() {
    let coins = |count: u64| {
        let side = |nonce| ["heads", "tails"][below(nonce + 4_321, 2).next().unwrap()];
        audit(&json_lines(
            (1..=count).map(|nonce| bet!("coinflip", "nonce": nonce, "claimed": [side(nonce)])),
        ))
    };
    has!(coins(80), { "explained": true, "causes": [{ "offset": 4_321 }] });
    has!(coins(14), { "explained": false });
}

#[test]
fn what_is_owed_leaves_out_duplicates_and_slips_and_keeps_doubts_apart() {
    let win = bet!("dice", "claimed": "43.05", "play": { "direction": "below", "target": 50 },
        "amount": 10, "paid": 0, "currency": "usdc");
    let mines = bet!("mines", "nonce": 0, "params": { "mines": 3 }, "claimed": [20, 21, 4],
        "play": { "picks": [0, 1] }, "amount": 7, "paid": 8, "currency": "USDC");
    // This lost bet was on nonce 0, which rolls 83.21. As typed, it looks like an unpaid win.
    let slip = with(&win, json!({ "claimed": "83.21", "currency": "BTC" }));
    has!(audit(&json_lines([win.clone(), win, mines, slip])), {
        "owed": [
            { "currency": "USDC", "inDoubt": false, "bets": 1, "sum": "19.8" },
            { "currency": "USDC", "inDoubt": true, "bets": 1, "sum": "1" },
        ],
    });
}

#[test]
fn a_pair_is_reported_with_its_seeds_span_and_dates() {
    let at =
        |nonce, time| with(&dice_bet(nonce), json!({ "time": time, "currentNonce": nonce + 20 }));
    has!(audit(&json_lines([at(5, "May"), at(9, "June"), at(2, "March"), at(2, "March")])), {
        "pairs": [{
            "pair": { "serverSeedHash": COMMITMENT, "clientSeed": "abc" }, "serverSeed": "def",
            "nonces": 3, "firstNonce": 2, "lastNonce": 9, "firstTime": "March", "lastTime": "June",
            "currentNonce": 29,
        }],
    });
    has!(audit(RECORD), { "pairs": [{ "currentNonce": 250 }] });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn gaps_and_repeats_are_found_in_any_order(steps in proptest::collection::vec(-2..3i64, 1..60)) {
        let nonces = steps.iter().scan(200, |nonce, step| {
            *nonce += step;
            Some(*nonce as u64)
        });
        let nonces: Vec<_> = nonces.collect();
        // Rows on one nonce are one bet, and so must each find that nonce's own amount.
        let report = audit(&json_lines(nonces.iter().map(|&n| with(&dice_bet(n), json!({ "amount": n })))));
        let distinct = Vec::from_iter(std::collections::BTreeSet::from_iter(nonces.iter().copied()));
        let gaps = distinct.windows(2).filter(|pair| pair[1] > pair[0] + 1);
        let gaps: Vec<_> = gaps.map(|pair| json!({ "from": pair[0] + 1, "to": pair[1] - 1 })).collect();
        has!(report, {
            "gaps": gaps, "counts": { "repeats": 0, "duplicates": nonces.len() - distinct.len() },
        });
    }
}
