//! A quick parser for JSON as programs write it: with no escapes and no faults.
//!
//! An archive has hundreds of thousands of records of one shape. Writing each over the last spares
//! some forty allocations a record. Whatever this declines goes to serde_json, and a test holds the
//! two equal.

use wide::u8x16;

use super::{MAX_DEPTH, has_trailing_zero};
use crate::base::text::is_same;
use crate::base::value::Value;

/// A whole number of this many digits is exact as a float.
const EXACT_DIGITS: usize = 15;

/// How many bytes a string has, given the text after its opening mark. `None` if it has an escape
/// or a control character, or does not end.
pub(crate) fn plain_string_length(text: &[u8]) -> Option<usize> {
    let (blocks, tail) = text.as_chunks::<16>();
    let in_blocks = blocks.iter().enumerate().find_map(|(index, block)| {
        let bytes = u8x16::from_array(*block);
        let is = |byte| bytes.simd_eq(u8x16::splat(byte));
        let is_control = bytes.min(u8x16::splat(0x1f)).simd_eq(bytes);
        let stops = (is(b'"') | is(b'\\') | is_control).to_bitmask();
        (stops != 0).then(|| 16 * index + stops.trailing_zeros() as usize)
    });
    let in_tail = || {
        let at = tail.iter().position(|byte| matches!(byte, b'"' | b'\\' | ..0x20))?;
        Some(16 * blocks.len() + at)
    };
    in_blocks.or_else(in_tail).filter(|&at| text[at] == b'"')
}

