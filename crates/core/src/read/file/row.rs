//! One row of a file, before its fields are read as a bet.

use std::borrow::Cow;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::base::{Error, ErrorCode, Key, Result};
use crate::fields::Fields;
use crate::operators::Operator;

/// What a row says beside the fields of its bet.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RowLabel {
    Id,
    /// The id that the casino shows the player, where it has two.
    ShownId,
    Time,
    Currency,
    /// How far the bet's seed pair had been played when the row was saved.
    CurrentNonce,
    /// The casino. It is used up in finding the row's game.
    Operator,
}

impl RowLabel {
    pub const ALL: [RowLabel; 6] = [
        RowLabel::Id,
        RowLabel::ShownId,
        RowLabel::Time,
        RowLabel::Currency,
        RowLabel::CurrentNonce,
        RowLabel::Operator,
    ];

    pub fn name(self) -> &'static str {
        match self {
            RowLabel::Id => "id",
            RowLabel::ShownId => "iid",
            RowLabel::Time => "time",
            RowLabel::Currency => "currency",
            RowLabel::CurrentNonce => "current_nonce",
            RowLabel::Operator => "operator",
        }
    }
}

/// The text of each label. It is empty where the row has none.
pub(crate) type Labels<'a> = ByLabel<&'a str>;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct ByLabel<T>([T; RowLabel::ALL.len()]);

impl<'a> Labels<'a> {
    pub fn get(&self, label: RowLabel) -> Option<&'a str> {
        Some(self[label]).filter(|text| !text.is_empty())
    }
}

impl ByLabel<String> {
    pub fn borrowed(&self) -> Labels<'_> {
        ByLabel(self.0.each_ref().map(|text| text.trim()))
    }
}

impl<T> Index<RowLabel> for ByLabel<T> {
    type Output = T;

    fn index(&self, label: RowLabel) -> &T {
        &self.0[label as usize]
    }
}

impl<T> IndexMut<RowLabel> for ByLabel<T> {
    fn index_mut(&mut self, label: RowLabel) -> &mut T {
        &mut self.0[label as usize]
    }
}

/// Why a row's cells may not be under the right columns.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Misfit {
    /// It has `cells` cells, and the header has `width`.
    CellCount {
        cells: u16,
        width: u16,
    },
    NoHeaderAbove,
}

impl Misfit {
    pub fn error(self) -> Error {
        match self {
            Misfit::CellCount { cells, width } => Error::new(ErrorCode::WrongCellCount, "")
                .with_max(width)
                .with_got(&cells.to_string()),
            Misfit::NoHeaderAbove => Error::new(ErrorCode::NoHeaderAbove, ""),
        }
    }
}

/// What in a file's form could make an honest row look false. They matter only if the row differs.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Caveats {
    /// Whether the values stood in a history, which a spreadsheet or a screen may have changed.
    pub is_from_history: bool,
    pub misfit: Option<Misfit>,
    /// The field in which the file ends, with no line break after it.
    pub last_in_file: Option<Key>,
    /// A number whose mark goes against the rest of its row. This one matters even if it agrees.
    pub unclear_mark: Option<Key>,
    /// A figure such as `1.980` was read as thousands, since the file has decimal commas.
    pub has_thousands_points: bool,
    /// The payout was a dash, and is read as 0.
    pub is_paid_dash: bool,
    /// The payout's column has a name such as `Winnings`, or writes a loss as minus the stake.
    pub may_hold_profits: bool,
    pub is_encoding_guessed: bool,
    /// Whether its file gives payouts. `None` until the other rows have shown that.
    pub has_payouts: Option<bool>,
    /// Our own export says that the row repeats an earlier one, whose id and time may differ.
    pub is_copy: bool,
    /// Every win in its file has its multiplier in the payout's column.
    pub may_hold_multipliers: bool,
    /// Its client seed verifies other rows of its pair.
    pub is_client_seed_proved: bool,
    /// The history's differences cost the player too often to be errors.
    pub is_one_sided: bool,
}

pub(crate) struct Row<'a> {
    pub line: u32,
    pub labels: Labels<'a>,
    pub fields: Fields<'a>,
    pub caveats: Caveats,
    /// Why the row cannot be read.
    pub error: Option<Error>,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: u32) -> Self {
        let (labels, caveats) = Default::default();
        Row { line, labels, fields: Fields::new(), caveats, error: None }
    }

    /// The full id of its game, if it names its casino. A record's game has one already.
    pub(super) fn game_at_operator(&self) -> Result<Option<Cow<'a, str>>> {
        let casino = self.labels[RowLabel::Operator];
        let Some(name) = self.fields.text(Key::Game).filter(|_| !casino.is_empty()) else {
            return Ok(None);
        };
        Ok(Some(Operator::named(casino)?.game_id(name.trim())))
    }

    /// Whether it names a casino, as its record does, or has a number or a hash where a bet has one.
    pub fn is_like_bet(&self) -> bool {
        use Key::*;
        let has_number = |key| self.fields.get(key).is_some_and(|it| it.quantity().is_ok());
        let has_hash = |key| self.fields.get(key).is_some_and(|it| it.hash().is_ok());
        self.labels.get(RowLabel::Operator).is_some_and(|name| Operator::named(name).is_ok())
            || [Nonce, Round, Claimed, Amount, Paid].into_iter().any(has_number)
            || [ServerSeed, ServerSeedHash, GameHash].into_iter().any(has_hash)
    }

    pub(super) fn unreadable(line: u32, error: Error) -> Self {
        Row { error: Some(error), ..Row::new(line) }
    }
}
