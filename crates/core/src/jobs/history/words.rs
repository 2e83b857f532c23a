//! The words of a history's bets, by the fast path where the rows allow it.

use std::sync::Arc;

use crate::base::Result;
use crate::excuse::{Ruling, rule_on_values};
use crate::fields::Fields;
use crate::read::bet::{Seeding, StatedBet};
use crate::read::seeds::StatedPair;
use crate::stream::ahead::WordsAhead;

#[derive(Default)]
pub(super) struct FastWords {
    /// The pair that `ahead` has been hashing.
    pair: Option<Arc<StatedPair>>,
    ahead: WordsAhead,
}

impl FastWords {
    pub fn rule_on_values(&mut self, fields: &Fields, bet: &StatedBet) -> Result<Ruling> {
        let Some(words) = self.of(bet) else {
            return rule_on_values(fields, bet, &bet.words(), None);
        };
        let ruling = rule_on_values(fields, bet, words, None);
        // A difference is only ever reported from words that the reference gives too.
        let agrees = ruling.as_ref().is_ok_and(|it| !it.checks().differ());
        match (!agrees).then(|| bet.words()) {
            Some(reference) if reference != words => rule_on_values(fields, bet, &reference, None),
            _ => ruling,
        }
    }

    /// `None` unless the rows before this one had the same pair and consecutive nonces, and
    /// the bet has no further spins.
    fn of(&mut self, bet: &StatedBet) -> Option<&[u32]> {
        let Seeding::Pair { pair, nonce } = &bet.seeding else { return None };
        if !self.pair.as_ref().is_some_and(|last| Arc::ptr_eq(last, pair)) {
            *self = FastWords { pair: Some(Arc::clone(pair)), ahead: WordsAhead::default() };
        }
        let seeds = [&*pair.revealed.as_ref()?.server, &pair.client];
        let words = self.ahead.words(seeds, *nonce, bet.wager.words())?;
        (bet.wager.words_after(words) == words.len()).then_some(words)
    }
}
