//! Choosing how to run a solution: each way that it might be meant is tried on a few dungeons.

use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use dungeon_diagnosis::{Fit, Reply, Subject, Trial, Verdict};
use dungeon_source::Form;

use crate::build::{Build, Builder};
use crate::code::Code;
use crate::files::Files;
use crate::launch::{Launcher, Role};
use crate::program::Layout;
use crate::runner::Runner;
use crate::tools::Prober;
use crate::workspace::temporary_folder;
use crate::{JudgeError, Submission, confine, languages, messages};

const BUILD_LIMIT: Duration = Duration::from_mins(3);

const NO_ENTRY: &str = "No function was found that takes the dungeon, such as calculateMinimumHP, \
    and the file does not read one from standard input.";

/// The solution, ready to be asked. The inner error is the verdict on one that does not build.
pub(crate) type Prepared<'a> = Result<Result<Runner<'a>, Box<Verdict>>, JudgeError>;

/// A program and its arguments, as the user typed them.
pub(crate) fn command<'a>(
    words: &[OsString],
    trial: &Trial,
    launcher: Launcher<'a>,
) -> Prepared<'a> {
    let mut runner = Runner::new(None, words.to_vec(), launcher);
    if !fit(&mut runner, trial)?.has_answers() {
        refuse_a_stub(Path::new(&words[0]), &runner.launcher)?;
    }
    Ok(Ok(runner))
}

/// With `speed`, it is built for that, and those are the user's flags.
pub(crate) fn file<'a>(
    submission: &Submission,
    speed: Option<Vec<String>>,
    trial: &Trial,
    mut launcher: Launcher<'a>,
) -> Prepared<'a> {
    let scratch = temporary_folder().map_err(JudgeError::Folder)?;
    let prober = Prober { folder: scratch.path(), interrupt: launcher.interrupt };
    let toolchain = languages::find(submission.language, prober, &submission.packages)?;
    (launcher.installation, launcher.origin) =
        (toolchain.installation(), submission.origin.clone());
    let builder = Rc::new(Builder { toolchain, launcher, name: submission.name.clone(), speed });

    let mut failures = Vec::new();
    for files in &submission.choices {
        match best_form(&builder, submission, files, trial) {
            Err(JudgeError::Interrupted) => return Err(JudgeError::Interrupted),
            Ok(Ok(runner)) => return Ok(Ok(runner)),
            failure => failures.push(failure),
        }
    }
    // Among others, the compiler has least to say with the files that were meant.
    let complaint =
        |failure: &Prepared| match failure.as_ref().map(|it| it.as_ref().map_err(|it| &**it)) {
            _ if !submission.is_among_others => 0,
            Ok(Err(Verdict::CompileError { message, .. })) => message.len(),
            _ => usize::MAX,
        };
    failures.into_iter().min_by_key(complaint).expect("there is at least one choice")
}

fn best_form<'a>(
    site: &Rc<Builder<'a>>,
    submission: &Submission,
    files: &Files,
    trial: &Trial,
) -> Prepared<'a> {
    let forms = Form::for_problem(trial.problem, submission.language, &submission.text, files);
    let is_alone = forms.len() == 1;
    let (mut best, mut first_failure) = (None::<(Fit, Runner)>, None);
    for form in forms {
        // Where the trimmed code runs, the same code with its tests has nothing to add.
        if best.as_ref().is_some_and(|(fit, runner)| {
            fit.has_answers() && runner.shares_a_process() != form.is_program()
        }) {
            continue;
        }
        let attempt = start(site, files, form, trial).and_then(|started| match started {
            Ok(runner) if is_alone && runner.shares_a_process() => Ok(Ok((Fit::default(), runner))),
            Ok(mut runner) => Ok(Ok((fit(&mut runner, trial)?, runner))),
            Err(verdict) => Ok(Err(verdict)),
        });
        match attempt {
            Ok(Ok((fit, runner))) if fit.is_good() => return Ok(Ok(runner)),
            Ok(Ok(found)) if best.as_ref().is_none_or(|(fit, _)| found.0 > *fit) => {
                best = Some(found);
            }
            Ok(Ok(_)) => {}
            Err(JudgeError::Interrupted) => return Err(JudgeError::Interrupted),
            Ok(Err(verdict)) => drop(first_failure.get_or_insert(Ok(verdict))),
            Err(error) => drop(first_failure.get_or_insert(Err(error))),
        }
    }
    match best {
        Some((_, runner)) => Ok(Ok(runner)),
        None => first_failure.expect("there is at least one form").map(Err),
    }
}

