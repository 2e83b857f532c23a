//! Tower: nine rows, each with keys and poison apples.

use super::prelude::*;

const ROWS: usize = 9;
const DIFFICULTY: Field =
    Field::choice(Key::Difficulty, &["easy", "medium", "hard", "expert", "master"]).required();
const KEYS_AND_COLUMNS: [(u64, u64); 5] = [(3, 4), (2, 3), (1, 2), (1, 3), (1, 4)];

pub(super) static SPEC: Spec = Spec {
    name: "Tower",
    assumption: None,
    payout_assumption: Some(Assumption::PayoutFormula),
    edge: Edge::Assumed(2),
    fields: &[DIFFICULTY, Field::list(Key::Claimed), Field::list(Key::Picks)],
    filters: &[Field::list(Key::WhereSafe)],
    example: "nonce=1&difficulty=easy&claimed=0+1+2/0+2+3/0+2+3",
    read: |fields| {
        let (keys, columns) = KEYS_AND_COLUMNS[DIFFICULTY.read(fields)? as usize];
        Ok(Box::new(Tower { keys, columns }))
    },
};

/// The tower. Columns count from 0 at the left.
#[apply(data)]
pub struct TowerBoard {
    /// How many columns it has.
    pub columns: u64,
    /// The safe columns of each row in draw order, from the first row climbed.
    pub rows: Vec<Vec<u64>>,
    /// The player's column in each row.
    pub picks: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Tower {
    keys: u64,
    columns: u64,
}

impl Tower {
    fn rows(self, values: &[u64]) -> std::slice::Chunks<'_, u64> {
        values.chunks(self.keys as usize)
    }

    fn read_picks(self, fields: &Fields, key: Key) -> Result<Option<Vec<u64>>> {
        fields.optional(key, |picks| picks.numbers(ROWS, 0..=self.columns - 1))
    }

    fn is_poison(self, values: &[u64], row: usize, column: u64) -> bool {
        self.rows(values).nth(row).is_some_and(|safe| !safe.contains(&column))
    }
}

impl Rules for Tower {
    fn words(&self) -> usize {
        ROWS * self.keys as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..ROWS).for_each(|_| draws.distinct(self.keys, self.columns));
    }

    fn result(&self, values: &[u64]) -> Value {
        let rising = |safe: &[u64]| Value::list((0..self.columns).filter(|c| safe.contains(c)));
        Value::list(self.rows(values).map(rising))
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        Ok(Drawing::Tower(TowerBoard {
            columns: self.columns,
            rows: self.rows(values).map(<[u64]>::to_vec).collect(),
            picks: self.read_picks(fields, Key::Picks)?.unwrap_or_default(),
        }))
    }

    fn compare(
        &self,
        values: &[u64],
        claim: Entry,
        play: Option<&Settlement>,
    ) -> Result<Comparison> {
        let read = |row| distinct_numbers(row, self.keys as usize, 0..=self.columns - 1);
        let claimed: Vec<_> = claim.groups(ROWS)?.into_iter().map(read).collect::<Result<_>>()?;
        let compare = |(row, safe): (&Vec<u64>, _)| Comparison::of_subset(row, safe, self.columns);
        let rows: Vec<_> = claimed.iter().zip(self.rows(values)).map(compare).collect();
        // A row settles a pick if it shows that pick's key, or all of its keys.
        let settles = |(row, pick): (usize, &u64)| {
            claimed.get(row).is_some_and(|keys| keys.contains(pick) || rows[row].enough)
        };
        let covers_play = play.is_none_or(|play| play.moves.iter().enumerate().all(settles));
        Ok(Comparison::of_parts(claimed.into(), &rows, self.words()).enough_if(covers_play))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        Ok(self.read_picks(fields, Key::Picks)?.map(|picks| {
            let chances = vec![(self.keys, self.columns); ROWS];
            Settlement::climb(chances, picks, &|row, column| self.is_poison(values, row, column))
        }))
    }

    fn measure(&self, fields: &Fields) -> Result<Option<Measure>> {
        let Some(picks) = self.read_picks(fields, Key::WhereSafe)? else {
            return Ok(Some(Measure::uniform(MeasureKind::FirstDraw, 0, self.columns)));
        };
        let (tower, chances) = (*self, vec![(self.keys, self.columns); picks.len()]);
        let safe = move |values: &[u64]| {
            (0..picks.len()).take_while(|&row| !tower.is_poison(values, row, picks[row])).count()
                as u64
        };
        Ok(Some(Measure::safe_picks(&chances, Box::new(safe))))
    }
}
