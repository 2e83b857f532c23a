//! Which of the listed formulas and edges gives the multipliers that a site showed.

use super::{FORMULA, Round};
use crate::error::Result;
use crate::games::crash::Curve;
use crate::hash::chain::earlier_links;
use crate::input::{Entry, Fields, Input, Key};
use crate::macros::{apply, data};
use crate::request::Request;
use crate::rules::Rules;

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
    let mut fields = Fields::of_request(&request.0)?;
    fields.refuse_all_but(|key| {
        matches!(key, Key::Game | Key::Chain | Key::GameHash | Key::BlockHash | Key::Multipliers)
    })?;
    let shown = fields.need(Key::Multipliers)?.items(MAX_MULTIPLIERS)?;
    let tried = FORMULA.choices.len() * EDGES.len();
    let mut fits = Vec::new();
    for &formula in FORMULA.choices {
        fields.set(Key::Formula, Input::Text(formula));
        let (game, round) = Round::read_with_game(&fields)?;
        let mut round = round.with_block_hash()?;
        let mut earlier = earlier_links(round.link);
        let mut words = Vec::new();
        for link in earlier.by_ref().take(shown.len()) {
            words.push(round.word());
            round.link = link;
        }
        for &edge in EDGES {
            fields.set(Key::Edge, Input::Text(edge));
            let curve = Curve::read(game, &fields)?;
            let compare = |(&word, &claim): (&u32, &Entry)| {
                curve.compare(&[curve.hundredths(word)], claim, None)
            };
            let rounds: Vec<_> = words.iter().zip(&shown).map(compare).collect::<Result<_>>()?;
            if rounds.iter().all(|round| round.agrees()) {
                let chance: f64 = rounds.iter().map(|round| round.chance).product();
                fits.push(Fit { formula, edge, chance: (tried as f64 * chance).min(1.0) });
            }
        }
    }
    Ok(FitReport { rounds: shown.len(), tried, fits })
}
