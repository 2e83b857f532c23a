//! Shuffle, and its Originals games.

mod chains;
pub(super) mod games;
mod links;
mod pay_tables;
mod record;
mod words;

use super::Operator;

pub(super) static SHUFFLE: Operator = Operator {
    chains: chains::CHAINS,
    is_record: record::is_record,
    read_record: record::read,
    explain_link: links::explain,
    list_names: &["myBets"],
    labels: words::LABELS,
    synonyms: words::SYNONYMS,
    client_seed_length: 10,
};
