//! The scan itself: a stack of open groups, fed one token at a time.

use std::mem;

use dungeon_core::{Dungeon, DungeonError, MAX_ROOMS};

use super::group::{Group, Holds, Role, is_array_type};
use super::{Found, Sighting};
use crate::error::{Cause, ReadError};
use crate::text::Text;
use crate::token::{self, Token};

const MAX_DEPTH: usize = 16;

pub(super) struct Scanner<'t, 'a> {
    text: &'t mut Text<'a>,
    /// The innermost open group; outside all brackets, the text itself.
    group: Group,
    outer: Vec<Group>,
    /// The rooms of the row or grid in progress. There is never more than one.
    rooms: Vec<i32>,
    /// Inside double quotes, `#` and `//` start no comment.
    in_string: bool,
    /// Where the latest row or grid, and the latest subscript, ended.
    list_end: Option<u64>,
    subscript_end: Option<u64>,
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
            let length = token::run(rest, b',', &mut self.rooms);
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
            Token::Mark(b'\n') => self.in_string = false,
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
            Token::Comment if self.starts_comment()? => {
                return self.text.skip_until(|byte| matches!(byte, b'\n' | b'\r'));
            }
            Token::BlockComment if !self.in_string => return self.skip_block_comment(),
            Token::End => return self.end(),
            _ => self.word(length)?,
        }
        self.text.advance(length);
        if self.group.holds == Holds::Prose && token == Token::Word {
            // Nothing but these bytes can matter in prose, so a long text is passed quickly.
            const MATTER: [bool; 256] = token::set_of(b"0123456789[](){}\"#/\n\r\\\xef");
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
        let numeric = token::starts_like_a_number(word);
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
        let cause = token::complaint(word);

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
    fn spoil(&mut self, cause: Cause, length: usize) -> Result<(), ReadError> {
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
        let group = if opener == b'[' && self.subscript_end == Some(self.text.offset()) {
            Group::new(opener, Role::Arguments, false)
        } else {
            Group::open(opener, before, after, starts_line)
        };
        let in_row = self.outer.last().is_some_and(|outer| outer.holds == Holds::Rows);
        let is_call = group.role == Role::Arguments && !is_array_type(self.text.ahead()?);
        if self.group.holds == Holds::Rooms || in_row || is_call {
            self.spoil(Cause::MixedDepth, length)?;
        }
        self.outer.push(mem::replace(&mut self.group, group));
        Ok(())
    }

    fn close(&mut self, closer: u8, length: usize) -> Result<(), ReadError> {
        while closer != b')' && self.group.is_aside() {
            self.leave();
        }
        if self.outer.is_empty() || closer != self.group.closer() {
            return self.stray(closer, length);
        }
        if self.group.prefix.is_some() {
            self.spoil(Cause::Nothing, length)?;
        }
        let inner = self.leave();
        let end = Some(self.text.offset() + length as u64);
        match inner.holds {
            Holds::Rooms => {
                self.list_end = end;
                self.close_row(&inner, length)
            }
            Holds::Rows => {
                self.list_end = end;
                self.close_grid(&inner, length)
            }
            _ if inner.role == Role::Arguments && closer == b']' => {
                self.subscript_end = end;
                Ok(())
            }
            Holds::Nothing => self.close_empty(&inner, length),
            Holds::Junk | Holds::Prose => self.close_other(inner, length),
        }
    }

    fn leave(&mut self) -> Group {
        let outer = self.outer.pop().expect("only a bracket is ever left");
        mem::replace(&mut self.group, outer)
    }

    /// Prose has smileys and `1)`, and a pasted fragment of code may end with a spare `}`. Any other
    /// closer without its opener means that the start of a grid was lost.
    fn stray(&mut self, closer: u8, length: usize) -> Result<(), ReadError> {
        let before = self.text.behind();
        let gap = before.iter().rev().take_while(|byte| b", \t\r\n".contains(byte)).count();
        let after_list = self.list_end == Some(self.text.offset() - gap as u64);
        let after_digit = before[..before.len() - gap].last().is_some_and(u8::is_ascii_digit);
        let harmless = match closer {
            b')' => self.group.holds == Holds::Prose && !after_list,
            b'}' => self.outer.is_empty() && !after_list && !after_digit,
            _ => false,
        };
        if harmless {
            Ok(())
        } else {
            Err(self.text.fault(Cause::Unmatched(closer.into()), length))
        }
    }

    fn close_row(&mut self, row: &Group, length: usize) -> Result<(), ReadError> {
        let grid = &mut self.group;
        match grid.holds {
            Holds::Prose => return self.close_flat_list(row, length),
            Holds::Junk if grid.role == Role::Tuple && grid.numeric => {
                return self.close_flat_list(row, length);
            }
            Holds::Junk | Holds::Rooms => {
                self.found.sighting = Sighting::Grid;
                return Err(grid.flaw.take().unwrap_or_else(|| Cause::MixedDepth.into()));
            }
            Holds::Nothing => (grid.holds, grid.cols) = (Holds::Rows, row.items),
            Holds::Rows if grid.cols == row.items => {}
            Holds::Rows => {
                let (row, expected, found) = (grid.items, grid.cols, row.items);
                return Err(self.text.fault(DungeonError::Ragged { row, expected, found }, length));
            }
        }
        (grid.items, grid.comma, grid.prefix) = (grid.items + 1, false, None);
        self.found.sighting = Sighting::Grid;
        Ok(())
    }

    fn close_flat_list(&mut self, list: &Group, length: usize) -> Result<(), ReadError> {
        let dungeon = self.take_dungeon(1, list.items)?;
        let rest = &self.text.ahead()?[length..];
        let next = rest.iter().take(100).find(|byte| !b" \t".contains(byte));
        let alone = list.starts_line && next.is_none_or(|byte| b"\n\r".contains(byte));
        if list.role == Role::Tuple || !alone && list.items == 1 && self.found.other_numbers {
            // `(0, 1)` and `see [2]` are prose.
            self.found.other_numbers = true;
            return Ok(());
        }
        if list.items > 1 {
            self.found.sighting = self.found.sighting.max(Sighting::List);
        }
        if alone {
            self.found.add(dungeon, false).map_err(|cause| self.text.fault(cause, length))?;
        } else if self.found.loose.is_none() {
            self.found.loose = Some(dungeon);
        } else if self.found.doubt.is_none() {
            self.found.doubt = Some(self.text.fault(Cause::LooseLists, length));
        }
        Ok(())
    }

    fn close_grid(&mut self, grid: &Group, length: usize) -> Result<(), ReadError> {
        let mut after = self.text.ahead()?[length..].iter().take(20).filter(|&&byte| byte != b' ');
        if after.next() == Some(&b'*') && after.next().is_some_and(u8::is_ascii_digit) {
            return Err(self.text.fault(Cause::Repeated, length));
        }
        let dungeon = self.take_dungeon(grid.items, grid.cols)?;
        self.found.add(dungeon, true).map_err(|cause| self.text.fault(cause, length))?;
        (self.group.prefix, self.group.has_grid) = (None, true);
        self.spoil(Cause::MixedDepth, length)
    }

    fn take_dungeon(&mut self, rows: usize, cols: usize) -> Result<Dungeon, ReadError> {
        let mut rooms = mem::take(&mut self.rooms);
        rooms.shrink_to_fit();
        Ok(Dungeon::new(rows, cols, rooms)?)
    }

    /// `[]` is part of a type in `[][]int{`, and otherwise a row or a grid with no rooms.
    fn close_empty(&mut self, inner: &Group, length: usize) -> Result<(), ReadError> {
        let next = self.text.ahead()?.get(length).copied().unwrap_or(b' ');
        if inner.opener == b'[' && (next.is_ascii_alphabetic() || next == b'[') {
            return Ok(());
        }
        let empty = self.text.fault(DungeonError::Empty, length);
        let in_list = matches!(self.group.holds, Holds::Nothing | Holds::Rows);
        if inner.opener != b'(' && (in_list || inner.starts_line) {
            self.found.sighting = Sighting::Grid;
            return Err(empty);
        }
        if inner.opener == b'[' {
            self.found.doubt.get_or_insert(empty);
        }
        self.spoil(Cause::MixedDepth, length)
    }

    /// A spoilt list of numbers is an error inside another list, where it was meant as a row.
    fn close_other(&mut self, mut inner: Group, length: usize) -> Result<(), ReadError> {
        let Some(flaw) = inner.flaw.take() else {
            self.group.prefix = None;
            return self.spoil(Cause::MixedDepth, length);
        };
        let meant_as_list = inner.numeric && inner.role == Role::List;
        match self.group.holds {
            Holds::Nothing | Holds::Junk
                if meant_as_list && self.group.role == Role::List && !inner.has_grid =>
            {
                self.found.sighting = Sighting::Grid;
                return Err(flaw);
            }
            Holds::Nothing => {
                (self.group.holds, self.group.prefix) = (Holds::Junk, None);
                self.group.flaw = Some(flaw);
            }
            Holds::Prose
                if meant_as_list && inner.starts_line && inner.items > 0 && !inner.has_grid =>
            {
                return Err(flaw);
            }
            Holds::Prose if meant_as_list || inner.starts_line && inner.role == Role::List => {
                self.found.doubt.get_or_insert(flaw);
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self) -> Result<(), ReadError> {
        while self.group.is_aside() {
            self.leave();
        }
        if let Some(flaw) =
            self.group.flaw.take_if(|_| self.group.items > 0 && !self.group.has_grid)
        {
            return Err(flaw);
        }
        let opener = match self.group.opener {
            b'[' => "[",
            b'{' => "{",
            b'(' => "(",
            _ => return Ok(()),
        };
        Err(self.text.fault(Cause::CutOff(opener), 0))
    }
}
