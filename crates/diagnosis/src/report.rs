//! A verdict and its findings in words, as parts that any front end can show.

use dungeon_game::Dungeon;
use dungeon_pitfalls::Recognised;
use dungeon_problems::Problem;

use crate::{Answer, Failure, Findings, Repair, Verdict, advice, lesson, suite};

/// The most lines shown of what the solution printed.
const SCREENFUL: usize = 20;

/// One paragraph of a report.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The verdict in a word or two, and a sentence about it.
    Headline(&'static str, String),
    /// Text that may be broken into lines anywhere.
    Prose(String),
    /// Text whose lines and spaces matter.
    Verbatim(String),
    /// A dungeon to copy.
    Dungeon(Dungeon),
    /// A picture of the best route, which refutes an answer that is too high.
    Route(Dungeon),
    /// A picture of where one point less dies, which refutes an answer that is too low.
    Deaths(Dungeon),
}

use Part::{Headline, Prose, Verbatim};

impl Verdict {
    /// What can be said at once.
    pub fn report(&self) -> Vec<Part> {
        let mut parts = vec![self.headline()];
        if let Some(failure @ Failure { dungeon, .. }) = self.failure() {
            parts.push(Part::Dungeon(dungeon.clone()));
            parts.extend(circumstances(self, failure).into_iter().map(Prose));
        }
        match self {
            Self::WrongAnswer {
                failure: Failure { dungeon, expected, problem: Problem::Classic, .. },
                got: Answer::Number(got),
                ..
            } if dungeon.area() > 1 && dungeon.rows() <= 6 && dungeon.cols() <= 10 => {
                parts
                    .push(if got < expected { Part::Deaths } else { Part::Route }(dungeon.clone()));
            }
            Self::Crash { message, .. } | Self::CompileError { message, .. } => {
                parts.push(Verbatim(message.clone()));
            }
            _ => {}
        }
        parts
    }

    fn headline(&self) -> Part {
        let size = |Failure { dungeon, .. }: &Failure| {
            format!("{} x {} dungeon", dungeon.rows(), dungeon.cols())
        };
        match self {
            Self::Accepted { dungeons, own: 0 } => Headline(
                "Accepted.",
                format!("Right on all {dungeons} dungeons, from 1 x 1 to 200 x 200."),
            ),
            Self::Accepted { dungeons, own } => Headline(
                "Accepted.",
                format!(
                    "Right on your {own}, and on {} more dungeons from 1 x 1 to 200 x 200.",
                    dungeons - own
                ),
            ),
            Self::CompileError { .. } => Headline("It does not compile or load.", String::new()),
            Self::WrongAnswer { failure, got, .. } => Headline(
                "Wrong answer.",
                format!(
                    "On this {} you answer {got}, and the right answer is {}.",
                    size(failure),
                    failure.expected
                ),
            ),
            Self::LeftoverState { failure, got } => {
                let did = got.as_ref().map_or("fail".into(), |got| format!("answer {got}"));
                let (size, expected) = (size(failure), failure.expected);
                Headline(
                    "Leftover state.",
                    format!(
                        "After other dungeons you {did} on this {size}. In a fresh process you rightly answer {expected}."
                    ),
                )
            }
            Self::TimeLimit { failure, waiting: true, .. } => Headline(
                "Time limit.",
                format!("On this {} it sleeps or waits, and does not answer.", size(failure)),
            ),
            Self::TimeLimit { failure, limit, .. } => Headline(
                "Time limit.",
                format!("No answer within {} s on this {}.", limit.as_secs_f64(), size(failure)),
            ),
            Self::MemoryLimit { failure, limit } => Headline(
                "Memory limit.",
                format!(
                    "It wanted more than {} MiB of memory on this {}.",
                    limit >> 20,
                    size(failure)
                ),
            ),
            Self::Crash { failure, line, .. } => {
                let place = line.map(|line| format!("at line {line}, ")).unwrap_or_default();
                Headline("Crash.", format!("It stopped {place}on this {}.", size(failure)))
            }
        }
    }
}

