//! Diamonds: five gems, paid by how many are alike.

use super::*;

pub const GEMS: usize = 5;

choice! {
    /// As a value, each is its place in this list.
    Gem { Green "green", Purple "purple", Yellow "yellow", Red "red", Cyan "cyan", Pink "pink", Blue "blue" }
}

pub const COLOURS: u64 = 7;
/// For no match, a pair, two pairs, three, a full house, four and five: how many pairs of the gems
/// are alike, and how many hands are so.
pub const PATTERNS: [(usize, u64); 7] =
    [(0, 2_520), (1, 8_400), (2, 3_150), (3, 2_100), (4, 420), (6, 210), (10, 7)];

#[derive(Clone, Copy)]
pub struct DiamondsRules {
    /// What each of the `PATTERNS` pays, in hundredths.
    pub pays: [u64; 7],
}

pub struct Diamonds {
    pub rules: DiamondsRules,
    /// The first gems, or all.
    pub claim: Option<Vec<u64>>,
}

pub fn pattern_of(gems: &[u64]) -> usize {
    let alike_before = |at: usize| gems[..at].iter().filter(|&&gem| gem == gems[at]).count();
    let pairs: usize = (0..gems.len()).map(alike_before).sum();
    PATTERNS.iter().take_while(|pattern| pattern.0 < pairs).count()
}

impl Wager for Diamonds {
    fn words(&self) -> usize {
        GEMS
    }

    fn draw(&self, draws: &mut Draws) {
        (0..GEMS).for_each(|_| draws.below(COLOURS));
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(Comparison::of_start(self.claim.as_ref()?, values, (identity, COLOURS)))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let (pattern, ways) = (pattern_of(values), PATTERNS.map(|(_, ways)| ways));
        let case = if pattern + 1 == PATTERNS.len() { Case::Rare } else { Case::Usual };
        Some(Settlement {
            case,
            ..Settlement::from_table(&self.rules.pays.map(times), &ways, pattern)
        })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        padded(self.claim.as_ref()?, GEMS)
    }
}
