//! Slots: the claim is every spin's symbols, or its stops where the reels have any.

use rules::mechanics::slots::reels::{ROWS, ReelClaim, ReelRules, Reels};
use rules::mechanics::slots::samurai::{
    HEIGHTS, MOST_WORDS, SAMURAI, Samurai, SamuraiRules, SpinKind, spins_of,
};
use rules::mechanics::slots::{Line, REELS, Run, runs_of};
use rules::wager::Discrepancy;

use super::prelude::*;

/// A line that wins.
#[apply(data)]
pub struct LineWin {
    /// Its number, from 1.
    pub line: usize,
    /// Its row on each reel of the run, from 0 at the top.
    pub rows: Vec<usize>,
}

/// One spin.
#[apply(data)]
pub struct Spin {
    /// `paid`, `free` or `special`.
    pub kind: &'static str,
    /// The symbols of each reel, downwards. A special spin has only the inner reels.
    pub reels: Vec<Vec<&'static str>>,
    /// Where each reel stopped, in a game whose reels are strips.
    pub stops: Vec<u64>,
    /// The lines that win, of those played. If the bet does not say, all are.
    pub wins: Vec<LineWin>,
    /// What it pays in stakes, if that is known.
    pub multiplier: Option<String>,
}

/// All the spins of one bet.
#[apply(data)]
pub struct SlotsBoard {
    /// The spins, in order.
    pub spins: Vec<Spin>,
}

/// No bet has more spins, or more stops or symbols than this.
const MOST_SPINS: usize = 200;
const YES_OR_NO: &[&str] = &["false", "true"];

/// Every value of a claim, however it is grouped into spins and reels.
fn values_of(
    claim: Entry,
    most: usize,
    read: impl Fn(Entry, usize) -> Result<u64>,
) -> Result<Vec<u64>> {
    let text = claim.to_text().replace('/', " ");
    let items = Entry::new(claim.key, Input::Text(&text)).items(most)?;
    items.into_iter().enumerate().map(|(at, item)| read(item, at)).collect()
}

fn read_symbols(claim: Entry, most: usize, symbols: &[&str]) -> Result<Vec<u64>> {
    values_of(claim, most, |item, _| Ok(item.position_in(symbols)? as u64))
}

