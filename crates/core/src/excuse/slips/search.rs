//! Tries corrections against a claim, and works out the chance that one fits by coincidence.

use rules::wager::Comparison;

use crate::base::Hint;
use crate::excuse::compare;
use crate::fields::Fields;
use crate::read::bet::StatedBet;
use crate::read::seeds::SeedReader;

/// `None` if no result is claimed.
pub(crate) fn compare_words(bet: &StatedBet, words: &[u32]) -> Option<Comparison> {
    compare(&*bet.wager, &bet.wager.values(words))
}

/// The first correction that fits, with its chance. Each list of `candidates` has equally likely
/// slips, and the likeliest list is first.
pub(super) fn search(
    fields: &Fields,
    candidates: impl IntoIterator<Item = Vec<Hint>>,
    fits: fn(&Comparison) -> bool,
) -> Option<Hint> {
    let mut seeds = SeedReader::default();
    let mut try_out = |hint: Hint| {
        let bet = StatedBet::read(&fields.changed(hint.fix.as_ref()?), &mut seeds).ok()?;
        let words = Some(bet.words()).filter(|words| !words.is_empty())?;
        Some((compare_words(&bet, &words)?, hint))
    };
    let mut chances = Vec::new();
    candidates.into_iter().find_map(|hints| {
        let tried: Vec<_> = hints.into_iter().filter_map(&mut try_out).collect();
        chances.extend(tried.iter().map(|(comparison, _)| comparison.chance));
        let fitting = tried.into_iter().filter(|(comparison, _)| fits(comparison));
        let (best, hint) = fitting.min_by(|a, b| a.0.chance.total_cmp(&b.0.chance))?;
        // More tries make a coincidence likelier, so count those that were as hard to pass.
        let rivals = chances.iter().filter(|&&chance| chance <= best.chance).count();
        Some(Hint { chance: Some((rivals as f64 * best.chance).min(1.0)), ..hint })
    })
}
