//! How a claim compares with a result. The results are those of Shuffle's own examples.

use serde_json::json;

use crate::reference;
use crate::support::*;

#[test]
fn mines_and_keno_compare_as_sets_of_which_a_part_is_not_enough() {
    let mines = bet!("mines", "nonce": 0, "params": { "mines": 3 });
    case!(mines, { "claimed": [4, 21, 20] } => {
        "verdict": "verified", "compared": { "count": 3, "total": 3 },
    });
    case!(mines, { "claimed": [21] } => {
        "verdict": "incomplete", "checks": { "result": "pass" }, "missing": ["whole_claim"],
        "compared": { "count": 1, "total": 3 },
    });
    case!(mines, { "claimed": [22] } => { "verdict": "mismatch" });
    let keno = bet!("keno");
    case!(keno, { "claimed": "7, 9, 11, 16, 18, 24, 27, 28, 31, 35" } => { "verdict": "verified" });
    case!(keno, { "claimed": [35, 7] } => { "verdict": "incomplete", "missing": ["whole_claim"] });
    case!(keno, { "claimed": [35, 8] } => { "verdict": "mismatch" });
}

#[test]
fn tower_rows_are_sets_and_must_cover_the_play() {
    let tower = bet!("tower", "params": { "difficulty": "easy" });
    case!(tower, { "claimed": [[2, 0, 1], [3]] } => {
        "verdict": "verified", "compared": { "count": 4, "total": 27 },
    });
    case!(tower, { "claimed": "0 2 3/0 1 2" } => { "verdict": "mismatch" });
    case!(tower, { "claimed": "0/3", "play": { "picks": [0, 3] } } => { "verdict": "verified" });
    case!(tower, { "claimed": "0/3", "play": { "picks": [0, 3, 2] } } => {
        "missing": ["whole_claim"],
    });
    case!(tower, { "claimed": "0/3", "play": { "picks": [0, 1] } } => {
        "missing": ["whole_claim"],
    });
    case!(tower, { "claimed": "0/0 2 3", "play": { "picks": [0, 1] } } => {
        "verdict": "verified",
    });
}

#[test]
fn lava_rounds_are_sets_and_a_difference_is_inconclusive() {
    let lava = bet!("floor-is-lava", "params": { "difficulty": "easy" });
    let [first, ..] = reference::lava(1);
    let swapped = |a, b| {
        let mut tiles = first.clone();
        tiles.swap(a, b);
        tiles
    };
    case!(lava, { "claimed": [swapped(0, 6)] } => { "verdict": "verified", "basis": "assumed" });
    case!(lava, { "claimed": [swapped(6, 7)] } => {
        "verdict": "inconclusive", "assumptions": ["lava_permutation"],
    });
    case!(lava, { "claimed": [[first[3]], [first[9]]] } => {
        "verdict": "incomplete", "missing": ["rounds_or_levels"],
    });
    let says = |word| format!("{word}: {} / {}", first[3], first[9]);
    case!(lava, { "claimed": says("Levels") } => { "verdict": "inconclusive" });
    case!(lava, { "claimed": says("rounds") } => {
        "verdict": "verified", "compared": { "count": 2, "total": 147 },
    });
    let play = json!({ "picks": [first[48], first[48]] });
    case!(lava, { "claimed": [first[..7]], "play": play } => { "missing": ["whole_claim"] });
    case!(lava, { "claimed": [first[..14]], "play": play } => { "verdict": "verified" });
}

#[test]
fn sequences_may_be_claimed_from_the_start() {
    let flips = |mode| bet!("coinflip", "params": { "mode": mode });
    case!(flips("progressive"), { "claimed": "heads tails" } => {
        "verdict": "verified", "compared": { "count": 2, "total": 20 },
    });
    case!(flips("progressive"), { "claimed": "tails heads" } => { "verdict": "mismatch" });
    case!(flips("progressive"), { "claimed": "heads", "play": { "guesses": "heads tails" } } => {
        "missing": ["whole_claim"],
    });
    case!(flips("target"), { "claimed": "heads tails" } => {
        "verdict": "incomplete", "missing": ["whole_claim"],
    });
    case!(flips("classic"), { "claimed": "正面" } => { "verdict": "verified", "result": ["heads"] });
}

