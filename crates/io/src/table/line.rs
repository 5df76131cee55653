//! One line of a table, cut into cells.

use dungeon_core::MAX_ROOMS;

use crate::error::{Cause, ReadError};
use crate::text::Text;
use crate::token::{self, Token};

/// What is carried from line to line.
pub(super) struct Rules {
    /// Titles and headers must end before this offset; past it, any word is an error at once.
    pub(super) words_until: u64,
    pub(super) brackets_are_space: bool,
    /// Whether no row has been read yet.
    pub(super) before_rows: bool,
    /// The mark between cells, once two have been seen side by side.
    pub(super) separator: Option<u8>,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent observations")]
pub(super) struct Line {
    pub(super) rooms: usize,
    /// Rooms, other numbers and words.
    pub(super) tokens: usize,
    /// Tokens that are numbers, whether fit to be rooms or not.
    pub(super) numbers: usize,
    /// Stretches of tokens between separators other than the space.
    pub(super) cells: usize,
    /// Cells that hold one number and nothing else.
    pub(super) number_cells: usize,
    /// Whether the first token begins as a number does.
    pub(super) starts_numeric: bool,
    /// The words that begin as a number does, such as `3x`.
    pub(super) near_numbers: usize,
    /// The words with a digit in them, and whether any word has a letter.
    pub(super) figures: usize,
    pub(super) lettered: bool,
    /// How many numbers follow the last word.
    pub(super) final_numbers: usize,
    /// The separators before the first token, and whether any follow the last.
    pub(super) leading: usize,
    pub(super) trailing: bool,
    pub(super) indented: bool,
    pub(super) punctuated: bool,
    /// Whether it is a comment or a ruled line, rather than empty.
    pub(super) decoration: bool,
    /// Rooms such as `1.000`, which is a thousand in much of the world.
    pub(super) like_thousands: usize,
    /// The first token that is no room.
    pub(super) word: Option<ReadError>,
    /// The first fault in how its cells are separated.
    pub(super) flaw: Option<ReadError>,
    /// In a first line that starts with a separator: the error to give if later lines do not.
    pub(super) empty_start: Option<ReadError>,
    gap: Gap,
    cell_is_number: bool,
}

/// What has stood since the last token.
#[derive(Clone, Copy, Default)]
struct Gap {
    /// The strongest mark: a comma, semicolon or pipe, else a tab, else a space, else 0.
    mark: u8,
    count: usize,
}

impl Gap {
    #[inline]
    fn add(&mut self, mark: u8) {
        let strength = |mark| match mark {
            0 => 0,
            b' ' => 1,
            b'\t' => 2,
            _ => 3,
        };
        if strength(mark) > strength(self.mark) {
            *self = Self { mark, count: 1 };
        } else if strength(mark) == strength(self.mark) && mark != b' ' {
            self.count += 1;
        }
    }

    fn separates_cells(self) -> bool {
        !matches!(self.mark, 0 | b' ')
    }
}

impl Line {
    /// Reads up to the end of the line, adding its rooms to `numbers`.
    pub(super) fn read(
        text: &mut Text,
        rules: &mut Rules,
        numbers: &mut Vec<i32>,
    ) -> Result<Self, ReadError> {
        let mut line = Self::default();
        loop {
            let ahead = text.ahead()?;
            let (mut token, mut length) = token::next(ahead);
            if token == Token::Mark(b'"') {
                (token, length) = token::quoted(ahead).unwrap_or((Token::Word, 1));
                line.punctuated = true;
            }
            match token {
                Token::Room(room) => {
                    let spelling = &ahead[..length];
                    line.like_thousands +=
                        usize::from(length > 4 && room != 0 && spelling.ends_with(b".000"));
                    let follower = ahead.get(length).copied();
                    line.enter(text, rules, true, length);
                    // The slack is for sizes and an index column; the dungeon checks itself later.
                    if numbers.len() > MAX_ROOMS + 2 {
                        return Err(text.fault(Cause::TooManyRooms, length));
                    }
                    numbers.push(room);
                    line.rooms += 1;
                    if let Some(separator) = follower
                        && follower == rules.separator
                        && line.word.is_none()
                    {
                        text.advance(length + 1);
                        let before = numbers.len();
                        length = {
                            let a = text.ahead()?;
                            crate::quick::run(a, separator, a.starts_with(b" "), numbers)
                        };
                        line.add_run(numbers.len() - before, separator);
                    }
                }
                Token::Mark(b'\n') | Token::End => break,
                Token::Comment => {
                    line.decoration = true;
                    text.skip_until(|byte| matches!(byte, b'\n' | b'\r'))?;
                    break;
                }
                Token::Mark(mark @ (b' ' | b'\t' | b',' | b';' | b'|')) => line.gap.add(mark),
                Token::Mark(b'[' | b']' | b'{' | b'}') if rules.brackets_are_space => {
                    line.gap.add(b' ');
                }
                Token::Mark(b'(') if ahead.starts_with(b"(K)") || ahead.starts_with(b"(P)") => {
                    length = 3;
                }
                Token::Mark(b'(') => {
                    length = token::accountants(ahead).unwrap_or(1);
                    line.add_word(text, rules, false, length)?;
                }
                Token::Word if line.tokens == 0 && is_rule(&ahead[..length], line.gap) => {
                    line.decoration = true;
                }
                _ => line.add_word(text, rules, token == Token::Unfit, length)?,
            }
            text.advance(length);
            if text.offset() > rules.words_until
                && let Some(word) = line.word.take()
            {
                return Err(word);
            }
        }
        if line.word.is_some()
            && !line.starts_numeric
            && line.final_numbers + 1 == line.tokens.max(2)
        {
            line.word = line.word.map(ReadError::before_a_row);
        }
        line.trailing = line.gap.separates_cells();
        line.punctuated |= line.tokens > 0 && matches!(line.gap.mark, b',' | b';' | b'|');
        line.punctuated |= line.cells > 1 && rules.separator != Some(b'\t');
        Ok(line)
    }

