//! A bet whose fields have all been read. Nothing after this looks at their text again.

use std::sync::Arc;

use super::catalogue::listing;
use super::money::Money;
use super::round::Round;
use super::seeds::{SeedPair, SeedReader};
use super::{Entry, Fields, games};
use crate::base::choice::choice;
use crate::base::error::Result;
use crate::base::form::Form;
use crate::base::key::Key;
use crate::base::value::MAX_SAFE_INTEGER;
use crate::mechanics::Generator;
use crate::mechanics::wager::Wager;
use crate::operators::Game;
use crate::stream::reference::WORDS_IN_BLOCK;
use crate::stream::words_of;

choice! {
    /// Where a bet's values came from, if nobody typed them.
    Source { Casino "casino", Eye "eye" }
}

/// Where a bet's words come from.
#[derive(Clone)]
pub(crate) enum Origin {
    Seeds { pair: Arc<SeedPair>, nonce: u64 },
    Round(Round),
}

#[derive(Clone)]
pub(crate) struct Bet {
    pub game: Game,
    pub origin: Origin,
    pub wager: Arc<dyn Wager>,
    pub money: Money,
    /// Whether its values come from the casino's own record, and were not typed by anyone.
    pub is_casino_record: bool,
    /// Whether its claim is the drawing that the user was shown and agreed with.
    pub is_confirmed_by_eye: bool,
    /// The first block of its stream, as the record gives it.
    pub first_block: Option<[u32; WORDS_IN_BLOCK]>,
}

pub(crate) fn read_game(fields: &Fields) -> Result<Game> {
    fields.need(Key::Game)?.text()?.parse()
}

impl Bet {
    pub fn read(fields: &Fields, seeds: &mut SeedReader) -> Result<Self> {
        let game = read_game(fields)?;
        let takes = &listing(game).takes;
        fields.refuse_all_but(|key| takes[key])?;
        Bet::read_as(game, fields, seeds)
    }

    /// Reads a bet whose game is known, and whose fields are all ones that the game takes.
    pub fn read_as(game: Game, fields: &Fields, seeds: &mut SeedReader) -> Result<Self> {
        let source = fields.optional(Key::Source, |source| source.choice())?;
        let is_casino_record = source == Some(Source::Casino);
        let origin = if game.is_chained() {
            Origin::Round(Round::read(game, fields)?)
        } else {
            let pair = seeds.read(fields)?;
            Origin::Seeds { pair, nonce: fields.need(Key::Nonce)?.whole(0..=MAX_SAFE_INTEGER)? }
        };
        let wager = games::reader(game).wager(fields)?;
        Ok(Bet {
            game,
            origin,
            wager,
            money: Money::read(fields, is_casino_record)?,
            is_casino_record,
            is_confirmed_by_eye: source == Some(Source::Eye),
            first_block: fields.optional(Key::ResultRaw, Entry::hash)?.as_ref().map(words_of),
        })
    }

    pub fn generator(&self) -> &dyn Generator {
        self.wager.generator()
    }

    /// The words that its result is drawn from, by the reference.
    pub fn words(&self) -> Vec<u32> {
        match &self.origin {
            Origin::Seeds { pair, nonce } => pair.words(*nonce, self.generator().words()),
            Origin::Round(round) => vec![round.word()],
        }
    }

    /// The fields that it was read from, as a report repeats them.
    pub fn inputs(&self, fields: &Fields) -> Form {
        let mut form = fields.to_form();
        form.set(Key::Game, self.game.id());
        if let Origin::Seeds { nonce, .. } = self.origin {
            form.set(Key::Nonce, nonce.to_string());
        }
        form
    }
}
