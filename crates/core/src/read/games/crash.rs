//! Crash and Slide: written like Limbo. Their house edge is part of the result's formula.

use super::limbo::{FIELDS, read_target};
use super::prelude::*;
use crate::mechanics::crash::{Crash, CrashRules, EDGE_DECIMALS, HIGHEST};
use crate::mechanics::limbo::ONE;
use crate::read::money::read_edge;

impl Notation for CrashRules {
    type Mechanic = Crash;

    fn fields(&self) -> Vec<Field> {
        FIELDS.to_vec()
    }

    fn filters(&self) -> Vec<Field> {
        Vec::new()
    }

    fn read_settings(&self, fields: &Fields) -> Result<Crash> {
        let edge = fields.optional(Key::Edge, |entry| {
            let too_precise = || entry.error(ErrorCode::TooPrecise).with_max(EDGE_DECIMALS);
            Ok(read_edge(entry)?.in_units(EDGE_DECIMALS).ok_or_else(too_precise)? as u64)
        })?;
        Ok(self.with_edge(edge))
    }

    fn read_play(_: &Crash, fields: &Fields) -> Result<PlayOf<Self>> {
        read_target(fields, HIGHEST)
    }

    fn read_claim(_: &Crash, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, |claim| claim.cut_to_hundredths(ONE..=HIGHEST))
    }

    fn read_measure(_: Crash, _: &Fields) -> Result<Option<Measure>> {
        Ok(None)
    }
}
