//! A checksum in a comment at the end of a page. It shows an edit even in a copy, and a page is often
//! kept in git or sent to someone.

use std::hash::Hasher;

use fnv::FnvHasher;

const OPENING: &str = "<!-- Written by dungeon. Checksum: ";
const END: &str = "</html>\n";

pub(super) fn add(html: &str) -> String {
    let html = html.replace("\r\n", "\n");
    let body = html.strip_suffix(END).unwrap_or(&html);
    let mut checksum = FnvHasher::default();
    checksum.write(body.as_bytes());
    format!("{body}{OPENING}{:016x} -->\n{END}", checksum.finish())
}

/// The pages of the first release have no seal. In those, only what was added at the end shows.
pub(super) fn is_unbroken(html: &str) -> bool {
    match html.rsplit_once(OPENING) {
        Some((body, _)) => add(body) == html,
        None => html.ends_with(END),
    }
}
