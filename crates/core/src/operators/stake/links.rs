//! Links to Stake's own site.

use crate::base::{Error, ErrorCode, Key};
use crate::operators::{Game, VerifyLinks};

pub(super) const VERIFY_LINKS: VerifyLinks = VerifyLinks {
    is_link: |link| {
        is_own(link)
            && (link.contains("/provably-fair/calculation") || link.contains("modal=verify"))
    },
    parameters: &[
        ("serverSeed", Key::ServerSeed, None),
        ("clientSeed", Key::ClientSeed, None),
        ("nonce", Key::Nonce, None),
        ("hash", Key::GameHash, None),
        ("seed", Key::BlockHash, None),
        ("minesCount", Key::Mines, None),
        ("plinkoRow", Key::Rows, None),
        ("plinkoRisk", Key::Risk, Some(Game::StakePlinko)),
        ("wheelSegments", Key::Segments, None),
        ("wheelRisk", Key::Risk, Some(Game::StakeWheel)),
        ("dragonTowerDifficulty", Key::Difficulty, Some(Game::StakeDragonTower)),
        ("chickenDifficulty", Key::Difficulty, Some(Game::StakeChicken)),
        ("molesCount", Key::Moles, None),
        ("pumpDifficulty", Key::Difficulty, Some(Game::StakePump)),
        ("snakesDifficulty", Key::Difficulty, Some(Game::StakeSnakes)),
        ("casesDifficulty", Key::Difficulty, Some(Game::StakeCases)),
        ("barsDifficulty", Key::Difficulty, Some(Game::StakeBars)),
        ("tarotDifficulty", Key::Difficulty, Some(Game::StakeTarot)),
        ("dartsDifficulty", Key::Difficulty, Some(Game::StakeDarts)),
    ],
};

/// Other casinos have copied Stake's paths, so the site's name must be Stake's too.
fn is_own(link: &str) -> bool {
    let address = link.split_once("://").map_or(link, |(_, rest)| rest).to_ascii_lowercase();
    address
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .trim_start_matches("www.")
        .starts_with("stake.")
}

/// What to fetch instead, if this is a link to a bet.
pub(super) fn explain(link: &str) -> Option<Error> {
    (is_own(link) && link.contains("modal=bet")).then(|| Error::new(ErrorCode::OnlyBetId, ""))
}
