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
            pub use crate::games::baccarat::BaccaratHand;
            pub use rules::mechanics::baccarat::ThirdCard;
            pub use crate::games::blackjack::{BlackjackHand, SideBet};
            pub use crate::games::cards::DealtCard;
            pub use crate::games::floor_is_lava::{DrawnTile, LavaLevel};
            pub use crate::games::roulette::RouletteBet;
            pub use crate::games::slots::{LineWin, Spin};
            $(#[doc = concat!("The board of ", stringify!($view), ".")] pub type $view = $board;)*
        }
    };
}

drawings! {
    Dice crate::games::dice::DiceBoard;
    Limbo crate::games::limbo::MultiplierBoard;
    Plinko crate::games::plinko::PlinkoBoard;
    Keno crate::games::keno::KenoBoard;
    Mines crate::games::mines::MinesBoard;
    Roulette crate::games::roulette::RouletteBoard;
    Wheel crate::games::wheel::WheelBoard;
    Blackjack crate::games::blackjack::BlackjackBoard;
    Hilo crate::games::hilo::HiloBoard;
    Baccarat crate::games::baccarat::BaccaratBoard;
    Blitz crate::games::blitz::BlitzBoard;
    Coinflip crate::games::coinflip::CoinflipBoard;
    Tower crate::games::tower::TowerBoard;
    Chicken crate::games::chicken::ChickenBoard;
    FloorIsLava crate::games::floor_is_lava::LavaBoard;
    Crash crate::games::limbo::MultiplierBoard;
    Slide crate::games::limbo::MultiplierBoard;
    Pump crate::games::chicken::ChickenBoard;
    Moles crate::games::tower::TowerBoard;
    RockPaperScissors crate::games::throws::ThrowsBoard;
    Snakes crate::games::snakes::SnakesBoard;
    Cases crate::games::picks::PickBoard;
    Bars crate::games::picks::PickBoard;
    Tarot crate::games::picks::PickBoard;
    Packs crate::games::picks::PickBoard;
    Darts crate::games::darts::DartsBoard;
    PrimeDice crate::games::prime_dice::PrimeDiceBoard;
    Drill crate::games::drill::DrillBoard;
    Diamonds crate::games::diamonds::DiamondsBoard;
    VideoPoker crate::games::video_poker::PokerBoard;
    Slots crate::games::slots::SlotsBoard;
    Zoo crate::games::zoo::ZooBoard;
}
