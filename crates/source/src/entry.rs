//! Finding the function to call, and what each of its parameters wants.

use dungeon_problems::Problem;

use crate::Language::{C, Cpp, Go, Java, Python, Rust};
use crate::calls::sources;
use crate::outline::{Function, functions};
use crate::tokens::among;
use crate::views::Piece;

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

#[derive(Clone)]
pub(crate) struct Entry<'a> {
    pub(crate) function: Function<'a>,
    pub(crate) parameters: Vec<(Role, Piece<'a>)>,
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

pub(crate) fn candidates(file: Piece<'_>) -> Vec<Entry<'_>> {
    let functions = functions(file);
    let numbered = |(index, function)| Some((index, candidate(function)?));
    let found: Vec<_> = functions.iter().enumerate().filter_map(numbered).collect();
    let sources = sources(&functions, found.iter().map(|(index, _)| *index));
    let is_helper = |index: usize| sources[index].iter().any(|&source| source != index);
    found.into_iter().map(|(index, it)| Entry { is_helper: is_helper(index), ..it }).collect()
}

pub(crate) fn find(file: Piece<'_>, goal: Goal) -> Option<Entry<'_>> {
    let candidates = candidates(file);
    if let Some(line) = goal.line {
        return candidates.into_iter().find(|it| it.line() == line);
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
            !is_the_starters(entry) || entry.is_helper,
            !is_named_for_the_twist(entry),
            !is_the_starters(entry),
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
        candidates.iter().rfind(|it| same(it) && file.language().is_script()).unwrap_or(best);
    Some(Entry {
        has_known_name: best.has_known_name
            || is_the_starters(best)
            || is_named_for_the_twist(best),
        ..best.clone()
    })
}

impl Entry<'_> {
    pub(crate) fn line(&self) -> usize {
        self.function.parameters.before().line()
    }

    /// Its name and its line, for a sentence.
    pub(crate) fn describe(&self) -> String {
        format!("`{}`, on line {}", self.function.full_name(), self.line())
    }
}

pub(crate) fn is_known(name: &str) -> bool {
    KNOWN.contains(&plain(name).as_str())
}

fn plain(name: &str) -> String {
    name.replace(['_', '-'], "").to_lowercase()
}

fn candidate<'a>(function: &Function<'a>) -> Option<Entry<'a>> {
    let has_known_name = is_known(function.name);
    let is_constructor =
        among(function.name, "__init__ constructor new") || function.class() == Some(function.name);
    if !has_known_name && (is_constructor || is_test(function) || !returns(function)) {
        return None;
    }
    let language = function.whole.language();
    let mut all = function.parameters.split(",");
    let is_optional = |it: &Piece| it.find_outer("= ?").is_some();
    let is_static = function.head().mentions("static staticmethod");
    let takes_self = all.first().is_some_and(|first| match language {
        Python if function.class().is_some() && !is_static => {
            first.first().is("self cls") || all.len().is_multiple_of(2)
        }
        Rust => first.has("self"),
        _ => false,
    });
    all.drain(..usize::from(takes_self));
    all.truncate(all.iter().position(is_optional).unwrap_or(all.len()).max(1));
    let is_method = function.class().is_some() && !is_static && (language != Rust || takes_self);
    let parameters = roles(&all)?.into_iter().zip(all).collect();
    let function = function.clone();
    Some(Entry { function, parameters, is_method, has_known_name, is_helper: false })
}

pub(crate) fn is_test(function: &Function) -> bool {
    let name = plain(function.name);
    name == "main" || name.starts_with("test") || function.head().has("@ Test")
}

/// Whether it gives back a value, as far as can be seen.
pub(crate) fn returns(function @ Function { parameters, body, .. }: &Function) -> bool {
    let result_type = parameters.after().after().until(*body);
    match body.language() {
        Rust => result_type.has("->"),
        Go => !result_type.is_empty(),
        language if language.is_script() => {
            let is_a_value = body.before().is("=>") && !body.first().is("{");
            is_a_value || body.has("return") || function.head().has("lambda")
        }
        _ => !function.head().has("void"),
    }
}

pub(crate) fn parameter_name(parameter: Piece<'_>) -> &str {
    let mut names = parameter.outer().filter(|it| it.is_name());
    let type_comes_first = matches!(parameter.language(), C | Cpp | Java);
    if type_comes_first { names.last() } else { names.next() }.map_or("", Piece::text)
}

/// A grid alone, or with its two sizes in any place. The rows come first, unless the names say not.
fn roles(parameters: &[Piece]) -> Option<Vec<Role>> {
    let name = |index: usize| plain(parameter_name(parameters[index]));
    let depths: Vec<_> = parameters.iter().copied().map(depth).collect();
    let grid = (0..depths.len()).rev().max_by_key(|&it| depths[it])?;
    let sizes: Vec<_> = (0..depths.len()).filter(|&it| it != grid).collect();
    let mut roles = vec![Role::Grid; parameters.len()];
    match sizes[..] {
        [] if depths[grid] >= 2 || parameters[grid].language().is_script() => {}
        [first, second] if depths[grid] > depths[first].max(depths[second]) => {
            if sizes.iter().any(|&it| among(&name(it), "i j x y")) {
                return None;
            }
            let turned = among(&name(first), "w width") || name(first).contains("col");
            let cols = if depths[second] == 1 { Role::Lengths } else { Role::Cols };
            (roles[first], roles[second]) =
                if turned { (cols, Role::Rows) } else { (Role::Rows, cols) };
        }
        _ => return None,
    }
    Some(roles)
}

/// 2 for what could be a grid, 1 for a list and 0 for a number.
fn depth(parameter: Piece) -> usize {
    let name = parameter_name(parameter);
    if parameter.language().is_script() {
        let name = plain(name);
        let is_size = among(&name, "m n r c h w i j x y height width")
            || ["row", "col", "size"].iter().any(|part| name.contains(part));
        return if is_size { 0 } else { 2 };
    }
    let levels = parameter.tokens().filter(|it| it.is("[ < *")).count();
    let types = parameter.names().filter(|it| it.text() != name && !it.after().is("<"));
    let aliases = types.filter(|it| !it.is("ll Integer String string std")).count();
    (levels + 2 * aliases).min(2)
}
