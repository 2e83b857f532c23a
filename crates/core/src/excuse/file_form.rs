//! A row that differs may have been harmed by its file's form. Then it must not accuse anyone.

use rules::codes::PayoutDifference;
use rules::{Check, Missing};

use super::{Excuse, Ruling, ruling_after};
use crate::base::numeral::last_mark;
use crate::base::text::{is_masked, is_placeholder};
use crate::base::{Error, ErrorCode, Form, Hint, HintCode, Key, Result, Role};
use crate::fields::Fields;
use crate::games;
use crate::read::bet::StatedBet;
use crate::read::file::conventions::MARKED_KEYS;
use crate::read::file::damage;

const SUM_KEYS: [Key; 3] = [Key::Amount, Key::Paid, Key::ClaimedMultiplier];
pub(crate) const SEED_KEYS: &[Key] =
    &[Key::ServerSeed, Key::ServerSeedHash, Key::ClientSeed, Key::GameHash];

/// The sums of a row that cannot be trusted. They are set aside, and the rest of it is checked.
#[derive(Default)]
pub(crate) struct DoubtfulSums {
    pub texts: Form,
    /// What is wrong with the first.
    pub problem: Option<Error>,
}

impl DoubtfulSums {
    /// Takes the sum that an error is about out of a row. Any other error is given back.
    pub fn set_aside(&mut self, error: Error, fields: &mut Fields) -> Result<()> {
        let key = SUM_KEYS.into_iter().find(|key| key.path() == error.field);
        let Some(entry) = key.and_then(|key| fields.get(key)) else { return Err(error) };
        self.texts.set(entry.key, entry.to_text());
        self.problem.get_or_insert(error);
        fields.remove(entry.key);
        Ok(())
    }

    /// A row with a sum set aside is never verified.
    pub fn hold_against(&self, ruling: &mut Ruling) {
        if self.problem.is_some() {
            ruling.note(Excuse::UnreadableSum);
            ruling.require(Missing::ReadableSum);
        }
    }
}

type Finder<'a> = &'a dyn Fn() -> Option<Error>;

/// What could have made a bet differ, with the error that it gets in place of its verdict.
pub(super) fn refusal(
    fields: &Fields,
    bet: &StatedBet,
    ruling: &Ruling,
) -> Option<(Excuse, Error)> {
    let payout_differs = ruling.payment_check().differs();
    if !ruling.checks().differ() && !payout_differs {
        return None;
    }
    let (row, caveats) = (DifferingRow { fields, bet, ruling }, bet.caveats);
    let may_blame_seeds = ruling.result != Check::Pass;
    let [of_seeds, of_result, of_payout] =
        [may_blame_seeds, ruling.result.differs(), payout_differs]
            .map(|it| it && caveats.is_from_history);
    let excuses: [(Excuse, bool, Finder); _] = [
        (Excuse::MisplacedCells, true, &|| Some(caveats.misfit?.error())),
        (Excuse::ShortenedSeed, of_seeds, &|| row.shortened_seed()),
        (Excuse::DamagedSeed, of_seeds, &|| damage::find(fields, SEED_KEYS)),
        (Excuse::GuessedEncoding, may_blame_seeds && caveats.is_encoding_guessed, &|| {
            row.seed_outside_ascii()
        }),
        (Excuse::CutValue, true, &|| row.cut_value()),
        (Excuse::MadeANumber, of_result, &|| row.made_a_number()),
        (Excuse::MisreadSum, of_payout, &|| row.misread_sum()),
        (Excuse::ProfitColumn, caveats.may_hold_profits && is_short_by_stake(bet, ruling), &|| {
            row.error(Key::Paid, ErrorCode::MayBeProfit)
        }),
    ];
    let mut open = excuses.into_iter().filter(|&(_, applies, _)| applies);
    open.find_map(|(excuse, _, find)| Some((excuse, find()?)))
}

/// Whether the payout is short by just the stake, as it is in a column of profits.
pub(crate) fn is_short_by_stake(bet: &StatedBet, ruling: &Ruling) -> bool {
    let payment = ruling.payment.as_ref().filter(|_| !bet.is_casino_record());
    let owed = payment.and_then(|it| it.owed().zip(it.price.stake.as_ref()));
    owed.zip(bet.money.paid_sum())
        .is_some_and(|((owed, stake), paid)| owed.distance(&stake.sum) < paid.figure.last_unit())
}

struct DifferingRow<'a> {
    fields: &'a Fields<'a>,
    bet: &'a StatedBet,
    ruling: &'a Ruling,
}

