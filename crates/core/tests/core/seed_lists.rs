//! Lists of seeds, as text and as files beside the bets.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::AuditOptions;

use crate::reference::{self, sha256};
use crate::support::*;

fn seed() -> String {
    sha256("a seed")
}

/// One honest Roulette bet, with only the hash of its seed.
fn bets() -> String {
    let pocket = (u64::from(reference::hmac_words(seed(), "abc:1:0")[0]) * 37) >> 32;
    format!(
        "game,server_seed_hash,client_seed,nonce,result\nroulette,{},abc,1,{pocket}\n",
        sha256(seed())
    )
}

fn with_seeds(text: &str) -> Json {
    let mut options = AuditOptions::default();
    options.seeds = text.to_owned();
    audit_with(&options, &[bets().as_bytes()], 4096).0
}

fn beside(file: &str) -> Json {
    audit_with(&AuditOptions::default(), &[bets().as_bytes(), file.as_bytes()], 4096).0
}

fn wrapped(hash: &str, width: usize) -> String {
    Vec::from_iter(hash.as_bytes().chunks(width).map(String::from_utf8_lossy)).join("\r\n")
}

#[test]
fn a_seed_that_is_broken_or_misread_is_joined() {
    let misread = wrapped(&seed(), 30).replace('0', "O").replace('1', "l");
    for text in [wrapped(&seed(), 32), wrapped(&seed(), 50), wrapped(&seed(), 20), misread] {
        for report in [with_seeds(&format!("Server seed: {text}")), beside(&text)] {
            has!(report, { "exitStatus": 0, "supplied": { "seeds": [seed()], "unmatchedSeeds": [] } });
        }
    }
    let swapped = sha256("another seed");
    let list = format!("{}\n{}", wrapped(&seed(), 32), wrapped(&swapped, 32));
    has!(with_seeds(&list), { "supplied": { "unmatchedSeeds": [format!("{}…", &swapped[..8])] } });
}

#[test]
fn a_hash_that_is_labelled_as_one_is_no_changed_seed() {
    let other = sha256("next");
    for label in [
        "Next server seed (hashed): ",
        "Next Server Seed\n",
        "Next seed pair\nServer seed\n",
        "Active server seed (hashed)\t",
        "\"nextServerSeedHash\": \"",
        "下一个服务器种子（哈希）：",
        "bob: and the next server seed is ",
    ] {
        let report = with_seeds(&format!("Server seed: {}\n{label}{other}", seed()));
        has!(report, { "exitStatus": 0, "supplied": { "unmatchedSeeds": [] } });
    }
    // A seed that the casino has swapped is still named, whatever stands beside it.
    let report = with_seeds(&format!(
        "Server seed: {other}\nNext server seed (hashed): {}",
        sha256("third")
    ));
    has!(report, { "exitStatus": 3, "supplied": { "unmatchedSeeds": [format!("{}…", &other[..8])] } });
}

#[test]
fn a_list_of_seed_pairs_is_no_list_of_bets() {
    let seed = seed();
    for file in [
        json!([{ "client": "abc", "server": seed, "nonces": 4 }]).to_string(),
        json!([{ "id": 7, "clientSeed": "abc", "serverSeed": seed, "nonce": 4, "nextHash": sha256("n") }]).to_string(),
        json!({ "data": { "previousServerSeed": { "seed": seed, "seedHash": sha256(&seed) } } }).to_string(),
        format!("client_seed,server_seed,bets made\nabc,{seed},4\n"),
        format!("abc {seed} 4\n"),
    ] {
        has!(beside(&file), {
            "exitStatus": 0, "summary": { "total": 1 }, "supplied": { "unmatchedSeeds": [] },
            "files": [{}, { "notes": [{ "code": "seeds" }] }],
        });
    }
}

#[test]
fn a_bet_cannot_pass_for_a_seed_pair() {
    let pair = json!({ "clientSeed": "abc", "serverSeed": seed(), "nonce": 2 });
    for file in [
        json!([with(&pair, json!({ "n": 17 }))]).to_string(),
        json!([with(&pair, json!({ "lucky": "heads" }))]).to_string(),
        json!([with(&pair, json!({ "tiles": [1] }))]).to_string(),
        format!("[{}]", pair.to_string().replace('}', ",\"payout\":null}")),
        format!("seed,outcome\n{},17\n", seed()),
        format!("abc,{},2,43.05\n", seed()),
    ] {
        assert_ne!(beside(&file)["exitStatus"], 0, "{file}");
    }
}
