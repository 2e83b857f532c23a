//! The walk from one round's hash down to a hash that is known.

use rules::chain::Link;

use super::memory::ChainMemory;
use super::stop_hashes::StopHashes;
use crate::jobs::job::Progress;
use crate::jobs::task::{Reply, Task};
use crate::operators::chain::{CHAIN_LENGTH, LANDMARKS, Landmark, STRETCH, Stop};
use crate::operators::walk_report::{Sighting, WalkReport};
use crate::read::round::{Goal, Round};
use crate::stream::chain::STRETCHES_AT_ONCE;

/// How many steps apart the hashes are that a walk leaves for later ones to stop at.
const TRAIL_SPACING: u64 = 1 << 16;

/// The statement that a walk tests: this hash is on this chain, perhaps at a stated round.
#[derive(Clone, Copy)]
pub(in crate::jobs) struct RoundClaim {
    pub goal: Goal,
    pub chain: &'static str,
    pub link: Link,
    pub stated: Option<u64>,
}

impl RoundClaim {
    /// The claim that a hash is on a chain, at whatever round.
    pub fn new(goal: Goal, chain: &'static str, link: Link) -> Self {
        RoundClaim { goal, chain, link, stated: None }
    }

    /// `None` if no hash of the round's chain is known or given, so that there is nothing to reach.
    pub fn of(round: &Round) -> Option<Self> {
        let (chain, link, stated) = (round.chain_id(), round.link, round.stated);
        Some(RoundClaim { goal: round.goal?, chain, link, stated })
    }

