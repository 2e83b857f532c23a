//! What an audit takes beside its files.

use super::report::{ColumnHeader, GivenAnchor, GivenValue, Supplied};
use crate::base::{Form, Key, Result, Value};
use crate::fields::{Entry, Fields, Input};
use crate::operators::Game;
use crate::operators::chain::{chains, default_chain};
use crate::read::Request;
use crate::read::round::{MAX_CUSTOM_STEPS, read_chain_id};

/// Options of an [`Audit`](super::Audit). Start from the default and set what is needed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AuditOptions {
    /// Any text that contains revealed server seeds. They are joined to bets by their hash.
    pub seeds: String,
    /// For each chain that needs one: `chain`, `anchor`, and perhaps `blockHash` and `trustAnchor`.
    pub anchors: Vec<Request>,
    /// Pairs of one of our column names and a file's header for it, or a path into its JSON. Each
    /// applies only to the files that have it.
    pub columns: Vec<(String, String)>,
    /// Pairs of one of our column names and its value, for every row that lacks its own.
    pub given: Vec<(String, String)>,
    /// A note for the report to carry.
    pub note: Option<String>,
    /// How many findings to list; 10,000 by default. The counts are always complete.
    pub max_findings: usize,
    /// Whether to write every row as CSV, for [`Audit::take_csv`](super::Audit::take_csv).
    pub csv: bool,
}

impl Default for AuditOptions {
    fn default() -> Self {
        let (seeds, anchors, columns, given, note) = Default::default();
        AuditOptions { seeds, anchors, columns, given, note, max_findings: 10_000, csv: false }
    }
}

impl AuditOptions {
    /// These options as the report repeats them, but for the seeds.
    pub(super) fn supplied(&self, anchors: &[Anchor]) -> Supplied {
        let anchor = |anchor: &Anchor| {
            let mut fields = anchor.form.clone();
            fields.set(Key::Chain, anchor.chain);
            GivenAnchor { fields, trusted: anchor.is_trusted }
        };
        let [columns, given] = [&self.columns, &self.given].map(|pairs| pairs.iter().cloned());
        Supplied {
            columns: columns.map(|(column, header)| ColumnHeader { column, header }).collect(),
            given: given.map(|(column, value)| GivenValue { column, value }).collect(),
            anchors: anchors.iter().map(anchor).collect(),
            note: self.note.clone(),
            ..Supplied::default()
        }
    }
}

/// The user's own anchor for one chain.
pub(super) struct Anchor {
    chain: &'static str,
    hash: [u8; 32],
    round: u64,
    form: Form,
    is_trusted: bool,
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
        let hash = fields.need(Key::AnchorHash)?.hash()?;
        let round = fields.optional(Key::AnchorRound, read_round)?.unwrap_or(0);
        fields.remove(Key::Chain);
        let is_trusted = fields.flag(Key::TrustAnchor)?;
        Ok(Anchor { chain, hash, round, form: fields.to_form(), is_trusted })
    }

    /// Whether a row's own anchor and block hash, where it gives them, are the same as this one's.
    fn agrees_with(&self, row: &Fields) -> bool {
        let built_in = chains().iter().find(|chain| chain.id == self.chain);
        let block_hash = self.form.get(Key::BlockHash).or(built_in.map(|chain| chain.block_hash));
        row.get(Key::AnchorHash).is_none_or(|hash| hash.hash() == Ok(self.hash))
            && row.get(Key::AnchorRound).is_none_or(|round| read_round(round) == Ok(self.round))
            && row
                .get(Key::BlockHash)
                .is_none_or(|own| own.text().is_ok_and(|own| Some(own) == block_hash))
    }
}

/// Gives a row the user's anchor for its chain. A row that brings an anchor or block hash
/// of its own is left as it is, so that it never gains the user's trust.
pub(super) fn add_anchor<'a>(anchors: &'a [Anchor], game: Game, fields: &mut Fields<'a>) {
    static TRUE: Value = Value::Bool(true);
    let chain = match fields.get(Key::Chain) {
        Some(name) => read_chain_id(name).ok(),
        None => default_chain(game).map(|chain| chain.id),
    };
    let applies = |anchor: &&Anchor| Some(anchor.chain) == chain && anchor.agrees_with(fields);
    let Some(anchor) = anchors.iter().find(applies) else { return };
    fields.change(&anchor.form);
    if anchor.is_trusted {
        fields.set(Key::TrustAnchor, Input::Json(&TRUE));
    }
}
