//! Keno: ten of the numbers 1 to 40.

use super::Game;
use super::pay_tables::pay_table;
use super::prelude::*;
use crate::hash::unrolled;

const TILES: u64 = 40;
const DRAWN: usize = 10;
const RISK: Field = Field::choice(Key::Risk, &["classic", "low", "medium", "high"]);

pub(super) static SPEC: Spec = Spec {
    name: "Keno",
    assumption: None,
    payout_assumption: Some(Assumption::PayTable),
    edge: Edge::BuiltIn,
    fields: &[Field::list(Key::Claimed), RISK, Field::list(Key::Picks)],
    filters: &[Field::list(Key::WherePicks), WHOLE_RANGE[0], WHOLE_RANGE[1]],
    example: "nonce=1&claimed=7+9+11+16+18+24+27+28+31+35",
    read: |_| Ok(Box::new(Keno)),
};

/// Keno's board.
#[apply(data)]
pub struct KenoBoard {
    /// The numbers, in draw order.
    pub drawn: Vec<u64>,
    /// The player's picks.
    pub picks: Vec<u64>,
}

struct Keno;

fn read_picks(fields: &Fields, key: Key) -> Result<Option<Vec<u64>>> {
    fields.optional(key, |picks| distinct_numbers(picks, DRAWN, 1..=TILES))
}

/// The ways to get each number of hits with so many picks.
fn ways_by_hits(picks: usize) -> Vec<u64> {
    let (picks, drawn) = (picks as u64, DRAWN as u64);
    (0..=picks)
        .map(|hits| (choose(picks, hits) * choose(TILES - picks, drawn - hits)) as u64)
        .collect()
}

/// Counts the hits among these picks.
fn hit_counter(picks: &[u64]) -> impl Fn(&[u64]) -> u64 + use<> {
    let picked = picks.iter().fold(0u64, |picked, tile| picked | 1 << tile);
    move |values| values.iter().map(|tile| picked >> tile & 1).sum()
}

/// Counting past the numbers already drawn, as the rule does, is counting the ones that are not.
/// This halves the range without a branch, which a scan would mispredict half the time.
#[inline(always)]
fn nth_set_bit(bits: u64, mut n: u64) -> u64 {
    let mut place = 0;
    unrolled!(halving {
        let width = 32 >> halving;
        let below = u64::from((bits >> place & ((1 << width) - 1)).count_ones());
        let passes = u64::from(n >= below).wrapping_neg();
        (place, n) = (place + (width & passes), n - (below & passes));
    } 0 1 2 3 4);
    place + u64::from(n >= (bits >> place & 1))
}

impl Rules for Keno {
    fn words(&self) -> usize {
        DRAWN
    }

    fn draw(&self, draws: &mut Draws) {
        let mut free = u64::MAX;
        for i in 0..DRAWN {
            let n = TILES - i as u64;
            let number = (u64::from(draws.next_word()) * n).div_ceil(1 << 32);
            // Bit `t` of `free` is a number not yet drawn; the tile is the `number`-th from 0.
            let tile = nth_set_bit(free, number);
            free &= !(1 << tile);
            draws.push(Step { operation: Operation::Keno, n, number }, tile);
        }
    }

    fn result(&self, values: &[u64]) -> Value {
        values.to_vec().into()
    }

    fn remark(&self, values: &[u64]) -> Option<HintCode> {
        values.contains(&0).then_some(HintCode::KenoTileZero)
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        let picks = read_picks(fields, Key::Picks)?.unwrap_or_default();
        Ok(Drawing::Keno(KenoBoard { drawn: values.to_vec(), picks }))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        Ok(Comparison::of_subset(&distinct_numbers(claim, DRAWN, 0..=TILES)?, values, TILES))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        fields.optional(Key::Risk, |risk| risk.choice(RISK.choices))?;
        let Some(picks) = read_picks(fields, Key::Picks)? else { return Ok(None) };
        let table =
            pay_table(Game::Keno, RISK.choices[RISK.read(fields)? as usize], picks.len() + 1);
        let hits = hit_counter(&picks)(values) as usize;
        // Which hits pay at all is part of the table, but any table pays for a full card.
        let doubt = SPEC.payout_assumption.filter(|_| hits < picks.len());
        Ok(Some(Settlement::from_table(table, &ways_by_hits(picks.len()), hits).doubting(doubt)))
    }

    fn measure(&self, fields: &Fields) -> Result<Option<Measure>> {
        let Some(picks) = read_picks(fields, Key::WherePicks)? else {
            let of = Box::new(|values: &[u64]| values[0].max(1));
            return Ok(Some(Measure { of, ..Measure::uniform(MeasureKind::FirstDraw, 1, TILES) }));
        };
        let weights = ways_by_hits(picks.len()).into_iter().map(|ways| ways as f64).collect();
        Ok(Some(Measure::weighted(MeasureKind::Hits, 0, weights, Box::new(hit_counter(&picks)))))
    }
}
