//! The vector files, natively and in a browser.

use serde_json::{Value as Json, json};
use shuffle_verifier_core::{Check, Form, Report, Request, verify};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

fn verified(request: &Request, line: &str) -> Report {
    verify(request).unwrap_or_else(|error| panic!("{error}: {line}"))
}

/// Each vector gives its result, and that result passes as a claim, in JSON and through a link.
fn run(file: &str, count: usize) {
    assert_eq!(file.lines().count(), count);
    for line in file.lines() {
        let vector: Json = serde_json::from_str(line).unwrap();
        let mut bet = vector["bet"].clone();
        bet["claimed"] = vector["result"].clone();
        let request = serde_json::from_value(bet).unwrap();
        let link = Form::from_request(&request).unwrap().to_link();
        for request in [request, Request::from(&Form::from_link(&link).unwrap())] {
            let report = verified(&request, line);
            let mut result = json!(report.result);
            if vector["prefix"] == true {
                result.as_array_mut().unwrap().truncate(vector["result"].as_array().unwrap().len());
            }
            assert_eq!(result, vector["result"], "{line}");
            assert_eq!(report.checks.result, Check::Pass, "{line}");
        }
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn shuffles_own_examples() {
    run(include_str!("../../../fixtures/vectors/operator.jsonl"), 11);
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn every_game_and_setting() {
    run(include_str!("../../../fixtures/vectors/reference.jsonl"), 254);
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn extreme_words_and_awkward_seeds() {
    run(include_str!("../../../fixtures/vectors/edges.jsonl"), 42);
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn stakes_games() {
    run(include_str!("../../../fixtures/vectors/stake.jsonl"), 108);
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn stakes_further_games_with_their_exact_multipliers() {
    let file = include_str!("../../../fixtures/vectors/stake-more.jsonl");
    assert_eq!(file.lines().count(), 136);
    for line in file.lines() {
        let mut bet: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
        let (result, exact) = (bet.remove("result").unwrap(), bet.remove("exactMultiplier"));
        let report = json!(verified(&serde_json::from_value(bet.into()).unwrap(), line));
        assert_eq!(report["result"], result, "{line}");
        assert_eq!(report["payout"]["exact"], json!(exact), "{line}");
    }
}
