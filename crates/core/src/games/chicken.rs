//! Chicken: a road with one danger lane, the smallest of several draws.

use super::prelude::*;

const PLACES: u64 = 20;
const DIFFICULTY: Field =
    Field::choice(Key::Difficulty, &["easy", "medium", "hard", "expert"]).required();
const LANES: [u64; 4] = [19, 17, 15, 10];

pub(super) static SPEC: Spec = Spec {
    name: "Chicken",
    assumption: None,
    payout_assumption: Some(Assumption::PayoutFormula),
    edge: Edge::Assumed(2),
    fields: &[
        DIFFICULTY,
        Field::new(Key::Claimed, FieldKind::Whole),
        Field::new(Key::Lanes, FieldKind::Whole),
    ],
    filters: WHOLE_RANGE,
    example: "nonce=1&difficulty=medium&claimed=3",
    read: |fields| Ok(Box::new(Chicken::of(fields.need(Key::Difficulty)?)?)),
};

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

pub(crate) struct Chicken {
    pub lanes: u64,
}

fn danger(values: &[u64]) -> u64 {
    values.iter().copied().min().unwrap_or(0)
}

impl Chicken {
    pub fn of(difficulty: Entry) -> Result<Self> {
        Ok(Chicken { lanes: LANES[difficulty.choice(DIFFICULTY.choices)?] })
    }

    /// What entering so many lanes pays with no house edge.
    pub fn fair_return(&self, entered: u64, danger: u64) -> f64 {
        if entered > danger {
            0.0
        } else {
            1.0 / Ratio::product(&self.chances()[..entered as usize]).to_f64()
        }
    }

    /// The chance of each lane once it is reached. The product over the draws telescopes to this.
    fn chances(&self) -> Vec<(u64, u64)> {
        (0..self.lanes).map(|crossed| (self.lanes - crossed, PLACES - crossed)).collect()
    }

    fn read_entered(&self, fields: &Fields) -> Result<Option<u64>> {
        fields.optional(Key::Lanes, |lanes| lanes.whole(1..=self.lanes))
    }

    fn distribution(&self) -> Measure {
        Measure::survived(MeasureKind::DangerLane, &self.chances(), Box::new(danger))
    }
}

impl Rules for Chicken {
    fn words(&self) -> usize {
        (PLACES - self.lanes) as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..PLACES - self.lanes).for_each(|i| draws.below(PLACES - i));
    }

    fn result(&self, values: &[u64]) -> Value {
        danger(values).into()
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        Ok(Drawing::Chicken(ChickenBoard {
            lanes: self.lanes,
            danger: danger(values),
            draws: values.to_vec(),
            entered: self.read_entered(fields)?.unwrap_or(0),
        }))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        let lane = claim.whole(0..=self.lanes)?;
        let at_least = self.distribution().at_least;
        Ok(Comparison::new(
            lane.into(),
            lane == danger(values),
            (1, 1),
            at_least(lane) - at_least(lane + 1),
        ))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        Ok(self.read_entered(fields)?.map(|entered| {
            Settlement::climb(self.chances(), (0..entered).collect(), &|_, lane| {
                lane == danger(values)
            })
        }))
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(self.distribution()))
    }
}
