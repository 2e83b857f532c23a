//! The payout as a report shows it.

use rules::codes::{Basis, Outcome, PayoutDifference};
use rules::exact::Ratio;
use rules::payment::{Paid, Price};
use rules::settlement::Odds;
use rules::{Check, Money};

use crate::base::{apply, data};
use crate::excuse::Ruling;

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
    /// `None` if no play is given.
    pub(super) fn of(ruling: &Ruling, money: &Money) -> Option<Self> {
        let payment = ruling.payment.as_ref()?;
        let price = &payment.price;
        let settlement = &price.settlement;
        let stake = price.stake.as_ref().map(|stake| &stake.sum);
        Some(Payout {
            outcome: settlement.outcome,
            step: settlement.step,
            multiplier: price.multiplier.decimal_text(),
            exact: price.multiplier.exact_text(),
            fair: price.lacks_edge(),
            edge: price.cut.edge.map(|edge| edge.ratio().decimal_text()),
            implied_edge: implied_edge(price, money),
            chance: settlement.chance.as_ref().map(Ratio::to_f64),
            exact_chance: settlement.chance.as_ref().map(Ratio::exact_text),
            staked: stake.map(Ratio::decimal_text),
            due: price.due().as_ref().map(Ratio::decimal_text),
            owed: payment.owed().map(Ratio::decimal_text),
            basis: price.assumed.payout_basis(),
            multiplier_check: ruling.multiplier_check(),
            paid_check: payment.paid.as_ref().map_or(Check::Unchecked, |figure| figure.check),
            difference: payment.difference(),
            ladder: ladder(price),
            table: table(&settlement.odds),
        })
    }
}

fn implied_edge(price: &Price, money: &Money) -> Option<String> {
    let stake = price.stake.as_ref().filter(|stake| !stake.sum.is_zero());
    let from_paid = || match money.paid.as_ref()? {
        Paid::Multiplier(shown) => Some(shown.value.ratio()),
        Paid::Sum(sum) => {
            stake.filter(|_| !sum.is_negative).map(|stake| &sum.figure.value.ratio() / &stake.sum)
        }
    };
    let claimed = money.multiplier.map(|shown| shown.value.ratio()).or_else(from_paid)?;
    let fair = &price.settlement.prize;
    (price.settlement.is_fair && !price.multiplier.is_zero() && !claimed.is_zero()).then(|| {
        let percent = &(&fair.distance(&claimed) / fair) * &Ratio::whole(100);
        format!("{}{}", if claimed > *fair { "-" } else { "" }, percent.decimal_text())
    })
}

fn ladder(price: &Price) -> Vec<Rung> {
    let Odds::Ladder(chances) = &price.settlement.odds else { return Vec::new() };
    let mut chance = Ratio::whole(1);
    let rung = |(index, &(favourable, possible)): (usize, &(u64, u64))| {
        chance = &chance * &Ratio::new(favourable, possible);
        Rung {
            multiplier: price.cut.taken_from(&chance.inverse()).decimal_text(),
            chance: chance.to_f64(),
            is_reached: price.settlement.step == Some(index + 1),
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
