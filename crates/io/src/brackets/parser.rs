//! The grammar. A group is read as a row or a grid for as long as it can be, and then as prose.

use std::mem::take;

use dungeon_core::DungeonError::{Empty, Ragged};
use dungeon_core::{Dungeon, MAX_ROOMS};

use super::cursor::{Cursor, SPENT};
use super::found::{Found, Sighting};
use super::group::{Group, Role};
use crate::number::{self, starts_like_a_number};
use crate::text::Text;
use crate::token::Token;
use crate::{Cause, ReadError, Result, quick, touch};

const MAX_DEPTH: usize = 16;

const LEADING_ZERO: Cause =
    Cause::Doubt("a leading zero may mean octal, or the end of a number such as 1,000");

enum Shape {
    /// So many rooms, which the parser now holds.
    Row(usize),
    Grid,
    /// Why it is no row or grid, and the best sign that it was meant to hold rooms.
    Spoilt(ReadError, Sign),
    Prose,
}

type Flaw = Option<ReadError>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    None,
    Empty,
    HasNumber,
    StartsWithRoom,
}

struct Parser<'t, 'a> {
    at: Cursor<'t, 'a>,
    found: Found,
    /// The rooms of the row or grid in progress. There is never more than one.
    rooms: Vec<i32>,
    /// What the current group holds so far, which code around the group could change.
    held: Sighting,
}

pub(super) fn parse(text: &mut Text, chosen: bool) -> (Found, Result<()>) {
    let at = Cursor { text, token: SPENT, length: 0, in_string: false, skips_printing: !chosen };
    let mut parser =
        Parser { at, found: Found::default(), rooms: Vec::new(), held: Sighting::Nothing };
    parser.at.skip_printing();
    let result = parser.prose(Group::default(), None, Sign::None).map(drop);
    (parser.found, result)
}

impl Parser<'_, '_> {
    /// Reads from an opening bracket to its partner, which is left as the current token, spent.
    fn group(&mut self, mark: u8, outer: Group) -> Result<(Group, Shape)> {
        if outer.depth == MAX_DEPTH {
            return Err(self.found.in_grid(self.at.fault(Cause::Limit("16 brackets deep"))));
        }
        let (before, ahead) = self.at.text.around();
        let group = outer.open(mark, before, &ahead[self.at.length..]);
        let is_call = mark == b'(' && group.role == Role::Arguments;
        let (left, is_used) = touch::left(self.at.text, is_call);
        let (held, list_doubt) = (take(&mut self.held), self.found.list_doubt.take());
        self.at.step(group.role == Role::Arguments)?;
        let is_word = self.at.is_word() && !starts_like_a_number(self.at.split().0);
        let is_prose = group.role == Role::Arguments || group.role == Role::Tuple && is_word;
        let shape = match self.at.token {
            _ if is_prose => self.prose(group, None, Sign::None)?,
            Token::Room(_) => self.row(group)?,
            Token::Mark(b']') if mark == b'[' => Shape::Spoilt(self.at.fault(Empty), Sign::Empty),
            Token::Mark(b'}') if mark == b'{' => Shape::Spoilt(self.at.fault(Empty), Sign::None),
            _ => self.list(group)?,
        };
        if self.at.token == Token::Mark(group.closer) {
            self.at.token = SPENT;
        }
        self.held = match shape {
            Shape::Grid => Sighting::Grid,
            Shape::Row(_) if group.role == Role::List || group.depth > 1 => Sighting::List,
            _ if is_used || mark == b'{' => Sighting::Nothing,
            _ => self.held,
        };
        let mut doubt = self.found.list_doubt.take();
        if self.held > Sighting::Nothing {
            doubt = doubt.or(left).or(touch::right(self.at.text, self.at.length, is_call));
        }
        if self.held == Sighting::Grid {
            self.found.doubt = self.found.doubt.take().or(doubt.take());
        }
        (self.held, self.found.list_doubt) = (self.held.max(held), list_doubt.or(doubt));
        Ok((group, shape))
    }

