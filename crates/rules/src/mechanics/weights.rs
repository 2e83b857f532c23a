//! A pick from a table of weights. Its value is a ticket, which lies in the share of one row.

use super::*;

/// What the weights of a table add up to.
pub const TICKETS: u64 = 100_000_000;

/// Rows of `(what it gives, weight)`, from the lowest words up.
#[derive(Clone, Copy)]
pub struct Weights(pub &'static [(u64, u64)]);

pub(super) fn ticket_of(word: u32) -> DrawStep {
    let number = (u64::from(word) * TICKETS).div_ceil(1 << 32);
    DrawStep { operation: Operation::Weighted, n: TICKETS, number }
}

impl Weights {
    /// The highest ticket of each row.
    pub fn last_tickets(self) -> impl Iterator<Item = u64> {
        self.0.iter().scan(0, |total, &(_, weight)| {
            *total += weight;
            Some(*total)
        })
    }

    pub fn row_of(self, ticket: u64) -> usize {
        self.last_tickets().take_while(|&last| last < ticket).count()
    }

    pub fn value_of(self, ticket: u64) -> u64 {
        self.0[self.row_of(ticket)].0
    }

    pub fn chance_of(self, value: u64) -> f64 {
        let alike = self.0.iter().filter(|row| row.0 == value);
        alike.map(|row| row.1).sum::<u64>() as f64 / TICKETS as f64
    }
}
