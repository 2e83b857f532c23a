//! Cases, Bars, Tarot and Packs: picks from tables of multipliers, which count in hundredths.

use std::collections::BTreeMap;

use super::weights::{TICKETS, Weights, ticket_of};
use super::*;

/// How the multipliers that were drawn become the bet's.
#[derive(Clone, Copy, PartialEq)]
pub enum Prize {
    Product,
    /// Their sum. The picks are numbered cards, in no order, and the last row is card 1.
    SumOfCards,
    /// The mean of those that the player uncovers, who chooses at most so many.
    MeanOfChosen(usize),
}

#[derive(Clone, Copy)]
pub struct PickRules {
    /// The tables of the picks, in turn. A game with one entry here has no difficulty to choose.
    pub tables: &'static ByDifficulty<&'static [Weights]>,
    pub count: usize,
    pub prize: Prize,
    /// A card whose multiplier may be a misprint, and what it would then be.
    pub misprint: Option<(u64, u64)>,
}

#[derive(Clone)]
pub enum PickClaim {
    /// The first multipliers, or one for each place that was chosen. Cards are in any order.
    Multipliers(Vec<u64>),
    Cards(Vec<u64>),
}

#[derive(Clone)]
pub struct Picks {
    pub rules: PickRules,
    pub tables: &'static [Weights],
    /// The places that the player uncovered.
    pub chosen: Vec<u64>,
    /// Whether the misprint is taken to be one.
    pub is_corrected: bool,
    pub claim: Option<PickClaim>,
}

impl Picks {
    pub fn table(&self, place: usize) -> Weights {
        self.tables[place % self.tables.len()]
    }

    pub fn card(&self, ticket: u64) -> u64 {
        (self.table(0).0.len() - self.table(0).row_of(ticket)) as u64
    }

    pub fn multiplier(&self, place: usize, ticket: u64) -> u64 {
        match self.rules.misprint.filter(|_| self.is_corrected) {
            Some((card, multiplier)) if card == self.card(ticket) => multiplier,
            _ => self.table(place).value_of(ticket),
        }
    }

    /// The places that a claim of so many multipliers is about.
    pub fn places_of(&self, claimed: usize) -> Vec<usize> {
        let chosen = self.chosen.iter().map(|&place| place as usize);
        if claimed == chosen.len() { chosen.collect() } else { (0..claimed).collect() }
    }

    /// Operators print each row's range to eight decimals, and this ticket is in the gap before one.
    fn is_between_rows(&self, place: usize, ticket: u64) -> bool {
        self.table(place).last_tickets().any(|last| last + 1 == ticket)
    }

    fn compare_in_order(&self, claimed: &[u64], tickets: &[u64]) -> Comparison {
        let places = self.places_of(claimed.len());
        let drawn = Vec::from_iter(places.iter().map(|&at| self.multiplier(at, tickets[at])));
        let chance = |at: usize, value| self.table(places[at]).chance_of(value);
        let mut found = Comparison::of_uneven(claimed, &drawn, chance);
        for difference in &mut found.differences {
            difference.place = difference.place.map(|at| places[at - 1] + 1);
        }
        let is_chosen = |&place: &u64| places.contains(&(place as usize));
        let covers_play = !self.chosen.is_empty() && self.chosen.iter().all(is_chosen);
        let (total, is_enough) = (tickets.len(), covers_play || claimed.len() == tickets.len());
        let place = |it: &Discrepancy| it.place.unwrap_or(1) - 1;
        let is_unlisted =
            |it: &Discrepancy| self.table(place(it)).chance_of(it.shown.unwrap_or(0)) == 0.0;
        Comparison { total, is_enough, ..found }
            .resting_on(RulePart::Amount, is_unlisted)
            .resting_on(RulePart::Winner, |it| self.is_between_rows(place(it), tickets[place(it)]))
    }

    /// `chance` gives that of one card or multiplier, in one pick.
    fn compare_in_any_order(
        &self,
        claimed: &[u64],
        drawn: &[u64],
        chance: impl Fn(u64) -> f64,
    ) -> Comparison {
        let strays = blackjack::claim::strays(claimed, drawn).into_iter().map(Discrepancy::stray);
        let anywhere = |(at, &one): (usize, &u64)| (drawn.len() - at) as f64 * chance(one);
        let chance = claimed.iter().enumerate().map(anywhere).product::<f64>().min(1.0);
        Comparison::new(strays.collect(), (claimed.len(), drawn.len()), chance)
    }

