//! One open bracket, and what has been seen inside it.

use crate::arithmetic;
use crate::error::ReadError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// `[`, `{`, or the parenthesis of a list's constructor, such as `arrayOf(`.
    List,
    /// A bare `(`: a tuple, or an aside in prose.
    Tuple,
    /// `a[3]` or `f(3)`, whose numbers are never rooms.
    Arguments,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    Nothing,
    Rooms,
    Rows,
    /// Something that spoils it as a row or a grid. A row beside that is an error.
    Junk,
    /// Keys, statements or sentences, among which anything may stand.
    Prose,
}

#[expect(clippy::struct_excessive_bools, reason = "they are independent observations")]
pub(super) struct Group {
    pub(super) opener: u8,
    pub(super) role: Role,
    pub(super) holds: Holds,
    /// Its rooms or its rows.
    pub(super) items: usize,
    /// The length of its rows.
    pub(super) cols: usize,
    /// Whether a comma has come since the last item.
    pub(super) comma: bool,
    /// Whether its rooms are separated by commas, once there are two.
    pub(super) commas: bool,
    /// Whether any number has stood directly inside it.
    pub(super) numeric: bool,
    /// Whether a whole grid has stood directly inside it.
    pub(super) has_grid: bool,
    /// Outside all other brackets: what the list just before its comma held.
    pub(super) neighbour: Option<Holds>,
    /// Whether it opened a line, outside all other brackets.
    pub(super) starts_line: bool,
    /// Whether it is a call such as `np.array(`, whose result can be computed with.
    pub(super) is_array: bool,
    /// Whether a row or a grid has stood directly inside it.
    pub(super) has_list: bool,
    /// Whether an operator stands before it.
    pub(super) operand: bool,
    /// Words that are harmless if a row follows, as in `new int[]{`, and this error if none does.
    pub(super) prefix: Option<ReadError>,
    /// What spoilt it.
    pub(super) flaw: Option<ReadError>,
}

impl Group {
    /// The group that `opener` starts, judged by the text on either side of it.
    pub(super) fn open(opener: u8, before: &[u8], after: Option<u8>, starts_line: bool) -> Self {
        let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_>".contains(byte);
        let named = before.last().is_some_and(in_name);
        let role = match opener {
            b'(' if named && is_constructor(before) => Role::List,
            b'(' if named => Role::Arguments,
            b'(' => Role::Tuple,
            b'[' if named && after != Some(b'[') => Role::Arguments,
            _ => Role::List,
        };
        let call = if opener == b'(' { arithmetic::before_array_call(before) } else { None };
        let operand =
            call.map_or_else(|| arithmetic::ends_with_sign(before), arithmetic::ends_with_operator);
        Self { is_array: call.is_some(), operand, ..Self::new(opener, role, starts_line) }
    }

    pub(super) fn new(opener: u8, role: Role, starts_line: bool) -> Self {
        Self {
            opener,
            role,
            holds: if role == Role::Arguments { Holds::Prose } else { Holds::Nothing },
            items: 0,
            cols: 0,
            comma: false,
            commas: false,
            numeric: false,
            has_grid: false,
            neighbour: None,
            starts_line,
            is_array: false,
            has_list: false,
            operand: false,
            prefix: None,
            flaw: None,
        }
    }

    pub(super) fn closer(&self) -> u8 {
        match self.opener {
            b'[' => b']',
            b'{' => b'}',
            _ => b')',
        }
    }

    /// Whether it is a parenthesis in prose, which may be left open without harm.
    pub(super) fn is_aside(&self) -> bool {
        self.role == Role::Tuple && self.holds == Holds::Prose
    }
}

/// Whether the text ends with a name such as `arrayOf`, `List.of`, `listOf<Int>` or `asList`.
fn is_constructor(before: &[u8]) -> bool {
    let name = match before {
        [.., b'>'] => &before[..type_start(before)],
        _ => before,
    };
    ["Of", ".of", "List"].iter().any(|end| name.ends_with(end.as_bytes()))
}

/// Where the `<...>` that ends the text begins.
fn type_start(before: &[u8]) -> usize {
    let mut depth = 0;
    let balanced = |&byte: &u8| {
        depth += i32::from(byte == b'>') - i32::from(byte == b'<');
        depth == 0
    };
    before.iter().rposition(balanced).unwrap_or(0)
}

/// Whether the text starts with the `[]` or `[3]{` of a type, as in `new int[]{`.
pub(super) fn is_array_type(text: &[u8]) -> bool {
    let [b'[', inside @ ..] = text else { return false };
    match inside.iter().take(10).take_while(|byte| byte.is_ascii_digit()).count() {
        0 => inside.starts_with(b"]"),
        digits => inside[digits..].starts_with(b"]{") || inside[digits..].starts_with(b"] {"),
    }
}
