//! Shuffle's bet record, and what it sends that holds too little to check.

use serde_json::{Value as Json, json};

use crate::reference;
use crate::support::*;

/// Shuffle's record of a bet on `def` and `abc`, with one action for each of `steps`. Unless `money`
/// gives a stake, it is a free bet, which needs no payout.
fn record(game: &str, nonce: u64, steps: Json, money: Json) -> Json {
    let actions: Vec<_> = items(&steps)
        .iter()
        .map(|step| json!({ "action": { "other": null, game: step } }))
        .collect();
    let record = json!({
        "gameSeed": { "seed": "def", "hashedSeed": COMMITMENT, "clientSeed": "abc" },
        "gameSeedNonce": nonce, "shuffleOriginalActions": actions, "amount": 0,
    });
    verified(&with(&record, money).to_string())
}

#[test]
fn shuffles_dice_record() {
    has!(verified(RECORD), {
        "verdict": "verified", "payout": { "multiplier": "2", "due": "10" },
        "inputs": { "source": "casino" },
    });
    let mut unrotated: Json = serde_json::from_str(RECORD).unwrap();
    unrotated["data"]["bet"]["gameSeed"]["seed"] = Json::Null;
    has!(verified(&unrotated.to_string()), {
        "verdict": "incomplete", "hints": [{ "code": "seed_is_hash" }],
    });
}

#[test]
fn shuffles_records_of_the_other_games() {
    let card: Vec<_> = reference::below(1, 52).take(5).collect();
    let keno = [18, 27, 7, 24, 35, 11, 28, 9, 31, 16];
    for (game, nonce, steps, multiplier) in [
        ("limbo", 1, json!([{ "userValue": "2", "resultValue": "2.29" }]), json!(2)),
        ("limbo", 1, json!([{ "userInput": 3, "resultValue": 2.29 }]), json!(0)),
        (
            "roulette",
            1,
            json!([{ "userInput": { "straight": [] }, "resultValue": "15" }]),
            json!(null),
        ),
        ("wheel", 0, json!([{ "resultSegment": 8, "risk": "LOW", "segments": "TEN" }]), json!(1.2)),
        (
            "plinko",
            0,
            json!([{ "results": [1, 1, 0, 1, 0, 1, 1, 0], "rows": 8, "risk": "MEDIUM_RISK" }]),
            json!(0.7),
        ),
        (
            "keno",
            1,
            json!([{ "results": keno, "selected": [7, 9, 11, 16, 1, 2, 3, 4], "risk": "CLASSIC" }]),
            json!(4),
        ),
        (
            "mines",
            0,
            json!([{ "minesCount": 3, "selected": [0] }, {
                "selected": [0, 1], "minesResult": [20, 21, 4],
            }]),
            json!(1.2857),
        ),
        (
            "mines",
            0,
            json!([{ "minesCount": 3, "selected": [0] }, { "selected": [1] }, {
                "minesResult": [20, 21, 4],
            }]),
            json!(1.2857),
        ),
        (
            "tower",
            1,
            json!([{
                "towerDifficulty": "EASY", "selected": [0, 3],
                "towerResult": [[0, 1, 2], [0, 2, 3]],
            }]),
            json!(1.7422),
        ),
        (
            "chicken",
            1,
            json!([{
                "chickenDifficulty": "MEDIUM", "selectedLane": 1, "chickenResult": [8, 12, 3],
            }]),
            json!(1.3691),
        ),
        (
            "chicken",
            1,
            json!([{
                "chickenDifficulty": "MEDIUM", "selectedLane": 0, "chickenResult": [8, 12, 3],
            }]),
            json!(1.1529),
        ),
        (
            "hilo",
            1,
            json!([{ "card": 0 }, { "card": card[0], "guess": "SAME_OR_ABOVE" }, {
                "card": card[1], "guess": "SKIP",
            }]),
            json!(1.0725),
        ),
        (
            "blackjack",
            1,
            json!([{
                "mainPlayerHand": [card[0], card[2], card[4]], "splitPlayerHand": [],
                "dealerHand": [card[1], card[3]],
                "mainPlayerActions": ["DEAL", "HIT"], "splitPlayerActions": [],
            }]),
            json!(2),
        ),
        ("blitz", 1, json!([{ "cards": card, "picks": 5 }]), json!(1.19)),
    ] {
        let edge = (game == "hilo").then_some("1");
        has!(record(game, nonce, steps, json!({
            "multiplier": multiplier, "game": { "edge": edge },
        })), { "game": game, "verdict": "verified" });
    }
}

