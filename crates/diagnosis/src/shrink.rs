//! Making a failing dungeon smaller: fewer rows and columns, and then smaller numbers.

use dungeon_game::Dungeon;
use dungeon_problems::Bounds;

/// The smallest dungeon found on which `fails` still says yes. It says `None` to end the search.
/// A dungeon that is within the bounds stays within them.
pub(crate) fn shrink(
    dungeon: Dungeon,
    bounds: &Bounds,
    mut fails: impl FnMut(&Dungeon) -> Option<bool>,
) -> Dungeon {
    let mut search = Search { best: dungeon, bounds, fails: &mut fails };
    while search.round() == Some(true) {}
    search.best
}

struct Search<'a> {
    best: Dungeon,
    bounds: &'a Bounds,
    fails: &'a mut dyn FnMut(&Dungeon) -> Option<bool>,
}

impl Search<'_> {
    /// Tries everything once, and says whether anything helped.
    fn round(&mut self) -> Option<bool> {
        let before = self.best.clone();
        self.drop_rows(Dungeon::clone)?;
        self.drop_rows(Dungeon::transposed)?;
        for divisor in [100, 10, 3, 2] {
            self.try_rooms(self.best.rooms().iter().map(|room| room / divisor).collect())?;
        }
        for index in 0..self.best.rooms().len() {
            let mut step = self.best.rooms()[index];
            while step != 0 && self.best.rooms()[index] != 0 {
                let mut rooms = self.best.rooms().to_vec();
                rooms[index] -= step;
                self.try_rooms(rooms)?;
                step /= 2;
            }
        }
        Some(self.best != before)
    }

    /// Takes out runs of rows, long runs first. Seen through `turn`, columns are rows too.
    fn drop_rows(&mut self, turn: fn(&Dungeon) -> Dungeon) -> Option<()> {
        let mut rows = turn(&self.best).to_rows();
        let mut run = rows.len() / 2;
        while run > 0 {
            let mut first = 0;
            while first + run <= rows.len() && run < rows.len() {
                let fewer =
                    Dungeon::from_rows(rows[..first].iter().chain(&rows[first + run..])).ok()?;
                if self.try_dungeon(turn(&fewer))? {
                    rows = turn(&self.best).to_rows();
                } else {
                    first += run;
                }
            }
            run /= 2;
        }
        Some(())
    }

    fn try_rooms(&mut self, rooms: Vec<i32>) -> Option<bool> {
        self.try_dungeon(Dungeon::new(self.best.rows(), self.best.cols(), rooms).ok()?)
    }

    fn try_dungeon(&mut self, mut candidate: Dungeon) -> Option<bool> {
        if self.bounds.contains(&self.best) {
            let Some(allowed) = self.bounds.nearest(&candidate) else { return Some(false) };
            candidate = allowed;
        }
        let better = candidate != self.best && (self.fails)(&candidate)?;
        if better {
            self.best = candidate;
        }
        Some(better)
    }
}

#[cfg(test)]
#[path = "../tests/unit/shrink.rs"]
mod tests;
