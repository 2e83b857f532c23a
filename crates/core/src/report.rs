//! The report on one bet.

use crate::bet::{Bet, Source};
use crate::chain::WalkReport;
use crate::check::{Checks, Hint, Judgement, Missing, Payout, SeedCache, Verdict, diagnosis};
use crate::error::{Error, Result};
use crate::games::{Drawing, Game, blackjack};
use crate::input::{Fields, Form, Key};
use crate::macros::{apply, data};
use crate::request::Request;
use crate::rules::{Assumption, Basis};
use crate::value::Value;
use crate::working::Working;

/// How much of the result a claim covered.
#[apply(data)]
pub struct Compared {
    /// How many values were compared.
    pub count: usize,
    /// How many the result has.
    pub total: usize,
}

/// All that is known about one bet.
#[apply(data)]
pub struct Report {
    /// The game.
    pub game: Game,
    /// What the checks say.
    pub verdict: Verdict,
    /// Each check.
    pub checks: Checks,
    /// Whether Shuffle has published the rule for the result.
    pub basis: Basis,
    /// The unpublished rules that the result and the payout rest on.
    pub assumptions: Vec<Assumption>,
    /// What a `verified` would still need.
    pub missing: Vec<Missing>,
    /// The result that the inputs give.
    pub result: Value,
    /// The claim, as it was read.
    pub claimed: Option<Value>,
    /// How much of the result the claim covered.
    pub compared: Option<Compared>,
    /// Likely mistakes and other remarks.
    pub hints: Vec<Hint>,
    /// What the play comes to.
    pub payout: Option<Payout>,
    /// The inputs, as text. Show them with any verdict: a link can carry any client seed and nonce.
    pub inputs: Form,
    /// The fields that replace one of the game's own rules.
    pub overrides: Vec<Key>,
    /// The result, ready to draw.
    pub drawing: Drawing,
    /// Every hash and draw.
    pub working: Working,
    /// The walk that checked a chain round's commitment.
    pub walk: Option<WalkReport>,
    /// The verifier's version.
    pub version: &'static str,
}

/// Checks one bet. A Crash or Slide round is recomputed, but only
/// [`Prover::verify_round`](crate::Prover::verify_round) checks its commitment.
///
/// ```
/// use shuffle_verifier_core::{Game, HintCode, Key, Request, Verdict, verify};
///
/// let request = Request::new(Game::Dice)
///     .seeds("def", "abc", 2)
///     .with(Key::ServerSeedHash, "cb8379ac2098aa165029e3938a51da0bcecfc008fd6795f401178647f96c5b34")
///     .with(Key::Claimed, "43.05");
/// let report = verify(&request)?;
/// assert_eq!(report.verdict, Verdict::Mismatch);
/// assert_eq!((report.hints[0].code, report.hints[0].nonce), (HintCode::WrongNonce, Some(1)));
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
///
/// # Errors
/// If a field is missing, unknown, or holds what no bet could.
pub fn verify(request: &Request) -> Result<Report, Error> {
    Report::of(&Fields::of_request(&request.0)?, None)
}

impl Report {
    pub(crate) fn of(fields: &Fields, walk: Option<WalkReport>) -> Result<Self> {
        let bet = Bet::read(fields, &mut SeedCache::default())?;
        let judgement =
            Judgement::of(&bet, walk.as_ref()).map_err(|error| explained(error, &bet))?;
        let mut hints = diagnosis::diagnose(&bet, &judgement);
        hints.extend_from_slice(&judgement.hints);
        let priced = judgement.priced.as_ref().filter(|_| !judgement.is_unrevealed());
        let comparison = judgement.comparison.as_ref();
        Ok(Report {
            game: bet.game,
            verdict: judgement.verdict(),
            checks: judgement.checks,
            basis: Basis::of(bet.game.spec().assumption),
            assumptions: judgement.assumptions(&bet).collect(),
            missing: judgement.missing.clone(),
            result: bet.rules.result(&bet.values),
            claimed: comparison.map(|claim| claim.claimed.clone()),
            compared: (comparison.filter(|_| !judgement.is_unrevealed()))
                .map(|claim| Compared { count: claim.compared, total: claim.total }),
            hints,
            payout: priced.map(|priced| Payout::new(priced, &judgement.money)),
            inputs: inputs(&bet),
            overrides: overrides(&bet, &judgement),
            drawing: bet.rules.drawing(&bet.values, fields)?,
            working: Working::of(&bet),
            walk,
            version: crate::VERSION,
        })
    }
}

fn explained(error: Error, bet: &Bet) -> Error {
    let is_of_claim = error.field == Key::Claimed.path();
    if is_of_claim { error.with_hints(diagnosis::explain_refused_claim(bet)) } else { error }
}

pub(crate) fn inputs(bet: &Bet) -> Form {
    let mut form = bet.fields.to_form();
    form.set(Key::Game, bet.game.id());
    if let Some(pair) = bet.seeds() {
        form.set(Key::Nonce, pair.nonce.to_string());
    }
    form
}

pub(crate) fn overrides(bet: &Bet, judgement: &Judgement) -> Vec<Key> {
    let mut keys = match &bet.source {
        Source::Round(round) => round.overrides(),
        Source::Seeds(_) => Vec::new(),
    };
    if bet.fields.has(Key::DealOrder) && blackjack::DEAL_ORDER.read(bet.fields) != Ok(0) {
        keys.push(Key::DealOrder);
    }
    if judgement.money.overrides_edge {
        keys.push(Key::Edge);
    }
    keys
}
