//! The suite, measured as a contest setter would: by subtly wrong solutions that it must reject.
//!
//! Each is a right method with one flaw. To be rejected is to differ from the problem's answer on a
//! dungeon within its bounds, so a rejection also proves that the solution is wrong.

mod classic;
mod heuristics;
mod methods;
mod twists;

use dungeon_game::{Dungeon, Health};
use dungeon_problems::{Effort, Problem};

/// A solution, and its flaw in a few words.
type Wrong = (&'static str, fn(&Dungeon) -> Health);

/// Each solution that one of these suites accepts, with its seed and effort.
fn accepted(problem: &str, solutions: &[Wrong], suites: &[(u64, Effort)]) -> Vec<String> {
    let problem = Problem::named(problem).unwrap();
    let mut accepted = Vec::new();
    for &(seed, effort) in suites {
        let suite = problem.suite.dungeons(seed, effort);
        assert!(suite.iter().all(|dungeon| problem.suite.bounds.contains(dungeon)));
        let answers: Vec<_> = suite.iter().map(|it| problem.answer(it).unwrap()).collect();
        for (flaw, solve) in solutions {
            if suite.iter().zip(&answers).all(|(dungeon, &answer)| solve(dungeon) == answer) {
                accepted.push(format!("{problem:?}, {effort:?}, seed {seed}: {flaw}"));
            }
        }
    }
    accepted
}

const ALL: &[(&str, &[Wrong])] = &[
    ("classic", classic::WRONG),
    ("classic", heuristics::WRONG),
    ("spoj", classic::WRONG),
    ("best-total", twists::BEST_TOTAL),
    ("diagonal", twists::DIAGONAL),
    ("shield", twists::SHIELD),
    ("turns", twists::TURNS),
];

#[test]
fn both_suites_reject_every_wrong_solution_under_five_seeds() {
    let both = |seed| [(seed, Effort::Brief), (seed, Effort::Thorough)];
    let suites: Vec<_> = (0..5).flat_map(both).collect();
    let accepted: Vec<_> =
        ALL.iter().flat_map(|(problem, wrong)| accepted(problem, wrong, &suites)).collect();
    assert!(accepted.is_empty(), "accepted:\n{}", accepted.join("\n"));
}

#[test]
fn every_wrong_solution_passes_the_example_of_its_statement() {
    for &(name, solutions) in ALL {
        let problem = Problem::named(name).unwrap();
        let example = problem.paragraphs.iter().find_map(|it| it.strip_prefix("Example: "));
        let read = dungeon_game::io::Reader::new().read(example.unwrap().as_bytes()).unwrap();
        let dungeon = &read.dungeons[0];
        for (flaw, solve) in solutions {
            assert_eq!(Some(solve(dungeon)), problem.answer(dungeon), "{name}: {flaw}");
        }
    }
}

/// So it is the flaw that is rejected, and not a slip in the method.
#[test]
fn without_a_flaw_every_method_is_right() {
    for (name, solve) in [classic::RIGHT, heuristics::RIGHT, twists::RIGHT].concat() {
        let problem = Problem::named(name).unwrap();
        for dungeon in problem.suite.dungeons(0, Effort::Brief).iter().filter(|it| it.area() < 700)
        {
            assert_eq!(Some(solve(dungeon)), problem.answer(dungeon), "{name}: {dungeon}");
        }
    }
}
