//! Holds the source to the layers in docs/architecture.md.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeMap;
use std::path::Path;

use shuffle_verifier_core::games;

/// Each may use itself and those before it.
const LAYERS: [&str; 9] =
    ["base", "stream", "operators", "fields", "games", "read", "excuse", "report", "jobs"];

/// Each source file of the layers, by its path below `src`, without its comments.
fn sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut sources, mut open) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = open.pop() {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if path.is_dir() {
            open.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if name.ends_with(".rs") && !["lib.rs", "typescript.rs"].contains(&name.as_str()) {
            let text = std::fs::read_to_string(path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            sources.insert(name, code.collect::<Vec<_>>().join("\n"));
        }
    }
    assert!(sources.len() > 100, "the source was not found");
    sources
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The paths in a file that reach a later layer, or go round the layers through the crate's root.
fn breaches(path: &str, code: &str) -> Vec<String> {
    let own = LAYERS.iter().position(|layer| path.starts_with(&format!("{layer}/")));
    let allowed = &LAYERS[..=own.unwrap_or_else(|| panic!("{path} is in no layer"))];
    let depth = path.matches('/').count() + usize::from(!path.ends_with("/mod.rs"));
    let to_root = ["crate::".to_owned(), "super::".repeat(depth)];
    let targets = to_root.iter().flat_map(|prefix| code.split(prefix).skip(1));
    let is_allowed = |target: &&str| {
        let name = target.split(|c: char| !c.is_alphanumeric()).next().unwrap();
        allowed.contains(&name) || name == "VERSION"
    };
    let breach = |target: &str| format!("{path}: {}", target.lines().next().unwrap());
    targets.filter(|target| !is_allowed(target)).map(breach).collect()
}

#[test]
fn no_layer_uses_a_later_one() {
    let all: Vec<_> = sources().iter().flat_map(|(path, code)| breaches(path, code)).collect();
    assert_eq!(all, [""; 0]);
}

#[test]
fn every_way_of_reaching_a_later_layer_is_caught() {
    for code in [
        "use crate::excuse::Ruling;",
        "let game = crate::read::Request::default();",
        "use crate::Report;",
        "use crate::{base::key::Key, read::Request};",
        "use super::super::read::Request;",
    ] {
        assert_eq!(breaches("games/dice.rs", code).len(), 1, "{code}");
    }
    assert_eq!(breaches("games/mod.rs", "use super::jobs;").len(), 1);
    assert_eq!(breaches("games/dice.rs", "use crate::stream::kernel; use super::cards;"), [""; 0]);
}

#[test]
fn reports_and_jobs_name_no_game() {
    let names: Vec<_> = games().iter().map(|game| game.id.id().replace('-', "")).collect();
    let is_game = |word: &&str| names.contains(&word.to_lowercase().replace('_', ""));
    for (path, code) in sources() {
        if path.starts_with("report/") || path.starts_with("jobs/") {
            assert_eq!(words(&code).find(is_game), None, "{path}");
        }
    }
}

#[test]
fn only_its_own_folder_and_the_two_lists_name_an_operator() {
    let lists = ["operators/mod.rs", "operators/game.rs"];
    for (path, code) in sources() {
        let may_name = |folder| path.starts_with(folder) || lists.contains(&path.as_str());
        assert!(
            may_name("operators/shuffle/") || !code.to_lowercase().contains("shuffle"),
            "{path}"
        );
        // A stake is also a sum, so only the forms that must mean the casino are looked for.
        let names_stake =
            ["STAKE", "Game::Stake", "\"stake/"].iter().any(|form| code.contains(form));
        assert!(may_name("operators/stake/") || !names_stake, "{path}");
    }
}

/// What gives a verdict or changes one: the judge, its answer, and the payout check.
const DECIDING: [&str; 6] = ["judge", "judge_words", "Judgement", "Bet", "Payment", "FigureCheck"];

#[test]
fn only_the_excuse_step_asks_the_judge() {
    for (path, code) in sources().into_iter().filter(|(path, _)| !path.starts_with("excuse/")) {
        let paths =
            code.split("rules::").skip(1).map(|rest| rest.split([';', '(']).next().unwrap());
        assert_eq!(paths.flat_map(words).find(|word| DECIDING.contains(word)), None, "{path}");
    }
    let askers =
        sources().into_iter().filter(|(_, code)| words(code).any(|it| it == "judge_words"));
    assert_eq!(Vec::from_iter(askers.map(|(path, _)| path)), ["excuse/ruling.rs"]);
}

#[test]
fn nothing_that_changes_a_ruling_can_make_it_pass() {
    let code = &sources()["excuse/ruling.rs"];
    assert!(
        code.contains("Inconclusive") && !words(code).any(|it| it == "Pass" || it == "DerefMut")
    );
}

#[test]
fn the_docs_list_every_excuse() {
    let code = &sources()["excuse/names.rs"];
    let names = code.split_once("enum Excuse {").unwrap().1.split_once('}').unwrap().0;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/excuses.md");
    let page = std::fs::read_to_string(path).unwrap();
    let listed = page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(words(names)));
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for (path, code) in sources() {
        let words: Vec<_> = code.split_whitespace().collect();
        let declared =
            words.windows(2).filter(|pair| ["struct", "enum", "trait"].contains(&pair[0]));
        for name in declared.filter(|pair| !pair[1].starts_with('$')).map(|pair| pair[1]) {
            let name = self::words(name).next().unwrap().to_owned();
            assert_eq!(homes.insert(name.clone(), path.clone()), None, "{name} in {path}");
        }
    }
}
