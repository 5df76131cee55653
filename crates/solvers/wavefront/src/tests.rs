//! The kernel at every width and instruction set, against the recurrence written out plainly.

use std::num::NonZeroUsize;

use dungeon_core::{Dungeon, Health, Position, Probe, Solver, WALL};
use fearless_simd::{Level, dispatch, i32x16};

use crate::tile::Tile;
use crate::{Climb, Vectors, Wavefront, relay, strip};

/// Rooms scattered over `-1000..=399`, each multiplied by `scale`.
fn scattered(rows: usize, cols: usize, scale: i32) -> Dungeon {
    let mut state = (rows * 1009 + cols) as u64;
    let room = |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (i32::try_from((state >> 33) % 1400).unwrap() - 1000) * scale
    };
    Dungeon::new(rows, cols, (0..rows * cols).map(room).collect()).unwrap()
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
fn every_instruction_set_settles_every_size_and_uses_its_lanes() {
    for rows in (1..=42).chain([63, 64, 65, 72, 97, 129]) {
        for cols in (1..=42).chain([63, 64, 65, 66, 131]) {
            let scales = [1, 2_000_000].into_iter();
            for (scale, vectors) in
                scales.flat_map(|scale| Vectors::available().into_iter().map(move |it| (scale, it)))
            {
                let dungeon = scattered(rows, cols, scale);
                let (solver, mut audit) = (Wavefront::new().vectors(vectors), Audit::of(&dungeon));
                let case = format!("{rows} x {cols}, {}", vectors.name());
                assert_eq!(solver.solve(&dungeon), Ok(audit.table[0][0]), "{case}");
                assert_eq!(solver.observe(&dungeon, &mut audit), Ok(audit.table[0][0]), "{case}");
                let in_lanes = if cols >= 12 { rows / 8 * 8 * cols } else { 0 };
                assert_eq!((audit.in_lanes, audit.singly), (in_lanes, rows * cols - in_lanes));
            }
        }
    }
}

/// The width of AVX-512, which this runs on any processor by pairing narrower registers.
#[test]
fn sixteen_lanes_are_right_on_every_machine() {
    for cols in 32..=75 {
        let dungeon = &scattered(64, cols, 1);
        let mut audit = Audit::of(dungeon);
        let (below, right) = (&mut vec![i32::MAX; cols], &mut [i32::MAX; 64]);
        below[cols - 1] = 1;
        let tile = &mut Tile { dungeon, top: 0, left: 0, below, right };
        dispatch!(Level::new(), simd => strip::settle_strips::<_, i32x16<_>, 32, _>(simd, tile, &mut audit));
        assert_eq!(audit.in_lanes, 64 * cols);
        assert_eq!(Health::from(below[0]), audit.table[0][0]);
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
                let health = Wavefront::new().vectors(vectors).observe(&dungeon, &mut audit);
                assert_eq!((health, audit.in_lanes), (Ok(audit.table[0][0]), 1024));
            }
        }
    }
}

#[test]
fn a_relay_of_any_length_gives_the_whole_first_row() {
    for (rows, cols) in [(1, 9), (70, 33), (200, 301)] {
        let dungeon = scattered(rows, cols, 1);
        for threads in [1, 2, 3, 7, 64] {
            let mut below = vec![i32::MAX; cols];
            below[cols - 1] = 1;
            assert!(relay::settle(&dungeon, Vectors::default(), threads, &mut below));
            let row: Vec<_> = below.into_iter().map(Health::from).collect();
            assert_eq!(row, plain_table(&dungeon)[0][..cols], "{threads} threads");
        }
    }
}

#[test]
fn the_answer_is_the_same_for_every_thread_count() {
    for scale in [1, 2_000_000] {
        let dungeon = scattered(1100, 4000, scale);
        assert_eq!(relay::threads_that_pay(&dungeon, NonZeroUsize::new(1000)), 4);
        let expected = plain_table(&dungeon)[0][0];
        for threads in [1, 2, 3, 1000] {
            let solver = Wavefront::new().threads(NonZeroUsize::new(threads).unwrap());
            assert_eq!(solver.solve(&dungeon), Ok(expected));
        }
    }
}

#[test]
fn a_watched_run_reports_every_room_even_where_threads_would_pay() {
    let dungeon = scattered(1100, 2000, 1);
    let mut audit = Audit::of(&dungeon);
    let solver = Wavefront::new().threads(NonZeroUsize::new(2).unwrap());
    solver.observe(&dungeon, &mut audit).unwrap();
    assert_eq!(audit.in_lanes + audit.singly, 1100 * 2000);
}

#[test]
fn a_climb_stays_exact_as_needs_outgrow_32_bits_and_come_back() {
    let slices = [1, 20_000, 2_000_000, 1, -2_000_000, 1, 1].map(|n| scattered(24, 40, n));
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
