//! The built-in chains, and the hashes known on them.

use std::sync::LazyLock;

use super::Stop;
use crate::games::Game;
use crate::hash::chain::Link;
use crate::hash::words_of;
use crate::input::names::hash_bytes;
use crate::macros::{apply, data};

pub(super) const CHAIN_LENGTH: u64 = 10_000_000;

/// The rounds between waypoints. A waypoint only says where to start a stretch, and is rehashed.
pub(super) const STRETCH: u64 = 16_384;

/// A built-in chain.
#[apply(data)]
pub struct ChainInfo {
    /// Its id, such as `shuffle.com/crash`.
    pub id: &'static str,
    /// Its game.
    pub game: Game,
    /// The height of the Bitcoin block that salts it.
    pub block: u64,
    /// That block's hash.
    pub block_hash: &'static str,
    /// The terminating hash. We derived it from a published round, and have not compared it with
    /// the announcement.
    pub terminating_hash: Option<&'static str>,
    /// Where the operator announced the chain.
    pub announcement: Option<&'static str>,
    #[serde(skip)]
    published: &'static [(u64, &'static str)],
    #[serde(skip)]
    waypoints: &'static str,
}

/// The first chain of a game is its default.
pub(super) const CHAINS: &[ChainInfo] = &[
    ChainInfo {
        id: "shuffle.com/crash",
        game: Game::Crash,
        block: 779_588,
        block_hash: "000000000000000000033ab71b5fa7edcafe388e5f49719f1de8e1f8d0670460",
        terminating_hash: Some("2fa7d38b96da183e9973466c322cbf13610fd8f9ae65dacde403cb4878335506"),
        announcement: Some("https://twitter.com/shufflecom/status/1632716347435286528"),
        published: &[
            (1_323_184, "20f42ccc46fed8e005767f85eb4bd5d42d3bd2a72b01ae77dcc7071bec280265"),
            (1_323_185, "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0"),
        ],
        waypoints: include_str!("waypoints-com.txt"),
    },
    ChainInfo {
        id: "shuffle.us/crash",
        game: Game::Crash,
        block: 949_350,
        block_hash: "000000000000000000018aa25655f289ef0ee08c91a66500adab6ba1ff4a9790",
        terminating_hash: Some("a73d64c6c7610bea4415df278c3b05530e898dfe90edb8d897ba91923cc1f630"),
        announcement: None,
        published: &[(55_447, "c4b0c1394a9212cb3fc53674e756abba00973a970a4371c322463e8311e6e3e0")],
        waypoints: include_str!("waypoints-us.txt"),
    },
    ChainInfo {
        id: "shuffle.com/slide",
        game: Game::Slide,
        block: 952_294,
        block_hash: "00000000000000000000a382760ff19cdb7f9f22147b9123f3e471fb3c6d129a",
        terminating_hash: None,
        announcement: None,
        published: &[],
        waypoints: "",
    },
];

/// The built-in chains. Chains may be added.
pub fn chains() -> &'static [ChainInfo] {
    CHAINS
}

pub(crate) fn default_chain(game: Game) -> Option<&'static ChainInfo> {
    CHAINS.iter().find(|chain| chain.game == game)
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
pub(super) static LANDMARKS: LazyLock<Vec<Landmark>> = LazyLock::new(|| {
    let mut landmarks = Vec::new();
    for chain in CHAINS {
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

impl Landmark {
    pub fn built_in(link: &Link) -> Option<Landmark> {
        LANDMARKS.iter().find(|landmark| landmark.link == *link).copied()
    }
}
