//! The variables of a solution, as far as their uses show them.

use crate::Language::{Python, Rust};
use crate::outline::Function;
use crate::views::Piece;

pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    /// The most indexes that it is given: 0 for a number, 2 for a table.
    pub(super) depth: usize,
    /// Whether it is a number that counts rows or columns.
    pub(super) is_position: bool,
    /// Where it is known to exist. Each starts at a first use.
    scopes: Vec<Piece<'a>>,
}

impl<'a> Variable<'a> {
    /// The variables among these tokens, in the order of their first uses.
    pub(super) fn all(tokens: &[Piece<'a>], functions: &[Function<'a>]) -> Vec<Self> {
        let mut uses: Vec<_> = tokens.iter().copied().filter(|&it| is_use(it)).collect();
        uses.sort_by_key(|it| it.text());
        let mut by_name: Vec<_> = uses.chunk_by(|a, b| a.text() == b.text()).collect();
        by_name.sort_by_key(|uses| uses[0].start);
        by_name.into_iter().filter_map(|uses| Self::new(uses, functions)).collect()
    }

    /// None for a name that is used only once, or that is a function, a type or an object.
    fn new(uses: &[Piece<'a>], functions: &[Function<'a>]) -> Option<Self> {
        let indexes =
            |it: &Piece| it.after().rest_of_file().outer().take_while(|it| it.is("[")).count();
        let depth = uses.iter().map(indexes).max()?;
        let is_no_number = |it: &Piece| {
            let next = it.after();
            let is_a_method = it.language() == Rust && next.after().is("min max abs");
            next.is("( :: !") || next.is_in_type() || next.is(".") && !is_a_method
        };
        let is_a_type = uses.iter().any(|it| it.before().is("new"));
        if uses.len() < 2 || is_a_type || depth == 0 && uses.iter().any(is_no_number) {
            return None;
        }
        let mut scopes: Vec<Piece> = Vec::new();
        for &place in uses {
            if scopes.last().is_none_or(|scope| !scope.contains(place)) {
                scopes.push(place.through(scope(place, functions)));
            }
        }
        let is_position = depth == 0 && uses.iter().any(|&it| is_used_as_position(it));
        Some(Self { name: uses[0].text(), depth, is_position, scopes })
    }

    pub(super) fn exists_at(&self, place: Piece) -> bool {
        self.scopes.iter().any(|scope| scope.contains(place) && scope.start != place.start)
    }
}

fn is_use(token: Piece) -> bool {
    let is_field = token.before().is(".") && !token.before().before().is("self this");
    token.is_name() && !is_field && !token.before().is("::")
}

/// Whether the name is used here as an index or a size.
fn is_used_as_position(name: Piece) -> bool {
    let holds_positions = |open: Piece| {
        open.is("[") && (open.before().is_name() || open.before().is("] int"))
            || open.before().is("range xrange for Array")
    };
    let line = name.rest_of_line();
    let is_length = name.after().is("= ,") && line.has("=") && line.has_length();
    let parents = std::iter::successors(name.parent(), |open| open.parent());
    is_length || parents.take(2).any(holds_positions) || name.before().is(".. ..=")
}

/// The block to whose end a name that is used here can be used too.
fn scope<'a>(place: Piece<'a>, functions: &[Function<'a>]) -> Piece<'a> {
    let is_python = place.language() == Python;
    let part = |it: &Function<'a>| if is_python { it.whole } else { it.parameters };
    match (functions.iter().find(|it| part(it).contains(place)), place.parent()) {
        (Some(function), _) => function.whole,
        _ if is_python => place.file(),
        _ if place.before().is("for") => place.before().statement(),
        (_, Some(open)) if open.is("{") => open.brackets(),
        (_, Some(open)) => scope(open, functions),
        (_, None) => place.file(),
    }
}
