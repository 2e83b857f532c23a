//! Searches for the true nonces of rows that were numbered by hand: from 1, or newest first.

use std::ops::RangeInclusive;

use rules::stream::WORDS_IN_BLOCK;

use crate::excuse::slips::{MAX_COINCIDENCE, compare_words};
use crate::read::bet::StatedBet;
use crate::stream::nonces::for_each_stream;

/// The highest first nonce that is tried.
const MAX_FIRST_NONCE: u64 = 1_000_000;
/// A bet of more words than this costs too much for that, and the search gets `MAX_WORDS` in all.
const MAX_WORDS_IN_SHORT_BET: u64 = 16;
const MAX_WORDS: u64 = 1_000_000;
/// Comparing a claim takes about as long as hashing a block for each word, or at least this many.
const BLOCKS_IN_COMPARISON: u64 = 3;
/// How much one call of `advance` does, in blocks: a few milliseconds.
const WORK_IN_STEP: u64 = 1 << 15;

/// How a stated nonce gives the true one.
#[derive(Clone, Copy)]
pub(super) enum Renumbering {
    Add(i64),
    TakeFrom(i64),
}

impl Renumbering {
    pub fn apply(self, stated: u64) -> Option<u64> {
        match self {
            Renumbering::Add(offset) => stated.checked_add_signed(offset),
            Renumbering::TakeFrom(sum) => u64::try_from(sum).ok()?.checked_sub(stated),
        }
    }
}

/// If the bet agrees under this client seed and numbering: the chance that it does so by luck.
pub(super) fn chance_of_fit(
    bet: &StatedBet,
    client_seed: &str,
    change: Renumbering,
) -> Option<f64> {
    let (pair, nonce) = bet.revealed()?;
    let nonce = change.apply(nonce)?;
    let words = bet.wager.words_from(&|count| pair.key.words(client_seed, nonce, count));
    compare_words(bet, &words).filter(|claim| claim.agrees).map(|claim| claim.chance)
}

/// Looks for the nonces at which one bet agrees, and tries the other bets at each.
pub(super) struct NumberSearch {
    /// The bets, with the one that fits least easily by luck first.
    bets: Vec<StatedBet>,
    /// The nonces still to try for the first bet.
    nonces: RangeInclusive<u64>,
    /// The chance that some numbering in the search fits all the bets by luck.
    pub chance: f64,
}

impl NumberSearch {
    /// `stated` spans the pair's nonces. `None` if the bets say too little to tell one numbering from
    /// another.
    pub fn new(bets: &[StatedBet], stated: RangeInclusive<u64>) -> Option<Self> {
        let chance_of =
            |bet: &StatedBet| compare_words(bet, &bet.words()).map_or(1.0, |claim| claim.chance);
        let mut weighed: Vec<_> = bets.iter().map(|bet| (chance_of(bet), bet.clone())).collect();
        weighed.sort_by(|a, b| a.0.total_cmp(&b.0));
        let of_all: f64 = weighed.iter().map(|(chance, _)| chance).product();
        let (_, nonce) = weighed.first()?.1.revealed()?;
        let reach = match weighed[0].1.wager.words() as u64 {
            ..=MAX_WORDS_IN_SHORT_BET => MAX_FIRST_NONCE,
            words => MAX_WORDS / words,
        };
        // How many rows come before the first bet, in the stated order and in the opposite one.
        let (forwards, backwards) = (nonce - stated.start(), stated.end() - nonce);
        let backwards = if backwards.abs_diff(forwards) > reach { forwards } else { backwards };
        let (first, last) = (forwards.min(backwards), forwards.max(backwards) + reach);
        let count = ((MAX_COINCIDENCE / (2.0 * of_all)) as u64).min(last - first + 1);
        Some(NumberSearch {
            bets: weighed.into_iter().map(|(_, bet)| bet).collect(),
            nonces: first..=first + count.checked_sub(1)?,
            chance: 2.0 * count as f64 * of_all,
        })
    }

    pub fn is_over(&self) -> bool {
        self.nonces.is_empty()
    }

    /// Searches a little further, and adds the work done to `work`.
    pub fn advance(&mut self, work: &mut u64) -> Option<Renumbering> {
        let probe = self.bets.first()?;
        let (pair, stated) = probe.revealed()?;
        let words = probe.wager.words();
        let cost = BLOCKS_IN_COMPARISON.max(words as u64) + words.div_ceil(WORDS_IN_BLOCK) as u64;
        let (first, end) = (*self.nonces.start(), *self.nonces.end());
        let last = end.min(first + WORK_IN_STEP / cost);
        self.nonces = last + 1..=end;
        *work += (last - first + 1) * cost;
        let mut found = None;
        for_each_stream(&pair.server, &pair.client, first..=last, words, |nonce, words| {
            if found.is_none() && compare_words(probe, words).is_some_and(|claim| claim.agrees) {
                let (nonce, stated) = (nonce as i64, stated as i64);
                let both =
                    [Renumbering::Add(nonce - stated), Renumbering::TakeFrom(nonce + stated)];
                found = both.into_iter().find(|&change| {
                    self.bets
                        .iter()
                        .rev()
                        .all(|bet| chance_of_fit(bet, &pair.client, change).is_some())
                });
            }
        });
        found
    }
}
