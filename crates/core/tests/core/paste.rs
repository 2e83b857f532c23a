//! Dialogs, bet records, links and loose hashes in the paste box.

use serde_json::json;

use crate::reference::sha256;
use crate::support::*;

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
fn a_dialog_is_found_at_the_end_of_a_long_paste() {
    let junk = "line 7\n43.05\n結果已經公開\nNext client seed: x\n".repeat(5_000);
    has!(pasted(&format!("{junk}Client Seed: abc, Nonce: 1")), {
        "form": { "clientSeed": "abc", "nonce": "1" }, "skipped": vec!["Next client seed"; 8],
    });
}

#[test]
fn a_label_may_be_sixty_bytes_long() {
    for (length, nonce) in [(60, json!("1")), (61, json!(null))] {
        let label = format!("{:_<length$}", "Nonce");
        for text in [format!("{label}: 1"), format!("{label} 1"), format!("x, {label}: 1")] {
            has!(pasted(&text), { "form": { "nonce": nonce } });
        }
    }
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
