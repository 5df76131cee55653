//! Noticing code that computes with a grid, as in `-np.array(...)`. It is never run, so it gets a
//! warning.

const OPERATORS: &[u8] = b"+-*/";

fn in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"._".contains(&byte)
}

/// Whether the text before a bracket ends with a call such as `np.array`, and whether an operator
/// stands before that. Before anything else only a minus counts, if it is no hyphen, bullet or rule.
pub(crate) fn before(text: &[u8]) -> (bool, bool) {
    if ["array", "tensor", "matrix"].iter().any(|name| text.ends_with(name.as_bytes())) {
        let last = text.iter().rev().skip_while(|&&it| in_name(it)).find(|&&it| it != b' ');
        return (true, last.is_some_and(|it| OPERATORS.contains(it)));
    }
    let rest = text.strip_suffix(b"-");
    (false, rest.is_some_and(|rest| rest.last().is_none_or(|&it| !in_name(it) && it != b'-')))
}

/// Whether the text after a call goes on with an operator, perhaps after an attribute such as `.T`.
pub(crate) fn follows(text: &[u8]) -> bool {
    let rest = text.iter().take(40).skip_while(|&&byte| in_name(byte));
    rest.copied().find(|&byte| byte != b' ').is_some_and(|byte| OPERATORS.contains(&byte))
}

/// Whether the text after a list repeats it, as in `* 3`.
pub(crate) fn repeats(text: &[u8]) -> bool {
    let mut rest = text.iter().take(20).filter(|&&byte| byte != b' ');
    rest.next() == Some(&b'*') && rest.next().is_some_and(u8::is_ascii_digit)
}
