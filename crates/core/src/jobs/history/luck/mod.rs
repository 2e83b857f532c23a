//! "Was I just unlucky?": the return against the expected return, by currency and by game.

mod cash_outs;
mod course;
mod gamble;
mod group;
mod pools;
mod replays;
mod tail;
mod venture;

use std::collections::{BTreeMap, BTreeSet};

use group::Group;
use venture::{RiskedSum, RowOdds};

use super::report::AuditReport;
use super::row::{CheckedRow, RowHead};
use crate::base::Key;
use crate::fields::Fields;
use crate::operators::Game;
use crate::read::bet::Seeding;
use crate::read::file::columns::column_name;

const MAX_GROUPS: usize = 500;
/// How many terms all of an audit's sums may take, and how many one may. The groups share alike.
const MAX_TERMS: usize = 6_000_000;
const MAX_TERMS_IN_GROUP: usize = 300_000;
/// The same for the draws of replays.
const MAX_DRAWS: usize = 200_000_000;
const MAX_DRAWS_IN_GROUP: usize = 20_000_000;

#[derive(Default)]
pub(super) struct Luck {
    /// Sorted by game and currency.
    groups: Vec<(Game, String, Group)>,
    left_out: u64,
    /// The fields that would let more rows be counted.
    needs: BTreeSet<Key>,
    /// Each currency's bets, and the games that its chance leaves out. It is empty until all are in.
    totals: BTreeMap<String, (Group, Vec<Game>)>,
    concluded: usize,
}

impl Luck {
    fn group(&mut self, game: Game, currency: &str) -> Option<&mut Group> {
        let found =
            self.groups.binary_search_by_key(&(game, currency), |(game, name, _)| (*game, name));
        let (Ok(index) | Err(index)) = found;
        if found.is_err() {
            if self.groups.len() == MAX_GROUPS {
                return None;
            }
            self.groups.insert(index, (game, currency.to_owned(), Group::default()));
        }
        Some(&mut self.groups[index].2)
    }

    pub fn add(&mut self, row: &CheckedRow) {
        let RiskedSum { stake, returned, odds } = RiskedSum::of(row);
        match (&stake, &returned, &odds) {
            (None, ..) => _ = self.needs.insert(Key::Amount),
            (_, None, _) => _ = self.needs.insert(Key::Paid),
            (Some(stake), _, RowOdds::Lacking(keys)) if !stake.is_zero() => self.needs.extend(keys),
            _ => {}
        }
        let is_free = stake.as_ref().is_some_and(|stake| stake.is_zero());
        let group = self.group(row.bet.game, row.currency).filter(|_| !is_free);
        let nonce = match row.bet.seeding {
            Seeding::Pair { nonce, .. } => Some(nonce),
            Seeding::Round(ref round) => round.stated,
        };
        let is_left_out = stake.is_some() && (returned.is_none() || group.is_none());
        match (group, stake, returned) {
            (Some(group), Some(stake), Some(returned)) => {
                group.add((row.head, nonce), &stake, &returned, odds)
            }
            (Some(group), stake, _) => group.leave_out(stake.map(|stake| stake.to_f64())),
            (None, ..) => {}
        }
        self.left_out += u64::from(is_left_out);
    }

    /// Such a bet may have been stopped by hand, so its target does not give its odds.
    pub fn add_without_result(&mut self, head: RowHead, game: Game, fields: &Fields) {
        let sum =
            |key| Some(fields.get(key)?.quantity().ok().filter(|it| !it.is_negative)?.size.ratio());
        let sums = sum(Key::Amount).zip(sum(Key::Paid)).filter(|(stake, _)| !stake.is_zero());
        match sums.zip(self.group(game, &head.currency())) {
            Some(((stake, paid), group)) => {
                group.add((head, None), &stake, &paid, RowOdds::Lacking(Vec::new()))
            }
            None => self.add_unreadable(head, fields),
        }
    }

    /// If the unreadable rows were the wins, the rest would look like bad luck.
    pub fn add_unreadable(&mut self, head: RowHead, fields: &Fields) {
        let Some(game) = fields.text(Key::Game).and_then(Game::from_name) else { return };
        let stake = fields.get(Key::Amount).and_then(|amount| amount.quantity().ok());
        self.left_out += u64::from(fields.has(Key::Amount));
        if let Some(group) = self.group(game, &head.currency()) {
            group.leave_out(stake.map(|stake| stake.size.to_f64()));
        }
    }

    /// Works a little on the chances, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.totals.is_empty() {
            self.groups.retain(|(.., group)| group.bets > 0);
            for (game, currency, group) in &mut self.groups {
                let (total, left_out) = self.totals.entry(currency.clone()).or_default();
                left_out.extend((!group.close_into(total)).then_some(*game));
            }
        }
        let count = (self.groups.len() + self.totals.len()).max(1);
        let of_games = self.groups.iter_mut().map(|(.., group)| group);
        let mut all = of_games.chain(self.totals.values_mut().map(|(total, _)| total));
        let Some(group) = all.nth(self.concluded) else { return false };
        let has_more = group.step(
            MAX_TERMS_IN_GROUP.min(MAX_TERMS / count),
            MAX_DRAWS_IN_GROUP.min(MAX_DRAWS / count),
        );
        self.concluded += usize::from(!has_more);
        true
    }

    pub fn report(self, report: &mut AuditReport) {
        report.counts.left_out_of_luck = self.left_out;
        report.luck_needs = self.needs.into_iter().map(column_name).collect();
        let totals = self.totals.into_iter();
        report.luck_by_currency =
            totals.map(|(name, (it, left_out))| it.into_total(name, left_out)).collect();
        let groups = self.groups.into_iter();
        report.luck = groups.map(|(game, currency, it)| it.into_report(game, currency)).collect();
    }
}
