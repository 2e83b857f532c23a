//! Bad input, as a code and the values that explain it. The prose lives with the user interface.

use std::fmt;
use std::ops::Deref;

use crate::base::hint::Hint;
use crate::base::macros::{apply, code, data};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// How much of an offending value an error repeats.
const QUOTED_CHARS: usize = 80;

/// What kind of bad input was met. Codes may be added.
#[apply(code)]
#[derive(serde::Deserialize)]
pub enum ErrorCode {
    /// A needed field is absent or empty.
    MissingField,
    /// A field is unknown, or does not belong to this game or call.
    UnknownField,
    /// A field is given twice.
    RepeatedField,
    /// A value has the wrong JSON type; `choices` names the right one.
    WrongType,
    /// Text holds half of a UTF-16 surrogate pair, which has no UTF-8 form.
    LoneSurrogate,
    /// Not a whole number.
    NotWholeNumber,
    /// Not a decimal number.
    NotDecimal,
    /// A number such as `1,234`, whose comma may mark decimals or thousands.
    AmbiguousNumber,
    /// More decimals than `max`.
    TooPrecise,
    /// A number outside `min` to `max`.
    OutOfRange,
    /// Not one of `choices`.
    UnknownChoice,
    /// Not one of the games in `choices`.
    UnknownGame,
    /// Not 64 hex digits.
    NotHash,
    /// Not a playing card.
    NotCard,
    /// Not a bet with a stake.
    NotBet,
    /// Text longer than `max` bytes.
    TooLong,
    /// A list with more than `max` values.
    TooMany,
    /// JSON nested deeper than `max`.
    TooDeep,
    /// A value stands twice in a list that cannot repeat.
    RepeatedValue,
    /// A move that the game never allows, whatever the seeds.
    IllegalMove,
    /// The amount is not the sum of the stakes, which is `max`.
    AmountDiffers,
    /// The anchor is of a later round than the one to prove.
    AnchorNotEarlier,
    /// A scan was given the commitment in place of the server seed.
    SeedNotRevealed,
    /// A scan was given a server seed that does not match its commitment.
    SeedNotCommitted,
    /// A link is cut short or badly escaped.
    BadLink,
    /// A link or export was made by a later version.
    NewerFormat,
    /// Not valid JSON.
    BadJson,
    /// A casino's bet record has a shape that we do not know.
    BadRecord,
    /// A spreadsheet has turned a seed into a number or an error value.
    DamagedBySpreadsheet,
    /// A seed holds bytes that were not valid in the file's encoding.
    BadEncoding,
    /// A quotation mark opens a cell and nothing closes it.
    UnclosedQuote,
    /// A row has more cells than the header, or too few to trust.
    WrongCellCount,
    /// One record is larger than `max` bytes.
    RecordTooLarge,
    /// A history is larger than `max` bytes.
    HistoryTooLarge,
    /// A history has more than `max` rows.
    TooManyRows,
    /// A PDF, an old workbook or another binary file. For an image, `got` is `image`.
    NotText,
    /// A table lacks the columns in `choices`.
    MissingColumns,
    /// A file holds seeds and no bets.
    SeedsOnly,
    /// A file holds no bets.
    NoBets,
    /// A figure with `x` or `%` stands where a sum of money belongs.
    NotSum,
    /// A record or link is of a round of a chain, and lacks the round's hash. `got` is its id.
    NeedsRoundHash,
    /// A record has no seeds, as the reply to placing a bet has none.
    RecordLacksSeeds,
    /// A link to the casino holds only a bet's id, which is `got`.
    OnlyBetId,
    /// JSON ends before all its brackets are closed.
    CutOff,
    /// A file ends in the middle of a line, and this last value may have lost its end.
    CutValue,
    /// A line looks like a header, and lacks the columns in `choices`.
    UnknownHeader,
    /// A row differs, and stands above the header or under one that we cannot read.
    NoHeaderAbove,
    /// A seed is shortened or masked, as a screen shows it.
    Shortened,
    /// A payout is short by just the stake, in a column that may hold the profit.
    MayBeProfit,
    /// A zip file or workbook is damaged or cut short.
    BadArchive,
    /// A zip file needs a password.
    LockedArchive,
    /// Zip files and folders stand more than `max` deep inside one another.
    ArchiveTooDeep,
    /// A history has more than `max` files.
    TooManyFiles,
    /// A list with fewer than the `min` values that it must have.
    TooFew,
    /// Not one of the casinos in `choices`. No rules are assumed for it.
    UnknownOperator,
    /// A known casino's game that we do not check. `got` is its name.
    UncheckedGame,
    /// The first `max` rows of a file are nothing like bets, so the rest was not read.
    NotHistory,
    /// A network log has a request for a bet, and no readable body for its reply.
    LostReply,
    /// A zip file is packed by a method that we lack. `got` is its name.
    UnknownCompression,
    /// A file could not be opened. `got` is the system's reason.
    UnreadableFile,
    /// A file is a report of ours that does not carry its bets.
    SavedReport,
}

