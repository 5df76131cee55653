//! A verdict and its findings in words, as parts that any front end can show.

use dungeon_game::{Dungeon, Route};
use dungeon_pitfalls::Recognised;
use dungeon_problems::{Problem, WrongIdea};

use crate::law::BrokenLaw;
use crate::{Answer, Failure, Findings, Tables, Verdict, Visits, advice, teach};

const SCREENFUL: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// The verdict in a word or two, and a sentence about it.
    Headline(&'static str, String),
    /// Text that may be broken into lines anywhere.
    Prose(String),
    /// Text whose lines and spaces matter.
    Verbatim(String),
    Dungeon(Dungeon),
    /// A picture of the best route, which refutes an answer that is too high.
    Route(Dungeon),
    /// A picture of where one point less dies, which refutes an answer that is too low.
    Deaths(Dungeon),
    /// A picture of the route that a wrong idea takes, beside the best one.
    Routes(Dungeon, Route),
    /// The solution's own table, beside the right one if that is known.
    Tables(Tables),
    /// How often it read each room of a small dungeon, and its calls there.
    Visits(Visits),
    /// A hint at the repair. The repair itself is for a reader who asks for it.
    Hint {
        hint: &'static str,
        /// The lines that change, as they are and as they should be.
        fix: String,
    },
    /// What to do next, each as a label and a command.
    Commands(Vec<(&'static str, String)>),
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
                failure: Failure { dungeon, expected, problem, .. },
                got: Answer::Number(got),
                ..
            } if problem.has_strategies
                && dungeon.area() > 1
                && dungeon.rows() <= 6
                && dungeon.cols() <= 10 =>
            {
                parts
                    .push(if got < expected { Part::Deaths } else { Part::Route }(dungeon.clone()));
            }
            Self::Crash { message, .. } | Self::CompileError { message, .. } => {
                parts.push(Verbatim(message.clone()));
            }
            _ => {}
        }
        if let Some(slowness) = self.failure().and_then(|it| it.slowness.as_ref()) {
            parts.extend(slowness.parts.clone());
        }
        parts
    }

    fn headline(&self) -> Part {
        let size = |Failure { dungeon, .. }: &Failure| {
            format!("{} x {} dungeon", dungeon.rows(), dungeon.cols())
        };
        match self {
            Self::Accepted { dungeons, own, problem } => {
                let bounds = &problem.suite.bounds;
                let sizes = format!("from {} to {}", bounds.smallest(), bounds.largest());
                let sentence = match own {
                    0 => format!("Right on all {dungeons} dungeons, {sizes}."),
                    _ => format!(
                        "Right on your {own}, and on {} more dungeons {sizes}.",
                        dungeons - own
                    ),
                };
                Headline("Accepted.", sentence)
            }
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
    let bounds = &failure.problem.suite.bounds;
    let unsteady = match verdict {
        Verdict::MemoryLimit { .. } => {
            "Alone, this dungeon passes, so memory may be piling up from call to call."
        }
        _ => "It does not fail every time on this dungeon.",
    };
    let solves = if let Verdict::WrongAnswer { solves, .. } = verdict { *solves } else { None };
    let sentences = [
        solves.map(|other| {
            let (name, asked) = (other.name, failure.problem.name);
            format!(
                "It was checked against the problem `{asked}`, but every answer that was compared \
                 is right for `{name}`. If you meant that one, use --problem {name}."
            )
        }),
        failure.variant.map(|variant| {
            let (name, bounds) = (variant.name, &variant.suite.bounds);
            format!(
                "It is right on the whole suite of the problem `{name}`, whose bounds are {bounds}. \
                 If you wrote it for that judge, use --problem {name}."
            )
        }),
        own_case.map(|number| {
            format!("It comes from your own dungeon number {number}, made smaller if it could be.")
        }),
        (!bounds.contains(dungeon))
            .then(|| format!("That is past the problem's bounds, which are {bounds}.")),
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
        parts.extend(self.overflows.then(|| Prose(advice::OVERFLOW.into())));
        parts.extend(self.tables.clone().map(Part::Tables));
        let mut commands = Vec::new();
        if let Some(repair) = self.mended() {
            parts.extend(repair.report(show_fix));
        } else {
            parts.extend(self.law.iter().flat_map(BrokenLaw::report));
            parts.extend(
                self.advice(verdict)
                    .into_iter()
                    .chain(self.search().filter(|_| verdict.cause().is_none()))
                    .map(Prose),
            );
            parts.extend(self.lead.iter().flat_map(|lead| lead.report(show_fix)));
            commands.extend(explain(verdict).filter(|_| !self.overflows));
        }
        commands.extend(verdict.next_lesson().map(|command| ("Read next", command)));
        parts.extend((!commands.is_empty()).then_some(Part::Commands(commands)));
        parts
    }

    /// How the search for a repair went, if it found none.
    fn search(&self) -> Option<String> {
        let count = self.edits_tried;
        if self.unedited.is_some() {
            return self.unedited.clone();
        }
        let ending = if self.ran_out { ", and the search stops there" } else { "" };
        (count > 0).then(|| format!("None of {count} versions with small changes passes{ending}."))
    }

    /// The best that can be said without a line.
    fn advice(&self, verdict: &Verdict) -> Option<String> {
        let prose = |text: &str| Some(text.into());
        match verdict {
            _ if self.overflows || verdict.cause().is_some() => None,
            Verdict::WrongAnswer { mistake: Some(mistake), .. } => Some(pitfall(*mistake)),
            Verdict::WrongAnswer { failure, .. } if let Some(idea) = failure.idea => {
                wrong_idea(idea, failure.problem)
            }
            Verdict::WrongAnswer { solves: Some(_), .. } => None,
            Verdict::WrongAnswer { got: Answer::Other(got), failure, .. }
                if ["", "None", "undefined"].contains(&got.as_str())
                    && self.printed.trim() == failure.expected.to_string() =>
            {
                prose("You printed the right answer, but a function must `return` it.")
            }
            Verdict::WrongAnswer { got: Answer::Other(got), .. }
                if got.parse().is_ok_and(f64::is_finite) && got.contains('.') =>
            {
                prose(advice::FRACTION)
            }
            Verdict::WrongAnswer { got: Answer::Other(_), .. } => prose(
                "The answer must be one whole number: not nothing, text, a list, a fraction or infinity.",
            ),
            Verdict::LeftoverState { .. } => prose(advice::LEFTOVER_STATE),
            Verdict::TimeLimit { tries_every_route: true, .. } => prose(advice::EVERY_ROUTE),
            Verdict::TimeLimit { flooding: true, .. } => prose(
                "It was printing a great deal. Take the printing away, and look for a loop that never ends.",
            ),
            Verdict::TimeLimit { waiting: false, failure, .. }
            | Verdict::MemoryLimit { failure, .. }
                if failure.problem.suite.bounds.are_lists() && failure.dungeon.area() > 9 =>
            {
                Some(format!(
                    "Look for work that is repeated, or a state that holds too much. {}",
                    advice::state(failure.problem)
                ))
            }
            Verdict::TimeLimit { waiting: false, failure, .. } if failure.dungeon.area() < 100 => {
                prose("On so small a dungeon, look for a loop that never ends.")
            }
            Verdict::TimeLimit { waiting: false, .. } => prose(
                "Look for work that is repeated for each room, each route or each point of health.",
            ),
            Verdict::MemoryLimit { .. } => prose(
                "The table needs only a number or two for each room. Look for a table with a place for each health or each route, or a list that never stops growing.",
            ),
            _ => None,
        }
    }
}

/// The command that shows the steps of its pitfall, or else the right ones.
fn explain(verdict: &Verdict) -> Option<(&'static str, String)> {
    let Verdict::WrongAnswer { failure, mistake, solves, got } = verdict else { return None };
    let dungeon = &failure.dungeon;
    if let Some(Recognised { pitfall, .. }) = mistake {
        return Some(("Watch it fail", teach::watch(*pitfall, dungeon)));
    }
    let is_unexplained = solves.is_none() && matches!(got, Answer::Number(_));
    (is_unexplained && failure.problem.has_strategies && dungeon.area() <= 40)
        .then(|| ("See the right steps", format!("dungeon explain '{dungeon}'")))
}

fn wrong_idea(idea: &WrongIdea, problem: Problem) -> Option<String> {
    let (WrongIdea { name, as_if, .. }, dungeon) =
        (idea, Dungeon::from_rows(idea.counterexample).ok()?);
    let (claim, right) = ((idea.claim)(&dungeon)?, problem.answer(&dungeon)?);
    Some(format!(
        "It behaves as if it {as_if}. That is the wrong idea `{name}`. On {dungeon} it gives {claim}, and the right answer is {right}."
    ))
}

fn pitfall(Recognised { pitfall, constant, .. }: Recognised) -> String {
    let (name, idea, notes) = (pitfall.name(), pitfall.solver().about().idea, pitfall.notes());
    let constant =
        constant.map(|value| format!(", in your case about {value}")).unwrap_or_default();
    format!(
        "It behaves as if it had the pitfall {name}: {idea}{constant}. {} {}",
        notes.fails, notes.repair
    )
}
