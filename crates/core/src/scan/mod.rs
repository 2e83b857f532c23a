//! Scans a range of nonces on a revealed seed pair.

mod plan;
mod report;
mod tally;

use std::ops::RangeInclusive;

use plan::Plan;
pub use report::{Bin, Goodness, Match, ScanReport};
pub use tally::Streak;
pub(crate) use tally::Tally;

use crate::draws::Draws;
use crate::error::Result;
use crate::hash::nonces::for_each_stream;
use crate::hash::stream::WORDS_IN_BLOCK;
use crate::job::{Answer, Job, Progress, Steps, Task};
use crate::request::Request;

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
    let plan = Plan::read(request)?;
    Ok(Job::new(Scan {
        request: serde_json::to_string(request).unwrap_or_default(),
        next: *plan.nonces.start(),
        tally: Tally::new(*plan.nonces.start(), plan.measure.bins.len()),
        plan,
        matches: Vec::new(),
        slice: None,
    }))
}

/// Runs one task's share of a scan.
pub(crate) fn tally(request: &str, nonces: RangeInclusive<u64>) -> Option<Tally> {
    let plan = Plan::read(&serde_json::from_str(request).ok()?).ok()?;
    let mut tally = Tally::new(*nonces.start(), plan.measure.bins.len());
    let mut values = vec![0; plan.words()];
    let bins = plan.bin_table();
    let (least, most) = (*plan.wanted.start(), *plan.wanted.end());
    for_each_stream(&plan.server.text, &plan.client_seed, nonces, plan.words(), |nonce, words| {
        let mut draws = Draws::new(words, &mut values);
        plan.rules.draw(&mut draws);
        let measured = (plan.measure.of)(draws.values());
        let is_listed = measured < bins.len() as u64;
        let bin = if is_listed { bins[measured as usize].into() } else { plan.bin_of(measured) };
        tally.add(nonce, bin, (least <= measured) & (measured <= most));
    });
    Some(tally)
}

struct Scan {
    plan: Plan,
    request: String,
    next: u64,
    tally: Tally,
    matches: Vec<Match>,
    /// How many matches to give their results after the pause that is out.
    slice: Option<usize>,
}

fn compressions_for(words: usize) -> u64 {
    2 * words.div_ceil(WORDS_IN_BLOCK) as u64
}

impl Steps<ScanReport> for Scan {
    fn next_task(&mut self, compressions: u64) -> Option<Task> {
        let last = *self.plan.nonces.end();
        if self.next <= last {
            let from = self.next;
            let to = last.min(from + 2 * compressions / compressions_for(self.plan.words()));
            self.next = to + 1;
            return Some(Task::Scan { request: self.request.clone(), from, to });
        }
        // Tasks only count. The listed matches get their results here, by the reference path.
        (self.slice.is_none() && self.matches.len() < self.tally.nonces.len()).then(|| {
            self.slice =
                Some((compressions / 16 / compressions_for(self.plan.rules.words())) as usize + 1);
            Task::Pause
        })
    }

    fn accept(&mut self, answer: Answer) {
        if let Answer::Scan(tally) = answer {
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
