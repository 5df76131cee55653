//! Why a solution is slow, from counts of what it does on small dungeons, where even every route is cheap.
//!
//! Three experiments tell the causes apart. Does its work grow with the damage? Does it grow with the
//! routes, where all rooms are the same? If not, does it when every route leaves another health?

use std::collections::BTreeMap;

use dungeon_game::Dungeon;
use dungeon_source::{Fix, Form};
use itertools::Itertools;

use crate::Part::{self, Prose, Verbatim};
use crate::watch::{self, Call, Watched};
use crate::{Answer, Editable, Reply, Stop, Trial, Version, slow_on_lists};

const SIDES: [usize; 3] = [3, 4, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoMemo,
    MemoUnused,
    StateTooLarge,
    CountsUp,
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Self::NoMemo => "no-memo",
            Self::MemoUnused => "memo-unused",
            Self::StateTooLarge => "state-too-large",
            Self::CountsUp => "counts-up",
        }
    }

    pub(crate) fn lesson(self) -> &'static str {
        match self {
            Self::NoMemo | Self::MemoUnused => "docs/course/04-the-memo.md",
            Self::StateTooLarge => "docs/course/03-the-backward-question.md",
            Self::CountsUp => "docs/course/07-binary-search.md",
        }
    }

    fn next_step(self) -> &'static str {
        match self {
            Self::NoMemo => "Work out the result from each room onward just once, and remember it.",
            Self::MemoUnused => {
                "Keep one memo for all the calls. Look in it before the work, and store each result in it afterwards."
            }
            Self::StateTooLarge => {
                "Take the health out of the state. What he needs from a room onward does not depend on how he got there."
            }
            Self::CountsUp => {
                "More health never hurts, so halve the range at each try. Or work out each room's need, with no tries at all."
            }
        }
    }
}

/// How often each room of a small dungeon was read, and the calls that did it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visits {
    pub dungeon: Dungeon,
    pub counts: Vec<Vec<usize>>,
    /// The start and the end of each call of its recursion on 3 x 3 rooms, where the tree is still small.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub line: usize,
    /// As in `go(2, 2)`.
    pub call: String,
    pub is_start: bool,
}

#[derive(Clone, Debug)]
pub struct Slowness {
    pub cause: Cause,
    /// What its own runs showed, and what to do.
    pub(crate) parts: Vec<Part>,
}

fn square(side: usize, room: impl Fn(usize) -> i32) -> Dungeon {
    Dungeon::new(side, side, (0..side * side).map(room).collect()).expect("it is square")
}

/// Every route has its own sum, of demons or of potions. Nobody dies before the last room unless all do.
fn varied(side: usize, sign: i32) -> Dungeon {
    const SIZES: [i32; 24] = [
        64, 73, 98, 66, 66, 16, 64, 45, 58, 95, 26, 49, 2, 13, 67, 53, 92, 56, 5, 98, 85, 1, 90, 58,
    ];
    square(side, |room| if room + 1 == side * side { -1000 } else { sign * SIZES[room] })
}

impl Slowness {
    /// Nothing, if it cannot be watched or the counts do not show why.
    pub(crate) fn find(trial: &Trial, subject: &mut dyn Editable) -> Result<Option<Self>, Stop> {
        let bounds = &trial.problem.suite.bounds;
        let form = subject.form().cloned();
        let Some(form) = form.filter(|_| bounds.are_lists() || bounds.contains(&varied(3, -1)))
        else {
            return Ok(None);
        };
        let experiment =
            if bounds.are_lists() { slow_on_lists::experiment } else { Self::experiment };
        let mut found = None;
        if watch::build(subject, &[&Fix::default()])? {
            found = experiment(trial, subject, &form)?;
        }
        subject.switch(Version::Original)?;
        // A teacher's problem may well need a large state.
        let repeats = |it: &Self| matches!(it.cause, Cause::NoMemo | Cause::MemoUnused);
        Ok(found.filter(|it| repeats(it) || !trial.problem.is_from_a_file))
    }

