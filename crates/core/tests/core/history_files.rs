//! Reading histories: the sample files, files as people save them, bad rows, and the export.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::AuditOptions;

use crate::support::*;

macro_rules! sample {
    ($include:ident, $name:literal) => {
        $include!(concat!("../../../../fixtures/histories/", $name))
    };
}

fn with_seeds(seeds: &str) -> AuditOptions {
    let mut options = AuditOptions::default();
    (options.seeds, options.csv) = (seeds.to_owned(), true);
    options
}

#[test]
fn the_clean_samples_verify() {
    let units = sample!(include_bytes, "chinese-utf16.txt")
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_le_bytes(pair));
    let chinese = String::from_utf16(&units.collect::<Vec<_>>()).unwrap();
    for file in
        [sample!(include_str, "clean.csv"), sample!(include_str, "spreadsheet.csv"), &chinese]
    {
        has!(read(file), {
            "summary": { "total": 60, "verified": 60 }, "findings": [], "gaps": [], "repeats": [],
        });
    }
    has!(read(sample!(include_str, "shuffle-bet.json")), {
        "summary": { "total": 1, "verified": 1 }, "luck": [
            { "currency": "USDC", "staked": "5", "returned": "10" },
        ],
    });
}

#[test]
fn the_disputed_sample_with_and_without_its_seeds() {
    let file = sample!(include_str, "disputed.csv");
    let options = with_seeds(sample!(include_str, "disputed-seeds.txt"));
    let nonces = json!({
        "gaps": [{ "from": 20, "to": 20 }, { "from": 10, "to": 11 }], "repeats": [{ "nonce": 20 }],
    });
    let (with_seeds, alone) = (audit_with(&options, &[file.as_bytes()], 100).0, read(file));
    has!(with_seeds, {
        "summary": {
            "total": 59, "verified": 54, "mismatch": 2, "inconclusive": 1, "unreadable": 1,
            "incomplete": 1,
        },
        "findings": [
            { "id": "b6", "line": 7, "verdict": "mismatch" }, {
                "id": "b13", "verdict": "mismatch",
            },
            { "id": "b7", "verdict": "inconclusive", "assumption": "lava_permutation" },
            { "id": "b20", "verdict": "unreadable" }, { "id": "b25", "verdict": "incomplete" },
        ],
    });
    has!(alone, {
        "summary": {
            "total": 59, "verified": 25, "mismatch": 2, "inconclusive": 1, "unreadable": 1,
            "incomplete": 30,
        },
        "unrevealed": [{ "rows": 29 }],
    });
    has!(with_seeds, nonces);
    has!(alone, nonces);
}

#[test]
fn tables_as_people_save_them() {
    let lines: Vec<_> = [HEADER.to_owned()].into_iter().chain((1..=8).map(row)).collect();
    let each = |change: &dyn Fn(&str) -> String| {
        lines.iter().map(|line| change(line) + "\n").collect::<String>()
    };
    for file in [
        lines.join("\r"),
        format!("\u{feff}My bets, 2026\r\n[Export]\r\n\r\n{}\r\n,,,,,\r\n", lines.join("\r\n\r\n")),
        each(&|line| line.replace(',', "\t")),
        each(&|line| line.replace(',', " | ")),
        each(&|line| line.replace(',', ";").replace('.', ",")),
        each(&|line| format!("\"{}\"", line.replace(',', "\",\""))),
        each(&|line| line.rsplit(',').collect::<Vec<_>>().join(",")),
        each(&|line| format!("\"a \"\"note\"\",\non two lines\",{line},")).replacen(
            ",\non two lines",
            "",
            1,
        ),
        each(&|line| {
            line.replace("dice", " DICE")
                .replace("abc,", "=\"abc\",")
                .replace("server_seed_hash", "Server Seed (hashed)")
        }),
        format!("{}\n{HEADER}\n{}", lines[..4].join("\n"), lines[4..].join("\n")),
    ] {
        has!(read(&file), {
            "findings": [], "files": [{ "problem": null }],
            "summary": { "total": 8, "verified": 8 },
        });
    }
}

#[test]
fn json_as_people_save_it() {
    let bets: Vec<_> = (1..=8).map(dice_bet).collect();
    let nodes: Vec<_> = bets.iter().map(|bet| json!({ "node": bet })).collect();
    let flat = |bet: &Json| {
        with(bet, json!({ "note": "a } or \"{\"", "results": [1], "id": bet["nonce"] }))
    };
    for file in [
        json_lines(bets.clone()),
        format!("\u{feff}// my bets\r\n{}", json_lines(bets.clone()).replace('\n', ",\r\n\r\n")),
        json_lines(bets.iter().map(flat)),
        json!(bets).to_string(),
        format!("{:#}", json!(bets)),
        format!("{:#}\n{:#}", json!(bets[..3]), json!(bets[3..])),
        json!({ "account": { "name": "me" }, "bets": bets, "page": { "next": [1] }, "total": 8 })
            .to_string(),
        format!("{:#}", json!({ "data": { "myBets": { "edges": nodes } } })),
        json!({ "bets": bets[..5], "history": bets[5..] }).to_string(),
        // Members come in any order, so a list may stand before the bet's `game`.
        json_lines(bets.clone()).replace("{\"", "{\"results\":[1,0],\"rows\":[],\""),
    ] {
        has!(read(&file), {
            "findings": [], "files": [{ "problem": null }],
            "summary": { "total": 8, "verified": 8 },
        });
    }
}

