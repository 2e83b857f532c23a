//! How a list is written as text.

use super::number;

pub(super) fn separates_items(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '，' | '、' | ';' | '；')
}

pub(super) fn separates_groups(character: char) -> bool {
    matches!(character, '/' | '／')
}

/// All that the list readers pass over. Text made of nothing else is blank, so that no reader
/// meets an empty list.
pub(super) fn only_shapes_lists(character: char) -> bool {
    separates_items(character) || separates_groups(character) || matches!(character, '[' | ']')
}

/// An item of a JSON list, such as `Perfect Pairs` or `1,5`, written so that it stays one item.
pub(crate) fn as_one_item(text: &str) -> String {
    if !text.contains(separates_items) {
        return text.to_owned();
    }
    if let Some((place, stake)) = text.split_once([':', '：']) {
        return format!("{}:{}", with_no_separator(place), with_no_separator(stake));
    }
    with_no_separator(text)
}

fn with_no_separator(text: &str) -> String {
    if let Ok(number) = number::decimal(text) {
        return number.to_text();
    }
    let mut joined = String::new();
    for word in text.split(separates_items) {
        // Names are read without their punctuation, and two numbers must not become one.
        if joined.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            joined.push('_');
        }
        joined.push_str(word);
    }
    joined
}
