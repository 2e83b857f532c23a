//! Reads what people type, paste and save, and turns it into typed bets.
//!
//! A request, a form, a link, a dialog and a row of a file all become [`Fields`] first. One set of
//! readers then serves them all, so they cannot disagree about a value.

pub(crate) mod bet;
mod casino_link;
pub(crate) mod catalogue;
mod entry;
pub(crate) mod field;
mod fields;
pub(crate) mod file;
pub(crate) mod games;
mod json;
mod link;
pub(crate) mod money;
pub(crate) mod names;
pub(crate) mod paste;
mod records;
mod request;
pub(crate) mod results;
pub(crate) mod round;
pub(crate) mod seeds;

pub(crate) use entry::{Entry, Input, MAX_SEED_BYTES};
pub(crate) use fields::Fields;
pub use request::Request;
