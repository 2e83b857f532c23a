//! Tells whether two rows on one nonce are one bet, from a few bytes of each.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use rules::Check;
use rules::codes::Outcome;
use rules::exact::Decimal;
use rules::payment::Sum;

use super::files::Files;
use super::row::{CheckedRow, Place, RowHead};
use crate::base::numeral::{decimal, is_digits};
use crate::base::text::fold;
use crate::base::{Role, list_text};
use crate::fields::Entry;
use crate::fields::field::{Field, FieldKind};
use crate::fields::names::find_choice;
use crate::operators::Game;
use crate::read::catalogue::listing;
use crate::read::file::damage::is_scientific;
use crate::read::file::row::RowLabel;

/// A shorter id may be a row's number, which each file counts for itself.
const SHORTEST_CASINO_ID: usize = 10;

/// Sums are kept as numbers, and currencies by their index. Longer texts are kept as hashes, of at
/// least 32 bits, and each is compared only with those on its own nonce. Wherever a row gives no value, this has 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Identity {
    pub place: Place,
    id: u32,
    /// The same for ids that one casino could have given out, and 0 for any other.
    id_kind: u8,
    time: u32,
    /// Whether its time is a count of milliseconds, and not a written date.
    is_time_counted: bool,
    is_record: bool,
    /// Whether the game had ended. A log may hold one bet at several stages.
    is_over: bool,
    /// `None` for one that we do not check.
    game: Option<Game>,
    settings: u32,
    play: u32,
    claim: u32,
    agrees: bool,
    currency: u16,
    /// The stake and the payout, and how many decimals each is good for.
    sums: [f64; 2],
    decimals: [u8; 2],
}

/// A game, its settings, and the mark of a play.
pub(super) type Terms = (Game, u32, u32);

pub(super) fn mark(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish().max(1)
}

fn short_mark(value: impl Hash) -> u32 {
    (mark(value) as u32).max(1)
}

/// Casinos' ids are long, and those of one kind have one prefix and one length.
fn kind_of(id: &str) -> u8 {
    let prefix = id.split_once(':').map(|(prefix, _)| prefix);
    if id.len() < SHORTEST_CASINO_ID { 0 } else { (mark((prefix, id.len())) as u8).max(1) }
}

/// A row's id, unless a spreadsheet has rounded it to one that other rows have too.
pub(super) fn id_of(head: RowHead<'_>) -> Option<&str> {
    head.labels.get(RowLabel::Id).filter(|id| !is_scientific(id))
}

/// One word or number of a field, in a form that does not depend on how it is written.
#[derive(Hash)]
enum Meaning {
    /// Its digits without trailing zeros, and how many of those are decimals.
    Number(u128, u32),
    Choice(usize),
    Other(String),
}

/// The same value without trailing zeros. One too long for 64 bits is left as it is.
fn shortest(number: Decimal) -> Decimal {
    let (Ok(mut digits), mut decimals) = (u64::try_from(number.digits), number.decimals) else {
        return number;
    };
    while decimals > 0 && digits.is_multiple_of(10) {
        (digits, decimals) = (digits / 10, decimals - 1);
    }
    Decimal { digits: digits.into(), decimals }
}

fn meaning(field: &Field, text: &str) -> Meaning {
    let number =
        || decimal(text).ok().map(shortest).map(|it| Meaning::Number(it.digits, it.decimals));
    let choice = find_choice(text, field.choices).map(Meaning::Choice);
    choice.or_else(number).unwrap_or_else(|| Meaning::Other(fold(text)))
}

/// The settings as one number, and the mark of the play.
fn terms(row: &CheckedRow) -> (u32, u32) {
    let (mut settings, mut play, mut has_play) = (0u32, DefaultHasher::new(), false);
    let of_terms = |field: &&Field| matches!(field.role, Role::Setting | Role::Play);
    for field in listing(row.bet.game).info.fields.iter().filter(of_terms) {
        let given = row.fields.get(field.name).map(Entry::as_text);
        let text = given.as_deref().or(field.default).unwrap_or_default();
        if field.role == Role::Setting {
            // No game has more than three settings, or one with more than a thousand values.
            let index = find_choice(text, field.choices).map(|index| index as u128);
            let value = index.or_else(|| decimal(text).ok()?.in_units(0)).unwrap_or(0);
            settings = settings << 10 | value as u32;
        } else {
            has_play |= given.is_some();
            if field.kind == FieldKind::List {
                let parts = list_text::items(text).flat_map(|item| item.split(':'));
                Vec::from_iter(parts.map(|part| meaning(field, part))).hash(&mut play);
            } else {
                meaning(field, text).hash(&mut play);
            }
        }
    }
    (settings, if has_play { (play.finish() as u32).max(1) } else { 0 })
}

