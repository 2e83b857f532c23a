//! The server seeds that are known, by their hash: those that the user supplied, and those in rows.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::report::{MAX_LISTED, Supplied};
use crate::base::Key;
use crate::base::secret::{is_start_of_seed, start_of};
use crate::base::text::{hash_bytes, hashes_in, is_placeholder, is_same};
use crate::fields::{Fields, MAX_SEED_BYTES};
use crate::read::copied_hashes::{spellings_of, stretches_in, with_hashes_joined};
use crate::read::paste::labelled_as_no_seed;
use crate::stream::sha256;

const MAX_SEEDS_FROM_ROWS: usize = 100_000;
const MAX_RESPELLED_SEEDS: usize = 100_000;
/// So many hex digits are the start of a seed. With 63, a digit was dropped, and can be found.
const SHORTENED_DIGITS: RangeInclusive<usize> = 6..=62;
/// So many hex digits in the user's text were meant as a seed, even if they were copied wrongly.
const MEANT_AS_SEED: RangeInclusive<usize> = 48..=80;

type Hash = [u8; 32];

struct SuppliedSeed {
    /// Whether it is surely meant as a seed, and is not just a word near one.
    is_meant: bool,
    seed: Arc<str>,
}

#[derive(Default)]
pub(super) struct SeedBook {
    supplied: BTreeMap<Hash, SuppliedSeed>,
    from_rows: BTreeMap<Hash, Arc<str>>,
    /// The hashes that rows have, or that their seeds have.
    seen: BTreeSet<Hash>,
    last_learnt: LastPair,
    last_sought: LastPair,
    /// What that pair lacks.
    last_lack: Lack,
}

/// The seed and hash of the last row, which most rows repeat.
#[derive(Default)]
struct LastPair([String; 2]);

impl LastPair {
    /// Says whether these are new.
    fn replace(&mut self, [seed, hash]: [&str; 2]) -> bool {
        let is_new = !is_same(&self.0[0], seed) || !is_same(&self.0[1], hash);
        if is_new {
            self.0 = [seed, hash].map(str::to_owned);
        }
        is_new
    }
}

/// Which of a row's seed and hash only holds a place.
#[derive(Clone, Copy, Default)]
enum Lack {
    #[default]
    Nothing,
    Hash,
    /// With the hash that the seed must have, if that can be read.
    Seed(Option<Hash>),
}

impl Lack {
    fn of(seed: &str, stated: &str) -> Self {
        let is_no_seed = || {
            (seed == stated || is_placeholder(seed) || is_hex(seed.trim(), SHORTENED_DIGITS))
                && hash_bytes(stated) != Some(sha256(seed.as_bytes()))
        };
        if is_placeholder(stated) {
            Lack::Hash
        } else if seed.is_empty() || is_no_seed() {
            Lack::Seed(hash_bytes(stated))
        } else {
            Lack::Nothing
        }
    }
}

/// Each line, word and run of hex digits in a text.
fn written_seeds(text: &str) -> impl Iterator<Item = String> {
    let is_mark = |c: char| c.is_whitespace() || "\"',;:=[]{}()<>，：；\u{feff}".contains(c);
    let as_written = text.split(['\r', '\n']).chain(text.split(is_mark)).map(str::to_owned);
    let all = as_written.chain(hashes_in(text).map(str::to_ascii_lowercase));
    all.filter(|seed| (1..=MAX_SEED_BYTES).contains(&seed.len()))
}

/// Those, and what its broken or misread hashes may stand for. Only a row's hash can pick one.
fn possible_seeds(text: &str) -> impl Iterator<Item = String> {
    let respelled = stretches_in(text).into_iter().flat_map(|at| spellings_of(&text[at]));
    written_seeds(text).chain(respelled.take(MAX_RESPELLED_SEEDS))
}

