//! JavaScript values to the core's and back.
//!
//! A getter or a Proxy can throw wherever a caller's object is touched. An exception would skip
//! Rust's clean-up, so such objects are touched only through imports that catch it.

use js_sys::{JSON, JsString, Reflect};
use serde::Serialize;
use shuffle_verifier_core::{Error, ErrorCode, Request, Value};
use wasm_bindgen::prelude::*;

const MAX_DEPTH: usize = 32;
/// Far more than any request holds. It stops a cycle or a huge array quickly.
const MAX_VALUES: usize = 20_000;

#[wasm_bindgen]
extern "C" {
    /// js-sys has this without `catch`, and it throws on a revoked Proxy.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&to_json(value)).unwrap_or_else(|error| error)
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// What the facade catches and turns into an `Error`.
pub fn thrown(error: Error) -> JsValue {
    to_js(&*error)
}

pub fn to_request(value: &JsValue) -> Result<Request, JsValue> {
    to_value(value, "", 0, &mut 0).map(Request::from).map_err(thrown)
}

/// Refuses a lone surrogate. wasm-bindgen would replace it with U+FFFD, which changes a seed.
pub fn to_text(text: &JsString, path: &str) -> Result<String, Error> {
    let converted = String::from(text);
    if converted.contains('\u{fffd}') && !text.is_valid_utf16() {
        return Err(Error::new(ErrorCode::LoneSurrogate, path));
    }
    Ok(converted)
}

/// A plain object, even from another frame, has at most one prototype above it. A Map has two.
fn is_plain_object(value: &JsValue) -> Result<bool, JsValue> {
    let prototype = Reflect::get_prototype_of(value)?;
    Ok(prototype.is_null() || Reflect::get_prototype_of(&prototype)?.is_null())
}

fn to_value(value: &JsValue, path: &str, depth: usize, count: &mut usize) -> Result<Value, Error> {
    *count += 1;
    if depth > MAX_DEPTH {
        return Err(Error::new(ErrorCode::TooDeep, path).with_max(MAX_DEPTH));
    }
    if *count > MAX_VALUES {
        return Err(Error::new(ErrorCode::TooMany, path).with_max(MAX_VALUES));
    }
    if let Some(text) = value.dyn_ref::<JsString>() {
        return to_text(text, path).map(Value::Text);
    }
    if let Some(plain) = value.as_f64().map(Value::Number).or(value.as_bool().map(Value::Bool)) {
        return Ok(plain);
    }
    if value.is_null_or_undefined() {
        return Ok(Value::Null);
    }
    let not_json = || {
        let kind = value.js_typeof().as_string().unwrap_or_default();
        Error::new(ErrorCode::WrongType, path).with_choices(&["JSON"]).with_got(&kind)
    };
    let mut member = |key: JsValue, path: &str| {
        to_value(&Reflect::get(value, &key).map_err(|_| not_json())?, path, depth + 1, count)
    };
    if is_array(value).map_err(|_| not_json())? {
        let length = Reflect::get(value, &"length".into()).ok().and_then(|length| length.as_f64());
        let items =
            (0..length.ok_or_else(not_json)? as u32).map(|index| member(index.into(), path));
        return items.collect::<Result<_, _>>().map(Value::List);
    }
    if !is_plain_object(value).unwrap_or(false) {
        return Err(not_json());
    }
    let mut members = Vec::new();
    for key in Reflect::own_keys(value).map_err(|_| not_json())?.iter() {
        if let Some(name) = key.as_string() {
            let inner = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
            members.push((name, member(key, &inner)?));
        }
    }
    Ok(Value::Object(members))
}
