//! The luck of one game in one currency, or of all the games in that currency.

use rules::exact::Ratio;

use super::cash_outs::CashOuts;
use super::course::Course;
use super::tail::{LowerTail, Reckoning};
use super::venture::{KnownOdds, RowOdds};
use crate::jobs::history::report::{CurrencyLuck, LuckGroup, LuckRating};
use crate::jobs::history::row::RowHead;
use crate::operators::Game;

/// Rows without odds are harmless while they could move the return by at most this many standard
/// deviations of the rest.
const MAX_SWAY: f64 = 0.25;

/// The rows whose odds are not known, by how much else is.
#[derive(Default)]
struct Uncounted {
    rows: u64,
    /// For those with a stake and a payout: the greater of the two, added up.
    sway: f64,
    /// The stakes of those with no payout.
    stakes: f64,
    without_stake: u64,
}

pub(super) struct Group {
    pub bets: u64,
    wins: u64,
    staked: Ratio,
    returned: Ratio,
    expected_profit: f64,
    is_fair: bool,
    has_unknown_odds: bool,
    course: Course,
    variance: f64,
    highest_multiplier: f64,
    uncounted: Uncounted,
    cash_outs: CashOuts,
    /// `None` once it is known to give no chance, or has become a reckoning.
    tail: Option<LowerTail>,
    reckoning: Option<Reckoning>,
}

impl Default for Group {
    fn default() -> Self {
        Group {
            bets: 0,
            wins: 0,
            staked: Ratio::whole(0),
            returned: Ratio::whole(0),
            expected_profit: 0.0,
            is_fair: false,
            has_unknown_odds: false,
            course: Course::default(),
            variance: 0.0,
            highest_multiplier: 1.0,
            uncounted: Uncounted::default(),
            cash_outs: CashOuts::default(),
            tail: None,
            reckoning: None,
        }
    }
}

fn rating_of(chance: f64) -> LuckRating {
    match chance {
        ..0.001 => LuckRating::VeryUnlucky,
        ..0.05 => LuckRating::Unlucky,
        _ => LuckRating::Ordinary,
    }
}

impl Group {
    pub fn add(
        &mut self,
        (head, nonce): (RowHead, Option<u64>),
        stake: &Ratio,
        returned: &Ratio,
        odds: RowOdds,
    ) {
        self.bets += 1;
        self.wins += u64::from(returned > stake);
        self.staked = &self.staked + &stake.shown();
        self.returned = &self.returned + &returned.shown();
        let (stake, returned, mut expected) = (stake.to_f64(), returned.to_f64(), 0.0);
        match odds {
            RowOdds::Known(odds) => {
                expected = odds.gamble.mean() - stake;
                self.add_odds(stake, odds);
            }
            RowOdds::Unknown => self.has_unknown_odds = true,
            RowOdds::Lacking(_) => {
                self.uncounted.rows += 1;
                self.uncounted.sway += stake.max(returned);
            }
        }
        self.expected_profit += expected;
        self.course.add(head, nonce, returned - stake, expected);
    }

    fn add_odds(&mut self, stake: f64, odds: KnownOdds) {
        self.is_fair |= odds.is_fair;
        self.variance += odds.gamble.variance();
        self.highest_multiplier = self.highest_multiplier.max(odds.gamble.most() / stake);
        let (tail, won) = (self.tail.get_or_insert_default(), odds.returned > 0.0);
        tail.is_rough |= odds.is_rough || odds.climb.is_some();
        odds.climb.iter().for_each(|&(kept, times)| self.cash_outs.add(kept, times, won));
        // A lost climb joins the others once all the player's stops are known.
        if won || odds.climb.is_none() {
            tail.add(odds.gamble, odds.returned);
        }
    }

    /// Notes a row whose payout, and perhaps whose stake, is not known.
    pub fn leave_out(&mut self, stake: Option<f64>) {
        self.uncounted.rows += 1;
        self.uncounted.stakes += stake.unwrap_or(0.0);
        self.uncounted.without_stake += u64::from(stake.is_none());
    }

    /// An unknown stake is taken to be a usual one, and an unknown payout to be the highest.
    fn could_tilt(&self) -> bool {
        let Uncounted { rows, sway, stakes, without_stake } = self.uncounted;
        let stakes = stakes + without_stake as f64 * self.staked.to_f64() / self.bets as f64;
        let sway = sway + stakes * self.highest_multiplier;
        !self.has_unknown_odds && rows > 0 && sway > MAX_SWAY * self.variance.sqrt()
    }

    /// Once all its bets are in, adds them to their currency's. Says whether they have a chance.
    pub fn close_into(&mut self, total: &mut Group) -> bool {
        total.bets += self.bets;
        total.staked = &total.staked + &self.staked;
        total.returned = &total.returned + &self.returned;
        total.course.add_all(&self.course);
        self.tail = self.tail.take().filter(|_| !self.has_unknown_odds && !self.could_tilt());
        let Some(tail) = &mut self.tail else { return false };
        for (gamble, count) in self.cash_outs.lost_gambles() {
            tail.add_lost(gamble, count);
        }
        total.tail.get_or_insert_default().add_all(tail);
        true
    }

    /// Works a little on the chance, within these budgets, and says whether there is more to do.
    pub fn step(&mut self, terms: usize, draws: usize) -> bool {
        let Some(tail) = self.tail.take() else {
            return self.reckoning.as_mut().is_some_and(Reckoning::step);
        };
        self.reckoning = Some(tail.reckon(terms, draws));
        true
    }

    pub fn into_report(self, game: Game, currency: String) -> LuckGroup {
        let expected = ((self.staked.to_f64() + self.expected_profit) * 1e8).round() / 1e8;
        let (chance, method) = self.reckoning.as_ref().and_then(Reckoning::chance).unzip();
        LuckGroup {
            game,
            currency,
            bets: self.bets,
            wins: self.wins,
            staked: self.staked.decimal_text(),
            returned: self.returned.decimal_text(),
            expected: chance.map(|_| expected.to_string()),
            fair: self.is_fair,
            chance,
            method,
            rating: chance.map(rating_of),
            uncounted: self.uncounted.rows,
            could_tilt: self.could_tilt(),
            points: self.course.points(),
        }
    }

    pub fn into_total(self, currency: String, left_out: Vec<Game>) -> CurrencyLuck {
        let (chance, method) = self.reckoning.as_ref().and_then(Reckoning::chance).unzip();
        let sign = if self.returned < self.staked { "-" } else { "" };
        CurrencyLuck {
            currency,
            bets: self.bets,
            staked: self.staked.decimal_text(),
            profit: format!("{sign}{}", self.returned.distance(&self.staked).decimal_text()),
            chance,
            method,
            rating: chance.map(rating_of),
            left_out,
            points: self.course.points(),
        }
    }
}