    fn experiment(
        trial: &Trial,
        subject: &mut dyn Editable,
        form: &Form,
    ) -> Result<Option<Self>, Stop> {
        let mut watch = |dungeons: [Dungeon; 3]| {
            let runs = dungeons.map(|dungeon| Watched::run(subject, 0, dungeon, trial.limits));
            let runs = runs.into_iter().collect::<Result<Vec<_>, _>>()?;
            Ok::<_, Stop>(
                runs.iter().all(|it| matches!(it.reply, Reply::Answer(_))).then_some(runs),
            )
        };
        let Some(runs) = watch([-3, -10, -30].map(|room| square(3, |_| room)))? else {
            return Ok(None);
        };
        if runs[2].reads() > 5 * runs[0].reads() {
            return Ok(Self::with_the_damage(trial, &runs));
        }
        // A memo that takes 0 for an empty entry may fail only among potions.
        for room in [-3, 2] {
            let Some(runs) = watch(SIDES.map(|side| square(side, |_| room)))? else {
                return Ok(None);
            };
            if follows_the_routes(&runs) {
                return Ok(Some(Self::with_the_routes(trial, &runs, repeats(&runs[1], form))));
            }
        }
        // A health that is topped up to 1 is the same after any demons.
        for sign in [-1, 1] {
            let runs = watch(SIDES.map(|side| varied(side, sign)))?;
            if let Some(runs) = runs.filter(|runs| follows_the_routes(runs)) {
                let finding = (Cause::StateTooLarge, states(&runs[1]));
                return Ok(Some(Self::with_the_routes(trial, &runs, finding)));
            }
        }
        Ok(None)
    }

    fn with_the_damage(trial: &Trial, runs: &[Watched]) -> Option<Self> {
        let (little, much) = (&runs[0], &runs[2]);
        let (cause, fact) = match (tries(little), tries(much)) {
            (few, many) if many > 5 * few => (
                Cause::CountsUp,
                format!(
                    "It behaves as if it tried each health in turn. On 3 x 3 rooms of -3 it started {few} times, and with ten times the damage {many} times."
                ),
            ),
            _ if little.rooms_read().is_empty() => return None,
            _ => (
                Cause::StateTooLarge,
                format!(
                    "It behaves as if it kept a place for each health in each room. On this dungeon it read a room {} times, and with ten times the damage {} times.",
                    little.reads(),
                    much.reads()
                ),
            ),
        };
        let bounds = &trial.problem.suite.bounds;
        let damage =
            (bounds.rows.end() + bounds.cols.end() - 1) as f64 * -f64::from(*bounds.rooms.start());
        let outlook = format!(
            "A {} dungeon has {} rooms, and one route can do {damage} damage. That makes up to {:.0} billion visits.",
            bounds.largest(),
            bounds.largest_area(),
            damage * bounds.largest_area() as f64 / 1e9
        );
        let label = |it: &Dungeon| format!("3 x 3, all {}", it.rooms()[0]);
        Some(Self::new((cause, fact), Visits::of(little, &[]), counts(runs, label), &outlook))
    }

    fn with_the_routes(trial: &Trial, runs: &[Watched], (cause, fact): (Cause, String)) -> Self {
        let bounds = &trial.problem.suite.bounds;
        let ways = |down: usize| ((bounds.cols.end() - 1 + down) as f64 / down as f64).log10();
        let digits = (1..*bounds.rows.end()).map(ways).sum::<f64>().floor();
        let grows = match cause {
            Cause::StateTooLarge => {
                "until each room has met every health, which is thousands of states for a room"
            }
            _ => "and not with the rooms",
        };
        let outlook = format!(
            "The work grows with the routes, {grows}. A {} dungeon has {} rooms, and over 10^{digits} routes.",
            bounds.largest(),
            bounds.largest_area()
        );
        let visits = Visits::of(&runs[1], &recursion(&runs[0]));
        let counts = counts(runs, |it| format!("{0} x {0}", it.rows()));
        Self::new((cause, fact), visits, counts, &outlook)
    }

