//! Turning what compilers and runtimes print into a few lines about the user's own file.

use std::ops::Range;
use std::path::{MAIN_SEPARATOR, PathBuf};

use dungeon_game::io::printable_lines;
use dungeon_source::{Fix, Form, Language};

use crate::{Unloaded, Untried};

const LONGEST_LINE: usize = 200;
const MOST_LINES: usize = 16;
/// A report that shows more calls in the solution than this shows a recursion.
const DEEP: usize = 8;
pub(crate) const MANY_CALLS: &str = "(inside many more calls)";
/// What only our own code around a solution has.
const OURS: [&str; 5] =
    ["dungeon_call", "dungeon_answer", "dungeon_driver", "driver.h", "dungeon/Driver"];

pub fn shortened<'a>(lines: impl IntoIterator<Item = &'a str>, most: usize) -> String {
    let mut lines =
        lines.into_iter().map(|line| line.chars().take(LONGEST_LINE).collect::<String>());
    let mut kept: Vec<_> = lines.by_ref().take(most).collect();
    kept.extend(lines.next().map(|_| "...".into()));
    kept.join("\n").trim_end().into()
}

/// The end of a text, which is where its cause usually is.
pub fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    shortened(lines[lines.len().saturating_sub(MOST_LINES)..].iter().copied(), MOST_LINES)
}

/// Whether a runtime says that it ran out of memory.
pub fn is_out_of_memory(message: &str) -> bool {
    [
        "MemoryError",
        "std::bad_alloc",
        "out of memory",
        "out-of-memory",
        "memory allocation of",
        "allocation failed",
    ]
    .iter()
    .any(|words| message.contains(words))
}

pub(crate) fn lacks_a_name(message: &str) -> bool {
    message.contains("NameError") || message.contains("ReferenceError")
}

pub fn missing_library(message: &str) -> Option<String> {
    const AROUND: [(&str, &str); 8] = [
        ("No module named '", "'"),
        ("Cannot find module '", "'"),
        ("error: package ", " does not exist"),
        ("fatal error: ", ": No such file"),
        ("fatal error: '", "' file not found"),
        ("no required module provides package ", ":"),
        ("package ", " is not in std"),
        ("can't find crate for `", "`"),
    ];
    let between = |line: &str, (before, after)| {
        Some(line.split_once::<&str>(before)?.1.split_once::<&str>(after)?.0.to_owned())
    };
    let name =
        message.lines().find_map(|line| AROUND.iter().find_map(|around| between(line, *around)));
    // Java says the same of a mistyped class, as in `system.out`.
    let name = name.filter(|name| {
        !message.contains(" does not exist")
            || message.contains(&format!("import {name}"))
            || message.contains(&format!("import static {name}"))
    });
    name.or_else(|| message.split("\nerror").find_map(missing_crate))
}

/// rustc says the same of a crate as of a mistyped name, or of a module of `std` that was not
/// imported. For those it has a better idea, though old versions do not always offer it.
fn missing_crate(error: &str) -> Option<String> {
    const BEFORE: [&str; 3] =
        ["unlinked crate `", "undeclared crate or module `", "no external crate `"];
    const OF_STD: [&str; 6] = ["cmp", "collections", "io", "iter", "mem", "vec"];
    let (_, rest) = BEFORE.iter().find_map(|words| error.split_once(words))?;
    let (name, _) = rest.split_once('`')?;
    let has_better_idea = error.contains("similar") || error.contains("consider importing");
    (!has_better_idea && !OF_STD.contains(&name)).then(|| name.into())
}

/// What the machine lacks, if that is why a process ended with these errors.
pub fn lacking(errors: &str) -> Option<Untried> {
    let unfit = errors.lines().find_map(|line| line.strip_prefix("dungeon-unfit: "));
    unfit
        .map(|reason| Untried::Unfit(reason.into()))
        .or(missing_library(errors).map(Untried::Library))
}

/// Knows the names that a build gave to the user's file and folder.
pub struct Translator<'a> {
    pub form: &'a Form,
    /// The folders that are left out of paths.
    pub folders: Vec<PathBuf>,
    /// What its author calls the file.
    pub own_name: &'a str,
}

