//! What a group turns out to be when its bracket closes: a row, a grid, prose, or an error.

use std::mem;

use dungeon_core::{Dungeon, DungeonError};

use super::Sighting;
use super::group::{Group, Holds, Role};
use super::scanner::Scanner;
use crate::arithmetic;
use crate::error::{Cause, ReadError};

const GAP: &[u8] = b", \t\r\n";

impl Scanner<'_, '_> {
    pub(super) fn close(&mut self, closer: u8, length: usize) -> Result<(), ReadError> {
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
        if inner.is_array && inner.has_list {
            let after = &self.text.ahead()?[length..];
            self.found.arithmetic |= inner.operand || arithmetic::starts_with_operator(after);
        }
        let end = Some(self.text.offset() + length as u64);
        match inner.holds {
            Holds::Rooms | Holds::Rows => {
                if inner.neighbour.is_some_and(|neighbour| neighbour != inner.holds) {
                    return Err(self.text.fault(Cause::MixedDepth, length));
                }
                self.list_end = end.zip(Some(inner.holds));
                self.group.has_list = true;
                self.found.arithmetic |= inner.operand && inner.role == Role::List;
                if inner.holds == Holds::Rooms {
                    self.close_row(&inner, length)
                } else {
                    self.close_grid(&inner, length)
                }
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

    /// What the row or grid held that ended here, but for commas and white space.
    pub(super) fn list_just_before(&self) -> Option<Holds> {
        let gap = self.text.behind().iter().rev().take_while(|byte| GAP.contains(byte)).count();
        self.list_end
            .filter(|(end, _)| end + gap as u64 == self.text.offset())
            .map(|(_, holds)| holds)
    }

    /// Prose has smileys and `1)`, and a pasted fragment of code may end with a spare `}`. Any other
    /// closer without its opener means that the start of a grid was lost.
    fn stray(&mut self, closer: u8, length: usize) -> Result<(), ReadError> {
        let after_list = self.list_just_before().is_some();
        let previous = self.text.behind().iter().rfind(|byte| !GAP.contains(byte));
        let after_digit = previous.is_some_and(u8::is_ascii_digit);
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

    pub(super) fn end(&mut self) -> Result<(), ReadError> {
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
