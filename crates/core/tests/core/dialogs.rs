//! Dialogs and posts as sites and people really write them.

use serde_json::json;

use crate::reference::sha256;
use crate::support::*;

#[track_caller]
fn assert_reads(text: &str, form: serde_json::Value) {
    let read = pasted(text);
    assert_eq!((&read["form"], &read["questions"]), (&form, &json!([])), "{text}");
}

#[test]
fn a_label_takes_only_a_value_of_its_kind() {
    for text in [
        "Game ID\n88412\nResult\nWin\nNonce\n11",
        "Game results are made from the seeds below.\nNonce 11",
        "Client Seed ID\n4711\nServer seed is kept secret until you rotate\nNonce: 11",
        "Nonce\nIt goes up by one with each bet.\n11",
        "Total Bets Made with Pair\n12\nPayout\nPending\nLast result: 3\nNonce\n11",
        "Source: casino\nNonce (bet number): 11",
    ] {
        assert_reads(text, json!({ "nonce": "11" }));
    }
}

#[test]
fn a_remark_is_no_part_of_a_value() {
    for text in [
        "Nonce – 11 – my last\nClient seed – abc – never changed\nResult – 86.42 (a win)",
        "- **Nonce:** 11\n- **Client seed:** `abc`\n- **Result:** 86.42 and I lost",
        "nonce: 11, client seed: abc (my own), result: 86.42.",
        "随机数：11（最后一注）；客户端种子：abc；结果：86.42。",
    ] {
        assert_reads(text, json!({ "nonce": "11", "clientSeed": "abc", "claimed": "86.42" }));
    }
}

#[test]
fn a_client_seed_may_be_any_word() {
    for seed in ["mines", "Mines", "dice", "result", "nonce", "lucky - seven", "12345", "previous"]
    {
        assert_reads(
            &format!("Limbo\nClient Seed\n{seed}\nNonce\n11"),
            json!({ "game": "limbo", "clientSeed": seed, "nonce": "11" }),
        );
    }
    assert_reads("Client Seed\nServer Seed\nNonce\n11", json!({ "nonce": "11" }));
}

#[test]
fn a_placeholder_leaves_the_seed_unrevealed() {
    for words in
        ["Not revealed yet", "Unavailable", "—", "********", "种子尚未揭示", "Rotate to see"]
    {
        for mark in ["\n", ": "] {
            assert_reads(
                &format!("Server Seed{mark}{words}\nServer Seed (Hashed){mark}{COMMITMENT}"),
                json!({ "serverSeed": COMMITMENT, "serverSeedHash": COMMITMENT }),
            );
        }
    }
}

#[test]
fn sums_and_the_direction() {
    let form = json!({
        "game": "dice", "amount": "5.00 USDC", "claimedMultiplier": "2.00x", "paid": "10.00 USDC",
        "direction": "below", "target": "49.50",
    });
    for text in [
        "Dice\nBet Amount\n5.00 USDC\nPayout\n2.00x\nPayout\n10.00 USDC\nRoll Under 49.50\nRound 3",
        "Dice\nBet Amount\nMultiplier\nPayout\n5.00 USDC\n2.00x\n10.00 USDC\nRoll Under\n49.50",
        "Bet ID\tGame\tAmount\tMultiplier\tPayout\n77\tDice\t5.00 USDC\t2.00x\t10.00 USDC\nUnder: 49.50",
        "遊戲：骰子\n投注額：5.00 USDC\n倍數：2.00x\n派彩：10.00 USDC\n低於：49.50",
    ] {
        assert_reads(text, form.clone());
    }
}

#[test]
fn traditional_characters() {
    let text = format!(
        "遊戲\n輪盤\n伺服器種子\ndef\n伺服器種子（雜湊）\n{COMMITMENT}\n複製\n客戶端種子\nabc\n現時標誌\n1\n結果\n15"
    );
    has!(verified(&text), { "game": "roulette", "verdict": "verified" });
}

#[test]
fn two_pairs_are_never_merged() {
    let active = sha256("the next seed");
    for text in [
        format!(
            "Active Client Seed\nxyz\nActive Server Seed (hashed)\n{active}\n\
             Previous Server Seed\ndef\nPrevious Client Seed\nabc"
        ),
        format!(
            "Previous seed pair\nServer seed: def\nClient seed: abc\n\
             Current seed pair\nServer seed hash: {active}\nClient seed: xyz\n\
             Next seed pair\nClient seed: new"
        ),
    ] {
        let read = pasted(&text);
        assert_eq!(read["form"], json!({}));
        has!(read["questions"], [{ "answers": [
            { "pair": "previous", "form": { "serverSeed": "def", "clientSeed": "abc", "serverSeedHash": null } },
            { "pair": "active", "form": { "serverSeed": active, "clientSeed": "xyz", "serverSeedHash": active } },
        ] }]);
    }
    // With nothing in common, they are still two pairs.
    has!(pasted("Previous Server Seed: def\nActive Client Seed: xyz\nNonce: 1"), {
        "form": { "serverSeed": null, "clientSeed": null, "nonce": "1" }, "questions": [{}],
    });
}

#[test]
fn what_a_narrow_screen_and_a_second_currency_add() {
    let (start, rest) = COMMITMENT.split_at(30);
    let (middle, end) = rest.split_at(30);
    assert_reads(
        &format!(
            "Server seed: def\nServer seed hash: {start}\n{middle}\n{end}\n随机数11\nPayout: 0.002 BTC ($190.40)"
        ),
        json!({ "serverSeed": "def", "serverSeedHash": COMMITMENT, "nonce": "11", "paid": "0.002 BTC" }),
    );
}