    /// Whether it is false, because a walk has seen another hash at its round.
    pub(super) fn is_refuted(&self, memory: &ChainMemory) -> bool {
        self.stated.is_some_and(|round| memory.was_searched(self.goal, round))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct WalkOptions {
    /// Go on past published hashes, to the chain's end or the anchor.
    pub is_full: bool,
    /// How far to go when no round is stated.
    pub max_steps: Option<u64>,
    /// Hash the stretches between waypoints several at a time. That is faster, but does not look
    /// at the hashes inside them, so it only suits a walk with no other claims to look for.
    pub uses_waypoints: bool,
}

enum Phase {
    /// One step after another. `is_waiting` while a task is running.
    Stepping {
        is_waiting: bool,
    },
    /// Hashing the stretches between `waypoints`, which go down to the terminating hash.
    Stretches {
        waypoints: Vec<Landmark>,
        sent: usize,
        checked: usize,
    },
    Done,
}

pub(super) struct Walk {
    claim: RoundClaim,
    options: WalkOptions,
    limit: u64,
    phase: Phase,
    at: Link,
    /// How far `at` is from the start.
    steps: u64,
    /// How many of those steps were taken over from earlier walks, and not hashed again.
    borrowed_steps: u64,
    /// How many steps were taken one by one, before the first leap or waypoint stretch.
    searched_steps: Option<u64>,
    /// The hashes worth remembering, each with its distance from the start.
    trail: Vec<(u64, Link)>,
    end: Option<Landmark>,
    found_on: Option<Sighting>,
}

impl Walk {
    pub fn start(claim: RoundClaim, options: WalkOptions, memory: &ChainMemory) -> Self {
        let lowest = claim.goal.anchor().map_or(0, |anchor| anchor.round);
        // One stretch more than needed tells a round number that is a little off from a hash of
        // no chain. A claim that is known to be false gets only that stretch.
        let limit = match claim.stated {
            Some(_) if claim.is_refuted(memory) => STRETCH,
            Some(round) => round.saturating_sub(lowest) + STRETCH,
            None => options.max_steps.unwrap_or(CHAIN_LENGTH),
        };
        let mut walk = Walk {
            claim,
            options,
            limit,
            phase: Phase::Done,
            at: claim.link,
            steps: 0,
            borrowed_steps: 0,
            searched_steps: None,
            trail: vec![(0, claim.link)],
            end: None,
            found_on: None,
        };
        walk.look_around(memory);
        walk
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    fn stops_at(&self, landmark: &Landmark) -> bool {
        let is_skipped = self.options.is_full && landmark.stop == Some(Stop::Published);
        self.claim.goal.owns(landmark) && landmark.stop.is_some() && !is_skipped
    }

    /// Leaps over all that has been hashed before, and decides what to do next.
    fn look_around(&mut self, memory: &ChainMemory) {
        let anchor = self.claim.goal.anchor().map(|anchor| anchor.link);
        self.look_at_hash(memory);
        while matches!(self.phase, Phase::Stepping { .. }) {
            let Some((steps, to)) = memory.strands.leap(&self.at, anchor) else {
                if self.steps >= self.limit {
                    self.phase = Phase::Done;
                }
                return;
            };
            self.searched_steps.get_or_insert(self.steps);
            (self.at, self.steps) = (to, self.steps + steps);
            self.borrowed_steps += steps;
            self.look_at_hash(memory);
        }
    }

    /// Sets the phase by what is known about the hash that the walk stands at.
    fn look_at_hash(&mut self, memory: &ChainMemory) {
        let goal = self.claim.goal;
        let built_in = Landmark::built_in(&self.at);
        let anchor = goal.anchor().filter(|anchor| anchor.link == self.at);
        let proved = memory.get(goal, self.at);
        self.end = [built_in, anchor, proved].into_iter().flatten().find(|end| self.stops_at(end));
        self.phase = Phase::Stepping { is_waiting: false };
        match built_in {
            _ if self.end.is_some() => self.phase = Phase::Done,
            Some(landmark) if goal.owns(&landmark) => self.pass_own(landmark),
            Some(landmark) => self.pass_foreign(landmark),
            None => {}
        }
    }

    /// Meets a hash of the goal's own chain that the walk may not stop at.
    fn pass_own(&mut self, landmark: Landmark) {
        self.limit = self.limit.max(self.steps + landmark.round);
        if landmark.stop.is_none() && self.options.uses_waypoints {
            let is_below =
                |other: &&Landmark| other.chain == landmark.chain && other.round <= landmark.round;
            let waypoints = LANDMARKS.iter().rev().filter(is_below).copied().collect();
            self.searched_steps.get_or_insert(self.steps);
            self.phase = Phase::Stretches { waypoints, sent: 0, checked: 0 };
        }
    }

    /// Meets a hash of a built-in chain that is not the goal.
    fn pass_foreign(&mut self, landmark: Landmark) {
        let round = landmark.round + self.steps;
        self.found_on = landmark.chain.map(|chain| Sighting { chain, round });
        // The user's anchor may lie further down this very chain.
        if self.claim.goal.anchor().is_none() || landmark.round == 0 {
            self.phase = Phase::Done;
        }
    }

    pub fn next_task(&mut self, compressions: u64, stop_hashes: &StopHashes) -> Option<Task> {
        match &mut self.phase {
            Phase::Stepping { is_waiting: is_waiting @ false } => {
                *is_waiting = true;
                let to_next_mark = TRAIL_SPACING - self.steps % TRAIL_SPACING;
                let steps = (compressions / 2).min(self.limit - self.steps).min(to_next_mark);
                Some(Task::Walk { from: self.at, steps, stop_hashes: stop_hashes.clone() })
            }
            Phase::Stretches { waypoints, sent, .. } if *sent + 1 < waypoints.len() => {
                let batch = waypoints[*sent..waypoints.len() - 1].iter().take(STRETCHES_AT_ONCE);
                let starts: Vec<_> = batch.map(|waypoint| waypoint.link).collect();
                *sent += starts.len();
                Some(Task::Stretches { starts, steps: STRETCH })
            }
            _ => None,
        }
    }

    pub fn accept(&mut self, reply: Reply, memory: &mut ChainMemory) {
        match (reply, &mut self.phase) {
            (Reply::Walk { at, steps }, Phase::Stepping { .. }) => {
                memory.strands.add(self.at, steps as u32, at);
                (self.at, self.steps) = (at, self.steps + steps);
                if self.steps.is_multiple_of(TRAIL_SPACING) || Landmark::built_in(&at).is_some() {
                    self.trail.push((self.steps, at));
                }
                self.look_around(memory);
            }
            (Reply::Stretches(ends), Phase::Stretches { waypoints, checked, .. }) => {
                let due = waypoints.iter().skip(*checked + 1).take(ends.len());
                if due.map(|waypoint| &waypoint.link).ne(&ends) {
                    // The fast hashing found a break. Check that step by step with the reference.
                    self.options.uses_waypoints = false;
                    self.phase = Phase::Stepping { is_waiting: false };
                    return;
                }
                *checked += ends.len();
                self.steps += ends.len() as u64 * STRETCH;
                self.at = ends.last().copied().unwrap_or(self.at);
                if *checked + 1 == waypoints.len() {
                    self.end = waypoints.last().copied();
                    self.phase = Phase::Done;
                }
            }
            _ => {}
        }
    }

    pub fn progress(&self, memory: &ChainMemory) -> Progress {
        let total = match &self.phase {
            Phase::Done => self.steps,
            Phase::Stretches { waypoints, checked, .. } => self.steps + waypoints[*checked].round,
            Phase::Stepping { .. } => self
                .steps_if_true(memory)
                .filter(|&steps| steps >= self.steps)
                .unwrap_or(self.limit),
        };
        Progress { done: self.steps, total }
    }

    /// How many steps the walk takes if its stated round is right.
    fn steps_if_true(&self, memory: &ChainMemory) -> Option<u64> {
        let RoundClaim { goal, stated, .. } = self.claim;
        let proved = memory.proved().filter(|&(of, _)| of == goal).map(|(_, landmark)| landmark);
        let landmarks = LANDMARKS.iter().copied().chain(goal.anchor()).chain(proved);
        let stops = landmarks.filter(|landmark| self.stops_at(landmark));
        stops.filter_map(|landmark| stated?.checked_sub(landmark.round)).min()
    }

    pub fn report(&self) -> WalkReport {
        WalkReport::new(self.claim.chain, self.claim.stated, self.steps, self.end, self.found_on)
    }

    /// How many hashes it computed without reaching its goal.
    pub fn wasted_steps(&self) -> u64 {
        if self.end.is_some() { 0 } else { self.steps - self.borrowed_steps }
    }

    /// Writes down what this finished walk found out about the hashes that it passed.
    pub fn record(&self, memory: &mut ChainMemory) {
        let (goal, Some(end)) = (self.claim.goal, self.end) else { return };
        for &(passed_at, link) in self.trail.iter().filter(|&&(at, _)| at < self.steps) {
            memory.insert(goal, link, end.round + self.steps - passed_at);
        }
        let searched = self.searched_steps.unwrap_or(self.steps);
        // Every later claim is looked up in the searched ranges, so short ones are not kept.
        if searched >= STRETCH {
            let first = end.round + self.steps;
            memory.mark_searched(goal, first - searched..=first);
        }
    }
}
