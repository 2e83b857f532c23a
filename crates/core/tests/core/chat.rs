//! Bets in chat lines, sentences, commands and text from screenshots.

use serde_json::{Value as Json, json};

use crate::reference::{self, sha256};
use crate::support::*;

const CLIENT: &str = "k7a1l0w135";

fn pair() -> (String, String) {
    (sha256("a seed"), sha256(sha256("a seed")))
}

/// Reads a text in which SEED, HASH and CLIENT stand for those values.
fn read_text(text: &str) -> Json {
    let (seed, hash) = pair();
    pasted(&text.replace("SEED", &seed).replace("HASH", &hash).replace("CLIENT", CLIENT))
}

fn bet() -> Json {
    let (seed, hash) = pair();
    json!({ "game": "dice", "serverSeed": seed, "serverSeedHash": hash, "clientSeed": CLIENT, "nonce": "812" })
}

fn roll() -> String {
    let word = reference::hmac_words(&pair().0, &format!("{CLIENT}:812:0"))[0];
    format!("{:.2}", ((u64::from(word) * 10_001) >> 32) as f64 / 100.0)
}

#[track_caller]
fn assert_reads(text: &str, changes: Json) {
    let read = read_text(text);
    assert_eq!((&read["form"], &read["questions"]), (&with(&bet(), changes), &json!([])), "{text}");
}

/// Each question's answers, as `key=text`.
fn questions(text: &str) -> Vec<String> {
    let answer = |it: &Json| format!("{}={}", it["key"], it["text"]).replace('"', "");
    let answers = |it: &Json| Vec::from_iter(items(&it["answers"]).iter().map(answer)).join(" ");
    items(&read_text(text)["questions"]).iter().map(answers).collect()
}

#[test]
fn a_speaker_or_a_time_may_stand_before_each_line() {
    let said = [
        "it was dice",
        "server seed SEED",
        "hash: HASH",
        "client seed CLIENT",
        "nonce 812",
        "result 15.30",
    ];
    let split =
        ["Dice", "SEED", "HASH", "Client seed", "CLIENT", "Nonce", "812", "Result", "15.30"];
    for prefix in [
        "bob: ",
        "<bob77> ",
        "[10:31] Bob Smith: ",
        "[27/12/2026, 10:31:05] Bob: ",
        "12/27/26, 9:41 PM - +44 7700 900123: ",
        "(10:31) ",
        "小明：",
    ] {
        for lines in [&said[..], &split] {
            let text = String::from_iter(lines.iter().map(|line| format!("{prefix}{line}\n")));
            assert_reads(&text, json!({ "claimed": "15.30" }));
        }
    }
    let under_names = said.map(|line| format!("lucky1234 — Today at 10:31\n{line}")).join("\n");
    assert_reads(&under_names, json!({ "claimed": "15.30" }));
}

#[test]
fn labels_and_values_may_run_on_in_one_sentence() {
    for text in [
        "dice, server seed SEED server seed hash HASH client seed CLIENT nonce 812 result 15.30",
        "I played Dice. The server seed is SEED, its hash is HASH, my client seed was CLIENT and the nonce 812. The result was 15.30!",
        "Game: dice Server seed: SEED Hash: HASH Client seed: CLIENT Nonce: 812 Result: 15.30",
        "client seed: CLIENT nonce:812 result=15.30 game=dice seed=SEED hash=HASH",
        "骰子，服务器种子是SEED，哈希HASH，客户端种子CLIENT，随机数812，结果是15.30。",
    ] {
        assert_reads(text, json!({ "claimed": "15.30" }));
    }
    assert_reads(
        "stake mines with mines 3, seed SEED hash HASH client CLIENT nonce 812, result 4 20 21",
        json!({ "game": "stake/mines", "mines": "3", "claimed": "4 20 21" }),
    );
}

#[test]
fn talk_is_not_taken_for_values() {
    assert_reads(
        "what client seed did you use? I lost over 100 bets at dice\nSEED HASH CLIENT 812",
        json!({}),
    );
    assert_reads("dice SEED HASH CLIENT 812\nBet ID: 123456\nBalance: 7", json!({}));
    assert_reads(
        "dice SEED HASH CLIENT 812\nTotal payout: 500\nMax bet 9.00\nLast result: 3",
        json!({}),
    );
    has!(read_text("Nonce\nBet ID: 123456"), { "form": { "nonce": null } });
    let next =
        read_text(&format!("bob: dice SEED HASH CLIENT 812, next server seed {}", sha256("next")));
    has!(next, { "form": bet(), "nextHash": sha256("next"), "questions": [] });
}

