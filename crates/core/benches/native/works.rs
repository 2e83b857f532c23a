//! Each piece of work, done through the public interface and by a plain loop.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::Instant;

use serde_json::json;
use shuffle_verifier_core::{Game, Job, Key, Prover, Request, scan};

use crate::peers;

const ROUNDS: usize = 21;
const SEEDS: [&str; 2] =
    ["8d404b146b46081e396f9c63eff7ddbc891664cd2e3d889078ab309fd8986818", "m4t8r2w6qa"];
const NONCES: u64 = 1_000_000;
const GAME_HASH: &str = "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0";
const ROUND: u64 = 1_323_185;
const TERMINATING_HASH: &str = "2fa7d38b96da183e9973466c322cbf13610fd8f9ae65dacde403cb4878335506";

/// Prints the nanoseconds that one of `count` operations takes each side, in the quickest of
/// interleaved rounds. Both sides give a figure, and the two must be equal.
fn race(name: &str, goal: Option<f64>, count: u64, sides: [&dyn Fn() -> u64; 2]) {
    let mut quickest = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        let [ours, theirs] = [0, 1].map(|side| {
            let start = Instant::now();
            let figure = sides[side]();
            quickest[side] = quickest[side].min(start.elapsed().as_nanos() as f64 / count as f64);
            figure
        });
        assert_eq!(ours, theirs, "{name}");
    }
    println!("{}", json!({ "name": name, "goal": goal, "ours": quickest[0], "peer": quickest[1] }));
}

fn finish<R>(job: Job<R>, threads: usize) -> R {
    match NonZeroUsize::new(threads).filter(|_| threads > 1) {
        Some(threads) => job.finish_on_threads(threads),
        None => job.finish(),
    }
}

fn race_scan(name: &str, goal: Option<f64>, threads: usize) {
    let request = Request::new(Game::Dice)
        .with(Key::ServerSeed, SEEDS[0])
        .with(Key::ClientSeed, SEEDS[1])
        .with(Key::From, 1)
        .with(Key::To, NONCES)
        .with(Key::WhereAtLeast, "99.90");
    let ours = || finish(scan(&request).unwrap(), threads).matched;
    race(name, goal, NONCES, [&ours, &|| peers::count_rolls(black_box(SEEDS), NONCES, 9_990)]);
}

fn race_walk(name: &str, goal: Option<f64>, threads: usize, request: &Request) {
    let ours = || {
        let walk = finish(Prover::default().walk_chain(request).unwrap(), threads);
        assert!(walk.linked);
        walk.steps
    };
    let theirs = || {
        assert_eq!(peers::walk(black_box(GAME_HASH), ROUND), TERMINATING_HASH);
        ROUND
    };
    race(name, goal, ROUND, [&ours, &theirs]);
}

pub fn race_all() {
    let built_in = Request::default()
        .with(Key::GameHash, GAME_HASH)
        .with(Key::Round, ROUND)
        .with(Key::Full, true);
    // With an anchor of the caller's own, no waypoint is used.
    let anchored = (built_in.clone())
        .with(Key::Chain, "custom")
        .with(Key::AnchorHash, TERMINATING_HASH)
        .with(Key::AnchorRound, 0);
    race_walk("Chain walk, from one hash", Some(0.95), 1, &anchored);
    race_walk("Chain walk below known hashes", Some(0.95), 1, &built_in);
    race_walk("Chain walk below known hashes, two threads", None, 2, &built_in);
    race_scan("Dice scan", Some(1.2), 1);
    race_scan("Dice scan, two threads", None, 2);
}
