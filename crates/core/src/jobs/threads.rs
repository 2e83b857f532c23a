//! Runs tasks on several threads, and gives their replies back in order.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{Builder, Scope};

use super::task::{Reply, Task};

/// Replies are taken in order, so a quick thread needs tasks to go on with while a slow one works.
const TASKS_PER_THREAD: usize = 3;

/// A task, and where its reply goes.
type QueuedTask = (Task, Sender<Reply>);

/// Its threads end when it is dropped.
pub(super) struct ThreadPool<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    most_threads: usize,
    threads: usize,
    queued: Sender<QueuedTask>,
    queue: Arc<Mutex<Receiver<QueuedTask>>>,
    replies: VecDeque<Receiver<Reply>>,
}

fn serve(queue: &Mutex<Receiver<QueuedTask>>) {
    // The lock is given up before the task is run.
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(queued_task) = next() {
        run(queued_task);
    }
}

fn run((task, reply): QueuedTask) {
    // This fails only if the job has panicked, and then nobody wants the reply.
    let _ = reply.send(task.run());
}

impl<'scope, 'env> ThreadPool<'scope, 'env> {
    pub fn new(scope: &'scope Scope<'scope, 'env>, most_threads: NonZeroUsize) -> Self {
        let (queued, queue) = channel();
        ThreadPool {
            scope,
            most_threads: most_threads.get(),
            threads: 0,
            queued,
            queue: Arc::new(Mutex::new(queue)),
            replies: VecDeque::new(),
        }
    }

    pub fn has_room(&self) -> bool {
        self.replies.len() / TASKS_PER_THREAD < self.most_threads
    }

    /// Queues a task, and adds a thread if all may be busy. If the system refuses a thread, those
    /// that there are do the work, or else the caller's does.
    pub fn start(&mut self, task: Task) {
        let (sender, reply) = channel();
        self.replies.push_back(reply);
        if self.threads < self.most_threads.min(self.replies.len()) {
            let queue = Arc::clone(&self.queue);
            match Builder::new().spawn_scoped(self.scope, move || serve(&queue)) {
                Ok(_) => self.threads += 1,
                Err(_) => self.most_threads = self.threads.max(1),
            }
        }
        if self.threads == 0 {
            run((task, sender));
        } else {
            self.queued.send((task, sender)).expect("the pool keeps its queue open");
        }
    }

    /// Waits for the reply to the oldest task. `None` if there is no task.
    pub fn oldest_reply(&mut self) -> Option<Reply> {
        Some(self.replies.pop_front()?.recv().expect("a task panicked on its thread"))
    }
}
