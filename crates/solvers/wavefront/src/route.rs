//! A best route, for little more than the cost of the answer.
//!
//! A tile can be settled again from the needs just below it and just right of it. So keep those on
//! the way up. Then walk from the first room, and settle again only the tiles that the walk enters.
//!
//! ```text
//! +-----+-----+-----+
//! | # # |     |     |     The edges are about 2% of the needs. The route enters few tiles, and in
//! +-----+-----+-----+     each the columns left of where it enters cannot matter.
//! |   # | # # |     |
//! +-----+-----+-----+
//! |     |   # | # # |
//! +-----+-----+-----+
//! ```

use std::collections::BTreeMap;
use std::sync::Mutex;

use dungeon_core::{Dungeon, Health, Move, Position, Probe, Route};

use crate::kernel::{self, Kernel};
use crate::tile::{BAND, Tile};
use crate::{Vectors, Wavefront, need, relay};

/// The most columns of a tile, which is one band high. Vectors are quickest in wide tiles.
const WIDE: usize = 2048;
/// The route is read off one room at a time, so a tile that it enters is first cut to this width.
const NARROW: usize = 128;

/// The needs just outside a tile, before it was settled.
struct Edges<N> {
    below: Vec<N>,
    right: Vec<N>,
}

impl Wavefront {
    /// The route that the full table gives: always the exit that needs less, and right on a tie.
    ///
    /// ```
    /// use dungeon_core::Dungeon;
    ///
    /// let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
    /// let route = dungeon_wavefront::Wavefront::new().route(&dungeon);
    /// assert_eq!(route.least_health(&dungeon), Ok(7));
    /// # Ok::<(), dungeon_core::DungeonError>(())
    /// ```
    pub fn route(self, dungeon: &Dungeon) -> Route {
        if need::fits_32_bits(dungeon.health_bound()) {
            Tiles::<i32>::of(dungeon, self).walk(dungeon)
        } else {
            Tiles::<i64>::of(dungeon, self).walk(dungeon)
        }
    }
}

struct Tiles<N> {
    vectors: Vectors,
    /// By each tile's top-left room.
    edges: Mutex<BTreeMap<Position, Edges<N>>>,
}

impl<N: Kernel> Tiles<N> {
    fn of(dungeon: &Dungeon, Wavefront { vectors, threads }: Wavefront) -> Self {
        let tiles = Self { vectors, edges: Mutex::default() };
        let (below, keep) = (&mut need::under(dungeon), |tile: Tile<'_, N>| tiles.keep(tile, WIDE));
        let threads = relay::threads_that_pay(dungeon, threads);
        let threads_started = relay::settle(dungeon, threads, below, &keep);
        if !threads_started {
            relay::settle(dungeon, 1, below, &keep);
        }
        tiles
    }

    /// Settles a tile in pieces of this width, and keeps the edges of each.
    fn keep(&self, Tile { dungeon, top, left, below, right }: Tile<'_, N>, width: usize) {
        for (index, below) in below.chunks_mut(width).enumerate().rev() {
            let left = left + index * width;
            let edges = Edges { below: below.to_vec(), right: right.to_vec() };
            self.edges.lock().expect("no thread panics").insert((top, left), edges);
            kernel::settle(Tile { dungeon, top, left, below, right }, self.vectors, &mut ());
        }
    }

    /// The top-left room and the edges of the tile that has this room.
    fn take(&self, (row, col): Position) -> (Position, Edges<N>) {
        let mut edges = self.edges.lock().expect("no thread panics");
        let corner = edges.range(..=(row - row % BAND, col)).next_back().map(|(&corner, _)| corner);
        corner.and_then(|it| edges.remove_entry(&it)).expect("the tiles cover the rooms ahead")
    }

    fn walk(self, dungeon: &Dungeon) -> Route {
        let last = (dungeon.rows() - 1, dungeon.cols() - 1);
        let (mut at, mut moves) = ((0, 0), Vec::new());
        while at != last {
            let ((top, left), mut edges) = self.take(at);
            let (below, right) = (&mut edges.below[at.1 - left..], &mut edges.right[..]);
            let tile = Tile { dungeon, top, left: at.1, below, right };
            if tile.below.len() > NARROW {
                self.keep(tile, NARROW);
                continue;
            }
            let mut exits = Exits::new(&tile);
            tile.settle_plainly(&mut exits);
            while at != last
                && let Some(step) = exits.of(at)
            {
                moves.push(step);
                at = step.leads_from(at);
            }
        }
        Route::new(moves)
    }
}

/// The better exit of each room in a tile.
struct Exits {
    corner: Position,
    cols: usize,
    moves: Vec<Move>,
}

impl Exits {
    fn new<N>(tile: &Tile<'_, N>) -> Self {
        let (rows, cols) = (tile.right.len(), tile.below.len());
        Self { corner: (tile.top, tile.left), cols, moves: vec![Move::Right; rows * cols] }
    }

    /// There is none once the route has left the tile.
    fn of(&self, (row, col): Position) -> Option<Move> {
        let (row, col) = (row - self.corner.0, col - self.corner.1);
        self.moves.chunks(self.cols).nth(row)?.get(col).copied()
    }
}

impl Probe for Exits {
    #[inline]
    fn room_settled(&mut self, (row, col): Position, below: Health, right: Health, _: Health) {
        let index = (row - self.corner.0) * self.cols + (col - self.corner.1);
        self.moves[index] = if right <= below { Move::Right } else { Move::Down };
    }
}
