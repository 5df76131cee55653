//! What a rule may ask about the whole solution.

use std::collections::BTreeSet;

use dungeon_problems::Problem;

use super::variables::Variable;
use crate::Language::{self, C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
use crate::calls::used_and_idle;
use crate::entry::Goal;
use crate::outline::{self, Function};
use crate::tokens::words;
use crate::views::Piece;
use crate::{entry, trim};

/// A longer solution has more edits than could ever be tried.
const MOST_TOKENS: usize = 3000;
/// How many tokens away a value is still near.
const REACH: usize = 60;
/// The most values that are tried in the place of another.
const MOST_VALUES: usize = 8;
/// The most that are tried beside another.
pub(super) const NEAREST: usize = 4;

pub(crate) struct Code<'a> {
    pub(super) language: Language,
    pub(super) problem: Problem,
    pub(super) functions: Vec<Function<'a>>,
    /// The function that is called, unless this is a whole program.
    pub(super) entry: Option<Function<'a>>,
    /// The tokens that can have a part in the answer.
    pub(super) live: Vec<Piece<'a>>,
    /// Each depth to which a line is indented.
    pub(super) margins: BTreeSet<&'a str>,
    /// What its author puts on each side of a `-` in an index.
    pub(super) space: &'static str,
    variables: Vec<Variable<'a>>,
}

impl<'a> Code<'a> {
    pub(crate) fn new(file: Piece<'a>, goal: Goal, is_program: bool) -> Self {
        let functions = outline::functions(file);
        let entry = entry::find(file, goal).filter(|_| !is_program).map(|it| it.function);
        let mut is_idle = vec![false; file.len()];
        let uncalled = entry.iter().flat_map(|entry| used_and_idle(entry).1).map(|it| it.whole);
        let imports = file.statements().into_iter().filter(|&it| trim::is_import(it));
        let includes = file.find_all("# include").map(Piece::rest_of_line);
        // A program's printing is its answer, so that is left in.
        let prints = |it: &Piece| !is_program && it.is("print console System cout println printf");
        let printing = file.tokens().filter(prints).map(Piece::expression);
        for idle in uncalled.chain(imports).chain(includes).chain(printing) {
            is_idle[idle.start..idle.end].fill(true);
        }
        let is_live = |it: &Piece| !is_idle[it.start] && !it.is_in_type();
        let live: Vec<_> = file.tokens().filter(is_live).take(MOST_TOKENS).collect();
        let margins = file.tokens().filter(|it| it.starts_line()).map(Piece::margin);
        let is_tight = file.tokens.text.contains("-1]") && !file.tokens.text.contains(" - 1");
        Self {
            language: file.language(),
            problem: goal.problem,
            variables: Variable::all(&live, &functions),
            margins: margins.filter(|it| !it.is_empty()).collect(),
            space: if is_tight { "" } else { " " },
            functions,
            entry,
            live,
        }
    }

