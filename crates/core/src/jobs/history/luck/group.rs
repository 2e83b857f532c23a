//! The luck of one game in one currency.

use rules::exact::Ratio;

use super::tail::LowerTail;
use super::venture::{KnownOdds, RowOdds};
use crate::jobs::history::report::{LuckGroup, LuckMethod, LuckPoint, LuckRating};
use crate::operators::Game;

const MAX_POINTS: usize = 200;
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
    is_fair: bool,
    is_of_skill: bool,
    now: LuckPoint,
    points: Vec<LuckPoint>,
    /// How many bets apart the points are.
    stride: u64,
    variance: f64,
    highest_multiplier: f64,
    uncounted: Uncounted,
    tail: LowerTail,
    chance: Option<(f64, LuckMethod)>,
}

impl Default for Group {
    fn default() -> Self {
        let start = LuckPoint { bets: 0, profit: 0.0, expected: 0.0 };
        Group {
            bets: 0,
            wins: 0,
            staked: Ratio::whole(0),
            returned: Ratio::whole(0),
            is_fair: false,
            is_of_skill: false,
            now: start.clone(),
            points: vec![start],
            stride: 1,
            variance: 0.0,
            highest_multiplier: 1.0,
            uncounted: Uncounted::default(),
            tail: LowerTail::default(),
            chance: None,
        }
    }
}

impl Group {
    pub fn add(&mut self, stake: &Ratio, returned: &Ratio, odds: RowOdds) {
        self.bets += 1;
        self.wins += u64::from(returned > stake);
        self.staked = &self.staked + &stake.shown();
        self.returned = &self.returned + &returned.shown();
        let (stake, returned) = (stake.to_f64(), returned.to_f64());
        match odds {
            RowOdds::Known(odds) => self.add_odds(stake, odds),
            RowOdds::OfSkill => self.is_of_skill = true,
            RowOdds::Lacking(_) => {
                self.uncounted.rows += 1;
                self.uncounted.sway += stake.max(returned);
            }
        }
        self.now.bets = self.bets;
        self.now.profit += returned - stake;
        if self.bets.is_multiple_of(self.stride) {
            self.points.push(self.now.clone());
        }
        if self.points.len() > MAX_POINTS {
            self.stride *= 2;
            self.points.retain(|point| point.bets.is_multiple_of(self.stride));
        }
    }

    fn add_odds(&mut self, stake: f64, odds: KnownOdds) {
        self.is_fair |= odds.is_fair;
        self.tail.is_adaptive |= odds.is_adaptive;
        self.tail.is_rough |= odds.is_rough;
        self.now.expected += odds.gambles.first().map_or(0.0, |(gamble, _)| gamble.mean() - stake);
        for (gamble, returned) in odds.gambles {
            self.variance += gamble.variance();
            self.highest_multiplier = self.highest_multiplier.max(gamble.most() / stake);
            self.tail.add(gamble, returned);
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
        !self.is_of_skill && rows > 0 && sway > MAX_SWAY * self.variance.sqrt()
    }

    /// Works out the chance, in at most `terms` terms.
    pub fn conclude(&mut self, terms: usize) {
        let tail = std::mem::take(&mut self.tail);
        let has_chance = self.bets > 0 && !self.is_of_skill && !self.could_tilt();
        self.chance = has_chance.then(|| tail.chance(terms));
    }

    pub fn into_report(mut self, game: Game, currency: String) -> LuckGroup {
        if self.points.last() != Some(&self.now) {
            self.points.push(self.now.clone());
        }
        let expected = ((self.staked.to_f64() + self.now.expected) * 1e8).round() / 1e8;
        let chance = self.chance.map(|(chance, _)| chance);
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
            method: self.chance.map(|(_, method)| method),
            rating: chance.map(|chance| match chance {
                ..0.001 => LuckRating::VeryUnlucky,
                ..0.05 => LuckRating::Unlucky,
                _ => LuckRating::Ordinary,
            }),
            uncounted: self.uncounted.rows,
            could_tilt: self.could_tilt(),
            points: self.points,
        }
    }
}
