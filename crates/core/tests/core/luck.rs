//! "Was I just unlucky?"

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

/// A generator of floats from 0 to 1, which the product does not use.
fn floats(mut state: u64) -> impl FnMut() -> f64 {
    move || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 11) as f64 / 2f64.powi(53)
    }
}

/// A bet, the `(return, chance)` of each way that it can win, and what it returned.
type Venture = (Json, Vec<(f64, f64)>, f64);

/// A bet as a file has it before its seed is revealed.
fn shown(bet: Json, stake: f64, times: f64) -> Json {
    let sums = json!({ "amount": format!("{stake:.8}"), "paid": format!("{:.8}", stake * times) });
    with(&with(&bet, sums), json!({ "serverSeed": null }))
}

fn limbo(nonce: usize, stake: f64, target: f64, float: f64) -> Venture {
    let won = float < 0.99 / target;
    let bet = bet!("limbo", "nonce": nonce, "play": { "target": target }, "claimed": if won { "99999" } else { "1" });
    let times = if won { target } else { 0.0 };
    (shown(bet, stake, times), vec![(stake * target, 0.99 / target)], stake * times)
}

fn plinko(nonce: usize, stake: f64, float: f64) -> Venture {
    let table = [(29.0, 2.0), (4.0, 16.0), (1.5, 56.0), (0.3, 112.0), (0.2, 70.0)];
    let slot = [2.0, 18.0, 74.0, 186.0].iter().filter(|&&ways| float * 256.0 >= ways).count();
    let bet = bet!("plinko", "nonce": nonce, "params": { "rows": 8 }, "play": { "risk": "high" }, "claimed": slot);
    let odds = table.map(|(times, ways)| (stake * times, ways / 256.0));
    (shown(bet, stake, table[slot].0), odds.to_vec(), stake * table[slot].0)
}

/// A player who always means to take `picks` tiles beside one mine. A loss shows fewer.
fn mines(nonce: usize, stake: f64, picks: usize, float: f64) -> Venture {
    let (mine, prize) = (24 - (float * 25.0) as usize, 0.99 * 25.0 / (25 - picks) as f64);
    let made = Vec::from_iter(0..picks.min(mine + 1));
    let bet = bet!("mines", "nonce": nonce, "params": { "mines": 1 }, "play": { "picks": made }, "claimed": [mine]);
    let times = if mine < picks { 0.0 } else { prize };
    (shown(bet, stake, times), vec![(stake * prize, 0.99 / prize)], stake * times)
}

/// Plays the bets over and over, until 3,000 runs have returned as little.
fn simulated(ventures: &[Venture]) -> f64 {
    let returned: f64 = ventures.iter().map(|it| it.2).sum();
    let (mut float, mut runs, mut as_bad) = (floats(7), 0.0, 0.0);
    while as_bad < 3_000.0 {
        let play = |(_, wins, _): &Venture| {
            let mut rest = float();
            let is_drawn = |&&(_, chance): &&(f64, f64)| {
                rest -= chance;
                rest < 0.0
            };
            wins.iter().find(is_drawn).map_or(0.0, |it| it.0)
        };
        as_bad += f64::from(ventures.iter().map(play).sum::<f64>() <= returned * (1.0 + 1e-9));
        runs += 1.0;
    }
    as_bad / runs
}

