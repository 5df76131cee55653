//! The ways in which one file might be meant to run.

use dungeon_problems::Problem;

use crate::calls::used_and_idle;
use crate::edits::Code;
use crate::entry::{self, Entry, Goal};
use crate::tokens::Tokens;
use crate::views::Piece;
use crate::wrap::{self, Wrapping};
use crate::{Fix, Folder, Language, Pick, Signs, memo, switches, trim};

/// One way to run a file: a part of its code, and a function to call or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    language: Language,
    goal: Goal,
    pub original: String,
    /// The original, with spaces in place of what is left out.
    code: String,
    start: Start,
    wrapping: Wrapping,
    notes: Vec<String>,
    has_rivals: bool,
    keeps_tests: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start {
    Function,
    Program,
    Nowhere,
}

/// A file with many attempts gets only so many named.
const MOST_NAMED: usize = 5;

impl Form {
    /// Every way to run this code, the likeliest first. There is at least one.
    /// A function with a twist's name in its own is taken first.
    pub fn for_problem(
        problem: Problem,
        language: Language,
        text: &str,
        folder: &dyn Folder,
    ) -> Vec<Self> {
        let mut forms = Self::all(Goal { problem, line: None }, language, text, folder);
        if let Some(original) = problem.twist_of {
            // What calls the function with the classic's name may be only a test of it.
            let mut others = Self::for_problem(original, language, text, folder);
            others.retain(|other| forms.iter().all(|form| form.wrapping != other.wrapping));
            forms.extend(others);
        }
        forms
    }

    /// The same for the function that has this name, or that starts on this line.
    /// If not exactly one is meant, the error lists those there are.
    pub fn for_function(
        wanted: &str,
        problem: Problem,
        (language, text, folder): (Language, &str, &dyn Folder),
    ) -> Result<Vec<Self>, String> {
        let original = with_plain_breaks(text);
        let tokens = Tokens::new(language, &original);
        let all = entry::candidates(tokens.file());
        let names =
            |it: &Entry| [it.function.name.into(), it.function.full_name(), it.line().to_string()];
        let meant: Vec<_> = all.iter().filter(|it| names(it).contains(&wanted.into())).collect();
        if let [entry] = meant[..] {
            let goal = Goal { problem, line: Some(entry.line()) };
            return Ok(Self::all(goal, language, text, folder));
        }
        let (trouble, listed) = match meant[..] {
            [] if all.is_empty() => return Err("it has no function that takes a dungeon".into()),
            [] => ("is none of its functions that take a dungeon", list(&all)),
            _ => ("names several functions, so give the line of one", list(meant)),
        };
        Err(format!("`{wanted}` {trouble}: {listed}"))
    }

    fn all(goal: Goal, language: Language, text: &str, folder: &dyn Folder) -> Vec<Self> {
        let original = with_plain_breaks(text);
        let whole = Tokens::new(language, &original);
        let (mut forms, mut program_place) = (Vec::new(), None);
        for code in trim::between_markers(&original, goal.line).iter().chain([&original]) {
            let tokens = Tokens::new(language, code);
            let entry = entry::find(tokens.file(), goal).filter(|_| tokens.is_balanced);
            let Some(entry @ Entry { function, .. }) = &entry else { continue };
            let form = Self::new(goal, whole.file(), Some(entry), folder);
            let absent = wrap::absent_headers(tokens.file(), folder);
            let trimmed = trim::without_tests(function).into_iter().map(|code| (code, false));
            let tested = (trim::without(code, trim::later_attempts(function)), true);
            for (code, keeps_tests) in trimmed.chain([tested]) {
                let code = trim::without(&code, absent.iter().copied());
                forms.push(Self { code, keeps_tests, ..form.clone() });
            }
            // Input that is read inside the judge's method is a mistake, and makes no program.
            let (used, _) = used_and_idle(function);
            let rest = trim::without(&original, used.iter().map(|it| it.whole));
            let reads = trim::first_read(Tokens::new(language, &rest).file()).is_some();
            let place = if entry.has_known_name { forms.len() } else { 0 };
            program_place = (reads && goal.line.is_none()).then_some(place);
        }
        if let Some(place) = program_place.or(forms.is_empty().then_some(0)) {
            forms.insert(place, Self::new(goal, whole.file(), None, folder));
        }
        forms.dedup_by(|later, first| (&later.code, later.start) == (&first.code, first.start));
        forms
    }

    /// With nothing left out.
    fn new(goal: Goal, file: Piece, entry: Option<&Entry>, folder: &dyn Folder) -> Self {
        let wrapping = Wrapping::new(file, entry, folder);
        let own_line = entry.filter(|_| goal.line.is_none()).map(Entry::line);
        let is_rival = |it: &&Entry| !it.is_helper && own_line.is_some_and(|own| own != it.line());
        let rivals = list(entry::candidates(file).iter().filter(is_rival));
        let note = entry.and_then(|entry| note(entry, &rivals));
        Self {
            language: file.language(),
            goal,
            original: file.tokens.text.into(),
            code: file.tokens.text.into(),
            start: match entry {
                Some(_) => Start::Function,
                None if trim::first_read(file).is_some() => Start::Program,
                None => Start::Nowhere,
            },
            notes: note.into_iter().chain(wrapping.note()).collect(),
            wrapping,
            has_rivals: !rivals.is_empty(),
            keeps_tests: true,
        }
    }