/// The index of each currency, from 1.
#[derive(Default)]
pub(super) struct Currencies(BTreeMap<String, u16>);

impl Currencies {
    fn index(&mut self, currency: &str) -> u16 {
        match (self.0.get(currency), u16::try_from(self.0.len() + 1)) {
            (Some(&index), _) => index,
            (None, Ok(next)) if !currency.is_empty() => {
                *self.0.entry(currency.to_owned()).or_insert(next)
            }
            (None, _) => 0,
        }
    }
}

impl Identity {
    /// Stands for a bet that is not checked.
    pub fn reservation(head: RowHead) -> Self {
        let is_own = |_: &&str| !head.caveats.is_copy;
        let (id, time) =
            (id_of(head).filter(is_own), head.labels.get(RowLabel::Time).filter(is_own));
        Identity {
            place: head.place,
            id: id.map_or(0, short_mark),
            id_kind: id.map_or(0, kind_of),
            time: time.map_or(0, short_mark),
            is_time_counted: time.is_some_and(is_digits),
            ..Identity::default()
        }
    }

    pub fn of(row: &CheckedRow, currencies: &mut Currencies) -> Self {
        let &CheckedRow { head, bet, ruling, .. } = row;
        let (settings, play) = terms(row);
        let sums = [bet.money.amount.as_ref(), bet.money.paid_sum()];
        let size = |sum: &Sum| if sum.is_negative { 0.0 } else { sum.figure.value.to_f64() };
        let claim = bet.wager.claimed().map_or(0, |claim| short_mark(claim.to_text()));
        let outcome = ruling.payment.as_ref().map(|payment| payment.price.settlement.outcome);
        Identity {
            is_record: bet.is_casino_record(),
            is_over: claim != 0 && outcome != Some(Outcome::Unfinished),
            game: Some(bet.game),
            settings,
            play,
            claim,
            agrees: ruling.checks().result == Check::Pass,
            currency: currencies.index(row.currency),
            sums: sums.map(|sum| sum.map_or(0.0, size)),
            decimals: sums.map(|sum| sum.map_or(0, |sum| sum.figure.decimals as u8)),
            ..Identity::reservation(head)
        }
    }

    pub fn is_reservation(&self) -> bool {
        self.game.is_none()
    }

    /// What the player chose. Bets with the same terms win on the same results.
    pub fn terms(&self) -> Option<Terms> {
        Some((self.game?, self.settings, self.play))
    }

    /// Two rows are one bet unless something that both give differs. Two files may write a time in
    /// two ways, and give one bet two ids.
    pub fn is_same_bet(&self, other: &Identity, files: &Files) -> bool {
        let fits = |a: u32, b: u32| a == 0 || b == 0 || a == b;
        if self.id != 0 && self.id == other.id && !(self.is_over && other.is_over) {
            return true;
        }
        let is_one_file = files.index_of(self.place) == files.index_of(other.place);
        let are_records = self.is_record && other.is_record;
        let compares_ids =
            is_one_file || self.id_kind == other.id_kind && (self.id_kind != 0 || are_records);
        let compares_times =
            is_one_file || are_records && self.is_time_counted && other.is_time_counted;
        (self.game, self.settings) == (other.game, other.settings)
            && fits(self.play, other.play)
            && fits(self.currency.into(), other.currency.into())
            && (0..2).all(|index| self.sum_fits(other, index))
            && (self.agrees && other.agrees || fits(self.claim, other.claim))
            && (!compares_ids || fits(self.id, other.id))
            && (!compares_times || fits(self.time, other.time))
    }

    /// A sum fits one with more decimals if it could be that one, rounded or cut.
    fn sum_fits(&self, other: &Identity, index: usize) -> bool {
        let (own, theirs) = (self.decimals[index], other.decimals[index]);
        let gap = (self.sums[index] - other.sums[index]).abs();
        let last_unit = 0.1f64.powi(own.min(theirs).into());
        own.min(theirs) == 0 || gap < last_unit * if own == theirs { 0.5 } else { 0.999 }
    }
}
