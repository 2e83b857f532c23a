//! Chicken and Pump: the claim is how many steps were safe, and the play how many were taken.

use rules::mechanics::ByDifficulty;
use rules::mechanics::chicken::{Chicken, ChickenClaim, Road, danger};

use super::difficulty;
use super::prelude::*;
use super::slips::recounted;

/// The road. Lanes count from 0.
#[apply(data)]
pub struct ChickenBoard {
    /// How many lanes can be crossed.
    pub lanes: u64,
    /// The first lane that is not safe; `lanes` if the whole road is.
    pub danger: u64,
    /// The lane that each draw gave.
    pub draws: Vec<u64>,
    /// How many lanes the player entered.
    pub entered: u64,
}

/// Written before the step, from 1, at which the first car was seen or the balloon burst.
const LOSSES: [&str; 2] = ["car:", "pop:"];

/// The field of the steps taken. The one game of this kind with an auto mode calls them pumps.
fn steps_key(roads: &ByDifficulty<Road>) -> Key {
    if roads.0[0].1.has_auto_mode { Key::Pumps } else { Key::Lanes }
}

fn read_claim(claim: Entry, lanes: u64) -> Result<ChickenClaim> {
    let text = claim.text().unwrap_or_default().trim();
    if let Some(lane) = LOSSES.iter().find_map(|word| text.strip_prefix(word)) {
        return Ok(ChickenClaim::Exactly(claim.part(Input::Text(lane)).whole(1..=lanes)? - 1));
    }
    match text.strip_suffix(['+', '＋']) {
        Some(least) => claim.part(Input::Text(least)).whole(1..=lanes).map(ChickenClaim::AtLeast),
        None => claim.whole(0..=lanes).map(ChickenClaim::Exactly),
    }
}

impl Notation for ByDifficulty<Road> {
    fn fields(&self) -> Vec<Field> {
        vec![
            difficulty::field(self),
            Field::new(Key::Claimed, FieldKind::Whole),
            Field::new(steps_key(self), FieldKind::Whole),
        ]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let road = difficulty::read(self, fields)?;
        Ok(Arc::new(Chicken {
            road,
            entered: fields
                .optional(steps_key(self), |lanes| lanes.whole(1..=road.lanes))?
                .unwrap_or(0),
            claim: fields.optional(Key::Claimed, |claim| read_claim(claim, road.lanes))?,
        }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // People give the lane that the car was in, or the one that they cashed out in.
        let lanes = |key| fields.get(key)?.whole(1..=u64::MAX).ok();
        let is_zero = |key| {
            fields.get(key).is_some_and(|it| {
                it.quantity().is_ok_and(|it| it.size.digits == 0 || it.is_negative)
            })
        };
        // Whoever went on to a further lane, or was paid nothing, did not cash out there.
        let has_lost = is_zero(Key::Paid) || lanes(steps_key(self)) > lanes(Key::Claimed);
        let cashed_out = lanes(Key::Claimed).filter(|_| !has_lost);
        let at_least = |lanes| Hint::fixing(HintCode::CashedOut, Key::Claimed, format!("{lanes}+"));
        recounted(fields, -1).into_iter().chain(cashed_out.map(at_least)).collect()
    }
}

impl Shown for Chicken {
    fn result(&self, values: &[u64]) -> Value {
        danger(values).into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(match self.claim? {
            ChickenClaim::Exactly(lanes) => lanes.into(),
            ChickenClaim::AtLeast(lanes) => format!("{lanes}+").into(),
        })
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let (lanes, entered) = (self.road.lanes, self.entered);
        let (danger, draws) = (danger(values), values.to_vec());
        Drawing::Chicken(ChickenBoard { lanes, danger, draws, entered })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        Ok(Measure::survived(MeasureKind::DangerLane, &self.road.chances(), Box::new(danger)))
    }
}
