//! A bet's state in a link's fragment.

use serde_json::json;
use shuffle_verifier_core::{Form, Key, Request, verify};

use crate::support::*;

#[test]
fn the_documented_link_verifies() {
    let fragment = format!(
        "game=mines&serverSeed=def&clientSeed=abc&nonce=0&mines=3&serverSeedHash={COMMITMENT}&claimed=20+21+4"
    );
    for link in
        [format!("https://example.org/?a=b#{fragment}"), format!("#v=1&{fragment}"), fragment]
    {
        let request = Request::from(&Form::from_link(&link).unwrap());
        has!(either(verify(&request)), { "verdict": "verified", "claimed": [20, 21, 4] });
    }
}

#[test]
fn a_mangled_link_is_refused() {
    for (link, code, field) in [
        ("#game=dice&nonce=1&nonce=2", "repeated_field", "nonce"),
        ("#game=dice&nonce=&nonce=2", "repeated_field", "nonce"),
        ("#game=dice&colour=red", "unknown_field", "colour"),
        ("#game=crash&trustAnchor=true", "unknown_field", "trustAnchor"),
        ("#game=dice&clientSeed=a%2", "bad_link", "clientSeed"),
        ("#game=dice&clientSeed=%ff", "bad_link", "clientSeed"),
        ("#game=dice&clientSe", "bad_link", ""),
        ("#v=2&game=dice", "newer_format", ""),
    ] {
        has!(either(Form::from_link(link)), { "code": code, "field": field });
    }
}

#[test]
fn a_bet_means_the_same_after_a_link() {
    let bets = json!([{ "numbers": [14, 15], "stake": "1.5" }, { "numbers": "black", "stake": 2 }]);
    for bet in [
        bet!("dice", "clientSeed": " a+b&c#%$^=\n\u{200b}种. "),
        bet!("plinko", "nonce": 0, "params": { "rows": 8 }, "claimed": [1]),
        bet!("plinko", "nonce": 0, "params": { "rows": 8 }, "claimed": ["1"]),
        bet!("roulette", "claimed": -0.0),
        bet!("tower", "params": { "difficulty": "easy" }, "claimed": [[], [3]]),
        bet!("baccarat", "claimed": { "banker": ["10D", "9H"], "winner": "banker" }),
        bet!("roulette", "claimed": 15, "play": { "bets": bets }, "paid": "31"),
        bet!("blackjack", "play": {
            "actions": ["hit"],
            "bets": [{ "on": "main", "stake": 2 }, { "on": "21+3", "stake": 1 }],
        }),
    ] {
        let link = Form::from_request(&request(&bet)).unwrap().to_link();
        assert!(
            link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=&+%-./".contains(&byte))
        );
        assert_eq!(either(verify(&Request::from(&Form::from_link(&link).unwrap()))), report(&bet));
    }
}

#[test]
fn an_item_with_a_separator_stays_one_item_in_a_link() {
    let staked = |game, bets| bet!(game, "play": { "bets": bets });
    for (bet, text) in [
        (staked("baccarat", json!([{ "on": " tie ", "stake": "0,05" }])), "tie:0.05"),
        (staked("baccarat", json!(["tie: 1 000,50"])), "tie:1000.50"),
        (staked("roulette", json!([{ "numbers": "14 + 15", "stake": "2" }])), "14+15:2"),
        (staked("roulette", json!([{ "numbers": [" 14", 15], "stake": "2" }])), "14+15:2"),
        (
            bet!("blackjack", "play": {
                "actions": ["Double down"],
                "bets": [{ "on": "main", "stake": 1 }, { "on": "Perfect Pairs", "stake": "1,5" }],
            }),
            "main:1 Perfect_Pairs:1.5",
        ),
    ] {
        let form = Form::from_request(&request(&bet)).unwrap();
        assert_eq!(form.get(Key::Bets), Some(text));
        assert_eq!(either(verify(&Request::from(&form))), report(&bet));
    }
    let refused = bet!("mines", "params": { "mines": 3 }, "claimed": ["2 0"]);
    let form = Form::from_request(&request(&refused)).unwrap();
    has!(either(verify(&Request::from(&form))), { "code": "not_whole_number" });
}
