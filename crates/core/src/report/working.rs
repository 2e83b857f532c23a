//! The working behind a result, recorded by one piece of code for all games.

use rules::codes::Operation;
use rules::stream::{DrawStep, Draws, Keyed, WORDS_IN_BLOCK, message};

use crate::base::{apply, data};
use crate::games::{self, Shown, float_of};
use crate::read::bet::{Seeding, StatedBet};
use crate::stream::sha256_hex;

/// One HMAC-SHA256.
#[apply(data)]
pub struct Block {
    /// The exact message.
    pub message: String,
    /// The digest, in hex.
    pub digest: String,
}

/// One word of the stream, and what came of it.
#[apply(data)]
pub struct Draw {
    /// The block that it is in.
    pub block: usize,
    /// Where its four bytes start in that block's digest.
    pub offset: usize,
    /// Those bytes as a big-endian number.
    pub word: u32,
    /// `word / 2^32`.
    pub float: f64,
    /// The kind of formula.
    pub operation: Operation,
    /// The formula's `n`.
    pub n: u64,
    /// What the formula gave.
    pub number: u64,
    /// The formula with its numbers and its outcome, in no language.
    pub formula: String,
    /// The tile, card, side or figure that this means.
    pub value: String,
    /// On a board with several levels, the level (from 1) and the tile that `value` stands for.
    pub level_and_tile: Option<[u64; 2]>,
}

/// Every hash and draw of a bet.
#[apply(data)]
pub struct Working {
    /// The exact HMAC key.
    pub key: String,
    /// SHA-256 of the server seed, to compare with the commitment.
    pub seed_hash: Option<String>,
    /// The blocks that were used.
    pub blocks: Vec<Block>,
    /// The draws, in order.
    pub draws: Vec<Draw>,
    /// In a game of cards, the card that each `number` stands for. Games order the suits differently.
    pub deck: Option<Vec<String>>,
}

impl Working {
    /// Also gives the values that were drawn. The report's format needs a board even where the seed
    /// is unrevealed, so one that means nothing is then drawn from the hash.
    pub(super) fn of(bet: &StatedBet) -> (Self, Vec<u64>) {
        let wager = &*bet.wager;
        let (key, words) = match &bet.seeding {
            Seeding::Pair { pair, nonce } => {
                let key =
                    pair.revealed.as_ref().map_or(hex::encode(pair.hash), |it| it.server.clone());
                let words =
                    wager.words_from(&|count| Keyed::new(&key).words(&pair.client, *nonce, count));
                (key, words)
            }
            Seeding::Round(round) => {
                (round.formula.key_and_message(&round.link, round.block_hash()).0, bet.words())
            }
        };
        let (draws, values) = draws(wager, &words);
        let (messages, seed_hash) = match &bet.seeding {
            Seeding::Pair { pair, nonce } => {
                let blocks = 0..wager.words().max(draws.len()).div_ceil(WORDS_IN_BLOCK);
                let messages = blocks.map(|block| message(&pair.client, *nonce, block));
                (messages.collect(), Some(sha256_hex(&key)))
            }
            Seeding::Round(round) => {
                (vec![round.formula.key_and_message(&round.link, round.block_hash()).1], None)
            }
        };
        let keyed = Keyed::new(&key);
        let digests = Vec::from_iter(messages.iter().map(|message| keyed.digest(message)));
        let block = |(message, digest)| Block { digest: hex::encode(digest), message };
        let blocks = messages.into_iter().zip(digests).map(block).collect();
        (Working { key, seed_hash, blocks, draws, deck: games::deck(bet.game) }, values)
    }
}

fn draws(wager: &dyn Shown, words: &[u32]) -> (Vec<Draw>, Vec<u64>) {
    let (mut values, mut steps) = (Vec::new(), Vec::new());
    wager.draw(&mut Draws { words, values: &mut values, steps: Some(&mut steps) });
    let draw = |(index, step): (usize, DrawStep)| Draw {
        block: index / WORDS_IN_BLOCK,
        offset: index % WORDS_IN_BLOCK * 4,
        word: words[index],
        float: float_of(words[index]),
        operation: step.operation,
        n: step.n,
        number: step.number,
        formula: format!("{} = {}", wager.formula(step, words[index]), step.number),
        value: wager.label(&values, index),
        level_and_tile: wager.level_and_tile(values[index]),
    };
    (steps.into_iter().enumerate().map(draw).collect(), values)
}
