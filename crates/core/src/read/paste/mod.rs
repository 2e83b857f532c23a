//! Reads whatever a player pastes: a fairness dialog, a bet record or a link.

mod dialog;
mod hashes;
mod labels;
mod layout;
mod questions;
mod sentence;
mod speakers;
mod unlabelled;
mod values;

use dialog::MAX_PROSE_BYTES;

use super::copied_hashes::with_hashes_joined;
use super::json::{self, MAX_RECORD_BYTES};
use super::link::possible_links;
use super::records;
use crate::base::{Error, ErrorCode, Form, Hint, Key, Problem, Result, Role, apply, code, data};
use crate::operators::OPERATORS;

/// What was pasted.
#[apply(code)]
pub enum PasteKind {
    /// One of our links.
    Link,
    /// JSON: Shuffle's bet record, or a request.
    Record,
    /// Any other text, such as a copied dialog.
    Text,
}

/// Which of a player's seed pairs a label says that its value is of.
#[apply(code)]
pub enum PairName {
    /// The label does not say.
    Unnamed,
    /// The one that was last rotated.
    Previous,
    /// The one in use.
    Active,
    /// The one to be used after the next rotation.
    Next,
}

/// One way to settle a [`Question`].
#[apply(data)]
pub struct Answer {
    /// The field to fill.
    pub key: Key,
    /// Its text.
    pub text: String,
    /// All the fields to fill, that one included. A seed pair has several.
    pub form: Form,
    /// The seed pair that it stands for, if the question is which pair to use.
    pub pair: Option<PairName>,
}

impl Answer {
    fn of_field(key: Key, text: &str) -> Self {
        Answer { key, text: text.to_owned(), form: Form::of(key, text), pair: None }
    }
}

/// Something that could be read in more than one way.
#[apply(data)]
pub struct Question {
    /// The readings, of which the user picks one.
    pub answers: Vec<Answer>,
}

/// What was read from pasted text.
#[apply(data)]
pub struct Pasted {
    /// What it was.
    pub kind: PasteKind,
    /// The fields that were certain.
    pub form: Form,
    /// What is ambiguous.
    pub questions: Vec<Question>,
    /// Labels left out on purpose, because they belong to the next seed pair.
    pub skipped: Vec<String>,
    /// The hash of the next pair's server seed.
    pub next_hash: Option<String>,
    /// How many bets were made with the pair, if the text says so once.
    pub bets_made: Option<u64>,
    /// What is wrong with a link, whose readable part is in `form`.
    pub problem: Option<Problem>,
    /// What was undone in the text's values, which the user should be told.
    pub hints: Vec<Hint>,
}

/// Reads a copied fairness dialog, a chat message, a bet record or a link.
///
/// ```
/// use shuffle_verifier_core::{Key, read_pasted};
///
/// let pasted = read_pasted("Client Seed\nabc\n随机数：1")?;
/// assert_eq!(pasted.form.get(Key::ClientSeed), Some("abc"));
/// assert_eq!(pasted.form.get(Key::Nonce), Some("1"));
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
///
/// # Errors
/// If the text is over 1 MiB, is JSON that holds no single bet, or is a link to the casino that
/// holds no seeds.
pub fn read_pasted(text: &str) -> Result<Pasted> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(Error::new(ErrorCode::TooLong, "").with_max(MAX_RECORD_BYTES));
    }
    let mut text = text.trim_start_matches('\u{feff}').trim();
    // A chat puts a fence around code, and an export a comment above it.
    while text.starts_with("```") || text.starts_with("// ") {
        let Some((_, rest)) = text.split_once('\n') else { break };
        text = rest.trim_end_matches("```").trim();
    }
    let certain = |kind, form, problem| Pasted {
        kind,
        form,
        questions: Vec::new(),
        skipped: Vec::new(),
        next_hash: None,
        bets_made: None,
        problem,
        hints: Vec::new(),
    };
    if text.starts_with('{')
        || text.trim_start_matches(['[', ' ', '\r', '\n', '\t']).starts_with('{')
    {
        let form = records::read_one(&json::parse(text)?)?;
        return Ok(certain(PasteKind::Record, form, None));
    }
    let own_link = || find_link(text).map(Form::salvage_link);
    if let Some((form, error)) = super::casino_link::find(text).or_else(own_link) {
        return Ok(certain(PasteKind::Link, form, error.map(Error::into_problem)));
    }
    let mut pasted = certain(PasteKind::Text, Form::default(), None);
    let joined = with_hashes_joined(text);
    let mended =
        (text.len() <= MAX_PROSE_BYTES).then(|| hashes::with_pair_mended(&joined)).flatten();
    let (plain, hints) = mended.unwrap_or((joined, Vec::new()));
    let dialog = dialog::read(&plain);
    questions::fill_or_ask(&dialog.values, &mut pasted);
    // Where the hashes have labels, the other values would have them too.
    let is_unlabelled = !dialog.loose_hashes.is_empty();
    hashes::place(dialog.loose_hashes, &mut pasted);
    if is_unlabelled {
        unlabelled::place(dialog.leftovers, &mut pasted);
    }
    pasted.hints = hints;
    pasted.skipped = dialog.skipped;
    pasted.next_hash = dialog.next_hash.map(str::to_ascii_lowercase);
    pasted.bets_made = dialog.counts.first().copied().filter(|_| dialog.counts.len() == 1);
    let has_seeds = pasted.form.iter().any(|(key, _)| key.role() == Role::Seed);
    match explain_casino_link(text).filter(|_| !has_seeds && pasted.questions.is_empty()) {
        Some(error) => Err(error),
        None => Ok(pasted),
    }
}

/// The hashes in a text whose labels say that they are no revealed server seed.
pub(crate) fn labelled_as_no_seed(text: &str) -> Vec<&str> {
    dialog::read(&text[..text.floor_char_boundary(MAX_RECORD_BYTES)]).other_than_seeds
}

fn explain_casino_link(text: &str) -> Option<Error> {
    let explain = |word| OPERATORS.iter().find_map(|operator| (operator.explain_link)(word));
    possible_links(text).find_map(explain)
}

fn find_link(text: &str) -> Option<&str> {
    let is_link = |word: &&str| {
        word.contains("#game=")
            || word.contains("&game=")
            || word.starts_with("game=") && word.contains('&')
    };
    if text.starts_with('#') && !text.contains('\n') {
        Some(text)
    } else {
        possible_links(text).find(is_link)
    }
}
