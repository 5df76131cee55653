//! Choosing how to run a file: each way that it might be meant is tried on a few dungeons.

use std::time::Duration;

use dungeon_source::{Folder, Form, Language};

use crate::program::Layout;
use crate::{Fit, Reply, Solution, Stop, Trial, Untried};

const NO_ENTRY: &str = "No function was found that takes the dungeon, such as calculateMinimumHP, \
    and the file does not read one from standard input.";

const NEVER_LOADS: &str =
    "The file did not finish loading: code outside the function loops or waits.";

/// How long other layouts of a program's input are tried.
const PATIENCE: Duration = Duration::from_secs(4);

/// A solution that is ready to be asked, or why it is not.
pub type Loaded<S> = Result<S, Unloaded>;

/// Why a file does not compile or load.
#[derive(Clone, Debug)]
pub struct Unloaded {
    /// The compiler's or the runtime's own message.
    pub message: String,
    /// The line that the first error is about.
    pub line: Option<usize>,
}

impl Trial<'_> {
    /// Finds the best way to run a file. `build` makes one way ready, with a compiler if it needs one.
    ///
    /// # Errors
    /// If the file cannot be tried, or the front end stops.
    #[expect(clippy::missing_panics_doc, reason = "every file has a form")]
    pub fn load<S: Solution>(
        &self,
        (language, text, folder): (Language, &str, &dyn Folder),
        mut build: impl FnMut(Form) -> Result<Loaded<S>, Stop>,
    ) -> Result<Loaded<S>, Stop> {
        let forms = Form::for_problem(self.problem, language, text, folder);
        let is_likely_a_program = forms[0].is_program();
        let is_only_a_function = forms.len() == 1 && !is_likely_a_program;
        let (mut best, mut first_failure) = (None::<(Fit, S)>, None);
        for form in forms {
            // Where the trimmed code runs, the same code with its tests has nothing to add.
            if let Some((fit, solution)) = &best
                && fit.has_answers()
                && solution.shares_a_process() != form.is_program()
            {
                continue;
            }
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
                    first_failure = first_failure.or(Some(Err(stop)))
                }
                Err(stop) => return Err(stop),
            }
        }
        match (best, first_failure) {
            // A function that fails may be only a part of the program that was meant.
            (_, Some(Err(stop)))
                if is_likely_a_program && stop.downcast_ref() == Some(&Untried::Program) =>
            {
                Err(stop)
            }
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
    ///
    /// # Errors
    /// If the solution stops.
    pub fn best_fit(&self, solution: &mut impl Solution) -> Result<Fit, Stop> {
        let mut best = (self.fit(solution)?, Layout::default());
        let end = solution.now() + PATIENCE;
        for layout in Layout::all().skip(1) {
            if solution.shares_a_process() || best.0.is_good() || solution.now() > end {
                break;
            }
            solution.use_layout(layout);
            let fit = self.fit(solution)?;
            if fit > best.0 {
                best = (fit, layout);
            }
        }
        solution.use_layout(best.1);
        Ok(best.0)
    }
}
