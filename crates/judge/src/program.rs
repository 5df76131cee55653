//! Finding the answer in what a whole program printed.

use dungeon_diagnosis::Answer;

/// The last number on the last line, so that prompts and words around it do no harm.
pub(crate) fn answer_in(output: &str) -> Answer {
    let line = output.lines().map(str::trim).rfind(|line| !line.is_empty()).unwrap_or_default();
    let words = line.split(|it: char| it.is_whitespace() || ":=>".contains(it));
    let is_numeric = |word: &&str| word.contains(|it: char| it.is_ascii_digit());
    let last = words.map(|word| word.trim_end_matches(['.', '!'])).rfind(is_numeric);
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
        for text in
            ["7", "3\n 7.0 \n\n", "Rows: Row 1: Health:7", "Case #1: 7", "He needs 7 HP.", "=7."]
        {
            assert_eq!(answer_in(text), Answer::Number(7), "{text}");
        }
        for text in ["", "7.5", "[7]", "'7'", "7 5 2", "Row 7:", "version 0.1.7", "7\nbye"] {
            assert!(matches!(answer_in(text), Answer::Other(_)), "{text}");
        }
    }
}
