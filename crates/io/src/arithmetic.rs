//! Noticing code that computes with a grid, as in `-np.array(...)`. It is never run, so it gets a
//! warning.

const OPERATORS: &[u8] = b"+-*/";

fn in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"._".contains(&byte)
}

/// If the text ends with a name such as `np.array`, the text before that name.
pub(crate) fn before_array_call(text: &[u8]) -> Option<&[u8]> {
    ["array", "tensor", "matrix"].iter().find(|name| text.ends_with(name.as_bytes()))?;
    let name = text.iter().rev().take_while(|&&byte| in_name(byte)).count();
    Some(&text[..text.len() - name])
}

/// Whether the text ends with a minus sign that is no hyphen, bullet or rule.
pub(crate) fn ends_with_sign(text: &[u8]) -> bool {
    text.strip_suffix(b"-")
        .is_some_and(|rest| rest.last().is_none_or(|&it| !in_name(it) && it != b'-'))
}

pub(crate) fn ends_with_operator(text: &[u8]) -> bool {
    text.iter().rfind(|&&byte| byte != b' ').is_some_and(|byte| OPERATORS.contains(byte))
}

/// Whether the text after a call goes on with an operator, perhaps after an attribute such as `.T`.
pub(crate) fn starts_with_operator(text: &[u8]) -> bool {
    let rest = text.iter().take(40).skip_while(|&&byte| in_name(byte));
    rest.copied().find(|&byte| byte != b' ').is_some_and(|byte| OPERATORS.contains(&byte))
}
