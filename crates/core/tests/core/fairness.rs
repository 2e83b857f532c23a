//! The first rule, over all games: an honest casino is not accused, and a cheat is not cleared.

use std::sync::LazyLock;

use proptest::prelude::*;
use serde_json::{Value as Json, json};

use crate::casino::{self, Draws, Played, SEED_GAMES};
use crate::reference::{self, sha256};
use crate::support::*;

static CHAIN: LazyLock<Vec<String>> = LazyLock::new(|| reference::chain(200));

/// The same numbers every time for one case and one purpose.
fn draws(case: u64, purpose: &str) -> Draws {
    Draws::new(reference::floats_of(b"test", purpose, case))
}

fn any_game() -> impl Strategy<Value = &'static str> {
    proptest::sample::select([&SEED_GAMES[..], &["crash", "slide"]].concat())
}

/// The members of a request that say where its result comes from.
fn origin(game: &str, case: u64) -> Json {
    let mut draws = draws(case, "origin");
    if !SEED_GAMES.contains(&game) {
        let round = 1 + draws.below(CHAIN.len() - 1);
        return json!({
            "game": game, "chain": "custom", "gameHash": CHAIN[round], "round": round,
            "anchor": { "hash": CHAIN[0] }, "blockHash": US_BLOCK, "trustAnchor": true,
        });
    }
    let seed = sha256(case.to_string());
    let tail = String::from_iter((0..7).map(|_| char::from(draws.one_of(b"abcdefghjkmn23456789"))));
    json!({
        "game": game, "serverSeed": seed, "serverSeedHash": sha256(&seed),
        "clientSeed": format!("k1{tail}0"), "nonce": 20 + draws.below(5_000),
    })
}

fn text<'a>(bet: &'a Json, name: &str) -> &'a str {
    bet[name].as_str().unwrap()
}

fn play_with_key(origin: &Json, key: &[u8], case: u64) -> Played {
    let floats =
        reference::floats_of(key, text(origin, "clientSeed"), number(&origin["nonce"]) as u64);
    casino::play(text(origin, "game"), &mut Draws::new(floats), &mut draws(case, "player"))
}

fn play(origin: &Json, case: u64) -> Played {
    let Some(hash) = origin["gameHash"].as_str() else {
        return play_with_key(origin, text(origin, "serverSeed").as_bytes(), case);
    };
    let rtp = if origin["game"] == "crash" { 99 } else { 98 };
    let result = (reference::crash_hundredths(hash, US_BLOCK, rtp) as f64 + 0.5) / 100.0;
    casino::on_target(result, &mut draws(case, "player"))
}

/// A request with the stake in the place that `Played` leaves for it.
fn staked(origin: &Json, played: &Played, stake: &str) -> Json {
    let members =
        serde_json::from_str(&played.members.to_string().replace("STAKE", stake)).unwrap();
    with(&with(origin, members), json!({ "amount": stake }))
}

fn cut(value: f64, decimals: usize) -> String {
    let scale = 10f64.powi(decimals as i32);
    // The small addition keeps 19.8, held as 19.7999…, from losing a unit.
    format!("{:.decimals$}", (value * scale * (1.0 + 1e-14)).floor() / scale)
}

/// An honest bet, with its money rounded or cut as some site might show it.
fn as_shown(origin: &Json, played: &Played, case: u64) -> Json {
    let mut site = draws(case, "site");
    let stake: f64 = cut(10f64.powf(9.0 * site.float() - 6.0), 8).parse().unwrap();
    let (decimals, is_cut) = (site.one_of(&[2, 4, 8]), site.below(2) == 0);
    let show =
        |value: f64| if is_cut { cut(value, decimals) } else { format!("{value:.decimals$}") };
    let is_doubled = played.members["play"]["actions"] == json!(["double"]);
    let amount = if is_doubled && site.below(2) == 0 { 2.0 * stake } else { stake };
    let multiplier = played.multiplier / if is_doubled { 2.0 } else { 1.0 };
    let shown_multipliers =
        [json!(null), json!(cut(multiplier, 2) + "x"), json!(f64::from(multiplier as f32))];
    let unit = site.one_of(&["", " USDC", " BTC"]);
    let money = json!({
        "amount": show(amount) + unit, "paid": show(stake * played.multiplier) + unit,
        "claimedMultiplier": site.one_of(&shown_multipliers),
    });
    with(&staked(origin, played, &show(amount)), money)
}

