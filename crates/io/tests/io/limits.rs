use std::io::{self, Read};

use dungeon_io::Reader;

use crate::{read, shown};

/// A start, and then a pattern for ever. It fails the test if much of it is read.
struct Endless {
    bytes: Box<dyn Iterator<Item = u8>>,
    allowed: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.allowed = self.allowed.checked_sub(buffer.len()).expect("the reader read on");
        buffer.fill_with(|| self.bytes.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_is_refused_without_reading_on() {
    for (start, pattern, expected) in [
        ("", "[", "16 brackets"),
        ("", "(", "16 brackets"),
        ("", "\0", "not text"),
        ("100000 100000\n", "1 2 3\n", "2^28"),
        ("1 3\n", "1 2 3\n", "more follow"),
        ("", "[[1]]", "1000000 dungeons"),
    ] {
        let bytes = Box::new(start.bytes().chain(pattern.bytes().cycle()));
        let result = shown(Reader::new().read(Endless { bytes, allowed: 8 << 20 }));
        assert!(result.contains(expected), "{pattern}: {result}");
    }
}

#[test]
fn a_fault_far_along_one_line_gets_its_column_and_a_short_excerpt() {
    for start in ["[[", "1,"] {
        let text = format!("\n{start}{}4.5,{}", "−1,".repeat(400_000), "7,".repeat(1000));
        let error = read(text).unwrap_err();
        assert_eq!(error.line_and_column(), Some((2, 1_200_003)));
        let excerpt = error.excerpt().unwrap();
        let column = |line: &str, mark| line.chars().position(|character| character == mark);
        let lines: Vec<_> = excerpt.lines().filter(|line| line.len() > 5).collect();
        assert_eq!(column(lines[0], '4'), column(lines[1], '^'), "{excerpt}");
        assert!(excerpt.len() < 200 && excerpt.contains("^^^"), "{excerpt}");
    }
}

#[test]
#[ignore = "slow"]
fn a_grid_is_found_after_more_prose_than_the_window_holds() {
    for filler in ["Some words (and more).\r\n", "# a comment\n", "\n", "word "] {
        let text = filler.repeat(1_200_000 / filler.len());
        assert_eq!(shown(read(text.clone() + "[[1,2]]")), "[[1,2]]", "{filler}");
        let line = read(text.clone() + "[[1,x]]").unwrap_err().line_and_column().unwrap().0;
        assert_eq!(line, text.matches('\n').count() as u64 + 1);
    }
}

#[test]
fn control_characters_never_reach_a_message() {
    let error = read("[[1,\x1b]0;title\x07]]").unwrap_err();
    let message = format!("{error}{}", error.excerpt().unwrap());
    assert!(!message.contains(['\x1b', '\x07']), "{message:?}");
}

/// Fails once, with this kind of error, and then has nothing more.
struct Failing(Option<io::ErrorKind>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[test]
fn a_failed_read_is_told_from_bad_input_and_an_interrupted_one_is_tried_again() {
    let npy = std::fs::read(crate::fixture("numpy/flat.npy")).unwrap();
    for bytes in [&npy[..], b"[[1, 2, 3]]"] {
        let failing = |kind| Reader::new().read(bytes.chain(Failing(Some(kind))));
        assert!(failing(io::ErrorKind::Interrupted).is_ok());
        assert_eq!(shown(failing(io::ErrorKind::TimedOut)), "error: timed out");
    }
}
