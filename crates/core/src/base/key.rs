//! The names and roles of all fields.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::macros::{apply, code};

/// What a field is for. Roles may be added.
#[apply(code)]
pub enum Role {
    /// It names the game.
    Game,
    /// It says which seeds, nonce or round the result comes from.
    Seed,
    /// It replaces a chain's own anchor, salt or formula.
    Chain,
    /// It is a setting that changes the result.
    Setting,
    /// It is the result that the casino showed.
    Claim,
    /// It is what the player did.
    Play,
    /// It is a sum, a multiplier or the house edge.
    Money,
    /// Only the casino's own record supplies it.
    Record,
    /// It is an option of a scan or a walk.
    JobOption,
    /// It chooses the bets that a scan matches.
    Filter,
    /// It says which bet this is at the casino, and is never checked.
    Label,
}

macro_rules! keys {
    ($($(#[$doc:meta])* $key:ident $name:literal $path:literal $role:ident,)*) => {
        /// A field of a request. Keys may be added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        pub enum Key {
            $($(#[$doc])* $key,)*
        }

        impl Key {
            pub(crate) const ALL: &[Key] = &[$(Key::$key),*];

            /// The flat name that links and forms use, such as `mines`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Key::$key => $name,)*
                }
            }

            /// The place in a JSON request, such as `params.mines`.
            pub const fn path(self) -> &'static str {
                match self {
                    $(Key::$key => $path,)*
                }
            }

            pub(crate) const fn role(self) -> Role {
                match self {
                    $(Key::$key => Role::$role,)*
                }
            }
        }
    };
}

