//! What only a process can tell about a solution that failed.

use dungeon_diagnosis::{Subject, Verdict};

use crate::runner::Runner;
use crate::{Submission, confine};

const IN_A_COPY: &str = "A solution runs in a copy of the files beside it. Any other file needs its full \
    path, and where solutions are confined it also needs --no-confine.";

/// What may be behind this message, with which it stopped.
pub(crate) fn on_stopping(
    message: &str,
    submission: &Submission,
    is_confined: bool,
) -> Vec<String> {
    let is_not_found = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"]
        .iter()
        .any(|it| message.contains(it));
    let cause = if is_confined && confine::was_refused(message) {
        Some(confine::REFUSED)
    } else {
        (is_not_found && submission.notes.is_empty()).then_some(IN_A_COPY)
    };
    submission.notes.iter().cloned().chain(cause.map(String::from)).collect()
}

pub(crate) fn on_running(runner: &Runner, verdict: &Verdict) -> Vec<String> {
    let mut notes = Vec::new();
    if runner.code().is_some_and(|code| code.form.has_rivals()) {
        notes.push("To check another, add --function with its name or its line.".into());
    }
    if !runner.shares_a_process() && verdict.failure().is_some() {
        notes.push(runner.layout.note());
    }
    // C lets a function end without a value, and only the compiler notices.
    if let (Verdict::WrongAnswer { .. }, Some(code)) = (verdict, runner.code())
        && let Some(warning) = code.original.log.lines().find(|it| it.contains("[-Wreturn-type]"))
        && let Some(line) = code.translator().line_in(warning)
    {
        notes.push(format!("The compiler warns that a `return` may be missing at line {line}."));
    }
    notes
}
