//! Gives each row its verdict, and passes it on to whatever counts it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::findings::{Findings, Kept};
use super::ledger::Ledger;
use super::luck::Luck;
use super::options::{Anchor, seeds_by_hash, with_anchor};
use super::report::{AuditReport, FileReport, RowVerdict};
use super::row::{CheckedRow, Place};
use super::words::FastWords;
use super::{AuditOptions, causes, export};
use crate::base::error::{Error, Result, quoted};
use crate::base::form::Form;
use crate::base::hint::{Hint, HintCode};
use crate::base::key::Key;
use crate::base::text::{hash_bytes, is_placeholder};
use crate::check::{Check, Judgement};
use crate::jobs::chain::{Proof, RoundClaim};
use crate::read::bet::{Bet, Origin, read_game};
use crate::read::catalogue::listing;
use crate::read::file::{Labels, Row, damage};
use crate::read::seeds::SeedReader;
use crate::read::{Fields, Input};
use crate::stream::sha256;

const SEED_KEYS: &[Key] = &[Key::ServerSeed, Key::ServerSeedHash, Key::ClientSeed, Key::GameHash];
/// How much one call of `step` does: a few milliseconds.
const CHAIN_STEPS_IN_STEP: u64 = 1 << 14;
const ROUNDS_IN_STEP: usize = 500;

/// A row with a round of a chain. It waits until all files are read and the chain has been walked.
struct Deferred {
    place: Place,
    labels: [String; 3],
    inputs: Form,
    bet: Bet,
}

