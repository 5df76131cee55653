//! The kernel at every width and instruction set, against the recurrence written out plainly.

use std::num::NonZeroUsize;

use dungeon_core::{Dungeon, Health, Position, Probe, Solver, WALL};
use dungeon_families::{Family, Recipe};
use fearless_simd::{Level, dispatch, i32x16};

use crate::kernel;
use crate::tile::Tile;
use crate::{Climb, Vectors, Wavefront, relay, strip};

/// A dungeon of the family, with each room multiplied by `scale`.
fn scaled(family: Family, rows: usize, cols: usize, scale: i32) -> Dungeon {
    let rooms = Recipe::new(family, rows, cols).seed((rows * 1009 + cols) as u64).rooms().unwrap();
    Dungeon::new(rows, cols, rooms.map(|room| room * scale).collect()).unwrap()
}

/// For tests that see only answers, which in other families would not depend on far rooms.
fn deadly(rows: usize, cols: usize, scale: i32) -> Dungeon {
    scaled(Family::Deadly, rows, cols, scale)
}

fn plain_table(dungeon: &Dungeon) -> Vec<Vec<Health>> {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let mut need = vec![vec![WALL; cols + 1]; rows + 1];
    need[rows][cols - 1] = 1;
    for r in (0..rows).rev() {
        for c in (0..cols).rev() {
            need[r][c] = (need[r + 1][c].min(need[r][c + 1]) - dungeon.room(r, c)).max(1);
        }
    }
    need
}

/// Checks every reported need, and counts the rooms by the path that they took.
struct Audit {
    table: Vec<Vec<Health>>,
    in_lanes: usize,
    singly: usize,
}

impl Audit {
    fn of(dungeon: &Dungeon) -> Self {
        Self { table: plain_table(dungeon), in_lanes: 0, singly: 0 }
    }
}

impl Probe for Audit {
    fn room_settled(&mut self, (row, col): Position, _: Health, _: Health, need: Health) {
        assert_eq!(need, self.table[row][col]);
        self.singly += 1;
    }

    fn diagonal_settled(&mut self, needs: &mut dyn Iterator<Item = (Position, Health)>) {
        for ((row, col), need) in needs {
            assert_eq!(need, self.table[row][col], "at ({row},{col})");
            self.in_lanes += 1;
        }
    }
}

#[test]
fn a_watched_run_settles_every_size_and_uses_its_lanes() {
    for rows in (1..=25).chain([63, 64, 65, 72, 129]) {
        for (cols, scale) in (1..=30).chain([65, 131]).flat_map(|it| [(it, 1), (it, 2_000_000)]) {
            let dungeon = scaled(Family::Hostile, rows, cols, scale);
            let mut audit = Audit::of(&dungeon);
            assert_eq!(Wavefront::new().observe(&dungeon, &mut audit), Ok(audit.table[0][0]));
            let in_lanes = if cols >= 12 { rows / 8 * 8 * cols } else { 0 };
            assert_eq!((audit.in_lanes, audit.singly), (in_lanes, rows * cols - in_lanes));
        }
    }
}