    /// `outlook` is what the counts make on the largest dungeon.
    fn new((cause, fact): (Cause, String), visits: Visits, counts: Part, outlook: &str) -> Self {
        let mut parts = vec![Prose(fact)];
        parts.extend((visits.busiest().0 > 0).then_some(Part::Visits(visits)));
        parts.extend([counts, Prose(format!("{outlook} {}", cause.next_step()))]);
        Self { cause, parts }
    }
}

fn counts(runs: &[Watched], label: fn(&Dungeon) -> String) -> Part {
    let row = |run: &Watched| {
        format!("\n  {:14}  {:5}  {:10}", label(&run.dungeon), run.dungeon.area(), run.reads())
    };
    let table: String = runs.iter().map(row).collect();
    Verbatim(format!("  dungeon         rooms  your reads{table}"))
}

impl Visits {
    fn of(run: &Watched, calls: &[Call]) -> Self {
        let mut counts = vec![vec![0; run.dungeon.cols()]; run.dungeon.rows()];
        for (row, col) in run.rooms_read() {
            counts[row][col] += 1;
        }
        let mut steps = BTreeMap::new();
        for call in calls {
            steps.insert(
                call.span.0,
                Step { line: call.lines.0, call: call.text(), is_start: true },
            );
            steps.insert(
                call.span.1,
                Step { line: call.lines.1, call: call.text(), is_start: false },
            );
        }
        Self { dungeon: run.dungeon.clone(), counts, steps: steps.into_values().collect() }
    }

    fn busiest(&self) -> (usize, (usize, usize)) {
        let rows = self.counts.iter().enumerate();
        let rooms = rows.flat_map(|(row, counts)| {
            counts.iter().enumerate().map(move |(col, &it)| (it, (row, col)))
        });
        rooms.max().unwrap_or_default()
    }
}

/// From one side to the next, the routes gain 14 and then 50. No count of rooms, or of pairs of
/// rooms, gains so much faster. What is the same at every size, such as a search's passes, drops out.
fn follows_the_routes(runs: &[Watched]) -> bool {
    let [small, middle, large] = [0, 1, 2].map(|run| Visits::of(&runs[run], &[]).busiest().0);
    let gains = (middle.saturating_sub(small), large.saturating_sub(middle));
    gains.1 >= 15 && 2 * gains.1 > 5 * gains.0 && large > 2 * small
}

/// How often it set out from the first room. If its rooms are not seen: how often a function was called,
/// if that was with one health after another, up to the answer.
fn tries(run: &Watched) -> usize {
    let rooms = run.rooms_read();
    let starts = rooms.chunk_by(PartialEq::eq).filter(|it| it[0] == (0, 0)).count();
    let Reply::Answer(Answer::Number(answer)) = run.reply else { return starts };
    let calls = run.calls();
    let healths = |last: &Call| {
        let own = calls.iter().filter(|it| it.function == last.function);
        own.filter_map(|it| Some(it.arguments.last()?.1)).collect::<Vec<_>>()
    };
    let given_the_answer = |it: &&Call| it.arguments.last().is_some_and(|it| it.1 == answer);
    let rises = |healths: &Vec<i64>| healths.windows(2).all(|pair| pair[1] == pair[0] + 1);
    calls.iter().find(given_the_answer).map(healths).filter(rises).map_or(starts, |it| it.len())
}

/// The calls of the recursive function that is called most.
fn recursion(run: &Watched) -> Vec<Call> {
    let mut calls = run.calls();
    let main = commonest(calls.iter().filter(|it| it.recurs).map(|it| it.function.clone()));
    calls.retain(|call| main.as_ref().is_some_and(|(function, _)| *function == call.function));
    calls
}

fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count)
}

