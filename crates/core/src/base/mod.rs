//! Values, errors, hints, and how numbers, cards and lists are written.

pub(crate) mod card_text;
pub(crate) mod error;
pub(crate) mod exit;
pub(crate) mod form;
pub(crate) mod hint;
pub(crate) mod key;
pub(crate) mod list_text;
pub(crate) mod macros;
pub(crate) mod numeral;
pub(crate) mod quantity;
pub(crate) mod statistics;
pub(crate) mod text;
pub(crate) mod value;