impl DifferingRow<'_> {
    fn error(&self, key: Key, code: ErrorCode) -> Option<Error> {
        Some(self.fields.get(key)?.error(code))
    }

    fn result_agrees_with(&self, key: Key, text: &str) -> bool {
        let ruling = ruling_after(self.fields, &Form::of(key, text));
        ruling.is_some_and(|ruling| ruling.checks().result == Check::Pass)
    }

    fn shortened_seed(&self) -> Option<Error> {
        let has = |key, is_harmed: fn(&str) -> bool| self.fields.text(key).is_some_and(is_harmed);
        let is_uncommitted = !self.fields.has(Key::ServerSeedHash);
        if is_uncommitted && has(Key::ServerSeed, is_placeholder) {
            return self.error(Key::ServerSeed, ErrorCode::Shortened);
        }
        let is_masked = has(Key::ClientSeed, is_masked) && !self.bet.is_casino_record();
        self.error(Key::ClientSeed, ErrorCode::Shortened).filter(|_| is_masked)
    }

    /// Such a seed would be other bytes if the encoding was guessed wrongly.
    fn seed_outside_ascii(&self) -> Option<Error> {
        let is_outside = |key: &Key| self.fields.text(*key).is_some_and(|text| !text.is_ascii());
        let key =
            [Key::ClientSeed, Key::ServerSeed, Key::BlockHash].into_iter().find(is_outside)?;
        self.error(key, ErrorCode::BadEncoding)
    }

    /// Many whole files lack a last line break, so the value must also look like the start of the
    /// right one, wherever that can be told.
    fn cut_value(&self) -> Option<Error> {
        let key = self.bet.caveats.last_in_file?;
        let (text, ruling) = (self.fields.text(key)?.trim(), self.ruling);
        let starts = |right: String| right.starts_with(&text.replace(',', "."));
        let lacks_digit =
            || (0..10).any(|digit| self.result_agrees_with(key, &format!("{text}{digit}")));
        let payment = ruling.payment.as_ref().filter(|payment| payment.check().differs());
        let result_differs = ruling.checks().result.differs();
        let is_cut = match (key, payment) {
            (Key::Claimed, _) => {
                result_differs
                    && (starts(self.bet.wager.result(&ruling.values).to_string()) || lacks_digit())
            }
            (Key::Nonce, _) => lacks_digit(),
            (Key::Paid, Some(payment)) => {
                payment.price.due().is_some_and(|due| starts(due.decimal_text()))
            }
            (Key::ClaimedMultiplier, Some(payment)) => {
                starts(payment.price.multiplier.decimal_text())
            }
            (Key::Amount, Some(payment)) => {
                payment.difference() == Some(PayoutDifference::WrongSize)
            }
            _ if matches!(key.role(), Role::Play | Role::Money) => payment.is_some(),
            _ => key != Key::Game && (result_differs || ruling.checks().commitment.differs()),
        };
        self.error(key, ErrorCode::CutValue).filter(|_| is_cut)
    }

    /// A client seed or a result that agrees once a spreadsheet's work on it is undone.
    fn made_a_number(&self) -> Option<Error> {
        if self.bet.is_casino_record() {
            return None;
        }
        let usual_length = self.bet.game.about().operator.client_seed_length;
        let seed = self.fields.text(Key::ClientSeed).unwrap_or_default();
        let originals = [
            (Key::ClientSeed, damage::seeds_before_sheet(seed, usual_length)),
            (Key::Claimed, games::notation(self.bet.game).claims_before_sheet(self.fields)),
        ];
        let undone = originals.into_iter().find_map(|(key, texts)| {
            let text = texts.into_iter().find(|text| self.result_agrees_with(key, text))?;
            let hint = Hint::fixing(HintCode::StrayCharacters, key, text);
            Some(self.error(key, ErrorCode::DamagedBySpreadsheet)?.with_hints(vec![hint]))
        });
        undone.or_else(|| damage::find(self.fields, &[Key::Claimed]))
    }

    fn misread_sum(&self) -> Option<Error> {
        if self.bet.caveats.is_paid_dash && self.fields.has(Key::Paid) {
            return Some(Error::new(ErrorCode::NotDecimal, Key::Paid.path()).with_got("-"));
        }
        let is_unclear = |key: &Key| {
            self.fields.text(*key).and_then(last_mark).is_some_and(|(_, is_unclear)| is_unclear)
        };
        let unclear: Vec<_> = MARKED_KEYS.into_iter().filter(is_unclear).collect();
        // Each bit of `choice` says whether one of these numbers has a thousands mark.
        (1..1 << unclear.len()).filter(|_| !self.bet.is_casino_record()).find_map(
            |choice: usize| {
                let mut fix = Form::default();
                for (_, &key) in
                    unclear.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1)
                {
                    fix.set(key, self.fields.text(key)?.replace('.', ""));
                }
                ruling_after(self.fields, &fix).filter(|after| !after.payment_check().differs())?;
                self.error(unclear[choice.trailing_zeros() as usize], ErrorCode::AmbiguousNumber)
            },
        )
    }
}
