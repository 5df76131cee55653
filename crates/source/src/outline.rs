//! The functions of a file, other than those inside functions.

use crate::Language::{Go, Java, Python, Rust};
use crate::lexer::Kind;
use crate::tokens::{Span, Tokens, among};

#[derive(Clone, Debug)]
pub(crate) struct Function<'a> {
    pub(crate) name: &'a str,
    /// The classes, modules or objects that it is in, the outermost first.
    pub(crate) owners: Vec<Owner<'a>>,
    /// All of it, with what comes before its name: modifiers, annotations and types.
    pub(crate) whole: Span,
    pub(crate) parameters: Span,
    pub(crate) body: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Owner<'a> {
    pub(crate) name: &'a str,
    /// Whether its functions may need an object to be made first.
    pub(crate) is_class: bool,
}

impl Function<'_> {
    pub(crate) fn head(&self) -> Span {
        self.whole.start..self.parameters.start
    }

    /// With its owners, as in `Solution.solve`.
    pub(crate) fn full_name(&self) -> String {
        self.owners.iter().map(|owner| owner.name).chain([self.name]).collect::<Vec<_>>().join(".")
    }

    pub(crate) fn class(&self) -> Option<&str> {
        self.owners.last().filter(|owner| owner.is_class).map(|owner| owner.name)
    }
}

pub(crate) fn functions<'a>(tokens: &Tokens<'a>) -> Vec<Function<'a>> {
    let mut found = Vec::new();
    if tokens.language == Python {
        indented(tokens, tokens.all(), &[], &mut found);
    } else {
        braced(tokens, tokens.all(), &[], &mut found);
    }
    found
}

/// Classes inside classes are followed only this deep.
const DEEPEST: usize = 8;

fn indented<'a>(
    tokens: &Tokens<'a>,
    scope: Span,
    owners: &[Owner<'a>],
    found: &mut Vec<Function<'a>>,
) {
    let (mut start, mut index) = (scope.start, scope.start);
    while index < scope.end {
        let end = tokens.statement_end(index);
        let colon = tokens.outer(index..end).find(|&it| tokens.at(it) == ":").unwrap_or(end - 1);
        let mut add = |name, parameters| {
            let owners = owners.to_vec();
            found.push(Function {
                name,
                owners,
                whole: start..end,
                parameters,
                body: colon + 1..end,
            });
        };
        if tokens.matches(index, "def _ (") {
            add(tokens.at(index + 1), tokens.inside(index + 2));
        } else if tokens.matches(index, "_ = lambda") {
            add(tokens.at(index), index + 3..colon);
        } else if tokens.at(index) == "class" && owners.len() < DEEPEST {
            let class = Owner { name: tokens.at(index + 1), is_class: true };
            indented(tokens, colon + 1..end, &[owners, &[class]].concat(), found);
        }
        if tokens.at(index) != "@" {
            start = end;
        }
        index = end;
    }
}

fn braced<'a>(
    tokens: &Tokens<'a>,
    scope: Span,
    owners: &[Owner<'a>],
    found: &mut Vec<Function<'a>>,
) {
    let (mut start, mut index) = (scope.start, scope.start);
    while index < scope.end {
        if tokens.breaks_statement(index) {
            start = index;
        }
        let word = tokens.at(index);
        if word == "#" && tokens.language.is_c_or_cpp() {
            index = tokens.line_end(index);
        } else if let Some(mut function) = function_at(tokens, start, index) {
            function.owners.splice(..0, owners.iter().copied());
            (start, index) = (function.whole.end, function.whole.end);
            found.push(function);
        } else {
            if word == "{" && owners.len() < DEEPEST {
                let inner = [owners, &owners_in(tokens, start..index)].concat();
                braced(tokens, tokens.inside(index), &inner, found);
            }
            let ends_item = among(word, "; {")
                || (word == "," && tokens.language.runs_on_node() && !tokens.in_type(index))
                || (word == ":" && among(tokens.before(index), "public private protected"));
            index = tokens.next(index);
            if ends_item {
                start = index;
            }
        }
    }
}

