//! An audit, chunk by chunk.

use sha2::Digest;
use shuffle_verifier_core as core;
use shuffle_verifier_core::ErrorCode;
use shuffle_verifier_core::audit_report::{AuditReport, Finding};
use wasm_bindgen::prelude::*;

use crate::convert::{thrown, to_json, to_request};
use crate::encoding::FileDecoder;

/// So many are parsed in about a millisecond.
const FINDINGS_IN_PIECE: usize = 100;
/// As in `web/src/audit/problems.ts`.
const PROBLEMS_OF_ONE_FILE: [ErrorCode; 7] = [
    ErrorCode::ArchiveTooDeep,
    ErrorCode::BadArchive,
    ErrorCode::LockedArchive,
    ErrorCode::NotText,
    ErrorCode::RecordTooLarge,
    ErrorCode::UnknownCompression,
    ErrorCode::UnreadableFile,
];

#[wasm_bindgen]
pub struct Audit {
    inner: core::Audit,
    decoder: FileDecoder,
}

/// `list` holds a name, its text, the next name, and so on.
fn to_pairs(list: &[String]) -> Vec<(String, String)> {
    let (pairs, unpaired) = list.as_chunks();
    assert!(unpaired.is_empty(), "the column {unpaired:?} has no header or value");
    pairs.iter().map(|[name, text]| (name.clone(), text.clone())).collect()
}

fn problem_of_file(code: &str, got: Option<String>, max: Option<String>) -> core::Error {
    let known = PROBLEMS_OF_ONE_FILE.into_iter().find(|known| known.to_string() == code);
    let mut error = core::Error::new(known.expect("the code is a problem of one file"), "");
    if let Some(got) = got {
        error = error.with_got(&got);
    }
    if let Some(max) = max {
        error = error.with_max(max);
    }
    error
}

#[wasm_bindgen]
impl Audit {
    #[wasm_bindgen(constructor)]
    pub fn new(
        seeds: String,
        anchors: Vec<JsValue>,
        columns: Vec<String>,
        given: Vec<String>,
        note: Option<String>,
        max_findings: Option<usize>,
        outputs: Vec<String>,
    ) -> Result<Audit, JsValue> {
        let mut options = core::AuditOptions::default();
        options.seeds = seeds;
        options.anchors = anchors.iter().map(to_request).collect::<Result<_, _>>()?;
        (options.columns, options.given) = (to_pairs(&columns), to_pairs(&given));
        options.note = note;
        options.max_findings = max_findings.unwrap_or(options.max_findings);
        [options.csv, options.case] =
            ["csv", "case"].map(|name| outputs.iter().any(|it| it == name));
        let inner = core::Audit::new(&options).map_err(thrown)?;
        Ok(Audit { inner, decoder: FileDecoder::default() })
    }

    #[wasm_bindgen(js_name = startFile)]
    pub fn start_file(
        &mut self,
        name: &str,
        container: Option<String>,
        columns: Vec<String>,
    ) -> Result<(), JsValue> {
        self.decoder = FileDecoder::default();
        match container {
            Some(container) => self.inner.start_member(name, &container),
            None => self.inner.start_file(name),
        }
        self.inner.map_columns(&to_pairs(&columns)).map_err(thrown)
    }

    #[wasm_bindgen(js_name = readAsCase)]
    pub fn read_as_case(&mut self) {
        self.inner.read_as_case();
    }

    /// `code` says why the file cannot be had, and `got` and `max` are that error's details.
    #[wasm_bindgen(js_name = refuseFile)]
    pub fn refuse_file(&mut self, code: &str, got: Option<String>, max: Option<String>) {
        self.inner.refuse_file(problem_of_file(code, got, max));
    }

    /// `chunk` is in the file's own encoding.
    pub fn push(&mut self, chunk: &[u8], is_last: bool) -> Result<(), JsValue> {
        let decoded = self.decoder.decode(chunk, is_last);
        if self.decoder.is_guessed() {
            self.inner.doubt_encoding();
        }
        self.inner.push(decoded.as_ref().map_or(chunk, String::as_bytes)).map_err(thrown)
    }

    /// `found` is from a [`ReadAhead`].
    #[wasm_bindgen(js_name = pushFound)]
    pub fn push_found(&mut self, found: &[u8]) -> Result<(), JsValue> {
        self.inner.push_found(found).map_err(thrown)
    }

    #[wasm_bindgen(js_name = endFile)]
    pub fn end_file(&mut self, sha256: Option<String>) -> Result<(), JsValue> {
        self.inner.end_file(sha256.as_deref()).map_err(thrown)
    }

    pub fn step(&mut self) -> bool {
        self.inner.step()
    }

    #[wasm_bindgen(js_name = takeCsv)]
    pub fn take_csv(&mut self) -> String {
        self.inner.take_csv()
    }

    pub fn finish(self) -> FinishedAudit {
        let (mut outline, case) = self.inner.finish_with_case();
        FinishedAudit { findings: std::mem::take(&mut outline.findings).into_iter(), outline, case }
    }
}

/// Finds one file's rows, on another worker than its audit's.
#[wasm_bindgen]
pub struct ReadAhead {
    inner: core::ReadAhead,
    decoder: FileDecoder,
}

#[wasm_bindgen]
impl ReadAhead {
    #[wasm_bindgen(constructor)]
    pub fn new(
        columns: Vec<String>,
        given: Vec<String>,
        own_columns: Vec<String>,
    ) -> Result<ReadAhead, JsValue> {
        let [columns, given, own_columns] = [columns, given, own_columns].map(|it| to_pairs(&it));
        let inner = core::ReadAhead::new([&columns, &given, &own_columns]).map_err(thrown)?;
        Ok(ReadAhead { inner, decoder: FileDecoder::default() })
    }

    pub fn read(&mut self, chunk: &[u8], is_last: bool) -> Vec<u8> {
        let decoded = self.decoder.decode(chunk, is_last);
        if self.decoder.is_guessed() {
            self.inner.doubt_encoding();
        }
        self.inner.read(decoded.as_ref().map_or(chunk, String::as_bytes))
    }

    /// The arguments are those of [`Audit::refuse_file`], if the file is refused.
    pub fn end(
        &mut self,
        code: Option<String>,
        got: Option<String>,
        max: Option<String>,
    ) -> Vec<u8> {
        self.inner.end(code.map(|code| problem_of_file(&code, got, max)))
    }
}

/// A report, given out in pieces of JSON.
#[wasm_bindgen]
pub struct FinishedAudit {
    outline: AuditReport,
    case: Option<String>,
    findings: std::vec::IntoIter<Finding>,
}

#[wasm_bindgen]
impl FinishedAudit {
    /// The report with an empty list of findings.
    pub fn outline(&self) -> String {
        to_json(&self.outline)
    }

    #[wasm_bindgen(js_name = takeCase)]
    pub fn take_case(&mut self) -> Option<Vec<u8>> {
        self.case.take().map(String::into_bytes)
    }

    /// As bytes, which move between threads without a copy.
    #[wasm_bindgen(js_name = nextFindings)]
    pub fn next_findings(&mut self) -> Option<Vec<u8>> {
        let findings = Vec::from_iter(self.findings.by_ref().take(FINDINGS_IN_PIECE));
        (!findings.is_empty()).then(|| to_json(&findings).into_bytes())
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
