//! The three checks on one bet, and the verdict that follows from them.

use crate::chain::ChainRound;
use crate::codes::{Assumption, Check, Missing, Verdict};
use crate::exact::Ratio;
use crate::payment::{Contradiction, Money, Payment, Price};
use crate::settlement::Case;
use crate::spec::{Assumed, Edge, Spec};
use crate::stream::{SeedPair, WORDS_IN_BLOCK};
use crate::wager::{Comparison, Wager};

/// No game that we know takes more than this percentage. A greater edge could make any short
/// payment agree.
pub const MAX_USUAL_EDGE: u64 = 5;

/// Where a bet's words come from.
#[derive(Clone, Copy)]
pub enum Randomness<'a> {
    Seeds {
        pair: &'a SeedPair,
        nonce: u64,
    },
    /// The casino has shown only the commitment so far.
    Unrevealed,
    Round(ChainRound<'a>),
}

/// One bet, as typed values.
#[derive(Clone, Copy)]
pub struct Bet<'a> {
    #[doc(hidden)]
    pub spec: &'a Spec,
    #[doc(hidden)]
    pub randomness: Randomness<'a>,
    #[doc(hidden)]
    pub wager: &'a dyn Wager,
    #[doc(hidden)]
    pub money: &'a Money,
    /// The first block of its stream, where the casino's record gives that.
    #[doc(hidden)]
    pub first_block: Option<[u32; WORDS_IN_BLOCK]>,
}

