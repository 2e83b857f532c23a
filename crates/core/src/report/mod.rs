//! The report on one bet.

mod payout;
mod working;

pub use payout::{Payout, Rung};
use rules::codes::{Assumption, Basis, ResultPart};
use rules::wager::Discrepancy;
use rules::{Check, Missing, Verdict};
pub use working::{Block, Draw, Working};

use crate::base::{Error, Form, Hint, Key, Result, Value, apply, data};
use crate::excuse::standing::{Checks, Explanation, ShownChecks};
use crate::excuse::{overrides, rule_on, slips};
use crate::fields::Fields;
use crate::fields::money::Source;
use crate::games::drawing::Drawing;
use crate::games::{self, Shown};
use crate::operators::Game;
use crate::operators::walk_report::WalkReport;
use crate::read::Request;
use crate::read::bet::StatedBet;
use crate::read::file::row::Caveats;
use crate::read::seeds::SeedReader;

/// An agreement is weak if a made-up result would agree at least this often.
const WEAK_AGREEMENT: f64 = 0.01;

/// One claimed value that the inputs do not give.
#[apply(data)]
pub struct Difference {
    /// The part of the result that it is in.
    pub part: Option<ResultPart>,
    /// Which row or round that is, from 1.
    pub part_number: Option<usize>,
    /// Its place in a sequence, from 1. `None` for a single value, or one of a set.
    pub place: Option<usize>,
    /// The value claimed.
    pub shown: Value,
    /// What the inputs give in its place. `None` for one of a set, or one past the result's end.
    pub computed: Option<Value>,
    /// Whether the claim is that `shown` was not drawn, though the inputs give it.
    pub is_absent: bool,
}

impl Difference {
    pub(crate) fn new(found: &Discrepancy, wager: &dyn Shown) -> Self {
        let name = |value| wager.name_in(found, value);
        Difference {
            part: found.part.map(|(part, _)| part),
            part_number: found.part.and_then(|(_, number)| number),
            place: found.place,
            shown: found.shown.map(name).or_else(|| wager.claimed()).unwrap_or(Value::Null),
            computed: found.computed.map(name),
            is_absent: found.is_absent,
        }
    }
}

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
    /// The claim, ready to draw, if it is a whole result and differs.
    pub shown_drawing: Option<Drawing>,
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
    Report::of(&request.fields()?, Caveats::default(), None)
}

/// [`verify`], for text whose encoding was guessed. This is not part of the interface.
///
/// # Errors
/// Also if the bet differs under a seed outside ASCII.
pub fn verify_in_guessed_encoding(request: &Request) -> Result<Report, Error> {
    Report::of(
        &request.fields()?,
        Caveats { is_encoding_guessed: true, ..Caveats::default() },
        None,
    )
}

impl Report {
    pub(crate) fn of(fields: &Fields, caveats: Caveats, walk: Option<WalkReport>) -> Result<Self> {
        let with_hints = |error| slips::with_corrections(error, fields);
        let bet = StatedBet::read(fields, &mut SeedReader::default()).map_err(with_hints)?;
        let bet = StatedBet { caveats, ..bet };
        let ruling = rule_on(fields, &bet, &bet.words(), walk.as_ref()).map_err(with_hints)?;
        let diagnosis = slips::Diagnoser::default().diagnose(fields, &bet, &ruling);
        let payout = Payout::of(&ruling, &bet.money);
        let (payout, shown_payout) =
            if ruling.is_unrevealed() { (None, payout) } else { (payout, None) };
        let (wager, claim) = (&*bet.wager, ruling.comparison.as_ref());
        let (working, values) = Working::of(&bet);

        let is_other_result = claim.is_some_and(|it| !it.agrees && it.compared == it.total);
        let shown = is_other_result.then(|| wager.values_shown()).flatten();

        Ok(Report {
            game: bet.game,
            operator: bet.game.about().operator.id,
            game_name: bet.game.about().name,
            verdict: ruling.verdict(),
            explained: diagnosis.explanation.is_some(),
            tone: diagnosis.explanation.map_or(ruling.tone(), Explanation::tone),
            exit_status: ruling.exit_status(),
            checks: ruling.checks(),
            shown_checks: ruling.shown_checks(&bet),
            revealed: !ruling.is_unrevealed(),
            basis: bet.game.spec().assumed.result_basis(),
            assumptions: ruling.assumptions(&bet).collect(),
            missing: ruling.missing().collect(),
            result: wager.result(&values),
            claimed: wager.claimed(),
            confirmed_by_eye: bet.source == Some(Source::Eye) && claim.is_some(),
            compared: claim.map(|claim| Compared { count: claim.compared, total: claim.total }),
            differences: claim
                .iter()
                .flat_map(|claim| &claim.differences)
                .map(|it| Difference::new(it, wager))
                .collect(),
            chance_of_agreeing: claim
                .filter(|claim| claim.agrees && claim.chance >= WEAK_AGREEMENT)
                .map(|claim| claim.chance),
            hints: diagnosis.hints_with(ruling.hints()),
            suspects: diagnosis.suspects,
            payout,
            payout_as_shown: ruling.payout_as_shown(),
            shown_payout,
            inputs: bet.inputs(fields),
            overrides: overrides(&bet),
            drawing: games::drawing(bet.game, wager, ruling.rival_values().unwrap_or(&values)),
            shown_drawing: shown.map(|values| games::drawing(bet.game, wager, &values)),
            working,
            walk,
            version: crate::VERSION,
        })
    }
}
