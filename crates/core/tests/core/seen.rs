//! What a player saw and marked on a board, and what the page does with a whole seed pair.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::{Form, Job, Key, Prover, locate, scan};

use crate::reference::{self, sha256};
use crate::support::*;

#[test]
fn a_mark_that_agrees_with_the_board_is_no_difference() {
    // In Shuffle's example the mines are 20, 21 and 4.
    let mines =
        |claimed| report(&bet!("mines", "nonce": 0, "params": { "mines": 3 }, "claimed": claimed));
    assert_has(
        &mines("not:0 not:1 4"),
        json!({ "verdict": "incomplete", "differences": [], "missing": ["whole_claim"] }),
    );
    assert_has(&mines("not:0 4 20 21"), json!({ "verdict": "verified" }));
    assert_has(
        &mines("not:0 not:4"),
        json!({ "verdict": "mismatch", "differences": [{ "shown": 4, "isAbsent": true }] }),
    );
    // Two given tiles are both gems in 22 of 25, and then 21 of 24, games.
    assert_near(number(&mines("not:0 not:1")["chanceOfAgreeing"]), 0.77, 1e-9);
}

#[test]
fn marks_that_no_board_could_have_are_bad_input() {
    for (claimed, code) in [
        ("4 not:4", "repeated_value"),
        ("not:25", "out_of_range"),
        ("not:", "not_whole_number"),
        ("not:0 1 2 3 4", "too_many"),
    ] {
        let bet = bet!("mines", "params": { "mines": 3 }, "claimed": claimed);
        assert_has(&outcome(&bet), json!({ "code": code, "field": "claimed" }));
    }
}

#[test]
fn the_apple_that_ended_a_climb_settles_it() {
    // The first two rows of Shuffle's example have their apples in columns 3 and 1.
    let tower = |claimed| {
        let (params, play) = (json!({ "difficulty": "easy" }), json!({ "picks": [0, 1] }));
        report(&bet!("tower", "params": params, "play": play, "claimed": claimed))
    };
    assert_has(&tower("0/not:1"), json!({ "verdict": "verified" }));
    assert_has(&tower("not:3/not:1"), json!({ "verdict": "incomplete" }));
    assert_has(
        &tower("not:0"),
        json!({ "verdict": "mismatch", "differences": [{ "partNumber": 1, "isAbsent": true }] }),
    );
}

#[test]
fn a_tile_that_stood_is_compared_with_its_own_round() {
    let second_round = reference::lava(1)[0][7];
    let lava = |claimed: String| {
        let bet = bet!("floor-is-lava", "params": { "difficulty": "easy" }, "claimed": claimed);
        report(&bet)["checks"]["result"].clone()
    };
    assert_eq!(lava(format!("not:{second_round}")), "pass");
    assert_eq!(lava(format!("/not:{second_round}")), "inconclusive");
}

#[test]
fn a_cash_out_says_only_that_so_many_lanes_were_safe() {
    // Three lanes are safe in Shuffle's example.
    let chicken = |claimed: &str, lanes: u64| {
        let (params, play) = (json!({ "difficulty": "medium" }), json!({ "lanes": lanes }));
        report(&bet!("chicken", "params": params, "play": play, "claimed": claimed))
    };
    assert_has(&chicken("2+", 2), json!({ "verdict": "verified" }));
    assert_has(&chicken("3+", 3), json!({ "verdict": "verified" }));
    assert_has(&chicken("2+", 3), json!({ "verdict": "incomplete" }));
    assert_has(&chicken("4+", 1), json!({ "verdict": "mismatch" }));
    assert_has(
        &chicken("2", 2)["hints"][0],
        json!({ "code": "cashed_out", "fix": { "claimed": "2+" } }),
    );
}

#[test]
fn same_wins_only_on_an_equal_rank() {
    // The first card is 7S.
    let hilo = |start| {
        report(&bet!("hilo", "play": { "startCard": start, "guesses": "same" }))["payout"].clone()
    };
    assert_has(&hilo("7H"), json!({ "outcome": "won", "exact": "13" }));
    assert_has(&hilo("6S"), json!({ "outcome": "lost" }));
    assert_has(&hilo("8S"), json!({ "outcome": "lost" }));
}

#[test]
fn beside_side_bets_the_amount_may_be_the_main_bet() {
    let play = json!({ "actions": "stand", "bets": "main:10 21+3:1" });
    for amount in ["10", "11"] {
        let bet = bet!("blackjack", "play": play, "amount": amount);
        assert_has(&report(&bet)["payout"], json!({ "staked": "11" }));
    }
    let bet = bet!("blackjack", "play": play, "amount": "12");
    assert_has(&outcome(&bet), json!({ "code": "amount_differs" }));
}

