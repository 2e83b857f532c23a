//! The working behind a result, recorded by one piece of code for all games.

use crate::bet::{Bet, Source};
use crate::draws::{Operation, draw};
use crate::hash::sha256_hex;
use crate::hash::stream::{Keyed, WORDS_IN_BLOCK, message};
use crate::macros::{apply, data};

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
    /// The formula.
    pub operation: Operation,
    /// The formula's `n`.
    pub n: u64,
    /// What the formula gave.
    pub number: u64,
    /// The tile, card, side or figure that this means.
    pub value: String,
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
    pub(crate) fn of(bet: &Bet) -> Self {
        let (key, messages) = match &bet.source {
            Source::Seeds(pair) => {
                let blocks = 0..bet.values.len().div_ceil(WORDS_IN_BLOCK);
                (
                    pair.server.text.clone(),
                    blocks.map(|i| message(pair.client, pair.nonce, i)).collect(),
                )
            }
            Source::Round(round) => {
                let (key, message) = round.key_and_message();
                (key, vec![message])
            }
        };
        let keyed = Keyed::new(&key);
        let block =
            |message: String| Block { digest: hex::encode(keyed.digest(&message)), message };

        let mut steps = Vec::new();
        draw(&*bet.rules, &bet.words, Some(&mut steps));
        let draws = steps.iter().enumerate().map(|(index, step)| Draw {
            block: index / WORDS_IN_BLOCK,
            offset: index % WORDS_IN_BLOCK * 4,
            word: bet.words[index],
            float: f64::from(bet.words[index]) / 2f64.powi(32),
            operation: step.operation,
            n: step.n,
            number: step.number,
            value: bet.rules.label(bet.values[index]),
        });
        Working {
            seed_hash: bet.seeds().map(|_| sha256_hex(&key)),
            blocks: messages.into_iter().map(block).collect(),
            draws: draws.collect(),
            key,
        }
    }
}
