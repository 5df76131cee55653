//! The marks as CSV that is safe to open in a spreadsheet.

use dungeon_diagnosis::Part;
use dungeon_judge::Student;
use dungeon_problems::Problem;

use super::Row;
use crate::output;

/// Far below any spreadsheet's limit, and above the length of any usual path.
const LONGEST_CELL: usize = 1000;

pub(crate) fn of(rows: &[Row], problem: Problem) -> anyhow::Result<Vec<u8>> {
    let (mut csv, groups) = (csv::Writer::from_writer(Vec::new()), problem.suite.groups);
    let names = groups.iter().map(|group| group.name);
    csv.write_record(
        Row::COLUMNS.into_iter().chain(names).chain(["summary", "student", "review", "id"]),
    )?;
    for row in rows {
        let points = (0..groups.len()).map(|place| {
            row.score.as_ref().map(|it| it.groups[place].earned.to_string()).unwrap_or_default()
        });
        let Student { name, id } = row.work.student.clone();
        let last =
            [row.summary.clone(), name, row.review.clone(), id.map(|it| it.1).unwrap_or_default()];
        let cells = row.cells().into_iter().chain(points).chain(last);
        csv.write_record(cells.map(|cell| as_text(&cell)))?;
    }
    let bytes = csv.into_inner()?;
    // Excel needs a byte-order mark to read UTF-8. Scripts trip on one, so it is left out if it can be.
    Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
}

/// The report's first sentences, and its dungeon if that is small.
pub(super) fn summary(report: Vec<Part>) -> String {
    let words = report.into_iter().filter_map(|part| match part {
        Part::Headline(title, sentence) => Some(format!("{title} {sentence}")),
        Part::Dungeon(dungeon) if dungeon.area() <= 100 => Some(dungeon.to_string()),
        Part::Dungeon(_)
        | Part::Prose(_)
        | Part::Verbatim(_)
        | Part::Route(_)
        | Part::Deaths(_)
        | Part::Tables(_)
        | Part::Visits(_)
        | Part::Hint { .. }
        | Part::Routes(..)
        | Part::Commands(_) => None,
    });
    words.collect::<Vec<_>>().join(" ").trim_end().into()
}

fn as_text(cell: &str) -> String {
    without_formulas(&output::printable(cell).chars().take(LONGEST_CELL).collect::<String>())
}

/// A quote goes before what could start a formula. Where the decimal mark is a comma, a spreadsheet
/// also starts a cell after each semicolon.
pub(super) fn without_formulas(cell: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
#[path = "../../tests/unit/spreadsheet.rs"]
mod tests;
