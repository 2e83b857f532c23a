//! Links to Shuffle's own site. None holds what a check needs.

use crate::base::{Error, ErrorCode};

/// What to fetch instead, if this is a link to a bet or to a Crash round.
pub(super) fn explain(link: &str) -> Option<Error> {
    let parameter = |name: &str| {
        link.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    };
    let is_id = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let [modal, id] =
        [parameter("modal")?, parameter("md-id")?].map(|text| text.trim_end_matches(|c| !is_id(c)));
    let code = match modal {
        "bet" => ErrorCode::OnlyBetId,
        "crashGame" => ErrorCode::NeedsRoundHash,
        _ => return None,
    };
    Some(Error::new(code, "").with_got(id))
}
