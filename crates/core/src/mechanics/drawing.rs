//! A result in the shape that a view draws it from.

macro_rules! drawings {
    ($($view:ident $board:ty;)*) => {
        /// A result, ready to draw.
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "game", content = "board", rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Drawing {
            $(#[doc = concat!("The board of ", stringify!($view), ".")] $view($board),)*
        }

        /// What each game's [`Drawing`] holds.
        pub mod boards {
            pub use crate::mechanics::baccarat::{BaccaratHand, ThirdCard};
            pub use crate::mechanics::blackjack::{BlackjackHand, SideBet};
            pub use crate::mechanics::cards::DealtCard;
            pub use crate::mechanics::floor_is_lava::{DrawnTile, LavaLevel};
            pub use crate::mechanics::roulette::RouletteBet;
            $(#[doc = concat!("The board of ", stringify!($view), ".")] pub type $view = $board;)*
        }
    };
}

drawings! {
    Dice crate::mechanics::dice::DiceBoard;
    Limbo crate::mechanics::limbo::MultiplierBoard;
    Plinko crate::mechanics::plinko::PlinkoBoard;
    Keno crate::mechanics::keno::KenoBoard;
    Mines crate::mechanics::mines::MinesBoard;
    Roulette crate::mechanics::roulette::RouletteBoard;
    Wheel crate::mechanics::wheel::WheelBoard;
    Blackjack crate::mechanics::blackjack::BlackjackBoard;
    Hilo crate::mechanics::hilo::HiloBoard;
    Baccarat crate::mechanics::baccarat::BaccaratBoard;
    Blitz crate::mechanics::blitz::BlitzBoard;
    Coinflip crate::mechanics::coinflip::CoinflipBoard;
    Tower crate::mechanics::tower::TowerBoard;
    Chicken crate::mechanics::chicken::ChickenBoard;
    FloorIsLava crate::mechanics::floor_is_lava::LavaBoard;
    Crash crate::mechanics::limbo::MultiplierBoard;
    Slide crate::mechanics::limbo::MultiplierBoard;
}
