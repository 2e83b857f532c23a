//! Makes the three checks on one bet.

use super::commitment::{check_round, check_seed};
use super::edge::{self, overrides_edge};
use super::{Check, Checks, Missing, Payment, Priced, Verdict, WalkReport};
use crate::base::basis::Assumption;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::hint::{Hint, HintCode};
use crate::base::key::Key;
use crate::base::value::Value;
use crate::mechanics::comparison::{Agreement, Comparison};
use crate::mechanics::wager::Wager;
use crate::operators::Assumed;
use crate::read::bet::{Bet, Origin};

/// The checks on a bet, with all that a report or an audit needs to say about them.
pub(crate) struct Judgement {
    /// What the bet's words gave.
    pub values: Vec<u64>,
    pub checks: Checks,
    pub missing: Vec<Missing>,
    pub hints: Vec<Hint>,
    /// `None` if no result is claimed.
    pub comparison: Option<Comparison>,
    /// `None` if no play is given. Before the seed is revealed, it goes by the result shown.
    pub payment: Option<Box<Payment>>,
}

impl Judgement {
    /// `walk` is the commitment check of a chain's round, if one was made.
    pub fn of(bet: &Bet, words: &[u32], walk: Option<&WalkReport>) -> Result<Self> {
        let values = bet.generator().values(words);
        let comparison = bet.wager.compare(&values);
        if let Some(overlong) = comparison.as_ref().filter(|claim| claim.compared > claim.total) {
            let error = Error::new(ErrorCode::TooMany, Key::Claimed.path());
            return Err(error.with_got(&overlong.claimed.to_string()).with_max(overlong.total));
        }

        let (mut missing, mut hints) = (Vec::new(), Vec::new());
        let commitment = match &bet.origin {
            Origin::Seeds { pair, .. } => check_seed(pair, &mut missing, &mut hints),
            Origin::Round(round) => {
                check_round(round, bet.game.spec().assumed, walk, &mut missing, &mut hints)
            }
        };
        let checks = Checks { commitment, result: Check::Unchecked, payout: Check::Unchecked };
        let mut judgement = Judgement { values, checks, missing, hints, comparison, payment: None };
        if judgement.is_unrevealed() {
            judgement.check_as_shown(bet)?;
        } else {
            judgement.check_result(bet);
            judgement.check_payout(bet)?;
            judgement.allow_for_rival(bet, |rival| rival.generator().values(words));
            judgement.checks.payout = judgement.payment_check();
            judgement.check_first_block(bet);
        }
        Ok(judgement)
    }

    pub fn is_unrevealed(&self) -> bool {
        self.missing.contains(&Missing::ServerSeed)
    }

    /// The comparison of the claim. `None` before the seed is revealed, when it means nothing.
    pub fn checked_claim(&self) -> Option<&Comparison> {
        self.comparison.as_ref().filter(|_| !self.is_unrevealed())
    }

    fn check_result(&mut self, bet: &Bet) {
        self.hints.extend(bet.generator().remark(&self.values).map(Hint::new));
        let Some(comparison) = &self.comparison else { return self.missing.push(Missing::Claimed) };
        self.checks.result = match comparison.agreement {
            Agreement::Agrees => Check::Pass,
            Agreement::Differs => {
                Check::of_difference(bet.game.spec().assumed.behind(comparison.rests_on))
            }
            Agreement::Doubtful => Check::Inconclusive,
        };
        if comparison.agrees() && !comparison.enough {
            self.missing.push(Missing::WholeClaim);
        }
        self.hints.extend(comparison.hint.map(Hint::new));
    }

    fn check_payout(&mut self, bet: &Bet) -> Result<()> {
        self.payment = check_payment(bet, &*bet.wager, &self.values, bet.game.spec().assumed)?;
        match &self.payment {
            Some(payment) => {
                self.missing.extend(payment.missing);
                self.hints.extend_from_slice(&payment.hints);
            }
            None if bet.money.claims_payout() => self.missing.push(Missing::Play),
            None => {}
        }
        self.missing.extend(edge::objection(bet));
        Ok(())
    }

    /// The payout check, which before the seed is revealed is against the result shown.
    pub fn payment_check(&self) -> Check {
        self.payment.as_ref().map_or(Check::Unchecked, |payment| payment.check)
    }

