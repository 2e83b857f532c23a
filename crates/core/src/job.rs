//! Long work, cut into tasks that can run on any thread or worker.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::chain::{self, Formula};
use crate::hash::chain::Link;
use crate::macros::{apply, data};
use crate::scan::{self, Tally};

/// The work in a task of size 1: about 2 ms on a desktop.
const COMPRESSIONS_IN_UNIT: u64 = 1 << 13;

#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    /// Does nothing, so that the job can do a slice of its own work between tasks.
    Pause,
    Scan {
        request: String,
        from: u64,
        to: u64,
    },
    /// Walks until it meets a built-in hash or one of `watched`.
    Walk {
        from: Link,
        steps: u64,
        watched: Vec<Link>,
    },
    Stretches {
        starts: Vec<Link>,
        steps: u64,
    },
    List {
        from: Link,
        count: u64,
    },
    Words {
        #[serde(with = "serde_bytes")]
        links: Vec<u8>,
        formula: Formula,
        block_hash: String,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Answer {
    Nothing,
    Scan(Tally),
    Walk { at: Link, steps: u64 },
    Stretches(Vec<Link>),
    List(#[serde(with = "serde_bytes")] Vec<u8>),
    Words(#[serde(with = "serde_bytes")] Vec<u8>),
}

impl Task {
    fn run(&self) -> Answer {
        match self {
            Task::Pause => Answer::Nothing,
            Task::Scan { request, from, to } => {
                scan::tally(request, *from..=*to).map_or(Answer::Nothing, Answer::Scan)
            }
            Task::Walk { from, steps, watched } => {
                let (at, steps) = chain::Lookout::new(watched).walk(*from, *steps);
                Answer::Walk { at, steps }
            }
            Task::Stretches { starts, steps } => {
                Answer::Stretches(crate::hash::chain::walk_stretches(starts, *steps))
            }
            Task::List { from, count } => Answer::List(chain::list_links(*from, *count)),
            Task::Words { links, formula, block_hash } => {
                Answer::Words(chain::list_words(links, *formula, block_hash))
            }
        }
    }
}

/// How far a job has come, in units of its own.
#[apply(data)]
#[derive(Copy)]
pub struct Progress {
    /// The work done.
    pub done: u64,
    /// The most that there can be.
    pub total: u64,
}

pub(crate) trait Steps<R> {
    /// A task of about this many SHA-256 compressions, if one can start before more answers come.
    fn next_task(&mut self, compressions: u64) -> Option<Task>;
    fn accept(&mut self, answer: Answer);
    fn progress(&self) -> Progress;
    fn finish(&mut self) -> R;
}

/// A scan or a chain walk. Call [`Job::finish`] to run it on this thread, or hand out its tasks.
///
/// ```
/// use shuffle_verifier_core::{Game, Key, Request, run_task, scan};
///
/// let request = Request::new(Game::Dice)
///     .with(Key::ServerSeed, "def")
///     .with(Key::ClientSeed, "abc")
///     .with(Key::From, 1)
///     .with(Key::To, 10_000);
/// let mut job = scan(&request)?;
/// while let Some(task) = job.next_task(1) {
///     let answer = std::thread::spawn(move || run_task(&task)).join().unwrap();
///     job.accept(&answer);
/// }
/// assert_eq!(job.finish().count, 10_000);
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
pub struct Job<R> {
    steps: Box<dyn Steps<R>>,
    unanswered: VecDeque<Task>,
}

impl<R> Job<R> {
    pub(crate) fn new(steps: impl Steps<R> + 'static) -> Self {
        Job { steps: Box::new(steps), unanswered: VecDeque::new() }
    }

    /// A task for [`run_task`], of about `size` times 2 ms. `None` if there is none until an answer
    /// comes, or, with none outstanding, if the job is done. The size never changes the result.
    pub fn next_task(&mut self, size: u32) -> Option<Vec<u8>> {
        let task = self.steps.next_task(u64::from(size.clamp(1, 64)) * COMPRESSIONS_IN_UNIT)?;
        let encoded = postcard::to_allocvec(&task).unwrap_or_default();
        self.unanswered.push_back(task);
        Some(encoded)
    }

    /// Takes the answer to the oldest outstanding task.
    pub fn accept(&mut self, answer: &[u8]) {
        if let Some(task) = self.unanswered.pop_front() {
            self.steps.accept(postcard::from_bytes(answer).unwrap_or_else(|_| task.run()));
        }
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        self.steps.progress()
    }

    /// Does whatever is left on this thread, and gives the report.
    pub fn finish(mut self) -> R {
        let compressions = 16 * COMPRESSIONS_IN_UNIT;
        while let Some(task) =
            self.unanswered.pop_front().or_else(|| self.steps.next_task(compressions))
        {
            self.steps.accept(task.run());
        }
        self.steps.finish()
    }
}

/// Runs a task from [`Job::next_task`]. Tasks and answers are opaque, and hold for one version.
pub fn run_task(task: &[u8]) -> Vec<u8> {
    let answer =
        postcard::from_bytes(task).and_then(|task: Task| postcard::to_allocvec(&task.run()));
    answer.unwrap_or_default()
}
