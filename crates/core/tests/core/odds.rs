//! Each formula returns what its edge says, and each table what the rules state.

use serde_json::{Value as Json, json};

use crate::reference::{self, choose};
use crate::support::*;

fn fraction(text: &Json) -> (u128, u128) {
    let text = text.as_str().unwrap();
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    (top.parse().unwrap(), bottom.parse().unwrap())
}

/// The bet wins with exactly this chance, and so returns exactly `percent`.
#[track_caller]
fn assert_returns(bet: &Json, (ways, all): (u128, u128), percent: u128) {
    let payout = &report(bet)["payout"];
    assert_eq!(payout["outcome"], "won", "{bet}");
    let (multiplier, chance) = (fraction(&payout["exact"]), fraction(&payout["exactChance"]));
    assert_eq!(chance.0 * all, chance.1 * ways, "{bet}");
    assert_eq!(multiplier.0 * ways * 100, multiplier.1 * all * percent, "{bet}");
}

/// What a table returns, in hundredths of a percent, where entry `i` comes up in `ways[i]` ways.
fn table_return(bet: &Json, ways: &[u128]) -> f64 {
    let table = report(bet)["payout"]["table"].clone();
    assert_eq!(items(&table).len(), ways.len());
    let all = ways.iter().sum::<u128>() as f64;
    let share = |(entry, &ways): (&Json, &u128)| {
        assert_near(number(&entry["chance"]), ways as f64 / all, 1e-12);
        number(&entry["multiplier"]) * ways as f64 / all
    };
    (items(&table).iter().zip(ways).map(share).sum::<f64>() * 1e4).round()
}

fn span(returns: &[f64]) -> (f64, f64) {
    returns.iter().fold((f64::MAX, 0.0), |(least, most), &one| (least.min(one), most.max(one)))
}

#[test]
fn dice_returns_98_99_percent() {
    for target in (1..10_000).step_by(97) {
        let (direction, rolls) =
            if target < 4305 { ("above", 10_000 - target) } else { ("below", target) };
        let bet = bet!("dice", "play": { "direction": direction, "target": target as f64 / 100.0 });
        let payout = &report(&bet)["payout"];
        let (multiplier, chance) = (fraction(&payout["exact"]), fraction(&payout["exactChance"]));
        assert_eq!(chance.0 * 10_001, chance.1 * rolls);
        assert_eq!(multiplier.0 * rolls, multiplier.1 * 9_900);
    }
}

#[test]
fn targets_return_what_the_edge_leaves() {
    let round = |game| json!({ "game": game, "gameHash": CRASH_HASH });
    for (bet, kept) in [(bet!("limbo"), 0.99), (round("crash"), 0.99), (round("slide"), 0.98)] {
        for target in [1.01, 2.0, 37.5, 100.0] {
            let report = report(&with(&bet, json!({ "play": { "target": target } })));
            assert_near(number(&report["payout"]["chance"]) * target, kept, 1e-5);
            let pays = if number(&report["result"]) >= target { target } else { 0.0 };
            assert_eq!(number(&report["payout"]["multiplier"]), pays);
        }
    }
}

#[test]
fn mines_returns_99_percent_at_every_step() {
    for mines in 1..=24 {
        let hidden = reference::distinct(1, mines, 25);
        let gems: Vec<_> = (0..25).filter(|tile| !hidden.contains(tile)).collect();
        for picks in 1..=gems.len() {
            let bet =
                bet!("mines", "params": { "mines": mines }, "play": { "picks": gems[..picks] });
            assert_returns(
                &bet,
                (choose(gems.len() as u64, picks as u64), choose(25, picks as u64)),
                99,
            );
        }
    }
}

#[test]
fn tower_returns_98_percent_at_every_step() {
    for (difficulty, keys, columns) in [
        ("easy", 3u128, 4u128),
        ("medium", 2, 3),
        ("hard", 1, 2),
        ("expert", 1, 3),
        ("master", 1, 4),
    ] {
        let tower = bet!("tower", "params": { "difficulty": difficulty });
        let safe: Vec<_> =
            items(&report(&tower)["result"]).iter().map(|row| row[0].clone()).collect();
        for rows in 1..=9 {
            let bet = with(&tower, json!({ "play": { "picks": safe[..rows as usize] } }));
            assert_returns(&bet, (keys.pow(rows), columns.pow(rows)), 98);
        }
    }
}