#[test]
fn a_record_of_an_unexpected_shape_is_unreadable() {
    for (game, step) in [
        ("mines", json!({ "minesCount": 3, "minesResult": "20,21,4" })),
        ("tower", json!({ "towerDifficulty": "HARD", "towerResult": [0, 1] })),
        ("blackjack", json!({ "mainPlayerHand": [1, 2], "dealerHand": [3] })),
        ("blitz", json!({ "cards": [{}, 1], "picks": 5 })),
        ("poker", json!({ "cards": [1] })),
    ] {
        has!(record(game, 1, json!([step]), json!({})), { "code": "bad_record" });
    }
}

#[test]
fn a_record_is_found_in_any_wrapper() {
    let bet = &serde_json::from_str::<Json>(RECORD).unwrap()["data"]["bet"];
    for wrapped in [
        json!({ "data": { "myBets": { "nodes": [bet], "cursor": null } } }),
        json!([{ "result": { "edges": [{ "node": bet }] } }]),
    ] {
        has!(verified(&wrapped.to_string()), { "verdict": "verified" });
    }
    let two = json!({ "reply": { "first": bet, "second": bet } }).to_string();
    has!(pasted(&two), { "code": "too_many" });
    has!(audit(&two)["summary"], { "total": 2, "verified": 2 });
}

#[test]
fn chickens_lane_is_not_chosen_to_fit_the_multiplier() {
    // Lane 1 from 0 is two lanes, which pay 1.3691. One lane pays 1.1529.
    let step =
        json!([{ "chickenDifficulty": "MEDIUM", "selectedLane": 1, "chickenResult": [8, 12, 3] }]);
    has!(record("chicken", 1, step, json!({ "multiplier": 1.1529 })), {
        "verdict": "inconclusive", "inputs": { "lanes": "2" }, "hints": [{ "code": "lane_from_one" }],
    });
}

#[test]
fn a_hilo_cash_out_draws_no_card() {
    let card = reference::below(1, 52).next();
    for kind in ["CASHOUT", "AUTO_CASH_OUT"] {
        let steps = json!([
            { "card": 0, "actionType": "START" }, { "card": card, "guess": "SAME_OR_ABOVE" },
            { "card": card, "actionType": kind },
        ]);
        has!(record("hilo", 1, steps, json!({ "multiplier": 1.0725, "game": { "edge": 1 } })), {
            "verdict": "verified", "claimed": ["7S"],
        });
    }
}

/// The record of a Blackjack bet whose stream starts with `cards`. `hands` holds places in it.
fn blackjack(cards: &str, hands: [&[usize]; 3], step: Json, money: Json) -> Json {
    let nonce = crate::blackjack::dealt(cards)["nonce"].as_u64().unwrap();
    let stream: Vec<_> = reference::below(nonce, 52).take(10).collect();
    let [main, split, dealer] = hands.map(|hand| Vec::from_iter(hand.iter().map(|&at| stream[at])));
    let table = json!({ "mainPlayerHand": main, "splitPlayerHand": split, "dealerHand": dealer });
    record("blackjack", nonce, json!([with(&table, step)]), money)
}

