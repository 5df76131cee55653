//! A check in the page.

use dungeon_diagnosis::{Examination, Loaded, Stop, Trial};
use dungeon_problems::{Problem, ProblemFile};
use dungeon_source::Language;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::runner::Runner;
use crate::{ask_the_page, report};

#[derive(Deserialize)]
pub(crate) struct Request {
    code: String,
    is_python: bool,
    problem: Choice,
}

/// A problem's name and, if it is a teacher's, the text of its file.
#[derive(Deserialize)]
pub(crate) struct Choice {
    name: String,
    file: Option<String>,
}

impl Choice {
    fn problem(&self) -> Result<Problem, Stop> {
        match &self.file {
            Some(text) => Ok(ProblemFile::read(text)?.problem(&self.name)),
            None => Ok(Problem::named(&self.name).ok_or("there is no such problem")?),
        }
    }
}

pub(crate) fn problems(added: &[Choice]) -> Result<Value, Stop> {
    let added = added.iter().map(Choice::problem).collect::<Result<Vec<_>, _>>()?;
    let describe = |&problem: &Problem| {
        json!({
            "name": problem.name,
            "statement": problem.statement(),
            "Python": Language::Python.function(problem),
            "JavaScript": Language::JavaScript.function(problem),
        })
    };
    Ok(Problem::ALL.iter().chain(&added).map(describe).collect())
}

impl Request {
    pub(crate) fn load(&self) -> Result<(Trial<'static>, Loaded<Runner>), Stop> {
        let trial = Trial { problem: self.problem.problem()?, ..Trial::default() };
        let language = if self.is_python { Language::Python } else { Language::JavaScript };
        let file = (language, self.code.as_str(), &() as _);
        let loaded = trial.load(file, |form| Runner::build(form, trial.limits))?;
        Ok((trial, loaded))
    }
}

pub(crate) fn check(request: &Request) -> Result<Value, Stop> {
    let (trial, loaded) = request.load()?;
    let mut examination = Examination::new(trial, loaded, &mut progress("Checking"))?;
    if let Some(runner) = &examination.solution
        && !examination.report.is_accepted()
    {
        examination.report.notes.extend(runner.layout_note());
    }
    if examination.has_its_opening() {
        ask_the_page::<()>(
            &json!({"do": "tell", "verdict": report::parts(examination.report.opening())}),
        )?;
    }
    examination.investigate(&mut progress("Looking for the line"))?;

    let Examination { report, solution, .. } = examination;
    let mut object = report.to_json(false);
    object["parts"] = report::parts(report.opening());
    object["findings"] = report::parts(report.closing(false));
    // The lines were run on the verdict's dungeon.
    let lines = solution.and_then(|runner| runner.lines).filter(|lines| !lines.is_empty());
    if !report.leads_with_an_idea() {
        object["lines"] = json!(lines.unwrap_or(report.findings.steps));
    }
    Ok(object)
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
