//! Long work: scans of nonces, walks along chains, and audits of whole histories.

pub(crate) mod chain;
pub(crate) mod history;
pub(crate) mod job;
pub(crate) mod scan;
mod task;
#[cfg(not(target_family = "wasm"))]
mod threads;
