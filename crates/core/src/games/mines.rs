//! Mines: the claim is the mines, and the play the tiles picked.

use rules::mechanics::mines::{Mines, MinesRules};

use super::marks::{marks_value, read_marks};
use super::prelude::*;
use super::slips::recounted;
use crate::base::Form;
use crate::base::list_text::is_list_punctuation;
use crate::operators::Game;

/// The Mines board. Tiles count from 0, row by row.
#[apply(data)]
pub struct MinesBoard {
    /// How many tiles it has.
    pub tiles: u64,
    /// The mines, in draw order.
    pub mines: Vec<u64>,
    /// The player's picks, in order.
    pub picks: Vec<u64>,
}

fn read_picks([tiles, mines]: [u64; 2], fields: &Fields, key: Key) -> Result<Vec<u64>> {
    let read = |picks: Entry| picks.distinct_numbers((tiles - mines) as usize, 0..=tiles - 1);
    Ok(fields.optional(key, read)?.unwrap_or_default())
}

/// The lists that are written as `(x,y)`, with a number for each tile. Only a casino's own calculator
/// tells from which corner those count, so they are read only for a casino that has one.
fn coordinates_as_tiles(fields: &Fields, side: u64) -> Result<Form> {
    let mut numbered = Form::default();
    let game = || Game::from_name(fields.text(Key::Game)?);
    for key in [Key::Claimed, Key::Picks] {
        let Some((list, text)) = fields.get(key).zip(fields.text(key)) else { continue };
        if !text.contains(['(', '（'])
            || !game().is_some_and(|it| it.about().operator.has_tile_coordinates)
        {
            continue;
        }
        let tile = |pair: &str| {
            let inner = pair.trim_start_matches(is_list_punctuation).strip_prefix(['(', '（']);
            match inner
                .map(|inner| list.part(Input::Text(inner)).numbers(2, 1..=side))
                .transpose()?
                .as_deref()
            {
                Some(&[x, y]) => Ok(((side - y) * side + x - 1).to_string()),
                _ => Err(list.error(ErrorCode::NotWholeNumber)),
            }
        };
        let pairs = text.trim_end_matches(is_list_punctuation).split_terminator([')', '）']);
        numbered.set(key, pairs.map(tile).collect::<Result<Vec<_>>>()?.join(" "));
    }
    Ok(numbered)
}

impl Notation for MinesRules {
    fn fields(&self) -> Vec<Field> {
        let mines = Field::whole(Key::Mines, 1..=self.tiles - 1).required();
        vec![mines, Field::list(Key::Claimed), Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::list(Key::WhereSafe)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let numbered = coordinates_as_tiles(fields, self.tiles.isqrt())?;
        let fields = &fields.changed(&numbered);
        let (tiles, mines) = (self.tiles, fields.need(Key::Mines)?.whole(1..=self.tiles - 1)?);
        let picks = read_picks([tiles, mines], fields, Key::Picks)?;
        let claim = fields
            .optional(Key::Claimed, |claim| read_marks(claim, mines as usize, 0..=tiles - 1))?;
        Ok(Arc::new(Mines { tiles, mines, picks, claim }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Tiles count from 0, and people count from 1.
        recounted(fields, -1)
    }
}

impl Shown for Mines {
    fn claimed(&self) -> Option<Value> {
        self.claim.as_ref().map(marks_value)
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Mines(MinesBoard {
            tiles: self.tiles,
            mines: values.to_vec(),
            picks: self.picks.clone(),
        })
    }

    /// How many of the picks come before the first mine. With no picks, the first mine drawn.
    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let picks = read_picks([self.tiles, self.mines], fields, Key::WhereSafe)?;
        if picks.is_empty() {
            return Ok(Measure::uniform(MeasureKind::FirstDraw, 0, self.tiles));
        }
        let all = picks.len() as u64;
        let mut picks_before = vec![all; self.tiles as usize];
        for (place, &tile) in (0..).zip(&picks) {
            picks_before[tile as usize] = place;
        }
        let safe = move |mines: &[u64]| {
            mines.iter().fold(all, |safe, &mine| safe.min(picks_before[mine as usize]))
        };
        Ok(Measure::safe_picks(&self.chances()[..picks.len()], Box::new(safe)))
    }
}
