//! A bet whose inputs have been read and whose result has been drawn.

use std::rc::Rc;

use crate::catalogue::NONCE;
use crate::chain::Round;
use crate::check::{SeedCache, ServerSeed};
use crate::draws::draw;
use crate::error::Result;
use crate::games::Game;
use crate::input::{Fields, Key};
use crate::rules::{Comparison, Rules, Settlement};

pub(crate) struct SeedPair<'a> {
    pub server: Rc<ServerSeed>,
    pub client: &'a str,
    pub nonce: u64,
}

pub(crate) enum Source<'a> {
    Seeds(SeedPair<'a>),
    Round(Round<'a>),
}

pub(crate) struct Bet<'a> {
    pub game: Game,
    pub fields: &'a Fields<'a>,
    pub rules: Box<dyn Rules>,
    pub source: Source<'a>,
    pub words: Vec<u32>,
    pub values: Vec<u64>,
}

impl<'a> Bet<'a> {
    pub fn read(fields: &'a Fields<'a>, cache: &mut SeedCache) -> Result<Self> {
        let game = Game::read(fields.need(Key::Game)?)?;
        if fields.has_any_but(game.key_bits()) {
            fields.refuse_all_but(|key| game.takes(key))?;
        }
        fields.optional(Key::Source, |source| source.choice(&["casino"]))?;
        let source = if game.is_chained() {
            Source::Round(Round::read(game, fields)?)
        } else {
            let (server, client) = (cache.read(fields)?, fields.need(Key::ClientSeed)?.seed()?);
            Source::Seeds(SeedPair { server, client, nonce: NONCE.read(fields)? })
        };
        let rules = (game.spec().read)(fields)?;
        let words = match &source {
            Source::Seeds(pair) => {
                cache.words(&pair.server, pair.client, pair.nonce, rules.words())
            }
            Source::Round(round) => vec![round.word()],
        };
        let values = draw(&*rules, &words, None);
        Ok(Bet { game, fields, rules, source, words, values })
    }

    pub fn seeds(&self) -> Option<&SeedPair<'a>> {
        match &self.source {
            Source::Seeds(pair) => Some(pair),
            Source::Round(_) => None,
        }
    }

    pub fn compare(&self, play: Option<&Settlement>) -> Result<Option<Comparison>> {
        self.fields.optional(Key::Claimed, |claim| self.rules.compare(&self.values, claim, play))
    }
}
