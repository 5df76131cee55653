//! Every route of a small dungeon, and the ways in which people judge one.

use dungeon_game::{Arrival, Dungeon, Health, Move, Position, Route};

/// The rooms to which he can step: below first, and then to the right.
pub(crate) fn exits(dungeon: &Dungeon, at: Position) -> impl Iterator<Item = Position> {
    let inside = |&(row, col): &Position| row < dungeon.rows() && col < dungeon.cols();
    [Move::Down, Move::Right].into_iter().map(move |step| step.leads_from(at)).filter(inside)
}

/// Every route, with its rooms in their order. Their number grows exponentially.
pub fn all(dungeon: &Dungeon) -> impl Iterator<Item = (Route, Vec<Health>)> {
    let moves = dungeon.rows() + dungeon.cols() - 2;
    // Each bit is a move, and a 1 is a move down.
    let fits = |bits: &u64| bits.count_ones() as usize == dungeon.rows() - 1;
    (0..1 << moves).filter(fits).map(move |bits| {
        let step = |index| if bits >> index & 1 == 1 { Move::Down } else { Move::Right };
        let route = Route::new((0..moves).map(step));
        let rooms = route.positions().map(|(row, col)| dungeon.room(row, col)).collect();
        (route, rooms)
    })
}

/// The health that someone thinks is enough for these rooms, in this order.
pub(crate) type Measure = fn(&[Health]) -> Health;

/// The health that really is enough.
pub fn need(rooms: &[Health]) -> Health {
    rooms.iter().copied().fold(Arrival::START, Arrival::enter).need
}

pub(crate) fn need_in_reverse(rooms: &[Health]) -> Health {
    rooms.iter().rev().copied().fold(Arrival::START, Arrival::enter).need
}

pub(crate) fn by_total(rooms: &[Health]) -> Health {
    (1 - rooms.iter().sum::<Health>()).max(1)
}

pub(crate) fn by_damage(rooms: &[Health]) -> Health {
    1 - rooms.iter().filter(|&&room| room < 0).sum::<Health>()
}
