//! A round and those before it, with their multipliers.

use std::collections::VecDeque;
use std::sync::Arc;

use rules::chain::{Formula, Link};
use rules::stream::{Draws, words_of};

use crate::base::{Key, Result};
use crate::games;
use crate::games::Shown;
use crate::jobs::job::{Job, Progress, Work};
use crate::jobs::task::{Reply, Task};
use crate::operators::chain::CHAIN_LENGTH;
use crate::read::Request;
use crate::read::round::Round;
use crate::stream::chain::{link_bytes, links_from};
use crate::stream::kernel::Kernel;

const MAX_LISTED_HASHES: u64 = 100_000;
const DEFAULT_HASH_SPACING: u64 = 1_000;
/// How many lists of hashes may wait for their multipliers. More would only use memory.
const MAX_BACKLOG: usize = 4;

/// Rounds from the latest back. It proves nothing about the chain; a walk does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoundList {
    /// Each round's multiplier, in hundredths.
    pub hundredths: Vec<u64>,
    /// The hash of the first round listed and of every `hash_every`-th before it.
    pub hashes: Vec<String>,
    /// How many rounds apart `hashes` are.
    pub hash_every: u64,
}

/// Lists `count` rounds, from that of `gameHash` back, and no further than round 1 if its `round`
/// is stated.
///
/// ```
/// use shuffle_verifier_core::{Key, Request, list_rounds};
///
/// let request = Request::default()
///     .with(Key::GameHash, "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0")
///     .with(Key::Count, 2);
/// assert_eq!(list_rounds(&request)?.finish().hundredths, [865, 144]);
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
///
/// # Errors
/// On bad input.
pub fn list_rounds(request: &Request) -> Result<Job<RoundList>> {
    let fields = request.fields()?;
    fields.refuse_all_but(|key| {
        use Key::*;
        matches!(
            key,
            Game | Chain | GameHash | Round | BlockHash | Formula | Edge | Count | HashEvery
        ) || matches!(key, AnchorHash | AnchorRound) && !fields.has(GameHash)
    })?;
    let (game, round) = Round::read_with_multiplier(&fields)?;
    let round = round.with_block_hash()?;
    let count =
        fields.need(Key::Count)?.whole(1..=CHAIN_LENGTH)?.min(round.stated.unwrap_or(u64::MAX));
    let spacings = count.div_ceil(MAX_LISTED_HASHES).max(1)..=CHAIN_LENGTH;
    let hash_every = fields.optional(Key::HashEvery, |every| every.whole(spacings))?;
    Ok(Job::new(RoundLister {
        wager: games::notation(game).read(&fields)?,
        formula: round.formula,
        block_hash: round.block_hash().to_owned(),
        count,
        next: Some(round.link),
        walked: 0,
        backlog: VecDeque::new(),
        list: RoundList {
            hundredths: Vec::new(),
            hashes: Vec::new(),
            hash_every: hash_every.unwrap_or(DEFAULT_HASH_SPACING),
        },
    }))
}

/// The bytes of `from` and of the `count` hashes before it.
pub(in crate::jobs) fn list_links(from: Link, count: u64) -> Vec<u8> {
    let links = links_from(from).take(count as usize + 1);
    links.map(|link| link_bytes(&link)).collect::<Vec<_>>().into_flattened()
}

/// The bytes of the word of each hash in `links`.
pub(in crate::jobs) fn list_words(links: &[u8], formula: Formula, block_hash: &str) -> Vec<u8> {
    let links: Vec<_> = links.as_chunks().0.iter().map(words_of).collect();
    let words = Kernel::quickest().words_of_rounds(&links, formula, block_hash);
    words.into_iter().map(u32::to_be_bytes).collect::<Vec<_>>().into_flattened()
}

/// The walk is sequential, but the multipliers of one piece can be made while the next is walked.
struct RoundLister {
    wager: Arc<dyn Shown>,
    formula: Formula,
    block_hash: String,
    count: u64,
    /// Where the walk goes on; `None` while a piece is being walked.
    next: Option<Link>,
    walked: u64,
    backlog: VecDeque<Vec<u8>>,
    list: RoundList,
}

impl Work<RoundList> for RoundLister {
    fn next_task(&mut self, compressions: u64) -> Option<Task> {
        let can_walk = self.walked < self.count && self.backlog.len() < MAX_BACKLOG;
        if let Some(from) = self.next.take_if(|_| can_walk) {
            return Some(Task::List {
                from,
                count: (compressions / 2).min(self.count - self.walked),
            });
        }
        let links = self.backlog.pop_front()?;
        Some(Task::Words { links, formula: self.formula, block_hash: self.block_hash.clone() })
    }

    fn accept(&mut self, reply: Reply) {
        match reply {
            Reply::List(mut links) => {
                self.next = links.last_chunk().map(words_of);
                links.truncate(links.len().saturating_sub(32));
                let every = self.list.hash_every;
                let skipped = self.walked.next_multiple_of(every) - self.walked;
                let listed = links.chunks(32).skip(skipped as usize).step_by(every as usize);
                self.list.hashes.extend(listed.map(hex::encode));
                self.walked += links.len() as u64 / 32;
                self.backlog.push_back(links);
            }
            Reply::Words(words) => {
                let words = words.as_chunks().0.iter().map(|&bytes| u32::from_be_bytes(bytes));
                let values = &mut Vec::new();
                self.list.hundredths.extend(words.map(|word| {
                    values.clear();
                    self.wager.draw(&mut Draws { words: &[word], values, steps: None });
                    values[0]
                }));
            }
            _ => {}
        }
    }

    fn progress(&self) -> Progress {
        Progress { done: self.list.hundredths.len() as u64, total: self.count }
    }

    fn finish(&mut self) -> RoundList {
        let hundredths = std::mem::take(&mut self.list.hundredths);
        RoundList { hundredths, ..self.list.clone() }
    }
}
