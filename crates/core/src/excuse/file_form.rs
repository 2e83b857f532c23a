//! A row that differs may have been harmed by its file's form. Then it must not accuse anyone.

use rules::codes::PayoutDifference;
use rules::exact::Decimal;
use rules::{Check, Missing, Verdict};

use super::columns::{self, depends_on_column, is_short_by_stake};
use super::sides::Sides;
use super::{Excuse, Ruling, ruling_after};
use crate::base::numeral::last_mark;
use crate::base::quantity::quantity;
use crate::base::text::{is_masked, is_placeholder};
use crate::base::{Error, ErrorCode, Form, Hint, HintCode, Key, Result, Role};
use crate::fields::Fields;
use crate::games;
use crate::operators::chain::CHAIN_LENGTH;
use crate::read::bet::{Seeding, StatedBet};
use crate::read::file::conventions::MARKED_KEYS;
use crate::read::file::damage;
use crate::read::file::row::Misfit;

/// A lower number is more likely a row's than that of a round in a chain's first weeks.
const LEAST_SURE_ROUND: u64 = 100_000;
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

/// The ruling, or else an error that says how the file's form could have made the bet differ.
pub(crate) fn refuse(fields: &Fields, bet: &StatedBet, mut ruling: Ruling) -> Result<Ruling> {
    columns::excuse(&mut ruling, bet);
    refusal(fields, bet, &ruling).map_or(Ok(ruling), |(_, error)| Err(error))
}

/// `Some` if the history's other rows decide whether this one is excused, with the side that it
/// adds to the test of all excuses together.
pub(crate) fn awaits_other_rows(
    fields: &Fields,
    bet: &StatedBet,
    ruling: &Ruling,
) -> Option<Sides> {
    match refusal(fields, bet, ruling) {
        Some((excuse, _)) if !excuse.is_shared() => Some(Sides::of(bet, ruling)),
        Some(_) => Some(Sides::default()),
        None => depends_on_column(bet, ruling).then(Sides::default),
    }
}

