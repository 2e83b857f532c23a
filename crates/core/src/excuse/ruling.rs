//! The judge's answer, with the excuses that were applied to it.
//!
//! Its fields are private, so this file holds every way in which an answer can change. None of them
//! makes a check pass: only the judge does that.

use std::ops::Deref;

use rules::codes::PayoutDifference;
use rules::judge::judge_words;
use rules::payment::FigureCheck;
use rules::{Bet, Check, Contradiction, Judgement, Missing};

use super::Excuse;
use crate::base::{Error, ErrorCode, Hint, Key, Result};

pub(crate) struct Ruling {
    judgement: Judgement,
    excuses: Vec<Excuse>,
    hints: Vec<Hint>,
    /// The values under a rival reading that the claim fits, to draw in place of the judge's.
    rival_values: Option<Vec<u64>>,
}

/// One of the two figures that a payout is stated in.
#[derive(Clone, Copy)]
pub(super) enum Stated {
    Paid,
    Multiplier,
}

impl Deref for Ruling {
    type Target = Judgement;

    fn deref(&self) -> &Judgement {
        &self.judgement
    }
}

fn to_error(contradiction: Contradiction) -> Error {
    match contradiction {
        Contradiction::Amount { given, staked } => {
            Error::new(ErrorCode::AmountDiffers, Key::Amount.path())
                .with_got(&given.ratio().decimal_text())
                .with_max(staked.decimal_text())
        }
        Contradiction::NegativePayout(size) => Error::new(ErrorCode::NotDecimal, Key::Paid.path())
            .with_got(&format!("-{}", size.to_text())),
    }
}

fn put_in_doubt(check: &mut Check) {
    if *check == Check::Fail {
        *check = Check::Inconclusive;
    }
}

impl Ruling {
    pub(super) fn ask_judge(bet: &Bet, words: &[u32]) -> Result<Self> {
        let judgement = judge_words(bet, words).map_err(to_error)?;
        Ok(Ruling { judgement, excuses: Vec::new(), hints: Vec::new(), rival_values: None })
    }

    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    pub fn rival_values(&self) -> Option<&[u64]> {
        self.rival_values.as_deref()
    }

    pub(super) fn has_shared_excuse(&self) -> bool {
        self.excuses.iter().any(|excuse| excuse.is_shared())
    }

    pub(super) fn has(&self, excuse: Excuse) -> bool {
        self.excuses.contains(&excuse)
    }

    /// Adds a hint that changes no check.
    pub fn remark(&mut self, hint: Hint) {
        self.hints.push(hint);
    }

    /// Keeps the bet from being verified until this is given.
    pub fn require(&mut self, missing: Missing) {
        if !self.missing().any(|noted| noted == missing) {
            self.judgement.objections.push(missing);
        }
    }

    /// Records an excuse that was applied, with its hint.
    pub(super) fn note(&mut self, excuse: Excuse) {
        if !self.has(excuse) {
            self.excuses.push(excuse);
            self.hints.extend(excuse.hint());
        }
    }

    /// Takes the judge's payout check of the same bet, with its money read in another way.
    pub(super) fn reread_money(&mut self, excuse: Excuse, bet: &Bet, words: &[u32]) -> Result<()> {
        self.judgement.payment = Ruling::ask_judge(bet, words)?.judgement.payment;
        self.note(excuse);
        Ok(())
    }

    pub(super) fn doubt_commitment(&mut self, excuse: Excuse) {
        put_in_doubt(&mut self.judgement.commitment);
        self.note(excuse);
    }

    pub(super) fn doubt_result(&mut self, excuse: Excuse) {
        put_in_doubt(&mut self.judgement.result);
        self.note(excuse);
    }

    /// For a claim that still differs, though none of its values can be singled out.
    pub(super) fn blame_no_value(&mut self) {
        self.judgement.comparison.iter_mut().for_each(|claim| claim.differences.clear());
    }

    /// The claim fits these values, so none of it is marked as differing from the drawing.
    pub(super) fn show_rival(&mut self, excuse: Excuse, values: Vec<u64>) {
        self.doubt_result(excuse);
        self.blame_no_value();
        self.rival_values = Some(values);
    }

    /// Keeps the payout from passing, though no figure may differ.
    pub(super) fn withhold_payout(&mut self) {
        let doubt =
            FigureCheck { check: Check::Inconclusive, difference: None, missing: None, owed: None };
        match &mut self.judgement.payment {
            Some(payment) => _ = payment.moves.get_or_insert(doubt),
            None => self.require(Missing::Play),
        }
    }

    pub(super) fn doubt_payout(&mut self, excuse: Excuse) {
        if let Some(payment) = &mut self.judgement.payment {
            let figures = [&mut payment.paid, &mut payment.multiplier, &mut payment.moves];
            figures.into_iter().flatten().for_each(|figure| put_in_doubt(&mut figure.check));
        }
        self.note(excuse);
    }

    fn figure(&mut self, which: Stated) -> Option<&mut FigureCheck> {
        let payment = self.judgement.payment.as_mut()?;
        match which {
            Stated::Paid => payment.paid.as_mut(),
            Stated::Multiplier => payment.multiplier.as_mut(),
        }
    }

    pub(super) fn doubt_figure(&mut self, excuse: Excuse, which: Stated, how: PayoutDifference) {
        if let Some(figure) = self.figure(which) {
            put_in_doubt(&mut figure.check);
            figure.difference = Some(how);
        }
        self.note(excuse);
    }

    pub(super) fn leave_unchecked(&mut self, excuse: Excuse, which: Stated, until: Missing) {
        if let Some(figure) = self.figure(which) {
            *figure = FigureCheck::needs(until);
        }
        self.note(excuse);
    }
}
