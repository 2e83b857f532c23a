//! The proof of one round as a job, which remembers what it proved for later ones.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::proof::Proof;
use super::trials::Trials;
use super::walk::{RoundClaim, WalkOptions};
use crate::base::{Error, ErrorCode, Key, Result};
use crate::excuse::slips::with_corrections;
use crate::fields::Fields;
use crate::jobs::job::{Job, Progress, Work};
use crate::jobs::task::{Reply, Task};
use crate::operators::chain::Landmark;
use crate::operators::walk_report::{WalkProblem, WalkReport};
use crate::read::Request;
use crate::read::bet::StatedBet;
use crate::read::round::{Goal, Round};
use crate::read::seeds::SeedReader;
use crate::report::Report;

/// Enough for the trails of a few walks down a whole chain.
const MAX_REMEMBERED: usize = 1024;

/// Proves that hashes belong to a chain. Later walks stop at the hashes that earlier ones proved.
///
/// ```
/// use shuffle_verifier_core::{Key, Prover, Request};
///
/// let request = Request::default()
///     .with(Key::Chain, "shuffle.us/crash")
///     .with(Key::GameHash, "c4b0c1394a9212cb3fc53674e756abba00973a970a4371c322463e8311e6e3e0")
///     .with(Key::Full, true);
/// let walk = Prover::default().walk_chain(&request)?.finish();
/// assert_eq!((walk.linked, walk.round), (true, Some(55_447)));
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Prover {
    proved: Arc<Mutex<Vec<(Goal, Landmark)>>>,
}

/// A proof, and what to make of its report.
struct ProofJob<R> {
    proof: Proof,
    /// The bet to look for slips in, if its hash turns out to be of no chain.
    suspect: Option<StatedBet>,
    trials: Option<Trials>,
    prover: Prover,
    conclude: Box<dyn Fn(Option<WalkReport>) -> R + Send>,
}

impl Prover {
    /// Finds the round of a hash, or shows that it is not of the chain or of the stated round.
    ///
    /// # Errors
    /// On bad input, or if the chain has no known hash and no anchor is given.
    pub fn walk_chain(&self, request: &Request) -> Result<Job<WalkReport>> {
        let fields = request.fields()?;
        fields.refuse_all_but(|key| {
            use Key::*;
            matches!(
                key,
                Game | Chain
                    | GameHash
                    | Round
                    | AnchorHash
                    | AnchorRound
                    | BlockHash
                    | Full
                    | MaxSteps
            )
        })?;
        let (claim, options) = read_claim(&fields)?;
        let no_anchor = || Error::new(ErrorCode::MissingField, Key::AnchorHash.path());
        let claim = claim.ok_or_else(no_anchor)?;
        Ok(self.job(Some(claim), options, None, |walk| walk.expect("a claim is always walked")))
    }

    /// Checks a bet on a round of a chain, with a walk as its commitment check.
    ///
    /// # Errors
    /// On bad input, before any walking.
    pub fn verify_round(&self, request: &Request) -> Result<Job<Report>> {
        let fields = request.fields()?;
        fields.need(Key::Game)?;
        let (claim, options) = read_claim(&fields)?;
        let bet = StatedBet::read(&fields_of_bet(request)?, &mut SeedReader::default()).ok();
        let request = request.clone();
        let report = move |walk| Report::of(&fields_of_bet(&request)?, Default::default(), walk);
        report(None)?;
        let conclude = move |walk| report(walk).expect("the request was read before the walk");
        Ok(self.job(claim, options, bet, conclude))
    }

    fn job<R: 'static>(
        &self,
        claim: Option<RoundClaim>,
        options: WalkOptions,
        suspect: Option<StatedBet>,
        conclude: impl Fn(Option<WalkReport>) -> R + Send + 'static,
    ) -> Job<R> {
        let proved = if options.is_full { Vec::new() } else { self.memory().clone() };
        let proof = Proof::new(claim.into_iter().collect(), options, &proved);
        Job::new(ProofJob {
            proof,
            suspect,
            trials: None,
            prover: self.clone(),
            conclude: Box::new(conclude),
        })
    }

    /// A proof that stops at what this prover has proved before.
    pub(super) fn proof_of(&self, claim: RoundClaim) -> Proof {
        let options = WalkOptions { uses_waypoints: true, ..WalkOptions::default() };
        Proof::new([claim].into_iter().collect(), options, &self.memory())
    }

    fn memory(&self) -> MutexGuard<'_, Vec<(Goal, Landmark)>> {
        // A panic cannot leave an entry half written, so the list is still safe to use.
        self.proved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn remember(&self, proof: &Proof) {
        let mut memory = self.memory();
        for (goal, landmark) in proof.proved() {
            if !memory.iter().any(|(of, known)| (*of, known.link) == (goal, landmark.link)) {
                memory.push((goal, landmark));
            }
        }
        let excess = memory.len().saturating_sub(MAX_REMEMBERED);
        memory.drain(..excess);
    }
}

fn fields_of_bet(request: &Request) -> Result<Fields<'_>> {
    let mut fields = request.fields()?;
    fields.remove(Key::Full);
    fields.remove(Key::MaxSteps);
    Ok(fields)
}

fn read_claim(fields: &Fields) -> Result<(Option<RoundClaim>, WalkOptions)> {
    let (_, round) =
        Round::read_with_game(fields).map_err(|error| with_corrections(error, fields))?;
    let (is_full, max_steps) = (fields.flag(Key::Full)?, round.read_max_steps(fields)?);
    Ok((RoundClaim::of(&round), WalkOptions { is_full, max_steps, uses_waypoints: true }))
}

impl<R> Work<R> for ProofJob<R> {
    fn next_task(&mut self, compressions: u64) -> Option<Task> {
        if !self.proof.is_done() {
            return self.proof.next_task(compressions);
        }
        let is_lost = |walk: WalkReport| walk.problem == Some(WalkProblem::NotFound);
        if let Some(bet) =
            self.suspect.take().filter(|_| self.proof.last_report().is_some_and(is_lost))
        {
            self.trials = Trials::of(&bet);
        }
        self.trials.as_mut()?.next_task(compressions)
    }

    fn accept(&mut self, reply: Reply) {
        match &mut self.trials {
            Some(trials) => trials.accept(reply),
            None => self.proof.accept(reply),
        }
    }

    fn progress(&self) -> Progress {
        self.proof.progress()
    }

    fn finish(&mut self) -> R {
        self.prover.remember(&self.proof);
        let slip = self.trials.take().and_then(|trials| trials.found);
        let with_slip = |walk: WalkReport| WalkReport { hint: slip.or(walk.hint), ..walk };
        (self.conclude)(self.proof.last_report().map(with_slip))
    }
}
