//! Shuffle, and its Originals games.

mod chains;

mod links;

mod record;
mod words;

use super::Operator;

pub(super) static SHUFFLE: Operator = Operator {
    id: "shuffle",
    name: "Shuffle",
    other_names: "shufflecom shuffleus",
    verify_links: None,
    chains: chains::CHAINS,
    record_marks: record::MARKS,
    is_record: record::is_record,
    read_record: record::read,
    explain_link: links::explain,
    current_nonce_path: Some("gameSeed.currentNonce"),
    labels: words::LABELS,
    synonyms: words::SYNONYMS,
    has_tile_coordinates: false,
    may_count_car_from_zero: false,
    client_seed_length: 10,
};
