//! The words of a history's bets, by the fast path where the rows allow it.

use std::sync::Arc;

use crate::base::error::Result;
use crate::check::Judgement;
use crate::read::bet::{Bet, Origin};
use crate::read::seeds::SeedPair;
use crate::stream::ahead::ReadAhead;

#[derive(Default)]
pub(super) struct FastWords {
    /// The pair that `ahead` has been hashing.
    pair: Option<Arc<SeedPair>>,
    ahead: ReadAhead,
}

impl FastWords {
    pub fn judge(&mut self, bet: &Bet) -> Result<Judgement> {
        let Some(words) = self.of(bet) else { return Judgement::of(bet, &bet.words(), None) };
        let judgement = Judgement::of(bet, words, None);
        // A difference is only ever reported from words that the reference gives too.
        let differs = judgement.as_ref().is_ok_and(|it| it.checks.differ());
        match differs.then(|| bet.words()) {
            Some(reference) if reference != words => Judgement::of(bet, &reference, None),
            _ => judgement,
        }
    }

    /// `None` unless the rows before this one had the same pair and consecutive nonces.
    fn of(&mut self, bet: &Bet) -> Option<&[u32]> {
        let Origin::Seeds { pair, nonce } = &bet.origin else { return None };
        if !self.pair.as_ref().is_some_and(|last| Arc::ptr_eq(last, pair)) {
            *self = FastWords { pair: Some(Arc::clone(pair)), ahead: ReadAhead::default() };
        }
        self.ahead.words([&pair.server, &pair.client], *nonce, bet.generator().words())
    }
}
