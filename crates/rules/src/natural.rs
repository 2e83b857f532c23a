//! Whole numbers of any size. Ordinary sums fit 128 bits, and only the rest need the heap.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Add, Div, Mul};

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// A number that fits `Small` is never `Big`, so the derived order is the numbers' own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Natural {
    Small(u128),
    Big(Box<BigUint>),
}

use Natural::{Big, Small};

/// Both numbers, if both fit 64 bits. WebAssembly has no wider instructions.
fn narrow(a: u128, b: u128) -> Option<(u64, u64)> {
    u64::try_from(a).ok().zip(u64::try_from(b).ok())
}

impl Natural {
    pub fn is_zero(&self) -> bool {
        matches!(self, Small(0))
    }

    fn to_big(&self) -> Cow<'_, BigUint> {
        match self {
            Small(number) => Cow::Owned((*number).into()),
            Big(number) => Cow::Borrowed(number),
        }
    }

    /// Uses `small` where both numbers fit it and it does not overflow, and otherwise `big`.
    #[inline]
    fn combine(
        &self,
        other: &Natural,
        small: impl FnOnce(u128, u128) -> Option<u128>,
        big: fn(&BigUint, &BigUint) -> BigUint,
    ) -> Natural {
        if let (&Small(a), &Small(b)) = (self, other)
            && let Some(result) = small(a, b)
        {
            return Small(result);
        }
        self.combine_as_big(other, big)
    }

    #[cold]
    fn combine_as_big(&self, other: &Natural, big: fn(&BigUint, &BigUint) -> BigUint) -> Natural {
        let result = big(&self.to_big(), &other.to_big());
        result.to_u128().map_or_else(|| Big(Box::new(result)), Small)
    }

    pub fn distance(&self, other: &Natural) -> Natural {
        self.combine(other, |a, b| Some(a.abs_diff(b)), |a, b| a.max(b) - a.min(b))
    }

    pub fn gcd(&self, other: &Natural) -> Natural {
        self.combine(other, |a, b| Some(a.gcd(&b)), BigUint::gcd)
    }

    /// The quotient as a float, even where neither number fits one.
    pub fn over(&self, other: &Natural) -> f64 {
        if let (&Small(a), &Small(b)) = (self, other) {
            return narrow(a, b).map_or_else(|| a as f64 / b as f64, |(a, b)| a as f64 / b as f64);
        }
        let (top, bottom) = (self.to_big(), other.to_big());
        let excess = top.bits().max(bottom.bits()).saturating_sub(1000);
        let float = |part: &BigUint| (part >> excess).to_f64().unwrap_or(f64::MAX);
        float(&top) / float(&bottom)
    }
}

impl From<u64> for Natural {
    fn from(number: u64) -> Self {
        Small(number.into())
    }
}

impl Add for &Natural {
    type Output = Natural;

    #[inline]
    fn add(self, other: &Natural) -> Natural {
        self.combine(other, u128::checked_add, |a, b| a + b)
    }
}

impl Mul for &Natural {
    type Output = Natural;

    #[inline]
    fn mul(self, other: &Natural) -> Natural {
        // Counting the free bits is much quicker in WebAssembly than `checked_mul`.
        let small = |a: u128, b: u128| match a.leading_zeros() + b.leading_zeros() {
            192.. => Some(u128::from((a as u64).wrapping_mul(b as u64))),
            128.. => Some(a * b),
            _ => None,
        };
        self.combine(other, small, |a, b| a * b)
    }
}

impl Div for &Natural {
    type Output = Natural;

    fn div(self, other: &Natural) -> Natural {
        let small = |a, b| Some(narrow(a, b).map_or_else(|| a / b, |(a, b)| (a / b).into()));
        self.combine(other, small, |a, b| a / b)
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Small(number) => number.fmt(out),
            Big(number) => number.fmt(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Zero, and the numbers on each side of every power of two at which the arithmetic changes.
    fn edges() -> Vec<(Natural, BigUint)> {
        let powers = [0, 1, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200]
            .map(|bits| BigUint::from(1u8) << bits);
        let near =
            powers.iter().flat_map(|power: &BigUint| [power - 1u8, power.clone(), power + 1u8]);
        near.map(|big| (big.to_u128().map_or_else(|| Big(Box::new(big.clone())), Small), big))
            .collect()
    }

    #[test]
    fn it_agrees_with_big_integers_across_every_overflow() {
        for (a, big_a) in edges() {
            for (b, big_b) in edges() {
                let is = |found: Natural, wanted: BigUint| {
                    assert_eq!(found.to_string(), wanted.to_string(), "{a} and {b}");
                    assert_eq!(matches!(found, Small(_)), wanted.bits() <= 128);
                };
                is(&a + &b, &big_a + &big_b);
                is(&a * &b, &big_a * &big_b);
                is(a.distance(&b), (&big_a).max(&big_b) - (&big_a).min(&big_b));
                is(a.gcd(&b), big_a.gcd(&big_b));
                if !b.is_zero() {
                    is(&a / &b, &big_a / &big_b);
                }
                assert_eq!(a.cmp(&b), big_a.cmp(&big_b));
            }
        }
    }
}
