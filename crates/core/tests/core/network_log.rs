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
        json!({ "text": format!("/* {SECRET} gameSeedNonce \\\" */") }),
        json!({ "text": not_a_record.to_string() }),
        json!({ "text": format!("{reply:#}") }),
        json!({ "encoding": "base64", "text": base64::prelude::BASE64_STANDARD.encode(reply.to_string()) }),
        json!({ "size": 0 }),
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
