//! The report on one bet.

use super::{
    Check, Checks, Judgement, Missing, Payout, ShownChecks, Verdict, WalkReport, Working,
    diagnosis, overrides,
};
use crate::base::basis::{Assumption, Basis};
use crate::base::error::{Error, Result};
use crate::base::form::Form;
use crate::base::hint::Hint;
use crate::base::key::Key;
use crate::base::macros::{apply, data};
use crate::base::value::Value;
use crate::mechanics::comparison::Difference;
use crate::mechanics::drawing::Drawing;
use crate::operators::Game;
use crate::read::bet::Bet;
use crate::read::seeds::SeedReader;
use crate::read::{Fields, Request, games};

/// An agreement is weak if a made-up result would agree at least this often.
const WEAK_AGREEMENT: f64 = 0.01;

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
    /// The id of its casino.
    pub operator: &'static str,
    /// The game's name at the casino.
    pub game_name: &'static str,
    /// What the checks say.
    pub verdict: Verdict,
    /// Whether slips in the inputs account for all that differs, for certain or beyond likely
    /// chance. The first hint names one. This changes neither `verdict` nor `exit_status`.
    pub explained: bool,
    /// The check whose colour and sign to show the verdict with.
    pub tone: Check,
    /// What the command exits with: 0 verified, 1 a mismatch or a failed commitment, 3 otherwise.
    pub exit_status: u8,
    /// Each check.
    pub checks: Checks,
    /// The same, as a reader should see them.
    pub shown_checks: ShownChecks,
    /// Whether the server seed is known. If not, `result`, `drawing` and `working` mean nothing.
    pub revealed: bool,
    /// Where the rule for the result comes from.
    pub basis: Basis,
    /// The unpublished rules that the result and the payout rest on.
    pub assumptions: Vec<Assumption>,
    /// What a `verified` would still need.
    pub missing: Vec<Missing>,
    /// The result that the inputs give.
    pub result: Value,
    /// The claim, as it was read.
    pub claimed: Option<Value>,
    /// Whether the user only agreed with a drawing of the result, and did not enter it.
    pub confirmed_by_eye: bool,
    /// How much of the result the claim covered.
    pub compared: Option<Compared>,
    /// The claimed values that the inputs do not give.
    pub differences: Vec<Difference>,
    /// Where the claim agrees but is weak evidence: the chance that a made-up one would agree too.
    pub chance_of_agreeing: Option<f64>,
    /// Likely mistakes and other remarks.
    pub hints: Vec<Hint>,
    /// The fields in which a small slip would give the claim too, but so easily by chance that no
    /// hint names it.
    pub suspects: Vec<Key>,
    /// What the play comes to.
    pub payout: Option<Payout>,
    /// Before the seed is revealed: the payout check, made against the result that was shown.
    pub payout_as_shown: Option<Check>,
    /// What the play comes to with that result.
    pub shown_payout: Option<Payout>,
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

/// Checks one bet. A round of a chain is recomputed, but only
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
    Report::of(&request.fields()?, None)
}

impl Report {
    pub(crate) fn of(fields: &Fields, walk: Option<WalkReport>) -> Result<Self> {
        let with_hints = |error| diagnosis::with_corrections(error, fields);
        let bet = Bet::read(fields, &mut SeedReader::default()).map_err(with_hints)?;
        let words = bet.words();
        let judgement = Judgement::of(&bet, &words, walk.as_ref()).map_err(with_hints)?;
        let diagnosis = diagnosis::Diagnoser::default().diagnose(fields, &bet, &judgement);
        let payout = judgement.payment.as_ref().map(|payment| Payout::new(payment, &bet.money));
        let (payout, shown_payout) =
            if judgement.is_unrevealed() { (None, payout) } else { (payout, None) };
        let comparison = judgement.comparison.as_ref();
        let checked = judgement.checked_claim();
        let verdict = judgement.verdict();
        let remarks = [judgement.hints.clone(), games::reader(bet.game).remarks(fields)].concat();
        Ok(Report {
            game: bet.game,
            operator: bet.game.spec().operator.id,
            game_name: bet.game.spec().name,
            verdict,
            explained: diagnosis.is_explained,
            tone: judgement.tone().unless_explained(diagnosis.is_explained),
            exit_status: verdict.tone().exit_status(),
            checks: judgement.checks,
            shown_checks: ShownChecks::of(&bet, &judgement),
            revealed: !judgement.is_unrevealed(),
            basis: bet.game.spec().assumed.result_basis(),
            assumptions: judgement.assumptions(&bet).collect(),
            missing: judgement.missing.clone(),
            result: judgement.result(&bet),
            claimed: comparison.map(|claim| claim.claimed.clone()),
            confirmed_by_eye: bet.is_confirmed_by_eye && checked.is_some(),
            compared: checked.map(|claim| Compared { count: claim.compared, total: claim.total }),
            differences: checked.map(|claim| claim.differences.clone()).unwrap_or_default(),
            chance_of_agreeing: checked
                .filter(|claim| claim.agrees() && claim.chance >= WEAK_AGREEMENT)
                .map(|claim| claim.chance),
            hints: diagnosis.hints_with(&remarks),
            suspects: diagnosis.suspects,
            payout,
            payout_as_shown: judgement.payout_as_shown(),
            shown_payout,
            inputs: bet.inputs(fields),
            overrides: overrides(&bet),
            drawing: bet.wager.drawing(&judgement.values),
            working: Working::of(&bet, &words),
            walk,
            version: crate::VERSION,
        })
    }
}
