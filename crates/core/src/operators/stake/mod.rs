//! Stake, and those of its Originals that the default operator has too.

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
    synonyms: &[("higher", "higherequal"), ("lower", "lowerequal"), ("same", "equal")],
    client_seed_length: 10,
};
