//! What a solution did on one dungeon: its calls, and the cells that it read and wrote.

pub(crate) mod reads;

use std::collections::{HashMap, HashSet};

use dungeon_game::{Dungeon, Position};
use dungeon_source::Fix;

use crate::{Editable, Limits, Reply, Stop, Version, Write};

/// A run that does more than this is not followed.
pub const MOST_EVENTS: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Act {
    Call,
    /// The value that a call is about to return.
    Result,
    End,
    Read,
    Write,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    act: Act,
    line: usize,
    /// A table's, or a function's with its parameters, as in `go(grid,i,j)`.
    name: String,
    /// A call's arguments, or else a row, a column and a value. Each is a number, a text, or `_`.
    words: Vec<String>,
}

impl Event {
    /// Reads the fields in their order, with spaces between them.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let act = match words.next()? {
            "call" => Act::Call,
            "result" => Act::Result,
            "end" => Act::End,
            "read" => Act::Read,
            "write" => Act::Write,
            _ => return None,
        };
        let line = words.next().and_then(|it| it.parse().ok()).unwrap_or(0);
        let name = words.next().unwrap_or_default().into();
        Some(Self { act, line, name, words: words.map(String::from).collect() })
    }

    /// The numbers in its indexes, as the row and the column, or only a column. A key may be `"1,2"`.
    fn key(&self) -> Option<(Option<i64>, i64)> {
        let parts = self.words.iter().take(2).flat_map(|it| it.split([',', '_', ':', '#', '|']));
        match parts.flat_map(str::parse).collect::<Vec<_>>()[..] {
            [col] => Some((None, col)),
            [row, col] => Some((Some(row), col)),
            _ => None,
        }
    }

    fn value(&self) -> Option<&str> {
        self.words.get(2).map(String::as_str).filter(|it| it.parse::<f64>().is_ok())
    }
}

/// One call of a function.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub(crate) function: String,
    /// Its arguments that are whole numbers, each with its parameter's name.
    pub(crate) arguments: Vec<(String, i64)>,
    /// The places among the events of its start and its end.
    pub(crate) span: (usize, usize),
    pub(crate) lines: (usize, usize),
    result: Option<String>,
    /// Whether it called the same function again. If not, it was a base case, or a memo had its result.
    pub(crate) recurs: bool,
    /// The table in which it left its result, and the line that did so.
    pub(crate) stored: Option<(String, usize)>,
}

impl Call {
    /// As in `go(2, 2)`.
    pub(crate) fn text(&self) -> String {
        let numbers: Vec<_> = self.arguments.iter().map(|(_, it)| it.to_string()).collect();
        format!("{}({})", self.function, numbers.join(", "))
    }
}

/// Builds a watched draft of each of these versions, and says whether that could be done.
pub(crate) fn build(subject: &mut dyn Editable, fixes: &[&Fix]) -> Result<bool, Stop> {
    let Some(drafts) = subject.form().and_then(|form| form.watched(fixes)) else {
        return Ok(false);
    };
    Ok(subject.build_drafts(&drafts)?.iter().all(|&is_built| is_built))
}

pub(crate) struct Watched {
    pub(crate) dungeon: Dungeon,
    pub(crate) reply: Reply,
    events: Vec<Event>,
}

impl Watched {
    /// Runs one of the drafts that were [built](build).
    pub(crate) fn run(
        subject: &mut dyn Editable,
        draft: usize,
        dungeon: Dungeon,
        limits: Limits,
    ) -> Result<Self, Stop> {
        subject.switch(Version::Draft(draft))?;
        let (reply, observed) = subject.observe(&dungeon, limits)?;
        Ok(Self { dungeon, reply, events: observed.events })
    }

    /// Its calls, reads and writes.
    pub(crate) fn work(&self) -> usize {
        self.events.iter().filter(|it| matches!(it.act, Act::Call | Act::Read | Act::Write)).count()
    }

    /// In the order in which they began.
    pub(crate) fn calls(&self) -> Vec<Call> {
        let (mut calls, mut open) = (Vec::<Call>::new(), Vec::<(usize, Vec<&Event>)>::new());
        for (place, event) in self.events.iter().enumerate() {
            match (event.act, open.last_mut()) {
                (Act::Call, _) => {
                    let (function, names) =
                        event.name.trim_end_matches(')').split_once('(').unwrap_or_default();
                    let pairs = names.split(',').zip(&event.words);
                    let arguments =
                        pairs.filter_map(|(name, it)| Some((name.into(), it.parse().ok()?)));
                    if let Some((caller, _)) =
                        open.iter().rfind(|(it, _)| calls[*it].function == function)
                    {
                        calls[*caller].recurs = true;
                    }
                    open.push((calls.len(), Vec::new()));
                    calls.push(Call {
                        function: function.into(),
                        arguments: arguments.collect(),
                        span: (place, place),
                        lines: (event.line, event.line),
                        result: None,
                        recurs: false,
                        stored: None,
                    });
                }
                (Act::Write, Some((_, writes))) => writes.push(event),
                (Act::Result, Some((call, writes))) => {
                    let call = &mut calls[*call];
                    let store = writes
                        .iter()
                        .find(|it| it.value().is_some() && it.value() == event.value());
                    call.stored = store.map(|it| (it.name.clone(), it.line));
                    (call.result, call.lines.1) = (event.value().map(String::from), event.line);
                }
                (Act::End, Some((call, _))) => {
                    calls[*call].span.1 = place;
                    open.pop();
                }
                (Act::Read, _) | (_, None) => {}
            }
        }
        calls
    }

