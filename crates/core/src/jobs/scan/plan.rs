//! A scan's request, read.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rules::SeedPair;
use serde::{Deserialize, Serialize};

use crate::base::{Error, ErrorCode, Key, MAX_SAFE_INTEGER, Result, Role, Value};
use crate::excuse::is_hash_of_bytes;
use crate::fields::{Entry, Fields, Input};
use crate::games;
use crate::games::Shown;
use crate::games::measure::Measure;
use crate::operators::Game;
use crate::read::bet::read_game;
use crate::read::catalogue::listing;
use crate::read::seeds::SeedReader;

const MAX_NONCES: u64 = 1_000_000_000;

/// A scan's fields, by name. A [`Plan`] holds functions and cannot be sent to a worker, so each
/// task carries this and makes its own.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::jobs) struct ScanOrder(Vec<(String, String)>);

impl ScanOrder {
    pub(super) fn of(fields: &Fields) -> Self {
        ScanOrder(fields.entries().map(|entry| (entry.key.to_string(), entry.to_text())).collect())
    }

    pub(super) fn fields(&self) -> Fields<'_> {
        let mut fields = Fields::new();
        for &key in Key::ALL {
            let given = self.0.iter().find(|(name, _)| name == key.name());
            fields.set(key, Input::Text(given.map_or("", |(_, text)| text)));
        }
        fields
    }
}

pub(super) struct Plan {
    pub game: Game,
    pub pair: SeedPair,
    pub nonces: RangeInclusive<u64>,
    pub wager: Arc<dyn Shown>,
    pub measure: Measure,
    /// The measures that match.
    pub wanted: RangeInclusive<u64>,
}

impl Plan {
    pub fn read(fields: &Fields) -> Result<Self> {
        let game = read_game(fields)?;
        let (mut settings, listing) = (fields.clone(), listing(game));
        settings.keep_only(|key, _| key.role() == Role::Setting);
        let wager = games::notation(game).read(&settings)?;
        let measure = wager.measure(fields)?;
        fields.refuse_all_but(|key| {
            matches!(
                key,
                Key::Game
                    | Key::ServerSeed
                    | Key::ServerSeedHash
                    | Key::ClientSeed
                    | Key::From
                    | Key::To
            ) || key.role() == Role::Setting && listing.takes[key]
                || key.role() == Role::Play && listing.takes[key] && measure.winning.is_some()
                || listing.info.filters.iter().any(|filter| filter.name == key)
        })?;

        let stated = SeedReader::default().read(fields)?;
        let Some(pair) = stated.revealed.clone() else {
            return Err(Error::new(ErrorCode::SeedNotRevealed, Key::ServerSeed.path()));
        };
        if pair.is_committed == Some(false) && !is_hash_of_bytes(&stated) {
            return Err(Error::new(ErrorCode::SeedNotCommitted, Key::ServerSeedHash.path()));
        }
        let from = fields.need(Key::From)?.whole(0..=MAX_SAFE_INTEGER)?;
        let to = fields.need(Key::To)?.whole(from..=MAX_SAFE_INTEGER.min(from + MAX_NONCES - 1))?;

        let bound = |entry: Entry, least| {
            let range = least..=*measure.range.end();
            if measure.is_in_hundredths { entry.hundredths(range) } else { entry.whole(range) }
        };
        let least = fields.optional(Key::WhereAtLeast, |entry| bound(entry, 0))?.unwrap_or(0);
        let most = fields.optional(Key::WhereAtMost, |entry| bound(entry, least))?;
        let most = most.unwrap_or(*measure.range.end());
        let own = measure.wanted.map(|only| only..=only).or(measure.winning.clone());
        let wanted = own.map_or(least..=most, |own| least.max(*own.start())..=most.min(*own.end()));
        Ok(Plan { game, pair, nonces: from..=to, wager, measure, wanted })
    }

    /// How many words the measure needs.
    pub fn words(&self) -> usize {
        self.measure.words.unwrap_or(self.wager.words())
    }

    /// The bin of each measure up to 10,000. Greater ones are rare, and are searched for.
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
        self.wager.result(&self.values(nonce))
    }

    /// What one bet draws, by the reference.
    pub fn values(&self, nonce: u64) -> Vec<u64> {
        self.wager.values(&self.wager.words_from(&|count| self.pair.words(nonce, count)))
    }
}
