//! Working forward with one arrival per room: the loop that `max-sum` and `forward-dp` share.

use dungeon_game::{Arrival, Dungeon, Health, Move, Probe, Route};

/// Where two arrivals meet, keeps the one that `merit` scores higher, or the left one on a tie.
pub(crate) fn forward(
    dungeon: &Dungeon,
    merit: impl Fn(Arrival) -> Health,
    probe: &mut dyn Probe,
) -> (Health, Route) {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let mut best = vec![Arrival::START; cols];
    let mut came_by = vec![vec![Move::Down; cols]; rows];

    for (row, came_by) in came_by.iter_mut().enumerate() {
        for col in 0..cols {
            let room = dungeon.room(row, col);
            let above = best[col].enter(room);
            let left = best[col.saturating_sub(1)].enter(room);
            let from_left = col > 0 && (row == 0 || merit(left) >= merit(above));
            if row > 0 && col > 0 {
                probe.arrival_dropped((row, col), if from_left { above } else { left });
            }
            (best[col], came_by[col]) =
                if from_left { (left, Move::Right) } else { (above, Move::Down) };
            probe.arrivals_kept((row, col), &best[col..=col]);
        }
    }
    (best[cols - 1].need, route_back(&came_by))
}

fn route_back(came_by: &[Vec<Move>]) -> Route {
    let (mut row, mut col) = (came_by.len() - 1, came_by[0].len() - 1);
    let mut moves = Vec::new();
    while (row, col) != (0, 0) {
        moves.push(came_by[row][col]);
        match came_by[row][col] {
            Move::Right => col -= 1,
            Move::Down => row -= 1,
        }
    }
    Route::new(moves.into_iter().rev())
}
