//! Proves all of a history's rounds on a chain in one walk, from the latest down.

use std::collections::{BTreeMap, VecDeque};

use crate::chain::{Landmark, Lookout, Round, Sighting, Stop, Target, WalkReport};
use crate::hash::chain::Link;

const STEPS_IN_SLICE: u64 = 1 << 14;
/// The steps that may go on hashes of no chain. Without it a file of them would walk for hours.
const MAX_WASTED_STEPS: u64 = 30_000_000;

pub(super) enum Proof {
    Walked(WalkReport),
    /// No hash of the chain is known.
    NoAnchor,
    Skipped,
}

impl Proof {
    pub fn walk(&self) -> Option<&WalkReport> {
        if let Proof::Walked(walk) = self { Some(walk) } else { None }
    }
}

#[derive(Clone, Copy)]
struct Claim {
    target: Option<Target>,
    chain: &'static str,
    link: Link,
    stated: Option<u64>,
}

/// Where a walk from some hash ends.
#[derive(Clone, Copy)]
struct Path {
    steps: u64,
    at: Link,
    /// The target's landmark, if that is where it ends.
    end: Option<Landmark>,
    found_on: Option<Sighting>,
}

impl Path {
    fn at(at: Link) -> Self {
        Path { steps: 0, at, end: None, found_on: None }
    }

    fn is_final(&self) -> bool {
        self.end.is_some() || self.found_on.is_some()
    }
}

struct Walk {
    target: Target,
    limit: u64,
    path: Path,
    /// The rows' hashes met on the way, and after how many steps.
    passed: Vec<(Link, u64)>,
    hashed: u64,
    /// The steps taken before the first leap along an earlier walk's path.
    before_leap: Option<u64>,
}

#[derive(Default)]
pub(super) struct Rounds {
    claims: VecDeque<Claim>,
    /// The claims still to walk, the latest last; made when the first step is taken.
    queue: Option<(Vec<Claim>, Lookout)>,
    walk: Option<Walk>,
    paths: BTreeMap<(Target, Link), Path>,
    /// The rounds of each chain whose true hashes a walk has passed.
    covered: Vec<(Target, std::ops::RangeInclusive<u64>)>,
    wasted: u64,
}

impl Rounds {
    pub fn add(&mut self, round: &Round) {
        self.claims.push_back(Claim {
            target: round.target,
            chain: round.chain_id(),
            link: round.link,
            stated: round.stated,
        });
    }

    /// The proof of the next round, in the order that they were added.
    pub fn next_proof(&mut self) -> Proof {
        let claim = self.claims.pop_front();
        let Some((claim, target)) = claim.and_then(|claim| Some((claim, claim.target?))) else {
            return Proof::NoAnchor;
        };
        match self.settled(&claim, target) {
            Some(path) => Proof::Walked(WalkReport::new(
                claim.chain,
                claim.stated,
                path.steps,
                path.end,
                path.found_on,
            )),
            None => Proof::Skipped,
        }
    }

    /// What the walks so far prove about a claim, if they settle it.
    fn settled(&self, claim: &Claim, target: Target) -> Option<Path> {
        let known = self.paths.get(&(target, claim.link)).copied().unwrap_or(Path::at(claim.link));
        let is_settled = known.is_final()
            || known.steps >= target.steps_for(claim.stated)
            || self.is_covered(claim, target);
        is_settled.then_some(known)
    }

    /// Whether a walk has passed the true hash of the stated round, and so knows it from any other.
    fn is_covered(&self, claim: &Claim, target: Target) -> bool {
        let covers = |round| {
            self.covered.iter().any(|(of, rounds)| *of == target && rounds.contains(&round))
        };
        claim.stated.is_some_and(covers)
    }