fn refusal(fields: &Fields, bet: &StatedBet, ruling: &Ruling) -> Option<(Excuse, Error)> {
    let payout_differs = ruling.payment_check().differs();
    if !ruling.checks().differ() && !payout_differs {
        return None;
    }
    let (row, caveats) = (DifferingRow { fields, bet, ruling }, bet.caveats);
    // Nobody has edited the casino's own record, though we may have decoded it wrongly.
    let is_edited = caveats.is_from_history && !bet.is_casino_record();
    let seeds = row.unproved_seeds();
    let is_split =
        matches!(caveats.misfit, Some(Misfit::CellCount { cells, width }) if cells > width);
    let excuses: [(Excuse, bool, Finder); _] = [
        (Excuse::MisplacedCells, !is_split, &|| Some(caveats.misfit?.error())),
        (Excuse::SplitNumber, is_split, &|| Some(caveats.misfit?.error())),
        (Excuse::ShortenedSeed, is_edited, &|| row.shortened_seed(&seeds)),
        (Excuse::DamagedSeed, caveats.is_from_history, &|| {
            damage::find(fields, &seeds).filter(|it| is_edited || it.code == ErrorCode::BadEncoding)
        }),
        (Excuse::GuessedEncoding, caveats.is_encoding_guessed, &|| row.seed_outside_ascii(&seeds)),
        (Excuse::CutValue, is_edited, &|| row.cut_value(&seeds)),
        (Excuse::RoundsCountRows, is_edited, &|| row.counted_round()),
        (Excuse::MadeANumber, is_edited && ruling.result.differs(), &|| row.made_a_number(&seeds)),
        (
            Excuse::DashForSum,
            payout_differs && caveats.is_paid_dash && fields.has(Key::Paid),
            &|| Some(Error::new(ErrorCode::NotDecimal, Key::Paid.path()).with_got("-")),
        ),
        (Excuse::MisreadSum, is_edited && payout_differs, &|| row.misread_sum()),
        (Excuse::ProfitColumn, caveats.may_hold_profits && is_short_by_stake(bet, ruling), &|| {
            row.error(Key::Paid, ErrorCode::MayBeProfit)
        }),
    ];
    let is_open = |excuse: Excuse| excuse.is_shared() || !caveats.is_one_sided;
    let mut open = excuses.into_iter().filter(|&(excuse, applies, _)| applies && is_open(excuse));
    open.find_map(|(excuse, _, find)| Some((excuse, find()?)))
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

    /// The seeds and hashes that could be at fault. One that meets its partner is not, nor is a
    /// client seed that verifies this row or others.
    fn unproved_seeds(&self) -> Vec<Key> {
        let is_open = |key: &Key| match key {
            _ if self.ruling.result == Check::Pass && !self.ruling.commitment.differs() => false,
            Key::ClientSeed => {
                !self.bet.caveats.is_client_seed_proved && !self.ruling.commitment.differs()
            }
            Key::BlockHash => true,
            _ => self.ruling.commitment != Check::Pass,
        };
        SEED_KEYS.iter().copied().chain([Key::BlockHash]).filter(is_open).collect()
    }

    fn shortened_seed(&self, seeds: &[Key]) -> Option<Error> {
        let is_uncommitted = !self.fields.has(Key::ServerSeedHash);
        let is_shortened = |key: &&Key| match (key, self.fields.text(**key)) {
            (Key::ServerSeed, Some(seed)) => is_uncommitted && is_placeholder(seed),
            (Key::ClientSeed, Some(seed)) => is_masked(seed),
            _ => false,
        };
        self.error(*seeds.iter().find(is_shortened)?, ErrorCode::Shortened)
    }

    /// Such a seed would be other bytes if the encoding was guessed wrongly.
    fn seed_outside_ascii(&self, seeds: &[Key]) -> Option<Error> {
        let is_outside = |key: &&Key| self.fields.text(**key).is_some_and(|text| !text.is_ascii());
        self.error(*seeds.iter().find(is_outside)?, ErrorCode::BadEncoding)
    }

    /// Many whole files lack a last line break, so the value must also look like the start of the
    /// right one, wherever that can be told.
    fn cut_value(&self, seeds: &[Key]) -> Option<Error> {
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
            _ if SEED_KEYS.contains(&key) => seeds.contains(&key),
            _ => key != Key::Game && (result_differs || ruling.checks().commitment.differs()),
        };
        self.error(key, ErrorCode::CutValue).filter(|_| is_cut)
    }

    /// A column called `round` may only count a file's rows.
    fn counted_round(&self) -> Option<Error> {
        let Seeding::Round(round) = &self.bet.seeding else { return None };
        let is_low = round.is_by_number && round.stated < Some(LEAST_SURE_ROUND);
        let is_accused = self.ruling.verdict() == Verdict::Mismatch;
        let error = self.error(Key::Round, ErrorCode::NeedsRoundHash)?;
        (is_low && is_accused).then(|| error.with_range(LEAST_SURE_ROUND, CHAIN_LENGTH))
    }

    /// A client seed or a result that agrees once a spreadsheet's work on it is undone.
    fn made_a_number(&self, seeds: &[Key]) -> Option<Error> {
        let usual_length = self.bet.game.about().operator.client_seed_length;
        let seed = self
            .fields
            .text(Key::ClientSeed)
            .filter(|_| seeds.contains(&Key::ClientSeed))
            .unwrap_or_default();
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

    /// A figure such as `1.980` with its point read the other way than it was.
    fn other_reading(&self, key: Key) -> Option<(Key, String)> {
        let text = self.fields.text(key)?;
        if last_mark(text).is_some_and(|(_, is_unclear)| is_unclear) {
            return Some((key, text.replace('.', "")));
        }
        let whole =
            quantity(text).ok()?.size.in_units(0).filter(|it| (1_000..1_000_000).contains(it));
        let digits = whole.filter(|_| self.bet.caveats.has_thousands_points)?;
        let with_point = Decimal { digits, decimals: 3 }.to_text();
        Some((key, text.replacen(&digits.to_string(), &with_point, 1)))
    }

    fn misread_sum(&self) -> Option<Error> {
        let others: Vec<_> =
            MARKED_KEYS.into_iter().filter_map(|key| self.other_reading(key)).collect();
        // Each bit of `choice` says whether one of these figures is read the other way.
        (1..1 << others.len()).find_map(|choice: usize| {
            let mut fix = Form::default();
            for (_, (key, text)) in
                others.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1)
            {
                fix.set(*key, text);
            }
            ruling_after(self.fields, &fix).filter(|after| !after.payment_check().differs())?;
            self.error(others[choice.trailing_zeros() as usize].0, ErrorCode::AmbiguousNumber)
        })
    }
}