#[test]
fn a_range_that_no_chip_covers_is_remarked_on() {
    let hints = |bets| report(&bet!("roulette", "play": { "bets": bets }))["hints"].clone();
    assert_has(
        &hints("red:1 20-23:2 20-24:3"),
        json!([{ "code": "range_of_numbers", "fix": { "bets": "red:1 20+23:2 20+21+23+24:3" } }]),
    );
    assert_eq!(hints("0-3:1 1-3:1 1-6:1 19-20:1 1-12:1 19-36:1"), json!([]));
}

#[test]
fn a_result_confirmed_by_eye_is_marked_and_is_not_the_casinos_record() {
    let seen = report(&bet!("dice", "claimed": "43.05", "source": "eye"));
    assert_has(&seen, json!({ "verdict": "verified", "confirmedByEye": true }));
    assert_has(&report(&bet!("dice", "claimed": "43.05")), json!({ "confirmedByEye": false }));
    let unclaimed = report(&bet!("dice", "source": "eye"));
    assert_has(&unclaimed, json!({ "verdict": "incomplete", "confirmedByEye": false }));
    let slip = report(&bet!("dice", "nonce": 2, "claimed": "43.05", "source": "eye"));
    assert_has(&slip, json!({ "explained": true }));
}

#[test]
fn a_link_survives_the_punctuation_after_it() {
    for marks in [".", ",", ").", "!?", "。", "%E3%80%82", "%22", ">", "”，", "**"] {
        let form = Form::from_link(&format!("#game=dice&claimed=43.05{marks}")).unwrap();
        assert_eq!(form.get(Key::Claimed), Some("43.05"), "{marks}");
    }
    let kept = |link: &str, key| Form::from_link(link).unwrap().get(key).unwrap().to_owned();
    assert_eq!(kept("#game=dice&clientSeed=wow!", Key::ClientSeed), "wow!");
    assert_eq!(kept("#game=plinko&claimed=1%2C", Key::Claimed), "1,");
}

#[test]
fn a_seed_dialog_gives_its_count_and_the_next_hash() {
    let next = sha256("next");
    let dialog = format!(
        "Active Client Seed\nabc\nActive Server Seed (hashed)\n{COMMITMENT}\n\
         Total Bets Made with Pair\n5,000\nNext Server Seed\n{next}"
    );
    assert_has(
        &pasted(&dialog),
        json!({ "betsMade": 5000, "nextHash": next, "form": { "nonce": null, "clientSeed": "abc" } }),
    );
    assert_has(&pasted("Bet number (nonce): 7"), json!({ "form": { "nonce": "7" } }));
}

fn slide_round(hash: &str, more: Json) -> Json {
    let claimed = reference::crash(hash, SLIDE_BLOCK, 98);
    let round =
        json!({ "game": "slide", "gameHash": hash, "claimed": claimed, "trustAnchor": true });
    round_outcome(&with(&round, more))
}

#[test]
fn an_anchor_that_is_nearer_than_the_round_needs_its_own_round() {
    let (hash, anchor) = (sha256("x"), sha256(sha256(sha256("x"))));
    assert_has(
        &slide_round(&hash, json!({ "round": 500, "anchor": { "hash": anchor } })),
        json!({ "verdict": "incomplete", "missing": ["anchor_round"], "hints": [] }),
    );
    for (round, anchor_round, verdict) in [
        (500, json!(498), "verified"),
        (2, json!(null), "verified"),
        (500, json!(0), "commitment_failed"),
    ] {
        let more = json!({ "round": round, "anchor": { "hash": anchor, "round": anchor_round } });
        assert_has(&slide_round(&hash, more), json!({ "verdict": verdict }));
    }
}

#[test]
fn a_hash_is_not_its_own_anchor() {
    let hash = sha256("x");
    for round in [json!(500), json!(null)] {
        let more = json!({ "round": 500, "anchor": { "hash": hash, "round": round } });
        let walked = with(&more, json!({ "game": "slide", "gameHash": hash }));
        assert_has(
            &slide_round(&hash, more),
            json!({ "verdict": "incomplete", "hints": [{ "code": "own_anchor" }] }),
        );
        let walk = either(Prover::default().walk_chain(&request(&walked)).map(Job::finish));
        assert_has(&walk, json!({ "linked": false, "exitStatus": 3 }));
    }
}

