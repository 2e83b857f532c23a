//! Coinflip: the claim is the coins. The play is the guesses, or in Target mode a side and a count.

use super::prelude::*;
use crate::mechanics::coinflip::{Coinflip, CoinflipPlay, CoinflipRules, Mode, Side};

impl Notation for CoinflipRules {
    type Mechanic = Coinflip;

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

    fn read_settings(&self, fields: &Fields) -> Result<Coinflip> {
        let mode = fields.optional(Key::Mode, |mode| mode.choice_among(self.modes))?;
        let mode = mode.unwrap_or(self.modes[0]);
        let most = match mode {
            Mode::Classic => 1,
            Mode::Progressive => self.most_progressive_flips,
            Mode::Target => self.most_target_flips,
        };
        let flips = fields.optional(Key::Flips, |flips| flips.whole(1..=most))?;
        Ok(Coinflip { toss: self.toss, mode, flips: flips.unwrap_or(self.usual_flips.min(most)) })
    }

    fn read_play(game: &Coinflip, fields: &Fields) -> Result<PlayOf<Self>> {
        let is_target = game.mode == Mode::Target;
        fields.refuse_all_but(|key| match key {
            Key::Guesses => !is_target,
            Key::Side | Key::AtLeast => is_target,
            _ => true,
        })?;
        if fields.has(Key::Side) || fields.has(Key::AtLeast) {
            let side = fields.need(Key::Side)?.choice()?;
            return Ok(CoinflipPlay::AtLeast(
                fields.need(Key::AtLeast)?.whole(1..=game.flips)?,
                side,
            ));
        }
        let guesses = fields.optional(Key::Guesses, |guesses| guesses.choices(game.words()))?;
        Ok(CoinflipPlay::Guesses(guesses.unwrap_or_default()))
    }

    fn read_claim(game: &Coinflip, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, |claim| claim.choices(game.words()))
    }

    fn read_measure(game: Coinflip, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure()))
    }
}
