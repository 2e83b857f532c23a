//! The server seed and its commitment.

use std::rc::Rc;

use super::{Check, Hint, HintCode, Missing};
use crate::error::Result;
use crate::hash::ahead::ReadAhead;
use crate::hash::single::QuickKey;
use crate::hash::stream::Keyed;
use crate::hash::{same_bytes, sha256};
use crate::input::names::hash_bytes;
use crate::input::{Entry, Fields, Key};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Commitment {
    Absent,
    Matches,
    /// Only the hash of the seed's decoded bytes matches.
    MatchesBytes,
    /// The seed given is the hash itself.
    Unrevealed,
    Differs,
}

pub(crate) struct ServerSeed {
    typed: String,
    typed_hash: String,
    /// The seed that is used.
    pub text: String,
    pub keyed: Keyed,
    /// The stated commitment, or else the seed's own hash.
    pub hash: [u8; 32],
    pub commitment: Commitment,
    cleaned: Vec<Key>,
}

impl ServerSeed {
    fn new(typed: &str, typed_hash: &str, stated: Option<[u8; 32]>) -> Self {
        let decoded = hash_bytes(typed);
        let matches_as_typed = stated == Some(sha256(typed.as_bytes()));
        let text =
            decoded.filter(|_| !matches_as_typed).map_or_else(|| typed.to_owned(), hex::encode);
        let own_hash = sha256(text.as_bytes());
        let commitment = match stated {
            None => Commitment::Absent,
            Some(hash) if hash == own_hash => Commitment::Matches,
            Some(hash) if decoded == Some(hash) => Commitment::Unrevealed,
            Some(hash) if decoded.is_some_and(|bytes| sha256(&bytes) == hash) => {
                Commitment::MatchesBytes
            }
            Some(_) => Commitment::Differs,
        };
        let changes = [
            (Key::ServerSeed, text != typed),
            (Key::ServerSeedHash, stated.is_some_and(|hash| hex::encode(hash) != typed_hash)),
        ];
        ServerSeed {
            typed: typed.to_owned(),
            typed_hash: typed_hash.to_owned(),
            keyed: Keyed::new(&text),
            text,
            hash: stated.unwrap_or(own_hash),
            commitment,
            cleaned: changes
                .into_iter()
                .filter(|&(_, changed)| changed)
                .map(|(key, _)| key)
                .collect(),
        }
    }

    pub fn is_unrevealed(&self) -> bool {
        self.commitment == Commitment::Unrevealed
    }

    pub fn check(&self, missing: &mut Vec<Missing>, hints: &mut Vec<Hint>) -> Check {
        if self.commitment == Commitment::Matches && self.cleaned.is_empty() {
            return Check::Pass;
        }
        let (check, lack, hint) = match self.commitment {
            Commitment::Matches => (Check::Pass, None, None),
            Commitment::Differs => (Check::Fail, None, None),
            Commitment::MatchesBytes => (Check::Inconclusive, None, Some(HintCode::HashOfBytes)),
            Commitment::Absent => (Check::Unchecked, Some(Missing::ServerSeedHash), None),
            Commitment::Unrevealed => {
                (Check::Unchecked, Some(Missing::ServerSeed), Some(HintCode::SeedIsHash))
            }
        };
        missing.extend(lack);
        hints.extend(hint.map(Hint::new));
        hints.extend(self.cleaned.iter().map(|&key| Hint::about(HintCode::SeedCleaned, key)));
        check
    }
}

/// The last server seed read. A history repeats it on thousands of rows.
#[derive(Default)]
pub(crate) struct SeedCache {
    last: Option<Rc<ServerSeed>>,
    /// Whether to hash by the quick path. A single bet always takes the reference.
    is_bulk: bool,
    quick: Option<(ReadAhead, QuickKey)>,
}

impl SeedCache {
    pub fn for_bulk() -> Self {
        SeedCache { last: None, is_bulk: true, quick: None }
    }

    pub fn read(&mut self, fields: &Fields) -> Result<Rc<ServerSeed>> {
        let typed = fields.need(Key::ServerSeed)?.seed()?;
        let typed_hash = fields.optional(Key::ServerSeedHash, Entry::text)?.unwrap_or_default();
        if let Some(last) = &self.last
            && same_bytes(last.typed.as_bytes(), typed.as_bytes())
            && same_bytes(last.typed_hash.as_bytes(), typed_hash.as_bytes())
        {
            return Ok(Rc::clone(last));
        }
        let stated = fields.optional(Key::ServerSeedHash, Entry::hash)?;
        let seed = ServerSeed::new(typed, typed_hash, stated);
        self.quick = self.is_bulk.then(|| (ReadAhead::default(), QuickKey::new(&seed.text)));
        Ok(Rc::clone(self.last.insert(Rc::new(seed))))
    }

    /// The start of a bet's stream. `server` is the seed read last.
    pub fn words(
        &mut self,
        server: &ServerSeed,
        client: &str,
        nonce: u64,
        count: usize,
    ) -> Vec<u32> {
        debug_assert!(self.last.as_deref().is_some_and(|last| std::ptr::eq(last, server)));
        let quick = self.quick.as_mut().and_then(|(ahead, key)| {
            let ready = ahead.words([&server.text, client], nonce, count).map(<[u32]>::to_vec);
            ready.or_else(|| key.words(client, nonce, count))
        });
        quick.unwrap_or_else(|| server.keyed.words(client, nonce, count))
    }
}
