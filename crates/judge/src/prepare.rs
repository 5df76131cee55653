//! Finding the tools for a submission, and building it with them.

use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use dungeon_diagnosis::{Loaded, Stop, Trial, Untried, messages};
use dungeon_source::{Fix, Form};

use crate::build::{Build, Builder};
use crate::code::Code;
use crate::files::Files;
use crate::launch::{Launcher, Role};
use crate::runner::Runner;
use crate::tools::Prober;
use crate::workspace::temporary_folder;
use crate::{JudgeError, Submission, confine, languages};

type Prepared<'a> = Result<Loaded<Runner<'a>>, Stop>;

/// A program and its arguments, as the user typed them.
pub(crate) fn command<'a>(
    words: &[OsString],
    trial: &Trial,
    launcher: Launcher<'a>,
) -> Prepared<'a> {
    let mut runner = Runner::new(None, words.to_vec(), launcher);
    if !trial.best_fit(&mut runner)?.has_answers() {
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
    let toolchain = languages::find(submission.document.language, prober, &submission.packages)?;
    (launcher.installation, launcher.origin) =
        (toolchain.installation(), submission.origin.clone());
    let builder = Rc::new(Builder { toolchain, launcher, name: submission.name.clone(), speed });

    let mut failures = Vec::new();
    for files in &submission.choices {
        let file = (submission.document.language, &*submission.document.text, files as _);
        match trial.load(file, |form| build(&builder, files, form)) {
            Ok(Ok(runner)) => return Ok(Ok(runner)),
            Err(stop) if !stop.is::<Untried>() => return Err(stop),
            failure => failures.push(failure),
        }
    }
    // Among others, the compiler has least to say with the files that were meant.
    let complaint = |failure: &Prepared| match failure {
        _ if !submission.is_among_others => 0,
        Ok(Err(unloaded)) => unloaded.message.len(),
        _ => usize::MAX,
    };
    failures.into_iter().min_by_key(complaint).expect("there is at least one choice")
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

fn build<'a>(builder: &Rc<Builder<'a>>, files: &Files, form: Form) -> Prepared<'a> {
    let ways = 0..builder.toolchain.ways();
    let Some(build) = Build::new(builder, files, (&form, &Fix::default()), ways)? else {
        return Err(
            Untried::Unfit("the compiler was still running after three minutes".into()).into()
        );
    };
    let code = Code::new(Rc::clone(builder), form, build);
    if code.original.is_runnable {
        return Ok(Ok(Runner::new(Some(code), Vec::new(), builder.launcher.clone())));
    }
    let (log, translator) = (&code.original.log, code.translator());
    let is_its_fault =
        log.contains(&code.form.file_name()) || log.to_lowercase().contains("undefined");
    let untried = if let Some(name) = messages::missing_library(log) {
        Untried::Library(name)
    } else if confine::was_refused(log) {
        let errors = translator.compile_error(log).message;
        Untried::Unfit(format!("the compiler was refused a file:\n{errors}"))
    } else if is_its_fault {
        return Ok(Err(translator.compile_error(log)));
    } else {
        let errors = messages::last_lines(log);
        Untried::Unfit(format!("the compiler failed, but not on the solution: {errors}"))
    };
    Err(untried.into())
}
