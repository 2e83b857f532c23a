//! The list of all games.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use rules::Spec;
use rules::mechanics::Rules;

use super::{OPERATORS, Operator, shuffle, stake};
use crate::base::text::fold;
use crate::base::{Error, ErrorCode, Key};

/// The picture of a game that shares its mechanic with one that looks different.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Slide,
    Pump,
    Moles,
    Bars,
    Tarot,
    Packs,
}

/// What we know of a game beside its rules.
pub(crate) struct About {
    pub operator: &'static Operator,
    pub name: &'static str,
    /// Other names that people give it: folded, with spaces between.
    other_names: &'static [&'static str],
    /// The default operator's game that is played in the same way, if this is another's.
    counterpart: &'static [Game],
    /// What it looks like, if not as its mechanic's first game does.
    look: &'static [Look],
    /// A bet to try, as a link has it. One on a seed pair leaves out its seeds.
    pub example: &'static str,
}

/// A name may have one slip for so many of its letters.
const LETTERS_FOR_A_SLIP: usize = 3;

macro_rules! games {
    ($($folder:ident::$operator:ident {
        $($game:ident $id:literal $spec:ident $name:literal
            $(also $other_names:literal)? $(like $counterpart:ident)? $(as $look:ident)? $example:literal;)*
    })*) => {
        /// A game that can be checked. Games may be added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum Game {
            $($(#[doc = concat!("`", $id, "`")] #[serde(rename = $id)] $game,)*)*
        }

        impl Game {
            pub(crate) const ALL: &[Game] = &[$($(Game::$game,)*)*];

            /// The id that requests and links use, such as `floor-is-lava` or `stake/dice`. One
            /// with no operator in it is Shuffle's.
            pub fn id(self) -> &'static str {
                match self { $($(Game::$game => $id,)*)* }
            }

            pub(crate) fn spec(self) -> &'static Spec {
                match self { $($(Game::$game => &rules::$folder::$spec,)*)* }
            }

            pub(crate) fn about(self) -> &'static About {
                static ALL: &[About] = &[$($(About {
                    operator: &$folder::$operator,
                    name: $name,
                    other_names: &[$($other_names)?],
                    counterpart: &[$(Game::$counterpart)?],
                    look: &[$(Look::$look)?],
                    example: $example,
                },)*)*];
                &ALL[self as usize]
            }
        }
    };
}

