//! Scans a range of nonces on a revealed seed pair.

mod locate;
mod plan;
mod report;
mod tally;

use std::ops::RangeInclusive;

pub use locate::{Located, locate};
pub(super) use locate::{Placing, best_placing};
use plan::Plan;
pub(super) use plan::ScanOrder;
pub use report::{Bin, Goodness, Match, ScanReport};
use rules::stream::{Draws, WORDS_IN_BLOCK};
pub use tally::Streak;
pub(super) use tally::Tally;

use super::job::{Job, Progress, Work};
use super::task::{Reply, Task};
use crate::base::Result;
use crate::read::Request;
use crate::stream::nonces::for_each_stream;

/// Goes through the nonces `from` to `to`, both included, and finds the bets that fit `where`.
///
/// ```
/// use shuffle_verifier_core::{Game, Key, Request, scan};
///
/// let request = Request::new(Game::Dice)
///     .with(Key::ServerSeed, "def")
///     .with(Key::ClientSeed, "abc")
///     .with(Key::From, 0)
///     .with(Key::To, 2)
///     .with(Key::WhereAtLeast, "80");
/// let report = scan(&request)?.finish();
/// assert_eq!((report.count, report.matched, report.matches[0].nonce), (3, 1, 0));
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
///
/// # Errors
/// On bad input, or a range of more than 1,000,000,000 nonces.
pub fn scan(request: &Request) -> Result<Job<ScanReport>> {
    let fields = request.fields()?;
    let plan = Plan::read(&fields)?;
    Ok(Job::new(Scan {
        order: ScanOrder::of(&fields),
        next: *plan.nonces.start(),
        tally: Tally::new(*plan.nonces.start(), plan.measure.bins.len()),
        plan,
        matches: Vec::new(),
        slice: None,
    }))
}

/// Runs one task's share of a scan.
pub(super) fn tally(order: &ScanOrder, nonces: RangeInclusive<u64>) -> Option<Tally> {
    let plan = Plan::read(&order.fields()).ok()?;
    let mut tally = Tally::new(*nonces.start(), plan.measure.bins.len());
    let mut values = Vec::with_capacity(plan.words());
    let (wager, bins) = (&*plan.wager, plan.bin_table());
    for_each_stream(&plan.pair.server, &plan.pair.client, nonces, plan.words(), |nonce, words| {
        values.clear();
        wager.draw(&mut Draws { words, values: &mut values, steps: None });
        let measured = (plan.measure.of)(&values);
        let listed = usize::try_from(measured).ok().and_then(|measured| bins.get(measured));
        let bin = listed.map_or_else(|| plan.bin_of(measured), |&bin| bin.into());
        tally.add(nonce, bin, plan.wanted.contains(&measured));
    });
    Some(tally)
}

struct Scan {
    plan: Plan,
    order: ScanOrder,
    next: u64,
    tally: Tally,
    matches: Vec<Match>,
    /// While a pause is outstanding: how many matches get their results when it ends.
    slice: Option<usize>,
}

fn compressions_for(words: usize) -> u64 {
    2 * words.div_ceil(WORDS_IN_BLOCK) as u64
}

impl Work<ScanReport> for Scan {
    fn next_task(&mut self, compressions: u64) -> Option<Task> {
        let last = *self.plan.nonces.end();
        if self.next <= last {
            let from = self.next;
            let to = last.min(from + 2 * compressions / compressions_for(self.plan.words()));
            self.next = to + 1;
            return Some(Task::Scan { order: self.order.clone(), from, to });
        }
        // Tasks only count. The listed matches get their results here, by the reference path.
        (self.slice.is_none() && self.matches.len() < self.tally.nonces.len()).then(|| {
            self.slice =
                Some((compressions / 16 / compressions_for(self.plan.wager.words())) as usize + 1);
            Task::Pause
        })
    }

    fn accept(&mut self, reply: Reply) {
        if let Reply::Scan(tally) = reply {
            return self.tally.append(&tally);
        }
        let slice =
            self.tally.nonces[self.matches.len()..].iter().take(self.slice.take().unwrap_or(0));
        self.matches.extend(slice.map(|&nonce| Match { nonce, result: self.plan.result(nonce) }));
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.tally.count,
            total: self.plan.nonces.end() - self.plan.nonces.start() + 1,
        }
    }

    fn finish(&mut self) -> ScanReport {
        ScanReport::new(&self.plan, &self.tally, std::mem::take(&mut self.matches))
    }
}
