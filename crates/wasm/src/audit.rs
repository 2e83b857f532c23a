//! An audit, chunk by chunk.

use sha2::Digest;
use shuffle_verifier_core as core;
use wasm_bindgen::prelude::*;

use crate::convert::{thrown, to_json, to_request};

#[wasm_bindgen]
pub struct Audit(core::Audit);

#[wasm_bindgen]
impl Audit {
    /// `columns` holds a name, its header, the next name, and so on.
    #[wasm_bindgen(constructor)]
    pub fn new(
        seeds: String,
        anchors: Vec<JsValue>,
        columns: Vec<String>,
        max_findings: Option<usize>,
        csv: bool,
    ) -> Result<Audit, JsValue> {
        let mut options = core::AuditOptions::default();
        options.seeds = seeds;
        options.anchors = anchors.iter().map(to_request).collect::<Result<_, _>>()?;
        let (pairs, unpaired) = columns.as_chunks();
        assert!(unpaired.is_empty(), "the column {unpaired:?} has no header");
        options.columns =
            pairs.iter().map(|[name, header]| (name.clone(), header.clone())).collect();
        options.max_findings = max_findings.unwrap_or(options.max_findings);
        options.csv = csv;
        core::Audit::new(&options).map(Audit).map_err(thrown)
    }

    #[wasm_bindgen(js_name = startFile)]
    pub fn start_file(&mut self, name: &str) {
        self.0.start_file(name);
    }

    pub fn push(&mut self, chunk: &[u8], is_encoding_guessed: bool) -> Result<(), JsValue> {
        if is_encoding_guessed {
            self.0.doubt_encoding();
        }
        self.0.push(chunk).map_err(thrown)
    }

    #[wasm_bindgen(js_name = endFile)]
    pub fn end_file(&mut self, sha256: &str) -> Result<(), JsValue> {
        self.0.end_file(Some(sha256)).map_err(thrown)
    }

    pub fn rows(&self) -> f64 {
        self.0.rows() as f64
    }

    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    #[wasm_bindgen(js_name = takeCsv)]
    pub fn take_csv(&mut self) -> String {
        self.0.take_csv()
    }

    pub fn finish(self) -> String {
        to_json(&self.0.finish())
    }
}

/// SHA-256 in chunks, which WebCrypto cannot do.
#[wasm_bindgen]
#[derive(Default)]
pub struct Sha256(sha2::Sha256);

#[wasm_bindgen]
impl Sha256 {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Sha256::default()
    }

    pub fn update(&mut self, chunk: &[u8]) {
        self.0.update(chunk);
    }

    pub fn digest(&self) -> String {
        hex::encode(self.0.clone().finalize())
    }
}