#[test]
fn any_mix_of_stakes_and_odds_is_within_a_tenth_of_a_simulation() {
    /// A bet from its nonce, a float to choose its terms by, and a float for its result.
    type Player = fn(usize, f64, f64) -> Venture;
    let players: [(&str, usize, Player); 8] = [
        ("stakes that drift", 200, |n, u, f| limbo(n, 1.0 + 0.03 * u, 2.0, f)),
        ("rare wins", 1_500, |n, u, f| limbo(n, 1.0 + 0.01 * u, 200.0, f)),
        ("stakes that double", 300, |n, u, f| {
            limbo(n, 2f64.powi((u * u * 12.0) as i32) + u, 2.0, f)
        }),
        ("any target", 1_200, |n, u, f| {
            limbo(n, 0.1 + (n % 17) as f64, (101.0 + 900.0 * u).floor() / 100.0, f)
        }),
        ("dust beside equal stakes", 250, |n, u, f| {
            limbo(n, if n < 200 { 1.0 } else { (1.0 + u) * 1e-4 }, 2.0, f)
        }),
        ("a table", 400, |n, u, f| plinko(n, 1.0 + u, f)),
        ("a plan that losses hide", 150, |n, _, f| mines(n, 1.0, 12, f)),
        ("three games", 600, |n, u, f| match n % 3 {
            0 => limbo(n, 5.0 * u + 0.1, 3.0, f),
            1 => plinko(n, 1.0 + u, f),
            _ => mines(n, 2.0 + u, 8, f),
        }),
    ];
    for (name, count, player) in players {
        // Each is played fairly, and then with a thumb on the scale.
        for bias in [1.0, 1.0 - 1.2 / (count as f64).sqrt()] {
            let mut float = floats(count as u64);
            let play = |nonce| player(nonce, float(), float().powf(bias));
            let ventures = Vec::from_iter((0..count).map(play));
            let report = audit(&json_lines(ventures.iter().map(|it| it.0.clone())));
            let chance = number(&report["luckByCurrency"][0]["chance"]);
            assert!(chance > 0.002, "{name}: too rare to simulate, at {chance}");
            let ratio = chance / simulated(&ventures);
            assert!((0.9..1.1).contains(&ratio), "{name}: {chance} is {ratio} of the simulation");
        }
    }
}

#[test]
fn a_rare_loss_among_too_many_stakes_to_sum_still_gets_its_chance() {
    // Any 499 wins return less than these 500, and any other 500 more.
    let luck = luck((0..1_200).map(|nonce| flip(nonce, nonce < 500, &format!("1.{nonce:08}"))));
    let at_most_499 = 3.02e-9;
    assert_eq!(luck["method"], "sampled");
    assert_near(number(&luck["chance"]), at_most_499, 0.1);
}

#[test]
fn a_currency_has_one_answer_that_names_the_games_left_out() {
    let blackjack = bet!("blackjack", "play": { "actions": "hit" }, "amount": 1, "paid": 0);
    let won = with(&flip(2, true, "3"), json!({ "paid": 6 }));
    let lost = with(&limbo(3, 1.0, 2.0, 0.9).0, json!({ "serverSeedHash": "ab".repeat(32) }));
    let bets = [won, lost, blackjack];
    let report = audit(&json_lines(bets));
    has!(report, { "luckByCurrency": [{ "bets": 3, "staked": "5", "profit": "1", "leftOut": ["blackjack"] }] });
    // Only winning both would return more.
    assert_near(number(&report["luckByCurrency"][0]["chance"]), 1.0 - 0.5 * 0.495, 1e-3);
}

#[test]
fn the_chart_follows_the_order_of_play() {
    let peak = |bets: Vec<Json>| {
        let profits =
            items(&luck(bets)["points"]).iter().map(|it| number(&it["profit"])).collect::<Vec<_>>();
        profits.into_iter().fold(0.0, f64::max)
    };
    // Three losses, whose seed comes only later, and then five wins.
    let made = |nonce: usize| {
        let bet = limbo(nonce, 1.0, 2.0, if nonce < 3 { 0.9 } else { 0.1 }).0;
        with(
            &bet,
            json!({ "serverSeed": (nonce >= 3).then_some("def"), "claimed": null, "play": { "target": 2 } }),
        )
    };
    let dated =
        |nonce| with(&made(nonce), json!({ "time": format!("2026-0{}-30 9:05", nonce + 1) }));
    assert_eq!(peak((0..8).map(made).collect()), 2.0);
    assert_eq!(peak((0..8).rev().map(made).collect()), 2.0);
    assert_eq!(peak([4, 5, 6, 0, 7, 3, 1, 2].map(dated).to_vec()), 2.0);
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
        assert_eq!(forwards["method"], if count == 12 { "exact" } else { "sampled" });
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
