//! The built-in chains, and the hashes known on them.

use std::collections::HashMap;
use std::sync::LazyLock;

use rules::chain::Link;
use rules::stream::words_of;

use super::{Game, OPERATORS};
use crate::base::text::hash_bytes;
use crate::base::{apply, code, data};
use crate::stream::chain::links_from;

pub(crate) const CHAIN_LENGTH: u64 = 10_000_000;

/// How many rounds apart the waypoints are. A waypoint is a hash that we stored so that a walk can
/// hash several stretches of a chain at once. It is never trusted: each stretch is hashed again.
pub(crate) const STRETCH: u64 = 16_384;

/// A built-in chain.
#[apply(data)]
pub struct ChainInfo {
    /// Its id, such as `shuffle.com/crash`.
    pub id: &'static str,
    /// Its game.
    pub game: Game,
    /// The height of the Bitcoin block that salts it, or 0 if we do not know it.
    pub block: u64,
    /// That block's hash.
    pub block_hash: &'static str,
    /// The terminating hash. Shuffle's we derived from a published round, and have not compared
    /// with the announcement.
    pub terminating_hash: Option<&'static str>,
    /// Where the operator announced the chain.
    pub announcement: Option<&'static str>,
    /// Whether only third parties name its block hash.
    #[serde(skip)]
    pub(crate) is_block_hash_hearsay: bool,
    #[serde(skip)]
    pub(super) published: &'static [(u64, &'static str)],
    #[serde(skip)]
    pub(super) waypoints: &'static str,
}

/// The built-in chains. Chains may be added.
pub fn chains() -> &'static [ChainInfo] {
    static ALL: LazyLock<Vec<ChainInfo>> =
        LazyLock::new(|| OPERATORS.iter().flat_map(|operator| operator.chains).cloned().collect());
    &ALL
}

pub(crate) fn default_chain(game: Game) -> Option<&'static ChainInfo> {
    game.about().operator.chains.iter().find(|chain| chain.game == game)
}

/// The known hash that a walk reached.
#[apply(code)]
pub enum Stop {
    /// The chain's terminating hash.
    Terminating,
    /// A hash that the operator has published.
    Published,
    /// A hash that an earlier walk proved.
    Proved,
    /// The anchor that the request gave.
    Anchor,
}

/// A hash whose round is known.
#[derive(Clone, Copy)]
pub(crate) struct Landmark {
    pub link: Link,
    pub round: u64,
    /// Why a walk may stop here; `None` for a waypoint.
    pub stop: Option<Stop>,
    /// The built-in chain that it is on.
    pub chain: Option<&'static str>,
}

/// Each built-in chain's known hashes, by rising round.
pub(crate) static LANDMARKS: LazyLock<Vec<Landmark>> = LazyLock::new(|| {
    let mut landmarks = Vec::new();
    for chain in chains() {
        let terminating = chain.terminating_hash.map(|hash| (0, hash, Some(Stop::Terminating)));
        let waypoints =
            (1..).zip(chain.waypoints.lines()).map(|(i, hash)| (i * STRETCH, hash, None));
        let published =
            chain.published.iter().map(|&(round, hash)| (round, hash, Some(Stop::Published)));
        for (round, hash, stop) in terminating.into_iter().chain(waypoints).chain(published) {
            let link = words_of(&hash_bytes(hash).expect("built-in hashes are hex"));
            landmarks.push(Landmark { link, round, stop, chain: Some(chain.id) });
        }
    }
    landmarks
});

impl ChainInfo {
    /// Its built-in hashes, by rising round.
    pub(crate) fn landmarks(&self) -> impl DoubleEndedIterator<Item = &'static Landmark> {
        LANDMARKS.iter().filter(|landmark| landmark.chain == Some(self.id))
    }

    /// A round's hash, if one at or above it is built in. It takes at most a stretch of steps.
    pub(crate) fn link_of(&self, round: u64) -> Option<Link> {
        let above = self.landmarks().find(|landmark| landmark.round >= round)?;
        links_from(above.link).nth((above.round - round) as usize)
    }
}

impl Landmark {
    pub fn built_in(link: &Link) -> Option<Landmark> {
        static BY_LINK: LazyLock<HashMap<Link, Landmark>> = LazyLock::new(|| {
            LANDMARKS.iter().rev().map(|landmark| (landmark.link, *landmark)).collect()
        });
        BY_LINK.get(link).copied()
    }
}
