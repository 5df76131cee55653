//! Single quotes, which the examples use and cmd.exe does not understand.

use std::ffi::OsString;
use std::path::Path;

/// The arguments as a Unix shell would have passed them: without single quotes, and not split at
/// the spaces between a pair. A file that really has quotes in its name keeps them, and so does
/// someone else's command, after `--`.
pub(crate) fn strip(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut words: Vec<_> = arguments.collect();
    let mut first = 0;
    while words.get(first).is_some_and(|word| word != "--") {
        if let Some((text, pieces)) = quoted(&words[first..]) {
            words.splice(first..first + pieces, [text.into()]);
        }
        first += 1;
    }
    words
}

/// The text between the quotes that the first word opens, and how many words that takes.
fn quoted(words: &[OsString]) -> Option<(String, usize)> {
    let mut text = words[0].to_str()?.strip_prefix('\'')?.to_owned();
    let mut pieces = 1;
    while !text.ends_with('\'') {
        text.extend([" ", words.get(pieces)?.to_str()?]);
        pieces += 1;
    }
    text.pop();
    (!Path::new(&words[0]).exists()).then_some((text, pieces))
}
