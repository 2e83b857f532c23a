//! The hands and actions of a Blackjack record.

use rules::stake::DECK;

use super::{hidden, list};
use crate::base::{Key, Result, Value};
use crate::operators::RecordFields;
use crate::operators::record_values::{card, cards, unexpected, word};

/// What a hand's actions hold beside the player's choices.
const MARKERS: [&str; 5] = ["deal", "full", "blackjack", "push", "bust"];

/// The choices that the player made for one hand.
fn choices(hand: &Value, is_second: bool) -> Result<Vec<String>> {
    let mut actions: Vec<_> = list(hand, "actions")?.iter().map(word).collect();
    if let Some(split) = actions.iter().position(|action| action == "split") {
        // Split aces get one card each, and are booked a stand that nobody chose.
        let first = list(hand, "cards")?.first().map(|first| card(DECK, first)).transpose()?;
        if first.is_some_and(|name| name.to_text().starts_with('A')) {
            actions.truncate(split + 1);
        }
        // The second hand repeats all that came before the split.
        if is_second {
            actions.drain(..=split);
        }
    }
    // A hand of 21 stands by itself.
    actions.truncate(actions.iter().position(|action| action == "full").unwrap_or(actions.len()));
    actions.retain(|action| !MARKERS.contains(&action.as_str()));
    Ok(actions)
}

pub(super) fn fields(state: &Value) -> Result<RecordFields> {
    let (players, [dealer]) = (list(state, "player")?, list(state, "dealer")?) else {
        return Err(unexpected("dealer"));
    };
    let mut dealers = list(dealer, "cards")?.to_vec();
    // When the player busts, the hole card stays face down, and only this member has it.
    let hole = hidden(state, "_hole");
    if dealers.len() == 1 && hole != Value::Null {
        dealers.push(hole);
    }
    let (mut hands, mut actions) = (Vec::new(), Vec::new());
    for (index, hand) in players.iter().enumerate() {
        hands.push(cards(DECK, list(hand, "cards")?)?);
        actions.extend(choices(hand, index > 0)?);
    }
    hands.push(cards(DECK, &dealers)?);
    Ok(vec![(Key::Claimed, hands.into()), (Key::Actions, actions.into())])
}
