//! The scan itself: a stack of open groups, fed one token at a time.

use std::mem;

use dungeon_core::MAX_ROOMS;

use super::group::{Group, Holds, Role, is_array_type};
use super::{Found, Sighting};
use crate::error::{Cause, ReadError};
use crate::text::Text;
use crate::token::{self, Token};

const MAX_DEPTH: usize = 16;

pub(super) struct Scanner<'t, 'a> {
    pub(super) text: &'t mut Text<'a>,
    /// The innermost open group; outside all brackets, the text itself.
    pub(super) group: Group,
    pub(super) outer: Vec<Group>,
    /// The rooms of the row or grid in progress. There is never more than one.
    pub(super) rooms: Vec<i32>,
    /// Inside double quotes, `#` and `//` start no comment.
    in_string: bool,
    /// Where the latest row or grid ended, and which it was; and where the latest subscript ended.
    pub(super) list_end: Option<(u64, Holds)>,
    pub(super) subscript_end: Option<u64>,
    pub(super) found: Found,
}

impl<'t, 'a> Scanner<'t, 'a> {
    pub(super) fn new(text: &'t mut Text<'a>, chosen: bool) -> Self {
        Self {
            text,
            group: Group::new(b' ', Role::Arguments, false),
            outer: Vec::new(),
            rooms: Vec::new(),
            in_string: false,
            list_end: None,
            subscript_end: None,
            found: Found::new(chosen),
        }
    }

    /// Takes one token, and says whether there may be more.
    #[inline]
    pub(super) fn step(&mut self) -> Result<bool, ReadError> {
        let (token, length) = token::next(self.text.ahead()?);
        match token {
            Token::Room(room) => self.room(room, length),
            other => self.other(other, length),
        }
        .map(|()| token != Token::End)
    }

    #[inline]
    fn room(&mut self, room: i32, length: usize) -> Result<(), ReadError> {
        let group = &mut self.group;
        match group.holds {
            Holds::Rooms if group.items == 1 => group.commas = group.comma,
            Holds::Rooms if group.comma == group.commas => {}
            Holds::Nothing if group.prefix.is_none() => {
                (group.holds, group.numeric) = (Holds::Rooms, true);
            }
            _ => return self.misplaced_number(length),
        }
        if self.rooms.len() + self.found.rooms >= MAX_ROOMS {
            return Err(self.text.fault(Cause::TooManyRooms, length));
        }
        self.rooms.push(room);
        group.items += 1;
        self.text.advance(length);
        group.comma = false;
        if group.commas
            && let [b',', rest @ ..] = self.text.ahead()?
        {
            let before = self.rooms.len();
            let length = crate::quick::run(rest, b',', rest.starts_with(b" "), &mut self.rooms);
            (group.items, group.comma) = (group.items + self.rooms.len() - before, true);
            self.text.advance(1 + length);
        }
        Ok(())
    }

    #[cold]
    fn misplaced_number(&mut self, length: usize) -> Result<(), ReadError> {
        (self.group.numeric, self.found.other_numbers) = (true, true);
        let cause = if self.group.holds == Holds::Rows {
            Cause::MixedDepth
        } else {
            Cause::MixedSeparators
        };
        self.spoil(cause, length)?;
        self.text.advance(length);
        Ok(())
    }

    fn other(&mut self, token: Token, length: usize) -> Result<(), ReadError> {
        match token {
            Token::Mark(b' ' | b'\t') => {}
            Token::Mark(b'\n') => {
                self.in_string = false;
                self.found.wrapped |= self.group.holds == Holds::Rooms && self.group.items > 1;
            }
            Token::Mark(b',') => {
                if self.group.prefix.is_some() || self.group.comma || self.group.items == 0 {
                    self.spoil(Cause::EmptyCell, length)?;
                }
                self.group.comma = true;
            }
            Token::Mark(opener @ (b'[' | b'{' | b'(')) => self.open(opener, length)?,
            Token::Mark(closer @ (b']' | b'}' | b')')) => self.close(closer, length)?,
            Token::Mark(quote @ (b'"' | b'\'')) => match token::quoted(self.text.ahead()?) {
                Some((Token::Room(room), length)) => return self.room(room, length),
                Some((Token::Unfit, length)) => return self.other(Token::Unfit, length),
                _ => {
                    self.in_string ^= quote == b'"';
                    self.word(length)?;
                }
            },
            Token::Word if let Some((number, length)) = token::numpy_scalar(self.text.ahead()?) => {
                return match number {
                    Token::Room(room) => self.room(room, length),
                    unfit => self.other(unfit, length),
                };
            }
            Token::Comment if self.starts_comment()? => {
                return self.text.skip_until(|byte| matches!(byte, b'\n' | b'\r'));
            }
            Token::BlockComment if !self.in_string => return self.skip_block_comment(),
            Token::End => return self.end(),
            _ => self.word(length)?,
        }
        self.text.advance(length);
        if self.group.holds == Holds::Prose && token == Token::Word && !self.in_string {
            // Nothing but these bytes can matter in prose, so a long text is passed quickly.
            const MATTER: [bool; 256] = token::set_of(b"0123456789[](){}\"#/\\\xef");
            self.text.skip_until(|byte| MATTER[usize::from(byte)])?;
        }
        Ok(())
    }

