//! A file's form never accuses, and never hides a bet that is false in any reading.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::AuditOptions;

use crate::reference::{self, sha256};
use crate::support::*;

/// A roll of 43.05 that wins 1.98 times its stake, with these last columns and cells.
fn win(names: &str, cells: &str) -> String {
    lines(&[&format!("{HEADER},direction,target,{names}"), &format!("{},below,50,{cells}", row(1))])
}

#[track_caller]
fn assert_doubt(file: &str, verdict: &str, code: &str) {
    let mut options = AuditOptions::default();
    options.csv = true;
    let (report, csv) = audit_with(&options, &[file.as_bytes()], 64);
    has!(report["findings"][0], { "verdict": verdict, "problem": { "code": code } });
    assert_eq!(report["summary"]["mismatch"], 0);
    assert_eq!(audit(&csv)["summary"], report["summary"], "{csv}");
}

#[test]
fn sums_are_read_as_people_write_them() {
    for (names, cells) in [
        ("amount,paid", "-10,19.8"),
        ("amount,paid", "($10.00),$19.80"),
        ("amount,paid", "–10 BTC,+19.8 BTC"),
        ("amount,paid,multiplier,edge", "10,19.8,-,N/A"),
        ("Amount (BTC),Payout (BTC)", "10,19.8"),
        ("amount_usd,payout_usd", "10,19.8"),
        ("Amount,Payout (x)", "10,1.98"),
        ("amount,paid", "10,19.8,,"),
    ] {
        has!(read(&win(names, cells)), { "summary": { "total": 1, "verified": 1 } });
    }
    let loss = win("amount,paid", "10,-").replace("below", "above");
    has!(read(&loss), { "summary": { "verified": 1 } });
    has!(read(&win("Amount (BTC),Payout [USD]", "0.0001,19.8")), { "findings": [{ "missing": ["same_unit"] }] });
    has!(read(&win("Amount (BTC),Payout (BTC)", "10,15")), { "owed": [{ "currency": "BTC", "sum": "4.8" }] });
}

#[test]
fn a_doubtful_sum_leaves_the_row_incomplete() {
    assert_doubt(&win("amount,paid", "10,-"), "incomplete", "not_decimal");
    assert_doubt(&win("amount,paid", "ten,lots"), "incomplete", "not_decimal");
    assert_doubt(&win("amount,paid", "1000,1.980"), "incomplete", "ambiguous_number");
    assert_doubt(&win("amount,paid", "1.000,1980"), "incomplete", "ambiguous_number");
    assert_doubt(&win("amount,winnings", "10,9.8"), "incomplete", "may_be_profit");
    let loss = format!("{},above,0.01,10,-10\n", row(2)).replace("above", "below");
    assert_doubt(&(win("amount,paid", "10,9.8") + &loss), "incomplete", "may_be_profit");
    assert_doubt(win("amount,paid", "10,19.").trim_end(), "incomplete", "cut_value");
    // In no reading are these what is due.
    for file in [
        win("amount,paid", "1000,1.500"),
        win("amount,paid", "10,9.8"),
        win("amount,winnings", "10,15"),
        win("amount,paid", "10,0").trim_end().to_owned(),
    ] {
        has!(read(&file), { "summary": { "mismatch": 1 } });
    }
}

#[test]
fn a_bad_sum_does_not_stop_the_check_of_the_result() {
    has!(read(&win("amount,paid", "ten,19.8").replace("43.05", "12.34")), {
        "findings": [{ "verdict": "mismatch", "problem": { "field": "amount" } }],
    });
}

#[test]
fn cells_that_may_have_moved_or_been_cut_accuse_no_one() {
    assert_doubt(&win("multiplier,amount,paid", "10,19.8"), "unreadable", "wrong_cell_count");
    assert_doubt(&win("amount,paid,note", "10,15,8,"), "unreadable", "wrong_cell_count");
    assert_doubt(&format!("{HEADER}\n{}", row(1).trim_end_matches('5')), "unreadable", "cut_value");
    has!(read(&format!("{HEADER}\n{}", false_row(1))), { "summary": { "mismatch": 1 } });
}