fn reels_of(symbols: &[u64], heights: &[usize], names: &[&'static str]) -> Vec<Vec<&'static str>> {
    let mut names = symbols.iter().map(|&symbol| names[symbol as usize]);
    heights.iter().map(|&height| names.by_ref().take(height).collect()).collect()
}

fn wins_on(lines: &[Line], win: impl Fn(Line) -> Option<Run>) -> Vec<LineWin> {
    let won = |(&rows, line): (&Line, usize)| {
        Some(LineWin { line, rows: rows[..win(rows)?.length].to_vec() })
    };
    lines.iter().zip(1..).filter_map(won).collect()
}

impl Notation for ReelRules {
    fn fields(&self) -> Vec<Field> {
        let buy =
            self.bonus_price.map(|_| Field::choice(Key::BonusBuy, YES_OR_NO).or(YES_OR_NO[0]));
        let lines = Field::whole(Key::Lines, 1..=self.lines.len() as u64);
        buy.into_iter().chain([Field::words(Key::Claimed, self.symbols), lines]).collect()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let read_buy = |buy: Entry| buy.flag().or_else(|_| Ok(buy.position_in(YES_OR_NO)? == 1));
        let read_stop =
            |stop: Entry, at: usize| stop.whole(0..=self.strips[at % REELS].len() as u64 - 1);
        let read_claim = |claim: Entry| match claim.to_text().contains(char::is_alphabetic) {
            true => {
                read_symbols(claim, MOST_SPINS * REELS * ROWS, self.symbols).map(ReelClaim::Symbols)
            }
            false => values_of(claim, MOST_SPINS * REELS, read_stop).map(ReelClaim::Stops),
        };
        Ok(Arc::new(Reels {
            rules: *self,
            is_bought: fields.optional(Key::BonusBuy, read_buy)?.unwrap_or(false),
            lines: fields
                .optional(Key::Lines, |it| Ok(it.whole(1..=self.lines.len() as u64)? as usize))?,
            claim: fields.optional(Key::Claimed, read_claim)?,
        }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        let may_be_bought = self.bonus_price.is_some() && !fields.has(Key::BonusBuy);
        Vec::from_iter(
            may_be_bought.then(|| Hint::fixing(HintCode::WrongParams, Key::BonusBuy, YES_OR_NO[1])),
        )
    }
}

impl Shown for Reels {
    fn result(&self, stops: &[u64]) -> Value {
        Value::list(stops.chunks(REELS).map(|spin| self.names(spin)))
    }

    fn claimed(&self) -> Option<Value> {
        let name = |&symbol: &u64| self.rules.symbols[symbol as usize];
        Some(match self.claim.as_ref()? {
            ReelClaim::Stops(stops) => self.result(stops),
            ReelClaim::Symbols(all) => {
                Value::list(all.chunks(REELS * ROWS).map(|spin| Value::list(spin.iter().map(name))))
            }
        })
    }

    fn name_in(&self, _: &Discrepancy, value: u64) -> Value {
        let is_symbol = matches!(self.claim, Some(ReelClaim::Symbols(_)));
        if is_symbol { self.rules.symbols[value as usize].into() } else { value.into() }
    }

    fn drawing(&self, stops: &[u64]) -> Drawing {
        let rules = self.rules;
        let spin = |(index, stops): (usize, &[u64])| {
            let (view, is_free) = (rules.view(stops), self.is_free(index));
            let lines = &rules.lines[..self.lines.unwrap_or(rules.lines.len())];
            Spin {
                kind: if is_free { "free" } else { "paid" },
                reels: reels_of(&view, &[ROWS; REELS], rules.symbols),
                stops: stops.to_vec(),
                wins: wins_on(lines, |line| Some(rules.line_win(&view, line, is_free)?.0)),
                multiplier: self
                    .lines
                    .map(|lines| rules.spin_win(&view, lines, is_free).decimal_text()),
            }
        };
        Drawing::Slots(SlotsBoard { spins: stops.chunks(REELS).enumerate().map(spin).collect() })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        Ok(Measure::uniform(MeasureKind::FirstDraw, 0, self.rules.strips[0].len() as u64))
    }
}

impl Notation for SamuraiRules {
    fn fields(&self) -> Vec<Field> {
        vec![Field::words(Key::Claimed, self.symbols)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let claim =
            fields.optional(Key::Claimed, |claim| read_symbols(claim, MOST_WORDS, self.symbols))?;
        Ok(Arc::new(Samurai { rules: *self, claim }))
    }
}

fn samurai_spins(rules: SamuraiRules, symbols: &[u64]) -> Vec<Spin> {
    let spin = |(kind, symbols): (SpinKind, &[u64])| {
        let (name, heights, lines) = match kind {
            SpinKind::Paid => ("paid", &HEIGHTS[..], rules.lines),
            SpinKind::Free => ("free", &HEIGHTS[..], rules.lines),
            SpinKind::Special => ("special", &HEIGHTS[1..REELS - 1], &[][..]),
        };
        let cell = |reel: usize, row: usize| symbols[HEIGHTS[..reel].iter().sum::<usize>() + row];
        // In the paid spin, three pay only if they are samurai.
        let pays = |run: &Run| {
            run.length > 3 || run.length == 3 && (run.symbol == SAMURAI || kind == SpinKind::Free)
        };
        let win = |line: Line| {
            runs_of(std::array::from_fn(|reel| cell(reel, line[reel]))).filter(pays).last()
        };
        let reels = reels_of(symbols, heights, rules.symbols);
        Spin { kind: name, reels, stops: Vec::new(), wins: wins_on(lines, win), multiplier: None }
    };
    spins_of(symbols).0.into_iter().map(spin).collect()
}

impl Shown for Samurai {
    fn name(&self, value: u64) -> Value {
        self.rules.symbols[value as usize].into()
    }

    fn result(&self, symbols: &[u64]) -> Value {
        Value::list(samurai_spins(self.rules, symbols).into_iter().map(|spin| spin.reels))
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn drawing(&self, symbols: &[u64]) -> Drawing {
        Drawing::Slots(SlotsBoard { spins: samurai_spins(self.rules, symbols) })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let weights = (0..self.rules.symbols.len() as u64).map(|it| self.rules.outer.chance_of(it));
        Ok(Measure::weighted(
            MeasureKind::FirstDraw,
            0,
            weights.collect(),
            Box::new(|symbols| symbols[0]),
        ))
    }
}
