//! A request, as JSON or built in Rust.

use serde::{Deserialize, Serialize};

use crate::base::{Form, Key, Result, Value};
use crate::fields::Fields;
use crate::operators::Game;

/// What to check. It has the same shape as in JavaScript, and deserializes from that JSON.
///
/// Any field may be given in its text form, as a player would type it. Nothing is validated until
/// the request is used.
///
/// ```
/// use shuffle_verifier_core::{Game, Key, Request};
///
/// let request = Request::new(Game::Mines)
///     .seeds("def", "abc", 0)
///     .with(Key::Mines, 3)
///     .with(Key::Claimed, [20, 21, 4]);
/// # shuffle_verifier_core::verify(&request).unwrap();
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Request(Value);

impl Request {
    /// A request about this game.
    pub fn new(game: Game) -> Self {
        Request::default().with(Key::Game, game.id())
    }

    /// Sets the seed pair and the nonce.
    pub fn seeds(self, server_seed: &str, client_seed: &str, nonce: u64) -> Self {
        self.with(Key::ServerSeed, server_seed)
            .with(Key::ClientSeed, client_seed)
            .with(Key::Nonce, nonce)
    }

    /// Sets one field, replacing any earlier value.
    pub fn with(mut self, key: Key, value: impl Into<Value>) -> Self {
        *key.path().split('.').fold(&mut self.0, member) = value.into();
        self
    }

    pub(crate) fn fields(&self) -> Result<Fields<'_>> {
        Fields::of_json(&self.0)
    }
}

impl Form {
    /// The text form of a request's bet. Its values are not validated.
    ///
    /// # Errors
    /// If the request has a field of unknown name.
    pub fn from_request(request: &Request) -> Result<Self> {
        Ok(request.fields()?.to_form())
    }
}

fn member<'a>(object: &'a mut Value, name: &str) -> &'a mut Value {
    if !matches!(object, Value::Object(_)) {
        *object = Value::Object(Vec::new());
    }
    let Value::Object(members) = object else { unreachable!("it was just made an object") };
    let index = members.iter().position(|(key, _)| key == name).unwrap_or_else(|| {
        members.push((name.to_owned(), Value::Null));
        members.len() - 1
    });
    &mut members[index].1
}

impl Default for Request {
    fn default() -> Self {
        Request(Value::Object(Vec::new()))
    }
}

impl From<Value> for Request {
    fn from(value: Value) -> Self {
        Request(value)
    }
}

impl From<&Form> for Request {
    fn from(form: &Form) -> Self {
        form.iter().fold(Request::default(), |request, (key, text)| request.with(key, text))
    }
}
