//! One round of a chain: its inputs, its word, and what a walk says about it.

use serde::{Deserialize, Serialize};

use super::known::{CHAIN_LENGTH, CHAINS, LANDMARKS, STRETCH};
use super::{ChainInfo, Landmark, Stop, WalkProblem, WalkReport, default_chain};
use crate::catalogue::{Field, FieldKind};
use crate::check::{Check, Hint, HintCode, Missing};
use crate::error::{Error, ErrorCode, Result};
use crate::games::Game;
use crate::hash::chain::{Link, link_text};
use crate::hash::stream::{Keyed, message};
use crate::hash::words_of;
use crate::input::{Entry, Fields, Form, Key};

/// The longest walk, on request, for a chain with the user's own anchor.
pub(crate) const MAX_CUSTOM_STEPS: u64 = 100_000_000;
const CUSTOM: &str = "custom";

pub(crate) const FORMULA: Field =
    Field::choice(Key::Formula, &["hash-key", "block-key", "stream"]).or("hash-key");

const CHAIN_IDS: [&str; CHAINS.len() + 1] = {
    let (mut ids, mut index) = ([CUSTOM; _], 0);
    while index < CHAINS.len() {
        ids[index] = CHAINS[index].id;
        index += 1;
    }
    ids
};

pub(crate) const CHAIN: Field = Field::choice(Key::Chain, &CHAIN_IDS);

pub(crate) const ROUND_FIELDS: &[Field] = &[
    Field::new(Key::GameHash, FieldKind::Hash).required(),
    Field::new(Key::Round, FieldKind::Whole),
    CHAIN,
    Field::new(Key::AnchorHash, FieldKind::Hash),
    Field::new(Key::AnchorRound, FieldKind::Whole),
    Field::new(Key::BlockHash, FieldKind::Text),
    FORMULA,
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Formula {
    HashKey,
    BlockKey,
    Stream,
}

impl Formula {
    /// The message, where the round's hash is the key.
    pub(super) fn message(self, block_hash: &str) -> Option<String> {
        match self {
            Formula::HashKey => Some(block_hash.to_owned()),
            Formula::Stream => Some(message(block_hash, 0, 0)),
            Formula::BlockKey => None,
        }
    }
}

/// What a walk must reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Target {
    BuiltIn(&'static str),
    Anchor { link: Link, round: u64 },
}

impl Target {
    pub fn anchor(self) -> Option<Landmark> {
        let Target::Anchor { link, round } = self else { return None };
        Some(Landmark { link, round, stop: Some(Stop::Anchor), chain: None })
    }

    pub fn owns(self, landmark: &Landmark) -> bool {
        landmark.chain.is_none_or(|chain| self == Target::BuiltIn(chain))
    }

    /// How far to walk from a hash said to be of this round. It goes one stretch further, to tell
    /// a round number that is a little off from a hash of no chain.
    pub fn steps_for(self, stated: Option<u64>) -> u64 {
        let lowest = self.anchor().map_or(0, |anchor| anchor.round);
        stated.map_or(CHAIN_LENGTH, |round| round.saturating_sub(lowest) + STRETCH)
    }
}

pub(crate) struct Round<'a> {
    pub link: Link,
    pub stated: Option<u64>,
    /// `None` for a custom chain.
    pub chain: Option<&'static ChainInfo>,
    /// `None` if no hash of the chain is known or given.
    pub target: Option<Target>,
    pub formula: Formula,
    pub(super) block_hash: &'a str,
    is_trusted: bool,
    was_cleaned: bool,
}

/// The chain named, which must be one of `game`'s; `None` for a custom one.
fn read_chain(game: Option<Game>, fields: &Fields) -> Result<Option<&'static ChainInfo>> {
    let Some(entry) = fields.get(Key::Chain) else {
        return Ok(default_chain(game.unwrap_or(Game::Crash)));
    };
    let of_game = || CHAINS.iter().filter(|chain| game.is_none_or(|game| chain.game == game));
    let ids: Vec<_> = of_game().map(|chain| chain.id).chain([CUSTOM]).collect();
    Ok(of_game().nth(entry.choice(&ids)?))
}

fn read_target(chain: Option<&'static ChainInfo>, fields: &Fields) -> Result<Option<Target>> {
    let built_in = chain.filter(|chain| chain.terminating_hash.is_some()).map(|chain| chain.id);
    if !fields.has(Key::AnchorHash) && !fields.has(Key::AnchorRound) {
        return Ok(built_in.map(Target::BuiltIn));
    }
    let link = words_of(&fields.need(Key::AnchorHash)?.hash()?);
    let round =
        fields.optional(Key::AnchorRound, |round| round.whole(0..=MAX_CUSTOM_STEPS))?.unwrap_or(0);
    let is_own_end =
        |known: &Landmark| (known.link, known.round, known.chain) == (link, 0, built_in);
    Ok(Some(match built_in {
        Some(id) if round == 0 && LANDMARKS.iter().any(is_own_end) => Target::BuiltIn(id),
        _ => Target::Anchor { link, round },
    }))
}

impl<'a> Round<'a> {
    pub fn read(game: Game, fields: &Fields<'a>) -> Result<Self> {
        Round::read_for_walk(Some(game), fields)?.with_block_hash()
    }

    /// Reads a round of a call whose `game` may be left to follow from its chain.
    pub(super) fn read_with_game(fields: &Fields<'a>) -> Result<(Game, Self)> {
        let game = fields.optional(Key::Game, |entry| {
            let unknown = || entry.error(ErrorCode::UnknownGame).with_choices(&["crash", "slide"]);
            Game::read(entry).ok().filter(|game| game.is_chained()).ok_or_else(unknown)
        })?;
        let round = Round::read_for_walk(game, fields)?;
        Ok((game.or(round.chain.map(|chain| chain.game)).unwrap_or(Game::Crash), round))
    }

