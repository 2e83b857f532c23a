//! The walk from a round's hash down to one that is known.

use super::known::{LANDMARKS, STRETCH};
use super::{Landmark, Target};
use crate::hash::chain::{Link, STRETCHES_AT_ONCE};
use crate::job::{Answer, Progress, Task};
use crate::macros::{apply, code, data};

/// The steps between the hashes that a walk remembers for later ones.
const TRAIL_SPACING: u64 = 1 << 16;

/// The known hash that a walk reached.
#[apply(code)]
pub enum Stop {
    /// The chain's terminating hash.
    Terminating,
    /// A hash that Shuffle has published.
    Published,
    /// A hash that an earlier walk proved.
    Proved,
    /// The anchor that the request gave.
    Anchor,
}

/// Why a hash is not linked.
#[apply(code)]
pub enum WalkProblem {
    /// It is on the chain, at another round than the one stated.
    WrongRound,
    /// It is on another built-in chain.
    OtherChain,
    /// It is the terminating hash itself.
    TerminatingHash,
    /// The walk met no known hash.
    NotFound,
}

/// Where on a built-in chain a hash is.
#[apply(data)]
#[derive(Copy)]
pub struct Sighting {
    /// The chain.
    pub chain: &'static str,
    /// The round.
    pub round: u64,
}

/// What a walk found.
#[apply(data)]
pub struct WalkReport {
    /// Whether the hash is a round of the chain, and the stated one if one was stated.
    pub linked: bool,
    /// The round that the hash is of, if the walk found it.
    pub round: Option<u64>,
    /// The round that the request stated.
    pub stated_round: Option<u64>,
    /// The chain's id, or `custom`.
    pub chain: &'static str,
    /// How many hashes were computed.
    pub steps: u64,
    /// Where the walk stopped.
    pub stopped_at: Option<Stop>,
    /// The round of that hash.
    pub stopped_at_round: Option<u64>,
    /// Why it is not linked.
    pub problem: Option<WalkProblem>,
    /// Where the hash is, if that is not the chain asked about.
    pub found_on: Option<Sighting>,
}

impl WalkReport {
    /// `end` is the target's landmark that was reached after `steps`.
    pub(crate) fn new(
        chain: &'static str,
        stated: Option<u64>,
        steps: u64,
        end: Option<Landmark>,
        found_on: Option<Sighting>,
    ) -> Self {
        let round = end.map(|end| end.round + steps);
        let found_on = found_on.filter(|_| end.is_none());
        let problem = match round {
            Some(0) => Some(WalkProblem::TerminatingHash),
            Some(round) => {
                stated.filter(|&stated| stated != round).map(|_| WalkProblem::WrongRound)
            }
            None if found_on.is_some_and(|found| found.chain != chain) => {
                Some(WalkProblem::OtherChain)
            }
            None => Some(WalkProblem::NotFound),
        };
        WalkReport {
            linked: problem.is_none(),
            round,
            stated_round: stated,
            chain,
            steps,
            stopped_at: end.and_then(|end| end.stop),
            stopped_at_round: end.map(|end| end.round),
            problem,
            found_on,
        }
    }
}

enum Phase {
    /// One step after another; `is_out` while a task is running.
    Walking {
        is_out: bool,
    },
    /// Rehashing the stretches between `waypoints`, which go down to the terminating hash.
    Stretches {
        waypoints: Vec<Landmark>,
        sent: usize,
        checked: usize,
    },
    Done,
}

pub(super) struct Walk {
    pub target: Target,
    chain: &'static str,
    stated: Option<u64>,
    /// The anchor and the hashes proved before.
    own: Vec<Landmark>,
    is_full: bool,
    limit: u64,
    expected: u64,
    at: Link,
    steps: u64,
    phase: Phase,
    /// Set once the hash is known to be on the chain, which lifts the limit.
    is_located: bool,
    end: Option<Landmark>,
    found_on: Option<Sighting>,
    trail: Vec<(u64, Link)>,
}

impl Walk {
    /// With `proved` as `None`, the walk stops at nothing before the chain's end or the anchor.
    pub fn new(
        round: &super::Round,
        target: Target,
        proved: Option<Vec<Landmark>>,
        max_steps: Option<u64>,
    ) -> Self {
        let limit =
            max_steps.filter(|_| round.stated.is_none()).unwrap_or(target.steps_for(round.stated));
        let mut walk = Walk {
            target,
            chain: round.chain_id(),
            stated: round.stated,
            is_full: proved.is_none(),
            own: target.anchor().into_iter().chain(proved.into_iter().flatten()).collect(),
            limit,
            expected: limit,
            at: round.link,
            steps: 0,
            phase: Phase::Walking { is_out: false },
            is_located: false,
            end: None,
            found_on: None,
            trail: Vec::new(),
        };
        let stops = LANDMARKS.iter().chain(&walk.own).filter(|landmark| walk.stops_at(landmark));
        let distances = stops.filter_map(|landmark| round.stated?.checked_sub(landmark.round));
        walk.expected = distances.min().unwrap_or(limit);
        walk.look_around();
        walk
    }

