//! A job gives the same report on several threads as on one.

use std::num::NonZeroUsize;

use serde_json::json;
use shuffle_verifier_core::{Job, Prover, ScanReport, list_rounds, run_task, scan};

use crate::support::*;

/// Checks a job on few threads and on more than it has tasks, and gives its report.
fn same_on_threads<R: PartialEq>(start: impl Fn() -> Job<R>) -> R {
    let on_one = start().finish();
    for threads in [NonZeroUsize::MIN, NonZeroUsize::new(3).unwrap(), NonZeroUsize::MAX] {
        assert!(start().finish_on_threads(threads) == on_one, "{threads} threads");
    }
    on_one
}

fn dice_scan() -> Job<ScanReport> {
    let asked = bet!("dice", "nonce": null, "from": 1, "to": 600_000, "where": { "atLeast": 99 });
    scan(&request(&asked)).unwrap()
}

#[test]
fn a_scan_keeps_its_matches_in_order() {
    let report = same_on_threads(dice_scan);
    assert_eq!((report.count, report.matches.len() as u64), (600_000, report.matched));
    assert!(report.matches.is_sorted_by_key(|found| found.nonce));
}

#[test]
fn tasks_that_were_handed_out_are_run_once() {
    let report = same_on_threads(|| {
        let mut job = dice_scan();
        let [answered, _unanswered] = [1, 1].map(|size| job.next_task(size).unwrap());
        job.accept(&run_task(&answered));
        job
    });
    assert!(report == dice_scan().finish());
}

#[test]
fn a_walk_reaches_the_end_of_its_chain() {
    let asked = request(&json!({ "gameHash": CRASH_HASH, "full": true }));
    let walk = same_on_threads(|| Prover::default().walk_chain(&asked).unwrap());
    assert_eq!((walk.linked, walk.round), (true, Some(1_323_185)));
}

#[test]
fn a_list_of_rounds_keeps_its_order() {
    let asked = request(&json!({ "gameHash": CRASH_HASH, "count": 140_000 }));
    let list = same_on_threads(|| list_rounds(&asked).unwrap());
    assert_eq!((list.hundredths.len(), &list.hundredths[..2]), (140_000, &[865, 144][..]));
}
