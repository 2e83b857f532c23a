//! Finds where a pasted run of results lies among the bets of a seed pair.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rules::wager::Comparison;
use serde::{Deserialize, Serialize};

use super::{Plan, ScanOrder, compressions_for};
use crate::base::statistics::ln_choose;
use crate::base::{Key, Result, apply, data};
use crate::excuse::slips::MAX_COINCIDENCE;
use crate::fields::Fields;
use crate::games::Shown;
use crate::jobs::job::{Job, Progress, Work};
use crate::jobs::task::{Reply, Task};
use crate::read::Request;
use crate::read::results::Results;
use crate::stream::nonces::for_each_stream;

/// Comparing a bet with the first few results takes about as long as this many compressions.
const COMPRESSIONS_TO_COMPARE: u64 = 48;
/// A run is found if no more than this many of its results, and a quarter of them, differ.
const SPARE_DIFFERENCES: usize = 2;
/// A place is given up early once more than this many results, and a quarter of those tried, differ.
const EARLY_DIFFERENCES: usize = 6;

/// One pasted result, beside the bet that it was found at.
#[apply(data)]
pub struct LocatedResult {
    /// The bet's nonce.
    pub nonce: u64,
    /// The result, as it was pasted.
    pub shown: String,
    /// Whether the seeds give it.
    pub agrees: bool,
}

/// Where a run of results lies.
#[apply(data)]
pub struct Located {
    /// How many results were read.
    pub count: usize,
    /// The first line, if it was passed over as a heading.
    pub heading: Option<String>,
    /// The results in the order pasted; empty if they fit nowhere better than by chance.
    pub results: Vec<LocatedResult>,
    /// How many other places fit as well.
    pub other_places: u64,
    /// Whether made-up results would often fit somewhere as well as these do.
    pub may_be_luck: bool,
}

/// A way to lay the results on consecutive nonces.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::jobs) struct Placing {
    lowest: u64,
    is_newest_first: bool,
    differing: usize,
    /// How many placings have as few differences, this one included.
    ties: u64,
}

impl Placing {
    fn nonce_of(self, index: usize, count: usize) -> u64 {
        self.lowest + if self.is_newest_first { count - 1 - index } else { index } as u64
    }

    /// The one with fewer differences. Of two that tie it takes the later, as results are most
    /// often recent ones.
    fn better(earlier: Option<Self>, later: Self) -> Self {
        match earlier {
            Some(best) if best.differing < later.differing => best,
            Some(best) if best.differing == later.differing => {
                Placing { ties: best.ties + later.ties, ..later }
            }
            _ => later,
        }
    }
}

/// Looks for `results`, oldest or newest first, among the nonces of a scan's request. A few of them
/// may differ, so that one changed result does not hide the run. This is not part of the interface.
///
/// # Errors
/// On bad input, or a line that holds no result.
pub fn locate(request: &Request, results: &str) -> Result<Job<Located>> {
    let fields = request.fields()?;
    let plan = read_plan(&fields)?;
    let results = Results::read(plan.game, &fields, results)?;
    let order = ScanOrder::of(&fields);
    Ok(Job::new(Locator { next: *plan.nonces.start(), plan, order, results, done: 0, best: None }))
}

/// The risk only says what a multiplier among the results stands for.
fn read_plan(fields: &Fields) -> Result<Plan> {
    let mut fields = fields.clone();
    fields.remove(Key::Risk);
    Plan::read(&fields)
}

fn compare(wager: &Arc<dyn Shown>, values: &[u64]) -> Comparison {
    crate::excuse::compare(&**wager, values).expect("every pasted result is a claim")
}

/// Every index, with neighbours far apart, so that a streak of false results does not come at once.
fn spread_order(count: usize) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by_key(|index| index.reverse_bits());
    order
}

