//! Brings the ways that a dialog is laid out into one: each label is at the start of a line, with
//! its value after it or on the next line.

use super::labels::{Label, split_label, starts_with_marked_label};
use super::speakers::without_speakers;
use super::values::{Position, value_in};

/// The buttons beside a value, which are copied with it.
const BUTTONS: [&str; 8] =
    ["Copy", "Copied", "Copied!", "Change", "复制", "已复制", "複製", "更改"];
/// More labels in a row than this are no heading of a table.
const MOST_COLUMNS: usize = 16;

/// The lines, and whether they are those of a chat.
pub(super) fn lines_of(text: &str) -> (Vec<&str>, bool) {
    let lines = text.split(['\r', '\n']).map(str::trim);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty() && !BUTTONS.contains(line)).collect();
    let (lines, is_chat) = without_speakers(lines);
    let is_label: Vec<_> = lines.iter().map(|line| Label::find(line).is_some()).collect();
    let (mut arranged, mut at) = (Vec::new(), 0);
    while let rest @ [line, ..] = &lines[at..] {
        let labels =
            is_label[at..].iter().take(MOST_COLUMNS).take_while(|&&is_label| is_label).count();
        at += if let Some((names, values)) = row_under_header(rest) {
            arranged.extend(interleave(&names, &values));
            2
        } else if let Some((names, values)) = values_after_labels(rest, labels) {
            arranged.extend(interleave(names, values));
            2 * names.len()
        } else {
            arranged.extend(split_before_labels(line));
            1
        };
    }
    (arranged, is_chat)
}

fn interleave<'a>(names: &[&'a str], values: &[&'a str]) -> Vec<&'a str> {
    names.iter().zip(values).flat_map(|(&name, &value)| [name, value]).collect()
}

fn takes(name: &str, value: &str) -> bool {
    Label::find(name).is_some_and(|label| value_in(label.key, value, Position::OwnLine).is_some())
}

/// A table's header and its row, whose cells are separated by tabs.
fn row_under_header<'a>(lines: &[&'a str]) -> Option<(Vec<&'a str>, Vec<&'a str>)> {
    let cells = |line: &'a str| line.split('\t').map(str::trim).collect::<Vec<_>>();
    let [header, row, ..] = lines else { return None };
    let (names, values) = header.contains('\t').then(|| (cells(header), cells(row)))?;
    let is_header = names.len() == values.len()
        && !header.contains(char::is_numeric)
        && names.iter().zip(&values).skip(1).any(|(name, value)| takes(name, value))
        && Label::find(values[0]).is_none();
    is_header.then_some((names, values))
}

/// Labels that stand side by side on a page, and were copied before all their values. The first
/// `count` lines are labels.
fn values_after_labels<'a, 'b>(
    lines: &'b [&'a str],
    count: usize,
) -> Option<(&'b [&'a str], &'b [&'a str])> {
    let (names, values) = lines.get(..2 * count).filter(|_| count > 1)?.split_at(count);
    let fits = |(name, value): (&&str, &&str)| split_label(value).is_none() && takes(name, value);
    names.iter().zip(values).all(fits).then_some((names, values))
}

/// Splits a line such as "Nonce: 11, Result: 86.42".
fn split_before_labels(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, mark) in line.match_indices([',', ';', '|', '，', '；', '\t']) {
        if starts_with_marked_label(line[at + mark.len()..].trim_start_matches(' ')) {
            parts.push(line[start..at].trim());
            start = at + mark.len();
        }
    }
    parts.push(line[start..].trim());
    parts
}
