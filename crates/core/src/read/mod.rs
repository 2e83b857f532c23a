//! Reads what people type, paste and save, and turns it into typed bets. It decides nothing.

pub(crate) mod bet;
mod casino_link;
pub(crate) mod catalogue;
pub(crate) mod copied_hashes;
pub(crate) mod file;
mod json;
mod link;
pub(crate) mod paste;
mod records;
mod request;
pub(crate) mod results;
pub(crate) mod round;
pub(crate) mod seeds;

pub use request::Request;
