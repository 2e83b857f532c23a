//! Stake.

mod chains;

mod links;

mod record;

use super::Operator;
use crate::base::Key;

pub(super) static STAKE: Operator = Operator {
    id: "stake",
    name: "Stake",
    other_names: "stakecom stakeus",
    verify_links: Some(links::VERIFY_LINKS),
    chains: chains::CHAINS,
    record_marks: record::MARKS,
    is_record: record::is_record,
    read_record: record::read,
    explain_link: links::explain,
    current_nonce_path: None,
    labels: &[(Key::Target, "multipliertarget cashoutat")],
    synonyms: &[
        ("higher", "higherequal"),
        ("lower", "lowerequal"),
        ("same", "equal"),
        // The records of Diamonds have this name for a gem that the screen shows as pink.
        ("pink", "orange"),
        // Plinko's screen has these names for its risks.
        ("low", "easy 简单"),
        ("high", "hard 困难"),
    ],
    has_tile_coordinates: true,
    may_count_car_from_zero: true,
    client_seed_length: 10,
};
