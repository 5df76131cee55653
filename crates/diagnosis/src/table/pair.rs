//! Two tables side by side: where they first differ, in words, in a picture, and move by move.

use super::{Cells, Key, MOST_COLS, MOST_ROWS, cells};
use crate::Write;

/// A cell that differs: its key, its write and the right one.
type Wrong<'a> = (Key, Option<&'a Write>, &'a Write);

const WIDEST: usize = 100;

/// A solution's own table, and the right one if what the table means is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables {
    name: String,
    /// Every write to it, up to the moment that is shown.
    history: Vec<Write>,
    own: Cells,
    right: Option<(Right, Cells)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Right {
    Answers,
    Repair,
    /// Both runs were stopped where they first part, so all earlier values agree.
    RepairSoFar,
}

/// One change to the pair of tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// As for a [`Write`]. None comes after the last step.
    pub step: Option<usize>,
    pub row: Option<i64>,
    pub col: i64,
    pub own: Option<String>,
    /// What the right table holds, if that is known.
    pub right: Option<String>,
    /// Whether the table was made with this value in it.
    pub is_initial: bool,
}

/// A value that should have been written over became wrong when that did not happen. One that is
/// missing comes after all others, since a recursion that has gone wrong makes other calls.
fn moment((_, own, right): &Wrong) -> (bool, usize) {
    match own {
        Some(own) if !own.is_initial || right.is_initial => (false, own.step),
        _ => (own.is_none(), right.step),
    }
}

impl Tables {
    /// Nothing, if they are too large to read.
    pub(super) fn new(history: &[&Write], right: Option<(Right, Cells)>) -> Option<Self> {
        let (name, own) = (history.first()?.table.clone(), cells(history.iter().copied()));
        let history = history.iter().copied().cloned().collect();
        let tables = Self { name, history, own, right };
        let (rows, cols) = tables.axes();
        let fits = rows.len() <= MOST_ROWS && cols.len() <= MOST_COLS;
        (fits && tables.picture().lines().all(|it| it.len() <= WIDEST)).then_some(tables)
    }

    fn axes(&self) -> (Vec<Option<i64>>, Vec<i64>) {
        let keys = self.own.keys().chain(self.right.iter().flat_map(|(_, cells)| cells.keys()));
        let (mut rows, mut cols): (Vec<_>, Vec<_>) = keys.copied().unzip();
        rows.sort_unstable();
        rows.dedup();
        cols.sort_unstable();
        cols.dedup();
        (rows, cols)
    }