#[test]
fn blackjacks_side_bets_and_insurance_are_read() {
    let sums = |amount: &str, paid: &str| json!({ "amount": amount, "payout": paid });
    // A mixed pair pays 6 to 1, and the lost 21+3 nothing.
    let sides = json!({
        "mainPlayerActions": ["STAND"], "originalMainBetAmount": "10", "perfectPairAmount": "1",
        "twentyOnePlusThreeAmount": "2",
    });
    for (amount, paid, verdict) in
        [("13", "27", "verified"), ("10", "27", "verified"), ("13", "20", "inconclusive")]
    {
        has!(blackjack("KH T KS 8", [&[0, 2], &[], &[1, 3]], sides.clone(), sums(amount, paid)), { "verdict": verdict });
    }
    let insured =
        |status: &str| json!({ "originalMainBetAmount": "10", "insuranceStatus": status });
    let against_blackjack =
        |step, money| blackjack("9 A 9 T", [&[0, 2], &[], &[1, 3]], step, money);
    has!(against_blackjack(insured("BOUGHT_PAYS_OUT"), sums("15", "15")), { "verdict": "verified" });
    has!(against_blackjack(insured("BOUGHT_PAYS_OUT"), sums("15", "0")), { "payout": { "owed": "15" } });
    has!(against_blackjack(insured("REJECTED"), sums("10", "0")), { "verdict": "verified" });
    has!(against_blackjack(insured("MAYBE"), sums("10", "0")), { "code": "bad_record" });
}

#[test]
fn blackjack_records_of_a_double_a_split_and_a_bust() {
    let doubled = |paid| {
        let money = json!({ "amount": 20, "originalAmount": 10, "payout": paid });
        blackjack(
            "6 T 5 9 T",
            [&[0, 2, 4], &[], &[1, 3]],
            json!({ "mainPlayerActions": ["DOUBLE_DOWN"] }),
            money,
        )
    };
    has!(doubled(40), { "verdict": "verified", "hints": [] });
    has!(doubled(20), { "verdict": "inconclusive", "payout": { "owed": "20" } });
    let split = json!({
        "mainPlayerActions": ["DEAL", "SPLIT", "STAND"], "splitPlayerActions": ["DEAL", "SPLIT", "STAND"],
    });
    has!(blackjack("8 T 8 7 T T", [&[0, 4], &[2, 5], &[1, 3]], split, json!({ "multiplier": 2 })), { "verdict": "verified" });
    let hit = json!({ "mainPlayerActions": ["HIT"] });
    has!(blackjack("T 3 6 9 8", [&[0, 2, 4], &[], &[1]], hit.clone(), json!({})), { "verdict": "verified" });
    has!(blackjack("2 3 4 9 5", [&[0, 2, 4], &[], &[1]], hit, json!({})), { "code": "bad_record" });
}

#[test]
fn roulettes_stakes_are_read_where_their_shape_is_plain() {
    let spin = |input: &Json, paid: u32| {
        let step = json!([{ "resultValue": 15, "userInput": input }]);
        record("roulette", 1, step, json!({ "amount": 6, "payout": paid }))
    };
    let plain = json!({
        "straightValues": [{ "straightNumber": 15, "amount": "1", "__typename": "Straight" }],
        "splitValues": [{ "firstNumber": 14, "secondNumber": 15, "amount": 1 }],
        "cornerValues": [{ "numbers": [1, 2, 4, 5], "amount": 1 }],
        "colorValues": [{ "color": "BLACK", "amount": 2 }],
        "dozenValues": [{ "dozen": "SECOND", "amount": 1 }],
        "columnValues": [],
    });
    has!(spin(&plain, 36 + 18 + 4 + 3), { "verdict": "verified" });
    has!(spin(&plain, 0), { "verdict": "mismatch" });
    for unclear in [
        json!({ "dozenValues": [{ "dozen": 1, "amount": 1 }] }),
        json!({ "dozenValues": [], "columnValues": [{ "column": "TOP", "amount": 1 }] }),
        json!({ "cornerValues": [{ "index": 3, "amount": 1 }] }),
        json!({ "straightValues": [{ "number": 15, "id": 4, "amount": 1 }] }),
        json!({ "dozenValues": [] }),
        json!({ "basketValues": [{ "amount": 0 }] }),
    ] {
        has!(spin(&with(&plain, unclear), 0), { "verdict": "incomplete", "missing": ["play"] });
    }
}

