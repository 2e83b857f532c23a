//! Blackjack played out in full.

use serde_json::{Value as Json, json};

use crate::reference::{self, RANKS, below};
use crate::support::*;

/// A bet whose stream starts with these cards. `T` is any card worth ten, `?` any card at all, and
/// a suit is optional. The default deal goes player, dealer, player, dealer.
pub fn dealt(cards: &str) -> Json {
    let fits = |pattern: &str, card: usize| {
        let (rank, suit) = (RANKS[card / 4], &"DHSC"[card % 4..][..1]);
        let pattern = pattern.strip_suffix(suit).unwrap_or(pattern);
        pattern == "?" || pattern == rank || pattern == "T" && (8..12).contains(&(card / 4))
    };
    let allowed: Vec<Vec<bool>> =
        cards.split(' ').map(|pattern| (0..52).map(|card| fits(pattern, card)).collect()).collect();
    let starts_so =
        |&nonce: &u64| allowed.iter().zip(below(nonce, 52)).all(|(fits, card)| fits[card]);
    bet!("blackjack", "nonce": (0..).find(starts_so))
}

/// Plays a main bet of 10.
#[track_caller]
fn assert_settles(cards: &str, actions: &str, staked: &str, due: &str) {
    case!(dealt(cards), { "play": { "actions": actions, "bets": "main:10" }, "paid": due } => {
        "payout": { "staked": staked, "due": due, "paidCheck": "pass" },
    });
}

#[test]
fn the_higher_total_wins_and_a_bust_loses() {
    assert_settles("T T T 9", "stand", "10", "20");
    assert_settles("T T 9 9", "stand", "10", "10");
    assert_settles("T T 8 9", "stand", "10", "0");
    assert_settles("T T 2 6 T", "stand", "10", "20");
    assert_settles("T T 5 9 5", "hit stand", "10", "20");
    assert_settles("A T 5 T T", "hit stand", "10", "0");
    case!(dealt("T T 6 6 T T"), { "play": { "actions": "hit" } } => {
        "payout": { "outcome": "lost", "step": 1 },
        "drawing": { "board": { "hands": [{ "total": 26 }], "dealer": { "total": 16 } } },
    });
}

#[test]
fn the_dealer_draws_to_16_and_stands_on_all_17s() {
    assert_settles("T T T 6 5", "stand", "10", "0");
    assert_settles("T T T 7 4", "stand", "10", "20");
    assert_settles("T 6 T A 4", "stand", "10", "20");
}

#[test]
fn twenty_one_may_stand_by_itself_or_be_stood_on() {
    for actions in ["hit", "hit stand"] {
        assert_settles("7 T 4 T T", actions, "10", "20");
    }
}

#[test]
fn a_double_takes_one_card_for_twice_the_stake() {
    assert_settles("6 T 5 T T", "double", "20", "40");
    assert_settles("T T 2 T 2", "double", "20", "0");
    case!(dealt("6 T 5 T T"), { "play": { "actions": "double" }, "amount": "2.5" } => {
        "payout": { "staked": "5", "due": "10" },
    });
}

#[test]
fn split_hands_settle_apart_and_may_double() {
    assert_settles("9 T 9 8 T T", "split stand stand", "20", "40");
    assert_settles("T T T 9 T 7", "split stand stand", "20", "20");
    assert_settles("T T T T T T T", "split double stand", "30", "10");
}

#[test]
fn split_aces_get_one_card_each_and_are_no_blackjack() {
    assert_settles("A T A T T T", "split", "20", "40");
    case!(dealt("A T A T 2"), { "play": { "actions": "split hit" } } => {
        "payout": { "outcome": "impossible", "step": 2 },
    });
}

#[test]
fn naturals_end_the_hand_at_once() {
    assert_settles("A T T 9", "", "10", "25");
    assert_settles("A T T A", "", "10", "10");
    assert_settles("T T T A", "", "10", "0");
    for peeked in ["5 T 6 A", "5 A 6 T"] {
        case!(dealt(peeked), { "play": { "actions": "double" } } => {
            "verdict": "inconclusive", "payout": { "outcome": "impossible", "step": 1 },
        });
    }
}

#[test]
fn insurance_costs_half_and_pays_two_to_one() {
    assert_settles("T A T T", "insure", "15", "15");
    assert_settles("T A T T", "decline", "10", "0");
    assert_settles("T A T 8", "insure stand", "15", "20");
    assert_settles("A A T T", "insure", "15", "25");
    case!(dealt("T T T 9"), { "play": { "actions": "insure" } } => {
        "payout": { "outcome": "impossible", "step": 1 },
    });
}

#[test]
fn an_unfinished_hand_says_what_is_open_and_checks_no_payout() {
    case!(dealt("8 A 8 5"), { "play": { "bets": "main:1" }, "paid": 2 } => {
        "payout": { "outcome": "unfinished" }, "missing": ["claimed", "play"],
        "drawing": {
            "board": { "next": ["hit", "stand", "double", "split", "insure", "decline"] },
        },
    });
    case!(dealt("8 5 9"), { "play": { "actions": "split" } } => {
        "payout": { "outcome": "impossible", "step": 1 },
    });
}