    pub(super) fn with_block_hash(self) -> Result<Self> {
        let missing = || Error::new(ErrorCode::MissingField, Key::BlockHash.path());
        if self.block_hash.is_empty() { Err(missing()) } else { Ok(self) }
    }

    fn read_for_walk(game: Option<Game>, fields: &Fields<'a>) -> Result<Self> {
        let hash = fields.need(Key::GameHash)?;
        let link = words_of(&hash.hash()?);
        let chain = read_chain(game, fields)?;
        let target = read_target(chain, fields)?;
        let anchor = target.and_then(Target::anchor);
        let last =
            if anchor.is_some() || chain.is_none() { MAX_CUSTOM_STEPS } else { CHAIN_LENGTH };
        let stated = fields.optional(Key::Round, |round| round.whole(0..=last))?;
        if let Some((anchor, round)) =
            anchor.zip(stated).filter(|(anchor, round)| anchor.round > *round)
        {
            let error = Error::new(ErrorCode::AnchorNotEarlier, Key::AnchorRound.path());
            return Err(error.with_got(&anchor.round.to_string()).with_max(round));
        }
        let own_block_hash = chain.map(|chain| chain.block_hash);
        Ok(Round {
            link,
            stated,
            chain,
            target,
            formula: [Formula::HashKey, Formula::BlockKey, Formula::Stream]
                [FORMULA.read(fields)? as usize],
            block_hash: fields
                .optional(Key::BlockHash, Entry::seed)?
                .or(own_block_hash)
                .unwrap_or_default(),
            is_trusted: fields.flag(Key::TrustAnchor)?,
            was_cleaned: hash.text()? != link_text(&link),
        })
    }

    pub(super) fn read_max_steps(&self, fields: &Fields) -> Result<Option<u64>> {
        let is_custom = matches!(self.target, Some(Target::Anchor { .. }));
        let most = if is_custom { MAX_CUSTOM_STEPS } else { CHAIN_LENGTH };
        fields.optional(Key::MaxSteps, |steps| steps.whole(1..=most))
    }

    pub fn chain_id(&self) -> &'static str {
        self.chain.map_or(CUSTOM, |chain| chain.id)
    }

    pub fn key_and_message(&self) -> (String, String) {
        match self.formula.message(self.block_hash) {
            Some(message) => (link_text(&self.link), message),
            None => (self.block_hash.to_owned(), link_text(&self.link)),
        }
    }

    pub fn word(&self) -> u32 {
        let (key, message) = self.key_and_message();
        words_of(&Keyed::new(&key).digest(&message))[0]
    }

    /// The fields that replace the chain's own.
    pub fn overrides(&self) -> Vec<Key> {
        let given = [
            (Key::BlockHash, self.chain.is_none_or(|chain| chain.block_hash != self.block_hash)),
            (Key::AnchorHash, self.target.and_then(Target::anchor).is_some()),
            (Key::Formula, self.formula != Formula::HashKey),
        ];
        given.into_iter().filter(|&(_, is_given)| is_given).map(|(key, _)| key).collect()
    }

    pub fn check(
        &self,
        walk: Option<&WalkReport>,
        missing: &mut Vec<Missing>,
        hints: &mut Vec<Hint>,
    ) -> Check {
        hints.extend(self.was_cleaned.then(|| Hint::about(HintCode::SeedCleaned, Key::GameHash)));
        let is_users_own = self.overrides().iter().any(|&key| key != Key::Formula);
        let lacks = [
            (Missing::Anchor, self.target.is_none()),
            (Missing::Round, self.stated.is_none()),
            (Missing::TrustAnchor, is_users_own && !self.is_trusted),
        ];
        missing
            .extend(lacks.into_iter().filter(|&(_, is_lacking)| is_lacking).map(|(lack, _)| lack));
        let Some(walk) = walk else {
            missing.extend(self.target.map(|_| Missing::Walk));
            return Check::Unchecked;
        };
        let Some(problem) = walk.problem else { return Check::Pass };
        hints.push(walk_hint(problem, walk));
        // A walk that was cut short, or of a chain whose length we do not know, disproves nothing.
        let is_exhaustive = self.stated.is_some()
            || self.chain.is_some() && !is_users_own && walk.steps >= CHAIN_LENGTH;
        if problem == WalkProblem::NotFound && !is_exhaustive {
            Check::Unchecked
        } else {
            Check::Fail
        }
    }
}

fn walk_hint(problem: WalkProblem, walk: &WalkReport) -> Hint {
    match (problem, walk.round, &walk.found_on) {
        (WalkProblem::WrongRound, Some(round), _) => Hint {
            round: Some(round),
            ..Hint::fixing(HintCode::WrongRound, Key::Round, round.to_string())
        },
        (WalkProblem::OtherChain, _, Some(found)) => {
            let mut fix = Form::of(Key::Chain, found.chain);
            let game =
                CHAINS.iter().find(|chain| chain.id == found.chain).map(|chain| chain.game.id());
            fix.set(Key::Game, game.unwrap_or_default());
            let hint = Hint::about(HintCode::WrongChain, Key::Chain);
            Hint { chain: Some(found.chain), round: Some(found.round), fix: Some(fix), ..hint }
        }
        (WalkProblem::TerminatingHash, ..) => Hint::about(HintCode::TerminatingHash, Key::GameHash),
        _ => Hint { steps: Some(walk.steps), ..Hint::about(HintCode::NotInChain, Key::GameHash) },
    }
}
