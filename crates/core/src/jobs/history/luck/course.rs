//! The course of the profit, in the order of play, whatever order the bets are judged in.

use std::collections::BTreeMap;

use crate::base::numeral::is_digits;
use crate::jobs::history::report::LuckPoint;
use crate::jobs::history::row::RowHead;
use crate::read::file::row::RowLabel;

const MAX_POINTS: usize = 200;
const MAX_STRETCHES: usize = 2_000;

/// A number that rises with the time: a count since 1970, or a date that starts with its year.
fn order_of(time: &str) -> Option<u64> {
    if is_digits(time) {
        return time.parse().ok();
    }
    let parts = time.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let mut numbers = parts.map(|part| part.parse::<u64>().unwrap_or(0));
    let year = numbers.next().filter(|year| (1970..3000).contains(year))?;
    let add = |sum, size: u64| sum * size + numbers.next().unwrap_or(0).min(size - 1);
    Some([13, 32, 24, 60, 60].into_iter().fold(year, add))
}

impl LuckPoint {
    const START: LuckPoint = LuckPoint { bets: 0, profit: 0.0, expected: 0.0 };

    fn add(&mut self, other: &LuckPoint) {
        self.bets += other.bets;
        self.profit += other.profit;
        self.expected += other.expected;
    }
}

#[derive(Default)]
pub(super) struct Course {
    /// What each stretch of bets adds, by their time and then their row, without the last bits.
    stretches: BTreeMap<u128, LuckPoint>,
    dropped_bits: u32,
    /// The last row with no time, and its nonce.
    last: Option<(u32, u64)>,
    /// How much more often such rows' nonces fall than rise. A list may be newest first.
    falls: i64,
}

impl Course {
    pub fn add(&mut self, head: RowHead, nonce: Option<u64>, profit: f64, expected: f64) {
        let (time, row) = (head.labels.get(RowLabel::Time).and_then(order_of), head.place.row);
        if let Some(nonce) = nonce.filter(|_| time.is_none())
            && let Some((last_row, last_nonce)) = self.last.replace((row, nonce))
        {
            self.falls += if (row > last_row) == (nonce < last_nonce) { 1 } else { -1 };
        }
        let order = u128::from(time.unwrap_or(0)) << 32 | u128::from(row);
        self.add_at(order, &LuckPoint { bets: 1, profit, expected });
    }

    fn add_at(&mut self, order: u128, step: &LuckPoint) {
        self.stretches.entry(order >> self.dropped_bits).or_insert(LuckPoint::START).add(step);
        while self.stretches.len() > MAX_STRETCHES {
            self.dropped_bits += 1;
            for (order, step) in std::mem::take(&mut self.stretches) {
                self.stretches.entry(order >> 1).or_insert(LuckPoint::START).add(&step);
            }
        }
    }

    pub fn add_all(&mut self, other: &Course) {
        self.falls += other.falls;
        other.stretches.iter().for_each(|(order, it)| self.add_at(order << other.dropped_bits, it));
    }

    /// Evenly spaced, with the highest and the lowest among them.
    pub fn points(&self) -> Vec<LuckPoint> {
        let mut steps = Vec::from_iter(self.stretches.values());
        if self.falls > 0 {
            steps.reverse();
        }
        let mut now = LuckPoint::START;
        let mut all = vec![now.clone()];
        for step in steps {
            now.add(step);
            all.push(now.clone());
        }
        let by_profit = |&a: &usize, &b: &usize| all[a].profit.total_cmp(&all[b].profit);
        let kept = [
            (0..all.len()).min_by(by_profit),
            (0..all.len()).max_by(by_profit),
            Some(all.len() - 1),
        ];
        let stride = all.len().div_ceil(MAX_POINTS);
        let is_kept = |at: usize| at.is_multiple_of(stride) || kept.contains(&Some(at));
        all.into_iter().enumerate().filter(|(at, _)| is_kept(*at)).map(|(_, it)| it).collect()
    }
}
