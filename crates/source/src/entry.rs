//! Finding the function to call, and what each of its parameters wants.

use dungeon_problems::Problem;

use crate::Language::{Go, Java, Python, Rust};
use crate::calls::Calls;
use crate::outline::Function;
use crate::tokens::{Span, Tokens, among};

/// The judges' names for it, without capitals or underscores.
const KNOWN: [&str; 3] = ["calculateminimumhp", "minpoints", "mininitialpoints"];
/// Helpers have this name too, so it comes first only where the problem's starter has it.
const SOLVE: &str = "solve";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Grid,
    Rows,
    Cols,
    /// The length of each row, as LeetCode gives it to C.
    Lengths,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry<'a> {
    pub(crate) function: Function<'a>,
    pub(crate) parameters: Vec<(Role, Span)>,
    /// Whether it is called on an object.
    pub(crate) is_method: bool,
    pub(crate) has_known_name: bool,
    /// Whether another function that takes a dungeon calls it.
    pub(crate) is_helper: bool,
}

/// What the function is wanted for, and the line of the one that the user chose, if they did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Goal {
    pub(crate) problem: Problem,
    pub(crate) line: Option<usize>,
}

pub(crate) fn candidates<'a>(tokens: &Tokens<'a>, functions: &[Function<'a>]) -> Vec<Entry<'a>> {
    let numbered = |(index, function)| Some((index, candidate(tokens, function)?));
    let found: Vec<_> = functions.iter().enumerate().filter_map(numbered).collect();
    let sources = Calls::new(tokens, functions).sources(found.iter().map(|(index, _)| *index));
    let is_helper = |index: usize| sources[index].iter().any(|&source| source != index);
    found.into_iter().map(|(index, it)| Entry { is_helper: is_helper(index), ..it }).collect()
}

pub(crate) fn find<'a>(
    tokens: &Tokens<'a>,
    functions: &[Function<'a>],
    goal: Goal,
) -> Option<Entry<'a>> {
    let candidates = candidates(tokens, functions);
    if let Some(line) = goal.line {
        return candidates.into_iter().find(|it| it.line(tokens) == line);
    }
    // A twist's file may hold other twists too, or the classic, which it may call.
    let is_twist = !goal.problem.has_strategies;
    let is_the_starters = |entry: &Entry| {
        goal.problem.starter.snake_case == SOLVE && plain(entry.function.name) == SOLVE
    };
    let is_named_for_the_twist = |entry: &Entry| {
        is_twist
            && plain(entry.function.name).contains(&plain(goal.problem.name))
            && !entry.is_helper
    };
    let rank = |entry: &Entry| {
        let like_known = KNOWN.iter().any(|known| plain(entry.function.name).starts_with(known));
        let in_solution = entry.function.class() == Some("Solution");
        (
            !is_the_starters(entry),
            !is_named_for_the_twist(entry),
            is_twist && entry.is_helper,
            !entry.has_known_name,
            entry.is_helper,
            !like_known,
            !in_solution,
            plain(entry.function.name) != SOLVE,
            entry.parameters.len(),
        )
    };
    let best = candidates.iter().min_by_key(|it| rank(it))?;
    // Of two definitions of one name, a script keeps the later.
    let same = |it: &&Entry| {
        (it.function.name, &it.function.owners) == (best.function.name, &best.function.owners)
    };
    let best =
        candidates.iter().rfind(|it| same(it) && tokens.language.is_script()).unwrap_or(best);
    Some(Entry {
        has_known_name: best.has_known_name
            || is_the_starters(best)
            || is_named_for_the_twist(best),
        ..best.clone()
    })
}

impl Entry<'_> {
    pub(crate) fn line(&self, tokens: &Tokens) -> usize {
        tokens.line(self.function.parameters.start.saturating_sub(1))
    }

    /// Its name and its line, for a sentence.
    pub(crate) fn describe(&self, tokens: &Tokens) -> String {
        format!("`{}`, on line {}", self.function.full_name(), self.line(tokens))
    }
}

pub(crate) fn is_known(name: &str) -> bool {
    KNOWN.contains(&plain(name).as_str())
}

fn plain(name: &str) -> String {
    name.replace(['_', '-'], "").to_lowercase()
}