#[test]
fn chicken_returns_98_percent_at_every_step() {
    for (difficulty, lanes) in [("easy", 19), ("medium", 17), ("hard", 15), ("expert", 10)] {
        let sizes = lanes + 1..=20;
        let is_clear = |&nonce: &u64| {
            let mut draws = reference::floats(nonce).zip(sizes.clone().rev());
            draws.all(|(float, size)| (float * size as f64) as u128 >= lanes)
        };
        let nonce = (0..).find(is_clear).unwrap();
        for entered in 1..=lanes {
            let ways = sizes.clone().map(|size| size - entered).product();
            let bet = bet!("chicken", "nonce": nonce, "params": {
                "difficulty": difficulty,
            }, "play": { "lanes": entered as u64 });
            assert_returns(&bet, (ways, sizes.clone().product()), 98);
        }
    }
}

#[test]
fn lava_follows_its_published_formula() {
    let survivors_picked = reference::lava(1).map(|level| level[48]);
    for (difficulty, drops, rounds, survivors) in
        [("easy", 7, 6, 7u128), ("medium", 11, 4, 5), ("hard", 23, 2, 3), ("toxic", 48, 1, 1)]
    {
        for played in 1..=3 * rounds {
            let picks: Vec<_> = (0..played).map(|step| survivors_picked[step / rounds]).collect();
            let (cleared, standing) =
                ((played / rounds) as u32, (49 - played % rounds * drops) as u128);
            let bet = bet!("floor-is-lava", "params": { "difficulty": difficulty }, "play": {
                "picks": picks,
            }, "edge": 3);
            assert_returns(&bet, (standing * survivors.pow(cleared), 49u128.pow(cleared + 1)), 97);
        }
    }
}

#[test]
fn coinflip_returns_what_the_given_edge_leaves() {
    let flips: Vec<_> =
        reference::below(1, 2).take(100).map(|side| ["heads", "tails"][side]).collect();
    assert_returns(&bet!("coinflip", "play": { "guesses": flips[..1] }, "edge": 2), (1, 2), 98);
    for count in [1, 2, 20, 100] {
        let params = json!({ "mode": "progressive", "flips": 100 });
        assert_returns(
            &bet!("coinflip", "params": params, "play": { "guesses": flips[..count] }, "edge": 2),
            (1, 1 << count),
            98,
        );
    }
    let target = |at_least| {
        bet!("coinflip", "params": { "mode": "target" }, "play": {
        "side": "heads", "atLeast": at_least,
    }, "edge": 1)
    };
    // Shuffle's example has 11 heads.
    for at_least in 1..=11 {
        assert_returns(
            &target(at_least),
            ((at_least..=20).map(|heads| choose(20, heads)).sum(), 1 << 20),
            99,
        );
    }
    case!(target(12), {} => { "payout": { "outcome": "lost" } });
}

#[test]
fn hilo_prices_each_guess_by_its_winning_ranks() {
    let hilo = |start, guesses| {
        bet!("hilo", "play": {
        "startCard": start, "guesses": guesses,
    }, "edge": 1)
    };
    // The cards are 7, 10, 4, 9, K.
    assert_returns(&hilo("7C", "higher"), (7, 13), 99);
    assert_returns(&hilo("7C", "lower"), (7, 13), 99);
    assert_returns(&hilo("AC", "higher"), (12, 13), 99);
    assert_returns(&hilo("KC", "lower"), (12, 13), 99);
    assert_returns(
        &hilo("2C", "higher skip lower higher higher"),
        (12 * 10 * 10 * 5, 13u128.pow(4)),
        99,
    );
    for (start, guess) in [("AC", "lower"), ("KC", "higher")] {
        case!(hilo(start, guess), {} => { "payout": { "outcome": "lost", "exactChance": "1/13" } });
    }
    let ace = (0..).find(|&nonce| reference::cards(nonce, "DHSC", 1)[0].starts_with('A')).unwrap();
    case!(hilo("AC", "higher"), { "nonce": ace } => { "payout": { "outcome": "lost" } });
    case!(hilo("AC", "lower"), { "nonce": ace } => { "payout": { "exact": "1287/100" } });
}

