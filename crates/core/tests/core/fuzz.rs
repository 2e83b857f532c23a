//! No input may panic, since that traps the wasm instance, and no row may be lost.
//!
//! Random bytes rarely get past the first check, so most inputs here are sound ones, damaged.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value as Json, json};
use shuffle_verifier_core::{
    AuditOptions, Form, Request, fit_formula, games, list_rounds, read_pasted, scan, verify,
};

use crate::support::*;

const RECORD: &str = include_str!("../../../../fixtures/histories/shuffle-bet.json");
const SPREADSHEET: &str = include_str!("../../../../fixtures/histories/spreadsheet.csv");

/// Stake's replies, a bot's log, lists of rounds and seeds, and chat.
const SOURCES: [&str; 8] = [
    include_str!("../../../../fixtures/sources/site-reply.json"),
    include_str!("../../../../fixtures/sources/site-reply-baccarat.json"),
    include_str!("../../../../fixtures/sources/bot-log.jsonl"),
    include_str!("../../../../fixtures/sources/mines-as-coordinates.json"),
    include_str!("../../../../fixtures/sources/chat.txt"),
    include_str!("../../../../fixtures/sources/one-sentence.txt"),
    include_str!("../../../../fixtures/sources/bot-command.txt"),
    include_str!("../../../../fixtures/sources/text-from-a-screenshot.txt"),
];

const MARKS: &[&str] = &[
    " ",
    " ",
    ",",
    "/",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "\\",
    ":",
    ";",
    "\t",
    "\n",
    "\r",
    "|",
    "+",
    "-",
    ".",
    "=",
    "&",
    "#",
    "%",
    "'",
    "：",
    "１",
    "种",
    "🎲",
    "\u{feff}",
    "\u{200b}",
    "\u{a0}",
    "\0",
    "\"bets\":[",
    "\"data\":{",
    "null",
    "e",
    "x",
    "",
];
const WORDS: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "7",
    "10",
    "20",
    "24",
    "36",
    "48",
    "100",
    "0.01",
    "1.01",
    "99.99",
    "99.9999",
    "1e35",
    "1e-36",
    "1e127",
    "9007199254740991",
    "18446744073709551615",
    "999999999999999999999999999999999999",
    "0.00000000000000000000000000000000001",
    "AS",
    "KD",
    "7S",
    "♠10",
    "heads",
    "tails",
    "higher",
    "lower",
    "skip",
    "hit",
    "hit",
    "stand",
    "double",
    "split",
    "insure",
    "low",
    "easy",
    "toxic",
    "above",
    "target",
    "progressive",
    "pairs",
    "banker",
    "main:1",
    "21+3:0",
    "red:1",
    "0-36:1e30",
    "tie:1e-30",
];

fn text() -> impl Strategy<Value = String> {
    let token = prop_oneof![select(MARKS), select(WORDS)];
    prop_oneof![
        3 => select(WORDS).prop_map(str::to_owned),
        3 => vec(token, 0..6).prop_map(|tokens| tokens.concat()),
        1 => vec(select(WORDS), 0..5).prop_map(|words| words.join(" ")),
        1 => "[0-3]([ /][0-9]){0,20}",
    ]
}

fn value() -> impl Strategy<Value = Json> {
    let leaf = prop_oneof![
        6 => text().prop_map(Json::from),
        3 => (0..50).prop_map(Json::from),
        1 => any::<f64>().prop_map(Json::from),
    ];
    leaf.prop_recursive(2, 12, 5, |inner| {
        let names = select(&["on", "stake", "numbers", "player", "banker", "winner"][..]);
        prop_oneof![
            3 => vec(inner.clone(), 0..5).prop_map(Json::from),
            1 => vec((names, inner), 0..3).prop_map(Json::from_iter),
        ]
    })
}

