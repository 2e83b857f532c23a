//! Requests and reports as JSON, which keeps the tests short.

use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};
use shuffle_verifier_core::{
    Audit, AuditOptions, Error, Job, Prover, Request, read_pasted, run_task, verify,
};

/// SHA-256 of `def`, the server seed of Shuffle's examples.
pub const COMMITMENT: &str = "cb8379ac2098aa165029e3938a51da0bcecfc008fd6795f401178647f96c5b34";
/// shuffle.com Crash round 1323185.
pub const CRASH_HASH: &str = "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0";
/// shuffle.us Crash round 55447.
pub const US_HASH: &str = "c4b0c1394a9212cb3fc53674e756abba00973a970a4371c322463e8311e6e3e0";
pub const US_BLOCK: &str = "000000000000000000018aa25655f289ef0ee08c91a66500adab6ba1ff4a9790";
pub const SLIDE_BLOCK: &str = "00000000000000000000a382760ff19cdb7f9f22147b9123f3e471fb3c6d129a";

/// `base` with the members of `changes`. A null leaves a field out.
pub fn with(base: &Json, changes: Json) -> Json {
    let mut merged = base.clone();
    merged.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    merged
}

/// A committed bet on `def`, `abc` and nonce 1, with these members added.
macro_rules! bet {
    ($game:expr $(, $($members:tt)*)?) => {
        $crate::support::with(
            &serde_json::json!({
                "game": $game, "serverSeed": "def", "clientSeed": "abc", "nonce": 1,
                "serverSeedHash": $crate::support::COMMITMENT,
            }),
            serde_json::json!({ $($($members)*)? }),
        )
    };
}

/// Checks the report on `$base` with these members changed.
macro_rules! case {
    ($base:expr, $changes:tt => $expected:tt) => {
        $crate::support::assert_has(
            &$crate::support::outcome(&$crate::support::with(&$base, serde_json::json!($changes))),
            serde_json::json!($expected),
        )
    };
}

macro_rules! has {
    ($actual:expr, $expected:tt) => {
        $crate::support::assert_has(&serde_json::json!($actual), serde_json::json!($expected))
    };
}

pub(crate) use {bet, case, has};

pub fn request(json: &Json) -> Request {
    serde_json::from_value(json.clone()).unwrap()
}

/// A report, or else the problem.
pub fn either(result: Result<impl serde::Serialize, Error>) -> Json {
    result.map_or_else(|error| json!(*error), |report| json!(report))
}

pub fn outcome(bet: &Json) -> Json {
    either(verify(&request(bet)))
}

#[track_caller]
pub fn report(bet: &Json) -> Json {
    json!(verify(&request(bet)).unwrap())
}

/// `actual` cut down to the members that `expected` names. Lists keep their length.
fn projected(actual: &Json, expected: &Json) -> Json {
    match (actual, expected) {
        (Json::Object(_), Json::Object(members)) => {
            let member =
                |(name, part): (&String, _)| (name.clone(), projected(&actual[name], part));
            Json::Object(members.iter().map(member).collect())
        }
        (Json::Array(items), Json::Array(parts)) if items.len() == parts.len() => {
            items.iter().zip(parts).map(|(item, part)| projected(item, part)).collect()
        }
        _ => actual.clone(),
    }
}

#[track_caller]
pub fn assert_has(actual: &Json, expected: Json) {
    let found = projected(actual, &expected);
    let context = actual.get("inputs").unwrap_or(actual);
    assert!(found == expected, "\nexpected {expected}\n   found {found}\n      in {context:.600}");
}

/// A number, or a decimal string.
#[track_caller]
pub fn number(value: &Json) -> f64 {
    value.as_f64().unwrap_or_else(|| value.as_str().unwrap().parse().unwrap())
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, relative: f64) {
    assert!((actual - expected).abs() <= relative * expected.abs(), "{actual}, not {expected}");
}

#[track_caller]
pub fn items(list: &Json) -> &[Json] {
    list.as_array().unwrap()
}

/// The report on a chain round, with its walk.
pub fn round_outcome(round: &Json) -> Json {
    either(Prover::default().verify_round(&request(round)).map(Job::finish))
}

/// Runs a job as so many workers would, each with a task out at once.
pub fn run_in_tasks<R>(mut job: Job<R>, size: u32, workers: usize) -> R {
    loop {
        let tasks: Vec<_> = std::iter::from_fn(|| job.next_task(size)).take(workers).collect();
        if tasks.is_empty() {
            assert_eq!(job.progress().done, job.progress().total);
            return job.finish();
        }
        tasks.iter().for_each(|task| job.accept(&run_task(task)));
    }
}

