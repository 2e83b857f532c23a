//! Blue Samurai: each symbol is a weighted pick, downwards and from the left.

use std::ops::Range;

use super::*;
use crate::mechanics::weights::{Weights, ticket_of};

pub const SAMURAI: u64 = 2;
pub const HEIGHTS: [usize; REELS] = [3, 4, 4, 4, 3];
const CELLS: usize = 18;
/// The cells of the three inner reels, which alone turn in a special spin.
const INNER: Range<usize> = 3..15;
const FREE_SPINS: usize = 10;
const SPECIAL_SPINS: usize = 5;
pub const MOST_WORDS: usize =
    (1 + MOST_FREE_SPINS) * (CELLS + SPECIAL_SPINS * (INNER.end - INNER.start));

#[derive(Clone, Copy)]
pub struct SamuraiRules {
    pub symbols: &'static [&'static str],
    pub outer: Weights,
    pub inner: Weights,
    pub lines: &'static [Line],
}

#[derive(Clone, Copy, PartialEq)]
pub enum SpinKind {
    Paid,
    Free,
    Special,
}

pub struct Samurai {
    pub rules: SamuraiRules,
    /// The first symbols of all the spins together.
    pub claim: Option<Vec<u64>>,
}

/// The order of one bet's spins. Special spins come at once, and give no further ones.
#[derive(Default)]
struct Course {
    bonus: Bonus,
    specials_left: usize,
}

impl Course {
    fn after(&mut self, kind: SpinKind, symbols: &[u64]) -> Option<SpinKind> {
        if kind != SpinKind::Special {
            self.bonus.add_if_won(symbols, FREE_SPINS);
            let ends = [&symbols[..INNER.start], &symbols[INNER.end..]];
            let is_won = ends.iter().any(|reel| reel.iter().all(|&symbol| symbol == SAMURAI));
            self.specials_left = if is_won { SPECIAL_SPINS } else { 0 };
        }
        if self.specials_left > 0 {
            self.specials_left -= 1;
            return Some(SpinKind::Special);
        }
        self.bonus.take().then_some(SpinKind::Free)
    }
}

impl SpinKind {
    fn cells(self) -> Range<usize> {
        if self == SpinKind::Special { INNER } else { 0..CELLS }
    }
}

/// Each whole spin among these symbols, and the kind of the next if one is still due.
pub fn spins_of(mut symbols: &[u64]) -> (Vec<(SpinKind, &[u64])>, Option<SpinKind>) {
    let (mut course, mut spins, mut next) = (Course::default(), Vec::new(), Some(SpinKind::Paid));
    while let Some(kind) = next
        && let Some(spin) = symbols.split_off(..kind.cells().len())
    {
        spins.push((kind, spin));
        next = course.after(kind, spin);
    }
    (spins, next)
}

impl Wager for Samurai {
    fn words(&self) -> usize {
        CELLS
    }

    fn words_after(&self, first: &[u32]) -> usize {
        if spins_of(&self.values(first)).1.is_some() { MOST_WORDS } else { CELLS }
    }

    /// It stops early if the words run out, as they do in a scan.
    fn draw(&self, draws: &mut Draws) {
        let (mut course, mut next) = (Course::default(), Some(SpinKind::Paid));
        let mut was_special = false;
        while let Some(kind) =
            next.filter(|it| draws.values.len() + it.cells().len() <= draws.words.len())
        {
            let start = draws.values.len();
            for cell in kind.cells() {
                let table = if INNER.contains(&cell) { self.rules.inner } else { self.rules.outer };
                let step = ticket_of(draws.next_word());
                // A samurai stays through the special spins, though its word is still used.
                let is_held = kind == SpinKind::Special
                    && was_special
                    && draws.values[draws.values.len() - INNER.len()] == SAMURAI;
                draws.push(step, if is_held { SAMURAI } else { table.value_of(step.number) });
            }
            was_special = kind == SpinKind::Special;
            next = course.after(kind, &draws.values[start..]);
        }
    }

    fn compare(&self, symbols: &[u64]) -> Option<Comparison> {
        let (claimed, (spins, _)) = (self.claim.as_ref()?, spins_of(symbols));
        let chance = |at, symbol| match at {
            // A held samurai is certain, so only the first spin is counted.
            CELLS.. => 1.0,
            _ if INNER.contains(&at) => self.rules.inner.chance_of(symbol),
            _ => self.rules.outer.chance_of(symbol),
        };
        let starts = spins
            .iter()
            .scan(0, |start, (_, spin)| Some(std::mem::replace(start, *start + spin.len())));
        let found =
            by_spin(Comparison::of_uneven(claimed, symbols, chance), &Vec::from_iter(starts));
        // Nothing confirms the order of the spins in a bet that has both kinds.
        let has = |kind| spins.iter().any(|spin| spin.0 == kind);
        let is_mixed = has(SpinKind::Free) && has(SpinKind::Special);
        Some(found.resting_on(RulePart::Winner, |it| {
            is_mixed && it.part != Some((ResultPart::Spin, Some(1)))
        }))
    }

    fn settle(&self, _: &[u64]) -> Option<Settlement> {
        None
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let claimed = self.claim.as_ref()?;
        let (spins, next) = spins_of(claimed);
        let used: usize = spins.iter().map(|(_, spin)| spin.len()).sum();
        (next.is_none() && used == claimed.len()).then(|| claimed.clone())
    }
}
