//! Plain loops on the `hmac` and `sha2` crates. They reuse their key and buffers, and never
//! allocate or format a number.

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

/// The hash that is reached after so many steps down a chain.
pub fn walk(start: &str, steps: u64) -> String {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    let mut text: [u8; 64] = start.as_bytes().try_into().unwrap();
    for _ in 0..steps {
        let digest = Sha256::digest(text);
        for (pair, byte) in text.as_chunks_mut().0.iter_mut().zip(digest) {
            *pair = [DIGITS[usize::from(byte >> 4)], DIGITS[usize::from(byte & 15)]];
        }
    }
    String::from_utf8(text.to_vec()).unwrap()
}

/// How many of the Dice rolls of nonces 1 to `count` are at least `least` hundredths.
pub fn count_rolls([server_seed, client_seed]: [&str; 2], count: u64, least: u64) -> u64 {
    let keyed = Hmac::<Sha256>::new_from_slice(server_seed.as_bytes()).unwrap();
    let (mut message, mut next_power, mut matched) = (Vec::new(), 1, 0);
    for nonce in 1..=count {
        if nonce == next_power {
            message = format!("{client_seed}:{nonce}:0").into_bytes();
            next_power *= 10;
        } else {
            let mut at = message.len() - 3;
            while message[at] == b'9' {
                message[at] = b'0';
                at -= 1;
            }
            message[at] += 1;
        }
        let digest = keyed.clone().chain_update(&message).finalize().into_bytes();
        let word = u32::from_be_bytes(*digest.first_chunk().unwrap());
        matched += u64::from((u64::from(word) * 10_001) >> 32 >= least);
    }
    matched
}