    /// Every `(multiplier, chance)` that picks at these places can come to.
    fn odds(
        &self,
        places: &[usize],
        start: u64,
        join: fn(u64, u64) -> u64,
        unit: f64,
    ) -> Vec<(f64, f64)> {
        let mut totals = BTreeMap::from([(start, 1.0)]);
        for &place in places {
            for (total, chance) in std::mem::take(&mut totals) {
                for &(value, weight) in self.table(place).0 {
                    *totals.entry(join(total, value)).or_default() +=
                        chance * weight as f64 / TICKETS as f64;
                }
            }
        }
        totals.into_iter().map(|(total, chance)| (total as f64 / unit, chance)).collect()
    }
}

impl Wager for Picks {
    fn words(&self) -> usize {
        self.rules.count
    }

    fn draw(&self, draws: &mut Draws) {
        for _ in 0..self.rules.count {
            let step = ticket_of(draws.next_word());
            draws.push(step, step.number);
        }
    }

    fn compare(&self, tickets: &[u64]) -> Option<Comparison> {
        let table = self.table(0);
        let found = match self.claim.as_ref()? {
            PickClaim::Multipliers(claimed) if self.rules.prize != Prize::SumOfCards => {
                return Some(self.compare_in_order(claimed, tickets));
            }
            PickClaim::Multipliers(claimed) => {
                let drawn = Vec::from_iter(tickets.iter().map(|&it| self.multiplier(0, it)));
                self.compare_in_any_order(claimed, &drawn, |value| table.chance_of(value))
            }
            PickClaim::Cards(claimed) => {
                let drawn = Vec::from_iter(tickets.iter().map(|&ticket| self.card(ticket)));
                let weight = |card| table.0[table.0.len() - card as usize].1 as f64;
                self.compare_in_any_order(claimed, &drawn, |card| weight(card) / TICKETS as f64)
            }
        };
        let unsure = tickets.iter().filter(|&&ticket| self.is_between_rows(0, ticket)).count();
        let may_be_between = found.differences.len() <= unsure;
        Some(found.resting_on(RulePart::Winner, |_| may_be_between))
    }

    fn settle(&self, tickets: &[u64]) -> Option<Settlement> {
        let places = match self.rules.prize {
            Prize::MeanOfChosen(_) if self.chosen.is_empty() => return None,
            Prize::MeanOfChosen(_) => self.places_of(self.chosen.len()),
            _ => (0..tickets.len()).collect(),
        };
        let drawn = places.iter().map(|&at| self.multiplier(at, tickets[at]));
        let count = places.len() as u64;
        let settlement = match self.rules.prize {
            Prize::SumOfCards => Settlement::returning(times(drawn.sum())),
            Prize::Product => {
                let unit = 100u64.pow(count as u32);
                let odds = self.odds(&places, 1, |a, b| a * b, unit as f64);
                Settlement::among(Ratio::new(drawn.product(), unit), odds)
            }
            Prize::MeanOfChosen(_) => {
                let odds = self.odds(&places, 0, |a, b| a + b, (100 * count) as f64);
                Settlement::among(Ratio::new(drawn.sum(), 100 * count), odds)
            }
        };
        let needs_winner_rule = places.iter().any(|&at| self.is_between_rows(at, tickets[at]));
        Some(Settlement { needs_winner_rule, ..settlement })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let mut tickets = vec![0; self.rules.count];
        let (PickClaim::Multipliers(claimed) | PickClaim::Cards(claimed)) = self.claim.as_ref()?;
        for (&shown, place) in claimed.iter().zip(self.places_of(claimed.len())) {
            let gives_it = |&ticket: &u64| match self.claim {
                Some(PickClaim::Cards(_)) => self.card(ticket) == shown,
                _ => self.multiplier(place, ticket) == shown,
            };
            tickets[place] = self.table(place).last_tickets().find(gives_it)?;
        }
        Some(tickets)
    }
}
