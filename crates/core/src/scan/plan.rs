//! A scan's request, read.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::check::{Check, SeedCache, ServerSeed};
use crate::draws::draw;
use crate::error::{Error, ErrorCode, Result};
use crate::games::Game;
use crate::input::{Entry, Fields, Key};
use crate::request::Request;
use crate::rules::{Measure, Rules};
use crate::value::{MAX_SAFE_INTEGER, Value};

const MAX_NONCES: u64 = 1_000_000_000;

pub(super) struct Plan {
    pub game: Game,
    pub server: Rc<ServerSeed>,
    pub client_seed: String,
    pub nonces: RangeInclusive<u64>,
    pub rules: Box<dyn Rules>,
    pub measure: Measure,
    /// The measures that match.
    pub wanted: RangeInclusive<u64>,
}

impl Plan {
    pub fn read(request: &Request) -> Result<Self> {
        let fields = Fields::of_request(&request.0)?;
        let named = fields.need(Key::Game)?;
        let game = Game::read(named)?;
        let on_seeds: Vec<_> =
            Game::ALL.iter().filter(|game| !game.is_chained()).map(|game| game.id()).collect();
        let rules = (game.spec().read)(&fields)?;
        let measure = rules.measure(&fields)?;
        let measure =
            measure.ok_or_else(|| named.error(ErrorCode::UnknownGame).with_choices(&on_seeds))?;
        fields.refuse_all_but(|key| {
            matches!(
                key,
                Key::Game
                    | Key::ServerSeed
                    | Key::ServerSeedHash
                    | Key::ClientSeed
                    | Key::From
                    | Key::To
            ) || key.is_param() && game.takes(key)
                || game.spec().filters.iter().any(|filter| filter.name == key)
        })?;

        let server = SeedCache::default().read(&fields)?;
        if server.is_unrevealed() {
            return Err(Error::new(ErrorCode::SeedNotRevealed, Key::ServerSeed.path()));
        }
        if server.check(&mut Vec::new(), &mut Vec::new()) == Check::Fail {
            return Err(Error::new(ErrorCode::SeedNotCommitted, Key::ServerSeedHash.path()));
        }
        let client_seed = fields.need(Key::ClientSeed)?.seed()?.to_owned();
        let from = fields.need(Key::From)?.whole(0..=MAX_SAFE_INTEGER)?;
        let to = fields.need(Key::To)?.whole(from..=MAX_SAFE_INTEGER.min(from + MAX_NONCES - 1))?;

        let bound = |entry: Entry, least| {
            let range = least..=*measure.range.end();
            if measure.is_in_hundredths() { entry.hundredths(range) } else { entry.whole(range) }
        };
        let least = fields.optional(Key::WhereAtLeast, |entry| bound(entry, 0))?.unwrap_or(0);
        let most = fields.optional(Key::WhereAtMost, |entry| bound(entry, least))?;
        let most = most.unwrap_or(*measure.range.end());
        let wanted = measure.wanted.map_or(least..=most, |only| only.max(least)..=only.min(most));
        Ok(Plan { game, server, client_seed, nonces: from..=to, rules, measure, wanted })
    }

    /// How many words the measure needs.
    pub fn words(&self) -> usize {
        self.measure.words.unwrap_or(self.rules.words())
    }

    /// The bin of each measure up to 10,000, which spares all but Limbo's rare highs a search.
    pub fn bin_table(&self) -> Vec<u8> {
        let mut table = Vec::new();
        let end = self.measure.range.end() + 1;
        for (bin, &next) in self.measure.bins.iter().skip(1).chain([&end]).enumerate() {
            table.resize(next.min(10_001) as usize, bin as u8);
        }
        table
    }

    pub fn bin_of(&self, measured: u64) -> usize {
        self.measure.bins.partition_point(|&least| least <= measured).saturating_sub(1)
    }

    pub fn result(&self, nonce: u64) -> Value {
        let words = self.server.keyed.words(&self.client_seed, nonce, self.rules.words());
        self.rules.result(&draw(&*self.rules, &words, None))
    }
}
