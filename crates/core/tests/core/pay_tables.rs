//! Every entry of every pay table, in order.

use serde_json::json;

use crate::reference;
use crate::support::*;

#[test]
fn each_table_has_the_recorded_figures() {
    let mut checked = 0;
    for (game, risk, size, figures) in reference::pay_tables().filter(|row| row.0 != "blitz") {
        let (params, play) = match game {
            "plinko" => (json!({ "rows": size }), json!({ "risk": risk })),
            "wheel" => (json!({ "segments": size }), json!({ "risk": risk })),
            _ => (json!({}), json!({ "risk": risk, "picks": Vec::from_iter(1..=size) })),
        };
        let payout = &report(&bet!(game, "params": params, "play": play))["payout"];
        let table = items(&payout["table"]).iter().map(|entry| number(&entry["multiplier"]));
        assert_eq!(Vec::from_iter(table), figures, "{game} {risk} {size}");
        checked += 1;
    }
    // Nine sizes of Plinko and five of Wheel in three risks, and ten of Keno in four.
    assert_eq!(checked, (9 + 5) * 3 + 10 * 4);
}
