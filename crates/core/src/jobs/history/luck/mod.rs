//! "Was I just unlucky?": the return against the expected return, by game and currency.

mod tail;

use std::collections::BTreeMap;

use tail::{Gamble, LowerTail};

use super::report::{AuditReport, LuckGroup, LuckMethod, LuckPoint};
use super::row::CheckedRow;
use crate::base::error::quoted;
use crate::base::exact::Ratio;
use crate::check::Priced;
use crate::mechanics::settlement::{Odds, Outcome};
use crate::operators::Game;

const MAX_GROUPS: usize = 500;
const MAX_POINTS: usize = 200;

struct Group {
    bets: u64,
    wins: u64,
    staked: Ratio,
    returned: Ratio,
    is_fair: bool,
    now: LuckPoint,
    points: Vec<LuckPoint>,
    /// How many bets apart the points are.
    stride: u64,
    /// `None` once a bet of unknown odds has come.
    tail: Option<LowerTail>,
    chance: Option<(f64, LuckMethod)>,
}

#[derive(Default)]
pub(super) struct Luck {
    groups: BTreeMap<(Game, String), Group>,
    left_out: u64,
    concluded: usize,
}

impl Luck {
    pub fn add(&mut self, row: &CheckedRow) {
        let &CheckedRow { labels, bet, judgement, .. } = row;
        let priced = judgement.payment.as_ref().map(|payment| &payment.priced);
        let has_stake = priced.is_some_and(|priced| priced.stake.is_some());
        if bet.money.amount.is_none() && !has_stake {
            return;
        }
        let checks = judgement.checks;
        let agrees = !judgement.is_unrevealed() && !checks.differ();
        let settled =
            priced.filter(|priced| agrees && priced.settlement.outcome != Outcome::Unfinished);
        let key = (bet.game, quoted(labels.currency).to_ascii_uppercase());
        let has_room = self.groups.len() < MAX_GROUPS || self.groups.contains_key(&key);
        match settled.and_then(|priced| Some((priced, &priced.stake.as_ref()?.sum))) {
            Some((priced, stake)) if has_room && !stake.is_zero() => {
                self.groups
                    .entry(key)
                    .or_insert_with(|| Group::new(stake.to_f64()))
                    .add(priced, stake);
            }
            _ => self.left_out += 1,
        }
    }

    /// Works out one group's chance, and says whether there was one left.
    pub fn step(&mut self) -> bool {
        let Some(group) = self.groups.values_mut().nth(self.concluded) else { return false };
        group.chance = group.tail.take().map(LowerTail::chance);
        self.concluded += 1;
        true
    }

    pub fn report(self, report: &mut AuditReport) {
        report.counts.left_out_of_luck = self.left_out;
        for ((game, currency), mut group) in self.groups {
            if group.points.last() != Some(&group.now) {
                group.points.push(group.now.clone());
            }
            let expected = ((group.staked.to_f64() + group.now.expected) * 1e8).round() / 1e8;
            report.luck.push(LuckGroup {
                game,
                currency,
                bets: group.bets,
                wins: group.wins,
                staked: group.staked.decimal_text(),
                returned: group.returned.decimal_text(),
                expected: group.chance.map(|_| expected.to_string()),
                fair: group.is_fair,
                chance: group.chance.map(|(chance, _)| chance),
                method: group.chance.map(|(_, method)| method),
                points: group.points,
            });
        }
    }
}

impl Group {
    fn new(first_stake: f64) -> Self {
        let start = LuckPoint { bets: 0, profit: 0.0, expected: 0.0 };
        Group {
            bets: 0,
            wins: 0,
            staked: Ratio::whole(0),
            returned: Ratio::whole(0),
            is_fair: false,
            now: start.clone(),
            points: vec![start],
            stride: 1,
            tail: Some(LowerTail::new(first_stake)),
            chance: None,
        }
    }

    fn add(&mut self, priced: &Priced, stake: &Ratio) {
        let returned = stake * &priced.multiplier;
        self.bets += 1;
        self.wins += u64::from(priced.settlement.outcome == Outcome::Won);
        self.staked = &self.staked + &stake.shown();
        self.returned = &self.returned + &returned.shown();
        self.is_fair |= priced.lacks_edge();

        let stake = stake.to_f64();
        let gambles = gambles(priced, stake);
        self.now.bets = self.bets;
        self.now.profit += returned.to_f64() - stake;
        self.now.expected += gambles.first().map_or(0.0, |(gamble, _)| gamble.mean() - stake);
        self.tail.take_if(|_| gambles.is_empty());
        if let Some(tail) = &mut self.tail {
            tail.is_adaptive |= matches!(priced.settlement.odds, Odds::Ladder(_));
            gambles.into_iter().for_each(|(gamble, returned)| tail.add(gamble, returned));
        }
        if self.bets.is_multiple_of(self.stride) {
            self.points.push(self.now.clone());
        }
        if self.points.len() > MAX_POINTS {
            self.stride *= 2;
            self.points.retain(|point| point.bets.is_multiple_of(self.stride));
        }
    }
}

/// The gambles that a bet was made of, each with what it returned.
fn gambles(priced: &Priced, stake: f64) -> Vec<(Gamble, f64)> {
    let settlement = &priced.settlement;
    let all_or_nothing = |prize: f64, chance: f64, won: bool| {
        (Gamble::new(vec![(0.0, 1.0 - chance), (prize, chance)]), if won { prize } else { 0.0 })
    };
    let (won, kept) = (settlement.outcome == Outcome::Won, stake * priced.kept.to_f64());
    match &settlement.odds {
        Odds::Unknown => Vec::new(),
        Odds::AllOrNothing => {
            let chance = settlement.chance.as_ref().map_or(0.0, Ratio::to_f64);
            vec![all_or_nothing(kept * settlement.prize.to_f64(), chance, won)]
        }
        Odds::Table(entries, reached) => {
            let outcomes = entries.iter().map(|&(multiplier, chance)| (stake * multiplier, chance));
            vec![(Gamble::new(outcomes.collect()), stake * entries[*reached].0)]
        }
        // A loss hides when the player meant to cash out, so each step counts as its own bet.
        Odds::Ladder(chances) => {
            let (played, mut held) = (settlement.step.unwrap_or(0), kept);
            let step = |(index, &(favourable, possible)): (usize, &(u64, u64))| {
                let chance = favourable as f64 / possible as f64;
                held /= chance;
                all_or_nothing(held, chance, won || index + 1 < played)
            };
            chances.iter().take(played).enumerate().map(step).collect()
        }
    }
}