fn circumstances(verdict: &Verdict, failure: &Failure) -> Vec<String> {
    let Failure { dungeon, expected, own_case, is_steady, .. } = failure;
    let is_past_bounds = !suite::is_within_bounds(dungeon);
    let unsteady = match verdict {
        Verdict::MemoryLimit { .. } => {
            "Alone, this dungeon passes, so memory may be piling up from call to call."
        }
        _ => "It does not fail every time on this dungeon.",
    };
    let solves = if let Verdict::WrongAnswer { solves, .. } = verdict { *solves } else { None };
    let sentences = [
        solves.map(|other| {
            let (name, asked) = (other.name(), failure.problem.name());
            format!(
                "It was checked against the problem `{asked}`, but every number that it gave is \
                 right for `{name}`. If you meant that one, use --problem {name}."
            )
        }),
        own_case.map(|number| {
            format!("It comes from your own dungeon number {number}, made smaller if it could be.")
        }),
        is_past_bounds.then(|| {
            "That is past the problem's bounds, which are 200 x 200 rooms of -1000 to 1000.".into()
        }),
        (!is_steady).then(|| unsteady.into()),
        i32::try_from(*expected)
            .is_err()
            .then(|| "The right answer would overflow a 32-bit integer.".into()),
    ];
    sentences.into_iter().flatten().collect()
}

impl Findings {
    /// What follows the verdict's own report. The repair is given away only with `show_fix`.
    pub fn report(&self, verdict: &Verdict, show_fix: bool) -> Vec<Part> {
        let mut parts = Vec::new();
        if !self.printed.trim().is_empty() {
            let mut lines: Vec<_> = self.printed.trim_end().lines().take(SCREENFUL + 1).collect();
            lines.iter_mut().skip(SCREENFUL).for_each(|line| *line = "...");
            parts.push(Verbatim(format!("On this dungeon you printed:\n  {}", lines.join("\n  "))));
        }
        parts.extend(self.causes.iter().map(|&cause| Prose(advice::for_cause(cause).into())));
        if let Some(tables) = &self.tables {
            parts.extend([Prose(tables.sentence()), Verbatim(tables.picture())]);
        }
        if let Some(repair) = &self.repair {
            parts.extend(repair.report(show_fix));
            return parts;
        }
        parts.extend(self.advice(verdict));
        let count = self.edits_tried;
        if self.ran_out_of_time {
            parts.push(Prose(format!(
                "The search for the line ran out of time, after {count} small edits."
            )));
        } else if count > 0 {
            parts.push(Prose(format!(
                "None of {count} small edits makes it pass, so no one line is blamed."
            )));
        }
        parts
    }

    /// The best that can be said without a line.
    fn advice(&self, verdict: &Verdict) -> Vec<Part> {
        let prose = |text: &str| vec![Prose(text.into())];
        match verdict {
            _ if !self.causes.is_empty() => Vec::new(),
            Verdict::WrongAnswer { mistake: Some(mistake), failure, .. } => {
                pitfall(*mistake, &failure.dungeon)
            }
            Verdict::WrongAnswer { solves: Some(_), .. } => Vec::new(),
            Verdict::WrongAnswer { clue: Some(clue), .. } => prose(clue),
            Verdict::WrongAnswer { got: Answer::Other(got), failure, .. }
                if ["", "None", "undefined"].contains(&got.as_str())
                    && self.printed.trim() == failure.expected.to_string() =>
            {
                prose("You printed the right answer, but a function must `return` it.")
            }
            Verdict::WrongAnswer { got: Answer::Other(_), .. } => prose(
                "The answer must be one whole number: not nothing, text, a list, a fraction or infinity.",
            ),
            Verdict::WrongAnswer { failure, .. } => {
                let command = argument(&failure.dungeon)
                    .filter(|_| failure.problem == Problem::Classic)
                    .map(|it| Verbatim(format!("  See the right steps:  dungeon explain {it}")));
                let is_best_known = self.tables.as_ref().is_none_or(|it| !it.is_judged());
                is_best_known
                    .then(|| Prose(advice::general(self.language, failure.problem)))
                    .into_iter()
                    .chain(command)
                    .collect()
            }
            Verdict::LeftoverState { .. } => prose(advice::LEFTOVER_STATE),
            Verdict::TimeLimit { tries_every_route: true, .. } => {
                vec![Prose(advice::EVERY_ROUTE.into()), Verbatim(read_next(lesson::MEMO))]
            }
            Verdict::TimeLimit { flooding: true, .. } => prose(
                "It was printing a great deal. Take the printing away, and look for a loop that never ends.",
            ),
            Verdict::TimeLimit { waiting: false, failure, .. } => {
                prose(match failure.dungeon.area() {
                    ..100 => "On so small a dungeon, look for a loop that never ends.",
                    _ => {
                        "Look for work that is repeated for each room, or for each point of health."
                    }
                })
            }
            Verdict::MemoryLimit { .. } => prose(
                "The table needs only a number or two for each room. Look for a table with a place for each health or each route, or a list that never stops growing.",
            ),
            _ => Vec::new(),
        }
    }
}