#[test]
fn a_seed_or_path_that_a_sheet_made_a_number_accuses_no_one() {
    let saved_as = |seed: &str, saved: &str| {
        let roll = &report(&bet!("dice", "clientSeed": seed))["result"];
        lines(&[HEADER, &format!("dice,def,{COMMITMENT},\"{saved}\",1,{}", roll.as_str().unwrap())])
    };
    for (seed, saved) in [
        ("0012345678", "12345678"),
        ("1234567e03", "1.23E+09"),
        ("12345678e2", "1234567800"),
        ("1234567", "1,234,567"),
        ("777", "777.0"),
        ("1.50", "1.5"),
        ("1234567890123456", "1234567890123450"),
    ] {
        assert_doubt(&saved_as(seed, saved), "unreadable", "damaged_by_spreadsheet");
    }
    assert_doubt(&saved_as("abcdefghij", "abcd…ij"), "unreadable", "shortened");
    has!(read(&saved_as("another", "777")), { "summary": { "mismatch": 1 } });

    for rows in [8, 16] {
        let row = |nonce| {
            let path: String =
                reference::below(nonce, 2).take(rows).map(|bit| bit.to_string()).collect();
            let number = path.parse::<u64>().unwrap();
            let kept = if number >= 10u64.pow(15) { number / 10 * 10 } else { number };
            format!("plinko,def,{COMMITMENT},abc,{nonce},{kept},{rows}\n")
        };
        let report = audit(&format!("{HEADER},rows\n{}", (1..=300).map(row).collect::<String>()));
        assert_eq!(report["summary"]["mismatch"], 0);
        assert!(number(&report["summary"]["unreadable"]) > 100.0);
    }
}

#[test]
fn placeholders_and_shortened_seeds_are_not_seeds() {
    let seed = sha256("a seed");
    let row = |cell: &str| format!("dice,{cell},{},abc,1,1.00", sha256(&seed));
    for cell in
        ["TBD", "Not available", "Active", "-", "NULL", &seed[..8], &seed[..50], "7a13..8f9f"]
    {
        has!(read(&lines(&[HEADER, &row(cell)])), { "findings": [{ "missing": ["server_seed"] }] });
    }
    has!(read(&lines(&[HEADER, &row(&sha256("other"))])), { "summary": { "commitmentFailed": 1 } });
    has!(read(&lines(&[HEADER, "dice,def,cb83…5b34,abc,1,43.05"])), {
        "findings": [{ "missing": ["server_seed_hash"] }],
    });
    assert_doubt(&lines(&[HEADER, "dice,Pending,,abc,1,43.05"]), "unreadable", "shortened");
    assert_doubt(
        &lines(&[HEADER, &false_row(7).replace(",7,", ",1.23E+05,")]),
        "unreadable",
        "damaged_by_spreadsheet",
    );
}

#[test]
fn only_the_user_can_change_the_rules_of_a_built_in_chain() {
    // The round gives 8.65, or 3.63 with key and message swapped.
    let round = json!({ "game": "crash", "gameHash": CRASH_HASH, "round": 1_323_185 });
    let row = |changes: Json| with(&round, changes).to_string();
    for changes in [
        json!({ "claimed": "3.63", "formula": "block-key" }),
        json!({ "claimed": "8.56", "edge": 2 }),
    ] {
        has!(audit(&row(changes)), { "findings": [{ "missing": ["chain_rules"] }] });
    }
    has!(audit(&row(json!({ "claimed": "8.65", "edge": 1 }))), { "exitStatus": 0 });
    let mut options = AuditOptions::default();
    options.given = pairs(&[("formula", "block-key")]);
    let file = row(json!({ "claimed": "3.63" }));
    has!(audit_with(&options, &[file.as_bytes()], 99).0, { "exitStatus": 0 });
}