fn judged(bet: &Json) -> Json {
    if bet["gameHash"].is_null() { outcome(bet) } else { round_outcome(bet) }
}

fn with_digit_changed(hash: &str, user: &mut Draws) -> String {
    let at = user.below(64);
    let other = if &hash[at..=at] == "7" { "a" } else { "7" };
    format!("{}{other}{}", &hash[..at], &hash[at + 1..])
}

fn counted_from_one(value: &Json) -> Json {
    match value {
        Json::Array(items) => items.iter().map(counted_from_one).collect(),
        tile => json!(tile.as_u64().unwrap() + 1),
    }
}

/// Each way to get this bet wrong: the members as they are typed, and the hint that names it.
fn slips(bet: &Json, case: u64) -> Vec<(Json, &'static str)> {
    let user = &mut draws(case, "user");
    if let Some(hash) = bet["gameHash"].as_str() {
        let round = number(&bet["round"]) as usize;
        let as_bytes =
            (0..round).fold(hash.to_owned(), |hash, _| sha256(hex::decode(hash).unwrap()));
        return vec![
            (json!({ "gameHash": with_digit_changed(hash, user) }), "mistyped"),
            (json!({ "gameHash": format!("0x{hash}") }), "mistyped"),
            (json!({ "anchor": { "hash": with_digit_changed(&CHAIN[0], user) } }), "mistyped"),
            (json!({ "anchor": { "hash": as_bytes } }), "chain_as_bytes"),
            (json!({ "round": round + 1 }), "wrong_round"),
        ];
    }
    let [seed, hash, client] =
        ["serverSeed", "serverSeedHash", "clientSeed"].map(|name| text(bet, name));
    let mut slips = Vec::new();
    for (name, right) in [("serverSeed", seed), ("serverSeedHash", hash)] {
        let (before, after) = right.split_at(user.below(64));
        let typos = [
            with_digit_changed(right, user),
            format!("{before}{}", &after[1..]),
            format!("{before}c{after}"),
            right.replace('0', "O"),
        ];
        slips.extend(typos.map(|typed| (json!({ name: typed }), "mistyped")));
    }
    let nonce = number(&bet["nonce"]) as i64 + user.one_of(&[-10, -2, -1, 1, 3]);
    let decoded = play_with_key(bet, &hex::decode(seed).unwrap(), case);
    let unpaid = json!({ "paid": null, "claimedMultiplier": null });
    slips.extend([
        (json!({ "serverSeed": format!("0x{seed}") }), "stray_characters"),
        (json!({ "serverSeedHash": sha256(format!("{seed}\n")) }), "hash_of_seed_and_newline"),
        (json!({ "serverSeed": hash, "serverSeedHash": seed }), "seeds_swapped"),
        (json!({ "serverSeed": hash, "serverSeedHash": null }), "seed_may_be_hash"),
        (json!({ "clientSeed": client.replacen('k', "K", 1) }), "mistyped"),
        (json!({ "clientSeed": client.replace('1', "l").replace('0', "O") }), "mistyped"),
        (json!({ "clientSeed": format!("{client} ") }), "stray_characters"),
        (json!({ "nonce": nonce }), "wrong_nonce"),
    ]);
    // A seed that meets its hash is never a suspect, so this is named only beyond coincidence.
    if ["dice", "keno"].contains(&text(bet, "game")) {
        slips.push((with(&staked(&json!({}), &decoded, "1"), unpaid), "key_as_bytes"));
    }
    let claimed = &bet["claimed"];
    match text(bet, "game") {
        "baccarat" | "blackjack" => {
            slips.push((json!({ "claimed": [claimed[1], claimed[0]] }), "hands_swapped"));
        }
        "chicken" | "mines" | "tower" | "floor-is-lava" => {
            slips.push((json!({ "claimed": counted_from_one(claimed) }), "wrong_params"));
        }
        _ => {}
    }
    slips
}

