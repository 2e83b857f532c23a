//! Which nonces each seed pair has used: gaps, repeats and duplicates.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::causes::Evidence;
use super::report::{AuditReport, Gap, PairId, Repeat, RowPlace, SharedCommitment, Unrevealed};
use super::rising_map::RisingMap;
use super::row::{CheckedRow, Place};
use crate::base::value::Value;
use crate::check::{Check, Judgement};
use crate::operators::Game;
use crate::read::bet::Origin;
use crate::read::seeds::SeedPair;

const MAX_LISTED: usize = 10_000;
/// How many different bets on one nonce are told apart and listed.
const MAX_ON_ONE_NONCE: usize = 20;

/// Enough of a row to tell whether another is the same bet. Its values are kept as short hashes,
/// and 0 means that the row does not give one.
#[derive(Clone, Copy)]
struct Seen {
    place: Place,
    id: u32,
    time: u16,
    amount: u16,
    claim: u16,
    game: Game,
    agrees: bool,
}

/// A short hash (FNV-1a). It is 0 only for no bytes.
fn mark(bytes: &[u8]) -> u32 {
    let mut hash = 0x811c_9dc5_u32;
    for &byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    if bytes.is_empty() { 0 } else { hash.max(1) }
}

fn short_mark(bytes: &[u8]) -> u16 {
    match mark(bytes) {
        0 => 0,
        hash => ((hash ^ hash >> 16) as u16).max(1),
    }
}

impl Seen {
    fn new(row: &CheckedRow) -> Self {
        let &CheckedRow { place, labels, bet, judgement, .. } = row;
        let claim = judgement.comparison.as_ref().map_or(0, |claim| match &claim.claimed {
            Value::Text(claimed) => short_mark(claimed.as_bytes()),
            other => short_mark(other.to_string().as_bytes()),
        });
        let amount = bet.money.amount.as_ref().and_then(|amount| amount.figure.value.in_units(18));
        Seen {
            place,
            id: mark(labels.id.as_bytes()),
            time: short_mark(labels.time.as_bytes()),
            amount: amount.map_or(0, |units| short_mark(&units.to_le_bytes())),
            claim,
            game: bet.game,
            agrees: judgement.checks.result == Check::Pass,
        }
    }

    /// Two rows are one bet unless something that both give differs. Times are compared only
    /// within a file, since two files may write one time in two ways.
    fn is_same_bet(&self, other: &Seen) -> bool {
        let fits = |a: u32, b: u32| a == 0 || b == 0 || a == b;
        self.game == other.game
            && fits(self.id, other.id)
            && fits(self.amount.into(), other.amount.into())
            && (self.agrees && other.agrees || fits(self.claim.into(), other.claim.into()))
            && (self.id != 0
                || self.place.file != other.place.file
                || fits(self.time.into(), other.time.into()))
    }
}

struct Pair {
    hash: [u8; 32],
    client_seed: Arc<str>,
    unrevealed: u32,
    is_revealed: bool,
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

/// Where the ledger put a row.
pub(super) struct Booking {
    /// The number of its seed pair.
    pub pair: Option<u32>,
    pub is_duplicate: bool,
}

#[derive(Default)]
pub(super) struct Ledger {
    pairs: Vec<Pair>,
    index: BTreeMap<([u8; 32], Arc<str>), u32>,
    last: u32,
    first_on_nonce: RisingMap<Seen>,
    others_on_nonce: BTreeMap<(u32, u64), Vec<Seen>>,
    /// The seeds that some rows reveal, by hash, for the rows that lack them.
    revealed: BTreeMap<[u8; 32], String>,
    /// Chain rounds may hold many bets, so only an id marks a duplicate.
    round_bets: BTreeSet<(u32, u32)>,
    duplicates: u64,
    samples: usize,
}

impl Ledger {
    pub fn enter(&mut self, row: &CheckedRow) -> Booking {
        let (seen, &CheckedRow { bet, judgement, .. }) = (Seen::new(row), row);
        let booking = match &bet.origin {
            Origin::Round(round) => Booking {
                pair: None,
                is_duplicate: seen.id != 0 && !self.round_bets.insert((round.link[0], seen.id)),
            },
            Origin::Seeds { pair, nonce } => {
                let index = self.pair_of(pair, judgement);
                let is_duplicate = self.is_duplicate((index, *nonce), seen);
                let pair = &mut self.pairs[index as usize];
                pair.unrevealed += u32::from(judgement.is_unrevealed());
                if !is_duplicate {
                    pair.evidence.add(bet, judgement, &mut self.samples);
                }
                Booking { pair: Some(index), is_duplicate }
            }
        };
        self.duplicates += u64::from(booking.is_duplicate);
        booking
    }

