//! "Was I just unlucky?" The chance given may overstate the true one, never understate it.

use serde_json::{Value as Json, json};

use crate::reference::below;
use crate::support::*;

/// The chance of at most `wins` in `tries`.
fn at_most(wins: u64, tries: u64, chance: f64) -> f64 {
    let next = |term: &mut f64, k: u64| {
        let following = *term * (tries - k) as f64 / (k + 1) as f64 * chance / (1.0 - chance);
        Some(std::mem::replace(term, following))
    };
    (0..=wins).scan((1.0 - chance).powi(tries as i32), next).sum()
}

fn flip(nonce: u64, wins: bool, amount: &str) -> Json {
    let guess = ["heads", "tails"][below(nonce, 2).next().unwrap() ^ usize::from(!wins)];
    bet!("coinflip", "nonce": nonce, "play": { "guesses": [guess] }, "amount": amount)
}

fn luck(bets: impl IntoIterator<Item = Json>) -> Json {
    audit(&json_lines(bets))["luck"][0].clone()
}

#[test]
fn at_most_199_wins_in_523_fair_flips() {
    let luck = luck((0..523).map(|nonce| flip(nonce, nonce < 199, "0.1")));
    has!(luck, {
        "bets": 523, "wins": 199, "staked": "52.3", "returned": "39.8", "expected": "52.3",
        "fair": true, "method": "exact",
    });
    assert_near(number(&luck["chance"]), 2.56e-8, 0.002);
    assert_eq!(items(&luck["points"]).last().unwrap()["bets"], 523);
}

#[test]
fn missing_a_rare_large_win_is_no_surprise() {
    let luck = luck(
        (0..400)
            .map(|nonce| bet!("limbo", "nonce": nonce, "play": { "target": 1000 }, "amount": 1)),
    );
    let wins = luck["wins"].as_u64().unwrap();
    assert_near(number(&luck["chance"]), at_most(wins, 400, 0.00099), 1e-3);
    assert_near(number(&luck["expected"]), 396.0, 1e-3);
}

#[test]
fn unequal_stakes_give_the_chance_that_counting_every_outcome_does() {
    let stakes = [7, 1, 12, 3, 3, 50, 2, 9, 4, 21];
    let returned =
        |wins: u32| (0..10).filter(|i| wins >> i & 1 == 1).map(|i| stakes[i]).sum::<u32>();
    for wins in [0, 0b10, 0b1_0001_1010, 0b10_1010_0101, 0b11_1111_1111] {
        let as_bad = (0..1024).filter(|&other| returned(other) <= returned(wins)).count();
        let luck =
            luck((0..10).map(|i| flip(i as u64, wins >> i & 1 == 1, &stakes[i].to_string())));
        assert_near(number(&luck["chance"]), as_bad as f64 / 1024.0, 1e-9);
    }
}

#[test]
fn tiny_stakes_after_a_large_one_do_not_feign_bad_luck() {
    let tiny = (1..=200).map(|nonce| flip(nonce, nonce <= 100, "0.00000001"));
    let chance = number(&luck([flip(0, false, "1000")].into_iter().chain(tiny))["chance"]);
    assert_near(chance, 0.5 * at_most(100, 200, 0.5), 1e-9);
}

#[test]
fn the_bound_is_never_below_the_true_chance() {
    for wins in [0, 60, 90, 120, 150, 200] {
        let truth = at_most(wins, 300, 0.5);
        let progressive = |nonce| {
            with(
                &flip(nonce, nonce < wins, "1"),
                json!({ "params": { "mode": "progressive", "flips": 1 } }),
            )
        };
        let luck = luck((0..300).map(progressive));
        assert_eq!(luck["method"], "bound");
        // Wide of the truth, but not so wide as to say nothing.
        assert!(
            (truth..=truth.powf(0.8) * 1e3).contains(&number(&luck["chance"])),
            "{wins}: {}",
            luck["chance"]
        );
    }
    // Too many different stakes to sum. Any 499 wins return less than these 500.
    let luck = luck((0..1_200).map(|nonce| flip(nonce, nonce < 500, &format!("1.{nonce:08}"))));
    assert_eq!(luck["method"], "bound");
    assert!((3e-9..1e-5).contains(&number(&luck["chance"])), "{}", luck["chance"]);
}

