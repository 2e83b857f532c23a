//! A short, slow reading of the rules that shares no code with the core.

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

pub const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

pub fn hmac_words(key: impl AsRef<[u8]>, message: &str) -> [u32; 8] {
    let mac = Hmac::<Sha256>::new_from_slice(key.as_ref()).unwrap();
    let digest = mac.chain_update(message).finalize().into_bytes();
    std::array::from_fn(|i| u32::from_be_bytes(digest[4 * i..][..4].try_into().unwrap()))
}

/// The floats of a bet on `def` and `abc`.
pub fn floats(nonce: u64) -> impl Iterator<Item = f64> {
    floats_of(b"def", "abc", nonce)
}

pub fn floats_of(key: &[u8], client: &str, nonce: u64) -> impl Iterator<Item = f64> {
    let words = (0..).flat_map(move |block| hmac_words(key, &format!("{client}:{nonce}:{block}")));
    words.map(|word| f64::from(word) / 2f64.powi(32))
}

pub fn below(nonce: u64, n: usize) -> impl Iterator<Item = usize> {
    floats(nonce).map(move |float| (float * n as f64) as usize)
}

pub fn dice(nonce: u64) -> String {
    format!("{:.2}", below(nonce, 10_001).next().unwrap() as f64 / 100.0)
}

pub fn distinct(nonce: u64, count: usize, n: usize) -> Vec<usize> {
    let mut left: Vec<_> = (0..n).collect();
    floats(nonce)
        .take(count)
        .map(|float| left.remove((float * left.len() as f64) as usize))
        .collect()
}

pub fn lava(nonce: u64) -> [Vec<usize>; 3] {
    let mut levels = [const { Vec::new() }; 3];
    distinct(nonce, 147, 147).into_iter().for_each(|value| levels[value / 49].push(value % 49));
    levels
}

/// `suits` is the game's order, such as `DHSC`.
pub fn cards(nonce: u64, suits: &str, count: usize) -> Vec<String> {
    let name = |card: usize| format!("{}{}", RANKS[card / 4], &suits[card % 4..][..1]);
    below(nonce, 52).take(count).map(name).collect()
}

pub fn choose(n: u64, k: u64) -> u128 {
    (0..k).fold(1, |ways, i| ways * u128::from(n.saturating_sub(i)) / u128::from(i + 1))
}

/// A made-up chain, indexed by round. Index 0 is its terminating hash.
pub fn chain(rounds: usize) -> Vec<String> {
    let mut hashes = earlier_hashes(&sha256("a made-up chain"), rounds + 1);
    hashes.reverse();
    hashes
}

/// `hash` and those before it, `count` in all.
pub fn earlier_hashes(hash: &str, count: usize) -> Vec<String> {
    std::iter::successors(Some(hash.to_owned()), |hash| Some(sha256(hash))).take(count).collect()
}

pub fn crash_hundredths(key: &str, message: &str, rtp: u64) -> u64 {
    ((rtp << 32) / (u64::from(hmac_words(key, message)[0]) + 1)).max(100)
}

pub fn crash(hash: &str, block_hash: &str, rtp: u64) -> String {
    format!("{:.2}", crash_hundredths(hash, block_hash, rtp) as f64 / 100.0)
}

/// Each pay table as its game, risk, size and multipliers.
pub fn pay_tables() -> impl Iterator<Item = (&'static str, &'static str, usize, Vec<f64>)> {
    let rows = include_str!("../../../../fixtures/vectors/pay-tables.csv").lines().skip(1);
    rows.map(|row| {
        let [game, risk, size, figures] = Vec::from_iter(row.split(','))[..] else {
            panic!("{row}")
        };
        let multipliers = figures.split(' ').map(|figure| figure.parse().unwrap());
        (game, risk, size.parse().unwrap(), multipliers.collect())
    })
}