#[test]
fn the_raw_result_is_compared_with_the_first_block() {
    let block = |nonce| {
        reference::hmac_words("def", &format!("abc:{nonce}:0"))
            .map(|word| format!("{word:08x}"))
            .concat()
    };
    let dice = |raw: &str, seed: Json| {
        let seeds =
            json!({ "gameSeed": { "seed": seed, "hashedSeed": COMMITMENT, "clientSeed": "abc" } });
        record("dice", 1, json!([{ "resultValue": "43.05", "resultRaw": raw }]), seeds)
    };
    has!(dice(&block(1), json!("def")), { "verdict": "verified", "inputs": { "resultRaw": block(1) } });
    has!(dice("43.053", json!("def")), { "verdict": "verified", "inputs": { "resultRaw": null } });
    for other in [block(2), block(1)[..56].to_owned() + "00000000"] {
        has!(dice(&other, json!("def")), { "verdict": "inconclusive", "hints": [{ "code": "raw_result_differs" }] });
    }
    has!(dice(&block(1), json!(null)), { "hints": [{ "code": "seed_is_hash" }] });
    has!(dice(&block(2), json!(null)), { "hints": [{ "code": "seed_is_hash" }, { "code": "raw_result_differs" }] });
}

#[test]
fn the_steps_say_which_game_it_is() {
    let reply: Json = serde_json::from_str(RECORD).unwrap();
    for name in [
        json!({ "game": { "name": "Limbo", "slug": "originals/limbo", "originalGame": "LIMBO" } }),
        json!({ "crashBet": { "crashGameId": 41 } }),
    ] {
        let renamed = with(&reply["data"]["bet"], name);
        has!(verified(&renamed.to_string()), { "verdict": "verified" });
        let unpaid = with(&renamed, json!({ "payout": "0", "multiplier": 0 }));
        has!(verified(&unpaid.to_string()), { "verdict": "mismatch" });
    }
}

#[test]
fn what_holds_too_little_says_what_to_fetch() {
    let actions = |game: &str| json!([{ "action": { game: { "multiplier": "2" } } }]);
    for (json, problem) in [
        (
            json!({ "data": { "bet": { "crashBet": { "crashGameId": 41 }, "shuffleOriginalActions": null } } }),
            json!({ "code": "needs_round_hash", "got": "41" }),
        ),
        (
            json!({ "gameSeed": null, "shuffleOriginalActions": actions("crash") }),
            json!({ "code": "needs_round_hash" }),
        ),
        (
            json!({ "data": { "dicePlay": { "id": "x", "shuffleOriginalActions": actions("dice") } } }),
            json!({ "code": "record_lacks_seeds" }),
        ),
    ] {
        assert_has(&pasted(&json.to_string()), problem.clone());
        has!(audit(&json.to_string())["findings"], [{ "verdict": "unreadable", "problem": problem }]);
    }
    for (link, code, id) in [
        (
            "https://shuffle.com/games/originals/dice?md-id=Ab-3_x&modal=bet",
            "only_bet_id",
            "Ab-3_x",
        ),
        ("Dice win (shuffle.us/?modal=bet&md-id=77).", "only_bet_id", "77"),
        (
            "shuffle.com/games/originals/crash?md-id=4100000&modal=crashGame",
            "needs_round_hash",
            "4100000",
        ),
    ] {
        has!(pasted(link), { "code": code, "got": id });
        has!(pasted(&format!("{link}\nNonce: 1")), { "form": { "nonce": "1" } });
    }
}
