//! JavaScript values that JSON cannot hold are refused, and leave the instance working.
#![cfg(target_arch = "wasm32")]

use js_sys::{Array, JSON, JsString, Map, Object, Reflect};
use shuffle_verifier_wasm::read_pasted;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn verify(request: &JsValue) -> Result<JsValue, JsValue> {
    JSON::parse(&shuffle_verifier_wasm::verify(request)?)
}

fn dice() -> JsValue {
    JSON::parse(r#"{ "game": "dice", "serverSeed": "def", "clientSeed": "abc", "nonce": 1 }"#)
        .unwrap()
}

fn dice_with(name: &str, value: &JsValue) -> JsValue {
    let request = dice();
    Reflect::set(&request, &name.into(), value).unwrap();
    request
}

fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

/// The field that the request is refused at. The next call must work.
fn refused_at(request: &JsValue, code: &str) -> JsValue {
    let problem = verify(request).unwrap_err();
    assert_eq!(member(&problem, "code"), code);
    assert_eq!(member(&verify(&dice()).unwrap(), "result"), "43.05");
    member(&problem, "field")
}

#[wasm_bindgen_test]
fn a_report_is_made_of_plain_values() {
    let report = verify(&dice_with("claimed", &JsValue::UNDEFINED)).unwrap();
    assert_eq!(member(&member(&report, "inputs"), "clientSeed"), "abc");
    assert!(member(&report, "claimed").is_null());
    // A BigInt would make this throw.
    assert!(JSON::stringify(&report).is_ok());
}

#[wasm_bindgen_test]
fn a_lone_surrogate_is_refused_but_the_replacement_character_is_not() {
    let lone = JsString::from_char_code(&[0x61, 0xd83c]);
    assert_eq!(refused_at(&dice_with("clientSeed", &lone), "lone_surrogate"), "clientSeed");
    assert_eq!(member(&read_pasted(&lone).unwrap_err(), "code"), "lone_surrogate");
    assert!(verify(&dice_with("clientSeed", &"a\u{fffd}".into())).is_ok());
    let report = verify(&dice_with("clientSeed", &"种子🎲".into())).unwrap();
    assert_eq!(member(&report, "result"), "28.57");
}

#[wasm_bindgen_test]
fn a_map_a_bigint_and_a_symbol_are_refused() {
    assert_eq!(refused_at(&dice_with("params", &Map::new()), "wrong_type"), "params");
    assert_eq!(refused_at(&dice_with("nonce", &1u64.into()), "wrong_type"), "nonce");
    assert_eq!(refused_at(&dice_with("claimed", &JsValue::symbol(None)), "wrong_type"), "claimed");
    assert_eq!(refused_at(&JsValue::NULL, "wrong_type"), "");
}

#[wasm_bindgen_test]
fn a_cycle_and_a_huge_array_are_refused() {
    let cycle = Object::new();
    Reflect::set(&cycle, &"again".into(), &cycle).unwrap();
    refused_at(&dice_with("play", &cycle), "too_deep");
    let huge = Array::new_with_length(u32::MAX);
    assert_eq!(refused_at(&dice_with("claimed", &huge), "too_many"), "claimed");
}

#[wasm_bindgen_test]
fn an_unknown_field_and_a_number_that_is_none_are_refused() {
    assert_eq!(refused_at(&dice_with("nonse", &1.into()), "unknown_field"), "nonse");
    assert_eq!(refused_at(&dice_with("nonce", &f64::NAN.into()), "not_whole_number"), "nonce");
}
