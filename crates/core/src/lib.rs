#![doc = include_str!("../README.md")]

mod bet;
mod catalogue;
mod chain;
mod check;
mod draws;
mod error;
mod exact;
mod games;
mod hash;
mod history;
mod input;
mod job;
mod macros;
mod report;
mod request;
mod rules;
mod scan;
mod statistics;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod typescript;
mod value;
mod working;

pub use catalogue::{Field, FieldKind, GameInfo, games};
pub use chain::{
    ChainInfo, Fit, FitReport, Prover, RoundList, Sighting, Stop, WalkProblem, WalkReport, chains,
    fit_formula, list_rounds,
};
pub use check::{Check, Checks, Hint, HintCode, Missing, Payout, PayoutDifference, Rung, Verdict};
pub use draws::Operation;
pub use error::{Error, ErrorCode, Problem};
pub use games::{Drawing, Game, boards};
pub use history::{Audit, AuditOptions, report as audit_report};
pub use input::{Answer, Form, Key, PasteKind, Pasted, Question, read_pasted};
pub use job::{Job, Progress, run_task};
pub use report::{Compared, Report, verify};
pub use request::Request;
pub use rules::{Assumption, Basis, MeasureKind, Outcome};
pub use scan::{Bin, Goodness, Match, ScanReport, Streak, scan};
pub use value::Value;
pub use working::{Block, Draw, Working};

/// This library's version, which reports name.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
