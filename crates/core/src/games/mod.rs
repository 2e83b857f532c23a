//! The games. Each is one file and one line in the list below.

pub(crate) mod cards;
mod pay_tables;
mod prelude;
mod stakes;

use crate::error::{ErrorCode, Result};
use crate::input::{Entry, names};
use crate::rules::Spec;

pub(crate) mod baccarat;
pub(crate) mod blackjack;
pub(crate) mod blitz;
pub(crate) mod chicken;
pub(crate) mod coinflip;
pub(crate) mod crash;
pub(crate) mod dice;
pub(crate) mod floor_is_lava;
pub(crate) mod hilo;
pub(crate) mod keno;
pub(crate) mod limbo;
pub(crate) mod mines;
pub(crate) mod plinko;
pub(crate) mod roulette;
pub(crate) mod tower;
pub(crate) mod wheel;

macro_rules! games {
    ($($game:ident $id:literal $spec:path, $drawing:path;)*) => {
        /// One of Shuffle's Originals. Games may be added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Game {
            $(#[doc = concat!("`", $id, "`")] $game,)*
        }

        /// A result, ready to draw.
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "game", content = "board", rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Drawing {
            $(#[doc = concat!("`", $id, "`")] $game($drawing),)*
        }

        impl Game {
            pub(crate) const ALL: &[Game] = &[$(Game::$game),*];
            const IDS: &[&str] = &[$($id),*];

            pub(crate) fn spec(self) -> &'static Spec {
                match self {
                    $(Game::$game => &$spec,)*
                }
            }
        }

        /// What each game's [`Drawing`] holds.
        pub mod boards {
            pub use super::baccarat::{BaccaratHand, ThirdCard};
            pub use super::blackjack::{BlackjackHand, SideBet};
            pub use super::cards::DealtCard;
            pub use super::floor_is_lava::{DrawnTile, LavaLevel};
            $(#[doc = concat!("The board of `", $id, "`.")] pub type $game = $drawing;)*
        }
    };
}

games! {
    Dice "dice" dice::SPEC, crate::games::dice::DiceBoard;
    Limbo "limbo" limbo::SPEC, crate::games::limbo::MultiplierBoard;
    Plinko "plinko" plinko::SPEC, crate::games::plinko::PlinkoBoard;
    Keno "keno" keno::SPEC, crate::games::keno::KenoBoard;
    Mines "mines" mines::SPEC, crate::games::mines::MinesBoard;
    Roulette "roulette" roulette::SPEC, crate::games::roulette::RouletteBoard;
    Wheel "wheel" wheel::SPEC, crate::games::wheel::WheelBoard;
    Blackjack "blackjack" blackjack::SPEC, crate::games::blackjack::BlackjackBoard;
    Hilo "hilo" hilo::SPEC, crate::games::hilo::HiloBoard;
    Baccarat "baccarat" baccarat::SPEC, crate::games::baccarat::BaccaratBoard;
    Blitz "blitz" blitz::SPEC, crate::games::blitz::BlitzBoard;
    Coinflip "coinflip" coinflip::SPEC, crate::games::coinflip::CoinflipBoard;
    Tower "tower" tower::SPEC, crate::games::tower::TowerBoard;
    Chicken "chicken" chicken::SPEC, crate::games::chicken::ChickenBoard;
    FloorIsLava "floor-is-lava" floor_is_lava::SPEC, crate::games::floor_is_lava::LavaBoard;
    Crash "crash" crash::CRASH, crate::games::limbo::MultiplierBoard;
    Slide "slide" crash::SLIDE, crate::games::limbo::MultiplierBoard;
}

impl Game {
    /// The id that requests and links use, such as `floor-is-lava`.
    pub fn id(self) -> &'static str {
        Game::IDS[self as usize]
    }

    /// The game of this name, in any case or spacing.
    ///
    /// ```
    /// use shuffle_verifier_core::Game;
    ///
    /// assert_eq!(Game::from_name("Floor Is Lava"), Some(Game::FloorIsLava));
    /// ```
    pub fn from_name(name: &str) -> Option<Game> {
        if let Some(index) = Game::IDS.iter().position(|&id| id == name) {
            return Some(Game::ALL[index]);
        }
        let name = name.strip_prefix("originals/").unwrap_or(name);
        names::find_choice(name, Game::IDS).map(|index| Game::ALL[index])
    }

    pub(crate) fn read(entry: Entry) -> Result<Game> {
        Game::from_name(entry.text()?)
            .ok_or_else(|| entry.error(ErrorCode::UnknownGame).with_choices(Game::IDS))
    }

    pub(crate) fn is_chained(self) -> bool {
        matches!(self, Game::Crash | Game::Slide)
    }
}