    fn pair_of(&mut self, seeds: &SeedPair, judgement: &Judgement) -> u32 {
        let hash = seeds.hash;
        let is_last = |pair: &Pair| pair.hash == hash && *pair.client_seed == seeds.client;
        if !self.pairs.get(self.last as usize).is_some_and(is_last) {
            let client_seed: Arc<str> = seeds.client.as_str().into();
            self.last = *self.index.entry((hash, client_seed.clone())).or_insert_with(|| {
                self.pairs.push(Pair {
                    hash,
                    client_seed,
                    unrevealed: 0,
                    is_revealed: false,
                    evidence: Evidence::default(),
                });
                self.pairs.len() as u32 - 1
            });
        }
        let pair = &mut self.pairs[self.last as usize];
        if judgement.checks.commitment == Check::Pass
            && !pair.is_revealed
            && self.revealed.len() < MAX_LISTED
        {
            pair.is_revealed = true;
            self.revealed.insert(hash, seeds.server.clone());
        }
        self.last
    }

    fn is_duplicate(&mut self, key: (u32, u64), seen: Seen) -> bool {
        let Some(first) = self.first_on_nonce.insert_first(key, seen) else { return false };
        let others = self.others_on_nonce.get(&key).map_or(&[][..], Vec::as_slice);
        let is_duplicate =
            first.is_same_bet(&seen) || others.iter().any(|other| other.is_same_bet(&seen));
        if !is_duplicate && others.len() + 1 < MAX_ON_ONE_NONCE {
            self.others_on_nonce.entry(key).or_default().push(seen);
        }
        is_duplicate
    }

    /// Fills in what is known about the pairs, and gives the index of each one's shared cause.
    pub fn report(&self, file_names: &[String], report: &mut AuditReport) -> BTreeMap<u32, usize> {
        report.counts.pairs = self.pairs.len() as u64;
        report.counts.duplicates = self.duplicates;
        self.report_nonces(file_names, report);
        let mut causes = BTreeMap::new();
        for (index, pair) in (0..).zip(&self.pairs) {
            if let Some(cause) =
                pair.evidence.cause(|| pair.id()).filter(|_| report.causes.len() < MAX_LISTED)
            {
                causes.insert(index, report.causes.len());
                report.causes.push(cause);
            }
            if pair.unrevealed > 0 && report.unrevealed.len() < MAX_LISTED {
                let server_seed = self.revealed.get(&pair.hash).cloned();
                report.unrevealed.push(Unrevealed {
                    pair: pair.id(),
                    rows: pair.unrevealed.into(),
                    server_seed,
                });
            }
        }
        let by_hash: Vec<_> = self.index.keys().collect();
        let shared = by_hash.chunk_by(|a, b| a.0 == b.0).filter(|pairs| pairs.len() > 1);
        report.shared_commitments.extend(shared.take(MAX_LISTED).map(|pairs| SharedCommitment {
            server_seed_hash: hex::encode(pairs[0].0),
            client_seeds:
                pairs.iter().take(MAX_ON_ONE_NONCE).map(|(_, seed)| seed.to_string()).collect(),
            count: pairs.len() as u64,
        }));
        causes
    }

    fn report_nonces(&self, file_names: &[String], report: &mut AuditReport) {
        let mut last = None;
        self.first_on_nonce.for_each_key(|(pair, next)| {
            if let Some((last_pair, nonce)) = last.replace((pair, next))
                && last_pair == pair
                && next > nonce + 1
            {
                report.counts.gaps += 1;
                if report.gaps.len() < MAX_LISTED {
                    report.gaps.push(Gap {
                        from: nonce + 1,
                        to: next - 1,
                        pair: self.pairs[pair as usize].id(),
                    });
                }
            }
        });
        report.counts.repeats = self.others_on_nonce.len() as u64;
        let place = |seen: &Seen| RowPlace {
            file: file_names[seen.place.file as usize].clone(),
            line: seen.place.line,
        };
        for (&(pair, nonce), others) in self.others_on_nonce.iter().take(MAX_LISTED) {
            let rows =
                self.first_on_nonce.get((pair, nonce)).iter().chain(others).map(place).collect();
            report.repeats.push(Repeat { nonce, pair: self.pairs[pair as usize].id(), rows });
        }
    }
}
