//! The chains' rounds in a history: proves the hashes that rows give, and finds those that they lack.
//!
//! Once all files are read, it places the user's anchors on their chains, proves the rows' hashes,
//! and walks down from all that is then proved to the rounds of which only the number is known.

use std::collections::BTreeMap;
use std::sync::Arc;

use rules::chain::Link;

use super::anchors::{Anchor, earliest_for};
use crate::base::{Key, Result};
use crate::fields::Fields;
use crate::jobs::chain::{Claims, Descent, Proof, RoundClaim};
use crate::operators::Game;
use crate::operators::chain::{Landmark, Stop, chains};
use crate::operators::walk_report::WalkReport;
use crate::read::round::{Goal, Round, numbered_chain, read_chain, read_number};

/// How much of a chain one call of `step` walks: a few milliseconds.
const STEPS_AT_ONCE: u64 = 1 << 14;

/// A round's number, and what it is counted from.
#[derive(Clone, Copy)]
pub(super) struct Numbered {
    pub goal: Goal,
    round: u64,
}

pub(super) struct ChainRounds {
    /// Shared, so that a row can borrow from them while it is counted.
    pub anchors: Arc<[Anchor]>,
    claims: Claims,
    descents: BTreeMap<Goal, Descent>,
    placing: Option<Proof>,
    proof: Option<Proof>,
}

impl ChainRounds {
    pub fn new(anchors: Vec<Anchor>) -> Self {
        let (claims, descents) = Default::default();
        ChainRounds { anchors: anchors.into(), claims, descents, placing: None, proof: None }
    }

    pub fn is_reading(&self) -> bool {
        self.placing.is_none()
    }

    pub fn claim(&mut self, round: &Round) {
        RoundClaim::of(round).into_iter().for_each(|claim| self.claims.push(claim));
    }

    /// `None` if neither we nor the user know any hash of the row's chain.
    pub fn number_of(&self, game: Game, row: &Fields) -> Result<Option<Numbered>> {
        let anchor = earliest_for(&self.anchors, game, row);
        let has_own_salt = anchor.is_some_and(|it| it.form.get(Key::BlockHash).is_some());
        let built_in = numbered_chain(read_chain(Some(game), row)?, row).filter(|_| !has_own_salt);
        let goal = built_in.map(|chain| Goal::BuiltIn(chain.id)).or(anchor.map(Anchor::goal));
        let round = read_number(row)?;
        Ok(goal.filter(|_| !row.has(Key::AnchorHash)).map(|goal| Numbered { goal, round }))
    }

    pub fn want(&mut self, Numbered { goal, round }: Numbered) {
        self.descents.entry(goal).or_default().wanted.insert(round);
    }

    pub fn hash_of(&self, Numbered { goal, round }: Numbered) -> Option<Link> {
        self.descents.get(&goal)?.known.get(&round).copied()
    }

    /// What the walks prove about a round. `None` if it has no goal, or was left unwalked.
    pub fn report_on(&self, round: &Round) -> Option<WalkReport> {
        let RoundClaim { goal, chain, link, stated } = RoundClaim::of(round)?;
        let lowest = goal.anchor().map_or(0, |anchor| anchor.round);
        let is_found =
            |&round: &u64| round > lowest && self.hash_of(Numbered { goal, round }) == Some(link);
        match stated.filter(is_found) {
            // It was found below a proved hash, and so is on that one's way to the goal.
            Some(round) => {
                let end = Landmark { link, round, stop: Some(Stop::Proved), chain: None };
                Some(WalkReport::new(chain, stated, 0, Some(end), None))
            }
            None => self.proof.as_ref()?.report_on(RoundClaim::of(round)?),
        }
    }

    /// The late hashes that the wanted rounds may lie below: the user's, and the one of ours that
    /// is just high enough.
    fn late_hashes(&self) -> Claims {
        let mut claims = Claims::default();
        for (&goal, descent) in &self.descents {
            let own = chains().iter().find(|chain| goal == Goal::BuiltIn(chain.id));
            let first = self.anchors.iter().find(|anchor| anchor.goal() == goal);
            let Some(chain) = own.map(|it| it.id).or(first.map(|it| it.chain)) else { continue };
            let of_user = self.anchors.iter().filter(|it| it.chain == chain && it.goal() != goal);
            let of_ours = own.and_then(|own| {
                let highest = descent.wanted.range(..=own.landmarks().next_back()?.round).last()?;
                own.landmarks().find(|landmark| landmark.round >= *highest)
            });
            let links = of_user.map(|anchor| anchor.link).chain(of_ours.map(|it| it.link));
            links.for_each(|link| claims.push(RoundClaim::new(goal, chain, link)));
        }
        claims
    }

    /// An anchor that is on a built-in chain needs no trust, and is no end for a row to reach.
    fn start_proof(&mut self) -> Proof {
        let proved = self.placing.iter().flat_map(Proof::proved);
        let placed: Vec<_> =
            proved.filter(|(goal, _)| goal.anchor().is_none()).map(|(_, it)| it.link).collect();
        let (dropped, kept): (Vec<_>, Vec<_>) =
            self.anchors.iter().cloned().partition(|anchor| placed.contains(&anchor.link));
        dropped.iter().for_each(|anchor| self.claims.drop_anchor(anchor.link));
        self.anchors = kept.into();
        Proof::of_history(std::mem::take(&mut self.claims))
    }

    /// Gives each descent the hashes that it may start from.
    fn start_descents(&mut self) {
        for (&goal, descent) in self.descents.iter_mut().filter(|(_, it)| it.known.is_empty()) {
            let proved_by = |proof: &Option<Proof>| {
                let all = proof.iter().flat_map(Proof::proved);
                Vec::from_iter(all.filter(|&(of, _)| of == goal).map(|(_, landmark)| landmark))
            };
            let placed = proved_by(&self.placing);
            let top = placed.iter().map(|landmark| landmark.round).max().unwrap_or(0);
            let own = chains().iter().filter(|chain| goal == Goal::BuiltIn(chain.id));
            let passed = own.flat_map(|it| it.landmarks()).filter(|it| it.round <= top).copied();
            let all = passed.chain(placed).chain(proved_by(&self.proof)).chain(goal.anchor());
            descent.known.extend(all.map(|landmark| (landmark.round, landmark.link)));
        }
    }

    /// Does a little of the walking, and says whether there is more.
    pub fn step(&mut self) -> bool {
        if self.placing.is_none() {
            self.placing = Some(Proof::to_the_end(self.late_hashes()));
        }
        if self.placing.as_mut().is_some_and(|proof| proof.advance(STEPS_AT_ONCE)) {
            return true;
        }
        if self.proof.is_none() {
            self.proof = Some(self.start_proof());
        }
        if self.proof.as_mut().is_some_and(|proof| proof.advance(STEPS_AT_ONCE)) {
            return true;
        }
        self.start_descents();
        self.descents.values_mut().any(|descent| descent.advance(STEPS_AT_ONCE))
    }
}