/// How well it runs. A program is left with the layout of input that suits it best.
fn fit(runner: &mut Runner, trial: &Trial) -> Result<Fit, JudgeError> {
    let mut best = (trial.fit(runner)?, runner.layout);
    let end = runner.now() + Duration::from_secs(4);
    for layout in Layout::all().skip(1) {
        if runner.shares_a_process() || best.0.is_good() || runner.now() > end {
            break;
        }
        runner.layout = layout;
        let fit = trial.fit(runner)?;
        if fit > best.0 {
            best = (fit, layout);
        }
    }
    runner.layout = best.1;
    Ok(best.0)
}

/// A command that never answers may start with a stub, which is no fault of the solution.
fn refuse_a_stub(program: &Path, launcher: &Launcher) -> Result<(), JudgeError> {
    let asking = match program.file_stem().and_then(|stem| stem.to_str()) {
        Some("python" | "python3" | "py" | "node") => "--version",
        Some("java") => "-version",
        _ => return Ok(()),
    };
    let mut command = std::process::Command::new(program);
    command.arg(asking);
    if let Some((false, output)) =
        launcher.finish(Role::Trusted, command, Duration::from_secs(30))?
    {
        let reason = format!("it cannot even tell its version. {}", messages::last_lines(&output));
        return Err(JudgeError::Unusable { program: program.display().to_string(), reason });
    }
    Ok(())
}

fn start<'a>(site: &Rc<Builder<'a>>, files: &Files, form: Form, trial: &Trial) -> Prepared<'a> {
    let unbuilt = |message: String| JudgeError::Compiler { message };
    let build = Build::new(site, files, (&form, None), 0..site.toolchain.ways(), BUILD_LIMIT)?;
    let build = build.ok_or_else(|| unbuilt("it was still running after three minutes".into()))?;
    let code = Code::new(Rc::clone(site), form, build);
    let (can_start, log) = (code.form.can_start(), &code.original.log);
    let rejected = |(message, line): (String, Option<usize>)| {
        let message = if can_start || line.is_some() { message } else { NO_ENTRY.into() };
        Ok(Err(Box::new(Verdict::compile_error(message, line))))
    };
    if !code.original.is_runnable {
        if let Some(name) = messages::missing_library(log) {
            return Err(JudgeError::Library { name });
        }
        let is_its_fault = code.translator().names_the_file(log)
            || ["undefined", "Undefined"].iter().any(|it| log.contains(it));
        return if confine::was_refused(log) {
            let (message, _) = code.translator().compile_error(log);
            Err(JudgeError::Unfit {
                reason: format!("the compiler was refused a file:\n{message}"),
            })
        } else if is_its_fault {
            rejected(code.translator().compile_error(log))
        } else {
            Err(unbuilt(messages::last_lines(log)))
        };
    }
    let mut runner = Runner::new(Some(code), Vec::new(), site.launcher.clone());
    if !runner.shares_a_process() {
        return Ok(Ok(runner));
    }
    match runner.load(trial.limits, false)? {
        None if can_start => Ok(Ok(runner)),
        None => rejected((String::new(), None)),
        Some(Reply::Crash(message, line)) => rejected((message, line)),
        // It is the same on every dungeon, and the trial says so.
        Some(Reply::OutOfMemory) => Ok(Ok(runner)),
        Some(_) => rejected((
            "The file was still loading after 10 s: code outside the function loops.".into(),
            None,
        )),
    }
}
