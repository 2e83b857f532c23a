//! Writes an audit's rows as a case.

use std::collections::{BTreeMap, BTreeSet};

use super::{CaseFile, CaseRow, Head, Line, Texts, VERSION, store_caveats};
use crate::base::{Form, Key, Problem};
use crate::fields::Fields;
use crate::jobs::history::report::{AuditReport, Finding, RowVerdict};
use crate::jobs::history::row::RowHead;
use crate::jobs::history::waiting::Waiting;
use crate::read::file::row::RowLabel;

/// A case of more rows carries only the disputed ones, and up to this many others of their pairs.
const MAX_ROWS: u64 = 100_000;

fn texts_of(form: &Form) -> Texts {
    form.iter().map(|(key, text)| (key.name().to_owned(), text.to_owned())).collect()
}

fn add(text: &mut String, line: &Line) {
    text.extend([&serde_json::to_string(line).expect("its keys are text"), "\n"]);
}

/// What tells the rows that a large case keeps.
struct Disputes<'a> {
    /// Each row's file and line.
    rows: BTreeSet<(&'a str, u32)>,
    /// The seeds and hashes of their pairs, in lower case.
    seeds: BTreeSet<String>,
}

const SEED_KEYS: [Key; 2] = [Key::ServerSeed, Key::ServerSeedHash];

impl<'a> Disputes<'a> {
    fn of(report: &'a AuditReport) -> Self {
        let differs =
            |row: &&Finding| row.verdict != RowVerdict::Incomplete || row.difference.is_some();
        let findings = report.findings.iter().filter(differs);
        let places = report.repeats.iter().flat_map(|it| &it.rows).map(|it| (&*it.file, it.line));
        let forms = (findings.clone().map(|row| &row.inputs))
            .chain(report.repeats.iter().map(|repeat| &repeat.inputs))
            .chain(report.concerns.iter().filter_map(|concern| concern.inputs.as_ref()));
        let seeds = forms.flat_map(|form| SEED_KEYS.map(|key| form.get(key))).flatten();
        Disputes {
            rows: findings.map(|row| (&*row.file, row.line)).chain(places).collect(),
            seeds: seeds.map(|seed| seed.trim().to_lowercase()).collect(),
        }
    }

    fn has_pair_of(&self, row: &Fields) -> bool {
        let is_known = |seed: &str| self.seeds.contains(&seed.trim().to_lowercase());
        SEED_KEYS.into_iter().filter_map(|key| row.text(key)).any(is_known)
    }
}

/// `errors` has those of the rows that could not be read, by each row's index.
pub(in crate::jobs::history) fn write(
    mut rows: Waiting,
    mut errors: BTreeMap<u32, Problem>,
    report: &AuditReport,
) -> String {
    let count: u64 = report.files.iter().map(|file| file.rows).sum();
    let disputes = (count > MAX_ROWS).then(|| Disputes::of(report));
    let (mut body, mut carried) = (String::new(), 0);
    // Each file's rows follow each other, in the order in which they were read.
    let mut files =
        report.files.iter().enumerate().flat_map(|(index, it)| (0..it.rows).map(move |_| index));
    let mut next_file = 0;
    let mut add_files = |body: &mut String, upto: usize| {
        for file in report.files[next_file.min(upto)..upto]
            .iter()
            .filter(|it| it.rows > 0 || it.problem.is_some())
        {
            let left_over = file.left_over.iter().map(|it| (it.column.clone(), it.header.clone()));
            let (name, problem) = (file.name.clone(), file.problem.clone());
            add(body, &Line::File(CaseFile { name, problem, left_over: left_over.collect() }));
        }
        next_file = upto;
    };
    while let Some(batch) = rows.pop() {
        batch.for_each(|RowHead { place, labels, caveats }, fields| {
            let file = files.next().unwrap_or_default();
            let is_wanted = |it: &Disputes| {
                it.rows.contains(&(&report.files[file].name, place.line)) && carried < 2 * MAX_ROWS
                    || it.has_pair_of(fields) && carried < MAX_ROWS
            };
            if !disputes.as_ref().is_none_or(is_wanted) {
                return;
            }
            add_files(&mut body, file + 1);
            let label = |it: RowLabel| Some((it.name().to_owned(), labels.get(it)?.to_owned()));
            let row = CaseRow {
                line: place.line,
                fields: texts_of(&fields.to_form()),
                labels: RowLabel::ALL.into_iter().filter_map(label).collect(),
                form: store_caveats(caveats),
                error: errors.remove(&place.row),
            };
            add(&mut body, &Line::Row(row));
            carried += 1;
        });
    }
    add_files(&mut body, report.files.len());

    let supplied = &report.supplied;
    let of_pairs = report.pairs.iter().filter_map(|pair| pair.server_seed.as_ref());
    let seeds =
        BTreeSet::from_iter(of_pairs.chain(&supplied.seeds).chain(&supplied.unmatched_seeds));
    let is_used =
        |seed: &&String| disputes.as_ref().is_none_or(|it| it.seeds.contains(&seed.to_lowercase()));
    let head = Head {
        version: VERSION,
        seeds: seeds.into_iter().filter(is_used).cloned().collect(),
        anchors: supplied.anchors.iter().map(|anchor| texts_of(&anchor.fields)).collect(),
        given: supplied.given.iter().map(|it| (it.column.clone(), it.value.clone())).collect(),
        note: supplied.note.clone(),
        rows_left_out: report.counts.left_out_of_case + count - carried,
    };
    let mut text = String::new();
    add(&mut text, &Line::Case(head));
    text + &body
}
