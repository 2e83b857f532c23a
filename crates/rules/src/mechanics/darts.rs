//! Darts: one word gives the angle, and the next the distance from the centre. They are its values.

use super::limbo::WORDS;
use super::*;
use crate::stream::below;

/// Radii count in thousandths of the board's.
pub const RADIUS: u64 = 1_000;
/// Of the zones that the radii part, from the bull outwards, the one that is cut into wedges.
pub const WEDGED_ZONE: usize = 3;

/// Its multipliers count in hundredths.
#[derive(Clone, Copy)]
pub struct Dartboard {
    pub radii: [u64; 4],
    /// What each zone pays. That of the wedges is not used.
    pub zones: [u64; 5],
    /// What each wedge pays, clockwise from the top.
    pub wedges: [u64; 18],
    /// Whether a recorded dart has hit its bull.
    pub is_bull_confirmed: bool,
}

impl Dartboard {
    /// The last word that lands within this radius.
    fn last_word_in(radius: u64) -> u64 {
        radius * radius * WORDS / (RADIUS * RADIUS)
    }

    pub fn zone_of(self, word: u64) -> usize {
        self.radii.iter().filter(|&&radius| word > Dartboard::last_word_in(radius)).count()
    }

    pub fn multiplier(self, words: &[u64]) -> u64 {
        match self.zone_of(words[1]) {
            WEDGED_ZONE => self.wedges[below(words[0] as u32, self.wedges.len() as u64) as usize],
            zone => self.zones[zone],
        }
    }

    /// Each wedge of each zone: a dart that lands in it, and its chance.
    pub fn sectors(self) -> impl Iterator<Item = ([u64; 2], f64)> {
        let edges = [&[0][..], &self.radii, &[RADIUS]].concat();
        let wedges = self.wedges.len() as u64;
        (0..self.zones.len()).flat_map(move |zone| {
            let [inner, outer] = [edges[zone], edges[zone + 1]].map(Dartboard::last_word_in);
            let chance = (outer - inner) as f64 / (WORDS * wedges) as f64;
            (0..wedges).map(move |wedge| {
                ([(2 * wedge + 1) * WORDS / (2 * wedges), inner.midpoint(outer)], chance)
            })
        })
    }

    /// Third parties put a dart that is exactly on a ring on either side of it.
    fn is_unsure(self, words: &[u64]) -> bool {
        let is_on = |&radius: &u64| words[1].abs_diff(Dartboard::last_word_in(radius)) <= 1;
        self.radii.iter().any(is_on) || !self.is_bull_confirmed && self.zone_of(words[1]) == 0
    }
}

pub struct Darts {
    pub board: Dartboard,
    pub claim: Option<u64>,
}

impl Wager for Darts {
    fn words(&self) -> usize {
        2
    }

    fn draw(&self, draws: &mut Draws) {
        let (angle, n) = (draws.next_word(), self.board.wedges.len() as u64);
        draws.push(
            DrawStep { operation: Operation::Below, n, number: below(angle, n) },
            angle.into(),
        );
        let distance = draws.next_word().into();
        let (n, number) = (self.board.radii.len() as u64, self.board.zone_of(distance) as u64);
        draws.push(DrawStep { operation: Operation::Ring, n, number }, distance);
    }

    fn compare(&self, words: &[u64]) -> Option<Comparison> {
        let (board, claimed) = (self.board, self.claim?);
        let alike = board.sectors().filter(|(dart, _)| board.multiplier(dart) == claimed);
        let (chance, hit) = (alike.map(|(_, chance)| chance).sum(), board.multiplier(words));
        let found = Comparison::of_value(claimed == hit, hit, chance);
        Some(found.resting_on(RulePart::Winner, |_| chance == 0.0 || board.is_unsure(words)))
    }

    fn settle(&self, words: &[u64]) -> Option<Settlement> {
        let board = self.board;
        let mut chances = std::collections::BTreeMap::new();
        for (dart, chance) in board.sectors() {
            *chances.entry(board.multiplier(&dart)).or_default() += chance;
        }
        let odds = chances.into_iter().map(|(value, chance)| (times(value).to_f64(), chance));
        Some(Settlement::among(times(board.multiplier(words)), odds.collect()))
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let gives_it = |dart: &[u64; 2]| Some(self.board.multiplier(dart)) == self.claim;
        self.board.sectors().map(|(dart, _)| dart).find(gives_it).map(Vec::from)
    }
}
