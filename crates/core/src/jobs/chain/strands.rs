//! The stretches of chain that have been hashed, so that no walk hashes one again.
//!
//! A stretch says only which hash leads to which. That holds whatever a walk is looking for, so
//! rows with different anchors share it.

use std::collections::BTreeMap;

use rules::chain::Link;

use super::stop_hashes::StopHashes;
use crate::operators::chain::Landmark;

/// A hashed stretch of `length` steps.
struct Strand {
    length: u32,
    end: Link,
}

/// Where on a strand a hash lies.
#[derive(Clone, Copy)]
struct Spot {
    strand: u32,
    steps: u32,
}

const NOWHERE: Spot = Spot { strand: u32::MAX, steps: 0 };

pub(super) struct Strands {
    pub stop_hashes: StopHashes,
    /// For each hash of the stop_hashes.
    spots: Vec<Spot>,
    strands: Vec<Strand>,
    /// The strands that can grow, by their end.
    open: BTreeMap<Link, u32>,
}

impl Strands {
    pub fn new(stop_hashes: StopHashes) -> Self {
        let spots = vec![NOWHERE; stop_hashes.count()];
        Strands { stop_hashes, spots, strands: Vec::new(), open: BTreeMap::new() }
    }

    fn spot_of(&self, link: &Link) -> Option<Spot> {
        Some(self.spots[self.stop_hashes.index_of(link)?])
            .filter(|spot| spot.strand != NOWHERE.strand)
    }

    /// Says whether the hash had no spot before.
    fn place(&mut self, link: &Link, spot: Spot) -> bool {
        let Some(index) = self.stop_hashes.index_of(link) else { return true };
        let is_new = self.spots[index].strand == NOWHERE.strand;
        if is_new {
            self.spots[index] = spot;
        }
        is_new
    }

    /// Notes that `steps` steps lead from one hash to another, past none that is watched.
    pub fn add(&mut self, from: Link, steps: u32, to: Link) {
        let has_room = |&index: &u32| self.strands[index as usize].length < u32::MAX - steps;
        let index = self.open.remove(&from).filter(has_room).unwrap_or_else(|| {
            self.strands.push(Strand { length: 0, end: from });
            let strand = self.strands.len() as u32 - 1;
            self.place(&from, Spot { strand, steps: 0 });
            strand
        });
        let length = self.strands[index as usize].length + steps;
        self.strands[index as usize] = Strand { length, end: to };
        // A strand ends where a walk may stop, so that no leap passes such a hash.
        let is_stop = Landmark::built_in(&to).is_some_and(|landmark| landmark.stop.is_some());
        if !is_stop && self.place(&to, Spot { strand: index, steps: length }) {
            self.open.insert(to, index);
        }
    }

    /// How many steps lead from a hash to `anchor`, or else to the end of its strand, and that hash.
    pub fn leap(&self, from: &Link, anchor: Option<Link>) -> Option<(u64, Link)> {
        let here = self.spot_of(from)?;
        let Strand { length, end } = self.strands[here.strand as usize];
        let to_anchor = anchor.and_then(|anchor| {
            let spot = self.spot_of(&anchor).filter(|spot| spot.strand == here.strand)?;
            (spot.steps > here.steps).then_some((spot.steps, anchor))
        });
        let (steps, to) = to_anchor.unwrap_or((length, end));
        (steps > here.steps).then(|| ((steps - here.steps).into(), to))
    }
}
