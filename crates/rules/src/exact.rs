//! Exact numbers: decimals as they were written, and fractions of any size.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul};

use crate::natural::Natural;

/// How many decimals reports show.
pub const SHOWN_DECIMALS: u32 = 8;

pub fn ten_to(exponent: u32) -> u128 {
    10u128.pow(exponent)
}

/// `digits / 10^decimals`. Trailing zeros are kept, since they say how precise a claim is.
#[derive(Clone, Copy, Debug)]
pub struct Decimal {
    /// All its digits, as one number.
    pub digits: u128,
    /// How many of them stand after the point. At most 36.
    pub decimals: u32,
}

#[doc(hidden)]
impl Decimal {
    pub const fn whole(number: u64) -> Self {
        Decimal { digits: number as u128, decimals: 0 }
    }

    /// The value in units of `10^-decimals`, if it is a whole number of them.
    pub fn in_units(self, decimals: u32) -> Option<u128> {
        if self.decimals <= decimals {
            return self.digits.checked_mul(ten_to(decimals - self.decimals));
        }
        let unit = ten_to(self.decimals - decimals);
        self.digits.is_multiple_of(unit).then(|| self.digits / unit)
    }

    pub fn to_text(self) -> String {
        with_point(&Natural::Small(self.digits), self.decimals).trim_end_matches('.').to_owned()
    }

    /// The nearest float, or one beside it.
    pub fn to_f64(self) -> f64 {
        Natural::Small(self.digits).over(&Natural::Small(ten_to(self.decimals)))
    }

    pub fn ratio(self) -> Ratio {
        Ratio { top: Natural::Small(self.digits), bottom: Natural::Small(ten_to(self.decimals)) }
    }
}

/// `digits / 10^decimals`, with its point even where no decimal follows.
fn with_point(digits: &Natural, decimals: u32) -> String {
    let digits = format!("{:0>1$}", digits.to_string(), decimals as usize + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals as usize);
    format!("{whole}.{fraction}")
}

/// A fraction that is not negative. It is reduced only to be shown.
#[derive(Clone, Debug)]
pub struct Ratio {
    top: Natural,
    bottom: Natural,
}

impl Ratio {
    pub fn new(top: u64, bottom: u64) -> Self {
        Ratio { top: top.into(), bottom: bottom.into() }
    }

    pub fn whole(number: u64) -> Self {
        Ratio::new(number, 1)
    }

    /// The chance that every one of these `(favourable, possible)` events happens.
    pub fn product(chances: &[(u64, u64)]) -> Self {
        chances.iter().fold(Ratio::whole(1), |all, &(top, bottom)| Ratio {
            top: &all.top * &top.into(),
            bottom: &all.bottom * &bottom.into(),
        })
    }

    pub fn is_zero(&self) -> bool {
        self.top.is_zero()
    }

    pub fn inverse(&self) -> Self {
        Ratio { top: self.bottom.clone(), bottom: self.top.clone() }
    }

    /// One unit of this decimal place.
    pub fn unit(decimals: u32) -> Self {
        Decimal { digits: 1, decimals }.ratio()
    }

    /// The size of the difference.
    pub fn distance(&self, other: &Ratio) -> Ratio {
        let top = (&self.top * &other.bottom).distance(&(&other.top * &self.bottom));
        Ratio { top, bottom: &self.bottom * &other.bottom }
    }

    /// The nearest float, for statistics. Never infinite, which JSON cannot hold.
    pub fn to_f64(&self) -> f64 {
        self.top.over(&self.bottom).min(f64::MAX)
    }

    /// The value in units of `10^-decimals`, rounded to nearest.
    fn rounded(&self, decimals: u32) -> Natural {
        let unit = Natural::Small(ten_to(decimals));
        if self.bottom == unit || self.is_zero() {
            return self.top.clone();
        }
        &(&(&self.top * &(&unit + &unit)) + &self.bottom) / &(&self.bottom + &self.bottom)
    }

    pub fn nearest_whole(&self) -> Ratio {
        Ratio { top: self.rounded(0), bottom: 1u64.into() }
    }

    /// The value rounded to the decimals that reports show, so that long sums stay short.
    pub fn shown(&self) -> Ratio {
        Ratio { top: self.rounded(SHOWN_DECIMALS), bottom: Natural::Small(ten_to(SHOWN_DECIMALS)) }
    }

    /// Rounded to nearest at eight decimals, without trailing zeros.
    pub fn decimal_text(&self) -> String {
        let text = with_point(&self.rounded(SHOWN_DECIMALS), SHOWN_DECIMALS);
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    }

    /// In lowest terms: `9/7`, or `2`.
    pub fn exact_text(&self) -> String {
        let common = self.top.gcd(&self.bottom);
        let (top, bottom) = (&self.top / &common, &self.bottom / &common);
        if bottom == 1.into() { top.to_string() } else { format!("{top}/{bottom}") }
    }
}

impl Add for &Ratio {
    type Output = Ratio;

    fn add(self, other: &Ratio) -> Ratio {
        if self.bottom == other.bottom {
            return Ratio { top: &self.top + &other.top, bottom: self.bottom.clone() };
        }
        let bottom = &(&self.bottom / &self.bottom.gcd(&other.bottom)) * &other.bottom;
        let share = |part: &Ratio| &part.top * &(&bottom / &part.bottom);
        Ratio { top: &share(self) + &share(other), bottom }
    }
}

impl Mul for &Ratio {
    type Output = Ratio;

    fn mul(self, other: &Ratio) -> Ratio {
        Ratio { top: &self.top * &other.top, bottom: &self.bottom * &other.bottom }
    }
}

impl Div for &Ratio {
    type Output = Ratio;

    fn div(self, other: &Ratio) -> Ratio {
        Ratio { top: &self.top * &other.bottom, bottom: &self.bottom * &other.top }
    }
}

impl std::iter::Sum for Ratio {
    fn sum<I: Iterator<Item = Ratio>>(parts: I) -> Ratio {
        parts.fold(Ratio::whole(0), |sum, part| &sum + &part)
    }
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Ratio) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Ratio) -> Option<Ordering> {
        Some((&self.top * &other.bottom).cmp(&(&other.top * &self.bottom)))
    }
}

/// The number of ways to choose `k` of `n`, for `n` up to 100.
pub fn choose(n: u64, k: u64) -> u128 {
    if k > n {
        return 0;
    }
    (0..k.min(n - k)).fold(1, |ways, i| ways * u128::from(n - i) / u128::from(i + 1))
}
