//! Finds one round's hash from the hash of a later round, which the user gives as the anchor.

use rules::chain::link_text;
use rules::stream::words_of;

use super::descent::Descent;
use super::proof::Proof;
use super::prover::Prover;
use super::walk::RoundClaim;
use crate::base::{Error, Key, Result};
use crate::jobs::job::{Job, Progress, Work};
use crate::jobs::task::{Reply, Task};
use crate::read::Request;
use crate::read::round::{
    Goal, MAX_CUSTOM_STEPS, Round, lack_of_hash, numbered_chain, read_chain, read_number,
};

struct RoundSearch {
    round: u64,
    /// Finds the anchor's round. It is `None` once it has, and on a chain of which we know no hash.
    placing: Option<Proof>,
    descent: Descent,
    /// Why the anchor does not serve, if it turns out not to.
    failure: Error,
    prover: Prover,
}

impl Prover {
    /// The hash of the request's `round`. This is not part of the interface.
    ///
    /// # Errors
    /// On bad input. The job gives one if the anchor is of no later round of the chain.
    #[doc(hidden)]
    pub fn find_round(&self, request: &Request) -> Result<Job<Result<String>>> {
        let fields = request.fields()?;
        let (round, link) =
            (read_number(&fields)?, words_of(&fields.need(Key::AnchorHash)?.hash()?));
        let stated = fields.optional(Key::AnchorRound, |it| it.whole(0..=MAX_CUSTOM_STEPS))?;
        let chain = numbered_chain(read_chain(Round::read_game(&fields)?, &fields)?, &fields);
        let claim = chain.map(|it| RoundClaim::new(Goal::BuiltIn(it.id), it.id, link));
        let mut descent = Descent::default();
        descent.wanted.insert(round);
        descent.known.extend(stated.filter(|_| chain.is_none()).map(|stated| (stated, link)));
        Ok(Job::new(RoundSearch {
            round,
            placing: claim.map(|claim| self.proof_of(claim)),
            descent,
            failure: lack_of_hash(round, stated.unwrap_or(0)),
            prover: self.clone(),
        }))
    }
}

impl Work<Result<String>> for RoundSearch {
    fn next_task(&mut self, compressions: u64) -> Option<Task> {
        let task = self.placing.as_mut().and_then(|proof| proof.next_task(compressions));
        if let Some(proof) = self.placing.take_if(|proof| task.is_none() && proof.is_done()) {
            self.prover.remember(&proof);
            let walk = proof.last_report()?;
            let of_chain = proof.proved().filter(|&(goal, _)| goal == Goal::BuiltIn(walk.chain));
            self.descent.known.extend(of_chain.map(|(_, it)| (it.round, it.link)));
            self.failure = lack_of_hash(self.round, walk.round.unwrap_or(0));
        }
        if self.placing.is_some() { task } else { self.descent.next_task(compressions) }
    }

    fn accept(&mut self, reply: Reply) {
        match &mut self.placing {
            Some(proof) => proof.accept(reply),
            None => self.descent.accept(reply),
        }
    }

    fn progress(&self) -> Progress {
        self.placing.as_ref().map_or(Progress { done: 0, total: 0 }, Proof::progress)
    }

    fn finish(&mut self) -> Result<String> {
        self.descent.known.get(&self.round).map(link_text).ok_or_else(|| self.failure.clone())
    }
}
