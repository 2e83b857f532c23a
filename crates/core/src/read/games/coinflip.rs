//! Coinflip: the claim is the coins. The play is the guesses, or in Target mode a side and a count.

use super::prelude::*;
use crate::mechanics::coinflip::{Coinflip, CoinflipPlay, CoinflipRules, Mode, Side};

impl Notation for CoinflipRules {
    type Mechanic = Coinflip;

    fn fields(&self) -> Vec<Field> {
        let flips = Field::whole(Key::Flips, 1..=self.most_progressive_flips);
        vec![
            Field::choice(Key::Mode, Mode::NAMES).or(Mode::Classic.name()),
            flips.or(self.usual_flips.to_string().leak()).in_modes(&["progressive", "target"]),
            Field::words(Key::Claimed, Side::NAMES),
            Field::words(Key::Guesses, Side::NAMES).in_modes(&["classic", "progressive"]),
            Field::choice(Key::Side, Side::NAMES).in_modes(&["target"]),
            Field::whole(Key::AtLeast, 1..=self.most_target_flips).in_modes(&["target"]),
        ]
    }

    fn read_settings(&self, fields: &Fields) -> Result<Coinflip> {
        let mode = fields.optional(Key::Mode, Entry::choice)?.unwrap_or(Mode::Classic);
        let most = match mode {
            Mode::Classic => 1,
            Mode::Progressive => self.most_progressive_flips,
            Mode::Target => self.most_target_flips,
        };
        let flips = fields.optional(Key::Flips, |flips| flips.whole(1..=most))?;
        Ok(Coinflip { mode, flips: flips.unwrap_or(self.usual_flips.min(most)) })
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
