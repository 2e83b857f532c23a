//! The payout check: whether the multiplier and the sum that were shown are what is due.

use crate::codes::{Check, Missing, Outcome, PayoutDifference};
use crate::exact::{Decimal, Ratio, SHOWN_DECIMALS};
use crate::judge::MAX_USUAL_EDGE;
use crate::settlement::{Cut, Settlement};
use crate::spec::{Assumed, Edge};

/// A sum or a multiplier, with its precision.
#[derive(Clone, Copy)]
pub struct Figure {
    pub value: Decimal,
    /// How many decimals it is good for.
    pub decimals: u32,
}

impl Figure {
    /// A figure with all the decimals that money has.
    pub fn exact(value: Decimal) -> Self {
        Figure { value, decimals: SHOWN_DECIMALS }
    }

    pub fn is_zero(self) -> bool {
        self.value.digits == 0
    }

    pub fn last_unit(self) -> Ratio {
        Ratio::unit(self.decimals)
    }

    /// Whether this is `exact`, written to its last decimal. A tiny sum can be within a unit of
    /// that and still be short by half, so it must also be within 1%.
    pub fn states(self, exact: &Ratio) -> bool {
        let gap = self.value.ratio().distance(exact);
        gap < self.last_unit() && gap <= exact * &Ratio::unit(2)
    }

    /// Some sites keep a multiplier as a 32-bit float, which has 23 bits after its first.
    pub fn states_multiplier(self, exact: &Ratio) -> bool {
        self.states(exact) || self.value.ratio().distance(exact) <= exact * &Ratio::new(1, 1 << 23)
    }
}

#[derive(Clone)]
pub struct Sum {
    pub figure: Figure,
    pub currency: Option<String>,
    /// Only a payout can be negative. Some sites write a loss as minus the stake.
    pub is_negative: bool,
}

#[derive(Clone)]
pub enum Paid {
    Sum(Sum),
    /// Some sites label the multiplier "Payout".
    Multiplier(Figure),
}

/// What a bet says about its stake and its payout. The default says nothing.
#[derive(Clone, Default)]
pub struct Money {
    #[doc(hidden)]
    pub amount: Option<Sum>,
    #[doc(hidden)]
    pub paid: Option<Paid>,
    #[doc(hidden)]
    pub multiplier: Option<Figure>,
    /// A house edge in place of the game's own, as a percentage.
    #[doc(hidden)]
    pub edge: Option<Decimal>,
}

impl Money {
    /// A stake and its payout, in one currency and exact to eight decimals.
    pub fn exact(stake: Decimal, paid: Decimal) -> Self {
        let sum = |value| Sum { figure: Figure::exact(value), currency: None, is_negative: false };
        Money { amount: Some(sum(stake)), paid: Some(Paid::Sum(sum(paid))), ..Money::default() }
    }

    #[doc(hidden)]
    pub fn paid_sum(&self) -> Option<&Sum> {
        if let Some(Paid::Sum(sum)) = &self.paid { Some(sum) } else { None }
    }

    /// The currency of the stake, and that of the payout.
    #[doc(hidden)]
    pub fn currencies(&self) -> [Option<&str>; 2] {
        [self.amount.as_ref(), self.paid_sum()].map(|sum| sum?.currency.as_deref())
    }

    #[doc(hidden)]
    pub fn claims_payout(&self) -> bool {
        self.paid.is_some() || self.multiplier.is_some()
    }
}

/// Why a bet's own sums cannot all be true, whatever its seeds.
#[derive(Debug)]
pub enum Contradiction {
    /// The amount is not the sum of the stakes on the table.
    #[doc(hidden)]
    Amount { given: Decimal, staked: Box<Ratio> },
    /// The payout is negative, and is not minus the stake.
    #[doc(hidden)]
    NegativePayout(Decimal),
}

/// All that a bet put at risk.
pub struct TotalStake {
    pub sum: Ratio,
    /// What one unit in the last decimal of its figures comes to.
    pub last_unit: Ratio,
}

/// How the size of a win's figure compares with what is due.
#[derive(Clone, Copy)]
enum Size {
    Right,
    Wrong,
    /// No edge is known, and the figure fits a usual one.
    Unknown,
    /// No edge is known, and the figure fits only a greater one than any game has.
    Suspect,
}

