//! JSON histories: wrappers by any name, paths, and files that are cut off.

use serde_json::json;

use crate::reference::dice;
use crate::support::*;

#[test]
fn bets_are_read_wherever_they_stand() {
    let [a, b, c] = [1, 2, 3].map(dice_bet);
    for file in [
        json!({ "bets": [a], "olderBets": [b], "zlast": c }),
        json!({ "2026-01-01": [a, b], "2026-01-02": [c], "seeds": { "clientSeed": "abc" } }),
        json!({ "a": a, "b": b, "c": c }),
        json!({ "game": "dice", "pages": [{ "rounds": [a] }, { "rounds": [b, c] }] }),
        with(&a, json!({ "previous": [b, c] })),
    ] {
        for text in [file.to_string(), format!("{file:#}")] {
            has!(read(&text), { "summary": { "total": 3, "verified": 3 }, "exitStatus": 0 });
        }
    }
    let with_commas =
        format!("{:#}", json!([a, b])).replace("\"\n", "\",\n").replace("}\n", "},\n");
    has!(read(&with_commas), { "summary": { "total": 2, "verified": 2 } });
}

#[test]
fn a_number_keeps_its_digits_and_a_string_its_commas_at_any_depth() {
    let bet = r#"{"game": "dice", "clientSeed": "a,]\"\u79cd,}", "nonce": 9007199254740993,
        "play": {"target": 2.50, "picks": [1.10, 2e1,],}, "amount": 0.00100000, "paid": 1.5,}"#;
    for text in [bet.to_owned(), format!(r#"[{{"data": {bet}}},]"#)] {
        has!(pasted(&text), { "form": {
            "clientSeed": "a,]\"种,}", "nonce": "9007199254740993", "target": "2.50",
            "picks": "1.10 20", "amount": "0.00100000", "paid": "1.5",
        } });
    }
}

#[test]
fn a_wrapper_too_large_to_parse_is_read_by_any_name() {
    let file = json!({ "mine": Vec::from_iter((1..=8_000).map(dice_bet)) }).to_string();
    assert!(file.len() > 1 << 20);
    let report = audit_with(&given_pair(), &[file.as_bytes()], 4_096).0;
    has!(report, { "summary": { "total": 8_000, "verified": 8_000 }, "exitStatus": 0 });
}

#[test]
fn a_file_cut_anywhere_says_so_and_keeps_its_whole_bets() {
    let bets = Vec::from_iter((1..=3).map(dice_bet));
    for whole in [json!(bets).to_string(), format!("{:#}", json!({ "data": { "mine": bets } }))] {
        for end in whole.find('}').unwrap() + 1..whole.len() {
            let (text, report) = (&whole[..end], audit(&whole[..end]));
            let kept = text.split('}').rev().skip(1).filter(|bet| bet.contains("nonce")).count();
            has!(report, {
                "files": [{ "problem": { "code": "cut_off" } }], "summary": { "verified": kept },
                "exitStatus": 3,
            });
        }
    }
}

#[test]
fn a_column_may_be_a_path() {
    let bet =
        |nonce| json!({ "ask": { "bet": 2 }, "reply": { "rolls": [dice(nonce)], "n": nonce } });
    let file = json!({ "version": 2, "bets": [bet(1), bet(2)] }).to_string();
    let mut options = given_pair();
    has!(read_with(&options, &file), {
        "summary": { "unreadable": 2 }, "files": [{ "ignored": ["ask.bet", "reply.n", "reply.rolls"] }],
    });
    options.columns = pairs(&[("nonce", "reply.n"), ("result", "reply.rolls.0")]);
    has!(read_with(&options, &file), { "summary": { "total": 2, "verified": 2 } });
    has!(read_with(&options, &dice_bet(1).to_string()), { "summary": { "verified": 1 } });
}

#[test]
fn findings_that_share_a_line_are_numbered_by_record() {
    let bets = [dice_bet(1), dice_bet(2), bet!("dice", "nonce": 3, "claimed": 1)];
    has!(read(&json!(bets).to_string()), { "findings": [{ "line": 1, "record": 3 }] });
    has!(read(&json_lines(bets)), { "findings": [{ "line": 3, "record": null }] });
}
