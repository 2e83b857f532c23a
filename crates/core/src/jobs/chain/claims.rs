//! The claims that are still to be walked, in little room, since a history may have millions.

use std::sync::Arc;

use rules::chain::Link;

use super::walk::RoundClaim;
use crate::read::round::Goal;

struct Claim {
    link: Link,
    stated: Option<u64>,
    /// A claim with the same goal and chain. A run of rows shares one.
    like: Arc<RoundClaim>,
}

#[derive(Default)]
pub(in crate::jobs) struct Claims(Vec<Claim>);

impl Claims {
    pub fn push(&mut self, claim: RoundClaim) {
        let last = self.0.last().map(|last| &last.like);
        let like = last.filter(|like| (like.goal, like.chain) == (claim.goal, claim.chain));
        let like = like.cloned().unwrap_or_else(|| Arc::new(claim));
        self.0.push(Claim { link: claim.link, stated: claim.stated, like });
    }

    /// Has the claims that were to reach `anchor` reach their chain's own end instead.
    pub fn drop_anchor(&mut self, anchor: Link) {
        let is_dropped =
            |claim: &RoundClaim| claim.goal.anchor().is_some_and(|it| it.link == anchor);
        let own = |claim: RoundClaim| RoundClaim { goal: Goal::BuiltIn(claim.chain), ..claim };
        *self =
            self.iter().map(|claim| if is_dropped(&claim) { own(claim) } else { claim }).collect();
    }

    /// Puts the latest round last.
    pub(super) fn sort(&mut self) {
        self.0.sort_unstable_by_key(|claim| (claim.stated, claim.link));
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = RoundClaim> {
        self.0.iter().map(|Claim { link, stated, like }| RoundClaim {
            link: *link,
            stated: *stated,
            ..**like
        })
    }

    pub(super) fn last(&self) -> Option<RoundClaim> {
        self.iter().next_back()
    }

    pub(super) fn pop(&mut self) -> Option<RoundClaim> {
        let last = self.last();
        self.0.pop();
        last
    }
}

impl FromIterator<RoundClaim> for Claims {
    fn from_iter<I: IntoIterator<Item = RoundClaim>>(all: I) -> Self {
        let mut claims = Claims::default();
        all.into_iter().for_each(|claim| claims.push(claim));
        claims
    }
}
