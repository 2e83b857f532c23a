//! The list of all games.

use std::collections::BTreeMap;
use std::fmt;
use std::mem::discriminant;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{OPERATORS, Spec, shuffle, stake};
use crate::base::error::{Error, ErrorCode};
use crate::base::key::Key;
use crate::base::text::fold;
use crate::mechanics::Rules;

macro_rules! games {
    ($($game:ident $id:literal $spec:path;)*) => {
        /// A game that can be checked. Games may be added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum Game {
            $(#[doc = concat!("`", $id, "`")] #[serde(rename = $id)] $game,)*
        }

        impl Game {
            pub(crate) const ALL: &[Game] = &[$(Game::$game),*];

            /// The id that requests and links use, such as `floor-is-lava` or `stake/dice`. One
            /// with no operator in it is Shuffle's.
            pub fn id(self) -> &'static str {
                match self {
                    $(Game::$game => $id,)*
                }
            }

            pub(crate) fn spec(self) -> &'static Spec {
                match self {
                    $(Game::$game => &$spec,)*
                }
            }
        }
    };
}

games! {
    Dice "dice" shuffle::games::DICE;
    Limbo "limbo" shuffle::games::LIMBO;
    Plinko "plinko" shuffle::games::PLINKO;
    Keno "keno" shuffle::games::KENO;
    Mines "mines" shuffle::games::MINES;
    Roulette "roulette" shuffle::games::ROULETTE;
    Wheel "wheel" shuffle::games::WHEEL;
    Blackjack "blackjack" shuffle::games::BLACKJACK;
    Hilo "hilo" shuffle::games::HILO;
    Baccarat "baccarat" shuffle::games::BACCARAT;
    Blitz "blitz" shuffle::games::BLITZ;
    Coinflip "coinflip" shuffle::games::COINFLIP;
    Tower "tower" shuffle::games::TOWER;
    Chicken "chicken" shuffle::games::CHICKEN;
    FloorIsLava "floor-is-lava" shuffle::games::FLOOR_IS_LAVA;
    Crash "crash" shuffle::games::CRASH;
    Slide "slide" shuffle::games::SLIDE;
    StakeDice "stake/dice" stake::games::DICE;
    StakeLimbo "stake/limbo" stake::games::LIMBO;
    StakePlinko "stake/plinko" stake::games::PLINKO;
    StakeKeno "stake/keno" stake::games::KENO;
    StakeMines "stake/mines" stake::games::MINES;
    StakeRoulette "stake/roulette" stake::games::ROULETTE;
    StakeWheel "stake/wheel" stake::games::WHEEL;
    StakeBlackjack "stake/blackjack" stake::games::BLACKJACK;
    StakeHilo "stake/hilo" stake::games::HILO;
    StakeBaccarat "stake/baccarat" stake::games::BACCARAT;
    StakeFlip "stake/flip" stake::games::FLIP;
    StakeDragonTower "stake/dragon-tower" stake::games::DRAGON_TOWER;
    StakeChicken "stake/chicken" stake::games::CHICKEN;
    StakeCrash "stake/crash" stake::games::CRASH;
    StakeSlide "stake/slide" stake::games::SLIDE;
}

impl Game {
    /// The game of this name, in any case or spacing.
    ///
    /// ```
    /// use shuffle_verifier_core::Game;
    ///
    /// assert_eq!(Game::from_name("Floor Is Lava"), Some(Game::FloorIsLava));
    /// assert_eq!("dice".parse(), Ok(Game::Dice));
    /// ```
    pub fn from_name(name: &str) -> Option<Game> {
        static BY_FOLDED_NAME: LazyLock<BTreeMap<String, Game>> = LazyLock::new(|| {
            let mut games = BTreeMap::new();
            for &game in Game::ALL {
                for name in game.spec().other_names.split_terminator(' ').chain([game.id()]) {
                    games.entry(fold(name)).or_insert(game);
                }
            }
            games
        });
        let folded = || fold(name.strip_prefix("originals/").unwrap_or(name));
        let by_id = Game::ALL.iter().find(|game| game.id().eq_ignore_ascii_case(name));
        by_id.or_else(|| BY_FOLDED_NAME.get(&folded())).copied()
    }

    /// Whether two games are of one kind, whoever runs them.
    pub(crate) fn is_like(self, other: Game) -> bool {
        let (own, other) = (self.spec(), other.spec());
        discriminant(&own.rules) == discriminant(&other.rules)
            && (own.name == other.name || !self.is_chained())
    }

    /// Whether it runs on a hash chain, and not on a seed pair.
    pub(crate) fn is_chained(self) -> bool {
        matches!(self.spec().rules, Rules::Crash(_))
    }

    /// The error for a name that is not one of the games that `is_allowed`.
    pub(crate) fn unknown(name: &str, is_allowed: fn(Game) -> bool) -> Error {
        let prefix = name.split_once('/').map(|(prefix, _)| prefix);
        let operator = OPERATORS.iter().find(|operator| Some(operator.id) == prefix);
        let allowed = operator.unwrap_or(&OPERATORS[0]).games().filter(|&game| is_allowed(game));
        let ids: Vec<_> = allowed.map(Game::id).collect();
        Error::new(ErrorCode::UnknownGame, Key::Game.path()).with_got(name).with_choices(&ids)
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_other_operator = |id| OPERATORS[1..].iter().any(|operator| operator.id == id);
        Game::from_name(name).ok_or_else(|| match name.split_once('/') {
            Some((operator, _)) if is_other_operator(operator) => {
                Error::new(ErrorCode::UncheckedGame, Key::Game.path()).with_got(name)
            }
            _ => Game::unknown(name, |_| true),
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id())
    }
}
