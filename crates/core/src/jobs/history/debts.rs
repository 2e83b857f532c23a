//! Adds up what was paid short, by currency.

use std::collections::BTreeMap;

use rules::exact::Ratio;
use rules::{Check, Verdict};

use super::report::{MAX_LISTED, Owed};
use super::row::CheckedRow;

/// A currency, and whether the sum is in doubt.
type Account = (String, bool);

/// What one bet was paid short.
pub(super) struct Debt {
    account: Account,
    sum: Ratio,
}

impl Debt {
    pub fn of(row: &CheckedRow) -> Option<Self> {
        let ruling = row.ruling;
        // Nothing follows from a seed that is not the committed one.
        let payment = ruling.payment.as_ref().filter(|_| !ruling.checks().commitment.differs())?;
        let sum = payment.owed()?.shown();
        let is_proved = ruling.verdict() == Verdict::Mismatch || ruling.is_unrevealed();
        let is_in_doubt = !is_proved || payment.check() != Check::Fail;
        Some(Debt { account: (row.currency.to_owned(), is_in_doubt), sum })
    }
}

/// How many bets each account has, and their sum.
#[derive(Default)]
pub(super) struct Debts(BTreeMap<Account, (u64, Ratio)>);

impl Debts {
    pub fn add(&mut self, debt: &Debt) {
        if self.0.len() < MAX_LISTED || self.0.contains_key(&debt.account) {
            let (bets, sum) = self.0.entry(debt.account.clone()).or_insert((0, Ratio::whole(0)));
            (*bets, *sum) = (*bets + 1, &*sum + &debt.sum);
        }
    }

    pub fn cancel(&mut self, debt: &Debt) {
        if let Some((bets, sum)) = self.0.get_mut(&debt.account) {
            (*bets, *sum) = (*bets - 1, sum.distance(&debt.sum).shown());
        }
    }

    pub fn into_report(self) -> Vec<Owed> {
        let owed = |((currency, in_doubt), (bets, sum)): (Account, (u64, Ratio))| {
            (bets > 0).then(|| Owed { currency, in_doubt, bets, sum: sum.decimal_text() })
        };
        self.0.into_iter().filter_map(owed).collect()
    }
}
