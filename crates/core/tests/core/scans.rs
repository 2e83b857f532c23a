//! A scan finds what verifying each nonce would.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::{Job, scan};

use crate::reference::{self, sha256};
use crate::support::*;

fn range(bet: &Json, from: u64, to: u64) -> Json {
    with(bet, json!({ "nonce": null, "from": from, "to": to }))
}

fn scanned(asked: &Json) -> Json {
    either(scan(&request(asked)).map(Job::finish))
}

/// A bet with a play, a filter, and what the filter means for the report on one bet.
type Filtered = (Json, Json, fn(&Json) -> bool);

fn filters() -> Vec<Filtered> {
    fn count(report: &Json, wanted: fn(&Json) -> bool) -> usize {
        items(&report["result"]).iter().filter(|value| wanted(value)).count()
    }
    fn rank(report: &Json, draw: usize) -> &str {
        report["result"][draw].as_str().unwrap().trim_end_matches(['D', 'H', 'S', 'C'])
    }
    let won = |report: &Json| report["payout"]["outcome"] == "won";
    let safe = |game, params, picks: Json| -> Filtered {
        (bet!(game, "params": params, "play": { "picks": picks }), json!({ "safe": picks }), won)
    };
    vec![
        (bet!("dice"), json!({ "atLeast": "20.5", "atMost": 43.05 }), |r| {
            (20.5..=43.05).contains(&number(&r["result"]))
        }),
        (bet!("limbo"), json!({ "atLeast": "2.29" }), |r| number(&r["result"]) >= 2.29),
        (bet!("roulette"), json!({ "atMost": 4 }), |r| number(&r["result"]) <= 4.0),
        (bet!("wheel", "params": { "segments": 30 }), json!({ "atLeast": 25 }), |r| {
            number(&r["result"]) >= 25.0
        }),
        (bet!("chicken", "params": { "difficulty": "hard" }), json!({ "atLeast": 4 }), |r| {
            number(&r["result"]) >= 4.0
        }),
        (bet!("plinko", "params": { "rows": 9 }), json!({ "slot": 3 }), |r| {
            count(r, |bounce| bounce == 1) == 3
        }),
        (bet!("coinflip", "params": { "mode": "target" }), json!({ "atLeast": 12 }), |r| {
            count(r, |side| side == "heads") >= 12
        }),
        (bet!("keno"), json!({ "picks": [1, 2, 3, 4, 5], "atLeast": 2 }), |r| {
            count(r, |tile| number(tile) <= 5.0) >= 2
        }),
        (bet!("baccarat"), json!({ "winner": "tie" }), |r| r["result"]["winner"] == "tie"),
        (bet!("blitz", "params": { "cards": 9 }), json!({ "atLeast": 9 }), won),
        (bet!("hilo"), json!({ "atMost": 2 }), |r| ["A", "2"].contains(&rank(r, 0))),
        (bet!("blackjack"), json!({ "atLeast": 21 }), |r| {
            let is_ace_and_ten =
                |a, b| rank(r, a) == "A" && ["10", "J", "Q", "K"].contains(&rank(r, b));
            is_ace_and_ten(0, 2) || is_ace_and_ten(2, 0)
        }),
        safe("mines", json!({ "mines": 5 }), json!([0, 12, 24])),
        safe("tower", json!({ "difficulty": "medium" }), json!([0, 2, 2])),
        safe("floor-is-lava", json!({ "difficulty": "easy" }), json!([3, 3, 8, 3])),
        safe("floor-is-lava", json!({ "difficulty": "hard" }), json!([3])),
    ]
}

fn filtered(bet: &Json, filter: &Json, to: u64) -> Json {
    with(&range(bet, 0, to), json!({ "play": null, "where": filter }))
}

#[test]
fn every_filter_matches_what_verify_gives_nonce_by_nonce() {
    for (bet, filter, fits) in filters() {
        let reports =
            (0..=210).map(|nonce| (nonce, report(&with(&bet, json!({ "nonce": nonce })))));
        let matches: Vec<_> = reports
            .filter(|(_, report)| fits(report))
            .map(|(nonce, report)| json!({ "nonce": nonce, "result": report["result"] }))
            .collect();
        assert!(!matches.is_empty(), "{bet}");
        has!(scanned(&filtered(&bet, &filter, 210)), {
            "count": 211, "matched": matches.len(), "matches": matches,
        });
    }
}