impl<'a> Bet<'a> {
    /// Bet number `nonce` on a seed pair. `wager` must be of the game that `spec` describes.
    pub fn new(
        spec: &'a Spec,
        (pair, nonce): (&'a SeedPair, u64),
        wager: &'a dyn Wager,
        money: &'a Money,
    ) -> Self {
        Bet { spec, randomness: Randomness::Seeds { pair, nonce }, wager, money, first_block: None }
    }

    /// The words that its result is drawn from. It has none until its seed is revealed.
    pub fn words(&self) -> Vec<u32> {
        match self.randomness {
            Randomness::Seeds { pair, nonce } => {
                self.wager.words_from(&|count| pair.words(nonce, count))
            }
            Randomness::Unrevealed => Vec::new(),
            Randomness::Round(round) => {
                round.formula.words(&round.link, round.block_hash, self.wager.words())
            }
        }
    }

    /// Whether it gives a house edge that is used in place of the game's own.
    #[doc(hidden)]
    pub fn overrides_edge(&self) -> bool {
        let own = self.spec.edge.percent().map(Ratio::whole);
        self.spec.edge != Edge::BuiltIn && self.money.edge.is_some_and(|it| Some(it.ratio()) != own)
    }

    /// What keeps a bet with its edge from being verified.
    #[doc(hidden)]
    pub fn objection_to_edge(&self) -> Option<Missing> {
        let given = self.money.edge?.ratio();
        let is_known = self.spec.edge.percent().is_some() && !self.spec.assumed.is_edge_assumed;
        if is_known && self.overrides_edge() {
            return Some(Missing::PublishedEdge);
        }
        let is_custom = matches!(self.randomness, Randomness::Round(round) if round.is_custom);
        (given > Ratio::whole(MAX_USUAL_EDGE) && !is_custom).then_some(Missing::UsualEdge)
    }

    fn check_commitment(&self, missing: &mut Vec<Missing>) -> Check {
        let lack = match self.randomness {
            Randomness::Seeds { pair, .. } => match pair.is_committed {
                Some(true) => return Check::Pass,
                Some(false) => return Check::Fail,
                None => Missing::ServerSeedHash,
            },
            Randomness::Unrevealed => Missing::ServerSeed,
            Randomness::Round(round) => return round.check_commitment(self.spec.assumed, missing),
        };
        missing.push(lack);
        Check::Unchecked
    }

    /// `None` if no play is given. `is_shown` says that the claim agrees and is enough.
    fn check_payment(
        &self,
        values: &[u64],
        mut assumed: Assumed,
        is_shown: bool,
    ) -> Result<Option<Box<Payment>>, Contradiction> {
        let Some(settlement) = self.wager.settle(values) else { return Ok(None) };
        let case = settlement.case;
        if assumed.only_in_rare_cases
            && (case == Case::Usual || case == Case::UsualIfShown && is_shown)
        {
            (assumed.winner, assumed.amount) = (None, None);
        }
        let price = Price::new(settlement, (self.spec.edge, assumed), self.money)?;
        Payment::new(price, self.money).map(Some)
    }
}

/// What the rules say about one bet.
#[non_exhaustive]
pub struct Judgement {
    /// Whether the server seed, or the round's hash, is the one committed to.
    pub commitment: Check,
    /// Whether it gives the claimed result.
    pub result: Check,
    /// What the bet's words gave, such as a roll in hundredths. Empty until the seed is revealed.
    pub values: Vec<u64>,
    /// `None` if no result is claimed, or the seed is not revealed.
    #[doc(hidden)]
    pub comparison: Option<Comparison>,
    /// `None` if no play is given. Until the seed is revealed, it goes by the result shown.
    #[doc(hidden)]
    pub payment: Option<Box<Payment>>,
    #[doc(hidden)]
    pub is_first_block_false: bool,
    /// What the commitment, the result and the play lack.
    #[doc(hidden)]
    pub lacks: Vec<Missing>,
    /// What else must be mended, however the checks come out.
    #[doc(hidden)]
    pub objections: Vec<Missing>,
}

/// Checks a bet's commitment, its result and its payout. It makes no allowance for any mistake.
///
/// # Errors
/// If the bet's sums contradict each other.
pub fn judge(bet: &Bet) -> Result<Judgement, Contradiction> {
    judge_words(bet, &bet.words())
}

/// The same, for a caller that has the bet's words already.
pub fn judge_words(bet: &Bet, words: &[u32]) -> Result<Judgement, Contradiction> {
    let (assumed, mut lacks) = (bet.spec.assumed, Vec::new());
    let mut found = Judgement {
        commitment: bet.check_commitment(&mut lacks),
        result: Check::Unchecked,
        values: Vec::new(),
        comparison: None,
        payment: None,
        is_first_block_false: false,
        lacks,
        objections: Vec::new(),
    };
    if matches!(bet.randomness, Randomness::Unrevealed) {
        // All that can be checked is whether the payout fits the result shown, however it was drawn.
        if let Some(values) = bet.wager.values_shown() {
            found.payment =
                bet.check_payment(&values, Assumed { result: None, ..assumed }, true)?;
        }
        // Under an edge that we object to, an agreement means nothing.
        found.payment.take_if(|it| bet.objection_to_edge().is_some() && it.check() == Check::Pass);
        return Ok(found);
    }

    found.objections.extend(bet.objection_to_edge());
    found.values = bet.wager.values(words);
    found.comparison = bet.wager.compare(&found.values);
    match &found.comparison {
        None => found.lacks.push(Missing::Claimed),
        Some(claim) if claim.agrees => {
            found.result = Check::Pass;
            found.lacks.extend((!claim.is_enough).then_some(Missing::WholeClaim));
        }
        Some(claim) => found.result = Check::of_difference(assumed.behind(claim.rests_on)),
    }
    let is_shown = found.comparison.as_ref().is_some_and(|claim| claim.agrees && claim.is_enough);
    found.payment = bet.check_payment(&found.values, assumed, is_shown)?;
    if found.payment.is_none() && bet.money.claims_payout() {
        found.lacks.push(if assumed.is_payout_unknown {
            Missing::PayoutRules
        } else {
            Missing::Play
        });
    }
    // No real record confirms what its first block holds, so a difference there proves nothing.
    if let (Randomness::Seeds { pair, nonce }, Some(block)) = (bet.randomness, bet.first_block)
        && pair.words(nonce, block.len()) != block
    {
        (found.is_first_block_false, found.result) =
            (true, found.result.worse(Check::Inconclusive));
    }
    Ok(found)
}

impl Judgement {
    /// What the three checks come to.
    pub fn verdict(&self) -> Verdict {
        let (result, payout) = (self.result, self.payout());
        match self.commitment {
            Check::Fail => Verdict::CommitmentFailed,
            Check::Pass if result.worse(payout) == Check::Fail => Verdict::Mismatch,
            commitment if [commitment, result, payout].contains(&Check::Inconclusive) => {
                Verdict::Inconclusive
            }
            Check::Pass if result == Check::Pass && self.missing().next().is_none() => {
                Verdict::Verified
            }
            _ => Verdict::Incomplete,
        }
    }

    /// Whether the play is possible and pays what is claimed.
    pub fn payout(&self) -> Check {
        let payment = self.payment.as_ref().filter(|_| !self.is_unrevealed());
        payment.map_or(Check::Unchecked, |payment| payment.check())
    }

    /// What a `verified` would still need.
    pub fn missing(&self) -> impl Iterator<Item = Missing> {
        let payment = self.payment.as_ref().filter(|_| !self.is_unrevealed());
        let of_payment = payment.and_then(|it| it.figures().find_map(|figure| figure.missing));
        self.lacks.iter().copied().chain(of_payment).chain(self.objections.iter().copied())
    }

    /// Whether the casino has shown only the commitment so far.
    pub fn is_unrevealed(&self) -> bool {
        self.lacks.first() == Some(&Missing::ServerSeed)
    }
}

impl Check {
    /// A difference, which fails only if nothing about it is assumed.
    pub(crate) fn of_difference(assumption: Option<Assumption>) -> Check {
        if assumption.is_some() { Check::Inconclusive } else { Check::Fail }
    }

    #[doc(hidden)]
    pub fn differs(self) -> bool {
        matches!(self, Check::Inconclusive | Check::Fail)
    }

    /// The one of two checks that counts more against the bet.
    #[doc(hidden)]
    pub fn worse(self, other: Check) -> Check {
        self.max(other)
    }
}
