//! After a round's hash has failed to reach its chain: short walks that each test one slip.

use rules::chain::{Link, link_text};
use rules::stream::words_of;

use super::stop_hashes::StopHashes;
use crate::base::text::hash_bytes;
use crate::base::{Hint, HintCode, Key};
use crate::excuse::slips::typos::{is_near, one_edit_from};
use crate::jobs::task::{Reply, Task};
use crate::operators::chain::{LANDMARKS, Landmark, STRETCH};
use crate::read::bet::{Seeding, StatedBet};
use crate::read::round::{Goal, Round};

/// How many steps all the trials together may take.
const MAX_STEPS: u64 = 5_000_000;

#[derive(Clone, Copy)]
enum Slip {
    /// The round's hash was this one, mistyped.
    RoundHash(Link),
    /// The anchor is mistyped.
    Anchor,
    /// The chain was made by hashing each hash's bytes, and not its text.
    Bytes,
}

struct Trial {
    slip: Slip,
    at: Link,
    steps_left: u64,
}

pub(super) struct Trials {
    goal: Goal,
    stop_hashes: StopHashes,
    /// The last one is run first.
    waiting: Vec<Trial>,
    is_running: bool,
    pub found: Option<Hint>,
}

/// The hashes one slip from the round's own that give the claimed result. Only a few do, which
/// saves walking from all thousand.
fn hashes_that_fit(bet: &StatedBet, round: &Round) -> Vec<Link> {
    let fits = |link: &Link| {
        let values =
            bet.wager.values(&round.formula.words(link, round.block_hash(), bet.wager.words()));
        bet.wager.compare(&values).is_some_and(|comparison| comparison.agrees)
    };
    let hashes = one_edit_from(&link_text(&round.link));
    hashes.iter().filter_map(|hash| Some(words_of(&hash_bytes(hash)?))).filter(fits).collect()
}

/// How far the stated round is from the nearest known hash below it.
fn distance(round: &Round, goal: Goal) -> Option<u64> {
    let known = LANDMARKS.iter().copied().chain(goal.anchor()).filter(|known| goal.owns(known));
    known.filter_map(|known| round.stated?.checked_sub(known.round)).min()
}

impl Trials {
    pub fn of(bet: &StatedBet) -> Option<Self> {
        let Seeding::Round(round) = &bet.seeding else { return None };
        let goal = round.goal?;
        let distance = distance(round, goal);
        let steps_left = distance.unwrap_or(STRETCH);
        let of_anchor = [Slip::Anchor, Slip::Bytes]
            .into_iter()
            .filter(|_| goal.anchor().is_some() && distance.is_some())
            .map(|slip| Trial { slip, at: round.link, steps_left });
        let of_hash = hashes_that_fit(bet, round).into_iter().map(|at| Trial {
            slip: Slip::RoundHash(at),
            at,
            steps_left,
        });
        let affordable = MAX_STEPS / steps_left.max(1);
        Some(Trials {
            goal,
            stop_hashes: StopHashes::new(goal.anchor().map(|anchor| anchor.link).into_iter()),
            waiting: of_anchor.chain(of_hash).take(affordable as usize).collect(),
            is_running: false,
            found: None,
        })
    }

    pub fn next_task(&mut self, compressions: u64) -> Option<Task> {
        let trial = self.waiting.last().filter(|_| !self.is_running)?;
        let (from, steps) = (trial.at, trial.steps_left.min(compressions / 2));
        self.is_running = true;
        Some(match trial.slip {
            Slip::Bytes => Task::WalkBytes { from, steps },
            _ => Task::Walk { from, steps, stop_hashes: self.stop_hashes.clone() },
        })
    }

    pub fn accept(&mut self, reply: Reply) {
        let (Reply::Walk { at, steps }, Some(trial)) = (reply, self.waiting.pop()) else { return };
        let trial = Trial { at, steps_left: trial.steps_left.saturating_sub(steps), ..trial };
        self.is_running = false;
        self.found = self.shown_by(&trial);
        if self.found.is_some() {
            self.waiting.clear();
        } else if trial.steps_left > 0 {
            self.waiting.push(trial);
        }
    }

    /// The slip that a trial has shown by getting where it is.
    fn shown_by(&self, &Trial { slip, at, .. }: &Trial) -> Option<Hint> {
        let anchor = self.goal.anchor().map(|anchor| anchor.link);
        let is_known = anchor == Some(at)
            || Landmark::built_in(&at).is_some_and(|landmark| self.goal.owns(&landmark));
        let mistyped = |key, link| Hint::fixing(HintCode::Mistyped, key, link_text(&link));
        match slip {
            Slip::RoundHash(link) => is_known.then(|| mistyped(Key::GameHash, link)),
            Slip::Bytes => is_known.then(|| Hint::new(HintCode::ChainAsBytes)),
            Slip::Anchor => is_near(&link_text(&anchor?), &link_text(&at))
                .then(|| mistyped(Key::AnchorHash, at)),
        }
    }
}
