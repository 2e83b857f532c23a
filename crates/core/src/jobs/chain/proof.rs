//! Proves rounds of hash chains: one for a bet, or all of a history's.
//!
//! It walks from the latest round first. That walk passes the earlier rounds' hashes and proves
//! them too, so a chain is hashed only once however many claims it has.

use super::claims::Claims;
use super::memory::ChainMemory;
use super::stop_hashes::StopHashes;
use super::walk::{RoundClaim, Walk, WalkOptions};
use crate::jobs::job::Progress;
use crate::jobs::task::{Reply, Task};
use crate::operators::chain::Landmark;
use crate::operators::walk_report::WalkReport;
use crate::read::round::Goal;

/// How many steps may be spent on hashes of no chain. A file full of them would take hours.
const MAX_WASTED_STEPS: u64 = 30_000_000;
/// The work of starting or resuming a walk, counted in steps along a chain.
const OVERHEAD: u64 = 8;

pub(in crate::jobs) struct Proof {
    /// The claims not yet walked, with the latest round last.
    queue: Claims,
    options: WalkOptions,
    memory: ChainMemory,
    /// The walk that is under way, or else the last one.
    walk: Option<Walk>,
    wasted_steps: u64,
}

impl Proof {
    pub fn of_history(claims: Claims) -> Self {
        Proof::new(claims, WalkOptions::default(), &[])
    }

    /// For a few late hashes. Each is walked to its chain's end, which proves the waypoints too.
    pub fn to_the_end(claims: Claims) -> Self {
        Proof::new(
            claims,
            WalkOptions { is_full: true, max_steps: None, uses_waypoints: true },
            &[],
        )
    }

    /// `proved` holds the hashes that earlier proofs found the rounds of.
    pub(super) fn new(
        mut queue: Claims,
        options: WalkOptions,
        proved: &[(Goal, Landmark)],
    ) -> Self {
        queue.sort();
        let anchors = queue.iter().filter_map(|claim| claim.goal.anchor());
        let landmarks = anchors.chain(proved.iter().map(|&(_, landmark)| landmark));
        let claimed = queue.iter().map(|claim| claim.link);
        let mut memory = ChainMemory::new(StopHashes::new(
            claimed.chain(landmarks.map(|landmark| landmark.link)),
        ));
        for &(goal, landmark) in proved {
            memory.insert(goal, landmark.link, landmark.round);
        }
        Proof { queue, options, memory, walk: None, wasted_steps: 0 }
    }

    /// The next task of the present walk, or of the next one if that has ended.
    pub(super) fn next_task(&mut self, compressions: u64) -> Option<Task> {
        if self.walk.as_ref().is_none_or(Walk::is_done) {
            let claim = self.queue.pop().filter(|_| self.wasted_steps < MAX_WASTED_STEPS)?;
            self.walk = Some(Walk::start(claim, self.options, &self.memory));
        }
        self.walk.as_mut()?.next_task(compressions, &self.memory.strands.stop_hashes)
    }

    pub(super) fn accept(&mut self, reply: Reply) {
        let Some(walk) = self.walk.as_mut().filter(|walk| !walk.is_done()) else { return };
        walk.accept(reply, &mut self.memory);
        if walk.is_done() {
            walk.record(&mut self.memory);
            self.wasted_steps += walk.wasted_steps();
        }
    }

    /// Walks about this many steps on this thread, and says whether there is more to do.
    pub fn advance(&mut self, steps: u64) -> bool {
        let mut work = 0;
        while work < steps && !self.is_done() {
            work += OVERHEAD;
            if let Some(reply) = self.next_task(2 * steps).map(|task| task.run()) {
                work += if let Reply::Walk { steps, .. } = reply { steps } else { steps };
                self.accept(reply);
            }
        }
        !self.is_done()
    }

    pub(super) fn is_done(&self) -> bool {
        self.queue.last().is_none() && self.walk.as_ref().is_none_or(Walk::is_done)
    }

    pub(super) fn progress(&self) -> Progress {
        let unstarted = || Some(Walk::start(self.queue.last()?, self.options, &self.memory));
        let progress = |walk: &Walk| walk.progress(&self.memory);
        let of_walk =
            self.walk.as_ref().map(progress).or_else(|| unstarted().as_ref().map(progress));
        of_walk.unwrap_or(Progress { done: 0, total: 0 })
    }

    /// The report of the last walk.
    pub(super) fn last_report(&self) -> Option<WalkReport> {
        self.walk.as_ref().map(Walk::report)
    }

    /// What the walks prove about one of the claims. `None` if it was left unwalked, because too
    /// many steps had been wasted.
    pub fn report_on(&self, claim: RoundClaim) -> Option<WalkReport> {
        let walk = Walk::start(claim, self.options, &self.memory);
        (walk.is_done() || claim.is_refuted(&self.memory)).then(|| walk.report())
    }

    pub fn proved(&self) -> impl Iterator<Item = (Goal, Landmark)> {
        self.memory.proved()
    }
}