    /// A file from beside a solution, made fit to be compiled with it.
    pub fn helper(language: Language, text: &str) -> String {
        let form = Self::for_problem(Problem::default(), language, text, &()).swap_remove(0);
        form.read(&form.original, |file| Wrapping::default().around(file, form.is_program(), None))
    }

    /// Asks something of the tokens of a version of its code.
    fn read<T>(&self, code: &str, question: impl FnOnce(Piece) -> T) -> T {
        question(Tokens::new(self.language, code).file())
    }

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

    /// Whether the author's own tests are left in, with all that they import.
    pub fn keeps_tests(&self) -> bool {
        self.keeps_tests
    }

    /// Whether another function could as well have been taken.
    pub fn has_rivals(&self) -> bool {
        self.has_rivals
    }

    /// Whether it has the usual loop over a count of cases.
    pub fn seems_to_count_cases(&self) -> bool {
        self.read(&self.code, |file| {
            file.find_all("while ( _ --").any(|it| it.nth(2).is("t T tc TC tt test tests cases"))
                || file.has("range ( int ( input ( ) ) ) :")
        })
    }

    /// The number of the last line that is not empty.
    pub fn last_line(&self) -> usize {
        self.original.trim_end().lines().count().max(1)
    }

    /// What its author should know about how it is run.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// A line of the file as its author wrote it, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.original.lines().nth(number.checked_sub(1)?)
    }

    pub fn line_that_reads(&self) -> Option<usize> {
        self.read(&self.code, |file| trim::first_read(file).map(Piece::line))
    }

    pub fn file_name(&self) -> String {
        let stem = self.wrapping.stem.as_deref().unwrap_or("Solution");
        format!("{stem}.{}", self.language.extensions()[0])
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
    pub fn text(&self, fix: &Fix) -> String {
        self.wrapped(&self.code(fix), None)
    }

    /// The part of the author's code that is run, with a fix.
    pub fn code(&self, fix: &Fix) -> String {
        fix.apply(&self.code)
    }

    /// The drafts that hold these versions of its [code](Self::code), and where each version is.
    /// Drafts are built together, and thrown away if they fail. Each call and each turn of a loop tells
    /// the driver, which ends an endless one much sooner than a time limit, and always at the same place.
    pub fn drafts(&self, versions: &[String]) -> (Vec<String>, Vec<Pick>) {
        let (merged, picks) = switches::merge(self.language, versions);
        (self.numbered(merged), picks)
    }

    /// A draft for each fix, which tells its driver all that it does. Only some forms can be watched.
    pub fn watched(&self, fixes: &[&Fix]) -> Option<Vec<String>> {
        let watched = fixes.iter().map(|fix| self.read(&self.code(fix), wrap::with_watching));
        self.has_full_driver().then(|| self.numbered(watched))
    }

    /// Whether its driver can watch a draft, and can give it many dungeons at once.
    pub fn has_full_driver(&self) -> bool {
        let is_main =
            self.language.is_script() || matches!(self.language, Language::Cpp | Language::Java);
        is_main && !self.is_program()
    }

    fn numbered(&self, drafts: impl IntoIterator<Item = String>) -> Vec<String> {
        let ticking = drafts.into_iter().map(|code| self.read(&code, wrap::with_ticks));
        ticking.enumerate().map(|(number, code)| self.wrapped(&code, Some(number))).collect()
    }

    fn wrapped(&self, code: &str, draft: Option<usize>) -> String {
        self.read(code, |file| self.wrapping.around(file, self.is_program(), draft))
    }

    /// Each table that it seems to look in for a result, with that line.
    pub fn lookups(&self) -> Vec<(String, usize)> {
        self.read(&self.code, memo::lookups)
    }

    /// This fix with each further move that might repair the code, the likeliest first.
    pub fn fixes_after(&self, fix: &Fix) -> Vec<Fix> {
        self.read(&self.code(fix), |file| self.editable(file).fixes_after(fix, &self.code))
    }

    /// The marks of the right ideas that its code has.
    pub fn signs(&self) -> Signs {
        self.read(&self.code, Signs::of)
    }

    /// The fix after which no number comes near the limit of its type, if one does now.
    pub fn without_overflow(&self) -> Option<Fix> {
        self.read(&self.code, |file| self.editable(file).without_overflow())
    }

    fn editable<'a>(&self, file: Piece<'a>) -> Code<'a> {
        Code::new(file, self.goal, self.is_program())
    }
}

fn with_plain_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn list<'a>(entries: impl IntoIterator<Item = &'a Entry<'a>>) -> String {
    let mut entries = entries.into_iter();
    let mut named: Vec<_> = entries.by_ref().take(MOST_NAMED).map(Entry::describe).collect();
    named.extend(entries.next().map(|_| "and more".into()));
    named.join("; ")
}

fn note(entry: &Entry, rivals: &str) -> Option<String> {
    let checked = format!("The function {}, was checked.", entry.describe());
    if rivals.is_empty() {
        (!entry.has_known_name).then_some(checked)
    } else {
        Some(format!("{checked} Others could be the solution too: {rivals}."))
    }
}
