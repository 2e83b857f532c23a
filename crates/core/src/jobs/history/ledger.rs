//! Which nonces each seed pair has used: gaps, repeats and duplicates.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::agreement::Agreement;
use super::causes::{CauseSearch, Evidence};
use super::files::Files;
use super::identity::{Currencies, Identity, id_of, mark};
use super::nonce_map::{NonceMap, Slot};
use super::report::{
    AuditReport, Concern, ConcernCode, Gap, MAX_LISTED, PairId, PairReport, Repeat,
    SharedCommitment, Unrevealed,
};
use super::row::{CheckedRow, RowHead};
use super::seed_book::SeedBook;
use super::skipped_wins::{GapReplay, Replayed};
use crate::base::Form;
use crate::base::error::quoted;
use crate::base::numeral::whole;
use crate::excuse::sides::Sides;
use crate::read::bet::Seeding;
use crate::read::file::row::{Labels, RowLabel};
use crate::read::seeds::StatedPair;

/// How many different bets on one nonce are told apart and listed.
const MAX_ON_ONE_NONCE: usize = 20;

struct Pair {
    hash: [u8; 32],
    client_seed: Arc<str>,
    /// How many rows lack the server seed, and how many bets.
    unrevealed: (u32, u32),
    evidence: Evidence,
}

impl Pair {
    fn id(&self) -> PairId {
        PairId {
            server_seed_hash: hex::encode(self.hash),
            client_seed: self.client_seed.to_string(),
        }
    }
}

impl PairReport {
    fn new(pair: PairId) -> Self {
        let (server_seed, first_time, last_time, current_nonce) = Default::default();
        let (nonces, first_nonce, last_nonce) = (0, u64::MAX, 0);
        PairReport {
            pair,
            server_seed,
            nonces,
            first_nonce,
            last_nonce,
            first_time,
            last_time,
            current_nonce,
        }
    }

    fn add(&mut self, nonce: u64, is_new: bool, labels: Labels) {
        let time = || labels.get(RowLabel::Time).map(quoted);
        self.nonces += u64::from(is_new);
        if is_new && nonce <= self.first_nonce {
            (self.first_nonce, self.first_time) = (nonce, time());
        }
        if is_new && nonce >= self.last_nonce {
            (self.last_nonce, self.last_time) = (nonce, time());
        }
        let count = labels.get(RowLabel::CurrentNonce);
        self.current_nonce = self.current_nonce.max(count.and_then(|count| whole(count).ok()));
    }
}

/// Where the ledger put a row.
pub(super) struct Booking {
    /// The number of its seed pair.
    pub pair: Option<u32>,
    pub is_duplicate: bool,
}

#[derive(Default)]
pub(super) struct Ledger {
    pairs: Vec<Pair>,
    /// The reports on the first of them.
    listed: Vec<PairReport>,
    index: BTreeMap<([u8; 32], Arc<str>), u32>,
    last: u32,
    first_on_nonce: NonceMap<Identity>,
    others_on_nonce: BTreeMap<Slot, Vec<Identity>>,
    /// The second bet on each repeated nonce, for the reader to open.
    repeating: BTreeMap<Slot, Form>,
    /// Likewise, the first bet of each pair whose hash an earlier pair has.
    sharing_hash: BTreeMap<u32, Form>,
    currencies: Currencies,
    /// Chain rounds may hold many bets, so only an id marks a duplicate.
    round_bets: BTreeSet<u64>,
    duplicates: u64,
    samples: usize,
    search: CauseSearch,
    gaps: GapReplay,
}

impl Ledger {
    pub fn enter(&mut self, row: &CheckedRow, files: &Files) -> Booking {
        let booking = match &row.bet.seeding {
            Seeding::Round(round) => {
                let is_known = |id| !self.round_bets.insert(mark((round.link, id)));
                Booking { pair: None, is_duplicate: id_of(row.head).is_some_and(is_known) }
            }
            Seeding::Pair { pair, nonce } => {
                let pairs_before = self.pairs.len();
                let slot = (self.pair_of(pair), *nonce);
                if self.pairs.len() > pairs_before && self.sharing_hash.len() < MAX_LISTED {
                    let from_hash = self.index.range((pair.hash, Arc::from(""))..);
                    if from_hash.take(2).filter(|((hash, _), _)| *hash == pair.hash).count() > 1 {
                        self.sharing_hash.insert(slot.0, row.bet.inputs(row.fields));
                    }
                }
                Booking { pair: Some(slot.0), is_duplicate: self.enter_at(slot, row, files) }
            }
        };
        self.duplicates += u64::from(booking.is_duplicate);
        booking
    }

    fn pair_of(&mut self, seeds: &StatedPair) -> u32 {
        let hash = seeds.hash;
        let is_last = |pair: &Pair| pair.hash == hash && *pair.client_seed == seeds.client;
        if !self.pairs.get(self.last as usize).is_some_and(is_last) {
            let client_seed: Arc<str> = seeds.client.as_str().into();
            self.last = *self.index.entry((hash, client_seed.clone())).or_insert_with(|| {
                let pair =
                    Pair { hash, client_seed, unrevealed: (0, 0), evidence: Evidence::default() };
                let has_room = self.listed.len() < MAX_LISTED;
                self.listed.extend(has_room.then(|| PairReport::new(pair.id())));
                self.pairs.push(pair);
                self.pairs.len() as u32 - 1
            });
        }
        self.last
    }