#[test]
fn blackjack_cards_are_a_multiset_and_may_come_as_hands() {
    let blackjack = bet!("blackjack");
    case!(blackjack, { "claimed": ["KD", "9H", "4H", "10S", "7S"] } => {
        "verdict": "verified", "compared": { "count": 5, "total": 52 },
    });
    case!(blackjack, { "claimed": [["7S", "4H", "KD"], ["10S", "9H"]] } => {
        "verdict": "verified",
    });
    case!(blackjack, { "claimed": "7S 4H KD 9H" } => { "verdict": "mismatch" });
    case!(blackjack, { "claimed": "7S 7S 4H 10S 9H" } => { "verdict": "mismatch" });
    case!(blackjack, { "claimed": "7H 10S 4H 9H" } => { "verdict": "mismatch" });
    case!(blackjack, { "claimed": "7S 4H" } => {
        "verdict": "inconclusive", "hints": [{ "code": "cards_left_out" }],
    });
    case!(blackjack, { "claimed": "7S 4H/10S 9H", "play": { "actions": "hit" } } => {
        "verdict": "inconclusive", "hints": [{ "code": "cards_left_out" }],
    });
}

#[test]
fn a_hilo_claim_shifted_by_a_card_is_inconclusive() {
    let hilo = bet!("hilo");
    case!(hilo, { "claimed": "♠7 ts 4♥" } => {
        "verdict": "verified", "claimed": ["7S", "10S", "4H"],
    });
    for shifted in ["2C 7S 10S 4H", "10S 4H 9H"] {
        case!(hilo, { "claimed": shifted } => {
            "verdict": "inconclusive", "hints": [{ "code": "hilo_shifted" }],
        });
    }
    case!(hilo, { "claimed": "7S 4H 10S" } => { "verdict": "mismatch" });
    case!(hilo, { "claimed": "7S", "play": { "startCard": "2C", "guesses": "higher higher" } } => {
        "missing": ["whole_claim"],
    });
}

#[test]
fn plinko_takes_the_path_or_the_slot() {
    let plinko = bet!("plinko", "nonce": 0, "params": { "rows": 8 });
    for claimed in
        [json!(5), json!("5"), json!("11010110"), json!("RRLRLRRL"), json!("1 1 0 1 0 1 1 0")]
    {
        case!(plinko, { "claimed": claimed } => { "verdict": "verified" });
    }
    case!(plinko, { "claimed": 3 } => { "verdict": "mismatch" });
    case!(plinko, { "claimed": [1, 1, 1, 1, 1, 0, 0, 0] } => { "verdict": "mismatch" });
    case!(plinko, { "claimed": [1] } => { "verdict": "incomplete", "missing": ["whole_claim"] });
}

#[test]
fn baccarat_passes_on_its_ranks_and_may_leave_out_the_winner() {
    let baccarat = bet!("baccarat");
    case!(baccarat, { "claimed": { "player": ["7D", "4H"], "banker": ["10D", "9H"] } } => {
        "verdict": "verified", "hints": [],
    });
    case!(baccarat, { "claimed": "7S 4H/10S 9S/banker" } => {
        "verdict": "verified", "hints": [{ "code": "suits_differ" }],
    });
    case!(baccarat, { "claimed": "7D 4H/10D 9H/player" } => { "verdict": "mismatch" });
    case!(baccarat, { "claimed": "10D 9H/7D 4H" } => { "verdict": "mismatch" });
    case!(baccarat, { "claimed": "7D 4H KS/10D 9H" } => { "verdict": "mismatch" });
    case!(baccarat, { "claimed": "banker" } => {
        "verdict": "incomplete", "missing": ["whole_claim"],
    });
}

