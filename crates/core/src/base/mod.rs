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
pub(crate) mod secret;
pub(crate) mod statistics;
pub(crate) mod text;
pub(crate) mod value;

pub(crate) use error::{Error, ErrorCode, Problem, Result};
pub(crate) use form::Form;
pub(crate) use hint::{Hint, HintCode};
pub(crate) use key::{Key, KeyMap, Role};
pub(crate) use macros::{apply, code, data};
pub(crate) use quantity::{Quantity, Unit};
pub(crate) use value::{MAX_SAFE_INTEGER, Value};