#[test]
fn side_bets_pay_their_best_hand() {
    for (cards, pairs, three) in [
        ("7S 7S 7S", Some(25), Some(100)),
        ("7H 7S 7D", Some(10), Some(30)),
        ("7S 2 7C", Some(10), None),
        ("7S 2 7H", Some(6), None),
        ("KS 2S QS", None, Some(4)),
        ("7S 9S 8S", None, Some(50)),
        ("AS 2H 3", None, Some(10)),
        ("AS QH K", None, Some(10)),
        ("AS 2H K", None, None),
    ] {
        let board = &report(&dealt(cards))["drawing"]["board"];
        let pays = ["perfectPairs", "threeCards"].map(|side| board[side]["pays"].as_u64());
        assert_eq!(pays, [pairs, three], "{cards}");
    }
    // The main bet loses 14 to 17; the side bets return 11 and 31 times their stakes.
    let bets = json!([{ "on": "main", "stake": 10 }, { "on": "perfect-pairs", "stake": 1 }, {
        "on": "21+3", "stake": 2,
    }]);
    case!(dealt("7H 7 7D T"), { "play": { "actions": ["stand"], "bets": bets } } => {
        "payout": { "staked": "13", "due": "73" },
    });
}

#[test]
fn the_other_deal_order_is_offered_when_it_fits() {
    // Player 20 against 18 in pairs; 19 against 19 in turn.
    let bet = with(&dealt("T T 9 9"), json!({ "claimedMultiplier": 2 }));
    case!(bet, { "play": { "actions": "stand", "dealOrder": "pairs" } } => {
        "checks": { "payout": "pass" }, "overrides": ["dealOrder"],
    });
    case!(bet, { "play": { "actions": "stand" } } => {
        "verdict": "inconclusive", "assumptions": ["blackjack_deal"],
        "hints": [{ "code": "other_formula", "fix": { "dealOrder": "pairs" } }, { "code": "other_operator" }],
    });
    case!(bet!("blackjack"), { "claimed": "7S 10S/4H 9H KD" } => {
        "hints": [{ "code": "other_formula" }, { "code": "other_operator" }, { "code": "cards_in_other_hands" }],
    });
}

#[test]
fn a_total_stake_is_not_multiplied_again() {
    for (cards, actions, total, due) in [
        ("6 T 5 9 T", "double", "20", "40"),
        ("8 T 8 7 T T", "split stand stand", "20", "40"),
        ("T A T 7", "insure stand", "15", "20"),
    ] {
        let bet = with(&dealt(cards), json!({ "play": { "actions": actions }, "paid": due }));
        let payout = json!({ "staked": total, "due": due, "paidCheck": "pass" });
        case!(bet, { "amount": 10 } => { "payout": payout, "hints": [] });
        case!(bet, { "amount": total } => {
            "payout": payout, "hints": [{ "code": "amount_is_total" }],
        });
        // With the main bet stated, there is only one reading.
        case!(bet, { "play": { "actions": actions, "bets": format!("main:{total}") } } => {
            "checks": { "payout": "inconclusive" },
        });
    }
}

/// Checks a claim on a bet whose stream starts with `cards`. `hands` holds places in that stream,
/// such as `0 2/1 3`.
#[track_caller]
fn assert_table(cards: &str, actions: &str, hands: &str, verdict: &str, hint: Option<&str>) {
    let bet = dealt(cards);
    let stream = reference::cards(bet["nonce"].as_u64().unwrap(), "DHSC", 10);
    let card = |c: char| c.to_digit(10).map_or(c.to_string(), |at| stream[at as usize].clone());
    let claimed: String = hands.chars().map(card).collect();
    let report = report(&with(&bet, json!({ "claimed": claimed, "play": { "actions": actions } })));
    has!(report, { "verdict": verdict });
    assert!(
        hint.is_none_or(|hint| items(&report["hints"]).iter().any(|each| each["code"] == hint)),
        "{}",
        report["hints"]
    );
}

#[test]
fn the_hole_card_may_be_unseen_after_a_bust_only() {
    for actions in ["hit", ""] {
        for hands in ["0 2 4/1", "0 2 4/1 3", "4 2 1 0"] {
            assert_table("T 3 6 9 8", actions, hands, "verified", None);
        }
        assert_table("2 3 4 9 5", actions, "0 2 4/1", "mismatch", None);
    }
    assert_table("8 7 8 2 T 9 T T", "split hit hit", "0 4 6/2 5 7/1", "verified", None);
}

#[test]
fn a_table_that_the_rules_do_not_deal_is_never_verified() {
    // Player 20 against 18.
    let cards = "T T T 8 3";
    assert_table(cards, "stand", "0 2/1 3", "verified", None);
    assert_table(cards, "stand", "0 2/1 3 4", "inconclusive", Some("card_too_many"));
    assert_table(cards, "stand", "0 1 2 3 4", "inconclusive", Some("card_too_many"));
    assert_table(cards, "", "0 2/1 3 4", "inconclusive", Some("cards_in_other_hands"));
    for actions in ["stand", ""] {
        assert_table(cards, actions, "1 3/0 2", "inconclusive", Some("hands_swapped"));
        assert_table(cards, actions, "0 3/1 2", "inconclusive", Some("cards_in_other_hands"));
        assert_table(cards, actions, "0", "incomplete", None);
    }
    // The dealer may not stand on 16. Until their second card is turned, the hand may not be over.
    assert_table("T T T 6 5", "stand", "0 2/1 3", "inconclusive", Some("cards_left_out"));
    assert_table("T T T 6 5", "", "0 2/1 3", "inconclusive", Some("cards_left_out"));
    assert_table("T T T 6 5", "", "0 2/1", "incomplete", None);
    assert_table("T T T 6 5", "", "1 2/0", "inconclusive", Some("cards_left_out"));
}
