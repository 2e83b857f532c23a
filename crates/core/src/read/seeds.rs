//! A bet's seed pair, whose server seed may not be revealed yet.

use std::sync::Arc;

use rules::SeedPair;
use rules::stream::commitment_to;

use crate::base::text::{hash_bytes, is_placeholder, is_same};
use crate::base::{Form, Key, MAX_SAFE_INTEGER, Result};
use crate::fields::field::{Field, FieldKind};
use crate::fields::{Entry, Fields};

pub(super) const FIELDS: &[Field] = &[
    Field::new(Key::ServerSeed, FieldKind::Text).required(),
    Field::new(Key::ServerSeedHash, FieldKind::Hash),
    Field::new(Key::ClientSeed, FieldKind::Text).required(),
    Field::whole(Key::Nonce, 0..=MAX_SAFE_INTEGER).required(),
];

pub(crate) struct StatedPair {
    /// `None` while the casino has shown only the hash.
    pub revealed: Option<SeedPair>,
    pub client: String,
    /// The stated commitment, or else the server seed's own hash.
    pub hash: [u8; 32],
    /// The fields that lost capitals or surrounding space.
    pub cleaned: Vec<Key>,
    /// The server seed and its hash as they were given, to recognise them on the next row.
    typed: [String; 2],
}

impl StatedPair {
    fn new([typed, typed_hash]: [&str; 2], stated: Option<[u8; 32]>, client: &str) -> Self {
        // Text that meets the hash is the seed, whatever it looks like.
        let is_as_typed = stated == Some(commitment_to(typed));
        let digits = hash_bytes(typed).filter(|_| !is_as_typed);
        let server = digits.map_or_else(|| typed.to_owned(), hex::encode);
        // People write the hash itself, or words such as "hidden", where they have no seed.
        let is_unrevealed =
            stated.is_some() && !is_as_typed && (digits == stated || is_placeholder(typed));
        let cleaned = [
            (server != typed).then_some(Key::ServerSeed),
            stated.filter(|hash| hex::encode(hash) != typed_hash).map(|_| Key::ServerSeedHash),
        ];
        StatedPair {
            revealed: (!is_unrevealed).then(|| SeedPair::new(&server, client, stated)),
            client: client.to_owned(),
            hash: stated.unwrap_or_else(|| commitment_to(&server)),
            cleaned: cleaned.into_iter().flatten().collect(),
            typed: [typed, typed_hash].map(str::to_owned),
        }
    }
}

/// Links and reports of format 1 repeat the hash where a seed is unrevealed, and programs that were
/// written against them expect it. So the forms that we give out still do.
pub(crate) fn write_unrevealed(form: &mut Form) {
    if let (None, Some(hash)) = (form.get(Key::ServerSeed), form.get(Key::ServerSeedHash)) {
        form.set(Key::ServerSeed, hash.to_owned());
    }
}

/// Reads seed pairs. It remembers the last, since a history repeats one on thousands of rows.
#[derive(Default)]
pub(crate) struct SeedReader {
    last: Option<Arc<StatedPair>>,
}

impl SeedReader {
    pub fn read(&mut self, fields: &Fields) -> Result<Arc<StatedPair>> {
        if !fields.has(Key::ServerSeedHash) {
            fields.need(Key::ServerSeed)?;
        }
        let typed = [
            fields.optional(Key::ServerSeed, Entry::seed)?.unwrap_or_default(),
            fields.optional(Key::ServerSeedHash, Entry::text)?.unwrap_or_default(),
        ];
        let client = fields.need(Key::ClientSeed).and_then(Entry::seed);
        let is_repeated = |last: &&Arc<StatedPair>| {
            is_same(&last.typed[0], typed[0])
                && is_same(&last.typed[1], typed[1])
                && client.as_ref().is_ok_and(|client| is_same(&last.client, client))
        };
        if let Some(last) = self.last.as_ref().filter(is_repeated) {
            return Ok(Arc::clone(last));
        }
        let stated = fields.optional(Key::ServerSeedHash, Entry::hash)?;
        Ok(Arc::clone(self.last.insert(Arc::new(StatedPair::new(typed, stated, client?)))))
    }
}
