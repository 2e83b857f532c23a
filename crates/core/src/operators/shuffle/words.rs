//! The words of Shuffle's site and records that are not in general use. All are folded.

use crate::base::Key;

pub(super) const LABELS: &[(Key, &str)] = &[(Key::Mines, "minescount")];

pub(super) const SYNONYMS: &[(&str, &str)] = &[
    ("low", "lowrisk"),
    ("medium", "mediumrisk"),
    ("high", "highrisk"),
    ("progressive", "classicprogressive 经典累进"),
    ("higher", "sameorabove"),
    ("lower", "sameorbelow"),
    ("insure", "buyinsurance"),
    ("decline", "rejectinsurance"),
];
