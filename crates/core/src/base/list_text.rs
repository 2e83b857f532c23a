//! How a list is written as text.

use super::numeral;

pub(crate) fn separates_items(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '，' | '、' | ';' | '；')
}

pub(crate) fn separates_groups(character: char) -> bool {
    matches!(character, '/' | '／')
}

/// Whether this is a separator or a bracket. Text made only of these counts as blank, so that no
/// reader is given an empty list.
pub(crate) fn is_list_punctuation(character: char) -> bool {
    separates_items(character) || separates_groups(character) || matches!(character, '[' | ']')
}

/// The items of one list, without any brackets around it.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    let inner = text.trim().trim_start_matches('[').trim_end_matches(']');
    inner.split(separates_items).filter(|item| !item.is_empty())
}

/// The lists in a list of lists, such as `0 1/2 3`.
pub(crate) fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end_matches(|c| separates_groups(c) || separates_items(c)).split(separates_groups)
}

/// The items of each list in a field's text, for the page to edit by taps. Whole numbers are
/// written plainly. This is not part of the interface.
pub fn split_lists(text: &str) -> Vec<Vec<String>> {
    let plain =
        |item: &str| numeral::whole(item).map_or_else(|_| item.to_owned(), |n| n.to_string());
    text.split(separates_groups).map(|list| items(list).map(plain).collect()).collect()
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
    if let Ok(number) = numeral::decimal(text) {
        return number.to_text();
    }
    let mut joined = String::new();
    for word in text.split(separates_items) {
        // The underscore keeps `2 0` from becoming 20. Names are matched without punctuation.
        if joined.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            joined.push('_');
        }
        joined.push_str(word);
    }
    joined
}
