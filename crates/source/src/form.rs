//! The ways in which one file might be meant to run.

use std::ops::Range;

use dungeon_problems::Problem;

use crate::entry::{self, Entry};
use crate::outline::{self, reachable};
use crate::tokens::{Tokens, blanked, rewrite};
use crate::{Edit, Experiment, Folder, Language, edits, trim, wrap};

/// One way to run a file: a part of its code, and a function to call or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    language: Language,
    problem: Problem,
    pub(crate) original: String,
    /// The original, with spaces in place of what is left out.
    code: String,
    start: Start,
    wrapping: wrap::Wrapping,
    notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start {
    Function,
    Program,
    Nowhere,
}

impl Form {
    /// Every way to run this code, the likeliest first. There is at least one.
    /// A function with a twist's name in its own is taken first.
    pub fn for_problem(
        problem: Problem,
        language: Language,
        text: &str,
        folder: &dyn Folder,
    ) -> Vec<Self> {
        let original = text.replace("\r\n", "\n").replace('\r', "\n");
        let form = |code: &str, start, entry: Option<&Entry>, tokens: &Tokens| {
            let wrapping = wrap::Wrapping::new(tokens, entry, &original, folder);
            let notes = entry.and_then(|entry| note(tokens, entry)).into_iter();
            let notes = notes.chain(wrapping.note()).collect();
            Self {
                language,
                problem,
                original: original.clone(),
                code: code.into(),
                start,
                wrapping,
                notes,
            }
        };
        let whole = &Tokens::new(language, &original);
        let (mut forms, mut program_place) = (Vec::new(), None);
        for code in trim::between_markers(&original).iter().chain([&original]) {
            let tokens = &Tokens::new(language, code);
            let functions = outline::functions(tokens);
            let Some(entry) =
                entry::find(tokens, &functions, problem).filter(|_| tokens.is_balanced)
            else {
                continue;
            };
            for code in [&trim::without_tests(tokens, &functions, &entry), code] {
                let code = &wrap::without_absent_headers(&Tokens::new(language, code), folder);
                forms.push(form(code, Start::Function, Some(&entry), tokens));
            }
            // Input that is read inside the judge's method is a mistake, and makes no program.
            let called = reachable(tokens, &functions, &entry.function);
            let rest = blanked(&original, called.iter().map(|it| tokens.bytes(it.whole.clone())));
            let rest = Tokens::new(language, &rest);
            let is_program = trim::reads_input(&rest, rest.all());
            program_place = is_program.then_some(if entry.has_known_name { usize::MAX } else { 0 });
        }
        if forms.is_empty() {
            let is_program = trim::reads_input(whole, whole.all());
            let start = if is_program { Start::Program } else { Start::Nowhere };
            forms.push(form(&original, start, None, whole));
        }
        if let Some(place) = program_place {
            forms.insert(place.min(forms.len()), form(&original, Start::Program, None, whole));
        }
        if let Some(original) = problem.twist_of {
            // What calls the function with the classic's name may be only a test of it.
            let mut others = Self::for_problem(original, language, text, folder);
            others.retain(|other| forms.iter().all(|form| form.wrapping != other.wrapping));
            forms.extend(others);
        }
        forms.dedup();
        forms
    }

    /// A file from beside a solution, made fit to be compiled with it.
    pub fn helper(language: Language, text: &str) -> String {
        let form = Self::for_problem(Problem::default(), language, text, &()).swap_remove(0);
        form.without_call().text(None)
    }

    fn without_call(self) -> Self {
        Self { code: self.original.clone(), wrapping: wrap::Wrapping::default(), ..self }
    }

    /// The language of the code.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether it is a whole program, which reads a dungeon from standard input.
    pub fn is_program(&self) -> bool {
        self.start == Start::Program
    }

    /// Whether it has a function to call, or is a program. If not, it can still be compiled, to
    /// see whether an error hides the function.
    pub fn can_start(&self) -> bool {
        self.start != Start::Nowhere
    }

    /// What its author should know about how it is run.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// A line of the file as its author wrote it, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.original.lines().nth(number.checked_sub(1)?)
    }

    /// The first line that reads standard input.
    pub fn line_that_reads(&self) -> Option<usize> {
        let tokens = &Tokens::new(self.language, &self.code);
        trim::first_read(tokens, tokens.all()).map(|index| tokens.line(index))
    }

    /// The name under which [`text`](Self::text) must be saved.
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.wrapping.stem, self.language.extensions()[0])
    }

    /// The files beside it that the compiler must be given too.
    pub fn companions(&self) -> &[String] {
        &self.wrapping.companions
    }

    /// What the driver must be told on its command line.
    pub fn arguments(&self) -> &[String] {
        &self.wrapping.arguments
    }

    /// The code to build, line for line as it was written, and after it what the driver calls.
    pub fn text(&self, edit: Option<&Edit>) -> String {
        self.wrapping.around(self.language, &self.edited(edit), self.is_program(), None)
    }

    /// The same for one of many versions that are built together, and thrown away if they fail.
    /// Each turn of a loop calls the driver, which ends an endless one much sooner than a time limit.
    pub fn draft(&self, edit: Option<&Edit>, number: usize) -> String {
        let code = wrap::with_ticks(self.language, &self.edited(edit));
        self.wrapping.around(self.language, &code, self.is_program(), Some(number))
    }

    fn edited(&self, edit: Option<&Edit>) -> String {
        rewrite(&self.code, edit.map_or(&[], |edit| &edit.replacements))
    }

    /// Small edits that might repair it, the smallest and likeliest first.
    pub fn edits(&self) -> Vec<Edit> {
        edits::all(&Tokens::new(self.language, &self.code), self.problem, self.is_program())
    }

    /// The edit that carries out an experiment, if the code has anything for it to change.
    pub fn experiment(&self, experiment: Experiment) -> Option<Edit> {
        experiment.edit(&Tokens::new(self.language, &self.code), self.problem, self.is_program())
    }
}

impl Edit {
    /// The line to look at, counted from 1, and the columns in it, as bytes from 0.
    pub fn place(&self, form: &Form) -> (usize, Range<usize>) {
        let before = &form.original[..self.place.start];
        let column = before.len() - before.rfind('\n').map_or(0, |it| it + 1);
        let length = form.original[self.place.clone()].lines().next().map_or(0, str::len);
        (before.matches('\n').count() + 1, column..column + length)
    }

    /// Each line that it changes: the number, and the whole line as it should read.
    pub fn lines(&self, form: &Form) -> Vec<(usize, String)> {
        let (mut changed, mut start) = (Vec::new(), 0);
        for (number, line) in (1..).zip(form.original.split('\n')) {
            let end = start + line.len();
            let own =
                self.replacements.iter().filter(|(old, _)| (start..=end).contains(&old.start));
            let own: Vec<_> =
                own.map(|(old, new)| (old.start - start..old.end - start, new.clone())).collect();
            if !own.is_empty() {
                changed.push((number, rewrite(line, &own).trim_end().into()));
            }
            start = end + 1;
        }
        changed
    }
}

fn note(tokens: &Tokens, entry: &Entry) -> Option<String> {
    let function = &entry.function;
    let owners = function.owners.iter().map(|owner| owner.name);
    let name = owners.chain([function.name]).collect::<Vec<_>>().join(".");
    let line = tokens.line(function.parameters.start);
    if entry.has_rivals {
        Some(format!(
            "Several functions could be the solution. `{name}`, on line {line}, was checked."
        ))
    } else {
        (!entry.has_known_name)
            .then(|| format!("The function `{name}`, on line {line}, was checked."))
    }
}
