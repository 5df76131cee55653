//! The course of a check in the page.

use dungeon_diagnosis::{Findings, Reply, Stop, Trial, Verdict};
use dungeon_problems::Problem;
use dungeon_source::{Form, Language};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::runner::Runner;
use crate::{ask_the_page, report};

const NO_FUNCTION: &str =
    "No function was found that takes the dungeon, such as calculateMinimumHP.";

const A_PROGRAM: &str = "This is a whole program, which reads its dungeon from standard input. The \
    page can run only a function that is given the dungeon. `dungeon check` runs both.";

#[derive(Deserialize)]
pub(crate) struct Request {
    code: String,
    is_python: bool,
    problem: String,
}

pub(crate) fn problems() -> Value {
    let describe = |&problem: &Problem| {
        json!({
            "name": problem.name,
            "statement": problem.statement(),
            "Python": Language::Python.function(problem),
            "JavaScript": Language::JavaScript.function(problem),
        })
    };
    Problem::ALL.iter().map(describe).collect()
}

pub(crate) fn check(request: &Request) -> Result<Value, Stop> {
    let problem = Problem::named(&request.problem).ok_or("there is no such problem")?;
    let trial = Trial { problem, ..Trial::default() };
    let language = if request.is_python { Language::Python } else { Language::JavaScript };
    let mut runner =
        match best_form(&trial, Form::for_problem(trial.problem, language, &request.code, &()))? {
            Ok(runner) => runner,
            Err(verdict) => return Ok(report::of(&verdict, &Findings::default(), None)),
        };
    let verdict = trial.run(&mut runner, &mut progress("Checking"))?;
    let early = report::of(&verdict, &Findings::default(), Some(&runner));
    ask_the_page::<()>(&json!({"do": "tell", "verdict": early["parts"]}))?;
    let findings =
        trial.investigate(&mut runner, &verdict, None, &mut progress("Looking for the line"))?;
    Ok(report::of(&verdict, &findings, Some(&runner)))
}

fn progress(doing: &'static str) -> impl FnMut(f64) {
    let mut told = -1.0;
    move |done| {
        if done - told >= 0.02 {
            told = done;
            ask_the_page::<()>(&json!({"do": "tell", "doing": doing, "done": done})).ok();
        }
    }
}

/// The likeliest way to run the code that gives answers. The inner error is the verdict on code
/// that does not load.
fn best_form(trial: &Trial, forms: Vec<Form>) -> Result<Result<Runner, Box<Verdict>>, Stop> {
    let (is_likely_a_program, is_alone) = (forms[0].is_program(), forms.len() == 1);
    let (mut loaded, mut failure) = (None, None);
    for form in forms.into_iter().filter(|form| !form.is_program()) {
        let can_start = form.can_start();
        let mut runner = Runner::new(form);
        match runner.load()? {
            None if can_start && is_alone => return Ok(Ok(runner)),
            None if can_start => {
                let fit = trial.fit(&mut runner)?;
                if fit.is_good() || fit.has_answers() && !is_likely_a_program {
                    return Ok(Ok(runner));
                }
                loaded.get_or_insert(runner);
            }
            Some(Reply::Crash(message, line)) => drop(failure.get_or_insert((message, line))),
            Some(_) => {
                failure.get_or_insert((
                    "Code outside the function loops, or never ends.".into(),
                    None,
                ));
            }
            None => {}
        }
    }
    if is_likely_a_program {
        return Err(A_PROGRAM.into());
    }
    let (message, line) = failure.unwrap_or((NO_FUNCTION.into(), None));
    Ok(loaded.ok_or_else(|| Box::new(Verdict::compile_error(message, line))))
}
