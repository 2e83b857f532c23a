//! The known hashes that the user gives for an audit, and the rows that each applies to.

use rules::chain::Link;
use rules::stream::words_of;

use super::report::GivenAnchor;
use crate::base::{Form, Key, Result, Value};
use crate::fields::{Entry, Fields, Input};
use crate::operators::Game;
use crate::operators::chain::chains;
use crate::read::Request;
use crate::read::round::{Goal, MAX_CUSTOM_STEPS, read_chain, read_chain_id, read_number};

/// The user's own anchor for one chain.
#[derive(Clone)]
pub(super) struct Anchor {
    pub chain: &'static str,
    pub link: Link,
    pub round: u64,
    pub form: Form,
    pub is_trusted: bool,
}

const ANCHOR_KEYS: [Key; 3] = [Key::AnchorHash, Key::AnchorRound, Key::BlockHash];

fn read_round(round: Entry) -> Result<u64> {
    round.whole(0..=MAX_CUSTOM_STEPS)
}

impl Anchor {
    pub fn read(request: &Request) -> Result<Self> {
        let mut fields = request.fields()?;
        fields.refuse_all_but(|key| {
            ANCHOR_KEYS.contains(&key) || matches!(key, Key::Chain | Key::TrustAnchor)
        })?;
        let chain = read_chain_id(fields.need(Key::Chain)?)?;
        let link = words_of(&fields.need(Key::AnchorHash)?.hash()?);
        let round = fields.optional(Key::AnchorRound, read_round)?.unwrap_or(0);
        fields.remove(Key::Chain);
        let is_trusted = fields.flag(Key::TrustAnchor)?;
        Ok(Anchor { chain, link, round, form: fields.to_form(), is_trusted })
    }

    pub fn as_given(&self) -> GivenAnchor {
        let mut fields = self.form.clone();
        fields.set(Key::Chain, self.chain);
        GivenAnchor { fields, trusted: self.is_trusted }
    }

    pub fn goal(&self) -> Goal {
        Goal::Anchor { link: self.link, round: self.round }
    }

    /// Whether a row's own anchor and block hash, where it gives them, are the same as this one's.
    fn agrees_with(&self, row: &Fields) -> bool {
        let built_in = chains().iter().find(|chain| chain.id == self.chain);
        let block_hash = self.form.get(Key::BlockHash).or(built_in.map(|chain| chain.block_hash));
        row.get(Key::AnchorHash)
            .is_none_or(|hash| hash.hash().is_ok_and(|it| words_of(&it) == self.link))
            && row.get(Key::AnchorRound).is_none_or(|round| read_round(round) == Ok(self.round))
            && row
                .get(Key::BlockHash)
                .is_none_or(|own| own.text().is_ok_and(|own| Some(own) == block_hash))
    }

    /// Gives it to a row to reach. One of a later round can prove nothing, and only gives its block hash.
    pub fn add_to<'a>(&'a self, row: &mut Fields<'a>) {
        static TRUE: Value = Value::Bool(true);
        row.change(&self.form);
        if read_number(row).is_ok_and(|round| round < self.round) {
            row.remove(Key::AnchorHash);
            row.remove(Key::AnchorRound);
        }
        if self.is_trusted {
            row.set(Key::TrustAnchor, Input::Json(&TRUE));
        }
    }
}

/// The earliest of the user's anchors for a row's chain. None applies to a row that brings an anchor
/// or block hash of its own, so that it never gains the user's trust.
pub(super) fn earliest_for<'a>(
    anchors: &'a [Anchor],
    game: Game,
    row: &Fields,
) -> Option<&'a Anchor> {
    let chain = match row.get(Key::Chain) {
        Some(name) => read_chain_id(name).ok()?,
        None => read_chain(Some(game), row).ok()??.id,
    };
    let applies = |anchor: &&Anchor| anchor.chain == chain && anchor.agrees_with(row);
    anchors.iter().filter(applies).min_by_key(|anchor| anchor.round)
}