impl Deferred {
    fn claim(&self) -> Option<RoundClaim> {
        let Origin::Round(round) = &self.bet.origin else { return None };
        RoundClaim::of(round)
    }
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
    supplied: Arc<Supplied>,
    seeds: SeedReader,
    fast_words: FastWords,
    deferred: VecDeque<Deferred>,
    /// The proof of the deferred rounds, once it has begun.
    proof: Option<Proof>,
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
            supplied: Arc::new(Supplied { seeds: seeds_by_hash(&options.seeds), anchors }),
            seeds: SeedReader::default(),
            fast_words: FastWords::default(),
            proof: None,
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
            row.error.take().map_or_else(|| self.check(place, row.labels, &row.fields), Err);
        checked.map_err(|error| self.refuse(place, row.labels, &row.fields, error)).is_ok()
    }

    fn check(&mut self, place: Place, labels: Labels, given: &Fields) -> Result<()> {
        let game = read_game(given)?;
        let Supplied { seeds, anchors } = &*Arc::clone(&self.supplied);
        let mut fields =
            if game.is_chained() { with_anchor(anchors, game, given) } else { given.clone() };
        // A table has one set of columns for all its games.
        let takes = &listing(game).takes;
        fields.keep_only(|key| takes[key]);
        join_seed(&mut fields, seeds);

        let or_damage = |error: Error| {
            let key = SEED_KEYS.iter().chain(&[Key::Nonce]).find(|key| key.path() == error.field);
            key.and_then(|&key| damage::find(given, &[key])).unwrap_or(error)
        };
        let bet = Bet::read_as(game, &fields, &mut self.seeds).map_err(or_damage)?;
        let judgement = self.judge(&bet)?;
        if let Some(damage) = self.find_damage(&fields, judgement.checks.result) {
            return Err(damage);
        }
        if game.is_chained() {
            let labels = [labels.id, labels.time, labels.currency].map(quoted);
            self.deferred.push_back(Deferred { place, labels, inputs: fields.to_form(), bet });
        } else {
            self.count(&CheckedRow {
                place,
                labels,
                fields: &fields,
                bet: &bet,
                judgement: &judgement,
            });
        }
        Ok(())
    }

    fn judge(&mut self, bet: &Bet) -> Result<Judgement> {
        let fast = self.fast_words.of(bet).map(|words| Judgement::of(bet, words, None));
        match fast {
            // A difference is only ever reported from the reference's words.
            Some(Ok(judgement)) if !judgement.checks.differ() => Ok(judgement),
            _ => Judgement::of(bet, &bet.words(), None),
        }
    }

    /// Harm that saving has done to a row's seeds. It matters only if the result does not agree.
    fn find_damage(&self, fields: &Fields, result: Check) -> Option<Error> {
        if result == Check::Pass {
            return None;
        }
        let may_be_misread = self.is_encoding_guessed && result.differs();
        damage::find(fields, SEED_KEYS)
            .or_else(|| damage::find_if_guessed(fields).filter(|_| may_be_misread))
    }

    fn count(&mut self, row: &CheckedRow) {
        let booking = self.ledger.enter(row);
        if !booking.is_duplicate {
            self.luck.add(row);
        }
        self.findings.count_rules(row.bet, row.judgement);
        self.findings.add(row.judgement.verdict().into(), row.judgement.payout_as_shown(), || {
            Kept::of_bet(row, booking.pair)
        });
        if let Some(csv) = &mut self.csv {
            export::write_bet(csv, &self.file_names[row.place.file as usize], row);
        }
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
            .add(RowVerdict::Unreadable, None, || Kept::of_error(place, labels.id, fields, error));
    }

    pub fn step(&mut self) -> bool {
        if self.deferred.is_empty() {
            return self.findings.step() || self.luck.step();
        }
        let claims = || self.deferred.iter().filter_map(Deferred::claim).collect();
        let mut proof = self.proof.take().unwrap_or_else(|| Proof::of_history(claims()));
        if !proof.advance(CHAIN_STEPS_IN_STEP) {
            let count = ROUNDS_IN_STEP.min(self.deferred.len());
            for round in Vec::from_iter(self.deferred.drain(..count)) {
                self.count_round(&round, &proof);
            }
        }
        self.proof = (!self.deferred.is_empty()).then_some(proof);
        true
    }

    fn count_round(&mut self, round: &Deferred, proof: &Proof) {
        let Deferred { place, labels: [id, time, currency], inputs, bet } = round;
        let (place, labels, fields) =
            (*place, Labels { id, time, currency }, &Fields::of_form(inputs));
        let walk = round.claim().and_then(|claim| proof.report_on(claim));
        match Judgement::of(bet, &bet.words(), walk.as_ref()) {
            Ok(mut judgement) => {
                if walk.is_none() && round.claim().is_some() {
                    judgement.hints.push(Hint::new(HintCode::WalkSkipped));
                }
                self.count(&CheckedRow { place, labels, fields, bet, judgement: &judgement });
            }
            Err(error) => self.refuse(place, labels, fields, error),
        }
    }

    pub fn into_report(self, files: Vec<FileReport>) -> AuditReport {
        let mut report = AuditReport::new(files);
        let causes = self.ledger.report(&self.file_names, &mut report);
        self.findings.report(&self.file_names, &causes, &mut report);
        causes::share_with_findings(&mut report.causes, &mut report.findings);
        self.luck.report(&mut report);
        report.conclude();
        report
    }
}

/// Gives a row that has only its commitment the seed revealed for it. If there is none, the
/// commitment is put in the seed's place, which marks the seed as unrevealed.
fn join_seed<'a>(fields: &mut Fields<'a>, seeds: &'a BTreeMap<[u8; 32], String>) {
    let text = |key| fields.get(key).and_then(|entry| entry.text().ok());
    let Some(hash) = text(Key::ServerSeedHash) else { return };
    let is_absent =
        |seed: &str| is_placeholder(seed) && hash_bytes(hash) != Some(sha256(seed.as_bytes()));
    if fields.has(Key::ServerSeed)
        && text(Key::ServerSeed).is_none_or(|seed| seed != hash && !is_absent(seed))
    {
        return;
    }
    let revealed = hash_bytes(hash).and_then(|hash| seeds.get(&hash));
    fields.set(Key::ServerSeed, Input::Text(revealed.map_or(hash, String::as_str)));
}