fn accuses(report: &Json) -> bool {
    report["verdict"] == "mismatch" || report["verdict"] == "commitment_failed"
}

/// Whether a hint names the slip. Where a result fits too easily for that, the report must at
/// least point at the field.
fn names_cause(report: &Json, typed: &Json, code: &str) -> bool {
    let is_suspect = |field: &Json| !typed[field.as_str().unwrap()].is_null();
    items(&report["hints"]).iter().any(|hint| hint["code"] == code)
        || report["suspects"].as_array().is_some_and(|fields| fields.iter().any(is_suspect))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_honest_casino_is_never_accused_without_the_cause(game in any_game(), case: u64) {
        let origin = origin(game, case);
        let bet = as_shown(&origin, &play(&origin, case), case);
        let report = judged(&bet);
        has!(report, { "checks": { "commitment": "pass", "result": "pass" } });
        prop_assert!(!accuses(&report), "{}: {}", bet, report["payout"]);

        for (typed, code) in slips(&bet, case) {
            let report = judged(&with(&bet, typed.clone()));
            let is_refused = report["verdict"].is_null();
            if is_refused || accuses(&report) {
                prop_assert!(
                    names_cause(&report, &typed, code),
                    "{} as {}: {} {}", bet, typed, report["code"], report["hints"],
                );
            }
        }
    }

    #[test]
    fn a_cheating_casino_is_never_verified(game in any_game(), case: u64) {
        let origin = origin(game, case);
        let honest = play(&origin, case);
        let mut site = draws(case, "site");
        let decimals = site.one_of(&[2, 4, 8]);
        let stake = cut(10f64.powi(-(decimals as i32)) * 10f64.powf(6.0 * site.float()), decimals);
        let due = stake.parse::<f64>().unwrap() * honest.multiplier;
        let bet = with(&staked(&origin, &honest, &stake), json!({ "paid": cut(due, 8) }));

        let other_origin = self::origin(game, !case);
        let other = play(&other_origin, case);
        let mut cheats = Vec::new();
        if other.members["claimed"] != honest.members["claimed"] {
            cheats.push(staked(&origin, &other, &stake));
        }
        if SEED_GAMES.contains(&game) {
            let hash = json!({ "serverSeedHash": origin["serverSeedHash"] });
            cheats.push(with(&staked(&other_origin, &other, &stake), hash));
        } else {
            let forged = with(&origin, json!({ "gameHash": sha256(case.to_string()) }));
            cheats.push(staked(&forged, &play(&forged, case), &stake));
        }
        cheats.extend(honest.illegal_table.map(|table| with(&bet, json!({ "claimed": table }))));
        // A doubled hand that is paid half looks like one whose amount was the total stake.
        let first_bet = json!({ "actions": bet["play"]["actions"], "bets": format!("main:{stake}") });
        let bet = if game == "blackjack" { with(&bet, json!({ "play": first_bet })) } else { bet };
        for share in [0.0, 0.5, 0.989, 0.989 * site.float()].into_iter().filter(|_| due > 0.0) {
            cheats.push(with(&bet, json!({ "paid": cut(due * share, decimals) })));
        }

        // The bet that they are made from is verified, so each cheat is what prevents that.
        if due >= 1e-5 {
            has!(judged(&bet), { "verdict": "verified" });
        }
        for cheat in cheats {
            let report = judged(&cheat);
            let checks = ["commitment", "result", "payout"].map(|name| &report["checks"][name]);
            let differs = checks.iter().any(|&check| check == "fail" || check == "inconclusive");
            prop_assert!(differs && report["verdict"] != "verified", "{}: {:.400}", cheat, report.to_string());
        }
    }
}