#[test]
fn blitz_passes_on_its_ranks_and_its_repeats() {
    let won = bet!("blitz", "nonce": 4, "params": { "cards": 5 });
    case!(won, { "claimed": "JS AD 9S JC 10D" } => { "verdict": "verified", "hints": [] });
    case!(won, { "claimed": "JH AD 9S JC 10D" } => {
        "verdict": "verified", "hints": [{ "code": "suits_differ" }],
    });
    case!(won, { "claimed": "JS AD 9S JS 10D" } => { "verdict": "mismatch" });
    case!(won, { "claimed": "JS AD 9S JC" } => {
        "verdict": "incomplete", "missing": ["whole_claim"],
    });
    let lost = bet!("blitz", "params": { "cards": 10 });
    let mut cards = reference::cards(1, "SHCD", 7);
    assert_eq!(cards[1], cards[6]);
    case!(lost, { "claimed": cards } => { "verdict": "verified" });
    case!(lost, { "claimed": cards[..6] } => { "missing": ["whole_claim"] });
    cards[6] = "10D".into();
    case!(lost, { "claimed": cards } => { "verdict": "mismatch" });
}

#[test]
fn decimals_compare_by_value() {
    let nonce = (0..).find(|&nonce| reference::dice(nonce).ends_with(".50")).unwrap();
    let roll = reference::dice(nonce);
    for claimed in [json!(roll), json!(number(&json!(roll))), json!(format!("{roll}00"))] {
        case!(bet!("dice"), { "nonce": nonce, "claimed": claimed } => { "verdict": "verified" });
    }
    case!(bet!("dice"), { "claimed": "43.5" } => { "verdict": "mismatch" });
}

#[test]
fn extreme_words_are_returned_with_a_hint() {
    let seeds = json!({
        "serverSeed": "0b085f40a7c4693c5e1a89608d2dd2c167932267b6008f60d1b8267acb6f813c",
        "serverSeedHash": reference::sha256("0b085f40a7c4693c5e1a89608d2dd2c167932267b6008f60d1b8267acb6f813c"),
        "clientSeed": "k3v9q0x7ma",
    });
    case!(seeds, { "game": "keno", "nonce": 2825084526u64 } => {
        "hints": [{ "code": "keno_tile_zero" }],
    });
    for (claimed, check) in [("0.98", "pass"), ("1.00", "pass"), ("1.01", "fail")] {
        case!(seeds, { "game": "limbo", "nonce": 2108652507, "claimed": claimed } => {
            "checks": { "result": check }, "hints": [{ "code": "limbo_below_one" }],
        });
    }
}

#[test]
fn a_limbo_result_over_a_million_may_be_shown_capped() {
    // These seeds give a word of 0.
    let limbo = json!({
        "game": "limbo", "clientSeed": "k3v9q0x7ma", "nonce": 2825084526u64,
        "serverSeed": "0b085f40a7c4693c5e1a89608d2dd2c167932267b6008f60d1b8267acb6f813c",
    });
    case!(limbo, { "claimed": "1,000,000.00x" } => {
        "checks": { "result": "pass" }, "hints": [{ "code": "limbo_capped" }],
    });
    case!(limbo, { "claimed": "16609443.84" } => { "checks": { "result": "pass" }, "hints": [] });
    case!(limbo, { "claimed": "1000000.01" } => { "checks": { "result": "fail" } });
}

#[test]
fn an_empty_claim_is_no_claim() {
    for bet in [
        bet!("hilo"),
        bet!("blackjack"),
        bet!("baccarat"),
        bet!("tower", "params": { "difficulty": "easy" }),
        bet!("floor-is-lava", "params": { "difficulty": "easy" }),
        bet!("coinflip", "params": { "mode": "progressive" }),
    ] {
        for empty in items(&json!([null, "", " , / ", [], [[], []], {}, "[]", "[ ]/[]", ["[]"]])) {
            case!(bet, { "claimed": empty } => { "verdict": "incomplete", "missing": ["claimed"] });
        }
    }
}

