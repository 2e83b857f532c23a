//! One bet's settings, play and claim, behind a trait that hides which game they are of.

use super::comparison::Comparison;
use super::drawing::Drawing;
use super::settlement::Settlement;
use super::{Generator, Mechanic, Plain};
use crate::base::hint::HintCode;
use crate::base::key::Key;

/// What the checks need of a bet in any game. Each method is the [`Mechanic`]'s of the same name.
pub(crate) trait Wager: Plain {
    fn generator(&self) -> &dyn Generator;
    fn drawing(&self, values: &[u64]) -> Drawing;
    /// `None` if no result is claimed.
    fn compare(&self, values: &[u64]) -> Option<Comparison>;
    fn settle(&self, values: &[u64]) -> Option<Settlement>;
    /// `None` unless the claim is enough to settle the play.
    fn values_shown(&self) -> Option<Vec<u64>>;
    fn rival(&self) -> Option<(HintCode, Box<dyn Wager>)>;
    fn overridden(&self) -> Option<Key>;
}

pub(crate) struct WagerOn<M: Mechanic> {
    pub mechanic: M,
    pub play: M::Play,
    pub claim: Option<M::Claim>,
}

impl<M: Mechanic> Wager for WagerOn<M> {
    fn generator(&self) -> &dyn Generator {
        &self.mechanic
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        self.mechanic.drawing(values, &self.play)
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(self.mechanic.compare(values, self.claim.as_ref()?, &self.play))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        self.mechanic.settle(values, &self.play)
    }

    fn values_shown(&self) -> Option<Vec<u64>> {
        let values = self.mechanic.values_shown(self.claim.as_ref()?, &self.play)?;
        let comparison = self.compare(&values)?;
        (comparison.agrees() && comparison.enough).then_some(values)
    }

    fn rival(&self) -> Option<(HintCode, Box<dyn Wager>)> {
        let (hint, mechanic, play) = self.mechanic.rival(&self.play)?;
        Some((hint, Box::new(WagerOn { mechanic, play, claim: self.claim.clone() })))
    }

    fn overridden(&self) -> Option<Key> {
        self.mechanic.overridden(&self.play)
    }
}
