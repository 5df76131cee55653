//! Where the course deals with a mistake.

use dungeon_pitfalls::Pitfall;

use crate::idea::Shown;
use crate::{Answer, Report, Verdict};

const MEMO: &str = "docs/course/04-the-memo.md";

/// The command that opens a lesson, which is given as its path in the repository.
pub(crate) fn command(lesson: &str) -> String {
    let file = lesson.rsplit('/').next().unwrap_or_default();
    let number = file.split('-').next().unwrap_or_default().trim_start_matches('0');
    format!("dungeon play --lesson {number}")
}

impl Report {
    /// The name of its wrong idea or its mistake, and the command that opens the lesson on it.
    pub fn lesson(&self) -> Option<(&'static str, String)> {
        self.verdict.lesson(self.findings.idea.as_ref().and_then(Shown::pitfall))
    }
}

impl Verdict {
    fn lesson(&self, idea: Option<Pitfall>) -> Option<(&'static str, String)> {
        let problem = self.failure()?.problem;
        let (mistake, lesson) = match (idea.or(self.pitfall()), self) {
            (Some(pitfall), _) => (pitfall.name(), pitfall.notes().lesson),
            _ if let Some(idea) = self.idea_on_lists() => (idea.name, problem.lesson?),
            _ if problem.suite.bounds.are_lists()
                && let Some(cause) = self.cause() =>
            {
                (cause.name(), problem.lesson?)
            }
            _ if let Some(cause) = self.cause() => (cause.name(), cause.lesson()),
            (_, Self::TimeLimit { tries_every_route: true, .. }) => ("tries every route", MEMO),
            (_, Self::LeftoverState { .. }) => ("leftover state", MEMO),
            _ => return None,
        };
        Some((mistake, command(lesson)))
    }

    /// The command for the lesson on its mistake. A wrong number with no known mistake gets the
    /// lesson on its problem.
    pub(crate) fn next_lesson(&self) -> Option<String> {
        let on_its_problem = || match self {
            Self::WrongAnswer { failure, got: Answer::Number(_), .. } => failure.problem.lesson,
            _ => None,
        };
        self.lesson(None).map(|(_, command)| command).or_else(|| on_its_problem().map(command))
    }
}
