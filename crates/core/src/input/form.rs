//! A bet as flat text fields, and its link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Serialize, Serializer};

use super::{Fields, Input, Key};
use crate::error::{Error, ErrorCode, Result};
use crate::request::Request;

const LINK_VERSION: &str = "1";

/// Full stops are escaped in seeds by `to_link`, since chat apps drop one that ends a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'/').remove(b' ');

/// A bet as flat text fields: what a form, a link or a row holds.
///
/// ```
/// use shuffle_verifier_core::{Form, Key, Request, verify};
///
/// let form = Form::from_link("#game=dice&serverSeed=def&clientSeed=abc&nonce=1")?;
/// assert_eq!(form.get(Key::Nonce), Some("1"));
/// assert_eq!(verify(&Request::from(&form))?.result, "43.05".into());
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ [key in Key]?: string }"))]
pub struct Form(Vec<(Key, String)>);

impl Form {
    /// The text of one field.
    pub fn get(&self, key: Key) -> Option<&str> {
        self.iter().find(|&(held, _)| held == key).map(|(_, text)| text)
    }

    /// The fields, in a fixed order.
    pub fn iter(&self) -> impl Iterator<Item = (Key, &str)> {
        self.0.iter().map(|(key, text)| (*key, text.as_str()))
    }

    /// The text form of a request's bet. Its values are not validated.
    ///
    /// # Errors
    /// If the request has a field of unknown name.
    pub fn from_request(request: &Request) -> Result<Self> {
        Ok(Fields::of_request(&request.0)?.to_form())
    }

    /// Reads a link, or just its fragment.
    ///
    /// # Errors
    /// If it is mangled, repeats a key, has an unknown one, or comes from a later version.
    pub fn from_link(link: &str) -> Result<Self> {
        match Form::salvage_link(link) {
            (form, None) => Ok(form),
            (_, Some(error)) => Err(error),
        }
    }

    /// The fragment of a link to this bet, without its `#`.
    pub fn to_link(&self) -> String {
        let pair = |(key, text): (Key, &str)| {
            let mut escaped = utf8_percent_encode(text, ESCAPED).to_string().replace(' ', "+");
            if key.is_verbatim() {
                escaped = escaped.replace('.', "%2E");
            }
            format!("{}={escaped}", key.name())
        };
        self.iter().map(pair).collect::<Vec<_>>().join("&")
    }

    /// All of a link that can be read, and the first thing wrong with it.
    pub(crate) fn salvage_link(link: &str) -> (Self, Option<Error>) {
        let link = link.trim();
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        let mut form = Form::default();
        let mut first_error = None;
        for pair in fragment.split('&').filter(|pair| !pair.is_empty()) {
            first_error = first_error.or(form.add_pair(pair).err());
        }
        (form, first_error)
    }

    fn add_pair(&mut self, pair: &str) -> Result<()> {
        let mangled = |field| Error::new(ErrorCode::BadLink, field).with_got(pair);
        let (name, escaped) = pair.split_once('=').ok_or_else(|| mangled(""))?;
        if name == "v" {
            let newer = Error::new(ErrorCode::NewerFormat, "").with_got(escaped);
            return if escaped == LINK_VERSION { Ok(()) } else { Err(newer) };
        }
        let known = Key::OF_BETS.iter().find(|key| key.name() == name);
        let key = *known.ok_or_else(|| Error::new(ErrorCode::UnknownField, name))?;
        if self.get(key).is_some() {
            return Err(Error::new(ErrorCode::RepeatedField, key.path()).with_got(pair));
        }
        let text = unescape(escaped);
        self.set(key, text.clone().unwrap_or_else(|| escaped.to_owned()));
        text.map(|_| ()).ok_or_else(|| mangled(key.path()))
    }

    pub(crate) fn of(key: Key, text: impl Into<String>) -> Self {
        Form(vec![(key, text.into())])
    }

    pub(crate) fn set(&mut self, key: Key, text: impl Into<String>) {
        match self.0.binary_search_by_key(&key, |&(held, _)| held) {
            Ok(index) => self.0[index].1 = text.into(),
            Err(index) => self.0.insert(index, (key, text.into())),
        }
    }

    pub(crate) fn fields(&self) -> Fields<'_> {
        let mut fields = Fields::new();
        self.iter().for_each(|(key, text)| fields.set(key, Input::Text(text)));
        fields
    }
}

/// Stricter than a browser, which would guess at a broken escape and so change a seed.
fn unescape(escaped: &str) -> Option<String> {
    let starts_with_byte =
        |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if !escaped.split('%').skip(1).all(starts_with_byte) {
        return None;
    }
    Some(percent_decode_str(&escaped.replace('+', " ")).decode_utf8().ok()?.into_owned())
}

impl Serialize for Form {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.iter().map(|(key, text)| (key.name(), text)))
    }
}