#[test]
fn a_tables_bets_are_not_taken_for_a_list_of_bets() {
    let roulette =
        bet!("roulette", "claimed": 15, "bets": [{ "numbers": [15], "stake": 1 }], "paid": 36);
    for file in [roulette.to_string(), format!("{roulette:#}")] {
        has!(read(&file), { "summary": { "total": 1, "verified": 1 } });
    }
}

#[test]
fn a_wrapper_cut_short_costs_no_later_row() {
    let file = format!("{{\"bets\":[{}],\"pa\n{}", dice_bet(1), json_lines((2..=8).map(dice_bet)));
    has!(read(&file), { "summary": { "verified": 8 } });
}

#[test]
fn a_bad_table_row_costs_one_row() {
    for (bad, code) in [
        (row(2).replace(",abc", ",\"abc"), "unclosed_quote"),
        (row(2).replace('.', ","), "wrong_cell_count"),
        (row(2).replace("dice", "poker"), "unknown_game"),
        (row(2).replace(",2,", ",two,"), "not_whole_number"),
        (row(2).replace("abc,", "1.23E+63,"), "damaged_by_spreadsheet"),
        (row(2).replace("def,", "#NAME?,"), "damaged_by_spreadsheet"),
        (row(2).replace(COMMITMENT, "\"1,23E+63\""), "damaged_by_spreadsheet"),
        (row(2).replace("abc,", "a\u{fffd}c,"), "bad_encoding"),
        ("x".repeat((1 << 20) + 1), "record_too_large"),
    ] {
        let file = [HEADER, &row(1), &bad, &row(3), &row(4).replace("dice", "\"dice\"")].join("\n");
        has!(read(&file), {
            "summary": { "total": 4, "verified": 3 },
            "findings": [{ "line": 3, "problem": { "code": code } }],
        });
    }
    let cut = format!("{HEADER},id\n{},a\n{}", row(1), row(2).trim_end_matches('1'));
    has!(read(&cut), { "summary": { "verified": 1, "unreadable": 1 } });
}

#[test]
fn a_json_line_cut_anywhere_costs_one_row() {
    let line =
        bet!("mines", "nonce": 0, "params": { "mines": 3 }, "claimed": [20, 21, 4]).to_string();
    for bad in (1..line.len()).map(|end| &line[..end]).chain(["oops", "42", "{}"]) {
        let file = format!("{}\n{bad}\n{}", dice_bet(1), json_lines((2..=4).map(dice_bet)));
        let report = audit(&file);
        assert_eq!(report["summary"]["verified"], 4, "{bad}");
        has!(report, { "findings": [{ "line": 2, "verdict": "unreadable" }] });
    }
    has!(read(&json!([dice_bet(1), 7, null, "x", dice_bet(2)]).to_string()), {
        "summary": { "verified": 2, "unreadable": 3 },
    });
}

#[test]
fn a_file_with_no_bets_says_why() {
    for (file, code) in [
        ("PK\u{3}\u{4}zip", "not_text"),
        ("%PDF-1.7", "not_text"),
        ("", "no_bets"),
        (HEADER, "no_bets"),
        ("[]", "no_bets"),
        (r#"{"data":{"bets":[]},"page":1}"#, "no_bets"),
        (COMMITMENT, "seeds_only"),
    ] {
        has!(read(file), { "summary": { "total": 0 }, "files": [{ "problem": { "code": code } }] });
    }
}

#[test]
fn columns_that_cannot_be_told_are_named_and_can_be_mapped() {
    let file = format!("{}\n{}", HEADER.replace("nonce,result", "n,wurf"), row(1));
    has!(read(&file), {
        "files": [{ "problem": { "code": "missing_columns", "choices": ["nonce", "result"] } }],
    });
    let mut options = AuditOptions::default();
    options.columns = vec![("nonce".into(), "n".into()), ("result".into(), "wurf".into())];
    has!(audit_with(&options, &[file.as_bytes()], 64).0, { "summary": { "verified": 1 } });
}

#[test]
fn an_export_reads_back_to_the_same_verdicts() {
    let honest = |client: &str| {
        let bet = bet!("dice", "clientSeed": client, "id": "=1+1");
        with(
            &bet,
            json!({
                "claimed": report(&with(&bet!("dice"), json!({ "clientSeed": client })))["result"],
            }),
        )
    };
    let seeds = [
        "=SUM(A1)",
        "+1",
        "-1",
        "@a",
        "'a",
        " =a ",
        "\ta",
        "a,\"b\"\r\nc",
        "0012345678",
        "1e5",
        "=\"a\"",
    ];
    let awkward = json_lines(seeds.map(honest));
    let files = [sample!(include_bytes, "disputed.csv"), awkward.as_bytes()];
    let (first, csv) = audit_with(&with_seeds(""), &files, 1000);
    assert_eq!(first["summary"]["verified"], 25 + seeds.len());
    assert!([",=", ",+", ",-", ",@", ", =", ",\"="].iter().all(|formula| !csv.contains(formula)));
    let verdicts = |report: &Json| {
        Vec::from_iter(
            items(&report["findings"]).iter().map(|row| json!([row["id"], row["verdict"]])),
        )
    };
    let second = read(&csv);
    assert_eq!((&second["summary"], verdicts(&second)), (&first["summary"], verdicts(&first)));
    assert_eq!(second["repeats"][0]["nonce"], 20);
}