    pub(super) fn function_around(&self, place: Piece) -> Option<&Function<'a>> {
        self.functions.iter().find(|function| function.whole.contains(place))
    }

    pub(super) fn body_around(&self, place: Piece) -> Option<Piece<'a>> {
        self.function_around(place).map(|function| function.body)
    }

    pub(super) fn variable(&self, name: Piece) -> Option<&Variable<'a>> {
        let name = name.text();
        self.variables.iter().find(|variable| variable.name == name)
    }

    pub(super) fn variables_at(&self, place: Piece<'a>) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(move |variable| variable.exists_at(place))
    }

    /// The names of those that count rows or columns.
    pub(super) fn positions_at(&self, place: Piece<'a>) -> Vec<&'a str> {
        self.variables_at(place).filter(|it| it.is_position).map(|it| it.name).collect()
    }

    /// Whether a variable of this name exists already.
    pub(super) fn exists(&self, name: Piece) -> bool {
        self.variable(name).is_some_and(|variable| variable.exists_at(name))
    }

    /// Whether this text names a position that neither exists at the place, nor is on its line.
    pub(super) fn names_a_stranger(&self, text: &str, place: Piece) -> bool {
        let mut named =
            words(text).filter_map(|word| self.variables.iter().find(|it| it.name == word));
        named.any(|it| it.is_position && !it.exists_at(place) && !place.rest_of_line().has(it.name))
    }

    /// Whether it is a variable that counts rows or columns.
    pub(super) fn is_position(&self, name: Piece) -> bool {
        self.variable(name).is_some_and(|variable| variable.is_position)
    }

    /// Whether the operand is a variable with all of its indexes.
    pub(super) fn is_number(&self, operand: Piece) -> bool {
        let first = operand.first();
        let name = if first.is("self this") { first.after().after() } else { first };
        let suffixes = name.after().through(operand).outer().map(Piece::text);
        self.variable(name).is_some_and(|it| suffixes.eq(std::iter::repeat_n("[", it.depth)))
    }

    /// Whether the operand is an amount, such as a health, a need or a room, and not a position.
    pub(super) fn is_amount(&self, operand: Piece) -> bool {
        self.is_number(operand) && !self.is_position(operand.first())
    }

    pub(super) fn position_read_at(&self, at: Piece<'a>) -> Option<Piece<'a>> {
        let operand = at.operand().filter(|&it| it.has_length() || self.is_position(it))?;
        (operand.is_read() && at.constant().is_none()).then_some(operand)
    }

    /// Any other number that is read here, at the start of a value or of an argument.
    pub(super) fn number_read_at(&self, at: Piece<'a>) -> Option<Piece<'a>> {
        let operand = at.operand().filter(|_| at.before().is("= return ( ,"))?;
        let is_other = self.is_number(operand) && self.position_read_at(at).is_none();
        (is_other && operand.is_read() && at.constant().is_none()).then_some(operand)
    }

    pub(super) fn amount_read_at(&self, at: Piece<'a>) -> Option<Piece<'a>> {
        at.operand().filter(|&it| self.is_amount(it) && it.is_read())
    }

    /// The whole [value](Piece::value) that starts here, unless it is a position or a length.
    pub(super) fn whole_amount_at<'p>(&self, at: Piece<'p>) -> Option<Piece<'p>> {
        at.value().filter(|value| !value.has_length() && !self.is_position(at))
    }

    /// The amounts that the same function uses, the nearest first.
    pub(super) fn amounts_near(&self, place: Piece<'a>) -> Vec<&'a str> {
        let Some(body) = self.body_around(place) else { return Vec::new() };
        let start = body.start.max(place.start.saturating_sub(REACH - 1));
        let near = Piece { start, end: body.end.min(place.start + REACH), ..body }.tokens();
        let is_ready = |it: &Piece| it.len() > 1 || it.start < place.start;
        let operands = near.filter_map(Piece::operand).filter(is_ready);
        let mut operands: Vec<_> = operands.filter(|&it| self.is_amount(it)).collect();
        operands.sort_by_key(|it| it.start.abs_diff(place.start));
        let mut seen = BTreeSet::new();
        let texts = operands.into_iter().map(Piece::text);
        texts.filter(|&it| seen.insert(it)).take(MOST_VALUES).collect()
    }

    /// How the language spells the function `min` or `max`.
    pub(super) fn spell(&self, function: &str) -> String {
        match self.language {
            Rust => format!("std::cmp::{function}"),
            Java | JavaScript | TypeScript => format!("Math.{function}"),
            Python | C | Cpp | Go => function.into(),
        }
    }

    /// A number above every answer, to which a room can still be added in 32 bits.
    pub(super) fn infinity(&self) -> &'static str {
        match self.language {
            Python => "10**9",
            Rust | Java | Go => "1_000_000_000",
            C | Cpp | JavaScript | TypeScript => "1000000000",
        }
    }
}
