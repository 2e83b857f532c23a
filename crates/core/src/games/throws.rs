//! Rock Paper Scissors: the claim is the house's throws, and the play the player's.

use rules::mechanics::throws::{MOST_THROWS, SIGNS, Throw, Throws, USUAL_THROWS};

use super::prelude::*;

/// Both sides' throws.
#[apply(data)]
pub struct ThrowsBoard {
    /// The house's: `rock`, `paper` or `scissors`.
    pub throws: Vec<&'static str>,
    /// The player's.
    pub guesses: Vec<&'static str>,
}

pub(super) struct ThrowsNotation;

impl Notation for ThrowsNotation {
    fn fields(&self) -> Vec<Field> {
        let throws =
            Field::whole(Key::Throws, 1..=MOST_THROWS as u64).or(USUAL_THROWS.to_string().leak());
        vec![
            throws,
            Field::words(Key::Claimed, Throw::NAMES),
            Field::words(Key::Guesses, Throw::NAMES),
        ]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let given =
            fields.optional(Key::Throws, |it| Ok(it.whole(1..=MOST_THROWS as u64)? as usize))?;
        let most = given.unwrap_or(MOST_THROWS);
        let guesses = fields.optional(Key::Guesses, |list| list.choices(most))?.unwrap_or_default();
        let claim = fields.optional(Key::Claimed, |claim| read_words(claim, most, Throw::NAMES))?;
        let longest = guesses.len().max(claim.as_ref().map_or(0, Vec::len));
        Ok(Arc::new(Throws { throws: given.unwrap_or(longest.max(USUAL_THROWS)), guesses, claim }))
    }
}

impl Shown for Throws {
    fn name(&self, value: u64) -> Value {
        Throw::NAMES[value as usize].into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let throws = values.iter().map(|&value| Throw::NAMES[value as usize]).collect();
        Drawing::RockPaperScissors(ThrowsBoard { throws, guesses: names_of(&self.guesses) })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        Ok(Measure::uniform(MeasureKind::FirstDraw, 0, SIGNS))
    }
}