/// A value that this field is likely to accept, so that the code behind the readers is reached.
fn sound_value(name: &str, choices: &[&str], numbers: &[usize]) -> Json {
    let choice = |number: &usize| choices[number % choices.len()];
    match name {
        "bets" => numbers.iter().map(|n| format!("{}:{}", choice(n), WORDS[n % 22])).collect(),
        "actions" | "guesses" => numbers.iter().map(choice).collect(),
        "picks" => numbers.iter().map(|n| n % [2, 25, 49][numbers[0] % 3]).collect(),
        "startCard" => json!(WORDS[22 + numbers[0] % 4]),
        _ if choices.is_empty() => json!(WORDS[numbers[0] % 22]),
        _ => json!(choice(&numbers[0])),
    }
}

/// A game's example, with some of its play filled in and some fields set to anything.
fn damaged_bet() -> impl Strategy<Value = Json> {
    let plays = vec(proptest::option::weighted(0.7, vec(0..1000usize, 1..5)), 20);
    (select(games()), 0..500u64, plays, vec((any::<Index>(), value()), 0..3)).prop_map(
        |(game, nonce, plays, damage)| {
            let mut bet = json!(Request::from(&game.example));
            let mut set = |path: &str, value| {
                *path.split('.').fold(&mut bet, |object, name| &mut object[name]) = value
            };
            if !game.chained && nonce > 100 {
                set("nonce", json!(nonce));
            }
            for (field, numbers) in game.fields.iter().zip(plays) {
                let is_money =
                    ["amount", "paid", "claimedMultiplier", "edge"].contains(&field.path);
                if let Some(numbers) = numbers.filter(|numbers| {
                    field.path.starts_with("play.") || is_money && numbers.len() > 2
                }) {
                    set(field.path, sound_value(field.name.name(), field.choices, &numbers));
                }
            }
            for (index, value) in damage {
                set(index.get(&game.fields).path, value);
            }
            bet
        },
    )
}

/// One of these texts with pieces cut out, put in or repeated.
fn damaged(samples: Vec<String>) -> impl Strategy<Value = Vec<u8>> {
    let inserted = prop_oneof![
        8 => select(MARKS).prop_map(Vec::from),
        2 => text().prop_map(Vec::from),
        1 => vec(any::<u8>(), 0..4),
    ];
    let edit = (any::<Index>(), prop_oneof![0..3usize, 0..200usize], inserted);
    (select(samples), vec(edit, 0..8)).prop_map(|(sample, edits)| {
        let mut bytes = sample.into_bytes();
        for (at, cut, inserted) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), inserted);
        }
        bytes
    })
}

fn network_log() -> String {
    let reply = json!({ "text": json!({ "data": [crate::network_log::record()] }).to_string() });
    format!("{:#}", crate::network_log::log(&[reply.clone(), reply]))
}

fn histories() -> Vec<String> {
    let bets: Vec<_> = (1..=8).map(dice_bet).collect();
    vec![
        SPREADSHEET.lines().take(9).collect::<Vec<_>>().join("\r\n"),
        SPREADSHEET
            .lines()
            .take(9)
            .map(|line| format!("\"{}\"\n", line.replace(';', "\",\"")))
            .collect(),
        json_lines(bets.clone()),
        format!("[{RECORD},{RECORD}]"),
        lines(&[
            &row(1),
            "\"a\nb\",c",
            HEADER,
            ",,,,#,",
            &row(2),
            "Total,,,,2,",
            "a,b,c,d,e,f",
            &row(3),
        ]),
        network_log(),
        SOURCES[..3].concat(),
        format!("[{{\"server\":\"{COMMITMENT}\",\"nonces\":4}}]"),
        format!(
            "{:#}",
            json!({ "data": { "bets": bets[..4], "more": { "a": "b" }, "items": bets[4..] } })
        ),
    ]
}

fn pastes() -> Vec<String> {
    let mut samples: Vec<_> =
        games().iter().map(|game| format!("#{}", game.example.to_link())).collect();
    let dialog = format!(
        "Game\nMines\nMines 3\n服务器种子：def\n{COMMITMENT}\nNext Client Seed = x\nClient Seed: abc\nNonce\n1"
    );
    samples
        .extend([&dialog, RECORD].iter().chain(&SOURCES).cycle().take(60).map(|it| it.to_string()));
    samples
}