    fn row(&mut self, group: Group) -> Result<Shape> {
        let (start, mut is_first_line) = (self.rooms.len(), true);
        // Whether commas part the rooms, once there are two; and whether one follows the latest.
        let (mut commas, mut comma) = (None, false);
        while self.at.token != Token::Mark(group.closer) {
            if let Token::Room(room) = self.at.token
                && (self.rooms.len() == start || *commas.get_or_insert(comma) == comma)
            {
                if self.rooms.len() + self.found.reading.rooms >= MAX_ROOMS {
                    return Err(self.at.fault(Cause::TOO_MANY_ROOMS));
                }
                self.rooms.push(room);
                self.check_spelling(group);
                let (behind, ahead) = self.at.text.around();
                let rest = if commas == Some(true) { &ahead[self.at.length..] } else { &[] };
                self.at.length += quick::run(behind, rest, b',', &mut self.rooms);
            } else if comma || self.at.token != Token::Mark(b',') {
                // Code sets up its own table as `[[0 for ...]]` or `[[0; n]; m]`.
                let fills = commas.is_none() && matches!(self.at.split().0, b";" | b"for");
                if fills && group.opener == "[" && !group.starts_line {
                    return self.repeated(group);
                }
                let flaw = self.at.misfit(group, Cause::MixedSeparators);
                return self.prose(group, Some(flaw), Sign::StartsWithRoom);
            }
            comma = self.at.token == Token::Mark(b',');
            if self.at.step(false)? && take(&mut is_first_line) && commas.is_some() {
                self.found.note_side(self.rooms.len() - start);
            }
        }
        Ok(Shape::Row(self.rooms.len() - start))
    }

    fn check_spelling(&mut self, group: Group) {
        let (behind, ahead) = self.at.text.around();
        let spelling = &ahead[..self.at.length];
        let is_json = group.in_json && matches!(behind, [.., b','] | [.., b',', b' ']);
        let is_aside = group.role == Role::Tuple && group.depth == 1;
        let cause = match spelling {
            _ if self.found.list_doubt.is_some() || is_aside => return,
            _ if number::has_leading_zero(spelling) => LEADING_ZERO,
            _ if !is_json && number::may_be_split(behind, spelling) => Cause::SPLIT,
            _ => return,
        };
        self.found.list_doubt = Some(self.at.fault(cause));
    }

    /// Reads a list that does not start with a room. What has begun as a grid must end as one.
    fn list(&mut self, group: Group) -> Result<Shape> {
        let mut cols = 0;
        for row in 0.. {
            let may_be_prose = |sign| row == 0 && (sign == Sign::None || group.role == Role::Tuple);
            match self.item(group)? {
                Ok(found) if row == 0 || found == cols => cols = found,
                Ok(found) => return Err(self.at.fault(Ragged { row, expected: cols, found })),
                Err((flaw, sign)) if may_be_prose(sign) => {
                    return self.prose(group, Some(flaw), Sign::None);
                }
                Err((flaw, _)) => return Err(self.found.in_grid(flaw)),
            }
            self.found.sighting = Sighting::Grid;
            self.at.step(false)?;
            if self.at.token == Token::Mark(b',') {
                self.at.step(false)?;
            } else if (row, cols) == (0, 1) && self.at.split().0.starts_with(b"*") {
                return self.repeated(group);
            }
            if self.at.token == Token::Mark(group.closer) {
                break;
            }
        }
        let dungeon = self.take_dungeon(cols)?;
        self.found.has_grid = true;
        self.found.reading.add(dungeon)?;
        Ok(Shape::Grid)
    }

    /// The length of the next row of a list, after any names such as `new int[]`.
    fn item(&mut self, list: Group) -> Result<Result<usize, (ReadError, Sign)>> {
        let mut name = None;
        while self.at.is_name() {
            name = name.or(Some(self.at.misfit(list, Cause::MixedDepth)));
            self.at.step(false)?;
        }
        if let Token::Mark(mark @ (b'[' | b'{' | b'(')) = self.at.token {
            match self.group(mark, list)?.1 {
                Shape::Row(cols) => return Ok(Ok(cols)),
                Shape::Spoilt(flaw, sign) => return Ok(Err((flaw, sign))),
                Shape::Grid | Shape::Prose => {}
            }
        }
        Ok(Err((name.unwrap_or(self.at.misfit(list, Cause::MixedDepth)), Sign::None)))
    }

    fn repeated(&mut self, group: Group) -> Result<Shape> {
        self.found.objection.get_or_insert(self.at.fault(Cause::Repeated));
        self.prose(group, None, Sign::None)
    }

