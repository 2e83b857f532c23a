//! What holds for any seeds.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value as Json, json};

use crate::reference::{self, RANKS, sha256};
use crate::support::*;

fn any_bet() -> impl Strategy<Value = Json> {
    (select(seed_games()), "\\PC{1,70}", "\\PC{1,70}", 0..1u64 << 53).prop_map(
        |(bet, server, client, nonce)| {
            with(
                &bet,
                json!({
                    "serverSeed": server, "serverSeedHash": sha256(&server), "clientSeed": client,
                    "nonce": nonce,
                }),
            )
        },
    )
}

fn leaves(value: &mut Json) -> Vec<&mut Json> {
    match value {
        Json::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        Json::Object(members) => members.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// Another value of the same kind. A card changes its rank, since some games forgive the suit.
fn altered(value: &Json, by: usize) -> Json {
    let Some(text) = value.as_str() else { return json!(value.as_u64().unwrap() ^ by as u64) };
    let (rank, suit) = text.split_at(text.len() - 1);
    match (text, RANKS.iter().position(|&name| name == rank)) {
        (_, Some(rank)) => json!(format!("{}{suit}", RANKS[(rank + by) % 13])),
        ("heads", _) => json!("tails"),
        ("tails", _) => json!("heads"),
        ("player" | "banker", _) => json!("tie"),
        ("tie", _) => json!("player"),
        // A claim of 1.00 stands for Limbo's 0.98 and 0.99 too.
        ("0.98" | "0.99", _) => json!("1.01"),
        _ => json!(format!("{:.2}", number(value) + by as f64 / 100.0)),
    }
}

fn is_distinct_set(tiles: &Json, count: usize, range: std::ops::RangeInclusive<u64>) -> bool {
    let set: BTreeSet<_> = items(tiles).iter().map(|tile| tile.as_u64().unwrap()).collect();
    items(tiles).len() == count && set.len() == count && set.iter().all(|tile| range.contains(tile))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn results_are_distinct_and_in_range(bet in any_bet()) {
        let (result, params) = (&report(&bet)["result"], &bet["params"]);
        let is_easy = params["difficulty"] == "easy";
        let each = |count, fits: &dyn Fn(&Json) -> bool| {
            items(result).len() == count && items(result).iter().all(fits)
        };
        let is_card = |card: &Json| {
            let rank = card.as_str().unwrap().strip_suffix(['D', 'H', 'S', 'C']);
            rank.is_some_and(|rank| RANKS.contains(&rank))
        };
        let setting = |name| number(&params[name]) as usize;
        prop_assert!(match bet["game"].as_str().unwrap() {
            "dice" => (0.0..=100.0).contains(&number(result)),
            "limbo" => (0.98..=16_609_443.84).contains(&number(result)),
            "roulette" => number(result) < 37.0,
            "wheel" => number(result) < number(&params["segments"]),
            "chicken" => number(result) <= if is_easy { 19.0 } else { 10.0 },
            "keno" => is_distinct_set(result, 10, 1..=40),
            "mines" => is_distinct_set(result, setting("mines"), 0..=24),
            "tower" => each(9, &|row| is_distinct_set(row, if is_easy { 3 } else { 1 }, 0..=3)),
            "floor-is-lava" => each(3, &|level| is_distinct_set(level, 49, 0..=48)),
            "plinko" => each(setting("rows"), &|bounce| bounce == 0 || bounce == 1),
            "coinflip" => {
                let flips = if params.is_null() { 1 } else { 20 };
                each(flips, &|side| side == "heads" || side == "tails")
            }
            "blitz" => each(setting("cards"), &is_card),
            "baccarat" => [
                "player", "banker",
            ].iter().all(|side| (2..=3).contains(&items(&result[side]).len())),
            _ => each(52, &is_card),
        }, "{}", result);
    }

    #[test]
    fn the_result_is_verified_and_no_altered_one_is(
        bet in any_bet(),
        place: Index,
        by in 1..=3usize,
    ) {
        let mut claimed = report(&bet)["result"].clone();
        case!(bet, { "claimed": claimed } => { "verdict": "verified" });
        let mut values = leaves(&mut claimed);
        let value = place.get_mut(&mut values);
        **value = altered(value, by);
        let judged = outcome(&with(&bet, json!({ "claimed": claimed })));
        if judged["verdict"].is_null() {
            // The change may leave the board, or name a tile twice. No other error will do.
            let code = judged["code"].as_str().unwrap();
            prop_assert!(["out_of_range", "repeated_value"].contains(&code), "{}", judged);
            prop_assert_eq!(&judged["field"], "claimed");
        } else {
            let check = judged["checks"]["result"].as_str().unwrap();
            prop_assert!(["fail", "inconclusive"].contains(&check), "{}", judged["claimed"]);
            prop_assert_ne!(&judged["verdict"], "verified");
        }
    }
}

#[test]
fn baccarat_follows_the_whole_drawing_table() {
    /// A row for each of Banker's totals, a column for the points of Player's third card.
    const BANKER_DRAWS: [&[u8; 10]; 8] = [
        b"DDDDDDDDDD",
        b"DDDDDDDDDD",
        b"DDDDDDDDDD",
        b"DDDDDDDD-D",
        b"--DDDDDD--",
        b"----DDDD--",
        b"------DD--",
        b"----------",
    ];
    let points = |card: &String| {
        [2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 1]
            [RANKS.iter().position(|rank| card.starts_with(rank)).unwrap()]
    };
    let total = |hand: &[&String]| hand.iter().map(|card| points(card)).sum::<usize>() % 10;
    let mut seen = BTreeSet::new();
    for nonce in 0.. {
        let cards = reference::cards(nonce, "SHDC", 6);
        let (mut player, mut banker) = (vec![&cards[0], &cards[2]], vec![&cards[1], &cards[3]]);
        let (opening, fifth) = ([total(&player), total(&banker)], points(&cards[4]));
        if !seen.insert((opening, fifth)) {
            continue;
        }
        match opening {
            [8 | 9, _] | [_, 8 | 9] => {}
            [6 | 7, held] => banker.extend((held <= 5).then_some(&cards[4])),
            [_, held] => {
                player.push(&cards[4]);
                banker.extend((BANKER_DRAWS[held][fifth] == b'D').then_some(&cards[5]));
            }
        }
        let winner =
            ["banker", "tie", "player"][(total(&player).cmp(&total(&banker)) as i8 + 1) as usize];
        case!(bet!("baccarat"), { "nonce": nonce } => {
            "result": { "player": player, "banker": banker, "winner": winner },
        });
        if seen.len() == 1_000 {
            break;
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn an_audit_passes_exactly_the_rounds_that_are_numbered_right(
        rows in vec((1..=12usize, weighted(0.4, 1..=12usize)), 1..8),
    ) {
        // Far enough apart for walks to give up, meet and leap along each other.
        const SPACING: usize = 9_000;
        static CHAIN: LazyLock<Vec<String>> = LazyLock::new(|| reference::chain(12 * SPACING));
        let round = |&(of, stated): &(usize, Option<usize>)| json!({
            "game": "slide", "gameHash": CHAIN[of * SPACING],
            "round": stated.unwrap_or(of) * SPACING, "anchor": { "hash": CHAIN[0], "round": 0 },
        });
        let audited = audit(&json_lines(rows.iter().map(round)));
        prop_assert_eq!(items(&audited["findings"]).len(), rows.len());
        for finding in items(&audited["findings"]) {
            let (of, stated) = rows[number(&finding["line"]) as usize - 1];
            let check = if stated.unwrap_or(of) == of { "pass" } else { "fail" };
            prop_assert_eq!(&finding["checks"]["commitment"], check);
        }
    }
}
