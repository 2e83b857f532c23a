//! The core through its public interface. One binary, to keep the time spent linking down.
//!
//! Expected values come from the rules, the vectors or `reference`, never from the code under test.
#![cfg(not(target_arch = "wasm32"))]

mod bad_input;
mod blackjack;
mod casino;
mod chains;
mod chat;
mod claims;
mod dialogs;
mod fairness;
mod fuzz;
mod hints;
mod history_checks;
mod history_costs;
mod history_doubts;
mod history_files;
mod history_json;
mod history_nonces;
mod history_rows;
mod interface;
mod links;
mod luck;
mod money;
mod network_log;
mod odds;
mod paste;
mod pay_tables;
mod payouts;
mod properties;
mod records;
mod reference;
mod scans;
mod seed_lists;
mod seen;
mod slips;
mod support;
#[cfg(not(target_family = "wasm"))]
mod threads;
mod unrevealed;
mod verdicts;