    fn take_dungeon(&mut self, cols: usize) -> Result<Dungeon> {
        let mut rooms = take(&mut self.rooms);
        rooms.shrink_to_fit();
        Dungeon::new(rooms.len() / cols, cols, rooms).map_err(|_| self.at.fault(Cause::MixedDepth))
    }

    /// Searches the rest of a group for grids. In a list with a `flaw`, a row is an error, since it
    /// may be what is left of a damaged grid.
    fn prose(&mut self, group: Group, mut flaw: Flaw, mut sign: Sign) -> Result<Shape> {
        self.rooms.clear();
        let (is_list, dungeons) = (group.role == Role::List, self.found.reading.dungeons.len());
        // Whether the list just passed was a grid, if nothing but commas has come since.
        let mut latest = None;
        loop {
            let (token, behind) = (self.at.token, self.at.text.behind().trim_ascii_end());
            let previous = behind.last().copied().unwrap_or_default();
            // Prose has smileys and `1)`, and a pasted fragment of code may end with a spare `}`.
            let is_free = flaw.is_none() && latest.is_none();
            match token {
                SPENT | Token::Mark(b',') => {}
                Token::Mark(mark @ (b'[' | b'{' | b'(')) => {
                    let (inner, shape) = self.group(mark, group)?;
                    let (is_grid, is_harmful) = match shape {
                        Shape::Grid => (Some(true), false),
                        Shape::Row(_) => (Some(false), is_list || sign == Sign::None),
                        Shape::Spoilt(_, sign) => (None, is_list && sign > Sign::Empty),
                        Shape::Prose => (None, false),
                    };
                    let is_next = previous == b',' && (inner.depth, inner.role) == (1, Role::List);
                    if let Some(flaw) = flaw.take_if(|_| is_harmful) {
                        return Err(self.found.in_grid(flaw));
                    } else if is_next && is_grid.is_some_and(|is_grid| latest == Some(!is_grid)) {
                        return Err(self.at.fault(Cause::MixedDepth));
                    }
                    latest = is_grid;
                    self.weigh(inner, shape)?;
                    continue;
                }
                Token::Mark(mark) if mark == group.closer => break,
                Token::End if group.depth == 0 => break,
                Token::Mark(b')') if is_free => {}
                Token::Mark(b'}') if is_free && group.depth == 0 && !previous.is_ascii_digit() => {}
                Token::End | Token::Mark(b']' | b'}' | b')') => match flaw {
                    // An aside may be left open without harm.
                    None if group.role == Role::Tuple && token != Token::Mark(b')') => break,
                    Some(flaw) if sign == Sign::StartsWithRoom => return Err(flaw),
                    _ => return Err(self.at.misfit(group, Cause::MixedDepth)),
                },
                _ => {
                    let word = self.at.split().0;
                    for digits in word.split(|byte| !byte.is_ascii_digit()) {
                        if let Some(Ok(side)) = number::value(digits) {
                            self.found.note_side(side.unsigned_abs() as usize);
                            self.found.is_unsure |= !group.in_json;
                        }
                    }
                    if matches!(token, Token::Room(_)) || starts_like_a_number(word) {
                        sign = sign.max(Sign::HasNumber);
                    }
                    flaw = flaw.filter(|_| sign > Sign::None || !group.has_key(word));
                    latest = None;
                }
            }
            self.at.step(flaw.is_none())?;
        }
        let is_innocent = !is_list || self.found.reading.dungeons.len() > dungeons;
        let sign = if is_innocent { Sign::None } else { sign };
        Ok(flaw.map_or(Shape::Prose, |flaw| Shape::Spoilt(flaw, sign)))
    }

    /// Acts on a group that was found amid prose.
    fn weigh(&mut self, group: Group, shape: Shape) -> Result<()> {
        let stands_out = group.starts_line && group.role == Role::List;
        match shape {
            Shape::Row(cols) => {
                let list = self.take_dungeon(cols)?;
                let next = self.at.split().1.iter().take(100).find(|byte| !b" \t".contains(byte));
                let is_alone = group.starts_line && next.is_none_or(|byte| b"\n\r".contains(byte));
                self.found.add_list(list, group.role, is_alone)?;
            }
            Shape::Spoilt(flaw, Sign::Empty | Sign::StartsWithRoom) if stands_out => Err(flaw)?,
            Shape::Spoilt(flaw, sign) if sign > Sign::None || stands_out => {
                self.found.objection.get_or_insert(flaw);
            }
            _ => {}
        }
        Ok(())
    }
}
