//! Solving a dungeon that is never in memory all at once.

use dungeon_core::{Dungeon, Health};

use crate::Wavefront;
use crate::need::{Need, fits_32_bits, under};

/// Climbs a dungeon slice by slice from the bottom, keeping only one row of needs.
///
/// ```
/// use dungeon_core::Dungeon;
/// use dungeon_wavefront::{Climb, Wavefront};
///
/// let mut climb = Climb::new(Wavefront::new());
/// climb.add_above(&Dungeon::from_rows([[-5, -10, 1], [10, 30, -5]])?);
/// climb.add_above(&Dungeon::from_rows([[-2, -3, 3]])?);
/// assert_eq!(climb.health(), Some(7));
/// # Ok::<(), dungeon_core::DungeonError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Climb {
    solver: Wavefront,
    needs: Vec<Health>,
}

impl Climb {
    /// Starts below the last row.
    pub fn new(solver: Wavefront) -> Self {
        Self { solver, needs: Vec::new() }
    }

    /// Takes in the rows that lie directly above those seen so far.
    ///
    /// # Panics
    /// If they are not as wide as those seen so far.
    pub fn add_above(&mut self, slice: &Dungeon) {
        // Each slice chooses its own lane width. From any room the knight can go straight down to
        // a need that is already known.
        let bound = if let Some(greatest) = self.needs.iter().max() {
            assert_eq!(slice.cols(), self.needs.len(), "slices must be equally wide");
            greatest + (slice.rows() as u64).cast_signed() * slice.worst_damage()
        } else {
            self.needs = under(slice);
            slice.health_bound()
        };
        if fits_32_bits(bound) {
            let narrow = |&need| i32::try_from(need).unwrap_or(i32::WALL);
            let mut needs: Vec<i32> = self.needs.iter().map(narrow).collect();
            self.solver.settle(slice, &mut needs, &mut ());
            self.needs.clear();
            self.needs.extend(needs.into_iter().map(Health::from));
        } else {
            self.solver.settle(slice, &mut self.needs, &mut ());
        }
    }

    /// The least starting health for the rows seen so far, if there are any.
    pub fn health(&self) -> Option<Health> {
        self.needs.first().copied()
    }
}