#[test]
fn a_claim_that_no_seeds_could_give_is_bad_input() {
    let mines = bet!("mines", "params": { "mines": 3 });
    for (bet, claimed, code) in [
        (mines.clone(), json!([99]), "out_of_range"),
        (mines.clone(), json!([1, 2, 3, 4]), "too_many"),
        (mines, json!([4, 4]), "repeated_value"),
        (bet!("dice"), json!("100.01"), "out_of_range"),
        (bet!("dice"), json!("43.051"), "too_precise"),
        (bet!("limbo"), json!("0.5"), "out_of_range"),
        (bet!("roulette"), json!(37), "out_of_range"),
        (bet!("keno"), json!([41]), "out_of_range"),
        (bet!("wheel", "params": { "segments": 10 }), json!(10), "out_of_range"),
        (bet!("chicken", "params": { "difficulty": "expert" }), json!(11), "out_of_range"),
        (bet!("plinko", "params": { "rows": 8 }), json!([1, 2]), "out_of_range"),
        (bet!("tower", "params": { "difficulty": "hard" }), json!([[0, 1]]), "too_many"),
        (bet!("coinflip"), json!("heads tails"), "too_many"),
        (bet!("hilo"), json!("1S"), "not_card"),
        (bet!("hilo", "params": { "cards": 1 }), json!("2C 3C"), "too_many"),
        (bet!("blackjack"), json!(vec!["2C"; 53]), "too_many"),
        (bet!("baccarat"), json!("2C 2C 2C 2C/2C 2C"), "too_many"),
    ] {
        case!(bet, { "claimed": claimed } => { "code": code, "field": "claimed" });
    }
}

#[test]
fn one_value_with_no_play_is_not_enough() {
    let [lava, ..] = reference::lava(1);
    for (bet, claimed, play) in [
        (bet!("tower", "params": { "difficulty": "easy" }), json!([[1]]), json!({ "picks": [1] })),
        (bet!("hilo"), json!("7S"), json!({ "startCard": "2C", "guesses": "higher" })),
        (
            bet!("coinflip", "params": { "mode": "progressive" }),
            json!("heads"),
            json!({ "guesses": "h" }),
        ),
        (
            bet!("floor-is-lava", "params": { "difficulty": "easy" }),
            json!([[lava[0]]]),
            json!({ "picks": [lava[0]] }),
        ),
    ] {
        case!(bet, { "claimed": claimed } => { "verdict": "incomplete", "missing": ["whole_claim"] });
        case!(bet, { "claimed": claimed, "play": play } => { "verdict": "verified" });
    }
    case!(bet!("tower"), { "params": { "difficulty": "easy" }, "claimed": [[], [0, 2, 3]] } => {
        "missing": ["whole_claim"],
    });
}

#[test]
fn wheel_and_plinko_are_claimed_by_their_multiplier() {
    // Segment 8 and slot 5, which Stake's tables pay 1.2 and 0.7.
    let wheel = bet!("wheel", "nonce": 0, "params": { "segments": 10 }, "play": { "risk": "low" });
    let plinko = bet!("plinko", "nonce": 0, "params": { "rows": 8 }, "play": { "risk": "medium" });
    for (bet, paid, other) in [(&wheel, "1.2", "1.5"), (&plinko, "0.7", "1.3")] {
        for claimed in [
            json!(paid),
            json!(format!("{paid}0x")),
            json!(paid.replace('.', ",")),
            json!(number(&json!(paid))),
        ] {
            case!(bet, { "claimed": claimed } => { "verdict": "verified", "assumptions": ["pay_table"] });
        }
        case!(bet, { "claimedMultiplier": paid } => { "verdict": "verified" });
        case!(bet, { "paid": format!("{paid}x") } => { "verdict": "verified" });
        case!(bet, { "claimed": other } => {
            "verdict": "inconclusive",
            "differences": [{ "shown": format!("{other}x"), "computed": format!("{paid}x") }],
        });
        case!(bet, { "claimed": paid, "play": null } => { "code": "missing_field", "field": "play.risk" });
    }
    for (bet, place) in [(&wheel, "8"), (&wheel, "8.0"), (&plinko, "5"), (&plinko, "5.0")] {
        case!(bet, { "claimed": place } => { "verdict": "verified", "claimed": number(&json!(place)) as u64 });
    }
    // No slot is so high, so it is the multiplier, and not a path of three bounces.
    case!(plinko, { "params": { "rows": 16 }, "claimed": "110" } => { "claimed": "110x" });
}

