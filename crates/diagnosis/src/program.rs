//! What a whole program is given, and where its answer is in what it prints.

use dungeon_game::Dungeon;
use dungeon_game::io::FileType;

use crate::Answer;

/// How a dungeon is set out on standard input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Whether a count of cases comes first.
    is_counted: bool,
    /// How many of the first lines have their numbers one to a line instead.
    lines_apart: usize,
    /// Whether an empty line follows, for a program that says "Press Enter".
    waits: bool,
}

impl Layout {
    /// Every layout, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let kinds = [(false, 0), (true, 0), (false, 1), (true, 1), (false, usize::MAX)];
        let with = move |waits| {
            kinds.map(|(is_counted, lines_apart)| Self { is_counted, lines_apart, waits })
        };
        [false, true].into_iter().flat_map(with)
    }

    /// The dungeon, set out so.
    #[expect(clippy::missing_panics_doc, reason = "memory is writable")]
    pub fn input(self, dungeon: &Dungeon) -> Vec<u8> {
        let mut text = Vec::new();
        FileType::Txt.write(&mut text, dungeon).expect("memory is writable");
        for line in text.split_mut(|&byte| byte == b'\n').take(self.lines_apart) {
            line.iter_mut().filter(|byte| **byte == b' ').for_each(|space| *space = b'\n');
        }
        text.extend(self.waits.then_some(b'\n'));
        if self.is_counted { [b"1\n", &text[..]].concat() } else { text }
    }

    /// What the author of a program that fails should know about it.
    pub fn note(self) -> String {
        let count = if self.is_counted { "a count of 1 case, " } else { "" };
        format!(
            "It was run as a program. Its input was {count}the numbers of rows and columns, and then \
             the rooms. The last number that it printed was taken for its answer."
        )
    }
}

/// The last number printed, so that prompts and words around it do no harm.
pub fn answer_in(output: &str) -> Answer {
    let has_digit = |text: &str| text.contains(|it: char| it.is_ascii_digit());
    let mut lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
    let line =
        lines.clone().rfind(|line| has_digit(line)).or(lines.next_back()).unwrap_or_default();
    let words = line.split(|it: char| it.is_whitespace() || ":=>".contains(it));
    let mut words = words.map(|word| word.trim_end_matches(['.', ',', '!']));
    let last = words.rfind(|word| has_digit(word) && !word.contains(char::is_alphabetic));
    // A prompt, such as `Row 2:`, is no answer, and neither is a row of numbers.
    let is_a_row = line.split_whitespace().count() > 1
        && !line.contains(|it: char| it.is_alphabetic() || ":=>".contains(it));
    match last.filter(|_| !line.ends_with([':', '?']) && !is_a_row).map(Answer::parse) {
        Some(number @ Answer::Number(_)) => number,
        _ => Answer::Other(line.chars().take(80).collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prompts_do_no_harm_and_only_a_whole_number_is_an_answer() {
        let right =
            ["7", "3\n 7.0 \n\n", "Row 1: Health:7", "Case #1: 7\nBye", "7 HP for 2x3 rooms."];
        for text in right {
            assert_eq!(answer_in(text), Answer::Number(7), "{text}");
        }
        for text in ["", "Case 1: 7.5", "[7]", "'7'", "7 5 2", "Row 7:", "version 0.1.7"] {
            assert!(matches!(answer_in(text), Answer::Other(_)), "{text}");
        }
    }

    #[test]
    fn each_layout_has_the_same_numbers() {
        let dungeon = Dungeon::from_rows([[5, -6]]).unwrap();
        let texts: Vec<_> =
            Layout::all().map(|it| String::from_utf8(it.input(&dungeon)).unwrap()).collect();
        assert_eq!(texts[..3], ["1 2\n5 -6\n", "1\n1 2\n5 -6\n", "1\n2\n5 -6\n"]);
        assert_eq!(texts[4..6], ["1\n2\n5\n-6\n", "1 2\n5 -6\n\n"]);
    }
}