#[test]
fn blitz_pays_all_32_published_multipliers() {
    let is_new = |seen: &mut u64, card: usize| {
        Some(std::mem::replace(seen, *seen | 1 << card) >> card & 1 == 0)
    };
    // Found by search: the first 36 cards of this nonce are all different.
    let nonce = 11_264_702;
    assert!(reference::below(nonce, 52).take(36).scan(0, is_new).all(|is_new| is_new));
    let printed = Vec::from_iter(reference::pay_tables().filter(|row| row.0 == "blitz"));
    assert_eq!(Vec::from_iter(printed.iter().map(|row| row.2)), Vec::from_iter(5..=36));
    for (_, _, cards, figures) in printed {
        let published = figures[0];
        let report = report(&bet!("blitz", "nonce": nonce, "params": {
                "cards": cards,
            }, "claimedMultiplier": published));
        assert_eq!(report["checks"]["payout"], "pass", "{cards}");
        assert_eq!((number(&report["payout"]["multiplier"]) * 100.0).round() / 100.0, published);
    }
}

#[test]
fn plinko_tables_return_98_91_to_99_16_percent() {
    let mut returns = Vec::new();
    for (rows, risk) in (8..=16).flat_map(|rows| ["low", "medium", "high"].map(|risk| (rows, risk)))
    {
        let ways: Vec<_> = (0..=rows).map(|slot| choose(rows, slot)).collect();
        returns.push(table_return(
            &bet!("plinko", "params": { "rows": rows }, "play": { "risk": risk }),
            &ways,
        ));
    }
    assert_eq!(span(&returns), (9891.0, 9916.0));
}

#[test]
fn keno_tables_return_98_65_to_99_07_percent() {
    let mut returns = Vec::new();
    for (picks, risk) in
        (1..=10).flat_map(|picks| ["classic", "low", "medium", "high"].map(|risk| (picks, risk)))
    {
        let ways: Vec<_> =
            (0..=picks).map(|hits| choose(10, hits) * choose(30, picks - hits)).collect();
        returns.push(table_return(
            &bet!("keno", "play": { "risk": risk, "picks": Vec::from_iter(1..=picks) }),
            &ways,
        ));
    }
    assert_eq!(span(&returns), (9865.0, 9907.0));
}

#[test]
fn wheel_tables_return_99_percent() {
    for (segments, risk) in [10, 20, 30, 40, 50]
        .into_iter()
        .flat_map(|n| ["low", "medium", "high"].map(|risk| (n, risk)))
    {
        let bet = bet!("wheel", "params": { "segments": segments }, "play": { "risk": risk });
        assert_eq!(table_return(&bet, &vec![1; segments]), 9900.0, "{bet}");
    }
}

#[test]
fn roulette_returns_36_in_37_on_any_bet() {
    for bets in [
        "0:1",
        "1+2:1",
        "1-6:5",
        "red:1",
        "black:1 odd:2 17:0.5",
        "even:1",
        "low:1 high:3",
        "dozen3:1",
        "column2:1",
    ] {
        assert_eq!(
            table_return(&bet!("roulette", "play": { "bets": bets }), &[1; 37]),
            9730.0,
            "{bets}"
        );
    }
}

#[test]
fn baccarat_has_the_known_odds_of_an_infinite_deck() {
    let table = &report(&bet!("baccarat", "play": { "bets": "tie:1" }))["payout"]["table"];
    for (entry, chance) in items(table).iter().zip([0.446147, 0.458428, 0.095426]) {
        assert_near(number(&entry["chance"]), chance, 1e-5);
    }
    has!(table, [{ "multiplier": "0" }, { "multiplier": "0" }, { "multiplier": "9" }]);
}
