//! Tells which replies that a network log has lost were to requests for bets.
//!
//! A request is for a bet if it names a record's members, or if the same call gave a bet elsewhere
//! in the log. Requests hold secrets, so only their hashes are kept.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::lines::has_digit;
use super::network_log::names_a_record;

/// Past this many, a lost reply is counted whatever it was to.
const MAX_UNDECIDED: usize = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LogRequest {
    method: String,
    url: String,
    post_data: Option<PostData>,
}

#[derive(Deserialize)]
struct PostData {
    text: Option<String>,
}

/// A GraphQL request without its variables.
#[derive(Deserialize, Hash)]
#[serde(rename_all = "camelCase")]
struct GraphQuery {
    operation_name: Option<String>,
    query: Option<String>,
}

/// What a request asks for, leaving out which bet or page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Call {
    address: u64,
    /// `None` if the log does not have the request's body.
    operation: Option<u64>,
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl LogRequest {
    fn read(json: Option<&RawValue>) -> Self {
        json.and_then(|json| serde_json::from_str(json.get()).ok()).unwrap_or_default()
    }

    fn body(&self) -> Option<&str> {
        self.post_data.as_ref()?.text.as_deref().filter(|text| !text.is_empty())
    }

    fn call(&self) -> Call {
        // A part with a digit is taken for an id or a page.
        let is_fixed = |part: &&str| !has_digit(part) && !part.starts_with("variables=");
        let parts = Vec::from_iter(self.url.split(['/', '?', '&']).filter(is_fixed));
        let operation = |body| hash_of(serde_json::from_str::<GraphQuery>(body).ok());
        Call { address: hash_of((&self.method, parts)), operation: self.body().map(operation) }
    }
}

#[derive(Default)]
pub(super) struct LostReplies {
    for_bets: BTreeSet<Call>,
    /// Each with its line. A later entry may show that its call gives bets.
    undecided: Vec<(u32, Call)>,
}

impl LostReplies {
    pub fn note_bet(&mut self, request: Option<&RawValue>) {
        let call = LogRequest::read(request).call();
        self.for_bets.extend([call, Call { operation: None, ..call }]);
    }

    /// Notes a lost reply, and says whether it is already known to count.
    pub fn note_lost(&mut self, request: Option<&RawValue>, line: u32) -> bool {
        let request = LogRequest::read(request);
        if matches!(&*request.method, "OPTIONS" | "HEAD") {
            return false;
        }
        let counts = names_a_record(&request.url)
            || request.body().is_some_and(names_a_record)
            || self.undecided.len() >= MAX_UNDECIDED;
        self.undecided.extend((!counts).then(|| (line, request.call())));
        counts
    }

    /// At the log's end: the lines of the other lost replies that count.
    pub fn finish(&mut self) -> impl Iterator<Item = u32> {
        let counts = |(line, call)| self.for_bets.contains(&call).then_some(line);
        std::mem::take(&mut self.undecided).into_iter().filter_map(counts)
    }
}
