use dungeon_core::Dungeon;
use dungeon_io::{FileType, Format, Reader};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{read, readings, shown};

fn dungeons() -> impl Strategy<Value = Dungeon> {
    let range = select(vec![(0, 2), (-1000, 1000), (-9000, 9000), (i32::MIN, i32::MAX)]);
    (1..6_usize, 1..6_usize, range).prop_flat_map(|(rows, cols, (min, max))| {
        vec(min..=max, rows * cols).prop_map(move |rooms| Dungeon::new(rows, cols, rooms).unwrap())
    })
}

/// What goes before the grid, before a row, between rooms, after a row, between rows, and after.
type Style = [&'static str; 6];

const BRACKETED: [Style; 7] = [
    ["[", "[", ",", "]", ",", "]"],
    ["[", "[", " ", "]", "\n ", "]"],
    ["Input: d = [", "[", ", ", "]", ", ", "]\nOutput: 7"],
    ["int d[5][5] = {\n", "{ ", ", ", " }", ",\n", ",\n};"],
    ["new int[][]{", "new int[]{", ",", "}", ",", "}"],
    ["vec![", "vec![", ", ", ",]", ",\r\n", "]"],
    ["arrayOf(", "intArrayOf(", ", ", ")", ", ", ")"],
];

const TABLES: [Style; 6] = [
    ["", "", "\t", "", "\n", "\n"],
    ["\u{feff}A title\r\n", "", ";", ";;", "\r\n", ""],
    ["", "\"", "\",\"", "\"", "\r", "\r"],
    ["", "| ", " | ", " |", "\n", ""],
    ["# saved\n", " ", ".000000e+00\u{a0} ", ".0", "\n\n", ""],
    ["", "", ",", ",", "\n", ""],
];

const MATRICES: &[Style] = &[
    ["A = [", "", " ", "", "; ", "];"],
    ["A = [\n", "\t", ", ", ";", "\r\n", "\n]"],
    [r"\begin{bmatrix}", "", "&", "", r"\\", r"\end{bmatrix}"],
    ["Array(", "Array(", ", ", ")", ", ", ")"],
];

/// What stands between cells, before decimals, and between thousands.
const DIALECTS: &[(&str, &str, &str)] = &[
    (",", ".", ""),
    (",", ".", ","),
    (",", ",", "."),
    (";", ",", ""),
    (";", ",", "."),
    (";", ",", "\u{a0}"),
    (";", ".", "'"),
    ("\t", ".", ","),
    ("\t", ",", "\u{202f}"),
    (" ", ".", ","),
    (" ", ",", ""),
];

/// Where the numbers that label rows or columns start.
const LABELS: &[Option<usize>] = &[None, None, Some(0), Some(1)];

fn styled(dungeon: &Dungeon, [start, open, comma, close, between, end]: Style) -> String {
    let row = |rooms: &Vec<i32>| {
        let rooms: Vec<_> = rooms.iter().map(ToString::to_string).collect();
        format!("{open}{}{close}", rooms.join(comma))
    };
    format!("{start}{}{end}", dungeon.to_rows().iter().map(row).collect::<Vec<_>>().join(between))
}

/// Reads without a format, and with one only if the refusal offers it.
fn read_as(bytes: &[u8], format: Format) -> Vec<Dungeon> {
    let reader = Reader::new().format(format);
    let reading = read(bytes).or_else(|error| {
        assert!(error.readers().contains(&reader), "{error}");
        reader.read(bytes)
    });
    reading.unwrap().dungeons
}

/// Dungeons whose rooms look like a header, an index, a size, thousands or decimals.
fn lookalikes() -> impl Strategy<Value = Dungeon> {
    (dungeons(), select(vec![0, 1, 2, 3, 10, 101]), 0..6).prop_map(|(dungeon, from, kind)| {
        let mut rows = dungeon.to_rows();
        for (row, rooms) in (0..).zip(&mut rows) {
            for (col, room) in (0..).zip(rooms) {
                *room = match (kind, row, col) {
                    (0 | 1, 0, _) => from + col,
                    (1 | 2, _, 0) => from + row,
                    (3, 0, 0 | 1) => {
                        i32::try_from([dungeon.rows() - 1, dungeon.cols()][usize::from(col == 1)])
                            .unwrap()
                    }
                    (4 | 5, _, 0) => *room % 999,
                    (4, ..) => 100 + room.rem_euclid(900),
                    (5, ..) => 0,
                    _ => *room,
                };
            }
        }
        Dungeon::from_rows(rows).unwrap()
    })
}

#[test]
fn a_table_too_large_to_try_reads_back_too() {
    for rooms in [[0, 1], [-1, 200]] {
        let (dungeon, mut bytes) = (Dungeon::from_rows(vec![rooms; 40_000]).unwrap(), Vec::new());
        FileType::Csv.write(&mut bytes, &dungeon).unwrap();
        assert!(read(bytes).unwrap().dungeons == [dungeon]);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_written_file_reads_back_with_no_flag(dungeon in prop_oneof![1 => dungeons(), 3 => lookalikes()]) {
        for kind in [FileType::Json, FileType::Csv, FileType::Txt, FileType::Npy] {
            let mut bytes = Vec::new();
            kind.write(&mut bytes, &dungeon).unwrap();
            prop_assert_eq!(shown(read(&bytes)), dungeon.to_string(), "{}", bytes.escape_ascii());
        }
    }

    #[test]
    fn every_style_reads_back_in_either_encoding(dungeon in dungeons()) {
        for style in BRACKETED.into_iter().chain(TABLES) {
            let text = styled(&dungeon, style);
            prop_assert_eq!(read_as(text.as_bytes(), Format::Rows), [dungeon.clone()], "{}", text);
            let typeset = format!("\u{feff}{}", text.replace('-', "−"));
            let utf16: Vec<_> = typeset.encode_utf16().flat_map(u16::to_le_bytes).collect();
            prop_assert_eq!(read_as(&utf16, Format::Rows), [dungeon.clone()], "{}", text);
        }
    }

    #[test]
    fn cases_read_back_however_the_lines_break(cases in vec(dungeons(), 1..4), gap in select(vec![" ", "\n"])) {
        let case = |d: &Dungeon| format!("{} {}\n{}", d.rows(), d.cols(), styled(d, ["", "", gap, "", gap, "\n"]));
        let text = format!("{}\n{}", cases.len(), cases.iter().map(case).collect::<String>());
        prop_assert_eq!(read_as(text.as_bytes(), Format::Cases), cases);
    }

    #[test]
    fn a_grid_cut_anywhere_gives_no_answer_from_a_part(dungeon in dungeons(), style in select(BRACKETED.to_vec())) {
        let text = styled(&dungeon, style);
        for cut in 0..text.len() {
            let whole = read(&text[..cut]).map_or(true, |reading| reading.dungeons == [dungeon.clone()]);
            prop_assert!(whole, "{}: {}", &text[..cut], shown(read(&text[..cut])));
        }
    }

    #[test]
    fn a_damaged_grid_gives_no_answer_from_a_part(
        dungeon in dungeons().prop_filter("several rows", |d| d.rows() > 1 && d.cols() > 1),
        style in select(BRACKETED.to_vec()),
        damage in select(vec!["", "[", "]", "{", "}", "(", ")", "x", ":", ";", "\"", ",", " ", "\n", "=", "7", "-"]),
    ) {
        let text = styled(&dungeon, style);
        for at in 0..text.len() {
            for rest in [at, at + 1] {
                let damaged = format!("{}{damage}{}", &text[..at], &text[rest..]);
                if let Ok(reading) = read(&damaged) {
                    let rooms: Vec<_> = reading.dungeons.iter().map(Dungeon::area).collect();
                    prop_assert_eq!(rooms, [dungeon.area()], "{}", damaged);
                }
            }
        }
    }

    #[test]
    fn a_column_is_written_as_bare_numbers(rooms in vec(-1..4, 1..8)) {
        let (dungeon, mut bytes) = (Dungeon::new(rooms.len(), 1, rooms).unwrap(), Vec::new());
        FileType::Csv.write(&mut bytes, &dungeon).unwrap();
        let lines = str::from_utf8(&bytes).unwrap().lines();
        prop_assert_eq!(lines.map(|line| line.parse().unwrap()).collect::<Vec<i32>>(), dungeon.rooms());
        prop_assert_eq!(shown(read(&bytes)), dungeon.to_string());
    }

    #[test]
    fn no_dialect_reads_back_differently_in_silence(
        dungeon in dungeons(),
        (separator, decimal, thousands) in select(DIALECTS),
        decimals in 0..4_usize,
        (header, index) in (select(LABELS), select(LABELS)),
    ) {
        // A bare column of millions, such as 1,100,100, is just an ordinary table.
        prop_assume!(dungeon.cols() > 1 || dungeon.rooms().iter().any(|room| room.unsigned_abs() < 1_000_000));
        let cell = |&room: &i32| {
            let digits = room.unsigned_abs().to_string();
            let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
            let (sign, point) = (if room < 0 { "-" } else { "" }, if decimals > 0 { decimal } else { "" });
            let cell = format!("{sign}{}{point}{}", groups.join(thousands), "0".repeat(decimals));
            if cell.contains(separator) { format!("\"{cell}\"") } else { cell }
        };
        // In a very small table, nothing can tell labels from rooms.
        let is_large = dungeon.rows().min(dungeon.cols()) > 1 && dungeon.area() > 4;
        let (header, index) = (header.filter(|_| is_large), index.filter(|_| is_large));
        let mut lines: Vec<Vec<_>> = dungeon.to_rows().iter().map(|row| row.iter().map(cell).collect()).collect();
        for (line, label) in lines.iter_mut().zip(index.into_iter().flat_map(|from| from..)) {
            line.insert(0, label.to_string());
        }
        if let Some(from) = header {
            let labels = (from..from + dungeon.cols()).map(|label| label.to_string());
            lines.insert(0, index.map(|_| String::new()).into_iter().chain(labels).collect());
        }
        let text = lines.iter().map(|line| line.join(separator)).collect::<Vec<_>>().join("\n");
        // Between commas, a bare `1.250` is never read as thousands.
        let is_readable = is_large && (separator, thousands, decimals) != (",", ".", 0);
        match read(&text) {
            Ok(it) => prop_assert_eq!(it.dungeons, [dungeon], "{}", text),
            Err(error) => prop_assert!(!is_readable || readings(&text).contains(&dungeon.to_string()), "{}: {}", text, error),
        }
    }

    #[test]
    fn two_tables_are_never_one_in_silence(
        dungeon in dungeons().prop_filter("several rows", |d| d.rows() > 1),
        style in select(&TABLES[..4]),
        gap in select(&["", "# next", "// next", "-----", "```\n```", ",,", "Next"][..]),
    ) {
        let table = styled(&dungeon, style).replace("A title", "");
        let text = format!("{0}\n{gap}\n{0}", table.trim_end());
        let is_silent = read(&text).is_ok_and(|it| it.dungeons.len() == 1);
        prop_assert!(!is_silent, "{}", text);
    }

    #[test]
    fn every_matrix_reads_back(dungeon in dungeons().prop_filter("several rows", |d| d.rows() > 1), style in select(MATRICES)) {
        let text = styled(&dungeon, style);
        prop_assert_eq!(shown(read(&text)), dungeon.to_string(), "{}", text);
    }

    #[test]
    fn long_rows_read_as_their_cells_do_alone(
        rooms in vec((any::<i32>(), 0..32).prop_map(|(room, shift)| room >> shift), 60),
        (at, odd) in (0..60_usize, "[-0-9+./:e]{1,3}"),
        [start, separator, end] in select(&[["[[", ",", "]]"], ["[[", ", ", "]]"], ["", ";", ""], ["", " ", ""]][..]),
    ) {
        let mut cells: Vec<_> = rooms.iter().map(ToString::to_string).collect();
        cells[at.max(3)] = odd.replace("//", "/");
        let alone = |cell: &String| Some(read(format!("[[{cell}]]")).ok()?.dungeons[0].rooms()[0]);
        let reading = Reader::new().format(if start.is_empty() { Format::Rows } else { Format::Brackets });
        let row = reading.read(format!("{start}{}{end}", cells.join(separator)).as_bytes()).ok();
        prop_assert_eq!(row.map(|it| it.dungeons[0].rooms().to_vec()), cells.iter().map(alone).collect::<Option<Vec<_>>>());
    }
}