    #[cold]
    fn add_word(
        &mut self,
        text: &mut Text,
        rules: &mut Rules,
        numeric: bool,
        length: usize,
    ) -> Result<(), ReadError> {
        let word = &text.ahead()?[..length];
        let starts_numeric = crate::number::starts_like_a_number(word);
        self.lettered |= !numeric && token::has_letter(word);
        self.figures += usize::from(!numeric && word.iter().any(u8::is_ascii_digit));
        if self.word.is_none() {
            let cause = token::complaint(word);
            self.word = Some(text.fault(cause, length));
        }
        self.enter(text, rules, numeric, length);
        self.starts_numeric |= self.tokens == 1 && starts_numeric;
        self.near_numbers += usize::from(starts_numeric && !numeric);
        Ok(())
    }

    /// Accounts for a token, and for the gap before it.
    #[inline]
    fn enter(&mut self, text: &mut Text, rules: &mut Rules, numeric: bool, length: usize) {
        let gap = std::mem::take(&mut self.gap);
        if self.tokens == 0 {
            self.leading = if gap.separates_cells() { gap.count } else { 0 };
            if self.leading > 0 && rules.before_rows {
                self.empty_start = Some(text.fault(Cause::EmptyCell, length));
            }
            (self.indented, self.starts_numeric) = (gap.mark != 0, numeric);
            self.punctuated |= matches!(gap.mark, b',' | b';' | b'|');
        } else if (gap.count != 1 || *rules.separator.get_or_insert(gap.mark) != gap.mark)
            && self.flaw.is_none()
        {
            let cause = if gap.count > 1 { Cause::EmptyCell } else { Cause::MixedSeparators };
            self.flaw = Some(text.fault(cause, length));
        }
        if self.tokens == 0 || gap.separates_cells() {
            self.cells += 1;
            self.number_cells += usize::from(numeric);
            self.cell_is_number = numeric;
        } else {
            self.number_cells -= usize::from(std::mem::take(&mut self.cell_is_number));
        }
        self.tokens += 1;
        self.numbers += usize::from(numeric);
        self.final_numbers = if numeric { self.final_numbers + 1 } else { 0 };
    }

    /// Accounts for rooms that each came after one separator, and for the separator after the last.
    fn add_run(&mut self, rooms: usize, separator: u8) {
        self.gap = Gap { mark: separator, count: 1 };
        let cells = if self.gap.separates_cells() { rooms } else { 0 };
        (self.rooms, self.tokens, self.numbers) =
            (self.rooms + rooms, self.tokens + rooms, self.numbers + rooms);
        (self.cells, self.number_cells) = (self.cells + cells, self.number_cells + cells);
    }

    pub(super) fn is_blank(&self) -> bool {
        self.tokens == 0
    }
}

/// Whether a word is part of a ruled line, as under a Markdown header, or a code fence.
fn is_rule(word: &[u8], gap: Gap) -> bool {
    let ruled = word.iter().all(|byte| b"-=+:".contains(byte));
    word.starts_with(b"```") || ruled && (word.len() >= 3 || gap.mark == b'|')
}

/// Passes the line's end, and says whether there was one.
pub(super) fn finish(text: &mut Text) -> Result<bool, ReadError> {
    let (_, length) = token::next(text.ahead()?);
    text.advance(length);
    Ok(length > 0)
}
