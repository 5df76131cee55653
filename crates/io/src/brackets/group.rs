//! What an opening bracket may start, judged by the text on either side of it.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    /// `[`, `{`, or the parenthesis of a list's constructor, such as `arrayOf(`.
    List,
    /// A bare `(`: a tuple, or an aside in prose.
    Tuple,
    /// `a[3]` or `f(3)`, whose numbers are never rooms.
    #[default]
    Arguments,
}

/// A pair of brackets. The default is the text outside all of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub(super) opener: &'static str,
    pub(super) closer: u8,
    pub(super) role: Role,
    /// How many brackets are open, this one included.
    pub(super) depth: usize,
    /// Whether it opens a line, outside all other brackets.
    pub(super) starts_line: bool,
    /// Whether the outermost bracket starts as JSON does, in which a comma always parts two numbers.
    pub(super) in_json: bool,
}

impl Group {
    /// The group that `mark` starts inside this one.
    pub(super) fn open(self, mark: u8, before: &[u8], after: &[u8]) -> Self {
        let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_>".contains(byte);
        let is_subscript = || without_types(before).last().is_some_and(in_name);
        let (opener, closer, role) = match mark {
            b'{' => ("{", b'}', Role::List),
            b'[' if !after.starts_with(b"[") && is_subscript() => ("[", b']', Role::Arguments),
            b'[' => ("[", b']', Role::List),
            _ if self.is_constructor(before) => ("(", b')', Role::List),
            _ if before.last().is_some_and(in_name) => ("(", b')', Role::Arguments),
            _ => ("(", b')', Role::Tuple),
        };
        let previous = before.iter().rfind(|byte| !b" \t".contains(byte));
        let starts_line = self.depth == 0 && previous.is_none_or(|byte| b"\n\r".contains(byte));
        let in_json = self.in_json
            || starts_line && (mark == b'[' || after.trim_ascii_start().starts_with(b"\""));
        Self { opener, closer, role, depth: self.depth + 1, starts_line, in_json }
    }

    /// Whether a word shows that this is an object, a block or a type such as `[i32; 3]`.
    pub(super) fn has_key(self, word: &[u8]) -> bool {
        word == b";" || is_key(word) && (self.opener == "{" || self.role == Role::Tuple)
    }

    /// Whether the text ends with a name such as `arrayOf`, `List.of`, `listOf<Int>` or `Array[Int]`.
    fn is_constructor(self, before: &[u8]) -> bool {
        let name = without_types(before);
        let is_one_of = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end.as_bytes()));
        // In JavaScript, `[Array(3)]` and `new Array(3)` give only a length.
        let is_length = self.opener == "[" || is_one_of(&["new Array", "return Array"]);
        let is_scala = is_one_of(&["Array", "Vector", "Seq", "Buffer"]) && !is_length;
        is_scala || is_one_of(&["Of", ".of", "List"])
    }
}

pub(super) fn is_key(word: &[u8]) -> bool {
    word.contains(&b'=') || word.split(|&byte| byte != b':').any(|colons| colons.len() == 1)
}

/// The text without the types or subscripts at its end, such as `<Int>` or `[i][0]`.
fn without_types(text: &[u8]) -> &[u8] {
    let mut depth = 0;
    let is_outside = |byte: &u8| {
        depth += i32::from(b">]".contains(byte)) - i32::from(b"<[".contains(byte));
        depth < 0 || depth == 0 && !b"<[".contains(byte)
    };
    text.iter().rev().take(50).position(is_outside).map_or(text, |back| &text[..text.len() - back])
}
