//! Scans and chain walks, step by step.

use js_sys::{Array, Float64Array};
use shuffle_verifier_core as core;
use wasm_bindgen::prelude::*;

use crate::convert::{thrown, to_js, to_json, to_request};

/// A core job with its report's type hidden, since wasm-bindgen cannot export a generic type.
trait AnyJob {
    fn next_task(&mut self, size: u32) -> Option<Vec<u8>>;
    fn accept(&mut self, answer: &[u8]);
    fn progress(&self) -> core::Progress;
    fn finish(self: Box<Self>) -> JsValue;
}

impl<R> AnyJob for (core::Job<R>, fn(R) -> JsValue) {
    fn next_task(&mut self, size: u32) -> Option<Vec<u8>> {
        self.0.next_task(size)
    }

    fn accept(&mut self, answer: &[u8]) {
        self.0.accept(answer);
    }

    fn progress(&self) -> core::Progress {
        self.0.progress()
    }

    fn finish(self: Box<Self>) -> JsValue {
        self.1(self.0.finish())
    }
}

#[wasm_bindgen]
pub struct Job(Box<dyn AnyJob>);

fn wrap<R: 'static>(
    job: Result<core::Job<R>, core::Error>,
    convert: fn(R) -> JsValue,
) -> Result<Job, JsValue> {
    Ok(Job(Box::new((job.map_err(thrown)?, convert))))
}

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(js_name = nextTask)]
    pub fn next_task(&mut self, size: u32) -> Option<Vec<u8>> {
        self.0.next_task(size)
    }

    pub fn accept(&mut self, answer: &[u8]) {
        self.0.accept(answer);
    }

    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }

    pub fn finish(self) -> JsValue {
        self.0.finish()
    }
}

#[wasm_bindgen(js_name = runTask)]
pub fn run_task(task: &[u8]) -> Vec<u8> {
    core::run_task(task)
}

#[wasm_bindgen]
pub fn scan(request: &JsValue) -> Result<Job, JsValue> {
    wrap(core::scan(&to_request(request)?), |report| to_json(&report).into())
}

#[wasm_bindgen]
pub fn locate(request: &JsValue, results: &str) -> Result<Job, JsValue> {
    wrap(core::locate(&to_request(request)?, results), |found| to_json(&found).into())
}

/// Finishes as `[hundredths, hashes as JSON text, hashEvery]`.
#[wasm_bindgen(js_name = listRounds)]
pub fn list_rounds(request: &JsValue) -> Result<Job, JsValue> {
    wrap(core::list_rounds(&to_request(request)?), |list| {
        let hundredths: Vec<_> = list.hundredths.into_iter().map(|value| value as f64).collect();
        let (hashes, every) = (to_json(&list.hashes), list.hash_every as f64);
        Array::of3(&Float64Array::from(&hundredths[..]), &hashes.into(), &every.into()).into()
    })
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Prover(core::Prover);

#[wasm_bindgen]
impl Prover {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Prover::default()
    }

    #[wasm_bindgen(js_name = walkChain)]
    pub fn walk_chain(&self, request: &JsValue) -> Result<Job, JsValue> {
        wrap(self.0.walk_chain(&to_request(request)?), |report| to_json(&report).into())
    }

    /// Finishes as the hash, or as the problem that kept it from being found.
    #[wasm_bindgen(js_name = findRound)]
    pub fn find_round(&self, request: &JsValue) -> Result<Job, JsValue> {
        wrap(self.0.find_round(&to_request(request)?), |found| {
            found.map_or_else(thrown, Into::into)
        })
    }

    #[wasm_bindgen(js_name = verifyRound)]
    pub fn verify_round(&self, request: &JsValue) -> Result<Job, JsValue> {
        wrap(self.0.verify_round(&to_request(request)?), |report| to_json(&report).into())
    }
}
