//! The name of every excuse. docs/excuses.md says what each one takes, and a test holds it to this.

use crate::base::{Hint, HintCode, Key, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Excuse {
    // Readings. The judge is asked about the bet as it may have been meant.
    ListsAreLevels,
    AmountIsTotal,
    MultiplierOnOffer,
    MultiplierIsResult,

    // Doubts. A check that fails becomes inconclusive, or is left unchecked.
    HashOfBytes,
    AnchorOfUnknownRound,
    CardsShifted,
    CardsInOtherHands,
    CardTooMany,
    CardsLeftOut,
    FloatFallsShort,
    NarrowerWord,
    OlderFormula,
    LaneFromOne,
    CarFromZero,
    SwappedFromFront,
    SwappedFromBack,
    FloatRounded,
    UnconfirmedBlockHash,
    ThirdCardLeftOut,
    MisprintedCard,
    Rounding,
    GivenEdge,
    RecordsEdge,
    OtherCurrency,
    MultiplierColumn,

    // A file's form. The row is unreadable, or one of its sums is set aside.
    MisplacedCells,
    SplitNumber,
    ShortenedSeed,
    DamagedSeed,
    GuessedEncoding,
    CutValue,
    RoundsCountRows,
    MadeANumber,
    DashForSum,
    MisreadSum,
    ProfitColumn,
    UnreadableSum,

    // Slips. The verdict stands, and is shown in amber with its correction.
    MiscopiedHash,
    MiscopiedClientSeed,
    WrongNonce,
    WrongRound,
    WrongSetting,
    OtherNotation,
    HexAsBytes,
    OtherCasino,
    SharedSlip,
}

impl Excuse {
    /// What a report says when a reading or a doubt has been applied.
    pub fn hint(self) -> Option<Hint> {
        Some(Hint::new(match self {
            Excuse::AmountIsTotal => {
                return Some(Hint::about(HintCode::AmountIsTotal, Key::Amount));
            }
            Excuse::MultiplierOnOffer => HintCode::MultiplierOnOffer,
            Excuse::MultiplierIsResult => HintCode::MultiplierIsResult,
            Excuse::HashOfBytes => HintCode::HashOfBytes,
            Excuse::CardsShifted => HintCode::HiloShifted,
            Excuse::CardsInOtherHands => HintCode::CardsInOtherHands,
            Excuse::CardTooMany => HintCode::CardTooMany,
            Excuse::CardsLeftOut | Excuse::ThirdCardLeftOut => HintCode::CardsLeftOut,
            Excuse::FloatFallsShort => HintCode::LimboFloatShort,
            Excuse::NarrowerWord => HintCode::LimboOtherWidth,
            Excuse::OlderFormula => HintCode::LimboOlderFormula,
            Excuse::LaneFromOne => HintCode::LaneFromOne,
            Excuse::CarFromZero => HintCode::CarFromZero,
            Excuse::UnconfirmedBlockHash => HintCode::BlockHashUnconfirmed,
            Excuse::SwappedFromFront => HintCode::LavaFromFront,
            Excuse::SwappedFromBack => HintCode::LavaFromBack,
            Excuse::FloatRounded => HintCode::FloatRounded,
            Excuse::MisprintedCard => HintCode::CardMisprinted,

            Excuse::MultiplierColumn => HintCode::PaidMayBeMultiplier,
            _ => return None,
        }))
    }

    /// Whether one cause would account for it in a whole column or seed pair. It is then a single
    /// excuse, however many rows it covers.
    pub fn is_shared(self) -> bool {
        use Excuse::*;
        matches!(
            self,
            Rounding
                | MultiplierColumn
                | SplitNumber
                | MisreadSum
                | ProfitColumn
                | ShortenedSeed
                | DamagedSeed
                | GuessedEncoding
                | RoundsCountRows
        )
    }

    /// The slip that a hint is evidence of. A correction to the play is none, since a payout fits
    /// by luck too often. Nor is another formula, which would be the casino's doing.
    pub fn of_slip(hint: &Hint) -> Option<Excuse> {
        use HintCode::*;
        let field = hint.field.map(|key| (key, key.role()));
        Some(match (hint.code, field) {
            (_, Some((_, Role::Play))) => return None,
            (StrayCharacters | Mistyped, Some((Key::ClientSeed, _))) => Excuse::MiscopiedClientSeed,
            (StrayCharacters | Mistyped | SeedsSwapped | HashOfSeedAndNewline, _) => {
                Excuse::MiscopiedHash
            }
            (WrongNonce, _) => Excuse::WrongNonce,
            (WrongRound | NearbyRound | WrongChain, _) => Excuse::WrongRound,
            (WrongParams, Some((_, Role::Setting))) => Excuse::WrongSetting,
            (_, Some((_, Role::Claim))) => Excuse::OtherNotation,
            (KeyAsBytes | ChainAsBytes, _) => Excuse::HexAsBytes,
            _ => return None,
        })
    }
}