#[test]
fn values_with_no_labels_are_read_in_any_order() {
    let mut words = ["dice", "SEED", "HASH", "CLIENT", "812"];
    for turn in 0..20 {
        words.swap(turn % 5, (turn * turn + 1) % 5);
        for (start, between) in
            [("!verify ", " "), ("/verify ", ", "), ("", "\n"), ("can you check ", " ")]
        {
            assert_reads(&format!("{start}{}", words.join(between)), json!({}));
        }
    }
    assert_reads("!verify dice SEED HASH 812 lucky", json!({ "clientSeed": "lucky" }));
    assert_reads("!verify mines 812 SEED HASH CLIENT", json!({ "game": "mines" }));
    assert_reads(
        "!verify tower hard SEED HASH CLIENT 812",
        json!({ "game": "tower", "difficulty": "hard" }),
    );
    has!(pasted(&format!("!verify crash {CRASH_HASH} 1323185 8.65")), {
        "form": { "gameHash": CRASH_HASH, "round": "1323185", "claimed": "8.65" }, "questions": [],
    });
}

#[test]
fn what_has_two_readings_is_asked() {
    assert_eq!(questions("!verify mines SEED HASH CLIENT 812 3"), ["nonce=812 nonce=3"]);
    assert_eq!(questions("dice SEED HASH 812 thanks"), ["clientSeed=thanks"]);
    assert_eq!(questions("dice SEED lucky seven HASH 812"), ["clientSeed=lucky clientSeed=seven"]);
    assert_eq!(
        questions("dice SEED HASH 4711 812"),
        ["clientSeed=4711 clientSeed=812", "nonce=4711 nonce=812"]
    );
    assert_eq!(questions("dice or limbo? SEED HASH CLIENT 812"), ["game=dice game=limbo"]);
}

#[test]
fn a_figure_with_no_label_neither_accuses_nor_hides() {
    assert_reads(
        &format!("!verify dice SEED HASH CLIENT 812 {}", roll()),
        json!({ "claimed": roll() }),
    );
    assert_eq!(
        questions("!verify dice SEED HASH CLIENT 812 50.50"),
        ["claimed=50.50 target=50.50 amount=50.50 paid=50.50"]
    );
    // The true roll has the label here, and the casino's false one has none.
    for text in [
        "dice SEED HASH CLIENT nonce 812, by my calculator the result is ROLL but it showed 99.01",
        "amy: dice SEED HASH CLIENT 812\namy: result ROLL\nbob: but I saw 99.01",
    ] {
        let asked = questions(&text.replace("ROLL", &roll()));
        assert_eq!(asked[0], format!("claimed={} claimed=99.01", roll()), "{text}");
    }
}

fn misread(hash: &str) -> String {
    let letters = hash.replace('0', "O").replace('1', "l").replace('5', "S").replace('9', "g");
    let letters = letters.replacen('8', "B", 3).replacen('b', "B", 2).replacen('c', "с", 1);
    let characters: Vec<_> = letters.chars().collect();
    let parts = characters.chunks(13).map(String::from_iter).zip([" ", "\n"].iter().cycle());
    parts.map(|(part, gap)| part + gap).collect()
}

#[test]
fn look_alikes_spaces_and_breaks_are_undone_where_the_hash_proves_the_seed() {
    let (seed, hash) = pair();
    let dialog = |seed: &str, hash: &str| {
        format!(
            "Dice\nServer Seed\n{seed}\nServer Seed (hashed)\n{hash}\nClient Seed\nCLIENT\nNonce\n812"
        )
    };
    for (text, fields) in [
        (dialog(&misread(&seed), &hash), vec!["serverSeed"]),
        (dialog(&seed, &misread(&hash)), vec!["serverSeedHash"]),
        (dialog(&misread(&seed), &misread(&hash)), vec!["serverSeed", "serverSeedHash"]),
        (
            format!("dice {} {hash} CLIENT 812", misread(&seed).replace('\n', " ")),
            vec!["serverSeed"],
        ),
        (dialog(&seed, &hash), vec![]),
    ] {
        assert_reads(&text, json!({}));
        let hints =
            fields.iter().map(|field| json!({ "code": "look_alikes_undone", "field": field }));
        assert_eq!(read_text(&text)["hints"], Json::from_iter(hints), "{text}");
    }
    // A casino's other seed is not mended into the committed one.
    let other = sha256("another seed").replace('0', "O");
    has!(read_text(&dialog(&other, &hash)), { "form": { "serverSeed": other }, "hints": [] });
}

#[test]
fn a_sum_under_bet_is_the_stake_and_a_number_there_is_not() {
    for (value, amount) in [
        ("$1.00", json!("$1.00")),
        ("0.00012000", json!("0.00012000")),
        ("199,022,308,072", json!(null)),
        ("#812", json!(null)),
    ] {
        for mark in ["\n", ": ", " "] {
            has!(pasted(&format!("Dice\nBet{mark}{value}\nNonce\n1")), { "form": { "amount": amount, "nonce": "1" } });
        }
    }
    has!(pasted("Plinko\nDifficulty\nHard\nNonce\n1"), { "form": { "risk": "Hard" } });
}
