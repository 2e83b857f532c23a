#![doc = include_str!("../README.md")]

// The layers. Each imports only from those listed before it, and `tests/layers.rs` holds that.
mod base;

mod stream;

mod mechanics;

mod operators;

mod read;

mod check;

mod jobs;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod typescript;

pub use base::basis::{Assumption, Basis};
pub use base::error::{Error, ErrorCode, Problem};
pub use base::form::Form;
pub use base::hint::{Hint, HintCode};
pub use base::key::{Key, Role};
#[doc(hidden)]
pub use base::list_text::split_lists;
pub use base::operation::Operation;
pub use base::value::Value;
pub use check::{
    Block, Check, Checks, Compared, Draw, Missing, Payout, PayoutDifference, Report, Rung,
    ShownChecks, Sighting, Verdict, WalkProblem, WalkReport, Working, verify,
};
pub use jobs::chain::{Fit, FitReport, Prover, RoundList, fit_formula, list_rounds};
pub use jobs::history::{Audit, AuditOptions, report as audit_report};
pub use jobs::job::{Job, Progress, run_task};
pub use jobs::scan::{Bin, Goodness, Match, ScanReport, Streak, scan};
#[doc(hidden)]
pub use jobs::scan::{Located, locate};
pub use mechanics::comparison::{Difference, ResultPart};
pub use mechanics::drawing::{Drawing, boards};
pub use mechanics::measure::MeasureKind;
pub use mechanics::settlement::Outcome;
pub use operators::chain::{ChainInfo, Stop, chains};
pub use operators::{Game, OperatorInfo, operators};
pub use read::Request;
pub use read::catalogue::{GameInfo, games, games_of};
pub use read::field::{Field, FieldKind};
pub use read::paste::{Answer, PairName, PasteKind, Pasted, Question, read_pasted};

/// This library's version, which reports name.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