    pub fn step(&mut self) -> bool {
        let (mut queue, lookout) = self.queue.take().unwrap_or_else(|| {
            let mut queue = Vec::from(self.claims.clone());
            queue.sort_unstable_by_key(|claim| (claim.stated, claim.link));
            let anchors = queue.iter().filter_map(|claim| Some(claim.target?.anchor()?.link));
            let watched: Vec<_> = queue.iter().map(|claim| claim.link).chain(anchors).collect();
            (queue, Lookout::new(&watched))
        });
        let mut work = 0;
        while work < STEPS_IN_SLICE {
            work += 8;
            if let Some(mut walk) = self.walk.take() {
                if self.has_arrived(&mut walk) {
                    self.conclude(walk);
                    continue;
                }
                let (at, steps) =
                    lookout.walk(walk.path.at, STEPS_IN_SLICE.min(walk.limit - walk.path.steps));
                (walk.path.at, walk.path.steps) = (at, walk.path.steps + steps);
                (walk.hashed, work) = (walk.hashed + steps, work + steps);
                self.walk = Some(walk);
            } else if let Some(claim) = queue.pop() {
                self.walk = self.start(&claim);
            } else {
                break;
            }
        }
        let has_more = !queue.is_empty() || self.walk.is_some();
        self.queue = Some((queue, lookout));
        has_more
    }

    fn start(&self, claim: &Claim) -> Option<Walk> {
        let target = claim.target?;
        // A hash known not to be its round's still gets the short walk that tells a wrong number.
        let limit =
            target.steps_for(if self.is_covered(claim, target) { Some(0) } else { claim.stated });
        let known = self.paths.get(&(target, claim.link));
        let is_walked = known.is_some_and(|path| path.is_final() || path.steps >= limit);
        let path = Path::at(claim.link);
        let walk = Walk { target, limit, path, passed: Vec::new(), hashed: 0, before_leap: None };
        (!is_walked && self.wasted < MAX_WASTED_STEPS).then_some(walk)
    }

    fn has_arrived(&self, walk: &mut Walk) -> bool {
        let path = &mut walk.path;
        walk.passed.push((path.at, path.steps));
        if let Some(known) = self.paths.get(&(walk.target, path.at)) {
            walk.before_leap.get_or_insert(path.steps);
            *path = Path { steps: path.steps + known.steps, ..*known };
            path.found_on.iter_mut().for_each(|found| found.round += path.steps - known.steps);
        }
        let (built_in, anchor) = (Landmark::built_in(&path.at), walk.target.anchor());
        // Waypoints are passed by, so that nothing here rests on them. One only says to go on.
        if let Some(landmark) = built_in.filter(|_| anchor.is_none()) {
            walk.limit = walk.limit.max(path.steps + landmark.round);
        }
        let built_in = built_in.filter(|landmark| landmark.stop.is_some());
        match anchor.filter(|anchor| anchor.link == path.at).or(built_in) {
            Some(landmark) if walk.target.owns(&landmark) => path.end = Some(landmark),
            Some(landmark) if anchor.is_none() || landmark.stop == Some(Stop::Terminating) => {
                path.found_on = landmark
                    .chain
                    .map(|chain| Sighting { chain, round: landmark.round + path.steps });
            }
            _ => {}
        }
        path.is_final() || path.steps >= walk.limit
    }

    fn conclude(&mut self, walk: Walk) {
        let path = walk.path;
        match path.end {
            Some(end) => {
                // The rows leapt over were not seen, and may be honest ones still to be proved.
                let (first, seen) =
                    (end.round + path.steps, walk.before_leap.unwrap_or(path.steps));
                self.covered.push((walk.target, first - seen..=first));
            }
            None => self.wasted += walk.hashed,
        }
        // Only long stretches are worth searching for every later row.
        self.covered.pop_if(|(_, rounds)| rounds.end() - rounds.start() < STEPS_IN_SLICE);
        for (link, steps) in walk.passed {
            let found_on =
                path.found_on.map(|found| Sighting { round: found.round - steps, ..found });
            self.paths
                .insert((walk.target, link), Path { steps: path.steps - steps, found_on, ..path });
        }
    }
}