    /// Books a bet on a round whose hash is not known, and says whether it is booked already.
    pub fn enter_without_hash(&mut self, head: RowHead) -> bool {
        let is_duplicate = id_of(head).is_some_and(|id| !self.round_bets.insert(mark(id)));
        self.duplicates += u64::from(is_duplicate);
        is_duplicate
    }

    /// Books the nonce of a bet that is not checked, so that it is no gap. We do not know how its
    /// game uses nonces, so it is never a repeat.
    pub fn reserve(&mut self, head: RowHead, pair: &StatedPair, nonce: u64) {
        let slot = (self.pair_of(pair), nonce);
        let is_new = self.first_on_nonce.get(slot).is_none();
        self.note_nonce(slot, is_new, head.labels);
        if is_new {
            self.first_on_nonce.insert(slot, Identity::reservation(head));
        }
    }

    fn note_nonce(&mut self, (pair, nonce): Slot, is_new: bool, labels: Labels) {
        if let Some(report) = self.listed.get_mut(pair as usize) {
            report.add(nonce, is_new, labels);
        }
    }

    /// Books a bet on its nonce, and says whether it is one that is booked there already.
    fn book(&mut self, slot: Slot, row: &CheckedRow, files: &Files) -> bool {
        let (identity, labels) = (Identity::of(row, &mut self.currencies), row.head.labels);
        let Some(first) = self.first_on_nonce.get_mut(slot) else {
            // In rising order or falling, the bet on one side of a gap starts a run.
            if let (true, Some(terms)) =
                (self.first_on_nonce.insert(slot, identity), identity.terms())
            {
                self.gaps.remember(terms, row);
            }
            self.note_nonce(slot, true, labels);
            return false;
        };
        let others = self.others_on_nonce.get(&slot).map_or(&[][..], Vec::as_slice);
        let is_duplicate = !first.is_reservation()
            && [&*first].into_iter().chain(others).any(|it| it.is_same_bet(&identity, files));
        if first.is_reservation() {
            *first = identity;
        } else if !is_duplicate && others.len() + 1 < MAX_ON_ONE_NONCE {
            self.others_on_nonce.entry(slot).or_default().push(identity);
            self.repeating.entry(slot).or_insert_with(|| row.bet.inputs(row.fields));
            // The report lists the first ones.
            if self.repeating.len() > MAX_LISTED {
                self.repeating.pop_last();
            }
        }
        self.note_nonce(slot, false, labels);
        is_duplicate
    }

    fn enter_at(&mut self, slot: Slot, row: &CheckedRow, files: &Files) -> bool {
        let is_duplicate = self.book(slot, row, files);
        let pair = &mut self.pairs[slot.0 as usize];
        let waits = u32::from(row.ruling.is_unrevealed());
        pair.unrevealed.0 += waits;
        if !is_duplicate {
            pair.unrevealed.1 += waits;
            pair.evidence.add(slot.1, row.bet, row.ruling, &mut self.samples);
        }
        is_duplicate
    }

    pub fn agreement_of(&self, hash: [u8; 32], client_seed: &str) -> Agreement {
        let pair = self.index.get(&(hash, client_seed.into()));
        pair.map(|&pair| self.pairs[pair as usize].evidence.agreement).unwrap_or_default()
    }

    /// Whether this pair's rows prove its client seed and its numbering.
    pub fn is_proved(&self, pair: u32) -> bool {
        self.pairs[pair as usize].evidence.agreement.is_proof()
    }

    /// The sides of the false results in such pairs. In any other, one slip may be behind them all.
    pub fn sides_in_proved_pairs(&self) -> Sides {
        let all = self.pairs.iter().map(|pair| &pair.evidence);
        let counted = all.filter(|it| it.sides.costs + it.sides.favours > 0);
        counted.filter(|it| it.has_records || it.agreement.is_proof()).map(|it| it.sides).sum()
    }

    /// Whether a pair's rows are left out of that count, and no one correction mends them either.
    pub fn is_unaccounted_for(&self, pair: u32) -> bool {
        let cause = self.search.found.binary_search_by_key(&pair, |&(pair, _)| pair);
        let is_mended = cause.is_ok_and(|index| self.search.found[index].1.is_correction());
        !is_mended && !self.is_proved(pair) && !self.pairs[pair as usize].evidence.has_records
    }

    /// Drops the corrections that would not mend a pair's agreeing rows too.
    pub fn drop_partial_corrections(&mut self) {
        let found = std::mem::take(&mut self.search.found).into_iter();
        self.search.found =
            found.filter(|(pair, it)| !(it.is_correction() && self.is_proved(*pair))).collect();
    }

