//! A run of results, as a player copies it from a list of bets.

use std::sync::Arc;

use crate::base::error::quoted;
use crate::base::{Error, ErrorCode, Key, Result, list_text};
use crate::fields::{Fields, Input};
use crate::games;
use crate::games::Shown;
use crate::operators::Game;

const MAX_RESULTS: usize = 10_000;

pub(crate) struct Results {
    /// The first line, if it is words and no result.
    pub heading: Option<String>,
    pub texts: Vec<String>,
    /// For each text, a wager that claims it.
    pub wagers: Vec<Arc<dyn Shown>>,
}

impl Results {
    /// Reads a result from each line, or several from a line that is too long to be one. `fields`
    /// has the game's settings. An error's step is its line.
    pub fn read(game: Game, fields: &Fields, text: &str) -> Result<Self> {
        let mut results = Results { heading: None, texts: Vec::new(), wagers: Vec::new() };
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let is_blank = |line: &str| Input::Text(line).is_blank(Key::Claimed);
        for (line, number) in lines.map(str::trim).zip(1..).filter(|&(line, _)| !is_blank(line)) {
            let is_first = results.texts.is_empty() && results.heading.is_none();
            match read_line(game, fields, line) {
                Ok((texts, wagers)) => {
                    results.texts.extend(texts);
                    results.wagers.extend(wagers);
                }
                Err(error) if error.code == ErrorCode::MissingField => return Err(error),
                Err(_) if is_first && has_word(line) => results.heading = Some(quoted(line)),
                Err(error) => return Err(error.at_step(Some(number))),
            }
            if results.texts.len() > MAX_RESULTS {
                let error = Error::new(ErrorCode::TooMany, Key::Claimed.path());
                return Err(error.with_max(MAX_RESULTS));
            }
        }
        if results.texts.is_empty() {
            return Err(Error::new(ErrorCode::NoBets, Key::Claimed.path()));
        }
        Ok(results)
    }

    pub fn wagers_of(game: Game, fields: &Fields, texts: &[String]) -> Result<Vec<Arc<dyn Shown>>> {
        let claiming = |text: &String| {
            let mut fields = fields.clone();
            fields.set(Key::Claimed, Input::Text(text));
            if !fields.has(Key::Claimed) {
                return Err(Error::new(ErrorCode::NoBets, Key::Claimed.path()));
            }
            games::notation(game).read(&fields)
        };
        texts.iter().map(claiming).collect()
    }
}

type Line = (Vec<String>, Vec<Arc<dyn Shown>>);

/// A comma may be a decimal mark, so a line is cut at its spaces before it is cut at its commas.
fn read_line(game: Game, fields: &Fields, line: &str) -> Result<Line> {
    let read = |texts: Vec<&str>| {
        let texts: Vec<_> = texts.into_iter().map(str::to_owned).collect();
        Results::wagers_of(game, fields, &texts).map(|wagers| (texts, wagers))
    };
    read(vec![line]).or_else(|error| {
        // A list that is too long for one bet is not a run of bets with one value each.
        let is_whole = |wager: &Arc<dyn Shown>| {
            let any_result = wager.values(&vec![0; wager.words()]);
            wager.compare(&any_result).is_some_and(|claim| claim.compared == claim.total)
        };
        let at_spaces = read(line.split_whitespace().collect());
        let several = at_spaces.or_else(|_| read(list_text::items(line).collect()));
        several.ok().filter(|(_, wagers)| wagers.iter().all(is_whole)).ok_or(error)
    })
}

/// Whether a line has more letters than a card or a unit does.
fn has_word(line: &str) -> bool {
    let is_word = |letters: &str| letters.len() > 2;
    line.split(|character: char| !character.is_alphabetic()).any(is_word)
}
