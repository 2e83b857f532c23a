//! Drill: three depths in hundredths, of which the player backs one. Its values are the words.

use super::limbo::{ONE, WORDS, settle_target};
use super::*;

pub const DRILLS: usize = 3;
/// Another formula that operators use drops so much of a word.
const LOW_BYTE: u64 = 0xff;

#[derive(Clone, Copy)]
pub struct DrillRules {
    /// The return to the player, as a percentage.
    pub rtp: u64,
    pub deepest: u64,
}

impl DrillRules {
    pub fn depth(self, word: u64) -> u64 {
        (self.rtp * WORDS / (WORDS - word)).clamp(ONE, self.deepest)
    }

    /// How many words give this depth or more.
    pub fn words_reaching(self, depth: u64) -> u64 {
        match depth {
            ..=ONE => WORDS,
            _ if depth > self.deepest => 0,
            _ => self.rtp * WORDS / depth,
        }
    }

    /// The least depth that the site might give: with the low byte dropped, with a whole hundredth
    /// just missed in floating point, or with half the cap.
    fn least_depth(self, word: u64) -> u64 {
        let is_whole = (self.rtp * WORDS).is_multiple_of(WORDS - word);
        (self.depth(word & !LOW_BYTE) - u64::from(is_whole)).min(self.deepest / 2)
    }
}

pub struct Drill {
    pub rules: DrillRules,
    /// The drill that was backed, from 0.
    pub pick: Option<usize>,
    pub target: Option<u64>,
    /// The first depths, or that of the drill picked.
    pub claim: Option<Vec<u64>>,
}

impl Drill {
    fn first_claimed(&self, claimed: &[u64]) -> usize {
        self.pick.filter(|_| claimed.len() == 1).unwrap_or(0)
    }
}

impl Wager for Drill {
    fn words(&self) -> usize {
        DRILLS
    }

    fn draw(&self, draws: &mut Draws) {
        for _ in 0..DRILLS {
            let word = draws.next_word().into();
            let (n, number) = (self.rules.rtp, self.rules.depth(word));
            draws.push(DrawStep { operation: Operation::Drill, n, number }, word);
        }
    }

    fn compare(&self, words: &[u64]) -> Option<Comparison> {
        let (rules, claimed) = (self.rules, self.claim.as_ref()?);
        let first = self.first_claimed(claimed);
        let depths = Vec::from_iter(words[first..].iter().map(|&word| rules.depth(word)));
        let share = |depth| rules.words_reaching(depth) as f64 / WORDS as f64;
        let mut found = Comparison::of_uneven(claimed, &depths, |_, it| share(it) - share(it + 1));
        found.differences.iter_mut().for_each(|it| it.place = it.place.map(|at| at + first));
        let may_be_so = |it: &Discrepancy| {
            let word = words[it.place.unwrap_or(1) - 1];
            let is_capped = rules.depth(word) == rules.deepest;
            it.shown >= Some(rules.least_depth(word)) && (it.shown < it.computed || is_capped)
        };
        let is_enough =
            claimed.len() == DRILLS || self.pick.is_some_and(|pick| pick - first < claimed.len());
        Some(
            Comparison { total: DRILLS, is_enough, ..found }
                .resting_on(RulePart::Winner, may_be_so),
        )
    }

    fn settle(&self, words: &[u64]) -> Option<Settlement> {
        let (rules, word, target) = (self.rules, words[self.pick?], self.target?);
        let needs_winner_rule = (rules.least_depth(word)..=rules.depth(word)).contains(&target);
        let settlement = settle_target(rules.depth(word), target, rules.words_reaching(target));
        Some(Settlement { needs_winner_rule, ..settlement })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let (claimed, mut words) = (self.claim.as_ref()?, vec![0; DRILLS]);
        for (word, &depth) in words[self.first_claimed(claimed)..].iter_mut().zip(claimed) {
            *word = WORDS - self.rules.words_reaching(depth).max(1);
        }
        Some(words)
    }
}