fn busiest_room(run: &Watched) -> String {
    let (count, (row, col)) = Visits::of(run, &[]).busiest();
    format!("On this 4 x 4 dungeon, room ({row},{col}) was read {count} times.")
}

/// What was worked out again and again, and what became of any memo.
fn repeats(run: &Watched, form: &Form) -> (Cause, String) {
    let fact = match most_repeated(run) {
        Some(repeat) => format!("On this 4 x 4 dungeon, {repeat}"),
        None => busiest_room(run) + " It behaves as if it followed each route by itself.",
    };
    match memo(run, form) {
        Some(memo) => (Cause::MemoUnused, format!("{fact} {memo}")),
        None => (Cause::NoMemo, fact),
    }
}

/// The call that was worked out most often, in words, if any was worked out twice.
pub(crate) fn most_repeated(run: &Watched) -> Option<String> {
    let worked = recursion(run).into_iter().filter(|it| it.recurs && !it.arguments.is_empty());
    let (call, count) = commonest(worked.map(|call| call.text()))?;
    (count > 1).then(|| format!("`{call}` was worked out {count} times."))
}

/// If it has a memo, what to say when that saves no work.
pub(crate) fn memo(run: &Watched, form: &Form) -> Option<String> {
    let calls = recursion(run);
    let worked: Vec<_> = calls.iter().filter(|call| call.recurs).collect();
    // A cache stands just above its function.
    let is_inside = |line| calls.iter().any(|it| it.lines.0 <= line + 1 && line <= it.lines.1);
    // Or it is put around the function later, as in `fast = cache(go)`.
    let code = form.code(&Fix::default());
    let wraps = |line: usize| {
        let text = code.lines().nth(line - 1).unwrap_or_default();
        calls.first().is_some_and(|it| text.contains(&format!("({})", it.function)))
    };
    let rooms = run.names_of_the_dungeon();
    // The function that has the memo may hand the work to one that has none.
    let filled: Vec<_> = run.calls().into_iter().filter_map(|it| Some(it.stored?.0)).collect();
    let is_a_memo = |(name, line): &(String, usize)| {
        (is_inside(*line) || wraps(*line) || filled.contains(name)) && !rooms.contains(&**name)
    };
    let lookup = form.lookups().into_iter().find(is_a_memo);
    let store = commonest(worked.iter().filter_map(|it| it.stored.clone()))
        .filter(|(_, count)| 2 * count > worked.len());
    Some(match (store, lookup) {
        (None, None) => return None,
        (Some(((name, line), _)), None) => {
            format!(
                "Line {line} stores each result in `{name}`, but no line was found that looks there first."
            )
        }
        (Some(((name, line), _)), Some(_)) => format!(
            "Line {line} stores each result in `{name}`, and yet later calls did not use it. Do they have a copy, or another key? Does a real result look like an empty entry?"
        ),
        (None, Some((name, line))) => format!(
            "Line {line} looks in `{name}`, but that did not save the work. Does every call look there? Is each result stored, and kept?"
        ),
    })
}

fn states(run: &Watched) -> String {
    match large_state(run, 16) {
        Some(fact) => format!("On this 4 x 4 dungeon of 16 rooms, {fact}"),
        None => {
            busiest_room(run)
                + " That happens only when routes bring different sums, so it behaves as if its state held one."
        }
    }
}

/// How many states it had, if some argument took more than `most` values.
pub(crate) fn large_state(run: &Watched, most: usize) -> Option<String> {
    let calls = recursion(run);
    let values = |place: usize| calls.iter().filter_map(move |it| it.arguments.get(place)).unique();
    let Call { function, arguments, .. } = calls.first()?;
    let large = arguments.iter().enumerate().filter(|(place, _)| values(*place).count() > most);
    let names = large.map(|(_, (name, _))| format!("`{name}`")).join(" and ");
    let count = calls.iter().map(Call::text).unique().count();
    (!names.is_empty()).then(|| {
        format!("`{function}` ran with {count} different sets of arguments, because they include {names}.")
    })
}
