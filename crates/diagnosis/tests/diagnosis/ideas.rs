//! Drafts as learners write them, here as functions of a grid, each crossed with the usual slips.

use std::collections::HashMap;
use std::time::Duration;

use dungeon_diagnosis::program::Layout;
use dungeon_diagnosis::{
    Answer, Attempt, Editable, Examination, Limits, Observed, Part, Reply, Report, Run, Solution,
    Stop, Subject, Trial, Tried, Version,
};
use dungeon_game::{Dungeon, Needs};
use dungeon_problems::Problem;
use dungeon_source::{Fix, Form, Language};

use crate::words;

type Grid = Vec<Vec<i64>>;
type Draft = fn(&Grid) -> i64;
type Slip = fn(Draft, Grid) -> i64;

const FORWARD_CODE: &str = "def solve(grid):\n    return 1 - grid[-1][-1]\n";
const BACKWARD_CODE: &str = "def solve(grid):\n    return grid[i + 1][j] - grid[i][j]\n";

/// `solve` is given the text of the version that runs, and says `None` for a crash.
struct Student<F> {
    form: Form,
    drafts: Vec<String>,
    code: String,
    solve: F,
    is_program: bool,
    asked: usize,
}

impl<F: FnMut(&str, Grid) -> Option<i64>> Subject for Student<F> {
    fn ask(&mut self, dungeon: &Dungeon, _: Limits) -> Result<Run, Stop> {
        self.asked += 1;
        let row = |row| dungeon.row(row).iter().copied().map(i64::from).collect();
        // Large dungeons would only make the tests slow.
        let reply = match dungeon.area() {
            ..=40 => match (self.solve)(&self.code, (0..dungeon.rows()).map(row).collect()) {
                Some(answer) => Reply::Answer(Answer::Number(answer)),
                None => Reply::Crash("IndexError".into(), Some(2)),
            },
            _ => Reply::TimedOut,
        };
        Ok(Run::new(reply, Duration::ZERO))
    }

    fn restart(&mut self) {}

    fn work(&self) -> Duration {
        Duration::ZERO
    }

    fn shares_a_process(&self) -> bool {
        !self.is_program
    }
}

impl<F: FnMut(&str, Grid) -> Option<i64>> Editable for Student<F> {
    fn form(&self) -> Option<&Form> {
        Some(&self.form)
    }

    fn build_drafts(&mut self, drafts: &[String]) -> Result<Vec<bool>, Stop> {
        self.drafts = drafts.to_vec();
        Ok(vec![true; drafts.len()])
    }

    fn switch(&mut self, version: Version) -> Result<bool, Stop> {
        self.code = match version {
            Version::Original => self.form.text(&Fix::default()),
            Version::Draft(number) => self.drafts[number].clone(),
            Version::Edited(fix) => self.form.text(fix),
        };
        Ok(true)
    }

    fn try_draft(
        &mut self,
        attempt: &Attempt,
        limits: Limits,
    ) -> Result<(Run, Option<Tried>), Stop> {
        crate::ask_each(self, attempt, limits)
    }

    fn observe(&mut self, _: &Dungeon, _: Limits) -> Result<(Reply, Observed), Stop> {
        Ok((Reply::TimedOut, Observed::default()))
    }
}

impl<F: FnMut(&str, Grid) -> Option<i64>> Solution for Student<F> {
    fn load(&mut self, _: Limits) -> Result<Option<Reply>, Stop> {
        Ok(None)
    }

    fn use_layout(&mut self, _: Layout) {}
}

fn student<F: FnMut(&str, Grid) -> Option<i64>>(code: &str, solve: F) -> Student<F> {
    let form = Form::for_problem(Problem::default(), Language::Python, code, &()).remove(0);
    Student {
        code: form.text(&Fix::default()),
        form,
        drafts: Vec::new(),
        solve,
        is_program: false,
        asked: 0,
    }
}