/// What a brace opens, given what comes before it.
fn owners_in<'a>(tokens: &Tokens<'a>, head: Span) -> Vec<Owner<'a>> {
    let is_keyword =
        |&it: &usize| among(tokens.at(it), "class struct interface impl namespace mod");
    let Some(keyword) = tokens.outer(head.clone()).filter(is_keyword).last() else {
        return assigned(tokens, head);
    };
    // In `impl Trait for Type`, the owner is the type.
    let name = tokens.find(keyword..head.end, "for").unwrap_or(keyword) + 1;
    if !tokens.is_name(name) {
        return assigned(tokens, head).iter().map(|it| Owner { is_class: true, ..*it }).collect();
    }
    vec![Owner { name: tokens.at(name), is_class: !among(tokens.at(keyword), "namespace mod") }]
}

/// In JavaScript, the dotted name that something is given, as in `module.exports =` or `solve:`.
fn assigned<'a>(tokens: &Tokens<'a>, head: Span) -> Vec<Owner<'a>> {
    if !tokens.language.runs_on_node() {
        return Vec::new();
    }
    if tokens.matches(head.start, "export default") {
        return ["exports", "default"].map(|name| Owner { name, is_class: false }).into();
    }
    let target = head.take_while(|&it| !among(tokens.at(it), "= : ("));
    let names = target.filter(|&it| tokens.is_name(it) && tokens.at(it) != "prototype");
    let is_class = |it| tokens.matches(it + 1, ". prototype");
    names.map(|it| Owner { name: tokens.at(it), is_class: is_class(it) }).collect()
}

/// The function whose parameters open at `open`, in the item that begins at `start`.
fn function_at<'a>(tokens: &Tokens<'a>, start: usize, open: usize) -> Option<Function<'a>> {
    let is_bare_arrow = tokens.language.runs_on_node() && tokens.matches(open, "_ =>");
    if tokens.at(open) != "(" && !is_bare_arrow || tokens.in_type(open) {
        return None;
    }
    let parameters = if tokens.at(open) == "(" { tokens.inside(open) } else { open..open + 1 };
    let body = body_after(tokens, tokens.next(open))?;
    let name = (start..open).rev().find(|&it| !tokens.in_type(it))?;
    let is_declared = tokens.is_name(name) && !among(tokens.before(name), "@ . new");
    let is_assigned = tokens.outer(start..open).any(|it| among(tokens.at(it), "= :"));

    let (name, owners) = if tokens.language.runs_on_node() && (is_assigned || !is_declared) {
        let mut path = assigned(tokens, start..open);
        (path.pop()?.name, path)
    } else if !is_declared || tokens.language == Rust && tokens.before(name) != "fn" {
        return None;
    } else {
        let class = match tokens.before(name) {
            "::" => name.checked_sub(2),
            ")" if tokens.language == Go => name.checked_sub(2),
            _ => None,
        };
        let class = class.map(|it| Owner { name: tokens.at(it), is_class: true });
        (tokens.at(name), class.into_iter().collect())
    };
    Some(Function { name, owners, whole: start..body.end, parameters, body })
}

/// The body, past any type or qualifier that follows the parameters.
fn body_after(tokens: &Tokens, from: usize) -> Option<Span> {
    for index in tokens.outer(from..tokens.len().min(from + 40)) {
        match tokens.at(index) {
            "{" => return Some(index..tokens.next(index)),
            "=>" => return Some(index + 1..tokens.expression_end(index + 1).max(index + 1)),
            _ if tokens.in_type(index) => {}
            "," if tokens.language == Java => {}
            "class" | ";" | "," | "=" | "}" | "@" => return None,
            "(" if !matches!(tokens.language, Go | Rust) => return None,
            _ if tokens.kind(index) == Kind::Name && tokens.breaks_statement(index) => return None,
            _ => {}
        }
    }
    None
}
