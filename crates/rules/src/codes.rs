//! The words that the rules answer in. This file holds names, and decides nothing.

pub(crate) use macro_rules_attribute::apply;

/// A stable code: open to growth, and written in snake_case.
macro_rules! code {
    ($(#[$meta:meta])* $vis:vis enum $name:ident $body:tt) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        $(#[$meta])*
        $vis enum $name $body

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                serde::Serialize::serialize(self, out)
            }
        }
    };
}
pub(crate) use code;

/// One of a fixed list of words, such as a difficulty.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];
    /// The name of each value in `ALL`.
    const NAMES: &[&str];

    fn name(self) -> &'static str;
}

/// Declares a [`Choice`], with each value's name beside it.
#[doc(hidden)]
#[macro_export]
macro_rules! choice {
    ($(#[$meta:meta])* $choice:ident { $($(#[$doc:meta])* $value:ident $name:literal),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $choice {
            $($(#[$doc])* $value),*
        }

        impl $crate::codes::Choice for $choice {
            const ALL: &[Self] = &[$($choice::$value),*];
            const NAMES: &[&str] = &[$($name),*];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}

/// What the checks say about a bet.
#[apply(code)]
pub enum Verdict {
    /// This is not the seed or hash that was committed to. Nothing follows about the result.
    CommitmentFailed,
    /// The committed seed does not give what was shown or paid.
    Mismatch,
    /// Something differs, under a rule that the operator has not published.
    Inconclusive,
    /// The result, and any claimed payout, follow from these inputs.
    Verified,
    /// Something is [`Missing`].
    Incomplete,
}

/// How one check came out.
#[apply(code)]
pub enum Check {
    /// It agrees.
    Pass,
    /// There was nothing to check it with.
    Unchecked,
    /// It differs, under a rule that the operator has not published.
    Inconclusive,
    /// It differs.
    Fail,
}

/// What stands between a bet and `verified`. Codes may be added.
#[apply(code)]
pub enum Missing {
    /// The revealed server seed.
    ServerSeed,
    /// The commitment.
    ServerSeedHash,
    /// The result that the casino showed.
    Claimed,
    /// The rest of that result.
    WholeClaim,
    /// The moves that a claimed payout depends on.
    Play,
    /// The stake that a claimed sum depends on.
    Amount,
    /// The house edge, which the operator has not published for this game.
    Edge,
    /// The published edge, in place of the one given.
    PublishedEdge,
    /// A walk along the chain.
    Walk,
    /// The round's number.
    Round,
    /// A known hash of the chain.
    Anchor,
    /// The user's word that their anchor and block hash are the operator's.
    TrustAnchor,
    /// The sum paid, since the multiplier given does not say what was paid.
    Paid,
    /// The stake and the sum paid in one currency.
    SameUnit,
    /// A house edge of at most 5%, in place of the one given.
    UsualEdge,
    /// The round of the anchor, which does not seem to be the terminating hash.
    AnchorRound,
    /// A sum that can be read, in place of one that a history's row has.
    ReadableSum,
    /// The chain's own edge and formula, in place of those given.
    ChainRules,
    /// The hash of the round, which a history's row does not have.
    GameHash,
    /// The first bet of a Blackjack hand, since the amount may be that or all that was staked.
    FirstBet,
    /// What the game pays, which we do not know. No input can supply it.
    PayoutRules,
    /// Whether Floor is Lava's lists are rounds or levels.
    RoundsOrLevels,
}

/// Where a rule comes from.
#[apply(code)]
pub enum Basis {
    /// The operator states it.
    Published,
    /// The operator does not state it, and no real bet settles it. A difference is inconclusive.
    Assumed,
    /// The operator does not state it, and results or payouts recorded at the operator confirm it.
    Confirmed,
}

/// A rule that the operator has not published. Codes may be added.
#[apply(code)]
pub enum Assumption {
    /// Floor is Lava's permutation is drawn like Shuffle's other draws without replacement.
    LavaPermutation,
    /// Crash's multiplier follows Stake's formula.
    CrashFormula,
    /// Slide's multiplier follows Stake's formula.
    SlideFormula,
    /// A result exactly on the target loses at Dice and wins at Limbo.
    TieOnTarget,
    /// Crash and Slide pay the target when the result reaches it.
    PaysTarget,
    /// A win pays `(1 − edge) / chance`.
    PayoutFormula,
    /// The pay tables are Stake's.
    PayTable,
    /// Roulette and Baccarat pay the standard odds.
    StandardOdds,
    /// How Hilo's guesses treat aces, kings and equal ranks, and which card the first one gets.
    HiloGuesses,
    /// The order in which Blackjack deals.
    BlackjackDeal,
    /// The order in which Baccarat deals, and its rules for third cards.
    BaccaratDeal,
    /// A Limbo result that floating point leaves just short of the target still wins.
    LimboFloat,
    /// An entry of a pay table that no recorded bet has reached is right.
    PayTableEntry,
    /// The round is salted with the block hash that the operator's recorded bets name.
    BlockHash,
    /// The round is on this chain, and on no other of the operator's.
    ChainNumbering,
    /// A place on the Roulette table covers the numbers that third parties give for its name.
    RoulettePlace,
    /// The multipliers of the operator's calculator are paid as they stand.
    CalculatorTable,
    /// A word that falls between two of a table's printed ranges gives the later row.
    BetweenRows,
    /// The board, and what it pays, are as third parties have copied them.
    CopiedBoard,
    /// Drill's formula uses the whole word and has this cap, and a depth on the target wins.
    DrillFormula,
    /// An ace may be low in a straight.
    LowAce,
    /// How free spins start, follow one another and end.
    FreeSpins,
}

/// The formula of one draw.
#[apply(code)]
pub enum Operation {
    /// `floor(float × n)`.
    Below,
    /// The item at index `floor(float × n)` of the `n` that are left.
    Distinct,
    /// `ceil(float × n)`, moved up past the numbers already drawn.
    Keno,
    /// `floor(99 × 2^32 / (word + 256))` hundredths. An operator may drop the word's low byte first.
    Limbo,
    /// `max(100, floor(n / 10000 × 2^32 / (word + 1)))` hundredths.
    Crash,
    /// 0 if the float is at most a half, and otherwise 1.
    Half,
    /// `ceil(float × n)`, which falls in one row's share of a table of weights.
    Weighted,
    /// `floor(n × 2^32 / (2^32 − word))` hundredths, within the game's limits.
    Drill,
    /// How many of a board's rings `sqrt(float)` lies outside of.
    Ring,
    /// `word mod n`.
    Remainder,
}

/// A part of a result that has several lists of values. Parts may be added.
#[apply(code)]
pub enum ResultPart {
    /// A row of a tower.
    Row,
    /// A round, counted through all levels.
    Round,
    /// Player's hand.
    Player,
    /// Banker's hand.
    Banker,
    /// The side that won.
    Winner,
    /// The hand after the draw.
    FinalHand,
    /// A spin of a slot.
    Spin,
}

/// How a bet ended.
#[apply(code)]
pub enum Outcome {
    /// It won.
    Won,
    /// The stake came back.
    Push,
    /// Less than the stake came back.
    PartReturned,
    /// Nothing came back.
    Lost,
    /// The moves given do not end the game.
    Unfinished,
    /// These seeds do not allow the moves given.
    Impossible,
}

/// How a claimed payout differs.
#[apply(code)]
pub enum PayoutDifference {
    /// Rounding may explain it. Only the exact sums can tell.
    Rounding,
    /// It is not what the win pays.
    WrongSize,
    /// A loss was paid.
    LossPaid,
    /// A win was paid nothing.
    WinUnpaid,
    /// These seeds do not allow the moves.
    ImpossibleMove,
}