fn record() -> impl Strategy<Value = Json> {
    let shapes = json!([
        { "limbo": { "userValue": 2, "resultValue": 2 } },
        { "wheel": { "resultSegment": 1, "risk": "LOW", "segments": "TEN" } },
        { "plinko": { "results": [1], "rows": 8, "risk": "LOW" } },
        { "keno": { "results": [1], "selected": [1], "risk": "LOW" } },
        { "mines": { "minesResult": [1], "minesCount": 3, "selected": [1] } },
        { "tower": { "towerResult": [[1]], "towerDifficulty": "HARD", "selected": [1] } },
        { "chicken": { "chickenResult": [19], "chickenDifficulty": "EXPERT", "selectedLane": 1 } },
        { "hilo": { "card": 1, "guess": "SKIP" } },
        {
            "blackjack": {
                "mainPlayerHand": [1, 2], "dealerHand": [3, 4], "mainPlayerActions": ["HIT"],
            },
        },
        { "blitz": { "cards": [1], "picks": 5 } },
    ]);
    (select(items(&shapes).to_vec()), vec((any::<Index>(), value()), 1..4)).prop_map(
        |(shape, damage)| {
            let step = |(index, value): (Index, Json)| {
                let mut action = shape.clone();
                let members = action
                    .as_object_mut()
                    .unwrap()
                    .values_mut()
                    .flat_map(|game| game.as_object_mut().unwrap().values_mut());
                **index.get_mut(&mut members.collect::<Vec<_>>()) = value;
                json!({ "action": action })
            };
            let mut record = serde_json::from_str::<Json>(RECORD).unwrap()["data"]["bet"].take();
            record["shuffleOriginalActions"] = damage.into_iter().map(step).collect();
            record
        },
    )
}

/// One of Stake's records, with some members of its own or of its state set to anything.
fn stake_record() -> impl Strategy<Value = Json> {
    let card = json!({ "rank": "A", "suit": "H" });
    let hand = json!([{ "cards": [card, 7], "actions": ["split", "stand"] }]);
    let states = json!([
        { "playerCards": [card, 3], "bankerCards": [4, 5], "player": 1, "tie": 0, "result": "tie" },
        { "playedRounds": ["heads", "tails"], "flips": ["heads", "heads"] },
        { "difficulty": "easy", "round": 2, "deathPoint": 5 },
        { "player": hand, "dealer": hand, "hole": card },
        { "startCard": card, "rounds": [{ "card": card, "guess": "higher" }] },
        { "minesCount": 1, "mines": [3], "rounds": [{ "field": 2 }] },
        null,
    ]);
    (select(items(&states).to_vec()), vec((any::<Index>(), value()), 0..3)).prop_map(|(state, damage)| {
        let mut record = json!({
            "game": "crash", "amount": 1, "payout": 2, "payoutMultiplier": 2, "nonce": 1,
            "clientSeed": { "seed": "abc" }, "serverSeed": { "seed": "def", "seedHash": COMMITMENT },
            "seedNumber": 16_380, "cashoutAt": 3, "result": "stopped", "state": state,
        });
        for (index, value) in damage {
            let part = if record["state"].as_object().is_some_and(|it| !it.is_empty()) && index.index(2) == 0 { &mut record["state"] } else { &mut record };
            **index.get_mut(&mut Vec::from_iter(part.as_object_mut().unwrap().values_mut())) = value;
        }
        record
    })
}

fn read_and_verify(text: &str) {
    if let Ok(pasted) = read_pasted(text) {
        let _ = verify(&Request::from(&pasted.form));
    }
}

