//! The WebAssembly bindings. They convert values, and name no game.
//!
//! Only `web/src` calls these; bad input is thrown as the core's `Problem`.

#![allow(missing_docs)]

#[cfg(feature = "jobs")]
mod audit;
mod convert;
#[cfg(feature = "jobs")]
mod encoding;
#[cfg(feature = "jobs")]
mod jobs;

use convert::{thrown, to_js, to_json, to_request, to_text};
use js_sys::JsString;
use shuffle_verifier_core as core;
use wasm_bindgen::prelude::*;

/// Makes a panic throw an `Error` with its message, which the default hook would drop.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[wasm_bindgen]
pub fn version() -> String {
    core::VERSION.to_owned()
}

#[wasm_bindgen]
pub fn operators() -> String {
    to_json(&core::operators())
}

#[wasm_bindgen]
pub fn games(operator: Option<String>) -> Result<String, JsValue> {
    let games = operator.map_or_else(|| Ok(core::games()), |operator| core::games_of(&operator));
    games.map(|games| to_json(&games)).map_err(thrown)
}

#[wasm_bindgen]
pub fn chains() -> String {
    to_json(&core::chains())
}

#[wasm_bindgen]
pub fn verify(request: &JsValue) -> Result<String, JsValue> {
    core::verify(&to_request(request)?).map(|report| to_json(&report)).map_err(thrown)
}

#[wasm_bindgen(js_name = verifyInGuessedEncoding)]
pub fn verify_in_guessed_encoding(request: &JsValue) -> Result<String, JsValue> {
    let report = core::verify_in_guessed_encoding(&to_request(request)?);
    report.map(|report| to_json(&report)).map_err(thrown)
}

#[wasm_bindgen(js_name = fitFormula)]
pub fn fit_formula(request: &JsValue) -> Result<String, JsValue> {
    core::fit_formula(&to_request(request)?).map(|report| to_json(&report)).map_err(thrown)
}

#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(text: &JsString) -> Result<String, JsValue> {
    let pasted = to_text(text, "").and_then(|text| core::read_pasted(&text));
    pasted.map(|pasted| to_json(&pasted)).map_err(thrown)
}

#[wasm_bindgen(js_name = toForm)]
pub fn to_form(request: &JsValue) -> Result<JsValue, JsValue> {
    core::Form::from_request(&to_request(request)?).map(|form| to_js(&form)).map_err(thrown)
}

#[wasm_bindgen(js_name = toLink)]
pub fn to_link(request: &JsValue) -> Result<String, JsValue> {
    core::Form::from_request(&to_request(request)?).map(|form| form.to_link()).map_err(thrown)
}

#[wasm_bindgen(js_name = splitLists)]
pub fn split_lists(text: &str) -> String {
    to_json(&core::split_lists(text))
}