fn examine(problem: &str, student: impl Solution) -> Report {
    let trial = Trial { problem: Problem::named(problem).unwrap(), ..Trial::default() };
    let mut examination = Examination::new(trial, Ok(student), &mut |_| {}).unwrap();
    examination.investigate(&mut |_| {}).unwrap();
    examination.report
}

fn check(draft: Draft, slip: Slip) -> Report {
    examine("classic", student(FORWARD_CODE, |_, grid| Some(slip(draft, grid))))
}

/// Fills a table of (low point, total) from the first room, and gives its last entry.
fn pairs(grid: &Grid, back: &[(usize, usize)], cell: fn(&[Pair], i64) -> Pair) -> (i64, i64) {
    let (mut table, mut last) = (HashMap::new(), (0, 0));
    for (i, row) in grid.iter().enumerate() {
        for (j, &room) in row.iter().enumerate() {
            let entry =
                |&(up, left): &_| table.get(&(i.checked_sub(up)?, j.checked_sub(left)?)).copied();
            let ways: Vec<_> = back.iter().filter_map(entry).collect();
            last = cell(if ways.is_empty() { &[(0, 0)] } else { &ways }, room);
            table.insert((i, j), last);
        }
    }
    last
}

const TWO: &[(usize, usize)] = &[(1, 0), (0, 1)];

fn enter((low, total): (i64, i64), room: i64) -> (i64, i64) {
    (low.min(total + room), total + room)
}

fn best_pair(ways: &[(i64, i64)], room: i64) -> (i64, i64) {
    ways.iter().map(|&way| enter(way, room)).max().unwrap()
}

fn best_total(ways: &[(i64, i64)], room: i64) -> (i64, i64) {
    enter(*ways.iter().max_by_key(|way| way.1).unwrap(), room)
}

fn greedy(grid: &Grid) -> i64 {
    let (mut i, mut j, mut walk) = (0, 0, enter((0, 0), grid[0][0]));
    while i + j + 2 < grid.len() + grid[0].len() {
        if grid.get(i + 1).map(|row| &row[j]) > grid[i].get(j + 1) {
            i += 1;
        } else {
            j += 1;
        }
        walk = enter(walk, grid[i][j]);
    }
    1 - walk.0
}

fn low_ahead(
    grid: &Grid,
    (i, j): (usize, usize),
    total: i64,
    memo: &mut HashMap<(usize, usize), i64>,
) -> i64 {
    let Some(room) = grid.get(i).and_then(|row| row.get(j)) else { return i64::MIN };
    let total = total + room;
    if (i + 1, j + 1) == (grid.len(), grid[0].len()) {
        return total;
    }
    if !memo.contains_key(&(i, j)) {
        let ahead =
            low_ahead(grid, (i, j + 1), total, memo).max(low_ahead(grid, (i + 1, j), total, memo));
        memo.insert((i, j), ahead.min(total));
    }
    memo[&(i, j)]
}

const FORWARD: Draft = |grid| 1 - pairs(grid, TWO, best_pair).0;
const FINAL_TOTAL: Draft = |grid| (1 - pairs(grid, TWO, best_total).1).max(1);

const WRONG: [(&str, Draft); 9] = [
    ("forward-dp", FORWARD),
    ("forward-dp", |grid| {
        1 - pairs(grid, TWO, |ways, room| {
            enter(*ways.iter().max_by_key(|it| it.1 - it.0).unwrap(), room)
        })
        .0
    }),
    ("forward-dp", |grid| {
        1 - pairs(grid, TWO, |ways, room| ((ways.iter().max().unwrap().0 + room).min(0), 0)).0
    }),
    ("max-sum", |grid| 1 - pairs(grid, TWO, best_total).0),
    ("final-total", FINAL_TOTAL),
    ("damage-only", |grid| 1 - pairs(grid, TWO, |ways, room| best_total(ways, room.min(0))).1),
    ("mixed-routes", |grid| {
        1 - pairs(grid, TWO, |ways, room| (best_pair(ways, room).0, best_total(ways, room).1)).0
    }),
    ("greedy", greedy),
    ("partial-key", |grid| (1 - low_ahead(grid, (0, 0), 0, &mut HashMap::new())).max(1)),
];

