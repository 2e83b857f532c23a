//! Turns the values found in a dialog into a form, and asks about those that disagree.

use super::dialog::Found;
use super::{Answer, PairName, Pasted, Question};
use crate::base::{Form, Key, Role};
use crate::operators::Game;
use crate::read::catalogue::listing;

const MAX_ANSWERS: usize = 8;

pub(super) fn fill_or_ask<'a>(values: &[Found<'a>], pasted: &mut Pasted) {
    let game = match texts_of(Key::Game, values)[..] {
        [only] => Game::from_name(only),
        _ => None,
    };
    let of_game = |found: &Found<'a>| {
        let key = game.map_or(Some(found.key), |game| listing(game).own_key(found.key))?;
        Some(Found { key, ..*found })
    };
    let mut values: Vec<_> = values.iter().filter_map(of_game).collect();
    let pairs = rival_pairs(&values);
    if !pairs.is_empty() {
        let answers = pairs.iter().filter_map(|&pair| answer_for(pair, &values)).collect();
        pasted.questions.push(Question { answers });
        values.retain(|found| found.key.role() != Role::Seed || !pairs.contains(&found.pair));
    }
    for key in Key::of_bets() {
        match &texts_of(key, &values)[..] {
            [] => {}
            [only] => pasted.form.set(key, *only),
            several => {
                let answers = several.iter().map(|text| Answer::of_field(key, text)).collect();
                pasted.questions.push(Question { answers });
            }
        }
    }
}

/// The different texts found for one field.
fn texts_of<'a>(key: Key, values: &[Found<'a>]) -> Vec<&'a str> {
    let mut texts = Vec::new();
    for found in values.iter().filter(|found| found.key == key) {
        if !texts.contains(&found.text) && texts.len() < MAX_ANSWERS {
            texts.push(found.text);
        }
    }
    texts
}

fn form_of(pair: PairName, values: &[Found]) -> Form {
    let mut form = Form::default();
    for found in values.iter().filter(|found| found.pair == pair && found.key.role() == Role::Seed)
    {
        form.set(found.key, found.text);
    }
    form
}

/// The seed pairs that the values are of, if there are several. Values that name no pair are a
/// pair of their own only if one of them contradicts a named pair.
fn rival_pairs(values: &[Found]) -> Vec<PairName> {
    let unnamed = form_of(PairName::Unnamed, values);
    let contradicts = |found: &Found| {
        found.pair != PairName::Unnamed
            && unnamed.get(found.key).is_some_and(|text| text != found.text)
    };
    let mut pairs = Vec::from_iter(values.iter().any(contradicts).then_some(PairName::Unnamed));
    let is_present = |&pair: &PairName| values.iter().any(|found| found.pair == pair);
    pairs.extend([PairName::Previous, PairName::Active].into_iter().filter(is_present));
    if pairs.len() > 1 { pairs } else { Vec::new() }
}

fn answer_for(pair: PairName, values: &[Found]) -> Option<Answer> {
    let mut form = form_of(pair, values);
    let (key, text) = form.iter().next().map(|(key, text)| (key, text.to_owned()))?;
    super::hashes::mark_if_unrevealed(&mut form);
    Some(Answer { key, text, form, pair: Some(pair) })
}
