//! What finished walks have found out, so that later ones need not hash the same stretch again.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::operators::chain::{Landmark, Stop};
use crate::read::round::Goal;
use crate::stream::chain::Link;

/// What a walk found out about a hash that it passed.
#[derive(Clone, Copy)]
pub(super) enum Known {
    /// It is this round of the goal's chain.
    Round(u64),
    /// The walk went on for `steps` to the hash `to`, and did not reach its goal.
    LeadsTo { steps: u64, to: Link },
}

#[derive(Default)]
pub(super) struct Atlas {
    known: BTreeMap<(Goal, Link), Known>,
    /// The rounds whose true hashes a walk has looked at, one by one.
    searched: Vec<(Goal, RangeInclusive<u64>)>,
}

impl Atlas {
    pub fn get(&self, goal: Goal, link: Link) -> Option<Known> {
        self.known.get(&(goal, link)).copied()
    }

    pub fn insert(&mut self, goal: Goal, link: Link, known: Known) {
        self.known.insert((goal, link), known);
    }

    /// Every hash that has been proved, with the goal that it leads to.
    pub fn proved(&self) -> impl Iterator<Item = (Goal, Landmark)> {
        self.known.iter().filter_map(|(&(goal, link), &known)| match known {
            Known::Round(round) => Some((goal, proved(link, round))),
            Known::LeadsTo { .. } => None,
        })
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

pub(super) fn proved(link: Link, round: u64) -> Landmark {
    Landmark { link, round, stop: Some(Stop::Proved), chain: None }
}
