//! The readings `sized` and `cases`, in which the numbers announce their own size.

use dungeon_core::Dungeon;

use super::line::Line;
use crate::error::Cause;
use crate::format::Format;
use crate::reading::MAX_DUNGEONS;

/// What the layout of the lines says about these readings.
#[derive(Default)]
pub(super) struct Header {
    /// How many numbers the first two lines have.
    widths: Vec<usize>,
    /// Whether there are separators or quotes, which judges never use.
    punctuated: bool,
}

/// A dungeon among the numbers.
pub(super) struct Case {
    pub(super) start: usize,
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl Case {
    /// The case whose size is given at `at`.
    fn at(numbers: &[i32], at: usize) -> Result<Self, String> {
        let Some(&[rows, cols]) = numbers.get(at..at + 2) else {
            return Err("the input ends before its size, `rows cols`, is given".into());
        };
        let (Ok(high @ 1..), Ok(wide @ 1..)) = (usize::try_from(rows), usize::try_from(cols))
        else {
            return Err(format!("`{rows} {cols}` is not a size"));
        };
        Dungeon::check_size(high, wide).map_err(|error| error.to_string())?;
        Ok(Self { start: at + 2, rows: high, cols: wide })
    }

    fn end(&self) -> usize {
        self.start + self.rows * self.cols
    }
}

impl Header {
    pub(super) fn note(&mut self, line: &Line) {
        self.punctuated |= line.punctuated;
        if self.widths.len() < 2 {
            self.widths.push(line.rooms);
        }
    }

    /// Whether more numbers could still make the format fit.
    pub(super) fn may_fit(&self, format: Format, numbers: &[i32]) -> bool {
        !self.punctuated
            && match format {
                Format::Cases => {
                    self.widths[0] == 1
                        && numbers[0] > 0
                        && (numbers.len() < 3 || Case::at(numbers, 1).is_ok())
                }
                _ => {
                    numbers.len() < 2
                        || Case::at(numbers, 0).is_ok_and(|case| numbers.len() <= case.end())
                }
            }
    }

    /// The format that the first lines suggest.
    pub(super) fn resembles(&self, numbers: &[i32]) -> Option<Format> {
        match (&self.widths[..], numbers) {
            _ if self.punctuated => None,
            ([1, 2], [(1..), (1..), (1..), ..]) => Some(Format::Cases),
            ([2, next], [(1..), (1..), ..]) if *next != 2 => Some(Format::Sized),
            _ => None,
        }
    }

    /// The cases, if the format accounts for every number.
    pub(super) fn split(&self, format: Format, numbers: &[i32]) -> Result<Vec<Case>, Cause> {
        let fail = |why: String| Err(Cause::Judge(format!("read as `{}`, {why}", format.name())));
        if self.punctuated {
            return fail("the numbers must be separated by white space alone".into());
        }
        let (count, mut at) = match usize::try_from(numbers[0]) {
            _ if format == Format::Sized => (1, 0),
            Ok(count @ 1..=MAX_DUNGEONS) if self.widths[0] == 1 => (count, 1),
            _ => {
                return fail(format!(
                    "the first line must be just a count from 1 to {MAX_DUNGEONS}"
                ));
            }
        };
        let mut cases = Vec::new();
        for number in 1..=count {
            let which = || {
                if format == Format::Sized {
                    String::new()
                } else {
                    format!("case {number} of {count}: ")
                }
            };
            let case = match Case::at(numbers, at) {
                Ok(case) => case,
                Err(why) => return fail(which() + &why),
            };
            at = case.end();
            if at > numbers.len() || number == count && at < numbers.len() {
                let Case { start, rows, cols } = case;
                let (rooms, found) = (at - start, numbers.len() - start);
                let found = if found > rooms { "more".into() } else { format!("only {found}") };
                return fail(format!(
                    "{}{rows} x {cols} is {rooms} rooms, but {found} follow",
                    which()
                ));
            }
            cases.push(case);
        }
        Ok(cases)
    }
}

pub(super) fn describe(format: Format, cases: &[Case]) -> String {
    match (format, cases) {
        (Format::Sized, [Case { rows, cols, .. }]) => {
            format!("a size, and then {rows} x {cols} rooms")
        }
        _ => format!("a count of {}, and then that many cases", cases.len()),
    }
}
