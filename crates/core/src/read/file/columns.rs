//! What a table's headers, or a JSON record's members, stand for.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::row::RowLabel;
use crate::base::quantity::unit_named;
use crate::base::text::{fold, is_among};
use crate::base::{Key, Unit};
use crate::fields::names::find_folded_key;

/// The column that marks our own CSV export, and holds its format's version.
pub(crate) const EXPORT_MARK: &str = "verifier_csv";
pub(crate) const CSV_VERSION: u32 = 1;
/// The export's column of words about each row, and those of them that are read back.
pub(crate) const EXPORT_NOTES: &str = "notes";
pub(crate) const FROM_CASINO: &str = "from_casino";
pub(crate) const COPY: &str = "copy";
pub(super) const NEEDS_PAID: &str = "needs_paid";
/// The fields of our export, in order. They are read back by name, so more may be added at the end.
pub(crate) const EXPORTED_FIELDS: [Key; 46] = {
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
        Moles,
        Throws,
        BonusBuy,
        Pumps,
        Rolls,
        Condition,
        Targets,
        Pick,
        Hold,
        Lines,
    ]
};

pub(super) const PAIR_KEYS: [Key; 4] =
    [Key::ServerSeed, Key::ServerSeedHash, Key::ClientSeed, Key::Nonce];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Column {
    Field(Key),
    Label(RowLabel),
    ExportMark,
}

impl Column {
    pub(super) fn key(self) -> Option<Key> {
        if let Column::Field(key) = self { Some(key) } else { None }
    }

    pub(super) fn name(self) -> String {
        match self {
            Column::Field(key) => column_name(key),
            Column::Label(label) => label.name().to_owned(),
            Column::ExportMark => EXPORT_MARK.to_owned(),
        }
    }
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

/// Other names of labels, folded.
const LABEL_NAMES: [(RowLabel, &str); 6] = [
    (RowLabel::ShownId, "iid"),
    (RowLabel::Id, "id betid 编号 投注编号 注单号"),
    (RowLabel::Time, "time date datetime timestamp createdat 时间 日期"),
    (RowLabel::Currency, "currency coin 币种 货币"),
    (RowLabel::Operator, "operator casino site 赌场 平台 网站"),
    (RowLabel::CurrentNonce, "currentnonce totalbetsmadewithpair"),
];

/// Names that usually mean a field, folded. They count only where no column has a surer one.
const LIKELY_NAMES: [(Key, &str); 3] = [
    (Key::GameHash, "hash 哈希"),
    (
        Key::Paid,
        "winnings payoutamount paidout paidamount amountwon wonamount winamount totalpayout \
         returned returnamount 奖金 返还 返奖 赢得金额 中奖金额 赔付 赔付金额",
    ),
    (
        Key::Claimed,
        "roll rolled rollresult resultvalue diceroll gameresult betresult crashpoint \
         点数 掷出 开奖结果 投注结果",
    ),
];

/// Parts of names that suggest a field, and parts that take the suggestion back.
const SUGGESTIONS: [(Key, &str, &str); 2] = [
    (
        Key::Paid,
        "payout paid win won profit return prize pnl gain 派彩 赢 盈 奖 赔",
        "chance rate streak window probab again 率",
    ),
    (Key::Claimed, "result roll outcome lucky drawn 结果 点数", "bankroll over under"),
];

/// The currencies that are known after a sum's name without brackets, as in `amount_usd`.
const CURRENCIES: &str = "usd eur gbp cny btc eth ltc sol xrp trx bnb doge usdt usdc";

/// What a header's name says.
#[derive(Clone)]
pub(super) struct Naming {
    pub column: Column,
    /// Whether it is only a name that usually means this.
    pub is_guess: bool,
    /// The unit after the name, as in `Amount (USD)`.
    pub unit: Option<String>,
}

impl Naming {
    /// Whether it is a bare `hash`. Beside a seed pair's values that is no round's, and may be any.
    pub fn is_bare_hash(&self) -> bool {
        self.is_guess && self.column == Column::Field(Key::GameHash)
    }

    pub fn is_of_seed_pair(&self) -> bool {
        self.column.key().is_some_and(|key| PAIR_KEYS.contains(&key))
    }
}

/// A header's column, and whether that is only a guess.
fn look_up(header: &str) -> Option<(Column, bool)> {
    static NAMES: LazyLock<HashMap<&str, (Column, bool)>> = LazyLock::new(|| {
        let likely = LIKELY_NAMES.map(|(key, names)| (names, (Column::Field(key), true)));
        let labels = LABEL_NAMES.map(|(label, names)| (names, (Column::Label(label), false)));
        let all =
            likely.into_iter().chain(labels).chain([("verifiercsv", (Column::ExportMark, false))]);
        all.flat_map(|(names, meaning)| names.split(' ').map(move |name| (name, meaning))).collect()
    });
    let name = fold(header);
    let listed = NAMES.get(name.as_str()).copied();
    let field = || Some((Column::Field(find_folded_key(&name)?), false));
    listed.filter(|&(_, is_guess)| !is_guess).or_else(field).or(listed)
}

pub(super) fn known(header: &str) -> Option<Column> {
    look_up(header).filter(|&(_, is_guess)| !is_guess).map(|(column, _)| column)
}

/// A header's name and the unit after it.
pub(super) fn split_unit(header: &str) -> Option<(&str, &str)> {
    let bracketed = header.split_once(['(', '（', '[']);
    let bare =
        || header.rsplit_once([' ', '_']).filter(|(_, end)| is_among(&fold(end), CURRENCIES));
    bracketed.or_else(bare)
}

/// The unit in text such as `(in BTC)`, if it is one.
pub(super) fn unit_in(text: &str) -> Option<String> {
    let inner = text.trim_matches([' ', '(', ')', '（', '）', '[', ']']).trim_start_matches("in ");
    unit_named(inner).filter(|unit| *unit != Unit::Unstated).map(|_| inner.to_owned())
}

pub(super) fn naming(header: &str) -> Option<Naming> {
    let by_name = |name: &str| {
        let (column, is_guess) = look_up(name)?;
        Some(Naming { column, is_guess, unit: None })
    };
    let with_unit = || {
        use Key::*;
        let (name, unit) = split_unit(header)?;
        let naming = by_name(name)?;
        let takes_unit = matches!(
            naming.column,
            Column::Label(RowLabel::Time) | Column::Field(Amount | Paid | Edge | ClaimedMultiplier)
        );
        takes_unit.then(|| Naming { unit: unit_in(unit), ..naming })
    };
    by_name(header).or_else(with_unit).filter(|naming| naming.column != Column::Field(Key::Source))
}

/// The field that an unused column looks like, if it is one whose loss could hide a cheated bet.
pub(super) fn suggested_by(header: &str) -> Option<Key> {
    let name = fold(header.rsplit('.').next().unwrap_or(header));
    let has_any = |parts: &str| parts.split(' ').any(|part| name.contains(part));
    let found = SUGGESTIONS.into_iter().find(|(_, parts, not)| has_any(parts) && !has_any(not));
    found.map(|(key, ..)| key)
}