keys! {
    /// The game's id.
    Game "game" "game" Game,
    /// The revealed server seed.
    ServerSeed "serverSeed" "serverSeed" Seed,
    /// The client seed.
    ClientSeed "clientSeed" "clientSeed" Seed,
    /// The bet's number on its seed pair.
    Nonce "nonce" "nonce" Seed,
    /// The commitment: SHA-256 of the server seed.
    ServerSeedHash "serverSeedHash" "serverSeedHash" Seed,
    /// The hash of a Crash or Slide round.
    GameHash "gameHash" "gameHash" Seed,
    /// The round's number.
    Round "round" "round" Seed,
    /// A built-in chain's id, or `custom`.
    Chain "chain" "chain" Seed,
    /// The salt of a chain, in place of its own.
    BlockHash "blockHash" "blockHash" Chain,
    /// How a round's hash becomes a word.
    Formula "formula" "formula" Chain,
    /// The hash that a walk must reach, in place of the chain's own.
    AnchorHash "anchorHash" "anchor.hash" Chain,
    /// The anchor's round; 0 for a terminating hash.
    AnchorRound "anchorRound" "anchor.round" Chain,
    /// Wheel's segments.
    Segments "segments" "params.segments" Setting,
    /// Plinko's rows.
    Rows "rows" "params.rows" Setting,
    /// Coinflip's mode.
    Mode "mode" "params.mode" Setting,
    /// Coinflip's flips.
    Flips "flips" "params.flips" Setting,
    /// The number of mines.
    Mines "mines" "params.mines" Setting,
    /// The difficulty of Tower, Chicken or Floor is Lava.
    Difficulty "difficulty" "params.difficulty" Setting,
    /// The number of cards in Hilo or Blitz.
    Cards "cards" "params.cards" Setting,
    /// The result that the casino showed.
    Claimed "claimed" "claimed" Claim,
    /// Dice: `above` or `below`.
    Direction "direction" "play.direction" Play,
    /// The target of Dice, Limbo, Crash or Slide.
    Target "target" "play.target" Play,
    /// The pay table of Plinko, Wheel or Keno.
    Risk "risk" "play.risk" Play,
    /// The tiles or columns picked, in order.
    Picks "picks" "play.picks" Play,
    /// How many of Chicken's lanes were entered.
    Lanes "lanes" "play.lanes" Play,
    /// Hilo's start card.
    StartCard "startCard" "play.startCard" Play,
    /// The guesses of Hilo or Coinflip.
    Guesses "guesses" "play.guesses" Play,
    /// The side backed in Coinflip's Target mode.
    Side "side" "play.side" Play,
    /// How many flips must show that side.
    AtLeast "atLeast" "play.atLeast" Play,
    /// The stakes of Roulette, Baccarat or Blackjack.
    Bets "bets" "play.bets" Play,
    /// Blackjack's actions.
    Actions "actions" "play.actions" Play,
    /// Blackjack's order of dealing.
    DealOrder "dealOrder" "play.dealOrder" Play,
    /// The house edge, as a percentage.
    Edge "edge" "edge" Money,
    /// The multiplier that the casino showed.
    ClaimedMultiplier "claimedMultiplier" "claimedMultiplier" Money,
    /// The stake.
    Amount "amount" "amount" Money,
    /// The sum that the casino paid.
    Paid "paid" "paid" Money,
    /// `casino` for the casino's own record, or `eye` for a drawn result that the user confirmed.
    Source "source" "source" Record,
    /// The user confirms that the anchor and block hash are the operator's.
    TrustAnchor "trustAnchor" "trustAnchor" JobOption,
    /// Walk all the way to the terminating hash.
    Full "full" "full" JobOption,
    /// How far to walk when no round is stated.
    MaxSteps "maxSteps" "maxSteps" JobOption,
    /// How many rounds to list.
    Count "count" "count" JobOption,
    /// How many rounds apart the listed hashes are.
    HashEvery "hashEvery" "hashEvery" JobOption,
    /// The multipliers shown for a round and those before it.
    Multipliers "multipliers" "multipliers" JobOption,
    /// A scan's first nonce.
    From "from" "from" JobOption,
    /// A scan's last nonce.
    To "to" "to" JobOption,
    /// The least measure that a scan matches.
    WhereAtLeast "whereAtLeast" "where.atLeast" Filter,
    /// The greatest measure that a scan matches.
    WhereAtMost "whereAtMost" "where.atMost" Filter,
    /// The Plinko slot that a scan matches.
    WhereSlot "whereSlot" "where.slot" Filter,
    /// Picks that must all be safe for a scan to match.
    WhereSafe "whereSafe" "where.safe" Filter,
    /// The Keno picks whose hits a scan counts.
    WherePicks "wherePicks" "where.picks" Filter,
    /// The Baccarat winner that a scan matches.
    WhereWinner "whereWinner" "where.winner" Filter,
    /// The first block of the stream in hex, as the casino's record gives it.
    ResultRaw "resultRaw" "resultRaw" Record,
    /// The bet's id, as the casino shows it.
    BetId "betId" "betId" Label,
    /// When the bet was made, as the casino writes it.
    Time "time" "time" Label,
    /// The currency of the stake.
    Currency "currency" "currency" Label,
    /// The number of moles.
    Moles "moles" "params.moles" Setting,
    /// How many of the house's throws to draw in Rock Paper Scissors.
    Throws "throws" "params.throws" Setting,
    /// Whether a slot's free spins were bought.
    BonusBuy "bonusBuy" "params.bonusBuy" Setting,
    /// How often Pump's balloon was pumped.
    Pumps "pumps" "play.pumps" Play,
    /// How often the dice of Snakes were rolled.
    Rolls "rolls" "play.rolls" Play,
    /// Prime Dice: `between`, `outside` or `between-two`.
    Condition "condition" "play.condition" Play,
    /// The targets of Prime Dice, rising.
    Targets "targets" "play.targets" Play,
    /// The drill that was backed, from 0.
    Pick "pick" "play.pick" Play,
    /// The places of the cards that were held in Video Poker, from 0, or `none`.
    Hold "hold" "play.hold" Play,
    /// How many of a slot's lines were played.
    Lines "lines" "play.lines" Play,
}

impl Key {
    /// Whether this field describes a bet. Links and files can hold only such fields, so neither
    /// can set `trustAnchor` on the user's behalf.
    pub(crate) fn is_of_bet(self) -> bool {
        !matches!(self.role(), Role::JobOption | Role::Filter)
    }

    pub(crate) fn of_bets() -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(|key| key.is_of_bet())
    }

    /// Whether every byte of the value counts, white space included.
    pub(crate) fn is_verbatim(self) -> bool {
        matches!(self, Key::ServerSeed | Key::ClientSeed | Key::BlockHash)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// A value for every key.
#[derive(Clone)]
pub(crate) struct KeyMap<T>([T; Key::ALL.len()]);

impl<T: Copy> KeyMap<T> {
    pub const fn filled_with(value: T) -> Self {
        KeyMap([value; _])
    }
}

impl<T> Index<Key> for KeyMap<T> {
    type Output = T;

    fn index(&self, key: Key) -> &T {
        &self.0[key as usize]
    }
}

impl<T> IndexMut<Key> for KeyMap<T> {
    fn index_mut(&mut self, key: Key) -> &mut T {
        &mut self.0[key as usize]
    }
}