fn pair(game: &str, more: Json) -> Json {
    let pair =
        json!({ "game": game, "serverSeed": "def", "clientSeed": "abc", "from": 1, "to": 5000 });
    with(&pair, more)
}

#[test]
fn a_scan_with_a_target_finds_the_longest_losing_run() {
    let loses = |nonce: u64| reference::dice(nonce).parse::<f64>().unwrap() <= 50.5;
    let lost_from = |from: u64| (from..=5000).take_while(|&nonce| loses(nonce)).count();
    let longest = (1..=5000).map(lost_from).max().unwrap();
    let asked = pair("dice", json!({ "play": { "direction": "above", "target": "50.5" } }));
    let found = either(scan(&request(&asked)).map(Job::finish));
    let wins = (1..=5000).filter(|&nonce| !loses(nonce)).count();
    assert_has(&found, json!({ "matched": wins, "longestDrought": { "length": longest } }));
    // Long runs are rare events, so their number is close to Poisson's.
    let losing: f64 = 5051.0 / 10001.0;
    let poisson = 1.0 - (-5000.0 * (1.0 - losing) * losing.powi(longest as i32)).exp();
    assert_near(number(&found["droughtChance"]), poisson, 0.01);
}

fn located(asked: &Json, text: &str) -> Json {
    either(locate(&request(asked), text).map(|job| run_in_tasks(job, 1, 3)))
}

fn nonces_of(found: &Json) -> Vec<u64> {
    items(&found["results"]).iter().map(|result| result["nonce"].as_u64().unwrap()).collect()
}

#[test]
fn a_run_is_found_wherever_it_lies_and_however_it_is_written() {
    let dice = pair("dice", json!({}));
    for first in [1, 313, 2500, 4997] {
        for nonces in [Vec::from_iter(first..first + 4), Vec::from_iter((first..first + 4).rev())] {
            let rolls: Vec<_> = nonces.iter().map(|&nonce| reference::dice(nonce)).collect();
            for text in [
                rolls.join("\n"),
                format!("Last 4 results\r\n\r\n{}\r\n", rolls.join("\r\n\r\n")),
                format!("结果\n{}", rolls.join(" ").replace('.', ",")),
                rolls.join(", "),
            ] {
                let found = located(&dice, &text);
                assert_eq!(nonces_of(&found), nonces, "{text}");
                assert_has(&found, json!({ "mayBeLuck": false, "otherPlaces": 0 }));
            }
        }
    }
}

#[test]
fn a_changed_result_is_singled_out_and_made_up_ones_are_not_found() {
    let dice = pair("dice", json!({}));
    let mut rolls: Vec<_> = (700..706).map(reference::dice).collect();
    rolls[2] = "0.01".to_owned();
    assert_has(
        &located(&dice, &rolls.join("\n"))["results"][2],
        json!({ "nonce": 702, "agrees": false, "shown": "0.01" }),
    );
    // One roll of two that fits somewhere is no reason to say that the other was changed.
    let beyond = Vec::from_iter((5001..5005).map(reference::dice)).join("\n");
    for text in ["11.11\n22.22\n33.33\n44.44", &format!("{}\n0.01", rolls[0]), &beyond] {
        assert_has(&located(&dice, text), json!({ "results": [] }));
    }
    assert_has(&located(&dice, "Roll\n43.05\n\n4x.1"), json!({ "field": "claimed", "step": 4 }));
    assert_has(&located(&dice, "Roll\n"), json!({ "code": "no_bets" }));
}

#[test]
fn a_run_is_found_wherever_its_false_results_stand() {
    let dice = pair("dice", json!({}));
    for (count, changed) in [(12, 0..3), (12, 9..12), (12, 4..8), (100, 0..25), (100, 50..75)] {
        let roll =
            |at| if changed.contains(&at) { "0.01".into() } else { reference::dice(700 + at) };
        let found = located(&dice, &Vec::from_iter((0..count).map(roll)).join("\n"));
        assert_eq!(nonces_of(&found), Vec::from_iter(700..700 + count));
        let results = found["results"].as_array().unwrap().iter();
        assert_eq!(results.filter(|it| it["agrees"] == false).count(), changed.count());
    }
}

#[test]
fn a_short_run_of_coins_is_said_to_fit_by_luck() {
    let found = located(&pair("coinflip", json!({})), "heads tails tails");
    assert_has(&found, json!({ "count": 3, "mayBeLuck": true }));
    // One place in eight fits, in each of two orders.
    assert_near(number(&found["otherPlaces"]), 1250.0, 0.1);
}
