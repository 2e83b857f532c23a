//! A row that differs may have been harmed by its file's form. Then it must not accuse anyone.

use crate::base::error::{Error, ErrorCode};
use crate::base::form::Form;
use crate::base::hint::{Hint, HintCode};
use crate::base::key::{Key, Role};
use crate::base::numeral::last_mark;
use crate::base::text::{is_masked, is_placeholder};
use crate::check::diagnosis::judged_after;
use crate::check::{Check, Judgement, PayoutDifference};
use crate::read::bet::Bet;
use crate::read::file::customs::MARKED_KEYS;
use crate::read::file::damage;
use crate::read::file::row::Caveats;
use crate::read::{Fields, games};

pub(super) const SEED_KEYS: &[Key] =
    &[Key::ServerSeed, Key::ServerSeedHash, Key::ClientSeed, Key::GameHash];

pub(super) struct Suspect<'a> {
    pub fields: &'a Fields<'a>,
    pub caveats: Caveats,
    pub bet: &'a Bet,
    pub judgement: &'a Judgement,
}

impl Suspect<'_> {
    /// What could have made this row differ, as the error that it gets in place of its verdict.
    pub fn doubt(&self) -> Option<Error> {
        let checks = self.judgement.checks;
        let payout_differs = self.judgement.payment_check().differs();
        if !checks.differ() && !payout_differs {
            return None;
        }
        let of_seeds = || self.harm_to_seeds().filter(|_| checks.result != Check::Pass);
        (self.caveats.misfit.map(|misfit| misfit.error()))
            .or_else(of_seeds)
            .or_else(|| self.cut_value())
            .or_else(|| checks.result.differs().then(|| self.made_a_number()).flatten())
            .or_else(|| payout_differs.then(|| self.misread_sum()).flatten())
    }

    fn error(&self, key: Key, code: ErrorCode) -> Option<Error> {
        Some(self.fields.get(key)?.error(code))
    }

    fn result_agrees_with(&self, key: Key, text: &str) -> bool {
        let judgement = judged_after(self.fields, &Form::of(key, text));
        judgement.is_some_and(|judgement| judgement.checks.result == Check::Pass)
    }

    fn harm_to_seeds(&self) -> Option<Error> {
        let has = |key, is_harmed: fn(&str) -> bool| self.fields.text(key).is_some_and(is_harmed);
        let is_uncommitted = !self.fields.has(Key::ServerSeedHash);
        if is_uncommitted && has(Key::ServerSeed, is_placeholder) {
            return self.error(Key::ServerSeed, ErrorCode::Shortened);
        }
        if has(Key::ClientSeed, is_masked) && !self.bet.is_casino_record {
            return self.error(Key::ClientSeed, ErrorCode::Shortened);
        }
        let misread = || damage::find_if_guessed(self.fields);
        damage::find(self.fields, SEED_KEYS)
            .or_else(|| self.caveats.is_encoding_guessed.then(misread).flatten())
    }

    /// Many whole files lack a last line break, so the value must also look like the start of the
    /// right one, wherever that can be told.
    fn cut_value(&self) -> Option<Error> {
        let key = self.caveats.last_in_file?;
        let (text, judgement) = (self.fields.text(key)?.trim(), self.judgement);
        let starts = |right: String| right.starts_with(&text.replace(',', "."));
        let lacks_digit =
            || (0..10).any(|digit| self.result_agrees_with(key, &format!("{text}{digit}")));
        let payment = judgement.payment.as_ref().filter(|payment| payment.check.differs());
        let result_differs = judgement.checks.result.differs();
        let is_cut = match (key, payment) {
            (Key::Claimed, _) => {
                result_differs && (starts(judgement.result(self.bet).to_string()) || lacks_digit())
            }
            (Key::Nonce, _) => lacks_digit(),
            (Key::Paid, Some(payment)) => payment.priced.stake.as_ref().is_some_and(|stake| {
                starts((&stake.sum * &payment.priced.multiplier).decimal_text())
            }),
            (Key::ClaimedMultiplier, Some(payment)) => {
                starts(payment.priced.multiplier.decimal_text())
            }
            (Key::Amount, Some(payment)) => payment.difference == Some(PayoutDifference::WrongSize),
            _ if matches!(key.role(), Role::Play | Role::Money) => payment.is_some(),
            _ => key != Key::Game && (result_differs || judgement.checks.commitment.differs()),
        };
        self.error(key, ErrorCode::CutValue).filter(|_| is_cut)
    }

    /// A client seed or a result that agrees once a spreadsheet's work on it is undone.
    fn made_a_number(&self) -> Option<Error> {
        if self.bet.is_casino_record {
            return None;
        }
        let usual_length = self.bet.game.spec().operator.client_seed_length;
        let seed = self.fields.text(Key::ClientSeed).unwrap_or_default();
        let originals = [
            (Key::ClientSeed, damage::seeds_before_sheet(seed, usual_length)),
            (Key::Claimed, games::reader(self.bet.game).claims_before_sheet(self.fields)),
        ];
        let undone = originals.into_iter().find_map(|(key, texts)| {
            let text = texts.into_iter().find(|text| self.result_agrees_with(key, text))?;
            let hint = Hint::fixing(HintCode::StrayCharacters, key, text);
            Some(self.error(key, ErrorCode::DamagedBySpreadsheet)?.with_hints(vec![hint]))
        });
        undone.or_else(|| damage::find(self.fields, &[Key::Claimed]))
    }

    fn misread_sum(&self) -> Option<Error> {
        if self.caveats.is_paid_dash && self.fields.has(Key::Paid) {
            return Some(Error::new(ErrorCode::NotDecimal, Key::Paid.path()).with_got("-"));
        }
        let is_unclear = |key: &Key| {
            self.fields.text(*key).and_then(last_mark).is_some_and(|(_, is_unclear)| is_unclear)
        };
        let unclear: Vec<_> = MARKED_KEYS.into_iter().filter(is_unclear).collect();
        // Each bit of `choice` says whether one of these numbers has a thousands mark.
        (1..1 << unclear.len()).filter(|_| !self.bet.is_casino_record).find_map(|choice: usize| {
            let mut fix = Form::default();
            for (_, &key) in unclear.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1) {
                fix.set(key, self.fields.text(key)?.replace('.', ""));
            }
            judged_after(self.fields, &fix).filter(|after| !after.payment_check().differs())?;
            self.error(unclear[choice.trailing_zeros() as usize], ErrorCode::AmbiguousNumber)
        })
    }

    /// Whether the payout is short by just the stake, as it is in a column of profits.
    pub fn is_paid_profit(&self) -> bool {
        let payment = self.judgement.payment.as_ref().filter(|_| !self.bet.is_casino_record);
        let owed = payment.and_then(|it| it.owed.as_ref().zip(it.priced.stake.as_ref()));
        owed.zip(self.bet.money.paid_sum()).is_some_and(|((owed, stake), paid)| {
            owed.distance(&stake.sum) < paid.figure.last_unit()
        })
    }
}