fn assert_counts_add_up(report: &Json) {
    let count = |name: &str| report["summary"][name].as_u64().unwrap();
    let listed = ["mismatch", "commitmentFailed", "inconclusive", "incomplete", "unreadable"]
        .map(count)
        .iter()
        .sum::<u64>();
    assert_eq!(items(&report["findings"]).len() as u64, listed);
    assert_eq!(
        [count("total"), report["files"][0]["rows"].as_u64().unwrap()],
        [listed + count("verified"); 2]
    );
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_request_is_answered_or_refused(bet in damaged_bet()) {
        let Ok(report) = verify(&request(&bet)) else { return Ok(()) };
        // A report's own link must lead to the same report.
        let linked = verify(&Request::from(&Form::from_link(&report.inputs.to_link()).unwrap()));
        prop_assert_eq!(linked.map(|linked| linked.checks), Ok(report.checks));
        // Baccarat's winner alone is a claim of no cards.
        let compares_nothing = report.compared.is_some_and(|compared| compared.count == 0);
        prop_assert!(!compares_nothing || bet["game"] == "baccarat");
    }

    #[test]
    fn an_audit_counts_every_request(bets in vec(damaged_bet(), 1..3)) {
        // A hash of no chain may take a walk of ten million steps, and three false bets on one pair
        // a search of a million nonces.
        let bets: Vec<_> = bets.into_iter().filter(|bet| bet.get("gameHash").is_none()).collect();
        let mut options = AuditOptions::default();
        options.csv = true;
        let (report, csv) = audit_with(&options, &[json_lines(bets.clone()).as_bytes()], 4096);
        assert_counts_add_up(&report);
        prop_assert_eq!(&report["summary"]["total"], bets.len());
        prop_assert_eq!(&audit(&csv)["summary"], &report["summary"]);
    }

    #[test]
    fn a_job_is_run_or_refused(
        bet in select(seed_games()),
        name in "atLeast|atMost|slot|safe|picks|winner",
        value in value(),
    ) {
        let asked = with(&bet, json!({
            "nonce": null, "from": 0, "to": 5, "where": { name: value },
        }));
        if let Ok(job) = scan(&request(&asked)) {
            prop_assert_eq!(job.finish().count, 6);
        }
        let _ = fit_formula(&request(&json!({ "gameHash": CRASH_HASH, "multipliers": value })));
        for name in ["edge", "round", "hashEvery"] {
            let _ = list_rounds(&request(&json!({
                "gameHash": CRASH_HASH, "count": 3, name: value,
            }))).map(|job| job.finish());
        }
    }

    #[test]
    fn pastes_and_links_are_read_or_refused(
        bytes in damaged(pastes()),
        record in prop_oneof![record(), stake_record()],
    ) {
        let text = String::from_utf8_lossy(&bytes);
        read_and_verify(&text);
        read_and_verify(&record.to_string());
        if let Ok(form) = Form::from_link(&text) {
            prop_assert_eq!(Form::from_link(&form.to_link()), Ok(form));
        }
    }

    #[test]
    fn a_damaged_history_reads_the_same_in_any_chunks(
        file in damaged(histories()),
        chunk in 1..700usize,
    ) {
        let report = |chunk| audit_with(&AuditOptions::default(), &[&file], chunk).0;
        let whole = report(usize::MAX);
        assert_counts_add_up(&whole);
        prop_assert!(report(chunk) == whole, "{}", String::from_utf8_lossy(&file));
    }

    #[test]
    fn a_damaged_network_log_gives_away_nothing(file in damaged(vec![network_log()])) {
        let mut options = AuditOptions::default();
        options.csv = true;
        let (report, csv) = audit_with(&options, &[&file], 500);
        let said = format!("{report}{csv}");
        prop_assert!(!said.contains(crate::network_log::SECRET), "{}", String::from_utf8_lossy(&file));
    }

    #[test]
    fn a_damaged_line_costs_no_other_row(
        is_json: bool,
        edits in vec((any::<Index>(), 0..30usize, select(MARKS)), 1..4),
    ) {
        let line = |nonce| match is_json {
            true => dice_bet(nonce).to_string(),
            false => row(nonce),
        };
        let mut bad: Vec<char> = line(9).chars().collect();
        for (at, cut, mark) in edits {
            let at = at.index(bad.len() + 1);
            bad.splice(at..bad.len().min(at + cut), mark.chars());
        }
        let (header, bad) = (if is_json { "" } else { HEADER }, String::from_iter(bad));
        let file = [header.to_owned(), line(1), line(2), bad, line(3), line(4), line(5)].join("\n");
        prop_assert!(number(&audit(&file)["summary"]["verified"]) >= 5.0, "{}", file);
    }
}
