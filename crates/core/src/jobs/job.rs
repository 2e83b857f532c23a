//! Long work, cut into tasks that can run on any thread or worker.

use std::collections::VecDeque;

use super::task::{Reply, Task};
use crate::base::{apply, data};

/// The work in a task of size 1: about 2 ms on a desktop.
const COMPRESSIONS_IN_UNIT: u64 = 1 << 13;

/// How far a job has come, in units of its own.
#[apply(data)]
#[derive(Copy)]
pub struct Progress {
    /// The work done.
    pub done: u64,
    /// The most that there can be.
    pub total: u64,
}

/// What a [`Job`] does. It decides the tasks, and puts their replies together.
pub(super) trait Work<R>: Send {
    /// A task of about this many SHA-256 compressions, or `None` if it must wait for a reply.
    fn next_task(&mut self, compressions: u64) -> Option<Task>;
    fn accept(&mut self, reply: Reply);
    fn progress(&self) -> Progress;
    fn finish(&mut self) -> R;
}

/// A scan or a chain walk. Call [`Job::finish`] to run it on this thread, `finish_on_threads` to run
/// it on several, or hand out its tasks.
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
    work: Box<dyn Work<R>>,
    unanswered: VecDeque<Task>,
}

impl<R> Job<R> {
    pub(super) fn new(work: impl Work<R> + 'static) -> Self {
        Job { work: Box::new(work), unanswered: VecDeque::new() }
    }

    /// A task for [`run_task`], of about `size` times 2 ms. The size never changes the result.
    /// `None` means that the job is waiting for an answer, or is done if no task is outstanding.
    pub fn next_task(&mut self, size: u32) -> Option<Vec<u8>> {
        let task = self.work.next_task(u64::from(size.clamp(1, 64)) * COMPRESSIONS_IN_UNIT)?;
        let encoded = postcard::to_allocvec(&task).unwrap_or_default();
        self.unanswered.push_back(task);
        Some(encoded)
    }

    /// Takes the answer to the oldest outstanding task.
    pub fn accept(&mut self, answer: &[u8]) {
        if let Some(task) = self.unanswered.pop_front() {
            self.work.accept(postcard::from_bytes(answer).unwrap_or_else(|_| task.run()));
        }
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        self.work.progress()
    }

    /// Does whatever is left on this thread, and gives the report.
    pub fn finish(mut self) -> R {
        while let Some(task) = self.take_task() {
            self.work.accept(task.run());
        }
        self.work.finish()
    }

    /// Does whatever is left on up to this many new threads, while this one waits for them. The
    /// report is the same as that of [`Job::finish`]. It is not compiled for WebAssembly.
    ///
    /// A scan divides evenly among the threads. A walk does so only below a known hash, since each
    /// step above one needs the step before.
    #[cfg(not(target_family = "wasm"))]
    pub fn finish_on_threads(mut self, threads: std::num::NonZeroUsize) -> R {
        std::thread::scope(|scope| {
            let mut pool = super::threads::ThreadPool::new(scope, threads);
            loop {
                while pool.has_room()
                    && let Some(task) = self.take_task()
                {
                    pool.start(task);
                }
                let Some(reply) = pool.oldest_reply() else { return self.work.finish() };
                self.work.accept(reply);
            }
        })
    }

    /// The next task for the job to run itself. Those that were handed out and never answered come
    /// first.
    fn take_task(&mut self) -> Option<Task> {
        self.unanswered.pop_front().or_else(|| self.work.next_task(16 * COMPRESSIONS_IN_UNIT))
    }
}

/// Runs a task from [`Job::next_task`]. Tasks and answers are opaque, and hold for one version.
pub fn run_task(task: &[u8]) -> Vec<u8> {
    let answer =
        postcard::from_bytes(task).and_then(|task: Task| postcard::to_allocvec(&task.run()));
    answer.unwrap_or_default()
}
