//! What finished walks have found out, so that later ones need not hash the same stretch again.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rules::chain::Link;

use super::stop_hashes::StopHashes;
use super::strands::Strands;
use crate::operators::chain::{Landmark, Stop};
use crate::read::round::Goal;

pub(super) struct ChainMemory {
    pub strands: Strands,
    /// The rounds of some hashes that lead to a goal.
    rounds: BTreeMap<(Goal, Link), u64>,
    /// The rounds whose true hashes a walk has looked at, one by one.
    searched: Vec<(Goal, RangeInclusive<u64>)>,
}

impl ChainMemory {
    pub fn new(stop_hashes: StopHashes) -> Self {
        ChainMemory {
            strands: Strands::new(stop_hashes),
            rounds: BTreeMap::new(),
            searched: Vec::new(),
        }
    }

    pub fn get(&self, goal: Goal, link: Link) -> Option<Landmark> {
        self.rounds.get(&(goal, link)).map(|&round| proved(link, round))
    }

    pub fn insert(&mut self, goal: Goal, link: Link, round: u64) {
        self.rounds.insert((goal, link), round);
    }

    /// Every such hash, with the goal that it leads to.
    pub fn proved(&self) -> impl Iterator<Item = (Goal, Landmark)> {
        self.rounds.iter().map(|(&(goal, link), &round)| (goal, proved(link, round)))
    }

    pub fn mark_searched(&mut self, goal: Goal, rounds: RangeInclusive<u64>) {
        self.searched.push((goal, rounds));
    }

    /// Whether a walk has seen this round's true hash. If a claim had that hash, the walk would
    /// have noticed and proved it. So a claim to this round that is still unproved is false.
    pub fn was_searched(&self, goal: Goal, round: u64) -> bool {
        self.searched.iter().any(|(of, rounds)| *of == goal && rounds.contains(&round))
    }
}

fn proved(link: Link, round: u64) -> Landmark {
    Landmark { link, round, stop: Some(Stop::Proved), chain: None }
}