/// Each seed-pair game, in its extreme settings.
pub fn seed_games() -> Vec<Json> {
    let plain = ["dice", "limbo", "roulette", "keno", "blackjack", "hilo", "baccarat", "coinflip"];
    let settings = [
        ("wheel", "segments", json!([10, 50])),
        ("plinko", "rows", json!([8, 16])),
        ("mines", "mines", json!([1, 3, 24])),
        ("blitz", "cards", json!([5, 36])),
        ("coinflip", "mode", json!(["progressive", "target"])),
        ("tower", "difficulty", json!(["easy", "master"])),
        ("chicken", "difficulty", json!(["easy", "expert"])),
        ("floor-is-lava", "difficulty", json!(["easy", "toxic"])),
    ];
    let set = settings.iter().flat_map(|(game, name, values)| {
        items(values).iter().map(move |value| bet!(game, "params": { *name: value }))
    });
    plain.map(|game| bet!(game)).into_iter().chain(set).collect()
}

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more or others.
pub fn seeded(cases: u32) -> Config {
    let (given, is_set) = (Config::default(), |name| std::env::var_os(name).is_some());
    Config {
        cases: if is_set("PROPTEST_CASES") { given.cases } else { cases },
        rng_seed: if is_set("PROPTEST_RNG_SEED") { given.rng_seed } else { RngSeed::Fixed(1) },
        failure_persistence: None,
        ..given
    }
}

/// An audit's report and CSV export, with each file given in chunks of this size.
pub fn audit_with(options: &AuditOptions, files: &[&[u8]], chunk: usize) -> (Json, String) {
    let mut audit = Audit::new(options).unwrap();
    for (index, file) in files.iter().enumerate() {
        audit.start_file(&format!("file{index}"));
        file.chunks(chunk).for_each(|chunk| audit.push(chunk).unwrap());
        audit.end_file(None).unwrap();
    }
    while audit.step() {}
    let csv = audit.take_csv();
    (json!(audit.finish()), csv)
}

pub fn audit(file: &str) -> Json {
    audit_with(&AuditOptions::default(), &[file.as_bytes()], usize::MAX).0
}

pub fn json_lines(bets: impl IntoIterator<Item = Json>) -> String {
    bets.into_iter().map(|bet| format!("{bet}\n")).collect()
}

/// An honest Dice bet.
pub fn dice_bet(nonce: u64) -> Json {
    bet!("dice", "nonce": nonce, "claimed": crate::reference::dice(nonce))
}

pub const HEADER: &str = "game,server_seed,server_seed_hash,client_seed,nonce,result";

/// An honest Dice bet under [`HEADER`].
pub fn row(nonce: u64) -> String {
    format!("dice,def,{COMMITMENT},abc,{nonce},{}", crate::reference::dice(nonce))
}

pub const RECORD: &str = include_str!("../../../../fixtures/histories/shuffle-bet.json");

pub fn pasted(text: &str) -> Json {
    either(read_pasted(text))
}

/// The report on whatever bet is in this text.
pub fn verified(text: &str) -> Json {
    either(read_pasted(text).and_then(|pasted| verify(&Request::from(&pasted.form))))
}

/// An audit's report, which must not depend on where chunks end.
#[track_caller]
pub fn read_with(options: &AuditOptions, file: &str) -> Json {
    let whole = audit_with(options, &[file.as_bytes()], usize::MAX).0;
    for chunk in [1, 7, 513] {
        let in_chunks = audit_with(options, &[file.as_bytes()], chunk).0;
        assert!(in_chunks == whole, "chunks of {chunk}: {file:.300}");
    }
    whole
}

#[track_caller]
pub fn read(file: &str) -> Json {
    read_with(&AuditOptions::default(), file)
}

pub fn pairs(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect()
}

/// Options that give the game and the seeds of [`row`].
pub fn given_pair() -> AuditOptions {
    let mut options = AuditOptions::default();
    options.given = pairs(&[
        ("game", "dice"),
        ("server_seed", "def"),
        ("server_seed_hash", COMMITMENT),
        ("client_seed", "abc"),
    ]);
    options
}

/// A Dice bet under [`HEADER`] whose roll is false.
pub fn false_row(nonce: u64) -> String {
    format!("dice,def,{COMMITMENT},abc,{nonce},{}", crate::reference::dice(nonce + 5_000_000))
}

pub fn lines(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
