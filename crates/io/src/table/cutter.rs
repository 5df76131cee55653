//! The first stage: cutting lines into cells, under one notation and one dialect.

use dungeon_core::MAX_ROOMS;

use super::dialect::Dialect;
use super::line::{Filler, Line, Word};
use super::notation::Notation;
use crate::text::Text;
use crate::token::{self, Token};
use crate::{Cause, Reader, Result, number, quick};

pub(super) struct Cutter<'t, 'a> {
    pub(super) text: &'t mut Text<'a>,
    pub(super) reader: Reader,
    pub(super) notation: &'static Notation,
    pub(super) dialect: Option<&'static Dialect>,
    /// How many numbers have needed the dialect.
    pub(super) dressed: usize,
}

impl Cutter<'_, '_> {
    /// Cuts a line, and adds its rooms to `numbers`. The text is left at the end mark that is given.
    pub(super) fn line(&mut self, numbers: &mut Vec<i32>) -> Result<(Line, (Token, usize))> {
        let mut line = Line::default();
        loop {
            let (token, mut length) = self.token(&mut line)?;
            match token {
                Token::End if length == 0 && !self.notation.opener.is_empty() => {
                    return Err(self.text.fault(Cause::CutOff(self.notation.opener), 0));
                }
                Token::Mark(b'\n') | Token::End => return Ok((line, (token, length))),
                Token::Mark(b' ') if self.text.ahead()[0] != b'"' => line.after.add(b' '),
                Token::Mark(mark @ (b' ' | b'\t' | b',' | b';' | b'|')) => {
                    line.after.add(mark);
                    line.punctuated |= mark != b'\t';
                    line.filler = line.filler.max(Filler::EmptyCells);
                }
                // numpy prints a missing room as `--`, and no rule has commas.
                Token::Rule if matches!(line.after.mark, b',' | b';') => {
                    line.filler = Filler::EmptyCells;
                }
                Token::Rule => line.filler = Filler::Rule,
                Token::Comment => {
                    (line.filler, length) = (Filler::Comment, 0);
                    self.text.skip_line();
                }
                // The slack is for sizes and an index column; the dungeon checks itself later.
                _ if numbers.len() > MAX_ROOMS + 2 => return Err(Cause::TOO_MANY_ROOMS.into()),
                Token::Room(room) if line.words.is_empty() => {
                    self.enter(&mut line, length, numbers.is_empty());
                    numbers.push(room);
                    line.note(self.text, length);
                    let ((behind, ahead), before) = (self.text.around(), numbers.len());
                    length += quick::run(behind, &ahead[length..], line.separator, numbers);
                    line.width += numbers.len() - before;
                }
                _ => self.word(&mut line, token, length)?,
            }
            self.text.advance(length);
        }
    }

    /// The dialect has the first say on what stands here, then the notation, then the tokeniser.
    #[inline]
    fn token(&mut self, line: &mut Line) -> Result<(Token, usize)> {
        // A dialect that is of no use must give up while the text can still be read again.
        if self.dialect.is_some() && self.dressed == 0 && !self.text.is_held() {
            return Err(Cause::Nothing.into());
        }
        let ahead = self.text.ahead();
        if let Some(number) = self.dialect.and_then(|dialect| dialect.number(ahead, self.reader)) {
            (line.dressed, self.dressed) = (line.dressed + 1, self.dressed + 1);
            return Ok(number);
        }
        let mark_in = |end| (1..end).find(|&at| self.notation.mark(&ahead[at..]).is_some());
        Ok(match token::next(ahead) {
            plain @ (Token::Room(_) | Token::Mark(b',' | b' '), _) => plain,
            end @ (Token::Mark(b'\n'), _) if self.notation.opener.is_empty() => end,
            _ if let Some(mark) = self.notation.mark(ahead) => mark,
            (Token::Mark(b'"'), _) => token::quoted(ahead).unwrap_or((Token::Word, 1)),
            (Token::Word, end) if is_rule(&ahead[..end], line) => (Token::Rule, end),
            (Token::Word, end) if let Some(at) = mark_in(end) => token::next(&ahead[..at]),
            other => other,
        })
    }

    #[cold]
    fn word(&mut self, line: &mut Line, token: Token, length: usize) -> Result<()> {
        let spelling = self.text.ahead()[..length].to_vec();
        if line.words.is_empty() {
            let flaw = self.text.fault(token::complaint(token, &spelling), length);
            let may_be_thousands = number::three_decimals(&spelling) == Some(b'.');
            let with_comma = Reader { decimal_comma: Some(true), ..self.reader };
            line.flaw = Some(flaw.offer(may_be_thousands.then_some(with_comma)));
        }
        // Titles must end within the held text, which bounds their memory.
        line.flaw.take_if(|_| !self.text.is_held()).map_or(Ok(()), Err)?;
        // Of the rooms before the first word, it only matters that they are numbers.
        let after_space = line.separator == b' ';
        let room = || Word { spelling: vec![b'0'], is_number: true, after_space };
        line.words.resize_with(line.width, room);
        let is_number = matches!(token, Token::Room(_) | Token::Unfit(_));
        line.words.push(Word { spelling, is_number, after_space: line.after.separators == 0 });
        self.enter(line, length, true);
        Ok(())
    }

    /// Counts a number or a word, and checks the gap before it.
    fn enter(&self, line: &mut Line, length: usize, is_first: bool) {
        let gap = std::mem::take(&mut line.after);
        line.width += 1;
        if line.width == 1 {
            (line.before, line.first_byte) = (gap, self.text.ahead()[0]);
            line.start = is_first.then(|| self.text.place(length));
        } else if line.width == 2 {
            line.separator = gap.mark;
        }
        let is_odd = gap.separators > 1 || gap.mark != line.separator || gap.mark == 0;
        if is_odd && line.width > 1 && line.flaw.is_none() {
            let cause = if gap.separators > 1 { Cause::EmptyCell } else { Cause::MixedSeparators };
            line.flaw = Some(self.text.fault(cause, length));
        }
    }
}

/// Whether a word is a code fence, a prompt, or part of a rule, as in Markdown or a box.
fn is_rule(word: &[u8], line: &Line) -> bool {
    let is_drawn = matches!(word, [b'`', b'`', b'`', ..] | [0xe2, 0x94 | 0x95, ..] | b">" | b">>");
    let is_typed = word.iter().all(|byte| b"-=+:".contains(byte));
    line.width == 0 && (is_drawn || is_typed && (word.len() > 1 || line.after.mark == b'|'))
}
