//! The one test suite that every strategy passes, and that yours can.
//!
//! ```
//! use dungeon_game::{About, Dungeon, Health, Refusal, Solver, conformance};
//!
//! struct Optimist;
//!
//! impl Solver for Optimist {
//!     fn about(&self) -> About {
//!         About::new("optimist", "hope for the best")
//!     }
//!
//!     fn solve(&self, _: &Dungeon) -> Result<Health, Refusal> {
//!         Ok(1)
//!     }
//! }
//!
//! let failure = conformance::check(&Optimist).unwrap_err();
//! assert!(failure.to_string().contains("answered 1"));
//! ```

use std::panic::{AssertUnwindSafe, catch_unwind};

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_oneof};
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

use crate::families::{Family, Recipe};
use crate::{BruteForce, Dungeon, Health, Needs, Probe, Solver};

/// The first thing that a solver got wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(String);

/// Runs the whole suite: named cases, every tiny dungeon, seeded properties, and larger dungeons of
/// every family. A solver may refuse a dungeon only if it has more than 100 rooms.
///
/// # Errors
/// With the first failure, on as small a dungeon as was found.
pub fn check(solver: &dyn Solver) -> Result<(), Failure> {
    named_cases(solver)?;
    every_tiny_dungeon(solver)?;
    properties(solver)?;
    every_family(solver)
}

const MIN: i32 = i32::MIN;
const MAX: i32 = i32::MAX;

/// Each answer is 1 minus the lowest point of the best route, worked out from the rooms alone.
const CASES: &[(&str, &[&[i32]], Health)] = &[
    ("the classic", &[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]], 7),
    ("an empty room", &[&[0]], 1),
    ("one demon", &[&[-4]], 5),
    ("one potion", &[&[9]], 1),
    ("a potion comes too late", &[&[-3, 50]], 4),
    ("a potion comes in time", &[&[4], &[-4]], 1),
    ("the best total is not the best route", &[&[0, -300, 310], &[-1, 2, 0]], 2),
    ("the better neighbour misleads", &[&[0, -1, -9], &[-2, -9, -9], &[0, 0, 0]], 3),
    ("the least need so far misleads", &[&[-2, -2, 2, -2], &[-1, 0, 0, -2]], 5),
    ("no way out through the side", &[&[0, 0], &[0, -6]], 7),
    ("the worst room", &[&[MIN]], (1 << 31) + 1),
    ("past 32 bits", &[&[MIN, MIN], &[MIN, MIN]], 3 * (1 << 31) + 1),
    ("the greatest potions", &[&[MAX, MAX, MIN, MIN]], 3),
];

fn named_cases(solver: &dyn Solver) -> Result<(), Failure> {
    CASES.iter().try_for_each(|&(name, rows, health)| {
        expect(solver, &Dungeon::from_rows(rows).expect("cases are rectangular"), health, name)
    })
}

fn every_tiny_dungeon(solver: &dyn Solver) -> Result<(), Failure> {
    let shapes = (1..=6).cartesian_product(1..=6).filter(|(rows, cols)| rows * cols <= 6);
    for (rows, cols) in shapes {
        for rooms in (0..rows * cols).map(|_| -2..=2).multi_cartesian_product() {
            let dungeon = Dungeon::new(rows, cols, rooms).expect("the count matches");
            let health = BruteForce.solve(&dungeon).expect("the dungeon is tiny");
            expect(solver, &dungeon, health, "against brute force")?;
        }
    }
    Ok(())
}

/// Ranges lean negative: on a symmetric one nearly half of all answers are 1, which tests little.
fn dungeons() -> impl Strategy<Value = Dungeon> {
    let range = select(vec![(-3, 1), (-10, 6), (-1000, 399), (MIN, MAX / 2)]);
    range.prop_flat_map(|(min, max)| {
        let shape = prop_oneof![(1..=7_usize, 1..=7_usize), (1..=20_usize, 1..=20_usize)];
        // As a corner of one large grid, a dungeon keeps its rooms while its shape is shrunk.
        (shape, vec(min..=max, 20 * 20)).prop_map(|((rows, cols), grid)| {
            let corner = grid.chunks(20).take(rows).map(|row| &row[..cols]);
            Dungeon::from_rows(corner).expect("a corner is rectangular")
        })
    })
}

