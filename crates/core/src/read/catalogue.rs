//! What each game takes. Forms, links and validation all come from these descriptions.

use std::sync::OnceLock;

use rules::codes::{Assumption, Basis};

use super::{round, seeds};
use crate::base::{Form, Key, KeyMap, Result, apply, data};
use crate::fields::field::Field;
use crate::fields::{Fields, money};
use crate::games::notation;
use crate::operators::{Game, OPERATORS, Operator};
use crate::stream::sha256_hex;

/// One game and its form.
#[apply(data)]
pub struct GameInfo {
    /// The game.
    pub id: Game,
    /// The id of its casino.
    pub operator: &'static str,
    /// Its name at the casino, in every language.
    pub name: &'static str,
    /// Where the rule for its result comes from.
    pub basis: Basis,
    /// What is assumed about its result.
    pub assumption: Option<Assumption>,
    /// Whether it runs on a hash chain, not on a seed pair.
    pub chained: bool,
    /// The house edge that is used when none is given, as a percentage.
    pub edge: Option<String>,
    /// The fields of a bet.
    pub fields: Vec<Field>,
    /// The fields of a scan's `where`.
    pub filters: Vec<Field>,
    /// A bet to try.
    pub example: Form,
}

/// Every game of the default operator, Shuffle, and its form. Games may be added.
///
/// ```
/// use shuffle_verifier_core::{Request, games, verify};
///
/// for game in games() {
///     println!("{}: {}", game.name, verify(&Request::from(&game.example))?.result);
/// }
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
pub fn games() -> Vec<GameInfo> {
    OPERATORS[0].games().map(|game| listing(game).info.clone()).collect()
}

/// Every game of one of the [`operators`](crate::operators()).
///
/// # Errors
/// If the operator is not known.
pub fn games_of(operator: &str) -> Result<Vec<GameInfo>> {
    Ok(Operator::named(operator)?.games().map(|game| listing(game).info.clone()).collect())
}

/// Names that screens and tables use for two fields, each with the other field that it may mean.
const SAID_FOR: [(Key, Key); 3] =
    [(Key::Difficulty, Key::Risk), (Key::Condition, Key::Direction), (Key::Pick, Key::Picks)];

/// A game in the catalogue.
pub(crate) struct Listing {
    pub info: GameInfo,
    /// Whether a bet on this game may have each field.
    pub takes: KeyMap<bool>,
}

pub(crate) fn listing(game: Game) -> &'static Listing {
    static CATALOGUE: [OnceLock<Listing>; Game::ALL.len()] = [const { OnceLock::new() }; _];
    CATALOGUE[game as usize].get_or_init(|| Listing::new(game))
}

impl Listing {
    /// The field that this game means by `key`, if any.
    pub fn own_key(&self, key: Key) -> Option<Key> {
        let others = SAID_FOR.iter().filter(|(said, _)| *said == key).map(|&(_, meant)| meant);
        [key].into_iter().chain(others).find(|&key| self.takes[key])
    }

    /// Leaves the fields that this game takes. A table has one set of columns for all its games.
    pub fn keep_own(&self, fields: &mut Fields) {
        for (said, _) in SAID_FOR {
            let given = fields.get(said).zip(self.own_key(said));
            if let Some((value, key)) = given.filter(|&(_, key)| !fields.has(key)) {
                fields.set(key, value.input);
            }
        }
        fields.keep_only(|key, _| self.takes[key]);
    }

    fn new(game: Game) -> Self {
        let info = describe(game);
        let mut takes = KeyMap::filled_with(false);
        for key in info.fields.iter().map(|field| field.name).chain([
            Key::Game,
            Key::Source,
            Key::BetId,
            Key::Time,
            Key::Currency,
        ]) {
            takes[key] = true;
        }
        takes[Key::TrustAnchor] = info.chained;
        takes[Key::ResultRaw] = !info.chained;
        Listing { info, takes }
    }
}

fn describe(game: Game) -> GameInfo {
    let (about, spec, reader) = (game.about(), game.spec(), notation(game));
    let origin = if game.is_chained() { round::fields(game) } else { seeds::FIELDS.to_vec() };
    GameInfo {
        id: game,
        operator: about.operator.id,
        name: about.name,
        basis: spec.assumed.result_basis(),
        assumption: spec.assumed.result,
        chained: game.is_chained(),
        edge: spec.edge.percent().map(|percent| percent.to_string()),
        fields: [origin, reader.fields(), money::FIELDS.to_vec()].concat(),
        filters: reader.filters(),
        example: example_form(game),
    }
}

fn example_form(game: Game) -> Form {
    let mut form = Form::from_link(game.about().example).expect("an example is a link");
    form.set(Key::Game, game.id());
    if !game.is_chained() {
        // The seeds of the default operator's own worked examples.
        form.set(Key::ServerSeed, "def");
        form.set(Key::ServerSeedHash, sha256_hex("def"));
        form.set(Key::ClientSeed, "abc");
    }
    form
}
