//! Dialogs, bet records, links and loose hashes in the paste box.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::{Request, read_pasted, verify};

use crate::reference::{self, sha256};
use crate::support::*;

const RECORD: &str = include_str!("../../../../fixtures/histories/shuffle-bet.json");

fn pasted(text: &str) -> Json {
    either(read_pasted(text))
}

fn verified(text: &str) -> Json {
    either(read_pasted(text).and_then(|pasted| verify(&Request::from(&pasted.form))))
}

/// Shuffle's record of a bet on `def` and `abc`, with one action for each of `steps`.
fn record(game: &str, nonce: u64, steps: Json, money: Json) -> Json {
    let actions: Vec<_> = items(&steps)
        .iter()
        .map(|step| json!({ "action": { "other": null, game: step } }))
        .collect();
    let record = json!({
        "gameSeed": { "seed": "def", "hashedSeed": COMMITMENT, "clientSeed": "abc" },
        "gameSeedNonce": nonce, "shuffleOriginalActions": actions,
    });
    verified(&with(&record, money).to_string())
}

#[test]
fn dialogs_in_english_and_chinese() {
    for dialog in [
        "Game: Dice\nServer Seed: def\nServer Seed (Hashed): HASH\nClient Seed: abc\nNonce: 1\nResult: 43.05",
        "Provably Fair\r\nDice\r\nServer seed (hashed)\r\nHASH\r\nCopy\r\n\r\nServer seed\r\ndef\r\nClient seed\r\nabc\r\nNonce\r\n1\r\nResult\r\n43.05",
        "game = dice\nserver_seed\tdef\nhashed server seed HASH\nActive Client Seed abc\nnonce=1\noutcome 43.05",
        "游戏：Dice\n服务器种子（哈希）：HASH\n服务器种子：def\n客户端种子：abc\n随机数：1\n结果：43.05",
        "可验证公平\n游戏\nDice\n服务器种子\ndef\n复制\n服务器种子（哈希）\nHASH\n客户端种子\nabc\nNonce\n1\n结果\n43.05",
    ] {
        let dialog = dialog.replace("HASH", COMMITMENT);
        has!(pasted(&dialog), { "kind": "text", "questions": [] });
        has!(verified(&dialog), { "verdict": "verified" });
    }
}

#[test]
fn awkward_dialogs() {
    has!(pasted("Game\nMines\nMines\n3"), { "form": { "game": "mines", "mines": "3" } });
    has!(pasted("Client Seed: a:1 b"), { "form": { "clientSeed": "a:1 b" } });
    has!(pasted("Server Seed\nClient Seed\nabc"), {
        "form": { "serverSeed": null, "clientSeed": "abc" },
    });
    has!(pasted(&format!("Next Server Seed (Hashed)\n{COMMITMENT}\nNew Client Seed: x")), {
        "form": { "serverSeedHash": null, "clientSeed": null }, "questions": [],
        "skipped": ["Next Server Seed (Hashed)", "New Client Seed"],
    });
    assert_eq!(pasted("nothing of use")["form"], json!({}));
}

#[test]
fn a_seed_is_known_by_hashing_to_the_other() {
    let (seed, hash) = (sha256("seed"), sha256(sha256("seed")));
    for text in [
        format!("{seed} {hash}"),
        format!("see {hash},\nand {seed}."),
        format!("Server seed: {seed}\n{hash}"),
    ] {
        has!(pasted(&text), {
            "form": { "serverSeed": seed, "serverSeedHash": hash }, "questions": [],
        });
    }
}

#[test]
fn what_is_ambiguous_is_asked() {
    let lone = pasted(COMMITMENT);
    assert_eq!(lone["form"], json!({}));
    has!(lone["questions"], [{ "answers": [
        { "key": "serverSeed", "text": COMMITMENT }, { "key": "serverSeedHash" }, {
            "key": "clientSeed",
        }, { "key": "gameHash" },
    ] }]);
    has!(pasted(&format!("{COMMITMENT} {CRASH_HASH}")), {
        "form": { "serverSeed": null }, "questions": [{}, {}],
    });
    has!(pasted("Nonce: 1\nNonce: 2\nNonce: 1"), {
        "form": { "nonce": null }, "questions": [{ "answers": [{ "text": "1" }, { "text": "2" }] }],
    });
}

#[test]
fn links_and_requests() {
    has!(pasted("look: https://example.org/#game=dice&clientSeed=a%2Bb+c please"), {
        "kind": "link", "form": { "game": "dice", "clientSeed": "a+b c" }, "problem": null,
    });
    has!(pasted("#game=dice&nonce=1&clientSe"), {
        "form": { "nonce": "1" }, "problem": { "code": "bad_link" },
    });
    has!(verified(&bet!("dice", "claimed": 43.05).to_string()), { "verdict": "verified" });
    has!(pasted(r#"{ "game": "crash", "trustAnchor": true }"#), { "form": { "game": "crash", "trustAnchor": null } });
    has!(pasted(&RECORD[..200]), { "code": "bad_json" });
    has!(pasted(&format!("[{RECORD},{RECORD}]")), { "code": "too_many" });
    has!(pasted(&"x".repeat((1 << 20) + 1)), { "code": "too_long" });
    has!(pasted(&format!(r#"{{"a":{}{}}}"#, "[".repeat(32), "]".repeat(32))), { "code": "too_deep" });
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
            json!(1.1529),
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
