//! Zoo: the claim is the three animals.

use rules::mechanics::zoo::{ANIMALS, Animal, Zoo, ZooRules};

use super::prelude::*;
use crate::operators::Game;

/// The three animals.
#[apply(data)]
pub struct ZooBoard {
    /// Their names, in the order drawn.
    pub animals: Vec<&'static str>,
}

impl Notation for ZooRules {
    fn fields(&self) -> Vec<Field> {
        vec![Field::words(Key::Claimed, Animal::NAMES)]
    }

    fn filters(&self) -> Vec<Field> {
        Vec::new()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let claim =
            fields.optional(Key::Claimed, |claim| read_words(claim, ANIMALS, Animal::NAMES))?;
        Ok(Arc::new(Zoo { rules: *self, claim }))
    }
}

impl Shown for Zoo {
    fn name(&self, value: u64) -> Value {
        Animal::NAMES[value as usize].into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        format!("{word} mod {}", step.n)
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Zoo(ZooBoard {
            animals: values.iter().map(|&it| Animal::NAMES[it as usize]).collect(),
        })
    }

    /// A chain has no nonces to scan.
    fn measure(&self, fields: &Fields) -> Result<Measure> {
        Err(Game::unknown(fields.need(Key::Game)?.text()?, |game| !game.is_chained()))
    }
}
