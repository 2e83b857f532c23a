//! Whether the nonces that a history lacks would have won more often than chance allows.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rules::codes::Outcome;
use rules::settlement::{Odds, Settlement};
use rules::stream::Keyed;

use super::identity::Terms;
use super::report::{Concern, ConcernCode, PairId};
use super::row::CheckedRow;
use crate::base::statistics::chance_of_at_least;
use crate::base::{Form, Key, Role};
use crate::games::Shown;

const MAX_CHANCE: f64 = 0.0001;
/// A longer gap is a missing file, and would only thin out the short ones.
const LONGEST_GAP: u64 = 1_000;
/// How many words of the stream one audit replays, which takes about a second.
const MAX_WORDS: usize = 1_000_000;
const MAX_PLAYS: usize = 100_000;
const SAMPLE: u64 = 1_000;

/// The missing nonces of one pair, replayed.
#[derive(Default)]
pub(super) struct Replayed {
    nonces: u64,
    wins: u64,
    expected_wins: f64,
    first_win: Option<Form>,
}

#[derive(Default)]
pub(super) struct GapReplay {
    /// One bet with each play that stands beside a gap, and the fields of that play.
    plays: BTreeMap<Terms, (Arc<dyn Shown>, Form)>,
    words: usize,
    /// The chance of a win, for the plays whose rules do not give one.
    sampled: BTreeMap<Terms, f64>,
    sampled_words: usize,
}

/// A climb that is lost early gives the chance of its first steps, which errs towards the casino.
fn chance_of_win(settlement: &Settlement) -> Option<f64> {
    match &settlement.odds {
        Odds::Table(entries, _) => {
            Some(entries.iter().filter(|(times, _)| *times > 1.0).map(|(_, chance)| chance).sum())
        }
        _ => Some(settlement.chance.as_ref()?.to_f64()),
    }
}

fn played(wager: &dyn Shown, keyed: &Keyed, client: &str, nonce: u64) -> Option<Settlement> {
    wager.settle(&wager.values(&wager.words_from(&|count| keyed.words(client, nonce, count))))
}

/// The share of wins under other seeds, raised by three standard errors in the casino's favour.
fn sampled_chance_of_win(wager: &dyn Shown) -> f64 {
    let keyed = Keyed::new("sample");
    let is_won = |&nonce: &u64| {
        played(wager, &keyed, "", nonce).is_some_and(|it| it.outcome == Outcome::Won)
    };
    let wins = (0..SAMPLE).filter(is_won).count() as f64;
    let error = (wins * (1.0 - wins / SAMPLE as f64)).sqrt();
    // The error of a count near 0 is understated, and 9 makes up for that.
    ((wins + 3.0 * error + 9.0) / SAMPLE as f64).min(1.0)
}

impl GapReplay {
    pub fn remember(&mut self, terms: Terms, row: &CheckedRow) {
        if self.plays.len() < MAX_PLAYS {
            self.plays.entry(terms).or_insert_with(|| {
                let mut play = row.fields.clone();
                play.keep_only(|key, _| matches!(key.role(), Role::Setting | Role::Play));
                (Arc::clone(&row.bet.wager), play.to_form())
            });
        }
    }

    /// Plays a gap's nonces with the terms of the bet before it.
    pub fn replay(
        &mut self,
        [server, client]: [&str; 2],
        gap: RangeInclusive<u64>,
        terms: Terms,
        all: &mut Replayed,
    ) {
        let is_open = gap.end() - gap.start() < LONGEST_GAP && self.words < MAX_WORDS;
        let Some((wager, play)) = self.plays.get(&terms).filter(|_| is_open) else { return };
        let keyed = Keyed::new(server);
        for nonce in gap {
            self.words += wager.words();
            let Some(settlement) = played(&**wager, &keyed, client, nonce) else { return };
            let chance = match chance_of_win(&settlement).or(self.sampled.get(&terms).copied()) {
                Some(chance) => chance,
                None if self.sampled_words < MAX_WORDS => {
                    self.sampled_words += SAMPLE as usize * wager.words();
                    *self.sampled.entry(terms).or_insert(sampled_chance_of_win(&**wager))
                }
                None => return,
            };
            let outcome = settlement.outcome;
            all.nonces += 1;
            all.wins += u64::from(outcome == Outcome::Won);
            all.expected_wins += chance;
            if outcome == Outcome::Won && all.first_win.is_none() {
                let win = all.first_win.insert(play.clone());
                win.set(Key::Game, terms.0.id());
                win.set(Key::ServerSeed, server);
                win.set(Key::ClientSeed, client);
                win.set(Key::Nonce, nonce.to_string());
            }
        }
    }
}

impl Replayed {
    pub fn concern(&self, pair: PairId) -> Option<Concern> {
        let chance =
            chance_of_at_least(self.wins, self.nonces, self.expected_wins / self.nonces as f64);
        let mut inputs = self.first_win.clone()?;
        inputs.set(Key::ServerSeedHash, &pair.server_seed_hash);
        (chance <= MAX_CHANCE).then_some(Concern {
            inputs: Some(inputs),
            code: ConcernCode::SkippedWins,
            pair: Some(pair),
            count: self.wins,
            among: self.nonces,
            chance: Some(chance),
        })
    }
}
