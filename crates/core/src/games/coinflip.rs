//! Coinflip: one flip (Classic), flips until a wrong guess (Progressive), or a count (Target).

use super::prelude::*;

const SIDES: &[&str] = &["heads", "tails"];
const MODE: Field = Field::choice(Key::Mode, &["classic", "progressive", "target"]).or("classic");
const SIDE: Field = Field::choice(Key::Side, SIDES).in_modes(&["target"]);
const DEFAULT_FLIPS: u64 = 20;

pub(super) static SPEC: Spec = Spec {
    name: "Coinflip",
    assumption: None,
    payout_assumption: Some(Assumption::PayoutFormula),
    edge: Edge::Unknown,
    fields: &[
        MODE,
        Field::whole(Key::Flips, 1, 100).or("20").in_modes(&["progressive", "target"]),
        Field::words(Key::Claimed, SIDES),
        Field::words(Key::Guesses, SIDES).in_modes(&["classic", "progressive"]),
        SIDE,
        Field::whole(Key::AtLeast, 1, 20).in_modes(&["target"]),
    ],
    filters: WHOLE_RANGE,
    example: "nonce=1&mode=target&flips=5&claimed=heads+tails+heads+tails+tails",
    read: |fields| {
        let mode = [Mode::Classic, Mode::Progressive, Mode::Target][MODE.read(fields)? as usize];
        let most = [1, 100, 20][mode as usize];
        let flips = fields.optional(Key::Flips, |flips| flips.whole(1..=most))?;
        Ok(Box::new(Coinflip { mode, flips: flips.unwrap_or(DEFAULT_FLIPS.min(most)) }))
    },
};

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

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Classic,
    Progressive,
    Target,
}

struct Coinflip {
    mode: Mode,
    flips: u64,
}

fn sides(values: &[u64]) -> Vec<&'static str> {
    values.iter().map(|&side| SIDES[side as usize]).collect()
}

impl Coinflip {
    fn read_guesses(&self, fields: &Fields) -> Result<Option<Vec<u64>>> {
        fields.optional(Key::Guesses, |guesses| guesses.choices(self.words(), SIDES))
    }

    fn settle_target(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        if !fields.has(Key::Side) && !fields.has(Key::AtLeast) {
            return Ok(None);
        }
        let (side, at_least) =
            (SIDE.read(fields)?, fields.need(Key::AtLeast)?.whole(1..=self.flips)?);
        let ways: u128 = (at_least..=self.flips).map(|count| choose(self.flips, count)).sum();
        let count = values.iter().filter(|&&flip| flip == side).count() as u64;
        Ok(Some(Settlement::fair(count >= at_least, Ratio::new(ways as u64, 1 << self.flips))))
    }
}

impl Rules for Coinflip {
    fn words(&self) -> usize {
        self.flips as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..self.flips).for_each(|_| draws.below(2));
    }

    fn label(&self, value: u64) -> String {
        SIDES[value as usize].to_owned()
    }

    fn result(&self, values: &[u64]) -> Value {
        sides(values).into()
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        Ok(Drawing::Coinflip(CoinflipBoard {
            mode: MODE.choices[self.mode as usize],
            flips: sides(values),
            guesses: sides(&self.read_guesses(fields)?.unwrap_or_default()),
        }))
    }

    fn compare(
        &self,
        values: &[u64],
        claim: Entry,
        play: Option<&Settlement>,
    ) -> Result<Comparison> {
        let claimed = claim.choices(self.words(), SIDES)?;
        let covers_play = play.is_none_or(|play| claimed.len() >= play.moves.len());
        let comparison = Comparison::of_start(self.result(&claimed), &claimed, values, 2);
        Ok(comparison.enough_if(self.mode == Mode::Progressive && covers_play))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        let is_target = self.mode == Mode::Target;
        fields.refuse_all_but(|key| match key {
            Key::Guesses => !is_target,
            Key::Side | Key::AtLeast => is_target,
            _ => true,
        })?;
        if is_target {
            return self.settle_target(values, fields);
        }
        Ok(self.read_guesses(fields)?.map(|guesses| match self.mode {
            Mode::Classic => Settlement::fair(guesses == values, Ratio::new(1, 2)),
            _ => {
                Settlement::climb(vec![(1, 2); self.words()], guesses, &|i, side| side != values[i])
            }
        }))
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(Measure::binomial(MeasureKind::Heads, self.flips, 0)))
    }
}
