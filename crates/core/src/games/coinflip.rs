//! Coinflip: the claim is the coins. The play is the guesses, or in Target mode a side and a count.

use rules::mechanics::coinflip::{Coinflip, CoinflipRules, Mode, Side, Toss};

use super::prelude::*;

/// The coins.
#[apply(data)]
pub struct CoinflipBoard {
    /// `classic`, `progressive` or `target`.
    pub mode: &'static str,
    /// `heads` or `tails` for each flip.
    pub flips: Vec<&'static str>,
    /// The player's guesses.
    pub guesses: Vec<&'static str>,
}

impl Notation for CoinflipRules {
    fn fields(&self) -> Vec<Field> {
        let flips = Field::whole(Key::Flips, 1..=self.most_progressive_flips);
        let flips = flips.or(self.usual_flips.to_string().leak());
        let [claimed, guesses] =
            [Key::Claimed, Key::Guesses].map(|key| Field::words(key, Side::NAMES));
        if self.modes.len() == 1 {
            return vec![flips, claimed, guesses];
        }
        vec![
            Field::choice_among(Key::Mode, names_of(self.modes)).or(self.modes[0].name()),
            flips.in_modes(&["progressive", "target"]),
            claimed,
            guesses.in_modes(&["classic", "progressive"]),
            Field::choice(Key::Side, Side::NAMES).in_modes(&["target"]),
            Field::whole(Key::AtLeast, 1..=self.most_target_flips).in_modes(&["target"]),
        ]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let mode = fields.optional(Key::Mode, |mode| mode.choice_among(self.modes))?;
        let mode = mode.unwrap_or(self.modes[0]);
        let most = match mode {
            Mode::Classic => 1,
            Mode::Progressive => self.most_progressive_flips,
            Mode::Target => self.most_target_flips,
        };
        let flips = fields.optional(Key::Flips, |flips| flips.whole(1..=most))?;
        let flips = flips.unwrap_or(self.usual_flips.min(most));
        let is_target = mode == Mode::Target;
        fields.refuse_all_but(|key| match key {
            Key::Guesses => !is_target,
            Key::Side | Key::AtLeast => is_target,
            _ => true,
        })?;
        let mut target = None;
        if fields.has(Key::Side) || fields.has(Key::AtLeast) {
            let side = fields.need(Key::Side)?.choice()?;
            target = Some((fields.need(Key::AtLeast)?.whole(1..=flips)?, side));
        }
        let sides = |key| fields.optional(key, |sides| sides.choices::<Side>(flips as usize));
        let guesses = sides(Key::Guesses)?.unwrap_or_default();
        let claim =
            sides(Key::Claimed)?.map(|sides| sides.into_iter().map(|it| it as u64).collect());
        Ok(Arc::new(Coinflip { toss: self.toss, mode, flips, guesses, target, claim }))
    }
}

impl Shown for Coinflip {
    fn name(&self, value: u64) -> Value {
        Side::NAMES[value as usize].into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Coinflip(CoinflipBoard {
            mode: self.mode.name(),
            flips: values.iter().map(|&value| Side::NAMES[value as usize]).collect(),
            guesses: names_of(&self.guesses),
        })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        Ok(Measure::binomial(MeasureKind::Heads, self.flips, Side::Heads as u64))
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        match self.toss {
            Toss::HeadsBelowHalf => format!("floor({} × 2)", float_of(word)),
            Toss::TailsUpToHalf => {
                format!("{} {} 0.5", float_of(word), ["≤", ">"][step.number as usize])
            }
        }
    }
}
