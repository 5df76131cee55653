//! What a whole program is given, and where its answer is in what it prints.

use dungeon_game::Dungeon;
use dungeon_game::io::FileType;

use crate::Answer;

/// A first case of two. A program that expects no count of cases never reads past it.
const DECOY: &[u8] = b"3 3\n0 0 0\n0 0 0\n0 0 0\n";

/// How a dungeon is set out on standard input, and where its answer is in the output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub(crate) count: Count,
    /// How many of the first lines have their numbers one to a line instead.
    lines_apart: usize,
    /// Whether an empty line follows, for a program that says "Press Enter".
    waits: bool,
    pick: Pick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Count {
    #[default]
    None,
    One,
    /// The dungeon is the second case.
    Two,
}

/// Which of the numbers that it prints is its answer. It may go on to print its route, or its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Pick {
    #[default]
    Last,
    First,
    LastButOne,
}

impl Layout {
    pub(crate) fn with(count: Count) -> Self {
        Self { count, ..Self::default() }
    }

    /// The other ways to find an answer in the same output.
    pub(crate) fn other_picks(self) -> [Self; 2] {
        [Pick::First, Pick::LastButOne].map(|pick| Self { pick, ..self })
    }

    /// The other ways to break the same input into lines.
    pub(crate) fn other_lines(self) -> [Self; 5] {
        [(1, false), (usize::MAX, false), (0, true), (1, true), (usize::MAX, true)]
            .map(|(lines_apart, waits)| Self { lines_apart, waits, ..self })
    }

    #[expect(clippy::missing_panics_doc, reason = "memory is writable")]
    pub fn input(self, dungeon: &Dungeon) -> Vec<u8> {
        let mut text = Vec::new();
        FileType::Txt.write(&mut text, dungeon).expect("memory is writable");
        // A judge puts a space between the sides, where a file may have a tab.
        text.iter_mut().filter(|byte| **byte == b'\t').for_each(|tab| *tab = b' ');
        for line in text.split_mut(|&byte| byte == b'\n').take(self.lines_apart) {
            line.iter_mut().filter(|byte| **byte == b' ').for_each(|space| *space = b'\n');
        }
        text.extend(self.waits.then_some(b'\n'));
        match self.count {
            Count::None => text,
            Count::One => [b"1\n", &text[..]].concat(),
            Count::Two => [b"2\n", DECOY, &text].concat(),
        }
    }

    /// The answer in what a program printed. Prompts and words around it do no harm.
    pub fn answer_in(self, output: &str) -> Answer {
        let mut all = output.lines().flat_map(numbers);
        let picked = match self.pick {
            Pick::Last => None,
            Pick::First => all.next(),
            Pick::LastButOne => all.nth_back(1),
        };
        picked.map_or_else(|| last_answer(output), Answer::parse)
    }

    /// What the author of a program that fails should know about it.
    pub fn note(self) -> String {
        let count = if self.count == Count::None { "" } else { "a count of 1 case, " };
        let which = match self.pick {
            Pick::Last => "last number",
            Pick::First => "first number",
            Pick::LastButOne => "last number but one",
        };
        format!(
            "It was run as a program. Its input was {count}the numbers of rows and columns, and then \
             the rooms. The {which} that it printed was taken for its answer."
        )
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit())
}

/// The words of a line that could be an answer. A prompt, such as `Row 2:`, has none.
fn numbers(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    let line = if line.trim_end().ends_with([':', '?']) { "" } else { line };
    let words = line.split(|it: char| it.is_whitespace() || ":=>".contains(it));
    let words = words.map(|word| word.trim_end_matches(['.', ',', '!']));
    words.filter(|word| {
        has_digit(word) && !word.contains(|it: char| it.is_alphabetic() || it == '#')
    })
}

fn last_answer(output: &str) -> Answer {
    let mut lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
    let line = lines.clone().rfind(|it| has_digit(it)).or(lines.next_back()).unwrap_or_default();
    let is_a_row = line.split_whitespace().count() > 1
        && !line.contains(|it: char| it.is_alphabetic() || ":=>".contains(it));
    match numbers(line).next_back().filter(|_| !is_a_row).map(Answer::parse) {
        Some(number @ Answer::Number(_)) => number,
        _ => Answer::Other(line.chars().take(80).collect()),
    }
}

#[cfg(test)]
#[path = "../tests/unit/program.rs"]
mod tests;
