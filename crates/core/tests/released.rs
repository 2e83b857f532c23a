//! Programs written against earlier releases still compile, and still get their answers.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../../../fixtures/released/0.1.0/rust/mod.rs"]
#[allow(deprecated, clippy::type_complexity)]
mod release_0_1_0;

#[path = "../../../fixtures/released/0.2.0/rust/mod.rs"]
#[allow(deprecated, clippy::type_complexity)]
mod release_0_2_0;