/// Runs one task: the best placing whose lowest nonce is in this range.
pub(in crate::jobs) fn best_placing(
    order: &ScanOrder,
    texts: &[String],
    lowest: RangeInclusive<u64>,
) -> Option<Placing> {
    let fields = order.fields();
    let plan = read_plan(&fields).ok()?;
    let wagers = Results::wagers_of(plan.game, &fields, texts).ok()?;
    let (first, count) = (*lowest.start(), wagers.len());
    let mut bets = Vec::new();
    let nonces = first..=lowest.end() + count as u64 - 1;
    let words = plan.wager.words();
    for_each_stream(&plan.pair.server, &plan.pair.client, nonces, words, |nonce, words| {
        let is_whole = plan.wager.words_after(words) == words.len();
        bets.push(if is_whole { plan.wager.values(words) } else { plan.values(nonce) });
    });
    let (order, most) = (spread_order(count), SPARE_DIFFERENCES + (count - 1) / 4);
    let try_out = |mut placing: Placing| {
        for (tried, &index) in order.iter().enumerate() {
            let values = &bets[(placing.nonce_of(index, count) - first) as usize];
            placing.differing += usize::from(!compare(&wagers[index], values).agrees);
            if placing.differing > most.min(EARLY_DIFFERENCES + tried / 4) {
                return None;
            }
        }
        Some(placing)
    };
    // Results that read the same from either end would fit each place twice.
    let orders: &[bool] =
        if texts.iter().eq(texts.iter().rev()) { &[false] } else { &[false, true] };
    let placings = lowest.flat_map(|lowest| {
        let placing =
            move |&is_newest_first| Placing { lowest, is_newest_first, differing: 0, ties: 1 };
        orders.iter().map(placing)
    });
    placings.filter_map(try_out).fold(None, |best, placing| Some(Placing::better(best, placing)))
}

struct Locator {
    plan: Plan,
    order: ScanOrder,
    results: Results,
    next: u64,
    done: u64,
    best: Option<Placing>,
}

impl Locator {
    /// How many nonces the run can start at.
    fn places(&self) -> u64 {
        let nonces = self.plan.nonces.end() - self.plan.nonces.start() + 1;
        (nonces + 1).saturating_sub(self.results.texts.len() as u64)
    }

    /// Checks a placing again by the reference. Gives each result, and at most how often made-up
    /// results would fit some place as well.
    fn confirm(&self, placing: Placing) -> (Vec<LocatedResult>, f64) {
        let Results { texts, wagers, .. } = &self.results;
        let ways = ln_choose(texts.len() as u64, placing.differing as u64);
        let mut ln_chance = ways + (2.0 * self.places() as f64).ln();
        let located = |(index, (text, wager)): (usize, (&String, _))| {
            let nonce = placing.nonce_of(index, texts.len());
            let comparison = compare(wager, &self.plan.values(nonce));
            ln_chance += if comparison.agrees { comparison.chance.ln() } else { 0.0 };
            LocatedResult { nonce, shown: text.clone(), agrees: comparison.agrees }
        };
        let results = texts.iter().zip(wagers).enumerate().map(located).collect();
        (results, ln_chance.exp())
    }
}

impl Work<Located> for Locator {
    fn next_task(&mut self, compressions: u64) -> Option<Task> {
        let left = self.places() - (self.next - self.plan.nonces.start());
        let each = compressions_for(self.plan.wager.words()) + COMPRESSIONS_TO_COMPARE;
        // Each task also hashes a run's length past its end, so none is shorter than that.
        let size = (compressions / each).max(self.results.texts.len() as u64).min(left);
        let (from, texts) = (self.next, self.results.texts.clone());
        self.next += size;
        (size > 0).then(|| Task::Locate {
            order: self.order.clone(),
            texts,
            from,
            to: from + size - 1,
        })
    }

    fn accept(&mut self, reply: Reply) {
        let Reply::Locate { best, tried } = reply else { return };
        self.done += tried;
        self.best = best.map(|later| Placing::better(self.best, later)).or(self.best);
    }

    fn progress(&self) -> Progress {
        Progress { done: self.done, total: self.places() }
    }

    fn finish(&mut self) -> Located {
        let mut located = Located {
            count: self.results.texts.len(),
            heading: self.results.heading.take(),
            results: Vec::new(),
            other_places: 0,
            may_be_luck: false,
        };
        if let Some(placing) = self.best {
            let (results, chance) = self.confirm(placing);
            // A difference counts against the casino, so its place must be far beyond doubt.
            let is_certain = chance <= MAX_COINCIDENCE * MAX_COINCIDENCE && placing.ties == 1;
            if placing.differing == 0 || is_certain {
                (located.results, located.other_places) = (results, placing.ties - 1);
                located.may_be_luck = chance > MAX_COINCIDENCE;
            }
        }
        located
    }
}
