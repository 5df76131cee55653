use std::time::Duration;

use dungeon_diagnosis::{Editable, Findings, Limits, Observed, Run, Stop, Subject};
use dungeon_diagnosis::{Trial, Version, Write};
use dungeon_game::{Dungeon, Needs};
use dungeon_problems::Problem;
use dungeon_source::{Form, Language};

use crate::{answer, words};

const CODE: &str = "def solve(grid):\n    wall = 3\n    return max(wall, grid[0][0] + 2)\n";

/// Stands in for an interpreter: `is_wrong` tells from a version's text how it answers.
struct Bench {
    form: Form,
    drafts: Vec<String>,
    code: String,
    is_wrong: fn(&str, &Dungeon) -> bool,
    cost: Duration,
    now: Duration,
}

impl Subject for Bench {
    fn ask(&mut self, dungeon: &Dungeon, _: Limits) -> Result<Run, Stop> {
        self.now += self.cost;
        Ok(Run::new(answer(dungeon, (self.is_wrong)(&self.code, dungeon)), self.cost))
    }

    fn restart(&mut self) {}

    fn now(&self) -> Duration {
        self.now
    }
}

impl Editable for Bench {
    fn form(&self) -> Option<&Form> {
        Some(&self.form)
    }

    fn build_drafts(&mut self, drafts: &[String], _: Duration) -> Result<Vec<bool>, Stop> {
        self.drafts = drafts.to_vec();
        Ok(vec![true; drafts.len()])
    }

    fn switch(&mut self, version: Version, _: Duration) -> Result<bool, Stop> {
        self.code = match version {
            Version::Original => self.form.text(None),
            Version::Draft(number) => self.drafts[number].clone(),
            Version::Edited(edit) => self.form.text(Some(edit)),
        };
        Ok(true)
    }

    /// A table of needs less one, filled backward by line 3. The slip is in the first room.
    fn observe(&mut self, dungeon: &Dungeon, _: Limits) -> Result<Observed, Stop> {
        let (mut observed, needs) = (Observed::default(), Needs::of(dungeon));
        observed.printed = "hello\n".repeat(50);
        for (step, index) in (0..dungeon.rooms().len()).rev().enumerate() {
            let (row, col) = (index / dungeon.cols(), index % dungeon.cols());
            let slip = i64::from(index == 0 && (self.is_wrong)(&self.code, dungeon));
            let mut write = Write::default();
            (write.step, write.line, write.table) = (step, 3, "dp".into());
            (write.row, write.col) = (row.try_into().ok(), col.try_into().unwrap());
            write.value = (needs[(row, col)] - 1 + slip).to_string();
            observed.writes.push(write);
        }
        Ok(observed)
    }
}

fn investigate(
    cost: Duration,
    is_wrong: fn(&str, &Dungeon) -> bool,
) -> (Findings, [String; 2], Duration) {
    let form = Form::for_problem(Problem::default(), Language::Python, CODE, &()).remove(0);
    let mut bench = Bench {
        code: form.text(None),
        form,
        drafts: Vec::new(),
        is_wrong,
        cost,
        now: Duration::ZERO,
    };
    let verdict = Trial::default().run(&mut bench, &mut |_| {}).unwrap();
    let start = bench.now;
    let findings = Trial::default().investigate(&mut bench, &verdict, None, &mut |_| {}).unwrap();
    let reports = [false, true].map(|show_fix| words(&findings.report(&verdict, show_fix)));
    (findings, reports, bench.now.saturating_sub(start))
}

#[test]
fn only_an_edit_that_passes_the_whole_suite_is_a_repair() {
    // The edit of line 2 is tried first, and is right on all but the largest dungeons.
    let (findings, [plain, with_fix], _) = investigate(Duration::ZERO, |code, dungeon| {
        !(code.contains("] - 2") || code.contains("wall = 1\n") && dungeon.area() < 40_000)
    });
    assert_eq!(findings.repair.unwrap().fix, [(3, "    return max(wall, grid[0][0] - 2)".into())]);
    assert!(
        plain.contains("3 | return max(wall, grid[0][0] + 2)\n  |                             ^\n")
    );
    assert!(!plain.contains("- 2") && with_fix.contains("\n+    return max(wall, grid[0][0] - 2)"));
    assert!(plain.contains("`dp[0][0]`. Line 3 made it 1, and it should be 0"), "{plain}");
    assert_eq!(plain.matches("hello").count(), 20);
}

#[test]
fn two_edits_are_tried_together_only_on_one_line() {
    let found = |is_wrong| investigate(Duration::ZERO, is_wrong).0.repair.map(|it| it.line);
    assert_eq!(found(|code, _| !code.contains("min(wall, grid[0][0] - 2)")), Some(3));
    assert_eq!(found(|code, _| !(code.contains("wall = 1\n") && code.contains("] - 2"))), None);
}

#[test]
fn the_search_keeps_to_its_time_and_says_when_it_ran_out() {
    for (cost, ran_out) in [(Duration::ZERO, false), (Duration::from_millis(200), true)] {
        let (findings, [report, _], time) = investigate(cost, |_, _| true);
        assert_eq!(
            (findings.ran_out_of_time, report.contains("ran out of time")),
            (ran_out, ran_out)
        );
        assert!(time <= Duration::from_secs(5), "{time:?} on the made-up clock");
    }
}

#[test]
fn with_no_repair_a_table_is_judged_only_if_its_meaning_shows_elsewhere() {
    let (_, [known, _], _) = investigate(Duration::ZERO, |_, dungeon| dungeon.area() == 2);
    assert!(known.contains("Line 3 made it 1, and it should be 0"), "{known}");
    let (_, [unknown, _], _) =
        investigate(Duration::ZERO, |_, dungeon| dungeon.area() > 1 && dungeon.area() < 99);
    assert!(unknown.contains("not checked") && !unknown.contains("look for"), "{unknown}");
}