    /// All that can be checked without the seed: whether the bet agrees with itself.
    fn check_as_shown(&mut self, bet: &Bet) -> Result<()> {
        let generator = bet.generator();
        let words = bet.first_block.as_ref().and_then(|block| block.get(..generator.words()));
        let of_block = words.and_then(|words| bet.wager.compare(&generator.values(words)));
        if of_block.is_some_and(|comparison| !comparison.agrees()) {
            self.hints.push(Hint::about(HintCode::RawResultDiffers, Key::ResultRaw));
        }
        let Some(values) = bet.wager.values_shown() else { return Ok(()) };
        // How the result is drawn plays no part here, even where that is assumed.
        let assumed = Assumed { result: None, ..bet.game.spec().assumed };
        self.payment = check_payment(bet, &*bet.wager, &values, assumed)?;
        self.hints.extend(self.payment.iter().flat_map(|payment| payment.hints.clone()));
        self.allow_for_rival(bet, |_| values.clone());
        self.payment
            .take_if(|payment| payment.check == Check::Pass && edge::objection(bet).is_some());
        Ok(())
    }

    /// The payout check against the result that the casino showed. `None` once the seed is revealed.
    pub fn payout_as_shown(&self) -> Option<Check> {
        self.is_unrevealed().then(|| self.payment_check())
    }

    /// What `resultRaw` holds has not been confirmed, so a difference in it alone is only a doubt.
    fn check_first_block(&mut self, bet: &Bet) {
        let (Origin::Seeds { pair, nonce }, Some(block)) = (&bet.origin, bet.first_block) else {
            return;
        };
        if pair.words(*nonce, block.len()) != block {
            self.checks.result = self.checks.result.worse(Check::Inconclusive);
            self.hints.push(Hint::about(HintCode::RawResultDiffers, Key::ResultRaw));
        }
    }

    /// Makes a difference inconclusive if the game's rival reading explains it.
    fn allow_for_rival(&mut self, bet: &Bet, values_of: impl Fn(&dyn Wager) -> Vec<u64>) {
        let (result, payout) = (self.checks.result, self.payment_check());
        let rival = (result.differs() || payout.differs()).then(|| bet.wager.rival());
        let Some((hint, rival)) = rival.flatten() else { return };
        let values = values_of(&*rival);
        if rival.compare(&values).is_some_and(|comparison| !comparison.agrees()) {
            return;
        }
        let payment = check_payment(bet, &*rival, &values, bet.game.spec().assumed);
        let explains_payout =
            payout.differs() && matches!(payment, Ok(Some(payment)) if !payment.check.differs());
        if result.differs() {
            self.checks.result = Check::Inconclusive;
        }
        if let Some(payment) = self.payment.as_mut().filter(|_| explains_payout) {
            payment.put_in_doubt();
        }
        self.hints.extend((result.differs() || explains_payout).then(|| Hint::new(hint)));
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.checks, &self.missing)
    }

    pub fn result(&self, bet: &Bet) -> Value {
        bet.generator().result(&self.values)
    }

    /// The assumed rules that the checks rest on.
    pub fn assumptions(&self, bet: &Bet) -> impl Iterator<Item = Assumption> + use<> {
        let payout =
            self.payment.as_ref().map_or([None; 2], |payment| payment.priced.assumptions());
        let (assumed, checks) = (bet.game.spec().assumed, self.checks);
        let of_chain = assumed.chain.filter(|_| checks.commitment == Check::Inconclusive);
        let claim = self.comparison.as_ref().filter(|_| checks.result == Check::Inconclusive);
        let of_claim = claim.and_then(|claim| assumed.behind(claim.rests_on));
        let of_claim =
            of_claim.filter(|&rule| Some(rule) != assumed.result && !payout.contains(&Some(rule)));
        [of_chain, assumed.result, of_claim].into_iter().chain(payout).flatten()
    }
}

/// `None` if no play is given.
fn check_payment(
    bet: &Bet,
    wager: &dyn Wager,
    values: &[u64],
    assumed: Assumed,
) -> Result<Option<Box<Payment>>> {
    let Some(settlement) = wager.settle(values) else { return Ok(None) };
    // Where the order of the cards decides who wins, only a claim that agrees rules out another.
    let agrees = || wager.compare(values).is_some_and(|claim| claim.agrees() && claim.enough);
    let is_confirmed = settlement.is_confirmed && (!settlement.needs_winner_rule || agrees());
    let assumed =
        if is_confirmed { Assumed { winner: None, amount: None, ..assumed } } else { assumed };
    Payment::check(bet, Priced::new(bet, settlement, assumed)?).map(Some)
}

/// The fields by which a bet replaces one of the game's own rules.
pub(crate) fn overrides(bet: &Bet) -> Vec<Key> {
    let mut keys = match &bet.origin {
        Origin::Round(round) => round.overrides(),
        Origin::Seeds { .. } => Vec::new(),
    };
    keys.extend(bet.wager.overridden());
    keys.extend(overrides_edge(bet).then_some(Key::Edge));
    keys
}
