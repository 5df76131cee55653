use std::time::Duration;

use dungeon_diagnosis::{
    Attempt, Editable, Findings, Limits, Observed, Reply, Run, Scope, Stop, Subject, Tried,
};
use dungeon_diagnosis::{Trial, Version, Write};
use dungeon_game::{Dungeon, Needs};
use dungeon_problems::Problem;
use dungeon_source::{Fix, Form, Language};

use crate::{answer, words};

const CODE: &str = "def solve(grid):\n    wall = 3\n    return max(wall, grid[0][0] + 2)\n";

/// Stands in for an interpreter: `is_wrong` tells from a version's text how it answers. A version with
/// a wall of 2 is slow.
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
        let is_late = dungeon.area() > 99 && self.code.contains("wall = 2\n");
        let reply = answer(dungeon, (self.is_wrong)(&self.code, dungeon));
        Ok(Run::new(if is_late { Reply::TimedOut } else { reply }, self.cost))
    }

    fn restart(&mut self) {}

    fn work(&self) -> Duration {
        self.now
    }
}

impl Editable for Bench {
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

    /// A table of needs less one, filled backward by line 3. The slip is in the first room.
    fn observe(&mut self, dungeon: &Dungeon, _: Limits) -> Result<(Reply, Observed), Stop> {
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
        Ok((Reply::TimedOut, observed))
    }
}

fn investigate(
    cost: Duration,
    is_wrong: fn(&str, &Dungeon) -> bool,
) -> (Findings, [String; 2], Duration) {
    let form = Form::for_problem(Problem::default(), Language::Python, CODE, &()).remove(0);
    let mut bench = Bench {
        code: form.text(&Fix::default()),
        form,
        drafts: Vec::new(),
        is_wrong,
        cost,
        now: Duration::ZERO,
    };
    let verdict = Trial::default().run(&mut bench, &mut |_| {}).unwrap();
    let start = bench.now;
    let findings =
        Trial::default().investigate(&mut bench, &verdict, Scope::Slips, &mut |_| {}).unwrap();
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

fn lines(findings: &Findings) -> Vec<usize> {
    findings.repair.iter().flat_map(|it| &it.fix).map(|(line, _)| *line).collect()
}

#[test]
fn slips_are_mended_in_turn_and_shown_one_at_a_time() {
    let (findings, [plain, with_fix], _) =
        investigate(Duration::ZERO, |code, dungeon| match dungeon.rows() {
            1 => !code.contains("] - 2"),
            2 => !code.contains("wall = 1\n"),
            _ => !code.contains("min(wall"),
        });
    assert_eq!(lines(&findings), [2, 3]);
    assert!(
        plain.contains("Changes on 2 lines make it pass") && !plain.contains("wall = 3"),
        "{plain}"
    );
    assert!(
        with_fix.contains("+    wall = 1\n")
            && with_fix.contains("+    return min(wall, grid[0][0] - 2)")
    );
}

#[test]
fn an_edit_that_gained_ground_but_can_be_left_out_is_left_out() {
    // The first edit gains most, and the other two gain only together.
    let (findings, ..) = investigate(Duration::ZERO, |code, dungeon| {
        let is_near = code.contains("wall = 1\n")
            && (dungeon.rows() == 1 || dungeon.rows() == 2 && code.contains("min(wall"));
        !is_near && !code.contains("min(wall, grid[0][0] - 2)")
    });
    assert_eq!(findings.repair.unwrap().fix, [(3, "    return min(wall, grid[0][0] - 2)".into())]);
}

#[test]
fn ground_that_was_gained_is_told_as_just_that() {
    let (findings, [report, _], _) = investigate(Duration::ZERO, |code, dungeon| {
        !(code.contains("] - 2") && dungeon.rows() == 1)
    });
    assert!(
        findings.repair.is_none() && report.contains("right on every single row that was tried"),
        "{report}"
    );

    let (findings, [report, _], _) =
        investigate(Duration::ZERO, |code, _| !code.contains("wall = 2\n"));
    assert!(
        findings.repair.is_none()
            && report.contains("2 | wall = 3")
            && report.contains("still too slow"),
        "{report}"
    );
}

#[test]
fn the_search_keeps_to_its_work_and_says_when_it_ran_out() {
    for (cost, ran_out) in [(Duration::ZERO, false), (Duration::from_millis(2), true)] {
        let (findings, [report, _], work) = investigate(cost, |_, _| true);
        assert_eq!((findings.ran_out, report.contains("stops there")), (ran_out, ran_out));
        assert!(work <= Duration::from_secs(3), "{work:?} of made-up work");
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