fn properties(solver: &dyn Solver) -> Result<(), Failure> {
    let config = Config {
        cases: 200,
        max_shrink_iters: 10_000,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..Config::default()
    };
    let inputs = (dungeons(), any::<Index>(), 1..=50);
    let outcome = TestRunner::new(config).run(&inputs, |(dungeon, room, raise)| {
        laws(solver, &dungeon, room.index(dungeon.rooms().len()), raise)
            .map_err(|Failure(why)| TestCaseError::fail(why))
    });
    outcome.map_err(|(TestError::Fail(why, _) | TestError::Abort(why))| Failure(why.to_string()))
}

fn laws(solver: &dyn Solver, dungeon: &Dungeon, room: usize, raise: i32) -> Result<(), Failure> {
    let health = proven(dungeon)?;
    expect(solver, dungeon, health, "against the proven answer")?;
    expect(solver, &dungeon.transposed(), health, "transposing changes nothing")?;

    let mut rooms = dungeon.rooms().to_vec();
    rooms[room] = rooms[room].saturating_add(raise);
    let kinder = Dungeon::new(dungeon.rows(), dungeon.cols(), rooms).expect("the same size");
    match answer(solver, &kinder)? {
        Some(raised) if raised > health => {
            Err(fail(solver, &kinder, &format!("raising a room raised {health} to {raised}")))
        }
        _ => Ok(()),
    }
}

fn every_family(solver: &dyn Solver) -> Result<(), Failure> {
    let shapes = [(9, 10), (2, 300), (300, 2), (33, 70), (130, 67)];
    // Only in `deadly` does the answer of a large dungeon depend on its far rooms.
    let large = [(&Family::Deadly, (300, 270)), (&Family::Hostile, (270, 300))];
    for (&family, (rows, cols)) in Family::ALL.iter().cartesian_product(shapes).chain(large) {
        let dungeon = Recipe::new(family, rows, cols).build().expect("every family fits");
        expect(solver, &dungeon, proven(&dungeon)?, family.name())?;
    }
    Ok(())
}

/// The table's answer, once a plain walk has shown it enough and a forward pass one less too few.
fn proven(dungeon: &Dungeon) -> Result<Health, Failure> {
    let needs = Needs::of(dungeon);
    let (health, route) = (needs.health(), needs.route());
    if route.least_health(dungeon) != Ok(health) {
        return Err(fail(&crate::Table, dungeon, "the route does not replay to the answer"));
    }
    if crate::survives(dungeon, health - 1, &mut ()) {
        return Err(fail(&crate::Table, dungeon, "one point less survives"));
    }
    Ok(health)
}

fn expect(solver: &dyn Solver, dungeon: &Dungeon, right: Health, law: &str) -> Result<(), Failure> {
    match answer(solver, dungeon)? {
        Some(got) if got != right => {
            Err(fail(solver, dungeon, &format!("answered {got}, not {right} ({law})")))
        }
        _ => Ok(()),
    }
}

/// Listens to nothing, but makes a solver take the path that it takes when it is watched.
struct Watcher;

impl Probe for Watcher {}

/// The solver's answer, or `None` if it is within its rights to refuse.
fn answer(solver: &dyn Solver, dungeon: &Dungeon) -> Result<Option<Health>, Failure> {
    let ask =
        || (solver.estimate(dungeon), solver.solve(dungeon), solver.observe(dungeon, &mut Watcher));
    let (estimate, plain, watched) =
        catch_unwind(AssertUnwindSafe(ask)).map_err(|_| fail(solver, dungeon, "panicked"))?;
    match plain {
        _ if plain != watched => Err(fail(solver, dungeon, "`solve` and `observe` disagree")),
        Ok(_) if estimate.is_err() => Err(fail(solver, dungeon, "only `estimate` refused")),
        Ok(health) => Ok(Some(health)),
        Err(_) if dungeon.area() > 100 => Ok(None),
        Err(refusal) => Err(fail(solver, dungeon, &format!("refused: {refusal}"))),
    }
}

fn fail(solver: &dyn Solver, dungeon: &Dungeon, what: &str) -> Failure {
    Failure(format!("{}: {what}, on {dungeon}", solver.name()))
}