#[test]
fn expected_distributions_sum_to_the_count_and_fit() {
    let unfiltered = seed_games().into_iter().map(|bet| (bet, Json::Null));
    for (bet, filter) in
        filters().into_iter().map(|(bet, filter, _)| (bet, filter)).chain(unfiltered)
    {
        let report = scan(&request(&filtered(&bet, &filter, 9_999))).unwrap().finish();
        assert_eq!(report.histogram.iter().map(|bin| bin.count).sum::<u64>(), 10_000, "{bet}");
        assert_near(report.histogram.iter().map(|bin| bin.expected).sum(), 10_000.0, 1e-9);
        assert!(report.goodness.unwrap().p_value > 1e-4, "{bet}");
        assert!(
            (report.matched as f64 - report.expected).abs() < 4.0 * report.expected.sqrt(),
            "{bet}"
        );
    }
}

#[test]
fn the_p_value_is_pearsons() {
    let report = scanned(&range(&bet!("baccarat"), 1, 500));
    let term = |bin: &Json| {
        (number(&bin["count"]) - number(&bin["expected"])).powi(2) / number(&bin["expected"])
    };
    let statistic: f64 = items(&report["histogram"]).iter().map(term).sum();
    // The closed form for two degrees of freedom.
    assert_near(number(&report["goodness"]["pValue"]), (-statistic / 2.0).exp(), 1e-9);
    has!(scanned(&range(&bet!("dice"), 1, 3)), { "count": 3, "goodness": null });
}

#[test]
fn matches_and_streaks_do_not_depend_on_the_tasks() {
    let rolls: Vec<_> = (5..=60_000)
        .map(|nonce| (nonce, reference::below(nonce, 10_001).next().unwrap()))
        .collect();
    // The rare filters give streaks that span several tasks.
    for least in [0, 1, 5_000, 9_999, 10_000] {
        let longest = |matching: bool| {
            let streaks = rolls
                .split(|&(_, roll)| (roll >= least) != matching)
                .filter(|streak| !streak.is_empty());
            streaks
                .rev()
                .max_by_key(|streak| streak.len())
                .map(|streak| json!({ "from": streak[0].0, "length": streak.len() }))
        };
        let matching = || rolls.iter().filter(|&&(_, roll)| roll >= least);
        let listed: Vec<_> =
            matching().take(10_000).map(|(nonce, _)| json!({ "nonce": nonce })).collect();
        let asked = with(
            &range(&bet!("dice"), 5, 60_000),
            json!({ "where": { "atLeast": least as f64 / 100.0 } }),
        );
        let whole = scanned(&asked);
        has!(whole, {
            "matched": matching().count(), "matches": listed, "longestRun": longest(true),
            "longestDrought": longest(false),
        });
        for (size, workers) in [(1, 1), (2, 3)] {
            assert!(json!(run_in_tasks(scan(&request(&asked)).unwrap(), size, workers)) == whole);
        }
    }
}

#[test]
fn a_scan_reaches_the_highest_nonce() {
    let highest = (1 << 53) - 1;
    has!(scanned(&range(&bet!("dice"), highest, highest)), {
        "matches": [{ "nonce": highest, "result": "76.91" }],
    });
}

#[test]
fn a_blank_field_however_nested_does_not_empty_a_scan() {
    let blank = (0..40).fold(json!([]), |inner, _| json!([inner]));
    has!(scanned(&with(&range(&bet!("dice"), 1, 5), json!({ "where": { "atLeast": blank } }))), {
        "count": 5,
    });
}

#[test]
fn bad_scans_are_refused() {
    assert!(scan(&request(&range(&bet!("dice"), 1, 1_000_000_000))).is_ok());
    for (changes, code, field) in [
        (json!({ "to": 1_000_000_001 }), "out_of_range", "to"),
        (json!({ "to": 0 }), "out_of_range", "to"),
        (json!({ "game": "crash" }), "unknown_game", "game"),
        (json!({ "serverSeed": COMMITMENT }), "seed_not_revealed", "serverSeed"),
        (json!({ "serverSeedHash": sha256("other") }), "seed_not_committed", "serverSeedHash"),
        (json!({ "where": { "slot": 1 } }), "unknown_field", "where.slot"),
        (json!({ "where": { "atLeast": 50, "atMost": 40 } }), "out_of_range", "where.atMost"),
    ] {
        has!(scanned(&with(&range(&bet!("dice"), 1, 10), changes)), {
            "code": code, "field": field,
        });
    }
}