/// `None` if it declines the text, and then `value` is left in any state.
pub(super) fn parse_into(text: &str, value: &mut Value) -> Option<()> {
    let mut parser = Parser { text, at: 0 };
    parser.value(value, 0)?;
    parser.next_token().is_none().then_some(())
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

fn overwrite(held: &mut String, text: &str) {
    if !is_same(held, text) {
        text.clone_into(held);
    }
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// Moves up to the next byte that is no white space, and gives it.
    fn next_token(&mut self) -> Option<u8> {
        while matches!(self.peek()?, b' ' | b'\t' | b'\n' | b'\r') {
            self.at += 1;
        }
        self.peek()
    }

    fn take(&mut self, token: u8) -> Option<()> {
        (self.next_token()? == token).then(|| self.at += 1)
    }

    fn value(&mut self, value: &mut Value, depth: usize) -> Option<()> {
        match (self.next_token()?, &mut *value) {
            (b'"', Value::Text(held)) => overwrite(held, self.string()?),
            (b'"', _) => *value = self.string()?.into(),
            (b'[' | b'{', _) if depth == MAX_DEPTH => return None,
            (b'[', Value::List(items)) => {
                self.items(
                    items,
                    b']',
                    || Value::Null,
                    |parser, item| parser.value(item, depth + 1),
                )?;
            }
            (b'{', Value::Object(members)) => {
                let blank = || (String::new(), Value::Null);
                self.items(members, b'}', blank, |parser, (name, member)| {
                    overwrite(name, parser.string()?);
                    parser.take(b':')?;
                    parser.value(member, depth + 1)
                })?;
            }
            (bracket @ (b'[' | b'{'), _) => {
                *value = if bracket == b'[' {
                    Value::List(Vec::new())
                } else {
                    Value::Object(Vec::new())
                };
                self.value(value, depth)?;
            }
            (b't', _) => *value = self.word("true", true.into())?,
            (b'f', _) => *value = self.word("false", false.into())?,
            (b'n', _) => *value = self.word("null", Value::Null)?,
            _ => *value = self.number()?,
        }
        Some(())
    }

    /// Reads from an opening bracket to `close`, over the items that are there.
    fn items<Item>(
        &mut self,
        items: &mut Vec<Item>,
        close: u8,
        blank: impl Fn() -> Item,
        read: impl Fn(&mut Self, &mut Item) -> Option<()>,
    ) -> Option<()> {
        self.at += 1;
        let mut count = 0;
        while self.take(close).is_none() {
            if count > 0 {
                self.take(b',')?;
            }
            if count == items.len() {
                items.push(blank());
            }
            read(self, &mut items[count])?;
            count += 1;
        }
        items.truncate(count);
        Some(())
    }

    fn string(&mut self) -> Option<&'a str> {
        self.take(b'"')?;
        let (start, length) = (self.at, plain_string_length(&self.text.as_bytes()[self.at..])?);
        self.at += length + 1;
        self.text.get(start..start + length)
    }

    fn word(&mut self, word: &str, value: Value) -> Option<Value> {
        self.text[self.at..].starts_with(word).then(|| self.at += word.len())?;
        Some(value)
    }

    /// Moves past one or more digits, and says how many.
    fn digits(&mut self) -> Option<usize> {
        let count =
            self.text.as_bytes()[self.at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        self.at += count;
        (count > 0).then_some(count)
    }

    fn skip(&mut self, byte: u8) -> bool {
        let is_there = self.peek() == Some(byte);
        self.at += usize::from(is_there);
        is_there
    }

    fn number(&mut self) -> Option<Value> {
        let start = self.at;
        self.skip(b'-');
        let starts_with_zero = self.peek() == Some(b'0');
        self.digits().filter(|&count| count <= if starts_with_zero { 1 } else { EXACT_DIGITS })?;
        let has_decimals = self.skip(b'.');
        if has_decimals {
            self.digits()?;
        }
        if self.skip(b'e') || self.skip(b'E') {
            _ = self.skip(b'+') || self.skip(b'-');
            self.digits()?;
        }
        let number = &self.text[start..self.at];
        if has_decimals && has_trailing_zero(number) {
            return Some(number.into());
        }
        number.parse().ok().filter(|float: &f64| float.is_finite()).map(Value::Number)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::read::json::parse;

    /// JSON, and text that is nearly JSON.
    fn texts() -> impl Strategy<Value = String> {
        let atom = prop_oneof![
            "-?[0-9]{1,20}(\\.[0-9]{0,19})?([eE][+-]?[0-9]{0,3})?",
            "-?(0|[1-9][0-9]{0,5})(\\.[0-9]{1,17})?",
            "\"[a-z0-9é种 {\\[,:]{0,40}\"",
            "\"[a\\\\n\"\t]{0,3}\"",
            "true|false|null|tru|nulls|",
        ];
        atom.prop_recursive(4, 24, 5, |inner| {
            let parts =
                (prop::collection::vec(("[a-c]{0,2}", inner), 0..5), " ?\n?", ",?,?", 0..12);
            parts.prop_map(|(members, space, end, kind)| {
                let member = |(name, value): &(String, String)| match kind % 2 {
                    0 => format!("{space}{value}"),
                    _ => format!("\"{name}\"{space}:{space}{value}"),
                };
                let inside = Vec::from_iter(members.iter().map(member)).join(",");
                let end = if kind < 2 { &end } else { &space };
                if kind % 2 == 0 {
                    format!("[{inside}{end}]")
                } else {
                    format!("{{{inside}{end}}}")
                }
            })
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn whatever_it_takes_it_reads_as_serde_json_does(texts in prop::collection::vec(texts(), 4)) {
            let mut value = Value::Null;
            for text in texts {
                if parse_into(&text, &mut value).is_some() {
                    prop_assert_eq!(Ok(value.clone()), parse(&text), "{}", text);
                }
            }
        }
    }

    #[test]
    fn it_takes_an_ordinary_record_and_declines_one_that_is_too_deep() {
        let record = r#" {"id": "a", "sums": [1.50, -2e-7, 0], "state": {"on": true, "x": null}} "#;
        assert!(parse_into(record, &mut Value::Null).is_some());
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert!(parse_into(&nested(MAX_DEPTH), &mut Value::Null).is_some());
        assert!(parse_into(&nested(MAX_DEPTH + 1), &mut Value::Null).is_none());
    }
}
