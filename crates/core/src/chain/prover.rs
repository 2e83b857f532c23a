//! Chain walks as jobs, which remember what they have proved.

use std::cell::RefCell;
use std::rc::Rc;

use super::walk::Walk;
use super::{Landmark, Round, Target, WalkReport};
use crate::error::{Error, ErrorCode, Result};
use crate::input::{Fields, Key};
use crate::job::{Answer, Job, Progress, Steps, Task};
use crate::report::Report;
use crate::request::Request;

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
    proved: Rc<RefCell<Vec<(Target, Landmark)>>>,
}

struct Proof<R> {
    walk: Option<Walk>,
    prover: Prover,
    conclude: Box<dyn Fn(Option<WalkReport>) -> R>,
}

impl Prover {
    /// Finds the round of a hash, or shows that it is not of the chain or of the stated round.
    ///
    /// # Errors
    /// On bad input, or if the chain has no known hash and no anchor is given.
    pub fn walk_chain(&self, request: &Request) -> Result<Job<WalkReport>> {
        let fields = Fields::of_request(&request.0)?;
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
        let walk = self.start(&fields)?;
        let walk =
            walk.ok_or_else(|| Error::new(ErrorCode::MissingField, Key::AnchorHash.path()))?;
        let conclude = |walk: Option<WalkReport>| walk.expect("there is a walk");
        Ok(Job::new(Proof { walk: Some(walk), prover: self.clone(), conclude: Box::new(conclude) }))
    }

    /// Checks a Crash or Slide bet, with a walk as its commitment check.
    ///
    /// # Errors
    /// On bad input, before any walking.
    pub fn verify_round(&self, request: &Request) -> Result<Job<Report>> {
        let fields = Fields::of_request(&request.0)?;
        fields.need(Key::Game)?;
        let walk = self.start(&fields)?;
        let request = request.clone();
        let report = move |walk| {
            let mut fields = Fields::of_request(&request.0)?;
            fields.remove(Key::Full);
            fields.remove(Key::MaxSteps);
            Report::of(&fields, walk)
        };
        report(None)?;
        let conclude = move |walk| report(walk).expect("the request was read before the walk");
        Ok(Job::new(Proof { walk, prover: self.clone(), conclude: Box::new(conclude) }))
    }

    fn start(&self, fields: &Fields) -> Result<Option<Walk>> {
        let (_, round) = Round::read_with_game(fields)?;
        let (is_full, max_steps) = (fields.flag(Key::Full)?, round.read_max_steps(fields)?);
        Ok(round.target.map(|target| {
            let proved = self.proved.borrow();
            let of_target =
                proved.iter().filter(|(of, _)| *of == target).map(|&(_, landmark)| landmark);
            Walk::new(&round, target, (!is_full).then(|| of_target.collect()), max_steps)
        }))
    }

    fn remember(&self, walk: &Walk) {
        let mut proved = self.proved.borrow_mut();
        proved.extend(walk.proved().map(|landmark| (walk.target, landmark)));
        let excess = proved.len().saturating_sub(MAX_REMEMBERED);
        proved.drain(..excess);
    }
}

impl<R> Steps<R> for Proof<R> {
    fn next_task(&mut self, compressions: u64) -> Option<Task> {
        self.walk.as_mut()?.next_task(compressions)
    }

    fn accept(&mut self, answer: Answer) {
        if let Some(walk) = &mut self.walk {
            walk.accept(answer);
        }
    }

    fn progress(&self) -> Progress {
        self.walk.as_ref().map_or(Progress { done: 0, total: 0 }, Walk::progress)
    }

    fn finish(&mut self) -> R {
        self.walk.iter().for_each(|walk| self.prover.remember(walk));
        (self.conclude)(self.walk.as_ref().map(Walk::report))
    }
}
