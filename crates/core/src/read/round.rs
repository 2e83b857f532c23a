//! One round of a chain, and what a walk from it has to reach.

use rules::chain::{Formula, Link, link_text};
use rules::codes::Choice;
use rules::stream::words_of;

use crate::base::{Error, ErrorCode, Key, Result};
use crate::fields::field::{Field, FieldKind};
use crate::fields::{Entry, Fields};
use crate::operators::Game;
use crate::operators::chain::{CHAIN_LENGTH, ChainInfo, Landmark, Stop, chains};

/// The longest walk, on request, for a chain with the user's own anchor.
pub(crate) const MAX_CUSTOM_STEPS: u64 = 100_000_000;
const CUSTOM: &str = "custom";

fn chain_ids(chains: &[ChainInfo]) -> Vec<&'static str> {
    chains.iter().map(|chain| chain.id).chain([CUSTOM]).collect()
}

/// The id of a built-in chain of any game, or `custom`.
pub(crate) fn read_chain_id(name: Entry) -> Result<&'static str> {
    let ids = chain_ids(chains());
    Ok(ids[name.position_in(&ids)?])
}

pub(super) fn fields(game: Game) -> Vec<Field> {
    let mut fields = vec![
        Field::new(Key::GameHash, FieldKind::Hash).required(),
        Field::new(Key::Round, FieldKind::Whole),
        Field::choice_among(Key::Chain, chain_ids(game.about().operator.chains)),
        Field::new(Key::AnchorHash, FieldKind::Hash),
        Field::new(Key::AnchorRound, FieldKind::Whole),
        Field::new(Key::BlockHash, FieldKind::Text),
        Field::choice(Key::Formula, Formula::NAMES).or(Formula::HashKey.name()),
    ];
    // Only a multiplier's formula is in doubt, and only such games have chains that we know.
    fields
        .retain(|it| game.has_round_multiplier() || ![Key::Chain, Key::Formula].contains(&it.name));
    fields
}

/// What a walk must reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Goal {
    BuiltIn(&'static str),
    Anchor { link: Link, round: u64 },
}

impl Goal {
    pub fn anchor(self) -> Option<Landmark> {
        let Goal::Anchor { link, round } = self else { return None };
        Some(Landmark { link, round, stop: Some(Stop::Anchor), chain: None })
    }

    /// Whether reaching this landmark is as good as reaching the goal.
    pub fn owns(self, landmark: &Landmark) -> bool {
        landmark.chain.is_none_or(|chain| self == Goal::BuiltIn(chain))
    }
}

#[derive(Clone)]
pub(crate) struct Round {
    pub link: Link,
    /// The round's number, if the bet states it.
    pub stated: Option<u64>,
    /// `None` for a custom chain.
    pub chain: Option<&'static ChainInfo>,
    /// `None` if no hash of the chain is known or given.
    pub goal: Option<Goal>,
    /// Whether an anchor is given without its round, and so is taken for the terminating hash.
    pub is_anchor_round_assumed: bool,
    pub formula: Formula,
    given_block_hash: Option<String>,
    /// Whether the user vouches for the anchor and the block hash.
    pub is_trusted: bool,
    /// Whether the hash lost capitals or surrounding space.
    pub was_cleaned: bool,
    /// Whether no hash was given, and this one was worked out from the round's number.
    pub is_by_number: bool,
}

/// The chain named, which must be one of `game`'s, or else the one with the block hash given, or
/// else the game's first. `None` for a custom one.
pub(crate) fn read_chain(
    game: Option<Game>,
    fields: &Fields,
) -> Result<Option<&'static ChainInfo>> {
    let of_game = || chains().iter().filter(|chain| game.is_none_or(|game| chain.game == game));
    let Some(entry) = fields.get(Key::Chain) else {
        let block_hash = fields.text(Key::BlockHash);
        let salted = of_game().find(|chain| block_hash == Some(chain.block_hash));
        return Ok(salted.or(of_game().next()));
    };
    let ids: Vec<_> = of_game().map(|chain| chain.id).chain([CUSTOM]).collect();
    Ok(of_game().nth(entry.position_in(&ids)?))
}

/// The built-in chain whose rounds a bet's number counts. Another block hash means another chain.
pub(crate) fn numbered_chain(
    chain: Option<&'static ChainInfo>,
    fields: &Fields,
) -> Option<&'static ChainInfo> {
    chain.filter(|chain| {
        chain.terminating_hash.is_some()
            && fields.text(Key::BlockHash).is_none_or(|given| given == chain.block_hash)
    })
}

pub(crate) fn read_number(fields: &Fields) -> Result<u64> {
    fields.need(Key::Round)?.whole(1..=MAX_CUSTOM_STEPS)
}

/// The error for a round whose number is not enough. `highest` is the last that would be.
pub(crate) fn lack_of_hash(round: u64, highest: u64) -> Error {
    let error = Error::new(ErrorCode::MissingField, Key::GameHash.path());
    error.with_got(&round.to_string()).with_max(highest)
}

/// The hash of a round of which only the number is given.
fn link_by_number(chain: Option<&'static ChainInfo>, fields: &Fields) -> Result<Link> {
    let (round, chain) = (read_number(fields)?, numbered_chain(chain, fields));
    let highest = || chain.and_then(|it| it.landmarks().next_back()).map_or(0, |top| top.round);
    chain.and_then(|chain| chain.link_of(round)).ok_or_else(|| lack_of_hash(round, highest()))
}