    /// In prose, neither `Example #1` nor `https://` starts a comment.
    fn starts_comment(&mut self) -> Result<bool, ReadError> {
        let prose = self.group.holds == Holds::Prose;
        let numbered = matches!(self.text.ahead()?, [b'#', b'0'..=b'9', ..]);
        Ok(!(prose && (numbered || self.text.behind().ends_with(b":")) || self.in_string))
    }

    fn skip_block_comment(&mut self) -> Result<(), ReadError> {
        let unclosed = self.text.fault(Cause::CutOff("/*"), 2);
        self.text.advance(2);
        loop {
            self.text.skip_until(|byte| byte == b'*')?;
            match self.text.ahead()? {
                [] => return Err(unclosed),
                [b'*', b'/', ..] => break,
                _ => self.text.advance(1),
            }
        }
        self.text.advance(2);
        Ok(())
    }

    fn word(&mut self, length: usize) -> Result<(), ReadError> {
        let (word, rest) = self.text.ahead()?.split_at(length);
        if rest.is_empty() && word == b"-" {
            // Half a number: the end of the text will be reported instead.
            return Ok(());
        }
        let numeric = crate::number::starts_like_a_number(word);
        self.found.other_numbers |= word.iter().any(u8::is_ascii_digit);
        if self.group.holds == Holds::Prose {
            return Ok(());
        }
        let colons = word.split(|&byte| byte != b':').any(|run| run.len() == 1);
        let keyed = colons || word.contains(&b'=') || word == b";";
        // Keys belong in objects and blocks, and a semicolon in the type `[i32; 3]`.
        let keys_belong =
            self.group.opener == b'{' || self.group.role == Role::Tuple || word == b";";
        let elided = word.starts_with(b"..");
        // Code sets up its own table as `[[0] * n ...]`, `[[0 for ...]]` or `[[0; n]; m]`.
        let first_row = self.outer.last().is_some_and(|outer| outer.holds == Holds::Nothing);
        let fills = self.group.items == 1
            && match self.group.holds {
                Holds::Rooms => first_row && (word == b";" || word == b"for"),
                Holds::Rows => self.group.cols == 1 && word.starts_with(b"*"),
                _ => false,
            };
        let cause = token::complaint(word);
        if fills {
            self.rooms.clear();
            self.group.holds = Holds::Prose;
            self.found.doubt =
                self.found.doubt.take().or_else(|| Some(self.text.fault(Cause::Repeated, length)));
            return Ok(());
        }

        let group = &mut self.group;
        group.numeric |= numeric;
        match group.holds {
            Holds::Nothing | Holds::Junk
                if !group.numeric
                    && (keyed && keys_belong
                        || group.role == Role::Tuple && group.holds == Holds::Nothing) =>
            {
                (group.holds, group.prefix, group.flaw) = (Holds::Prose, None, None);
            }
            Holds::Nothing | Holds::Rows if !(numeric || keyed || elided) => {
                if group.prefix.is_none() {
                    group.prefix = Some(self.text.fault(cause, length));
                }
            }
            _ => self.spoil(cause, length)?,
        }
        Ok(())
    }

    /// The group is no row or grid after all. If it already has a row, that is an error.
    pub(super) fn spoil(&mut self, cause: Cause, length: usize) -> Result<(), ReadError> {
        if matches!(self.group.holds, Holds::Prose | Holds::Junk) {
            return Ok(());
        }
        let flaw = self.group.prefix.take().unwrap_or_else(|| self.text.fault(cause, length));
        let in_grid = self.outer.last().is_some_and(|outer| outer.holds == Holds::Rows);
        if self.group.holds == Holds::Rows || in_grid {
            return Err(flaw);
        }
        self.rooms.clear();
        (self.group.holds, self.group.flaw) = (Holds::Junk, Some(flaw));
        Ok(())
    }

    fn open(&mut self, opener: u8, length: usize) -> Result<(), ReadError> {
        if self.outer.len() == MAX_DEPTH {
            self.found.sighting = Sighting::Grid;
            return Err(self.text.fault(Cause::TooDeep, length));
        }
        let after = self.text.ahead()?.get(length).copied();
        let before = self.text.behind();
        let previous = before.iter().rev().find(|byte| !b" \t".contains(byte));
        let starts_line =
            self.outer.is_empty() && previous.is_none_or(|byte| b"\n\r".contains(byte));
        let mut group = if opener == b'[' && self.subscript_end == Some(self.text.offset()) {
            Group::new(opener, Role::Arguments, false)
        } else {
            Group::open(opener, before, after, starts_line)
        };
        if self.outer.is_empty()
            && group.role == Role::List
            && before.trim_ascii_end().ends_with(b",")
        {
            group.neighbour = self.list_just_before();
        }

        let in_row = self.outer.last().is_some_and(|outer| outer.holds == Holds::Rows);
        let is_call = group.role == Role::Arguments && !is_array_type(self.text.ahead()?);
        if self.group.holds == Holds::Rooms || in_row || is_call {
            self.spoil(Cause::MixedDepth, length)?;
        }
        self.outer.push(mem::replace(&mut self.group, group));
        Ok(())
    }
}
