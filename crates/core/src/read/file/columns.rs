//! What a table's headers, or a JSON record's members, stand for.

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::key::Key;
use crate::base::text::{fold, is_among};
use crate::read::names::find_key;

/// The column that marks our own CSV export, and holds its format's version.
pub(crate) const EXPORT_MARK: &str = "verifier_csv";
pub(crate) const CSV_VERSION: u32 = 1;
/// The fields of our export, in order. Format 1 has exactly these: a change needs a new version.
pub(crate) const EXPORTED_FIELDS: [Key; 36] = {
    use Key::*;
    [
        Game,
        ServerSeed,
        ClientSeed,
        Nonce,
        ServerSeedHash,
        GameHash,
        Round,
        Chain,
        BlockHash,
        Formula,
        AnchorHash,
        AnchorRound,
        Segments,
        Rows,
        Mode,
        Flips,
        Mines,
        Difficulty,
        Cards,
        Claimed,
        Direction,
        Target,
        Risk,
        Picks,
        Lanes,
        StartCard,
        Guesses,
        Side,
        AtLeast,
        Bets,
        Actions,
        DealOrder,
        Edge,
        ClaimedMultiplier,
        Amount,
        Paid,
    ]
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Column {
    Field(Key),
    Id,
    Time,
    Currency,
    ExportMark,
}

/// The name that a field's column has in the docs and in exports.
pub(crate) fn column_name(key: Key) -> String {
    match key {
        Key::Claimed => "result".to_owned(),
        Key::ClaimedMultiplier => "multiplier".to_owned(),
        _ => key
            .name()
            .chars()
            .flat_map(|c| [c.is_uppercase().then_some('_'), Some(c.to_ascii_lowercase())])
            .flatten()
            .collect(),
    }
}

fn known(header: &str) -> Option<Column> {
    if let Some(key) = Key::of_bets().find(|key| key.name() == header) {
        return Some(Column::Field(key));
    }
    let name = fold(header);
    let labels = [
        (Column::Id, "id betid 编号 投注编号 注单号"),
        (Column::Time, "time date datetime timestamp createdat 时间 日期"),
        (Column::Currency, "currency coin 币种 货币"),
        (Column::ExportMark, "verifiercsv"),
    ];
    let label = labels.into_iter().find(|(_, names)| is_among(&name, names));
    label.map(|(column, _)| column).or_else(|| find_key(header).map(Column::Field))
}

/// The columns that the user has named.
#[derive(Clone, Default)]
pub(crate) struct Mapping(Vec<(Column, String)>);

impl Mapping {
    /// From pairs of one of our column names and the file's header for it.
    pub fn new(pairs: &[(String, String)]) -> Result<Self> {
        let read = |(name, header): &(String, String)| {
            let unknown = || Error::new(ErrorCode::UnknownField, &format!("columns.{name}"));
            Ok((known(name).ok_or_else(unknown)?, header.trim().to_owned()))
        };
        pairs.iter().map(read).collect::<Result<_>>().map(Mapping)
    }

    pub(super) fn column(&self, header: &str) -> Option<Column> {
        let is_named = |(_, name): &&(Column, String)| !name.is_empty() && name == header.trim();
        if let Some((column, _)) = self.0.iter().find(is_named) {
            return Some(*column);
        }
        // A unit may follow a sum's name, as in "Amount (USD)".
        let without_unit = || {
            use {Column::Field, Key::*};
            let column = known(header.split_once(['(', '（', '['])?.0);
            column.filter(|column| {
                matches!(column, Column::Time | Field(Amount | Paid | Edge | ClaimedMultiplier))
            })
        };
        let is_free = |column: &Column| {
            *column != Column::Field(Key::Source) && self.0.iter().all(|(taken, _)| taken != column)
        };
        known(header).or_else(without_unit).filter(is_free)
    }

    /// The column of each header. Where two could be one field, the one with our own name wins.
    pub(super) fn columns(&self, headers: &[String]) -> Result<Vec<Option<Column>>> {
        let mut columns: Vec<_> = headers.iter().map(|header| self.column(header)).collect();
        for key in Key::of_bets() {
            let rivals: Vec<_> =
                (0..columns.len()).filter(|&i| columns[i] == Some(Column::Field(key))).collect();
            if rivals.len() > 1 {
                let own: Vec<_> = rivals
                    .iter()
                    .filter(|&&i| fold(&headers[i]) == fold(&column_name(key)))
                    .collect();
                let [&winner] = own[..] else {
                    return Err(Error::new(ErrorCode::RepeatedField, &column_name(key)));
                };
                rivals.iter().filter(|&&i| i != winner).for_each(|&i| columns[i] = None);
            }
        }
        let has = |key| columns.contains(&Some(Column::Field(key)));
        let seed = if has(Key::ServerSeedHash) { Key::ServerSeedHash } else { Key::ServerSeed };
        let source: &[Key] =
            if has(Key::GameHash) { &[] } else { &[seed, Key::ClientSeed, Key::Nonce] };
        let needed = [Key::Game].into_iter().chain(source.iter().copied()).chain([Key::Claimed]);
        let missing: Vec<_> = needed.filter(|&key| !has(key)).map(column_name).collect();
        if missing.is_empty() {
            return Ok(columns);
        }
        let missing: Vec<_> = missing.iter().map(String::as_str).collect();
        Err(Error::new(ErrorCode::MissingColumns, "").with_choices(&missing))
    }
}

impl Column {
    pub(super) fn key(self) -> Option<Key> {
        if let Column::Field(key) = self { Some(key) } else { None }
    }
}
