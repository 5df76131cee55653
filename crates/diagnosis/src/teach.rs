//! A wrong idea in words: what it is, where it fails, why it cannot be saved, and what to read.

use dungeon_game::Dungeon;
use dungeon_pitfalls::Pitfall;

use crate::Part::{self, Prose};
use crate::idea::Shown;
use crate::{Failure, Verdict, lesson};

impl Shown {
    /// What it behaves as, and the dungeon that shows it.
    pub(crate) fn opening(&self, verdict: &Verdict) -> Vec<Part> {
        let Self { as_if, dungeon, got, expected, .. } = self;
        let name = self.pitfall().map(|it| format!(" That is the pitfall `{}`.", it.name()));
        let (name, rows, cols) = (name.unwrap_or_default(), dungeon.rows(), dungeon.cols());
        let finding = format!(
            "It behaves as if it {as_if}.{name} On this {rows} x {cols} dungeon it answers {got}, and the right answer is {expected}."
        );
        let picture = match &self.route {
            Some(route) if route.least_health(dungeon) != Ok(*expected) => {
                Part::Routes(dungeon.clone(), route.clone())
            }
            _ if got.abs() < *expected => Part::Deaths(dungeon.clone()),
            _ => Part::Route(dungeon.clone()),
        };
        let is_classic = verdict.failure().is_some_and(|it| it.problem.has_strategies);
        let parts = [Part::Headline("Wrong answer.", finding), Part::Dungeon(dungeon.clone())];
        parts.into_iter().chain(is_classic.then_some(picture)).collect()
    }

    /// Why it cannot be saved, any slip as well, and what to do next.
    pub(crate) fn closing(&self, verdict: &Verdict) -> Vec<Part> {
        let mut parts = Vec::new();
        if let Some(pitfall) = self.pitfall() {
            parts.push(Prose(format!(
                "No small change can save this idea: {}",
                pitfall.notes().hopeless
            )));
        }
        if !self.explains_the_verdict {
            parts.extend(
                slip(verdict).map(|slip| Prose(format!("There is a slip as well: {slip}."))),
            );
        }
        let problem = verdict.failure().map(|failure| failure.problem).unwrap_or_default();
        let mut commands = Vec::new();
        if let Some(pitfall) = self.pitfall().filter(|_| problem.has_strategies) {
            commands.push(("Watch it fail", watch(pitfall, &self.dungeon)));
        }
        let lesson = self.pitfall().map(|it| it.notes().lesson).or(problem.lesson);
        commands.extend(lesson.map(|it| ("Read next", lesson::command(it))));
        parts.push(Part::Commands(commands));
        parts
    }
}

/// The command that shows a pitfall's steps, on this dungeon if that is small and sure to defeat it.
pub(crate) fn watch(pitfall: Pitfall, dungeon: &Dungeon) -> String {
    let is_fit = dungeon.area() <= 40 && pitfall.is_defeated_by(dungeon);
    let input = if is_fit { format!(" '{dungeon}'") } else { String::new() };
    format!("dungeon explain --pitfall {}{input}", pitfall.name())
}

/// The verdict's own failure, in a few words.
fn slip(verdict: &Verdict) -> Option<String> {
    let Failure { dungeon, expected, .. } = verdict.failure()?;
    let place = match dungeon.area() {
        ..=25 => format!("on {dungeon}"),
        _ => format!("on a {} x {} dungeon", dungeon.rows(), dungeon.cols()),
    };
    Some(match verdict {
        Verdict::WrongAnswer { got, .. } => {
            format!("{place} it answers {got}, and the right answer is {expected}")
        }
        Verdict::Crash { line: Some(line), .. } => format!("{place} it stops at line {line}"),
        Verdict::LeftoverState { .. } => "something is kept from one call to the next".into(),
        _ => format!("{place} it gives no answer"),
    })
}
