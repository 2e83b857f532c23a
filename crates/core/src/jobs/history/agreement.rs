//! How a seed pair's rows agree with its seeds, beside how they would with any other seeds.

use rules::Check;

use crate::base::statistics::chance_of_at_least;
use crate::excuse::Ruling;

/// Rows prove a client seed if a wrong one would agree with as many no more often than this.
const MAX_CHANCE: f64 = 0.001;

#[derive(Clone, Copy, Default)]
pub(super) struct Agreement {
    pub compared: u32,
    pub differing: u32,
    /// How many rows would agree if the seeds had nothing to do with the claims.
    by_chance: f64,
}

impl Agreement {
    pub fn add(&mut self, ruling: &Ruling) {
        if let Some(claim) = ruling.comparison.as_ref().filter(|_| ruling.commitment != Check::Fail)
        {
            self.compared += 1;
            self.differing += u32::from(ruling.result.differs());
            self.by_chance += claim.chance;
        }
    }

    pub fn with(self, other: Agreement) -> Agreement {
        Agreement {
            compared: self.compared + other.compared,
            differing: self.differing + other.differing,
            by_chance: self.by_chance + other.by_chance,
        }
    }

    /// Even under a wrong seed or numbering, some rows agree by luck. This is the share that differ,
    /// of as many as would then be expected to.
    pub fn share_differing(self) -> f64 {
        f64::from(self.differing) / (f64::from(self.compared) - self.by_chance)
    }

    /// Whether the client seed and the numbering are right.
    pub fn is_proof(self) -> bool {
        let (agreeing, compared) = (self.compared - self.differing, self.compared);
        let each = self.by_chance / f64::from(compared);
        chance_of_at_least(agreeing.into(), compared.into(), each) <= MAX_CHANCE
    }
}
