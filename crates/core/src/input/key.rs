//! The names of all fields.

macro_rules! keys {
    ($($(#[$doc:meta])* $key:ident $name:literal $path:literal,)*) => {
        /// A field of a request. Keys may be added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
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
                [$($name),*][self as usize]
            }

            /// The place in a JSON request, such as `params.mines`.
            pub const fn path(self) -> &'static str {
                [$($path),*][self as usize]
            }
        }
    };
}

keys! {
    /// The game's id.
    Game "game" "game",
    /// The revealed server seed.
    ServerSeed "serverSeed" "serverSeed",
    /// The client seed.
    ClientSeed "clientSeed" "clientSeed",
    /// The bet's number on its seed pair.
    Nonce "nonce" "nonce",
    /// The commitment: SHA-256 of the server seed.
    ServerSeedHash "serverSeedHash" "serverSeedHash",
    /// The hash of a Crash or Slide round.
    GameHash "gameHash" "gameHash",
    /// The round's number.
    Round "round" "round",
    /// A built-in chain's id, or `custom`.
    Chain "chain" "chain",
    /// The salt of a chain, in place of its own.
    BlockHash "blockHash" "blockHash",
    /// How a round's hash becomes a word.
    Formula "formula" "formula",
    /// The hash that a walk must reach, in place of the chain's own.
    AnchorHash "anchorHash" "anchor.hash",
    /// The anchor's round; 0 for a terminating hash.
    AnchorRound "anchorRound" "anchor.round",
    /// Wheel's segments.
    Segments "segments" "params.segments",
    /// Plinko's rows.
    Rows "rows" "params.rows",
    /// Coinflip's mode.
    Mode "mode" "params.mode",
    /// Coinflip's flips.
    Flips "flips" "params.flips",
    /// The number of mines.
    Mines "mines" "params.mines",
    /// The difficulty of Tower, Chicken or Floor is Lava.
    Difficulty "difficulty" "params.difficulty",
    /// The number of cards in Hilo or Blitz.
    Cards "cards" "params.cards",
    /// The result that the casino showed.
    Claimed "claimed" "claimed",
    /// Dice: `above` or `below`.
    Direction "direction" "play.direction",
    /// The target of Dice, Limbo, Crash or Slide.
    Target "target" "play.target",
    /// The pay table of Plinko, Wheel or Keno.
    Risk "risk" "play.risk",
    /// The tiles or columns picked, in order.
    Picks "picks" "play.picks",
    /// How many of Chicken's lanes were entered.
    Lanes "lanes" "play.lanes",
    /// Hilo's start card.
    StartCard "startCard" "play.startCard",
    /// The guesses of Hilo or Coinflip.
    Guesses "guesses" "play.guesses",
    /// The side backed in Coinflip's Target mode.
    Side "side" "play.side",
    /// How many flips must show that side.
    AtLeast "atLeast" "play.atLeast",
    /// The stakes of Roulette, Baccarat or Blackjack.
    Bets "bets" "play.bets",
    /// Blackjack's actions.
    Actions "actions" "play.actions",
    /// Blackjack's order of dealing.
    DealOrder "dealOrder" "play.dealOrder",
    /// The house edge, as a percentage.
    Edge "edge" "edge",
    /// The multiplier that the casino showed.
    ClaimedMultiplier "claimedMultiplier" "claimedMultiplier",
    /// The stake.
    Amount "amount" "amount",
    /// The sum that the casino paid.
    Paid "paid" "paid",
    /// `casino`, if the values come from the casino's own record.
    Source "source" "source",
    /// The user confirms that the anchor and block hash are the operator's.
    TrustAnchor "trustAnchor" "trustAnchor",
    /// Walk all the way to the terminating hash.
    Full "full" "full",
    /// How far to walk when no round is stated.
    MaxSteps "maxSteps" "maxSteps",
    /// How many rounds to list.
    Count "count" "count",
    /// How many rounds apart the listed hashes are.
    HashEvery "hashEvery" "hashEvery",
    /// The multipliers shown for a round and those before it.
    Multipliers "multipliers" "multipliers",
    /// A scan's first nonce.
    From "from" "from",
    /// A scan's last nonce.
    To "to" "to",
    /// The least measure that a scan matches.
    WhereAtLeast "whereAtLeast" "where.atLeast",
    /// The greatest measure that a scan matches.
    WhereAtMost "whereAtMost" "where.atMost",
    /// The Plinko slot that a scan matches.
    WhereSlot "whereSlot" "where.slot",
    /// Picks that must all be safe for a scan to match.
    WhereSafe "whereSafe" "where.safe",
    /// The Keno picks whose hits a scan counts.
    WherePicks "wherePicks" "where.picks",
    /// The Baccarat winner that a scan matches.
    WhereWinner "whereWinner" "where.winner",
}

impl Key {
    /// The keys that describe a bet. Links and files can hold these and no others, so neither can
    /// set `trustAnchor`.
    pub(crate) const OF_BETS: &[Key] = Key::ALL.split_at(Key::TrustAnchor as usize).0;

    /// Whether every byte of the value counts, white space included.
    pub(crate) fn is_verbatim(self) -> bool {
        matches!(self, Key::ServerSeed | Key::ClientSeed | Key::BlockHash)
    }

    pub(crate) fn is_param(self) -> bool {
        (Key::Segments..=Key::Cards).contains(&self)
    }
}