    /// The names under which the dungeon is read: every cell read from them held its room.
    pub(crate) fn names_of_the_dungeon(&self) -> HashSet<&str> {
        let reads = self.events.iter().filter(|it| it.act == Act::Read && it.value().is_some());
        let (rooms, others): (Vec<_>, Vec<_>) = reads.partition(|it| self.room_read(it).is_some());
        let others: HashSet<_> = others.iter().map(|it| &it.name).collect();
        rooms.iter().filter(|it| !others.contains(&it.name)).map(|it| &*it.name).collect()
    }

    fn room_read(&self, event: &Event) -> Option<Position> {
        // Python counts back from the end with an index below 0.
        let index = |it: i64, count: usize| match usize::try_from(it) {
            Ok(it) => Some(it).filter(|&it| it < count),
            Err(_) => count.checked_add_signed(it.try_into().ok()?),
        };
        let (row, col) = event.key().filter(|_| event.act == Act::Read)?;
        let (row, col) = (index(row?, self.dungeon.rows())?, index(col, self.dungeon.cols())?);
        (event.value()?.parse() == Ok(self.dungeon.row(row)[col])).then_some((row, col))
    }

    /// Each room that it read, in turn.
    pub(crate) fn rooms_read(&self) -> Vec<Position> {
        let names = self.names_of_the_dungeon();
        self.events
            .iter()
            .filter(|it| names.contains(&*it.name))
            .filter_map(|it| self.room_read(it))
            .collect()
    }

    /// Its reads of rooms. If it reaches those through no table of rows, its reads of anything.
    pub(crate) fn reads(&self) -> usize {
        match self.rooms_read().len() {
            0 => self.events.iter().filter(|it| it.act == Act::Read).count(),
            rooms => rooms,
        }
    }

    /// What its tables came to hold, and its functions of a row and a column gave. A cell that is read
    /// before it is written was there from the start, and has no line.
    pub(crate) fn writes(&self) -> Vec<Write> {
        let (mut writes, mut held) = (Vec::new(), HashMap::new());
        for (step, event) in (1..).zip(&self.events) {
            let (Some((row, col)), Some(value)) = (event.key(), event.value()) else { continue };
            let (earlier, is_initial) =
                (held.insert((&event.name, row, col), value), event.act == Act::Read);
            if event.act == Act::Write || is_initial && earlier != Some(value) {
                let (step, line) = match earlier {
                    _ if !is_initial => (step, event.line),
                    Some(_) => (step, 0),
                    None => (0, 0),
                };
                writes.push(Write {
                    step,
                    line,
                    is_initial,
                    table: event.name.clone(),
                    row,
                    col,
                    value: value.into(),
                });
            }
        }
        for call in self.calls() {
            let (row, col) = match call.arguments[..] {
                [(_, row), (_, col)] => (Some(row), col),
                [(_, col)] if self.dungeon.rows() == 1 => (None, col),
                _ => continue,
            };
            if let Some(value) = call.result {
                let (step, line, table) = (call.span.1 + 1, call.lines.1, call.function + "()");
                writes.push(Write { step, line, is_initial: false, table, row, col, value });
            }
        }
        writes.sort_by_key(|it| (it.step, it.row, it.col));
        writes
    }

    /// Each event's line, and what happened there.
    pub(crate) fn steps(&self) -> Vec<(usize, String)> {
        let cell = |event: &Event| {
            let indexes = event.words.iter().take(2).filter(|it| !it.is_empty());
            let value = event.words.last().map_or("", String::as_str);
            (
                format!(
                    "{}{}",
                    event.name,
                    indexes.flat_map(|it| ["[", it, "]"]).collect::<String>()
                ),
                value.to_owned(),
            )
        };
        let step = |event: &Event| match (event.act, cell(event)) {
            (Act::Write, (cell, value)) => (event.line, format!("{cell} = {value}")),
            (_, (cell, value)) => (event.line, format!("{cell} is {value}")),
        };
        let mut steps: Vec<_> = self.events.iter().map(step).collect();
        for call in self.calls() {
            let result =
                format!("{} gives {}", call.text(), call.result.as_deref().unwrap_or("no number"));
            if self.events[call.span.1.max(1) - 1].act == Act::Result {
                steps[call.span.1 - 1].1.clone_from(&result);
            }
            steps[call.span.1] = (call.lines.1, result);
            steps[call.span.0].1 = format!("{} is called", call.text());
        }
        steps
    }
}
