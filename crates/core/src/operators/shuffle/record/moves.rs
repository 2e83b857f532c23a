//! The steps of a record.

use crate::base::{Result, Value};
use crate::operators::record_values::unexpected;

/// The entries of `shuffleOriginalActions` for one game.
pub(super) struct Moves<'a>(pub Vec<&'a Value>);

impl<'a> Moves<'a> {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &'a Value> {
        self.0.iter().filter_map(move |step| step.get(name)).filter(|value| !value.is_blank())
    }

    pub fn last(&self, name: &str) -> Value {
        self.all(name).last().cloned().unwrap_or(Value::Null)
    }

    pub fn last_list(&self, name: &str) -> Result<Vec<Value>> {
        match self.last(name) {
            Value::List(items) => Ok(items),
            Value::Null => Ok(Vec::new()),
            _ => Err(unexpected(name)),
        }
    }

    /// The picks. A step may hold only its own pick, or all so far. Where picks `can_repeat`, two
    /// equal steps could be either, and this gives null.
    pub fn picks(&self, can_repeat: bool) -> Value {
        let mut picks: Vec<Value> = Vec::new();
        for selected in self.all("selected") {
            match selected {
                Value::List(list) if can_repeat && list.len() == 1 && *list == picks => {
                    return Value::Null;
                }
                Value::List(list) if list.starts_with(&picks) => picks.clone_from(list),
                Value::List(list) => picks.extend_from_slice(list),
                pick => picks.push(pick.clone()),
            }
        }
        Value::List(picks)
    }
}
