//! Remarks on a bet: a likely mistake, or something odd about the result.

use crate::base::form::Form;
use crate::base::key::Key;
use crate::base::macros::{apply, code, data};

/// What a [`Hint`] says. Codes may be added.
#[apply(code)]
pub enum HintCode {
    /// The server seed is its own claimed hash: the pair has not been rotated.
    SeedIsHash,
    /// Two of the server seed, its hash and the client seed are swapped.
    SeedsSwapped,
    /// A seed has gained or lost characters in copying.
    StrayCharacters,
    /// The claim belongs to a nearby nonce.
    WrongNonce,
    /// The claim fits another setting, or tiles counted from another number.
    WrongParams,
    /// The commitment is of another seed, and nothing explains it.
    WrongSeedPair,
    /// The claim fits another listed formula or deal order.
    OtherFormula,
    /// White space or capitals were taken off 64 hex digits before they were used.
    SeedCleaned,
    /// The commitment is the hash of the seed's decoded bytes, not of its text.
    HashOfBytes,
    /// The claimed cards agree in rank but not in suit.
    SuitsDiffer,
    /// A Hilo claim fits when shifted by one card.
    HiloShifted,
    /// A Blackjack or Baccarat claim leaves out cards that the rules deal.
    CardsLeftOut,
    /// Keno's formula gave tile 0, which is off the board.
    KenoTileZero,
    /// Limbo's formula gave less than 1.00.
    LimboBelowOne,
    /// The hash is of another round of the chain.
    WrongRound,
    /// The hash is of another built-in chain.
    WrongChain,
    /// The hash is the terminating hash itself, which is no round.
    TerminatingHash,
    /// The walk met no known hash.
    NotInChain,
    /// An audit had spent its allowance on hashes of no chain, and did not walk this one.
    WalkSkipped,
    /// The sum paid has an `x`, and was checked as a multiplier.
    PaidIsMultiplier,
    /// The multiplier is the one that this lost bet would have won.
    MultiplierOnOffer,
    /// The multiplier is the one that came up, not the one that the bet pays.
    MultiplierIsResult,
    /// The amount was taken as all that was staked, with any double, split or insurance.
    AmountIsTotal,
    /// The claim fits Limbo's formula with the word cut to 24 bits.
    LimboOtherWidth,
    /// Limbo's formula gave more than the highest multiplier that the site is thought to show.
    LimboCapped,
    /// The cards are the right ones, in other hands than the assumed deal gives.
    CardsInOtherHands,
    /// The table has more cards than the rules deal.
    CardTooMany,
    /// The payout fits one lane fewer, as it would if the record counted lanes from 1.
    LaneFromOne,
    /// A whole number fits as the multiplier, and not as the segment or slot.
    ResultIsMultiplier,
    /// The record's `resultRaw` is not what its seeds give, or does not give its result.
    RawResultDiffers,
    /// A seed or hash has a wrong, dropped or extra character.
    Mistyped,
    /// The commitment is the hash of the seed with a line break after it.
    HashOfSeedAndNewline,
    /// The claim fits if the server seed is decoded from hex before it is used as the key.
    KeyAsBytes,
    /// The anchor is reached if each hash is decoded from hex before it is hashed.
    ChainAsBytes,
    /// No commitment is given, and what is given as the server seed may be the commitment.
    SeedMayBeHash,
    /// The claim fits with its hands in the other order.
    HandsSwapped,
    /// A stake is written as a range of numbers, and was probably meant as a split or a corner.
    RangeOfNumbers,
    /// The lane given fits as the one cashed out in, and not as the last safe one.
    CashedOut,
    /// The anchor is the round's own hash, so reaching it proves nothing.
    OwnAnchor,
    /// The bet fits another operator's rules for this game.
    OtherOperator,
    /// The claim is a hundredth lower, as floating point gives it here.
    LimboFloatShort,
    /// The claim fits the Limbo formula that the operator is thought to have used until 2022.
    LimboOlderFormula,
    /// An audit had too many rows that differ to search this one for slips. Checking it alone does.
    SearchSkipped,
    /// The casino's own record has a hash that is not this seed's.
    RecordSeedDiffers,
    /// The casino's own record names a higher house edge than the game's.
    EdgeRaised,
    /// No edge is known, and the win was paid at one that no game has.
    EdgeTooHigh,
    /// The sum owed assumes that the player would have cashed out where they were shown a loss.
    OwedIfStopped,
    /// The server seed would be a usual one, but for letters that look like digits.
    LookAlike,
    /// Floor is Lava fits a Fisher–Yates shuffle from the front. The drawing is of that.
    LavaFromFront,
    /// The same, from the back.
    LavaFromBack,
    /// The claim is the result as a 32-bit float, which cuts to another hundredth.
    FloatRounded,

    /// Every win in the file has its multiplier where the sum paid should be.
    PaidMayBeMultiplier,
    /// The record's car is one lane early, as it would be if the record counted lanes from 0.
    CarFromZero,
    /// Only third parties name this chain's block hash.
    BlockHashUnconfirmed,
    /// The claim fits the block hash of another built-in chain, which is `chain`.
    OtherBlockHash,
    /// A round was found by its number, and the claim belongs to one nearby.
    NearbyRound,
    /// The game's name is close to that of the one in `fix`.
    GameMeant,
    /// We know too little of what this game pays to check a payout.
    PayoutUnknown,
    /// It fits if a card of Packs, whose listed multiplier may be a misprint, pays the likelier one.
    CardMisprinted,
    /// The multipliers of Bars fit as divided by the number of picks.
    BarsDivided,
    /// The five cards are Video Poker's final hand, and not the one that was dealt.
    FinalHand,
    /// A pasted seed or hash had look-alike letters, spaces or breaks. Without them it meets its partner.
    LookAlikesUndone,
}

/// A remark on a bet. No hint changes a verdict.
#[apply(data)]
#[cfg_attr(test, ts(optional_fields))]
pub struct Hint {
    /// What it says.
    pub code: HintCode,
    /// The field that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<Key>,
    /// The fields that would fit, to replace those given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Form>,
    /// For a hint found by searching, the chance that it fits by coincidence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
    /// The nonce that fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nonce: Option<u64>,
    /// The round that the hash is of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u64>,
    /// The chain that the hash is of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chain: Option<&'static str>,
    /// How far the walk went.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u64>,
    /// The house edge that the record names, and the highest that the game is known to have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edges: Option<Box<[String; 2]>>,
}

impl Hint {
    pub(crate) fn new(code: HintCode) -> Self {
        Hint {
            code,
            field: None,
            fix: None,
            chance: None,
            nonce: None,
            round: None,
            chain: None,
            steps: None,
            edges: None,
        }
    }

    pub(crate) fn about(code: HintCode, field: Key) -> Self {
        Hint { field: Some(field), ..Hint::new(code) }
    }

    /// The text that its correction gives a field.
    pub(crate) fn fixed(&self, key: Key) -> Option<&str> {
        self.fix.as_ref()?.get(key)
    }

    /// A hint whose correction is one field's new text.
    pub(crate) fn fixing(code: HintCode, field: Key, text: impl Into<String>) -> Self {
        Hint { fix: Some(Form::of(field, text)), ..Hint::about(code, field) }
    }
}
