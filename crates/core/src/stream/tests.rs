//! Holds the fast hashing equal to the reference, natively and in a browser.

use std::ops::RangeInclusive;

use rules::chain::{Formula, Link, link_before, link_text};
use rules::stream::{Keyed, words_of};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};

use super::ahead::WordsAhead;
use super::chain::earlier_links;
use super::kernel::Kernel;
use super::{sha256, sha256_hex};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

/// Both run on any processor, since `sha2` has plain code to fall back on.
const KERNELS: [Kernel; 2] = [Kernel::Lanes, Kernel::Instructions];

/// Text of this many bytes, different for each length and with no short period.
fn text(length: usize) -> String {
    let digits = (0..length.div_ceil(64)).map(|block| sha256_hex(&format!("{length}:{block}")));
    digits.collect::<String>()[..length].to_owned()
}

fn links(count: usize) -> Vec<Link> {
    (0..count).map(|index| words_of(&sha256(index.to_string().as_bytes()))).collect()
}

fn assert_streams_equal(server: &str, client: &str, nonces: RangeInclusive<u64>, count: usize) {
    let keyed = Keyed::new(server);
    let expected: Vec<_> =
        nonces.clone().map(|nonce| (nonce, keyed.words(client, nonce, count))).collect();
    for kernel in KERNELS {
        let mut visited = Vec::new();
        kernel.for_each_stream(server, client, nonces.clone(), count, |nonce, words| {
            visited.push((nonce, words.to_vec()));
        });
        assert_eq!(visited, expected, "{kernel:?}, {server:?}, {client:?}, {count} words");
    }
}

#[test]
fn the_reference_gives_rfc_4231s_second_case() {
    assert_eq!(
        hex::encode(Keyed::new("Jefe").digest("what do ya want for nothing?")),
        "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"
    );
}

#[test]
fn streams_agree_for_every_key_length() {
    for length in (1..=200).chain([1024]) {
        assert_streams_equal(&text(length), "abc", 0..=4, 9);
    }
}

#[test]
fn streams_agree_for_every_message_length() {
    for length in (1..=200).chain([1024]) {
        // Block 10 has a longer message than block 9.
        assert_streams_equal("def", &text(length), 97..=102, 88);
        assert_streams_equal("def", &text(length), (1 << 53) - 6..=(1 << 53) - 1, 1);
    }
    assert_streams_equal("种子🎲", &"é".repeat(40), 1..=5, 8);
}

#[test]
fn streams_agree_where_the_nonce_gains_a_digit_or_carries() {
    for power in (1..=15).map(|digits| 10u64.pow(digits)) {
        for before in 1..=5 {
            for length in [1, 2, 3, 4, 40, 50, 60] {
                assert_streams_equal("def", &text(length), power - before..=power + 4, 2);
                assert_streams_equal("def", &text(length), 2 * power - before..=2 * power + 1, 2);
            }
        }
    }
    assert_streams_equal("def", "abc", 0..=1_100, 1);
}

#[test]
fn streams_agree_for_every_word_count_and_part_of_a_batch() {
    for count in (1..=150).chain([1_000]) {
        assert_streams_equal("def", "abc", 20..=20 + count as u64 % 9, count);
    }
}

#[test]
fn a_chain_step_hashes_the_lower_case_text() {
    for start in links(4).into_iter().chain([[0; 8], [u32::MAX; 8], [0x9a9a_a9a9; 8]]) {
        let mut expected = link_text(&start);
        for link in earlier_links(start).take(300) {
            expected = sha256_hex(&expected);
            assert_eq!(link_text(&link_before(&link)), sha256_hex(&expected));
            assert_eq!(link_text(&link), expected);
        }
    }
}

#[test]
fn stretches_end_where_the_reference_does() {
    for (lanes, steps) in (0..=5).flat_map(|lanes| [0, 1, 2, 257].map(|steps| (lanes, steps))) {
        let starts = links(lanes);
        let walk = |start| (0..steps).fold(link_text(start), |hash, _| sha256_hex(&hash));
        for kernel in KERNELS {
            let ends: Vec<_> =
                kernel.walk_stretches(&starts, steps).iter().map(link_text).collect();
            assert_eq!(ends, starts.iter().map(walk).collect::<Vec<_>>(), "{kernel:?}");
        }
    }
}

#[test]
fn round_words_agree_for_every_salt_length() {
    let first_word = |key: &str, message: &str| words_of(&Keyed::new(key).digest(message))[0];
    for length in (1..=200).chain([1024]) {
        let (salt, links) = (text(length), links(length % 10));
        let hashes = || links.iter().map(link_text);
        let as_keys: Vec<_> = hashes().map(|hash| first_word(&hash, &salt)).collect();
        let as_messages: Vec<_> = hashes().map(|hash| first_word(&salt, &hash)).collect();
        for kernel in KERNELS {
            let words = |formula| kernel.words_of_rounds(&links, formula, &salt);
            assert_eq!(words(Formula::HashKey), as_keys, "{kernel:?}, {length}");
            assert_eq!(words(Formula::BlockKey), as_messages, "{kernel:?}, {length}");
        }
    }
}

#[test]
fn streams_read_ahead_equal_the_reference_through_every_kind_of_change() {
    let (keyed, mut ahead, top) = (Keyed::new("def"), WordsAhead::default(), (1 << 53) - 1);
    let runs: [(&str, usize, Vec<u64>); 6] = [
        ("abc", 1, (0..300).collect()),
        ("abd", 1, (260..400).collect()),
        ("abd", 10, (390..1_100).collect()),
        ("abd", 10, (9_900..10_100).rev().chain([9_950, 5, 9_901]).collect()),
        (&text(70), 10, (9_890..9_990).collect()),
        ("abc", 3, (top - 200..=top).collect()),
    ];
    for (client, count, nonces) in runs {
        let mut served = 0;
        for &nonce in &nonces {
            if let Some(words) = ahead.words(["def", client], nonce, count) {
                assert_eq!(words, keyed.words(client, nonce, count), "{client}, {nonce}");
                served += 1;
            }
        }
        assert!(served > nonces.len() / 2, "{client}, {count} words: {served}");
    }
}