    /// Of the cells that differ, the one that got its value first.
    fn first_wrong(&self) -> Option<Wrong<'_>> {
        let right = &self.right.as_ref()?.1;
        let pairs = right.iter().map(|(key, right)| (*key, self.own.get(key), right));
        let wrong = pairs.filter(|(_, own, right)| own.is_none_or(|own| own.value != right.value));
        wrong.min_by_key(moment)
    }

    /// Counts a value as left standing, and not as wrongly written, if the right run made all the
    /// same writes to its cell.
    pub(super) fn excuse(mut self, right: &[&Write]) -> Self {
        for write in self.own.values_mut() {
            let is_here = |it: &&Write| (it.row, it.col) == (write.row, write.col);
            let mut right = right.iter().copied().filter(is_here);
            let mut own = self.history.iter().filter(is_here);
            write.is_initial |= own.all(|own| right.any(|it| it.value == own.value));
        }
        self
    }

    pub(super) fn goes_wrong_at(&self) -> (bool, usize) {
        self.first_wrong().map_or((true, usize::MAX), |wrong| moment(&wrong))
    }

    /// The first wrong value's row and column, and the step after which the tables are as
    /// [`sentence`](Self::sentence) says. With no step, that is the end of the run.
    pub fn wrong(&self) -> Option<(Option<i64>, i64, Option<usize>)> {
        let ((row, col), own, right) = self.first_wrong()?;
        let written = own.filter(|own| !own.is_initial || right.is_initial);
        let stopped = self.history.last().filter(|_| self.origin() == Some(Right::RepairSoFar));
        Some((row, col, written.or(stopped).map(|write| write.step)))
    }

    /// How the two tables fill, up to the first wrong value.
    pub fn moves(&self) -> Vec<Move> {
        let right = |key: &Key| Some(self.right.as_ref()?.1.get(key)?.value.clone());
        let stop = self.wrong().and_then(|(.., step)| step).unwrap_or(usize::MAX);
        let history = self.history.iter().filter(|write| write.step <= stop);
        let mut moves: Vec<_> = history
            .map(|&Write { step, row, col, is_initial, ref value, .. }| {
                let is_last = self.own[&(row, col)].step == step && !is_initial;
                let agrees = is_initial || self.origin() == Some(Right::RepairSoFar);
                let right =
                    if is_last { right(&(row, col)) } else { agrees.then(|| value.clone()) };
                Move { step: Some(step), row, col, own: Some(value.clone()), right, is_initial }
            })
            .collect();
        moves.extend(self.first_wrong().map(|((row, col), own, right)| Move {
            step: None,
            row,
            col,
            own: own.map(|write| write.value.clone()),
            right: Some(right.value.clone()),
            is_initial: false,
        }));
        moves
    }

    fn origin(&self) -> Option<Right> {
        self.right.as_ref().map(|(origin, _)| *origin)
    }

    pub fn title(&self) -> Option<&'static str> {
        self.origin().map(|origin| match origin {
            Right::Answers => "the right values",
            Right::Repair => "after the repair",
            Right::RepairSoFar => "after the repair, at the same moment",
        })
    }

    /// What the pair shows. It ends in a colon.
    pub fn sentence(&self) -> String {
        let name = self.name.trim_end_matches("()");
        let fill = |row: &str, col: &str| self.name.replacen('#', row, 1).replacen('#', col, 1);
        let Some(((row, col), own, right)) = self.first_wrong() else {
            let whole = fill("row", "col");
            return match self.right {
                Some(_) => format!("On this dungeon your `{whole}` holds the right values:"),
                None => {
                    format!("This is what your `{whole}` held at the end. It is not checked:")
                }
            };
        };
        let cell = match row {
            Some(row) if name.contains('#') => fill(&row.to_string(), &col.to_string()),
            Some(row) if name != self.name => format!("{name}({row}, {col})"),
            Some(row) => format!("{name}[{row}][{col}]"),
            None if name != self.name => format!("{name}({col})"),
            None => format!("{name}[{col}]"),
        };
        let right_value = &right.value;
        match own {
            None => format!(
                "The first wrong value is `{cell}`. It never got one, and should be {right_value}:"
            ),
            // A write that changes nothing is not seen, so no line can be named.
            Some(Write { value, is_initial: true, line, .. })
                if !right.is_initial || *line == 0 =>
            {
                format!(
                    "The first wrong value is `{cell}`. It is still {value}, and should be {right_value}:"
                )
            }
            Some(Write { value, line, .. }) => {
                format!(
                    "The first wrong value is `{cell}`. Line {line} made it {value}, and it should be {right_value}:"
                )
            }
        }
    }

    /// The tables side by side, with the first wrong value in brackets.
    pub fn picture(&self) -> String {
        let (rows, cols) = self.axes();
        let marked = self.first_wrong().map(|(key, ..)| key);
        let draw = |title: &str, cells: &Cells| {
            let text = |key| {
                let value = cells.get(&key).map_or(".", |write| &write.value);
                if marked == Some(key) { format!("[{value}]") } else { format!(" {value} ") }
            };
            let width =
                |col| rows.iter().map(|&row| text((row, col)).chars().count()).max().unwrap_or(0);
            let line = |row| {
                cols.iter()
                    .map(|&col| format!("{:>1$}", text((row, col)), width(col)))
                    .collect::<Vec<_>>()
            };
            [format!(" {title}")]
                .into_iter()
                .chain(rows.iter().map(|&row| line(row).concat()))
                .collect::<Vec<_>>()
        };
        let mut lines = draw("yours", &self.own);
        if let Some((title, (_, right))) = self.title().zip(self.right.as_ref()) {
            let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) + 4;
            lines = lines
                .iter()
                .zip(draw(title, right))
                .map(|(own, right)| format!("{own:width$}{right}"))
                .collect();
        }
        lines.iter().map(|line| format!(" {}", line.trim_end())).collect::<Vec<_>>().join("\n")
    }
}
