//! Stake's hash chains.

use crate::operators::Game;
use crate::operators::chain::ChainInfo;

pub(super) const CHAINS: &[ChainInfo] = &[
    ChainInfo {
        id: "stake.com/crash",
        game: Game::StakeCrash,
        block: 584_500,
        block_hash: "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4",
        terminating_hash: Some("78a9757d3be42b74a3f70239078ad9317125fe9ee630d5bdada46de963e56752"),
        announcement: Some("https://bitcointalk.org/index.php?topic=5162888"),
        is_block_hash_hearsay: false,
        // The known rounds come from players and not from Stake, so no walk stops at one.
        published: &[],
        waypoints: include_str!("waypoints.txt"),
    },
    ChainInfo {
        id: "stake.us/crash",
        game: Game::StakeCrash,
        block: 0,
        block_hash: "000000000000000000066448f2f56069750fc40c718322766b6bdf63fdcf45b8",
        terminating_hash: None,
        announcement: Some("https://bitcointalk.org/index.php?topic=5408287"),
        is_block_hash_hearsay: true,
        published: &[],
        waypoints: "",
    },
    ChainInfo {
        id: "stake.com/slide",
        game: Game::StakeSlide,
        block: 0,
        block_hash: "00000000000000000000644330e1340fc6e894a95c37060bdd180ed11d068944",
        terminating_hash: None,
        announcement: None,
        is_block_hash_hearsay: false,
        published: &[],
        waypoints: "",
    },
];