#[test]
fn groups_go_by_game_and_currency_and_count_a_bet_once() {
    let of =
        |nonce, currency| with(&flip(nonce, true, "1"), json!({ "currency": currency, "paid": 2 }));
    let disputed = with(&of(4, "BTC"), json!({ "paid": 0 }));
    let blackjack = bet!("blackjack", "play": { "actions": "hit" }, "amount": 1, "paid": 2);
    let bets = [of(2, "btc"), of(2, "btc"), of(3, "BTC"), disputed, of(5, "ETH"), blackjack];
    has!(audit(&json_lines(bets)), {
        "counts": { "leftOutOfLuck": 0 },
        "luck": [
            { "game": "blackjack", "returned": "2", "expected": null, "chance": null },
            { "currency": "BTC", "bets": 3, "returned": "4" }, { "currency": "ETH", "bets": 1 },
        ],
    });
}

/// A Dice bet of 1 on a roll below 50, and whether it won.
fn below_half(nonce: u64) -> (Json, bool) {
    let won = crate::reference::dice(nonce).parse::<f64>().unwrap() < 50.0;
    let money = json!({
        "play": { "direction": "below", "target": 50 }, "amount": 1,
        "paid": if won { "1.98" } else { "0" },
    });
    (with(&dice_bet(nonce), money), won)
}

#[test]
fn every_bet_with_a_stake_and_payout_counts_whatever_its_verdict() {
    let wins = (1..=200).filter(|&nonce| below_half(nonce).1).count() as u64;
    let truth = at_most(wins, 200, 5_000.0 / 10_001.0);
    for (of_wins, of_all, method) in [
        (json!({ "paid": "1.90" }), json!({}), "exact"),
        (json!({}), json!({ "serverSeed": null }), "exact"),
        (json!({}), json!({ "serverSeed": null, "claimed": null }), "exact"),
        (json!({}), json!({ "serverSeed": "other" }), "exact"),
        (json!({}), json!({ "clientSeed": "wrong" }), "exact"),
        (json!({}), json!({ "play": null, "claimedMultiplier": "1.98" }), "rounded"),
    ] {
        let luck = luck((1..=200).map(below_half).map(|(bet, won)| {
            with(&with(&bet, of_all.clone()), if won { of_wins.clone() } else { json!({}) })
        }));
        has!(luck, { "bets": 200, "wins": wins, "method": method, "rating": "ordinary" });
        assert_near(number(&luck["chance"]), truth, 2e-3);
    }
}

#[test]
fn no_chance_is_given_where_the_uncounted_rows_could_tilt_it() {
    let changed = |change: Json, is_changed: &dyn Fn(u64, bool) -> bool| {
        audit(&json_lines((1..=400).map(|nonce| {
            let (bet, won) = below_half(nonce);
            if is_changed(nonce, won) { with(&bet, change.clone()) } else { bet }
        })))
    };
    has!(changed(json!({ "play": null }), &|_, _| true), {
        "luckNeeds": ["direction", "target"],
        "luck": [{ "bets": 400, "chance": null, "expected": null, "couldTilt": true }],
    });
    for change in [json!({ "nonce": "?" }), json!({ "amount": null })] {
        has!(changed(change.clone(), &|_, won| won), {
            "luck": [{ "wins": 0, "chance": null, "couldTilt": true }],
        });
        has!(changed(change, &|nonce, _| nonce == 7), {
            "luck": [{ "bets": 399, "uncounted": 1, "couldTilt": false, "method": "exact" }],
        });
    }
    has!(audit(&dice_bet(1).to_string()), { "luck": [], "luckNeeds": ["amount"] });
}

#[test]
fn the_order_of_the_stakes_changes_nothing() {
    for count in [12, 2_000] {
        let stake = |nonce: u64| format!("{}.{nonce:04}e{}", 1 + nonce % 7, nonce as i64 % 3 - 4);
        let bets: Vec<_> =
            (0..count).map(|nonce| flip(nonce, nonce % 5 < 2, &stake(nonce))).collect();
        let (forwards, backwards) = (luck(bets.clone()), luck(bets.into_iter().rev()));
        assert_eq!(forwards["method"], if count == 12 { "exact" } else { "bound" });
        assert!(number(&forwards["chance"]) < 1.0);
        has!(backwards, { "chance": forwards["chance"], "method": forwards["method"] });
    }
}

#[test]
fn a_stake_too_small_to_sum_beside_the_rest_is_not_called_exact() {
    has!(luck([flip(0, true, "100000"), flip(1, false, "0.00000001")]), { "method": "rounded" });
    has!(luck((0..30).map(|nonce| flip(nonce, nonce < 8, "1"))), { "rating": "unlucky" });
    has!(luck((0..30).map(|nonce| flip(nonce, nonce < 4, "1"))), { "rating": "very_unlucky" });
}