/// What a settled bet is due.
pub struct Price {
    pub settlement: Settlement,
    /// The assumed rules that apply to this very bet.
    pub assumed: Assumed,
    pub cut: Cut,
    pub multiplier: Ratio,
    pub stake: Option<TotalStake>,
}

impl Price {
    pub fn new(
        settlement: Settlement,
        (edge, assumed): (Edge, Assumed),
        money: &Money,
    ) -> Result<Self, Contradiction> {
        let cut = Cut::of(&settlement, edge, money.edge);
        let pays = settlement.is_final() && settlement.outcome != Outcome::Lost;
        let multiplier = if pays { cut.taken_from(&settlement.prize) } else { Ratio::whole(0) };
        let amount = money.amount.as_ref().map(|amount| amount.figure);
        let stake = match &settlement.stakes {
            Some(stakes) => stakes.total_stake(amount, settlement.is_final())?,
            None => {
                amount.map(|it| TotalStake { sum: it.value.ratio(), last_unit: it.last_unit() })
            }
        };
        let winner = assumed.winner.filter(|_| settlement.needs_winner_rule);
        Ok(Price { settlement, assumed: Assumed { winner, ..assumed }, cut, multiplier, stake })
    }

    /// Whether the multiplier is the fair one, because no edge is known.
    pub fn lacks_edge(&self) -> bool {
        self.settlement.is_fair && self.cut.edge.is_none()
    }

    /// The sum due.
    pub fn due(&self) -> Option<Ratio> {
        Some(&self.stake.as_ref()?.sum * &self.multiplier)
    }

    fn unrounded(&self) -> Option<Ratio> {
        self.cut.unrounded(&self.settlement.prize)
    }

    fn check_multiplier(&self, shown: Figure, money: &Money) -> FigureCheck {
        let stake = self.stake.as_ref().map(|stake| &stake.sum);
        let paid_nothing = money.paid_sum().map_or(shown, |paid| paid.figure).is_zero();
        if paid_nothing && stake.is_some_and(Ratio::is_zero) {
            return FigureCheck::PASS;
        }
        let agrees = shown.states_multiplier(&self.multiplier)
            || self.unrounded().is_some_and(|it| shown.states_multiplier(&it));
        self.check_figure(shown.is_zero(), self.size_of(shown, &self.multiplier, agrees), || {
            Some(&shown.value.ratio() * stake?)
        })
    }

    fn check_sum(&self, paid: &Sum, money: &Money) -> Result<FigureCheck, Contradiction> {
        let (shown, received) = (paid.figure, paid.figure.value.ratio());
        // A loss is due nothing, whatever the stake and the currency.
        if self.multiplier.is_zero() && !paid.is_negative {
            return Ok(self.check_figure(shown.is_zero(), Size::Wrong, || None));
        }
        let Some(stake) = &self.stake else { return Ok(FigureCheck::needs(Missing::Amount)) };
        if matches!(money.currencies(), [Some(one), Some(other)] if one != other) {
            return Ok(FigureCheck::needs(Missing::SameUnit));
        }
        if paid.is_negative && received.distance(&stake.sum) >= shown.last_unit() {
            return Err(Contradiction::NegativePayout(shown.value));
        }
        Ok(if paid.is_negative {
            self.check_figure(true, Size::Wrong, || Some(Ratio::whole(0)))
        } else if stake.sum.is_zero() && shown.is_zero() {
            FigureCheck::PASS
        } else {
            let due = &stake.sum * &self.multiplier;
            let agrees = shown.states(&due)
                || self.unrounded().is_some_and(|it| shown.states(&(&stake.sum * &it)));
            let size = self.size_of(shown, &due, agrees);
            self.check_figure(shown.is_zero(), size, || Some(received))
        })
    }

    /// With no edge known, `due` is the fair figure, and only a cut that no game takes is suspect.
    fn size_of(&self, shown: Figure, due: &Ratio, agrees: bool) -> Size {
        if !self.lacks_edge() {
            return if agrees { Size::Right } else { Size::Wrong };
        }
        let least = due * &Ratio::new(100 - MAX_USUAL_EDGE, 100);
        let is_usual = shown.value.ratio() >= least || shown.states(&least);
        if is_usual { Size::Unknown } else { Size::Suspect }
    }

