//! Suspecting that an edge of a table holds labels or totals, and no rooms.

use dungeon_core::Dungeon;

use super::block::{Block, counts};

/// Words that name a column of something other than rooms.
const NOT_ROOMS: &str = "id idx index key no nr number row label total sum";

/// A grid, and the names above it: the cells of a header, or the words of a title.
pub(super) struct Table {
    pub(super) grid: Dungeon,
    pub(super) names: Vec<String>,
    /// Whether an index has been dropped, which shows that the header is known too.
    pub(super) had_index: bool,
}

impl Table {
    pub(super) fn may_have_header(&self, block: &Block) -> bool {
        let (top, line) = (self.grid.row(0), &block.top[0]);
        let Some(next) = block.top.get(1).filter(|_| top.len() > 1) else { return false };
        // A title may have as many words, or commas, as there are columns.
        let is_terse = line.separator != b' ' && !self.names.concat().contains(' ');
        let is_named = self.is_named() && (is_terse || is_series(&self.names));
        let high = usize::try_from(top[0]).unwrap_or(0);
        let is_size =
            block.punctuated && top[1..] == [2] && (high..=high + 1).contains(&block.height);
        let is_spelt_apart = line.floats == 0 && next.floats == next.width
            || line.quoted == line.width && next.first_byte != b'"';
        let has_corner = top[0] == 0 && counts(top[1..].iter()).is_some() && top.len() > 3;
        !is_named
            && !self.had_index
            && (self.are_labels(top) || has_corner || is_size || is_spelt_apart)
    }

    pub(super) fn may_have_index(&self, block: &Block) -> bool {
        let (grid, row) = (&self.grid, &block.top[block.first_row]);
        // An index may start again in each dungeon.
        let height = block.gaps.divisions().next().map_or(grid.rows(), |it| it.row.max(2));
        let left: Vec<_> = grid.rooms().iter().step_by(grid.cols()).take(height).copied().collect();
        let has_corner =
            row.separator != b' ' && block.titles.last().is_some_and(|it| it.leaves_a_corner(row));
        let is_short =
            self.names.len() + 1 == grid.cols() && (has_corner || is_series(&self.names));
        let lacks_name = is_short || block.first_row == 1 || row.has_quoted_label();
        let is_labelled =
            lacks_name || (grid.area() > 4 || self.is_named()) && self.are_labels(&left);
        grid.cols() > 1 && (self.stands_out(0) || is_labelled && !self.had_index)
    }

    /// Whether each room of the last row is the sum of those above it.
    pub(super) fn may_have_footer(&self) -> bool {
        let column = |col| (0..self.grid.rows()).map(move |row| self.grid.row(row)[col]);
        self.grid.rows() > 2 && are_totals((0..self.grid.cols()).map(column))
    }

    pub(super) fn may_have_last_column(&self) -> bool {
        let rows = (0..self.grid.rows()).map(|row| self.grid.row(row).iter().copied());
        self.stands_out(self.grid.cols() - 1) || self.grid.cols() > 2 && are_totals(rows)
    }

    pub(super) fn is_named(&self) -> bool {
        self.names.len() == self.grid.cols()
    }

    /// Whether the name of the first or the last column is of another kind than the rest.
    fn stands_out(&self, col: usize) -> bool {
        if !self.is_named() || self.names.len() == 1 || is_series(&self.names) {
            return false;
        }
        let mut others = self.names.clone();
        let name = others.remove(col).replace("Id", " id").replace("ID", " id").to_lowercase();
        let is_known = |word| NOT_ROOMS.split(' ').any(|known| known == word);
        is_series(&others) || name.split(|it: char| !it.is_alphabetic()).any(is_known)
    }

    /// Whether numbers rise as labels do, for long enough to be no accident.
    fn are_labels(&self, numbers: &[i32]) -> bool {
        let (rooms, cols) = (self.grid.rooms(), self.grid.cols());
        let mut inner = rooms.chunks(cols).skip(1).flat_map(|row| &row[1..]);
        let two_rows = rooms.get(..2 * cols);
        match *numbers {
            [0, 1, ..] if rises_by(numbers, 1) => true,
            // 1, 2, 3 above 4, 5, 6 is only an example.
            _ if two_rows.is_some_and(|it| rises_by(it, it[1].wrapping_sub(it[0]))) => false,
            [1, 2] => true,
            [first @ (0..), _, _, ..] if numbers.is_sorted_by(|before, after| before < after) => {
                let is_long = numbers.len() > 4 && inner.clone().any(|&room| room < 0);
                let is_huge = first >= 100 && inner.all(|room| room / (first / 10) == 0);
                is_long || is_huge || [1, 10, 100].into_iter().any(|step| rises_by(numbers, step))
            }
            _ => false,
        }
    }
}

fn rises_by(numbers: &[i32], step: i32) -> bool {
    numbers.is_sorted_by(|before, &after| before.checked_add(step) == Some(after))
}

/// Whether every line ends with its own sum, and at least two of those are not 0.
fn are_totals(lines: impl Iterator<Item = impl DoubleEndedIterator<Item = i32>>) -> bool {
    let mut telling = 0;
    for mut line in lines {
        let last = line.next_back().map_or(0, i64::from);
        if line.map(i64::from).sum::<i64>() != last {
            return false;
        }
        telling += usize::from(last != 0);
    }
    telling > 1
}

/// Whether names differ only in their numbers, as `Room 1` and `Room 2` do, or are single letters.
fn is_series(names: &[String]) -> bool {
    let stem = |name: &String| name.replace(|it: char| it.is_ascii_digit(), "");
    let are_letters = names.iter().all(|name| name.chars().count() == 1 && stem(name) != "#");
    names.len() > 1 && (are_letters || names.iter().all(|name| stem(name) == stem(&names[0])))
}