#[test]
fn a_limbo_result_that_fits_24_bits_of_the_word_is_inconclusive() {
    let both = |nonce: u64| {
        let word = u64::from(reference::hmac_words("def", &format!("abc:{nonce}:0"))[0]);
        ((99 << 32) / (word + 256), (99 << 24) / ((word >> 8) + 1))
    };
    let nonce = (0..).find(|&nonce| both(nonce).0 != both(nonce).1).unwrap();
    let text = |hundredths: u64| format!("{:.2}", hundredths as f64 / 100.0);
    let (published, rival) = both(nonce);
    let limbo = bet!("limbo", "nonce": nonce);
    case!(limbo, { "claimed": text(published) } => { "verdict": "verified" });
    case!(limbo, { "claimed": text(rival) } => {
        "verdict": "inconclusive", "hints": [{ "code": "other_operator" }, { "code": "limbo_other_width" }],
    });
    // Under the rival reading this target wins, and under the published one it loses.
    case!(limbo, { "claimed": text(rival), "play": { "target": text(rival) }, "amount": 1, "paid": text(rival) } => {
        "verdict": "inconclusive", "checks": { "payout": "inconclusive" },
    });
    case!(limbo, { "claimed": text(rival + 1) } => { "verdict": "mismatch" });
    case!(limbo, { "claimed": "1000000.00" } => { "verdict": "mismatch" });
}

#[test]
fn a_weak_agreement_says_how_often_a_made_up_result_would_agree() {
    let wheel = bet!("wheel", "nonce": 0, "params": { "segments": 10 }, "play": { "risk": "low" });
    for (bet, claimed, chance) in [
        (bet!("coinflip"), "heads", json!(0.5)),
        (bet!("roulette"), "15", json!(1.0 / 37.0)),
        (wheel, "1.2x", json!(0.7)),
        (bet!("coinflip"), "tails", json!(null)),
        (bet!("dice"), "43.05", json!(null)),
    ] {
        case!(bet, { "claimed": claimed } => { "chanceOfAgreeing": chance });
    }
}

#[test]
fn a_difference_says_which_value_differs() {
    let [lava, ..] = reference::lava(1);
    for (bet, claimed, difference) in [
        (bet!("dice"), json!("43.06"), json!({ "shown": "43.06", "computed": "43.05" })),
        (bet!("keno"), json!("7 9 12 16"), json!({ "shown": 12, "computed": null, "place": null })),
        (bet!("hilo"), json!("7S 10S 5H"), json!({ "place": 3, "shown": "5H", "computed": "4H" })),
        (bet!("blackjack"), json!("7S 4H QD/10S 9H"), json!({ "shown": "QD" })),
        (
            bet!("blitz", "nonce": 4, "params": { "cards": 5 }),
            json!("JS AD 9S JS 10D"),
            json!({ "place": 4, "shown": "JS", "computed": "JC" }),
        ),
        (
            bet!("baccarat"),
            json!("7D 4H/10D 8H"),
            json!({ "part": "banker", "place": 2, "computed": "9H" }),
        ),
        (
            bet!("baccarat"),
            json!("7D 4H/10D 9H/tie"),
            json!({ "part": "winner", "computed": "banker" }),
        ),
        (
            bet!("tower", "params": { "difficulty": "easy" }),
            json!("0/1"),
            json!({ "part": "row", "partNumber": 2, "shown": 1 }),
        ),
        (
            bet!("floor-is-lava", "params": { "difficulty": "easy" }),
            json!([[lava[0]], [lava[20]]]),
            json!({ "part": "round", "partNumber": 2, "shown": lava[20] }),
        ),
        (
            bet!("plinko", "nonce": 0, "params": { "rows": 8 }),
            json!(3),
            json!({ "shown": 3, "computed": 5 }),
        ),
    ] {
        case!(bet, { "claimed": claimed } => { "differences": [difference] });
    }
}
