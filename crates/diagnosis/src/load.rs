//! Choosing how to run a file: each way that it might be meant is tried on a few dungeons.

use std::time::Duration;

use dungeon_game::Dungeon;
use dungeon_source::{Folder, Form, Language};

use crate::program::{Count, Layout};
use crate::{Answer, Fit, Reply, Solution, Stop, Trial, Untried, messages};

const NO_ENTRY: &str = "No function was found that takes the dungeon, such as calculateMinimumHP, \
    and the file does not read one from standard input.";

const NEVER_LOADS: &str =
    "The file did not finish loading: code outside the function loops or waits.";

/// The work that is spent on other layouts of a program's input.
const PATIENCE: Duration = Duration::from_secs(2);

/// A solution that is ready to be asked, or why it is not.
pub type Loaded<S> = Result<S, Unloaded>;

#[derive(Clone, Debug)]
pub struct Unloaded {
    pub message: String,
    pub line: Option<usize>,
}

impl Trial<'_> {
    /// Finds the best way to run a file. `build` makes one way ready, with a compiler if it needs one.
    #[expect(clippy::missing_panics_doc, reason = "every file has a form")]
    pub fn load<S: Solution>(
        &self,
        file @ (language, text, folder): (Language, &str, &dyn Folder),
        mut build: impl FnMut(Form) -> Result<Loaded<S>, Stop>,
    ) -> Result<Loaded<S>, Stop> {
        let forms = match self.function {
            Some(name) => Form::for_function(name, self.problem, file).map_err(Untried::Unfit)?,
            None => Form::for_problem(self.problem, language, text, folder),
        };
        let is_only_a_function = forms.len() == 1 && !forms[0].is_program();
        let (mut best, mut first_failure) = (None::<(Fit, S)>, None);
        let mut missing = None;
        for form in forms {
            // Where the trimmed code runs, the same code with its tests has nothing to add.
            if let Some((fit, solution)) = &best
                && fit.has_answers()
                && solution.shares_a_process() != form.is_program()
            {
                continue;
            }
            let is_trimmed = !form.keeps_tests();
            let attempt = self.start(form, &mut build).and_then(|loaded| match loaded {
                Ok(solution) if is_only_a_function => Ok(Ok((Fit::default(), solution))),
                Ok(mut solution) => Ok(Ok((self.best_fit(&mut solution)?, solution))),
                Err(unloaded) => Ok(Err(unloaded)),
            });
            match attempt {
                Ok(Ok((fit, solution))) if fit.is_good() => return Ok(Ok(solution)),
                Ok(Ok((fit, _))) if best.as_ref().is_some_and(|(other, _)| *other >= fit) => {}
                Ok(Ok(found)) => best = Some(found),
                Ok(Err(unloaded)) => first_failure = first_failure.or(Some(Ok(unloaded))),
                Err(stop) if stop.is::<Untried>() => {
                    missing =
                        missing.or(stop.downcast_ref::<Untried>().filter(|_| is_trimmed).cloned());
                    first_failure = first_failure.or(Some(Err(stop)));
                }
                Err(stop) => return Err(stop),
            }
        }
        // A name that it lacks may be in the library that another form could not import.
        let lacks_a_name = match (&best, &first_failure) {
            (Some((fit, _)), _) => fit.lacks_a_name,
            (None, failure) => {
                matches!(failure, Some(Ok(it)) if messages::lacks_a_name(&it.message))
            }
        };
        match (best, first_failure) {
            _ if let Some(library) = missing.filter(|_| lacks_a_name) => Err(library.into()),
            (Some((_, solution)), _) => Ok(Ok(solution)),
            (None, failure) => failure.expect("there is at least one form").map(Err),
        }
    }

    fn start<S: Solution>(
        &self,
        form: Form,
        build: &mut impl FnMut(Form) -> Result<Loaded<S>, Stop>,
    ) -> Result<Loaded<S>, Stop> {
        let can_start = form.can_start();
        let unloaded = match build(form)? {
            Ok(solution) if !solution.shares_a_process() => return Ok(Ok(solution)),
            Ok(mut solution) => match solution.load(self.limits)? {
                // Running out of memory is the same on every dungeon, and the check says so.
                None | Some(Reply::OutOfMemory) if can_start => return Ok(Ok(solution)),
                Some(Reply::Crash(message, line)) => Unloaded { message, line },
                _ => Unloaded { message: NEVER_LOADS.into(), line: None },
            },
            Err(unloaded) => unloaded,
        };
        // An error with a line may be what hides the function.
        let has_no_entry = !can_start && unloaded.line.is_none();
        Ok(Err(if has_no_entry {
            Unloaded { message: NO_ENTRY.into(), line: None }
        } else {
            unloaded
        }))
    }

    /// How well it runs. A program is left with the layout of input that suits it best.
    pub fn best_fit(&self, solution: &mut impl Solution) -> Result<Fit, Stop> {
        if solution.shares_a_process() {
            return self.fit(solution);
        }
        let looks_counted = solution.form().is_some_and(Form::seems_to_count_cases);
        let [mut likely, mut other] = [Count::None, Count::One].map(Layout::with);
        if looks_counted {
            (likely, other) = (other, likely);
        }
        let mut best = self.best_near(likely, solution)?;
        if !best.0.is_good() {
            // A wrong program gives wrong numbers either way, so those cannot decide.
            let is_counted = looks_counted || self.reads_a_count(solution)?;
            let rival = self.best_near(other, solution)?;
            let is_no_luck = rival.0.right > 1 || !best.0.has_answers();
            let is_better =
                if is_counted { other.count == Count::One } else { rival.0 > best.0 && is_no_luck };
            if is_better || rival.0.is_good() {
                best = rival;
            }
        }
        solution.use_layout(best.1);
        Ok(best.0)
    }

    /// The best of the layouts that have the same count of cases as this one.
    fn best_near(
        &self,
        usual: Layout,
        solution: &mut impl Solution,
    ) -> Result<(Fit, Layout), Stop> {
        solution.use_layout(usual);
        let mut best = (self.fit(solution)?, usual);
        let end = solution.work() + PATIENCE;
        let lines = usual.other_lines().into_iter().filter(|_| !best.0.has_answers());
        for layout in usual.other_picks().into_iter().chain(lines).collect::<Vec<_>>() {
            if best.0.is_good() || solution.work() > end {
                break;
            }
            solution.use_layout(layout);
            let fit = self.fit(solution)?;
            if fit > best.0 {
                best = (fit, layout);
            }
        }
        Ok(best)
    }

    /// Whether its answers to two dungeons differ, and stay the same when a case comes before them.
    fn reads_a_count(&self, solution: &mut impl Solution) -> Result<bool, Stop> {
        let mut answers = Vec::new();
        for dungeon in
            self.problem.suite.probes.iter().take(2).flat_map(|it| Dungeon::from_rows(*it))
        {
            for count in [Count::One, Count::Two] {
                solution.use_layout(Layout::with(count));
                match solution.ask(&dungeon, self.limits)?.reply {
                    Reply::Answer(Answer::Number(number)) => answers.push(number),
                    _ => return Ok(false),
                }
            }
        }
        Ok(matches!(answers[..], [a, b, c, d] if a == b && c == d && a != c))
    }
}
