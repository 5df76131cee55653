//! Turning someone's bytes into text, and their text into something that is safe to show.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Other bytes become U+FFFD.
///
/// ```
/// assert_eq!(dungeon_io::decode(b"\xff\xfeh\0i\0"), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The same for a stream, except that other bytes pass unchanged.
pub(crate) fn decode_stream(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// One line with nothing that a terminal would obey. Control characters, which include line breaks
/// and tabs, become U+FFFD. So do the characters that change the direction of text.
///
/// ```
/// assert_eq!(dungeon_io::printable("a\n\x1b[2J\u{202e}yp.exe"), "a��[2J�yp.exe");
/// ```
pub fn printable(text: &str) -> String {
    text.replace(is_obeyed, "\u{fffd}")
}

/// As [`printable`], but it keeps tabs and line breaks. CR LF becomes LF.
///
/// ```
/// assert_eq!(dungeon_io::printable_lines("a\r\n\tb\r\u{2067}"), "a\n\tb��");
/// ```
pub fn printable_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|it| is_obeyed(it) && it != '\n' && it != '\t', "\u{fffd}")
}

fn is_obeyed(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
