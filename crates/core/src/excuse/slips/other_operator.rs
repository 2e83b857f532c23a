//! A bet that differs under one casino's rules may be another casino's.

use rules::Missing;

use crate::base::{Form, Hint, HintCode, Key};
use crate::excuse::{Ruling, ruling_after};
use crate::fields::Fields;
use crate::operators::Game;
use crate::read::catalogue::listing;

/// The changes that could make these fields a bet on `other`.
fn moves_to(fields: &Fields, game: Game, other: Game) -> Vec<Form> {
    let mut plain = Form::of(Key::Game, other.id());
    let is_foreign = |key: Key| key == Key::Chain || !listing(other).takes[key];
    for entry in fields.entries().filter(|entry| is_foreign(entry.key)) {
        plain.set(entry.key, "");
    }
    // The other game may have a setting, such as a mode, that this one lacks.
    let new = listing(other).info.fields.iter().filter(|field| !listing(game).takes[field.name]);
    let with_setting = new.flat_map(|field| {
        field.choices.iter().map(|&choice| {
            let mut fix = plain.clone();
            fix.set(field.name, choice);
            fix
        })
    });
    [plain.clone()].into_iter().chain(with_setting).collect()
}

/// Another casino's game of this kind, under which nothing differs. Where its edge is unknown, any
/// short payment would fit, so that shows nothing.
pub(super) fn find(fields: &Fields, game: Game) -> Option<Hint> {
    let others = Game::ALL.iter().copied().filter(|&other| other != game && other.is_like(game));
    others.flat_map(|other| moves_to(fields, game, other)).find_map(|fix| {
        let fits =
            |it: &Ruling| !it.checks().differ() && it.missing().all(|lack| lack != Missing::Edge);
        let ruling = ruling_after(fields, &fix).filter(fits)?;
        let chance = ruling.comparison.as_ref().map(|claim| claim.chance);
        Some(Hint { fix: Some(fix), chance, ..Hint::about(HintCode::OtherOperator, Key::Game) })
    })
}