impl Translator<'_> {
    /// The line of the user's file that this line of a message names.
    pub fn line_in(&self, text: &str) -> Option<usize> {
        let (line, _) = number_after(&self.form.file_name(), text)?;
        self.form.line(line).map(|_| line)
    }

    pub fn compile_error(&self, log: &str) -> Unloaded {
        if self.form.language().is_script() {
            let (message, line) = self.crash(log);
            return Unloaded { message, line };
        }
        let log = &self.without_our_code(log);
        let is_scenery = |line: &str| {
            line.starts_with("In file included")
                || line.trim_start().starts_with("from ")
                || line.starts_with("# command-line")
        };
        let mut lines: Vec<_> = log.lines().filter(|line| !is_scenery(line)).collect();
        let first_error = lines.iter().position(|line| line.contains("error")).unwrap_or(0);
        let line = lines[first_error..].iter().chain(&lines).find_map(|it| self.line_in(it));
        if lines.iter().take(first_error).any(|line| line.contains("warning")) {
            lines.drain(..first_error);
        }
        // Imports are put before the first line. The caret under it must move left as they go.
        let (built, own) = (self.form.text(&Fix::default()), self.form.line(1).unwrap_or_default());
        let added =
            built.lines().next().and_then(|first| first.strip_suffix(own)).unwrap_or_default();
        for index in 0..lines.len() {
            if let Some(own) = lines[index].strip_prefix(added).filter(|_| !added.is_empty()) {
                lines[index] = own;
                if let Some(caret) = lines.get_mut(index + 1) {
                    *caret = caret.get(added.len()..).unwrap_or(caret);
                }
            }
        }
        Unloaded { message: self.renamed(&shortened(lines, MOST_LINES + 6)), line }
    }

    /// The cause of a crash and its place, without the calls in drivers and libraries.
    pub fn crash(&self, report: &str) -> (String, Option<usize>) {
        let report = &self.without_our_code(report);
        if self.form.language() == Language::Python {
            let last = last_lines(&without_launcher(report));
            return (self.renamed(&last), last.lines().rev().find_map(|it| self.line_in(it)));
        }
        let report = &report[start_of_report(report).unwrap_or(0)..];
        let line = report.lines().find_map(|it| self.line_in(it));
        let ends_cause = |it: &&str| {
            ["at ", "#0 ", "goroutine ", "0: ", "READ of", "WRITE of", "runtime: sp=", "<--- "]
                .iter()
                .any(|start| it.trim_start().starts_with(start))
        };
        let cause = report.lines().take_while(|it| !ends_cause(it)).filter_map(plain_cause);
        let mut message = self.renamed(&shortened(cause, MOST_LINES / 2));
        if let Some(line) = line.filter(|_| !message.contains('^')) {
            let code = self.form.line(line).unwrap_or_default().trim();
            message = format!(
                "{message}\n  {}:{line}: {}",
                self.own_name,
                shortened([&*printable_lines(code)], 1)
            );
        }
        if report.lines().filter_map(|it| self.line_in(it)).nth(DEEP).is_some() {
            message = format!("{message}\n  {MANY_CALLS}");
        }
        (message.trim_start_matches('\n').into(), line)
    }

    /// The report without quotes of what we put after the last line, or places in it.
    fn without_our_code(&self, report: &str) -> String {
        let (file, last) = (self.form.file_name(), self.form.last_line());
        // Code that was left open is noticed only after its end.
        let is_unfinished =
            ["SyntaxError", "IndentationError", "end of input", "end of file", "EOF"]
                .iter()
                .any(|words| report.contains(words));
        let (mut kept, mut is_in_a_quote) = (Vec::new(), false);
        for line in report.lines() {
            let is_a_mark = line.trim_start().starts_with(['|', '^', '~']);
            let is_an_error = line.contains("error") && !line.contains(" | ");
            is_in_a_quote = is_in_a_quote && is_a_mark
                || !is_an_error && OURS.iter().any(|it| line.contains(it));
            if is_in_a_quote {
                continue;
            }
            let line = line.replace("dungeon_vectors", "vector<vector<int>>");
            kept.push(match number_after(&file, &line).filter(|(number, _)| *number > last) {
                Some((_, place)) => {
                    let (before, after) = (&line[..place.start], &line[place.end..]);
                    let before_the_file = before.split(&file).next().unwrap_or_default();
                    if is_unfinished {
                        format!("{before}{last}{after}")
                    } else {
                        format!("{before_the_file}{file}, where it is called{after}")
                    }
                }
                None => line,
            });
        }
        kept.join("\n")
    }

    fn renamed(&self, message: &str) -> String {
        let (mut message, file) = (message.to_owned(), self.form.file_name());
        for folder in &self.folders {
            message = message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        message.replace(&format!("./{file}"), &file).replace(&file, self.own_name)
    }
}

/// The line that follows a file's name in a message, and the bytes of that and of any column.
fn number_after(file: &str, text: &str) -> Option<(usize, Range<usize>)> {
    let (_, rest) = text.split_once(file)?;
    let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
    let digits =
        rest.split(|it: char| !it.is_ascii_digit() && it != ':').next()?.trim_end_matches(':');
    let start = text.len() - rest.len();
    Some((digits.split(':').next()?.parse().ok()?, start..start + digits.len()))
}

/// A Python traceback without the call in our `-c` command, whose code newer versions show too.
fn without_launcher(traceback: &str) -> String {
    let Some((before, after)) = traceback.split_once("  File \"<string>\", line 1, in <module>\n")
    else {
        return traceback.into();
    };
    let rest = after.split_inclusive('\n').skip_while(|line| line.starts_with("    "));
    [before].into_iter().chain(rest).collect()
}

/// Where a runtime's report begins, after whatever the solution printed to standard error.
pub fn start_of_report(errors: &str) -> Option<usize> {
    let marks = [
        "Assertion",
        "assertion",
        "terminate called",
        "runtime error",
        "AddressSanitizer",
        "panic",
        "Exception in",
        "fatal error",
        "overflowed its stack",
    ];
    let first = marks.iter().filter_map(|mark| errors.find(mark)).min()?;
    Some(errors[..first].rfind('\n').map_or(0, |it| it + 1))
}

/// A line of a report without its addresses and its library's paths, or nothing if that is all it is.
fn plain_cause(line: &str) -> Option<&str> {
    if let Some((_, kind)) = line.split_once("ERROR: ").filter(|_| line.starts_with("==")) {
        return kind.split(" on ").next().filter(|kind| !kind.ends_with("ABRT"));
    }
    // Before Rust 1.73, a panic's cause stands in quotes, and its place follows.
    let line = line.split_once("panicked at '").map_or(line, |(_, cause)| cause);
    let placed = line.rsplit_once("', ").filter(|(_, place)| place.contains(".rs:"));
    let line = placed.map_or(line, |(cause, _)| cause);
    let cause = line
        .find("Assertion")
        .or(line.find("runtime error: "))
        .map_or(line, |start| &line[start..]);
    let is_noise =
        ["==", "AddressSanitizer:DEADLY", "note: run with"].iter().any(|it| line.starts_with(it))
            || line.contains("panicked at ");
    (!is_noise && !line.trim().is_empty()).then_some(cause)
}