/// Settles the rooms left of the last column as a tile, and checks both edges that it leaves.
fn check_tile(dungeon: &Dungeon, settle: impl Fn(Tile<'_, i32>)) {
    let (table, width) = (plain_table(dungeon), dungeon.cols() - 1);
    let narrow = |need: &Health| i32::try_from(*need).unwrap();
    let column = |col| table[..dungeon.rows()].iter().map(|row| narrow(&row[col])).collect();
    let (mut below, mut right): (_, Vec<_>) = (vec![i32::MAX; width], column(width));
    settle(Tile { dungeon, top: 0, left: 0, below: &mut below, right: &mut right });
    let top_row = table[0][..width].iter().map(narrow).collect();
    assert_eq!((below, right), (top_row, column(0)), "{} x {}", dungeon.rows(), dungeon.cols());
}

#[test]
fn every_instruction_set_settles_every_size() {
    let widths = (2..=50).chain([131, 1024]);
    for (rows, cols) in widths.flat_map(|cols| [8, 15, 16, 59].map(|rows| (rows, cols))) {
        for vectors in Vectors::available() {
            for family in [Family::Hostile, Family::Deadly] {
                let dungeon = scaled(family, rows, cols, 1);
                check_tile(&dungeon, |tile| kernel::settle(tile, vectors, &mut ()));
            }
            let wide = deadly(rows, cols, 2_000_000);
            assert_eq!(
                Wavefront::new().vectors(vectors).solve(&wide),
                Ok(plain_table(&wide)[0][0])
            );
        }
    }
}

/// The width of AVX-512, which this runs on any processor by pairing narrower registers.
#[test]
fn sixteen_lanes_are_right_on_every_machine() {
    for cols in 34..=75 {
        check_tile(&deadly(64, cols, 1), |mut tile| {
            let tile = &mut tile;
            dispatch!(Level::new(), simd => strip::settle_strips::<_, i32x16<_>, _>(simd, tile, &mut ()));
        });
    }
}

#[test]
fn needs_are_exact_on_both_sides_of_the_32_bit_bound() {
    // Routes have 63 rooms, and 63 divides i32::MAX - 1, so the middle answer is i32::MAX itself.
    let damage = (i32::MAX - 1) / 63;
    for damage in [damage - 1, damage, damage + 1] {
        let mut rooms = vec![-damage; 1024];
        for potion in [-damage, i32::MAX] {
            rooms[500] = potion;
            let dungeon = Dungeon::new(32, 32, rooms.clone()).unwrap();
            for vectors in Vectors::available() {
                let mut audit = Audit::of(&dungeon);
                let solver = Wavefront::new().vectors(vectors);
                assert_eq!(solver.solve(&dungeon), Ok(audit.table[0][0]));
                let health = solver.observe(&dungeon, &mut audit);
                assert_eq!((health, audit.in_lanes), (Ok(audit.table[0][0]), 1024));
            }
        }
    }
}

#[test]
fn a_relay_of_any_length_gives_the_whole_first_row() {
    for (rows, cols) in [(1, 9), (70, 33), (200, 301)] {
        let dungeon = deadly(rows, cols, 1);
        for threads in [1, 2, 3, 7, 64] {
            let mut below = vec![i32::MAX; cols];
            below[cols - 1] = 1;
            let settle = |tile: Tile<'_, _>| kernel::settle(tile, Vectors::default(), &mut ());
            assert!(relay::settle(&dungeon, threads, &mut below, &settle));
            let row: Vec<_> = below.into_iter().map(Health::from).collect();
            assert_eq!(row, plain_table(&dungeon)[0][..cols], "{threads} threads");
        }
    }
}

#[test]
fn the_answer_is_the_same_for_every_thread_count() {
    for (scale, counts) in [(1, &[1, 2, 1000][..]), (2_000_000, &[3])] {
        let dungeon = deadly(1100, 4000, scale);
        assert_eq!(relay::threads_that_pay(&dungeon, NonZeroUsize::new(1000)), 4);
        let expected = plain_table(&dungeon)[0][0];
        for &threads in counts {
            let solver = Wavefront::new().threads(NonZeroUsize::new(threads).unwrap());
            assert_eq!(solver.solve(&dungeon), Ok(expected));
        }
    }
}

#[test]
fn a_watched_run_reports_every_room_even_where_threads_would_pay() {
    let dungeon = deadly(1100, 2000, 1);
    let mut audit = Audit::of(&dungeon);
    let solver = Wavefront::new().threads(NonZeroUsize::new(2).unwrap());
    solver.observe(&dungeon, &mut audit).unwrap();
    assert_eq!(audit.in_lanes + audit.singly, 1100 * 2000);
}

#[test]
fn a_climb_stays_exact_as_needs_outgrow_32_bits_and_come_back() {
    let slices = [1, 20_000, 2_000_000, 1, -2_000_000, 1, 1].map(|n| deadly(24, 40, n));
    let mut climb = Climb::new(Wavefront::new());
    let (mut rooms, mut seen) = (Vec::new(), Vec::new());
    for slice in &slices {
        climb.add_above(slice);
        rooms.splice(..0, slice.rooms().iter().copied());
        let whole = Dungeon::new(rooms.len() / 40, 40, rooms.clone()).unwrap();
        assert_eq!(climb.health(), Some(plain_table(&whole)[0][0]));
        seen.extend(climb.health());
    }
    assert!(seen[2] > i32::MAX.into() && seen[6] < i32::MAX.into(), "{seen:?}");
}