// Each entry has the game, its id, its spec in the rules, its names, and an example. We know no real
// hash of either Slide or of Zoo, so those are made up.
games! {
    shuffle::SHUFFLE {
        Dice "dice" DICE "Dice" also "骰子 掷骰子"
            "nonce=1&claimed=43.05";
        Limbo "limbo" LIMBO "Limbo" also "极限倍数"
            "nonce=1&claimed=2.29";
        Plinko "plinko" PLINKO "Plinko" also "弹珠 叮咚球 普林科"
            "nonce=0&rows=8&risk=medium&claimed=0.7x";
        Keno "keno" KENO "Keno" also "基诺"
            "nonce=1&claimed=7 9 11 16 18 24 27 28 31 35";
        Mines "mines" MINES "Mines" also "地雷 扫雷"
            "nonce=0&mines=3&claimed=4 20 21";
        Roulette "roulette" ROULETTE "Roulette" also "轮盘 轮盘赌"
            "nonce=1&claimed=15";
        Wheel "wheel" WHEEL "Wheel" also "转盘 幸运转盘"
            "nonce=1&segments=20&risk=medium&claimed=1.5x";
        Blackjack "blackjack" BLACKJACK "Blackjack" also "二十一点 21点 黑杰克"
            "nonce=1&claimed=7S 4H KD/10S 9H&actions=hit";
        Hilo "hilo" HILO "Hilo" also "高低 猜高低"
            "nonce=1&cards=10&claimed=7S 10S 4H 9H KD";
        Baccarat "baccarat" BACCARAT "Baccarat" also "百家乐"
            "nonce=1&claimed=7D 4H/10D 9H";
        Blitz "blitz" BLITZ "Blitz"
            "nonce=1&cards=10&claimed=7C 10C 4H 9H KS 5H 10C 5S JC 7H";
        Coinflip "coinflip" COINFLIP "Coinflip" also "抛硬币 掷硬币"
            "nonce=1&mode=target&flips=5&claimed=heads tails heads tails tails";
        Tower "tower" TOWER "Tower" also "waifutower 爬塔"
            "nonce=1&difficulty=easy&claimed=0 1 2/0 2 3/0 2 3";
        Chicken "chicken" CHICKEN "Chicken" also "小鸡 小鸡过马路"
            "nonce=1&difficulty=medium&claimed=3";
        FloorIsLava "floor-is-lava" FLOOR_IS_LAVA "Floor is Lava" also "thefloorislava lava 地板是岩浆"
            "nonce=1&difficulty=medium&claimed=4 5 8 21 25 29 30 32 33 38 48";
        Crash "crash" CRASH "Crash" also "崩盘"
            "gameHash=2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0&round=1323185&claimed=8.65";
        Slide "slide" SLIDE "Slide" as Slide
            "gameHash=d054d5c0a263d033b838f393a856303c391ec23d21932f8a59ddc466efa45329&claimed=4.08";
    }
    stake::STAKE {
        StakeDice "stake/dice" DICE "Dice" like Dice
            "nonce=1&claimed=43.05";
        StakeLimbo "stake/limbo" LIMBO "Limbo" like Limbo
            "nonce=1&claimed=2.29";
        StakePlinko "stake/plinko" PLINKO "Plinko" like Plinko
            "nonce=0&rows=8&risk=medium&claimed=0.7x";
        StakeKeno "stake/keno" KENO "Keno" like Keno
            "nonce=1&claimed=7 9 11 16 18 24 27 28 31 35";
        StakeMines "stake/mines" MINES "Mines" like Mines
            "nonce=0&mines=3&claimed=4 20 21";
        StakeRoulette "stake/roulette" ROULETTE "Roulette" like Roulette
            "nonce=1&claimed=15";
        StakeWheel "stake/wheel" WHEEL "Wheel" like Wheel
            "nonce=1&segments=20&risk=medium&claimed=1.5x";
        StakeBlackjack "stake/blackjack" BLACKJACK "Blackjack" like Blackjack
            "nonce=1&claimed=7S 10S/4H 9H KD&actions=stand";
        StakeHilo "stake/hilo" HILO "Hilo" like Hilo
            "nonce=1&cards=10&claimed=7S 10S 4H 9H KD";
        StakeBaccarat "stake/baccarat" BACCARAT "Baccarat" like Baccarat
            "nonce=1&claimed=7S 10S/4H 9H KD";
        StakeFlip "stake/flip" FLIP "Flip" like Coinflip
            "nonce=1&flips=5&claimed=tails heads tails heads heads";
        StakeDragonTower "stake/dragon-tower" DRAGON_TOWER "Dragon Tower" like Tower
            "nonce=1&difficulty=easy&claimed=0 1 2/0 2 3/0 2 3";
        StakeChicken "stake/chicken" CHICKEN "Chicken" like Chicken
            "nonce=1&difficulty=medium&claimed=3";
        StakeCrash "stake/crash" CRASH "Crash" like Crash
            "gameHash=5844bf329a6334074778ab8a5f0960e24f9eec43f83bbd98ac0a9f8bcd87184e&round=1126614&claimed=2.35";
        StakeSlide "stake/slide" SLIDE "Slide" like Slide as Slide
            "gameHash=d054d5c0a263d033b838f393a856303c391ec23d21932f8a59ddc466efa45329&claimed=1.54";
        StakePump "stake/pump" PUMP "Pump" as Pump
            "nonce=2&difficulty=easy&claimed=3&pumps=2";
        StakeMoles "stake/moles" MOLES "Moles" as Moles
            "nonce=2&moles=1&claimed=0/6&picks=0 6";
        StakeRockPaperScissors "stake/rock-paper-scissors" ROCK_PAPER_SCISSORS "Rock Paper Scissors"
            "nonce=2&claimed=rock scissors paper&guesses=paper rock scissors";
        StakeSnakes "stake/snakes" SNAKES "Snakes"
            "nonce=2&difficulty=easy&claimed=7 7 8 10 10";
        StakeCases "stake/cases" CASES "Cases"
            "nonce=2&difficulty=easy&claimed=0.10";
        StakeBars "stake/bars" BARS "Bars" as Bars
            "nonce=2&difficulty=easy&claimed=3.00 1.20&picks=1 7";
        StakeTarot "stake/tarot" TAROT "Tarot" as Tarot
            "nonce=2&difficulty=easy&claimed=0.40 5.00 0.40";
        StakePacks "stake/packs" PACKS "Packs" as Packs
            "nonce=2&claimed=82 141 196 208 229";
        StakeDarts "stake/darts" DARTS "Darts"
            "nonce=2&difficulty=easy&claimed=0.50";
        StakePrimeDice "stake/prime-dice" PRIME_DICE "Prime Dice" also "stakeprimedicex"
            "nonce=1&claimed=43.05&condition=between&targets=20 70.5";
        StakeDrill "stake/drill" DRILL "Drill"
            "nonce=2&claimed=1.13 44.12 1.59";
        StakeDiamonds "stake/diamonds" DIAMONDS "Diamonds"
            "nonce=2&claimed=green blue yellow red pink";
        StakeVideoPoker "stake/video-poker" VIDEO_POKER "Video Poker"
            "nonce=2&claimed=3S AS 7D 8C QS/3S 6C JS 8C JD&hold=0 3";
        StakeScarabSpin "stake/scarab-spin" SCARAB_SPIN "Scarab Spin" also "stakeslots"
            "nonce=2&claimed=4 29 11 15 33&lines=20";
        StakeTomeOfLife "stake/tome-of-life" TOME_OF_LIFE "Tome of Life" also "stakeslotstomeoflife"
            "nonce=2&claimed=4 29 11 15 33&lines=20";
        StakeBlueSamurai "stake/blue-samurai" BLUE_SAMURAI "Blue Samurai" also "stakeslotssamurai"
            "nonce=2&claimed=s2 wild s5 s7 samurai s5 s9 s9 s9 samurai s5 s2 s5 s6 s7 s9 s4 s3";
        StakeZoo "stake/zoo" ZOO "Zoo"
            "gameHash=d054d5c0a263d033b838f393a856303c391ec23d21932f8a59ddc466efa45329&blockHash=made-up&claimed=penguin elephant rhino";
    }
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
        static BY_FOLDED_NAME: LazyLock<HashMap<String, Game>> = LazyLock::new(|| {
            let mut games = HashMap::new();
            for &game in Game::ALL {
                for name in game
                    .about()
                    .other_names
                    .iter()
                    .flat_map(|all| all.split(' '))
                    .chain([game.id()])
                {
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
        let kind = |game: Game| game.about().counterpart.first().copied().unwrap_or(game);
        kind(self) == kind(other)
    }

    /// Whether it runs on a hash chain, and not on a seed pair.
    pub(crate) fn is_chained(self) -> bool {
        matches!(self.spec().rules, Rules::Crash(_) | Rules::Zoo(_))
    }

    pub(crate) fn has_round_multiplier(self) -> bool {
        matches!(self.spec().rules, Rules::Crash(_))
    }

    pub(crate) fn look(self) -> Option<Look> {
        self.about().look.first().copied()
    }

    /// The game that this is most likely a misspelling of, or names without its casino.
    pub(crate) fn nearest(name: &str) -> Option<Game> {
        let (casino, name) = name.rsplit_once('/').unwrap_or(("", name));
        let (operator, name) = (Operator::named(casino).ok(), fold(name));
        let is_open =
            |game: &Game| operator.is_none_or(|it| std::ptr::eq(it, game.about().operator));
        let slips = |game: &Game| strsim::osa_distance(&name, &fold(game.about().name));
        let nearest = Game::ALL.iter().copied().filter(is_open).min_by_key(slips);
        nearest.filter(|game| slips(game) <= name.chars().count() / LETTERS_FOR_A_SLIP)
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