fn candidate<'a>(tokens: &Tokens<'a>, function: &Function<'a>) -> Option<Entry<'a>> {
    let has_known_name = is_known(function.name);
    let is_constructor =
        among(function.name, "__init__ constructor new") || function.class() == Some(function.name);
    if !has_known_name
        && (is_constructor || is_test(tokens, function) || !returns(tokens, function))
    {
        return None;
    }
    let mut all = tokens.split(function.parameters.clone(), ",");
    let is_optional = |it: &Span| tokens.outer(it.clone()).any(|it| among(tokens.at(it), "= ?"));
    let is_static = ["static", "staticmethod"].iter().any(|it| tokens.has(function.head(), it));
    let takes_self = all.first().is_some_and(|first| match tokens.language {
        Python if function.class().is_some() && !is_static => {
            among(tokens.at(first.start), "self cls") || all.len().is_multiple_of(2)
        }
        Rust => tokens.has(first.clone(), "self"),
        _ => false,
    });
    all.drain(..usize::from(takes_self));
    all.truncate(all.iter().position(is_optional).unwrap_or(all.len()).max(1));
    let is_method =
        function.class().is_some() && !is_static && (tokens.language != Rust || takes_self);
    let parameters = roles(tokens, &all)?.into_iter().zip(all).collect();
    Some(Entry {
        function: function.clone(),
        parameters,
        is_method,
        has_known_name,
        is_helper: false,
    })
}

pub(crate) fn is_test(tokens: &Tokens, function: &Function) -> bool {
    let name = plain(function.name);
    name == "main" || name.starts_with("test") || tokens.has(function.head(), "@ Test")
}

/// Whether it gives back a value, as far as can be seen.
pub(crate) fn returns(tokens: &Tokens, function: &Function) -> bool {
    match tokens.language {
        Rust => tokens.has(function.parameters.end..function.body.start, "->"),
        Go => function.parameters.end + 1 < function.body.start,
        language if language.is_script() => {
            tokens.has(function.body.clone(), "return")
                || tokens.has(function.head(), "lambda")
                || tokens.before(function.body.start) == "=>"
                    && tokens.at(function.body.start) != "{"
        }
        _ => !tokens.has(function.head(), "void"),
    }
}

pub(crate) fn parameter_name<'a>(tokens: &Tokens<'a>, parameter: &Span) -> &'a str {
    let mut names = tokens.outer(parameter.clone()).filter(|&it| tokens.is_name(it));
    let type_comes_first = tokens.language.is_c_or_cpp() || tokens.language == Java;
    if type_comes_first { names.last() } else { names.next() }.map_or("", |it| tokens.at(it))
}

/// A grid alone, or with its two sizes in any place. The rows come first, unless the names say not.
fn roles(tokens: &Tokens, parameters: &[Span]) -> Option<Vec<Role>> {
    let name = |it: &Span| plain(parameter_name(tokens, it));
    let depths: Vec<_> = parameters.iter().map(|it| depth(tokens, it)).collect();
    let grid = (0..depths.len()).rev().max_by_key(|&it| depths[it])?;
    let sizes: Vec<_> = (0..depths.len()).filter(|&it| it != grid).collect();
    let mut roles = vec![Role::Grid; parameters.len()];
    match sizes[..] {
        [] if depths[grid] >= 2 || tokens.language.is_script() => {}
        [first, second] if depths[grid] > depths[first].max(depths[second]) => {
            if sizes.iter().any(|&it| among(&name(&parameters[it]), "i j x y")) {
                return None;
            }
            let first_name = name(&parameters[first]);
            let turned = among(&first_name, "w width") || first_name.contains("col");
            let cols = if depths[second] == 1 { Role::Lengths } else { Role::Cols };
            (roles[first], roles[second]) =
                if turned { (cols, Role::Rows) } else { (Role::Rows, cols) };
        }
        _ => return None,
    }
    Some(roles)
}

/// 2 for what could be a grid, 1 for a list and 0 for a number.
fn depth(tokens: &Tokens, parameter: &Span) -> usize {
    let name = parameter_name(tokens, parameter);
    if tokens.language.is_script() {
        let name = plain(name);
        let is_size = among(&name, "m n r c h w i j x y height width")
            || ["row", "col", "size"].iter().any(|part| name.contains(part));
        return if is_size { 0 } else { 2 };
    }
    let levels = parameter.clone().filter(|&it| among(tokens.at(it), "[ < *")).count();
    let is_alias = |it: usize| {
        tokens.is_name(it)
            && !among(tokens.at(it), "ll Integer String string std")
            && tokens.at(it) != name
    };
    let aliases = parameter.clone().filter(|&it| is_alias(it) && tokens.at(it + 1) != "<").count();
    (levels + 2 * aliases).min(2)
}
