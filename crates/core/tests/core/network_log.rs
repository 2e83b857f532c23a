//! A browser's network log: its bets are read, and nothing else of it comes out.

use base64::Engine;
use serde_json::{Value as Json, json};
use shuffle_verifier_core::AuditOptions;

use crate::support::*;

pub const SECRET: &str = "s3cr3t";

/// A log whose replies have these contents, with a secret wherever else one can be.
pub fn log(contents: &[Json]) -> Json {
    let headers = json!([{ "name": "cookie", "value": SECRET }]);
    let entry = |content: &Json| {
        json!({
            "request": { "url": SECRET, "headers": headers, "postData": { "text": RECORD } },
            "response": { "headers": headers, "content": content }, "serverIPAddress": SECRET,
        })
    };
    json!({ "log": { "creator": { "name": SECRET }, "entries": Vec::from_iter(contents.iter().map(entry)) } })
}

pub fn record() -> Json {
    let reply: Json = serde_json::from_str(RECORD).unwrap();
    with(&reply["data"]["bet"], json!({ "user": { SECRET: SECRET } }))
}

#[track_caller]
fn read_log(text: &str) -> Json {
    let mut options = AuditOptions::default();
    options.csv = true;
    let csv = audit_with(&options, &[text.as_bytes()], 100).1;
    let report = read(text);
    assert!(!format!("{report}{csv}").contains(SECRET), "{report}");
    report
}

#[test]
fn only_the_bets_in_replies_are_read() {
    let reply =
        json!({ "data": { "me": SECRET, "myBets": { "nodes": [record(), { SECRET: 1 }] } } });
    let not_a_record = json!({ "game": SECRET, "nonce": SECRET, "note": "gameSeedNonce" });
    let log = log(&[
        json!({ "mimeType": "image/svg+xml", "text": format!("/* {SECRET} gameSeedNonce \\\" */") }),
        json!({ "text": not_a_record.to_string() }),
        json!({ "text": format!("{reply:#}") }),
        json!({ "encoding": "base64", "text": base64::prelude::BASE64_STANDARD.encode(reply.to_string()) }),
        json!({ "mimeType": "image/png" }),
    ]);
    for text in [log.to_string(), format!("\u{feff}{log:#}")] {
        has!(read_log(&text), {
            "summary": { "total": 2, "verified": 2 }, "counts": { "duplicates": 1 }, "exitStatus": 0,
        });
    }
}

#[test]
fn a_log_or_a_reply_that_is_cut_off_says_so() {
    let reply = json!({ "data": [record(), record()] }).to_string();
    let whole = log(&[json!({ "text": reply }), json!({ "text": reply })]).to_string();
    let cut_reply = log(&[json!({ "text": reply[..reply.len() - 200] })]).to_string();
    for text in [&whole[..whole.len() - 400], &cut_reply] {
        has!(read_log(text), { "files": [{ "problem": { "code": "cut_off" } }], "exitStatus": 3 });
    }
    has!(read_log(&log(&[]).to_string()), { "files": [{ "problem": { "code": "no_bets" } }] });
}

fn entry(method: &str, path: &str, body: Option<Json>, status: u32, content: Json) -> Json {
    let post_data = body.map(|body| json!({ "text": body.to_string() }));
    let url = format!("https://casino.example/{path}");
    json!({
        "request": { "method": method, "url": url, "postData": post_data },
        "response": { "status": status, "content": content },
    })
}

fn read_entries(entries: &[&Json]) -> Json {
    read_log(&format!(r#"{{"log":{{"version":"1.2","entries":{:#}}}}}"#, json!(entries)))
}

fn call(name: &str, id: u32) -> Option<Json> {
    Some(json!({ "operationName": name, "variables": { "id": id, "token": SECRET } }))
}

#[test]
fn a_lost_reply_to_a_request_for_a_bet_is_counted() {
    let bet = json!({ "text": record().to_string() });
    let query = Some(json!({ "query": "{ myBets { gameSeedNonce } }" }));
    let calls = [
        ("POST", ["graphql"; 2], [call("Bet", 1), call("Bet", 2)]),
        ("POST", ["graphql"; 2], [call("Bet", 1), None]),
        ("POST", ["graphql"; 2], [None, None]),
        ("POST", ["graphql", "other"], [None, query]),
        ("GET", ["bets/41", "bets/f2?page=2"], [None, None]),
    ];
    let losses =
        [json!({ "size": 700 }), json!({ "text": "" }), json!({ "text": "H4sIAAAA" }), Json::Null];
    for (method, [path, lost_path], [body, lost_body]) in calls {
        let kept = entry(method, path, body, 200, bet.clone());
        for loss in &losses {
            let lost = entry(method, lost_path, lost_body.clone(), 200, loss.clone());
            for entries in [[&kept, &lost], [&lost, &kept]] {
                has!(read_entries(&entries), {
                    "summary": { "verified": 1, "unreadable": 1 }, "exitStatus": 3,
                    "findings": [{ "problem": { "code": "lost_reply" } }],
                });
            }
        }
    }
}

#[test]
fn other_entries_with_no_body_leave_a_log_clear() {
    let (bet, none) = (json!({ "text": record().to_string() }), || json!({ "size": 9 }));
    let report = read_entries(&[
        &entry("POST", "graphql", call("Bet", 1), 200, bet.clone()),
        &entry("GET", "bets/1", None, 200, bet),
        &entry("GET", "bets/1.png", None, 200, json!({ "mimeType": "image/png" })),
        &entry("GET", "app.js", None, 200, json!({ "text": "let gameSeedNonce" })),
        &entry("OPTIONS", "graphql?query=gameSeedNonce", None, 200, none()),
        &entry("POST", "graphql", call("Balance", 1), 200, none()),
        &entry("POST", "graphql", call("Bet", 2), 0, none()),
        &entry("POST", "graphql", call("Bet", 2), 429, none()),
        &entry("POST", "metrics", None, 200, none()),
        &entry("GET", "graphql", None, 101, none()),
    ]);
    has!(report, { "summary": { "total": 2, "verified": 2 }, "exitStatus": 0 });
}

#[test]
fn no_wrapping_hides_a_false_bet() {
    use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
    // The note's base64 has the two digits in which the alphabets differ.
    let unpaid = with(&record(), json!({ "payout": "0", "note": "???>>>" })).to_string();
    let escaped = unpaid.replace("gameS", "game\\u0053").replace("shuffleO", "shuffle\\u004f");
    for body in [format!("\u{feff}{unpaid}"), format!("\r\n \u{feff}\t{unpaid}\n"), escaped] {
        let packed = BASE64_STANDARD.encode(&body);
        let lines = packed.as_bytes().chunks(76).map(|line| str::from_utf8(line).unwrap());
        let wrapped = Vec::from_iter(lines).join("\r\n") + "\n";
        for text in [BASE64_URL_SAFE_NO_PAD.encode(&body), wrapped, body] {
            has!(read_log(&log(&[json!({ "text": text })]).to_string()), { "summary": { "mismatch": 1 } });
        }
    }
    let broken = BASE64_STANDARD.encode([unpaid.as_bytes(), b"\xff"].concat());
    has!(read_log(&log(&[json!({ "text": broken })]).to_string()), { "summary": { "unreadable": 1 } });
}
