//! Gives each row its verdict, at once or after all files are read, and has it counted.

use std::collections::BTreeMap;
use std::sync::Arc;

use rules::Missing;
use rules::chain::link_text;

use super::anchors::{Anchor, earliest_for};
use super::report::{AuditReport, GivenValue, Supplied};
use super::rounds::ChainRounds;
use super::row::{CheckedRow, RowHead};
use super::seed_book::SeedBook;
use super::tallies::Tallies;
use super::waiting::Waiting;
use super::words::FastWords;
use super::{AuditOptions, case};
use crate::base::{ErrorCode, Form, Hint, HintCode, Key, MAX_SAFE_INTEGER, Problem, Result};
use crate::excuse::file_form::{self, DoubtfulSums, SEED_KEYS, awaits_other_rows};
use crate::excuse::{overrides, rule_on_values};
use crate::fields::{Fields, Input};
use crate::operators::Game;
use crate::read::bet::{Seeding, StatedBet, read_game};
use crate::read::catalogue::listing;
use crate::read::file::damage;
use crate::read::file::mapping::Mapping;
use crate::read::file::row::Row;
use crate::read::seeds::SeedReader;

pub(super) struct Checker {
    pub tallies: Tallies,
    pub seed_book: SeedBook,
    supplied: Supplied,
    given: Form,
    seeds: SeedReader,
    fast_words: FastWords,
    /// The rows that wait for a seed or a walk.
    waiting: Waiting,
    /// The rows that their file's form might excuse. They wait to see what the others show.
    doubted: Waiting,
    rounds: ChainRounds,
    /// For a case: every row as it was read, and why some could not be.
    carried: Option<(Waiting, BTreeMap<u32, Problem>)>,
}

enum Judged {
    Now,
    /// Once all files are read.
    Later,
    /// After every other row.
    Last,
}

impl Checker {
    /// `given` holds the user's values for every row.
    pub fn new(options: &AuditOptions, given: &Form) -> Result<Self> {
        let anchors: Vec<_> = options.anchors.iter().map(Anchor::read).collect::<Result<_>>()?;
        let mut seed_book = SeedBook::default();
        seed_book.supply(&options.seeds);
        given.get(Key::ServerSeed).into_iter().for_each(|seed| seed_book.supply_one(seed));
        Ok(Checker {
            tallies: Tallies::new(options),
            seed_book,
            supplied: options.supplied(&anchors),
            carried: options.case.then(Default::default),
            given: given.clone(),
            seeds: SeedReader::default(),
            fast_words: FastWords::default(),
            waiting: Waiting::default(),
            doubted: Waiting::default(),
            rounds: ChainRounds::new(anchors),
        })
    }

    /// Adds a case's options to the user's own. Its rows hold the given values already.
    pub fn add_options(
        &mut self,
        anchors: Vec<Anchor>,
        given: &[(String, String)],
        note: Option<String>,
    ) -> Result<()> {
        for (key, text) in Mapping::new(&[], given)?.given.iter() {
            let own = self.given.get(key).unwrap_or(text).to_owned();
            self.given.set(key, own);
        }
        let value = |(column, value): (String, String)| GivenValue { column, value };
        self.supplied.given.extend(given.iter().cloned().map(value));
        self.supplied.note = self.supplied.note.take().or(note);
        let is_new = |it: &Anchor| self.rounds.anchors.iter().all(|own| own.link != it.link);
        let added = Vec::from_iter(anchors.into_iter().filter(is_new));
        self.supplied.anchors.extend(added.iter().map(Anchor::as_given));
        self.rounds.anchors = self.rounds.anchors.iter().cloned().chain(added).collect();
        Ok(())
    }

    pub fn take(&mut self, row: Row) {
        let place = self.tallies.files.add_row(&row);
        let head = RowHead { place, labels: row.labels, caveats: row.caveats };
        if let Some((rows, errors)) = &mut self.carried {
            rows.push(head, &row.fields);
            errors.extend(row.error.clone().map(|error| (place.row, error.into_problem())));
        }
        self.seed_book.learn(&row.fields);
        match row.error {
            Some(error) => self.tallies.refuse(head, &row.fields, error),
            None => self.check_or_refuse(head, &row.fields),
        }
    }

    fn check_or_refuse(&mut self, head: RowHead, own: &Fields) {
        if let Err(error) = self.check(head, own) {
            let key = SEED_KEYS.iter().chain(&[Key::Nonce]).find(|key| key.path() == error.field);
            let damage = key.and_then(|&key| damage::find(own, &[key]));
            self.tallies.refuse(head, own, damage.unwrap_or(error));
        }
    }

