//! Before the seed is revealed, the payout is checked against the result that was shown.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::AuditOptions;

use crate::support::*;

fn unrevealed(game: &str, members: Json) -> Json {
    with(&bet!(game, "serverSeed": COMMITMENT, "amount": 10), members)
}

fn dice(paid: &str) -> Json {
    unrevealed(
        "dice",
        json!({ "claimed": "8.35", "play": { "direction": "below", "target": 50 }, "paid": paid }),
    )
}

#[test]
fn every_game_is_settled_from_the_result_shown() {
    let (easy, toxic) = (json!({ "difficulty": "easy" }), json!({ "difficulty": "toxic" }));
    let (ten, dropped) = (Vec::from_iter(1..=10), Vec::from_iter(1..=48));
    for (game, params, claimed, play, due, if_unpaid) in [
        (
            "dice",
            json!({}),
            json!("8.35"),
            json!({ "direction": "below", "target": 50 }),
            "19.8",
            "fail",
        ),
        ("limbo", json!({}), json!("7.5"), json!({ "target": 3 }), "30", "fail"),
        ("plinko", json!({ "rows": 8 }), json!(0), json!({ "risk": "low" }), "56", "fail"),
        ("plinko", json!({ "rows": 8 }), json!("2.1x"), json!({ "risk": "low" }), "21", "fail"),
        (
            "wheel",
            json!({ "segments": 10 }),
            json!(8),
            json!({ "risk": "low" }),
            "12",
            "inconclusive",
        ),
        ("keno", json!({}), json!(ten), json!({ "risk": "classic", "picks": [3] }), "39.6", "fail"),
        (
            "mines",
            json!({ "mines": 3 }),
            json!([5, 6, 7]),
            json!({ "picks": [0] }),
            "11.25",
            "fail",
        ),
        ("roulette", json!({}), json!(7), json!({ "bets": "7:10" }), "360", "fail"),
        (
            "baccarat",
            json!({}),
            json!("2C 3C 4C/KD KH 5S"),
            json!({ "bets": "player:10" }),
            "20",
            "fail",
        ),
        (
            "blackjack",
            json!({}),
            json!("5C 6C 9D/6S KH 2D"),
            json!({ "actions": "hit stand" }),
            "20",
            "inconclusive",
        ),
        (
            "blackjack",
            json!({}),
            json!("8C KD/8D 3S 9H/7S KH"),
            json!({ "actions": "split stand hit stand" }),
            "40",
            "inconclusive",
        ),
        (
            "hilo",
            json!({}),
            json!("9C"),
            json!({ "startCard": "2C", "guesses": "higher" }),
            "10.725",
            "inconclusive",
        ),
        ("blitz", json!({ "cards": 5 }), json!("2C 3C 4C 5C 6C"), json!({}), "11.95", "fail"),
        ("coinflip", json!({}), json!("tails"), json!({ "guesses": "tails" }), "19.8", "fail"),
        ("tower", easy.clone(), json!("3/0"), json!({ "picks": [3, 0] }), "17.42", "fail"),
        ("chicken", easy, json!(5), json!({ "lanes": 4 }), "12.25", "fail"),
        ("floor-is-lava", toxic, json!([dropped]), json!({ "picks": [0] }), "485.1", "fail"),
    ] {
        let edge = ["hilo", "coinflip", "floor-is-lava"].contains(&game).then_some(1);
        let bet = unrevealed(
            game,
            json!({ "params": params, "claimed": claimed, "play": play, "edge": edge }),
        );
        for (paid, check) in [(due, "pass"), ("0", if_unpaid)] {
            case!(bet, { "paid": paid } => {
                "verdict": "incomplete", "exitStatus": 3, "missing": ["server_seed"], "payout": null,
                "checks": { "payout": "unchecked" }, "payoutAsShown": check,
            });
        }
    }
}

#[test]
fn a_hash_alone_is_unrevealed_as_the_hash_or_a_word_in_the_seeds_place_is() {
    for seed in [json!(null), json!(""), json!(COMMITMENT), json!("hidden")] {
        case!(dice("0"), { "serverSeed": seed } => {
            "verdict": "incomplete", "revealed": false, "missing": ["server_seed"], "payoutAsShown": "fail",
        });
    }
    // Links and reports of format 1 need the hash there.
    case!(dice("0"), { "serverSeed": null } => { "inputs": { "serverSeed": COMMITMENT } });
}

#[test]
fn a_loss_as_shown_pays_nothing() {
    for (game, params, claimed, play) in [
        ("blackjack", json!({}), "KC 6C 9D/AS", json!({ "actions": "hit" })),
        ("blitz", json!({ "cards": 9 }), "2C 3C 2C", json!({})),
        ("tower", json!({ "difficulty": "medium" }), "0/0 1", json!({ "picks": [0, 2] })),
        (
            "floor-is-lava",
            json!({ "difficulty": "easy" }),
            "0 1 2 3 4 5 6/9",
            json!({ "picks": [9, 9] }),
        ),
    ] {
        let bet = unrevealed(game, json!({ "params": params, "claimed": claimed, "play": play }));
        case!(bet, { "paid": 0 } => { "payoutAsShown": "pass", "shownPayout": { "outcome": "lost" } });
    }
}

#[test]
fn too_little_of_a_result_settles_nothing() {
    for (game, params, claimed, play) in [
        ("dice", json!({}), "", json!({ "direction": "below", "target": 50 })),
        ("mines", json!({ "mines": 3 }), "5 6", json!({ "picks": [0] })),
        ("keno", json!({}), "3", json!({ "risk": "low", "picks": [3] })),
        ("blitz", json!({ "cards": 5 }), "2C 3C", json!({})),
        ("plinko", json!({ "rows": 8 }), "1 1", json!({ "risk": "low" })),
        ("tower", json!({ "difficulty": "easy" }), "3", json!({ "picks": [3, 0] })),
        ("baccarat", json!({}), "2C 3C/KD KH", json!({ "bets": "player:10" })),
        ("blackjack", json!({}), "KC KD 9S 9H", json!({ "actions": "stand" })),
    ] {
        let bet = unrevealed(game, json!({ "params": params, "claimed": claimed, "play": play }));
        case!(bet, { "paid": 0 } => { "payoutAsShown": "unchecked" });
    }
    case!(dice("10"), { "edge": 50 } => { "payoutAsShown": "unchecked" });
    case!(dice("19.8"), { "serverSeed": "def" } => { "payoutAsShown": null });
}

#[test]
fn a_wrong_payout_as_shown_stands_out_and_says_what_is_owed() {
    case!(dice("19.8"), {} => { "tone": "unchecked", "shownChecks": { "payout": "pass" } });
    case!(dice("9.8"), {} => {
        "tone": "inconclusive", "shownChecks": { "payout": "fail" }, "shownPayout": { "owed": "10" },
    });
}

#[test]
fn an_audit_counts_them_and_lists_the_wrong_ones_first() {
    let paid = ["19.8", "19.8", "", "19.79", "0"];
    let rows = json_lines(
        (1..).zip(paid).map(|(nonce, paid)| with(&dice(paid), json!({ "nonce": nonce }))),
    );
    let mut options = AuditOptions::default();
    options.max_findings = 2;
    has!(audit_with(&options, &[rows.as_bytes()], usize::MAX).0, {
        "exitStatus": 3, "summary": { "incomplete": 5 },
        "counts": { "payoutAsShown": { "pass": 2, "fail": 1, "inconclusive": 1, "unchecked": 1 } },
        "findings": [{ "line": 4, "payoutAsShown": "inconclusive" }, { "line": 5, "owed": "19.8" }],
    });
}
