//! Adds up what was paid short, by currency.

use std::collections::BTreeMap;

use rules::exact::Ratio;
use rules::{Check, Verdict};

use super::report::{MAX_LISTED, Owed};
use super::row::CheckedRow;
use crate::base::HintCode;

/// A currency, and whether the sum is in doubt.
type Account = (String, bool);

/// What one bet was paid short.
pub(super) struct Debt {
    account: Account,
    sum: Ratio,
    assumes_stop: bool,
}

impl Debt {
    pub fn of(row: &CheckedRow) -> Option<Self> {
        let ruling = row.ruling;
        // Nothing follows from a seed that is not the committed one.
        let payment = ruling.payment.as_ref().filter(|_| !ruling.checks().commitment.differs())?;
        let sum = payment.owed()?.shown();
        let is_proved = ruling.verdict() == Verdict::Mismatch || ruling.is_unrevealed();
        let is_in_doubt = !is_proved || payment.check() != Check::Fail;
        let assumes_stop = ruling.hints().iter().any(|hint| hint.code == HintCode::OwedIfStopped);
        Some(Debt { account: (row.currency.to_owned(), is_in_doubt), sum, assumes_stop })
    }
}

struct Total {
    bets: u64,
    if_stopped: u64,
    sum: Ratio,
}

#[derive(Default)]
pub(super) struct Debts(BTreeMap<Account, Total>);

impl Debts {
    pub fn add(&mut self, debt: &Debt) {
        if self.0.len() < MAX_LISTED || self.0.contains_key(&debt.account) {
            let nothing = Total { bets: 0, if_stopped: 0, sum: Ratio::whole(0) };
            let total = self.0.entry(debt.account.clone()).or_insert(nothing);
            total.bets += 1;
            total.if_stopped += u64::from(debt.assumes_stop);
            total.sum = &total.sum + &debt.sum;
        }
    }

    pub fn cancel(&mut self, debt: &Debt) {
        if let Some(total) = self.0.get_mut(&debt.account) {
            total.bets -= 1;
            total.if_stopped -= u64::from(debt.assumes_stop);
            total.sum = total.sum.distance(&debt.sum).shown();
        }
    }

    pub fn into_report(self) -> Vec<Owed> {
        let owed = |((currency, in_doubt), Total { bets, if_stopped, sum }): (Account, Total)| {
            (bets > 0).then(|| Owed {
                currency,
                in_doubt,
                bets,
                sum: sum.decimal_text(),
                if_stopped,
            })
        };
        self.0.into_iter().filter_map(owed).collect()
    }
}
