//! Values, exact numbers, errors and the codes that reports use. Nothing here knows a game's rules.

pub(crate) mod basis;
pub(crate) mod choice;
pub(crate) mod error;
pub(crate) mod exact;
pub(crate) mod form;
pub(crate) mod hint;
pub(crate) mod key;
pub(crate) mod list_text;
pub(crate) mod macros;
mod natural;
pub(crate) mod numeral;
pub(crate) mod operation;
pub(crate) mod quantity;
pub(crate) mod statistics;
pub(crate) mod text;
pub(crate) mod value;