/// The details of an [`Error`].
#[apply(data)]
#[derive(serde::Deserialize)]
pub struct Problem {
    /// What is wrong.
    pub code: ErrorCode,
    /// The path of the field, such as `params.mines`; empty for the input as a whole.
    pub field: String,
    /// What came, cut short if it was long.
    pub got: Option<String>,
    /// The least value allowed.
    pub min: Option<String>,
    /// The most allowed.
    pub max: Option<String>,
    /// The values allowed.
    pub choices: Vec<String>,
    /// The place of the offending value in its list, from 1.
    pub step: Option<u32>,
    /// Corrections under which the input would make sense.
    #[serde(skip_deserializing)]
    pub hints: Vec<Hint>,
}

/// Bad input. It dereferences to its [`Problem`].
///
/// ```
/// use shuffle_verifier_core::{ErrorCode, Game, Key, Request, verify};
///
/// let request = Request::new(Game::Mines).seeds("def", "abc", 1).with(Key::Mines, 25);
/// let error = verify(&request).unwrap_err();
/// assert_eq!((error.code, error.field.as_str()), (ErrorCode::OutOfRange, "params.mines"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Problem>);

impl Error {
    /// An error at the field with this path, for callers that read requests from their own formats.
    pub fn new(code: ErrorCode, field: &str) -> Self {
        Error(Box::new(Problem {
            code,
            field: quoted(field),
            got: None,
            min: None,
            max: None,
            choices: Vec::new(),
            step: None,
            hints: Vec::new(),
        }))
    }

    /// Records what came.
    pub fn with_got(mut self, got: &str) -> Self {
        self.0.got = Some(quoted(got));
        self
    }

    /// Records the limit that was passed.
    pub fn with_max(mut self, max: impl ToString) -> Self {
        self.0.max = Some(max.to_string());
        self
    }

    /// Records the values that are allowed.
    pub fn with_choices(self, choices: &[&str]) -> Self {
        self.with_listed(choices)
    }

    pub(crate) fn with_listed(mut self, choices: &[impl ToString]) -> Self {
        self.0.choices = choices.iter().map(ToString::to_string).collect();
        self
    }

    pub(crate) fn with_range(mut self, min: impl ToString, max: impl ToString) -> Self {
        self.0.min = Some(min.to_string());
        self.with_max(max)
    }

    pub(crate) fn at_field(mut self, path: &str) -> Self {
        self.0.field = path.to_owned();
        self
    }

    pub(crate) fn at_step(mut self, step: Option<u32>) -> Self {
        self.0.step = step;
        self
    }

    pub(crate) fn from_problem(problem: Problem) -> Self {
        Error(Box::new(problem))
    }

    pub(crate) fn with_hints(mut self, hints: Vec<Hint>) -> Self {
        self.0.hints = hints;
        self
    }

    pub(crate) fn into_problem(self) -> Problem {
        *self.0
    }
}

/// The text as an error repeats it: cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl Problem {
    pub(crate) fn into_error(self) -> Error {
        Error(Box::new(self))
    }
}

impl Deref for Error {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.field.is_empty() {
            write!(out, "{}: ", self.field)?;
        }
        out.write_str(&self.code.to_string().replace('_', " "))?;
        let choices = (!self.choices.is_empty()).then(|| self.choices.join(", "));
        let details =
            [("least", &self.min), ("most", &self.max), ("expected", &choices), ("got", &self.got)];
        for (label, detail) in details {
            if let Some(detail) = detail {
                write!(out, "; {label} {detail}")?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