    fn stops_at(&self, landmark: &Landmark) -> bool {
        let is_skipped = self.is_full && landmark.stop == Some(Stop::Published);
        self.target.owns(landmark) && landmark.stop.is_some() && !is_skipped
    }

    fn look_around(&mut self) {
        if self.steps.is_multiple_of(TRAIL_SPACING) {
            self.trail.push((self.steps, self.at));
        }
        let built_in = Landmark::built_in(&self.at);
        let own = self.own.iter().find(|landmark| landmark.link == self.at).copied();
        self.phase = Phase::Walking { is_out: false };
        if let Some(end) = built_in.into_iter().chain(own).find(|landmark| self.stops_at(landmark))
        {
            (self.end, self.phase) = (Some(end), Phase::Done);
        } else if let Some(landmark) = built_in {
            self.pass(landmark);
        }
        if matches!(self.phase, Phase::Walking { .. })
            && self.steps >= self.limit
            && !self.is_located
        {
            self.phase = Phase::Done;
        }
    }

    /// Meets a built-in hash at which the walk cannot simply stop.
    fn pass(&mut self, landmark: Landmark) {
        if !self.target.owns(&landmark) {
            let round = landmark.round + self.steps;
            self.found_on = landmark.chain.map(|chain| Sighting { chain, round });
            // The user's anchor may lie further down this very chain.
            if self.target.anchor().is_none() || landmark.round == 0 {
                self.phase = Phase::Done;
            }
            return;
        }
        self.is_located = true;
        if landmark.stop.is_none() {
            let is_below =
                |other: &&Landmark| other.chain == landmark.chain && other.round <= landmark.round;
            let waypoints = LANDMARKS.iter().rev().filter(is_below).copied().collect();
            self.phase = Phase::Stretches { waypoints, sent: 0, checked: 0 };
            self.expected = self.steps + landmark.round;
        }
    }

    pub fn next_task(&mut self, compressions: u64) -> Option<Task> {
        match &mut self.phase {
            Phase::Walking { is_out: is_out @ false } => {
                *is_out = true;
                let left = if self.is_located { STRETCH } else { self.limit - self.steps };
                let steps =
                    (compressions / 2).min(left).min(TRAIL_SPACING - self.steps % TRAIL_SPACING);
                let watched = self.own.iter().map(|landmark| landmark.link).collect();
                Some(Task::Walk { from: self.at, steps, watched })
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

    pub fn accept(&mut self, answer: Answer) {
        match (answer, &mut self.phase) {
            (Answer::Walk { at, steps }, Phase::Walking { .. }) => {
                (self.at, self.steps) = (at, self.steps + steps);
                self.look_around();
            }
            (Answer::Stretches(ends), Phase::Stretches { waypoints, checked, .. }) => {
                let due = waypoints.iter().skip(*checked + 1).take(ends.len());
                let is_sound = due.map(|waypoint| &waypoint.link).eq(&ends);
                *checked += ends.len();
                self.steps += ends.len() as u64 * STRETCH;
                if !is_sound || *checked + 1 == waypoints.len() {
                    self.end = waypoints.last().copied().filter(|_| is_sound);
                    self.phase = Phase::Done;
                }
            }
            _ => {}
        }
    }

    pub fn progress(&self) -> Progress {
        let total =
            if self.steps > self.expected { self.limit.max(self.steps) } else { self.expected };
        Progress {
            done: self.steps,
            total: if matches!(self.phase, Phase::Done) { self.steps } else { total },
        }
    }

    pub fn report(&self) -> WalkReport {
        WalkReport::new(self.chain, self.stated, self.steps, self.end, self.found_on)
    }

    /// The hashes that this walk has proved.
    pub fn proved(&self) -> impl Iterator<Item = Landmark> {
        let new_ground = self.trail.iter().filter(|&&(steps, _)| steps < self.steps);
        new_ground.filter_map(|&(steps, link)| {
            let round = self.end?.round + self.steps - steps;
            Some(Landmark { link, round, stop: Some(Stop::Proved), chain: None })
        })
    }
}
