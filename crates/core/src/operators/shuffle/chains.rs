//! Shuffle's hash chains.

use crate::operators::Game;
use crate::operators::chain::ChainInfo;

pub(super) const CHAINS: &[ChainInfo] = &[
    ChainInfo {
        id: "shuffle.com/crash",
        game: Game::Crash,
        block: 779_588,
        block_hash: "000000000000000000033ab71b5fa7edcafe388e5f49719f1de8e1f8d0670460",
        terminating_hash: Some("2fa7d38b96da183e9973466c322cbf13610fd8f9ae65dacde403cb4878335506"),
        announcement: Some("https://twitter.com/shufflecom/status/1632716347435286528"),
        is_block_hash_hearsay: false,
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
        is_block_hash_hearsay: false,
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
        is_block_hash_hearsay: false,
        published: &[],
        waypoints: "",
    },
];
