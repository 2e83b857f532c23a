//! What each game takes. Forms, links and validation all come from these descriptions.

use std::sync::LazyLock;

use crate::error::Result;
use crate::games::Game;
use crate::hash::sha256_hex;
use crate::input::{Fields, Form, Key};
use crate::macros::{apply, code, data};
use crate::rules::{Assumption, Basis, Edge};

/// What a field holds.
#[apply(code)]
pub enum FieldKind {
    /// Any text, byte for byte.
    Text,
    /// 64 hex digits.
    Hash,
    /// A whole number from `min` to `max`.
    Whole,
    /// A decimal number.
    Decimal,
    /// One of `choices`.
    Choice,
    /// A value or list in the game's own notation.
    List,
}

/// One field of a game's form.
#[apply(data)]
#[derive(Copy)]
pub struct Field {
    /// Its flat name.
    pub name: Key,
    /// Its place in a JSON request.
    pub path: &'static str,
    /// What it holds.
    pub kind: FieldKind,
    /// Whether a request must have it.
    pub required: bool,
    /// The least whole number allowed.
    pub min: Option<u64>,
    /// The greatest whole number allowed.
    pub max: Option<u64>,
    /// The choices, or the words that a list is made of.
    pub choices: &'static [&'static str],
    /// What is used when it is left out.
    pub default: Option<&'static str>,
    /// The modes of Coinflip that it belongs to; empty for all.
    pub modes: &'static [&'static str],
}

impl Field {
    pub(crate) const fn new(name: Key, kind: FieldKind) -> Self {
        let path = name.path();
        let (min, max, default) = (None, None, None);
        Field { name, path, kind, required: false, min, max, choices: &[], default, modes: &[] }
    }

    pub(crate) const fn whole(name: Key, min: u64, max: u64) -> Self {
        Field { min: Some(min), max: Some(max), ..Field::new(name, FieldKind::Whole) }
    }

    pub(crate) const fn decimal(name: Key) -> Self {
        Field::new(name, FieldKind::Decimal)
    }

    pub(crate) const fn choice(name: Key, choices: &'static [&'static str]) -> Self {
        Field { choices, ..Field::new(name, FieldKind::Choice) }
    }

    pub(crate) const fn list(name: Key) -> Self {
        Field::new(name, FieldKind::List)
    }

    pub(crate) const fn words(name: Key, choices: &'static [&'static str]) -> Self {
        Field { choices, ..Field::list(name) }
    }

    pub(crate) const fn required(self) -> Self {
        Field { required: true, ..self }
    }

    pub(crate) const fn or(self, default: &'static str) -> Self {
        Field { default: Some(default), ..self }
    }

    pub(crate) const fn in_modes(self, modes: &'static [&'static str]) -> Self {
        Field { modes, ..self }
    }

    /// The whole number in this field, or the index of the choice.
    pub(crate) fn read(&self, fields: &Fields) -> Result<u64> {
        let entry = match self.default {
            Some(default) if !fields.has(self.name) => {
                crate::input::Entry::new(self.name, crate::input::Input::Text(default))
            }
            _ => fields.need(self.name)?,
        };
        match self.min.zip(self.max) {
            Some((min, max)) => entry.whole(min..=max),
            None => Ok(entry.choice(self.choices)? as u64),
        }
    }
}

pub(crate) const NONCE: Field =
    Field::whole(Key::Nonce, 0, crate::value::MAX_SAFE_INTEGER).required();

const SEED_PAIR: &[Field] = &[
    Field::new(Key::ServerSeed, FieldKind::Text).required(),
    Field::new(Key::ServerSeedHash, FieldKind::Hash),
    Field::new(Key::ClientSeed, FieldKind::Text).required(),
    NONCE,
];

const MONEY: &[Field] = &[
    Field::decimal(Key::Amount),
    Field::decimal(Key::Paid),
    Field::decimal(Key::ClaimedMultiplier),
    Field::decimal(Key::Edge),
];

/// One game and its form.
#[apply(data)]
pub struct GameInfo {
    /// The game.
    pub id: Game,
    /// Its name on Shuffle, in every language.
    pub name: &'static str,
    /// Whether Shuffle has published the rule for its result.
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

/// Every game and its form. Games may be added.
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
    Game::ALL.iter().map(|&game| describe(game)).collect()
}

fn describe(game: Game) -> GameInfo {
    let spec = game.spec();
    let (mut example, _) = Form::salvage_link(spec.example);
    example.set(Key::Game, game.id());
    if !game.is_chained() {
        // The seeds of Shuffle's own worked examples.
        example.set(Key::ServerSeed, "def");
        example.set(Key::ServerSeedHash, sha256_hex("def"));
        example.set(Key::ClientSeed, "abc");
    }
    GameInfo {
        id: game,
        name: spec.name,
        basis: Basis::of(spec.assumption),
        assumption: spec.assumption,
        chained: game.is_chained(),
        edge: match spec.edge {
            Edge::Published(percent) | Edge::Assumed(percent) => Some(percent.to_string()),
            Edge::Unknown | Edge::BuiltIn => None,
        },
        fields: game.fields().copied().collect(),
        filters: spec.filters.to_vec(),
        example,
    }
}

impl Game {
    pub(crate) fn fields(self) -> impl Iterator<Item = &'static Field> {
        let source = if self.is_chained() { crate::chain::ROUND_FIELDS } else { SEED_PAIR };
        source.iter().chain(self.spec().fields).chain(MONEY)
    }

    /// One bit for each field that a bet on this game may have.
    pub(crate) fn key_bits(self) -> u64 {
        static BITS: LazyLock<Vec<u64>> = LazyLock::new(|| {
            let bits = |&game: &Game| {
                let trust = game.is_chained().then_some(Key::TrustAnchor);
                let keys = game
                    .fields()
                    .map(|field| field.name)
                    .chain([Key::Game, Key::Source])
                    .chain(trust);
                keys.fold(0, |bits, key| bits | 1 << key as u32)
            };
            Game::ALL.iter().map(bits).collect()
        });
        BITS[self as usize]
    }

    pub(crate) fn takes(self, key: Key) -> bool {
        self.key_bits() >> key as u32 & 1 == 1
    }
}