const NONE: Slip = |draft, grid| draft(&grid);
const NO_ONE: Slip = |draft, grid| draft(&grid) - 1;
const SKIPS_THE_FIRST: Slip = |draft, mut grid| {
    grid[0][0] = 0;
    draft(&grid)
};
const LAST_TWICE_AND_NEGATED: Slip = |draft, mut grid| {
    *grid.last_mut().unwrap().last_mut().unwrap() *= 2;
    -draft(&grid)
};

/// The right table, with its border and its rule as arguments.
fn backward(grid: &Grid, border: i64, rule: fn(i64, i64, i64) -> i64) -> i64 {
    let mut need = vec![border; grid[0].len() + 1];
    need[grid[0].len() - 1] = 1;
    for row in grid.iter().rev() {
        for (j, &room) in row.iter().enumerate().rev() {
            need[j] = rule(need[j], need[j + 1], room);
        }
    }
    need[0]
}

const FAR: i64 = 1 << 40;
const RIGHT: Draft =
    |grid| backward(grid, FAR, |down, right, room| (down.min(right) - room).max(1));
const DEARER: Draft = |grid| backward(grid, 0, |down, right, room| (down.max(right) - room).max(1));
const ABS: Draft = |grid| backward(grid, FAR, |down, right, room| (down.min(right) - room).abs());

#[test]
#[ignore = "slow"]
fn each_idea_is_named_through_each_slip_on_a_dungeon_with_its_own_answer() {
    for (name, draft) in WRONG {
        for slip in [NONE, NO_ONE, SKIPS_THE_FIRST, LAST_TWICE_AND_NEGATED] {
            let report = check(draft, slip);
            let parts = report.parts(false);
            assert_eq!(report.to_json(false)["idea"], name, "{}", words(&parts));
            let Part::Dungeon(dungeon) = &parts[1] else { panic!("{parts:?}") };
            let grid: Grid = dungeon
                .to_rows()
                .iter()
                .map(|row| row.iter().map(|&it| it.into()).collect())
                .collect();
            let right = Needs::of(dungeon).health();
            assert_ne!(draft(&grid), right, "the slip alone fails on {dungeon}");
            let said =
                format!("it answers {}, and the right answer is {right}.", slip(draft, grid));
            assert!(words(&parts[..1]).ends_with(&said), "{parts:?}");
            assert!(dungeon.area() <= 12, "{name}: {dungeon}");
        }
    }
}

#[test]
fn the_idea_leads_and_a_slip_follows_only_if_there_is_one() {
    let [clean, slipped] = [NONE, NO_ONE].map(|slip| check(FORWARD, slip).parts(false));
    assert!(words(&slipped).starts_with("It behaves as if it went forward"));
    assert!(
        matches!(&slipped[2], Part::Routes(dungeon, route) if route.least_health(dungeon) == Ok(21))
    );
    assert!(
        words(&slipped)
            .contains("a slip as well: on [[0]] it answers 0, and the right answer is 1.")
    );
    assert!(!words(&clean).contains("slip") && words(&clean).contains("--lesson 2"));
}

#[test]
#[ignore = "slow"]
fn a_program_is_recognised_from_a_few_runs() {
    for (name, draft) in WRONG {
        let mut program = student(FORWARD_CODE, |_, grid| Some(NO_ONE(draft, grid)));
        program.is_program = true;
        let mut twin = student(FORWARD_CODE, |_, grid| Some(NO_ONE(draft, grid)));
        twin.is_program = true;
        Trial::default().run(&mut twin, &mut |_| {}).unwrap();
        let mut examination = Examination::new(Trial::default(), Ok(program), &mut |_| {}).unwrap();
        assert!(examination.solution.as_ref().unwrap().asked <= twin.asked + 18);
        examination.investigate(&mut |_| {}).unwrap();
        assert_eq!(examination.report.idea(), Some(name));
    }
}

