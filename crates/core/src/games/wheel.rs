//! Wheel: one of 10 to 50 segments.

use super::Game;
use super::pay_tables::{RISKS, pay_table};
use super::prelude::*;

const SEGMENTS: Field = Field::choice(Key::Segments, &["10", "20", "30", "40", "50"]).required();

pub(super) static SPEC: Spec = Spec {
    name: "Wheel",
    assumption: None,
    payout_assumption: Some(Assumption::PayTable),
    edge: Edge::BuiltIn,
    fields: &[
        SEGMENTS,
        Field::new(Key::Claimed, FieldKind::Whole),
        Field::choice(Key::Risk, RISKS),
    ],
    filters: WHOLE_RANGE,
    example: "nonce=1&segments=20&claimed=8",
    read: |fields| {
        let entry = fields.need(Key::Segments)?;
        let segments = entry.whole(10..=50).ok().filter(|segments| segments % 10 == 0);
        let unknown = || entry.error(ErrorCode::UnknownChoice).with_choices(SEGMENTS.choices);
        Ok(Box::new(Wheel { segments: segments.ok_or_else(unknown)? }))
    },
};

/// The wheel.
#[apply(data)]
pub struct WheelBoard {
    /// How many segments it has.
    pub segments: u64,
    /// Where it stops, from 0.
    pub segment: u64,
}

struct Wheel {
    segments: u64,
}

impl Rules for Wheel {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(self.segments);
    }

    fn result(&self, values: &[u64]) -> Value {
        values[0].into()
    }

    fn drawing(&self, values: &[u64], _: &Fields) -> Result<Drawing> {
        Ok(Drawing::Wheel(WheelBoard { segments: self.segments, segment: values[0] }))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        Comparison::of_number(claim, values[0], self.segments)
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        fields.optional(Key::Risk, |risk| {
            let table = pay_table(Game::Wheel, RISKS[risk.choice(RISKS)?], self.segments as usize);
            let settlement =
                Settlement::from_table(table, &vec![1; table.len()], values[0] as usize);
            // Which segments pay at all is part of the table.
            Ok(settlement.doubting(SPEC.payout_assumption))
        })
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(Measure::uniform(MeasureKind::Segment, 0, self.segments)))
    }
}
