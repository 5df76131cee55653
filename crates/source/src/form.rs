//! The ways in which one file might be meant to run.

use dungeon_problems::Problem;

use crate::calls::reachable;
use crate::entry::{self, Entry, Goal};
use crate::tokens::{Tokens, among, blanked};
use crate::{Fix, Folder, Language, Pick, Signs, edits, memo, outline, switches, trim, wrap};

/// One way to run a file: a part of its code, and a function to call or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    language: Language,
    goal: Goal,
    pub original: String,
    /// The original, with spaces in place of what is left out.
    code: String,
    start: Start,
    wrapping: wrap::Wrapping,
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
        let unix = with_plain_breaks(text);
        let tokens = &Tokens::new(language, &unix);
        let all = entry::candidates(tokens, &outline::functions(tokens));
        let is_meant = |it: &&Entry| {
            [it.function.name, &it.function.full_name(), &it.line(tokens).to_string()]
                .contains(&wanted)
        };
        match &all.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [entry] => Ok(Self::all(
                Goal { problem, line: Some(entry.line(tokens)) },
                language,
                text,
                folder,
            )),
            [] if all.is_empty() => Err("it has no function that takes a dungeon".into()),
            [] => Err(format!(
                "`{wanted}` is none of its functions that take a dungeon: {}",
                list(tokens, all.iter())
            )),
            several => Err(format!(
                "`{wanted}` names several functions, so give the line of one: {}",
                list(tokens, several.iter().copied())
            )),
        }
    }

    fn all(goal: Goal, language: Language, text: &str, folder: &dyn Folder) -> Vec<Self> {
        let original = with_plain_breaks(text);
        let whole = &Tokens::new(language, &original);
        let attempts = entry::candidates(whole, &outline::functions(whole));
        let form = |code: &str, start, entry: Option<&Entry>, tokens: &Tokens| {
            let wrapping = wrap::Wrapping::new(tokens, entry, &original, folder);
            let is_rival = |it: &&Entry| {
                !it.is_helper
                    && goal.line.is_none()
                    && entry.is_some_and(|own| own.line(tokens) != it.line(whole))
            };
            let rivals = list(whole, attempts.iter().filter(is_rival));
            let notes = entry.and_then(|entry| note(tokens, entry, &rivals)).into_iter();
            Self {
                language,
                goal,
                original: original.clone(),
                code: code.into(),
                start,
                notes: notes.chain(wrapping.note()).collect(),
                wrapping,
                has_rivals: !rivals.is_empty(),
                keeps_tests: true,
            }
        };
        let (mut forms, mut program_place) = (Vec::new(), None);
        for code in trim::between_markers(&original, goal.line).iter().chain([&original]) {
            let tokens = &Tokens::new(language, code);
            let functions = outline::functions(tokens);
            let Some(entry) = entry::find(tokens, &functions, goal).filter(|_| tokens.is_balanced)
            else {
                continue;
            };
            let function = |code: &str| {
                let code = &wrap::without_absent_headers(&Tokens::new(language, code), folder);
                form(code, Start::Function, Some(&entry), tokens)
            };
            let trimmed = trim::without_tests(tokens, &functions, &entry);
            forms.extend(trimmed.iter().map(|it| Self { keeps_tests: false, ..function(it) }));
            forms.push(function(&trim::without_later_attempts(tokens, &entry)));
            // Input that is read inside the judge's method is a mistake, and makes no program.
            let called = reachable(tokens, &functions, &entry.function);
            let rest = blanked(&original, called.iter().map(|it| tokens.bytes(it.whole.clone())));
            let rest = Tokens::new(language, &rest);
            let is_program = goal.line.is_none() && trim::reads_input(&rest, rest.all());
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
        forms.dedup_by(|later, first| (&later.code, later.start) == (&first.code, first.start));
        forms
    }

    /// A file from beside a solution, made fit to be compiled with it.
    pub fn helper(language: Language, text: &str) -> String {
        let form = Self::for_problem(Problem::default(), language, text, &()).swap_remove(0);
        Self { code: form.original.clone(), wrapping: wrap::Wrapping::default(), ..form }
            .text(&Fix::default())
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
        let tokens = &Tokens::new(self.language, &self.code);
        let counts_down = |it| {
            tokens.matches(it, "while ( _ --")
                && among(tokens.at(it + 2), "t T tc TC tt test tests cases")
        };
        tokens.all().any(counts_down) || tokens.has(tokens.all(), "range ( int ( input ( ) ) ) :")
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
        let tokens = &Tokens::new(self.language, &self.code);
        trim::first_read(tokens, tokens.all()).map(|index| tokens.line(index))
    }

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
    pub fn text(&self, fix: &Fix) -> String {
        self.wrapping.around(self.language, &self.code(fix), self.is_program(), None)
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
        (merged.iter().enumerate().map(|(number, code)| self.draft(number, code)).collect(), picks)
    }

    /// A draft for each fix, which tells its driver all that it does. Only some forms can be watched.
    pub fn watched(&self, fixes: &[&Fix]) -> Option<Vec<String>> {
        let draft = |(number, fix): (usize, &&Fix)| {
            self.draft(number, &wrap::with_watching(self.language, &self.code(fix)))
        };
        self.has_full_driver().then(|| fixes.iter().enumerate().map(draft).collect())
    }

    /// Whether its driver can watch a draft, and can give it many dungeons at once.
    pub fn has_full_driver(&self) -> bool {
        let is_main =
            self.language.is_script() || matches!(self.language, Language::Cpp | Language::Java);
        is_main && !self.is_program()
    }

    fn draft(&self, number: usize, code: &str) -> String {
        let code = wrap::with_ticks(self.language, code);
        self.wrapping.around(self.language, &code, self.is_program(), Some(number))
    }

    /// Each table that it seems to look in for a result, with that line.
    pub fn lookups(&self) -> Vec<(String, usize)> {
        memo::lookups(&Tokens::new(self.language, &self.code))
    }

    /// This fix with each further move that might repair the code, the likeliest first.
    pub fn fixes_after(&self, fix: &Fix) -> Vec<Fix> {
        let code = self.code(fix);
        let moves = edits::all(&Tokens::new(self.language, &code), self.goal, self.is_program());
        moves.iter().map(|next| fix.then(&self.code, next)).collect()
    }

    /// The marks of the right ideas that its code has.
    pub fn signs(&self) -> Signs {
        Signs::of(&Tokens::new(self.language, &self.code))
    }

    /// The fix after which no number comes near the limit of its type, if one does now.
    pub fn without_overflow(&self) -> Option<Fix> {
        let tokens = Tokens::new(self.language, &self.code);
        let wide = edits::without_overflow(&tokens, self.goal, self.is_program())?;
        Some(Fix::default().then(&self.code, &wide))
    }
}

fn with_plain_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn list<'a>(tokens: &Tokens, mut entries: impl Iterator<Item = &'a Entry<'a>>) -> String {
    let mut named: Vec<_> =
        entries.by_ref().take(MOST_NAMED).map(|it| it.describe(tokens)).collect();
    named.extend(entries.next().map(|_| "and more".into()));
    named.join("; ")
}

fn note(tokens: &Tokens, entry: &Entry, rivals: &str) -> Option<String> {
    let checked = format!("The function {}, was checked.", entry.describe(tokens));
    if rivals.is_empty() {
        (!entry.has_known_name).then_some(checked)
    } else {
        Some(format!("{checked} Others could be the solution too: {rivals}."))
    }
}
