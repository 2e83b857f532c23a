//! Reading what people type, paste and save. JSON and text go through the same readers.

mod entry;
mod fields;
mod form;
pub(crate) mod json;
mod key;
mod lists;
pub(crate) mod names;
pub(crate) mod number;
mod paste;
pub(crate) mod record;

pub(crate) use entry::{Entry, Input, MAX_SEED_BYTES, distinct_numbers};
pub(crate) use fields::Fields;
pub use form::Form;
pub use key::Key;
pub(crate) use lists::as_one_item;
pub use paste::{Answer, PasteKind, Pasted, Question, read_pasted};
