//! Cases, Bars, Tarot and Packs: the claim is the multipliers or the cards, and Bars has picks.

use rules::mechanics::picks::{PickClaim, PickRules, Picks, Prize};
use rules::mechanics::weights::TICKETS;
use rules::wager::Discrepancy;

use super::difficulty;
use super::prelude::*;
use super::slips::recounted;
use crate::operators::undivided;

/// What was picked.
#[apply(data)]
pub struct PickBoard {
    /// The multiplier of each pick, in the order drawn.
    pub multipliers: Vec<String>,
    /// The number of each card, in a game that has them.
    pub cards: Vec<u64>,
    /// The places that the player uncovered, from 0.
    pub picks: Vec<u64>,
    /// The multipliers that each table has, rising. The picks take the tables in turn.
    pub tables: Vec<Vec<String>>,
}

fn prizes_of(wager: &Picks, place: usize) -> Vec<u64> {
    let mut prizes = Vec::from_iter(wager.table(place).0.iter().map(|row| row.0));
    prizes.sort_unstable();
    prizes.dedup();
    prizes
}

fn read_picks(rules: &PickRules, fields: &Fields) -> Result<Picks> {
    let tables = match rules.tables.0 {
        [(_, only)] => only,
        _ => difficulty::read(rules.tables, fields)?,
    };
    let most_chosen = if let Prize::MeanOfChosen(most) = rules.prize { most } else { 0 };
    let read_chosen = |list: Entry| list.distinct_numbers(most_chosen, 0..=rules.count as u64 - 1);
    let read_claim = |claim: Entry| {
        let has_cards =
            rules.prize == Prize::SumOfCards && !claim.to_text().contains(['.', 'x', 'X', '×']);
        match has_cards {
            true => claim.numbers(rules.count, 1..=tables[0].0.len() as u64).map(PickClaim::Cards),
            false => read_multipliers(claim, rules.count).map(PickClaim::Multipliers),
        }
    };
    Ok(Picks {
        rules: *rules,
        tables,
        chosen: fields.optional(Key::Picks, read_chosen)?.unwrap_or_default(),
        is_corrected: false,
        claim: fields.optional(Key::Claimed, read_claim)?,
    })
}

impl Notation for PickRules {
    fn fields(&self) -> Vec<Field> {
        let level = (self.tables.0.len() > 1).then(|| difficulty::field(self.tables));
        let claim =
            if self.count == 1 { Field::decimal(Key::Claimed) } else { Field::list(Key::Claimed) };
        let picks = matches!(self.prize, Prize::MeanOfChosen(_)).then_some(Field::list(Key::Picks));
        [level, Some(claim), picks].into_iter().flatten().collect()
    }

    fn filters(&self) -> Vec<Field> {
        DECIMAL_RANGE.to_vec()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        Ok(Arc::new(read_picks(self, fields)?))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        let Ok(wager) = read_picks(self, fields) else { return recounted(fields, -1) };
        let (Prize::MeanOfChosen(most), Some(PickClaim::Multipliers(shown))) =
            (self.prize, &wager.claim)
        else {
            return Vec::new();
        };
        // The screen may show each multiplier as its share of the mean.
        let counts = if wager.chosen.is_empty() {
            2..=most
        } else {
            wager.chosen.len()..=wager.chosen.len()
        };
        let whole =
            counts.filter_map(|count| undivided(&prizes_of(&wager, 0), shown, count as u64));
        let hint =
            |whole| Hint::fixing(HintCode::BarsDivided, Key::Claimed, texts_of(whole).join(" "));
        whole.map(hint).chain(recounted(fields, -1)).collect()
    }
}

impl Shown for Picks {
    fn result(&self, tickets: &[u64]) -> Value {
        let mut cards = Vec::from_iter(tickets.iter().map(|&ticket| self.card(ticket)));
        cards.sort_unstable();
        match tickets.len() {
            _ if self.rules.prize == Prize::SumOfCards => cards.into(),
            1 => self.label(tickets, 0).into(),
            count => Value::list((0..count).map(|draw| self.label(tickets, draw))),
        }
    }

    fn claimed(&self) -> Option<Value> {
        Some(match self.claim.as_ref()? {
            PickClaim::Cards(cards) => cards.clone().into(),
            PickClaim::Multipliers(only) if self.rules.count == 1 => {
                hundredths_text(only[0]).into()
            }
            PickClaim::Multipliers(all) => texts_of(all.clone()).into(),
        })
    }

    fn name_in(&self, _: &Discrepancy, value: u64) -> Value {
        let is_card = matches!(self.claim, Some(PickClaim::Cards(_)));
        if is_card { value.into() } else { hundredths_text(value).into() }
    }

    fn label(&self, tickets: &[u64], draw: usize) -> String {
        match self.rules.prize {
            Prize::SumOfCards => self.card(tickets[draw]).to_string(),
            _ => hundredths_text(self.multiplier(draw, tickets[draw])),
        }
    }

    fn drawing(&self, tickets: &[u64]) -> Drawing {
        let numbered = tickets.iter().filter(|_| self.rules.prize == Prize::SumOfCards);
        Drawing::Cases(PickBoard {
            multipliers: texts_of(
                tickets.iter().enumerate().map(|(at, &it)| self.multiplier(at, it)),
            ),
            cards: numbered.map(|&ticket| self.card(ticket)).collect(),
            picks: self.chosen.clone(),
            tables: (0..self.tables.len()).map(|place| texts_of(prizes_of(self, place))).collect(),
        })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let (wager, other) = (self.clone(), self.clone());
        let at_least = move |least| {
            let rows = |place| wager.table(place).0.iter().filter(move |row| row.0 < least);
            let below = |place| rows(place).map(|row| row.1).sum::<u64>() as f64 / TICKETS as f64;
            1.0 - (0..wager.rules.count).map(below).product::<f64>()
        };
        let best = move |tickets: &[u64]| {
            tickets.iter().enumerate().map(|(at, &it)| other.multiplier(at, it)).max().unwrap_or(0)
        };
        let prizes = (0..self.tables.len()).flat_map(|place| prizes_of(self, place)).collect();
        let kind = if self.rules.count == 1 {
            MeasureKind::Multiplier
        } else {
            MeasureKind::BestMultiplier
        };
        Ok(Measure::multiplier(kind, prizes, at_least, Box::new(best)))
    }
}
