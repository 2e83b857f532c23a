//! "Was I just unlucky?": the return against the expected return, by game and currency.

mod bound;
mod gamble;
mod group;
mod tail;
mod venture;

use std::collections::BTreeSet;

use group::Group;
use venture::{RiskedSum, RowOdds};

use super::report::AuditReport;
use super::row::{CheckedRow, RowHead};
use crate::base::Key;
use crate::fields::Fields;
use crate::operators::Game;
use crate::read::file::columns::column_name;

const MAX_GROUPS: usize = 500;
/// How many terms all of an audit's sums may take, and how many one may. The groups share alike.
const MAX_TERMS: usize = 6_000_000;
const MAX_TERMS_IN_GROUP: usize = 1_500_000;

#[derive(Default)]
pub(super) struct Luck {
    /// Sorted by game and currency.
    groups: Vec<(Game, String, Group)>,
    left_out: u64,
    /// The fields that would let more rows be counted.
    needs: BTreeSet<Key>,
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
        let is_left_out = stake.is_some() && (returned.is_none() || group.is_none());
        match (group, stake, returned) {
            (Some(group), Some(stake), Some(returned)) => group.add(&stake, &returned, odds),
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
            Some(((stake, paid), group)) => group.add(&stake, &paid, RowOdds::Lacking(Vec::new())),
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

    /// Works out one group's chance, and says whether there was one left.
    pub fn step(&mut self) -> bool {
        self.groups.retain(|(.., group)| group.bets > 0);
        let terms = MAX_TERMS_IN_GROUP.min(MAX_TERMS / self.groups.len().max(1));
        let Some((.., group)) = self.groups.get_mut(self.concluded) else { return false };
        group.conclude(terms);
        self.concluded += 1;
        true
    }

    pub fn report(self, report: &mut AuditReport) {
        report.counts.left_out_of_luck = self.left_out;
        report.luck_needs = self.needs.into_iter().map(column_name).collect();
        let groups = self.groups.into_iter();
        report.luck = groups.map(|(game, currency, it)| it.into_report(game, currency)).collect();
    }
}
