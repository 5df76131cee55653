//! The functions of a file, other than those inside functions.

use crate::Language::{Go, Java, Python, Rust};
use crate::tokens::Kind;
use crate::views::Piece;

/// Classes inside classes are followed only this deep.
const DEEPEST: usize = 8;

#[derive(Clone)]
pub(crate) struct Function<'a> {
    pub(crate) name: &'a str,
    /// The classes, modules or objects that it is in, the outermost first.
    pub(crate) owners: Vec<Owner<'a>>,
    /// All of it, with what comes before its name: modifiers, annotations and types.
    pub(crate) whole: Piece<'a>,
    pub(crate) parameters: Piece<'a>,
    pub(crate) body: Piece<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Owner<'a> {
    name: &'a str,
    /// Whether its functions may need an object to be made first.
    is_class: bool,
}

impl<'a> Function<'a> {
    pub(crate) fn head(&self) -> Piece<'a> {
        self.whole.until(self.parameters)
    }

    /// The names of its owners.
    pub(crate) fn path(&self) -> Vec<&'a str> {
        self.owners.iter().map(|owner| owner.name).collect()
    }

    /// With its owners, as in `Solution.solve`.
    pub(crate) fn full_name(&self) -> String {
        [self.path(), vec![self.name]].concat().join(".")
    }

    pub(crate) fn class(&self) -> Option<&'a str> {
        self.owners.last().filter(|owner| owner.is_class).map(|owner| owner.name)
    }
}

pub(crate) fn functions(file: Piece<'_>) -> Vec<Function<'_>> {
    if file.language() == Python { indented(file, &[]) } else { braced(file, &[]) }
}

fn indented<'a>(scope: Piece<'a>, owners: &[Owner<'a>]) -> Vec<Function<'a>> {
    let mut found = Vec::new();
    for whole in scope.statements() {
        let at = whole.outer().find(|it| it.starts_line() && !it.is("@")).unwrap_or(whole.first());
        let colon = at.through(whole).find_outer(":").unwrap_or(whole.last());
        let (name, body) = (at.after().text(), colon.after().through(whole));
        let function =
            |name, parameters| Function { name, owners: owners.to_vec(), whole, parameters, body };
        if at.matches("def _ (") {
            found.push(function(name, at.nth(2).inside()));
        } else if at.matches("_ = lambda") {
            found.push(function(at.text(), at.nth(3).until(colon)));
        } else if at.is("class") && owners.len() < DEEPEST {
            found.extend(indented(body, &[owners, &[Owner { name, is_class: true }]].concat()));
        }
    }
    found
}

fn braced<'a>(scope: Piece<'a>, owners: &[Owner<'a>]) -> Vec<Function<'a>> {
    let (mut found, mut start, mut at) = (Vec::new(), scope.first(), scope.first());
    while scope.contains(at) {
        if at.follows_break() {
            start = at;
        }
        if at.is("#") && at.language().is_c_or_cpp() {
            at = at.rest_of_line().after();
        } else if let Some(function) = function_at(start.until(at), at) {
            (start, at) = (function.whole.after(), function.whole.after());
            found.push(Function { owners: [owners, &function.owners].concat(), ..function });
        } else {
            if at.is("{") && owners.len() < DEEPEST {
                found.extend(braced(at.inside(), &[owners, &owners_in(start.until(at))].concat()));
            }
            let ends_item = at.is("; {")
                || at.is(",") && at.language().runs_on_node() && !at.is_in_type()
                || at.is(":") && at.before().is("public private protected");
            at = at.brackets().after();
            if ends_item {
                start = at;
            }
        }
    }
    found
}

/// What a brace opens, given what comes before it.
fn owners_in(head: Piece<'_>) -> Vec<Owner<'_>> {
    let keywords = head.outer().filter(|it| it.is("class struct interface impl namespace mod"));
    let Some(keyword) = keywords.last() else { return assigned(head) };
    // In `impl Trait for Type`, the owner is the type.
    let name = keyword.through(head).find("for").unwrap_or(keyword).after();
    if !name.is_name() {
        return assigned(head).iter().map(|it| Owner { is_class: true, ..*it }).collect();
    }
    vec![Owner { name: name.text(), is_class: !keyword.is("namespace mod") }]
}

/// In JavaScript, the dotted name that something is given, as in `module.exports =` or `solve:`.
fn assigned(head: Piece<'_>) -> Vec<Owner<'_>> {
    if !head.language().runs_on_node() {
        return Vec::new();
    }
    if head.matches("export default") {
        return ["exports", "default"].map(|name| Owner { name, is_class: false }).into();
    }
    let target = head.tokens().take_while(|it| !it.is("= : ("));
    let names = target.filter(|it| it.is_name() && !it.is("prototype"));
    names.map(|it| Owner { name: it.text(), is_class: it.matches("_ . prototype") }).collect()
}

/// The function whose parameters open at `open`, given what comes before that.
fn function_at<'a>(head: Piece<'a>, open: Piece<'a>) -> Option<Function<'a>> {
    let language = open.language();
    let is_bare_arrow = language.runs_on_node() && open.matches("_ =>");
    if !open.is("(") && !is_bare_arrow || open.is_in_type() {
        return None;
    }
    let parameters = if open.is("(") { open.inside() } else { open };
    let body = body_after(open.brackets())?;
    let name = head.tokens().rfind(|it| !it.is_in_type())?;
    let is_declared = name.is_name() && !name.before().is("@ . new");
    let is_assigned = head.find_outer("= :").is_some();

    let (name, owners) = if language.runs_on_node() && (is_assigned || !is_declared) {
        let mut path = assigned(head);
        (path.pop()?.name, path)
    } else if !is_declared || language == Rust && !name.before().is("fn") {
        return None;
    } else if name.before().is("::") || language == Go && name.before().is(")") {
        (name.text(), vec![Owner { name: name.before().before().text(), is_class: true }])
    } else {
        (name.text(), Vec::new())
    };
    Some(Function { name, owners, whole: head.through(body), parameters, body })
}

/// The body, past any type or qualifier that follows the parameters.
fn body_after(parameters: Piece<'_>) -> Option<Piece<'_>> {
    let next = parameters.after();
    for at in next.until(next.nth(40)).outer() {
        match at.text() {
            "{" => return Some(at.brackets()),
            "=>" => return Some(at.after().expression()),
            _ if at.is_in_type() => {}
            "," if at.language() == Java => {}
            "class" | ";" | "," | "=" | "}" | "@" => return None,
            "(" if !matches!(at.language(), Go | Rust) => return None,
            _ if at.kind() == Kind::Name && at.follows_break() => return None,
            _ => {}
        }
    }
    None
}
