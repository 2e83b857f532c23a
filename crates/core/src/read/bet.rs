//! A bet whose fields have all been read. Nothing after this looks at their text again.

use std::sync::Arc;

use rules::chain::link_text;
use rules::stream::{WORDS_IN_BLOCK, words_of};
use rules::{Money, SeedPair};

use super::catalogue::listing;
use super::file::row::Caveats;
use super::round::{Goal, Round};
use super::seeds::{SeedReader, StatedPair, write_unrevealed};
use crate::base::{Form, Key, MAX_SAFE_INTEGER, Result};
use crate::fields::money::{self, Source};
use crate::fields::{Entry, Fields};
use crate::games::{self, Shown};
use crate::operators::Game;

/// What a bet's result is drawn from.
#[derive(Clone)]
pub(crate) enum Seeding {
    Pair { pair: Arc<StatedPair>, nonce: u64 },
    Round(Round),
}

/// A bet as someone states it: typed values, and where they came from. Each figure of its money
/// carries its own precision.
#[derive(Clone)]
pub(crate) struct StatedBet {
    pub game: Game,
    pub seeding: Seeding,
    pub wager: Arc<dyn Shown>,
    pub money: Money,
    /// The first block of its stream, as the record gives it.
    pub first_block: Option<[u32; WORDS_IN_BLOCK]>,
    pub source: Option<Source>,
    /// What its file's form may have done to its values.
    pub caveats: Caveats,
}

pub(crate) fn read_game(fields: &Fields) -> Result<Game> {
    fields.need(Key::Game)?.text()?.parse()
}

impl StatedBet {
    pub fn read(fields: &Fields, seeds: &mut SeedReader) -> Result<Self> {
        let game = read_game(fields)?;
        let takes = &listing(game).takes;
        fields.refuse_all_but(|key| takes[key])?;
        StatedBet::read_as(game, fields, seeds)
    }

    /// Reads a bet whose game is known, and whose fields are all ones that the game takes.
    pub fn read_as(game: Game, fields: &Fields, seeds: &mut SeedReader) -> Result<Self> {
        let source = Source::of(fields)?;
        let seeding = if game.is_chained() {
            Seeding::Round(Round::read(game, fields)?)
        } else {
            let pair = seeds.read(fields)?;
            Seeding::Pair { pair, nonce: fields.need(Key::Nonce)?.whole(0..=MAX_SAFE_INTEGER)? }
        };
        Ok(StatedBet {
            game,
            seeding,
            wager: games::notation(game).read(fields)?,
            money: money::read(fields, source)?,
            first_block: fields.optional(Key::ResultRaw, Entry::hash)?.as_ref().map(words_of),
            source,
            caveats: Caveats::default(),
        })
    }

    /// Whether its values come from the casino's own record, and were not typed by anyone.
    pub fn is_casino_record(&self) -> bool {
        self.source.is_some_and(Source::is_casino)
    }

    pub fn has_exact_sums(&self) -> bool {
        self.source == Some(Source::Casino)
    }

    /// Its seeds and its nonce, if it is on a pair whose server seed is known.
    pub fn revealed(&self) -> Option<(&SeedPair, u64)> {
        let Seeding::Pair { pair, nonce } = &self.seeding else { return None };
        Some((pair.revealed.as_ref()?, *nonce))
    }

    /// The words that its result is drawn from, by the reference. None until its seed is revealed.
    pub fn words(&self) -> Vec<u32> {
        match (&self.seeding, self.revealed()) {
            (Seeding::Round(round), _) => round.words(self.wager.words()),
            (_, Some((pair, nonce))) => self.wager.words_from(&|count| pair.words(nonce, count)),
            (_, None) => Vec::new(),
        }
    }

    /// The fields that it was read from, as a report repeats them.
    pub fn inputs(&self, fields: &Fields) -> Form {
        let mut form = fields.to_form();
        form.set(Key::Game, self.game.id());
        match &self.seeding {
            Seeding::Pair { nonce, .. } => form.set(Key::Nonce, nonce.to_string()),
            // A number means a round only on one chain, so that is named too.
            Seeding::Round(round) if round.is_by_number => {
                form.set(Key::GameHash, link_text(&round.link));
                form.set(Key::Chain, round.chain_id());
                if round.goal.and_then(Goal::anchor).is_none() {
                    form.remove(&[Key::AnchorHash, Key::AnchorRound]);
                }
            }
            Seeding::Round(_) => {}
        }
        write_unrevealed(&mut form);
        form
    }
}