fn is_hex(text: &str, lengths: RangeInclusive<usize>) -> bool {
    lengths.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl SeedBook {
    /// Takes the seeds in any text.
    pub fn supply(&mut self, text: &str) {
        possible_seeds(text).for_each(|seed| self.add_supplied(&seed, false));
        let joined = with_hashes_joined(text);
        let others = BTreeSet::from_iter(
            labelled_as_no_seed(&joined).into_iter().map(str::to_ascii_lowercase),
        );
        for seed in written_seeds(&joined) {
            // A seed in capitals is also among them in lower case, and is reported only so.
            let has_twin = hash_bytes(&seed).is_some() && seed != seed.to_ascii_lowercase();
            // The command that repeats an audit gives an unmatched seed by its start.
            let is_meant = is_hex(&seed, MEANT_AS_SEED) && !has_twin || is_start_of_seed(&seed);
            if is_meant && !others.contains(&seed) {
                self.add_supplied(&seed, true);
            }
        }
    }

    /// Takes a value that is surely meant as a seed.
    pub fn supply_one(&mut self, seed: &str) {
        self.supply(seed);
        self.add_supplied(seed, hash_bytes(seed).is_none());
    }

    fn add_supplied(&mut self, seed: &str, is_meant: bool) {
        let new = || SuppliedSeed { is_meant, seed: seed.into() };
        self.supplied.entry(sha256(seed.as_bytes())).or_insert_with(new).is_meant |= is_meant;
    }

    /// Takes the seeds in the titles above a table.
    pub fn learn_titles(&mut self, titles: &str) {
        possible_seeds(titles).for_each(|seed| _ = self.add_from_row(&seed));
    }

    fn add_from_row(&mut self, seed: &str) -> Hash {
        let hash = sha256(seed.as_bytes());
        if self.from_rows.len() < MAX_SEEDS_FROM_ROWS {
            self.from_rows.entry(hash).or_insert_with(|| seed.into());
        }
        hash
    }

    /// Notes a row's seed and hash, even if the row turns out to be unreadable.
    pub fn learn(&mut self, row: &Fields) {
        let texts = [Key::ServerSeed, Key::ServerSeedHash].map(|key| row.text(key).unwrap_or(""));
        let [seed, hash] = texts;
        if seed.len().max(hash.len()) > MAX_SEED_BYTES || !self.last_learnt.replace(texts) {
            return;
        }
        let cleaned = hash_bytes(seed).map(hex::encode).filter(|cleaned| cleaned != seed);
        let own: Vec<_> = [seed].into_iter().chain(cleaned.as_deref()).collect();
        let own_hashes: Vec<_> = own.iter().map(|seed| self.add_from_row(seed)).collect();
        if self.seen.len() < 3 * MAX_SEEDS_FROM_ROWS {
            self.seen.extend(own_hashes.into_iter().chain(hash_bytes(hash)));
        }
    }

    pub fn get(&self, hash: &Hash) -> Option<&Arc<str>> {
        self.supplied.get(hash).map(|entry| &entry.seed).or_else(|| self.from_rows.get(hash))
    }

    /// For a row that has a commitment and no whole seed: the seed, if it is known. Whatever only
    /// holds a place is taken out of the row.
    pub fn find_for(&mut self, row: &mut Fields) -> Option<Arc<str>> {
        let stated = row.text(Key::ServerSeedHash)?;
        let seed = row.text(Key::ServerSeed).unwrap_or_default();
        if self.last_sought.replace([seed, stated]) {
            self.last_lack = Lack::of(seed, stated);
        }
        match self.last_lack {
            Lack::Hash => row.remove(Key::ServerSeedHash),
            Lack::Seed(hash) if !seed.is_empty() || !row.has(Key::ServerSeed) => {
                row.remove(Key::ServerSeed);
                return self.get(&hash?).cloned();
            }
            Lack::Seed(_) | Lack::Nothing => {}
        }
        None
    }

    pub fn report(&self, report: &mut Supplied) {
        // The user's text may hold hashes beside its seeds, and those are no seeds.
        let is_hash = |text: &str| {
            hash_bytes(text)
                .is_some_and(|it| self.seen.contains(&it) || self.supplied.contains_key(&it))
        };
        let mut unmatched = BTreeSet::new();
        for (hash, SuppliedSeed { is_meant, seed }) in &self.supplied {
            if self.seen.contains(hash) {
                report.seeds.extend((report.seeds.len() < MAX_LISTED).then(|| seed.to_string()));
            } else if *is_meant && !is_hash(seed) {
                // It was picked out of any text, and may be a wallet's key.
                unmatched.insert(start_of(seed));
            }
        }
        report.unmatched_seeds.extend(unmatched.into_iter().take(MAX_LISTED));
    }
}
