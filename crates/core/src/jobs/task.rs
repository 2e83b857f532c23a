//! The pieces that jobs are cut into. They hold all that they need, so they can run on any worker.

use rules::chain::{Formula, Link};
use serde::{Deserialize, Serialize};

use super::chain::{self, StopHashes};
use super::scan::{self, Placing, ScanOrder, Tally};
use crate::stream::chain::walk_bytes;
use crate::stream::kernel::Kernel;

#[derive(Serialize, Deserialize)]
pub(super) enum Task {
    /// Does nothing. A job hands this out between slices of work that it must do itself.
    Pause,
    Scan {
        order: ScanOrder,
        from: u64,
        to: u64,
    },
    /// Tries a run of results at each nonce of a range.
    Locate {
        order: ScanOrder,
        texts: Vec<String>,
        from: u64,
        to: u64,
    },
    /// Walks down a chain, and stops early at a hash that the stop_hashes knows.
    Walk {
        from: Link,
        steps: u64,
        stop_hashes: StopHashes,
    },
    /// Walks the same number of steps from several hashes at once.
    Stretches {
        starts: Vec<Link>,
        steps: u64,
    },
    /// A walk that hashes each hash's bytes, and not its text.
    WalkBytes {
        from: Link,
        steps: u64,
    },
    /// Lists a hash and the `count` before it.
    List {
        from: Link,
        count: u64,
    },
    /// Finds the word of each listed hash.
    Words {
        #[serde(with = "serde_bytes")]
        links: Vec<u8>,
        formula: Formula,
        block_hash: String,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    Nothing,
    Scan(Tally),
    Locate { best: Option<Placing>, tried: u64 },
    Walk { at: Link, steps: u64 },
    Stretches(Vec<Link>),
    List(#[serde(with = "serde_bytes")] Vec<u8>),
    Words(#[serde(with = "serde_bytes")] Vec<u8>),
}

impl Task {
    pub fn run(&self) -> Reply {
        match self {
            Task::Pause => Reply::Nothing,
            Task::Scan { order, from, to } => {
                scan::tally(order, *from..=*to).map_or(Reply::Nothing, Reply::Scan)
            }
            Task::Locate { order, texts, from, to } => Reply::Locate {
                best: scan::best_placing(order, texts, *from..=*to),
                tried: to - from + 1,
            },
            Task::Walk { from, steps, stop_hashes } => {
                let (at, steps) = stop_hashes.walk(*from, *steps);
                Reply::Walk { at, steps }
            }
            Task::Stretches { starts, steps } => {
                Reply::Stretches(Kernel::quickest().walk_stretches(starts, *steps))
            }
            Task::WalkBytes { from, steps } => {
                Reply::Walk { at: walk_bytes(*from, *steps), steps: *steps }
            }
            Task::List { from, count } => Reply::List(chain::list_links(*from, *count)),
            Task::Words { links, formula, block_hash } => {
                Reply::Words(chain::list_words(links, *formula, block_hash))
            }
        }
    }
}
