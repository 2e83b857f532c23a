//! Chooses between the two ways to hash many messages.

use std::ops::RangeInclusive;

use rules::chain::{Formula, Link};

use super::instructions::{self, BatchInTurn};
use super::lanes::{self, BatchInLanes};
use super::nonces::for_each_in_batches;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    /// Four messages at once with SIMD, for WebAssembly and for older processors.
    Lanes,
    /// The processor's SHA instructions.
    Instructions,
}

/// Whether the processor has SHA instructions that the `sha2` crate uses.
fn has_sha_instructions() -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return is_x86_feature_detected!("sha") && is_x86_feature_detected!("sse4.1");
    // On other systems, `sha2` does not look for Arm's instructions.
    #[cfg(target_arch = "aarch64")]
    return cfg!(any(target_os = "linux", target_os = "android", target_vendor = "apple"))
        && std::arch::is_aarch64_feature_detected!("sha2");
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
    false
}

impl Kernel {
    pub fn quickest() -> Self {
        if has_sha_instructions() { Kernel::Instructions } else { Kernel::Lanes }
    }

    /// Calls `visit` with each nonce in order, and the first `count` words of its stream.
    pub fn for_each_stream(
        self,
        server_seed: &str,
        client_seed: &str,
        nonces: RangeInclusive<u64>,
        count: usize,
        visit: impl FnMut(u64, &[u32]),
    ) {
        let seeds = [server_seed, client_seed];
        match self {
            Kernel::Lanes => for_each_in_batches::<BatchInLanes>(seeds, nonces, count, visit),
            Kernel::Instructions => for_each_in_batches::<BatchInTurn>(seeds, nonces, count, visit),
        }
    }

    /// The hash that each of these reaches after `steps` steps.
    pub fn walk_stretches(self, starts: &[Link], steps: u64) -> Vec<Link> {
        match self {
            Kernel::Lanes => lanes::walk_stretches(starts, steps),
            Kernel::Instructions => instructions::walk_stretches(starts, steps),
        }
    }

    /// The word of each of these rounds.
    pub fn words_of_rounds(self, links: &[Link], formula: Formula, block_hash: &str) -> Vec<u32> {
        match (self, formula.message(block_hash)) {
            (Kernel::Lanes, Some(message)) => lanes::words_keyed_by_links(links, &message),
            (Kernel::Lanes, None) => lanes::words_of_links(links, block_hash),
            (Kernel::Instructions, Some(message)) => {
                instructions::words_keyed_by_links(links, &message)
            }
            (Kernel::Instructions, None) => instructions::words_of_links(links, block_hash),
        }
    }
}