    /// Who wins is settled first, so an unpaid win fails whatever the edge.
    fn check_figure(
        &self,
        says_lost: bool,
        size: Size,
        received: impl FnOnce() -> Option<Ratio>,
    ) -> FigureCheck {
        let difference = match (self.multiplier.is_zero(), says_lost, size) {
            (true, true, _) | (false, false, Size::Right) => return FigureCheck::PASS,
            (true, false, _) => PayoutDifference::LossPaid,
            (false, true, _) => PayoutDifference::WinUnpaid,
            (false, false, Size::Wrong) => PayoutDifference::WrongSize,
            (false, false, Size::Unknown) => return FigureCheck::needs(Missing::Edge),
            (false, false, Size::Suspect) => {
                let (check, difference) = (Check::Inconclusive, Some(PayoutDifference::WrongSize));
                return FigureCheck { check, difference, ..FigureCheck::needs(Missing::Edge) };
            }
        };
        let sums = self.due().filter(|_| !self.lacks_edge()).zip(received());
        let owed = sums.filter(|(due, paid)| paid < due).map(|(due, paid)| due.distance(&paid));
        FigureCheck { owed, ..self.differs(difference) }
    }

    fn differs(&self, difference: PayoutDifference) -> FigureCheck {
        let Assumed { result, winner, amount, .. } = self.assumed;
        let amount = amount.filter(|_| difference == PayoutDifference::WrongSize);
        let check = Check::of_difference(result.or(winner).or(amount));
        FigureCheck { check, difference: Some(difference), ..FigureCheck::PASS }
    }
}

/// How one figure came out.
pub struct FigureCheck {
    pub check: Check,
    pub difference: Option<PayoutDifference>,
    pub missing: Option<Missing>,
    /// How much more was due than this figure says.
    pub owed: Option<Ratio>,
}

impl FigureCheck {
    const PASS: Self =
        FigureCheck { check: Check::Pass, difference: None, missing: None, owed: None };

    pub fn needs(missing: Missing) -> Self {
        FigureCheck { check: Check::Unchecked, missing: Some(missing), ..FigureCheck::PASS }
    }
}

/// The payout check of one bet. A figure that the bet does not give is `None`.
pub struct Payment {
    pub price: Price,
    pub paid: Option<FigureCheck>,
    pub multiplier: Option<FigureCheck>,
    /// Set if the moves are impossible or unfinished. No figure is checked then.
    pub moves: Option<FigureCheck>,
}

impl Payment {
    pub(crate) fn new(price: Price, money: &Money) -> Result<Box<Self>, Contradiction> {
        let (mut paid, mut multiplier, mut moves) = (None, None, None);
        match price.settlement.outcome {
            Outcome::Impossible => moves = Some(price.differs(PayoutDifference::ImpossibleMove)),
            Outcome::Unfinished if money.claims_payout() => {
                moves = Some(FigureCheck::needs(Missing::Play));
            }
            Outcome::Unfinished => {}
            _ => {
                multiplier = money.multiplier.map(|shown| price.check_multiplier(shown, money));
                paid = match &money.paid {
                    Some(Paid::Sum(sum)) => Some(price.check_sum(sum, money)?),
                    Some(Paid::Multiplier(shown)) => Some(price.check_multiplier(*shown, money)),
                    None => None,
                };
            }
        }
        Ok(Box::new(Payment { price, paid, multiplier, moves }))
    }

    /// The sum comes first: where both figures differ, it is the one that matters.
    pub fn figures(&self) -> impl Iterator<Item = &FigureCheck> {
        [&self.paid, &self.multiplier, &self.moves].into_iter().flatten()
    }

    pub fn check(&self) -> Check {
        self.figures().map(|figure| figure.check).reduce(Check::worse).unwrap_or(Check::Unchecked)
    }

    /// How the worst figure differs.
    pub fn difference(&self) -> Option<PayoutDifference> {
        self.figures().find(|figure| figure.check == self.check())?.difference
    }

    /// How much less was paid than is due.
    pub fn owed(&self) -> Option<&Ratio> {
        self.figures().next()?.owed.as_ref()
    }
}