impl Repair {
    fn report(&self, show_fix: bool) -> Vec<Part> {
        let is_alone = matches!(self.fix[..], [(line, _)] if line == self.line);
        let claim = if is_alone {
            "One change on this line makes it pass:"
        } else {
            "A change to this, and to where it is used, makes it pass:"
        };
        let (text, line) = (self.text.trim_start(), self.line);
        let start = self.columns.start.max(self.text.len() - text.len());
        let before = self.text[self.text.len() - text.len()..start]
            .chars()
            .map(|it| if it == '\t' { it } else { ' ' });
        let caret: String = before
            .chain(self.text[start..self.columns.end.max(start)].chars().map(|_| '^'))
            .collect();
        let margin = " ".repeat(line.to_string().len());
        let excerpt = quoted(&format!("{claim}\n\n  {line} | {text}\n  {margin} | {caret}"));
        if !show_fix {
            return vec![excerpt, Prose(format!("{} Add --fix to see the change.", self.hint))];
        }
        let hunk = |((line, new), old): (&(usize, String), &String)| {
            format!("@@ line {line} @@\n-{old}\n+{}", new.replace('\n', "\n+"))
        };
        let hunks: Vec<_> = self.fix.iter().zip(&self.before).map(hunk).collect();
        vec![excerpt, quoted(&hunks.join("\n"))]
    }
}

/// Text with someone's code in it, and nothing that a terminal would obey.
fn quoted(text: &str) -> Part {
    Verbatim(text.replace(|it: char| it.is_control() && it != '\n' && it != '\t', "\u{fffd}"))
}

/// The dungeon as a command's argument, if it is short enough for one.
fn argument(dungeon: &Dungeon) -> Option<String> {
    (dungeon.area() <= 40).then(|| format!("'{dungeon}'"))
}

fn read_next(path: &str) -> String {
    format!("  Read next:      {}", lesson::command(path))
}

fn pitfall(Recognised { pitfall, constant, .. }: Recognised, dungeon: &Dungeon) -> Vec<Part> {
    let (name, idea, notes) = (pitfall.name(), pitfall.solver().about().idea, pitfall.notes());
    let constant =
        constant.map(|value| format!(", in your case about {value}")).unwrap_or_default();
    // With other constants or tie-breaks, the built-in pitfall may get their dungeon right.
    let input = argument(dungeon).filter(|_| pitfall.is_defeated_by(dungeon));
    let watch =
        format!("  Watch it fail:  dungeon explain --pitfall {name} {}", input.unwrap_or_default());
    vec![
        Prose(format!(
            "It behaves as if it had the pitfall {name}: {idea}{constant}. {} {}",
            notes.fails, notes.repair
        )),
        Verbatim(format!("{}\n{}", watch.trim_end(), read_next(notes.lesson))),
    ]
}
