//! Which of the listed formulas and edges gives the multipliers that a site showed.

use rules::chain::Formula;
use rules::codes::Choice;
use rules::wager::Comparison;

use crate::base::{ErrorCode, Key, Result, apply, data};
use crate::fields::{Entry, Fields, Input};
use crate::games;
use crate::operators::Game;
use crate::read::Request;
use crate::read::round::Round;
use crate::stream::chain::links_from;

const EDGES: &[&str] = &["0", "0.5", "1", "1.5", "2", "2.5", "3", "4", "5"];
const MAX_MULTIPLIERS: usize = 1_000;

/// A formula and edge that give every multiplier.
#[apply(data)]
pub struct Fit {
    /// The formula.
    pub formula: &'static str,
    /// The edge, as a percentage.
    pub edge: &'static str,
    /// The chance that one of those tried fits by coincidence.
    pub chance: f64,
}

/// What fits.
#[apply(data)]
pub struct FitReport {
    /// How many rounds were compared.
    pub rounds: usize,
    /// How many pairs of formula and edge were tried.
    pub tried: usize,
    /// Those that fit them all.
    pub fits: Vec<Fit>,
}

/// Tries each formula and edge on `multipliers`: those shown for `gameHash`'s round and the rounds
/// before it, latest first.
///
/// ```
/// use shuffle_verifier_core::{Key, Request, fit_formula};
///
/// let request = Request::default()
///     .with(Key::GameHash, "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0")
///     .with(Key::Multipliers, "1.21 3.71");
/// let fit = &fit_formula(&request)?.fits[0];
/// assert_eq!((fit.formula, fit.edge), ("stream", "1"));
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
///
/// # Errors
/// On bad input.
pub fn fit_formula(request: &Request) -> Result<FitReport> {
    let mut fields = request.fields()?;
    fields.refuse_all_but(|key| {
        matches!(key, Key::Game | Key::Chain | Key::GameHash | Key::BlockHash | Key::Multipliers)
    })?;
    let shown = fields.need(Key::Multipliers)?.items(MAX_MULTIPLIERS)?;
    let (game, round) = Round::read_with_multiplier(&fields)?;
    let round = round.with_block_hash()?;
    let links: Vec<_> = links_from(round.link).take(shown.len()).collect();
    let tried = Formula::ALL.len() * EDGES.len();
    let mut fits = Vec::new();
    for formula in Formula::ALL {
        let words: Vec<_> =
            links.iter().map(|link| formula.words(link, round.block_hash(), 1)[0]).collect();
        for &edge in EDGES {
            fields.set(Key::Edge, Input::Text(edge));
            let compare = |(&word, &claim)| compare(game, &fields, word, claim);
            let rounds: Vec<_> = words.iter().zip(&shown).map(compare).collect::<Result<_>>()?;
            if rounds.iter().all(|round| round.agrees) {
                let chance: f64 = rounds.iter().map(|round| round.chance).product();
                let chance = (tried as f64 * chance).min(1.0);
                fits.push(Fit { formula: formula.name(), edge, chance });
            }
        }
    }
    Ok(FitReport { rounds: shown.len(), tried, fits })
}

/// Compares one of the multipliers with a round's word, as if it were a bet's claimed result.
fn compare<'a>(game: Game, fields: &Fields<'a>, word: u32, claim: Entry<'a>) -> Result<Comparison> {
    let mut fields = fields.clone();
    fields.set(Key::Claimed, claim.input);
    let wager = games::notation(game).read(&fields).map_err(|error| claim.adopt(error))?;
    let comparison = wager.compare(&wager.values(&[word]));
    comparison.ok_or_else(|| claim.error(ErrorCode::NotDecimal))
}