#[test]
#[ignore = "slow"]
fn a_right_idea_with_slips_gets_no_name() {
    let drafts: [Draft; 8] = [
        RIGHT,
        DEARER,
        ABS,
        |grid| backward(grid, FAR, |down, right, room| down.min(right) - room),
        |grid| backward(grid, FAR, |down, right, room| (down.min(right) + room).max(1)),
        |grid| backward(grid, FAR, |down, right, room| down.min(right).max(1) - room),
        |grid| {
            backward(grid, FAR, |down, right, room| {
                (if down < FAR { down } else { right } - room).max(1)
            })
        },
        |grid| backward(grid, 1, |down, right, room| (down.min(right) - room).max(1)),
    ];
    for (number, draft) in drafts.into_iter().enumerate() {
        for slip in [NO_ONE, LAST_TWICE_AND_NEGATED] {
            let report =
                examine("classic", student(BACKWARD_CODE, |_, grid| Some(slip(draft, grid))));
            assert_eq!(report.idea(), None, "draft {number}");
        }
    }
}

#[test]
fn an_idea_is_found_behind_a_crash_on_some_dungeons() {
    let solve = |_: &str, grid: Grid| {
        (grid[0].get(1) > grid.get(1).map(|row| &row[0])).then(|| FORWARD(&grid))
    };
    let report = examine("classic", student(FORWARD_CODE, solve));
    assert_eq!((report.verdict.name(), report.idea()), ("crash", Some("forward-dp")));
    assert!(words(&report.closing(false)).contains("on [[0]] it stops at line 2"));
}

#[test]
#[ignore = "slow"]
fn a_twist_knows_the_classic_and_going_forward() {
    for twist in ["best-total", "diagonal", "shield", "turns"] {
        let report = examine(twist, student(BACKWARD_CODE, |_, grid| Some(NO_ONE(RIGHT, grid))));
        assert!(words(&report.opening()).contains("solved the classic"), "{twist}");

        let problem = Problem::named(twist).unwrap();
        let one_too_many = |_: &str, grid: Grid| {
            let rows = grid
                .iter()
                .map(|row| row.iter().map(|&it| i32::try_from(it).unwrap()).collect::<Vec<_>>());
            Some(problem.answer(&Dungeon::from_rows(rows).unwrap())? + 1)
        };
        let report = examine(twist, student(BACKWARD_CODE, one_too_many));
        assert!(!words(&report.parts(false)).contains("as if"), "{twist}");
    }
    let forward = |_: &str, grid| Some(-pairs(&grid, &[(1, 0), (0, 1), (1, 1)], best_pair).0);
    assert_eq!(examine("diagonal", student(FORWARD_CODE, forward)).idea(), Some("forward-dp"));
}

#[test]
fn with_no_name_a_broken_law_is_shown() {
    let cases: [(Draft, Slip, &str); 5] = [
        (ABS, NONE, "A room was made better"),
        (RIGHT, SKIPS_THE_FIRST, "A room that every route passes"),
        (|grid| 1 - grid.concat().iter().sum::<i64>().min(0), NONE, "Two rooms of a single row"),
        (DEARER, NONE, "You are right on every single row and column"),
        (
            |grid| {
                RIGHT(grid) + i64::from(grid.len() > 1 && grid[0].len() > 1 || grid[0] == [2, 7])
            },
            NONE,
            "the need of no route",
        ),
    ];
    for (draft, slip, law) in cases {
        let report = check(draft, slip);
        let said = words(&report.closing(false));
        assert!(said.contains(law) && said.contains("you answer"), "{law}: {said}");
        assert!(report.to_json(false)["clue"].as_str().unwrap().contains(law));
    }
}

/// What a forward table keeps for a room.
type Pair = (i64, i64);
