//! The working behind a result, recorded by one piece of code for all games.

use crate::base::macros::{apply, data};
use crate::base::operation::Operation;
use crate::mechanics::float_of;
use crate::read::bet::{Bet, Origin};
use crate::stream::draws::{DrawStep, Draws};
use crate::stream::reference::{Keyed, WORDS_IN_BLOCK, message};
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
}

impl Working {
    pub(crate) fn of(bet: &Bet, words: &[u32]) -> Self {
        let draws = draws(bet, words);
        let (key, messages, seed_hash) = match &bet.origin {
            Origin::Seeds { pair, nonce } => {
                let blocks = 0..draws.len().div_ceil(WORDS_IN_BLOCK);
                let messages = blocks.map(|block| message(&pair.client, *nonce, block)).collect();
                (pair.server.clone(), messages, Some(sha256_hex(&pair.server)))
            }
            Origin::Round(round) => {
                let (key, message) = round.formula.key_and_message(&round.link, round.block_hash());
                (key, vec![message], None)
            }
        };
        let keyed = Keyed::new(&key);
        let block =
            |message: String| Block { digest: hex::encode(keyed.digest(&message)), message };
        Working { key, seed_hash, blocks: messages.into_iter().map(block).collect(), draws }
    }
}

fn draws(bet: &Bet, words: &[u32]) -> Vec<Draw> {
    let generator = bet.generator();
    let (mut values, mut steps) = (vec![0; words.len()], Vec::new());
    generator.draw(&mut Draws::new(words, &mut values).recording(&mut steps));
    let draw = |(index, step): (usize, DrawStep)| Draw {
        block: index / WORDS_IN_BLOCK,
        offset: index % WORDS_IN_BLOCK * 4,
        word: words[index],
        float: float_of(words[index]),
        operation: step.operation,
        n: step.n,
        number: step.number,
        formula: format!("{} = {}", generator.formula(step, words[index]), step.number),
        value: generator.label(values[index]),
        level_and_tile: generator.level_and_tile(values[index]),
    };
    steps.into_iter().enumerate().map(draw).collect()
}
