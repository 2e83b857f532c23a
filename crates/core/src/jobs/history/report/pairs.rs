//! What a report says about seed pairs and their nonces.

use crate::base::{Form, apply, code, data};

/// A seed pair.
#[apply(data)]
pub struct PairId {
    /// Its commitment.
    pub server_seed_hash: String,
    /// Its client seed.
    pub client_seed: String,
}

/// How much of a seed pair the files cover.
#[apply(data)]
pub struct PairReport {
    /// The pair.
    pub pair: PairId,
    /// Its server seed, if one with its hash is known.
    pub server_seed: Option<String>,
    /// How many different nonces its rows have.
    pub nonces: u64,
    /// The lowest of them.
    pub first_nonce: u64,
    /// The highest.
    pub last_nonce: u64,
    /// The time of the bet on the lowest nonce, as its file writes it.
    pub first_time: Option<String>,
    /// The time of the bet on the highest.
    pub last_time: Option<String>,
    /// How far the casino says that the pair was played. It is the last nonce, or the next.
    pub current_nonce: Option<u64>,
}

/// Nonces between a pair's lowest and highest that no readable row has. The file may be partial.
#[apply(data)]
pub struct Gap {
    /// The first.
    pub from: u64,
    /// The last.
    pub to: u64,
    /// The pair.
    pub pair: PairId,
}

/// Where a row is.
#[apply(data)]
pub struct RowPlace {
    /// Its file.
    pub file: String,
    /// Its line.
    pub line: u32,
    /// Which of its file's rows it is, from 1, if the file has several on one line.
    pub record: Option<u32>,
}

/// One nonce used by different bets.
#[apply(data)]
pub struct Repeat {
    /// The nonce.
    pub nonce: u64,
    /// The pair.
    pub pair: PairId,
    /// The bets, up to 20.
    pub rows: Vec<RowPlace>,
    /// The fields of the second of them.
    pub inputs: Form,
}

/// One commitment used with several client seeds.
#[apply(data)]
pub struct SharedCommitment {
    /// The commitment.
    pub server_seed_hash: String,
    /// The client seeds, up to 20.
    pub client_seeds: Vec<String>,
    /// How many they are.
    pub count: u64,
}

/// A pair with rows that lack the server seed.
#[apply(data)]
pub struct Unrevealed {
    /// The pair.
    pub pair: PairId,
    /// How many rows.
    pub rows: u64,
    /// How many bets those are.
    pub bets: u64,
    /// The seed, if it came after more rows than can wait for one. Give it in `seeds`.
    pub server_seed: Option<String>,
}

/// What many rows of a pair have in common. Codes may be added.
#[apply(code)]
pub enum CauseCode {
    /// Their server seed is not the one committed to.
    WrongSeedPair,
    /// They agree once `offset` is added to their nonces.
    NonceOffset,
    /// They agree under `clientSeed`, which is theirs without stray or mistyped characters.
    StrayCharacters,
    /// The whole pair differs, which points at a damaged client seed.
    WholePair,
    /// Their server seed or its hash was copied wrongly. Each row's hint has the correction.
    MiscopiedSeed,
    /// They agree in the opposite order: each true nonce is `offset` less the one stated.
    ReversedOrder,
    /// In the casino's own records, their server seed is not the one committed to.
    RecordSeedDiffers,
    /// In the casino's own records, the whole pair differs.
    RecordsDiffer,
}

/// One cause behind many findings.
#[apply(data)]
pub struct Cause {
    /// What it is.
    pub code: CauseCode,
    /// The pair.
    pub pair: PairId,
    /// How many rows differ.
    pub rows: u64,
    /// What to add to each nonce, or for `reversed_order` what to take each from.
    pub offset: Option<i64>,
    /// The lowest nonce of the pair's rows, once that is done.
    pub first_nonce: Option<u64>,
    /// The client seed that fits.
    pub client_seed: Option<String>,
    /// On how many of the rows the correction was tried. It fitted them all.
    pub tested: usize,
    /// The chance that it did so by coincidence.
    pub chance: Option<f64>,
}
