//! Gives each row its verdict, and passes it on to whatever counts it.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::findings::{Findings, Kept};
use super::ledger::{Ledger, Place};
use super::luck::Luck;
use super::options::{Anchor, seeds_by_hash, with_anchor};
use super::read::{Labels, Row};
use super::report::{AuditReport, FileReport, RowVerdict};
use super::rounds::{Proof, Rounds};
use super::{AuditOptions, damage, export};
use crate::bet::{Bet, Source};
use crate::check::{Judgement, SeedCache, Verdict};
use crate::error::{Error, Result, quoted};
use crate::games::Game;
use crate::hash::same_bytes;
use crate::input::names::hash_bytes;
use crate::input::{Fields, Form, Input, Key};

const SEED_KEYS: &[Key] = &[Key::ServerSeed, Key::ServerSeedHash, Key::ClientSeed, Key::GameHash];
const ROUNDS_IN_STEP: usize = 500;

/// A chain round, held back until its chain has been walked.
struct Deferred {
    place: Place,
    labels: [String; 3],
    link: String,
}

/// What the options add to rows. Shared, so that a row can borrow it while it is counted.
struct Supplied {
    seeds: BTreeMap<[u8; 32], String>,
    anchors: Vec<Anchor>,
}

/// Everything that counts rows.
pub(super) struct Checker {
    pub file_names: Vec<String>,
    pub csv: Option<String>,
    pub is_encoding_guessed: bool,
    supplied: Rc<Supplied>,
    cache: SeedCache,
    rounds: Rounds,
    deferred: VecDeque<Deferred>,
    findings: Findings,
    ledger: Ledger,
    luck: Luck,
}

impl Checker {
    pub fn new(options: &AuditOptions) -> Result<Self> {
        let anchors = options.anchors.iter().map(Anchor::read).collect::<Result<_>>()?;
        Ok(Checker {
            file_names: Vec::new(),
            is_encoding_guessed: false,
            csv: options.csv.then(export::header),
            supplied: Rc::new(Supplied { seeds: seeds_by_hash(&options.seeds), anchors }),
            cache: SeedCache::for_bulk(),
            rounds: Rounds::default(),
            deferred: VecDeque::new(),
            findings: Findings::new(options.max_findings),
            ledger: Ledger::default(),
            luck: Luck::default(),
        })
    }

    /// Checks a row, and says whether it was readable.
    pub fn take(&mut self, file: u32, row: &mut Row) -> bool {
        let place = Place { file, line: row.line };
        let checked =
            row.error.take().map_or_else(|| self.check(place, row.labels, &row.fields, None), Err);
        checked.map_err(|error| self.refuse(place, row.labels, &row.fields, error)).is_ok()
    }

    /// `proof` is `None` while a chain round's walk is still to come.
    fn check(
        &mut self,
        place: Place,
        labels: Labels,
        given: &Fields,
        proof: Option<Proof>,
    ) -> Result<()> {
        let game = Game::read(given.need(Key::Game)?)?;
        let Supplied { seeds, anchors } = &*Rc::clone(&self.supplied);
        let mut fields =
            if game.is_chained() { with_anchor(anchors, game, given) } else { given.clone() };
        // A table has one set of columns for all its games.
        fields.keep_only(game.key_bits());
        join_seed(&mut fields, seeds);

        let or_damage = |error: Error| {
            let key = SEED_KEYS.iter().chain(&[Key::Nonce]).find(|key| key.path() == error.field);
            key.and_then(|&key| damage::find(given, &[key])).unwrap_or(error)
        };
        let bet = Bet::read(&fields, &mut self.cache).map_err(or_damage)?;
        let judgement = Judgement::of(&bet, proof.as_ref().and_then(Proof::walk))?;
        let verdict = judgement.verdict();
        if verdict != Verdict::Verified
            && judgement.checks.result != crate::check::Check::Pass
            && let Some(damage) = damage::find(&fields, SEED_KEYS)
        {
            return Err(damage);
        }
        if self.is_encoding_guessed
            && judgement.checks.result.differs()
            && let Some(doubt) = damage::find_if_guessed(&fields)
        {
            return Err(doubt);
        }
        if let (Source::Round(round), None) = (&bet.source, &proof) {
            self.rounds.add(round);
            let labels = [labels.id, labels.time, labels.currency].map(quoted);
            self.deferred.push_back(Deferred {
                place,
                labels,
                link: crate::report::inputs(&bet).to_link(),
            });
            return Ok(());
        }

        let entry = self.ledger.enter(place, labels, &bet, &judgement);
        if !entry.is_duplicate {
            self.luck.add(labels.currency, &bet, &judgement);
        }
        self.findings.count_rules(&bet, &judgement);
        self.findings.add(verdict.into(), || {
            Kept::of_bet(place, labels.id, &bet, &judgement, proof, entry.pair)
        });
        if let Some(csv) = &mut self.csv {
            export::write_bet(
                csv,
                (&self.file_names[place.file as usize], place.line),
                labels,
                &bet,
                &judgement,
            );
        }
        Ok(())
    }

    fn refuse(&mut self, place: Place, labels: Labels, fields: &Fields, error: Error) {
        if let Some(csv) = &mut self.csv {
            export::write_unreadable(
                csv,
                (&self.file_names[place.file as usize], place.line),
                labels,
                fields,
                &error,
            );
        }
        self.findings
            .add(RowVerdict::Unreadable, || Kept::of_error(place, labels.id, fields, error));
    }

    pub fn step(&mut self) -> bool {
        if self.rounds.step() {
            return true;
        }
        if self.deferred.is_empty() {
            return self.findings.step() || self.luck.step();
        }
        for _ in 0..ROUNDS_IN_STEP {
            let Some(Deferred { place, labels: [id, time, currency], link }) =
                self.deferred.pop_front()
            else {
                break;
            };
            let labels = Labels { id: &id, time: &time, currency: &currency };
            let (form, _) = Form::salvage_link(&link);
            let (fields, proof) = (form.fields(), self.rounds.next_proof());
            if let Err(error) = self.check(place, labels, &fields, Some(proof)) {
                self.refuse(place, labels, &fields, error);
            }
        }
        true
    }

    pub fn into_report(self, files: Vec<FileReport>) -> AuditReport {
        let mut report = AuditReport::new(files);
        let causes = self.ledger.report(&self.file_names, &mut report);
        self.findings.report(&self.file_names, &causes, &mut report);
        self.luck.report(&mut report);
        report
    }
}

/// Gives a row that has only its commitment the seed revealed for it. Failing that, the commitment
/// stands in, which is how an unrevealed seed is checked.
fn join_seed<'a>(fields: &mut Fields<'a>, seeds: &'a BTreeMap<[u8; 32], String>) {
    let text = |key| fields.get(key).and_then(|entry| entry.text().ok());
    let Some(hash) = text(Key::ServerSeedHash) else { return };
    // Exports fill an empty cell in many ways.
    let is_absent = |seed: &str| {
        seed.len() <= 12
            && ["", "-", "null", "n/a", "none", "hidden", "unrevealed"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(seed.trim()))
    };
    if fields.has(Key::ServerSeed)
        && text(Key::ServerSeed)
            .is_none_or(|seed| !same_bytes(seed.as_bytes(), hash.as_bytes()) && !is_absent(seed))
    {
        return;
    }
    let revealed = hash_bytes(hash).and_then(|hash| seeds.get(&hash));
    fields.set(Key::ServerSeed, Input::Text(revealed.map_or(hash, String::as_str)));
}
