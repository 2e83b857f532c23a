//! Scarab Spin and Tome of Life: each reel is a strip of symbols, and a spin is a stop on each.

use super::*;

pub const ROWS: usize = 3;
const FREE_SPINS: usize = 15;
/// What a free spin multiplies its wins by.
const FREE_FACTOR: u64 = 3;

#[derive(Clone, Copy)]
pub struct ReelRules {
    pub symbols: &'static [&'static str],
    pub strips: [&'static [u64]; REELS],
    pub lines: &'static [Line],
    /// By symbol, what two to five of it pay: in line stakes, or for scatters in whole stakes.
    pub pays: &'static [[u64; 4]],
    /// How many stakes the free spins cost, if they can be bought.
    pub bonus_price: Option<u64>,
}

/// The first values of all the spins together.
#[derive(Clone)]
pub enum ReelClaim {
    Stops(Vec<u64>),
    /// What the reels showed, downwards and from the left.
    Symbols(Vec<u64>),
}

pub struct Reels {
    pub rules: ReelRules,
    pub is_bought: bool,
    /// How many of the lines were played.
    pub lines: Option<usize>,
    pub claim: Option<ReelClaim>,
}

impl ReelRules {
    /// Each reel shows its stop between its two neighbours.
    pub fn view(self, stops: &[u64]) -> Vec<u64> {
        let reel = |(&stop, strip): (&u64, &'static [u64])| {
            (0..ROWS).map(move |row| strip[(stop as usize + strip.len() + row - 1) % strip.len()])
        };
        stops.iter().zip(self.strips.into_iter().cycle()).flat_map(reel).collect()
    }

    fn entry(self, symbol: u64, count: usize) -> u64 {
        count.checked_sub(2).map_or(0, |at| self.pays[symbol as usize][at.min(3)])
    }

    /// The best run of a line, and what it pays in line stakes.
    pub fn line_win(self, view: &[u64], line: Line, is_free: bool) -> Option<(Run, u64)> {
        let pay = |run: Run| {
            let is_tripled = is_free && !(run.symbol == WILD && run.length == REELS);
            let factor =
                if is_tripled { FREE_FACTOR } else { 1 } * if run.has_wild { 2 } else { 1 };
            (run, factor * self.entry(run.symbol, run.length))
        };
        let runs = runs_of(std::array::from_fn(|reel| view[ROWS * reel + line[reel]]));
        runs.map(pay).max_by_key(|&(_, pays)| pays).filter(|&(_, pays)| pays > 0)
    }

    /// What one spin pays, in stakes.
    pub fn spin_win(self, view: &[u64], lines: usize, is_free: bool) -> Ratio {
        let wins =
            self.lines[..lines].iter().filter_map(|&line| self.line_win(view, line, is_free));
        let scattered = self.entry(SCATTER, scatters(view)) * if is_free { FREE_FACTOR } else { 1 };
        let on_lines: u64 = wins.map(|(_, pays)| pays).sum();
        Ratio::new(on_lines + scattered * lines as u64, lines as u64)
    }
}

impl Reels {
    pub fn is_free(&self, spin: usize) -> bool {
        self.is_bought || spin > 0
    }

    /// Whether these stops are all that the rules give: no spin is missing, and none is too many.
    fn is_whole(&self, stops: &[u64]) -> bool {
        let mut bonus = self.opening_bonus();
        let mut goes_on = stops.chunks(REELS).map(|spin| {
            bonus.add_if_won(&self.rules.view(spin), FREE_SPINS);
            bonus.take()
        });
        stops.len().is_multiple_of(REELS)
            && goes_on.position(|it| !it) == (stops.len() / REELS).checked_sub(1)
    }

    /// As it stands during the first spin.
    fn opening_bonus(&self) -> Bonus {
        if self.is_bought { Bonus { won: FREE_SPINS, played: 1 } } else { Bonus::default() }
    }
}

impl Wager for Reels {
    fn words(&self) -> usize {
        REELS
    }

    fn words_after(&self, first: &[u32]) -> usize {
        REELS * if self.is_whole(&self.values(first)) { 1 } else { 1 + MOST_FREE_SPINS }
    }

    /// It stops early if the words run out, as they do in a scan.
    fn draw(&self, draws: &mut Draws) {
        let mut bonus = self.opening_bonus();
        loop {
            self.rules.strips.iter().for_each(|strip| draws.below(strip.len() as u64));
            let drawn = draws.values.len();
            bonus.add_if_won(&self.rules.view(&draws.values[drawn - REELS..]), FREE_SPINS);
            if !bonus.take() || drawn + REELS > draws.words.len() {
                return;
            }
        }
    }

    fn compare(&self, stops: &[u64]) -> Option<Comparison> {
        let fewest_stops = self.rules.strips.iter().map(|strip| strip.len()).min()? as u64;
        let (found, each) = match self.claim.as_ref()? {
            ReelClaim::Stops(claimed) => {
                (Comparison::of_start(claimed, stops, (identity, fewest_stops)), REELS)
            }
            ReelClaim::Symbols(claimed) => {
                // No two stops of a reel show the same symbols.
                let chance = (1.0 / fewest_stops as f64).powi((claimed.len() / ROWS) as i32);
                let found = Comparison::of_start(claimed, &self.rules.view(stops), (identity, 1));
                (Comparison { chance, ..found }, REELS * ROWS)
            }
        };
        let starts = Vec::from_iter((0..=MOST_FREE_SPINS).map(|spin| spin * each));
        let is_of_bonus =
            |it: &Discrepancy| self.is_bought || it.computed.is_none() && stops.len() > REELS;
        Some(by_spin(found, &starts).resting_on(RulePart::Winner, is_of_bonus))
    }

    fn settle(&self, stops: &[u64]) -> Option<Settlement> {
        let (rules, lines) = (self.rules, self.lines?);
        let views = Vec::from_iter(stops.chunks(REELS).map(|spin| rules.view(spin)));
        let win =
            |(spin, view): (usize, &Vec<u64>)| rules.spin_win(view, lines, self.is_free(spin));
        let won: Ratio = views.iter().enumerate().map(win).sum();
        let price = rules.bonus_price.filter(|_| self.is_bought).unwrap_or(1);
        let is_rare = |view: &Vec<u64>| {
            scatters(view) >= SCATTERS_FOR_BONUS
                || view.chunks(ROWS).all(|reel| reel.contains(&WILD))
        };
        let case = match (views.iter().any(is_rare), self.is_bought) {
            (true, _) => Case::Rare,
            (false, true) => Case::UsualIfShown,
            (false, false) => Case::Usual,
        };
        // Where the bought spins start decides whether they win at all.
        let needs_winner_rule = self.is_bought;
        Some(Settlement {
            case,
            needs_winner_rule,
            ..Settlement::returning(&won / &Ratio::whole(price))
        })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let stop_of = |(reel, shown): (usize, &[u64])| {
            let shows_it = |&stop: &u64| {
                let mut stops = [0; REELS];
                stops[reel % REELS] = stop;
                self.rules.view(&stops).chunks(ROWS).nth(reel % REELS) == Some(shown)
            };
            (0..self.rules.strips[reel % REELS].len() as u64).find(shows_it)
        };
        let stops = match self.claim.as_ref()? {
            ReelClaim::Stops(stops) => stops.clone(),
            ReelClaim::Symbols(all) => {
                all.chunks(ROWS).enumerate().map(stop_of).collect::<Option<_>>()?
            }
        };
        Some(stops).filter(|stops| !stops.is_empty() && self.is_whole(stops))
    }
}
