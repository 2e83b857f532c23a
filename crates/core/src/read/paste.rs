//! Reads whatever a player pastes: a fairness dialog, a bet record or a link.

use super::json::{self, MAX_RECORD_BYTES};
use super::names::find_key;
use super::records;
use crate::base::error::{Error, ErrorCode, Problem, Result, quoted};
use crate::base::form::Form;
use crate::base::key::{Key, Role};
use crate::base::macros::{apply, code, data};
use crate::base::numeral;
use crate::base::text::{fold, half_width, hashes_in};
use crate::operators::{Game, OPERATORS};
use crate::stream::sha256_hex;

/// More loose hashes than this are a list of seeds, not one bet's dialog.
const MAX_LOOSE_HASHES: usize = 8;
const MAX_LABEL_BYTES: usize = 60;
const MAX_ANSWERS: usize = 8;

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

/// One way to settle a [`Question`].
#[apply(data)]
pub struct Answer {
    /// The field to fill.
    pub key: Key,
    /// Its text.
    pub text: String,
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
    /// What is wrong with a link, whose readable part is in `form`.
    pub problem: Option<Problem>,
}

/// Reads a copied fairness dialog, a bet record or a link.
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
        problem,
    };
    if text.starts_with('{')
        || text.trim_start_matches(['[', ' ', '\r', '\n', '\t']).starts_with('{')
    {
        let form = records::read_one(&json::parse(text)?)?;
        return Ok(certain(PasteKind::Record, form, None));
    }
    if let Some(link) = find_link(text) {
        let (form, error) = Form::salvage_link(link);
        return Ok(certain(PasteKind::Link, form, error.map(Error::into_problem)));
    }
    let mut pasted = certain(PasteKind::Text, Form::default(), None);
    let loose = read_labels(text, &mut pasted);
    place_hashes(loose, &mut pasted);
    let has_seeds = pasted.form.iter().any(|(key, _)| key.role() == Role::Seed);
    match explain_casino_link(text).filter(|_| !has_seeds && pasted.questions.is_empty()) {
        Some(error) => Err(error),
        None => Ok(pasted),
    }
}

fn explain_casino_link(text: &str) -> Option<Error> {
    let explain = |word| OPERATORS.iter().find_map(|operator| (operator.explain_link)(word));
    text.split_whitespace().find_map(explain)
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
        text.split_whitespace().find(is_link)
    }
}

#[derive(Clone, Copy)]
enum Label {
    Field(Key),
    /// Of the next pair, which has no bets yet.
    Next,
}

fn find_label(text: &str) -> Option<Label> {
    let name = fold(text);
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|p| find_key(name.strip_prefix(p)?));
    let key =
        find_key(&name).or_else(|| after(&["active", "current", "previous", "当前", "当前的"]));
    let next = || after(&["next", "new", "下一个", "下个", "新", "新的"]).map(|_| Label::Next);
    key.map(Label::Field).or_else(next)
}

/// The longest label that starts a line, and the value after it.
fn split_label(line: &str) -> Option<(Label, &str, &str)> {
    let is_mark = |c: char| matches!(half_width(c), ':' | '=');
    let first_mark = line.find(is_mark).unwrap_or(line.len());
    let spaces = line[..first_mark].rmatch_indices(char::is_whitespace).map(|(at, _)| at);
    let mut ends = [first_mark].into_iter().chain(spaces).filter(|&end| end <= MAX_LABEL_BYTES);
    ends.find_map(|end| {
        let (label, rest) = line.split_at(end);
        let rest = rest.trim_start();
        Some((find_label(label)?, label, rest.strip_prefix(is_mark).unwrap_or(rest).trim()))
    })
}

/// Reads the labelled values, and returns the hashes that had no label.
fn read_labels<'a>(text: &'a str, pasted: &mut Pasted) -> Vec<&'a str> {
    let is_content = |line: &&str| !matches!(*line, "" | "Copy" | "Copied" | "复制");
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(is_content).peekable();
    let mut found: Vec<(Key, &str)> = Vec::new();
    let mut loose = Vec::new();
    while let Some(line) = lines.next() {
        let is_game = |line: &str| Game::from_name(line).is_some();
        // "Mines" names both a game and its setting: it is the setting before a number.
        let before_number = lines.peek().is_some_and(|next| numeral::whole(next).is_ok());
        let Some((label, name, same_line)) =
            split_label(line).filter(|_| !is_game(line) || before_number)
        else {
            found.extend(is_game(line).then_some((Key::Game, line)));
            loose.extend(hashes_in(line));
            continue;
        };
        let is_value = |next: &&str| {
            split_label(next).is_none() || matches!(label, Label::Field(Key::Game)) && is_game(next)
        };
        let value = if same_line.is_empty() { lines.next_if(is_value) } else { Some(same_line) };
        match (label, value) {
            (Label::Next, _) => pasted.skipped.push(quoted(name)),
            (Label::Field(key), Some(value)) => found.push((key, value)),
            (Label::Field(_), None) => {}
        }
    }
    for key in Key::of_bets() {
        let mut answers: Vec<Answer> = Vec::new();
        for &(_, text) in found.iter().filter(|(held, _)| *held == key) {
            let game = Game::from_name(text).filter(|_| key == Key::Game);
            let answer = Answer { key, text: game.map_or(text, |game| game.id()).to_owned() };
            if !answers.contains(&answer) && answers.len() < MAX_ANSWERS {
                answers.push(answer);
            }
        }
        match &answers[..] {
            [] => {}
            [only] => pasted.form.set(key, only.text.as_str()),
            _ => pasted.questions.push(Question { answers }),
        }
    }
    loose.retain(|hash| found.iter().all(|(_, text)| text != hash));
    loose
}

/// A hash says what it is only by hashing to another; the rest are asked about.
fn place_hashes(mut loose: Vec<&str>, pasted: &mut Pasted) {
    const PAIR: [Key; 2] = [Key::ServerSeed, Key::ServerSeedHash];
    loose.sort_unstable();
    loose.dedup();
    loose.truncate(MAX_LOOSE_HASHES);
    let labelled = PAIR.map(|key| pasted.form.get(key).map(str::to_owned));
    let [seeds, hashes] =
        [0, 1].map(|i| labelled[i].as_deref().map_or(loose.clone(), |text| vec![text]));
    let pairs: Vec<[&str; 2]> = (seeds.iter())
        .flat_map(|&seed| hashes.iter().map(move |&hash| [seed, hash]))
        .filter(|[seed, hash]| sha256_hex(&seed.to_ascii_lowercase()).eq_ignore_ascii_case(hash))
        .collect();
    if let [pair] = pairs[..] {
        PAIR.into_iter().zip(pair).for_each(|(key, text)| pasted.form.set(key, text));
        loose.retain(|hash| !pair.contains(hash));
    }
    let open = [Key::ServerSeed, Key::ServerSeedHash, Key::ClientSeed, Key::GameHash];
    for hash in loose {
        let answers = (open.into_iter())
            .filter(|&key| pasted.form.get(key).is_none())
            .map(|key| Answer { key, text: hash.to_owned() })
            .collect();
        pasted.questions.push(Question { answers });
    }
    pasted.questions.retain(|question| !question.answers.is_empty());
}