    /// Looks a little further for the causes of differing rows, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        let pair = |index: u32| self.pairs.get(index as usize);
        self.search
            .step(|index| Some(&pair(index)?.evidence), |index| self.pairs[index as usize].id())
    }

    /// Fills in what is known about the pairs, and gives the index of each one's shared cause.
    pub fn report(
        mut self,
        files: &Files,
        seeds: &SeedBook,
        report: &mut AuditReport,
    ) -> BTreeMap<u32, usize> {
        report.counts.pairs = self.pairs.len() as u64;
        report.counts.duplicates = self.duplicates;
        self.report_gaps(seeds, report);
        self.report_changed_client_seeds(report);
        self.report_repeats(files, report);
        let seed_of = |pair: &Pair| seeds.get(&pair.hash).map(ToString::to_string);
        for (listed, pair) in self.listed.iter_mut().zip(&self.pairs) {
            listed.server_seed = seed_of(pair);
        }
        report.pairs = self.listed;
        let unrevealed = self.pairs.iter().filter(|pair| pair.unrevealed.0 > 0).take(MAX_LISTED);
        report.unrevealed.extend(unrevealed.map(|pair| Unrevealed {
            pair: pair.id(),
            rows: pair.unrevealed.0.into(),
            bets: pair.unrevealed.1.into(),
            server_seed: seed_of(pair),
        }));
        let by_hash: Vec<_> = self.index.keys().collect();
        let shared = by_hash.chunk_by(|a, b| a.0 == b.0).filter(|pairs| pairs.len() > 1);
        report.shared_commitments.extend(shared.take(MAX_LISTED).map(|pairs| SharedCommitment {
            server_seed_hash: hex::encode(pairs[0].0),
            client_seeds:
                pairs.iter().take(MAX_ON_ONE_NONCE).map(|(_, seed)| seed.to_string()).collect(),
            count: pairs.len() as u64,
        }));
        let (pairs, causes): (Vec<_>, _) = self.search.found.into_iter().unzip();
        report.causes = causes;
        pairs.into_iter().zip(0..).collect()
    }

    fn report_gaps(&mut self, seeds: &SeedBook, report: &mut AuditReport) {
        let mut replayed = BTreeMap::<u32, Replayed>::new();
        let runs = || self.first_on_nonce.runs();
        for ((number, _, below), (next_pair, above, _)) in runs().zip(runs().skip(1)) {
            if number != next_pair || above == below + 1 {
                continue;
            }
            let (pair, from, to) = (&self.pairs[number as usize], below + 1, above - 1);
            report.counts.gaps += 1;
            report.gaps.extend((report.gaps.len() < MAX_LISTED).then(|| Gap {
                from,
                to,
                pair: pair.id(),
            }));
            let terms = |nonce| self.first_on_nonce.get((number, nonce))?.terms();
            // The play is that of the bet before: the one after may have been chosen by a missing result.
            let shared_terms =
                terms(below).filter(|it| terms(above).is_some_and(|next| next.0 == it.0));
            if let Some((terms, seed)) = shared_terms.zip(seeds.get(&pair.hash)) {
                self.gaps.replay(
                    [seed, &pair.client_seed],
                    from..=to,
                    terms,
                    replayed.entry(number).or_default(),
                );
            }
        }
        let concerns =
            replayed.iter().filter_map(|(&pair, it)| it.concern(self.pairs[pair as usize].id()));
        report.concerns.extend(concerns.take(MAX_LISTED));
    }

    /// A casino that changes the client seed under one commitment can choose its results.
    fn report_changed_client_seeds(&self, report: &mut AuditReport) {
        let by_hash = self.index.values().map(|&number| (number, &self.pairs[number as usize]));
        let recorded: Vec<_> = by_hash.filter(|(_, pair)| pair.evidence.has_records).collect();
        let changed =
            recorded.chunk_by(|a, b| a.1.hash == b.1.hash).filter(|pairs| pairs.len() > 1);
        report.concerns.extend(changed.take(MAX_LISTED).map(|pairs| Concern {
            code: ConcernCode::ClientSeedChanged,
            pair: Some(pairs[0].1.id()),
            inputs: pairs.iter().find_map(|(number, _)| self.sharing_hash.get(number)).cloned(),
            count: pairs.len() as u64,
            among: pairs.len() as u64,
            chance: None,
        }));
    }

    fn report_repeats(&self, files: &Files, report: &mut AuditReport) {
        report.counts.repeats = self.others_on_nonce.len() as u64;
        for (&(pair, nonce), others) in self.others_on_nonce.iter().take(MAX_LISTED) {
            let bets = self.first_on_nonce.get((pair, nonce)).into_iter().chain(others);
            let mut places: Vec<_> = bets.map(|bet| bet.place).collect();
            places.sort_unstable();
            let rows = places.into_iter().map(|place| files.locate(place)).collect();
            let inputs = self.repeating.get(&(pair, nonce)).cloned().unwrap_or_default();
            report.repeats.push(Repeat {
                nonce,
                pair: self.pairs[pair as usize].id(),
                rows,
                inputs,
            });
        }
    }
}
