//! Dice: a roll from 0.00 to 100.00.

use super::prelude::*;

const ROLLS: u64 = 10_001;
const DIRECTION: Field = Field::choice(Key::Direction, &["above", "below"]);

pub(super) static SPEC: Spec = Spec {
    name: "Dice",
    assumption: None,
    payout_assumption: None,
    edge: Edge::Published(1),
    fields: &[Field::decimal(Key::Claimed), DIRECTION, Field::decimal(Key::Target)],
    filters: DECIMAL_RANGE,
    example: "nonce=1&claimed=43.05",
    read: |_| Ok(Box::new(Dice)),
};

/// Dice's track.
#[apply(data)]
pub struct DiceBoard {
    /// The roll.
    pub roll: String,
    /// The player's target.
    pub target: Option<String>,
    /// Whether the player backed a roll above it.
    pub above: bool,
}

struct Dice;

/// The target, and whether the roll must be above it.
fn read_play(fields: &Fields) -> Result<Option<(u64, bool)>> {
    if !fields.has(Key::Direction) && !fields.has(Key::Target) {
        return Ok(None);
    }
    Ok(Some((fields.need(Key::Target)?.hundredths(1..=9_999)?, DIRECTION.read(fields)? == 0)))
}

impl Rules for Dice {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(ROLLS);
    }

    fn label(&self, value: u64) -> String {
        hundredths_text(value)
    }

    fn result(&self, values: &[u64]) -> Value {
        self.label(values[0]).into()
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        let play = read_play(fields)?;
        Ok(Drawing::Dice(DiceBoard {
            roll: self.label(values[0]),
            target: play.map(|(target, _)| hundredths_text(target)),
            above: play.is_some_and(|(_, above)| above),
        }))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        let roll = claim.hundredths(0..=ROLLS - 1)?;
        Ok(Comparison::new(self.result(&[roll]), roll == values[0], (1, 1), 1.0 / ROLLS as f64))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        let Some((target, above)) = read_play(fields)? else { return Ok(None) };
        let roll = values[0];
        let (won, winning_rolls) =
            if above { (roll > target, 10_000 - target) } else { (roll < target, target) };
        // Shuffle prices the bet out of 10,000 rolls, though there are 10,001.
        let mut settlement = Settlement::fair(won, Ratio::new(winning_rolls, 10_000));
        settlement.chance = Some(Ratio::new(winning_rolls, ROLLS));
        Ok(Some(settlement.doubting((roll == target).then_some(Assumption::TieOnTarget))))
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        let bins = (0..10_000).step_by(500).collect();
        let at_least = Box::new(|roll| ROLLS.saturating_sub(roll) as f64 / ROLLS as f64);
        Ok(Some(Measure {
            bins,
            at_least,
            range: 0..=ROLLS - 1,
            ..Measure::uniform(MeasureKind::Roll, 0, 1)
        }))
    }
}
