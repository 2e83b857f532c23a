//! Our own links, which keep a bet's fields in their fragment.

use percent_encoding::{
    AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode,
};

use crate::base::{Error, ErrorCode, Form, Key, Result};

const LINK_VERSION: &str = "1";

/// Full stops are escaped in seeds by `to_link`, since chat apps drop one that ends a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'/').remove(b' ');

/// What browsers escape in a fragment, beside all that is not ASCII.
const BY_BROWSERS: &AsciiSet = &CONTROLS.add(b'"').add(b'>').add(b'`');
const CLOSING_MARKS: &str = ".,;:!?)]}>'\"`*。，、；：！？）】」》”’…";

impl Form {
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
        for pair in without_closing_marks(fragment).split('&').filter(|pair| !pair.is_empty()) {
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
        let known = Key::of_bets().find(|key| key.name() == name);
        let key = known.ok_or_else(|| Error::new(ErrorCode::UnknownField, name))?;
        if self.get(key).is_some() {
            return Err(Error::new(ErrorCode::RepeatedField, key.path()).with_got(pair));
        }
        let text = unescape(escaped);
        self.set(key, text.clone().unwrap_or_else(|| escaped.to_owned()));
        text.map(|_| ()).ok_or_else(|| mangled(key.path()))
    }
}

/// The words of a text that could be links, ours or a casino's. Each has a path or a parameter.
pub(super) fn possible_links(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|word| word.contains(['/', '=']))
}

/// Takes off the punctuation of a sentence that a link stood in. A seed may end in any character,
/// so a link that ends with one is left as it is.
fn without_closing_marks(mut fragment: &str) -> &str {
    let last_name = fragment.rsplit('&').next().and_then(|pair| pair.split('=').next());
    if Key::of_bets().any(|key| key.is_verbatim() && Some(key.name()) == last_name) {
        return fragment;
    }
    // A browser escapes some of these marks when it opens the link. `to_link` writes none bare.
    let escaped = |mark: char| utf8_percent_encode(&mark.to_string(), BY_BROWSERS).to_string();
    let shortened = |text| {
        let bare = str::strip_suffix(text, |last| CLOSING_MARKS.contains(last));
        bare.or_else(|| CLOSING_MARKS.chars().find_map(|mark| text.strip_suffix(&escaped(mark))))
    };
    while let Some(shorter) = shortened(fragment) {
        fragment = shorter;
    }
    fragment
}

/// Stricter than a browser, which would guess at a broken escape and so change a seed.
pub(super) fn unescape(escaped: &str) -> Option<String> {
    let starts_with_byte =
        |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if !escaped.split('%').skip(1).all(starts_with_byte) {
        return None;
    }
    Some(percent_decode_str(&escaped.replace('+', " ")).decode_utf8().ok()?.into_owned())
}
