//! A link to a casino's own verifier. It holds a bet's seeds, and never its result.

use super::catalogue::listing;
use super::link::{possible_links, unescape};
use crate::base::{Error, ErrorCode, Form, Key};
use crate::operators::{Game, OPERATORS, Operator, VerifyLinks};

/// The first such link in a text, as all of it that can be read and the first thing wrong with it.
pub(super) fn find(text: &str) -> Option<(Form, Option<Error>)> {
    possible_links(text).find_map(|word| {
        // A sentence or a chat may put marks around a link.
        let link = word.trim_end_matches(['.', ',', ';', ')', '>', '"', '。', '，', '）']);
        OPERATORS.iter().find_map(|operator| {
            let links = operator.verify_links.as_ref().filter(|links| (links.is_link)(link))?;
            Some(read(link, operator, links))
        })
    })
}

fn read(link: &str, operator: &Operator, links: &VerifyLinks) -> (Form, Option<Error>) {
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    let pairs = query.split(['&', '#']).map(|pair| pair.trim_start_matches("amp;"));
    let pairs: Vec<_> = pairs.filter_map(|pair| pair.split_once('=')).collect();
    let values = |wanted: &'static str| pairs.iter().filter(move |(name, _)| *name == wanted);
    let name = values("game").next().map(|&(_, name)| name).or(path.split("/games/").nth(1));
    let id = name.map(|name| operator.game_id(name.trim_end_matches('/')));
    let game = id.as_deref().map(str::parse::<Game>).transpose();
    let (mut form, mut error) = (Form::default(), game.clone().err());
    let game = game.unwrap_or_default();
    game.into_iter().for_each(|game| form.set(Key::Game, game.id()));
    for &(name, key, only_for) in links.parameters {
        // The calculator keeps the values of every game that it has shown.
        let is_of_game = game.is_none_or(|game| listing(game).takes[key])
            && only_for.is_none_or(|it| Some(it) == game);
        for (_, escaped) in values(name).filter(|(_, text)| is_of_game && !text.is_empty()) {
            let text = unescape(escaped).filter(|text| form.get(key).is_none_or(|old| old == text));
            match text {
                Some(text) => form.set(key, text),
                None => {
                    _ = error
                        .get_or_insert(Error::new(ErrorCode::BadLink, key.path()).with_got(escaped))
                }
            }
        }
    }
    (form, error)
}
