//! The payout as a report shows it.

use super::{Check, Payment, Priced};
use crate::base::basis::Basis;
use crate::base::exact::Ratio;
use crate::base::macros::{apply, code, data};
use crate::mechanics::settlement::{Odds, Outcome};
use crate::read::money::{Money, Paid};

/// How a claimed payout differs.
#[apply(code)]
pub enum PayoutDifference {
    /// Rounding may explain it. Only the exact sums can tell.
    Rounding,
    /// It is not what the win pays.
    WrongSize,
    /// A loss was paid.
    LossPaid,
    /// A win was paid nothing.
    WinUnpaid,
    /// These seeds do not allow the moves.
    ImpossibleMove,
}

/// One step of a multiplier ladder, or one entry of a pay table.
#[apply(data)]
pub struct Rung {
    /// What it pays.
    pub multiplier: String,
    /// The chance of reaching it.
    pub chance: f64,
    /// Whether the bet ended here.
    pub is_reached: bool,
}

/// What the play comes to.
#[apply(data)]
pub struct Payout {
    /// How the bet ended.
    pub outcome: Outcome,
    /// The move that ended it or was impossible, from 1.
    pub step: Option<usize>,
    /// What it returns for each unit staked, to eight decimals.
    pub multiplier: String,
    /// The same as a fraction in lowest terms.
    pub exact: String,
    /// Whether no edge is known, so that the multipliers here are the fair ones.
    pub fair: bool,
    /// The edge taken off, as a percentage.
    pub edge: Option<String>,
    /// The edge that the claimed payout would mean.
    pub implied_edge: Option<String>,
    /// The chance of the win played for, or of the table's entry.
    pub chance: Option<f64>,
    /// The same as a fraction in lowest terms.
    pub exact_chance: Option<String>,
    /// All that was staked, with doubles and side bets.
    pub staked: Option<String>,
    /// The sum due.
    pub due: Option<String>,
    /// How much less than that was paid, if the payout differs and is short.
    pub owed: Option<String>,
    /// Where the rules for the size of this payout come from. It is `assumed` if any of them is.
    pub basis: Basis,
    /// Whether `claimedMultiplier` agrees.
    pub multiplier_check: Check,
    /// Whether `paid` agrees.
    pub paid_check: Check,
    /// How they differ.
    pub difference: Option<PayoutDifference>,
    /// The multiplier after each step, for games with a cash-out.
    pub ladder: Vec<Rung>,
    /// The multiplier of each slot, segment, pocket, winner or number of hits.
    pub table: Vec<Rung>,
}

impl Payout {
    pub(crate) fn new(payment: &Payment, money: &Money) -> Self {
        let priced = &payment.priced;
        let settlement = &priced.settlement;
        let stake = priced.stake.as_ref().map(|stake| &stake.sum);
        Payout {
            outcome: settlement.outcome,
            step: settlement.step,
            multiplier: priced.multiplier.decimal_text(),
            exact: priced.multiplier.exact_text(),
            fair: priced.lacks_edge(),
            edge: priced.edge.map(|edge| edge.ratio().decimal_text()),
            implied_edge: implied_edge(priced, money),
            chance: settlement.chance.as_ref().map(Ratio::to_f64),
            exact_chance: settlement.chance.as_ref().map(Ratio::exact_text),
            staked: stake.map(Ratio::decimal_text),
            due: stake.map(|stake| (stake * &priced.multiplier).decimal_text()),
            owed: payment.owed.as_ref().map(Ratio::decimal_text),
            basis: priced.basis(),
            multiplier_check: payment.multiplier_check,
            paid_check: payment.paid_check,
            difference: payment.difference,
            ladder: ladder(priced),
            table: table(&settlement.odds),
        }
    }
}

fn implied_edge(priced: &Priced, money: &Money) -> Option<String> {
    let stake = priced.stake.as_ref().filter(|stake| !stake.sum.is_zero());
    let from_paid = || match money.paid.as_ref()? {
        Paid::Multiplier(shown) => Some(shown.value.ratio()),
        Paid::Sum(sum) => {
            stake.filter(|_| !sum.is_negative).map(|stake| &sum.figure.value.ratio() / &stake.sum)
        }
    };
    let claimed = money.multiplier.map(|shown| shown.value.ratio()).or_else(from_paid)?;
    let fair = &priced.settlement.prize;
    (priced.settlement.is_fair && !priced.multiplier.is_zero() && !claimed.is_zero()).then(|| {
        let percent = &(&fair.distance(&claimed) / fair) * &Ratio::whole(100);
        format!("{}{}", if claimed > *fair { "-" } else { "" }, percent.decimal_text())
    })
}

fn ladder(priced: &Priced) -> Vec<Rung> {
    let Odds::Ladder(chances) = &priced.settlement.odds else { return Vec::new() };
    let mut chance = Ratio::whole(1);
    let rung = |(index, &(favourable, possible)): (usize, &(u64, u64))| {
        chance = &chance * &Ratio::new(favourable, possible);
        Rung {
            multiplier: priced.after_edge(&chance.inverse()).decimal_text(),
            chance: chance.to_f64(),
            is_reached: priced.settlement.step == Some(index + 1),
        }
    };
    chances.iter().enumerate().map(rung).collect()
}

fn table(odds: &Odds) -> Vec<Rung> {
    let Odds::Table(entries, reached) = odds else { return Vec::new() };
    let rung = |(index, &(multiplier, chance)): (usize, &(f64, f64))| Rung {
        multiplier: ((multiplier * 1e8).round() / 1e8).to_string(),
        chance,
        is_reached: index == *reached,
    };
    entries.iter().enumerate().map(rung).collect()
}
