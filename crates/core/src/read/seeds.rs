//! A bet's seed pair, and how its server seed stands to the commitment.

use std::sync::Arc;

use super::field::{Field, FieldKind};
use super::{Entry, Fields};
use crate::base::error::Result;
use crate::base::key::Key;
use crate::base::text::{hash_bytes, is_placeholder, is_same};
use crate::base::value::MAX_SAFE_INTEGER;
use crate::stream::reference::Keyed;
use crate::stream::sha256;

pub(super) const FIELDS: &[Field] = &[
    Field::new(Key::ServerSeed, FieldKind::Text).required(),
    Field::new(Key::ServerSeedHash, FieldKind::Hash),
    Field::new(Key::ClientSeed, FieldKind::Text).required(),
    Field::whole(Key::Nonce, 0..=MAX_SAFE_INTEGER).required(),
];

/// How a server seed stands to the hash given with it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Commitment {
    Absent,
    Matches,
    /// Only the hash of the seed's decoded bytes matches.
    MatchesBytes,
    /// The seed given is the hash itself, or words such as "hidden".
    Unrevealed,
    Differs,
}

pub(crate) struct SeedPair {
    /// The server seed that is used, which may have been cleaned.
    pub server: String,
    pub client: String,
    /// The stated commitment, or else the server seed's own hash.
    pub hash: [u8; 32],
    pub commitment: Commitment,
    /// The fields that lost capitals or surrounding space.
    pub cleaned: Vec<Key>,
    keyed: Keyed,
    /// The server seed and its hash as they were given, to recognise them on the next row.
    typed: [String; 2],
}

impl SeedPair {
    fn new([typed, typed_hash]: [&str; 2], stated: Option<[u8; 32]>, client: &str) -> Self {
        let decoded = hash_bytes(typed);
        let matches_as_typed = stated == Some(sha256(typed.as_bytes()));
        let server =
            decoded.filter(|_| !matches_as_typed).map_or_else(|| typed.to_owned(), hex::encode);
        let own_hash = sha256(server.as_bytes());
        let commitment = match stated {
            None => Commitment::Absent,
            Some(hash) if hash == own_hash => Commitment::Matches,
            Some(hash) if decoded == Some(hash) => Commitment::Unrevealed,
            Some(hash) if decoded.is_some_and(|bytes| sha256(&bytes) == hash) => {
                Commitment::MatchesBytes
            }
            Some(_) if is_placeholder(typed) => Commitment::Unrevealed,
            Some(_) => Commitment::Differs,
        };
        let cleaned = [
            (server != typed).then_some(Key::ServerSeed),
            stated.filter(|hash| hex::encode(hash) != typed_hash).map(|_| Key::ServerSeedHash),
        ];
        SeedPair {
            keyed: Keyed::new(&server),
            server,
            client: client.to_owned(),
            hash: stated.unwrap_or(own_hash),
            commitment,
            cleaned: cleaned.into_iter().flatten().collect(),
            typed: [typed, typed_hash].map(str::to_owned),
        }
    }

    /// The first `count` words of a bet's stream, by the reference.
    pub fn words(&self, nonce: u64, count: usize) -> Vec<u32> {
        self.words_under(&self.client, nonce, count)
    }

    /// The same, had the client seed been another.
    pub fn words_under(&self, client_seed: &str, nonce: u64, count: usize) -> Vec<u32> {
        self.keyed.words(client_seed, nonce, count)
    }
}

/// Reads seed pairs. It remembers the last, since a history repeats one on thousands of rows.
#[derive(Default)]
pub(crate) struct SeedReader {
    last: Option<Arc<SeedPair>>,
}

impl SeedReader {
    pub fn read(&mut self, fields: &Fields) -> Result<Arc<SeedPair>> {
        let typed = [
            fields.need(Key::ServerSeed)?.seed()?,
            fields.optional(Key::ServerSeedHash, Entry::text)?.unwrap_or_default(),
        ];
        let client = fields.need(Key::ClientSeed).and_then(Entry::seed);
        let is_repeated = |last: &&Arc<SeedPair>| {
            is_same(&last.typed[0], typed[0])
                && is_same(&last.typed[1], typed[1])
                && client.as_ref().is_ok_and(|client| is_same(&last.client, client))
        };
        if let Some(last) = self.last.as_ref().filter(is_repeated) {
            return Ok(Arc::clone(last));
        }
        let stated = fields.optional(Key::ServerSeedHash, Entry::hash)?;
        Ok(Arc::clone(self.last.insert(Arc::new(SeedPair::new(typed, stated, client?)))))
    }
}