fn read_goal(chain: Option<&'static ChainInfo>, fields: &Fields) -> Result<Option<Goal>> {
    let built_in = chain.filter(|chain| chain.terminating_hash.is_some()).map(|chain| chain.id);
    if !fields.has(Key::AnchorHash) && !fields.has(Key::AnchorRound) {
        return Ok(built_in.map(Goal::BuiltIn));
    }
    let link = words_of(&fields.need(Key::AnchorHash)?.hash()?);
    let round =
        fields.optional(Key::AnchorRound, |round| round.whole(0..=MAX_CUSTOM_STEPS))?.unwrap_or(0);
    let is_own_end = |known: Landmark| (known.round, known.chain) == (0, built_in);
    Ok(Some(match built_in {
        Some(id) if round == 0 && Landmark::built_in(&link).is_some_and(is_own_end) => {
            Goal::BuiltIn(id)
        }
        _ => Goal::Anchor { link, round },
    }))
}

impl Round {
    pub fn read(game: Game, fields: &Fields) -> Result<Self> {
        Round::read_for_walk(Some(game), fields)?.with_block_hash()
    }

    /// Reads a round whose result is a multiplier, for a call that may leave out `game`.
    pub fn read_with_multiplier(fields: &Fields) -> Result<(Game, Self)> {
        let (game, round) = Round::read_with_game(fields)?;
        let refusal = || Game::unknown(game.id(), Game::has_round_multiplier);
        game.has_round_multiplier().then_some((game, round)).ok_or_else(refusal)
    }

    /// Reads a round for a call that may leave out `game`. It then follows from the chain.
    pub fn read_with_game(fields: &Fields) -> Result<(Game, Self)> {
        let game = Round::read_game(fields)?;
        let round = Round::read_for_walk(game, fields)?;
        Ok((game.unwrap_or(round.chain.unwrap_or(&chains()[0]).game), round))
    }

    pub fn read_game(fields: &Fields) -> Result<Option<Game>> {
        fields.optional(Key::Game, |entry| {
            let name = entry.to_text();
            let game = Game::from_name(&name).filter(|game| game.is_chained());
            game.ok_or_else(|| Game::unknown(&name, Game::is_chained))
        })
    }

    /// Refuses a round of a custom chain that has no block hash. A walk needs none; a result does.
    pub fn with_block_hash(self) -> Result<Self> {
        let missing = || Error::new(ErrorCode::MissingField, Key::BlockHash.path());
        if self.block_hash().is_empty() { Err(missing()) } else { Ok(self) }
    }

    fn read_for_walk(game: Option<Game>, fields: &Fields) -> Result<Self> {
        let is_by_number = !fields.has(Key::GameHash) && fields.has(Key::Round);
        let given = (!is_by_number).then(|| fields.need(Key::GameHash)?.hash()).transpose()?;
        let chain = read_chain(game, fields)?;
        let link =
            given.map_or_else(|| link_by_number(chain, fields), |hash| Ok(words_of(&hash)))?;
        // A round that our own hashes give needs no anchor, so a later one is no mistake.
        let goal = match chain.filter(|_| is_by_number) {
            Some(chain) => Some(Goal::BuiltIn(chain.id)),
            None => read_goal(chain, fields)?,
        };
        let anchor = goal.and_then(Goal::anchor);
        let last =
            if anchor.is_some() || chain.is_none() { MAX_CUSTOM_STEPS } else { CHAIN_LENGTH };
        let stated = fields.optional(Key::Round, |round| round.whole(0..=last))?;
        if let Some((anchor, round)) =
            anchor.zip(stated).filter(|(anchor, round)| anchor.round > *round)
        {
            let error = Error::new(ErrorCode::AnchorNotEarlier, Key::AnchorRound.path());
            return Err(error.with_got(&anchor.round.to_string()).with_max(round));
        }
        Ok(Round {
            link,
            stated,
            chain,
            goal,
            is_anchor_round_assumed: anchor.is_some() && !fields.has(Key::AnchorRound),
            formula: fields.optional(Key::Formula, Entry::choice)?.unwrap_or(Formula::HashKey),
            given_block_hash: fields.optional(Key::BlockHash, Entry::seed)?.map(str::to_owned),
            is_trusted: fields.flag(Key::TrustAnchor)?,
            was_cleaned: fields.text(Key::GameHash).is_some_and(|text| text != link_text(&link)),
            is_by_number,
        })
    }

    pub fn read_max_steps(&self, fields: &Fields) -> Result<Option<u64>> {
        let is_custom = matches!(self.goal, Some(Goal::Anchor { .. }));
        let most = if is_custom { MAX_CUSTOM_STEPS } else { CHAIN_LENGTH };
        fields.optional(Key::MaxSteps, |steps| steps.whole(1..=most))
    }

    pub fn chain_id(&self) -> &'static str {
        self.chain.map_or(CUSTOM, |chain| chain.id)
    }

    pub fn block_hash(&self) -> &str {
        let own = self.chain.map(|chain| chain.block_hash);
        self.given_block_hash.as_deref().or(own).unwrap_or_default()
    }

    /// Whether its result rests on a block hash that only third parties name.
    pub fn has_hearsay_block_hash(&self) -> bool {
        self.given_block_hash.is_none() && self.chain.is_some_and(|it| it.is_block_hash_hearsay)
    }

    pub fn words(&self, count: usize) -> Vec<u32> {
        self.formula.words(&self.link, self.block_hash(), count)
    }

    /// The fields that replace the chain's own.
    pub fn overrides(&self) -> Vec<Key> {
        let given = [
            (Key::BlockHash, self.chain.is_none_or(|chain| chain.block_hash != self.block_hash())),
            (Key::AnchorHash, self.goal.and_then(Goal::anchor).is_some()),
            (Key::Formula, self.formula != Formula::HashKey),
        ];
        given.into_iter().filter(|&(_, is_given)| is_given).map(|(key, _)| key).collect()
    }
}