    fn check(&mut self, head: RowHead, own: &Fields) -> Result<()> {
        let game = match read_game(own) {
            Err(error) if error.code == ErrorCode::UncheckedGame => {
                self.skip(head, own);
                return Ok(());
            }
            game => game?,
        };
        let is_by_number = game.is_chained() && !own.has(Key::GameHash) && own.has(Key::Round);
        let numbered =
            is_by_number.then(|| self.rounds.number_of(game, own)).transpose()?.flatten();
        if let Some(numbered) = numbered.filter(|_| self.rounds.is_reading()) {
            self.rounds.want(numbered);
            self.waiting.push(head, own);
            return Ok(());
        }
        let found_hash = numbered.and_then(|it| self.rounds.hash_of(it)).map(|it| link_text(&it));
        if is_by_number && found_hash.is_none() {
            self.tallies.count_without_hash(head, game, own);
            return Ok(());
        }
        let anchors = Arc::clone(&self.rounds.anchors);
        let mut fields = own.clone();
        listing(game).keep_own(&mut fields);
        found_hash.iter().for_each(|hash| fields.set(Key::GameHash, Input::Text(hash)));
        // A round that was found on a built-in chain has that chain's own end for its goal.
        if game.is_chained() && numbered.is_none_or(|it| it.goal.anchor().is_some()) {
            earliest_for(&anchors, game, &fields).iter().for_each(|it| it.add_to(&mut fields));
        }
        let seed = self.seed_book.find_for(&mut fields);
        seed.iter().for_each(|seed| fields.set(Key::ServerSeed, Input::Text(seed)));

        let mut doubtful_sums = DoubtfulSums::default();
        if let Some(entry) = head.caveats.unclear_mark.and_then(|key| fields.get(key)) {
            doubtful_sums.set_aside(entry.error(ErrorCode::AmbiguousNumber), &mut fields)?;
        }
        loop {
            match self.judge(head, (game, is_by_number), &fields, &doubtful_sums) {
                Ok(Judged::Now) => {}
                Ok(Judged::Later) => self.waiting.push(head, own),
                Ok(Judged::Last) => self.doubted.push(head, own),
                Err(error) => {
                    doubtful_sums.set_aside(error, &mut fields)?;
                    continue;
                }
            }
            return Ok(());
        }
    }

    /// A bet in a game that we do not check still uses up its nonce.
    fn skip(&mut self, head: RowHead, own: &Fields) {
        let mut fields = own.clone();
        self.seed_book.find_for(&mut fields);
        let nonce = fields.need(Key::Nonce).and_then(|nonce| nonce.whole(0..=MAX_SAFE_INTEGER));
        let slot = self.seeds.read(&fields).ok().zip(nonce.ok());
        self.tallies.skip(head, own, slot.as_ref().map(|(pair, nonce)| (&**pair, *nonce)));
    }

    /// Has the row counted, unless it must wait.
    fn judge(
        &mut self,
        head: RowHead,
        (game, is_by_number): (Game, bool),
        fields: &Fields,
        doubtful_sums: &DoubtfulSums,
    ) -> Result<Judged> {
        let mut bet = StatedBet::read_as(game, fields, &mut self.seeds)?;
        bet.caveats = head.caveats;
        if let Seeding::Round(round) = &mut bet.seeding {
            round.is_by_number = is_by_number;
        }
        let is_reading = self.rounds.is_reading();
        let can_defer = is_reading && self.waiting.has_room_to_defer();
        let mut walk = None;
        let ruling = match &bet.seeding {
            Seeding::Round(round) if is_reading => {
                self.rounds.claim(round);
                return Ok(Judged::Later);
            }
            Seeding::Round(round) => {
                walk = self.rounds.report_on(round);
                let mut ruling = rule_on_values(fields, &bet, &bet.words(), walk.as_ref())?;
                if walk.is_none() && round.goal.is_some() {
                    ruling.remark(Hint::new(HintCode::WalkSkipped));
                }
                if round.chain.is_some() && self.sets_own_rules(&bet, fields) {
                    ruling.require(Missing::ChainRules);
                }
                ruling
            }
            // A later row may reveal the seed.
            _ if can_defer && bet.revealed().is_none() => return Ok(Judged::Later),
            _ => self.fast_words.rule_on_values(fields, &bet)?,
        };
        let Tallies { files, other_rows, ledger, .. } = &mut self.tallies;
        let file = files.index_of(head.place);
        let is_first_look = other_rows.is_one_sided.is_none();
        if is_first_look {
            other_rows.add(file, &bet, &ruling);
        }
        if let Some(sides) = awaits_other_rows(fields, &bet, &ruling) {
            if is_first_look && self.doubted.has_room_to_defer() {
                other_rows.add_waiting(&bet, &ruling, sides);
                return Ok(Judged::Last);
            }
            other_rows.tell(file, &mut bet, ledger);
        }
        let mut ruling = file_form::refuse(fields, &bet, ruling)?;
        doubtful_sums.hold_against(&mut ruling);
        let currency = bet.money.currencies().into_iter().flatten().next();
        let currency = &currency.map_or_else(|| head.currency(), str::to_owned);
        let (bet, walk, ruling) = (&bet, walk.as_ref(), &ruling);
        self.tallies.count(&CheckedRow {
            head,
            fields,
            doubtful_sums,
            currency,
            bet,
            walk,
            ruling,
        });
        Ok(Judged::Now)
    }

    /// With an edge or formula of its own choosing, a round's row could make any result agree.
    fn sets_own_rules(&self, bet: &StatedBet, row: &Fields) -> bool {
        overrides(bet).into_iter().any(|key| {
            let text = row.get(key).map(|entry| entry.to_text());
            matches!(key, Key::Edge | Key::Formula) && text.as_deref() != self.given.get(key)
        })
    }

    /// Does a little of what is left once all files are read, and says whether there is more.
    pub fn step(&mut self) -> bool {
        if self.rounds.step() {
            return true;
        }
        let last_rows = || {
            self.tallies.weigh_sides();
            self.doubted.pop()
        };
        let Some(rows) = self.waiting.pop().or_else(last_rows) else { return self.tallies.step() };
        rows.for_each(|head, fields| self.check_or_refuse(head, fields));
        true
    }

    /// With the case, if one was asked for.
    pub fn into_report(self) -> (AuditReport, Option<String>) {
        let mut report = AuditReport::new(self.supplied);
        self.seed_book.report(&mut report.supplied);
        self.tallies.report(&self.seed_book, &mut report);
        report.conclude();
        let case = self.carried.map(|(rows, errors)| case::write(rows, errors, &report));
        (report, case)
    }
}
